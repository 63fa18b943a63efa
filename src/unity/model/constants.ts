import type { Literal } from '../../graph/schema.ts';
import { buildPure, literalOf, wiredOf } from '../../nodes/constant-folding.ts';
import type { Wired } from '../../nodes/define.ts';
import { definitionOf, type Term } from './term.ts';

export const DEGREES_PER_RADIAN = 180 / Math.PI;

/** More terms than this are not folded. */
const MAX_TERMS = 200;

type Expression = Pick<Term, 'op' | 'type' | 'inputs' | 'value' | 'key' | 'settings'>;

/** The value of a term that depends on nothing, as the compiler would fold it. `substitute` may give other terms a value. */
export function constantOf(
  root: Expression,
  substitute?: (term: Expression) => Literal | Expression | undefined,
): Literal | undefined {
  let budget = MAX_TERMS;
  const outputsOf = ({ op, inputs }: Expression): Record<string, Wired> | undefined => {
    const built = Object.entries(inputs).map(([name, input]) => [name, build(input)] as const);
    if (op.startsWith('#') || built.some(([, input]) => !input)) return undefined;
    return buildPure(definitionOf(op), Object.fromEntries(built));
  };
  const build = (term: Expression): Wired | undefined => {
    if (budget-- < 0 || term.type === 'character') return undefined;
    const known = term.value ?? substitute?.(term);
    if (typeof known === 'object' && 'op' in known) return build(known);
    if (known !== undefined) return wiredOf(term.type, known);
    if (term.op === '#output') return outputsOf(term.inputs.of)?.[term.key ?? ''];
    if (term.op === '#part')
      return outputsOf({ ...term, op: 'SplitVector', inputs: { vector: term.inputs.of } })?.[term.key ?? ''];
    return Object.values(outputsOf(term) ?? {})[0];
  };
  if (root.value !== undefined) return root.value;
  // A file holds a rotation as the Euler angles that it was made from.
  if (root.op === 'Euler') {
    const [x, y, z] = Object.values(root.inputs);
    return constantOf({ op: 'CombineVector', type: 'vector', inputs: { x, y, z } }, substitute);
  }
  const built = build(root);
  return built && literalOf(built);
}
