// Compiled by Locograph from the graph "Platformer".
// Coordinates are graph space: left-handed, Y up, Z forward, degrees.
import { computeAtan2, computeSin, type Program } from 'locograph/runtime';

export interface Signature {
  parameters: {
    acceleration: number;
    airControl: number;
    airJumps: number;
    bounceHeight: number;
    coyoteTime: number;
    dashCooldown: number;
    dashSpeed: number;
    dashTime: number;
    gravity: number;
    groundSnap: number;
    jumpBuffer: number;
    jumpCut: number;
    jumpHeight: number;
    runSpeed: number;
    terminalVelocity: number;
    turnSmoothTime: number;
  };
  inputs: Record<never, never>;
  variables: Record<never, never>;
  commands: Record<never, never>;
  events: { footstep: []; jumped: []; landed: [speed: number] };
  modes: 'Ground' | 'Air' | 'Dash';
}

// Each function works on one character, whose slots begin at `state[at]`.
const bind: Program['bind'] = ({ animate, animation, isCrowd, math, parameters, query, resetOverflow, state, world }) => {
  const carry = new Float64Array(47);

  let overflowed = false;

  function start(at: number): void {
    // The indices of its slots, parameters and query fields.
    const TIME = 0, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, VELOCITY_X = 12, VELOCITY_Y = 13;
    const VELOCITY_Z = 14, GROUNDED = 15, SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19;
    const NORMAL_Z = 20, GROUND_COLLIDER = 58, GROUND_TAGS_BOUNCE_ICE = 59, GROUND_VELOCITY_X = 60;
    const GROUND_VELOCITY_Y = 61, GROUND_VELOCITY_Z = 62, MOVED_AT = 83, TRAVEL_X = 95, TRAVEL_Z = 96;
    const WALL_COLLIDER = 97, WALL_NORMAL_X = 98, WALL_NORMAL_Y = 99, WALL_NORMAL_Z = 100;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Z = 26, MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65;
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
    query[MOVE_HEIGHT] = 2;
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
    const newGroundTagsBounceIce = query[MOVE_GROUND_TAGS];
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
    state[at + GROUND_TAGS_BOUNCE_ICE] = newGroundTagsBounceIce;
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

  function step$ground(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6, ROTATION_W = 8;
    const ROTATION_YAW = 9, CAMERA_YAW = 10, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14;
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, EVENT_JUMPED = 22;
    const EVENT_LANDED = 23, AIRBORNE = 49, EMIT_MOVEMENT_GROUND_JUMP_JUMPED_COUNT = 55;
    const EMIT_MOVEMENT_GROUND_MOVE_LANDED_0 = 56, EMIT_MOVEMENT_GROUND_MOVE_LANDED_COUNT = 57;
    const GROUND_COLLIDER = 58, GROUND_TAGS_BOUNCE_ICE = 59, GROUND_VELOCITY_X = 60;
    const GROUND_VELOCITY_Y = 61, GROUND_VELOCITY_Z = 62, JUMP_AIR_JUMPS = 63, JUMP_BUFFER_UNTIL = 64;
    const JUMP_COYOTE_UNTIL = 65, JUMP_RISING = 66, KEY_ARROW_DOWN = 67, KEY_ARROW_LEFT = 68;
    const KEY_ARROW_RIGHT = 69, KEY_ARROW_UP = 70, KEY_GAMEPAD_0 = 71, KEY_A = 73, KEY_D = 74;
    const KEY_S = 75, KEY_W = 76, KEY_SPACE = 78, LINEAR_VELOCITY_X = 79, LINEAR_VELOCITY_Y = 80;
    const LINEAR_VELOCITY_Z = 81, MOVEMENT_GROUND_TURN_YAW_VELOCITY = 88, STICK_HORIZONTAL = 93;
    const STICK_VERTICAL = 94, WALL_COLLIDER = 97, WALL_NORMAL_X = 98, WALL_NORMAL_Y = 99;
    const WALL_NORMAL_Z = 100;
    const ACCELERATION = 0, BOUNCE_HEIGHT = 3, COYOTE_TIME = 4, GRAVITY = 8, GROUND_SNAP = 9;
    const JUMP_BUFFER = 10, JUMP_CUT = 11, JUMP_HEIGHT = 12, RUN_SPEED = 13, TERMINAL_VELOCITY = 14;
    const TURN_SMOOTH_TIME = 15;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65, MOVE_GROUND_VELOCITY_X = 66;
    const MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69;
    const MOVE_WALL_NORMAL_X = 71, MOVE_WALL_NORMAL_Y = 72, MOVE_WALL_NORMAL_Z = 73;
    const MOVE_WALL_VELOCITY_X = 74, MOVE_WALL_VELOCITY_Y = 75, MOVE_WALL_VELOCITY_Z = 76;

    const grounded = carry[0] !== 0;
    const groundTagsBounceIce = carry[1];

    // GroundContact: movement/Ground/ground
    const groundTags = grounded ? groundTagsBounceIce : 0;
    const groundVelocityX = carry[2];
    const groundVelocityZ = carry[3];

    // AccelerateTo: movement/Ground/run/accelerate
    let accelerateInheritedX = groundVelocityX;
    let accelerateInheritedZ = groundVelocityZ;
    if (grounded) {
      accelerateInheritedX = 0;
      accelerateInheritedZ = 0;
    }

    // Formula: Launch velocity
    const gravity = parameters[GRAVITY];
    const absGravity = Math.abs(gravity);

    // HasTag: movement/Ground/bounce/bouncy
    const bouncy = (groundTags & 1) > 0;
    const linearVelocityY = carry[4];
    const jumpRising = carry[5] !== 0;

    // SetVelocity: movement/Ground/bounce/launch
    let nextLinearVelocityY = linearVelocityY;
    let nextJumpRising = jumpRising;
    if (bouncy) {
      // Formula: Launch velocity
      const velocityY = Math.sqrt(Math.max(2 * parameters[BOUNCE_HEIGHT] * absGravity, 0));
      nextLinearVelocityY = velocityY;
      nextJumpRising = false;
    }

    // GetAxisRaw: movement/Ground/run/steer/horizontal
    const positive = state[at + KEY_D] + state[at + KEY_ARROW_RIGHT] > 0 ? 1 : 0;
    const negative = state[at + KEY_A] + state[at + KEY_ARROW_LEFT] > 0 ? 1 : 0;
    const keys = positive - negative;
    const stickHorizontal = state[at + STICK_HORIZONTAL];
    const horizontal = Math.abs(keys) < Math.abs(stickHorizontal) ? stickHorizontal : keys;

    // GetAxisRaw: movement/Ground/run/steer/vertical
    const negative2 = state[at + KEY_S] + state[at + KEY_ARROW_DOWN] > 0 ? 1 : 0;
    const keys2 = (state[at + KEY_W] + state[at + KEY_ARROW_UP] > 0 ? 1 : 0) - negative2;
    const stickVertical = state[at + STICK_VERTICAL];
    const vertical = Math.abs(keys2) < Math.abs(stickVertical) ? stickVertical : keys2;

    // CameraAngles: movement/Ground/run/steer/camera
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

    // Multiply: Wanted velocity
    const runSpeed = parameters[RUN_SPEED];
    const targetX = directionX * runSpeed;
    const targetZ = directionZ * runSpeed;

    // HasTag: movement/Ground/ice
    const ice = (groundTags & 2) > 0;

    // Select: Grip
    const grip = ice ? 0.1 : 1;

    // Multiply: movement/Ground/run/rate
    const rate = parameters[ACCELERATION] * grip;

    // AccelerateTo: movement/Ground/run/accelerate
    const accelerateGoalX = targetX + accelerateInheritedX;
    const linearVelocityX = carry[6];
    const accelerateGapX = accelerateGoalX - linearVelocityX;
    const accelerateGoalZ = targetZ + accelerateInheritedZ;
    const linearVelocityZ = carry[7];
    const accelerateGapZ = accelerateGoalZ - linearVelocityZ;
    const accelerateLengthSquared = accelerateGapX * accelerateGapX + accelerateGapZ * accelerateGapZ;
    const accelerateDistance = Math.sqrt(accelerateLengthSquared);
    const dt = carry[8];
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
    const pressedSpace = carry[9];
    const pressedGamepad0 = carry[10];

    // GetButton: movement/Ground/jump/jumpButton
    const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;

    // StartJump: movement/Ground/jump/takeOff
    const takeOffRising = nextLinearVelocityY > 0;
    const takeOffSupported = grounded && !takeOffRising;
    const now = carry[11];
    const jumpCoyoteUntil = carry[12];
    let takeOffCoyoteUntil: number;
    if (takeOffSupported) {
      takeOffCoyoteUntil = now + parameters[COYOTE_TIME];
    } else {
      takeOffCoyoteUntil = takeOffRising ? 0 : jumpCoyoteUntil;
    }
    const takeOffWithSlack = now + 1e-9;
    const takeOffMayJump = takeOffSupported || takeOffCoyoteUntil > takeOffWithSlack;
    const jumpBufferUntil = carry[13];
    const takeOffBufferUntil = jumpButtonPressed ? now + parameters[JUMP_BUFFER] : jumpBufferUntil;
    const takeOffWanted = jumpButtonPressed || takeOffBufferUntil > takeOffWithSlack;
    const takeOffJumped = takeOffMayJump && takeOffWanted;
    let newLinearVelocityY = nextLinearVelocityY;
    let newJumpRising = nextJumpRising;
    let newJumpCoyoteUntil = takeOffCoyoteUntil;
    let newJumpBufferUntil = takeOffBufferUntil;
    if (takeOffJumped) {
      newLinearVelocityY = Math.sqrt(Math.max(parameters[JUMP_HEIGHT] * absGravity * 2, 0));
      newJumpRising = true;
      newJumpCoyoteUntil = 0;
      newJumpBufferUntil = 0;
    }

    // ApplyGravity: movement/Ground/jump/fall
    let fallRising = gravity;
    if (newJumpRising) {
      // GetButton: movement/Ground/jump/jumpButton
      const jumpButtonHeld = state[at + KEY_SPACE] + state[at + KEY_GAMEPAD_0] > 0;

      // Select: Let go early?
      const cut = jumpButtonHeld ? 1 : parameters[JUMP_CUT];

      // ApplyGravity: movement/Ground/jump/fall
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

    // MoveAndSlide: movement/Ground/move/move
    const moveMotionX = (newLinearVelocityX + newMeanVelocityOffsetX) * dt;
    const moveMotionY = (newLinearVelocityY2 + newMeanVelocityOffsetY) * dt;
    const moveMotionZ = (newLinearVelocityZ + newMeanVelocityOffsetZ) * dt;
    const movedAt = carry[14];
    const positionX = carry[15];
    const positionY = carry[16];
    const positionZ = carry[17];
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
    query[MOVE_HEIGHT] = 2;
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
    const newGroundTagsBounceIce = query[MOVE_GROUND_TAGS];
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
    carry[18] = newGrounded ? 1 : 0;
    const airborne2 = carry[19] !== 0;
    const moveLanded = newGrounded && airborne2;
    const groundVelocityY = carry[20];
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
    const yawVelocity = state[at + MOVEMENT_GROUND_TURN_YAW_VELOCITY];
    const modeEntered = carry[21] !== 0;

    // SmoothDampAngle: movement/Ground/turn/yaw
    const yawVelocity2 = modeEntered ? 0 : yawVelocity;

    // MoveAndSlide: movement/Ground/move/move
    const moveNotTurned = moveCarriedYaw === 0;
    const rotationYaw = carry[22];
    let newRotationYaw = rotationYaw;
    if (!moveNotTurned) {
      const moveYaw = rotationYaw + moveCarriedYaw;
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

    // SmoothDampAngle: movement/Ground/turn/yaw
    const yawTurn = heading - newRotationYaw;
    const yawGoal = yawTurn - Math.ceil((yawTurn - 180) * (1 / 360)) * 360;
    const yawOmega = 2 / Math.max(parameters[TURN_SMOOTH_TIME], 0.0001);
    const yawImpulseX = (yawVelocity2 - yawGoal * yawOmega) * dt;
    const yawX = yawOmega * dt;
    const yawDecay = 1 / (((yawX * 0.235 + 0.48) * yawX + 1) * yawX + 1);
    const yawNextX = yawGoal + (yawImpulseX - yawGoal) * yawDecay;
    const yawBeyond = yawGoal < yawNextX;
    const yawOvershoots = yawGoal > 0 ? yawBeyond : !yawBeyond;
    const rotationY = carry[23];
    const rotationW = carry[24];

    // SetYaw: movement/Ground/turn/face
    let nextRotationYaw: number;
    if (hasInput) {
      // SmoothDampAngle: movement/Ground/turn/yaw
      const yaw = newRotationYaw + (yawOvershoots ? yawGoal : yawNextX);

      // SetYaw: movement/Ground/turn/face
      math.x = yaw * (Math.PI / 360);
      computeSin(math);
      const newRotationY = math.result;
      const newRotationW = math.cos;
      state[at + ROTATION_Y] = newRotationY;
      state[at + ROTATION_W] = newRotationW;
      nextRotationYaw = yaw - Math.floor(yaw * (1 / 360)) * 360;
    } else {
      // MoveAndSlide: movement/Ground/move/move
      if (!moveNotTurned) {
        math.x = moveCarriedYaw * (Math.PI / 360);
        computeSin(math);
        const moveSinHalfYaw = math.result;
        const moveCosHalfYaw = math.cos;
        const moveScale = 1 / Math.sqrt(rotationY * rotationY + rotationW * rotationW);
        state[at + ROTATION_Y] = (rotationY * moveCosHalfYaw + moveSinHalfYaw * rotationW) * moveScale;
        state[at + ROTATION_W] = (moveCosHalfYaw * rotationW - moveSinHalfYaw * rotationY) * moveScale;
      }
      nextRotationYaw = newRotationYaw;
    }

    // StartJump: movement/Ground/jump/takeOff
    if (takeOffSupported) {
      state[at + JUMP_AIR_JUMPS] = 0;
    }
    const eventJumped = carry[25];
    const animatorJump = carry[26] !== 0;

    // SetAnimatorTrigger: movement/Ground/jump/showJump
    let nextAnimatorJump2: boolean;
    if (takeOffJumped) {
      // Emit: movement/Ground/jump/jumped
      state[at + EVENT_JUMPED] = eventJumped + 1;
      state[at + EMIT_MOVEMENT_GROUND_JUMP_JUMPED_COUNT] += 1;
      nextAnimatorJump2 = true;
    } else {
      // SetAnimatorTrigger: movement/Ground/bounce/showJump
      const nextAnimatorJump = bouncy ? true : animatorJump;
      nextAnimatorJump2 = nextAnimatorJump;
    }
    carry[27] = nextAnimatorJump2 ? 1 : 0;
    const eventLanded = carry[28];

    // Emit: movement/Ground/move/landed
    if (moveLanded) {
      // MoveAndSlide: movement/Ground/move/move
      const moveFallSpeed = Math.max(-newLinearVelocityY2, 0);

      // Emit: movement/Ground/move/landed
      state[at + EVENT_LANDED] = eventLanded + 1;
      state[at + EMIT_MOVEMENT_GROUND_MOVE_LANDED_0] = moveFallSpeed;
      if (!Number.isFinite(state[at + EMIT_MOVEMENT_GROUND_MOVE_LANDED_0])) overflowed = true;
      state[at + EMIT_MOVEMENT_GROUND_MOVE_LANDED_COUNT] += 1;
    }

    // MoveAndSlide: movement/Ground/move/move
    const newAirborne = !newGrounded;
    const moveStrideX = newPositionX - positionX - moveCarriedX;
    const moveBlockedX = moveMotionX - moveStrideX;
    const moveStrideY = newPositionY - positionY - moveCarriedY;
    const moveBlockedUp = newGrounded || newAbove ? 0 : moveMotionY - moveStrideY;
    const moveStrideZ = newPositionZ - positionZ - moveCarriedZ;
    const moveBlockedZ = moveMotionZ - moveStrideZ;
    const moveLengthSquared = moveBlockedX * moveBlockedX + moveBlockedUp * moveBlockedUp + moveBlockedZ * moveBlockedZ;
    const moveBlocked = Math.sqrt(moveLengthSquared);
    const wallNormalX = carry[29];
    const wallNormalY = carry[30];
    const wallNormalZ = carry[31];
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
    carry[32] = newLinearVelocityY3;
    const travelX = carry[33];
    const newTravelX = travelX + moveStrideX;
    carry[34] = newTravelX;
    const travelZ = carry[35];
    const newTravelZ = travelZ + moveStrideZ;
    carry[36] = newTravelZ;
    const newVelocityX = moveStrideX / dt;
    const newVelocityZ = moveStrideZ / dt;

    // Formula: Ground speed
    const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
    const groundSpeed = Math.sqrt(groundSpeedLengthSquared);
    const animatorSpeed = carry[37];

    // SetAnimatorFloat: movement/Ground/move/stride/showSpeed
    const showSpeedDamped = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));
    carry[38] = showSpeedDamped;

    // MoveAndSlide: movement/Ground/move/move
    state[at + LINEAR_VELOCITY_X] = newLinearVelocityX2;
    state[at + LINEAR_VELOCITY_Y] = newLinearVelocityY3;
    state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ2;
    state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
    state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
    state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;
    state[at + JUMP_RISING] = newJumpRising && newAirborne ? 1 : 0;
    state[at + POSITION_X] = newPositionX;
    state[at + POSITION_Y] = newPositionY;
    state[at + POSITION_Z] = newPositionZ;
    state[at + SIDES] = newSides ? 1 : 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = moveStrideY / dt;
    state[at + VELOCITY_Z] = newVelocityZ;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;
    state[at + GROUND_COLLIDER] = newGroundCollider;
    state[at + GROUND_TAGS_BOUNCE_ICE] = newGroundTagsBounceIce;
    state[at + WALL_COLLIDER] = newWallCollider;
    state[at + WALL_NORMAL_X] = newWallNormalX;
    state[at + WALL_NORMAL_Y] = newWallNormalY;
    state[at + WALL_NORMAL_Z] = newWallNormalZ;

    // SetYaw: movement/Ground/turn/face
    state[at + ROTATION_YAW] = nextRotationYaw;

    // MoveAndSlide: movement/Ground/move/move
    state[at + AIRBORNE] = newAirborne ? 1 : 0;

    // StartJump: movement/Ground/jump/takeOff
    state[at + JUMP_COYOTE_UNTIL] = newJumpCoyoteUntil;
    state[at + JUMP_BUFFER_UNTIL] = newJumpBufferUntil;

    // SmoothDampAngle: movement/Ground/turn/yaw
    state[at + MOVEMENT_GROUND_TURN_YAW_VELOCITY] = yawOvershoots ? 0 : (yawVelocity2 - yawImpulseX * yawOmega) * yawDecay;
    if (!Number.isFinite(state[at + MOVEMENT_GROUND_TURN_YAW_VELOCITY])) overflowed = true;
  }

  function step$air(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6, ROTATION_W = 8;
    const ROTATION_YAW = 9, CAMERA_YAW = 10, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14;
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, EVENT_JUMPED = 22;
    const EVENT_LANDED = 23, AIRBORNE = 49, EMIT_MOVEMENT_AIR_JUMP_JUMPED_COUNT = 50;
    const EMIT_MOVEMENT_AIR_MOVE_LANDED_0 = 51, EMIT_MOVEMENT_AIR_MOVE_LANDED_COUNT = 52;
    const GROUND_COLLIDER = 58, GROUND_TAGS_BOUNCE_ICE = 59, GROUND_VELOCITY_X = 60;
    const GROUND_VELOCITY_Y = 61, GROUND_VELOCITY_Z = 62, JUMP_AIR_JUMPS = 63, JUMP_BUFFER_UNTIL = 64;
    const JUMP_COYOTE_UNTIL = 65, JUMP_RISING = 66, KEY_ARROW_DOWN = 67, KEY_ARROW_LEFT = 68;
    const KEY_ARROW_RIGHT = 69, KEY_ARROW_UP = 70, KEY_GAMEPAD_0 = 71, KEY_A = 73, KEY_D = 74;
    const KEY_S = 75, KEY_W = 76, KEY_SPACE = 78, LINEAR_VELOCITY_X = 79, LINEAR_VELOCITY_Y = 80;
    const LINEAR_VELOCITY_Z = 81, MOVEMENT_AIR_TURN_YAW_VELOCITY = 84, STICK_HORIZONTAL = 93;
    const STICK_VERTICAL = 94, WALL_COLLIDER = 97, WALL_NORMAL_X = 98, WALL_NORMAL_Y = 99;
    const WALL_NORMAL_Z = 100;
    const ACCELERATION = 0, AIR_CONTROL = 1, AIR_JUMPS = 2, COYOTE_TIME = 4, GRAVITY = 8;
    const GROUND_SNAP = 9, JUMP_BUFFER = 10, JUMP_CUT = 11, JUMP_HEIGHT = 12, RUN_SPEED = 13;
    const TERMINAL_VELOCITY = 14, TURN_SMOOTH_TIME = 15;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65, MOVE_GROUND_VELOCITY_X = 66;
    const MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69;
    const MOVE_WALL_NORMAL_X = 71, MOVE_WALL_NORMAL_Y = 72, MOVE_WALL_NORMAL_Z = 73;
    const MOVE_WALL_VELOCITY_X = 74, MOVE_WALL_VELOCITY_Y = 75, MOVE_WALL_VELOCITY_Z = 76;

    const groundVelocityX = carry[2];
    const groundVelocityZ = carry[3];
    const grounded = carry[0] !== 0;

    // AccelerateTo: movement/Air/run/accelerate
    let accelerateInheritedX = groundVelocityX;
    let accelerateInheritedZ = groundVelocityZ;
    if (grounded) {
      accelerateInheritedX = 0;
      accelerateInheritedZ = 0;
    }

    // GetAxisRaw: movement/Air/run/steer/horizontal
    const positive = state[at + KEY_D] + state[at + KEY_ARROW_RIGHT] > 0 ? 1 : 0;
    const negative = state[at + KEY_A] + state[at + KEY_ARROW_LEFT] > 0 ? 1 : 0;
    const keys = positive - negative;
    const stickHorizontal = state[at + STICK_HORIZONTAL];
    const horizontal = Math.abs(keys) < Math.abs(stickHorizontal) ? stickHorizontal : keys;

    // GetAxisRaw: movement/Air/run/steer/vertical
    const negative2 = state[at + KEY_S] + state[at + KEY_ARROW_DOWN] > 0 ? 1 : 0;
    const keys2 = (state[at + KEY_W] + state[at + KEY_ARROW_UP] > 0 ? 1 : 0) - negative2;
    const stickVertical = state[at + STICK_VERTICAL];
    const vertical = Math.abs(keys2) < Math.abs(stickVertical) ? stickVertical : keys2;

    // CameraAngles: movement/Air/run/steer/camera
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

    // Multiply: Wanted velocity
    const runSpeed = parameters[RUN_SPEED];
    const targetX = directionX * runSpeed;
    const targetZ = directionZ * runSpeed;

    // Multiply: movement/Air/run/rate
    const rate = parameters[ACCELERATION] * parameters[AIR_CONTROL];

    // AccelerateTo: movement/Air/run/accelerate
    const accelerateGoalX = targetX + accelerateInheritedX;
    const linearVelocityX = carry[6];
    const accelerateGapX = accelerateGoalX - linearVelocityX;
    const accelerateGoalZ = targetZ + accelerateInheritedZ;
    const linearVelocityZ = carry[7];
    const accelerateGapZ = accelerateGoalZ - linearVelocityZ;
    const accelerateLengthSquared = accelerateGapX * accelerateGapX + accelerateGapZ * accelerateGapZ;
    const accelerateDistance = Math.sqrt(accelerateLengthSquared);
    const dt = carry[8];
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
    const pressedSpace = carry[9];
    const pressedGamepad0 = carry[10];

    // GetButton: movement/Air/jump/jumpButton
    const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;
    const linearVelocityYIsPositive = carry[39] !== 0;

    // StartJump: movement/Air/jump/takeOff
    const takeOffSupported = grounded && !linearVelocityYIsPositive;
    const now = carry[11];
    const jumpCoyoteUntil = carry[12];
    const jumpAirJumps = carry[40];
    let takeOffCoyoteUntil: number;
    let takeOffAirJumpsMade: number;
    if (takeOffSupported) {
      takeOffCoyoteUntil = now + parameters[COYOTE_TIME];
      takeOffAirJumpsMade = 0;
    } else {
      takeOffCoyoteUntil = linearVelocityYIsPositive ? 0 : jumpCoyoteUntil;
      takeOffAirJumpsMade = jumpAirJumps;
    }
    const takeOffWithSlack = now + 1e-9;
    const takeOffMayJump = takeOffSupported || takeOffCoyoteUntil > takeOffWithSlack;
    const jumpBufferUntil = carry[13];
    const takeOffBufferUntil = jumpButtonPressed ? now + parameters[JUMP_BUFFER] : jumpBufferUntil;
    const takeOffWanted = jumpButtonPressed || takeOffBufferUntil > takeOffWithSlack;
    const airJumps = parameters[AIR_JUMPS];
    const takeOffSum = takeOffAirJumpsMade + 1;
    const takeOffInAir = jumpButtonPressed && !takeOffMayJump && airJumps >= 1 && takeOffSum <= airJumps;
    const takeOffJumped = takeOffMayJump && takeOffWanted || takeOffInAir;
    const gravity = parameters[GRAVITY];
    const linearVelocityY = carry[4];
    const jumpRising = carry[5] !== 0;
    let newLinearVelocityY = linearVelocityY;
    let newJumpCoyoteUntil = takeOffCoyoteUntil;
    let newJumpBufferUntil = takeOffBufferUntil;
    let newJumpAirJumps = takeOffAirJumpsMade;
    let newJumpRising = jumpRising;
    if (takeOffJumped) {
      newLinearVelocityY = Math.sqrt(Math.max(parameters[JUMP_HEIGHT] * Math.abs(gravity) * 2, 0));
      newJumpCoyoteUntil = 0;
      newJumpBufferUntil = 0;
      newJumpAirJumps = takeOffInAir ? takeOffSum : takeOffAirJumpsMade;
      newJumpRising = true;
    }

    // ApplyGravity: movement/Air/jump/fall
    let fallRising = gravity;
    if (newJumpRising) {
      // GetButton: movement/Air/jump/jumpButton
      const jumpButtonHeld = state[at + KEY_SPACE] + state[at + KEY_GAMEPAD_0] > 0;

      // Select: Let go early?
      const cut = jumpButtonHeld ? 1 : parameters[JUMP_CUT];

      // ApplyGravity: movement/Air/jump/fall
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

    // MoveAndSlide: movement/Air/move/move
    const moveMotionX = (newLinearVelocityX + newMeanVelocityOffsetX) * dt;
    const moveMotionY = (newLinearVelocityY2 + newMeanVelocityOffsetY) * dt;
    const moveMotionZ = (newLinearVelocityZ + newMeanVelocityOffsetZ) * dt;
    const movedAt = carry[14];
    const positionX = carry[15];
    const positionY = carry[16];
    const positionZ = carry[17];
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
    query[MOVE_HEIGHT] = 2;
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
    const newGroundTagsBounceIce = query[MOVE_GROUND_TAGS];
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
    carry[41] = newGrounded ? 1 : 0;
    const airborne2 = carry[19] !== 0;
    const moveLanded = newGrounded && airborne2;
    const groundVelocityY = carry[20];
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
    const yawVelocity = state[at + MOVEMENT_AIR_TURN_YAW_VELOCITY];
    const modeEntered = carry[21] !== 0;

    // SmoothDampAngle: movement/Air/turn/yaw
    const yawVelocity2 = modeEntered ? 0 : yawVelocity;

    // MoveAndSlide: movement/Air/move/move
    const moveNotTurned = moveCarriedYaw === 0;
    const rotationYaw = carry[22];
    let newRotationYaw = rotationYaw;
    if (!moveNotTurned) {
      const moveYaw = rotationYaw + moveCarriedYaw;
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

    // SmoothDampAngle: movement/Air/turn/yaw
    const yawTurn = heading - newRotationYaw;
    const yawGoal = yawTurn - Math.ceil((yawTurn - 180) * (1 / 360)) * 360;
    const yawOmega = 2 / Math.max(parameters[TURN_SMOOTH_TIME], 0.0001);
    const yawImpulseX = (yawVelocity2 - yawGoal * yawOmega) * dt;
    const yawX = yawOmega * dt;
    const yawDecay = 1 / (((yawX * 0.235 + 0.48) * yawX + 1) * yawX + 1);
    const yawNextX = yawGoal + (yawImpulseX - yawGoal) * yawDecay;
    const yawBeyond = yawGoal < yawNextX;
    const yawOvershoots = yawGoal > 0 ? yawBeyond : !yawBeyond;
    const rotationY = carry[23];
    const rotationW = carry[24];

    // SetYaw: movement/Air/turn/face
    let nextRotationYaw: number;
    if (hasInput) {
      // SmoothDampAngle: movement/Air/turn/yaw
      const yaw = newRotationYaw + (yawOvershoots ? yawGoal : yawNextX);

      // SetYaw: movement/Air/turn/face
      math.x = yaw * (Math.PI / 360);
      computeSin(math);
      const newRotationY = math.result;
      const newRotationW = math.cos;
      state[at + ROTATION_Y] = newRotationY;
      state[at + ROTATION_W] = newRotationW;
      nextRotationYaw = yaw - Math.floor(yaw * (1 / 360)) * 360;
    } else {
      // MoveAndSlide: movement/Air/move/move
      if (!moveNotTurned) {
        math.x = moveCarriedYaw * (Math.PI / 360);
        computeSin(math);
        const moveSinHalfYaw = math.result;
        const moveCosHalfYaw = math.cos;
        const moveScale = 1 / Math.sqrt(rotationY * rotationY + rotationW * rotationW);
        state[at + ROTATION_Y] = (rotationY * moveCosHalfYaw + moveSinHalfYaw * rotationW) * moveScale;
        state[at + ROTATION_W] = (moveCosHalfYaw * rotationW - moveSinHalfYaw * rotationY) * moveScale;
      }
      nextRotationYaw = newRotationYaw;
    }
    const animatorJump = carry[26] !== 0;

    // SetAnimatorTrigger: movement/Air/jump/showJump
    const nextAnimatorJump = takeOffJumped ? true : animatorJump;
    carry[42] = nextAnimatorJump ? 1 : 0;
    const eventJumped = carry[25];

    // Emit: movement/Air/jump/jumped
    if (takeOffJumped) {
      state[at + EVENT_JUMPED] = eventJumped + 1;
      state[at + EMIT_MOVEMENT_AIR_JUMP_JUMPED_COUNT] += 1;
    }
    const eventLanded = carry[28];

    // Emit: movement/Air/move/landed
    if (moveLanded) {
      // MoveAndSlide: movement/Air/move/move
      const moveFallSpeed = Math.max(-newLinearVelocityY2, 0);

      // Emit: movement/Air/move/landed
      state[at + EVENT_LANDED] = eventLanded + 1;
      state[at + EMIT_MOVEMENT_AIR_MOVE_LANDED_0] = moveFallSpeed;
      if (!Number.isFinite(state[at + EMIT_MOVEMENT_AIR_MOVE_LANDED_0])) overflowed = true;
      state[at + EMIT_MOVEMENT_AIR_MOVE_LANDED_COUNT] += 1;
    }

    // MoveAndSlide: movement/Air/move/move
    const newAirborne = !newGrounded;
    const moveStrideX = newPositionX - positionX - moveCarriedX;
    const moveBlockedX = moveMotionX - moveStrideX;
    const moveStrideY = newPositionY - positionY - moveCarriedY;
    const moveBlockedUp = newGrounded || newAbove ? 0 : moveMotionY - moveStrideY;
    const moveStrideZ = newPositionZ - positionZ - moveCarriedZ;
    const moveBlockedZ = moveMotionZ - moveStrideZ;
    const moveLengthSquared = moveBlockedX * moveBlockedX + moveBlockedUp * moveBlockedUp + moveBlockedZ * moveBlockedZ;
    const moveBlocked = Math.sqrt(moveLengthSquared);
    const wallNormalX = carry[29];
    const wallNormalY = carry[30];
    const wallNormalZ = carry[31];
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
    carry[43] = newLinearVelocityY3;
    const travelX = carry[33];
    const newTravelX = travelX + moveStrideX;
    carry[44] = newTravelX;
    const travelZ = carry[35];
    const newTravelZ = travelZ + moveStrideZ;
    carry[45] = newTravelZ;
    const newVelocityX = moveStrideX / dt;
    const newVelocityZ = moveStrideZ / dt;

    // Formula: Ground speed
    const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
    const groundSpeed = Math.sqrt(groundSpeedLengthSquared);
    const animatorSpeed = carry[37];

    // SetAnimatorFloat: movement/Air/move/stride/showSpeed
    const showSpeedDamped = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));
    carry[46] = showSpeedDamped;

    // MoveAndSlide: movement/Air/move/move
    state[at + LINEAR_VELOCITY_X] = newLinearVelocityX2;
    state[at + LINEAR_VELOCITY_Y] = newLinearVelocityY3;
    state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ2;
    state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
    state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
    state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;
    state[at + JUMP_RISING] = newJumpRising && newAirborne ? 1 : 0;
    state[at + POSITION_X] = newPositionX;
    state[at + POSITION_Y] = newPositionY;
    state[at + POSITION_Z] = newPositionZ;
    state[at + SIDES] = newSides ? 1 : 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = moveStrideY / dt;
    state[at + VELOCITY_Z] = newVelocityZ;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;
    state[at + GROUND_COLLIDER] = newGroundCollider;
    state[at + GROUND_TAGS_BOUNCE_ICE] = newGroundTagsBounceIce;
    state[at + WALL_COLLIDER] = newWallCollider;
    state[at + WALL_NORMAL_X] = newWallNormalX;
    state[at + WALL_NORMAL_Y] = newWallNormalY;
    state[at + WALL_NORMAL_Z] = newWallNormalZ;

    // SetYaw: movement/Air/turn/face
    state[at + ROTATION_YAW] = nextRotationYaw;

    // MoveAndSlide: movement/Air/move/move
    state[at + AIRBORNE] = newAirborne ? 1 : 0;

    // StartJump: movement/Air/jump/takeOff
    state[at + JUMP_COYOTE_UNTIL] = newJumpCoyoteUntil;
    state[at + JUMP_BUFFER_UNTIL] = newJumpBufferUntil;
    state[at + JUMP_AIR_JUMPS] = newJumpAirJumps;

    // SmoothDampAngle: movement/Air/turn/yaw
    state[at + MOVEMENT_AIR_TURN_YAW_VELOCITY] = yawOvershoots ? 0 : (yawVelocity2 - yawImpulseX * yawOmega) * yawDecay;
    if (!Number.isFinite(state[at + MOVEMENT_AIR_TURN_YAW_VELOCITY])) overflowed = true;
  }

  const step$parts = { step$ground, step$air };

  function step(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const TIME = 0, DT = 1, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6;
    const ROTATION_W = 8, ROTATION_YAW = 9, CAMERA_YAW = 10, VELOCITY_X = 12, VELOCITY_Y = 13;
    const VELOCITY_Z = 14, GROUNDED = 15, SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19;
    const NORMAL_Z = 20, EVENT_FOOTSTEP = 21, EVENT_JUMPED = 22, EVENT_LANDED = 23;
    const ANIMATOR_DASHING = 24, ANIMATOR_GROUNDED = 25, ANIMATOR_JUMP = 26, ANIMATOR_SPEED = 27;
    const ANIMATOR_VERTICAL_SPEED = 28, AIRBORNE = 49, EMIT_MOVEMENT_DASH_MOVE_LANDED_0 = 53;
    const EMIT_MOVEMENT_DASH_MOVE_LANDED_COUNT = 54, GROUND_COLLIDER = 58;
    const GROUND_TAGS_BOUNCE_ICE = 59, GROUND_VELOCITY_X = 60, GROUND_VELOCITY_Y = 61;
    const GROUND_VELOCITY_Z = 62, JUMP_AIR_JUMPS = 63, JUMP_BUFFER_UNTIL = 64, JUMP_COYOTE_UNTIL = 65;
    const JUMP_RISING = 66, KEY_ARROW_DOWN = 67, KEY_ARROW_LEFT = 68, KEY_ARROW_RIGHT = 69;
    const KEY_ARROW_UP = 70, KEY_A = 73, KEY_D = 74, KEY_S = 75, KEY_W = 76, LINEAR_VELOCITY_X = 79;
    const LINEAR_VELOCITY_Y = 80, LINEAR_VELOCITY_Z = 81, MODE_MOVEMENT_ACTIVE = 82, MOVED_AT = 83;
    const MOVEMENT_DASH_ALLOWED_REMAINING = 85, MOVEMENT_DASH_TIME_TIME = 86;
    const MOVEMENT_DASH_TURN_YAW_VELOCITY = 87, PRESSED_GAMEPAD_0 = 89, PRESSED_GAMEPAD_2 = 90;
    const PRESSED_SHIFT_LEFT = 91, PRESSED_SPACE = 92, STICK_HORIZONTAL = 93, STICK_VERTICAL = 94;
    const TRAVEL_X = 95, TRAVEL_Z = 96, WALL_COLLIDER = 97, WALL_NORMAL_X = 98, WALL_NORMAL_Y = 99;
    const WALL_NORMAL_Z = 100;
    const DASH_COOLDOWN = 5, DASH_SPEED = 6, DASH_TIME = 7, GROUND_SNAP = 9, RUN_SPEED = 13;
    const TURN_SMOOTH_TIME = 15;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65, MOVE_GROUND_VELOCITY_X = 66;
    const MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69;
    const MOVE_WALL_NORMAL_X = 71, MOVE_WALL_NORMAL_Y = 72, MOVE_WALL_NORMAL_Z = 73;
    const MOVE_WALL_VELOCITY_X = 74, MOVE_WALL_VELOCITY_Y = 75, MOVE_WALL_VELOCITY_Z = 76;
    const DASH_MODE = 755707586, AIR_MODE = 850893878, GROUND_MODE = 1012312115;
    const ANIMATE_DT = 0, ANIMATE_DISTANCE = 1, DASHING_PARAMETER = 6, GROUNDED_PARAMETER = 7;
    const JUMP_PARAMETER = 8, SPEED_PARAMETER = 9, VERTICAL_SPEED_PARAMETER = 10;
    const FOOTSTEP_MARKERS = 11;

    const time = state[at + TIME];
    const dt = state[at + DT];
    const now = time + dt;
    const movedAt = state[at + MOVED_AT];

    // MoveAndSlide: movement/Dash/move/move
    state[at + MOVED_AT] = now;

    // Output: step
    state[at + TIME] = now;
    const grounded = state[at + GROUNDED] !== 0;
    const groundVelocityX = state[at + GROUND_VELOCITY_X];
    const groundVelocityY = state[at + GROUND_VELOCITY_Y];
    const groundVelocityZ = state[at + GROUND_VELOCITY_Z];
    const groundTagsBounceIce = state[at + GROUND_TAGS_BOUNCE_ICE];
    const linearVelocityX = state[at + LINEAR_VELOCITY_X];
    const linearVelocityY = state[at + LINEAR_VELOCITY_Y];
    const linearVelocityZ = state[at + LINEAR_VELOCITY_Z];

    // Formula: In the air?
    const linearVelocityYIsPositive = linearVelocityY > 0;
    const airborne = !grounded || linearVelocityYIsPositive;

    // GetButton: movement/Dash/dashButton
    const pressedShiftLeft = state[at + PRESSED_SHIFT_LEFT];
    const pressedGamepad2 = state[at + PRESSED_GAMEPAD_2];
    const dashButtonPressed = pressedShiftLeft + pressedGamepad2 > 0;

    // Cooldown: movement/Dash/allowed
    const allowedRemaining = state[at + MOVEMENT_DASH_ALLOWED_REMAINING];
    const allowedLeft = allowedRemaining - dt;
    const allowedChoice = allowedLeft > 1e-9 ? allowedLeft : 0;

    // StateMachine: Movement
    const modeChoice = airborne ? AIR_MODE : GROUND_MODE;

    // Cooldown: movement/Dash/allowed
    let allowedRemaining2: number;
    let modeStartingIndex: number;
    let modeStarting: number;
    if (dashButtonPressed && allowedChoice <= 0) {
      allowedRemaining2 = Math.max(parameters[DASH_COOLDOWN], 0);

      // StateMachine: Movement
      modeStartingIndex = 2;
      modeStarting = DASH_MODE;
    } else {
      // Formula: Standing?
      const standing = grounded && linearVelocityY <= 0;
      allowedRemaining2 = allowedChoice;

      // StateMachine: Movement
      modeStartingIndex = airborne ? 1 : standing ? 0 : -1;
      modeStarting = modeChoice;
    }

    // Cooldown: movement/Dash/allowed
    state[at + MOVEMENT_DASH_ALLOWED_REMAINING] = allowedRemaining2;
    const timeTime = state[at + MOVEMENT_DASH_TIME_TIME];
    const pressedSpace = state[at + PRESSED_SPACE];
    const pressedGamepad0 = state[at + PRESSED_GAMEPAD_0];

    // StateMachine: Movement
    const modeMovementActive = state[at + MODE_MOVEMENT_ACTIVE];
    let modeNext: number;
    if (modeMovementActive === GROUND_MODE) {
      modeNext = modeStartingIndex > 0 ? modeStarting : 0;
    } else if (modeMovementActive === AIR_MODE) {
      modeNext = modeStartingIndex > 1 ? modeStarting : airborne ? 0 : GROUND_MODE;
    } else if (modeMovementActive === DASH_MODE) {
      // GetButton: movement/Dash/jumpButton
      const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;

      // Formula: Ends?
      const ends = parameters[DASH_TIME] <= timeTime + dt / 2 || jumpButtonPressed;

      // StateMachine: Movement
      modeNext = ends ? modeChoice : 0;
    } else {
      modeNext = modeStarting;
    }
    const modeEntered = modeNext > 0;
    const animatorDashing = state[at + ANIMATOR_DASHING] !== 0;
    let newAnimatorDashing = animatorDashing;
    let modeActive = modeMovementActive;
    if (modeEntered) {
      newAnimatorDashing = false;
      modeActive = modeNext;
    }
    state[at + MODE_MOVEMENT_ACTIVE] = modeActive;
    const jumpRising = state[at + JUMP_RISING] !== 0;
    const animatorJump = state[at + ANIMATOR_JUMP] !== 0;
    const jumpCoyoteUntil = state[at + JUMP_COYOTE_UNTIL];
    const jumpBufferUntil = state[at + JUMP_BUFFER_UNTIL];
    const jumpAirJumps = state[at + JUMP_AIR_JUMPS];
    const eventJumped = state[at + EVENT_JUMPED];
    const positionX = state[at + POSITION_X];
    const positionY = state[at + POSITION_Y];
    const positionZ = state[at + POSITION_Z];
    const airborne2 = state[at + AIRBORNE] !== 0;
    const wallNormalX = state[at + WALL_NORMAL_X];
    const wallNormalY = state[at + WALL_NORMAL_Y];
    const wallNormalZ = state[at + WALL_NORMAL_Z];
    const travelX = state[at + TRAVEL_X];
    const travelZ = state[at + TRAVEL_Z];
    const rotationY = state[at + ROTATION_Y];
    const rotationW = state[at + ROTATION_W];
    const rotationYaw = state[at + ROTATION_YAW];
    const eventLanded = state[at + EVENT_LANDED];
    const animatorSpeed = state[at + ANIMATOR_SPEED];

    // StateMachine: Movement
    let newAnimatorDashing2: boolean;
    let newTravelX2: number;
    let newTravelZ2: number;
    let newGrounded2: boolean;
    let newAnimatorSpeed: number;
    let newAnimatorVerticalSpeed: number;
    let newAnimatorJump: boolean;
    if (modeActive === GROUND_MODE) {
      carry[0] = grounded ? 1 : 0;
      carry[1] = groundTagsBounceIce;
      carry[2] = groundVelocityX;
      carry[3] = groundVelocityZ;
      carry[4] = linearVelocityY;
      carry[5] = jumpRising ? 1 : 0;
      carry[6] = linearVelocityX;
      carry[7] = linearVelocityZ;
      carry[8] = dt;
      carry[9] = pressedSpace;
      carry[10] = pressedGamepad0;
      carry[11] = now;
      carry[12] = jumpCoyoteUntil;
      carry[13] = jumpBufferUntil;
      carry[14] = movedAt;
      carry[15] = positionX;
      carry[16] = positionY;
      carry[17] = positionZ;
      carry[19] = airborne2 ? 1 : 0;
      carry[20] = groundVelocityY;
      carry[21] = modeEntered ? 1 : 0;
      carry[22] = rotationYaw;
      carry[23] = rotationY;
      carry[24] = rotationW;
      carry[25] = eventJumped;
      carry[26] = animatorJump ? 1 : 0;
      carry[28] = eventLanded;
      carry[29] = wallNormalX;
      carry[30] = wallNormalY;
      carry[31] = wallNormalZ;
      carry[33] = travelX;
      carry[35] = travelZ;
      carry[37] = animatorSpeed;
      step$parts.step$ground(at);
      const newTravelX = carry[34];
      const newTravelZ = carry[36];
      const newGrounded = carry[18] !== 0;
      const showSpeedDamped = carry[38];
      const newLinearVelocityY3 = carry[32];
      const nextAnimatorJump2 = carry[27] !== 0;
      newAnimatorDashing2 = newAnimatorDashing;
      newTravelX2 = newTravelX;
      newTravelZ2 = newTravelZ;
      newGrounded2 = newGrounded;
      newAnimatorSpeed = showSpeedDamped;
      newAnimatorVerticalSpeed = newLinearVelocityY3;
      newAnimatorJump = nextAnimatorJump2;
    } else if (modeActive === AIR_MODE) {
      carry[2] = groundVelocityX;
      carry[3] = groundVelocityZ;
      carry[0] = grounded ? 1 : 0;
      carry[6] = linearVelocityX;
      carry[7] = linearVelocityZ;
      carry[8] = dt;
      carry[9] = pressedSpace;
      carry[10] = pressedGamepad0;
      carry[39] = linearVelocityYIsPositive ? 1 : 0;
      carry[11] = now;
      carry[12] = jumpCoyoteUntil;
      carry[40] = jumpAirJumps;
      carry[13] = jumpBufferUntil;
      carry[4] = linearVelocityY;
      carry[5] = jumpRising ? 1 : 0;
      carry[14] = movedAt;
      carry[15] = positionX;
      carry[16] = positionY;
      carry[17] = positionZ;
      carry[19] = airborne2 ? 1 : 0;
      carry[20] = groundVelocityY;
      carry[21] = modeEntered ? 1 : 0;
      carry[22] = rotationYaw;
      carry[23] = rotationY;
      carry[24] = rotationW;
      carry[26] = animatorJump ? 1 : 0;
      carry[25] = eventJumped;
      carry[28] = eventLanded;
      carry[29] = wallNormalX;
      carry[30] = wallNormalY;
      carry[31] = wallNormalZ;
      carry[33] = travelX;
      carry[35] = travelZ;
      carry[37] = animatorSpeed;
      step$parts.step$air(at);
      const newTravelX = carry[44];
      const newTravelZ = carry[45];
      const newGrounded = carry[41] !== 0;
      const showSpeedDamped = carry[46];
      const newLinearVelocityY3 = carry[43];
      const nextAnimatorJump = carry[42] !== 0;
      newAnimatorDashing2 = newAnimatorDashing;
      newTravelX2 = newTravelX;
      newTravelZ2 = newTravelZ;
      newGrounded2 = newGrounded;
      newAnimatorSpeed = showSpeedDamped;
      newAnimatorVerticalSpeed = newLinearVelocityY3;
      newAnimatorJump = nextAnimatorJump;
    } else {
      // Forward: movement/Dash/forward
      const forwardX = rotationW * rotationY * 2;
      const rotationYSquared = rotationY * rotationY;
      const forwardZ = 1 - rotationYSquared * 2;

      // Multiply: movement/Dash/velocity
      const dashSpeed = parameters[DASH_SPEED];
      const velocityX = forwardX * dashSpeed;
      const velocityZ = forwardZ * dashSpeed;

      // MoveAndSlide: movement/Dash/move/move
      const moveMotionX = velocityX * dt;
      const moveMotionZ = velocityZ * dt;
      query[MOVE_TIME] = now;
      query[MOVE_SINCE] = movedAt === now ? now : now - dt;
      query[MOVE_WAS_GROUNDED] = grounded ? 1 : 0;
      query[MOVE_X] = positionX;
      query[MOVE_Y] = positionY;
      query[MOVE_Z] = positionZ;
      query[MOVE_MOTION_X] = moveMotionX;
      query[MOVE_MOTION_Y] = 0;
      query[MOVE_MOTION_Z] = moveMotionZ;
      query[MOVE_SNAP] = Math.max(parameters[GROUND_SNAP], 0.01);
      query[MOVE_HEIGHT] = 2;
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
      const newGroundTagsBounceIce = query[MOVE_GROUND_TAGS];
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
      const moveLanded = newGrounded && airborne2;
      let moveCarrierX = moveGroundVelocityX;
      let moveCarrierY = moveGroundVelocityY;
      let moveCarrierZ = moveGroundVelocityZ;
      if (!newGrounded) {
        // SetVelocity: movement/Dash/dash
        if (grounded) {
          moveCarrierX = groundVelocityX;
          moveCarrierY = groundVelocityY;
          moveCarrierZ = groundVelocityZ;
        } else {
          moveCarrierX = 0;
          moveCarrierY = 0;
          moveCarrierZ = 0;
        }
      }

      // MoveAndSlide: movement/Dash/move/move
      let moveLinearVelocityX = velocityX;
      let moveLinearVelocityY = 0;
      let moveLinearVelocityZ = velocityZ;
      if (moveLanded) {
        moveLinearVelocityX = velocityX - moveCarrierX;
        moveLinearVelocityY = -moveCarrierY;
        moveLinearVelocityZ = velocityZ - moveCarrierZ;
      }
      const moveVertical = newGrounded ? 0 : newAbove ? Math.min(moveLinearVelocityY, 0) : moveLinearVelocityY;

      // SmoothDampAngle: movement/Dash/turn/yaw
      const yawVelocity = state[at + MOVEMENT_DASH_TURN_YAW_VELOCITY];
      const yawVelocity2 = modeEntered ? 0 : yawVelocity;

      // MoveAndSlide: movement/Dash/move/move
      const moveNotTurned = moveCarriedYaw === 0;
      let newRotationYaw = rotationYaw;
      if (!moveNotTurned) {
        const moveYaw = rotationYaw + moveCarriedYaw;
        newRotationYaw = moveYaw - Math.floor(moveYaw * (1 / 360)) * 360;
      }

      // GetAxisRaw: movement/Dash/turn/steer/horizontal
      const positive = state[at + KEY_D] + state[at + KEY_ARROW_RIGHT] > 0 ? 1 : 0;
      const negative = state[at + KEY_A] + state[at + KEY_ARROW_LEFT] > 0 ? 1 : 0;
      const keys = positive - negative;
      const stickHorizontal = state[at + STICK_HORIZONTAL];
      const horizontal = Math.abs(keys) < Math.abs(stickHorizontal) ? stickHorizontal : keys;

      // GetAxisRaw: movement/Dash/turn/steer/vertical
      const negative2 = state[at + KEY_S] + state[at + KEY_ARROW_DOWN] > 0 ? 1 : 0;
      const keys2 = (state[at + KEY_W] + state[at + KEY_ARROW_UP] > 0 ? 1 : 0) - negative2;
      const stickVertical = state[at + STICK_VERTICAL];
      const vertical = Math.abs(keys2) < Math.abs(stickVertical) ? stickVertical : keys2;

      // CameraAngles: movement/Dash/turn/steer/camera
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

      // SmoothDampAngle: movement/Dash/turn/yaw
      const yawTurn = heading - newRotationYaw;
      const yawGoal = yawTurn - Math.ceil((yawTurn - 180) * (1 / 360)) * 360;
      const yawOmega = 2 / Math.max(parameters[TURN_SMOOTH_TIME], 0.0001);
      const yawImpulseX = (yawVelocity2 - yawGoal * yawOmega) * dt;
      const yawX = yawOmega * dt;
      const yawDecay = 1 / (((yawX * 0.235 + 0.48) * yawX + 1) * yawX + 1);
      const yawNextX = yawGoal + (yawImpulseX - yawGoal) * yawDecay;
      const yawBeyond = yawGoal < yawNextX;
      const yawOvershoots = yawGoal > 0 ? yawBeyond : !yawBeyond;

      // MoveAndSlide: movement/Dash/move/move
      const moveStrideX = newPositionX - positionX - moveCarriedX;
      const moveBlockedX = moveMotionX - moveStrideX;
      const moveStrideY = newPositionY - positionY - moveCarriedY;
      const moveBlockedUp = newGrounded || newAbove ? 0 : -moveStrideY;
      const moveStrideZ = newPositionZ - positionZ - moveCarriedZ;
      const moveBlockedZ = moveMotionZ - moveStrideZ;
      const moveLengthSquared = moveBlockedX * moveBlockedX + moveBlockedUp * moveBlockedUp + moveBlockedZ * moveBlockedZ;
      const moveBlocked = Math.sqrt(moveLengthSquared);
      let moveLinearVelocityY2 = moveVertical;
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
        const moveStraight = moveIntoX * wallNormalX + moveIntoY * wallNormalY + moveIntoZ * wallNormalZ < -0.99999999;
        const moveAlongY = moveVertical - moveIntoY * moveInward;
        let moveFriction = 0;
        if (newSides && newGrounded && !moveStraight) {
          const moveAlongX = moveLinearVelocityX - moveIntoX * moveInward;
          const moveAlongZ = moveLinearVelocityZ - moveIntoZ * moveInward;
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
        moveLinearVelocityY2 = Math.min(moveSlidY, Math.max(moveVertical, 0));
      }

      // SetVelocity: movement/Dash/slow
      let newGroundVelocityX2 = 0;
      let newGroundVelocityY2 = 0;
      let newGroundVelocityZ2 = 0;
      if (newGrounded) {
        newGroundVelocityX2 = newGroundVelocityX;
        newGroundVelocityY2 = newGroundVelocityY;
        newGroundVelocityZ2 = newGroundVelocityZ;
      }

      // SetYaw: movement/Dash/turn/face
      let nextRotationYaw: number;
      if (hasInput) {
        // SmoothDampAngle: movement/Dash/turn/yaw
        const yaw = newRotationYaw + (yawOvershoots ? yawGoal : yawNextX);

        // SetYaw: movement/Dash/turn/face
        math.x = yaw * (Math.PI / 360);
        computeSin(math);
        const newRotationY = math.result;
        const newRotationW = math.cos;
        state[at + ROTATION_Y] = newRotationY;
        state[at + ROTATION_W] = newRotationW;
        nextRotationYaw = yaw - Math.floor(yaw * (1 / 360)) * 360;
      } else {
        // MoveAndSlide: movement/Dash/move/move
        if (!moveNotTurned) {
          math.x = moveCarriedYaw * (Math.PI / 360);
          computeSin(math);
          const moveSinHalfYaw = math.result;
          const moveCosHalfYaw = math.cos;
          const moveScale = 1 / Math.sqrt(rotationYSquared + rotationW * rotationW);
          state[at + ROTATION_Y] = (rotationY * moveCosHalfYaw + moveSinHalfYaw * rotationW) * moveScale;
          state[at + ROTATION_W] = (moveCosHalfYaw * rotationW - moveSinHalfYaw * rotationY) * moveScale;
        }
        nextRotationYaw = newRotationYaw;
      }

      // Emit: movement/Dash/move/landed
      if (moveLanded) {
        state[at + EMIT_MOVEMENT_DASH_MOVE_LANDED_0] = 0;
        state[at + EVENT_LANDED] = eventLanded + 1;
        state[at + EMIT_MOVEMENT_DASH_MOVE_LANDED_COUNT] += 1;
      }

      // MoveAndSlide: movement/Dash/move/move
      const newAirborne = !newGrounded;
      const newLinearVelocityY = grounded && newAirborne ? moveLinearVelocityY2 + moveCarrierY : moveLinearVelocityY2;
      const newTravelX = travelX + moveStrideX;
      const newTravelZ = travelZ + moveStrideZ;
      const newVelocityX = moveStrideX / dt;
      const newVelocityZ = moveStrideZ / dt;

      // Formula: Ground speed
      const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
      const groundSpeed = Math.sqrt(groundSpeedLengthSquared);

      // SetAnimatorFloat: movement/Dash/move/stride/showSpeed
      const showSpeedDamped = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));

      // Multiply: movement/Dash/running
      const runSpeed = parameters[RUN_SPEED];
      state[at + LINEAR_VELOCITY_X] = directionX * runSpeed;

      // StateMachine: Movement
      state[at + LINEAR_VELOCITY_Y] = 0;

      // Multiply: movement/Dash/running
      state[at + LINEAR_VELOCITY_Z] = directionZ * runSpeed;

      // SetVelocity: movement/Dash/slow
      state[at + GROUND_VELOCITY_X] = newGroundVelocityX2;
      state[at + GROUND_VELOCITY_Y] = newGroundVelocityY2;
      state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ2;

      // StateMachine: Movement
      state[at + JUMP_RISING] = 0;

      // MoveAndSlide: movement/Dash/move/move
      state[at + POSITION_X] = newPositionX;
      state[at + POSITION_Y] = newPositionY;
      state[at + POSITION_Z] = newPositionZ;
      state[at + SIDES] = newSides ? 1 : 0;
      state[at + ABOVE] = newAbove ? 1 : 0;
      state[at + VELOCITY_X] = newVelocityX;
      state[at + VELOCITY_Y] = moveStrideY / dt;
      state[at + VELOCITY_Z] = newVelocityZ;
      state[at + NORMAL_X] = newNormalX;
      state[at + NORMAL_Y] = newNormalY;
      state[at + NORMAL_Z] = newNormalZ;
      state[at + GROUND_COLLIDER] = newGroundCollider;
      state[at + GROUND_TAGS_BOUNCE_ICE] = newGroundTagsBounceIce;
      state[at + WALL_COLLIDER] = newWallCollider;
      state[at + WALL_NORMAL_X] = newWallNormalX;
      state[at + WALL_NORMAL_Y] = newWallNormalY;
      state[at + WALL_NORMAL_Z] = newWallNormalZ;

      // SetYaw: movement/Dash/turn/face
      state[at + ROTATION_YAW] = nextRotationYaw;

      // MoveAndSlide: movement/Dash/move/move
      state[at + AIRBORNE] = newAirborne ? 1 : 0;

      // SmoothDampAngle: movement/Dash/turn/yaw
      state[at + MOVEMENT_DASH_TURN_YAW_VELOCITY] = yawOvershoots ? 0 : (yawVelocity2 - yawImpulseX * yawOmega) * yawDecay;
      if (!Number.isFinite(state[at + MOVEMENT_DASH_TURN_YAW_VELOCITY])) overflowed = true;

      // ModeTime: movement/Dash/time
      state[at + MOVEMENT_DASH_TIME_TIME] = (modeEntered ? 0 : timeTime) + dt;
      newAnimatorDashing2 = true;
      newTravelX2 = newTravelX;
      newTravelZ2 = newTravelZ;
      newGrounded2 = newGrounded;
      newAnimatorSpeed = showSpeedDamped;
      newAnimatorVerticalSpeed = newLinearVelocityY;
      newAnimatorJump = animatorJump;
    }

    // StateMachine: Movement
    state[at + ANIMATOR_DASHING] = newAnimatorDashing2 ? 1 : 0;
    state[at + GROUNDED] = newGrounded2 ? 1 : 0;
    state[at + ANIMATOR_GROUNDED] = newGrounded2 ? 1 : 0;
    state[at + ANIMATOR_SPEED] = newAnimatorSpeed;
    state[at + ANIMATOR_VERTICAL_SPEED] = newAnimatorVerticalSpeed;

    // Output: step
    animation[ANIMATE_DT] = dt;
    animation[ANIMATE_DISTANCE] = Math.sqrt(newTravelX2 * newTravelX2 + newTravelZ2 * newTravelZ2);
    animation[DASHING_PARAMETER] = newAnimatorDashing2 ? 1 : 0;
    animation[GROUNDED_PARAMETER] = newGrounded2 ? 1 : 0;
    animation[JUMP_PARAMETER] = newAnimatorJump ? 1 : 0;
    animation[SPEED_PARAMETER] = newAnimatorSpeed;
    animation[VERTICAL_SPEED_PARAMETER] = newAnimatorVerticalSpeed;
    animate(at);
    const stepJumpStillSet = animation[JUMP_PARAMETER] !== 0;
    const stepFootstepMarkers = animation[FOOTSTEP_MARKERS];
    state[at + TRAVEL_X] = 0;
    state[at + TRAVEL_Z] = 0;
    state[at + ANIMATOR_JUMP] = stepJumpStillSet ? 1 : 0;
    state[at + EVENT_FOOTSTEP] += stepFootstepMarkers;
    state[at + PRESSED_SHIFT_LEFT] = 0;
    state[at + PRESSED_GAMEPAD_2] = 0;
    state[at + PRESSED_SPACE] = 0;
    state[at + PRESSED_GAMEPAD_0] = 0;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(
      state[at + LINEAR_VELOCITY_X] + state[at + LINEAR_VELOCITY_Y] +
      state[at + LINEAR_VELOCITY_Z] + state[at + GROUND_VELOCITY_X] +
      state[at + GROUND_VELOCITY_Y] + state[at + GROUND_VELOCITY_Z] + state[at + POSITION_X] +
      state[at + POSITION_Y] + state[at + POSITION_Z] + state[at + VELOCITY_X] +
      state[at + VELOCITY_Y] + state[at + VELOCITY_Z] + state[at + NORMAL_X] +
      state[at + NORMAL_Y] + state[at + NORMAL_Z] + state[at + GROUND_COLLIDER] +
      state[at + GROUND_TAGS_BOUNCE_ICE] + state[at + WALL_COLLIDER] + state[at + WALL_NORMAL_X] +
      state[at + WALL_NORMAL_Y] + state[at + WALL_NORMAL_Z] + state[at + ROTATION_Y] +
      state[at + ROTATION_W] + state[at + ROTATION_YAW] + state[at + ANIMATOR_SPEED] +
      state[at + ANIMATOR_VERTICAL_SPEED] + state[at + JUMP_COYOTE_UNTIL] +
      state[at + JUMP_BUFFER_UNTIL] + state[at + EVENT_FOOTSTEP]
    )) resetOverflow(at);
    if (overflowed) resetOverflow(at);
    overflowed = false;
  }

  return { start, step, commands: {} };
};

const program: Program<Signature> = {
  format: 2,
  name: 'Platformer',
  parameters: {
    acceleration: { type: 'float', default: 55 },
    airControl: { type: 'float', default: 0.7 },
    airJumps: { type: 'float', default: 1 },
    bounceHeight: { type: 'float', default: 4 },
    coyoteTime: { type: 'float', default: 0.12 },
    dashCooldown: { type: 'float', default: 0.7 },
    dashSpeed: { type: 'float', default: 18 },
    dashTime: { type: 'float', default: 0.2 },
    gravity: { type: 'float', default: -28 },
    groundSnap: { type: 'float', default: 0.35 },
    jumpBuffer: { type: 'float', default: 0.12 },
    jumpCut: { type: 'float', default: 3 },
    jumpHeight: { type: 'float', default: 1.8 },
    runSpeed: { type: 'float', default: 7 },
    terminalVelocity: { type: 'float', default: 40 },
    turnSmoothTime: { type: 'float', default: 0.05 },
  },
  inputs: {},
  variables: {},
  commands: {},
  events: { footstep: [], jumped: [], landed: ['float'] },
  emitters: [
    { path: 'movement/Ground/jump/jumped', event: 'jumped' },
    { path: 'movement/Ground/move/landed', event: 'landed' },
    { path: 'movement/Air/jump/jumped', event: 'jumped' },
    { path: 'movement/Air/move/landed', event: 'landed' },
    { path: 'movement/Dash/move/landed', event: 'landed' },
  ],
  tags: ['bounce', 'ice'],
  machines: [{ path: 'movement', modes: ['Ground', 'Air', 'Dash'] }],
  state: {
    'event.footstep': 0,
    'event.jumped': 0,
    'event.landed': 0,
    'animator.Dashing': 0,
    'animator.Grounded': 1,
    'animator.Jump': 0,
    'animator.Speed': 0,
    'animator.VerticalSpeed': 0,
    'layerWeight.Base': 1,
    'playback.Base.phase': 0,
    'playback.Base.clockPhase': 0,
    'playback.Base.elapsed': 0,
    'playback.Base.fade': 0,
    'playback.Base.Dash.current': 0,
    'playback.Base.Dash.weight': 0,
    'playback.Base.Dash.time': 0,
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
    'emit.movement/Air/jump/jumped.count': 0,
    'emit.movement/Air/move/landed.0': 0,
    'emit.movement/Air/move/landed.count': 0,
    'emit.movement/Dash/move/landed.0': 0,
    'emit.movement/Dash/move/landed.count': 0,
    'emit.movement/Ground/jump/jumped.count': 0,
    'emit.movement/Ground/move/landed.0': 0,
    'emit.movement/Ground/move/landed.count': 0,
    'ground.collider': 0,
    'ground.tags.bounce.ice': 0,
    'ground.velocity.x': 0,
    'ground.velocity.y': 0,
    'ground.velocity.z': 0,
    'jump.airJumps': 0,
    'jump.bufferUntil': 0,
    'jump.coyoteUntil': 0,
    'jump.rising': 0,
    'key.ArrowDown': 0,
    'key.ArrowLeft': 0,
    'key.ArrowRight': 0,
    'key.ArrowUp': 0,
    'key.Gamepad0': 0,
    'key.Gamepad2': 0,
    'key.KeyA': 0,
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
    'node.movement/Air/turn/yaw.velocity': 0,
    'node.movement/Dash/allowed.remaining': 0,
    'node.movement/Dash/time.time': 0,
    'node.movement/Dash/turn/yaw.velocity': 0,
    'node.movement/Ground/turn/yaw.velocity': 0,
    'pressed.Gamepad0': 0,
    'pressed.Gamepad2': 0,
    'pressed.ShiftLeft': 0,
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
    Dash: { positive: ['ShiftLeft', 'Gamepad2'] },
    Horizontal: {
      negative: ['KeyA', 'ArrowLeft'],
      positive: ['KeyD', 'ArrowRight'],
      stick: 'LeftX',
    },
    Jump: { positive: ['Space', 'Gamepad0'] },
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
  animator: {
    layers: [
      {
        initial: 'Move',
        name: 'Base',
        states: {
          Dash: { motion: 'sprint' },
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
          { conditions: [{ is: 'true', parameter: 'Dashing' }], duration: 0.06, to: 'Dash' },
          {
            conditions: [{ is: 'false', parameter: 'Dashing' }, { is: 'true', parameter: 'Grounded' }],
            duration: 0.15,
            from: 'Dash',
            to: 'Move',
          },
          {
            conditions: [{ is: 'false', parameter: 'Dashing' }],
            duration: 0.2,
            from: 'Dash',
            to: 'Fall',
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
      Dashing: { type: 'bool' },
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
