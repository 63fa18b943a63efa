import type { Graph } from '../../graph/schema.ts';
import { suggest } from '../../graph/suggest.ts';
import { keysOf } from '../../ir/code.ts';
import { BUILT_IN_NODES } from '../../nodes/index.ts';
import { slotKindOf } from '../../runtime/slot-kinds.ts';
import { CORE_STATE } from '../../runtime/slots.ts';
import type { Report } from '../diagnostics.ts';
import type { LoweredFunction } from '../lower.ts';
import { declaredSlotsOf } from '../manifest.ts';

const prefixOf = (key: string): string => key.split('.')[0];

/** Warns of each field that a custom node reads and that the Character does not have. */
export function checkCustomReads(graph: Graph, functions: readonly LoweredFunction[], report: Report): void {
  const custom = functions.flatMap(({ wirings }) =>
    [...wirings.keys()].filter(
      ({ definition, shownAs, joins }) => !shownAs && !joins && !BUILT_IN_NODES.includes(definition),
    ),
  );
  if (custom.length === 0) return;
  const nodes = new Map(custom.map((node) => [node.path, node]));
  const listed = [...Object.keys(CORE_STATE), 'capsule.height', ...declaredSlotsOf(graph).keys()];
  const known = new Set([...listed, ...functions.flatMap(({ code }) => keysOf(code, 'store'))]);
  // Of these kinds, every slot is in the list.
  const closed = new Set([...listed.map(prefixOf), 'variable', 'input', 'animator', 'layerWeight', 'event']);
  for (const { op, detail, node: path = '' } of functions.flatMap(({ code }) => code)) {
    const [node, key] = [nodes.get(path), String(detail)];
    if (op !== 'load' || !node || known.has(key) || (slotKindOf(key) && !closed.has(prefixOf(key)))) continue;
    const advice = suggest(key, listed, 'Check its spelling and its type.');
    report(
      'unknown-field',
      `${node.definition.name} reads "${key}", which the Character does not have, so it gets 0. ${advice}`,
      node.place,
    );
  }
}
