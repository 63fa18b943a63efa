import { argumentIndex, QUERIES, type Query, type QueryName } from '../queries.ts';
import { Bool, Effect, Float } from './scalar.ts';
import { Vector } from './vector.ts';

type Field<Name extends QueryName> = keyof (typeof QUERIES)[Name]['fields'] & string;

export interface QueryResult<Name extends QueryName> {
  call: Effect;
  float(field: Field<Name> | number, label?: string): Float;
  bool(field: Field<Name> | number, label?: string): Bool;
  /** The field and the two after it. */
  vector(field: Field<Name>): Vector;
}

/** Queries the world or the animator. A vector or a list fills its field and those after it. */
export function ask<Name extends QueryName>(
  name: Name,
  args: Partial<Record<Field<Name>, Float | Bool | Vector | readonly (Float | Bool)[]>>,
): QueryResult<Name> {
  const query: Query = QUERIES[name];
  const { fields } = query;
  const placed: (Float | Bool | undefined)[] = [];
  for (const [field, value] of Object.entries<Float | Bool | Vector | readonly (Float | Bool)[] | undefined>(args)) {
    const parts = value instanceof Vector ? value.parts : [value].flat();
    parts.forEach((part, index) => (placed[fields[field] + index] = part));
  }
  const operands: (Float | Bool)[] = [];
  // A world query takes all its arguments, and the animator as many parameters as it has.
  const count = query.pure ? query.arguments.length : placed.filter(Boolean).length;
  while (operands.length < count) operands.push(placed[argumentIndex(query, operands.length)] ?? Float.of(0));
  const call = new Effect('call', operands, name);
  const indexOf = (field: string | number): number => (typeof field === 'number' ? field : fields[field]);
  const nameOf = (field: string | number): string =>
    Object.keys(fields).find((key) => fields[key] === indexOf(field)) ?? 'result';
  const float = (field: string | number, label = nameOf(field)): Float =>
    new Float('result', [call], indexOf(field)).named(label);
  return {
    call,
    float,
    bool: (field, label = nameOf(field)) => new Bool('result', [call], indexOf(field)).named(label),
    vector: (field) => new Vector(float(field), float(fields[field] + 1), float(fields[field] + 2)),
  };
}
