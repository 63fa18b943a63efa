// Compiled by Locograph from the graph "Third person".
// Coordinates are graph space: left-handed, Y up, Z forward, degrees.
import { computeAtan2, computeSin, type Program } from 'locograph/runtime';

export interface Signature {
  parameters: {
    acceleration: number;
    airControl: number;
    coyoteTime: number;
    crouchHeight: number;
    crouchSpeed: number;
    gravity: number;
    groundSnap: number;
    jumpBuffer: number;
    jumpCut: number;
    jumpHeight: number;
    sprintSpeed: number;
    terminalVelocity: number;
    turnSmoothTime: number;
    walkSpeed: number;
  };
  inputs: Record<never, never>;
  variables: Record<never, never>;
  commands: Record<never, never>;
  events: { footstep: []; jumped: []; landed: [speed: number] };
  modes: 'Walk';
}

// Each function works on one character, whose slots begin at `state[at]`.
const bind: Program['bind'] = ({ animate, animation, isCrowd, math, parameters, query, resetOverflow, state, world }) => {
  let overflowed = false;

  function start(at: number): void {
    // The indices of its slots, parameters and query fields.
    const TIME = 0, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, VELOCITY_X = 12, VELOCITY_Y = 13;
    const VELOCITY_Z = 14, GROUNDED = 15, SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19;
    const NORMAL_Z = 20, CAPSULE_HEIGHT = 50, GROUND_COLLIDER = 54, GROUND_VELOCITY_X = 55;
    const GROUND_VELOCITY_Y = 56, GROUND_VELOCITY_Z = 57, MOVED_AT = 79, TRAVEL_X = 85, TRAVEL_Z = 86;
    const WALL_COLLIDER = 87, WALL_NORMAL_X = 88, WALL_NORMAL_Y = 89, WALL_NORMAL_Z = 90;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Z = 26, MOVE_GROUND_COLLIDER = 64;
    const MOVE_GROUND_VELOCITY_X = 66, MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68;
    const MOVE_WALL_COLLIDER = 69, MOVE_WALL_NORMAL_X = 71, MOVE_WALL_NORMAL_Y = 72;
    const MOVE_WALL_NORMAL_Z = 73;

    const time = state[at + TIME];

    // CharacterMove: settle
    const positionX = state[at + POSITION_X];
    const grounded = state[at + GROUNDED] !== 0;
    const positionY = state[at + POSITION_Y];
    const positionZ = state[at + POSITION_Z];
    query[MOVE_TIME] = time;
    query[MOVE_SINCE] = time;
    query[MOVE_WAS_GROUNDED] = grounded ? 1 : 0;
    query[MOVE_X] = positionX;
    query[MOVE_Y] = positionY;
    query[MOVE_Z] = positionZ;
    query[MOVE_MOTION_X] = 0;
    query[MOVE_MOTION_Y] = -0.001;
    query[MOVE_MOTION_Z] = 0;
    query[MOVE_SNAP] = 0;
    query[MOVE_HEIGHT] = state[at + CAPSULE_HEIGHT];
    query[MOVE_RADIUS] = 0.5;
    query[MOVE_SKIN] = 0.08;
    query[MOVE_SLOPE_LIMIT] = 45;
    query[MOVE_STEP_OFFSET] = 0.3;
    world.moveCapsule(query);
    const newPositionX = query[MOVE_END_X];
    const newPositionY = query[MOVE_END_Y];
    const newPositionZ = query[MOVE_END_Z];
    const newGrounded = query[MOVE_GROUNDED] !== 0;
    const newSides = query[MOVE_SIDES] !== 0;
    const newAbove = query[MOVE_ABOVE] !== 0;
    const newNormalX = query[MOVE_NORMAL_X];
    const newNormalY = query[MOVE_NORMAL_Y];
    const newNormalZ = query[MOVE_NORMAL_Z];
    const settleCarriedX = query[MOVE_CARRIED_X];
    const settleCarriedZ = query[MOVE_CARRIED_Z];
    const newGroundCollider = query[MOVE_GROUND_COLLIDER];
    const settleGroundVelocityX = query[MOVE_GROUND_VELOCITY_X];
    const settleGroundVelocityY = query[MOVE_GROUND_VELOCITY_Y];
    const settleGroundVelocityZ = query[MOVE_GROUND_VELOCITY_Z];
    const newWallCollider = query[MOVE_WALL_COLLIDER];
    const newWallNormalX = query[MOVE_WALL_NORMAL_X];
    const newWallNormalY = query[MOVE_WALL_NORMAL_Y];
    const newWallNormalZ = query[MOVE_WALL_NORMAL_Z];
    state[at + POSITION_X] = newPositionX;
    state[at + POSITION_Y] = newPositionY;
    state[at + POSITION_Z] = newPositionZ;
    state[at + TRAVEL_X] += newPositionX - positionX - settleCarriedX;
    state[at + TRAVEL_Z] += newPositionZ - positionZ - settleCarriedZ;
    state[at + GROUNDED] = newGrounded ? 1 : 0;
    state[at + SIDES] = newSides ? 1 : 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;
    state[at + GROUND_COLLIDER] = newGroundCollider;
    if (newGrounded) {
      state[at + GROUND_VELOCITY_X] = settleGroundVelocityX;
      state[at + GROUND_VELOCITY_Y] = settleGroundVelocityY;
      state[at + GROUND_VELOCITY_Z] = settleGroundVelocityZ;
    }
    state[at + WALL_COLLIDER] = newWallCollider;
    state[at + WALL_NORMAL_X] = newWallNormalX;
    state[at + WALL_NORMAL_Y] = newWallNormalY;
    state[at + WALL_NORMAL_Z] = newWallNormalZ;
    state[at + MOVED_AT] = time;
    state[at + VELOCITY_X] = 0;
    state[at + VELOCITY_Y] = 0;
    state[at + VELOCITY_Z] = 0;

    // A value that has overflowed returns to its default.
    resetOverflow(at);
  }

  function step(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const TIME = 0, DT = 1, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6;
    const ROTATION_W = 8, ROTATION_YAW = 9, CAMERA_YAW = 10, VELOCITY_X = 12, VELOCITY_Y = 13;
    const VELOCITY_Z = 14, GROUNDED = 15, SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19;
    const NORMAL_Z = 20, EVENT_FOOTSTEP = 21, EVENT_JUMPED = 22, EVENT_LANDED = 23;
    const ANIMATOR_CROUCHING = 24, ANIMATOR_GROUNDED = 25, ANIMATOR_JUMP = 26, ANIMATOR_SPEED = 27;
    const ANIMATOR_VERTICAL_SPEED = 28, AIRBORNE = 49, CAPSULE_HEIGHT = 50;
    const EMIT_MOVEMENT_WALK_JUMP_JUMPED_COUNT = 51, EMIT_MOVEMENT_WALK_MOVE_LANDED_0 = 52;
    const EMIT_MOVEMENT_WALK_MOVE_LANDED_COUNT = 53, GROUND_COLLIDER = 54, GROUND_VELOCITY_X = 55;
    const GROUND_VELOCITY_Y = 56, GROUND_VELOCITY_Z = 57, JUMP_BUFFER_UNTIL = 58;
    const JUMP_COYOTE_UNTIL = 59, JUMP_RISING = 60, KEY_ARROW_DOWN = 61, KEY_ARROW_LEFT = 62;
    const KEY_ARROW_RIGHT = 63, KEY_ARROW_UP = 64, KEY_GAMEPAD_0 = 65, KEY_GAMEPAD_1 = 66;
    const KEY_GAMEPAD_10 = 67, KEY_A = 68, KEY_C = 69, KEY_D = 70, KEY_S = 71, KEY_W = 72;
    const KEY_SHIFT_LEFT = 73, KEY_SPACE = 74, LINEAR_VELOCITY_X = 75, LINEAR_VELOCITY_Y = 76;
    const LINEAR_VELOCITY_Z = 77, MODE_MOVEMENT_ACTIVE = 78, MOVED_AT = 79;
    const MOVEMENT_WALK_TURN_YAW_VELOCITY = 80, PRESSED_GAMEPAD_0 = 81, PRESSED_SPACE = 82;
    const STICK_HORIZONTAL = 83, STICK_VERTICAL = 84, TRAVEL_X = 85, TRAVEL_Z = 86;
    const WALL_COLLIDER = 87, WALL_NORMAL_X = 88, WALL_NORMAL_Y = 89, WALL_NORMAL_Z = 90;
    const ACCELERATION = 0, AIR_CONTROL = 1, COYOTE_TIME = 2, CROUCH_HEIGHT = 3, CROUCH_SPEED = 4;
    const GRAVITY = 5, GROUND_SNAP = 6, JUMP_BUFFER = 7, JUMP_CUT = 8, JUMP_HEIGHT = 9;
    const SPRINT_SPEED = 10, TERMINAL_VELOCITY = 11, TURN_SMOOTH_TIME = 12, WALK_SPEED = 13;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_VELOCITY_X = 66, MOVE_GROUND_VELOCITY_Y = 67;
    const MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69, MOVE_WALL_NORMAL_X = 71;
    const MOVE_WALL_NORMAL_Y = 72, MOVE_WALL_NORMAL_Z = 73, MOVE_WALL_VELOCITY_X = 74;
    const MOVE_WALL_VELOCITY_Y = 75, MOVE_WALL_VELOCITY_Z = 76;
    const HEADROOM_TIME = 0, HEADROOM_X = 1, HEADROOM_Y = 2, HEADROOM_Z = 3, HEADROOM_HEIGHT = 4;
    const HEADROOM_RADIUS = 5, HEADROOM_SKIN = 6, HEADROOM_WANTED = 7, HEADROOM_FITS = 8;
    const WALK_MODE = 609852134;
    const ANIMATE_DT = 0, ANIMATE_DISTANCE = 1, CROUCHING_PARAMETER = 6, GROUNDED_PARAMETER = 7;
    const JUMP_PARAMETER = 8, SPEED_PARAMETER = 9, VERTICAL_SPEED_PARAMETER = 10;
    const FOOTSTEP_MARKERS = 11;

    const time = state[at + TIME];
    const dt = state[at + DT];
    const now = time + dt;

    // GetButton: crouch/crouchButton
    const crouchButtonHeld = state[at + KEY_C] + state[at + KEY_GAMEPAD_1] > 0;
    const capsuleHeight = state[at + CAPSULE_HEIGHT];

    // Select: crouch/height
    const height = crouchButtonHeld ? parameters[CROUCH_HEIGHT] : 2;

    // SetHeight: crouch/resize
    const resizeWanted = Math.max(height, 1);
    const positionX = state[at + POSITION_X];
    const positionY = state[at + POSITION_Y];
    const positionZ = state[at + POSITION_Z];
    let resizeBlocked = false;
    if (capsuleHeight < resizeWanted) {
      query[HEADROOM_TIME] = now;
      query[HEADROOM_X] = positionX;
      query[HEADROOM_Y] = positionY;
      query[HEADROOM_Z] = positionZ;
      query[HEADROOM_HEIGHT] = capsuleHeight;
      query[HEADROOM_RADIUS] = 0.5;
      query[HEADROOM_SKIN] = 0.08;
      query[HEADROOM_WANTED] = resizeWanted;
      world.measureHeadroom(query);
      const resizeFits = query[HEADROOM_FITS];
      resizeBlocked = resizeFits < resizeWanted;
    }
    const newCapsuleHeight = resizeBlocked ? capsuleHeight : resizeWanted;

    // Or: Crouched?
    const crouched = crouchButtonHeld || resizeBlocked;

    // GetAxisRaw: movement/Walk/run/steer/horizontal
    const positive = state[at + KEY_D] + state[at + KEY_ARROW_RIGHT] > 0 ? 1 : 0;
    const negative = state[at + KEY_A] + state[at + KEY_ARROW_LEFT] > 0 ? 1 : 0;
    const keys = positive - negative;
    const stickHorizontal = state[at + STICK_HORIZONTAL];
    const horizontal = Math.abs(keys) < Math.abs(stickHorizontal) ? stickHorizontal : keys;

    // GetAxisRaw: movement/Walk/run/steer/vertical
    const negative2 = state[at + KEY_S] + state[at + KEY_ARROW_DOWN] > 0 ? 1 : 0;
    const keys2 = (state[at + KEY_W] + state[at + KEY_ARROW_UP] > 0 ? 1 : 0) - negative2;
    const stickVertical = state[at + STICK_VERTICAL];
    const vertical = Math.abs(keys2) < Math.abs(stickVertical) ? stickVertical : keys2;

    // CameraAngles: movement/Walk/run/steer/camera
    math.x = state[at + CAMERA_YAW] * (Math.PI / 360);
    computeSin(math);
    const sinHalfYaw = math.result;
    const cosHalfYaw = math.cos;

    // Formula: Input direction
    const rowZz = 1 - sinHalfYaw * sinHalfYaw * 2;
    const lengthSquared = horizontal * horizontal + vertical * vertical;
    const scale = lengthSquared > 1 ? 1 / Math.sqrt(lengthSquared) : 1;
    const horizontalTimesScale = horizontal * scale;
    const twiceWy = cosHalfYaw * sinHalfYaw * 2;
    const verticalTimesScale = vertical * scale;
    const directionX = rowZz * horizontalTimesScale + twiceWy * verticalTimesScale;
    const directionZ = rowZz * verticalTimesScale - twiceWy * horizontalTimesScale;

    // Formula: Speed
    let speed = parameters[CROUCH_SPEED];
    if (!crouched) {
      // GetButton: pace/sprintButton
      const sprintButtonHeld = state[at + KEY_SHIFT_LEFT] + state[at + KEY_GAMEPAD_10] > 0;

      // Formula: Speed
      speed = sprintButtonHeld ? parameters[SPRINT_SPEED] : parameters[WALK_SPEED];
    }

    // Multiply: Wanted velocity
    const targetX = directionX * speed;
    const targetZ = directionZ * speed;
    const grounded = state[at + GROUNDED] !== 0;
    const groundVelocityX = state[at + GROUND_VELOCITY_X];
    const groundVelocityY = state[at + GROUND_VELOCITY_Y];
    const groundVelocityZ = state[at + GROUND_VELOCITY_Z];
    const linearVelocityX = state[at + LINEAR_VELOCITY_X];
    const linearVelocityY = state[at + LINEAR_VELOCITY_Y];
    const linearVelocityZ = state[at + LINEAR_VELOCITY_Z];

    // Formula: Grip
    const grip = grounded && linearVelocityY <= 0 ? 1 : parameters[AIR_CONTROL];

    // Multiply: movement/Walk/run/rate
    const rate = parameters[ACCELERATION] * grip;

    // AccelerateTo: movement/Walk/run/accelerate
    let accelerateInheritedX = groundVelocityX;
    let accelerateInheritedZ = groundVelocityZ;
    if (grounded) {
      accelerateInheritedX = 0;
      accelerateInheritedZ = 0;
    }
    const accelerateGoalX = targetX + accelerateInheritedX;
    const accelerateGapX = accelerateGoalX - linearVelocityX;
    const accelerateGoalZ = targetZ + accelerateInheritedZ;
    const accelerateGapZ = accelerateGoalZ - linearVelocityZ;
    const accelerateLengthSquared = accelerateGapX * accelerateGapX + accelerateGapZ * accelerateGapZ;
    const accelerateDistance = Math.sqrt(accelerateLengthSquared);
    const accelerateGain = Math.max(rate, 0) * dt;
    let newLinearVelocityX = accelerateGoalX;
    let newLinearVelocityZ = accelerateGoalZ;
    if (accelerateDistance > accelerateGain) {
      const accelerateShare = accelerateGain / accelerateDistance;
      newLinearVelocityX = linearVelocityX + accelerateGapX * accelerateShare;
      newLinearVelocityZ = linearVelocityZ + accelerateGapZ * accelerateShare;
    }
    const accelerateStepsLeft = accelerateGain === 0 ? 0 : accelerateDistance / accelerateGain;
    const accelerateLag = Math.min(accelerateStepsLeft, 1) * 0.5;
    const accelerateMeanX = newLinearVelocityX + (linearVelocityX - newLinearVelocityX) * accelerateLag;
    const newMeanVelocityOffsetX = accelerateMeanX - newLinearVelocityX;
    const accelerateMeanZ = newLinearVelocityZ + (linearVelocityZ - newLinearVelocityZ) * accelerateLag;
    const newMeanVelocityOffsetZ = accelerateMeanZ - newLinearVelocityZ;

    // GetButton: movement/Walk/jump/jumpButton
    const pressedSpace = state[at + PRESSED_SPACE];
    const pressedGamepad0 = state[at + PRESSED_GAMEPAD_0];
    const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;

    // StartJump: movement/Walk/jump/takeOff
    const takeOffRising = linearVelocityY > 0;
    const takeOffSupported = grounded && !takeOffRising;
    const jumpCoyoteUntil = state[at + JUMP_COYOTE_UNTIL];
    let takeOffCoyoteUntil: number;
    if (takeOffSupported) {
      takeOffCoyoteUntil = now + parameters[COYOTE_TIME];
    } else {
      takeOffCoyoteUntil = takeOffRising ? 0 : jumpCoyoteUntil;
    }
    const takeOffWithSlack = now + 1e-9;
    const takeOffMayJump = takeOffSupported || takeOffCoyoteUntil > takeOffWithSlack;
    const jumpBufferUntil = state[at + JUMP_BUFFER_UNTIL];
    const takeOffBufferUntil = jumpButtonPressed ? now + parameters[JUMP_BUFFER] : jumpBufferUntil;
    const takeOffWanted = jumpButtonPressed || takeOffBufferUntil > takeOffWithSlack;
    const takeOffJumped = takeOffMayJump && takeOffWanted;
    const gravity = parameters[GRAVITY];
    const jumpRising = state[at + JUMP_RISING] !== 0;

    // SetAnimatorTrigger: movement/Walk/jump/showJump
    const animatorJump = state[at + ANIMATOR_JUMP] !== 0;
    const nextAnimatorJump = takeOffJumped ? true : animatorJump;

    // StartJump: movement/Walk/jump/takeOff
    let newLinearVelocityY = linearVelocityY;
    let newJumpCoyoteUntil = takeOffCoyoteUntil;
    let newJumpBufferUntil = takeOffBufferUntil;
    let newJumpRising = jumpRising;
    if (takeOffJumped) {
      // Emit: movement/Walk/jump/jumped
      state[at + EVENT_JUMPED] += 1;
      state[at + EMIT_MOVEMENT_WALK_JUMP_JUMPED_COUNT] += 1;

      // StartJump: movement/Walk/jump/takeOff
      newLinearVelocityY = Math.sqrt(Math.max(parameters[JUMP_HEIGHT] * Math.abs(gravity) * 2, 0));
      newJumpCoyoteUntil = 0;
      newJumpBufferUntil = 0;
      newJumpRising = true;
    }

    // ApplyGravity: movement/Walk/jump/fall
    let fallRising = gravity;
    if (newJumpRising) {
      // GetButton: movement/Walk/jump/jumpButton
      const jumpButtonHeld = state[at + KEY_SPACE] + state[at + KEY_GAMEPAD_0] > 0;

      // Select: Let go early?
      const cut = jumpButtonHeld ? 1 : parameters[JUMP_CUT];

      // ApplyGravity: movement/Walk/jump/fall
      fallRising = gravity * cut;
    }
    let fallRiseTime = 0;
    if (newLinearVelocityY > 0) {
      fallRiseTime = fallRising < 0 ? Math.min(newLinearVelocityY / -fallRising, dt) : dt;
    }
    const fallPeak = newLinearVelocityY + fallRising * fallRiseTime;
    const fallRest = dt - fallRiseTime;
    const newLinearVelocityY2 = Math.max(fallPeak + gravity * fallRest, -parameters[TERMINAL_VELOCITY]);
    const fallToLimit = gravity === 0 ? 0 : (newLinearVelocityY2 - fallPeak) / gravity;
    const fallFallingTime = Math.max(Math.min(fallToLimit, fallRest), 0);
    const fallTwiceCurved = (newLinearVelocityY + fallPeak) * fallRiseTime + (fallPeak + newLinearVelocityY2) * fallFallingTime;
    const fallDistance = fallTwiceCurved * 0.5 + newLinearVelocityY2 * (fallRest - fallFallingTime);
    const newMeanVelocityOffsetY = fallDistance / dt - newLinearVelocityY2;

    // MoveAndSlide: movement/Walk/move/move
    const movedAt = state[at + MOVED_AT];
    const moveMotionX = (newLinearVelocityX + newMeanVelocityOffsetX) * dt;
    const moveMotionY = (newLinearVelocityY2 + newMeanVelocityOffsetY) * dt;
    const moveMotionZ = (newLinearVelocityZ + newMeanVelocityOffsetZ) * dt;
    query[MOVE_TIME] = now;
    query[MOVE_SINCE] = movedAt === now ? now : now - dt;
    query[MOVE_WAS_GROUNDED] = grounded ? 1 : 0;
    query[MOVE_X] = positionX;
    query[MOVE_Y] = positionY;
    query[MOVE_Z] = positionZ;
    query[MOVE_MOTION_X] = moveMotionX;
    query[MOVE_MOTION_Y] = moveMotionY;
    query[MOVE_MOTION_Z] = moveMotionZ;
    query[MOVE_SNAP] = Math.max(parameters[GROUND_SNAP], 0.01);
    query[MOVE_HEIGHT] = newCapsuleHeight;
    query[MOVE_RADIUS] = 0.5;
    query[MOVE_SKIN] = 0.08;
    query[MOVE_SLOPE_LIMIT] = 45;
    query[MOVE_STEP_OFFSET] = 0.3;
    world.moveCapsule(query);
    const newPositionX = query[MOVE_END_X];
    const newPositionY = query[MOVE_END_Y];
    const newPositionZ = query[MOVE_END_Z];
    const newGrounded = query[MOVE_GROUNDED] !== 0;
    const newSides = query[MOVE_SIDES] !== 0;
    const newAbove = query[MOVE_ABOVE] !== 0;
    const newNormalX = query[MOVE_NORMAL_X];
    const newNormalY = query[MOVE_NORMAL_Y];
    const newNormalZ = query[MOVE_NORMAL_Z];
    const moveCarriedX = query[MOVE_CARRIED_X];
    const moveCarriedY = query[MOVE_CARRIED_Y];
    const moveCarriedZ = query[MOVE_CARRIED_Z];
    const moveCarriedYaw = query[MOVE_CARRIED_YAW];
    const newGroundCollider = query[MOVE_GROUND_COLLIDER];
    const moveGroundVelocityX = query[MOVE_GROUND_VELOCITY_X];
    const moveGroundVelocityY = query[MOVE_GROUND_VELOCITY_Y];
    const moveGroundVelocityZ = query[MOVE_GROUND_VELOCITY_Z];
    const newWallCollider = query[MOVE_WALL_COLLIDER];
    const newWallNormalX = query[MOVE_WALL_NORMAL_X];
    const newWallNormalY = query[MOVE_WALL_NORMAL_Y];
    const newWallNormalZ = query[MOVE_WALL_NORMAL_Z];
    const newWallVelocityX = query[MOVE_WALL_VELOCITY_X];
    const newWallVelocityY = query[MOVE_WALL_VELOCITY_Y];
    const newWallVelocityZ = query[MOVE_WALL_VELOCITY_Z];
    const airborne = state[at + AIRBORNE] !== 0;
    const moveLanded = newGrounded && airborne;
    let moveCarrierX = groundVelocityX;
    let moveCarrierY = groundVelocityY;
    let moveCarrierZ = groundVelocityZ;
    if (newGrounded) {
      moveCarrierX = moveGroundVelocityX;
      moveCarrierY = moveGroundVelocityY;
      moveCarrierZ = moveGroundVelocityZ;
    }
    let moveLinearVelocityX = newLinearVelocityX;
    let moveLinearVelocityY = newLinearVelocityY2;
    let moveLinearVelocityZ = newLinearVelocityZ;
    if (moveLanded) {
      moveLinearVelocityX = newLinearVelocityX - moveCarrierX;
      moveLinearVelocityY = newLinearVelocityY2 - moveCarrierY;
      moveLinearVelocityZ = newLinearVelocityZ - moveCarrierZ;
    }
    const moveVertical = newGrounded ? 0 : newAbove ? Math.min(moveLinearVelocityY, 0) : moveLinearVelocityY;

    // Emit: movement/Walk/move/landed
    if (moveLanded) {
      // MoveAndSlide: movement/Walk/move/move
      const moveFallSpeed = Math.max(-newLinearVelocityY2, 0);

      // Emit: movement/Walk/move/landed
      state[at + EMIT_MOVEMENT_WALK_MOVE_LANDED_0] = moveFallSpeed;
      if (!Number.isFinite(state[at + EMIT_MOVEMENT_WALK_MOVE_LANDED_0])) overflowed = true;
      state[at + EVENT_LANDED] += 1;
      state[at + EMIT_MOVEMENT_WALK_MOVE_LANDED_COUNT] += 1;
    }

    // StateMachine: Movement
    const modeMovementActive = state[at + MODE_MOVEMENT_ACTIVE];
    const modeNext = modeMovementActive === WALK_MODE ? 0 : WALK_MODE;
    const modeEntered = modeNext > 0;

    // MoveAndSlide: movement/Walk/move/move
    const rotationY = state[at + ROTATION_Y];
    const rotationW = state[at + ROTATION_W];
    const rotationYaw = state[at + ROTATION_YAW];
    let newRotationY = rotationY;
    let newRotationW = rotationW;
    let newRotationYaw = rotationYaw;
    if (moveCarriedYaw !== 0) {
      math.x = moveCarriedYaw * (Math.PI / 360);
      computeSin(math);
      const moveSinHalfYaw = math.result;
      const moveCosHalfYaw = math.cos;
      const moveScale = 1 / Math.sqrt(rotationY * rotationY + rotationW * rotationW);
      const moveYaw = rotationYaw + moveCarriedYaw;
      newRotationY = (rotationY * moveCosHalfYaw + moveSinHalfYaw * rotationW) * moveScale;
      newRotationW = (moveCosHalfYaw * rotationW - moveSinHalfYaw * rotationY) * moveScale;
      newRotationYaw = moveYaw - Math.floor(moveYaw * (1 / 360)) * 360;
    }

    // NotEqual: Any input?
    const hasInput = directionX * directionX + directionZ * directionZ >= 1e-10;

    // Formula: Heading
    let heading = newRotationYaw;
    if (hasInput) {
      math.x = directionX;
      math.y = directionZ;
      computeAtan2(math);
      const headingRadians = math.result;
      heading = headingRadians * (180 / Math.PI);
    }

    // SmoothDampAngle: movement/Walk/turn/yaw
    const yawTurn = heading - newRotationYaw;
    const yawGoal = yawTurn - Math.ceil((yawTurn - 180) * (1 / 360)) * 360;
    const yawVelocity = state[at + MOVEMENT_WALK_TURN_YAW_VELOCITY];
    const yawVelocity2 = modeEntered ? 0 : yawVelocity;

    // StateMachine: Movement
    if (modeEntered) {
      state[at + MODE_MOVEMENT_ACTIVE] = modeNext;
    }

    // SmoothDampAngle: movement/Walk/turn/yaw
    const yawOmega = 2 / Math.max(parameters[TURN_SMOOTH_TIME], 0.0001);
    const yawImpulseX = (yawVelocity2 - yawGoal * yawOmega) * dt;
    const yawX = yawOmega * dt;
    const yawDecay = 1 / (((yawX * 0.235 + 0.48) * yawX + 1) * yawX + 1);
    const yawNextX = yawGoal + (yawImpulseX - yawGoal) * yawDecay;
    const yawBeyond = yawGoal < yawNextX;
    const yawOvershoots = yawGoal > 0 ? yawBeyond : !yawBeyond;

    // SetYaw: movement/Walk/turn/face
    let nextRotationY = newRotationY;
    let nextRotationW = newRotationW;
    let nextRotationYaw = newRotationYaw;
    if (hasInput) {
      // SmoothDampAngle: movement/Walk/turn/yaw
      const yaw = newRotationYaw + (yawOvershoots ? yawGoal : yawNextX);

      // SetYaw: movement/Walk/turn/face
      math.x = yaw * (Math.PI / 360);
      computeSin(math);
      const newRotationY2 = math.result;
      const newRotationW2 = math.cos;
      nextRotationY = newRotationY2;
      nextRotationW = newRotationW2;
      nextRotationYaw = yaw - Math.floor(yaw * (1 / 360)) * 360;
    }

    // MoveAndSlide: movement/Walk/move/move
    state[at + MOVED_AT] = now;

    // Output: step
    state[at + TIME] = now;

    // SetHeight: crouch/resize
    state[at + CAPSULE_HEIGHT] = newCapsuleHeight;

    // SetAnimatorBool: crouch/showCrouching
    state[at + ANIMATOR_CROUCHING] = crouched ? 1 : 0;

    // StartJump: movement/Walk/jump/takeOff
    state[at + JUMP_COYOTE_UNTIL] = newJumpCoyoteUntil;
    state[at + JUMP_BUFFER_UNTIL] = newJumpBufferUntil;

    // MoveAndSlide: movement/Walk/move/move
    state[at + GROUNDED] = newGrounded ? 1 : 0;
    const newAirborne = !newGrounded;
    state[at + AIRBORNE] = newAirborne ? 1 : 0;
    state[at + POSITION_X] = newPositionX;
    const moveStrideX = newPositionX - positionX - moveCarriedX;
    const moveBlockedX = moveMotionX - moveStrideX;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + POSITION_Y] = newPositionY;
    const moveStrideY = newPositionY - positionY - moveCarriedY;
    const moveBlockedUp = newGrounded || newAbove ? 0 : moveMotionY - moveStrideY;
    state[at + POSITION_Z] = newPositionZ;
    const moveStrideZ = newPositionZ - positionZ - moveCarriedZ;
    const moveBlockedZ = moveMotionZ - moveStrideZ;
    const moveLengthSquared = moveBlockedX * moveBlockedX + moveBlockedUp * moveBlockedUp + moveBlockedZ * moveBlockedZ;
    const moveBlocked = Math.sqrt(moveLengthSquared);
    state[at + SIDES] = newSides ? 1 : 0;
    const wallNormalX = state[at + WALL_NORMAL_X];
    const wallNormalY = state[at + WALL_NORMAL_Y];
    const wallNormalZ = state[at + WALL_NORMAL_Z];
    let moveLinearVelocityX2 = moveLinearVelocityX;
    let moveLinearVelocityY2 = moveVertical;
    let moveLinearVelocityZ2 = moveLinearVelocityZ;
    let newGroundVelocityX = moveCarrierX;
    let newGroundVelocityY = moveCarrierY;
    let newGroundVelocityZ = moveCarrierZ;
    if (moveBlocked > 1e-7) {
      const moveScale = 1 / moveBlocked;
      const moveIntoX = moveBlockedX * moveScale;
      const moveIntoY = moveBlockedUp * moveScale;
      const moveIntoZ = moveBlockedZ * moveScale;
      let moveUnderfootX: number;
      let moveUnderfootY: number;
      let moveUnderfootZ: number;
      if (newGrounded) {
        moveUnderfootX = moveGroundVelocityX;
        moveUnderfootY = moveGroundVelocityY;
        moveUnderfootZ = moveGroundVelocityZ;
        newGroundVelocityX = moveGroundVelocityX;
        newGroundVelocityY = moveGroundVelocityY;
        newGroundVelocityZ = moveGroundVelocityZ;
      } else {
        const moveInheritedInto = Math.max(moveCarrierX * moveIntoX + moveCarrierY * moveIntoY + moveCarrierZ * moveIntoZ, 0);
        moveUnderfootX = 0;
        moveUnderfootY = 0;
        moveUnderfootZ = 0;
        newGroundVelocityX = moveCarrierX - moveIntoX * moveInheritedInto;
        newGroundVelocityY = moveCarrierY - moveIntoY * moveInheritedInto;
        newGroundVelocityZ = moveCarrierZ - moveIntoZ * moveInheritedInto;
      }
      const moveInward = moveLinearVelocityX * moveIntoX + moveVertical * moveIntoY + moveLinearVelocityZ * moveIntoZ;
      const moveSum = (newWallVelocityX - moveUnderfootX) * moveIntoX + (newWallVelocityY - moveUnderfootY) * moveIntoY;
      const moveReceding = Math.max(moveSum + (newWallVelocityZ - moveUnderfootZ) * moveIntoZ, 0);
      const moveExcess = Math.max(moveInward - moveReceding, 0);
      const moveRemoved = newSides ? moveExcess : Math.min(moveExcess, moveBlocked * 2 / dt);
      const moveAlongX = moveLinearVelocityX - moveIntoX * moveInward;
      const moveStraight = moveIntoX * wallNormalX + moveIntoY * wallNormalY + moveIntoZ * wallNormalZ < -0.99999999;
      const moveAlongY = moveVertical - moveIntoY * moveInward;
      const moveAlongZ = moveLinearVelocityZ - moveIntoZ * moveInward;
      let moveFriction = 0;
      if (newSides && newGrounded && !moveStraight) {
        const moveLengthSquared2 = moveAlongX * moveAlongX + moveAlongY * moveAlongY + moveAlongZ * moveAlongZ;
        const moveLengthSquared2TimesDt = moveLengthSquared2 * dt;
        let moveAchieved = 0;
        if (moveLengthSquared2TimesDt !== 0) {
          const moveStrideAlong = moveAlongX * moveStrideX + moveAlongY * moveStrideY + moveAlongZ * moveStrideZ;
          moveAchieved = moveStrideAlong / moveLengthSquared2TimesDt;
        }
        moveFriction = Math.min(Math.max(1 - moveAchieved, 0), 1);
      }
      const moveSlidY = moveVertical - moveIntoY * moveRemoved - moveAlongY * moveFriction;
      moveLinearVelocityX2 = moveLinearVelocityX - moveIntoX * moveRemoved - moveAlongX * moveFriction;
      moveLinearVelocityY2 = Math.min(moveSlidY, Math.max(moveVertical, 0));
      moveLinearVelocityZ2 = moveLinearVelocityZ - moveIntoZ * moveRemoved - moveAlongZ * moveFriction;
    }
    let newLinearVelocityX2 = moveLinearVelocityX2;
    let newLinearVelocityY3 = moveLinearVelocityY2;
    let newLinearVelocityZ2 = moveLinearVelocityZ2;
    if (grounded && newAirborne) {
      newLinearVelocityX2 = moveLinearVelocityX2 + moveCarrierX;
      newLinearVelocityY3 = moveLinearVelocityY2 + moveCarrierY;
      newLinearVelocityZ2 = moveLinearVelocityZ2 + moveCarrierZ;
    }
    state[at + LINEAR_VELOCITY_X] = newLinearVelocityX2;
    state[at + LINEAR_VELOCITY_Y] = newLinearVelocityY3;
    state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ2;
    state[at + JUMP_RISING] = newJumpRising && newAirborne ? 1 : 0;
    const travelX = state[at + TRAVEL_X];
    const newTravelX = travelX + moveStrideX;
    const travelZ = state[at + TRAVEL_Z];
    const newTravelZ = travelZ + moveStrideZ;
    const newVelocityX = moveStrideX / dt;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = moveStrideY / dt;
    const newVelocityZ = moveStrideZ / dt;
    state[at + VELOCITY_Z] = newVelocityZ;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;
    state[at + GROUND_COLLIDER] = newGroundCollider;
    state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
    state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
    state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;
    state[at + WALL_COLLIDER] = newWallCollider;
    state[at + WALL_NORMAL_X] = newWallNormalX;
    state[at + WALL_NORMAL_Y] = newWallNormalY;
    state[at + WALL_NORMAL_Z] = newWallNormalZ;

    // SetAnimatorBool: movement/Walk/move/stride/showGrounded
    state[at + ANIMATOR_GROUNDED] = newGrounded ? 1 : 0;

    // SetAnimatorFloat: movement/Walk/move/stride/showFall
    state[at + ANIMATOR_VERTICAL_SPEED] = newLinearVelocityY3;

    // Formula: Ground speed
    const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
    const groundSpeed = Math.sqrt(groundSpeedLengthSquared);

    // SetAnimatorFloat: movement/Walk/move/stride/showSpeed
    const animatorSpeed = state[at + ANIMATOR_SPEED];
    const showSpeedDamped = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));
    state[at + ANIMATOR_SPEED] = showSpeedDamped;

    // SmoothDampAngle: movement/Walk/turn/yaw
    state[at + MOVEMENT_WALK_TURN_YAW_VELOCITY] = yawOvershoots ? 0 : (yawVelocity2 - yawImpulseX * yawOmega) * yawDecay;

    // SetYaw: movement/Walk/turn/face
    state[at + ROTATION_Y] = nextRotationY;
    state[at + ROTATION_W] = nextRotationW;
    state[at + ROTATION_YAW] = nextRotationYaw;

    // Output: step
    animation[ANIMATE_DT] = dt;
    animation[ANIMATE_DISTANCE] = Math.sqrt(newTravelX * newTravelX + newTravelZ * newTravelZ);
    animation[CROUCHING_PARAMETER] = crouched ? 1 : 0;
    animation[GROUNDED_PARAMETER] = newGrounded ? 1 : 0;
    animation[JUMP_PARAMETER] = nextAnimatorJump ? 1 : 0;
    animation[SPEED_PARAMETER] = showSpeedDamped;
    animation[VERTICAL_SPEED_PARAMETER] = newLinearVelocityY3;
    animate(at);
    const stepJumpStillSet = animation[JUMP_PARAMETER] !== 0;
    const stepFootstepMarkers = animation[FOOTSTEP_MARKERS];
    state[at + ANIMATOR_JUMP] = stepJumpStillSet ? 1 : 0;
    state[at + TRAVEL_X] = 0;
    state[at + TRAVEL_Z] = 0;
    state[at + EVENT_FOOTSTEP] += stepFootstepMarkers;
    state[at + PRESSED_SPACE] = 0;
    state[at + PRESSED_GAMEPAD_0] = 0;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(
      state[at + JUMP_COYOTE_UNTIL] + state[at + JUMP_BUFFER_UNTIL] + state[at + POSITION_X] +
      state[at + POSITION_Y] + state[at + POSITION_Z] + state[at + LINEAR_VELOCITY_X] +
      state[at + LINEAR_VELOCITY_Y] + state[at + LINEAR_VELOCITY_Z] + state[at + VELOCITY_X] +
      state[at + VELOCITY_Y] + state[at + VELOCITY_Z] + state[at + NORMAL_X] +
      state[at + NORMAL_Y] + state[at + NORMAL_Z] + state[at + GROUND_COLLIDER] +
      state[at + GROUND_VELOCITY_X] + state[at + GROUND_VELOCITY_Y] +
      state[at + GROUND_VELOCITY_Z] + state[at + WALL_COLLIDER] + state[at + WALL_NORMAL_X] +
      state[at + WALL_NORMAL_Y] + state[at + WALL_NORMAL_Z] + state[at + ANIMATOR_VERTICAL_SPEED] +
      state[at + ANIMATOR_SPEED] + state[at + MOVEMENT_WALK_TURN_YAW_VELOCITY] +
      state[at + ROTATION_Y] + state[at + ROTATION_W] + state[at + ROTATION_YAW] +
      state[at + EVENT_FOOTSTEP]
    )) resetOverflow(at);
    if (overflowed) resetOverflow(at);
    overflowed = false;
  }

  return { start, step, commands: {} };
};

const program: Program<Signature> = {
  format: 2,
  name: 'Third person',
  parameters: {
    acceleration: { type: 'float', default: 30 },
    airControl: { type: 'float', default: 0.4 },
    coyoteTime: { type: 'float', default: 0.12 },
    crouchHeight: { type: 'float', default: 1.25 },
    crouchSpeed: { type: 'float', default: 1.6 },
    gravity: { type: 'float', default: -20 },
    groundSnap: { type: 'float', default: 0.35 },
    jumpBuffer: { type: 'float', default: 0.12 },
    jumpCut: { type: 'float', default: 3 },
    jumpHeight: { type: 'float', default: 1.2 },
    sprintSpeed: { type: 'float', default: 7 },
    terminalVelocity: { type: 'float', default: 40 },
    turnSmoothTime: { type: 'float', default: 0.09 },
    walkSpeed: { type: 'float', default: 3.5 },
  },
  inputs: {},
  variables: {},
  commands: {},
  events: { footstep: [], jumped: [], landed: ['float'] },
  emitters: [
    { path: 'movement/Walk/jump/jumped', event: 'jumped' },
    { path: 'movement/Walk/move/landed', event: 'landed' },
  ],
  machines: [{ path: 'movement', modes: ['Walk'] }],
  state: {
    'event.footstep': 0,
    'event.jumped': 0,
    'event.landed': 0,
    'animator.Crouching': 0,
    'animator.Grounded': 1,
    'animator.Jump': 0,
    'animator.Speed': 0,
    'animator.VerticalSpeed': 0,
    'layerWeight.Base': 1,
    'playback.Base.phase': 0,
    'playback.Base.clockPhase': 0,
    'playback.Base.elapsed': 0,
    'playback.Base.fade': 0,
    'playback.Base.Crouch.current': 0,
    'playback.Base.Crouch.weight': 0,
    'playback.Base.Crouch.time': 0,
    'playback.Base.Fall.current': 0,
    'playback.Base.Fall.weight': 0,
    'playback.Base.Fall.time': 0,
    'playback.Base.Jump.current': 0,
    'playback.Base.Jump.weight': 0,
    'playback.Base.Jump.time': 0,
    'playback.Base.Land.current': 0,
    'playback.Base.Land.weight': 0,
    'playback.Base.Land.time': 0,
    'playback.Base.Move.current': 0,
    'playback.Base.Move.weight': 0,
    'playback.Base.Move.time': 0,
    airborne: 0,
    'capsule.height': 2,
    'emit.movement/Walk/jump/jumped.count': 0,
    'emit.movement/Walk/move/landed.0': 0,
    'emit.movement/Walk/move/landed.count': 0,
    'ground.collider': 0,
    'ground.velocity.x': 0,
    'ground.velocity.y': 0,
    'ground.velocity.z': 0,
    'jump.bufferUntil': 0,
    'jump.coyoteUntil': 0,
    'jump.rising': 0,
    'key.ArrowDown': 0,
    'key.ArrowLeft': 0,
    'key.ArrowRight': 0,
    'key.ArrowUp': 0,
    'key.Gamepad0': 0,
    'key.Gamepad1': 0,
    'key.Gamepad10': 0,
    'key.KeyA': 0,
    'key.KeyC': 0,
    'key.KeyD': 0,
    'key.KeyS': 0,
    'key.KeyW': 0,
    'key.ShiftLeft': 0,
    'key.Space': 0,
    'linearVelocity.x': 0,
    'linearVelocity.y': 0,
    'linearVelocity.z': 0,
    'mode.movement.active': 0,
    movedAt: 0,
    'node.movement/Walk/turn/yaw.velocity': 0,
    'pressed.Gamepad0': 0,
    'pressed.Space': 0,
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
    Crouch: { positive: ['KeyC', 'Gamepad1'] },
    Horizontal: {
      negative: ['KeyA', 'ArrowLeft'],
      positive: ['KeyD', 'ArrowRight'],
      stick: 'LeftX',
    },
    Jump: { positive: ['Space', 'Gamepad0'] },
    Sprint: { positive: ['ShiftLeft', 'Gamepad10'] },
    Vertical: {
      negative: ['KeyS', 'ArrowDown'],
      positive: ['KeyW', 'ArrowUp'],
      stick: 'LeftY',
    },
  },
  capsule: { height: 2, radius: 0.5, skin: 0.08, slopeLimit: 45, stepOffset: 0.3 },
  view: { camera: 'orbit', zoomToFirstPerson: true },
  drivesCamera: false,
  navigates: false,
  animator: {
    layers: [
      {
        initial: 'Move',
        name: 'Base',
        states: {
          Crouch: {
            motion: {
              children: [{ at: 0, motion: 'crouch' }, { at: 1.5, motion: 'crouchWalk' }],
              parameter: 'Speed',
              type: '1d',
            },
          },
          Fall: { motion: 'fall' },
          Jump: { motion: 'jump' },
          Land: { motion: 'land' },
          Move: {
            motion: {
              children: [
                { at: 0, motion: 'idle' },
                { at: 1.08, motion: 'walk' },
                { at: 3, motion: 'jog' },
                { at: 5.5, motion: 'run' },
                { at: 8.8, motion: 'sprint' },
              ],
              parameter: 'Speed',
              type: '1d',
            },
          },
        },
        transitions: [
          { conditions: [{ is: 'true', parameter: 'Jump' }], duration: 0.08, to: 'Jump' },
          {
            conditions: [{ is: 'true', parameter: 'Jump' }],
            duration: 0.12,
            from: 'Jump',
            to: 'Jump',
          },
          {
            conditions: [
              { is: 'true', parameter: 'Crouching' },
              { is: 'true', parameter: 'Grounded' },
            ],
            duration: 0.15,
            to: 'Crouch',
          },
          {
            conditions: [
              { is: 'false', parameter: 'Grounded' },
              { is: 'less', parameter: 'VerticalSpeed', value: -3 },
            ],
            duration: 0.2,
            from: 'Crouch',
            to: 'Fall',
          },
          {
            conditions: [{ is: 'false', parameter: 'Crouching' }],
            duration: 0.2,
            from: 'Crouch',
            to: 'Move',
          },
          {
            conditions: [
              { is: 'false', parameter: 'Grounded' },
              { is: 'less', parameter: 'VerticalSpeed', value: -3 },
            ],
            duration: 0.2,
            from: 'Move',
            to: 'Fall',
          },
          {
            after: 0.1,
            conditions: [{ is: 'true', parameter: 'Grounded' }],
            duration: 0.12,
            from: 'Jump',
            to: 'Move',
          },
          {
            conditions: [{ is: 'less', parameter: 'VerticalSpeed', value: -1 }],
            duration: 0.3,
            from: 'Jump',
            to: 'Fall',
          },
          {
            conditions: [
              { is: 'true', parameter: 'Grounded' },
              { is: 'greater', parameter: 'Speed', value: 0.5 },
            ],
            duration: 0.1,
            from: 'Fall',
            to: 'Move',
          },
          {
            conditions: [{ is: 'true', parameter: 'Grounded' }],
            duration: 0.06,
            from: 'Fall',
            to: 'Land',
          },
          {
            conditions: [{ is: 'greater', parameter: 'Speed', value: 0.5 }],
            duration: 0.15,
            from: 'Land',
            to: 'Move',
          },
          { after: 0.3, duration: 0.15, from: 'Land', to: 'Move' },
        ],
      },
    ],
    motions: {
      crouch: { duration: 2.5 },
      crouchWalk: {
        duration: 0.85,
        markers: [{ at: 0.35, event: 'footstep' }, { at: 0.85, event: 'footstep' }],
        stride: 1.275,
        velocity: [0, 0, 1.5],
      },
      fall: { duration: 2.5 },
      idle: { duration: 2.5 },
      jog: {
        duration: 0.75,
        markers: [{ at: 0.35, event: 'footstep' }, { at: 0.85, event: 'footstep' }],
        stride: 2.25,
        velocity: [0, 0, 3],
      },
      jump: { duration: 0.7, loop: false },
      land: { duration: 0.4, loop: false },
      run: {
        duration: 0.68,
        markers: [{ at: 0.35, event: 'footstep' }, { at: 0.85, event: 'footstep' }],
        stride: 3.74,
        velocity: [0, 0, 5.5],
      },
      sprint: {
        duration: 0.667,
        markers: [{ at: 0.35, event: 'footstep' }, { at: 0.85, event: 'footstep' }],
        stride: 5.8696,
        velocity: [0, 0, 8.8],
      },
      walk: {
        duration: 1.333,
        markers: [{ at: 0.35, event: 'footstep' }, { at: 0.85, event: 'footstep' }],
        stride: 1.4396,
        velocity: [0, 0, 1.08],
      },
    },
    parameters: {
      Crouching: { type: 'bool' },
      Grounded: { default: true, type: 'bool' },
      Jump: { type: 'trigger' },
      Speed: { type: 'float' },
      VerticalSpeed: { type: 'float' },
    },
  },
  usesRootMotion: false,
  bind,
};

export default program;
