import { DEFAULT_CAPSULE } from '../../runtime/capsule.ts';
import type { Context } from '../model/context.ts';
import { capitalized, emitEvent, joinedName } from '../model/externals.ts';
import type { Term } from '../model/term.ts';
import { data, sceneObject, type Data, type SceneObject } from '../model/values.ts';
import type { Field } from '../reading/declarations.ts';
import { noteMotion, noteTurn } from './motion-clues.ts';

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
  /** Where there is a simpler node than one that uses the rotation. */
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

/** How far a position is from the character's, if it was made by adding to that. */
function displacementTo(context: Context, position: Term, from: Term): Term | undefined {
  const { op, inputs } = position;
  if (op === 'Add' && (inputs.a === from || inputs.b === from)) return inputs.a === from ? inputs.b : inputs.a;
  return op === 'Subtract' && inputs.a === from ? context.terms.call('Negate', inputs.b) : undefined;
}

const PIVOTS = { feet: 0, low: 0.5, middle: 1 };

/** How far above the feet `transform.position` is. A ground check that reaches far down implies that it is not at them. */
export function pivotHeight(context: Context): number {
  const implied = Math.max(0, ...context.facts.pivots);
  const likely = implied === PIVOTS.middle ? 'middle' : implied === PIVOTS.low ? 'low' : 'feet';
  const options = {
    feet: 'at the feet',
    low: '0.5 m above the feet',
    middle: "at the capsule's middle, 1 m above the feet",
  };
  return PIVOTS[context.guess('pivot', options, likely, context.terms.location, likely === 'feet')];
}

/**
 * Whether the character's rotation shows something other than its Transform's, which then stays the identity: the
 * model that the script turns in its place, or in 2D the direction of travel.
 */
export const isRootFixed = (context: Context): boolean =>
  !context.facts.features.has('turnedRoot') && (context.facts.features.has('turnedModel') || context.is2D);

const feetOf = ({ flow }: Context): Term => flow.read('Position', 'position');
const facingOf = ({ flow, terms }: Context): Term => terms.output(flow.read('Rotation', 'pose'), 'rotation');

function turnCharacter(context: Context, rotation: Term): void {
  const { flow } = context;
  const [pitch, yaw, roll] = anglesIn(context, rotation) ?? [];
  const turn =
    rotation.op === 'Multiply' && rotation.inputs.a === facingOf(context)
      ? anglesIn(context, rotation.inputs.b)
      : undefined;
  if (turn) flow.effect('Rotate', { yaw: turn[1], pitch: turn[0], roll: turn[2] });
  else if (pitch?.value === 0 && roll.value === 0) flow.effect('SetYaw', { yaw });
  else if (rotation.op === 'LookRotation' && !rotation.inputs.up)
    flow.effect('SetForward', { direction: rotation.inputs.forward });
  else flow.effect('SetRotation', { rotation });
}

/** Turns a vector from the character's space into the world's, or back. */
export function turnByRoot(context: Context, vector: Term, inverse = false): Term {
  if (isRootFixed(context)) return vector;
  return context.flow.read(inverse ? 'InverseTransformVector' : 'TransformVector', 'pose', { vector });
}

export function characterBinding(context: Context): TransformBinding {
  const { flow, terms } = context;
  const pivot = (): Term => terms.literal([0, pivotHeight(context), 0]);
  const position = (): Term => terms.call('Add', feetOf(context), pivot());
  return {
    position,
    rotation: () => (isRootFixed(context) ? terms.zero('rotation') : facingOf(context)),
    direction: (name) =>
      isRootFixed(context) ? terms.literal(DIRECTIONS[name]) : flow.read(capitalized(name), 'pose'),
    setPosition(to) {
      const motion = displacementTo(context, to, position());
      if (motion) noteMotion(context, motion);
      if (motion) flow.effect('Translate', { motion }, { space: 'world' });
      else flow.effect('SetPosition', { position: terms.call('Subtract', to, pivot()) });
    },
    setRotation(rotation) {
      context.facts.features.add('turnedRoot');
      noteTurn(context, rotation);
      turnCharacter(context, rotation);
    },
  };
}

/** Where a child most likely is, by its name. */
function likelyOffset(context: Context, name: string): [number, number, number] {
  const ahead = (height: number): [number, number, number] => (context.is2D ? [0.6, height, 0] : [0, height, 0.6]);
  const side = /ground|floor|foot|feet/i.test(name) ? undefined : /left|right/i.exec(name)?.[0];
  if (side) return [/left/i.test(side) ? -0.6 : 0.6, 1, 0];
  if (/ceiling|roof|head/i.test(name)) return [0, DEFAULT_CAPSULE.height, 0];
  return /wall|front/i.test(name) ? ahead(1) : /ledge|edge/i.test(name) ? ahead(0) : [0, 0, 0];
}

/** A variable that holds the scale of the character or of a child. Nothing is drawn by it. */
export const scaleOf = ({ fields }: Context, { role, name }: SceneObject): Field =>
  fields.builtIn(role === 'character' ? 'localScale' : `${name ?? role}Scale`, 'Vector3', {
    first: [1, 1, 1],
    foldable: true,
    description: 'The scale of a Transform.',
  });

/** A child of the character, such as a ground check. Its position is a parameter, and its rotation a variable. */
export function markerBinding(context: Context, { name = 'marker', role }: SceneObject): TransformBinding {
  const { fields, terms } = context;
  const offset = (): Term => {
    if (role === 'model') return terms.zero('vector');
    const first = likelyOffset(context, name);
    const message = `${name} is a child of the character. Set the parameter to its offset from the feet, which is (${first.join(', ')}) for now.`;
    return fields.term(
      fields.builtIn(name, 'Vector3', {
        first,
        table: 'parameters',
        description: "Its offset from the character's feet.",
        finding: ['fill-in', message],
      }),
    );
  };
  // In 2D, a character that is mirrored by its scale carries its children to its other side.
  const mirrored = (): Term =>
    context.is2D
      ? context.formula('offset * vec(sign(scale.x), 1, 1)', {
          offset: offset(),
          scale: fields.term(scaleOf(context, sceneObject('Transform'))),
        })
      : offset();
  const turn = fields.builtIn(`${name}Rotation`, 'Quaternion', {
    foldable: true,
    description: `The local rotation of ${name}.`,
  });
  const root = (): Term => characterBinding(context).rotation(false);
  return {
    position(local) {
      if (local) return offset();
      const position = terms.call('Add', feetOf(context), turnByRoot(context, mirrored()));
      context.fromFeet.add(position);
      return position;
    },
    rotation: (local) => (local ? fields.term(turn) : terms.call('Multiply', root(), fields.term(turn))),
    setPosition: () => context.warn('differs', `${name} keeps its place on the character, so this is left out.`),
    setRotation(rotation, local) {
      context.note('differs', `The rotation of ${name} is kept for the script to read, but is not drawn.`);
      fields.set(turn, local ? rotation : context.formula('inverse(root) * rotation', { root: root(), rotation }));
    },
  };
}

/** The child that is drawn. If the script turns it and never the character, the character shows its rotation. */
export function modelBinding(context: Context, object: SceneObject): TransformBinding {
  const child = markerBinding(context, object);
  return {
    ...child,
    rotation: (local) =>
      context.facts.features.has('turnedModel') && isRootFixed(context) ? facingOf(context) : child.rotation(local),
    setRotation(rotation, local) {
      context.facts.features.add('turnedModel');
      if (isRootFixed(context)) turnCharacter(context, rotation);
      else child.setRotation(rotation, local);
    },
  };
}

/** Another object of the scene. A point is a parameter, or a variable if the script moves it. The game gives any other through inputs, and moves it. */
export function otherBinding(
  context: Context,
  { name: given = 'other', role, contact }: SceneObject,
): TransformBinding {
  const { fields } = context;
  const name = given.includes(' ') ? joinedName(given.split(' ')) : given;
  const table = role === 'point' ? 'parameters' : 'inputs';
  const advice = role === 'point' ? 'Set the parameter of that name.' : 'Let the game write the input of that name.';
  const fieldOf = (key: string, type: string, what: string): Field =>
    fields.builtIn(key, type, {
      table,
      description: `Its ${what}.`,
      finding: ['fill-in', `${key} is the ${what} of an object in the scene. ${advice}`],
    });
  const place = (): Field => fieldOf(name, 'Vector3', 'position');
  const write = (what: string, value: Data): void =>
    emitEvent(context, ['set', name, what], `Assigning ${name}.${what}`, [value]);
  return {
    position() {
      if (context.phase === 'start' && role === 'other')
        context.warn(
          'differs',
          `Start runs before the game can write ${name}. If it does not move, take it to be a point.`,
        );
      return contact?.point ?? fields.term(place());
    },
    rotation: () => fields.term(fieldOf(`${name}Rotation`, 'Quaternion', 'rotation')),
    setPosition: (position) =>
      role === 'point' ? fields.set(place(), position) : write('position', data('Vector3', position)),
    setRotation: (rotation) => write('rotation', data('Quaternion', rotation)),
  };
}
