// Compiled by Locograph from the graph "Manual gravity".
// Coordinates are graph space: left-handed, Y up, Z forward, degrees.
import { blend2d, computeSin, type Program } from 'locograph/runtime';

export interface Signature {
  parameters: { gravity: number; groundedSpeed: number; maxFall: number; speed: number };
  inputs: Record<never, never>;
  variables: Record<never, never>;
  commands: Record<never, never>;
  events: Record<never, never>;
  modes: never;
}

// Each function works on one character, whose slots begin at `state[at]`.
const bind: Program['bind'] = ({ animate, animation, isCrowd, math, parameters, query, resetOverflow, state, world }) => {
  function start(_at: number): void {}

  function step(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const TIME = 0, DT = 1, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6;
    const ROTATION_W = 8, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14, GROUNDED = 15;
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, ANIMATOR_GROUNDED = 21;
    const ANIMATOR_MOVE_X = 22, ANIMATOR_MOVE_Y = 23, GROUND_COLLIDER = 35, KEY_ARROW_DOWN = 36;
    const KEY_ARROW_LEFT = 37, KEY_ARROW_RIGHT = 38, KEY_ARROW_UP = 39, KEY_A = 40, KEY_D = 41;
    const KEY_S = 42, KEY_W = 43, MOVED_AT = 44, FALL_SPEED = 45, STICK_HORIZONTAL = 46;
    const STICK_VERTICAL = 47, TRAVEL_X = 48, TRAVEL_Z = 49, WALL_COLLIDER = 50, WALL_NORMAL_X = 51;
    const WALL_NORMAL_Y = 52, WALL_NORMAL_Z = 53;
    const GRAVITY = 0, GROUNDED_SPEED = 1, MAX_FALL = 2, SPEED = 3;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_WALL_COLLIDER = 69, MOVE_WALL_NORMAL_X = 71;
    const MOVE_WALL_NORMAL_Y = 72, MOVE_WALL_NORMAL_Z = 73;
    const ANIMATE_DT = 0, ANIMATE_DISTANCE = 1, GROUNDED_PARAMETER = 6, MOVE_X_PARAMETER = 7;
    const MOVE_Y_PARAMETER = 8;

    const time = state[at + TIME];
    const dt = state[at + DT];
    const now = time + dt;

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
    const grounded = state[at + GROUNDED] !== 0;

    // Gravity: fall
    const fallSpeed = state[at + FALL_SPEED];
    const fallLanded = grounded && fallSpeed < 0 ? parameters[GROUNDED_SPEED] : fallSpeed;
    const fall = Math.max(fallLanded + parameters[GRAVITY] * dt, -parameters[MAX_FALL]);
    state[at + FALL_SPEED] = fall;

    // GetAxisRaw: vertical
    const verticalNegative = state[at + KEY_S] + state[at + KEY_ARROW_DOWN] > 0 ? 1 : 0;
    const verticalKeys = (state[at + KEY_W] + state[at + KEY_ARROW_UP] > 0 ? 1 : 0) - verticalNegative;
    const stickVertical = state[at + STICK_VERTICAL];
    const vertical = Math.abs(verticalKeys) < Math.abs(stickVertical) ? stickVertical : verticalKeys;

    // Formula: Displacement
    const speed = parameters[SPEED];
    const motionX = horizontal * speed * dt;
    const motionY = fall * dt;
    const motionZ = vertical * speed * dt;

    // CharacterMove: move
    const moveLengthSquared = motionX * motionX + motionY * motionY + motionZ * motionZ;
    const travelX = state[at + TRAVEL_X];
    const travelZ = state[at + TRAVEL_Z];
    let newTravelX = travelX;
    let newTravelZ = travelZ;
    let newGrounded = false;
    let newSides = false;
    let newAbove = false;
    let newVelocityX = 0;
    let newVelocityY = 0;
    let newVelocityZ = 0;
    let newNormalX = 0;
    let newNormalY = 1;
    let newNormalZ = 0;
    if (moveLengthSquared >= 1e-6) {
      const positionX = state[at + POSITION_X];
      const movedAt = state[at + MOVED_AT];
      const positionY = state[at + POSITION_Y];
      const positionZ = state[at + POSITION_Z];
      query[MOVE_TIME] = now;
      query[MOVE_SINCE] = movedAt === now ? now : now - dt;
      query[MOVE_WAS_GROUNDED] = grounded ? 1 : 0;
      query[MOVE_X] = positionX;
      query[MOVE_Y] = positionY;
      query[MOVE_Z] = positionZ;
      query[MOVE_MOTION_X] = motionX;
      query[MOVE_MOTION_Y] = motionY;
      query[MOVE_MOTION_Z] = motionZ;
      query[MOVE_SNAP] = 0;
      query[MOVE_HEIGHT] = 2;
      query[MOVE_RADIUS] = 0.5;
      query[MOVE_SKIN] = 0.08;
      query[MOVE_SLOPE_LIMIT] = 45;
      query[MOVE_STEP_OFFSET] = 0.3;
      world.moveCapsule(query);
      const moveEndX = query[MOVE_END_X];
      const moveEndY = query[MOVE_END_Y];
      const moveEndZ = query[MOVE_END_Z];
      const moveGrounded = query[MOVE_GROUNDED] !== 0;
      const moveSides = query[MOVE_SIDES] !== 0;
      const moveAbove = query[MOVE_ABOVE] !== 0;
      const moveNormalX = query[MOVE_NORMAL_X];
      const moveNormalY = query[MOVE_NORMAL_Y];
      const moveNormalZ = query[MOVE_NORMAL_Z];
      const moveCarriedX = query[MOVE_CARRIED_X];
      const moveCarriedY = query[MOVE_CARRIED_Y];
      const moveCarriedZ = query[MOVE_CARRIED_Z];
      const moveCarriedYaw = query[MOVE_CARRIED_YAW];
      const moveGroundCollider = query[MOVE_GROUND_COLLIDER];
      const moveWallCollider = query[MOVE_WALL_COLLIDER];
      const moveWallNormalX = query[MOVE_WALL_NORMAL_X];
      const moveWallNormalY = query[MOVE_WALL_NORMAL_Y];
      const moveWallNormalZ = query[MOVE_WALL_NORMAL_Z];
      state[at + POSITION_X] = moveEndX;
      state[at + POSITION_Y] = moveEndY;
      state[at + POSITION_Z] = moveEndZ;
      const moveStrideX = moveEndX - positionX - moveCarriedX;
      const moveStrideZ = moveEndZ - positionZ - moveCarriedZ;
      state[at + MOVED_AT] = now;
      state[at + GROUND_COLLIDER] = moveGroundCollider;
      state[at + WALL_COLLIDER] = moveWallCollider;
      state[at + WALL_NORMAL_X] = moveWallNormalX;
      state[at + WALL_NORMAL_Y] = moveWallNormalY;
      state[at + WALL_NORMAL_Z] = moveWallNormalZ;
      if (moveCarriedYaw !== 0) {
        math.x = moveCarriedYaw * (Math.PI / 360);
        computeSin(math);
        const moveSinHalfYaw = math.result;
        const moveCosHalfYaw = math.cos;
        const rotationY = state[at + ROTATION_Y];
        const rotationW = state[at + ROTATION_W];
        const moveScale = 1 / Math.sqrt(rotationY * rotationY + rotationW * rotationW);
        state[at + ROTATION_Y] = (rotationY * moveCosHalfYaw + moveSinHalfYaw * rotationW) * moveScale;
        state[at + ROTATION_W] = (moveCosHalfYaw * rotationW - moveSinHalfYaw * rotationY) * moveScale;
      }
      newTravelX = travelX + moveStrideX;
      newTravelZ = travelZ + moveStrideZ;
      newGrounded = moveGrounded;
      newSides = moveSides;
      newAbove = moveAbove;
      newVelocityX = moveStrideX / dt;
      newVelocityY = (moveEndY - positionY - moveCarriedY) / dt;
      newVelocityZ = moveStrideZ / dt;
      newNormalX = moveNormalX;
      newNormalY = moveNormalY;
      newNormalZ = moveNormalZ;
    }
    state[at + GROUNDED] = newGrounded ? 1 : 0;
    state[at + SIDES] = newSides ? 1 : 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = newVelocityY;
    state[at + VELOCITY_Z] = newVelocityZ;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;

    // SetAnimatorBool: showGrounded
    state[at + ANIMATOR_GROUNDED] = newGrounded ? 1 : 0;

    // SetAnimatorFloat: showX
    const animatorMoveX = state[at + ANIMATOR_MOVE_X];
    const share = dt / (0.06 + dt);
    const showXDamped = animatorMoveX + (newVelocityX - animatorMoveX) * share;
    state[at + ANIMATOR_MOVE_X] = showXDamped;

    // SetAnimatorFloat: showY
    const animatorMoveY = state[at + ANIMATOR_MOVE_Y];
    const showYDamped = animatorMoveY + (newVelocityZ - animatorMoveY) * share;
    state[at + ANIMATOR_MOVE_Y] = showYDamped;

    // Output: step
    animation[ANIMATE_DT] = dt;
    animation[ANIMATE_DISTANCE] = Math.sqrt(newTravelX * newTravelX + newTravelZ * newTravelZ);
    animation[GROUNDED_PARAMETER] = newGrounded ? 1 : 0;
    animation[MOVE_X_PARAMETER] = showXDamped;
    animation[MOVE_Y_PARAMETER] = showYDamped;
    animate(at);
    state[at + TRAVEL_X] = 0;
    state[at + TRAVEL_Z] = 0;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(
      state[at + FALL_SPEED] + state[at + POSITION_X] + state[at + POSITION_Y] +
      state[at + POSITION_Z] + state[at + VELOCITY_X] + state[at + VELOCITY_Y] +
      state[at + VELOCITY_Z] + state[at + NORMAL_X] + state[at + NORMAL_Y] + state[at + NORMAL_Z] +
      state[at + GROUND_COLLIDER] + state[at + WALL_COLLIDER] + state[at + WALL_NORMAL_X] +
      state[at + WALL_NORMAL_Y] + state[at + WALL_NORMAL_Z] + state[at + ROTATION_Y] +
      state[at + ROTATION_W] + state[at + ANIMATOR_MOVE_X] + state[at + ANIMATOR_MOVE_Y]
    )) resetOverflow(at);
  }

  return { start, step, commands: {} };
};

const program: Program<Signature> = {
  format: 2,
  name: 'Manual gravity',
  parameters: {
    gravity: { type: 'float', default: -12 },
    groundedSpeed: { type: 'float', default: -1 },
    maxFall: { type: 'float', default: 10 },
    speed: { type: 'float', default: 4 },
  },
  inputs: {},
  variables: {},
  commands: {},
  state: {
    'animator.Grounded': 1,
    'animator.MoveX': 0,
    'animator.MoveY': 0,
    'layerWeight.Base': 1,
    'playback.Base.phase': 0,
    'playback.Base.clockPhase': 0,
    'playback.Base.elapsed': 0,
    'playback.Base.fade': 0,
    'playback.Base.Fall.current': 0,
    'playback.Base.Fall.weight': 0,
    'playback.Base.Fall.time': 0,
    'playback.Base.Move.current': 0,
    'playback.Base.Move.weight': 0,
    'playback.Base.Move.time': 0,
    'ground.collider': 0,
    'key.ArrowDown': 0,
    'key.ArrowLeft': 0,
    'key.ArrowRight': 0,
    'key.ArrowUp': 0,
    'key.KeyA': 0,
    'key.KeyD': 0,
    'key.KeyS': 0,
    'key.KeyW': 0,
    movedAt: 0,
    'node.fall.speed': 0,
    'stick.Horizontal': 0,
    'stick.Vertical': 0,
    'travel.x': 0,
    'travel.z': 0,
    'wall.collider': 0,
    'wall.normal.x': 0,
    'wall.normal.y': 0,
    'wall.normal.z': 0,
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
  view: { camera: 'orbit', pitch: 28 },
  drivesCamera: false,
  navigates: false,
  ignoresYaw: true,
  animator: {
    layers: [
      {
        initial: 'Move',
        name: 'Base',
        states: {
          Fall: { motion: 'fall' },
          Move: {
            motion: {
              children: [
                { at: [0, 0], motion: 'idle' },
                { at: [0, 5.5], motion: 'run' },
                { at: [3.8891, 3.8891], motion: 'runForwardRight' },
                { at: [5.5, 0], motion: 'runRight' },
                { at: [3.8891, -3.8891], motion: 'runBackRight' },
                { at: [0, -5.5], motion: 'runBack' },
                { at: [-3.8891, -3.8891], motion: 'runBackLeft' },
                { at: [-5.5, 0], motion: 'runLeft' },
                { at: [-3.8891, 3.8891], motion: 'runForwardLeft' },
              ],
              parameters: ['MoveX', 'MoveY'],
              type: 'directional',
            },
          },
        },
        transitions: [
          {
            conditions: [{ is: 'false', parameter: 'Grounded' }],
            duration: 0.3,
            from: 'Move',
            to: 'Fall',
          },
          {
            conditions: [{ is: 'true', parameter: 'Grounded' }],
            duration: 0.12,
            from: 'Fall',
            to: 'Move',
          },
        ],
      },
    ],
    motions: {
      fall: { duration: 2.5 },
      idle: { duration: 2.5 },
      run: { duration: 0.68, stride: 3.74, velocity: [0, 0, 5.5] },
      runBack: { duration: 0.68, stride: 3.74, velocity: [0, 0, -5.5] },
      runBackLeft: { duration: 0.68, stride: 3.74, velocity: [-3.8891, 0, -3.8891] },
      runBackRight: { duration: 0.68, stride: 3.74, velocity: [3.8891, 0, -3.8891] },
      runForwardLeft: { duration: 0.68, stride: 3.74, velocity: [-3.8891, 0, 3.8891] },
      runForwardRight: { duration: 0.68, stride: 3.74, velocity: [3.8891, 0, 3.8891] },
      runLeft: { duration: 0.68, stride: 3.74, velocity: [-5.5, 0, 0] },
      runRight: { duration: 0.68, stride: 3.74, velocity: [5.5, 0, 0] },
    },
    parameters: {
      Grounded: { default: true, type: 'bool' },
      MoveX: { type: 'float' },
      MoveY: { type: 'float' },
    },
  },
  usesRootMotion: false,
  extensions: { blend2d },
  bind,
};

export default program;
