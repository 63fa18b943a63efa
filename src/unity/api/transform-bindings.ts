import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import type { Term } from '../model/term.ts';
import type { SceneObject } from '../model/values.ts';

export type Direction = 'forward' | 'right' | 'up';
export const DIRECTIONS: Record<Direction, [number, number, number]> = {
  forward: [0, 0, 1],
  right: [1, 0, 0],
  up: [0, 1, 0],
};

/** What a Transform stands for in the graph. `local` is relative to its parent. */
export interface TransformBinding {
  position(local: boolean): Term;
  rotation(local: boolean): Term;
  setPosition(position: Term, local: boolean): void;
  setRotation(rotation: Term, local: boolean): void;
  /** Where there is a plainer way than by the rotation. */
  direction?(name: Direction): Term | undefined;
  angles?(local: boolean): Term;
}

/** The three angles of a rotation that was made from them. */
export function anglesIn({ terms }: Context, rotation: Term): Term[] | undefined {
  if (Array.isArray(rotation.value)) return rotation.value.map((angle) => terms.literal(angle));
  if (rotation.op === 'Euler') return Object.values(rotation.inputs);
  const axis = rotation.op === 'AngleAxis' ? rotation.inputs.axis.value : undefined;
  if (!Array.isArray(axis) || axis.filter((part) => part !== 0).length !== 1) return undefined;
  return axis.map((part) =>
    part === 0 ? terms.literal(0) : terms.call('Multiply', rotation.inputs.angle, terms.literal(Math.sign(part))),
  );
}

/** How far a position is from where the character stands, if it was made by adding to that. */
function displacementTo(context: Context, position: Term, from: Term): Term | undefined {
  const { op, inputs } = position;
  if (op === 'Add' && (inputs.a === from || inputs.b === from)) return inputs.a === from ? inputs.b : inputs.a;
  return op === 'Subtract' && inputs.a === from ? context.terms.call('Negate', inputs.b) : undefined;
}

export function characterBinding(context: Context): TransformBinding {
  const { flow, terms } = context;
  const position = (): Term => flow.read('Position', 'position');
  const facing = (): Term => terms.output(flow.read('Rotation', 'pose'), 'rotation');
  return {
    position,
    rotation: facing,
    direction: (name) => flow.read(name[0].toUpperCase() + name.slice(1), 'pose'),
    setPosition(to) {
      const motion = displacementTo(context, to, position());
      if (motion) flow.effect('Translate', { motion }, { space: 'world' });
      else flow.effect('SetPosition', { position: to });
    },
    setRotation(rotation) {
      const [pitch, yaw, roll] = anglesIn(context, rotation) ?? [];
      const turn =
        rotation.op === 'Multiply' && rotation.inputs.a === facing() ? anglesIn(context, rotation.inputs.b) : undefined;
      if (turn) flow.effect('Rotate', { yaw: turn[1], pitch: turn[0], roll: turn[2] });
      else if (pitch?.value === 0 && roll.value === 0) flow.effect('SetYaw', { yaw });
      else if (rotation.op === 'LookRotation' && !rotation.inputs.up)
        flow.effect('SetForward', { direction: rotation.inputs.forward });
      else flow.effect('SetRotation', { rotation });
    },
  };
}

function unmovable(name: string): never {
  throw new TranslationError(
    `A graph moves only its character and turns only the camera, and ${name} is neither. Use transform, or let the game move it.`,
  );
}

/** A child of the character, such as a ground check. Its place is a parameter. */
export function markerBinding(context: Context, { name = 'marker' }: SceneObject): TransformBinding {
  const character = characterBinding(context);
  const offset = (): Term =>
    context.fields.sceneValue(name, 'parameters', 'Vector3', "Where it is, from the character's feet.");
  return {
    ...character,
    position: (local) =>
      local
        ? offset()
        : context.terms.call(
            'Add',
            character.position(false),
            context.flow.read('TransformVector', 'pose', { vector: offset() }),
          ),
    setPosition: () => unmovable(name),
    setRotation: () => unmovable(name),
  };
}

/** Another object of the scene. The game tells where it is, through inputs. */
export function otherBinding({ fields }: Context, { name = 'other' }: SceneObject): TransformBinding {
  return {
    position: () => fields.sceneValue(name, 'inputs', 'Vector3', 'Where it is.'),
    rotation: () => fields.sceneValue(`${name}Rotation`, 'inputs', 'Quaternion', 'Which way it is turned.'),
    setPosition: () => unmovable(name),
    setRotation: () => unmovable(name),
  };
}
