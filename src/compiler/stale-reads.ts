import { Character } from '../ir/builder/character.ts';
import { orderOf } from './check/order.ts';
import type { Report } from './diagnostics.ts';
import { feedersOf, type FlatNode } from './flat-graph.ts';
import type { LoweredFunction } from './lower.ts';

const isCharacter = (value: unknown): value is Character => value instanceof Character;

/** The slots that each unwired read loads. */
function unwiredReads({ code, wirings }: LoweredFunction): Map<string, string[]> {
  const reads = new Map<string, string[]>();
  for (const [reader, { inputs, outputs }] of wirings) {
    const isRead = isCharacter(inputs.character) && !Object.values(outputs).some(isCharacter);
    if (isRead && !reader.feeds.get('character')) reads.set(reader.path, []);
  }
  for (const { op, node, detail } of code) if (op === 'load') reads.get(node ?? '')?.push(String(detail));
  return reads;
}

/**
 * Hints at each unwired read whose value is first used after an effect has changed what it read. One that was already
 * in use before that is plainly meant to be the old value.
 */
export function hintAtStaleReads(lowered: LoweredFunction, report: Report): void {
  const reads = unwiredReads(lowered);
  const passed = new Set<FlatNode>();
  for (const [effect, { inputs, outputs }] of lowered.wirings) {
    if (!Object.values(outputs).some(isCharacter)) continue;
    passed.add(effect);
    const before = isCharacter(inputs.character) ? inputs.character : undefined;
    // The values that no earlier effect has used.
    const { order } = orderOf([effect], (node) => feedersOf(node).filter((feeder) => !passed.has(feeder)));
    for (const node of order) {
      passed.add(node);
      const field = reads
        .get(node.path)
        ?.find((key) => before?.writes.get(key))
        ?.replace(/\.([xyzw]|yaw)$/, '');
      if (field === undefined) continue;
      const message = `This reads ${field} at step start, but an effect before "${effect.path}" has changed it. To see the change, wire the Character into this node.`;
      report('stale-read', message, { ...node.place, socket: 'character' });
    }
  }
}
