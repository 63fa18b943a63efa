import * as z from 'zod';
import { alternativesOf, choicesOf, isObject, kindOfSchema, type Schema } from './schema-walk.ts';
import { excerpt } from './syntax-messages.ts';

const KINDS: Record<string, string> = {
  number: 'a number',
  string: 'text in quotes',
  boolean: 'true or false',
  null: 'null',
  array: 'a list in [ ]',
};

function describeKind(schema: Schema, amongOthers: boolean): string[] {
  const choices = choicesOf(schema);
  if (choices) return choices.map((choice) => JSON.stringify(choice));
  if (schema instanceof z.ZodTuple) {
    const { items } = schema.def;
    return [`a list of ${items.length} ${items[0] instanceof z.ZodNumber ? 'numbers' : 'entries'}`];
  }
  if (schema instanceof z.ZodObject && amongOthers) return [`{ "${Object.keys(schema.shape)[0]}": … }`];
  return [KINDS[kindOfSchema(schema)] ?? 'an object in { }'];
}

/** What a schema takes, to follow "must be". */
export function describeSchema(schema: Schema): string {
  const alternatives = alternativesOf(schema);
  const kinds = [...new Set(alternatives.flatMap((alternative) => describeKind(alternative, alternatives.length > 1)))];
  return kinds.length > 1
    ? `${kinds.slice(0, -1).join(', ')}${kinds.length > 2 ? ',' : ''} or ${kinds.at(-1)}`
    : kinds[0];
}

/** What the file holds, to follow "but is". */
export function describeValue(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isObject(value)) return 'an object';
  return typeof value === 'string' ? `the text "${excerpt(value)}"` : String(value);
}

/** Why a value of the right kind is rejected. Messages that the schemas spell out themselves are kept. */
export function ruleMessage(issue: z.core.$ZodRawIssue): string {
  if (issue.code !== 'too_big' && issue.code !== 'too_small') {
    if (issue.input === Infinity || issue.input === -Infinity) return 'This number is too large.';
    return `This cannot be ${describeValue(issue.input)}.`;
  }
  const bound =
    issue.code === 'too_big'
      ? `${issue.inclusive ? 'at most' : 'below'} ${issue.maximum}`
      : `${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`;
  if (Array.isArray(issue.input)) return `This list must have ${bound} entries, but has ${issue.input.length}.`;
  if (typeof issue.input === 'string') return `This must have ${bound} characters, but has ${issue.input.length}.`;
  return `This must be ${bound}, but is ${describeValue(issue.input)}.`;
}
