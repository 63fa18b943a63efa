import * as z from 'zod';
import type { Diagnostic } from '../diagnostic.ts';
import { nearest, suggest } from '../suggest.ts';
import type { Path } from './positions.ts';
import { MAX_ERRORS } from './read-json.ts';
import {
  choicesOf,
  closestAlternatives,
  entrySchema,
  hasRules,
  isObject,
  isPlainlyValid,
  type Schema,
} from './schema-walk.ts';
import { describeSchema, describeValue, ruleMessage } from './shape-messages.ts';
import { excerpt } from './syntax-messages.ts';

type Errors = Generator<Diagnostic, void>;

const errorAt = (code: string, path: Path, message: string): Diagnostic => ({
  code,
  severity: 'error',
  message: message.trim(),
  path,
});

function* ruleErrors(schema: Schema, value: unknown, path: Path, code = 'bad-value'): Errors {
  const issue = z.safeParse(schema, value, { error: ruleMessage }).error?.issues[0];
  if (issue) yield errorAt(code, [...path, ...(issue.path as Path)], issue.message);
}

function wrongKind(schema: Schema, value: unknown, path: Path): Diagnostic {
  const unquoted = typeof value === 'string' && [Number(value || NaN), value === 'true', value !== 'false'];
  const quoted = unquoted && unquoted.some((meant) => `${meant}` === value && z.safeParse(schema, meant).success);
  const subject = path.length > 0 ? 'This' : 'The file';
  const advice = quoted ? 'Remove the quotes.' : '';
  return errorAt(
    'wrong-type',
    path,
    `${subject} must be ${describeSchema(schema)}, but is ${describeValue(value)}. ${advice}`,
  );
}

/** `alternatives` are the members of a union that fit equally well. A misspelt field may belong to any of them. */
function* fieldErrors(schema: z.ZodObject, alternatives: Schema[], value: Record<string, unknown>, path: Path): Errors {
  const meant = new Set<string | undefined>();
  for (const key of Object.keys(value)) {
    const field = entrySchema(schema, key);
    // In an object that was made in code, undefined means a field left out.
    if (field instanceof z.ZodOptional && value[key] === undefined) continue;
    if (field) yield* errorsAt(field, value[key], path, key);
    else {
      const shapes = alternatives.flatMap((alternative) =>
        alternative instanceof z.ZodObject ? [alternative.shape] : [],
      );
      const fields = [...new Set(shapes.flatMap(Object.keys))];
      const likely = nearest(
        key,
        fields.filter((name) => !Object.hasOwn(value, name)),
      );
      meant.add(likely);
      const advice = suggest(likely ?? key, fields, `The fields here are: ${fields.join(', ')}.`);
      yield errorAt('unknown-field', [...path, key], `There is no field "${excerpt(key)}" here. ${advice}`);
    }
  }
  if (alternatives.length > 1 && meant.size > 0) return;
  for (const [key, field] of Object.entries<Schema>(schema.shape)) {
    if (field instanceof z.ZodOptional || Object.hasOwn(value, key) || meant.has(key)) continue;
    yield errorAt('missing-field', path, `The field "${key}" is missing. It must be ${describeSchema(field)}.`);
  }
}

function* entryErrors(schema: Schema, alternatives: Schema[], value: unknown, path: Path): Errors {
  if (schema instanceof z.ZodObject && isObject(value)) yield* fieldErrors(schema, alternatives, value, path);
  else if (schema instanceof z.ZodRecord && isObject(value)) {
    for (const key of Object.keys(value)) {
      yield* ruleErrors(schema.keyType, key, [...path, key], 'bad-name');
      yield* errorsAt(schema.valueType, value[key], path, key);
    }
  } else if (Array.isArray(value)) {
    const element = schema instanceof z.ZodArray ? schema.element : undefined;
    for (let index = 0; index < value.length; index++) {
      yield* errorsAt(element ?? entrySchema(schema, index) ?? z.never(), value[index], path, index);
    }
  }
}

function errorsAt(schema: Schema, value: unknown, parent: Path, key: string | number): Iterable<Diagnostic> {
  return isPlainlyValid(schema, value) ? [] : errorsOf(schema, value, [...parent, key]);
}

function* errorsOf(declared: Schema, value: unknown, path: Path): Errors {
  const alternatives = closestAlternatives(declared, value);
  const [schema] = alternatives as (Schema | undefined)[];
  if (!schema || (schema instanceof z.ZodTuple && (value as unknown[]).length !== schema.def.items.length)) {
    return yield wrongKind(declared, value, path);
  }
  const choices = choicesOf(schema);
  if (choices && !choices.includes(value)) {
    const advice = suggest(String(value), choices.map(String), `It must be ${describeSchema(schema)}.`);
    return yield errorAt('bad-value', path, `"${excerpt(String(value))}" is not a choice here. ${advice}`);
  }
  if (typeof value !== 'object') return yield* ruleErrors(schema, value, path);
  let valid = true;
  for (const found of entryErrors(schema, alternatives, value, path)) {
    valid = false;
    yield found;
  }
  if (valid && hasRules(schema)) yield* ruleErrors(schema, value, path);
}

/**
 * Every way in which a value departs from a schema, in plain words. It walks the schema itself, because zod cannot
 * stop early, suggest a field, or tell which member of a union was meant. It uses zod's public API only.
 */
export function checkShape(schema: Schema, value: unknown): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const diagnostic of errorsOf(schema, value, [])) {
    if (diagnostics.push(diagnostic) >= MAX_ERRORS) break;
  }
  return diagnostics;
}
