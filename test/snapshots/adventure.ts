// Compiled by Locograph from the graph "Adventure".
// Coordinates are graph space: left-handed, Y up, Z forward, degrees.
import { computeAtan2, computeSin, type Program } from 'locograph/runtime';

export interface Signature {
  parameters: {
    acceleration: number;
    airControl: number;
    bounceHeight: number;
    climbSpeed: number;
    coyoteTime: number;
    crouchHeight: number;
    crouchSpeed: number;
    gravity: number;
    groundSnap: number;
    jumpBuffer: number;
    jumpCut: number;
    jumpHeight: number;
    mantleReach: number;
    sprintSpeed: number;
    swimSpeed: number;
    terminalVelocity: number;
    turnSmoothTime: number;
    walkSpeed: number;
    wallJumpSpeed: number;
    wallSlideSpeed: number;
  };
  inputs: Record<never, never>;
  variables: Record<never, never>;
  commands: Record<never, never>;
  events: { footstep: []; jumped: []; landed: [speed: number] };
  modes: 'Ground' | 'Air' | 'WallSlide' | 'Mantle' | 'Climb' | 'Swim';
}

// Each function works on one character, whose slots begin at `state[at]`.
const bind: Program['bind'] = ({ animate, animation, isCrowd, math, parameters, query, resetOverflow, state, world }) => {
  const carry = new Float64Array(112);

  let overflowed = false;

  function start(at: number): void {
    // The indices of its slots, parameters and query fields.
    const TIME = 0, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, VELOCITY_X = 12, VELOCITY_Y = 13;
    const VELOCITY_Z = 14, GROUNDED = 15, SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19;
    const NORMAL_Z = 20, CAPSULE_HEIGHT = 67, GROUND_COLLIDER = 80;
    const GROUND_TAGS_BOUNCE_ICE_LADDER_WATER = 81, GROUND_VELOCITY_X = 82, GROUND_VELOCITY_Y = 83;
    const GROUND_VELOCITY_Z = 84, MOVED_AT = 106, TRAVEL_X = 117, TRAVEL_Z = 118, WALL_COLLIDER = 119;
    const WALL_NORMAL_X = 120, WALL_NORMAL_Y = 121, WALL_NORMAL_Z = 122;
    const WALL_TAGS_BOUNCE_ICE_LADDER_WATER = 123;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Z = 26, MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65;
    const MOVE_GROUND_VELOCITY_X = 66, MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68;
    const MOVE_WALL_COLLIDER = 69, MOVE_WALL_TAGS = 70, MOVE_WALL_NORMAL_X = 71;
    const MOVE_WALL_NORMAL_Y = 72, MOVE_WALL_NORMAL_Z = 73;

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
    const newGroundTagsBounceIceLadderWater = query[MOVE_GROUND_TAGS];
    const settleGroundVelocityX = query[MOVE_GROUND_VELOCITY_X];
    const settleGroundVelocityY = query[MOVE_GROUND_VELOCITY_Y];
    const settleGroundVelocityZ = query[MOVE_GROUND_VELOCITY_Z];
    const newWallCollider = query[MOVE_WALL_COLLIDER];
    const newWallTagsBounceIceLadderWater = query[MOVE_WALL_TAGS];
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
    state[at + GROUND_TAGS_BOUNCE_ICE_LADDER_WATER] = newGroundTagsBounceIceLadderWater;
    if (newGrounded) {
      state[at + GROUND_VELOCITY_X] = settleGroundVelocityX;
      state[at + GROUND_VELOCITY_Y] = settleGroundVelocityY;
      state[at + GROUND_VELOCITY_Z] = settleGroundVelocityZ;
    }
    state[at + WALL_COLLIDER] = newWallCollider;
    state[at + WALL_TAGS_BOUNCE_ICE_LADDER_WATER] = newWallTagsBounceIceLadderWater;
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
    const ROTATION_YAW = 9, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14, GROUNDED = 15;
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, EVENT_JUMPED = 22;
    const EVENT_LANDED = 23, AIRBORNE = 66, EMIT_MOVEMENT_GROUND_JUMP_JUMPED_COUNT = 74;
    const EMIT_MOVEMENT_GROUND_MOVE_LANDED_0 = 75, EMIT_MOVEMENT_GROUND_MOVE_LANDED_COUNT = 76;
    const GROUND_COLLIDER = 80, GROUND_TAGS_BOUNCE_ICE_LADDER_WATER = 81, GROUND_VELOCITY_X = 82;
    const GROUND_VELOCITY_Y = 83, GROUND_VELOCITY_Z = 84, JUMP_BUFFER_UNTIL = 85;
    const JUMP_COYOTE_UNTIL = 86, JUMP_RISING = 87, KEY_GAMEPAD_0 = 92, KEY_SPACE = 101;
    const LINEAR_VELOCITY_X = 102, LINEAR_VELOCITY_Z = 104, MOVEMENT_GROUND_TURN_YAW_VELOCITY = 108;
    const WALL_COLLIDER = 119, WALL_NORMAL_X = 120, WALL_NORMAL_Y = 121, WALL_NORMAL_Z = 122;
    const WALL_TAGS_BOUNCE_ICE_LADDER_WATER = 123;
    const ACCELERATION = 0, BOUNCE_HEIGHT = 2, COYOTE_TIME = 4, GRAVITY = 7, GROUND_SNAP = 8;
    const JUMP_BUFFER = 9, JUMP_CUT = 10, JUMP_HEIGHT = 11, TERMINAL_VELOCITY = 15;
    const TURN_SMOOTH_TIME = 16;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65, MOVE_GROUND_VELOCITY_X = 66;
    const MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69;
    const MOVE_WALL_TAGS = 70, MOVE_WALL_NORMAL_X = 71, MOVE_WALL_NORMAL_Y = 72;
    const MOVE_WALL_NORMAL_Z = 73, MOVE_WALL_VELOCITY_X = 74, MOVE_WALL_VELOCITY_Y = 75;
    const MOVE_WALL_VELOCITY_Z = 76;

    const grounded = carry[0] !== 0;
    const groundTagsBounceIceLadderWater = carry[1];

    // GroundContact: movement/Ground/ground
    const groundTags = grounded ? groundTagsBounceIceLadderWater : 0;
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
      const velocityY2 = Math.sqrt(Math.max(2 * parameters[BOUNCE_HEIGHT] * absGravity, 0));
      nextLinearVelocityY = velocityY2;
      nextJumpRising = false;
    }
    const directionX = carry[6];
    const speed = carry[7];

    // Multiply: Wanted velocity
    const targetX = directionX * speed;
    const directionZ = carry[8];
    const targetZ = directionZ * speed;

    // HasTag: movement/Ground/ice
    const ice = (groundTags & 2) > 0;

    // Select: Grip
    const grip = ice ? 0.1 : 1;

    // Multiply: movement/Ground/run/rate
    const rate = parameters[ACCELERATION] * grip;

    // AccelerateTo: movement/Ground/run/accelerate
    const accelerateGoalX = targetX + accelerateInheritedX;
    const linearVelocityX = carry[9];
    const accelerateGapX = accelerateGoalX - linearVelocityX;
    const accelerateGoalZ = targetZ + accelerateInheritedZ;
    const linearVelocityZ = carry[10];
    const accelerateGapZ = accelerateGoalZ - linearVelocityZ;
    const accelerateLengthSquared = accelerateGapX * accelerateGapX + accelerateGapZ * accelerateGapZ;
    const accelerateDistance = Math.sqrt(accelerateLengthSquared);
    const dt = carry[11];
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
    const pressedSpace = carry[12];
    const pressedGamepad0 = carry[13];

    // GetButton: movement/Ground/jump/jumpButton
    const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;

    // StartJump: movement/Ground/jump/takeOff
    const takeOffRising = nextLinearVelocityY > 0;
    const takeOffSupported = grounded && !takeOffRising;
    const now = carry[14];
    const jumpCoyoteUntil = carry[15];
    let takeOffCoyoteUntil: number;
    if (takeOffSupported) {
      takeOffCoyoteUntil = now + parameters[COYOTE_TIME];
    } else {
      takeOffCoyoteUntil = takeOffRising ? 0 : jumpCoyoteUntil;
    }
    const takeOffWithSlack = now + 1e-9;
    const takeOffMayJump = takeOffSupported || takeOffCoyoteUntil > takeOffWithSlack;
    const jumpBufferUntil = carry[16];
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
    const movedAt = carry[17];
    const positionX = carry[18];
    const positionY = carry[19];
    const positionZ = carry[20];
    const newCapsuleHeight = carry[21];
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
    const newGroundTagsBounceIceLadderWater = query[MOVE_GROUND_TAGS];
    const moveGroundVelocityX = query[MOVE_GROUND_VELOCITY_X];
    const moveGroundVelocityY = query[MOVE_GROUND_VELOCITY_Y];
    const moveGroundVelocityZ = query[MOVE_GROUND_VELOCITY_Z];
    const newWallCollider = query[MOVE_WALL_COLLIDER];
    const newWallTagsBounceIceLadderWater = query[MOVE_WALL_TAGS];
    const newWallNormalX = query[MOVE_WALL_NORMAL_X];
    const newWallNormalY = query[MOVE_WALL_NORMAL_Y];
    const newWallNormalZ = query[MOVE_WALL_NORMAL_Z];
    const newWallVelocityX = query[MOVE_WALL_VELOCITY_X];
    const newWallVelocityY = query[MOVE_WALL_VELOCITY_Y];
    const newWallVelocityZ = query[MOVE_WALL_VELOCITY_Z];
    carry[22] = newGrounded ? 1 : 0;
    const airborne2 = carry[23] !== 0;
    const moveLanded = newGrounded && airborne2;
    const groundVelocityY = carry[24];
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
    const modeEntered = carry[25] !== 0;

    // SmoothDampAngle: movement/Ground/turn/yaw
    const yawVelocity2 = modeEntered ? 0 : yawVelocity;

    // MoveAndSlide: movement/Ground/move/move
    const moveNotTurned = moveCarriedYaw === 0;
    const rotationYaw = carry[26];
    let newRotationYaw = rotationYaw;
    if (!moveNotTurned) {
      const moveYaw = rotationYaw + moveCarriedYaw;
      newRotationYaw = moveYaw - Math.floor(moveYaw * (1 / 360)) * 360;
    }
    const lengthSquared3 = carry[27];

    // NotEqual: Any input?
    const hasInput = lengthSquared3 >= 1e-10;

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
    const rotationY = carry[28];
    const rotationW = carry[29];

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
    const eventJumped = carry[30];
    const animatorJump = carry[31] !== 0;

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
    carry[32] = nextAnimatorJump2 ? 1 : 0;
    const eventLanded = carry[33];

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
    const wallNormalX = carry[34];
    const wallNormalY = carry[35];
    const wallNormalZ = carry[36];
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
    carry[37] = newLinearVelocityY3;
    const travelX = carry[38];
    const newTravelX = travelX + moveStrideX;
    carry[39] = newTravelX;
    const travelZ = carry[40];
    const newTravelZ = travelZ + moveStrideZ;
    carry[41] = newTravelZ;
    const newVelocityX = moveStrideX / dt;
    const newVelocityZ = moveStrideZ / dt;

    // Formula: Ground speed
    const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
    const groundSpeed = Math.sqrt(groundSpeedLengthSquared);
    const animatorSpeed = carry[42];

    // SetAnimatorFloat: movement/Ground/move/stride/showSpeed
    const showSpeedDamped = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));
    carry[43] = showSpeedDamped;

    // MoveAndSlide: movement/Ground/move/move
    state[at + LINEAR_VELOCITY_X] = newLinearVelocityX2;
    state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ2;
    state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
    state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
    state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;
    state[at + JUMP_RISING] = newJumpRising && newAirborne ? 1 : 0;
    state[at + POSITION_X] = newPositionX;
    state[at + POSITION_Y] = newPositionY;
    state[at + POSITION_Z] = newPositionZ;
    state[at + GROUNDED] = newGrounded ? 1 : 0;
    state[at + SIDES] = newSides ? 1 : 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = moveStrideY / dt;
    state[at + VELOCITY_Z] = newVelocityZ;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;
    state[at + GROUND_COLLIDER] = newGroundCollider;
    state[at + GROUND_TAGS_BOUNCE_ICE_LADDER_WATER] = newGroundTagsBounceIceLadderWater;
    state[at + WALL_COLLIDER] = newWallCollider;
    state[at + WALL_TAGS_BOUNCE_ICE_LADDER_WATER] = newWallTagsBounceIceLadderWater;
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
    const ROTATION_YAW = 9, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14, GROUNDED = 15;
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, EVENT_JUMPED = 22;
    const EVENT_LANDED = 23, AIRBORNE = 66, EMIT_MOVEMENT_AIR_JUMP_JUMPED_COUNT = 68;
    const EMIT_MOVEMENT_AIR_MOVE_LANDED_0 = 69, EMIT_MOVEMENT_AIR_MOVE_LANDED_COUNT = 70;
    const GROUND_COLLIDER = 80, GROUND_TAGS_BOUNCE_ICE_LADDER_WATER = 81, GROUND_VELOCITY_X = 82;
    const GROUND_VELOCITY_Y = 83, GROUND_VELOCITY_Z = 84, JUMP_BUFFER_UNTIL = 85;
    const JUMP_COYOTE_UNTIL = 86, JUMP_RISING = 87, KEY_GAMEPAD_0 = 92, KEY_SPACE = 101;
    const LINEAR_VELOCITY_X = 102, LINEAR_VELOCITY_Z = 104, MOVEMENT_AIR_TURN_YAW_VELOCITY = 107;
    const WALL_COLLIDER = 119, WALL_NORMAL_X = 120, WALL_NORMAL_Y = 121, WALL_NORMAL_Z = 122;
    const WALL_TAGS_BOUNCE_ICE_LADDER_WATER = 123;
    const ACCELERATION = 0, AIR_CONTROL = 1, COYOTE_TIME = 4, GRAVITY = 7, GROUND_SNAP = 8;
    const JUMP_BUFFER = 9, JUMP_CUT = 10, JUMP_HEIGHT = 11, TERMINAL_VELOCITY = 15;
    const TURN_SMOOTH_TIME = 16;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65, MOVE_GROUND_VELOCITY_X = 66;
    const MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69;
    const MOVE_WALL_TAGS = 70, MOVE_WALL_NORMAL_X = 71, MOVE_WALL_NORMAL_Y = 72;
    const MOVE_WALL_NORMAL_Z = 73, MOVE_WALL_VELOCITY_X = 74, MOVE_WALL_VELOCITY_Y = 75;
    const MOVE_WALL_VELOCITY_Z = 76;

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
    const directionX = carry[6];
    const speed = carry[7];

    // Multiply: Wanted velocity
    const targetX = directionX * speed;
    const directionZ = carry[8];
    const targetZ = directionZ * speed;

    // Multiply: movement/Air/run/rate
    const rate = parameters[ACCELERATION] * parameters[AIR_CONTROL];

    // AccelerateTo: movement/Air/run/accelerate
    const accelerateGoalX = targetX + accelerateInheritedX;
    const linearVelocityX = carry[9];
    const accelerateGapX = accelerateGoalX - linearVelocityX;
    const accelerateGoalZ = targetZ + accelerateInheritedZ;
    const linearVelocityZ = carry[10];
    const accelerateGapZ = accelerateGoalZ - linearVelocityZ;
    const accelerateLengthSquared = accelerateGapX * accelerateGapX + accelerateGapZ * accelerateGapZ;
    const accelerateDistance = Math.sqrt(accelerateLengthSquared);
    const dt = carry[11];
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
    const pressedSpace = carry[12];
    const pressedGamepad0 = carry[13];

    // GetButton: movement/Air/jump/jumpButton
    const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;
    const linearVelocityYIsPositive = carry[44] !== 0;

    // StartJump: movement/Air/jump/takeOff
    const takeOffSupported = grounded && !linearVelocityYIsPositive;
    const now = carry[14];
    const jumpCoyoteUntil = carry[15];
    let takeOffCoyoteUntil: number;
    if (takeOffSupported) {
      takeOffCoyoteUntil = now + parameters[COYOTE_TIME];
    } else {
      takeOffCoyoteUntil = linearVelocityYIsPositive ? 0 : jumpCoyoteUntil;
    }
    const takeOffWithSlack = now + 1e-9;
    const takeOffMayJump = takeOffSupported || takeOffCoyoteUntil > takeOffWithSlack;
    const jumpBufferUntil = carry[16];
    const takeOffBufferUntil = jumpButtonPressed ? now + parameters[JUMP_BUFFER] : jumpBufferUntil;
    const takeOffWanted = jumpButtonPressed || takeOffBufferUntil > takeOffWithSlack;
    const takeOffJumped = takeOffMayJump && takeOffWanted;
    const gravity = parameters[GRAVITY];
    const linearVelocityY = carry[4];
    const jumpRising = carry[5] !== 0;
    let newLinearVelocityY = linearVelocityY;
    let newJumpCoyoteUntil = takeOffCoyoteUntil;
    let newJumpBufferUntil = takeOffBufferUntil;
    let newJumpRising = jumpRising;
    if (takeOffJumped) {
      newLinearVelocityY = Math.sqrt(Math.max(parameters[JUMP_HEIGHT] * Math.abs(gravity) * 2, 0));
      newJumpCoyoteUntil = 0;
      newJumpBufferUntil = 0;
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
    const movedAt = carry[17];
    const positionX = carry[18];
    const positionY = carry[19];
    const positionZ = carry[20];
    const newCapsuleHeight = carry[21];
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
    const newGroundTagsBounceIceLadderWater = query[MOVE_GROUND_TAGS];
    const moveGroundVelocityX = query[MOVE_GROUND_VELOCITY_X];
    const moveGroundVelocityY = query[MOVE_GROUND_VELOCITY_Y];
    const moveGroundVelocityZ = query[MOVE_GROUND_VELOCITY_Z];
    const newWallCollider = query[MOVE_WALL_COLLIDER];
    const newWallTagsBounceIceLadderWater = query[MOVE_WALL_TAGS];
    const newWallNormalX = query[MOVE_WALL_NORMAL_X];
    const newWallNormalY = query[MOVE_WALL_NORMAL_Y];
    const newWallNormalZ = query[MOVE_WALL_NORMAL_Z];
    const newWallVelocityX = query[MOVE_WALL_VELOCITY_X];
    const newWallVelocityY = query[MOVE_WALL_VELOCITY_Y];
    const newWallVelocityZ = query[MOVE_WALL_VELOCITY_Z];
    carry[45] = newGrounded ? 1 : 0;
    const airborne2 = carry[23] !== 0;
    const moveLanded = newGrounded && airborne2;
    const groundVelocityY = carry[24];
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
    const modeEntered = carry[25] !== 0;

    // SmoothDampAngle: movement/Air/turn/yaw
    const yawVelocity2 = modeEntered ? 0 : yawVelocity;

    // MoveAndSlide: movement/Air/move/move
    const moveNotTurned = moveCarriedYaw === 0;
    const rotationYaw = carry[26];
    let newRotationYaw = rotationYaw;
    if (!moveNotTurned) {
      const moveYaw = rotationYaw + moveCarriedYaw;
      newRotationYaw = moveYaw - Math.floor(moveYaw * (1 / 360)) * 360;
    }
    const lengthSquared3 = carry[27];

    // NotEqual: Any input?
    const hasInput = lengthSquared3 >= 1e-10;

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
    const rotationY = carry[28];
    const rotationW = carry[29];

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
    const animatorJump = carry[31] !== 0;

    // SetAnimatorTrigger: movement/Air/jump/showJump
    const nextAnimatorJump = takeOffJumped ? true : animatorJump;
    carry[46] = nextAnimatorJump ? 1 : 0;
    const eventJumped = carry[30];

    // Emit: movement/Air/jump/jumped
    if (takeOffJumped) {
      state[at + EVENT_JUMPED] = eventJumped + 1;
      state[at + EMIT_MOVEMENT_AIR_JUMP_JUMPED_COUNT] += 1;
    }
    const eventLanded = carry[33];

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
    const wallNormalX = carry[34];
    const wallNormalY = carry[35];
    const wallNormalZ = carry[36];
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
    carry[47] = newLinearVelocityY3;
    const travelX = carry[38];
    const newTravelX = travelX + moveStrideX;
    carry[48] = newTravelX;
    const travelZ = carry[40];
    const newTravelZ = travelZ + moveStrideZ;
    carry[49] = newTravelZ;
    const newVelocityX = moveStrideX / dt;
    const newVelocityZ = moveStrideZ / dt;

    // Formula: Ground speed
    const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
    const groundSpeed = Math.sqrt(groundSpeedLengthSquared);
    const animatorSpeed = carry[42];

    // SetAnimatorFloat: movement/Air/move/stride/showSpeed
    const showSpeedDamped = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));
    carry[50] = showSpeedDamped;

    // MoveAndSlide: movement/Air/move/move
    state[at + LINEAR_VELOCITY_X] = newLinearVelocityX2;
    state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ2;
    state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
    state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
    state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;
    state[at + JUMP_RISING] = newJumpRising && newAirborne ? 1 : 0;
    state[at + POSITION_X] = newPositionX;
    state[at + POSITION_Y] = newPositionY;
    state[at + POSITION_Z] = newPositionZ;
    state[at + GROUNDED] = newGrounded ? 1 : 0;
    state[at + SIDES] = newSides ? 1 : 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = moveStrideY / dt;
    state[at + VELOCITY_Z] = newVelocityZ;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;
    state[at + GROUND_COLLIDER] = newGroundCollider;
    state[at + GROUND_TAGS_BOUNCE_ICE_LADDER_WATER] = newGroundTagsBounceIceLadderWater;
    state[at + WALL_COLLIDER] = newWallCollider;
    state[at + WALL_TAGS_BOUNCE_ICE_LADDER_WATER] = newWallTagsBounceIceLadderWater;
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

    // SmoothDampAngle: movement/Air/turn/yaw
    state[at + MOVEMENT_AIR_TURN_YAW_VELOCITY] = yawOvershoots ? 0 : (yawVelocity2 - yawImpulseX * yawOmega) * yawDecay;
    if (!Number.isFinite(state[at + MOVEMENT_AIR_TURN_YAW_VELOCITY])) overflowed = true;
  }

  function step$wallSlide(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6, ROTATION_W = 8;
    const ROTATION_YAW = 9, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14, GROUNDED = 15;
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, EVENT_JUMPED = 22;
    const EVENT_LANDED = 23, AIRBORNE = 66, EMIT_MOVEMENT_WALL_SLIDE_JUMP_JUMPED_COUNT = 77;
    const EMIT_MOVEMENT_WALL_SLIDE_MOVE_LANDED_0 = 78;
    const EMIT_MOVEMENT_WALL_SLIDE_MOVE_LANDED_COUNT = 79, GROUND_COLLIDER = 80;
    const GROUND_TAGS_BOUNCE_ICE_LADDER_WATER = 81, GROUND_VELOCITY_X = 82, GROUND_VELOCITY_Y = 83;
    const GROUND_VELOCITY_Z = 84, JUMP_BUFFER_UNTIL = 85, JUMP_COYOTE_UNTIL = 86, JUMP_RISING = 87;
    const LINEAR_VELOCITY_X = 102, LINEAR_VELOCITY_Z = 104, MOVEMENT_WALL_SLIDE_LET_GO_ELAPSED = 112;
    const WALL_COLLIDER = 119, WALL_NORMAL_X = 120, WALL_NORMAL_Y = 121, WALL_NORMAL_Z = 122;
    const WALL_TAGS_BOUNCE_ICE_LADDER_WATER = 123;
    const GRAVITY = 7, GROUND_SNAP = 8, JUMP_BUFFER = 9, JUMP_HEIGHT = 11, WALL_JUMP_SPEED = 18;
    const WALL_SLIDE_SPEED = 19;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65, MOVE_GROUND_VELOCITY_X = 66;
    const MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69;
    const MOVE_WALL_TAGS = 70, MOVE_WALL_NORMAL_X = 71, MOVE_WALL_NORMAL_Y = 72;
    const MOVE_WALL_NORMAL_Z = 73, MOVE_WALL_VELOCITY_X = 74, MOVE_WALL_VELOCITY_Y = 75;
    const MOVE_WALL_VELOCITY_Z = 76;

    const pressedSpace = carry[12];
    const pressedGamepad0 = carry[13];

    // GetButton: movement/WallSlide/jump/jumpButton
    const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;
    const now = carry[14];
    const jumpBufferUntil = carry[16];

    // StartJump: movement/WallSlide/jump/takeOff
    const takeOffBufferUntil = jumpButtonPressed ? now + parameters[JUMP_BUFFER] : jumpBufferUntil;
    const takeOffJumped = jumpButtonPressed || takeOffBufferUntil > now + 1e-9;
    const gravity = parameters[GRAVITY];
    const linearVelocityY = carry[4];
    const jumpRising = carry[5] !== 0;
    const inwardX = carry[51];
    const inwardZ = carry[52];
    const normalX = carry[53];
    const normalZ = carry[54];
    let newJumpCoyoteUntil = now;
    let newJumpBufferUntil = takeOffBufferUntil;
    let newLinearVelocityY = linearVelocityY;
    let newJumpRising = jumpRising;

    // Formula: Horizontal velocity
    let horizontalX = inwardX;
    let horizontalZ = inwardZ;

    // StartJump: movement/WallSlide/jump/takeOff
    if (takeOffJumped) {
      const wallJumpSpeed = parameters[WALL_JUMP_SPEED];
      newJumpCoyoteUntil = 0;
      newJumpBufferUntil = 0;
      newLinearVelocityY = Math.sqrt(Math.max(parameters[JUMP_HEIGHT] * Math.abs(gravity) * 2, 0));
      newJumpRising = true;

      // Formula: Horizontal velocity
      horizontalX = normalX * wallJumpSpeed;
      horizontalZ = normalZ * wallJumpSpeed;
    }
    const dt = carry[11];

    // ApplyGravity: movement/WallSlide/fall
    let fallRiseTime = 0;
    if (newLinearVelocityY > 0) {
      fallRiseTime = gravity < 0 ? Math.min(newLinearVelocityY / -gravity, dt) : dt;
    }
    const fallPeak = newLinearVelocityY + gravity * fallRiseTime;
    const fallRest = dt - fallRiseTime;
    const newLinearVelocityY2 = Math.max(fallPeak + gravity * fallRest, -parameters[WALL_SLIDE_SPEED]);
    const fallToLimit = gravity === 0 ? 0 : (newLinearVelocityY2 - fallPeak) / gravity;
    const fallFallingTime = Math.max(Math.min(fallToLimit, fallRest), 0);
    const fallTwiceCurved = (newLinearVelocityY + fallPeak) * fallRiseTime + (fallPeak + newLinearVelocityY2) * fallFallingTime;
    const fallDistance = fallTwiceCurved * 0.5 + newLinearVelocityY2 * (fallRest - fallFallingTime);
    const newMeanVelocityOffsetY = fallDistance / dt - newLinearVelocityY2;

    // MoveAndSlide: movement/WallSlide/move/move
    const moveMotionX = horizontalX * dt;
    const moveMotionY = (newLinearVelocityY2 + newMeanVelocityOffsetY) * dt;
    const moveMotionZ = horizontalZ * dt;
    const movedAt = carry[17];
    const grounded = carry[0] !== 0;
    const positionX = carry[18];
    const positionY = carry[19];
    const positionZ = carry[20];
    const newCapsuleHeight = carry[21];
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
    const newGroundTagsBounceIceLadderWater = query[MOVE_GROUND_TAGS];
    const moveGroundVelocityX = query[MOVE_GROUND_VELOCITY_X];
    const moveGroundVelocityY = query[MOVE_GROUND_VELOCITY_Y];
    const moveGroundVelocityZ = query[MOVE_GROUND_VELOCITY_Z];
    const newWallCollider = query[MOVE_WALL_COLLIDER];
    const newWallTagsBounceIceLadderWater = query[MOVE_WALL_TAGS];
    const newWallNormalX = query[MOVE_WALL_NORMAL_X];
    const newWallNormalY = query[MOVE_WALL_NORMAL_Y];
    const newWallNormalZ = query[MOVE_WALL_NORMAL_Z];
    const newWallVelocityX = query[MOVE_WALL_VELOCITY_X];
    const newWallVelocityY = query[MOVE_WALL_VELOCITY_Y];
    const newWallVelocityZ = query[MOVE_WALL_VELOCITY_Z];
    carry[55] = newGrounded ? 1 : 0;
    const airborne2 = carry[23] !== 0;
    const moveLanded = newGrounded && airborne2;
    const groundVelocityX = carry[2];
    const groundVelocityY = carry[24];
    const groundVelocityZ = carry[3];
    let moveCarrierX = moveGroundVelocityX;
    let moveCarrierY = moveGroundVelocityY;
    let moveCarrierZ = moveGroundVelocityZ;
    if (!newGrounded) {
      // SetVelocity: movement/WallSlide/jump/push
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

    // MoveAndSlide: movement/WallSlide/move/move
    let moveLinearVelocityX = horizontalX;
    let moveLinearVelocityY = newLinearVelocityY2;
    let moveLinearVelocityZ = horizontalZ;
    if (moveLanded) {
      moveLinearVelocityX = horizontalX - moveCarrierX;
      moveLinearVelocityY = newLinearVelocityY2 - moveCarrierY;
      moveLinearVelocityZ = horizontalZ - moveCarrierZ;
    }
    const moveVertical = newGrounded ? 0 : newAbove ? Math.min(moveLinearVelocityY, 0) : moveLinearVelocityY;
    const animatorJump = carry[31] !== 0;

    // SetAnimatorTrigger: movement/WallSlide/jump/showJump
    const nextAnimatorJump = takeOffJumped ? true : animatorJump;
    carry[56] = nextAnimatorJump ? 1 : 0;
    const eventJumped = carry[30];

    // Emit: movement/WallSlide/jump/jumped
    if (takeOffJumped) {
      state[at + EVENT_JUMPED] = eventJumped + 1;
      state[at + EMIT_MOVEMENT_WALL_SLIDE_JUMP_JUMPED_COUNT] += 1;
    }
    const eventLanded = carry[33];

    // Emit: movement/WallSlide/move/landed
    if (moveLanded) {
      // MoveAndSlide: movement/WallSlide/move/move
      const moveFallSpeed = Math.max(-newLinearVelocityY2, 0);

      // Emit: movement/WallSlide/move/landed
      state[at + EVENT_LANDED] = eventLanded + 1;
      state[at + EMIT_MOVEMENT_WALL_SLIDE_MOVE_LANDED_0] = moveFallSpeed;
      if (!Number.isFinite(state[at + EMIT_MOVEMENT_WALL_SLIDE_MOVE_LANDED_0])) overflowed = true;
      state[at + EMIT_MOVEMENT_WALL_SLIDE_MOVE_LANDED_COUNT] += 1;
    }

    // MoveAndSlide: movement/WallSlide/move/move
    const newAirborne = !newGrounded;
    const moveStrideX = newPositionX - positionX - moveCarriedX;
    const moveBlockedX = moveMotionX - moveStrideX;
    const moveStrideY = newPositionY - positionY - moveCarriedY;
    const moveBlockedUp = newGrounded || newAbove ? 0 : moveMotionY - moveStrideY;
    const moveStrideZ = newPositionZ - positionZ - moveCarriedZ;
    const moveBlockedZ = moveMotionZ - moveStrideZ;
    const moveLengthSquared = moveBlockedX * moveBlockedX + moveBlockedUp * moveBlockedUp + moveBlockedZ * moveBlockedZ;
    const moveBlocked = Math.sqrt(moveLengthSquared);
    const wallNormalX = carry[34];
    const wallNormalY = carry[35];
    const wallNormalZ = carry[36];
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
    let newLinearVelocityX = moveLinearVelocityX2;
    let newLinearVelocityY3 = moveLinearVelocityY2;
    let newLinearVelocityZ = moveLinearVelocityZ2;
    if (grounded && newAirborne) {
      newLinearVelocityX = moveLinearVelocityX2 + moveCarrierX;
      newLinearVelocityY3 = moveLinearVelocityY2 + moveCarrierY;
      newLinearVelocityZ = moveLinearVelocityZ2 + moveCarrierZ;
    }
    carry[57] = newLinearVelocityY3;
    const travelX = carry[38];
    const newTravelX = travelX + moveStrideX;
    carry[58] = newTravelX;
    const travelZ = carry[40];
    const newTravelZ = travelZ + moveStrideZ;
    carry[59] = newTravelZ;
    const newVelocityX = moveStrideX / dt;
    const newVelocityZ = moveStrideZ / dt;

    // Formula: Ground speed
    const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
    const groundSpeed = Math.sqrt(groundSpeedLengthSquared);
    const animatorSpeed = carry[42];

    // SetAnimatorFloat: movement/WallSlide/move/stride/showSpeed
    const showSpeedDamped = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));
    carry[60] = showSpeedDamped;
    const lengthSquared4 = carry[61];

    // NotEqual: Any direction?
    const given = lengthSquared4 >= 1e-10;

    // MoveAndSlide: movement/WallSlide/move/move
    state[at + LINEAR_VELOCITY_X] = newLinearVelocityX;
    state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ;
    state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
    state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
    state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;
    state[at + JUMP_RISING] = newJumpRising && newAirborne ? 1 : 0;
    state[at + POSITION_X] = newPositionX;
    state[at + POSITION_Y] = newPositionY;
    state[at + POSITION_Z] = newPositionZ;
    state[at + GROUNDED] = newGrounded ? 1 : 0;
    state[at + SIDES] = newSides ? 1 : 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = moveStrideY / dt;
    state[at + VELOCITY_Z] = newVelocityZ;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;
    state[at + GROUND_COLLIDER] = newGroundCollider;
    state[at + GROUND_TAGS_BOUNCE_ICE_LADDER_WATER] = newGroundTagsBounceIceLadderWater;
    state[at + WALL_COLLIDER] = newWallCollider;
    state[at + WALL_TAGS_BOUNCE_ICE_LADDER_WATER] = newWallTagsBounceIceLadderWater;
    state[at + WALL_NORMAL_X] = newWallNormalX;
    state[at + WALL_NORMAL_Y] = newWallNormalY;
    state[at + WALL_NORMAL_Z] = newWallNormalZ;
    const rotationY = carry[28];
    const rotationW = carry[29];
    const rotationYaw = carry[26];

    // SetYaw: movement/WallSlide/face/face
    if (given) {
      // Formula: Heading
      math.x = inwardX;
      math.y = inwardZ;
      computeAtan2(math);
      const headingRadians = math.result;
      const heading = headingRadians * (180 / Math.PI);

      // SetYaw: movement/WallSlide/face/face
      math.x = heading * (Math.PI / 360);
      computeSin(math);
      const newRotationY = math.result;
      const newRotationW = math.cos;
      state[at + ROTATION_Y] = newRotationY;
      state[at + ROTATION_W] = newRotationW;
      state[at + ROTATION_YAW] = heading - Math.floor(heading * (1 / 360)) * 360;
    } else if (moveCarriedYaw !== 0) {
      // MoveAndSlide: movement/WallSlide/move/move
      math.x = moveCarriedYaw * (Math.PI / 360);
      computeSin(math);
      const moveSinHalfYaw = math.result;
      const moveCosHalfYaw = math.cos;
      const moveScale = 1 / Math.sqrt(rotationY * rotationY + rotationW * rotationW);
      const moveYaw = rotationYaw + moveCarriedYaw;
      state[at + ROTATION_Y] = (rotationY * moveCosHalfYaw + moveSinHalfYaw * rotationW) * moveScale;
      state[at + ROTATION_W] = (moveCosHalfYaw * rotationW - moveSinHalfYaw * rotationY) * moveScale;
      state[at + ROTATION_YAW] = moveYaw - Math.floor(moveYaw * (1 / 360)) * 360;
    }
    state[at + AIRBORNE] = newAirborne ? 1 : 0;

    // StartJump: movement/WallSlide/jump/takeOff
    state[at + JUMP_COYOTE_UNTIL] = newJumpCoyoteUntil;
    state[at + JUMP_BUFFER_UNTIL] = newJumpBufferUntil;
    const pushing = carry[62] !== 0;
    const modeEntered = carry[25] !== 0;
    const letGoElapsed = carry[63];

    // Stopwatch: Since the last push
    state[at + MOVEMENT_WALL_SLIDE_LET_GO_ELAPSED] = pushing ? 0 : (modeEntered ? 0 : letGoElapsed) + dt;
  }

  function step$mantle(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6, ROTATION_W = 8;
    const ROTATION_YAW = 9, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14, GROUNDED = 15;
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, AIRBORNE = 66;
    const GROUND_COLLIDER = 80, GROUND_TAGS_BOUNCE_ICE_LADDER_WATER = 81, GROUND_VELOCITY_X = 82;
    const GROUND_VELOCITY_Y = 83, GROUND_VELOCITY_Z = 84, JUMP_RISING = 87, LINEAR_VELOCITY_X = 102;
    const LINEAR_VELOCITY_Z = 104, MOVEMENT_MANTLE_TIME_STARTED = 109;
    const MOVEMENT_MANTLE_TIME_TIME = 110, WALL_COLLIDER = 119, WALL_NORMAL_X = 120;
    const WALL_NORMAL_Y = 121, WALL_NORMAL_Z = 122, WALL_TAGS_BOUNCE_ICE_LADDER_WATER = 123;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65, MOVE_GROUND_VELOCITY_X = 66;
    const MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69;
    const MOVE_WALL_TAGS = 70, MOVE_WALL_NORMAL_X = 71, MOVE_WALL_NORMAL_Y = 72;
    const MOVE_WALL_NORMAL_Z = 73, MOVE_WALL_VELOCITY_X = 74, MOVE_WALL_VELOCITY_Y = 75;
    const MOVE_WALL_VELOCITY_Z = 76;
    const CAST_TIME = 0, CAST_X = 1, CAST_Y = 2, CAST_Z = 3, CAST_DIRECTION_X = 4;
    const CAST_DIRECTION_Y = 5, CAST_DIRECTION_Z = 6, CAST_MAX_DISTANCE = 7, CAST_RADIUS = 8;
    const CAST_HIT = 9, CAST_DISTANCE = 10, CAST_ONLY = 48;

    const timeStarted = carry[64] !== 0;
    const timeTime = carry[65];
    const modeEntered = carry[25] !== 0;

    // ModeTime: movement/Mantle/time
    let timeStarted2 = timeStarted;
    let timeTime2 = timeTime;
    if (modeEntered) {
      timeStarted2 = false;
      timeTime2 = 0;
    }
    const rotationY = carry[28];
    const rotationW = carry[29];
    const rotationYaw = carry[26];
    const lengthSquared4 = carry[61];
    const inwardX = carry[51];
    const inwardZ = carry[52];

    // Select: On entry
    let newRotationY2 = rotationY;
    let newRotationW2 = rotationW;
    let newRotationYaw = rotationYaw;
    if (!timeStarted2) {
      // NotEqual: Any direction?
      const given = lengthSquared4 >= 1e-10;

      // SetYaw: movement/Mantle/toWall/face
      if (given) {
        // Formula: Heading
        math.x = inwardX;
        math.y = inwardZ;
        computeAtan2(math);
        const headingRadians = math.result;
        const heading = headingRadians * (180 / Math.PI);

        // SetYaw: movement/Mantle/toWall/face
        math.x = heading * (Math.PI / 360);
        computeSin(math);
        const newRotationY = math.result;
        const newRotationW = math.cos;
        newRotationY2 = newRotationY;
        newRotationW2 = newRotationW;
        newRotationYaw = heading - Math.floor(heading * (1 / 360)) * 360;
      } else {
        newRotationY2 = rotationY;
        newRotationW2 = rotationW;
        newRotationYaw = rotationYaw;
      }
    }

    // Forward: movement/Mantle/pull/forward
    const forwardX = newRotationW2 * newRotationY2 * 2;
    const newRotationY2Squared = newRotationY2 * newRotationY2;
    const forwardZ = 1 - newRotationY2Squared * 2;
    const positionX = carry[18];

    // Formula: Above the ledge
    const originX2 = positionX + forwardX * 0.8;
    const positionZ = carry[20];
    const originZ2 = positionZ + forwardZ * 0.8;
    const now = carry[14];
    const originY = carry[66];
    const topGreatest = carry[67];

    // Raycast: movement/Mantle/pull/ledge/top
    query[CAST_TIME] = now;
    query[CAST_X] = originX2;
    query[CAST_Y] = originY;
    query[CAST_Z] = originZ2;
    query[CAST_DIRECTION_X] = 0;
    query[CAST_DIRECTION_Y] = -1;
    query[CAST_DIRECTION_Z] = 0;
    query[CAST_MAX_DISTANCE] = topGreatest;
    query[CAST_RADIUS] = 0;
    query[CAST_ONLY] = 0;
    world.cast(query);
    const topDistance = query[CAST_DISTANCE];
    const mantleReach = carry[68];

    // Subtract: Height above the feet
    const height2 = mantleReach - topDistance;
    const positionY = carry[19];

    // Formula: Over it?
    let onTop = false;
    if (height2 < 0.1) {
      query[CAST_TIME] = now;
      query[CAST_X] = positionX;
      query[CAST_Y] = positionY + 0.1;
      query[CAST_Z] = positionZ;
      query[CAST_DIRECTION_X] = 0;
      query[CAST_DIRECTION_Y] = -1;
      query[CAST_DIRECTION_Z] = 0;
      query[CAST_MAX_DISTANCE] = 0.3;
      query[CAST_RADIUS] = 0;
      query[CAST_ONLY] = 0;
      world.cast(query);
      const onTopHit = query[CAST_HIT] !== 0;
      onTop = onTopHit;
    }

    // Formula: Velocity
    const velocityX2 = forwardX * 2.5;
    const dt = carry[11];
    const velocityY2 = onTop ? -2 : Math.min(height2 / dt, 4);
    const velocityZ2 = forwardZ * 2.5;

    // MoveAndSlide: movement/Mantle/pull/move
    const moveMotionX = velocityX2 * dt;
    const moveMotionY = velocityY2 * dt;
    const moveMotionZ = velocityZ2 * dt;
    const movedAt = carry[17];
    const grounded = carry[0] !== 0;
    const newCapsuleHeight = carry[21];
    query[MOVE_TIME] = now;
    query[MOVE_SINCE] = movedAt === now ? now : now - dt;
    query[MOVE_WAS_GROUNDED] = grounded ? 1 : 0;
    query[MOVE_X] = positionX;
    query[MOVE_Y] = positionY;
    query[MOVE_Z] = positionZ;
    query[MOVE_MOTION_X] = moveMotionX;
    query[MOVE_MOTION_Y] = moveMotionY;
    query[MOVE_MOTION_Z] = moveMotionZ;
    query[MOVE_SNAP] = 0.35;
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
    const newGroundTagsBounceIceLadderWater = query[MOVE_GROUND_TAGS];
    const moveGroundVelocityX = query[MOVE_GROUND_VELOCITY_X];
    const moveGroundVelocityY = query[MOVE_GROUND_VELOCITY_Y];
    const moveGroundVelocityZ = query[MOVE_GROUND_VELOCITY_Z];
    const newWallCollider = query[MOVE_WALL_COLLIDER];
    const newWallTagsBounceIceLadderWater = query[MOVE_WALL_TAGS];
    const newWallNormalX = query[MOVE_WALL_NORMAL_X];
    const newWallNormalY = query[MOVE_WALL_NORMAL_Y];
    const newWallNormalZ = query[MOVE_WALL_NORMAL_Z];
    const newWallVelocityX = query[MOVE_WALL_VELOCITY_X];
    const newWallVelocityY = query[MOVE_WALL_VELOCITY_Y];
    const newWallVelocityZ = query[MOVE_WALL_VELOCITY_Z];
    carry[69] = newGrounded ? 1 : 0;
    const groundVelocityX = carry[2];
    const groundVelocityY = carry[24];
    const groundVelocityZ = carry[3];
    let moveCarrierX = moveGroundVelocityX;
    let moveCarrierY = moveGroundVelocityY;
    let moveCarrierZ = moveGroundVelocityZ;
    if (!newGrounded) {
      // SetVelocity: movement/Mantle/pull/pull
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
    const airborne2 = carry[23] !== 0;

    // MoveAndSlide: movement/Mantle/pull/move
    let moveLinearVelocityX = velocityX2;
    let moveLinearVelocityY = velocityY2;
    let moveLinearVelocityZ = velocityZ2;
    if (newGrounded && airborne2) {
      moveLinearVelocityX = velocityX2 - moveCarrierX;
      moveLinearVelocityY = velocityY2 - moveCarrierY;
      moveLinearVelocityZ = velocityZ2 - moveCarrierZ;
    }
    const moveVertical = newGrounded ? 0 : newAbove ? Math.min(moveLinearVelocityY, 0) : moveLinearVelocityY;
    let newRotationY3 = newRotationY2;
    let newRotationW3 = newRotationW2;
    let newRotationYaw2 = newRotationYaw;
    if (moveCarriedYaw !== 0) {
      math.x = moveCarriedYaw * (Math.PI / 360);
      computeSin(math);
      const moveSinHalfYaw = math.result;
      const moveCosHalfYaw = math.cos;
      const moveScale = 1 / Math.sqrt(newRotationY2Squared + newRotationW2 * newRotationW2);
      const moveYaw = newRotationYaw + moveCarriedYaw;
      newRotationY3 = (newRotationY2 * moveCosHalfYaw + moveSinHalfYaw * newRotationW2) * moveScale;
      newRotationW3 = (moveCosHalfYaw * newRotationW2 - moveSinHalfYaw * newRotationY2) * moveScale;
      newRotationYaw2 = moveYaw - Math.floor(moveYaw * (1 / 360)) * 360;
    }
    const newAirborne = !newGrounded;
    const moveStrideX = newPositionX - positionX - moveCarriedX;
    const moveBlockedX = moveMotionX - moveStrideX;
    const moveStrideY = newPositionY - positionY - moveCarriedY;
    const moveBlockedUp = newGrounded || newAbove ? 0 : moveMotionY - moveStrideY;
    const moveStrideZ = newPositionZ - positionZ - moveCarriedZ;
    const moveBlockedZ = moveMotionZ - moveStrideZ;
    const moveLengthSquared = moveBlockedX * moveBlockedX + moveBlockedUp * moveBlockedUp + moveBlockedZ * moveBlockedZ;
    const moveBlocked = Math.sqrt(moveLengthSquared);
    const wallNormalX = carry[34];
    const wallNormalY = carry[35];
    const wallNormalZ = carry[36];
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
    let newLinearVelocityX = moveLinearVelocityX2;
    let newLinearVelocityY = moveLinearVelocityY2;
    let newLinearVelocityZ = moveLinearVelocityZ2;
    if (grounded && newAirborne) {
      newLinearVelocityX = moveLinearVelocityX2 + moveCarrierX;
      newLinearVelocityY = moveLinearVelocityY2 + moveCarrierY;
      newLinearVelocityZ = moveLinearVelocityZ2 + moveCarrierZ;
    }
    carry[70] = newLinearVelocityY;
    const travelX = carry[38];
    const newTravelX = travelX + moveStrideX;
    carry[71] = newTravelX;
    const travelZ = carry[40];
    const newTravelZ = travelZ + moveStrideZ;
    carry[72] = newTravelZ;
    const newVelocityX = moveStrideX / dt;
    const newVelocityZ = moveStrideZ / dt;

    // Formula: Ground speed
    const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
    const groundSpeed = Math.sqrt(groundSpeedLengthSquared);
    const animatorSpeed = carry[42];

    // SetAnimatorFloat: movement/Mantle/pull/stride/showSpeed
    const showSpeedDamped = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));
    carry[73] = showSpeedDamped;

    // MoveAndSlide: movement/Mantle/pull/move
    state[at + LINEAR_VELOCITY_X] = newLinearVelocityX;
    state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ;
    state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
    state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
    state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;

    // StateMachine: Movement
    state[at + JUMP_RISING] = 0;

    // MoveAndSlide: movement/Mantle/pull/move
    state[at + POSITION_X] = newPositionX;
    state[at + POSITION_Y] = newPositionY;
    state[at + POSITION_Z] = newPositionZ;
    state[at + GROUNDED] = newGrounded ? 1 : 0;
    state[at + SIDES] = newSides ? 1 : 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = moveStrideY / dt;
    state[at + VELOCITY_Z] = newVelocityZ;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;
    state[at + GROUND_COLLIDER] = newGroundCollider;
    state[at + GROUND_TAGS_BOUNCE_ICE_LADDER_WATER] = newGroundTagsBounceIceLadderWater;
    state[at + WALL_COLLIDER] = newWallCollider;
    state[at + WALL_TAGS_BOUNCE_ICE_LADDER_WATER] = newWallTagsBounceIceLadderWater;
    state[at + WALL_NORMAL_X] = newWallNormalX;
    state[at + WALL_NORMAL_Y] = newWallNormalY;
    state[at + WALL_NORMAL_Z] = newWallNormalZ;
    state[at + ROTATION_Y] = newRotationY3;
    state[at + ROTATION_W] = newRotationW3;
    state[at + ROTATION_YAW] = newRotationYaw2;
    state[at + AIRBORNE] = newAirborne ? 1 : 0;

    // StateMachine: Movement
    state[at + MOVEMENT_MANTLE_TIME_STARTED] = 1;

    // ModeTime: movement/Mantle/time
    state[at + MOVEMENT_MANTLE_TIME_TIME] = timeTime2 + dt;
  }

  function step$climb(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6, ROTATION_W = 8;
    const ROTATION_YAW = 9, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14, GROUNDED = 15;
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, EVENT_JUMPED = 22;
    const EVENT_LANDED = 23, AIRBORNE = 66, EMIT_MOVEMENT_CLIMB_JUMP_JUMPED_COUNT = 71;
    const EMIT_MOVEMENT_CLIMB_MOVE_LANDED_0 = 72, EMIT_MOVEMENT_CLIMB_MOVE_LANDED_COUNT = 73;
    const GROUND_COLLIDER = 80, GROUND_TAGS_BOUNCE_ICE_LADDER_WATER = 81, GROUND_VELOCITY_X = 82;
    const GROUND_VELOCITY_Y = 83, GROUND_VELOCITY_Z = 84, JUMP_BUFFER_UNTIL = 85;
    const JUMP_COYOTE_UNTIL = 86, JUMP_RISING = 87, LINEAR_VELOCITY_X = 102, LINEAR_VELOCITY_Z = 104;
    const WALL_COLLIDER = 119, WALL_NORMAL_X = 120, WALL_NORMAL_Y = 121, WALL_NORMAL_Z = 122;
    const WALL_TAGS_BOUNCE_ICE_LADDER_WATER = 123;
    const CLIMB_SPEED = 3, GRAVITY = 7, GROUND_SNAP = 8, JUMP_BUFFER = 9, JUMP_HEIGHT = 11;
    const WALL_JUMP_SPEED = 18;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65, MOVE_GROUND_VELOCITY_X = 66;
    const MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69;
    const MOVE_WALL_TAGS = 70, MOVE_WALL_NORMAL_X = 71, MOVE_WALL_NORMAL_Y = 72;
    const MOVE_WALL_NORMAL_Z = 73, MOVE_WALL_VELOCITY_X = 74, MOVE_WALL_VELOCITY_Y = 75;
    const MOVE_WALL_VELOCITY_Z = 76;
    const CAST_TIME = 0, CAST_X = 1, CAST_Y = 2, CAST_Z = 3, CAST_DIRECTION_X = 4;
    const CAST_DIRECTION_Y = 5, CAST_DIRECTION_Z = 6, CAST_MAX_DISTANCE = 7, CAST_RADIUS = 8;
    const CAST_HIT = 9, CAST_ONLY = 48;

    const inwardX = carry[51];
    const inwardZ = carry[52];
    const touching = carry[74] !== 0;
    const rotationW = carry[29];
    const rotationY = carry[28];

    // Select: Toward the ladder
    let inwardX2 = inwardX;
    let inwardZ2 = inwardZ;
    if (!touching) {
      // Forward: movement/Climb/ladder/forward
      const forwardX = rotationW * rotationY * 2;
      const forwardZ = 1 - rotationY * rotationY * 2;
      inwardX2 = forwardX;
      inwardZ2 = forwardZ;
    }
    const pressedSpace = carry[12];
    const pressedGamepad0 = carry[13];

    // GetButton: movement/Climb/jump/jumpButton
    const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;
    const now = carry[14];
    const jumpBufferUntil = carry[16];

    // StartJump: movement/Climb/jump/takeOff
    const takeOffBufferUntil = jumpButtonPressed ? now + parameters[JUMP_BUFFER] : jumpBufferUntil;
    const takeOffJumped = jumpButtonPressed || takeOffBufferUntil > now + 1e-9;
    const directionX = carry[6];
    const directionZ = carry[8];
    const vertical = carry[75];
    const sharedProduct = carry[76];
    const sqrtLengthSquared3 = carry[77];
    let newLinearVelocityY: number;
    let newJumpRising: boolean;
    let newJumpCoyoteUntil: number;
    let newJumpBufferUntil: number;
    let horizontalX: number;
    let horizontalZ: number;
    if (takeOffJumped) {
      const wallJumpSpeed = parameters[WALL_JUMP_SPEED];
      newLinearVelocityY = Math.sqrt(Math.max(parameters[JUMP_HEIGHT] * Math.abs(parameters[GRAVITY]) * 2, 0));
      newJumpRising = true;
      newJumpCoyoteUntil = 0;
      newJumpBufferUntil = 0;

      // Formula: Horizontal velocity
      horizontalX = -(inwardX2 * wallJumpSpeed);
      horizontalZ = -(inwardZ2 * wallJumpSpeed);
    } else {
      // Formula: Climb
      const climbSum = directionX * inwardX2 + directionZ * inwardZ2;
      let climb = vertical;
      if (vertical <= 0 && sharedProduct < Math.abs(climbSum)) {
        climb = (climbSum < 0 ? -1 : 1) * sqrtLengthSquared3;
      }

      // Formula: Up, and against it
      const climbSpeed = parameters[CLIMB_SPEED];
      const velocityX2 = inwardX2 * climbSpeed;
      const velocityY2 = climb * climbSpeed;
      const velocityZ2 = inwardZ2 * climbSpeed;
      newLinearVelocityY = velocityY2;
      newJumpRising = false;
      newJumpCoyoteUntil = now;
      newJumpBufferUntil = takeOffBufferUntil;

      // Formula: Horizontal velocity
      horizontalX = velocityX2;
      horizontalZ = velocityZ2;
    }
    const dt = carry[11];

    // MoveAndSlide: movement/Climb/move/move
    const moveMotionX = horizontalX * dt;
    const moveMotionY = newLinearVelocityY * dt;
    const moveMotionZ = horizontalZ * dt;
    const movedAt = carry[17];
    const grounded = carry[0] !== 0;
    const positionX = carry[18];
    const positionY = carry[19];
    const positionZ = carry[20];
    const newCapsuleHeight = carry[21];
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
    const newGroundTagsBounceIceLadderWater = query[MOVE_GROUND_TAGS];
    const moveGroundVelocityX = query[MOVE_GROUND_VELOCITY_X];
    const moveGroundVelocityY = query[MOVE_GROUND_VELOCITY_Y];
    const moveGroundVelocityZ = query[MOVE_GROUND_VELOCITY_Z];
    const newWallCollider = query[MOVE_WALL_COLLIDER];
    const newWallTagsBounceIceLadderWater = query[MOVE_WALL_TAGS];
    const newWallNormalX = query[MOVE_WALL_NORMAL_X];
    const newWallNormalY = query[MOVE_WALL_NORMAL_Y];
    const newWallNormalZ = query[MOVE_WALL_NORMAL_Z];
    const newWallVelocityX = query[MOVE_WALL_VELOCITY_X];
    const newWallVelocityY = query[MOVE_WALL_VELOCITY_Y];
    const newWallVelocityZ = query[MOVE_WALL_VELOCITY_Z];
    carry[78] = newGrounded ? 1 : 0;
    const airborne2 = carry[23] !== 0;
    const moveLanded = newGrounded && airborne2;
    const groundVelocityX = carry[2];
    const groundVelocityY = carry[24];
    const groundVelocityZ = carry[3];
    let moveCarrierX = moveGroundVelocityX;
    let moveCarrierY = moveGroundVelocityY;
    let moveCarrierZ = moveGroundVelocityZ;
    if (!newGrounded) {
      // SetVelocity: movement/Climb/jump/push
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

    // MoveAndSlide: movement/Climb/move/move
    let moveLinearVelocityX = horizontalX;
    let moveLinearVelocityY = newLinearVelocityY;
    let moveLinearVelocityZ = horizontalZ;
    if (moveLanded) {
      moveLinearVelocityX = horizontalX - moveCarrierX;
      moveLinearVelocityY = newLinearVelocityY - moveCarrierY;
      moveLinearVelocityZ = horizontalZ - moveCarrierZ;
    }
    const moveVertical = newGrounded ? 0 : newAbove ? Math.min(moveLinearVelocityY, 0) : moveLinearVelocityY;
    const animatorJump = carry[31] !== 0;

    // SetAnimatorTrigger: movement/Climb/jump/showJump
    const nextAnimatorJump = takeOffJumped ? true : animatorJump;
    carry[79] = nextAnimatorJump ? 1 : 0;
    const eventJumped = carry[30];

    // Emit: movement/Climb/jump/jumped
    if (takeOffJumped) {
      state[at + EVENT_JUMPED] = eventJumped + 1;
      state[at + EMIT_MOVEMENT_CLIMB_JUMP_JUMPED_COUNT] += 1;
    }
    const eventLanded = carry[33];

    // Emit: movement/Climb/move/landed
    if (moveLanded) {
      // MoveAndSlide: movement/Climb/move/move
      const moveFallSpeed = Math.max(-newLinearVelocityY, 0);

      // Emit: movement/Climb/move/landed
      state[at + EMIT_MOVEMENT_CLIMB_MOVE_LANDED_0] = moveFallSpeed;
      if (!Number.isFinite(state[at + EMIT_MOVEMENT_CLIMB_MOVE_LANDED_0])) overflowed = true;
      state[at + EVENT_LANDED] = eventLanded + 1;
      state[at + EMIT_MOVEMENT_CLIMB_MOVE_LANDED_COUNT] += 1;
    }

    // NotEqual: Any direction?
    const given = inwardX2 * inwardX2 + inwardZ2 * inwardZ2 >= 1e-10;
    const rotationYaw = carry[26];

    // SetYaw: movement/Climb/face/face
    let nextRotationY = rotationY;
    let nextRotationW = rotationW;
    let nextRotationYaw = rotationYaw;
    if (given) {
      // Formula: Heading
      math.x = inwardX2;
      math.y = inwardZ2;
      computeAtan2(math);
      const headingRadians = math.result;
      const heading = headingRadians * (180 / Math.PI);

      // SetYaw: movement/Climb/face/face
      math.x = heading * (Math.PI / 360);
      computeSin(math);
      const newRotationY = math.result;
      const newRotationW = math.cos;
      nextRotationY = newRotationY;
      nextRotationW = newRotationW;
      nextRotationYaw = heading - Math.floor(heading * (1 / 360)) * 360;
    }

    // MoveAndSlide: movement/Climb/move/move
    let newRotationY2 = nextRotationY;
    let newRotationW2 = nextRotationW;
    let newRotationYaw = nextRotationYaw;
    if (moveCarriedYaw !== 0) {
      math.x = moveCarriedYaw * (Math.PI / 360);
      computeSin(math);
      const moveSinHalfYaw = math.result;
      const moveCosHalfYaw = math.cos;
      const moveScale = 1 / Math.sqrt(nextRotationY * nextRotationY + nextRotationW * nextRotationW);
      const moveYaw = nextRotationYaw + moveCarriedYaw;
      newRotationY2 = (nextRotationY * moveCosHalfYaw + moveSinHalfYaw * nextRotationW) * moveScale;
      newRotationW2 = (moveCosHalfYaw * nextRotationW - moveSinHalfYaw * nextRotationY) * moveScale;
      newRotationYaw = moveYaw - Math.floor(moveYaw * (1 / 360)) * 360;
    }
    const newAirborne = !newGrounded;
    const moveStrideX = newPositionX - positionX - moveCarriedX;
    const moveBlockedX = moveMotionX - moveStrideX;
    const moveStrideY = newPositionY - positionY - moveCarriedY;
    const moveBlockedUp = newGrounded || newAbove ? 0 : moveMotionY - moveStrideY;
    const moveStrideZ = newPositionZ - positionZ - moveCarriedZ;
    const moveBlockedZ = moveMotionZ - moveStrideZ;
    const moveLengthSquared = moveBlockedX * moveBlockedX + moveBlockedUp * moveBlockedUp + moveBlockedZ * moveBlockedZ;
    const moveBlocked = Math.sqrt(moveLengthSquared);
    const wallNormalX = carry[34];
    const wallNormalY = carry[35];
    const wallNormalZ = carry[36];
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
    let newLinearVelocityX = moveLinearVelocityX2;
    let newLinearVelocityY2 = moveLinearVelocityY2;
    let newLinearVelocityZ = moveLinearVelocityZ2;
    if (grounded && newAirborne) {
      newLinearVelocityX = moveLinearVelocityX2 + moveCarrierX;
      newLinearVelocityY2 = moveLinearVelocityY2 + moveCarrierY;
      newLinearVelocityZ = moveLinearVelocityZ2 + moveCarrierZ;
    }
    carry[80] = newLinearVelocityY2;
    const travelX = carry[38];
    const newTravelX = travelX + moveStrideX;
    carry[81] = newTravelX;
    const travelZ = carry[40];
    const newTravelZ = travelZ + moveStrideZ;
    carry[82] = newTravelZ;
    const newVelocityX = moveStrideX / dt;
    const newVelocityY = moveStrideY / dt;
    const newVelocityZ = moveStrideZ / dt;

    // Formula: Ground speed
    const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
    const groundSpeed = Math.sqrt(groundSpeedLengthSquared);
    const animatorSpeed = carry[42];

    // SetAnimatorFloat: movement/Climb/move/stride/showSpeed
    const showSpeedDamped = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));
    carry[83] = showSpeedDamped;

    // Formula: Pace of the clip
    const rate = newVelocityY / 2;
    carry[84] = rate;

    // Forward: movement/Climb/show/forward
    const forwardX2 = newRotationW2 * newRotationY2 * 2;
    const forwardZ2 = 1 - newRotationY2 * newRotationY2 * 2;

    // Formula: On the rungs?
    const onRungsLength = Math.sqrt(forwardX2 * forwardX2 + forwardZ2 * forwardZ2);
    const onRungsScale = onRungsLength > 1e-5 ? 1 / onRungsLength : 0;
    query[CAST_TIME] = now;
    query[CAST_X] = newPositionX;
    query[CAST_Y] = newPositionY + 1.4;
    query[CAST_Z] = newPositionZ;
    query[CAST_DIRECTION_X] = forwardX2 * onRungsScale;
    query[CAST_DIRECTION_Y] = 0;
    query[CAST_DIRECTION_Z] = forwardZ2 * onRungsScale;
    query[CAST_MAX_DISTANCE] = 0.8;
    query[CAST_RADIUS] = 0.2;
    query[CAST_ONLY] = 0;
    world.cast(query);
    const onRungsHit = query[CAST_HIT] !== 0;
    const onRungs = rate <= 0 || onRungsHit;
    carry[85] = onRungs ? 1 : 0;

    // Not: movement/Climb/show/atTop
    const atTop = !onRungs;
    carry[86] = atTop ? 1 : 0;

    // MoveAndSlide: movement/Climb/move/move
    state[at + LINEAR_VELOCITY_X] = newLinearVelocityX;
    state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ;
    state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
    state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
    state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;
    state[at + JUMP_RISING] = newJumpRising && newAirborne ? 1 : 0;
    state[at + POSITION_X] = newPositionX;
    state[at + POSITION_Y] = newPositionY;
    state[at + POSITION_Z] = newPositionZ;
    state[at + GROUNDED] = newGrounded ? 1 : 0;
    state[at + SIDES] = newSides ? 1 : 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = newVelocityY;
    state[at + VELOCITY_Z] = newVelocityZ;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;
    state[at + GROUND_COLLIDER] = newGroundCollider;
    state[at + GROUND_TAGS_BOUNCE_ICE_LADDER_WATER] = newGroundTagsBounceIceLadderWater;
    state[at + WALL_COLLIDER] = newWallCollider;
    state[at + WALL_TAGS_BOUNCE_ICE_LADDER_WATER] = newWallTagsBounceIceLadderWater;
    state[at + WALL_NORMAL_X] = newWallNormalX;
    state[at + WALL_NORMAL_Y] = newWallNormalY;
    state[at + WALL_NORMAL_Z] = newWallNormalZ;
    state[at + ROTATION_Y] = newRotationY2;
    state[at + ROTATION_W] = newRotationW2;
    state[at + ROTATION_YAW] = newRotationYaw;
    state[at + AIRBORNE] = newAirborne ? 1 : 0;

    // StartJump: movement/Climb/jump/takeOff
    state[at + JUMP_COYOTE_UNTIL] = newJumpCoyoteUntil;
    state[at + JUMP_BUFFER_UNTIL] = newJumpBufferUntil;
  }

  function step$swim(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6, ROTATION_W = 8;
    const ROTATION_YAW = 9, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14, GROUNDED = 15;
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, AIRBORNE = 66;
    const GROUND_COLLIDER = 80, GROUND_TAGS_BOUNCE_ICE_LADDER_WATER = 81, GROUND_VELOCITY_X = 82;
    const GROUND_VELOCITY_Y = 83, GROUND_VELOCITY_Z = 84, JUMP_RISING = 87, KEY_GAMEPAD_0 = 92;
    const KEY_SPACE = 101, LINEAR_VELOCITY_X = 102, LINEAR_VELOCITY_Z = 104;
    const MOVEMENT_SWIM_TURN_YAW_VELOCITY = 111, WALL_COLLIDER = 119, WALL_NORMAL_X = 120;
    const WALL_NORMAL_Y = 121, WALL_NORMAL_Z = 122, WALL_TAGS_BOUNCE_ICE_LADDER_WATER = 123;
    const SWIM_SPEED = 14, TURN_SMOOTH_TIME = 16;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65, MOVE_GROUND_VELOCITY_X = 66;
    const MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69;
    const MOVE_WALL_TAGS = 70, MOVE_WALL_NORMAL_X = 71, MOVE_WALL_NORMAL_Y = 72;
    const MOVE_WALL_NORMAL_Z = 73, MOVE_WALL_VELOCITY_X = 74, MOVE_WALL_VELOCITY_Y = 75;
    const MOVE_WALL_VELOCITY_Z = 76;
    const CAST_TIME = 0, CAST_X = 1, CAST_Y = 2, CAST_Z = 3, CAST_DIRECTION_X = 4;
    const CAST_DIRECTION_Y = 5, CAST_DIRECTION_Z = 6, CAST_MAX_DISTANCE = 7, CAST_RADIUS = 8;
    const CAST_HIT = 9, CAST_DISTANCE = 10, CAST_NORMAL_Y = 15, CAST_ONLY = 48;
    const WALL_SLIDE_MODE = 634686806, MANTLE_MODE = 737127218, AIR_MODE = 850893878;
    const CLIMB_MODE = 1025871717;

    const modeActive = carry[87];
    const groundVelocityX = carry[2];
    const groundVelocityZ = carry[3];
    const grounded = carry[0] !== 0;
    const directionX = carry[6];
    const speed = carry[7];
    const directionZ = carry[8];
    const linearVelocityX = carry[9];
    const linearVelocityZ = carry[10];
    const dt = carry[11];
    const pressedSpace = carry[12];
    const pressedGamepad0 = carry[13];
    const linearVelocityYIsPositive = carry[44] !== 0;
    const now = carry[14];
    const jumpCoyoteUntil = carry[15];
    const jumpBufferUntil = carry[16];
    const linearVelocityY = carry[4];
    const jumpRising = carry[5] !== 0;
    const movedAt = carry[17];
    const positionX = carry[18];
    const positionY = carry[19];
    const positionZ = carry[20];
    const newCapsuleHeight = carry[21];
    const airborne2 = carry[23] !== 0;
    const groundVelocityY = carry[24];
    const modeEntered = carry[25] !== 0;
    const rotationYaw = carry[26];
    const lengthSquared3 = carry[27];
    const rotationY = carry[28];
    const rotationW = carry[29];
    const animatorJump = carry[31] !== 0;
    const eventJumped = carry[30];
    const eventLanded = carry[33];
    const wallNormalX = carry[34];
    const wallNormalY = carry[35];
    const wallNormalZ = carry[36];
    const travelX = carry[38];
    const travelZ = carry[40];
    const animatorSpeed = carry[42];
    const newAnimatorWallSliding = carry[88] !== 0;
    const newAnimatorMantling = carry[89] !== 0;
    const newAnimatorClimbing = carry[90] !== 0;
    const newAnimatorSwimming = carry[91] !== 0;
    const animatorClimbSpeed = carry[92];
    const inwardX = carry[51];
    const inwardZ = carry[52];
    const normalX = carry[53];
    const normalZ = carry[54];
    const lengthSquared4 = carry[61];
    const pushing = carry[62] !== 0;
    const letGoElapsed = carry[63];
    const timeStarted = carry[64] !== 0;
    const timeTime = carry[65];
    const originY = carry[66];
    const topGreatest = carry[67];
    const mantleReach = carry[68];
    const touching = carry[74] !== 0;
    const vertical = carry[75];
    const sharedProduct = carry[76];
    const sqrtLengthSquared3 = carry[77];
    const waterDepth = carry[93];
    const originX = carry[94];
    const originZ = carry[95];
    const sharedSum = carry[96];
    const roomNegated = carry[97];
    const roomNegated2 = carry[98];
    const sharedSum2 = carry[99];
    const crouchButtonHeld = carry[100] !== 0;

    // StateMachine: Movement
    let movementAnimatorWallSliding: boolean;
    let movementAnimatorMantling: boolean;
    let movementAnimatorClimbing: boolean;
    let movementAnimatorSwimming: boolean;
    let movementAnimatorVerticalSpeed: number;
    let movementTravelX: number;
    let movementTravelZ: number;
    let movementAnimatorGrounded: boolean;
    let movementAnimatorSpeed: number;
    let movementAnimatorJump: boolean;
    let movementAnimatorClimbSpeed: number;
    if (modeActive === AIR_MODE) {
      carry[2] = groundVelocityX;
      carry[3] = groundVelocityZ;
      carry[0] = grounded ? 1 : 0;
      carry[6] = directionX;
      carry[7] = speed;
      carry[8] = directionZ;
      carry[9] = linearVelocityX;
      carry[10] = linearVelocityZ;
      carry[11] = dt;
      carry[12] = pressedSpace;
      carry[13] = pressedGamepad0;
      carry[44] = linearVelocityYIsPositive ? 1 : 0;
      carry[14] = now;
      carry[15] = jumpCoyoteUntil;
      carry[16] = jumpBufferUntil;
      carry[4] = linearVelocityY;
      carry[5] = jumpRising ? 1 : 0;
      carry[17] = movedAt;
      carry[18] = positionX;
      carry[19] = positionY;
      carry[20] = positionZ;
      carry[21] = newCapsuleHeight;
      carry[23] = airborne2 ? 1 : 0;
      carry[24] = groundVelocityY;
      carry[25] = modeEntered ? 1 : 0;
      carry[26] = rotationYaw;
      carry[27] = lengthSquared3;
      carry[28] = rotationY;
      carry[29] = rotationW;
      carry[31] = animatorJump ? 1 : 0;
      carry[30] = eventJumped;
      carry[33] = eventLanded;
      carry[34] = wallNormalX;
      carry[35] = wallNormalY;
      carry[36] = wallNormalZ;
      carry[38] = travelX;
      carry[40] = travelZ;
      carry[42] = animatorSpeed;
      step$parts.step$air(at);
      const newLinearVelocityY3 = carry[47];
      const newTravelX = carry[48];
      const newTravelZ = carry[49];
      const newGrounded = carry[45] !== 0;
      const showSpeedDamped = carry[50];
      const nextAnimatorJump = carry[46] !== 0;
      movementAnimatorWallSliding = newAnimatorWallSliding;
      movementAnimatorMantling = newAnimatorMantling;
      movementAnimatorClimbing = newAnimatorClimbing;
      movementAnimatorSwimming = newAnimatorSwimming;
      movementAnimatorVerticalSpeed = newLinearVelocityY3;
      movementTravelX = newTravelX;
      movementTravelZ = newTravelZ;
      movementAnimatorGrounded = newGrounded;
      movementAnimatorSpeed = showSpeedDamped;
      movementAnimatorJump = nextAnimatorJump;
      movementAnimatorClimbSpeed = animatorClimbSpeed;
    } else if (modeActive === WALL_SLIDE_MODE) {
      carry[12] = pressedSpace;
      carry[13] = pressedGamepad0;
      carry[14] = now;
      carry[16] = jumpBufferUntil;
      carry[4] = linearVelocityY;
      carry[5] = jumpRising ? 1 : 0;
      carry[51] = inwardX;
      carry[52] = inwardZ;
      carry[53] = normalX;
      carry[54] = normalZ;
      carry[11] = dt;
      carry[17] = movedAt;
      carry[0] = grounded ? 1 : 0;
      carry[18] = positionX;
      carry[19] = positionY;
      carry[20] = positionZ;
      carry[21] = newCapsuleHeight;
      carry[23] = airborne2 ? 1 : 0;
      carry[2] = groundVelocityX;
      carry[24] = groundVelocityY;
      carry[3] = groundVelocityZ;
      carry[31] = animatorJump ? 1 : 0;
      carry[30] = eventJumped;
      carry[33] = eventLanded;
      carry[34] = wallNormalX;
      carry[35] = wallNormalY;
      carry[36] = wallNormalZ;
      carry[38] = travelX;
      carry[40] = travelZ;
      carry[42] = animatorSpeed;
      carry[61] = lengthSquared4;
      carry[28] = rotationY;
      carry[29] = rotationW;
      carry[26] = rotationYaw;
      carry[62] = pushing ? 1 : 0;
      carry[25] = modeEntered ? 1 : 0;
      carry[63] = letGoElapsed;
      step$parts.step$wallSlide(at);
      const newLinearVelocityY3 = carry[57];
      const newTravelX = carry[58];
      const newTravelZ = carry[59];
      const newGrounded = carry[55] !== 0;
      const showSpeedDamped = carry[60];
      const nextAnimatorJump = carry[56] !== 0;
      movementAnimatorWallSliding = true;
      movementAnimatorMantling = newAnimatorMantling;
      movementAnimatorClimbing = newAnimatorClimbing;
      movementAnimatorSwimming = newAnimatorSwimming;
      movementAnimatorVerticalSpeed = newLinearVelocityY3;
      movementTravelX = newTravelX;
      movementTravelZ = newTravelZ;
      movementAnimatorGrounded = newGrounded;
      movementAnimatorSpeed = showSpeedDamped;
      movementAnimatorJump = nextAnimatorJump;
      movementAnimatorClimbSpeed = animatorClimbSpeed;
    } else {
      if (modeActive === MANTLE_MODE) {
        carry[64] = timeStarted ? 1 : 0;
        carry[65] = timeTime;
        carry[25] = modeEntered ? 1 : 0;
        carry[28] = rotationY;
        carry[29] = rotationW;
        carry[26] = rotationYaw;
        carry[61] = lengthSquared4;
        carry[51] = inwardX;
        carry[52] = inwardZ;
        carry[18] = positionX;
        carry[20] = positionZ;
        carry[14] = now;
        carry[66] = originY;
        carry[67] = topGreatest;
        carry[68] = mantleReach;
        carry[19] = positionY;
        carry[11] = dt;
        carry[17] = movedAt;
        carry[0] = grounded ? 1 : 0;
        carry[21] = newCapsuleHeight;
        carry[2] = groundVelocityX;
        carry[24] = groundVelocityY;
        carry[3] = groundVelocityZ;
        carry[23] = airborne2 ? 1 : 0;
        carry[34] = wallNormalX;
        carry[35] = wallNormalY;
        carry[36] = wallNormalZ;
        carry[38] = travelX;
        carry[40] = travelZ;
        carry[42] = animatorSpeed;
        step$parts.step$mantle(at);
        const newLinearVelocityY = carry[70];
        const newTravelX = carry[71];
        const newTravelZ = carry[72];
        const newGrounded = carry[69] !== 0;
        const showSpeedDamped = carry[73];
        movementAnimatorMantling = true;
        movementAnimatorClimbing = newAnimatorClimbing;
        movementAnimatorSwimming = newAnimatorSwimming;
        movementAnimatorVerticalSpeed = newLinearVelocityY;
        movementTravelX = newTravelX;
        movementTravelZ = newTravelZ;
        movementAnimatorGrounded = newGrounded;
        movementAnimatorSpeed = showSpeedDamped;
        movementAnimatorJump = animatorJump;
        movementAnimatorClimbSpeed = animatorClimbSpeed;
      } else if (modeActive === CLIMB_MODE) {
        carry[51] = inwardX;
        carry[52] = inwardZ;
        carry[74] = touching ? 1 : 0;
        carry[29] = rotationW;
        carry[28] = rotationY;
        carry[12] = pressedSpace;
        carry[13] = pressedGamepad0;
        carry[14] = now;
        carry[16] = jumpBufferUntil;
        carry[6] = directionX;
        carry[8] = directionZ;
        carry[75] = vertical;
        carry[76] = sharedProduct;
        carry[77] = sqrtLengthSquared3;
        carry[11] = dt;
        carry[17] = movedAt;
        carry[0] = grounded ? 1 : 0;
        carry[18] = positionX;
        carry[19] = positionY;
        carry[20] = positionZ;
        carry[21] = newCapsuleHeight;
        carry[23] = airborne2 ? 1 : 0;
        carry[2] = groundVelocityX;
        carry[24] = groundVelocityY;
        carry[3] = groundVelocityZ;
        carry[31] = animatorJump ? 1 : 0;
        carry[30] = eventJumped;
        carry[33] = eventLanded;
        carry[26] = rotationYaw;
        carry[34] = wallNormalX;
        carry[35] = wallNormalY;
        carry[36] = wallNormalZ;
        carry[38] = travelX;
        carry[40] = travelZ;
        carry[42] = animatorSpeed;
        step$parts.step$climb(at);
        const atTop = carry[86] !== 0;
        const onRungs = carry[85] !== 0;
        const newLinearVelocityY2 = carry[80];
        const newTravelX = carry[81];
        const newTravelZ = carry[82];
        const newGrounded = carry[78] !== 0;
        const showSpeedDamped = carry[83];
        const nextAnimatorJump = carry[79] !== 0;
        const rate = carry[84];
        movementAnimatorMantling = atTop;
        movementAnimatorClimbing = onRungs;
        movementAnimatorSwimming = newAnimatorSwimming;
        movementAnimatorVerticalSpeed = newLinearVelocityY2;
        movementTravelX = newTravelX;
        movementTravelZ = newTravelZ;
        movementAnimatorGrounded = newGrounded;
        movementAnimatorSpeed = showSpeedDamped;
        movementAnimatorJump = nextAnimatorJump;
        movementAnimatorClimbSpeed = rate;
      } else {
        // Formula: Climbing?
        let climbing = false;
        if (pushing && waterDepth < 1.8) {
          // Add: Reach
          const reach = waterDepth + 0.51;

          // Formula: Above the ledge
          const originY2 = positionY + (reach + 0.01);

          // Raycast: movement/Swim/bank/ledge/top
          query[CAST_TIME] = now;
          query[CAST_X] = originX;
          query[CAST_Y] = originY2;
          query[CAST_Z] = originZ;
          query[CAST_DIRECTION_X] = 0;
          query[CAST_DIRECTION_Y] = -1;
          query[CAST_DIRECTION_Z] = 0;
          query[CAST_MAX_DISTANCE] = Math.max(reach, 0);
          query[CAST_RADIUS] = 0;
          query[CAST_ONLY] = 0;
          world.cast(query);
          const topHit = query[CAST_HIT] !== 0;
          const topDistance = query[CAST_DISTANCE];
          const topNormalY = query[CAST_NORMAL_Y];

          // Subtract: Height above the feet
          const height2 = reach - topDistance;

          // Formula: Climbable?
          if (topHit && height2 > 0.3 && topNormalY > 0.7) {
            // Formula: Room?
            const roomSum = height2 + 0.05;
            query[CAST_TIME] = now;
            query[CAST_X] = positionX;
            query[CAST_Y] = sharedSum;
            query[CAST_Z] = positionZ;
            query[CAST_DIRECTION_X] = 0;
            query[CAST_DIRECTION_Y] = 1;
            query[CAST_DIRECTION_Z] = 0;
            query[CAST_MAX_DISTANCE] = Math.max(roomSum, 0);
            query[CAST_RADIUS] = 0.45;
            query[CAST_ONLY] = 0;
            world.cast(query);
            const roomHit = query[CAST_HIT] !== 0;
            if (roomHit) {
              climbing = false;
            } else {
              query[CAST_TIME] = now;
              query[CAST_X] = positionX;
              query[CAST_Y] = sharedSum + roomSum;
              query[CAST_Z] = positionZ;
              query[CAST_DIRECTION_X] = roomNegated;
              query[CAST_DIRECTION_Y] = 0;
              query[CAST_DIRECTION_Z] = roomNegated2;
              query[CAST_MAX_DISTANCE] = 0.81;
              query[CAST_RADIUS] = 0.45;
              query[CAST_ONLY] = 0;
              world.cast(query);
              const roomHit2 = query[CAST_HIT] !== 0;
              if (roomHit2) {
                climbing = false;
              } else {
                query[CAST_TIME] = now;
                query[CAST_X] = positionX;
                query[CAST_Y] = sharedSum2 + roomSum;
                query[CAST_Z] = positionZ;
                query[CAST_DIRECTION_X] = roomNegated;
                query[CAST_DIRECTION_Y] = 0;
                query[CAST_DIRECTION_Z] = roomNegated2;
                query[CAST_MAX_DISTANCE] = 0.81;
                query[CAST_RADIUS] = 0.45;
                query[CAST_ONLY] = 0;
                world.cast(query);
                const roomHit3 = query[CAST_HIT] !== 0;
                climbing = !roomHit3;
              }
            }
          } else {
            climbing = false;
          }
        }

        // SetVelocity: movement/Swim/climb
        let nextLinearVelocityX: number;
        let nextLinearVelocityY: number;
        let nextLinearVelocityZ: number;
        let nextMeanVelocityOffsetX: number;
        let nextMeanVelocityOffsetY: number;
        let nextMeanVelocityOffsetZ: number;
        let nextGroundVelocityX: number;
        let nextGroundVelocityY: number;
        let nextGroundVelocityZ: number;
        let nextJumpRising: boolean;
        if (climbing) {
          if (grounded) {
            nextGroundVelocityX = groundVelocityX;
            nextGroundVelocityY = groundVelocityY;
            nextGroundVelocityZ = groundVelocityZ;
          } else {
            nextGroundVelocityX = 0;
            nextGroundVelocityY = 0;
            nextGroundVelocityZ = 0;
          }

          // Formula: Velocity
          const velocityX2 = -(normalX * 2.5);
          const velocityZ2 = -(normalZ * 2.5);
          nextLinearVelocityX = velocityX2;
          nextLinearVelocityY = 4;
          nextLinearVelocityZ = velocityZ2;
          nextMeanVelocityOffsetX = 0;
          nextMeanVelocityOffsetY = 0;
          nextMeanVelocityOffsetZ = 0;
          nextJumpRising = false;
        } else {
          // Formula: Wanted velocity
          const swimSpeed = parameters[SWIM_SPEED];
          let targetY: number;
          if (crouchButtonHeld) {
            targetY = -swimSpeed;
          } else {
            // GetButton: movement/Swim/stroke/jumpButton
            const jumpButtonHeld = state[at + KEY_SPACE] + state[at + KEY_GAMEPAD_0] > 0;

            // Formula: Wanted velocity
            const targetChoice = jumpButtonHeld ? swimSpeed : 0.6 * swimSpeed;
            targetY = Math.max(Math.min(3 * (waterDepth - 1.45), targetChoice), -targetChoice);
          }
          const targetX = directionX * swimSpeed;
          const targetZ = directionZ * swimSpeed;

          // Formula: Drag
          const dragLengthSquared = linearVelocityX * linearVelocityX + linearVelocityY * linearVelocityY + linearVelocityZ * linearVelocityZ;
          const drag = 8 + 4 * Math.sqrt(dragLengthSquared);

          // AccelerateTo: movement/Swim/stroke/accelerate
          const accelerateGapX = targetX - linearVelocityX;
          const accelerateGapY = targetY - linearVelocityY;
          const accelerateGapZ = targetZ - linearVelocityZ;
          const accelerateLengthSquared = accelerateGapX * accelerateGapX + accelerateGapY * accelerateGapY + accelerateGapZ * accelerateGapZ;
          const accelerateDistance = Math.sqrt(accelerateLengthSquared);
          const accelerateGain = drag * dt;
          let newLinearVelocityX = targetX;
          let newLinearVelocityY = targetY;
          let newLinearVelocityZ = targetZ;
          if (accelerateDistance > accelerateGain) {
            const accelerateShare = accelerateGain / accelerateDistance;
            newLinearVelocityX = linearVelocityX + accelerateGapX * accelerateShare;
            newLinearVelocityY = linearVelocityY + accelerateGapY * accelerateShare;
            newLinearVelocityZ = linearVelocityZ + accelerateGapZ * accelerateShare;
          }
          const accelerateLag = Math.min(accelerateDistance / accelerateGain, 1) * 0.5;
          const accelerateMeanX = newLinearVelocityX + (linearVelocityX - newLinearVelocityX) * accelerateLag;
          const newMeanVelocityOffsetX = accelerateMeanX - newLinearVelocityX;
          const accelerateMeanY = newLinearVelocityY + (linearVelocityY - newLinearVelocityY) * accelerateLag;
          const newMeanVelocityOffsetY = accelerateMeanY - newLinearVelocityY;
          const accelerateMeanZ = newLinearVelocityZ + (linearVelocityZ - newLinearVelocityZ) * accelerateLag;
          const newMeanVelocityOffsetZ = accelerateMeanZ - newLinearVelocityZ;
          if (grounded) {
            nextGroundVelocityX = groundVelocityX;
            nextGroundVelocityY = groundVelocityY;
            nextGroundVelocityZ = groundVelocityZ;
          } else {
            nextGroundVelocityX = 0;
            nextGroundVelocityY = 0;
            nextGroundVelocityZ = 0;
          }
          nextLinearVelocityX = newLinearVelocityX;
          nextLinearVelocityY = newLinearVelocityY;
          nextLinearVelocityZ = newLinearVelocityZ;
          nextMeanVelocityOffsetX = newMeanVelocityOffsetX;
          nextMeanVelocityOffsetY = newMeanVelocityOffsetY;
          nextMeanVelocityOffsetZ = newMeanVelocityOffsetZ;
          nextJumpRising = jumpRising;
        }

        // MoveAndSlide: movement/Swim/move
        const moveMotionX = (nextLinearVelocityX + nextMeanVelocityOffsetX) * dt;
        const moveMotionY = (nextLinearVelocityY + nextMeanVelocityOffsetY) * dt;
        const moveMotionZ = (nextLinearVelocityZ + nextMeanVelocityOffsetZ) * dt;
        query[MOVE_TIME] = now;
        query[MOVE_SINCE] = movedAt === now ? now : now - dt;
        query[MOVE_WAS_GROUNDED] = grounded ? 1 : 0;
        query[MOVE_X] = positionX;
        query[MOVE_Y] = positionY;
        query[MOVE_Z] = positionZ;
        query[MOVE_MOTION_X] = moveMotionX;
        query[MOVE_MOTION_Y] = moveMotionY;
        query[MOVE_MOTION_Z] = moveMotionZ;
        query[MOVE_SNAP] = 0.01;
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
        const newGroundTagsBounceIceLadderWater = query[MOVE_GROUND_TAGS];
        const moveGroundVelocityX = query[MOVE_GROUND_VELOCITY_X];
        const moveGroundVelocityY = query[MOVE_GROUND_VELOCITY_Y];
        const moveGroundVelocityZ = query[MOVE_GROUND_VELOCITY_Z];
        const newWallCollider = query[MOVE_WALL_COLLIDER];
        const newWallTagsBounceIceLadderWater = query[MOVE_WALL_TAGS];
        const newWallNormalX = query[MOVE_WALL_NORMAL_X];
        const newWallNormalY = query[MOVE_WALL_NORMAL_Y];
        const newWallNormalZ = query[MOVE_WALL_NORMAL_Z];
        const newWallVelocityX = query[MOVE_WALL_VELOCITY_X];
        const newWallVelocityY = query[MOVE_WALL_VELOCITY_Y];
        const newWallVelocityZ = query[MOVE_WALL_VELOCITY_Z];
        let moveCarrierX = nextGroundVelocityX;
        let moveCarrierY = nextGroundVelocityY;
        let moveCarrierZ = nextGroundVelocityZ;
        if (newGrounded) {
          moveCarrierX = moveGroundVelocityX;
          moveCarrierY = moveGroundVelocityY;
          moveCarrierZ = moveGroundVelocityZ;
        }
        let moveLinearVelocityX = nextLinearVelocityX;
        let moveLinearVelocityY = nextLinearVelocityY;
        let moveLinearVelocityZ = nextLinearVelocityZ;
        if (newGrounded && airborne2) {
          moveLinearVelocityX = nextLinearVelocityX - moveCarrierX;
          moveLinearVelocityY = nextLinearVelocityY - moveCarrierY;
          moveLinearVelocityZ = nextLinearVelocityZ - moveCarrierZ;
        }
        const moveVertical = newGrounded ? 0 : newAbove ? Math.min(moveLinearVelocityY, 0) : moveLinearVelocityY;

        // SmoothDampAngle: movement/Swim/turn/yaw
        const yawVelocity = state[at + MOVEMENT_SWIM_TURN_YAW_VELOCITY];
        const yawVelocity2 = modeEntered ? 0 : yawVelocity;

        // MoveAndSlide: movement/Swim/move
        const moveNotTurned = moveCarriedYaw === 0;
        let newRotationYaw = rotationYaw;
        if (!moveNotTurned) {
          const moveYaw = rotationYaw + moveCarriedYaw;
          newRotationYaw = moveYaw - Math.floor(moveYaw * (1 / 360)) * 360;
        }

        // NotEqual: Any input?
        const hasInput = lengthSquared3 >= 1e-10;

        // Formula: Heading
        let heading = newRotationYaw;
        if (hasInput) {
          math.x = directionX;
          math.y = directionZ;
          computeAtan2(math);
          const headingRadians = math.result;
          heading = headingRadians * (180 / Math.PI);
        }

        // SmoothDampAngle: movement/Swim/turn/yaw
        const yawTurn = heading - newRotationYaw;
        const yawGoal = yawTurn - Math.ceil((yawTurn - 180) * (1 / 360)) * 360;
        const yawOmega = 2 / Math.max(parameters[TURN_SMOOTH_TIME], 0.0001);
        const yawImpulseX = (yawVelocity2 - yawGoal * yawOmega) * dt;
        const yawX = yawOmega * dt;
        const yawDecay = 1 / (((yawX * 0.235 + 0.48) * yawX + 1) * yawX + 1);
        const yawNextX = yawGoal + (yawImpulseX - yawGoal) * yawDecay;
        const yawBeyond = yawGoal < yawNextX;
        const yawOvershoots = yawGoal > 0 ? yawBeyond : !yawBeyond;

        // SetYaw: movement/Swim/turn/face
        let nextRotationYaw: number;
        if (hasInput) {
          // SmoothDampAngle: movement/Swim/turn/yaw
          const yaw = newRotationYaw + (yawOvershoots ? yawGoal : yawNextX);

          // SetYaw: movement/Swim/turn/face
          math.x = yaw * (Math.PI / 360);
          computeSin(math);
          const newRotationY = math.result;
          const newRotationW = math.cos;
          state[at + ROTATION_Y] = newRotationY;
          state[at + ROTATION_W] = newRotationW;
          nextRotationYaw = yaw - Math.floor(yaw * (1 / 360)) * 360;
        } else {
          // MoveAndSlide: movement/Swim/move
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
        const newAirborne = !newGrounded;
        const moveStrideX = newPositionX - positionX - moveCarriedX;
        const moveBlockedX = moveMotionX - moveStrideX;
        const moveStrideY = newPositionY - positionY - moveCarriedY;
        const moveBlockedUp = newGrounded || newAbove ? 0 : moveMotionY - moveStrideY;
        const moveStrideZ = newPositionZ - positionZ - moveCarriedZ;
        const moveBlockedZ = moveMotionZ - moveStrideZ;
        const moveLengthSquared = moveBlockedX * moveBlockedX + moveBlockedUp * moveBlockedUp + moveBlockedZ * moveBlockedZ;
        const moveBlocked = Math.sqrt(moveLengthSquared);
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
        let newLinearVelocityX2: number;
        let newLinearVelocityZ2: number;
        if (grounded && newAirborne) {
          newLinearVelocityX2 = moveLinearVelocityX2 + moveCarrierX;
          movementAnimatorVerticalSpeed = moveLinearVelocityY2 + moveCarrierY;
          newLinearVelocityZ2 = moveLinearVelocityZ2 + moveCarrierZ;
        } else {
          newLinearVelocityX2 = moveLinearVelocityX2;
          movementAnimatorVerticalSpeed = moveLinearVelocityY2;
          newLinearVelocityZ2 = moveLinearVelocityZ2;
        }
        const newTravelX = travelX + moveStrideX;
        const newTravelZ = travelZ + moveStrideZ;
        const newVelocityX = moveStrideX / dt;
        const newVelocityZ = moveStrideZ / dt;

        // Formula: Ground speed
        const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
        const groundSpeed = Math.sqrt(groundSpeedLengthSquared);

        // SetAnimatorFloat: movement/Swim/stride/showSpeed
        const showSpeedDamped = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));

        // Not: movement/Swim/swimming
        const swimming = !climbing;

        // MoveAndSlide: movement/Swim/move
        state[at + LINEAR_VELOCITY_X] = newLinearVelocityX2;
        state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ2;
        state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
        state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
        state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;
        state[at + JUMP_RISING] = nextJumpRising && newAirborne ? 1 : 0;
        state[at + POSITION_X] = newPositionX;
        state[at + POSITION_Y] = newPositionY;
        state[at + POSITION_Z] = newPositionZ;
        state[at + GROUNDED] = newGrounded ? 1 : 0;
        state[at + SIDES] = newSides ? 1 : 0;
        state[at + ABOVE] = newAbove ? 1 : 0;
        state[at + VELOCITY_X] = newVelocityX;
        state[at + VELOCITY_Y] = moveStrideY / dt;
        state[at + VELOCITY_Z] = newVelocityZ;
        state[at + NORMAL_X] = newNormalX;
        state[at + NORMAL_Y] = newNormalY;
        state[at + NORMAL_Z] = newNormalZ;
        state[at + GROUND_COLLIDER] = newGroundCollider;
        state[at + GROUND_TAGS_BOUNCE_ICE_LADDER_WATER] = newGroundTagsBounceIceLadderWater;
        state[at + WALL_COLLIDER] = newWallCollider;
        state[at + WALL_TAGS_BOUNCE_ICE_LADDER_WATER] = newWallTagsBounceIceLadderWater;
        state[at + WALL_NORMAL_X] = newWallNormalX;
        state[at + WALL_NORMAL_Y] = newWallNormalY;
        state[at + WALL_NORMAL_Z] = newWallNormalZ;

        // SetYaw: movement/Swim/turn/face
        state[at + ROTATION_YAW] = nextRotationYaw;

        // MoveAndSlide: movement/Swim/move
        state[at + AIRBORNE] = newAirborne ? 1 : 0;

        // SmoothDampAngle: movement/Swim/turn/yaw
        state[at + MOVEMENT_SWIM_TURN_YAW_VELOCITY] = yawOvershoots ? 0 : (yawVelocity2 - yawImpulseX * yawOmega) * yawDecay;
        if (!Number.isFinite(state[at + MOVEMENT_SWIM_TURN_YAW_VELOCITY])) overflowed = true;
        movementAnimatorMantling = climbing;
        movementAnimatorClimbing = newAnimatorClimbing;
        movementAnimatorSwimming = swimming;
        movementTravelX = newTravelX;
        movementTravelZ = newTravelZ;
        movementAnimatorGrounded = false;
        movementAnimatorSpeed = showSpeedDamped;
        movementAnimatorJump = animatorJump;
        movementAnimatorClimbSpeed = animatorClimbSpeed;
      }
      movementAnimatorWallSliding = newAnimatorWallSliding;
    }
    carry[101] = movementAnimatorWallSliding ? 1 : 0;
    carry[102] = movementAnimatorMantling ? 1 : 0;
    carry[103] = movementAnimatorClimbing ? 1 : 0;
    carry[104] = movementAnimatorSwimming ? 1 : 0;
    carry[105] = movementAnimatorVerticalSpeed;
    carry[106] = movementTravelX;
    carry[107] = movementTravelZ;
    carry[108] = movementAnimatorGrounded ? 1 : 0;
    carry[109] = movementAnimatorSpeed;
    carry[110] = movementAnimatorJump ? 1 : 0;
    carry[111] = movementAnimatorClimbSpeed;
  }

  const step$parts = {
    step$ground,
    step$air,
    step$wallSlide,
    step$mantle,
    step$climb,
    step$swim,
  };

  function step(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const TIME = 0, DT = 1, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6;
    const ROTATION_W = 8, ROTATION_YAW = 9, CAMERA_YAW = 10, VELOCITY_X = 12, VELOCITY_Y = 13;
    const VELOCITY_Z = 14, GROUNDED = 15, SIDES = 16, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20;
    const EVENT_FOOTSTEP = 21, EVENT_JUMPED = 22, EVENT_LANDED = 23, ANIMATOR_CLIMB_SPEED = 24;
    const ANIMATOR_CLIMBING = 25, ANIMATOR_CROUCHING = 26, ANIMATOR_GROUNDED = 27, ANIMATOR_JUMP = 28;
    const ANIMATOR_MANTLING = 29, ANIMATOR_SPEED = 30, ANIMATOR_SWIMMING = 31;
    const ANIMATOR_VERTICAL_SPEED = 32, ANIMATOR_WALL_SLIDING = 33, AIRBORNE = 66;
    const CAPSULE_HEIGHT = 67, GROUND_COLLIDER = 80, GROUND_TAGS_BOUNCE_ICE_LADDER_WATER = 81;
    const GROUND_VELOCITY_X = 82, GROUND_VELOCITY_Y = 83, GROUND_VELOCITY_Z = 84;
    const JUMP_BUFFER_UNTIL = 85, JUMP_COYOTE_UNTIL = 86, JUMP_RISING = 87, KEY_ARROW_DOWN = 88;
    const KEY_ARROW_LEFT = 89, KEY_ARROW_RIGHT = 90, KEY_ARROW_UP = 91, KEY_GAMEPAD_1 = 93;
    const KEY_GAMEPAD_10 = 94, KEY_A = 95, KEY_C = 96, KEY_D = 97, KEY_S = 98, KEY_W = 99;
    const KEY_SHIFT_LEFT = 100, LINEAR_VELOCITY_X = 102, LINEAR_VELOCITY_Y = 103;
    const LINEAR_VELOCITY_Z = 104, MODE_MOVEMENT_ACTIVE = 105, MOVED_AT = 106;
    const MOVEMENT_MANTLE_TIME_STARTED = 109, MOVEMENT_MANTLE_TIME_TIME = 110;
    const MOVEMENT_WALL_SLIDE_LET_GO_ELAPSED = 112, PRESSED_GAMEPAD_0 = 113, PRESSED_SPACE = 114;
    const STICK_HORIZONTAL = 115, STICK_VERTICAL = 116, TRAVEL_X = 117, TRAVEL_Z = 118;
    const WALL_COLLIDER = 119, WALL_NORMAL_X = 120, WALL_NORMAL_Y = 121, WALL_NORMAL_Z = 122;
    const WALL_TAGS_BOUNCE_ICE_LADDER_WATER = 123;
    const CROUCH_HEIGHT = 5, CROUCH_SPEED = 6, MANTLE_REACH = 12, SPRINT_SPEED = 13, WALK_SPEED = 17;
    const HEADROOM_TIME = 0, HEADROOM_X = 1, HEADROOM_Y = 2, HEADROOM_Z = 3, HEADROOM_HEIGHT = 4;
    const HEADROOM_RADIUS = 5, HEADROOM_SKIN = 6, HEADROOM_WANTED = 7, HEADROOM_FITS = 8;
    const CAST_TIME = 0, CAST_X = 1, CAST_Y = 2, CAST_Z = 3, CAST_DIRECTION_X = 4;
    const CAST_DIRECTION_Y = 5, CAST_DIRECTION_Z = 6, CAST_MAX_DISTANCE = 7, CAST_RADIUS = 8;
    const CAST_HIT = 9, CAST_DISTANCE = 10, CAST_NORMAL_Y = 15, CAST_ONLY = 48;
    const TRIGGER_TIME = 0, TRIGGER_X = 1, TRIGGER_Y = 2, TRIGGER_Z = 3, TRIGGER_HEIGHT = 4;
    const TRIGGER_RADIUS = 5, TRIGGER_MOTION_X = 6, TRIGGER_MOTION_Y = 7, TRIGGER_MOTION_Z = 8;
    const TRIGGER_ONLY = 48, TRIGGER_DEPTH = 86;
    const WALL_SLIDE_MODE = 634686806, MANTLE_MODE = 737127218, AIR_MODE = 850893878;
    const GROUND_MODE = 1012312115, CLIMB_MODE = 1025871717, SWIM_MODE = 1044433925;
    const ANIMATE_DT = 0, ANIMATE_DISTANCE = 1, CLIMB_SPEED_PARAMETER = 6, CLIMBING_PARAMETER = 7;
    const CROUCHING_PARAMETER = 8, GROUNDED_PARAMETER = 9, JUMP_PARAMETER = 10;
    const MANTLING_PARAMETER = 11, SPEED_PARAMETER = 12, SWIMMING_PARAMETER = 13;
    const VERTICAL_SPEED_PARAMETER = 14, WALL_SLIDING_PARAMETER = 15, FOOTSTEP_MARKERS = 16;


    // WallContact: movement/WallSlide/wall/wall
    const sides = state[at + SIDES] !== 0;
    const wallNormalX = state[at + WALL_NORMAL_X];
    const wallNormalZ = state[at + WALL_NORMAL_Z];
    let wallNormalX2 = 0;
    let wallNormalZ2 = 0;
    if (sides) {
      wallNormalX2 = wallNormalX;
      wallNormalZ2 = wallNormalZ;
    }
    const wallNormalY = state[at + WALL_NORMAL_Y];
    const wallTagsBounceIceLadderWater = state[at + WALL_TAGS_BOUNCE_ICE_LADDER_WATER];

    // GetAxisRaw: movement/WallSlide/wall/steer/horizontal
    const positive = state[at + KEY_D] + state[at + KEY_ARROW_RIGHT] > 0 ? 1 : 0;
    const negative = state[at + KEY_A] + state[at + KEY_ARROW_LEFT] > 0 ? 1 : 0;
    const keys = positive - negative;
    const stickHorizontal = state[at + STICK_HORIZONTAL];
    const horizontal = Math.abs(keys) < Math.abs(stickHorizontal) ? stickHorizontal : keys;

    // GetAxisRaw: movement/WallSlide/wall/steer/vertical
    const negative2 = state[at + KEY_S] + state[at + KEY_ARROW_DOWN] > 0 ? 1 : 0;
    const keys2 = (state[at + KEY_W] + state[at + KEY_ARROW_UP] > 0 ? 1 : 0) - negative2;
    const stickVertical = state[at + STICK_VERTICAL];
    const vertical = Math.abs(keys2) < Math.abs(stickVertical) ? stickVertical : keys2;

    // CameraAngles: movement/WallSlide/wall/steer/camera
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

    // Formula: Horizontal normal
    const lengthSquared2 = wallNormalX2 * wallNormalX2 + wallNormalZ2 * wallNormalZ2;
    const length = Math.sqrt(lengthSquared2);
    const scale2 = length > 1e-5 ? 1 / length : 0;
    const normalX = wallNormalX2 * scale2;
    const normalZ = wallNormalZ2 * scale2;

    // Formula: Pushing?
    const lengthSquared3 = directionX * directionX + directionZ * directionZ;
    const sqrtLengthSquared3 = Math.sqrt(lengthSquared3);
    const sharedProduct = 0.5 * sqrtLengthSquared3;

    // WallContact: movement/WallSlide/wall/wall
    let wallNormalY2 = 0;
    let wallTags = 0;
    if (sides) {
      wallNormalY2 = wallNormalY;
      wallTags = wallTagsBounceIceLadderWater;
    }

    // Formula: Pushing?
    const pushing = sides ? sharedProduct < -(normalX * directionX) - normalZ * directionZ : false;
    const time = state[at + TIME];
    const dt = state[at + DT];
    const now = time + dt;
    const movedAt = state[at + MOVED_AT];

    // MoveAndSlide: movement/Swim/move
    state[at + MOVED_AT] = now;

    // Output: step
    state[at + TIME] = now;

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
    state[at + CAPSULE_HEIGHT] = newCapsuleHeight;

    // Or: Crouched?
    const crouched = crouchButtonHeld || resizeBlocked;

    // SetAnimatorBool: crouch/showCrouching
    state[at + ANIMATOR_CROUCHING] = crouched ? 1 : 0;
    const grounded = state[at + GROUNDED] !== 0;
    const groundVelocityX = state[at + GROUND_VELOCITY_X];
    const groundVelocityY = state[at + GROUND_VELOCITY_Y];
    const groundVelocityZ = state[at + GROUND_VELOCITY_Z];
    const groundTagsBounceIceLadderWater = state[at + GROUND_TAGS_BOUNCE_ICE_LADDER_WATER];
    const linearVelocityX = state[at + LINEAR_VELOCITY_X];
    const linearVelocityY = state[at + LINEAR_VELOCITY_Y];
    const linearVelocityZ = state[at + LINEAR_VELOCITY_Z];

    // Formula: In the air?
    const notGrounded = !grounded;
    const linearVelocityYIsPositive = linearVelocityY > 0;
    const airborne = notGrounded || linearVelocityYIsPositive;

    // Negate: movement/WallSlide/wall/inward
    const inwardX = -normalX;
    const inwardZ = -normalZ;

    // Formula: Upright?
    const upright = sides && Math.abs(wallNormalY2) < 0.3;

    // Formula: Starts?
    const starts = pushing && upright && notGrounded && linearVelocityY < 0;
    const letGoElapsed = state[at + MOVEMENT_WALL_SLIDE_LET_GO_ELAPSED];

    // Formula: Above the ledge
    const originX = positionX - normalX * 0.8;
    const mantleReach = parameters[MANTLE_REACH];
    const originY = positionY + (mantleReach + 0.01);
    const originZ = positionZ - normalZ * 0.8;

    // Raycast: movement/Mantle/ledge/top
    const topGreatest = Math.max(mantleReach, 0);

    // Formula: Room?
    const sharedSum = positionY + (newCapsuleHeight + 0.16 - 0.45 - 0.04);
    const lengthSquared4 = normalX * normalX + normalZ * normalZ;
    const length2 = Math.sqrt(lengthSquared4);
    const scale3 = length2 > 1e-5 ? 1 / length2 : 0;
    const roomNegated = -(normalX * scale3);
    const roomNegated2 = -(normalZ * scale3);
    const sharedSum2 = positionY + 0.7;

    // Formula: Starts?
    let starts2 = false;
    if (pushing && notGrounded) {
      // Raycast: movement/Mantle/ledge/top
      query[CAST_TIME] = now;
      query[CAST_X] = originX;
      query[CAST_Y] = originY;
      query[CAST_Z] = originZ;
      query[CAST_DIRECTION_X] = 0;
      query[CAST_DIRECTION_Y] = -1;
      query[CAST_DIRECTION_Z] = 0;
      query[CAST_MAX_DISTANCE] = topGreatest;
      query[CAST_RADIUS] = 0;
      query[CAST_ONLY] = 0;
      world.cast(query);
      const topHit = query[CAST_HIT] !== 0;
      const topDistance = query[CAST_DISTANCE];
      const topNormalY = query[CAST_NORMAL_Y];

      // Subtract: Height above the feet
      const height2 = mantleReach - topDistance;

      // Formula: Climbable?
      if (topHit && height2 > 0.3 && topNormalY > 0.7) {
        // Formula: Room?
        const roomSum = height2 + 0.05;
        query[CAST_TIME] = now;
        query[CAST_X] = positionX;
        query[CAST_Y] = sharedSum;
        query[CAST_Z] = positionZ;
        query[CAST_DIRECTION_X] = 0;
        query[CAST_DIRECTION_Y] = 1;
        query[CAST_DIRECTION_Z] = 0;
        query[CAST_MAX_DISTANCE] = Math.max(roomSum, 0);
        query[CAST_RADIUS] = 0.45;
        query[CAST_ONLY] = 0;
        world.cast(query);
        const roomHit = query[CAST_HIT] !== 0;
        if (roomHit) {
          starts2 = false;
        } else {
          query[CAST_TIME] = now;
          query[CAST_X] = positionX;
          query[CAST_Y] = sharedSum + roomSum;
          query[CAST_Z] = positionZ;
          query[CAST_DIRECTION_X] = roomNegated;
          query[CAST_DIRECTION_Y] = 0;
          query[CAST_DIRECTION_Z] = roomNegated2;
          query[CAST_MAX_DISTANCE] = 0.81;
          query[CAST_RADIUS] = 0.45;
          query[CAST_ONLY] = 0;
          world.cast(query);
          const roomHit2 = query[CAST_HIT] !== 0;
          if (roomHit2) {
            starts2 = false;
          } else {
            query[CAST_TIME] = now;
            query[CAST_X] = positionX;
            query[CAST_Y] = sharedSum2 + roomSum;
            query[CAST_Z] = positionZ;
            query[CAST_DIRECTION_X] = roomNegated;
            query[CAST_DIRECTION_Y] = 0;
            query[CAST_DIRECTION_Z] = roomNegated2;
            query[CAST_MAX_DISTANCE] = 0.81;
            query[CAST_RADIUS] = 0.45;
            query[CAST_ONLY] = 0;
            world.cast(query);
            const roomHit3 = query[CAST_HIT] !== 0;
            starts2 = !roomHit3;
          }
        }
      } else {
        starts2 = false;
      }
    }
    const timeStarted = state[at + MOVEMENT_MANTLE_TIME_STARTED] !== 0;
    const timeTime = state[at + MOVEMENT_MANTLE_TIME_TIME];
    const rotationY = state[at + ROTATION_Y];
    const rotationW = state[at + ROTATION_W];
    const rotationYaw = state[at + ROTATION_YAW];

    // HasTag: movement/Climb/ladder/touching
    const touching = (wallTags & 4) > 0;

    // And: movement/Climb/ladder/starts
    const starts3 = touching && pushing;

    // Trigger: movement/Swim/water
    const velocityX = state[at + VELOCITY_X];
    const velocityY = state[at + VELOCITY_Y];
    const velocityZ = state[at + VELOCITY_Z];
    query[TRIGGER_TIME] = now;
    query[TRIGGER_X] = positionX;
    query[TRIGGER_Y] = positionY;
    query[TRIGGER_Z] = positionZ;
    query[TRIGGER_HEIGHT] = newCapsuleHeight;
    query[TRIGGER_RADIUS] = 0.5;
    query[TRIGGER_MOTION_X] = velocityX * dt;
    query[TRIGGER_MOTION_Y] = velocityY * dt;
    query[TRIGGER_MOTION_Z] = velocityZ * dt;
    query[TRIGGER_ONLY] = 8;
    world.overlapTriggers?.(query);
    const waterDepth = query[TRIGGER_DEPTH];

    // Formula: Chest under water?
    const starts4 = waterDepth > 1.3;

    // StateMachine: Movement
    const modeMovementActive = state[at + MODE_MOVEMENT_ACTIVE];
    const modeChoice = airborne ? AIR_MODE : GROUND_MODE;
    const modeChoice2 = starts ? WALL_SLIDE_MODE : modeChoice;
    const modeChoice3 = starts2 ? MANTLE_MODE : modeChoice2;
    const modeChoice4 = starts3 ? CLIMB_MODE : modeChoice3;
    let modeStartingIndex = 5;
    let modeStarting = SWIM_MODE;
    if (!starts4) {
      // Formula: Standing?
      const standing = grounded && linearVelocityY <= 0;

      // StateMachine: Movement
      modeStartingIndex = starts3 ? 4 : starts2 ? 3 : starts ? 2 : airborne ? 1 : standing ? 0 : -1;
      modeStarting = modeChoice4;
    }
    let modeNext: number;
    if (modeMovementActive === GROUND_MODE) {
      modeNext = modeStartingIndex > 0 ? modeStarting : 0;
    } else if (modeMovementActive === AIR_MODE) {
      modeNext = modeStartingIndex > 1 ? modeStarting : airborne ? 0 : GROUND_MODE;
    } else if (modeMovementActive === WALL_SLIDE_MODE) {
      if (modeStartingIndex > 2) {
        modeNext = modeStarting;
      } else {
        // Stopwatch: Since the last push
        const letGo = pushing ? 0 : letGoElapsed + dt;

        // Formula: Ends?
        const ends = !upright || grounded || linearVelocityYIsPositive || letGo > 0.15;

        // StateMachine: Movement
        modeNext = ends ? modeChoice : 0;
      }
    } else if (modeMovementActive === MANTLE_MODE) {
      if (modeStartingIndex > 3) {
        modeNext = modeStarting;
      } else {
        // NotEqual: Any direction?
        const given = lengthSquared4 >= 1e-10;

        // Select: On entry
        let newRotationY2 = rotationY;
        let newRotationW2 = rotationW;
        if (!timeStarted) {
          // SetYaw: movement/Mantle/toWall/face
          if (given) {
            // Formula: Heading
            math.x = inwardX;
            math.y = inwardZ;
            computeAtan2(math);
            const headingRadians = math.result;
            const heading = headingRadians * (180 / Math.PI);

            // SetYaw: movement/Mantle/toWall/face
            math.x = heading * (Math.PI / 360);
            computeSin(math);
            const newRotationY = math.result;
            const newRotationW = math.cos;
            newRotationY2 = newRotationY;
            newRotationW2 = newRotationW;
          } else {
            newRotationY2 = rotationY;
            newRotationW2 = rotationW;
          }
        }

        // Forward: movement/Mantle/pull/forward
        const forwardX = newRotationW2 * newRotationY2 * 2;
        const forwardZ = 1 - newRotationY2 * newRotationY2 * 2;

        // Formula: Above the ledge
        const originX2 = positionX + forwardX * 0.8;
        const originZ2 = positionZ + forwardZ * 0.8;

        // Raycast: movement/Mantle/pull/ledge/top
        query[CAST_TIME] = now;
        query[CAST_X] = originX2;
        query[CAST_Y] = originY;
        query[CAST_Z] = originZ2;
        query[CAST_DIRECTION_X] = 0;
        query[CAST_DIRECTION_Y] = -1;
        query[CAST_DIRECTION_Z] = 0;
        query[CAST_MAX_DISTANCE] = topGreatest;
        query[CAST_RADIUS] = 0;
        query[CAST_ONLY] = 0;
        world.cast(query);
        const topDistance = query[CAST_DISTANCE];

        // Subtract: Height above the feet
        const height2 = mantleReach - topDistance;

        // Formula: Over it?
        let onTop = false;
        if (height2 < 0.1) {
          query[CAST_TIME] = now;
          query[CAST_X] = positionX;
          query[CAST_Y] = positionY + 0.1;
          query[CAST_Z] = positionZ;
          query[CAST_DIRECTION_X] = 0;
          query[CAST_DIRECTION_Y] = -1;
          query[CAST_DIRECTION_Z] = 0;
          query[CAST_MAX_DISTANCE] = 0.3;
          query[CAST_RADIUS] = 0;
          query[CAST_ONLY] = 0;
          world.cast(query);
          const onTopHit = query[CAST_HIT] !== 0;
          onTop = onTopHit;
        }

        // Formula: Ends?
        const ends = onTop && grounded || timeTime > 1;

        // StateMachine: Movement
        modeNext = ends ? modeChoice2 : 0;
      }
    } else if (modeMovementActive === CLIMB_MODE) {
      if (modeStartingIndex > 4) {
        modeNext = modeStarting;
      } else {
        // Select: Toward the ladder
        let inwardX2 = inwardX;
        let inwardZ2 = inwardZ;
        if (!touching) {
          // Forward: movement/Climb/ladder/forward
          const forwardX = rotationW * rotationY * 2;
          const forwardZ = 1 - rotationY * rotationY * 2;
          inwardX2 = forwardX;
          inwardZ2 = forwardZ;
        }

        // Formula: Ends?
        let endsChoice = false;
        if (!touching) {
          // Formula: Shins
          const shinsY = positionY + 0.2;

          // SphereCast: movement/Climb/ladder/rung
          const rungLength = Math.sqrt(inwardX2 * inwardX2 + inwardZ2 * inwardZ2);
          const rungScale = rungLength > 1e-5 ? 1 / rungLength : 0;
          query[CAST_TIME] = now;
          query[CAST_X] = positionX;
          query[CAST_Y] = shinsY;
          query[CAST_Z] = positionZ;
          query[CAST_DIRECTION_X] = inwardX2 * rungScale;
          query[CAST_DIRECTION_Y] = 0;
          query[CAST_DIRECTION_Z] = inwardZ2 * rungScale;
          query[CAST_MAX_DISTANCE] = 0.8;
          query[CAST_RADIUS] = 0.2;
          query[CAST_ONLY] = 4;
          world.cast(query);
          const rungHit = query[CAST_HIT] !== 0;

          // Formula: Ends?
          endsChoice = !rungHit;
        }

        // Formula: Climb
        const climbSum = directionX * inwardX2 + directionZ * inwardZ2;
        let climb = vertical;
        if (vertical <= 0 && sharedProduct < Math.abs(climbSum)) {
          climb = (climbSum < 0 ? -1 : 1) * sqrtLengthSquared3;
        }

        // Formula: Ends?
        const endsEither = linearVelocityX * inwardX2 + linearVelocityZ * inwardZ2 < -0.5 || grounded && climb <= 0;
        const ends = endsEither || endsChoice;

        // StateMachine: Movement
        modeNext = ends ? modeChoice3 : 0;
      }
    } else if (modeMovementActive === SWIM_MODE) {
      // Formula: Out of the water?
      let ends = false;
      if (waterDepth < 1.1) {
        // Formula: Climbing?
        let climbing = false;
        if (pushing && waterDepth < 1.8) {
          // Add: Reach
          const reach = waterDepth + 0.51;

          // Formula: Above the ledge
          const originY2 = positionY + (reach + 0.01);

          // Raycast: movement/Swim/bank/ledge/top
          query[CAST_TIME] = now;
          query[CAST_X] = originX;
          query[CAST_Y] = originY2;
          query[CAST_Z] = originZ;
          query[CAST_DIRECTION_X] = 0;
          query[CAST_DIRECTION_Y] = -1;
          query[CAST_DIRECTION_Z] = 0;
          query[CAST_MAX_DISTANCE] = Math.max(reach, 0);
          query[CAST_RADIUS] = 0;
          query[CAST_ONLY] = 0;
          world.cast(query);
          const topHit = query[CAST_HIT] !== 0;
          const topDistance = query[CAST_DISTANCE];
          const topNormalY = query[CAST_NORMAL_Y];

          // Subtract: Height above the feet
          const height2 = reach - topDistance;

          // Formula: Climbable?
          if (topHit && height2 > 0.3 && topNormalY > 0.7) {
            // Formula: Room?
            const roomSum = height2 + 0.05;
            query[CAST_TIME] = now;
            query[CAST_X] = positionX;
            query[CAST_Y] = sharedSum;
            query[CAST_Z] = positionZ;
            query[CAST_DIRECTION_X] = 0;
            query[CAST_DIRECTION_Y] = 1;
            query[CAST_DIRECTION_Z] = 0;
            query[CAST_MAX_DISTANCE] = Math.max(roomSum, 0);
            query[CAST_RADIUS] = 0.45;
            query[CAST_ONLY] = 0;
            world.cast(query);
            const roomHit = query[CAST_HIT] !== 0;
            if (roomHit) {
              climbing = false;
            } else {
              query[CAST_TIME] = now;
              query[CAST_X] = positionX;
              query[CAST_Y] = sharedSum + roomSum;
              query[CAST_Z] = positionZ;
              query[CAST_DIRECTION_X] = roomNegated;
              query[CAST_DIRECTION_Y] = 0;
              query[CAST_DIRECTION_Z] = roomNegated2;
              query[CAST_MAX_DISTANCE] = 0.81;
              query[CAST_RADIUS] = 0.45;
              query[CAST_ONLY] = 0;
              world.cast(query);
              const roomHit2 = query[CAST_HIT] !== 0;
              if (roomHit2) {
                climbing = false;
              } else {
                query[CAST_TIME] = now;
                query[CAST_X] = positionX;
                query[CAST_Y] = sharedSum2 + roomSum;
                query[CAST_Z] = positionZ;
                query[CAST_DIRECTION_X] = roomNegated;
                query[CAST_DIRECTION_Y] = 0;
                query[CAST_DIRECTION_Z] = roomNegated2;
                query[CAST_MAX_DISTANCE] = 0.81;
                query[CAST_RADIUS] = 0.45;
                query[CAST_ONLY] = 0;
                world.cast(query);
                const roomHit3 = query[CAST_HIT] !== 0;
                climbing = !roomHit3;
              }
            }
          } else {
            climbing = false;
          }
        }

        // Formula: Out of the water?
        ends = !climbing;
      }

      // StateMachine: Movement
      modeNext = ends ? modeChoice4 : 0;
    } else {
      modeNext = modeStarting;
    }
    const modeEntered = modeNext > 0;
    const animatorWallSliding = state[at + ANIMATOR_WALL_SLIDING] !== 0;
    const animatorMantling = state[at + ANIMATOR_MANTLING] !== 0;
    const animatorClimbing = state[at + ANIMATOR_CLIMBING] !== 0;
    const animatorSwimming = state[at + ANIMATOR_SWIMMING] !== 0;
    let newAnimatorWallSliding = animatorWallSliding;
    let newAnimatorMantling = animatorMantling;
    let newAnimatorClimbing = animatorClimbing;
    let newAnimatorSwimming = animatorSwimming;
    let modeActive = modeMovementActive;
    if (modeEntered) {
      newAnimatorWallSliding = false;
      newAnimatorMantling = false;
      newAnimatorClimbing = false;
      newAnimatorSwimming = false;
      modeActive = modeNext;
    }
    state[at + MODE_MOVEMENT_ACTIVE] = modeActive;
    const jumpRising = state[at + JUMP_RISING] !== 0;
    const animatorJump = state[at + ANIMATOR_JUMP] !== 0;

    // Formula: Speed
    let speed = parameters[CROUCH_SPEED];
    if (!crouched) {
      // GetButton: pace/sprintButton
      const sprintButtonHeld = state[at + KEY_SHIFT_LEFT] + state[at + KEY_GAMEPAD_10] > 0;

      // Formula: Speed
      speed = sprintButtonHeld ? parameters[SPRINT_SPEED] : parameters[WALK_SPEED];
    }
    const pressedSpace = state[at + PRESSED_SPACE];
    const pressedGamepad0 = state[at + PRESSED_GAMEPAD_0];
    const jumpCoyoteUntil = state[at + JUMP_COYOTE_UNTIL];
    const jumpBufferUntil = state[at + JUMP_BUFFER_UNTIL];
    const eventJumped = state[at + EVENT_JUMPED];
    const airborne2 = state[at + AIRBORNE] !== 0;
    const travelX = state[at + TRAVEL_X];
    const travelZ = state[at + TRAVEL_Z];
    const eventLanded = state[at + EVENT_LANDED];
    const animatorSpeed = state[at + ANIMATOR_SPEED];
    const animatorClimbSpeed = state[at + ANIMATOR_CLIMB_SPEED];

    // StateMachine: Movement
    let newAnimatorWallSliding2: boolean;
    let newAnimatorMantling2: boolean;
    let newAnimatorClimbing2: boolean;
    let newAnimatorSwimming2: boolean;
    let newLinearVelocityY4: number;
    let newTravelX2: number;
    let newTravelZ2: number;
    let newAnimatorGrounded: boolean;
    let newAnimatorSpeed: number;
    let newAnimatorJump: boolean;
    let newAnimatorClimbSpeed: number;
    if (modeActive === GROUND_MODE) {
      carry[0] = grounded ? 1 : 0;
      carry[1] = groundTagsBounceIceLadderWater;
      carry[2] = groundVelocityX;
      carry[3] = groundVelocityZ;
      carry[4] = linearVelocityY;
      carry[5] = jumpRising ? 1 : 0;
      carry[6] = directionX;
      carry[7] = speed;
      carry[8] = directionZ;
      carry[9] = linearVelocityX;
      carry[10] = linearVelocityZ;
      carry[11] = dt;
      carry[12] = pressedSpace;
      carry[13] = pressedGamepad0;
      carry[14] = now;
      carry[15] = jumpCoyoteUntil;
      carry[16] = jumpBufferUntil;
      carry[17] = movedAt;
      carry[18] = positionX;
      carry[19] = positionY;
      carry[20] = positionZ;
      carry[21] = newCapsuleHeight;
      carry[23] = airborne2 ? 1 : 0;
      carry[24] = groundVelocityY;
      carry[25] = modeEntered ? 1 : 0;
      carry[26] = rotationYaw;
      carry[27] = lengthSquared3;
      carry[28] = rotationY;
      carry[29] = rotationW;
      carry[30] = eventJumped;
      carry[31] = animatorJump ? 1 : 0;
      carry[33] = eventLanded;
      carry[34] = wallNormalX;
      carry[35] = wallNormalY;
      carry[36] = wallNormalZ;
      carry[38] = travelX;
      carry[40] = travelZ;
      carry[42] = animatorSpeed;
      step$parts.step$ground(at);
      const newLinearVelocityY3 = carry[37];
      const newTravelX = carry[39];
      const newTravelZ = carry[41];
      const newGrounded = carry[22] !== 0;
      const showSpeedDamped = carry[43];
      const nextAnimatorJump2 = carry[32] !== 0;
      newAnimatorWallSliding2 = newAnimatorWallSliding;
      newAnimatorMantling2 = newAnimatorMantling;
      newAnimatorClimbing2 = newAnimatorClimbing;
      newAnimatorSwimming2 = newAnimatorSwimming;
      newLinearVelocityY4 = newLinearVelocityY3;
      newTravelX2 = newTravelX;
      newTravelZ2 = newTravelZ;
      newAnimatorGrounded = newGrounded;
      newAnimatorSpeed = showSpeedDamped;
      newAnimatorJump = nextAnimatorJump2;
      newAnimatorClimbSpeed = animatorClimbSpeed;
    } else {
      carry[87] = modeActive;
      carry[2] = groundVelocityX;
      carry[3] = groundVelocityZ;
      carry[0] = grounded ? 1 : 0;
      carry[6] = directionX;
      carry[7] = speed;
      carry[8] = directionZ;
      carry[9] = linearVelocityX;
      carry[10] = linearVelocityZ;
      carry[11] = dt;
      carry[12] = pressedSpace;
      carry[13] = pressedGamepad0;
      carry[44] = linearVelocityYIsPositive ? 1 : 0;
      carry[14] = now;
      carry[15] = jumpCoyoteUntil;
      carry[16] = jumpBufferUntil;
      carry[4] = linearVelocityY;
      carry[5] = jumpRising ? 1 : 0;
      carry[17] = movedAt;
      carry[18] = positionX;
      carry[19] = positionY;
      carry[20] = positionZ;
      carry[21] = newCapsuleHeight;
      carry[23] = airborne2 ? 1 : 0;
      carry[24] = groundVelocityY;
      carry[25] = modeEntered ? 1 : 0;
      carry[26] = rotationYaw;
      carry[27] = lengthSquared3;
      carry[28] = rotationY;
      carry[29] = rotationW;
      carry[31] = animatorJump ? 1 : 0;
      carry[30] = eventJumped;
      carry[33] = eventLanded;
      carry[34] = wallNormalX;
      carry[35] = wallNormalY;
      carry[36] = wallNormalZ;
      carry[38] = travelX;
      carry[40] = travelZ;
      carry[42] = animatorSpeed;
      carry[88] = newAnimatorWallSliding ? 1 : 0;
      carry[89] = newAnimatorMantling ? 1 : 0;
      carry[90] = newAnimatorClimbing ? 1 : 0;
      carry[91] = newAnimatorSwimming ? 1 : 0;
      carry[92] = animatorClimbSpeed;
      carry[51] = inwardX;
      carry[52] = inwardZ;
      carry[53] = normalX;
      carry[54] = normalZ;
      carry[61] = lengthSquared4;
      carry[62] = pushing ? 1 : 0;
      carry[63] = letGoElapsed;
      carry[64] = timeStarted ? 1 : 0;
      carry[65] = timeTime;
      carry[66] = originY;
      carry[67] = topGreatest;
      carry[68] = mantleReach;
      carry[74] = touching ? 1 : 0;
      carry[75] = vertical;
      carry[76] = sharedProduct;
      carry[77] = sqrtLengthSquared3;
      carry[93] = waterDepth;
      carry[94] = originX;
      carry[95] = originZ;
      carry[96] = sharedSum;
      carry[97] = roomNegated;
      carry[98] = roomNegated2;
      carry[99] = sharedSum2;
      carry[100] = crouchButtonHeld ? 1 : 0;
      step$parts.step$swim(at);
      const movementAnimatorWallSliding = carry[101] !== 0;
      const movementAnimatorMantling = carry[102] !== 0;
      const movementAnimatorClimbing = carry[103] !== 0;
      const movementAnimatorSwimming = carry[104] !== 0;
      const movementAnimatorVerticalSpeed = carry[105];
      const movementTravelX = carry[106];
      const movementTravelZ = carry[107];
      const movementAnimatorGrounded = carry[108] !== 0;
      const movementAnimatorSpeed = carry[109];
      const movementAnimatorJump = carry[110] !== 0;
      const movementAnimatorClimbSpeed = carry[111];
      newAnimatorWallSliding2 = movementAnimatorWallSliding;
      newAnimatorMantling2 = movementAnimatorMantling;
      newAnimatorClimbing2 = movementAnimatorClimbing;
      newAnimatorSwimming2 = movementAnimatorSwimming;
      newLinearVelocityY4 = movementAnimatorVerticalSpeed;
      newTravelX2 = movementTravelX;
      newTravelZ2 = movementTravelZ;
      newAnimatorGrounded = movementAnimatorGrounded;
      newAnimatorSpeed = movementAnimatorSpeed;
      newAnimatorJump = movementAnimatorJump;
      newAnimatorClimbSpeed = movementAnimatorClimbSpeed;
    }
    state[at + ANIMATOR_WALL_SLIDING] = newAnimatorWallSliding2 ? 1 : 0;
    state[at + ANIMATOR_MANTLING] = newAnimatorMantling2 ? 1 : 0;
    state[at + ANIMATOR_CLIMBING] = newAnimatorClimbing2 ? 1 : 0;
    state[at + ANIMATOR_SWIMMING] = newAnimatorSwimming2 ? 1 : 0;
    state[at + LINEAR_VELOCITY_Y] = newLinearVelocityY4;
    state[at + ANIMATOR_VERTICAL_SPEED] = newLinearVelocityY4;
    state[at + ANIMATOR_GROUNDED] = newAnimatorGrounded ? 1 : 0;
    state[at + ANIMATOR_SPEED] = newAnimatorSpeed;
    state[at + ANIMATOR_CLIMB_SPEED] = newAnimatorClimbSpeed;

    // Output: step
    animation[ANIMATE_DT] = dt;
    animation[ANIMATE_DISTANCE] = Math.sqrt(newTravelX2 * newTravelX2 + newTravelZ2 * newTravelZ2);
    animation[CLIMB_SPEED_PARAMETER] = newAnimatorClimbSpeed;
    animation[CLIMBING_PARAMETER] = newAnimatorClimbing2 ? 1 : 0;
    animation[CROUCHING_PARAMETER] = crouched ? 1 : 0;
    animation[GROUNDED_PARAMETER] = newAnimatorGrounded ? 1 : 0;
    animation[JUMP_PARAMETER] = newAnimatorJump ? 1 : 0;
    animation[MANTLING_PARAMETER] = newAnimatorMantling2 ? 1 : 0;
    animation[SPEED_PARAMETER] = newAnimatorSpeed;
    animation[SWIMMING_PARAMETER] = newAnimatorSwimming2 ? 1 : 0;
    animation[VERTICAL_SPEED_PARAMETER] = newLinearVelocityY4;
    animation[WALL_SLIDING_PARAMETER] = newAnimatorWallSliding2 ? 1 : 0;
    animate(at);
    const stepJumpStillSet = animation[JUMP_PARAMETER] !== 0;
    const stepFootstepMarkers = animation[FOOTSTEP_MARKERS];
    state[at + TRAVEL_X] = 0;
    state[at + TRAVEL_Z] = 0;
    state[at + ANIMATOR_JUMP] = stepJumpStillSet ? 1 : 0;
    state[at + EVENT_FOOTSTEP] += stepFootstepMarkers;
    state[at + PRESSED_SPACE] = 0;
    state[at + PRESSED_GAMEPAD_0] = 0;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(
      state[at + LINEAR_VELOCITY_X] + state[at + LINEAR_VELOCITY_Y] +
      state[at + ANIMATOR_VERTICAL_SPEED] + state[at + LINEAR_VELOCITY_Z] +
      state[at + GROUND_VELOCITY_X] + state[at + GROUND_VELOCITY_Y] +
      state[at + GROUND_VELOCITY_Z] + state[at + POSITION_X] + state[at + POSITION_Y] +
      state[at + POSITION_Z] + state[at + VELOCITY_X] + state[at + VELOCITY_Y] +
      state[at + VELOCITY_Z] + state[at + NORMAL_X] + state[at + NORMAL_Y] + state[at + NORMAL_Z] +
      state[at + GROUND_COLLIDER] + state[at + GROUND_TAGS_BOUNCE_ICE_LADDER_WATER] +
      state[at + WALL_COLLIDER] + state[at + WALL_TAGS_BOUNCE_ICE_LADDER_WATER] +
      state[at + WALL_NORMAL_X] + state[at + WALL_NORMAL_Y] + state[at + WALL_NORMAL_Z] +
      state[at + ROTATION_Y] + state[at + ROTATION_W] + state[at + ROTATION_YAW] +
      state[at + ANIMATOR_SPEED] + state[at + JUMP_COYOTE_UNTIL] + state[at + JUMP_BUFFER_UNTIL] +
      state[at + EVENT_FOOTSTEP]
    )) resetOverflow(at);
    if (overflowed) resetOverflow(at);
    overflowed = false;
  }

  return { start, step, commands: {} };
};

const program: Program<Signature> = {
  format: 2,
  name: 'Adventure',
  parameters: {
    acceleration: { type: 'float', default: 30 },
    airControl: { type: 'float', default: 0.4 },
    bounceHeight: { type: 'float', default: 4 },
    climbSpeed: { type: 'float', default: 2 },
    coyoteTime: { type: 'float', default: 0.12 },
    crouchHeight: { type: 'float', default: 1.25 },
    crouchSpeed: { type: 'float', default: 1.6 },
    gravity: { type: 'float', default: -20 },
    groundSnap: { type: 'float', default: 0.35 },
    jumpBuffer: { type: 'float', default: 0.12 },
    jumpCut: { type: 'float', default: 3 },
    jumpHeight: { type: 'float', default: 1.2 },
    mantleReach: { type: 'float', default: 1.8 },
    sprintSpeed: { type: 'float', default: 7 },
    swimSpeed: { type: 'float', default: 2.5 },
    terminalVelocity: { type: 'float', default: 40 },
    turnSmoothTime: { type: 'float', default: 0.09 },
    walkSpeed: { type: 'float', default: 3.5 },
    wallJumpSpeed: { type: 'float', default: 5 },
    wallSlideSpeed: { type: 'float', default: 2 },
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
    { path: 'movement/WallSlide/jump/jumped', event: 'jumped' },
    { path: 'movement/WallSlide/move/landed', event: 'landed' },
    { path: 'movement/Climb/jump/jumped', event: 'jumped' },
    { path: 'movement/Climb/move/landed', event: 'landed' },
  ],
  tags: ['bounce', 'ice', 'ladder', 'water'],
  machines: [
    { path: 'movement', modes: ['Ground', 'Air', 'WallSlide', 'Mantle', 'Climb', 'Swim'] },
  ],
  state: {
    'event.footstep': 0,
    'event.jumped': 0,
    'event.landed': 0,
    'animator.ClimbSpeed': 0,
    'animator.Climbing': 0,
    'animator.Crouching': 0,
    'animator.Grounded': 1,
    'animator.Jump': 0,
    'animator.Mantling': 0,
    'animator.Speed': 0,
    'animator.Swimming': 0,
    'animator.VerticalSpeed': 0,
    'animator.WallSliding': 0,
    'layerWeight.Base': 1,
    'playback.Base.phase': 0,
    'playback.Base.clockPhase': 0,
    'playback.Base.elapsed': 0,
    'playback.Base.fade': 0,
    'playback.Base.Climb.current': 0,
    'playback.Base.Climb.weight': 0,
    'playback.Base.Climb.time': 0,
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
    'playback.Base.Mantle.current': 0,
    'playback.Base.Mantle.weight': 0,
    'playback.Base.Mantle.time': 0,
    'playback.Base.Move.current': 0,
    'playback.Base.Move.weight': 0,
    'playback.Base.Move.time': 0,
    'playback.Base.Swim.current': 0,
    'playback.Base.Swim.weight': 0,
    'playback.Base.Swim.time': 0,
    'playback.Base.WallSlide.current': 0,
    'playback.Base.WallSlide.weight': 0,
    'playback.Base.WallSlide.time': 0,
    airborne: 0,
    'capsule.height': 2,
    'emit.movement/Air/jump/jumped.count': 0,
    'emit.movement/Air/move/landed.0': 0,
    'emit.movement/Air/move/landed.count': 0,
    'emit.movement/Climb/jump/jumped.count': 0,
    'emit.movement/Climb/move/landed.0': 0,
    'emit.movement/Climb/move/landed.count': 0,
    'emit.movement/Ground/jump/jumped.count': 0,
    'emit.movement/Ground/move/landed.0': 0,
    'emit.movement/Ground/move/landed.count': 0,
    'emit.movement/WallSlide/jump/jumped.count': 0,
    'emit.movement/WallSlide/move/landed.0': 0,
    'emit.movement/WallSlide/move/landed.count': 0,
    'ground.collider': 0,
    'ground.tags.bounce.ice.ladder.water': 0,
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
    'node.movement/Air/turn/yaw.velocity': 0,
    'node.movement/Ground/turn/yaw.velocity': 0,
    'node.movement/Mantle/time.started': 0,
    'node.movement/Mantle/time.time': 0,
    'node.movement/Swim/turn/yaw.velocity': 0,
    'node.movement/WallSlide/letGo.elapsed': 0,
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
    'wall.tags.bounce.ice.ladder.water': 0,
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
          Climb: { motion: 'climb', speed: 'ClimbSpeed' },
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
          Mantle: { motion: 'mantle' },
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
          Swim: {
            motion: {
              children: [{ at: 0.3, motion: 'tread' }, { at: 2, motion: 'swim' }],
              parameter: 'Speed',
              type: '1d',
            },
          },
          WallSlide: { motion: 'wallSlide' },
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
            conditions: [{ is: 'true', parameter: 'WallSliding' }],
            duration: 0.12,
            to: 'WallSlide',
          },
          { conditions: [{ is: 'true', parameter: 'Mantling' }], duration: 0.08, to: 'Mantle' },
          { conditions: [{ is: 'true', parameter: 'Climbing' }], duration: 0.12, to: 'Climb' },
          { conditions: [{ is: 'true', parameter: 'Swimming' }], duration: 0.25, to: 'Swim' },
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
          {
            conditions: [
              { is: 'false', parameter: 'WallSliding' },
              { is: 'true', parameter: 'Grounded' },
            ],
            duration: 0.15,
            from: 'WallSlide',
            to: 'Move',
          },
          {
            conditions: [{ is: 'false', parameter: 'WallSliding' }],
            duration: 0.2,
            from: 'WallSlide',
            to: 'Fall',
          },
          {
            conditions: [
              { is: 'false', parameter: 'Mantling' },
              { is: 'true', parameter: 'Grounded' },
            ],
            duration: 0.15,
            from: 'Mantle',
            to: 'Move',
          },
          {
            conditions: [{ is: 'false', parameter: 'Mantling' }],
            duration: 0.2,
            from: 'Mantle',
            to: 'Fall',
          },
          {
            conditions: [
              { is: 'false', parameter: 'Climbing' },
              { is: 'true', parameter: 'Grounded' },
            ],
            duration: 0.15,
            from: 'Climb',
            to: 'Move',
          },
          {
            conditions: [{ is: 'false', parameter: 'Climbing' }],
            duration: 0.2,
            from: 'Climb',
            to: 'Fall',
          },
          {
            conditions: [
              { is: 'false', parameter: 'Swimming' },
              { is: 'true', parameter: 'Grounded' },
            ],
            duration: 0.15,
            from: 'Swim',
            to: 'Move',
          },
          {
            conditions: [{ is: 'false', parameter: 'Swimming' }],
            duration: 0.2,
            from: 'Swim',
            to: 'Fall',
          },
        ],
      },
    ],
    motions: {
      climb: { duration: 0.6 },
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
      mantle: { duration: 0.6, loop: false },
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
      swim: { duration: 1.4 },
      tread: { duration: 2 },
      walk: {
        duration: 1.333,
        markers: [{ at: 0.35, event: 'footstep' }, { at: 0.85, event: 'footstep' }],
        stride: 1.4396,
        velocity: [0, 0, 1.08],
      },
      wallSlide: { duration: 1 },
    },
    parameters: {
      ClimbSpeed: { type: 'float' },
      Climbing: { type: 'bool' },
      Crouching: { type: 'bool' },
      Grounded: { default: true, type: 'bool' },
      Jump: { type: 'trigger' },
      Mantling: { type: 'bool' },
      Speed: { type: 'float' },
      Swimming: { type: 'bool' },
      VerticalSpeed: { type: 'float' },
      WallSliding: { type: 'bool' },
    },
  },
  usesRootMotion: false,
  bind,
};

export default program;
