// Compiled by Locograph from the graph "Smooth turn".
// Coordinates are graph space: left-handed, Y up, Z forward, degrees.
import { computeAtan2, computeSin, type Program } from 'locograph/runtime';

export interface Signature {
  parameters: {
    mouseSensitivity: number;
    runSpeed: number;
    speedSmoothTime: number;
    turnSmoothTime: number;
    walkSpeed: number;
  };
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
    const ROTATION_YAW = 9, CAMERA_YAW = 10, CAMERA_PITCH = 11, ANIMATOR_SPEED_PERCENT = 21;
    const KEY_ARROW_DOWN = 25, KEY_ARROW_LEFT = 26, KEY_ARROW_RIGHT = 27, KEY_ARROW_UP = 28;
    const KEY_GAMEPAD_10 = 29, KEY_A = 30, KEY_D = 31, KEY_S = 32, KEY_W = 33, KEY_SHIFT_LEFT = 34;
    const MOUSE_X = 35, MOUSE_Y = 36, YAW_VELOCITY = 37, STICK_HORIZONTAL = 38, STICK_MOUSE_X = 39;
    const STICK_MOUSE_Y = 40, STICK_VERTICAL = 41, TRAVEL_X = 42, TRAVEL_Z = 43;
    const MOUSE_SENSITIVITY = 0, RUN_SPEED = 1, SPEED_SMOOTH_TIME = 2, TURN_SMOOTH_TIME = 3;
    const WALK_SPEED = 4;
    const ANIMATE_DT = 0, ANIMATE_DISTANCE = 1, SPEED_PERCENT_PARAMETER = 6;

    const dt = state[at + DT];
    const now = state[at + TIME] + dt;

    // Output: step
    state[at + TIME] = now;

    // GetAxisRaw: horizontal
    const horizontalPositive = state[at + KEY_D] + state[at + KEY_ARROW_RIGHT] > 0 ? 1 : 0;
    const horizontalNegative = state[at + KEY_A] + state[at + KEY_ARROW_LEFT] > 0 ? 1 : 0;
    const horizontalKeys = horizontalPositive - horizontalNegative;
    const stickHorizontal = state[at + STICK_HORIZONTAL];
    let horizontal = horizontalKeys;
    if (Math.abs(horizontalKeys) < Math.abs(stickHorizontal)) {
      horizontal = stickHorizontal;
    }

    // GetAxisRaw: vertical
    const verticalNegative = state[at + KEY_S] + state[at + KEY_ARROW_DOWN] > 0 ? 1 : 0;
    const verticalKeys = (state[at + KEY_W] + state[at + KEY_ARROW_UP] > 0 ? 1 : 0) - verticalNegative;
    const stickVertical = state[at + STICK_VERTICAL];
    const vertical = Math.abs(verticalKeys) < Math.abs(stickVertical) ? stickVertical : verticalKeys;

    // NotEqual: Any input?
    const hasInput = horizontal * horizontal + vertical * vertical >= 1e-10;
    const travelX = state[at + TRAVEL_X];
    const travelZ = state[at + TRAVEL_Z];
    const cameraYaw = state[at + CAMERA_YAW];
    let nextTravelX = travelX;
    let nextTravelZ = travelZ;

    // Formula: Pace
    let percent = 0;

    // Translate: move
    if (hasInput) {
      // GetButton: sprint
      const sprintHeld = state[at + KEY_SHIFT_LEFT] + state[at + KEY_GAMEPAD_10] > 0;

      // Formula: Displacement
      const motionZ = (sprintHeld ? parameters[RUN_SPEED] : parameters[WALK_SPEED]) * dt;

      // Translate: move
      const rotationW = state[at + ROTATION_W];
      const rotationY = state[at + ROTATION_Y];
      const moveStrideX = rotationW * rotationY * 2 * motionZ;
      const moveStrideZ = (1 - rotationY * rotationY * 2) * motionZ;
      state[at + POSITION_X] += moveStrideX;
      state[at + POSITION_Z] += moveStrideZ;
      const rotationYaw = state[at + ROTATION_YAW];

      // Formula: Heading
      math.x = horizontal;
      math.y = vertical;
      computeAtan2(math);
      const headingRadians = math.result;
      const heading = headingRadians * (180 / Math.PI) + cameraYaw;

      // SmoothDampAngle: yaw
      const yawTurn = heading - rotationYaw;
      const yawGoal = yawTurn - Math.ceil((yawTurn - 180) * (1 / 360)) * 360;
      const yawVelocity = state[at + YAW_VELOCITY];
      const yawOmega = 2 / Math.max(parameters[TURN_SMOOTH_TIME], 0.0001);
      const yawImpulseX = (yawVelocity - yawGoal * yawOmega) * dt;
      const yawX = yawOmega * dt;
      const yawDecay = 1 / (((yawX * 0.235 + 0.48) * yawX + 1) * yawX + 1);
      const yawNextX = yawGoal + (yawImpulseX - yawGoal) * yawDecay;
      const yawBeyond = yawGoal < yawNextX;
      let yawTurned = yawGoal;
      let yawNextVelocity = 0;
      if (!(yawGoal > 0 ? yawBeyond : !yawBeyond)) {
        yawTurned = yawNextX;
        yawNextVelocity = (yawVelocity - yawImpulseX * yawOmega) * yawDecay;
      }
      const yaw = rotationYaw + yawTurned;
      state[at + YAW_VELOCITY] = yawNextVelocity;

      // SetYaw: turn
      math.x = yaw * (Math.PI / 360);
      computeSin(math);
      const newRotationY = math.result;
      const newRotationW = math.cos;
      state[at + ROTATION_Y] = newRotationY;
      state[at + ROTATION_W] = newRotationW;
      state[at + ROTATION_YAW] = yaw - Math.floor(yaw * (1 / 360)) * 360;

      // Translate: move
      nextTravelX = travelX + moveStrideX;
      nextTravelZ = travelZ + moveStrideZ;

      // Formula: Pace
      percent = sprintHeld ? 0.75 : 0.25;
    }
    const cameraPitch = state[at + CAMERA_PITCH];

    // SetAnimatorFloat: showSpeed
    const speedSmoothTime = parameters[SPEED_SMOOTH_TIME];
    const animatorSpeedPercent = state[at + ANIMATOR_SPEED_PERCENT];
    let newAnimatorSpeedPercent = percent;
    if (speedSmoothTime > 0) {
      const showSpeedDamped = animatorSpeedPercent + (percent - animatorSpeedPercent) * (dt / (speedSmoothTime + dt));
      newAnimatorSpeedPercent = showSpeedDamped;
    }
    state[at + ANIMATOR_SPEED_PERCENT] = newAnimatorSpeedPercent;

    // GetAxis: mouseX
    const mouseX = state[at + MOUSE_X];
    const mouseXMoved = mouseX * 0.1;
    const stickMouseX = state[at + STICK_MOUSE_X];
    const mouseX2 = Math.abs(mouseXMoved) < Math.abs(stickMouseX) ? stickMouseX : mouseXMoved;

    // GetAxis: mouseY
    const mouseY = state[at + MOUSE_Y];
    const mouseYMoved = mouseY * -0.1;
    const stickMouseY = state[at + STICK_MOUSE_Y];
    const mouseY2 = Math.abs(mouseYMoved) < Math.abs(stickMouseY) ? stickMouseY : mouseYMoved;

    // OrbitCamera: orbit
    const mouseSensitivity = parameters[MOUSE_SENSITIVITY];
    state[at + CAMERA_YAW] = cameraYaw + mouseX2 * mouseSensitivity;
    state[at + CAMERA_PITCH] = Math.max(Math.min(cameraPitch - mouseY2 * mouseSensitivity, 60), -35);

    // Output: step
    animation[ANIMATE_DT] = dt;
    animation[ANIMATE_DISTANCE] = Math.sqrt(nextTravelX * nextTravelX + nextTravelZ * nextTravelZ);
    animation[SPEED_PERCENT_PARAMETER] = newAnimatorSpeedPercent;
    animate(at);
    state[at + TRAVEL_X] = 0;
    state[at + TRAVEL_Z] = 0;
    state[at + MOUSE_X] = 0;
    state[at + MOUSE_Y] = 0;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(
      state[at + POSITION_X] + state[at + POSITION_Z] + state[at + YAW_VELOCITY] +
      state[at + ROTATION_YAW] + state[at + ANIMATOR_SPEED_PERCENT] + state[at + CAMERA_YAW] +
      state[at + CAMERA_PITCH]
    )) resetOverflow(at);
  }

  return { start, step, commands: {} };
};

const program: Program<Signature> = {
  format: 2,
  name: 'Smooth turn',
  parameters: {
    mouseSensitivity: { type: 'float', default: 10 },
    runSpeed: { type: 'float', default: 10 },
    speedSmoothTime: { type: 'float', default: 0.13 },
    turnSmoothTime: { type: 'float', default: 0.13 },
    walkSpeed: { type: 'float', default: 5 },
  },
  inputs: {},
  variables: {},
  commands: {},
  state: {
    'animator.speedPercent': 0,
    'layerWeight.Base': 1,
    'playback.Base.phase': 0,
    'playback.Base.clockPhase': 0,
    'key.ArrowDown': 0,
    'key.ArrowLeft': 0,
    'key.ArrowRight': 0,
    'key.ArrowUp': 0,
    'key.Gamepad10': 0,
    'key.KeyA': 0,
    'key.KeyD': 0,
    'key.KeyS': 0,
    'key.KeyW': 0,
    'key.ShiftLeft': 0,
    'mouse.x': 0,
    'mouse.y': 0,
    'node.yaw.velocity': 0,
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
    Sprint: { positive: ['ShiftLeft', 'Gamepad10'] },
    Vertical: {
      negative: ['KeyS', 'ArrowDown'],
      positive: ['KeyW', 'ArrowUp'],
      stick: 'LeftY',
    },
  },
  capsule: { height: 2, radius: 0.5, skin: 0.08, slopeLimit: 45, stepOffset: 0.3 },
  view: { camera: 'orbit' },
  drivesCamera: true,
  navigates: false,
  animator: {
    layers: [
      {
        initial: 'Move',
        name: 'Base',
        states: {
          Move: {
            motion: {
              children: [
                { at: 0, motion: 'idle' },
                { at: 0.054, motion: 'walk' },
                { at: 0.15, motion: 'jog' },
                { at: 0.3, motion: 'run' },
                { at: 0.63, motion: 'sprint' },
              ],
              parameter: 'speedPercent',
              type: '1d',
            },
          },
        },
      },
    ],
    motions: {
      idle: { duration: 2.5 },
      jog: { duration: 0.75, stride: 2.25, velocity: [0, 0, 3] },
      run: { duration: 0.68, stride: 3.74, velocity: [0, 0, 5.5] },
      sprint: { duration: 0.667, stride: 5.8696, velocity: [0, 0, 8.8] },
      walk: { duration: 1.333, stride: 1.4396, velocity: [0, 0, 1.08] },
    },
    parameters: { speedPercent: { type: 'float' } },
  },
  usesRootMotion: false,
  bind,
};

export default program;
