import { controlsOf, own } from '../../graph/document.ts';
import type { Graph } from '../../graph/schema.ts';
import type { CheckedBody } from '../analysis.ts';
import type { Report } from '../diagnostics.ts';

/** Something that a key works. `path` is where the graph binds it, and is undefined for a default binding. */
interface KeyUse {
  title: string;
  code: string;
  path: (string | number)[] | undefined;
}

function controlsRead(bodies: Iterable<CheckedBody>): Set<string> {
  const nodes = [...bodies].flatMap((body) => [...body.values()].filter(({ live }) => live));
  return new Set(
    nodes.flatMap(({ definition, settings }) =>
      Object.entries(definition?.settings ?? {}).flatMap(([name, setting]) =>
        setting.kind === 'reference' && setting.to === 'control' ? settings[name] : [],
      ),
    ),
  );
}

/** Warns of a key that does two things. The default controls share some keys, so one of the two must be the graph's own. */
export function checkSharedKeys(graph: Graph, bodies: Iterable<CheckedBody>, report: Report): void {
  const controls = controlsOf(graph);
  const ofControls = [...controlsRead(bodies)].flatMap((name) =>
    (['positive', 'negative'] as const).flatMap((side) =>
      (own(controls, name)?.[side] ?? []).map((code, index): KeyUse => ({
        title: side === 'negative' ? `the negative side of ${name}` : name,
        code,
        path: own(graph.controls, name) && ['controls', name, side, index],
      })),
    ),
  );
  const ofCommands = Object.entries(graph.commands ?? {}).flatMap(([name, { key }]): KeyUse | [] =>
    key === undefined ? [] : { title: `the command ${name}`, code: key, path: ['commands', name, 'key'] },
  );
  const firstUses = new Map<string, KeyUse>();
  for (const use of [...ofControls, ...ofCommands]) {
    const first = firstUses.get(use.code) ?? use;
    const path = use.path ?? first.path;
    firstUses.set(use.code, first);
    if (first.title === use.title || !path) continue;
    report(
      'shared-key',
      `${use.code} is bound to both ${first.title} and ${use.title}, so one press does both. Give one of them another key.`,
      { path },
    );
  }
}
