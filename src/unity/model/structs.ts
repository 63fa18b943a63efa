import type { Term } from './term.ts';
import type { Terms } from './terms.ts';
import { data, type Data, type Struct, type Value } from './values.ts';

const struct = (type: string, members: Record<string, Value>): Struct => ({
  kind: 'struct',
  type,
  members: new Map(Object.entries(members)),
});

export const partOf = (value: Value | undefined, name: string): Term =>
  ((value as Struct).members.get(name) as Data).term;

/** A cast's RaycastHit. After a miss, or with no cast, it is all zeros. */
export function hitOf(terms: Terms, cast?: Term): Struct {
  const output = (name: string): Term | undefined => cast && terms.output(cast, name);
  const hit = output('hit') ?? terms.literal(false);
  const ifHit = (name: string, zero: Term): Term => terms.call('Select', hit, output(name) ?? zero, zero);
  return struct('RaycastHit', {
    hit: data('bool', hit),
    point: data('Vector3', ifHit('point', terms.zero('vector'))),
    normal: data('Vector3', output('normal') ?? terms.zero('vector')),
    distance: data('float', ifHit('distance', terms.zero('float'))),
  });
}

export const rayOf = (origin: Term, direction: Term): Struct =>
  struct('Ray', { origin: data('Vector3', origin), direction: data('Vector3', direction) });
