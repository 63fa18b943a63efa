import type { AnimatorData } from '../../graph/animator-schema.ts';
import { emptyGraph } from '../../graph/document.ts';
import { graphSchema, type Graph, type Note } from '../../graph/schema.ts';
import { isCarried, isMounted } from '../api/camera.ts';
import { FatalError, IMPORT_LIMITS } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { eventArgumentName } from '../model/externals.ts';
import { upstreamOf, type Term } from '../model/term.ts';
import type { Translated } from '../translate/commands.ts';
import { FACING_SECTION, withAllParameters } from './animator.ts';
import { tablesOf, withStageSource } from './declarations.ts';
import { emitNodes, tooManyNodes, type NodeLines } from './nodes.ts';
import { dropDeadWrites, shortenForks } from './wire.ts';

const MOVERS =
  /^((Character|Simple)Move|AddForce|SetVelocity|MovePosition|Translate|Teleport|Rotate|LookAt|Set(Position|Rotation|Yaw|Forward|Camera))$/;
const NOTED_ERRORS = 8;

const optional = <T extends object>(table: T): T | undefined => (Object.keys(table).length > 0 ? table : undefined);

function viewOf(context: Context, nodes: Graph['nodes']): Graph['view'] {
  const types = Object.values(nodes).map(({ type }) => type);
  if (context.is2D) return { camera: 'side' };
  if (isMounted(context) || isCarried(context)) return { camera: 'first-person' };
  const isPlayed = types.some((type) => /^Get(Axis|Button|Key)|Camera/.test(type)) && !types.includes('Pointer');
  return isPlayed ? undefined : { camera: 'overhead' };
}

/** Those that its nodes use. */
function tagsAndEventsOf({ tags, events }: Context, nodes: Graph['nodes']): Pick<Graph, 'tags' | 'events'> {
  const named = (...keys: string[]): Set<unknown> =>
    new Set(Object.values(nodes).flatMap(({ settings }) => keys.map((key) => settings?.[key])));
  const [usedTags, usedEvents] = [named('tag', 'only'), named('event')];
  const declared = [...events]
    .filter(([name]) => usedEvents.has(name))
    .map(([name, { source, types }]) => {
      const args = types.map((type, index) => ({ name: eventArgumentName(index), type }));
      return [name, { arguments: optional(args), description: `In Unity: ${source}.` }];
    });
  return {
    tags: optional([...tags.values()].filter((tag) => usedTags.has(tag))),
    events: optional(Object.fromEntries(declared)),
  };
}

/** What is missing from the graph stays written in it, since the file may outlive the findings. */
function notesOf({ findings }: Context): Record<string, Note> | undefined {
  const errors = findings.list.filter(({ severity }) => severity === 'error');
  const lines = errors.slice(0, NOTED_ERRORS).map(({ line, message }) => `${line ? `Line ${line}: ` : ''}${message}`);
  if (errors.length > NOTED_ERRORS) lines.push(`And ${errors.length - NOTED_ERRORS} more.`);
  return errors.length > 0
    ? { gaps: { text: ['Not imported:', ...lines].join('\n'), at: [0, 0], width: 560 } }
    : undefined;
}

/** Refuses what is plainly too large, before the work of writing it. */
function checkSize(wires: readonly Term[]): void {
  const terms = upstreamOf(wires);
  const effects = terms.filter(({ type }) => type === 'character').length;
  if (effects > 2 * IMPORT_LIMITS.nodes || terms.length > 20 * IMPORT_LIMITS.nodes) throw tooManyNodes();
}

export function emitGraph(
  context: Context,
  translated: readonly Translated[],
  animator: AnimatorData,
  name: string,
): { graph: Graph; lines: NodeLines } {
  const { fields, terms, findings, controls } = context;
  const needed = dropDeadWrites(
    translated.map(({ wire }) => wire),
    fields.superseded,
    // A first value from the inspector is needed only if something reads the variable.
    ({ settings, inputs: { value } }) =>
      fields.declared.get('variables', settings?.name)?.optional === true ||
      (value.op === '#parameter' && value.key === settings?.name),
  );
  checkSize(needed);
  const functions = shortenForks(needed, terms)
    .map((wire, index) => ({ ...translated[index], wire }))
    .filter(({ name: each, command, wire }) => wire.op !== '#begin' || (each !== 'start' && !command?.rate));
  const { nodes, frames, lines, gaps, used } = emitNodes(functions);
  for (const { error } of gaps) context.report(error);
  if (
    !upstreamOf(needed).some(({ op, section }) => MOVERS.test(op) && section.method !== FACING_SECTION) &&
    context.counts.errors === 0
  ) {
    findings.add('differs', 'No line here moves or turns the character. Paste the script that does, too.');
  }
  const commands = functions.flatMap(({ name: each, command }) =>
    command ? [[each, withStageSource(each, command)]] : [],
  );
  const { minMoveDistance, ...capsule } = context.capsule;

  const draft = {
    ...emptyGraph(name),
    description: `Imported from the Unity script ${name}.`,
    ...tablesOf(context, used),
    commands: optional(Object.fromEntries(commands)),
    ...tagsAndEventsOf(context, nodes),
    capsule: optional(capsule),
    controls: optional(Object.fromEntries(controls)),
    view: viewOf(context, nodes),
    animator: withAllParameters(animator, context),
    nodes,
    layout: { frames, notes: notesOf(context) },
  };
  const { data: graph, error } = graphSchema.safeParse(JSON.parse(JSON.stringify(draft)));
  if (!graph)
    throw new FatalError(
      'too-large',
      `A graph cannot hold these ${String(error.issues[0].path[0])}. ${error.issues[0].message}`,
    );
  return { graph, lines };
}
