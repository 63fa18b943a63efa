import type { SocketType } from '../../graph/schema.ts';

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

/** Says that a socket cannot take a type, and how to fix that. */
export function typeError(socket: string, wanted: readonly SocketType[], given: SocketType): string {
  const bridge = wanted.map((type) => BRIDGES[given][type]).find(Boolean);
  const toCharacter = wanted[0] === 'character' && 'Pass the value to an effect, such as Translate, and wire that.';
  const advice = bridge ?? (toCharacter || `Give it ${NOUNS[wanted[0]]} instead.`);
  return `"${socket}" takes ${wanted.map((type) => NOUNS[type]).join(' or ')}, not ${NOUNS[given]}. ${advice}`;
}
