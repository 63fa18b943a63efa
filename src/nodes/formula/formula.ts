import type { SocketType } from '../../graph/schema.ts';
import { Bool, Float } from '../../ir/builder/scalar.ts';
import { typeOf } from '../../ir/builder/values.ts';
import { unsetValue } from '../apply.ts';
import { defineNode, typeIn, type BuildContext, type Shape, type ShapeContext, type Wired } from '../define.ts';
import { generic } from '../sockets.ts';
import { inputsOf, parseFormula } from './parse.ts';
import { resolve, type Resolved } from './resolve.ts';
import { FormulaError } from './tokens.ts';

function shape({ settings, registry, typeAt }: ShapeContext): Shape {
  const names = inputsOf(settings.formula);
  const inputs = Object.fromEntries(names.map((name) => [name, generic()]));
  const untyped = { inputs, outputs: { result: generic() } };
  try {
    const term = parseFormula(settings.formula);
    // A broken or unfit wire is reported at its socket. Guessing its type here would only add a false fault.
    if (names.some((name) => typeAt(name) === 'unknown' || typeAt(name) === 'character')) return untyped;
    const { type } = resolve(term, (name) => (typeAt(name) ?? 'float') as SocketType, registry);
    return { inputs, outputs: { result: { type } } };
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    return { ...untyped, fault: { setting: 'formula', message: error.message, column: error.column } };
  }
}

function evaluate(term: Resolved, values: Record<string, Wired>, context: BuildContext): Wired {
  if (term.kind === 'literal') return typeof term.value === 'number' ? Float.of(term.value) : Bool.of(term.value);
  if (term.kind === 'input') return values[term.name];
  const inputs = Object.entries(term.definition.inputs).map(([name, socket], index) => [
    name,
    index < term.args.length
      ? evaluate(term.args[index], values, context)
      : unsetValue(socket, typeIn(term.overload, name, socket)),
  ]);
  return term.definition.build(Object.fromEntries(inputs), context)[term.output];
}

export const Formula = defineNode({
  category: 'Math',
  name: 'Formula',
  summary: 'Many operations as one line of text. Each name in it becomes an input, and dt is the length of the step.',
  unity: 'An expression',
  settings: { formula: { kind: 'formula', default: 'a + b' } },
  inputs: {},
  outputs: { result: generic() },
  shape,
  build(values: Record<string, Wired>, context) {
    const typeOfInput = (name: string): SocketType => typeOf(values[name]) ?? 'float';
    const term = resolve(parseFormula(context.settings.formula), typeOfInput, context.registry);
    return { result: evaluate(term, values, context) };
  },
});
