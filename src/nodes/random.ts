import type { Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { float, onCharacter, when } from './sockets.ts';

// Park and Miller's generator. Every product stays under 2^53, so it is exact, and the same in every engine.
const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 48271;
/** The largest prime under 2^26. */
const HASH_MODULUS = 67108859;
/** Takes a position to a whole number, with a change for each millimetre. */
const POSITION_WEIGHTS = new Vector(1009, 100003, 10000019);

const modulo = (value: Float, modulus: number): Float =>
  value.sub(value.divByNonZero(modulus).floor().mul(modulus)).clamp(0, modulus - 1);

/** A first state, from 1 up. Squaring sets the sequences of neighbouring seeds far apart. */
function firstState(seed: Float): Float {
  const scramble = (value: Float): Float => modulo(value.mul(value).add(0x2f5b3c1), HASH_MODULUS);
  return scramble(scramble(modulo(seed.floor().add(0x123457), HASH_MODULUS))).add(1);
}

export const Random = defineNode({
  category: 'Values',
  name: 'Random',
  summary:
    "Draws the character's next random number. The generator's state is in the snapshot, so a replay draws the same.",
  unity: 'Random.Range, Random.value',
  inputs: {
    ...onCharacter,
    min: float(),
    max: float({ default: 1, summary: 'It is never quite reached.' }),
    seed: float({ summary: "With the character's position at its first draw, it chooses the sequence." }),
    when: when(),
  },
  outputs: { ...onCharacter, value: float() },
  units: { alike: ['min', 'max', 'value'] },
  build({ character, min, max, seed }) {
    const kept = character.get('random', 'float');
    const state = kept.gt(0).select(kept, firstState(seed.mul(7919).add(character.position.dot(POSITION_WEIGHTS))));
    const next = modulo(state.mul(MULTIPLIER), MODULUS).named('draw');
    return { character: character.with({ random: next }), value: min.lerp(max, next.divByNonZero(MODULUS)) };
  },
});
