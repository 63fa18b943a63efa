// Compiled by Locograph from the graph "Camera-relative".
// Coordinates are graph space: left-handed, Y up, Z forward, degrees.
import { blend2d, computeCos, computeSin, type Program } from 'locograph/runtime';

export interface Signature {
  parameters: { faceMovement: boolean; maxSpeed: number };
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
    const KEY_A = 30, KEY_D = 31, KEY_S = 32, KEY_W = 33, HORIZONTAL_KEYS = 34, VERTICAL_KEYS = 35;
    const STICK_HORIZONTAL = 36, STICK_VERTICAL = 37, TRAVEL_X = 38, TRAVEL_Z = 39;
    const FACE_MOVEMENT = 0, MAX_SPEED = 1;
    const ANIMATE_DT = 0, ANIMATE_DISTANCE = 1, MOVE_X_PARAMETER = 6, MOVE_Y_PARAMETER = 7;

    const dt = state[at + DT];
    const now = state[at + TIME] + dt;

    // Output: step
    state[at + TIME] = now;

    // CameraRight: cameraRight
    math.x = state[at + CAMERA_YAW] * (Math.PI / 180);
    computeSin(math);
    const sinYaw = math.result;
    const cameraRightX = math.cos;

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

    // CameraForward: cameraForward
    const cameraForwardPitch = state[at + CAMERA_PITCH] * (Math.PI / 180);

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

    // Formula: Input direction
    let steerSign = 1;
    if (Math.abs(cameraForwardPitch) >= 1.5) {
      // CameraForward: cameraForward
      math.x = cameraForwardPitch;
      computeCos(math);
      const cameraForwardLevel = math.result;

      // Formula: Input direction
      steerSign = Math.abs(cameraForwardLevel) > 1e-5 ? (cameraForwardLevel < 0 ? -1 : 1) : 0;
    }
    const steerX = cameraRightX * horizontal + sinYaw * steerSign * vertical;
    const steerZ = cameraRightX * steerSign * vertical - sinYaw * horizontal;

    // ClampMagnitude: direction
    const verticalTimesSteerSign = vertical * steerSign;
    const directionLengthSquared = horizontal * horizontal + verticalTimesSteerSign * verticalTimesSteerSign;
    const directionScale = directionLengthSquared > 1 ? 1 / Math.sqrt(directionLengthSquared) : 1;
    const directionX = steerX * directionScale;
    const directionZ = steerZ * directionScale;

    // NotEqual: Any input?
    const hasInputLengthSquared = directionLengthSquared * (directionScale * directionScale);
    const hasInput = hasInputLengthSquared >= 1e-10;

    // Translate: move
    const travelX = state[at + TRAVEL_X];
    const travelZ = state[at + TRAVEL_Z];
    let nextTravelX = travelX;
    let nextTravelZ = travelZ;
    if (hasInput) {
      // Formula: Displacement
      const maxSpeedTimesDt = parameters[MAX_SPEED] * dt;
      const motionX = directionX * maxSpeedTimesDt;
      const motionZ = directionZ * maxSpeedTimesDt;

      // Translate: move
      state[at + POSITION_X] += motionX;
      state[at + POSITION_Z] += motionZ;
      nextTravelX = travelX + motionX;
      nextTravelZ = travelZ + motionZ;
    }

    // And: turns
    const turns = hasInput && parameters[FACE_MOVEMENT] !== 0;

    // SetForward: face
    const rotationY = state[at + ROTATION_Y];
    const rotationW = state[at + ROTATION_W];
    let nextRotationY = rotationY;
    let nextRotationW = rotationW;
    if (turns) {
      const faceLength = Math.sqrt(hasInputLengthSquared);
      if (faceLength > 1e-15) {
        const faceScale = 0.5 / faceLength;
        const faceSquare = Math.abs(directionZ) * faceScale + 0.5;
        const faceLarge = Math.sqrt(faceSquare);
        const faceSmall = directionX * faceScale / faceSquare * faceLarge;
        if (directionZ < 0) {
          nextRotationW = faceSmall;
          nextRotationY = faceLarge;
        } else {
          nextRotationW = faceLarge;
          nextRotationY = faceSmall;
        }
      } else {
        nextRotationW = 1;
        nextRotationY = 0;
      }
    }
    state[at + ROTATION_Y] = nextRotationY;
    state[at + ROTATION_W] = nextRotationW;

    // InverseTransformVector: local
    const localRowZz = 1 - nextRotationY * nextRotationY * 2;
    const localRowZx = nextRotationY * nextRotationW * 2;
    const localX = localRowZz * directionX - localRowZx * directionZ;
    const localZ = localRowZx * directionX + localRowZz * directionZ;

    // SetAnimatorFloat: showX
    state[at + ANIMATOR_MOVE_X] = localX;

    // SetAnimatorFloat: showY
    state[at + ANIMATOR_MOVE_Y] = localZ;

    // Output: step
    animation[ANIMATE_DT] = dt;
    animation[ANIMATE_DISTANCE] = Math.sqrt(nextTravelX * nextTravelX + nextTravelZ * nextTravelZ);
    animation[MOVE_X_PARAMETER] = localX;
    animation[MOVE_Y_PARAMETER] = localZ;
    animate(at);
    state[at + TRAVEL_X] = 0;
    state[at + TRAVEL_Z] = 0;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(state[at + POSITION_X] + state[at + POSITION_Z])) resetOverflow(at);
  }

  return { start, step, commands: {} };
};

const program: Program<Signature> = {
  format: 2,
  name: 'Camera-relative',
  parameters: {
    faceMovement: { type: 'bool', default: true },
    maxSpeed: { type: 'float', default: 3 },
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
    'node.horizontal.keys': 0,
    'node.vertical.keys': 0,
    'stick.Horizontal': 0,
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
    Vertical: {
      negative: ['KeyS', 'ArrowDown'],
      positive: ['KeyW', 'ArrowUp'],
      stick: 'LeftY',
    },
  },
  capsule: { height: 2, radius: 0.5, skin: 0.08, slopeLimit: 45, stepOffset: 0.3 },
  view: { camera: 'orbit' },
  drivesCamera: false,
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
