import type { Context } from '../model/context.ts';
import { capitalized } from '../model/externals.ts';
import type { Slot } from '../model/flow.ts';
import { upstreamOf, type Term } from '../model/term.ts';
import { data, termOf, VOID } from '../model/values.ts';
import type { Field } from '../reading/declarations.ts';
import { anglesIn, characterBinding, isRootFixed, type TransformBinding } from './transform-bindings.ts';

// The camera is a yaw and a pitch. A script that sets its local rotation, or only ever tilts it, has it on the
// character, so it turns with the character; but not if it also sets the camera's place in the world.

const LOCAL_YAW: Field = {
  name: 'cameraLocalYaw',
  type: 'float',
  builtIn: { first: 0, foldable: true, description: "The camera's yaw, less the character's." },
};

/** How far above the feet a camera on the character is. */
const EYE_HEIGHT = 1.6;
const CAMERA_POSITION = 'cameraPosition';

export function isMounted({ facts: { features } }: Context): boolean {
  if (features.has('placedCamera') || features.has('turnedRig')) return false;
  return features.has('mountedCamera') || (features.has('pitchedCamera') && !features.has('yawedCamera'));
}

const bodyYaw = (context: Context): Term =>
  isRootFixed(context) ? context.terms.literal(0) : context.terms.output(context.flow.read('Rotation', 'pose'), 'yaw');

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
  if (upstreamOf([pitch, yaw]).some(({ op, settings }) => op === 'GetInput' && settings?.name === CAMERA_POSITION)) {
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

/** Rotate, where it changes only the camera's pitch or only its yaw. False if it changes more. */
export function rotateCameraBy(context: Context, [pitch, yaw, roll]: Term[], world: boolean): boolean {
  const isTilt = !world && yaw.value === 0;
  if (context.facts.features.has('turnedRig') || roll.value !== 0 || !(isTilt || (world && pitch.value === 0)))
    return false;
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

function cameraPosition(context: Context): Term {
  const { fields, flow, terms } = context;
  if (isMounted(context)) {
    context.note('assumed', `The camera is taken to be ${EYE_HEIGHT} m above the feet.`);
    return terms.call('Add', flow.read('Position', 'position'), terms.literal([0, EYE_HEIGHT, 0]));
  }
  const message = `The viewport places the camera, so its position is the input "${CAMERA_POSITION}". It is zero until the game writes it.`;
  return fields.term(
    fields.builtIn(CAMERA_POSITION, 'Vector3', {
      table: 'inputs',
      description: 'Where the camera is.',
      finding: ['external', message],
    }),
  );
}

/** The pitch and yaw of a rotation that is given to a camera. */
function pitchAndYawOf(context: Context, rotation: Term): Angles {
  const [pitch, yaw, roll] =
    anglesIn(context, rotation) ??
    ['deltaAngle(0, eulerAngles(r).pitch)', 'eulerAngles(r).yaw', '0'].map((text) =>
      context.formula(text, { r: rotation }),
    );
  if (roll.value !== 0 && !roll.deferredError)
    context.note('differs', "The camera does not roll, so only this rotation's yaw and pitch are used.");
  return { pitch: upright(context, pitch), yaw };
}

type Angles = { pitch: Term; yaw: Term };
type Link = 'rig' | 'camera';

const linkField = ({ fields }: Context, link: Link, angle: keyof Angles): Field =>
  fields.builtIn(`${link}Own${capitalized(angle)}`, 'float', {
    foldable: true,
    description: `The ${link}'s ${angle}, less its parent's.`,
  });

/** Where a rig carries the camera, each has angles of its own, which add up. */
function linkAngles(context: Context, link: Link, local: boolean): Angles {
  const { terms, fields } = context;
  const parent = parentAngles(context, link, local);
  const angle = (name: keyof Angles): Term =>
    terms.call('Add', parent[name], fields.term(linkField(context, link, name)));
  return { pitch: angle('pitch'), yaw: angle('yaw') };
}

function parentAngles(context: Context, link: Link, local: boolean): Angles {
  const zero = context.terms.literal(0);
  if (!local && link === 'camera') return linkAngles(context, 'rig', false);
  return { pitch: zero, yaw: !local && context.facts.features.has('mountedRig') ? bodyYaw(context) : zero };
}

function turnLink(context: Context, link: Link, rotation: Term, local: boolean): void {
  const [angles, parent] = [pitchAndYawOf(context, rotation), parentAngles(context, link, local)];
  for (const name of ['pitch', 'yaw'] as const)
    context.fields.set(linkField(context, link, name), context.terms.call('Subtract', angles[name], parent[name]));
}

function bindingOfAngles(
  context: Context,
  link: Link,
  angles: (local: boolean) => Angles,
): Omit<TransformBinding, 'setRotation'> {
  const { terms, flow, facts } = context;
  const place = context.slot(`${link}.position`, () => data('Vector3', cameraPosition(context)));
  return {
    position: () => termOf(terms, flow.get(place) ?? VOID, 'Vector3'),
    rotation: (local) => context.formula('euler(pitch, yaw, 0)', angles(local)),
    angles: (local) => context.formula('vec(repeat(pitch, 360), repeat(yaw, 360), 0)', angles(local)),
    setPosition(position, local) {
      if (!local) facts.features.add('placedCamera');
      flow.set(place, data('Vector3', position));
      context.skip('The viewport places the camera');
    },
  };
}

/** The camera's parent. One that no script turns faces the way that the camera does, and is level. */
export function rigBinding(context: Context): TransformBinding {
  const { features } = context.facts;
  const angles = (local: boolean): Angles =>
    features.has('turnedRig')
      ? linkAngles(context, 'rig', local)
      : { pitch: context.terms.literal(0), yaw: angleOf(context, 'yaw') };
  return {
    ...bindingOfAngles(context, 'rig', angles),
    setRotation(rotation, local) {
      features.add('turnedRig');
      if (local) features.add('mountedRig');
      turnLink(context, 'rig', rotation, local);
    },
  };
}

export function cameraBinding(context: Context): TransformBinding {
  const { terms, facts } = context;
  if (facts.features.has('turnedRig')) {
    return {
      ...bindingOfAngles(context, 'camera', (local) => linkAngles(context, 'camera', local)),
      setRotation: (rotation, local) => turnLink(context, 'camera', rotation, local),
    };
  }
  const angles = (local: boolean): Angles => ({
    pitch: angleOf(context, 'pitch'),
    yaw: angleOf(context, 'yaw', local),
  });
  return {
    ...bindingOfAngles(context, 'camera', angles),
    direction: (name) =>
      isTurned(context) || name === 'up' ? undefined : terms.node(name === 'right' ? 'CameraRight' : 'CameraForward'),
    setRotation(rotation, local) {
      facts.features.add(local ? 'mountedCamera' : 'yawedCamera');
      const { pitch, yaw } = pitchAndYawOf(context, rotation);
      turnCamera(context, pitch, yaw, local);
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

/** Whether a camera that no script turns is a child of a character that the mouse turns. */
export function isCarried(context: Context): boolean {
  const { features } = context.facts;
  const turns = ['mountedCamera', 'pitchedCamera', 'yawedCamera', 'placedCamera', 'turnedRig'] as const;
  if (!features.has('mouseTurnedRoot') || turns.some((each) => features.has(each)) || context.is2D) return false;
  const options = { fixed: 'fixed to the character, and to turn with it', orbit: 'free to orbit the character' };
  return context.guess('view', options, 'fixed') === 'fixed';
}

/** Ends a function by turning the camera, if the scripts did. */
export function storeCamera(context: Context): void {
  const { flow, phase } = context;
  if (context.facts.features.has('turnedRig'))
    return void (phase === 'step' && flow.effect('SetCamera', linkAngles(context, 'camera', false)));
  if (phase === 'step' && isCarried(context)) {
    const pitch = pitchAndYawOf(context, characterBinding(context).rotation(false)).pitch;
    return void flow.effect('SetCamera', { yaw: bodyYaw(context), pitch });
  }
  const isDue =
    flow.has(slotOf(context, 'pitch')) ||
    (isMounted(context) && (phase === 'step' || flow.lastChange('pose').op !== '#begin'));
  if (isDue) flow.effect('SetCamera', { yaw: angleOf(context, 'yaw'), pitch: angleOf(context, 'pitch') });
}
