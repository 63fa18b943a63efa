import { own } from '../../graph/document.ts';
import type { SocketType } from '../../graph/schema.ts';
import type { Registry } from '../../nodes/define.ts';
import { typeOfFormula } from '../../nodes/formula/types.ts';
import type { CheckedNode } from '../analysis.ts';

const NOUNS: Record<SocketType, string> = {
  float: 'a float',
  bool: 'a bool',
  vector: 'a vector',
  rotation: 'a rotation',
  character: 'the Character',
};

/** How to get from one type to another, by `given` and then `wanted`. */
const BRIDGES: Record<SocketType, Partial<Record<SocketType, string>>> = {
  float: {
    bool: 'Compare it first, with Greater or NotEqual.',
    vector: 'Make a vector of it with CombineVector, or Multiply a direction by it.',
    rotation: 'Make a rotation of it with Euler.',
  },
  bool: { float: 'Choose between two floats with Select.', vector: 'Choose between two vectors with Select.' },
  vector: {
    float: 'Take its Length, or one part with SplitVector.',
    bool: 'Compare it first, with NotEqual.',
    rotation: 'Face along it with LookRotation.',
  },
  rotation: { float: 'Take an angle from it with EulerAngles.', vector: 'Turn a vector by it with Multiply.' },
  character: {
    vector: 'Read a vector from it, with Position or Forward.',
    bool: 'Read a bool from it, with IsGrounded or GetVariable.',
    rotation: 'Read its Rotation.',
  },
};

/** Of a formula's unwired inputs. Each costs a pass over the formula. */
const MAX_INPUTS_TRIED = 8;

/** A formula's unwired input counts as a float. This names the one which, when wired, would give the wanted type. */
export function formulaAdvice(
  source: CheckedNode | undefined,
  wanted: readonly SocketType[],
  registry: Registry,
): string | undefined {
  if (source?.definition?.settings?.formula?.kind !== 'formula') return undefined;
  const { node, inputs, settings } = source;
  const types = new Map(inputs.map(({ name, type }) => [name, type]));
  const unwired = [...types.keys()].filter((name) => own(node.inputs, name) === undefined);
  for (const type of wanted) {
    const gives = (wired: string): boolean =>
      typeOfFormula(settings.formula, (name) => (name === wired ? type : types.get(name)), registry).type === type;
    const name = unwired.slice(0, MAX_INPUTS_TRIED).find(gives);
    if (name !== undefined) return `Wire ${NOUNS[type]} to "${name}" of the formula: with no wire, it is a float.`;
  }
  return undefined;
}

/** Says that a socket cannot take a type, and how to fix that: by `advice`, or else by converting the value. */
export function typeError(socket: string, wanted: readonly SocketType[], given: SocketType, advice?: string): string {
  const bridge = wanted.map((type) => BRIDGES[given][type]).find(Boolean);
  const toCharacter = wanted[0] === 'character' && 'Pass the value to an effect, such as Translate, and wire that.';
  advice ??= bridge ?? (toCharacter || `Give it ${NOUNS[wanted[0]]} instead.`);
  return `"${socket}" takes ${wanted.map((type) => NOUNS[type]).join(' or ')}, not ${NOUNS[given]}. ${advice}`;
}
