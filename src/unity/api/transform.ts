import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { emitEvent, external, externalPlace } from '../model/externals.ts';
import type { Term } from '../model/term.ts';
import { coerce } from '../model/types.ts';
import { isOwn, sceneObject, termOf, VOID, type Place, type SceneObject, type Value } from '../model/values.ts';
import { cameraBinding, rigBinding, rotateCameraBy } from './camera.ts';
import { action, entry, textOf, type Entry, type Use } from './define.ts';
import { eulerAnglesOf } from './math.ts';
import { noteMotion, noteTurn } from './motion-clues.ts';
import { guessedObject } from './objects.ts';
import {
  anglesIn,
  characterBinding,
  DIRECTIONS,
  isRootFixed,
  markerBinding,
  modelBinding,
  otherBinding,
  pivotHeight,
  scaleOf,
  turnByRoot,
  type Direction,
  type TransformBinding,
} from './transform-bindings.ts';

const BINDINGS = {
  character: characterBinding,
  camera: cameraBinding,
  rig: rigBinding,
  model: modelBinding,
  marker: markerBinding,
  point: otherBinding,
  other: otherBinding,
};

export function bindingOf(context: Context, given: Value | undefined): TransformBinding {
  const object = given && coerce(context, given, 'Transform');
  if (object?.kind === 'gap') throw object.error;
  if (object?.kind !== 'object')
    throw new TranslationError('This Transform is null here. Make its field public, or assign it in Start.');
  return BINDINGS[object.role](context, object);
}

const binding = ({ context, self }: Use): TransformBinding => bindingOf(context, self);
const isCharacter = ({ role }: SceneObject): boolean => role === 'character';
const inWorld = ({ values }: Use): boolean => textOf(values.relativeTo) === 'World';

/** Refuses a Space that is chosen during play. */
function spaceOf(use: Use): 'world' | 'self' {
  if (use.values.relativeTo?.kind === 'gap') throw use.values.relativeTo.error;
  return inWorld(use) ? 'world' : 'self';
}

function toWorld(context: Context, object: Value | undefined, vector: Term, inverse = false): Term {
  if (isCharacter(object as SceneObject)) return turnByRoot(context, vector, inverse);
  const rotation = bindingOf(context, object).rotation(false);
  return context.formula(inverse ? 'inverse(rotation) * vector' : 'rotation * vector', { rotation, vector });
}

/** A character that is moved by a Vector2 is in the XY plane. */
function notePlanarMotion({ context, self, places }: Use): void {
  if (isCharacter(self) && (places.translation ?? places.value)?.type === 'Vector2')
    context.facts.features.add('planarMotion');
}

function translate(use: Use, motion: Term): void {
  const { context, self, values } = use;
  notePlanarMotion(use);
  const relative = values.relativeTo?.kind === 'object' ? values.relativeTo : undefined;
  if (isCharacter(self)) noteMotion(context, motion);
  if (isCharacter(self) && !relative)
    return void context.flow.effect('Translate', { motion }, { space: isRootFixed(context) ? 'world' : spaceOf(use) });
  const displacement = spaceOf(use) === 'world' ? motion : toWorld(context, relative ?? self, motion);
  binding(use).setPosition(context.terms.call('Add', binding(use).position(false), displacement), false);
}

function rotate(use: Use, turn: Term, space = spaceOf(use)): void {
  const { context, self } = use;
  const angles = anglesIn(context, turn);
  if (isCharacter(self)) {
    context.facts.features.add('turnedRoot');
    noteTurn(context, turn);
  }
  if (angles && isCharacter(self))
    return void context.flow.effect('Rotate', { yaw: angles[1], pitch: angles[0], roll: angles[2] }, { space });
  if (angles && self.role === 'camera' && rotateCameraBy(context, angles, space === 'world')) return;
  const rotation = binding(use).rotation(false);
  binding(use).setRotation(
    context.formula(space === 'world' ? 'turn * rotation' : 'rotation * turn', { turn, rotation }),
    false,
  );
}

function lookAt(use: Use, point: Term): void {
  const { context, self, terms } = use;
  const up = terms.worldUp?.value?.toString() === '0,1,0' ? undefined : terms.worldUp;
  if (isCharacter(self) && !up && pivotHeight(context) === 0) {
    context.facts.features.add('turnedRoot');
    return void context.flow.effect('LookAt', { point });
  }
  const inputs = { point, up, position: binding(use).position(false) };
  binding(use).setRotation(
    context.formula(up ? 'lookRotation(point - position, up)' : 'lookRotation(point - position)', inputs),
    false,
  );
}

function rotateAround(use: Use): void {
  const turn = use.context.formula('angleAxis(angle, axis)', use.terms);
  const inputs = { ...use.terms, turn, position: binding(use).position(false) };
  binding(use).setPosition(use.context.formula('point + turn * (position - point)', inputs), false);
  rotate(use, turn, 'world');
}

function transformEntries(local: boolean): Entry[] {
  const named = (name: string): string => `transform.${local ? `local${name[0].toUpperCase()}${name.slice(1)}` : name}`;
  return [
    entry(
      `Vector3 ${named('position')}`,
      'Position; Translate or SetPosition',
      (use) => binding(use).position(local),
      (use) => {
        notePlanarMotion(use);
        binding(use).setPosition(use.terms.value, local);
      },
    ),
    entry(
      `Quaternion ${named('rotation')}`,
      'Rotation; SetRotation, SetYaw or SetCamera',
      (use) => binding(use).rotation(local),
      (use) => binding(use).setRotation(use.terms.value, local),
    ),
    entry(
      `Vector3 ${named('eulerAngles')}`,
      'Rotation or CameraAngles; SetYaw, SetRotation or SetCamera',
      (use) => binding(use).angles?.(local) ?? eulerAnglesOf(use.context, binding(use).rotation(local)),
      (use) => binding(use).setRotation(use.context.formula('euler(value.x, value.y, value.z)', use.terms), local),
    ),
  ];
}

function directionEntry(name: Direction, nodes: string): Entry {
  const axis = ({ context }: Use): Term => context.terms.literal(DIRECTIONS[name]);
  return entry(
    `Vector3 transform.${name}`,
    nodes,
    (use) => binding(use).direction?.(name) ?? toWorld(use.context, use.self, axis(use)),
    (use) =>
      binding(use).setRotation(
        use.context.formula(name === 'forward' ? 'lookRotation(value)' : 'fromToRotation(axis, value)', {
          ...use.terms,
          axis: axis(use),
        }),
        false,
      ),
  );
}

/** A script that moves its parent sits on a part of the character. */
const MOVES_PARENT = /transform\.parent\.(transform\.)?(Translate|position\s*[-+]?=[^=])/;

function parentOf({ self, context }: Use): Value {
  if (self.role === 'camera') context.facts.features.add('mountedCamera');
  if (self.role === 'character' && MOVES_PARENT.test(context.frame.script.text))
    return guessedObject(context, 'Transform', 'parent', 'character');
  return /character|other|point/.test(self.role)
    ? sceneObject('Transform', 'other', `${self.name ?? ''} parent`)
    : sceneObject('Transform');
}

function setParent({ context, self }: Use): void {
  if (isCharacter(self))
    context.warn('differs', 'The character has no parent, so this is left out. A moving platform carries it anyway.');
  else
    emitEvent(
      context,
      ['set', self.name ?? self.role, 'parent'],
      `Setting the parent of ${self.name ?? self.role}`,
      [],
    );
}

function scaleEntry(name: string): Entry {
  const outside = ({ context, self }: Use): Place =>
    externalPlace(context, external(context, [self.name ?? 'other', name]));
  return entry(
    `Vector3 transform.${name}`,
    'A variable; the model and the capsule keep their size',
    (use) =>
      isOwn(use.self)
        ? use.context.fields.term(scaleOf(use.context, use.self))
        : termOf(use.context.terms, outside(use).get(), 'Vector3'),
    (use) => {
      const { context, self, terms, values } = use;
      if (!isOwn(self)) return outside(use).set(values.value ?? VOID);
      context.note(
        'differs',
        'The scale is kept for the script to read, but the model and the capsule keep their size.',
      );
      context.fields.set(scaleOf(context, self), terms.value);
    },
  );
}

const built = (use: Use, text: string): Term => use.context.formula(text, use.terms);

export const TRANSFORM: Entry[] = [
  ...transformEntries(false),
  ...transformEntries(true),
  directionEntry('forward', 'Forward or CameraForward; SetForward'),
  directionEntry('right', 'Right or CameraRight; SetRotation'),
  directionEntry('up', 'Up; SetRotation'),
  scaleEntry('localScale'),
  scaleEntry('lossyScale'),
  entry(
    'Transform transform.parent',
    'The character, from the camera or a child; assigning it is a warning',
    parentOf,
    setParent,
  ),
  action('void transform.SetParent(var parent, bool worldPositionStays?)', 'A warning', setParent),
  entry('Transform transform.root', 'The character', () => sceneObject('Transform')),
  ...['Space', 'Transform'].flatMap((relative) => [
    action(`void transform.Translate(Vector3 translation, ${relative} relativeTo?)`, 'Translate', (use) =>
      translate(use, use.terms.translation),
    ),
    action(`void transform.Translate(float x, float y, float z, ${relative} relativeTo?)`, 'Translate', (use) =>
      translate(use, built(use, 'vec(x, y, z)')),
    ),
  ]),
  action('void transform.Rotate(Vector3 eulers, Space relativeTo?)', 'Rotate', (use) =>
    rotate(use, built(use, 'euler(eulers.x, eulers.y, eulers.z)')),
  ),
  action('void transform.Rotate(float xAngle, float yAngle, float zAngle, Space relativeTo?)', 'Rotate', (use) =>
    rotate(use, built(use, 'euler(xAngle, yAngle, zAngle)')),
  ),
  action('void transform.Rotate(Vector3 axis, float angle, Space relativeTo?)', 'Rotate', (use) =>
    rotate(use, built(use, 'angleAxis(angle, axis)')),
  ),
  action('void transform.RotateAround(Vector3 point, Vector3 axis, float angle)', 'SetPosition, Rotate', rotateAround),
  action('void transform.LookAt(Vector3 worldPosition, Vector3 worldUp?)', 'LookAt', (use) =>
    lookAt(use, use.terms.worldPosition),
  ),
  action('void transform.LookAt(Transform target, Vector3 worldUp?)', 'LookAt', (use) =>
    lookAt(use, bindingOf(use.context, use.values.target).position(false)),
  ),
  action(
    'void transform.SetPositionAndRotation(Vector3 position, Quaternion rotation)',
    'SetPosition, SetRotation',
    (use) => {
      binding(use).setPosition(use.terms.position, false);
      binding(use).setRotation(use.terms.rotation, false);
    },
  ),
  ...[false, true].flatMap((inverse) => {
    const prefix = inverse ? 'InverseTransform' : 'Transform';
    const turned = (use: Use, vector: Term): Term => toWorld(use.context, use.self, vector, inverse);
    const point = (use: Use, vector: Term): Term => {
      const [{ terms }, origin] = [use.context, binding(use).position(false)];
      return inverse
        ? turned(use, terms.call('Subtract', vector, origin))
        : terms.call('Add', origin, turned(use, vector));
    };
    return Object.entries({ Direction: turned, Vector: turned, Point: point }).flatMap(([name, convert]) => [
      entry(`Vector3 transform.${prefix}${name}(Vector3 vector)`, `${prefix}Vector`, (use) =>
        convert(use, use.terms.vector),
      ),
      entry(`Vector3 transform.${prefix}${name}(float x, float y, float z)`, `${prefix}Vector`, (use) =>
        convert(use, built(use, 'vec(x, y, z)')),
      ),
    ]);
  }),
];
