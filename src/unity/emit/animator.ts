import { jumpAnimator, rootMotionAnimator, speedAnimator, strafeAnimator } from '../../graph/animator-presets.ts';
import type { AnimatorData } from '../../graph/animator-schema.ts';
import { own } from '../../graph/document.ts';
import { bodyKind } from '../api/body-settings.ts';
import { isMounted } from '../api/camera.ts';
import { contactOf } from '../api/controller.ts';
import { isRootFixed } from '../api/transform-bindings.ts';
import type { Context } from '../model/context.ts';
import type { AnimatorUse } from '../model/pass.ts';
import { upstreamOf, type Term } from '../model/term.ts';

const SPEED =
  /^(?!.*(motion|anim|mult|angular|turn|rot|vertical|fall|jump|[_ ]y$|speedy$|velocityy$|yvel)).*(speed|velocity|blend|forward|magnitude|move|walk|run)/i;
const SIDEWAYS = /horizontal|strafe|sideways|right|^h$|x$|^x/i;
const AHEAD = /vertical|forward|^v$|[yz]$|^[yz]/i;
const NOT_A_SPEED = /turn|rot|look|jump|fall|vertical|angular|mouse|time|rate|ground|cam/i;
const USUAL_SPEED = 5;
const WALKING_SPEED = 1.5;
export const FACING_SECTION = 'Face the direction of travel';

/** How fast the character is likely to go, slowest first, from the fields that are named as speeds. */
function speedsOf({ fields }: Context): number[] {
  const isSpeed = (name: string): boolean => /speed/i.test(name) && !NOT_A_SPEED.test(name);
  const speeds = fields.declared.all.flatMap(({ name, first }) =>
    isSpeed(name) && typeof first === 'number' && first > 0 && first < 50 ? [first] : [],
  );
  return speeds.length > 0 ? [...new Set(speeds)].sort((a, b) => a - b) : [USUAL_SPEED];
}

const topSpeedOf = (context: Context): number => Math.max(...speedsOf(context));

/** The numbers and vectors from which a float's values are made. A direction carries no speed. */
function operandsOf({ values }: AnimatorUse): Term[] {
  const sources = new Set(values);
  for (const { op, type, inputs } of sources) {
    if (op !== 'Normalize' && (type === 'float' || type === 'vector'))
      for (const input of Object.values(inputs)) sources.add(input);
  }
  return [...sources];
}

/** The m/s that a value of 1 stands for. A float that comes from a speed is in m/s, and any other is a share of the top speed. */
function unitOf(context: Context, use: AnimatorUse): number {
  const isSpeed = ({ key, settings }: Term): boolean =>
    /speed|velocity/i.test(key ?? settings?.name ?? '') && !/time|rate/i.test(key ?? '');
  const quotients = use.values.flatMap((value) => (value.op === 'Select' ? Object.values(value.inputs) : [value]));
  const isShare = quotients.some(({ op, inputs }) => op === 'Divide' && inputs.b.op !== 'DeltaTime');
  return operandsOf(use).some(isSpeed) && !isShare ? 1 : topSpeedOf(context);
}

/** A float's value at a speed in m/s. In `running ? 1 : 0.5`, the two numbers stand for the two fastest speeds. */
function floatAtSpeed(context: Context, use: AnimatorUse): (speed: number) => number {
  const unit = unitOf(context, use);
  const [walk, run] = speedsOf(context).slice(-2);
  const arms = operandsOf(use).map(({ inputs }) => [Number(inputs.ifTrue?.value), Number(inputs.ifFalse?.value)]);
  const [low, high] = arms.find(([a, b]) => a > 0 && b > 0)?.sort((a, b) => a - b) ?? [];
  if (unit === 1 || run === undefined || low === undefined) return (speed) => speed / unit;
  return (speed) => (speed < walk ? (low * speed) / walk : low + ((high - low) * (speed - walk)) / (run - walk));
}

/** The speed tree, with falling and landing. Without a trigger for it, there is no jump. */
function airborne(
  speed: string,
  grounded: string,
  jump: string | undefined,
  scale?: (speed: number) => number,
): AnimatorData {
  const unused = `${speed} ${grounded}`;
  const animator = jumpAnimator({ speed, grounded, jump: jump ?? unused });
  const [layer] = animator.layers;
  layer.states.Move = speedAnimator(speed, scale).layers[0].states.Move;
  if (jump !== undefined) return animator;
  const without = <T>(table: Record<string, T>, key: string): Record<string, T> =>
    Object.fromEntries(Object.entries(table).filter(([name]) => name !== key));
  const transitions = layer.transitions?.filter(({ from, to }) => from !== 'Jump' && to !== 'Jump');
  return {
    parameters: without(animator.parameters, unused),
    motions: without(animator.motions, 'jump'),
    layers: [{ ...layer, states: without(layer.states, 'Jump'), transitions }],
  };
}

/** Adds a parameter that the script does not have, and the node that sets it. */
function drive(context: Context, wanted: string, value: Term): string {
  let name = wanted;
  while (context.animatorUses.has(name)) name += '2';
  if (value.type === 'bool') context.flow.effect('SetAnimatorBool', { value }, { name });
  else context.flow.effect('SetAnimatorFloat', { value, dampTime: context.terms.literal(0.06) }, { name });
  return name;
}

const facesTravel = (context: Context): boolean =>
  context.is2D && isRootFixed(context) && !context.facts.features.has('turnedModel');

/** A sprite is mirrored to face where it goes. A model is turned instead, which the script does not see. */
function faceTravel(context: Context): void {
  const { terms, flow } = context;
  terms.section = { method: FACING_SECTION };
  const position = flow.read('Position', 'position');
  const moved = context.formula('position.x - before.x', {
    position,
    before: terms.node('Previous', { value: position }),
  });
  flow.effect('SetYaw', {
    yaw: context.formula('90 * sign(moved)', { moved }),
    when: context.formula('abs(moved) > 0.0001', { moved }),
  });
}

/** For a script that sets no float for its speed: the animator follows how the character really moves. */
function followMotion(
  context: Context,
  ops: ReadonlySet<string>,
  grounded: string | undefined,
  jump: string | undefined,
): AnimatorData {
  const { terms, flow } = context;
  terms.section = { method: 'Animate' };
  const falls =
    bodyKind(context) === 'falling' || (ops.has('CharacterMove') && (ops.has('IsGrounded') || ops.has('CheckSphere')));
  const onGround = (): Term =>
    context.formula('grounded || velocity.y == 0', {
      grounded: contactOf(context, 'grounded'),
      velocity: contactOf(context, 'velocity'),
    });
  const ground = grounded ?? (falls ? drive(context, 'Grounded', onGround()) : undefined);
  const travel = terms.node('Travel', { character: flow.wire });
  const faces =
    facesTravel(context) ||
    (['SetYaw', 'SetForward', 'SetRotation', 'LookAt'].some((op) => ops.has(op)) && !isMounted(context));
  if (faces) {
    const speed = drive(context, 'Speed', terms.output(travel, 'speed'));
    return ground ? airborne(speed, ground, jump) : speedAnimator(speed);
  }
  const [x, y] = [
    drive(context, 'MoveX', terms.output(travel, 'right')),
    drive(context, 'MoveY', terms.output(travel, 'forward')),
  ];
  return strafeAnimator({ x, y, unit: 1, gait: gaitFor(topSpeedOf(context)), grounded: ground });
}

const gaitFor = (speed: number): 'walk' | 'jog' | 'run' => (speed < 2 ? 'walk' : speed < 5 ? 'jog' : 'run');

/** Chooses an animator from the parameters that the scripts set. Call it at the end of the step, to which it may add nodes. */
export function chooseAnimator(context: Context): AnimatorData {
  const uses = context.animatorUses;
  if (facesTravel(context)) faceTravel(context);
  const named = (type: AnimatorUse['type'], pattern: RegExp, not?: string): string | undefined =>
    [...uses].find(
      ([name, use]) =>
        use.type === type && name !== not && pattern.test(name) && (type === 'trigger' || use.values.length > 0),
    )?.[0];
  const useOf = (name: string): AnimatorUse => uses.get(name) as AnimatorUse;
  const [grounded, jump] = [named('bool', /ground/i), named('trigger', /jump/i)];
  const [turn, x] = [named('float', /angular/i), named('float', SIDEWAYS)];
  const y = x === undefined ? undefined : named('float', AHEAD, x);
  const speed = named('float', SPEED);
  if (speed && turn) {
    const animator = rootMotionAnimator(speed, turn);
    return {
      ...animator,
      motions: Object.fromEntries(Object.entries(animator.motions).filter(([name]) => name !== 'aim')),
      layers: animator.layers.slice(0, 1),
    };
  }
  if (context.root)
    context.findings.once(
      'differs',
      "Root motion comes from the default animator's motions, not from your clips. Set their velocities under Animator.",
    );
  const walking = context.root && !speed ? named('bool', /walk|run|mov/i) : undefined;
  if (walking) {
    // Root motion cannot follow how the character moves, since it is what moves it.
    const isWalking = context.flow.read('GetAnimatorBool', 'animator', {}, { name: walking });
    return speedAnimator(drive(context, 'Speed', context.formula(`isWalking ? ${WALKING_SPEED} : 0`, { isWalking })));
  }
  if (context.is2D) return followMotion(context, new Set(), grounded, jump);
  if (x && y)
    return strafeAnimator({ x, y, unit: unitOf(context, useOf(y)), gait: gaitFor(topSpeedOf(context)), grounded });
  if (speed) {
    const scale = floatAtSpeed(context, useOf(speed));
    return grounded ? airborne(speed, grounded, jump, scale) : speedAnimator(speed, scale);
  }
  return followMotion(context, new Set(upstreamOf([context.flow.wire]).map(({ op }) => op)), grounded, jump);
}

/** Declares the scripts' other parameters too, so that states can be added for them. */
export function withAllParameters(animator: AnimatorData, { animatorUses, findings }: Context): AnimatorData {
  const idle = [...animatorUses].filter(([name]) => !own(animator.parameters, name));
  if (idle.length > 0) {
    findings.add(
      'assumed',
      `The default animator does not use ${idle.map(([name]) => name).join(', ')}. Add states for them under Animator.`,
    );
  }
  const all = [...animatorUses].map(([name, { type }]) => [name, { type }]);
  return { ...animator, parameters: { ...animator.parameters, ...Object.fromEntries(all) } };
}
