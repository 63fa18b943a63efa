import type { AnimatorData, Blend, Layer, Motion, Transition } from './animator-schema.ts';

/** Each gait's speed in m/s and seconds a cycle. Walk and sprint are measured from the mannequin's clips. */
const GAITS = {
  walk: { speed: 1.08, duration: 1.333 },
  jog: { speed: 3, duration: 0.75 },
  run: { speed: 5.5, duration: 0.68 },
  sprint: { speed: 8.8, duration: 0.667 },
  crouchWalk: { speed: 1.5, duration: 0.85 },
};
type Gait = keyof typeof GAITS;

/** Clockwise from straight ahead, an eighth of a turn apart. A gait's name and one of these name a motion. */
const DIRECTIONS = ['', 'ForwardRight', 'Right', 'BackRight', 'Back', 'BackLeft', 'Left', 'ForwardLeft'];

const round = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

function along(direction: number, length: number): [x: number, y: number] {
  const angle = (direction * Math.PI) / 4;
  return [round(Math.sin(angle) * length), round(Math.cos(angle) * length)];
}

function gaitMotion(gait: Gait, direction = 0, speed = GAITS[gait].speed): Motion {
  const { duration } = GAITS[gait];
  const [x, z] = along(direction, speed);
  return { duration, stride: round(speed * duration), velocity: [x, 0, z] };
}

/** Every motion that the mannequin has a clip for, or that can be derived for a humanoid. */
export const MANNEQUIN_MOTIONS: Readonly<Record<string, Motion>> = {
  idle: { duration: 2.5 },
  ...Object.fromEntries(
    (Object.keys(GAITS) as Gait[]).flatMap((gait) =>
      DIRECTIONS.map((suffix, direction) => [gait + suffix, gaitMotion(gait, direction)]),
    ),
  ),
  turnLeft: { duration: 0.7, turnRate: -120 },
  turnRight: { duration: 0.7, turnRate: 120 },
  crouch: { duration: 2.5 },
  aim: { duration: 2.5 },
  jump: { duration: 0.7, loop: false },
  fall: { duration: 2.5 },
  land: { duration: 0.4, loop: false },
};

const line = (parameter: string, children: [at: number, motion: Blend][]): Blend => ({
  type: '1d',
  parameter,
  children: children.map(([at, motion]) => ({ at, motion })),
});

export const motionsIn = (blend: Blend): string[] =>
  typeof blend === 'string' ? [blend] : blend.children.flatMap((child) => motionsIn(child.motion));

const floats = (...names: string[]): AnimatorData['parameters'] =>
  Object.fromEntries(names.map((name) => [name, { type: 'float' }]));

const looping = (name: string, state: string, motion: Blend): Layer => ({
  name,
  initial: state,
  states: { [state]: { motion } },
});

/** An animator that declares just the motions that its layers play. */
function assemble(parameters: AnimatorData['parameters'], layers: Layer[], table = MANNEQUIN_MOTIONS): AnimatorData {
  const used = layers.flatMap((layer) => Object.values(layer.states).flatMap(({ motion }) => motionsIn(motion)));
  return { parameters, motions: Object.fromEntries(used.map((name) => [name, structuredClone(table[name])])), layers };
}

/** `valueAt` gives the parameter's value at a speed in m/s. */
function speedTree(parameter: string, valueAt: (speed: number) => number = (speed) => speed): Blend {
  const gaits = ['walk', 'jog', 'run', 'sprint'] as const;
  return line(parameter, [
    [0, 'idle'],
    ...gaits.map((gait): [number, Blend] => [round(valueAt(GAITS[gait].speed)), gait]),
  ]);
}

/** `radius` is the length of (x, y) at the gait's own speed. */
function strafeTree(x: string, y: string, gait: Gait, radius: number): Blend {
  const ring = DIRECTIONS.map((suffix, direction) => ({ at: along(direction, radius), motion: gait + suffix }));
  return { type: 'directional', parameters: [x, y], children: [{ at: [0, 0], motion: 'idle' }, ...ring] };
}

/** Idle, walk, jog, run and sprint on one float. It is in m/s, unless `valueAt` maps a speed to its value. */
export function speedAnimator(speed = 'Speed', valueAt?: (speed: number) => number): AnimatorData {
  return assemble(floats(speed), [looping('Base', 'Move', speedTree(speed, valueAt))]);
}

export interface StrafeOptions {
  /** The floats that hold the motion to the right and forward, in the character's own space. */
  x?: string;
  y?: string;
  /** The m/s that a value of 1 means. */
  unit?: number;
  gait?: Gait;
  /** A bool. With it, the character falls and lands. */
  grounded?: string;
}

/** Eight directions of one gait around an idle. */
export function strafeAnimator(options: StrafeOptions = {}): AnimatorData {
  const { x = 'MoveX', y = 'MoveY', unit = 3, gait = 'jog', grounded } = options;
  const layer = looping('Base', 'Move', strafeTree(x, y, gait, GAITS[gait].speed / unit));
  if (grounded === undefined) return assemble(floats(x, y), [layer]);
  layer.states.Fall = { motion: 'fall' };
  layer.transitions = [
    { from: 'Move', to: 'Fall', conditions: [{ parameter: grounded, is: 'false' }], duration: 0.3 },
    { from: 'Fall', to: 'Move', conditions: [{ parameter: grounded, is: 'true' }], duration: 0.12 },
  ];
  return assemble({ ...floats(x, y), [grounded]: { type: 'bool', default: true } }, [layer]);
}

/** The names of the parameters. Those left out of the last three leave their part of the machine out. */
export interface JumpOptions {
  /** A float: m/s over the ground. */
  speed?: string;
  /** A bool. */
  grounded?: string;
  /** A trigger. */
  jump?: string;
  /** A float: m/s upward. */
  verticalSpeed?: string;
  /** A bool. */
  crouching?: string;
  /** A bool. */
  dashing?: string;
}

type Conditions = NonNullable<Transition['conditions']>;

/** The speed tree, with states for jumping, falling and landing, and if named for crouching and dashing. */
export function jumpAnimator(options: JumpOptions = {}): AnimatorData {
  const { speed = 'Speed', grounded = 'Grounded', jump = 'Jump', verticalSpeed, crouching, dashing } = options;
  const parameters = floats(speed, ...(verticalSpeed ? [verticalSpeed] : []));
  parameters[grounded] = { type: 'bool', default: true };
  parameters[jump] = { type: 'trigger' };
  const states: Layer['states'] = {
    Move: { motion: speedTree(speed) },
    Jump: { motion: 'jump' },
    Fall: { motion: 'fall' },
    Land: { motion: 'land' },
  };
  const transitions: Transition[] = [];
  const go = (from: string | undefined, to: string, duration: number, conditions: Conditions, after?: number): void => {
    transitions.push({
      ...(from && { from }),
      to,
      ...(conditions.length && { conditions }),
      ...(after && { after }),
      duration,
    });
  };
  const on = (parameter: string): Conditions => [{ parameter, is: 'true' }];
  const off = (parameter: string): Conditions => [{ parameter, is: 'false' }];
  const moving: Conditions = [{ parameter: speed, is: 'greater', value: 0.5 }];
  const below = (value: number): Conditions => (verticalSpeed ? [{ parameter: verticalSpeed, is: 'less', value }] : []);
  // A step down is over before the character falls this fast.
  const falling = [...off(grounded), ...below(-3)];

  go(undefined, 'Jump', 0.08, on(jump));
  go('Jump', 'Jump', 0.12, on(jump));
  if (dashing) {
    parameters[dashing] = { type: 'bool' };
    states.Dash = { motion: 'sprint' };
    go(undefined, 'Dash', 0.06, on(dashing));
    go('Dash', 'Move', 0.15, [...off(dashing), ...on(grounded)]);
    go('Dash', 'Fall', 0.2, off(dashing));
  }
  if (crouching) {
    parameters[crouching] = { type: 'bool' };
    states.Crouch = {
      motion: line(speed, [
        [0, 'crouch'],
        [GAITS.crouchWalk.speed, 'crouchWalk'],
      ]),
    };
    go(undefined, 'Crouch', 0.15, [...on(crouching), ...on(grounded)]);
    go('Crouch', 'Fall', 0.2, falling);
    go('Crouch', 'Move', 0.2, off(crouching));
  }
  go('Move', 'Fall', 0.2, falling);
  go('Jump', 'Move', 0.12, on(grounded), 0.1);
  go('Jump', 'Fall', 0.3, below(-1), verticalSpeed ? undefined : 0.35);
  go('Fall', 'Move', 0.1, [...on(grounded), ...moving]);
  go('Fall', 'Land', 0.06, on(grounded));
  go('Land', 'Move', 0.15, moving);
  go('Land', 'Move', 0.15, [], 0.3);
  return assemble(parameters, [{ name: 'Base', initial: 'Move', states, transitions }]);
}

/**
 * Root motion that equals its two floats exactly: a speed from 0 to 3.5 m/s, and a turn within ±5.3 rad/s. Each motion
 * is placed at its own speed and turn rate, so their weighted mean is the point asked for. The layer "Aim" has no weight.
 */
export function rootMotionAnimator(speed = 'Speed', angularSpeed = 'AngularSpeed'): AnimatorData {
  const table: Record<string, Motion> = { ...MANNEQUIN_MOTIONS, jog: gaitMotion('jog', 0, 3.5) };
  const turning = (name: string, motion: Motion, radians: number): [number, Blend] => {
    table[name] = { ...motion, turnRate: (radians * 180) / Math.PI };
    return [radians, name];
  };
  const curving = (gait: Gait): Blend =>
    line(angularSpeed, [
      turning(`${gait}TurnLeft`, { clip: gait, ...table[gait] }, -5.3),
      [0, gait],
      turning(`${gait}TurnRight`, { clip: gait, ...table[gait] }, 5.3),
    ]);
  // The slow turns bring the feet to a full stepping cadence before the body has turned far.
  const standing = line(angularSpeed, [
    turning('turnLeft', table.turnLeft, -5.3),
    turning('turnLeftSlowly', { clip: 'turnLeft', ...table.turnLeft }, -0.4),
    [0, 'idle'],
    turning('turnRightSlowly', { clip: 'turnRight', ...table.turnRight }, 0.4),
    turning('turnRight', table.turnRight, 5.3),
  ]);
  const tree = line(speed, [
    [0, standing],
    [GAITS.walk.speed, curving('walk')],
    [3.5, curving('jog')],
  ]);
  const aim = { ...looping('Aim', 'Aim', 'aim'), weight: 0, mask: ['spine'] };
  return assemble(floats(speed, angularSpeed), [looping('Base', 'Move', tree), aim], table);
}
