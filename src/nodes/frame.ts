import type { Character } from '../ir/builder/character.ts';
import { Rotation } from '../ir/builder/rotation.ts';
import type { Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import type { BuildContext } from './define.ts';

const ROUNDING = 1e-9;

/**
 * The space in which a character's up direction is +Y. Its yaw and the camera's angles are measured in it, and all else
 * in the world. In a graph that never sets its up direction the two are the same, and this adds no code.
 */
export class UpFrame {
  private readonly turn: Rotation | undefined;

  constructor(character: Character, { hasFrame }: Pick<BuildContext, 'hasFrame'>) {
    this.turn = hasFrame ? character.get('frame', 'rotation') : undefined;
  }

  get rotation(): Rotation {
    return this.turn ?? Rotation.IDENTITY;
  }

  get up(): Vector {
    return this.toWorld(Vector.UP);
  }

  /** For a world query, in which zeros stand for no turn. */
  get argument(): Float[] {
    return this.turn?.parts ?? [];
  }

  toWorld(vector: Vector): Vector {
    return this.turn?.rotate(vector).named('world') ?? vector;
  }

  fromWorld(vector: Vector): Vector {
    return this.turn?.inverse().rotate(vector).named('local') ?? vector;
  }

  /** The part of a velocity along the up direction. Turning a level one must not make it rise by a rounding error. */
  verticalOf(velocity: Vector): Float {
    const { y } = this.fromWorld(velocity);
    return this.turn ? y.abs().lt(ROUNDING).select(0, y).named('vertical') : y;
  }

  rotationToWorld(rotation: Rotation): Rotation {
    return this.turn?.mul(rotation) ?? rotation;
  }

  rotationFromWorld(rotation: Rotation): Rotation {
    return this.turn?.inverse().mul(rotation) ?? rotation;
  }
}

/** Turns a vector from the character's own space into the world's. */
export function ownToWorld(character: Character, context: Pick<BuildContext, 'hasFrame'>, vector: Vector): Vector {
  return new UpFrame(character, context).toWorld(character.rotation.rotate(vector));
}
