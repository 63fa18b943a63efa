import { QUERIES, type QueryName } from '../queries.ts';
import { Bool, Effect, Float } from './scalar.ts';
import { Vector } from './vector.ts';

type Field<Name extends QueryName> = keyof (typeof QUERIES)[Name]['fields'] & string;

export interface Answer<Name extends QueryName> {
  call: Effect;
  float(field: Field<Name> | number): Float;
  bool(field: Field<Name> | number): Bool;
  /** The field and the two after it. */
  vector(field: Field<Name>): Vector;
}

/** Asks the world or the animator. A vector or a list fills its field and those after it. */
export function ask<Name extends QueryName>(
  name: Name,
  args: Partial<Record<Field<Name>, Float | Bool | Vector | readonly (Float | Bool)[]>>,
): Answer<Name> {
  const fields: Record<string, number> = QUERIES[name].fields;
  const placed: (Float | Bool | undefined)[] = [];
  for (const [field, value] of Object.entries<Float | Bool | Vector | readonly (Float | Bool)[] | undefined>(args)) {
    const parts = value instanceof Vector ? value.parts : [value].flat();
    parts.forEach((part, index) => (placed[fields[field] + index] = part));
  }
  const call = new Effect(
    'call',
    Array.from(placed, (part) => part ?? Float.of(0)),
    name,
  );
  const indexOf = (field: string | number): number => (typeof field === 'number' ? field : fields[field]);
  const nameOf = (field: string | number): string =>
    Object.keys(fields).find((key) => fields[key] === indexOf(field)) ?? 'result';
  const float = (field: string | number): Float => new Float('result', [call], indexOf(field)).named(nameOf(field));
  return {
    call,
    float,
    bool: (field) => new Bool('result', [call], indexOf(field)).named(nameOf(field)),
    vector: (field) => new Vector(float(field), float(fields[field] + 1), float(fields[field] + 2)),
  };
}
