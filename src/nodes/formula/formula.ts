import type { SocketType } from '../../graph/schema.ts';
import { Bool, Float } from '../../ir/builder/scalar.ts';
import { typeOf } from '../../ir/builder/values.ts';
import { unsetValue } from '../apply.ts';
import { defineNode, typeIn, type BuildContext, type Shape, type ShapeContext, type Wired } from '../define.ts';
import { generic } from '../sockets.ts';
import { inputsOf, parseFormula } from './parse.ts';
import { resolve, type Resolved } from './resolve.ts';
import { typeOfFormula } from './types.ts';

function shape({ settings, registry, typeAt }: ShapeContext): Shape {
  const inputs = Object.fromEntries(inputsOf(settings.formula).map((name) => [name, generic()]));
  const { type = 'generic', error } = typeOfFormula(settings.formula, typeAt, registry);
  return { inputs, outputs: { result: { type } }, ...(error && { error: { setting: 'formula', ...error } }) };
}

/** Builds each call once, however often `let` repeats it. */
function evaluate(root: Resolved, values: Record<string, Wired>, context: BuildContext): Wired {
  const built = new Map<Resolved[], Record<string, Wired>>();
  const visit = (term: Resolved): Wired => {
    if (term.kind === 'literal') return typeof term.value === 'number' ? Float.of(term.value) : Bool.of(term.value);
    if (term.kind === 'input') return values[term.name];
    const { definition, overload, args, output } = term;
    let outputs = built.get(args);
    if (!outputs) {
      const inputs = Object.entries(definition.inputs).map(([name, socket], index) => [
        name,
        index < args.length ? visit(args[index]) : unsetValue(socket, typeIn(overload, name, socket)),
      ]);
      built.set(args, (outputs = definition.build(Object.fromEntries(inputs), context)));
    }
    return outputs[output];
  };
  return visit(root);
}

export const Formula = defineNode({
  category: 'Math',
  name: 'Formula',
  summary:
    'Many operations as text. Each name in it becomes an input, unless a line such as let name = value defines it. dt is the length of the step.',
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
