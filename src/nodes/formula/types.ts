import type { SocketType } from '../../graph/schema.ts';
import type { Registry, ShapeContext } from '../define.ts';
import { inputsOf, parseFormula } from './parse.ts';
import { resolve } from './resolve.ts';
import { FormulaError, tokenize, type Token } from './tokens.ts';

/** Neither field is set while a broken wire hides the type. */
export interface FormulaType {
  type?: SocketType;
  error?: { message: string; column: number };
}

/** Of the unwired inputs nearest to an error. Each costs three passes over the formula. */
const MAX_INPUTS_TRIED = 3;

function attempt<T>(work: () => T): T | FormulaError {
  try {
    return work();
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}

/** An input with no wire counts as a float. This finds the one which, with another type, would not cause the error. */
function wiringAdvice(
  error: FormulaError,
  unwired: readonly string[],
  retry: (name: string, type: SocketType) => unknown,
): string {
  const trials = unwired
    .slice(0, MAX_INPUTS_TRIED)
    .flatMap((name) =>
      (['vector', 'bool', 'rotation'] as const).map((type) => ({ name, type, result: retry(name, type) })),
    );
  const found =
    trials.find(({ result }) => !(result instanceof FormulaError)) ??
    trials.find(({ result }) => result instanceof FormulaError && result.column > error.column);
  return found ? ` Wire a ${found.type} to "${found.name}": with no wire, it is a float.` : '';
}

/** The type of a formula's result, or its first error. */
export function typeOfFormula(text: string, typeAt: ShapeContext['typeAt'], registry: Registry): FormulaType {
  const failure = ({ message, column }: FormulaError, advice = ''): FormulaType => {
    const line = text.includes('\n') ? `Line ${text.slice(0, column - 1).split('\n').length}: ` : '';
    return { error: { message: line + message + advice, column } };
  };
  const term = attempt(() => parseFormula(text));
  if (term instanceof FormulaError) return failure(term);
  const names = inputsOf(text);
  // A broken or unfit wire is reported at its socket. Guessing its type here would only add a false error.
  if (names.some((name) => typeAt(name) === 'unknown' || typeAt(name) === 'character')) return {};

  const typeOf = (name: string): SocketType => (typeAt(name) ?? 'float') as SocketType;
  const resolved = attempt(() => resolve(term, typeOf, registry));
  if (!(resolved instanceof FormulaError)) return { type: resolved.type };
  const retry = (changed: string, type: SocketType): unknown =>
    attempt(() => resolve(term, (name) => (name === changed ? type : typeOf(name)), registry));
  const gap = ({ column }: Token): number => Math.abs(column - resolved.column);
  const byDistance = tokenize(text).sort((a, b) => gap(a) - gap(b));
  const unwired = [...new Set(byDistance.map((token) => token.text))].filter(
    (name) => names.includes(name) && !typeAt(name),
  );
  return failure(resolved, wiringAdvice(resolved, unwired, retry));
}
