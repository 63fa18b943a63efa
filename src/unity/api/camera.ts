import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import type { Slot } from '../model/flow.ts';
import type { Term } from '../model/term.ts';
import { data, termOf } from '../model/values.ts';
import type { Field } from '../reading/declarations.ts';
import { anglesIn, type TransformBinding } from './transform-bindings.ts';

// The camera is a yaw and a pitch. A script that sets its local rotation, or only ever tilts it, has it on the
// character, so it turns with the character; but not if it also sets the camera's place in the world.

const LOCAL_YAW: Field = {
  name: 'cameraLocalYaw',
  type: 'float',
  builtIn: { first: 0, foldable: true, description: "The camera's yaw, less the character's." },
};
const NO_CAMERA_POSITION =
  'The viewport places the camera, so the graph does not know where it is. Use transform.position plus an offset.';

export function isMounted({ facts: { features } }: Context): boolean {
  if (features.has('placedCamera')) return false;
  return features.has('mountedCamera') || (features.has('pitchedCamera') && !features.has('yawedCamera'));
}

const bodyYaw = ({ terms, flow }: Context): Term => terms.output(flow.read('Rotation', 'pose'), 'yaw');

function slotOf(context: Context, angle: 'yaw' | 'pitch'): Slot {
  const { terms } = context;
  return context.slot(`camera.${angle}`, () => data('float', terms.output(terms.node('CameraAngles'), angle)));
}

function angleOf(context: Context, angle: 'yaw' | 'pitch', local = false): Term {
  const { terms, flow, fields } = context;
  if (angle === 'pitch' || !isMounted(context))
    return termOf(terms, flow.get(slotOf(context, angle)) ?? fields.read(LOCAL_YAW), 'float');
  return local ? fields.term(LOCAL_YAW) : terms.call('Add', bodyYaw(context), fields.term(LOCAL_YAW));
}

const isTurned = (context: Context): boolean => isMounted(context) || context.flow.has(slotOf(context, 'pitch'));

function turnCamera(context: Context, pitch: Term, yaw: Term, local: boolean): void {
  const { flow, fields, terms } = context;
  if ((pitch.deferredError ?? yaw.deferredError)?.message === NO_CAMERA_POSITION) {
    return context.note(
      'differs',
      "This aims the camera from its own position, which the viewport decides. It is left out, and the viewport's camera follows the character.",
    );
  }
  if (isMounted(context))
    context.note('assumed', 'The camera is taken to be a child of the character, and turns with it.');
  flow.set(slotOf(context, 'pitch'), data('float', pitch));
  if (!isMounted(context)) flow.set(slotOf(context, 'yaw'), data('float', yaw));
  else fields.write(LOCAL_YAW, data('float', local ? yaw : terms.call('Subtract', yaw, bodyYaw(context))));
}

/** Rotate, where it only tilts the camera or only swings it about the vertical. Tells whether it could. */
export function rotateCameraBy(context: Context, [pitch, yaw, roll]: Term[], world: boolean): boolean {
  const isTilt = !world && yaw.value === 0;
  if (roll.value !== 0 || !(isTilt || (world && pitch.value === 0))) return false;
  const { terms } = context;
  context.facts.features.add(isTilt ? 'pitchedCamera' : 'yawedCamera');
  turnCamera(
    context,
    terms.call('Add', angleOf(context, 'pitch'), pitch),
    terms.call('Add', angleOf(context, 'yaw', true), yaw),
    true,
  );
  return true;
}

export function cameraBinding(context: Context): TransformBinding {
  const { terms, flow, facts } = context;
  const place = context.slot('camera.position', () =>
    data(
      'Vector3',
      terms.gap(
        Object.assign(new TranslationError(NO_CAMERA_POSITION, 'needed'), { location: terms.location }),
        'vector',
      ),
    ),
  );
  const angles = (local: boolean): Record<string, Term> => ({
    pitch: angleOf(context, 'pitch'),
    yaw: angleOf(context, 'yaw', local),
  });
  return {
    position: () => termOf(terms, flow.get(place) ?? data('Vector3', terms.zero('vector')), 'Vector3'),
    rotation: (local) => context.formula('euler(pitch, yaw, 0)', angles(local)),
    angles: (local) => context.formula('vec(repeat(pitch, 360), repeat(yaw, 360), 0)', angles(local)),
    direction: (name) =>
      isTurned(context) || name === 'up' ? undefined : terms.node(name === 'right' ? 'CameraRight' : 'CameraForward'),
    setPosition(position, local) {
      if (!local) facts.features.add('placedCamera');
      flow.set(place, data('Vector3', position));
      if (context.statement) context.skip(context.statement, 'The viewport places the camera');
    },
    setRotation(rotation, local) {
      facts.features.add(local ? 'mountedCamera' : 'yawedCamera');
      const [pitch, yaw, roll] =
        anglesIn(context, rotation) ??
        ['deltaAngle(0, eulerAngles(r).pitch)', 'eulerAngles(r).yaw', '0'].map((text) =>
          context.formula(text, { r: rotation }),
        );
      if (roll.value !== 0 && !roll.deferredError)
        context.note('differs', "The camera does not roll, so only this rotation's yaw and pitch are used.");
      turnCamera(context, upright(context, pitch), yaw, local);
    },
  };
}

/** Angles that were read back from a rotation give 350° for looking up by 10°. */
function upright(context: Context, pitch: Term): Term {
  const wraps = ({ op, inputs }: Term, depth: number): boolean =>
    op === 'Repeat' ||
    op === 'EulerAngles' ||
    (depth > 0 && op !== 'DeltaAngle' && Object.values(inputs).some((input) => wraps(input, depth - 1)));
  return wraps(pitch, 4) ? context.formula('deltaAngle(0, pitch)', { pitch }) : pitch;
}

/** Ends a function by turning the camera, if the scripts did. */
export function storeCamera(context: Context): void {
  const { flow, phase } = context;
  const isDue =
    flow.has(slotOf(context, 'pitch')) ||
    (isMounted(context) && (phase === 'step' || flow.lastChange('pose').op !== '#begin'));
  if (isDue) flow.effect('SetCamera', { yaw: angleOf(context, 'yaw'), pitch: angleOf(context, 'pitch') });
}
