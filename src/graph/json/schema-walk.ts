import * as z from 'zod';

export type Schema = z.core.$ZodType;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Every schema here comes from the full zod API, whose `def` is public. Its containers declare only the core type. */
const defOf = (schema: Schema): z.ZodType['def'] => (schema as z.ZodType).def;

/** Whether a schema has rules beyond its type, such as a minimum. */
export function hasRules(schema: Schema): boolean {
  return Boolean(defOf(schema).checks?.length);
}

/** The schema inside `optional` and `lazy`. */
export function unwrap(schema: Schema): Schema {
  return schema instanceof z.ZodOptional || schema instanceof z.ZodLazy ? unwrap(schema.unwrap()) : schema;
}

/** Every shape that a schema allows, with unions flattened. */
export function alternativesOf(schema: Schema): Schema[] {
  const inner = unwrap(schema);
  return inner instanceof z.ZodUnion ? inner.options.flatMap(alternativesOf) : [inner];
}

/** The values of an enum or a literal. */
export function choicesOf(schema: Schema): unknown[] | undefined {
  if (schema instanceof z.ZodEnum) return schema.options;
  return schema instanceof z.ZodLiteral ? [...schema.values] : undefined;
}

const CONTAINER_KINDS: Record<string, string> = { tuple: 'array', record: 'object' };

export function kindOfSchema(schema: Schema): string {
  const { type } = defOf(schema);
  const choices = choicesOf(schema);
  return choices ? kindOf(choices[0]) : (CONTAINER_KINDS[type] ?? type);
}

function kindOf(value: unknown): string {
  return Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value;
}

const kindTables = new WeakMap<Schema, Map<string, Schema[]>>();

/** Cached, since a large file asks this of one schema a million times. */
function alternativesByKind(schema: Schema): Map<string, Schema[]> {
  let table = kindTables.get(schema);
  if (!table) {
    table = new Map();
    for (const alternative of alternativesOf(schema)) {
      const kind = kindOfSchema(alternative);
      table.set(kind, [...(table.get(kind) ?? []), alternative]);
    }
    kindTables.set(schema, table);
  }
  return table;
}

/** Whether a value is a scalar that the schema takes with no further rule: the quick answer for most of a file. */
export function isPlainlyValid(schema: Schema, value: unknown): boolean {
  if (typeof value === 'object' || (typeof value === 'number' && !Number.isFinite(value))) return false;
  const scalar = alternativesByKind(schema).get(typeof value)?.[0];
  return scalar !== undefined && defOf(scalar).type === typeof value && !hasRules(scalar);
}

/** How well an object's fields fit. A field that tells the alternatives apart outweighs all others. */
function fitScore(schema: Schema, value: unknown): number {
  if (!(schema instanceof z.ZodObject) || !isObject(value)) return 0;
  let score = 0;
  for (const [key, field] of Object.entries<Schema>(schema.shape)) {
    if (Object.hasOwn(value, key)) score += choicesOf(field)?.includes(value[key]) ? 100 : 1;
  }
  return score;
}

/** The alternatives that a value most resembles: none if it is of another kind altogether, several in a tie. */
export function closestAlternatives(schema: Schema, value: unknown): Schema[] {
  const candidates = alternativesByKind(schema).get(kindOf(value)) ?? [];
  if (candidates.length < 2) return candidates;
  const best = Math.max(...candidates.map((candidate) => fitScore(candidate, value)));
  return candidates.filter((candidate) => fitScore(candidate, value) === best);
}

/** The schema of one entry of an object, a table or a list. */
export function entrySchema(schema: Schema | undefined, key: string | number): Schema | undefined {
  if (schema instanceof z.ZodObject) return Object.hasOwn(schema.shape, key) ? schema.shape[key] : undefined;
  if (schema instanceof z.ZodRecord) return schema.valueType;
  if (schema instanceof z.ZodTuple) return schema.def.items[Number(key)];
  return schema instanceof z.ZodArray ? schema.element : undefined;
}
