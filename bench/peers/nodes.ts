// The work of each node, for a peer that has no stock node for it. They are as cheap as nodes can be: vectors are
// reused, and the character is known to stay upright. So what is timed is the peer, and not these.
import { FRAMES, observation, SHIFT, STEP, type ControllerName } from '../controllers/recorded-input.ts';
import { AngleDamper, Axis, Input, TUNING } from '../controllers/unity.ts';
import type { Subject } from '../harness/subject.ts';

export interface Vector {
  x: number;
  y: number;
  z: number;
}

export type Kind = 'float' | 'boolean' | 'vector';
export type Run = (a?: unknown, b?: unknown, c?: unknown) => unknown;

export interface NodeType {
  inputs: Kind[];
  output?: Kind;
  /** Whether running it changes anything. */
  hasEffect: boolean;
  /** Makes one node's function. A vector is given in `result`, which is of the peer's own class. */
  create(result: Vector): Run;
}

const RADIANS = Math.PI / 180;
const input = new Input();
const horizontal = new Axis(input, 'Horizontal');
const vertical = new Axis(input, 'Vertical');
const damper = new AngleDamper();
const player = { x: 0, z: 0, y: 0, w: 1, yaw: 0 };
const camera = { yaw: 0, pitch: 0 };
const animator = { moveX: 0, moveY: 0, speedPercent: 0 };

function set(result: Vector, x: number, y: number, z: number): Vector {
  result.x = x;
  result.y = y;
  result.z = z;
  return result;
}

function setYaw(yaw: number): void {
  player.yaw = yaw;
  player.y = Math.sin(yaw / 2);
  player.w = Math.cos(yaw / 2);
}

const lengthOf = ({ x, y, z }: Vector): number => Math.sqrt(x * x + y * y + z * z);
const scale = (result: Vector, { x, y, z }: Vector, by: number): Vector => set(result, x * by, y * by, z * by);

type Work = (...inputs: never[]) => unknown;
const vector = (inputs: Kind[], create: (result: Vector) => Work): NodeType => ({
  inputs,
  output: 'vector',
  hasEffect: false,
  create: create as NodeType['create'],
});
const scalar = (inputs: Kind[], run: Work, output: Kind = 'float'): NodeType => ({
  ...vector(inputs, () => run),
  output,
});
const action = (inputs: Kind[], run: Work): NodeType => ({ inputs, hasEffect: true, create: () => run as Run });

export const NODES = {
  Add: scalar(['float', 'float'], (a: number, b: number) => a + b),
  Multiply: scalar(['float', 'float'], (a: number, b: number) => a * b),
  Atan2: scalar(['float', 'float'], Math.atan2),
  Greater: scalar(['float', 'float'], (a: number, b: number) => a > b, 'boolean'),
  Select: scalar(['boolean', 'float', 'float'], (condition: boolean, a: number, b: number) => (condition ? a : b)),
  SmoothDampAngle: {
    ...scalar(['float', 'float'], (from: number, to: number) => damper.damp(from, to, TUNING.turnSmoothTime, STEP)),
    hasEffect: true,
  },

  Combine: vector(['float', 'float', 'float'], (result) => (x: number, y: number, z: number) => set(result, x, y, z)),
  AddVectors: vector(
    ['vector', 'vector'],
    (result) => (a: Vector, b: Vector) => set(result, a.x + b.x, a.y + b.y, a.z + b.z),
  ),
  Scale: vector(['vector', 'float'], (result) => (a: Vector, by: number) => scale(result, a, by)),
  Length: scalar(['vector'], lengthOf),
  Normalize: vector(['vector'], (result) => (a: Vector) => scale(result, a, 1 / lengthOf(a))),
  ClampMagnitude: vector(['vector'], (result) => (a: Vector) => scale(result, a, 1 / Math.max(1, lengthOf(a)))),
  ProjectOnPlane: vector(['vector'], (result) => (a: Vector) => set(result, a.x, 0, a.z)),

  Horizontal: scalar([], () => horizontal.ease(STEP)),
  Vertical: scalar([], () => vertical.ease(STEP)),
  HorizontalRaw: scalar([], () => horizontal.raw()),
  VerticalRaw: scalar([], () => vertical.raw()),
  Sprint: scalar([], () => (input.keys & SHIFT) !== 0, 'boolean'),
  MouseX: scalar([], () => input.mouseX),
  MouseY: scalar([], () => input.mouseY),

  CameraRight: vector([], (result) => () => {
    const yaw = input.cameraYaw * RADIANS;
    return set(result, Math.cos(yaw), 0, -Math.sin(yaw));
  }),
  CameraForward: vector([], (result) => () => {
    const yaw = input.cameraYaw * RADIANS;
    const pitch = input.cameraPitch * RADIANS;
    const level = Math.cos(pitch);
    return set(result, Math.sin(yaw) * level, -Math.sin(pitch), Math.cos(yaw) * level);
  }),
  CameraYaw: scalar([], () => camera.yaw),
  OrbitCamera: action(['float', 'float'], (x: number, y: number) => {
    camera.yaw += x * TUNING.radiansPerPixel;
    camera.pitch = Math.max(
      TUNING.lowestPitch,
      Math.min(TUNING.highestPitch, camera.pitch + y * TUNING.radiansPerPixel),
    );
  }),

  Yaw: scalar([], () => player.yaw),
  InverseTransformVector: vector(['vector'], (result) => (a: Vector) => {
    const sin = 2 * player.y * player.w;
    const cos = 1 - 2 * player.y * player.y;
    return set(result, cos * a.x - sin * a.z, a.y, sin * a.x + cos * a.z);
  }),
  Translate: action(['vector'], (motion: Vector) => {
    player.x += motion.x;
    player.z += motion.z;
  }),
  MoveForward: action(['float'], (distance: number) => {
    player.x += 2 * player.y * player.w * distance;
    player.z += (1 - 2 * player.y * player.y) * distance;
  }),
  SetYaw: action(['float'], setYaw),
  SetForward: action(['vector'], (direction: Vector) => {
    if (TUNING.faceMovement) setYaw(Math.atan2(direction.x, direction.z));
  }),
  SetMove: action(['vector'], (local: Vector) => {
    animator.moveX = local.x;
    animator.moveY = local.z;
  }),
  DampSpeed: action(['float'], (percent: number) => {
    animator.speedPercent += (percent - animator.speedPercent) * (STEP / (TUNING.speedSmoothTime + STEP));
  }),
} satisfies Record<string, NodeType>;

export type NodeName = keyof typeof NODES;

/** `tick` runs the peer's graph once. */
export function subjectOf(controller: ControllerName, tick: () => unknown): Subject {
  const shown = (): number[] =>
    controller === 'camera-relative' ? [animator.moveX, animator.moveY] : [animator.speedPercent];
  return {
    period: FRAMES,
    step(frame) {
      input.poll(frame);
      return tick();
    },
    observe: () => observation(player, player, ...shown()),
  };
}
