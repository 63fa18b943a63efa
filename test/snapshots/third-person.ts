// Compiled by Locograph from the graph "Third person".
// Coordinates are graph space: left-handed, Y up, Z forward, degrees.
import {
  ANIMATE,
  HEADROOM,
  MOVE,
  computeAtan2,
  computeSin,
  math,
  type Program,
} from 'locograph/runtime';

export interface Signature {
  parameters: {
    acceleration: number;
    airControl: number;
    bounceHeight: number;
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
  modes: 'Ground' | 'Air';
}

// Each function works on one character, whose slots begin at `state[at]`.
const bind: Program['bind'] = ({ animate, animation, isCrowd, parameters, query, resetOverflow, state, world }) => {
  let overflowed = false;

  function start(at: number): void {
    // The indices of its slots and parameters.
    const TIME = 0, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6, ROTATION_W = 8;
    const ROTATION_YAW = 9, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14, GROUNDED = 15;
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, CAPSULE_HEIGHT = 50;
    const GROUND_COLLIDER = 57, GROUND_TAGS_BOUNCE_ICE = 58, GROUND_VELOCITY_X = 59;
    const GROUND_VELOCITY_Y = 60, GROUND_VELOCITY_Z = 61, MOVED_AT = 83, TRAVEL_X = 90, TRAVEL_Z = 91;
    const WALL_COLLIDER = 92, WALL_NORMAL_X = 93, WALL_NORMAL_Y = 94, WALL_NORMAL_Z = 95;

    const time = state[at + TIME];

    // CharacterMove: settle
    const positionX = state[at + POSITION_X];
    const grounded = state[at + GROUNDED] !== 0;
    const positionY = state[at + POSITION_Y];
    const positionZ = state[at + POSITION_Z];
    query[MOVE.time] = time;
    query[MOVE.since] = time;
    query[MOVE.wasGrounded] = grounded ? 1 : 0;
    query[MOVE.x] = positionX;
    query[MOVE.y] = positionY;
    query[MOVE.z] = positionZ;
    query[MOVE.motionX] = 0;
    query[MOVE.motionY] = -0.001;
    query[MOVE.motionZ] = 0;
    query[MOVE.snap] = 0;
    query[MOVE.height] = state[at + CAPSULE_HEIGHT];
    query[MOVE.radius] = 0.5;
    query[MOVE.skin] = 0.08;
    query[MOVE.slopeLimit] = 45;
    query[MOVE.stepOffset] = 0.3;
    world.moveCapsule(query);
    const newPositionX = query[MOVE.endX];
    const newPositionY = query[MOVE.endY];
    const newPositionZ = query[MOVE.endZ];
    const newGrounded = query[MOVE.grounded] !== 0;
    const newSides = query[MOVE.sides] !== 0;
    const newAbove = query[MOVE.above] !== 0;
    const newNormalX = query[MOVE.normalX];
    const newNormalY = query[MOVE.normalY];
    const newNormalZ = query[MOVE.normalZ];
    const settleCarriedX = query[MOVE.carriedX];
    const settleCarriedZ = query[MOVE.carriedZ];
    const settleCarriedYaw = query[MOVE.carriedYaw];
    const newGroundCollider = query[MOVE.groundCollider];
    const newGroundTagsBounceIce = query[MOVE.groundTags];
    const settleGroundVelocityX = query[MOVE.groundVelocityX];
    const settleGroundVelocityY = query[MOVE.groundVelocityY];
    const settleGroundVelocityZ = query[MOVE.groundVelocityZ];
    const newWallCollider = query[MOVE.wallCollider];
    const newWallNormalX = query[MOVE.wallNormalX];
    const newWallNormalY = query[MOVE.wallNormalY];
    const newWallNormalZ = query[MOVE.wallNormalZ];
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
    if (settleCarriedYaw !== 0) {
      math.x = settleCarriedYaw * (Math.PI / 360);
      computeSin(math);
      const settleSin = math.result;
      const settleCos = math.cos;
      const rotationY = state[at + ROTATION_Y];
      const rotationW = state[at + ROTATION_W];
      const settleScale = 1 / Math.sqrt(rotationY * rotationY + rotationW * rotationW);
      state[at + ROTATION_Y] = (rotationY * settleCos + settleSin * rotationW) * settleScale;
      state[at + ROTATION_W] = (settleCos * rotationW - settleSin * rotationY) * settleScale;
      const rotationYaw = state[at + ROTATION_YAW];
      const settleYaw = rotationYaw + settleCarriedYaw;
      state[at + ROTATION_YAW] = settleYaw - Math.floor(settleYaw * (1 / 360)) * 360;
    }
    state[at + MOVED_AT] = time;
    state[at + VELOCITY_X] = 0;
    state[at + VELOCITY_Y] = 0;
    state[at + VELOCITY_Z] = 0;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(
      state[at + POSITION_X] + state[at + POSITION_Y] + state[at + POSITION_Z] +
      state[at + TRAVEL_X] + state[at + TRAVEL_Z] + state[at + NORMAL_X] + state[at + NORMAL_Y] +
      state[at + NORMAL_Z] + state[at + GROUND_COLLIDER] + state[at + GROUND_TAGS_BOUNCE_ICE] +
      state[at + GROUND_VELOCITY_X] + state[at + GROUND_VELOCITY_Y] +
      state[at + GROUND_VELOCITY_Z] + state[at + WALL_COLLIDER] + state[at + WALL_NORMAL_X] +
      state[at + WALL_NORMAL_Y] + state[at + WALL_NORMAL_Z] + state[at + ROTATION_Y] +
      state[at + ROTATION_W] + state[at + ROTATION_YAW]
    )) resetOverflow(at);
  }

  function step(offset: number): void {
    // The indices of its slots and parameters.
    const at = isCrowd ? offset : 0;
    const TIME = 0, DT = 1, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6;
    const ROTATION_W = 8, ROTATION_YAW = 9, CAMERA_YAW = 10, VELOCITY_X = 12, VELOCITY_Y = 13;
    const VELOCITY_Z = 14, GROUNDED = 15, SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19;
    const NORMAL_Z = 20, EVENT_FOOTSTEP = 21, EVENT_JUMPED = 22, EVENT_LANDED = 23;
    const ANIMATOR_CROUCHING = 24, ANIMATOR_GROUNDED = 25, ANIMATOR_JUMP = 26, ANIMATOR_SPEED = 27;
    const ANIMATOR_VERTICAL_SPEED = 28, AIRBORNE = 49, CAPSULE_HEIGHT = 50;
    const EMIT_MOVEMENT_AIR_JUMP_JUMPED_COUNT = 51, EMIT_MOVEMENT_AIR_MOVE_LANDED_0 = 52;
    const EMIT_MOVEMENT_AIR_MOVE_LANDED_COUNT = 53, EMIT_MOVEMENT_GROUND_JUMP_JUMPED_COUNT = 54;
    const EMIT_MOVEMENT_GROUND_MOVE_LANDED_0 = 55, EMIT_MOVEMENT_GROUND_MOVE_LANDED_COUNT = 56;
    const GROUND_COLLIDER = 57, GROUND_TAGS_BOUNCE_ICE = 58, GROUND_VELOCITY_X = 59;
    const GROUND_VELOCITY_Y = 60, GROUND_VELOCITY_Z = 61, JUMP_BUFFER_UNTIL = 62;
    const JUMP_COYOTE_UNTIL = 63, JUMP_RISING = 64, KEY_ARROW_DOWN = 65, KEY_ARROW_LEFT = 66;
    const KEY_ARROW_RIGHT = 67, KEY_ARROW_UP = 68, KEY_GAMEPAD_0 = 69, KEY_GAMEPAD_1 = 70;
    const KEY_GAMEPAD_10 = 71, KEY_A = 72, KEY_C = 73, KEY_D = 74, KEY_S = 75, KEY_W = 76;
    const KEY_SHIFT_LEFT = 77, KEY_SPACE = 78, LINEAR_VELOCITY_X = 79, LINEAR_VELOCITY_Y = 80;
    const LINEAR_VELOCITY_Z = 81, MODE_MOVEMENT_ACTIVE = 82, MOVED_AT = 83;
    const MOVEMENT_AIR_TURN_YAW_VELOCITY = 84, MOVEMENT_GROUND_TURN_YAW_VELOCITY = 85;
    const PRESSED_GAMEPAD_0 = 86, PRESSED_SPACE = 87, STICK_HORIZONTAL = 88, STICK_VERTICAL = 89;
    const TRAVEL_X = 90, TRAVEL_Z = 91, WALL_COLLIDER = 92, WALL_NORMAL_X = 93, WALL_NORMAL_Y = 94;
    const WALL_NORMAL_Z = 95;
    const ACCELERATION = 0, AIR_CONTROL = 1, BOUNCE_HEIGHT = 2, COYOTE_TIME = 3, CROUCH_HEIGHT = 4;
    const CROUCH_SPEED = 5, GRAVITY = 6, GROUND_SNAP = 7, JUMP_BUFFER = 8, JUMP_CUT = 9;
    const JUMP_HEIGHT = 10, SPRINT_SPEED = 11, TERMINAL_VELOCITY = 12, TURN_SMOOTH_TIME = 13;
    const WALK_SPEED = 14;
    const CROUCHING_PARAMETER = 6, GROUNDED_PARAMETER = 7, JUMP_PARAMETER = 8, SPEED_PARAMETER = 9;
    const VERTICAL_SPEED_PARAMETER = 10, FOOTSTEP_MARKERS = 11;
    const AIR_MODE = 850893878, GROUND_MODE = 1012312115;

    const time = state[at + TIME];
    const dt = state[at + DT];
    const now = time + dt;
    const movedAt = state[at + MOVED_AT];

    // MoveAndSlide: movement/Air/move/move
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
      query[HEADROOM.time] = now;
      query[HEADROOM.x] = positionX;
      query[HEADROOM.y] = positionY;
      query[HEADROOM.z] = positionZ;
      query[HEADROOM.height] = capsuleHeight;
      query[HEADROOM.radius] = 0.5;
      query[HEADROOM.skin] = 0.08;
      query[HEADROOM.wanted] = resizeWanted;
      world.measureHeadroom(query);
      const resizeFits = query[HEADROOM.fits];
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
    const groundTagsBounceIce = state[at + GROUND_TAGS_BOUNCE_ICE];
    const linearVelocityX = state[at + LINEAR_VELOCITY_X];
    const linearVelocityY = state[at + LINEAR_VELOCITY_Y];
    const linearVelocityZ = state[at + LINEAR_VELOCITY_Z];

    // Formula: In the air?
    const linearVelocityYIsPositive = linearVelocityY > 0;
    const airborne = !grounded || linearVelocityYIsPositive;

    // StateMachine: Movement
    const modeMovementActive = state[at + MODE_MOVEMENT_ACTIVE];
    const modeStarting = airborne ? AIR_MODE : GROUND_MODE;
    let modeNext: number;
    if (modeMovementActive === GROUND_MODE) {
      let modeStartingIndex = 1;
      if (!airborne) {
        // Formula: Standing?
        const standing = grounded && linearVelocityY <= 0;

        // StateMachine: Movement
        modeStartingIndex = standing ? 0 : -1;
      }
      modeNext = modeStartingIndex > 0 ? modeStarting : 0;
    } else {
      modeNext = modeMovementActive === AIR_MODE ? (airborne ? 0 : GROUND_MODE) : modeStarting;
    }
    const modeEntered = modeNext > 0;
    const modeActive = modeEntered ? modeNext : modeMovementActive;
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
    let newAnimatorVerticalSpeed: number;
    let newAnimatorJump: boolean;
    let newTravelX2: number;
    let newTravelZ2: number;
    let newAnimatorGrounded: boolean;
    let newAnimatorSpeed2: number;
    if (modeActive === GROUND_MODE) {
      // GroundContact: movement/Ground/ground
      const groundTags = grounded ? groundTagsBounceIce : 0;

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
      const sharedSin = math.result;
      const cameraCos = math.cos;

      // Formula: Wish
      const rowZz = 1 - sharedSin * sharedSin * 2;
      const lengthSquared = horizontal * horizontal + vertical * vertical;
      const scale = lengthSquared > 1 ? 1 / Math.sqrt(lengthSquared) : 1;
      const horizontalTimesScale = horizontal * scale;
      const twiceWy = cameraCos * sharedSin * 2;
      const verticalTimesScale = vertical * scale;
      const wishX = rowZz * horizontalTimesScale + twiceWy * verticalTimesScale;
      const wishZ = rowZz * verticalTimesScale - twiceWy * horizontalTimesScale;

      // Multiply: Wanted velocity
      const targetX = wishX * speed;
      const targetZ = wishZ * speed;

      // HasTag: movement/Ground/ice
      const ice = (groundTags & 2) > 0;

      // Select: Grip
      const grip = ice ? 0.1 : 1;

      // Multiply: movement/Ground/run/rate
      const rate = parameters[ACCELERATION] * grip;

      // AccelerateTo: movement/Ground/run/accelerate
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

      // GetButton: movement/Ground/jump/jumpButton
      const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;

      // StartJump: movement/Ground/jump/takeOff
      const takeOffRising = nextLinearVelocityY > 0;
      const takeOffSupported = grounded && !takeOffRising;
      let takeOffCoyoteUntil: number;
      if (takeOffSupported) {
        takeOffCoyoteUntil = now + parameters[COYOTE_TIME];
      } else {
        takeOffCoyoteUntil = takeOffRising ? 0 : jumpCoyoteUntil;
      }
      const takeOffWithSlack = now + 1e-9;
      const takeOffMayJump = takeOffSupported || takeOffCoyoteUntil > takeOffWithSlack;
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
      query[MOVE.time] = now;
      query[MOVE.since] = movedAt === now ? now : now - dt;
      query[MOVE.wasGrounded] = grounded ? 1 : 0;
      query[MOVE.x] = positionX;
      query[MOVE.y] = positionY;
      query[MOVE.z] = positionZ;
      query[MOVE.motionX] = moveMotionX;
      query[MOVE.motionY] = moveMotionY;
      query[MOVE.motionZ] = moveMotionZ;
      query[MOVE.snap] = Math.max(parameters[GROUND_SNAP], 0.01);
      query[MOVE.height] = newCapsuleHeight;
      query[MOVE.radius] = 0.5;
      query[MOVE.skin] = 0.08;
      query[MOVE.slopeLimit] = 45;
      query[MOVE.stepOffset] = 0.3;
      world.moveCapsule(query);
      const newPositionX = query[MOVE.endX];
      const newPositionY = query[MOVE.endY];
      const newPositionZ = query[MOVE.endZ];
      const newGrounded = query[MOVE.grounded] !== 0;
      const newSides = query[MOVE.sides] !== 0;
      const newAbove = query[MOVE.above] !== 0;
      const newNormalX = query[MOVE.normalX];
      const newNormalY = query[MOVE.normalY];
      const newNormalZ = query[MOVE.normalZ];
      const moveCarriedX = query[MOVE.carriedX];
      const moveCarriedY = query[MOVE.carriedY];
      const moveCarriedZ = query[MOVE.carriedZ];
      const moveCarriedYaw = query[MOVE.carriedYaw];
      const newGroundCollider = query[MOVE.groundCollider];
      const newGroundTagsBounceIce = query[MOVE.groundTags];
      const moveGroundVelocityX = query[MOVE.groundVelocityX];
      const moveGroundVelocityY = query[MOVE.groundVelocityY];
      const moveGroundVelocityZ = query[MOVE.groundVelocityZ];
      const newWallCollider = query[MOVE.wallCollider];
      const newWallNormalX = query[MOVE.wallNormalX];
      const newWallNormalY = query[MOVE.wallNormalY];
      const newWallNormalZ = query[MOVE.wallNormalZ];
      const newWallVelocityX = query[MOVE.wallVelocityX];
      const newWallVelocityY = query[MOVE.wallVelocityY];
      const newWallVelocityZ = query[MOVE.wallVelocityZ];
      const moveLanded = newGrounded && airborne2;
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

      // SmoothDampAngle: movement/Ground/turn/yaw
      const yawVelocity = state[at + MOVEMENT_GROUND_TURN_YAW_VELOCITY];
      const yawVelocity2 = modeEntered ? 0 : yawVelocity;

      // MoveAndSlide: movement/Ground/move/move
      const moveNotTurned = moveCarriedYaw === 0;
      let newRotationYaw = rotationYaw;
      if (!moveNotTurned) {
        const moveYaw = rotationYaw + moveCarriedYaw;
        newRotationYaw = moveYaw - Math.floor(moveYaw * (1 / 360)) * 360;
      }

      // NotEqual: Any input?
      const hasInput = wishX * wishX + wishZ * wishZ >= 1e-10;

      // Formula: Heading
      let heading = newRotationYaw;
      if (hasInput) {
        math.x = wishX;
        math.y = wishZ;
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
          const moveSin = math.result;
          const moveCos = math.cos;
          const moveScale = 1 / Math.sqrt(rotationY * rotationY + rotationW * rotationW);
          state[at + ROTATION_Y] = (rotationY * moveCos + moveSin * rotationW) * moveScale;
          state[at + ROTATION_W] = (moveCos * rotationW - moveSin * rotationY) * moveScale;
        }
        nextRotationYaw = newRotationYaw;
      }

      // SetAnimatorTrigger: movement/Ground/jump/showJump
      if (takeOffJumped) {
        // Emit: movement/Ground/jump/jumped
        state[at + EVENT_JUMPED] = eventJumped + 1;
        state[at + EMIT_MOVEMENT_GROUND_JUMP_JUMPED_COUNT] += 1;
        newAnimatorJump = true;
      } else {
        // SetAnimatorTrigger: movement/Ground/bounce/showJump
        const nextAnimatorJump = bouncy ? true : animatorJump;
        newAnimatorJump = nextAnimatorJump;
      }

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
        let moveChoice: number;
        let moveChoice2: number;
        let moveChoice3: number;
        if (newGrounded) {
          moveChoice = moveGroundVelocityX;
          moveChoice2 = moveGroundVelocityY;
          moveChoice3 = moveGroundVelocityZ;
          newGroundVelocityX = moveGroundVelocityX;
          newGroundVelocityY = moveGroundVelocityY;
          newGroundVelocityZ = moveGroundVelocityZ;
        } else {
          const moveInheritedInto = Math.max(moveCarrierX * moveIntoX + moveCarrierY * moveIntoY + moveCarrierZ * moveIntoZ, 0);
          moveChoice = 0;
          moveChoice2 = 0;
          moveChoice3 = 0;
          newGroundVelocityX = moveCarrierX - moveIntoX * moveInheritedInto;
          newGroundVelocityY = moveCarrierY - moveIntoY * moveInheritedInto;
          newGroundVelocityZ = moveCarrierZ - moveIntoZ * moveInheritedInto;
        }
        const moveSum = moveLinearVelocityX * moveIntoX + moveVertical * moveIntoY + moveLinearVelocityZ * moveIntoZ;
        const moveSum2 = (newWallVelocityX - moveChoice) * moveIntoX + (newWallVelocityY - moveChoice2) * moveIntoY;
        const moveReceding = Math.max(moveSum2 + (newWallVelocityZ - moveChoice3) * moveIntoZ, 0);
        const moveExcess = Math.max(moveSum - moveReceding, 0);
        const moveRemoved = newSides ? moveExcess : Math.min(moveExcess, moveBlocked * 2 / dt);
        const moveAlongX = moveLinearVelocityX - moveIntoX * moveSum;
        const moveStraight = moveIntoX * wallNormalX + moveIntoY * wallNormalY + moveIntoZ * wallNormalZ < -0.99999999;
        const moveAlongY = moveVertical - moveIntoY * moveSum;
        const moveAlongZ = moveLinearVelocityZ - moveIntoZ * moveSum;
        let moveFriction = 0;
        if (newSides && newGrounded && !moveStraight) {
          const moveLengthSquared2 = moveAlongX * moveAlongX + moveAlongY * moveAlongY + moveAlongZ * moveAlongZ;
          const moveLengthSquared2TimesDt = moveLengthSquared2 * dt;
          let moveAchieved = 0;
          if (moveLengthSquared2TimesDt !== 0) {
            const moveRatio = (moveAlongX * moveStrideX + moveAlongY * moveStrideY + moveAlongZ * moveStrideZ) / moveLengthSquared2TimesDt;
            moveAchieved = moveRatio;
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
        newAnimatorVerticalSpeed = moveLinearVelocityY2 + moveCarrierY;
        newLinearVelocityZ2 = moveLinearVelocityZ2 + moveCarrierZ;
      } else {
        newLinearVelocityX2 = moveLinearVelocityX2;
        newAnimatorVerticalSpeed = moveLinearVelocityY2;
        newLinearVelocityZ2 = moveLinearVelocityZ2;
      }
      const newTravelX = travelX + moveStrideX;
      const newTravelZ = travelZ + moveStrideZ;
      const newVelocityX = moveStrideX / dt;
      const newVelocityZ = moveStrideZ / dt;

      // Formula: Ground speed
      const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
      const groundSpeed = Math.sqrt(groundSpeedLengthSquared);

      // SetAnimatorFloat: movement/Ground/move/stride/showSpeed
      const newAnimatorSpeed = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));

      // MoveAndSlide: movement/Ground/move/move
      state[at + LINEAR_VELOCITY_X] = newLinearVelocityX2;
      state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ2;

      // StartJump: movement/Ground/jump/takeOff
      state[at + JUMP_COYOTE_UNTIL] = newJumpCoyoteUntil;
      state[at + JUMP_BUFFER_UNTIL] = newJumpBufferUntil;

      // MoveAndSlide: movement/Ground/move/move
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
      state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
      state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
      state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;
      state[at + WALL_COLLIDER] = newWallCollider;
      state[at + WALL_NORMAL_X] = newWallNormalX;
      state[at + WALL_NORMAL_Y] = newWallNormalY;
      state[at + WALL_NORMAL_Z] = newWallNormalZ;

      // SetYaw: movement/Ground/turn/face
      state[at + ROTATION_YAW] = nextRotationYaw;

      // MoveAndSlide: movement/Ground/move/move
      state[at + AIRBORNE] = newAirborne ? 1 : 0;

      // SmoothDampAngle: movement/Ground/turn/yaw
      state[at + MOVEMENT_GROUND_TURN_YAW_VELOCITY] = yawOvershoots ? 0 : (yawVelocity2 - yawImpulseX * yawOmega) * yawDecay;
      if (!Number.isFinite(state[at + MOVEMENT_GROUND_TURN_YAW_VELOCITY])) overflowed = true;
      newTravelX2 = newTravelX;
      newTravelZ2 = newTravelZ;
      newAnimatorGrounded = newGrounded;
      newAnimatorSpeed2 = newAnimatorSpeed;
    } else {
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
      const sharedSin = math.result;
      const cameraCos = math.cos;

      // Formula: Wish
      const rowZz = 1 - sharedSin * sharedSin * 2;
      const lengthSquared = horizontal * horizontal + vertical * vertical;
      const scale = lengthSquared > 1 ? 1 / Math.sqrt(lengthSquared) : 1;
      const horizontalTimesScale = horizontal * scale;
      const twiceWy = cameraCos * sharedSin * 2;
      const verticalTimesScale = vertical * scale;
      const wishX = rowZz * horizontalTimesScale + twiceWy * verticalTimesScale;
      const wishZ = rowZz * verticalTimesScale - twiceWy * horizontalTimesScale;

      // Multiply: Wanted velocity
      const targetX = wishX * speed;
      const targetZ = wishZ * speed;

      // Multiply: movement/Air/run/rate
      const rate = parameters[ACCELERATION] * parameters[AIR_CONTROL];

      // AccelerateTo: movement/Air/run/accelerate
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

      // GetButton: movement/Air/jump/jumpButton
      const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;

      // StartJump: movement/Air/jump/takeOff
      const takeOffSupported = grounded && !linearVelocityYIsPositive;
      let takeOffCoyoteUntil: number;
      if (takeOffSupported) {
        takeOffCoyoteUntil = now + parameters[COYOTE_TIME];
      } else {
        takeOffCoyoteUntil = linearVelocityYIsPositive ? 0 : jumpCoyoteUntil;
      }
      const takeOffWithSlack = now + 1e-9;
      const takeOffMayJump = takeOffSupported || takeOffCoyoteUntil > takeOffWithSlack;
      const takeOffBufferUntil = jumpButtonPressed ? now + parameters[JUMP_BUFFER] : jumpBufferUntil;
      const takeOffWanted = jumpButtonPressed || takeOffBufferUntil > takeOffWithSlack;
      const takeOffJumped = takeOffMayJump && takeOffWanted;
      const gravity = parameters[GRAVITY];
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
      query[MOVE.time] = now;
      query[MOVE.since] = movedAt === now ? now : now - dt;
      query[MOVE.wasGrounded] = grounded ? 1 : 0;
      query[MOVE.x] = positionX;
      query[MOVE.y] = positionY;
      query[MOVE.z] = positionZ;
      query[MOVE.motionX] = moveMotionX;
      query[MOVE.motionY] = moveMotionY;
      query[MOVE.motionZ] = moveMotionZ;
      query[MOVE.snap] = Math.max(parameters[GROUND_SNAP], 0.01);
      query[MOVE.height] = newCapsuleHeight;
      query[MOVE.radius] = 0.5;
      query[MOVE.skin] = 0.08;
      query[MOVE.slopeLimit] = 45;
      query[MOVE.stepOffset] = 0.3;
      world.moveCapsule(query);
      const newPositionX = query[MOVE.endX];
      const newPositionY = query[MOVE.endY];
      const newPositionZ = query[MOVE.endZ];
      const newGrounded = query[MOVE.grounded] !== 0;
      const newSides = query[MOVE.sides] !== 0;
      const newAbove = query[MOVE.above] !== 0;
      const newNormalX = query[MOVE.normalX];
      const newNormalY = query[MOVE.normalY];
      const newNormalZ = query[MOVE.normalZ];
      const moveCarriedX = query[MOVE.carriedX];
      const moveCarriedY = query[MOVE.carriedY];
      const moveCarriedZ = query[MOVE.carriedZ];
      const moveCarriedYaw = query[MOVE.carriedYaw];
      const newGroundCollider = query[MOVE.groundCollider];
      const newGroundTagsBounceIce = query[MOVE.groundTags];
      const moveGroundVelocityX = query[MOVE.groundVelocityX];
      const moveGroundVelocityY = query[MOVE.groundVelocityY];
      const moveGroundVelocityZ = query[MOVE.groundVelocityZ];
      const newWallCollider = query[MOVE.wallCollider];
      const newWallNormalX = query[MOVE.wallNormalX];
      const newWallNormalY = query[MOVE.wallNormalY];
      const newWallNormalZ = query[MOVE.wallNormalZ];
      const newWallVelocityX = query[MOVE.wallVelocityX];
      const newWallVelocityY = query[MOVE.wallVelocityY];
      const newWallVelocityZ = query[MOVE.wallVelocityZ];
      const moveLanded = newGrounded && airborne2;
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

      // SmoothDampAngle: movement/Air/turn/yaw
      const yawVelocity = state[at + MOVEMENT_AIR_TURN_YAW_VELOCITY];
      const yawVelocity2 = modeEntered ? 0 : yawVelocity;

      // MoveAndSlide: movement/Air/move/move
      const moveNotTurned = moveCarriedYaw === 0;
      let newRotationYaw = rotationYaw;
      if (!moveNotTurned) {
        const moveYaw = rotationYaw + moveCarriedYaw;
        newRotationYaw = moveYaw - Math.floor(moveYaw * (1 / 360)) * 360;
      }

      // NotEqual: Any input?
      const hasInput = wishX * wishX + wishZ * wishZ >= 1e-10;

      // Formula: Heading
      let heading = newRotationYaw;
      if (hasInput) {
        math.x = wishX;
        math.y = wishZ;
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

      // SetAnimatorTrigger: movement/Air/jump/showJump
      const nextAnimatorJump = takeOffJumped ? true : animatorJump;

      // Emit: movement/Air/jump/jumped
      if (takeOffJumped) {
        state[at + EVENT_JUMPED] = eventJumped + 1;
        state[at + EMIT_MOVEMENT_AIR_JUMP_JUMPED_COUNT] += 1;
      }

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
          const moveSin = math.result;
          const moveCos = math.cos;
          const moveScale = 1 / Math.sqrt(rotationY * rotationY + rotationW * rotationW);
          state[at + ROTATION_Y] = (rotationY * moveCos + moveSin * rotationW) * moveScale;
          state[at + ROTATION_W] = (moveCos * rotationW - moveSin * rotationY) * moveScale;
        }
        nextRotationYaw = newRotationYaw;
      }

      // Emit: movement/Air/move/landed
      if (moveLanded) {
        // MoveAndSlide: movement/Air/move/move
        const moveFallSpeed = Math.max(-newLinearVelocityY2, 0);

        // Emit: movement/Air/move/landed
        state[at + EMIT_MOVEMENT_AIR_MOVE_LANDED_0] = moveFallSpeed;
        if (!Number.isFinite(state[at + EMIT_MOVEMENT_AIR_MOVE_LANDED_0])) overflowed = true;
        state[at + EVENT_LANDED] = eventLanded + 1;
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
        let moveChoice: number;
        let moveChoice2: number;
        let moveChoice3: number;
        if (newGrounded) {
          moveChoice = moveGroundVelocityX;
          moveChoice2 = moveGroundVelocityY;
          moveChoice3 = moveGroundVelocityZ;
          newGroundVelocityX = moveGroundVelocityX;
          newGroundVelocityY = moveGroundVelocityY;
          newGroundVelocityZ = moveGroundVelocityZ;
        } else {
          const moveInheritedInto = Math.max(moveCarrierX * moveIntoX + moveCarrierY * moveIntoY + moveCarrierZ * moveIntoZ, 0);
          moveChoice = 0;
          moveChoice2 = 0;
          moveChoice3 = 0;
          newGroundVelocityX = moveCarrierX - moveIntoX * moveInheritedInto;
          newGroundVelocityY = moveCarrierY - moveIntoY * moveInheritedInto;
          newGroundVelocityZ = moveCarrierZ - moveIntoZ * moveInheritedInto;
        }
        const moveSum = moveLinearVelocityX * moveIntoX + moveVertical * moveIntoY + moveLinearVelocityZ * moveIntoZ;
        const moveSum2 = (newWallVelocityX - moveChoice) * moveIntoX + (newWallVelocityY - moveChoice2) * moveIntoY;
        const moveReceding = Math.max(moveSum2 + (newWallVelocityZ - moveChoice3) * moveIntoZ, 0);
        const moveExcess = Math.max(moveSum - moveReceding, 0);
        const moveRemoved = newSides ? moveExcess : Math.min(moveExcess, moveBlocked * 2 / dt);
        const moveAlongX = moveLinearVelocityX - moveIntoX * moveSum;
        const moveStraight = moveIntoX * wallNormalX + moveIntoY * wallNormalY + moveIntoZ * wallNormalZ < -0.99999999;
        const moveAlongY = moveVertical - moveIntoY * moveSum;
        const moveAlongZ = moveLinearVelocityZ - moveIntoZ * moveSum;
        let moveFriction = 0;
        if (newSides && newGrounded && !moveStraight) {
          const moveLengthSquared2 = moveAlongX * moveAlongX + moveAlongY * moveAlongY + moveAlongZ * moveAlongZ;
          const moveLengthSquared2TimesDt = moveLengthSquared2 * dt;
          let moveAchieved = 0;
          if (moveLengthSquared2TimesDt !== 0) {
            const moveRatio = (moveAlongX * moveStrideX + moveAlongY * moveStrideY + moveAlongZ * moveStrideZ) / moveLengthSquared2TimesDt;
            moveAchieved = moveRatio;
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
        newAnimatorVerticalSpeed = moveLinearVelocityY2 + moveCarrierY;
        newLinearVelocityZ2 = moveLinearVelocityZ2 + moveCarrierZ;
      } else {
        newLinearVelocityX2 = moveLinearVelocityX2;
        newAnimatorVerticalSpeed = moveLinearVelocityY2;
        newLinearVelocityZ2 = moveLinearVelocityZ2;
      }
      const newTravelX = travelX + moveStrideX;
      const newTravelZ = travelZ + moveStrideZ;
      const newVelocityX = moveStrideX / dt;
      const newVelocityZ = moveStrideZ / dt;

      // Formula: Ground speed
      const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
      const groundSpeed = Math.sqrt(groundSpeedLengthSquared);

      // SetAnimatorFloat: movement/Air/move/stride/showSpeed
      const newAnimatorSpeed = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));

      // MoveAndSlide: movement/Air/move/move
      state[at + LINEAR_VELOCITY_X] = newLinearVelocityX2;
      state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ2;

      // StartJump: movement/Air/jump/takeOff
      state[at + JUMP_COYOTE_UNTIL] = newJumpCoyoteUntil;
      state[at + JUMP_BUFFER_UNTIL] = newJumpBufferUntil;

      // MoveAndSlide: movement/Air/move/move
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
      state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
      state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
      state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;
      state[at + WALL_COLLIDER] = newWallCollider;
      state[at + WALL_NORMAL_X] = newWallNormalX;
      state[at + WALL_NORMAL_Y] = newWallNormalY;
      state[at + WALL_NORMAL_Z] = newWallNormalZ;

      // SetYaw: movement/Air/turn/face
      state[at + ROTATION_YAW] = nextRotationYaw;

      // MoveAndSlide: movement/Air/move/move
      state[at + AIRBORNE] = newAirborne ? 1 : 0;

      // SmoothDampAngle: movement/Air/turn/yaw
      state[at + MOVEMENT_AIR_TURN_YAW_VELOCITY] = yawOvershoots ? 0 : (yawVelocity2 - yawImpulseX * yawOmega) * yawDecay;
      if (!Number.isFinite(state[at + MOVEMENT_AIR_TURN_YAW_VELOCITY])) overflowed = true;
      newAnimatorJump = nextAnimatorJump;
      newTravelX2 = newTravelX;
      newTravelZ2 = newTravelZ;
      newAnimatorGrounded = newGrounded;
      newAnimatorSpeed2 = newAnimatorSpeed;
    }

    // StateMachine: Movement
    state[at + LINEAR_VELOCITY_Y] = newAnimatorVerticalSpeed;
    state[at + ANIMATOR_VERTICAL_SPEED] = newAnimatorVerticalSpeed;
    state[at + GROUNDED] = newAnimatorGrounded ? 1 : 0;
    state[at + ANIMATOR_GROUNDED] = newAnimatorGrounded ? 1 : 0;
    state[at + ANIMATOR_SPEED] = newAnimatorSpeed2;

    // Output: step
    animation[ANIMATE.dt] = dt;
    animation[ANIMATE.distance] = Math.sqrt(newTravelX2 * newTravelX2 + newTravelZ2 * newTravelZ2);
    animation[CROUCHING_PARAMETER] = crouched ? 1 : 0;
    animation[GROUNDED_PARAMETER] = newAnimatorGrounded ? 1 : 0;
    animation[JUMP_PARAMETER] = newAnimatorJump ? 1 : 0;
    animation[SPEED_PARAMETER] = newAnimatorSpeed2;
    animation[VERTICAL_SPEED_PARAMETER] = newAnimatorVerticalSpeed;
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
      state[at + LINEAR_VELOCITY_X] + state[at + LINEAR_VELOCITY_Y] +
      state[at + ANIMATOR_VERTICAL_SPEED] + state[at + LINEAR_VELOCITY_Z] +
      state[at + JUMP_COYOTE_UNTIL] + state[at + JUMP_BUFFER_UNTIL] + state[at + POSITION_X] +
      state[at + POSITION_Y] + state[at + POSITION_Z] + state[at + VELOCITY_X] +
      state[at + VELOCITY_Y] + state[at + VELOCITY_Z] + state[at + NORMAL_X] +
      state[at + NORMAL_Y] + state[at + NORMAL_Z] + state[at + GROUND_COLLIDER] +
      state[at + GROUND_TAGS_BOUNCE_ICE] + state[at + GROUND_VELOCITY_X] +
      state[at + GROUND_VELOCITY_Y] + state[at + GROUND_VELOCITY_Z] + state[at + WALL_COLLIDER] +
      state[at + WALL_NORMAL_X] + state[at + WALL_NORMAL_Y] + state[at + WALL_NORMAL_Z] +
      state[at + ROTATION_Y] + state[at + ROTATION_W] + state[at + ROTATION_YAW] +
      state[at + ANIMATOR_SPEED] + state[at + EVENT_FOOTSTEP]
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
    bounceHeight: { type: 'float', default: 4 },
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
    { path: 'movement/Ground/jump/jumped', event: 'jumped' },
    { path: 'movement/Ground/move/landed', event: 'landed' },
    { path: 'movement/Air/jump/jumped', event: 'jumped' },
    { path: 'movement/Air/move/landed', event: 'landed' },
  ],
  tags: ['bounce', 'ice'],
  machines: [{ path: 'movement', modes: ['Ground', 'Air'] }],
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
    'emit.movement/Air/jump/jumped.count': 0,
    'emit.movement/Air/move/landed.0': 0,
    'emit.movement/Air/move/landed.count': 0,
    'emit.movement/Ground/jump/jumped.count': 0,
    'emit.movement/Ground/move/landed.0': 0,
    'emit.movement/Ground/move/landed.count': 0,
    'ground.collider': 0,
    'ground.tags.bounce.ice': 0,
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
