// Compiled by Locograph from the graph "First person".
// Coordinates are graph space: left-handed, Y up, Z forward, degrees.
import { blend2d, computeAtan2, computeSin, type Program } from 'locograph/runtime';

export interface Signature {
  parameters: { maxSpeed: number; mouseSensitivity: number };
  inputs: Record<never, never>;
  variables: Record<never, never>;
  commands: Record<never, never>;
  events: Record<never, never>;
  modes: never;
}

// Each function works on one character, whose slots begin at `state[at]`.
const bind: Program['bind'] = ({ animate, animation, isCrowd, math, parameters, resetOverflow, state }) => {
  function start(_at: number): void {}

  function step(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const TIME = 0, DT = 1, POSITION_X = 2, POSITION_Z = 4, ROTATION_Y = 6, ROTATION_W = 8;
    const CAMERA_YAW = 10, CAMERA_PITCH = 11, ANIMATOR_MOVE_X = 21, ANIMATOR_MOVE_Y = 22;
    const KEY_ARROW_DOWN = 26, KEY_ARROW_LEFT = 27, KEY_ARROW_RIGHT = 28, KEY_ARROW_UP = 29;
    const KEY_A = 30, KEY_D = 31, KEY_S = 32, KEY_W = 33, MOUSE_X = 34, MOUSE_Y = 35;
    const HORIZONTAL_KEYS = 36, VERTICAL_KEYS = 37, STICK_HORIZONTAL = 38, STICK_MOUSE_X = 39;
    const STICK_MOUSE_Y = 40, STICK_VERTICAL = 41, TRAVEL_X = 42, TRAVEL_Z = 43;
    const MAX_SPEED = 0, MOUSE_SENSITIVITY = 1;
    const ANIMATE_DT = 0, ANIMATE_DISTANCE = 1, MOVE_X_PARAMETER = 6, MOVE_Y_PARAMETER = 7;

    const dt = state[at + DT];
    const now = state[at + TIME] + dt;

    // Output: step
    state[at + TIME] = now;

    // GetAxis: mouseX
    const mouseX = state[at + MOUSE_X];
    const mouseXMoved = mouseX * 0.1;
    const stickMouseX = state[at + STICK_MOUSE_X];
    const mouseX2 = Math.abs(mouseXMoved) < Math.abs(stickMouseX) ? stickMouseX : mouseXMoved;

    // Multiply: turnBy
    const mouseSensitivity = parameters[MOUSE_SENSITIVITY];
    const turnBy = mouseX2 * mouseSensitivity;

    // Rotate: turn
    math.x = turnBy * (Math.PI / 360);
    computeSin(math);
    const turnSinHalfYaw = math.result;
    const turnCosHalfYaw = math.cos;
    const rotationW = state[at + ROTATION_W];
    const rotationY = state[at + ROTATION_Y];
    const turnScale = 1 / Math.sqrt(rotationW * rotationW + rotationY * rotationY);
    const newRotationY = (turnSinHalfYaw * rotationW + rotationY * turnCosHalfYaw) * turnScale;
    state[at + ROTATION_Y] = newRotationY;
    const newRotationW = (rotationW * turnCosHalfYaw - rotationY * turnSinHalfYaw) * turnScale;
    state[at + ROTATION_W] = newRotationW;
    const rowXz = newRotationW * newRotationY * 2;
    const rowZz = 1 - newRotationY * newRotationY * 2;
    math.x = rowXz;
    math.y = rowZz;
    computeAtan2(math);
    const turnRadians = math.result;
    const turnDegrees = turnRadians * (180 / Math.PI);
    const newRotationYaw = turnDegrees - Math.floor(turnDegrees * (1 / 360)) * 360;

    // SetCamera: look
    state[at + CAMERA_YAW] = newRotationYaw;
    const cameraPitch = state[at + CAMERA_PITCH];

    // GetAxis: mouseY
    const mouseY = state[at + MOUSE_Y];
    const mouseYMoved = mouseY * -0.1;
    const stickMouseY = state[at + STICK_MOUSE_Y];
    const mouseY2 = Math.abs(mouseYMoved) < Math.abs(stickMouseY) ? stickMouseY : mouseYMoved;

    // Formula: Tilt
    const pitch = Math.max(Math.min(cameraPitch - mouseY2 * mouseSensitivity, 85), -85);

    // SetCamera: look
    state[at + CAMERA_PITCH] = pitch;

    // GetAxis: horizontal
    const horizontalNegative = state[at + KEY_A] + state[at + KEY_ARROW_LEFT] > 0;
    const horizontalKeys = state[at + HORIZONTAL_KEYS];
    const reach = 3 * dt;
    const horizontalMore = horizontalKeys + reach;
    const minusReach = -reach;
    let horizontalNextKeys: number;
    if (state[at + KEY_D] + state[at + KEY_ARROW_RIGHT] > 0) {
      if (horizontalNegative) {
        horizontalNextKeys = horizontalKeys;
      } else {
        const horizontalRaised = horizontalKeys < 0 ? reach : horizontalMore;
        horizontalNextKeys = horizontalRaised < 1 ? horizontalRaised : 1;
      }
    } else {
      const horizontalLess = horizontalKeys - reach;
      if (horizontalNegative) {
        const horizontalLowered = horizontalKeys > 0 ? minusReach : horizontalLess;
        horizontalNextKeys = horizontalLowered > -1 ? horizontalLowered : -1;
      } else {
        horizontalNextKeys = horizontalLess > 0 ? horizontalLess : horizontalMore < 0 ? horizontalMore : 0;
      }
    }
    state[at + HORIZONTAL_KEYS] = horizontalNextKeys;
    const horizontalSize = Math.abs(horizontalNextKeys);
    const stickHorizontal = state[at + STICK_HORIZONTAL];
    let horizontal = stickHorizontal;
    if (horizontalSize >= 0.001) {
      horizontal = horizontalSize < Math.abs(stickHorizontal) ? stickHorizontal : horizontalNextKeys;
    }

    // SetAnimatorFloat: showX
    state[at + ANIMATOR_MOVE_X] = horizontal;

    // GetAxis: vertical
    const verticalNegative = state[at + KEY_S] + state[at + KEY_ARROW_DOWN] > 0;
    const verticalKeys = state[at + VERTICAL_KEYS];
    const verticalMore = verticalKeys + reach;
    let verticalNextKeys: number;
    if (state[at + KEY_W] + state[at + KEY_ARROW_UP] > 0) {
      if (verticalNegative) {
        verticalNextKeys = verticalKeys;
      } else {
        const verticalRaised = verticalKeys < 0 ? reach : verticalMore;
        verticalNextKeys = verticalRaised < 1 ? verticalRaised : 1;
      }
    } else {
      const verticalLess = verticalKeys - reach;
      if (verticalNegative) {
        const verticalLowered = verticalKeys > 0 ? minusReach : verticalLess;
        verticalNextKeys = verticalLowered > -1 ? verticalLowered : -1;
      } else {
        verticalNextKeys = verticalLess > 0 ? verticalLess : verticalMore < 0 ? verticalMore : 0;
      }
    }
    state[at + VERTICAL_KEYS] = verticalNextKeys;
    const verticalSize = Math.abs(verticalNextKeys);
    const stickVertical = state[at + STICK_VERTICAL];
    let vertical = stickVertical;
    if (verticalSize >= 0.001) {
      vertical = verticalSize < Math.abs(stickVertical) ? stickVertical : verticalNextKeys;
    }

    // SetAnimatorFloat: showY
    state[at + ANIMATOR_MOVE_Y] = vertical;

    // Formula: Velocity
    const maxSpeed = parameters[MAX_SPEED];
    const velocityX = (rowZz * horizontal + rowXz * vertical) * maxSpeed;
    const velocityZ = (rowZz * vertical - rowXz * horizontal) * maxSpeed;

    // Formula: Displacement
    const motionX = velocityX * dt;
    const motionZ = velocityZ * dt;

    // Translate: move
    state[at + POSITION_X] += motionX;
    state[at + POSITION_Z] += motionZ;
    const travelX = state[at + TRAVEL_X];
    const newTravelX = travelX + motionX;
    const travelZ = state[at + TRAVEL_Z];
    const newTravelZ = travelZ + motionZ;

    // Output: step
    animation[ANIMATE_DT] = dt;
    animation[ANIMATE_DISTANCE] = Math.sqrt(newTravelX * newTravelX + newTravelZ * newTravelZ);
    animation[MOVE_X_PARAMETER] = horizontal;
    animation[MOVE_Y_PARAMETER] = vertical;
    animate(at);
    state[at + TRAVEL_X] = 0;
    state[at + TRAVEL_Z] = 0;
    state[at + MOUSE_X] = 0;
    state[at + MOUSE_Y] = 0;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(
      state[at + ROTATION_Y] + state[at + ROTATION_W] + state[at + CAMERA_PITCH] +
      state[at + POSITION_X] + state[at + POSITION_Z]
    )) resetOverflow(at);
  }

  return { start, step, commands: {} };
};

const program: Program<Signature> = {
  format: 2,
  name: 'First person',
  parameters: {
    maxSpeed: { type: 'float', default: 3 },
    mouseSensitivity: { type: 'float', default: 2 },
  },
  inputs: {},
  variables: {},
  commands: {},
  state: {
    'animator.MoveX': 0,
    'animator.MoveY': 0,
    'layerWeight.Base': 1,
    'playback.Base.phase': 0,
    'playback.Base.clockPhase': 0,
    'key.ArrowDown': 0,
    'key.ArrowLeft': 0,
    'key.ArrowRight': 0,
    'key.ArrowUp': 0,
    'key.KeyA': 0,
    'key.KeyD': 0,
    'key.KeyS': 0,
    'key.KeyW': 0,
    'mouse.x': 0,
    'mouse.y': 0,
    'node.horizontal.keys': 0,
    'node.vertical.keys': 0,
    'stick.Horizontal': 0,
    'stick.Mouse X': 0,
    'stick.Mouse Y': 0,
    'stick.Vertical': 0,
    'travel.x': 0,
    'travel.z': 0,
  },
  fixed: ['rotation.x', 'rotation.z'],
  controls: {
    Horizontal: {
      negative: ['KeyA', 'ArrowLeft'],
      positive: ['KeyD', 'ArrowRight'],
      stick: 'LeftX',
    },
    'Mouse X': { mouse: 'x', stick: 'RightX' },
    'Mouse Y': { mouse: 'y', stick: 'RightY' },
    Vertical: {
      negative: ['KeyS', 'ArrowDown'],
      positive: ['KeyW', 'ArrowUp'],
      stick: 'LeftY',
    },
  },
  capsule: { height: 2, radius: 0.5, skin: 0.08, slopeLimit: 45, stepOffset: 0.3 },
  view: { camera: 'first-person' },
  drivesCamera: true,
  navigates: false,
  ignoresYaw: true,
  animator: {
    layers: [
      {
        initial: 'Move',
        name: 'Base',
        states: {
          Move: {
            motion: {
              children: [
                { at: [0, 0], motion: 'idle' },
                { at: [0, 1], motion: 'jog' },
                { at: [0.7071, 0.7071], motion: 'jogForwardRight' },
                { at: [1, 0], motion: 'jogRight' },
                { at: [0.7071, -0.7071], motion: 'jogBackRight' },
                { at: [0, -1], motion: 'jogBack' },
                { at: [-0.7071, -0.7071], motion: 'jogBackLeft' },
                { at: [-1, 0], motion: 'jogLeft' },
                { at: [-0.7071, 0.7071], motion: 'jogForwardLeft' },
              ],
              parameters: ['MoveX', 'MoveY'],
              type: 'directional',
            },
          },
        },
      },
    ],
    motions: {
      idle: { duration: 2.5 },
      jog: { duration: 0.75, stride: 2.25, velocity: [0, 0, 3] },
      jogBack: { duration: 0.75, stride: 2.25, velocity: [0, 0, -3] },
      jogBackLeft: { duration: 0.75, stride: 2.25, velocity: [-2.1213, 0, -2.1213] },
      jogBackRight: { duration: 0.75, stride: 2.25, velocity: [2.1213, 0, -2.1213] },
      jogForwardLeft: { duration: 0.75, stride: 2.25, velocity: [-2.1213, 0, 2.1213] },
      jogForwardRight: { duration: 0.75, stride: 2.25, velocity: [2.1213, 0, 2.1213] },
      jogLeft: { duration: 0.75, stride: 2.25, velocity: [-3, 0, 0] },
      jogRight: { duration: 0.75, stride: 2.25, velocity: [3, 0, 0] },
    },
    parameters: { MoveX: { type: 'float' }, MoveY: { type: 'float' } },
  },
  usesRootMotion: false,
  extensions: { blend2d },
  bind,
};

export default program;
