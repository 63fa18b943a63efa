import { emptyGraph } from '../graph/document.ts';
import type { Literal, ValueType } from '../graph/schema.ts';
import { Bool, Effect, Float } from '../ir/builder/scalar.ts';
import { constantOf, read, typeOf } from '../ir/builder/values.ts';
import { Vector } from '../ir/builder/vector.ts';
import { Linearizer } from '../ir/builder/linearizer.ts';
import { simplify } from '../ir/passes/simplify.ts';
import { unsetValue } from './apply.ts';
import { overloadFor, typeIn, type NodeDefinition, type Wired } from './define.ts';

const CONTEXT = {
  dt: read('load', 'dt', 'float'),
  time: read('load', 'time', 'float'),
  settings: {},
  state: {},
  graph: emptyGraph(),
  registry: new Map(),
};

export const wiredOf = (type: ValueType, literal: Literal): Wired => constantOf(type, literal);

/** Runs a node's `build` outside any graph. Undefined for a node that needs one: it has state or settings. */
export function buildPure(
  definition: NodeDefinition,
  given: Partial<Record<string, Wired>>,
): Record<string, Wired> | undefined {
  if (definition.state || definition.settings) return undefined;
  const overload = overloadFor(definition, (name) => given[name] && [typeOf(given[name]) ?? 'character']);
  if (!overload) return undefined;
  const inputs = Object.entries(definition.inputs).map(([name, socket]) => [
    name,
    given[name] ?? unsetValue(socket, typeIn(overload, name, socket)),
  ]);
  return definition.build(Object.fromEntries(inputs), CONTEXT);
}

/** The float, bool or vector to which the compiler folds an expression, if it folds it to one. */
export function literalOf(value: Wired): Literal | undefined {
  const scalars =
    value instanceof Vector ? value.parts : value instanceof Float || value instanceof Bool ? [value] : [];
  const linearizer = new Linearizer();
  scalars.forEach((scalar, index) => linearizer.add(new Effect('store', [scalar], `part${index}`), undefined));
  const code = simplify(linearizer.code, new Map());
  const stored = code.filter(({ op }) => op === 'store').map(({ args }) => code[args[0]]);
  if (stored.length === 0 || stored.some(({ op }) => op !== 'constant')) return undefined;
  const [x, y, z] = stored.map(({ detail }) => Number(detail));
  return value instanceof Vector ? [x, y, z] : value instanceof Bool ? x !== 0 : x;
}
