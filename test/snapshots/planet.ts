// Compiled by Locograph from the graph "Planet".
// Coordinates are graph space: left-handed, Y up, Z forward, degrees.
import { computeAtan2, computeSin, type Program, type Vec3 } from 'locograph/runtime';

export interface Signature {
  parameters: {
    acceleration: number;
    airControl: number;
    bounceHeight: number;
    center: Vec3;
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
const bind: Program['bind'] = ({ animate, animation, isCrowd, math, parameters, query, resetOverflow, state, world }) => {
  const carry = new Float64Array(147);

  let overflowed = false;

  function start(at: number): void {
    // The indices of its slots, parameters and query fields.
    const TIME = 0, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, VELOCITY_X = 12, VELOCITY_Y = 13;
    const VELOCITY_Z = 14, GROUNDED = 15, SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19;
    const NORMAL_Z = 20, CAPSULE_HEIGHT = 50, FRAME_W = 57, FRAME_X = 58, FRAME_Y = 59, FRAME_Z = 60;
    const GROUND_COLLIDER = 61, GROUND_TAGS_BOUNCE_ICE = 62, GROUND_VELOCITY_X = 63;
    const GROUND_VELOCITY_Y = 64, GROUND_VELOCITY_Z = 65, LINEAR_VELOCITY_X = 83;
    const LINEAR_VELOCITY_Y = 84, LINEAR_VELOCITY_Z = 85, MOVED_AT = 87, TRAVEL_X = 94, TRAVEL_Z = 95;
    const WALL_COLLIDER = 96, WALL_NORMAL_X = 97, WALL_NORMAL_Y = 98, WALL_NORMAL_Z = 99;
    const CENTER_X = 3, CENTER_Y = 4, CENTER_Z = 5;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_FRAME_X = 33;
    const MOVE_FRAME_Y = 34, MOVE_FRAME_Z = 35, MOVE_FRAME_W = 36, MOVE_GROUND_COLLIDER = 64;
    const MOVE_GROUND_TAGS = 65, MOVE_GROUND_VELOCITY_X = 66, MOVE_GROUND_VELOCITY_Y = 67;
    const MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69, MOVE_WALL_NORMAL_X = 71;
    const MOVE_WALL_NORMAL_Y = 72, MOVE_WALL_NORMAL_Z = 73;

    const time = state[at + TIME];
    const positionX = state[at + POSITION_X];
    const positionY = state[at + POSITION_Y];
    const positionZ = state[at + POSITION_Z];

    // Subtract: Away from the centre
    const outwardX = positionX - parameters[CENTER_X];
    const outwardY = positionY - parameters[CENTER_Y];
    const outwardZ = positionZ - parameters[CENTER_Z];

    // SetUp: up
    const frameX = state[at + FRAME_X];
    const frameY = state[at + FRAME_Y];
    const frameW = state[at + FRAME_W];
    const frameZ = state[at + FRAME_Z];
    const upRowXy = frameX * frameY * 2 - frameW * frameZ * 2;
    const upRowYy = 1 - (frameX * frameX * 2 + frameZ * frameZ * 2);
    const upRowZy = frameY * frameZ * 2 + frameW * frameX * 2;
    const upLengthSquared = upRowXy * upRowXy + upRowYy * upRowYy + upRowZy * upRowZy;
    const upLength = Math.sqrt(upLengthSquared);
    const upScale = upLength > 1e-5 ? 1 / upLength : 0;
    const upRowXyTimesUpScale = upRowXy * upScale;
    const lengthSquared = outwardX * outwardX + outwardY * outwardY + outwardZ * outwardZ;
    const length = Math.sqrt(lengthSquared);
    const scale = length > 1e-5 ? 1 / length : 0;
    const outwardXTimesScale = outwardX * scale;
    const upRowYyTimesUpScale = upRowYy * upScale;
    const outwardYTimesScale = outwardY * scale;
    const upRowZyTimesUpScale = upRowZy * upScale;
    const outwardZTimesScale = outwardZ * scale;
    const upSum = upRowXyTimesUpScale * outwardXTimesScale + upRowYyTimesUpScale * outwardYTimesScale + upRowZyTimesUpScale * outwardZTimesScale;
    const upSum2 = upSum + 1;
    let upChoice4: number;
    let upChoice: number;
    let upChoice2: number;
    let upChoice3: number;
    if (upSum2 < 1e-12) {
      const upSum3 = upRowXyTimesUpScale * upRowXyTimesUpScale + upRowYyTimesUpScale * upRowYyTimesUpScale;
      const upLengthSquared2 = upSum3 + upRowZyTimesUpScale * upRowZyTimesUpScale;
      const upAlong = upLengthSquared2 < 1e-30 ? 0 : upRowYyTimesUpScale / upLengthSquared2;
      const upRowXyTimesUpScaleTimesUpAlong = upRowXyTimesUpScale * upAlong;
      const upDifference = 1 - upRowYyTimesUpScale * upAlong;
      const upSum4 = upRowXyTimesUpScaleTimesUpAlong * upRowXyTimesUpScaleTimesUpAlong + upDifference * upDifference;
      const upRowZyTimesUpScaleTimesUpAlong = upRowZyTimesUpScale * upAlong;
      const upLengthSquared3 = upSum4 + upRowZyTimesUpScaleTimesUpAlong * upRowZyTimesUpScaleTimesUpAlong;
      if (upLengthSquared3 < 1e-10) {
        upChoice = 1;
        upChoice2 = 0;
        upChoice3 = 0;
      } else {
        upChoice = -upRowXyTimesUpScaleTimesUpAlong;
        upChoice2 = upDifference;
        upChoice3 = -upRowZyTimesUpScaleTimesUpAlong;
      }
      upChoice4 = 0;
    } else {
      upChoice4 = upSum2;
      upChoice = upRowYyTimesUpScale * outwardZTimesScale - upRowZyTimesUpScale * outwardYTimesScale;
      upChoice2 = upRowZyTimesUpScale * outwardXTimesScale - upRowXyTimesUpScale * outwardZTimesScale;
      upChoice3 = upRowXyTimesUpScale * outwardYTimesScale - upRowYyTimesUpScale * outwardXTimesScale;
    }
    const upSum5 = upChoice * upChoice + upChoice2 * upChoice2 + upChoice3 * upChoice3 + upChoice4 * upChoice4;
    const upScale2 = 1 / Math.sqrt(upSum5);
    const upChoice4TimesUpScale2 = upChoice4 * upScale2;
    const upChoiceTimesUpScale2 = upChoice * upScale2;
    const upChoice2TimesUpScale2 = upChoice2 * upScale2;
    const upChoice3TimesUpScale2 = upChoice3 * upScale2;
    const upSum6 = frameX * upChoice4TimesUpScale2 + upChoiceTimesUpScale2 * frameW + (upChoice2TimesUpScale2 * frameZ - upChoice3TimesUpScale2 * frameY);
    const upSum7 = frameY * upChoice4TimesUpScale2 + upChoice2TimesUpScale2 * frameW + (upChoice3TimesUpScale2 * frameX - upChoiceTimesUpScale2 * frameZ);
    const upSum8 = frameZ * upChoice4TimesUpScale2 + upChoice3TimesUpScale2 * frameW + (upChoiceTimesUpScale2 * frameY - upChoice2TimesUpScale2 * frameX);
    const upSum9 = upChoiceTimesUpScale2 * frameX + upChoice2TimesUpScale2 * frameY + upChoice3TimesUpScale2 * frameZ;
    const upDifference2 = upChoice4TimesUpScale2 * frameW - upSum9;
    const upRoot = Math.sqrt(upSum6 * upSum6 + upSum7 * upSum7 + upSum8 * upSum8 + upDifference2 * upDifference2);
    const upScale3 = 1 / upRoot;
    const newFrameX = upSum6 * upScale3;
    state[at + FRAME_X] = newFrameX;
    const newFrameY = upSum7 * upScale3;
    state[at + FRAME_Y] = newFrameY;
    const newFrameZ = upSum8 * upScale3;
    state[at + FRAME_Z] = newFrameZ;
    const newFrameW = upDifference2 * upScale3;
    state[at + FRAME_W] = newFrameW;
    const grounded = state[at + GROUNDED] !== 0;
    if (grounded) {
      const upTwiceYy = upChoice2TimesUpScale2 * upChoice2TimesUpScale2 * 2;
      const upTwiceZz = upChoice3TimesUpScale2 * upChoice3TimesUpScale2 * 2;
      const linearVelocityX = state[at + LINEAR_VELOCITY_X];
      const upTwiceXy = upChoiceTimesUpScale2 * upChoice2TimesUpScale2 * 2;
      const upTwiceWz = upChoice4TimesUpScale2 * upChoice3TimesUpScale2 * 2;
      const linearVelocityY = state[at + LINEAR_VELOCITY_Y];
      const upSum3 = (1 - (upTwiceYy + upTwiceZz)) * linearVelocityX + (upTwiceXy - upTwiceWz) * linearVelocityY;
      const upTwiceXz = upChoiceTimesUpScale2 * upChoice3TimesUpScale2 * 2;
      const upTwiceWy = upChoice4TimesUpScale2 * upChoice2TimesUpScale2 * 2;
      const linearVelocityZ = state[at + LINEAR_VELOCITY_Z];
      state[at + LINEAR_VELOCITY_X] = upSum3 + (upTwiceXz + upTwiceWy) * linearVelocityZ;
      const upTwiceXx = upChoiceTimesUpScale2 * upChoiceTimesUpScale2 * 2;
      const upSum4 = (upTwiceXy + upTwiceWz) * linearVelocityX + (1 - (upTwiceXx + upTwiceZz)) * linearVelocityY;
      const upTwiceYz = upChoice2TimesUpScale2 * upChoice3TimesUpScale2 * 2;
      const upTwiceWx = upChoice4TimesUpScale2 * upChoiceTimesUpScale2 * 2;
      state[at + LINEAR_VELOCITY_Y] = upSum4 + (upTwiceYz - upTwiceWx) * linearVelocityZ;
      const upSum10 = (upTwiceXz - upTwiceWy) * linearVelocityX + (upTwiceYz + upTwiceWx) * linearVelocityY;
      state[at + LINEAR_VELOCITY_Z] = upSum10 + (1 - (upTwiceXx + upTwiceYy)) * linearVelocityZ;
    }

    // Formula: A little down
    const downX = outwardXTimesScale * -0.001;
    const downY = outwardYTimesScale * -0.001;
    const downZ = outwardZTimesScale * -0.001;

    // CharacterMove: settle
    query[MOVE_TIME] = time;
    query[MOVE_SINCE] = time;
    query[MOVE_WAS_GROUNDED] = grounded ? 1 : 0;
    query[MOVE_X] = positionX;
    query[MOVE_Y] = positionY;
    query[MOVE_Z] = positionZ;
    query[MOVE_MOTION_X] = downX;
    query[MOVE_MOTION_Y] = downY;
    query[MOVE_MOTION_Z] = downZ;
    query[MOVE_SNAP] = 0;
    query[MOVE_HEIGHT] = state[at + CAPSULE_HEIGHT];
    query[MOVE_RADIUS] = 0.5;
    query[MOVE_SKIN] = 0.08;
    query[MOVE_SLOPE_LIMIT] = 45;
    query[MOVE_STEP_OFFSET] = 0.3;
    query[MOVE_FRAME_X] = newFrameX;
    query[MOVE_FRAME_Y] = newFrameY;
    query[MOVE_FRAME_Z] = newFrameZ;
    query[MOVE_FRAME_W] = newFrameW;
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
    const settleCarriedY = query[MOVE_CARRIED_Y];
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
    const settleTwiceYy = newFrameY * newFrameY * 2;
    const settleStrideX = newPositionX - positionX - settleCarriedX;
    const settleStrideY = newPositionY - positionY - settleCarriedY;
    const settleSum = (1 - (settleTwiceYy + newFrameZ * newFrameZ * 2)) * settleStrideX + (newFrameY * newFrameX * 2 + newFrameZ * newFrameW * 2) * settleStrideY;
    const settleTwiceXz = newFrameZ * newFrameX * 2;
    const settleProduct = newFrameY * newFrameW * 2;
    const settleStrideZ = newPositionZ - positionZ - settleCarriedZ;
    const settleLocalX = settleSum + (settleTwiceXz - settleProduct) * settleStrideZ;
    state[at + TRAVEL_X] += settleLocalX;
    const settleSum2 = (settleTwiceXz + settleProduct) * settleStrideX + (newFrameZ * newFrameY * 2 - newFrameX * newFrameW * 2) * settleStrideY;
    const settleLocalZ = settleSum2 + (1 - (newFrameX * newFrameX * 2 + settleTwiceYy)) * settleStrideZ;
    state[at + TRAVEL_Z] += settleLocalZ;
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

  function step$ground$1(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const ROTATION_Y = 6, ROTATION_W = 8, CAMERA_YAW = 10, EVENT_JUMPED = 22, EVENT_LANDED = 23;
    const EMIT_MOVEMENT_GROUND_JUMP_JUMPED_COUNT = 54, EMIT_MOVEMENT_GROUND_MOVE_LANDED_0 = 55;
    const EMIT_MOVEMENT_GROUND_MOVE_LANDED_COUNT = 56, KEY_ARROW_DOWN = 69, KEY_ARROW_LEFT = 70;
    const KEY_ARROW_RIGHT = 71, KEY_ARROW_UP = 72, KEY_GAMEPAD_0 = 73, KEY_A = 76, KEY_D = 78;
    const KEY_S = 79, KEY_W = 80, KEY_SPACE = 82, MOVEMENT_GROUND_TURN_YAW_VELOCITY = 89;
    const STICK_HORIZONTAL = 92, STICK_VERTICAL = 93;
    const ACCELERATION = 0, BOUNCE_HEIGHT = 2, COYOTE_TIME = 6, GRAVITY = 9, GROUND_SNAP = 10;
    const JUMP_BUFFER = 11, JUMP_CUT = 12, JUMP_HEIGHT = 13, TERMINAL_VELOCITY = 15;
    const TURN_SMOOTH_TIME = 16;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_FRAME_X = 33, MOVE_FRAME_Y = 34, MOVE_FRAME_Z = 35, MOVE_FRAME_W = 36;
    const MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65, MOVE_GROUND_VELOCITY_X = 66;
    const MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69;
    const MOVE_WALL_NORMAL_X = 71, MOVE_WALL_NORMAL_Y = 72, MOVE_WALL_NORMAL_Z = 73;
    const MOVE_WALL_VELOCITY_X = 74, MOVE_WALL_VELOCITY_Y = 75, MOVE_WALL_VELOCITY_Z = 76;

    const grounded = carry[0] !== 0;
    const groundTagsBounceIce = carry[1];

    // GroundContact: movement/Ground/ground
    const groundTags = grounded ? groundTagsBounceIce : 0;
    const groundVelocityX = carry[2];
    const groundVelocityY = carry[3];
    const groundVelocityZ = carry[4];

    // AccelerateTo: movement/Ground/run/accelerate
    let accelerateInheritedX = groundVelocityX;
    let accelerateInheritedY = groundVelocityY;
    let accelerateInheritedZ = groundVelocityZ;
    if (grounded) {
      accelerateInheritedX = 0;
      accelerateInheritedY = 0;
      accelerateInheritedZ = 0;
    }

    // Formula: Launch velocity
    const gravity = parameters[GRAVITY];
    const absGravity = Math.abs(gravity);

    // HasTag: movement/Ground/bounce/bouncy
    const bouncy = (groundTags & 1) > 0;
    const newLinearVelocityX = carry[5];
    const newLinearVelocityY = carry[6];
    const newLinearVelocityZ = carry[7];
    const jumpRising = carry[8] !== 0;
    const rowXx = carry[9];
    const localX = carry[10];
    const rowZx2 = carry[11];
    const localZ = carry[12];
    const rowYx = carry[13];
    const rowYz = carry[14];
    const rowZx = carry[15];
    const rowZz = carry[16];
    const rowYx2 = carry[17];
    const rowYy = carry[18];
    const rowYz2 = carry[19];

    // SetVelocity: movement/Ground/bounce/launch
    let nextLinearVelocityX = newLinearVelocityX;
    let nextLinearVelocityY = newLinearVelocityY;
    let nextLinearVelocityZ = newLinearVelocityZ;
    let nextJumpRising = jumpRising;
    if (bouncy) {
      // Velocity: movement/Ground/velocity
      const rowXxTimesLocalX = rowXx * localX;
      const rowZx2TimesLocalZ = rowZx2 * localZ;
      const rowYxTimesLocalX = rowYx * localX;
      const rowYzTimesLocalZ = rowYz * localZ;
      const rowZxTimesLocalX = rowZx * localX;
      const rowZzTimesLocalZ = rowZz * localZ;

      // Formula: Launch velocity
      const velocityRoot = Math.sqrt(Math.max(2 * parameters[BOUNCE_HEIGHT] * absGravity, 0));
      const velocityX = rowYx2 * velocityRoot;
      const velocityY = rowYy * velocityRoot;
      const velocityZ = rowYz2 * velocityRoot;

      // SetVelocity: movement/Ground/bounce/launch
      const launchLocalY = rowYx2 * velocityX + rowYy * velocityY + rowYz2 * velocityZ;
      nextLinearVelocityX = rowXxTimesLocalX + rowYx2 * launchLocalY + rowZx2TimesLocalZ;
      nextLinearVelocityY = rowYxTimesLocalX + rowYy * launchLocalY + rowYzTimesLocalZ;
      nextLinearVelocityZ = rowZxTimesLocalX + rowYz2 * launchLocalY + rowZzTimesLocalZ;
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
    const rowZz2 = 1 - sinHalfYaw * sinHalfYaw * 2;
    const lengthSquared = horizontal * horizontal + vertical * vertical;
    const scale = lengthSquared > 1 ? 1 / Math.sqrt(lengthSquared) : 1;
    const horizontalTimesScale = horizontal * scale;
    const twiceWy2 = cosHalfYaw * sinHalfYaw * 2;
    const verticalTimesScale = vertical * scale;
    const directionSum = rowZz2 * horizontalTimesScale + twiceWy2 * verticalTimesScale;
    const directionDifference = rowZz2 * verticalTimesScale - twiceWy2 * horizontalTimesScale;
    const directionX = rowXx * directionSum + rowZx2 * directionDifference;
    const directionY = rowYx * directionSum + rowYz * directionDifference;
    const directionZ = rowZx * directionSum + rowZz * directionDifference;
    const speed = carry[20];

    // Multiply: Wanted velocity
    const targetX = directionX * speed;
    const targetY = directionY * speed;
    const targetZ = directionZ * speed;

    // HasTag: movement/Ground/ice
    const ice = (groundTags & 2) > 0;

    // Select: Grip
    const grip = ice ? 0.1 : 1;

    // Multiply: movement/Ground/run/rate
    const rate = parameters[ACCELERATION] * grip;

    // AccelerateTo: movement/Ground/run/accelerate
    const accelerateGoalX = targetX + accelerateInheritedX;
    const accelerateGoalY = targetY + accelerateInheritedY;
    const accelerateGoalZ = targetZ + accelerateInheritedZ;
    const accelerateLocalX = rowXx * accelerateGoalX + rowYx * accelerateGoalY + rowZx * accelerateGoalZ;
    const accelerateLocalX2 = rowXx * nextLinearVelocityX + rowYx * nextLinearVelocityY + rowZx * nextLinearVelocityZ;
    const accelerateGapX = accelerateLocalX - accelerateLocalX2;
    const accelerateLocalZ = rowZx2 * accelerateGoalX + rowYz * accelerateGoalY + rowZz * accelerateGoalZ;
    const accelerateLocalZ2 = rowZx2 * nextLinearVelocityX + rowYz * nextLinearVelocityY + rowZz * nextLinearVelocityZ;
    const accelerateGapZ = accelerateLocalZ - accelerateLocalZ2;
    const accelerateLengthSquared = accelerateGapX * accelerateGapX + accelerateGapZ * accelerateGapZ;
    const accelerateDistance = Math.sqrt(accelerateLengthSquared);
    const dt = carry[21];
    const accelerateGain = Math.max(rate, 0) * dt;
    let accelerateEndX = accelerateLocalX;
    let accelerateEndZ = accelerateLocalZ;
    if (accelerateDistance > accelerateGain) {
      const accelerateShare = accelerateGain / accelerateDistance;
      accelerateEndX = accelerateLocalX2 + accelerateGapX * accelerateShare;
      accelerateEndZ = accelerateLocalZ2 + accelerateGapZ * accelerateShare;
    }
    const accelerateWorldX = rowXx * accelerateEndX + rowZx2 * accelerateEndZ;
    const accelerateWorldY = rowYx * accelerateEndX + rowYz * accelerateEndZ;
    const accelerateWorldZ = rowZx * accelerateEndX + rowZz * accelerateEndZ;
    const accelerateLocalX3 = rowXx * accelerateWorldX + rowYx * accelerateWorldY + rowZx * accelerateWorldZ;
    const accelerateLocalY = rowYx2 * nextLinearVelocityX + rowYy * nextLinearVelocityY + rowYz2 * nextLinearVelocityZ;
    const accelerateLocalZ3 = rowZx2 * accelerateWorldX + rowYz * accelerateWorldY + rowZz * accelerateWorldZ;
    const newLinearVelocityX2 = rowXx * accelerateLocalX3 + rowYx2 * accelerateLocalY + rowZx2 * accelerateLocalZ3;
    const newLinearVelocityY2 = rowYx * accelerateLocalX3 + rowYy * accelerateLocalY + rowYz * accelerateLocalZ3;
    const newLinearVelocityZ2 = rowZx * accelerateLocalX3 + rowYz2 * accelerateLocalY + rowZz * accelerateLocalZ3;
    const accelerateStepsLeft = accelerateGain === 0 ? 0 : accelerateDistance / accelerateGain;
    const accelerateLag = Math.min(accelerateStepsLeft, 1) * 0.5;
    const accelerateMeanX = accelerateEndX + (accelerateLocalX2 - accelerateEndX) * accelerateLag;
    const accelerateMeanZ = accelerateEndZ + (accelerateLocalZ2 - accelerateEndZ) * accelerateLag;
    const accelerateDifference = rowXx * accelerateMeanX + rowZx2 * accelerateMeanZ - accelerateWorldX;
    const accelerateDifference2 = rowYx * accelerateMeanX + rowYz * accelerateMeanZ - accelerateWorldY;
    const accelerateDifference3 = rowZx * accelerateMeanX + rowZz * accelerateMeanZ - accelerateWorldZ;
    const accelerateLocalX4 = rowXx * accelerateDifference + rowYx * accelerateDifference2 + rowZx * accelerateDifference3;
    const accelerateLocalZ4 = rowZx2 * accelerateDifference + rowYz * accelerateDifference2 + rowZz * accelerateDifference3;
    const newMeanVelocityOffsetX = rowXx * accelerateLocalX4 + rowZx2 * accelerateLocalZ4;
    const newMeanVelocityOffsetY = rowYx * accelerateLocalX4 + rowYz * accelerateLocalZ4;
    const newMeanVelocityOffsetZ = rowZx * accelerateLocalX4 + rowZz * accelerateLocalZ4;
    const pressedSpace = carry[22];
    const pressedGamepad0 = carry[23];

    // GetButton: movement/Ground/jump/jumpButton
    const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;

    // StartJump: movement/Ground/jump/takeOff
    const takeOffLocalY = rowYx2 * newLinearVelocityX2 + rowYy * newLinearVelocityY2 + rowYz2 * newLinearVelocityZ2;
    const takeOffRising = (Math.abs(takeOffLocalY) < 1e-9 ? 0 : takeOffLocalY) > 0;
    const takeOffSupported = grounded && !takeOffRising;
    const now = carry[24];
    const jumpCoyoteUntil = carry[25];
    let takeOffCoyoteUntil: number;
    if (takeOffSupported) {
      takeOffCoyoteUntil = now + parameters[COYOTE_TIME];
    } else {
      takeOffCoyoteUntil = takeOffRising ? 0 : jumpCoyoteUntil;
    }
    const takeOffWithSlack = now + 1e-9;
    const takeOffMayJump = takeOffSupported || takeOffCoyoteUntil > takeOffWithSlack;
    const jumpBufferUntil = carry[26];
    const takeOffBufferUntil = jumpButtonPressed ? now + parameters[JUMP_BUFFER] : jumpBufferUntil;
    const takeOffWanted = jumpButtonPressed || takeOffBufferUntil > takeOffWithSlack;
    const takeOffJumped = takeOffMayJump && takeOffWanted;
    let newLinearVelocityX3 = newLinearVelocityX2;
    let newLinearVelocityY3 = newLinearVelocityY2;
    let newLinearVelocityZ3 = newLinearVelocityZ2;
    let newMeanVelocityOffsetX2 = newMeanVelocityOffsetX;
    let newMeanVelocityOffsetY2 = newMeanVelocityOffsetY;
    let newMeanVelocityOffsetZ2 = newMeanVelocityOffsetZ;
    let newJumpRising = nextJumpRising;
    let newJumpCoyoteUntil = takeOffCoyoteUntil;
    let newJumpBufferUntil = takeOffBufferUntil;
    if (takeOffJumped) {
      const takeOffLocalX = rowXx * newLinearVelocityX2 + rowYx * newLinearVelocityY2 + rowZx * newLinearVelocityZ2;
      const takeOffRoot = Math.sqrt(Math.max(parameters[JUMP_HEIGHT] * absGravity * 2, 0));
      const takeOffLocalY2 = rowYx2 * (rowYx2 * takeOffRoot) + rowYy * (rowYy * takeOffRoot) + rowYz2 * (rowYz2 * takeOffRoot);
      const takeOffLocalZ = rowZx2 * newLinearVelocityX2 + rowYz * newLinearVelocityY2 + rowZz * newLinearVelocityZ2;
      const takeOffLocalX2 = rowXx * newMeanVelocityOffsetX + rowYx * newMeanVelocityOffsetY + rowZx * newMeanVelocityOffsetZ;
      const takeOffLocalZ2 = rowZx2 * newMeanVelocityOffsetX + rowYz * newMeanVelocityOffsetY + rowZz * newMeanVelocityOffsetZ;
      newLinearVelocityX3 = rowXx * takeOffLocalX + rowYx2 * takeOffLocalY2 + rowZx2 * takeOffLocalZ;
      newLinearVelocityY3 = rowYx * takeOffLocalX + rowYy * takeOffLocalY2 + rowYz * takeOffLocalZ;
      newLinearVelocityZ3 = rowZx * takeOffLocalX + rowYz2 * takeOffLocalY2 + rowZz * takeOffLocalZ;
      newMeanVelocityOffsetX2 = rowXx * takeOffLocalX2 + rowZx2 * takeOffLocalZ2;
      newMeanVelocityOffsetY2 = rowYx * takeOffLocalX2 + rowYz * takeOffLocalZ2;
      newMeanVelocityOffsetZ2 = rowZx * takeOffLocalX2 + rowZz * takeOffLocalZ2;
      newJumpRising = true;
      newJumpCoyoteUntil = 0;
      newJumpBufferUntil = 0;
    }
    carry[27] = newJumpRising ? 1 : 0;
    carry[28] = newJumpCoyoteUntil;
    carry[29] = newJumpBufferUntil;

    // ApplyGravity: movement/Ground/jump/fall
    const fallLocalX = rowXx * newLinearVelocityX3 + rowYx * newLinearVelocityY3 + rowZx * newLinearVelocityZ3;
    const fallLocalY = rowYx2 * newLinearVelocityX3 + rowYy * newLinearVelocityY3 + rowYz2 * newLinearVelocityZ3;
    let fallRising = gravity;
    if (newJumpRising) {
      // GetButton: movement/Ground/jump/jumpButton
      const jumpButtonHeld = state[at + KEY_SPACE] + state[at + KEY_GAMEPAD_0] > 0;

      // Select: Let go early?
      const cut = jumpButtonHeld ? 1 : parameters[JUMP_CUT];

      // ApplyGravity: movement/Ground/jump/fall
      fallRising = gravity * cut;
    }
    const fallRiseTime = fallLocalY > 0 ? (fallRising < 0 ? Math.min(fallLocalY / -fallRising, dt) : dt) : 0;
    const fallPeak = fallLocalY + fallRising * fallRiseTime;
    const fallRest = dt - fallRiseTime;
    const fallEnd = Math.max(fallPeak + gravity * fallRest, -parameters[TERMINAL_VELOCITY]);
    const rowYx2TimesFallEnd = rowYx2 * fallEnd;
    const rowYyTimesFallEnd = rowYy * fallEnd;
    const rowYz2TimesFallEnd = rowYz2 * fallEnd;
    const fallLocalY2 = rowYx2 * rowYx2TimesFallEnd + rowYy * rowYyTimesFallEnd + rowYz2 * rowYz2TimesFallEnd;
    const fallLocalZ = rowZx2 * newLinearVelocityX3 + rowYz * newLinearVelocityY3 + rowZz * newLinearVelocityZ3;
    const newLinearVelocityX4 = rowXx * fallLocalX + rowYx2 * fallLocalY2 + rowZx2 * fallLocalZ;
    const newLinearVelocityY4 = rowYx * fallLocalX + rowYy * fallLocalY2 + rowYz * fallLocalZ;
    const newLinearVelocityZ4 = rowZx * fallLocalX + rowYz2 * fallLocalY2 + rowZz * fallLocalZ;
    const fallLocalX2 = rowXx * newMeanVelocityOffsetX2 + rowYx * newMeanVelocityOffsetY2 + rowZx * newMeanVelocityOffsetZ2;
    const fallFallingTime = Math.max(Math.min(gravity === 0 ? 0 : (fallEnd - fallPeak) / gravity, fallRest), 0);
    const fallTwiceCurved = (fallLocalY + fallPeak) * fallRiseTime + (fallPeak + fallEnd) * fallFallingTime;
    const fallDistance = fallTwiceCurved * 0.5 + fallEnd * (fallRest - fallFallingTime);
    const fallMean = fallDistance / dt;
    const fallSum = rowYx2 * (rowYx2 * fallMean - rowYx2TimesFallEnd) + rowYy * (rowYy * fallMean - rowYyTimesFallEnd);
    const fallLocalY3 = fallSum + rowYz2 * (rowYz2 * fallMean - rowYz2TimesFallEnd);
    const fallLocalZ2 = rowZx2 * newMeanVelocityOffsetX2 + rowYz * newMeanVelocityOffsetY2 + rowZz * newMeanVelocityOffsetZ2;
    const newMeanVelocityOffsetX3 = rowXx * fallLocalX2 + rowYx2 * fallLocalY3 + rowZx2 * fallLocalZ2;
    const newMeanVelocityOffsetY3 = rowYx * fallLocalX2 + rowYy * fallLocalY3 + rowYz * fallLocalZ2;
    const newMeanVelocityOffsetZ3 = rowZx * fallLocalX2 + rowYz2 * fallLocalY3 + rowZz * fallLocalZ2;

    // MoveAndSlide: movement/Ground/move/move
    const moveMotionX = (newLinearVelocityX4 + newMeanVelocityOffsetX3) * dt;
    const moveMotionY = (newLinearVelocityY4 + newMeanVelocityOffsetY3) * dt;
    const moveMotionZ = (newLinearVelocityZ4 + newMeanVelocityOffsetZ3) * dt;
    const movedAt = carry[30];
    const positionX = carry[31];
    const positionY = carry[32];
    const positionZ = carry[33];
    const newCapsuleHeight = carry[34];
    const newFrameX = carry[35];
    const newFrameY = carry[36];
    const newFrameZ = carry[37];
    const newFrameW = carry[38];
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
    query[MOVE_FRAME_X] = newFrameX;
    query[MOVE_FRAME_Y] = newFrameY;
    query[MOVE_FRAME_Z] = newFrameZ;
    query[MOVE_FRAME_W] = newFrameW;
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
    carry[39] = newPositionX;
    carry[40] = newPositionY;
    carry[41] = newPositionZ;
    carry[42] = newGrounded ? 1 : 0;
    carry[43] = newSides ? 1 : 0;
    carry[44] = newAbove ? 1 : 0;
    carry[45] = newNormalX;
    carry[46] = newNormalY;
    carry[47] = newNormalZ;
    carry[48] = newGroundCollider;
    carry[49] = newGroundTagsBounceIce;
    carry[50] = newWallCollider;
    carry[51] = newWallNormalX;
    carry[52] = newWallNormalY;
    carry[53] = newWallNormalZ;
    carry[54] = newWallVelocityX;
    carry[55] = newWallVelocityY;
    carry[56] = newWallVelocityZ;
    const airborne2 = carry[57] !== 0;
    const moveLanded = newGrounded && airborne2;
    let moveCarrierX = groundVelocityX;
    let moveCarrierY = groundVelocityY;
    let moveCarrierZ = groundVelocityZ;
    if (newGrounded) {
      moveCarrierX = moveGroundVelocityX;
      moveCarrierY = moveGroundVelocityY;
      moveCarrierZ = moveGroundVelocityZ;
    }
    carry[58] = moveCarrierX;
    carry[59] = moveCarrierY;
    carry[60] = moveCarrierZ;
    let moveLinearVelocityX = newLinearVelocityX4;
    let moveLinearVelocityY = newLinearVelocityY4;
    let moveLinearVelocityZ = newLinearVelocityZ4;
    if (moveLanded) {
      moveLinearVelocityX = newLinearVelocityX4 - moveCarrierX;
      moveLinearVelocityY = newLinearVelocityY4 - moveCarrierY;
      moveLinearVelocityZ = newLinearVelocityZ4 - moveCarrierZ;
    }
    let moveVertical = 0;
    if (!newGrounded) {
      const moveLocalY = rowYx2 * moveLinearVelocityX + rowYy * moveLinearVelocityY + rowYz2 * moveLinearVelocityZ;
      moveVertical = newAbove ? Math.min(moveLocalY, 0) : moveLocalY;
    }
    carry[61] = moveVertical;
    const yawVelocity = state[at + MOVEMENT_GROUND_TURN_YAW_VELOCITY];
    const modeEntered = carry[62] !== 0;

    // SmoothDampAngle: movement/Ground/turn/yaw
    const yawVelocity2 = modeEntered ? 0 : yawVelocity;
    carry[63] = yawVelocity2;

    // MoveAndSlide: movement/Ground/move/move
    const moveNotTurned = moveCarriedYaw === 0;
    const rotationYaw = carry[64];
    let newRotationYaw = rotationYaw;
    if (!moveNotTurned) {
      const moveYaw = rotationYaw + moveCarriedYaw;
      newRotationYaw = moveYaw - Math.floor(moveYaw * (1 / 360)) * 360;
    }

    // NotEqual: Any input?
    const hasInputLengthSquared = directionX * directionX + directionY * directionY + directionZ * directionZ;
    const hasInput = hasInputLengthSquared >= 1e-10;

    // Formula: Heading
    let heading = newRotationYaw;
    if (hasInput) {
      math.x = rowXx * directionX + rowYx * directionY + rowZx * directionZ;
      math.y = rowZx2 * directionX + rowYz * directionY + rowZz * directionZ;
      computeAtan2(math);
      const headingRadians = math.result;
      heading = headingRadians * (180 / Math.PI);
    }

    // SmoothDampAngle: movement/Ground/turn/yaw
    const yawTurn = heading - newRotationYaw;
    const yawGoal = yawTurn - Math.ceil((yawTurn - 180) * (1 / 360)) * 360;
    const yawOmega = 2 / Math.max(parameters[TURN_SMOOTH_TIME], 0.0001);
    carry[65] = yawOmega;
    const yawImpulseX = (yawVelocity2 - yawGoal * yawOmega) * dt;
    carry[66] = yawImpulseX;
    const yawX = yawOmega * dt;
    const yawDecay = 1 / (((yawX * 0.235 + 0.48) * yawX + 1) * yawX + 1);
    carry[67] = yawDecay;
    const yawNextX = yawGoal + (yawImpulseX - yawGoal) * yawDecay;
    const yawBeyond = yawGoal < yawNextX;
    const yawOvershoots = yawGoal > 0 ? yawBeyond : !yawBeyond;
    carry[68] = yawOvershoots ? 1 : 0;
    const rotationY = carry[69];
    const rotationW = carry[70];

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
    carry[71] = nextRotationYaw;
    const eventJumped = carry[72];
    const animatorJump = carry[73] !== 0;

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
    carry[74] = nextAnimatorJump2 ? 1 : 0;
    const eventLanded = carry[75];

    // Emit: movement/Ground/move/landed
    if (moveLanded) {
      // MoveAndSlide: movement/Ground/move/move
      const moveLocalY = rowYx2 * newLinearVelocityX4 + rowYy * newLinearVelocityY4 + rowYz2 * newLinearVelocityZ4;
      const moveFallSpeed = Math.max(-moveLocalY, 0);

      // Emit: movement/Ground/move/landed
      state[at + EVENT_LANDED] = eventLanded + 1;
      state[at + EMIT_MOVEMENT_GROUND_MOVE_LANDED_0] = moveFallSpeed;
      if (!Number.isFinite(state[at + EMIT_MOVEMENT_GROUND_MOVE_LANDED_0])) overflowed = true;
      state[at + EMIT_MOVEMENT_GROUND_MOVE_LANDED_COUNT] += 1;
    }

    // MoveAndSlide: movement/Ground/move/move
    const newAirborne = !newGrounded;
    carry[76] = newAirborne ? 1 : 0;
    const moveStrideX = newPositionX - positionX - moveCarriedX;
    carry[77] = moveStrideX;
    const moveBlockedX = moveMotionX - moveStrideX;
    const moveStrideY = newPositionY - positionY - moveCarriedY;
    carry[78] = moveStrideY;
    const moveBlockedY = moveMotionY - moveStrideY;
    const moveStrideZ = newPositionZ - positionZ - moveCarriedZ;
    carry[79] = moveStrideZ;
    const moveBlockedZ = moveMotionZ - moveStrideZ;
    const moveLocalX = rowXx * moveBlockedX + rowYx * moveBlockedY + rowZx * moveBlockedZ;
    carry[80] = moveLocalX;
    let moveBlockedUp = 0;
    if (!(newGrounded || newAbove)) {
      moveBlockedUp = rowYx2 * moveBlockedX + rowYy * moveBlockedY + rowYz2 * moveBlockedZ;
    }
    carry[81] = moveBlockedUp;
    const moveLocalZ = rowZx2 * moveBlockedX + rowYz * moveBlockedY + rowZz * moveBlockedZ;
    carry[82] = moveLocalZ;
    const moveLengthSquared = moveLocalX * moveLocalX + moveBlockedUp * moveBlockedUp + moveLocalZ * moveLocalZ;
    const moveBlocked = Math.sqrt(moveLengthSquared);
    carry[83] = moveBlocked;
    const moveLocalX2 = rowXx * moveLinearVelocityX + rowYx * moveLinearVelocityY + rowZx * moveLinearVelocityZ;
    carry[84] = moveLocalX2;
    const moveLocalZ2 = rowZx2 * moveLinearVelocityX + rowYz * moveLinearVelocityY + rowZz * moveLinearVelocityZ;
    carry[85] = moveLocalZ2;
    const moveLocalX3 = rowXx * moveStrideX + rowYx * moveStrideY + rowZx * moveStrideZ;
    carry[86] = moveLocalX3;
    const moveLocalZ3 = rowZx2 * moveStrideX + rowYz * moveStrideY + rowZz * moveStrideZ;
    carry[87] = moveLocalZ3;
  }

  function step$ground$2(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_YAW = 9, VELOCITY_X = 12;
    const VELOCITY_Y = 13, VELOCITY_Z = 14, SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19;
    const NORMAL_Z = 20, AIRBORNE = 49, GROUND_COLLIDER = 61, GROUND_TAGS_BOUNCE_ICE = 62;
    const GROUND_VELOCITY_X = 63, GROUND_VELOCITY_Y = 64, GROUND_VELOCITY_Z = 65;
    const JUMP_BUFFER_UNTIL = 66, JUMP_COYOTE_UNTIL = 67, JUMP_RISING = 68, LINEAR_VELOCITY_X = 83;
    const LINEAR_VELOCITY_Y = 84, LINEAR_VELOCITY_Z = 85, MOVEMENT_GROUND_TURN_YAW_VELOCITY = 89;
    const WALL_COLLIDER = 96, WALL_NORMAL_X = 97, WALL_NORMAL_Y = 98, WALL_NORMAL_Z = 99;

    const moveBlocked = carry[83];
    const moveLocalX = carry[80];
    const moveBlockedUp = carry[81];
    const moveLocalZ = carry[82];
    const rowXx = carry[9];
    const moveCarrierX = carry[58];
    const rowYx = carry[13];
    const moveCarrierY = carry[59];
    const rowZx = carry[15];
    const moveCarrierZ = carry[60];
    const rowYx2 = carry[17];
    const rowYy = carry[18];
    const rowYz2 = carry[19];
    const rowZx2 = carry[11];
    const rowYz = carry[14];
    const rowZz = carry[16];
    const newGrounded = carry[42] !== 0;
    const moveLocalX2 = carry[84];
    const moveVertical = carry[61];
    const moveLocalZ2 = carry[85];
    const newWallVelocityX = carry[54];
    const newWallVelocityY = carry[55];
    const newWallVelocityZ = carry[56];
    const newSides = carry[43] !== 0;
    const dt = carry[21];
    const wallNormalX = carry[88];
    const wallNormalY = carry[89];
    const wallNormalZ = carry[90];
    const moveStrideX = carry[77];
    const moveStrideY = carry[78];
    const moveStrideZ = carry[79];
    const moveLocalX3 = carry[86];
    const moveLocalZ3 = carry[87];

    // MoveAndSlide: movement/Ground/move/move
    let moveLinearVelocityX2: number;
    let moveLinearVelocityY2: number;
    let moveLinearVelocityZ2: number;
    let newGroundVelocityX: number;
    let newGroundVelocityY: number;
    let newGroundVelocityZ: number;
    if (moveBlocked > 1e-7) {
      const moveScale = 1 / moveBlocked;
      const moveIntoX = moveLocalX * moveScale;
      const moveIntoY = moveBlockedUp * moveScale;
      const moveIntoZ = moveLocalZ * moveScale;
      const moveLocalX4 = rowXx * moveCarrierX + rowYx * moveCarrierY + rowZx * moveCarrierZ;
      const moveLocalY = rowYx2 * moveCarrierX + rowYy * moveCarrierY + rowYz2 * moveCarrierZ;
      const moveLocalZ4 = rowZx2 * moveCarrierX + rowYz * moveCarrierY + rowZz * moveCarrierZ;
      let moveUnderfootX = moveLocalX4;
      let moveUnderfootY = moveLocalY;
      let moveUnderfootZ = moveLocalZ4;
      let moveChoice = moveLocalX4;
      let moveChoice2 = moveLocalY;
      let moveChoice3 = moveLocalZ4;
      if (!newGrounded) {
        const moveInheritedInto = Math.max(moveLocalX4 * moveIntoX + moveLocalY * moveIntoY + moveLocalZ4 * moveIntoZ, 0);
        moveUnderfootX = 0;
        moveUnderfootY = 0;
        moveUnderfootZ = 0;
        moveChoice = moveLocalX4 - moveIntoX * moveInheritedInto;
        moveChoice2 = moveLocalY - moveIntoY * moveInheritedInto;
        moveChoice3 = moveLocalZ4 - moveIntoZ * moveInheritedInto;
      }
      const moveInward = moveLocalX2 * moveIntoX + moveVertical * moveIntoY + moveLocalZ2 * moveIntoZ;
      const moveLocalX5 = rowXx * newWallVelocityX + rowYx * newWallVelocityY + rowZx * newWallVelocityZ;
      const moveLocalY2 = rowYx2 * newWallVelocityX + rowYy * newWallVelocityY + rowYz2 * newWallVelocityZ;
      const moveSum = (moveLocalX5 - moveUnderfootX) * moveIntoX + (moveLocalY2 - moveUnderfootY) * moveIntoY;
      const moveLocalZ5 = rowZx2 * newWallVelocityX + rowYz * newWallVelocityY + rowZz * newWallVelocityZ;
      const moveReceding = Math.max(moveSum + (moveLocalZ5 - moveUnderfootZ) * moveIntoZ, 0);
      const moveExcess = Math.max(moveInward - moveReceding, 0);
      const moveRemoved = newSides ? moveExcess : Math.min(moveExcess, moveBlocked * 2 / dt);
      const moveAlongX = moveLocalX2 - moveIntoX * moveInward;
      const moveLocalX6 = rowXx * wallNormalX + rowYx * wallNormalY + rowZx * wallNormalZ;
      const moveLocalY3 = rowYx2 * wallNormalX + rowYy * wallNormalY + rowYz2 * wallNormalZ;
      const moveLocalZ6 = rowZx2 * wallNormalX + rowYz * wallNormalY + rowZz * wallNormalZ;
      const moveStraight = moveIntoX * moveLocalX6 + moveIntoY * moveLocalY3 + moveIntoZ * moveLocalZ6 < -0.99999999;
      const moveAlongY = moveVertical - moveIntoY * moveInward;
      const moveAlongZ = moveLocalZ2 - moveIntoZ * moveInward;
      let moveFriction = 0;
      if (newSides && newGrounded && !moveStraight) {
        const moveLengthSquared2 = moveAlongX * moveAlongX + moveAlongY * moveAlongY + moveAlongZ * moveAlongZ;
        const moveLengthSquared2TimesDt = moveLengthSquared2 * dt;
        let moveAchieved = 0;
        if (moveLengthSquared2TimesDt !== 0) {
          const moveLocalY4 = rowYx2 * moveStrideX + rowYy * moveStrideY + rowYz2 * moveStrideZ;
          const moveStrideAlong = moveAlongX * moveLocalX3 + moveAlongY * moveLocalY4 + moveAlongZ * moveLocalZ3;
          moveAchieved = moveStrideAlong / moveLengthSquared2TimesDt;
        }
        moveFriction = Math.min(Math.max(1 - moveAchieved, 0), 1);
      }
      const moveSlidX = moveLocalX2 - moveIntoX * moveRemoved - moveAlongX * moveFriction;
      const moveSlidY = moveVertical - moveIntoY * moveRemoved - moveAlongY * moveFriction;
      const moveLeast = Math.min(moveSlidY, Math.max(moveVertical, 0));
      const moveSlidZ = moveLocalZ2 - moveIntoZ * moveRemoved - moveAlongZ * moveFriction;
      moveLinearVelocityX2 = rowXx * moveSlidX + rowYx2 * moveLeast + rowZx2 * moveSlidZ;
      moveLinearVelocityY2 = rowYx * moveSlidX + rowYy * moveLeast + rowYz * moveSlidZ;
      moveLinearVelocityZ2 = rowZx * moveSlidX + rowYz2 * moveLeast + rowZz * moveSlidZ;
      newGroundVelocityX = rowXx * moveChoice + rowYx2 * moveChoice2 + rowZx2 * moveChoice3;
      newGroundVelocityY = rowYx * moveChoice + rowYy * moveChoice2 + rowYz * moveChoice3;
      newGroundVelocityZ = rowZx * moveChoice + rowYz2 * moveChoice2 + rowZz * moveChoice3;
    } else {
      moveLinearVelocityX2 = rowXx * moveLocalX2 + rowYx2 * moveVertical + rowZx2 * moveLocalZ2;
      moveLinearVelocityY2 = rowYx * moveLocalX2 + rowYy * moveVertical + rowYz * moveLocalZ2;
      moveLinearVelocityZ2 = rowZx * moveLocalX2 + rowYz2 * moveVertical + rowZz * moveLocalZ2;
      newGroundVelocityX = moveCarrierX;
      newGroundVelocityY = moveCarrierY;
      newGroundVelocityZ = moveCarrierZ;
    }
    const grounded = carry[0] !== 0;
    const newAirborne = carry[76] !== 0;
    let newLinearVelocityX5 = moveLinearVelocityX2;
    let newLinearVelocityY5 = moveLinearVelocityY2;
    let newLinearVelocityZ5 = moveLinearVelocityZ2;
    if (grounded && newAirborne) {
      newLinearVelocityX5 = moveLinearVelocityX2 + moveCarrierX;
      newLinearVelocityY5 = moveLinearVelocityY2 + moveCarrierY;
      newLinearVelocityZ5 = moveLinearVelocityZ2 + moveCarrierZ;
    }
    const travelX = carry[91];
    const newTravelX = travelX + moveLocalX3;
    carry[92] = newTravelX;
    const travelZ = carry[93];
    const newTravelZ = travelZ + moveLocalZ3;
    carry[94] = newTravelZ;
    const newVelocityX = moveStrideX / dt;
    const newVelocityY = moveStrideY / dt;
    const newVelocityZ = moveStrideZ / dt;

    // Formula: Ground speed
    const groundSpeedSum = rowXx * newVelocityX + rowYx * newVelocityY + rowZx * newVelocityZ;
    const groundSpeedSum2 = rowZx2 * newVelocityX + rowYz * newVelocityY + rowZz * newVelocityZ;
    const groundSpeedLengthSquared = groundSpeedSum * groundSpeedSum + groundSpeedSum2 * groundSpeedSum2;
    const groundSpeed = Math.sqrt(groundSpeedLengthSquared);
    const animatorSpeed = carry[95];

    // SetAnimatorFloat: movement/Ground/move/stride/showSpeed
    const showSpeedDamped = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));
    carry[96] = showSpeedDamped;

    // Velocity: movement/Ground/move/stride/velocity
    const velocityLocalY = rowYx2 * newLinearVelocityX5 + rowYy * newLinearVelocityY5 + rowYz2 * newLinearVelocityZ5;
    const velocityVertical2 = Math.abs(velocityLocalY) < 1e-9 ? 0 : velocityLocalY;
    carry[97] = velocityVertical2;

    // MoveAndSlide: movement/Ground/move/move
    state[at + LINEAR_VELOCITY_X] = newLinearVelocityX5;
    state[at + LINEAR_VELOCITY_Y] = newLinearVelocityY5;
    state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ5;
    const newJumpCoyoteUntil = carry[28];

    // StartJump: movement/Ground/jump/takeOff
    state[at + JUMP_COYOTE_UNTIL] = newJumpCoyoteUntil;
    const newJumpBufferUntil = carry[29];
    state[at + JUMP_BUFFER_UNTIL] = newJumpBufferUntil;
    const newJumpRising = carry[27] !== 0;

    // MoveAndSlide: movement/Ground/move/move
    state[at + JUMP_RISING] = newJumpRising && newAirborne ? 1 : 0;
    const newPositionX = carry[39];
    state[at + POSITION_X] = newPositionX;
    const newPositionY = carry[40];
    state[at + POSITION_Y] = newPositionY;
    const newPositionZ = carry[41];
    state[at + POSITION_Z] = newPositionZ;
    state[at + SIDES] = newSides ? 1 : 0;
    const newAbove = carry[44] !== 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = newVelocityY;
    state[at + VELOCITY_Z] = newVelocityZ;
    const newNormalX = carry[45];
    state[at + NORMAL_X] = newNormalX;
    const newNormalY = carry[46];
    state[at + NORMAL_Y] = newNormalY;
    const newNormalZ = carry[47];
    state[at + NORMAL_Z] = newNormalZ;
    const newGroundCollider = carry[48];
    state[at + GROUND_COLLIDER] = newGroundCollider;
    const newGroundTagsBounceIce = carry[49];
    state[at + GROUND_TAGS_BOUNCE_ICE] = newGroundTagsBounceIce;
    state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
    state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
    state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;
    const newWallCollider = carry[50];
    state[at + WALL_COLLIDER] = newWallCollider;
    const newWallNormalX = carry[51];
    state[at + WALL_NORMAL_X] = newWallNormalX;
    const newWallNormalY = carry[52];
    state[at + WALL_NORMAL_Y] = newWallNormalY;
    const newWallNormalZ = carry[53];
    state[at + WALL_NORMAL_Z] = newWallNormalZ;
    const nextRotationYaw = carry[71];

    // SetYaw: movement/Ground/turn/face
    state[at + ROTATION_YAW] = nextRotationYaw;

    // MoveAndSlide: movement/Ground/move/move
    state[at + AIRBORNE] = newAirborne ? 1 : 0;
    const yawOvershoots = carry[68] !== 0;
    const yawVelocity2 = carry[63];
    const yawImpulseX = carry[66];
    const yawOmega = carry[65];
    const yawDecay = carry[67];

    // SmoothDampAngle: movement/Ground/turn/yaw
    state[at + MOVEMENT_GROUND_TURN_YAW_VELOCITY] = yawOvershoots ? 0 : (yawVelocity2 - yawImpulseX * yawOmega) * yawDecay;
    if (!Number.isFinite(state[at + MOVEMENT_GROUND_TURN_YAW_VELOCITY])) overflowed = true;
  }

  function step$air$1(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const ROTATION_Y = 6, ROTATION_W = 8, CAMERA_YAW = 10, EVENT_JUMPED = 22, EVENT_LANDED = 23;
    const EMIT_MOVEMENT_AIR_JUMP_JUMPED_COUNT = 51, EMIT_MOVEMENT_AIR_MOVE_LANDED_0 = 52;
    const EMIT_MOVEMENT_AIR_MOVE_LANDED_COUNT = 53, KEY_ARROW_DOWN = 69, KEY_ARROW_LEFT = 70;
    const KEY_ARROW_RIGHT = 71, KEY_ARROW_UP = 72, KEY_GAMEPAD_0 = 73, KEY_A = 76, KEY_D = 78;
    const KEY_S = 79, KEY_W = 80, KEY_SPACE = 82, MOVEMENT_AIR_TURN_YAW_VELOCITY = 88;
    const STICK_HORIZONTAL = 92, STICK_VERTICAL = 93;
    const ACCELERATION = 0, AIR_CONTROL = 1, COYOTE_TIME = 6, GRAVITY = 9, GROUND_SNAP = 10;
    const JUMP_BUFFER = 11, JUMP_CUT = 12, JUMP_HEIGHT = 13, TERMINAL_VELOCITY = 15;
    const TURN_SMOOTH_TIME = 16;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_FRAME_X = 33, MOVE_FRAME_Y = 34, MOVE_FRAME_Z = 35, MOVE_FRAME_W = 36;
    const MOVE_GROUND_COLLIDER = 64, MOVE_GROUND_TAGS = 65, MOVE_GROUND_VELOCITY_X = 66;
    const MOVE_GROUND_VELOCITY_Y = 67, MOVE_GROUND_VELOCITY_Z = 68, MOVE_WALL_COLLIDER = 69;
    const MOVE_WALL_NORMAL_X = 71, MOVE_WALL_NORMAL_Y = 72, MOVE_WALL_NORMAL_Z = 73;
    const MOVE_WALL_VELOCITY_X = 74, MOVE_WALL_VELOCITY_Y = 75, MOVE_WALL_VELOCITY_Z = 76;

    const groundVelocityX = carry[2];
    const groundVelocityY = carry[3];
    const groundVelocityZ = carry[4];
    const grounded = carry[0] !== 0;

    // AccelerateTo: movement/Air/run/accelerate
    let accelerateInheritedX = groundVelocityX;
    let accelerateInheritedY = groundVelocityY;
    let accelerateInheritedZ = groundVelocityZ;
    if (grounded) {
      accelerateInheritedX = 0;
      accelerateInheritedY = 0;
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
    const rowZz2 = 1 - sinHalfYaw * sinHalfYaw * 2;
    const lengthSquared = horizontal * horizontal + vertical * vertical;
    const scale = lengthSquared > 1 ? 1 / Math.sqrt(lengthSquared) : 1;
    const horizontalTimesScale = horizontal * scale;
    const twiceWy2 = cosHalfYaw * sinHalfYaw * 2;
    const verticalTimesScale = vertical * scale;
    const directionSum = rowZz2 * horizontalTimesScale + twiceWy2 * verticalTimesScale;
    const directionDifference = rowZz2 * verticalTimesScale - twiceWy2 * horizontalTimesScale;
    const rowXx = carry[9];
    const rowZx2 = carry[11];
    const directionX = rowXx * directionSum + rowZx2 * directionDifference;
    const rowYx = carry[13];
    const rowYz = carry[14];
    const directionY = rowYx * directionSum + rowYz * directionDifference;
    const rowZx = carry[15];
    const rowZz = carry[16];
    const directionZ = rowZx * directionSum + rowZz * directionDifference;
    const speed = carry[20];

    // Multiply: Wanted velocity
    const targetX = directionX * speed;
    const targetY = directionY * speed;
    const targetZ = directionZ * speed;

    // Multiply: movement/Air/run/rate
    const rate = parameters[ACCELERATION] * parameters[AIR_CONTROL];

    // AccelerateTo: movement/Air/run/accelerate
    const accelerateGoalX = targetX + accelerateInheritedX;
    const accelerateGoalY = targetY + accelerateInheritedY;
    const accelerateGoalZ = targetZ + accelerateInheritedZ;
    const accelerateLocalX = rowXx * accelerateGoalX + rowYx * accelerateGoalY + rowZx * accelerateGoalZ;
    const localX = carry[10];
    const accelerateGapX = accelerateLocalX - localX;
    const accelerateLocalZ = rowZx2 * accelerateGoalX + rowYz * accelerateGoalY + rowZz * accelerateGoalZ;
    const localZ = carry[12];
    const accelerateGapZ = accelerateLocalZ - localZ;
    const accelerateLengthSquared = accelerateGapX * accelerateGapX + accelerateGapZ * accelerateGapZ;
    const accelerateDistance = Math.sqrt(accelerateLengthSquared);
    const dt = carry[21];
    const accelerateGain = Math.max(rate, 0) * dt;
    let accelerateEndX = accelerateLocalX;
    let accelerateEndZ = accelerateLocalZ;
    if (accelerateDistance > accelerateGain) {
      const accelerateShare = accelerateGain / accelerateDistance;
      accelerateEndX = localX + accelerateGapX * accelerateShare;
      accelerateEndZ = localZ + accelerateGapZ * accelerateShare;
    }
    const accelerateWorldX = rowXx * accelerateEndX + rowZx2 * accelerateEndZ;
    const accelerateWorldY = rowYx * accelerateEndX + rowYz * accelerateEndZ;
    const accelerateWorldZ = rowZx * accelerateEndX + rowZz * accelerateEndZ;
    const accelerateLocalX2 = rowXx * accelerateWorldX + rowYx * accelerateWorldY + rowZx * accelerateWorldZ;
    const accelerateLocalZ2 = rowZx2 * accelerateWorldX + rowYz * accelerateWorldY + rowZz * accelerateWorldZ;
    const rowYx2 = carry[17];
    const localY = carry[98];
    const newLinearVelocityX2 = rowXx * accelerateLocalX2 + rowYx2 * localY + rowZx2 * accelerateLocalZ2;
    const rowYy = carry[18];
    const newLinearVelocityY2 = rowYx * accelerateLocalX2 + rowYy * localY + rowYz * accelerateLocalZ2;
    const rowYz2 = carry[19];
    const newLinearVelocityZ2 = rowZx * accelerateLocalX2 + rowYz2 * localY + rowZz * accelerateLocalZ2;
    const accelerateStepsLeft = accelerateGain === 0 ? 0 : accelerateDistance / accelerateGain;
    const accelerateLag = Math.min(accelerateStepsLeft, 1) * 0.5;
    const accelerateMeanX = accelerateEndX + (localX - accelerateEndX) * accelerateLag;
    const accelerateMeanZ = accelerateEndZ + (localZ - accelerateEndZ) * accelerateLag;
    const accelerateDifference = rowXx * accelerateMeanX + rowZx2 * accelerateMeanZ - accelerateWorldX;
    const accelerateDifference2 = rowYx * accelerateMeanX + rowYz * accelerateMeanZ - accelerateWorldY;
    const accelerateDifference3 = rowZx * accelerateMeanX + rowZz * accelerateMeanZ - accelerateWorldZ;
    const accelerateLocalX3 = rowXx * accelerateDifference + rowYx * accelerateDifference2 + rowZx * accelerateDifference3;
    const accelerateLocalZ3 = rowZx2 * accelerateDifference + rowYz * accelerateDifference2 + rowZz * accelerateDifference3;
    const newMeanVelocityOffsetX = rowXx * accelerateLocalX3 + rowZx2 * accelerateLocalZ3;
    const newMeanVelocityOffsetY = rowYx * accelerateLocalX3 + rowYz * accelerateLocalZ3;
    const newMeanVelocityOffsetZ = rowZx * accelerateLocalX3 + rowZz * accelerateLocalZ3;
    const pressedSpace = carry[22];
    const pressedGamepad0 = carry[23];

    // GetButton: movement/Air/jump/jumpButton
    const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;

    // StartJump: movement/Air/jump/takeOff
    const takeOffLocalY = rowYx2 * newLinearVelocityX2 + rowYy * newLinearVelocityY2 + rowYz2 * newLinearVelocityZ2;
    const takeOffRising = (Math.abs(takeOffLocalY) < 1e-9 ? 0 : takeOffLocalY) > 0;
    const takeOffSupported = grounded && !takeOffRising;
    const now = carry[24];
    const jumpCoyoteUntil = carry[25];
    let takeOffCoyoteUntil: number;
    if (takeOffSupported) {
      takeOffCoyoteUntil = now + parameters[COYOTE_TIME];
    } else {
      takeOffCoyoteUntil = takeOffRising ? 0 : jumpCoyoteUntil;
    }
    const takeOffWithSlack = now + 1e-9;
    const takeOffMayJump = takeOffSupported || takeOffCoyoteUntil > takeOffWithSlack;
    const jumpBufferUntil = carry[26];
    const takeOffBufferUntil = jumpButtonPressed ? now + parameters[JUMP_BUFFER] : jumpBufferUntil;
    const takeOffWanted = jumpButtonPressed || takeOffBufferUntil > takeOffWithSlack;
    const takeOffJumped = takeOffMayJump && takeOffWanted;
    const gravity = parameters[GRAVITY];
    const jumpRising = carry[8] !== 0;
    let newLinearVelocityX3 = newLinearVelocityX2;
    let newLinearVelocityY3 = newLinearVelocityY2;
    let newLinearVelocityZ3 = newLinearVelocityZ2;
    let newMeanVelocityOffsetX2 = newMeanVelocityOffsetX;
    let newMeanVelocityOffsetY2 = newMeanVelocityOffsetY;
    let newMeanVelocityOffsetZ2 = newMeanVelocityOffsetZ;
    let newJumpCoyoteUntil = takeOffCoyoteUntil;
    let newJumpBufferUntil = takeOffBufferUntil;
    let newJumpRising = jumpRising;
    if (takeOffJumped) {
      const takeOffLocalX = rowXx * newLinearVelocityX2 + rowYx * newLinearVelocityY2 + rowZx * newLinearVelocityZ2;
      const takeOffRoot = Math.sqrt(Math.max(parameters[JUMP_HEIGHT] * Math.abs(gravity) * 2, 0));
      const takeOffLocalY2 = rowYx2 * (rowYx2 * takeOffRoot) + rowYy * (rowYy * takeOffRoot) + rowYz2 * (rowYz2 * takeOffRoot);
      const takeOffLocalZ = rowZx2 * newLinearVelocityX2 + rowYz * newLinearVelocityY2 + rowZz * newLinearVelocityZ2;
      const takeOffLocalX2 = rowXx * newMeanVelocityOffsetX + rowYx * newMeanVelocityOffsetY + rowZx * newMeanVelocityOffsetZ;
      const takeOffLocalZ2 = rowZx2 * newMeanVelocityOffsetX + rowYz * newMeanVelocityOffsetY + rowZz * newMeanVelocityOffsetZ;
      newLinearVelocityX3 = rowXx * takeOffLocalX + rowYx2 * takeOffLocalY2 + rowZx2 * takeOffLocalZ;
      newLinearVelocityY3 = rowYx * takeOffLocalX + rowYy * takeOffLocalY2 + rowYz * takeOffLocalZ;
      newLinearVelocityZ3 = rowZx * takeOffLocalX + rowYz2 * takeOffLocalY2 + rowZz * takeOffLocalZ;
      newMeanVelocityOffsetX2 = rowXx * takeOffLocalX2 + rowZx2 * takeOffLocalZ2;
      newMeanVelocityOffsetY2 = rowYx * takeOffLocalX2 + rowYz * takeOffLocalZ2;
      newMeanVelocityOffsetZ2 = rowZx * takeOffLocalX2 + rowZz * takeOffLocalZ2;
      newJumpCoyoteUntil = 0;
      newJumpBufferUntil = 0;
      newJumpRising = true;
    }
    carry[99] = newJumpCoyoteUntil;
    carry[100] = newJumpBufferUntil;
    carry[101] = newJumpRising ? 1 : 0;

    // ApplyGravity: movement/Air/jump/fall
    const fallLocalX = rowXx * newLinearVelocityX3 + rowYx * newLinearVelocityY3 + rowZx * newLinearVelocityZ3;
    const fallLocalY = rowYx2 * newLinearVelocityX3 + rowYy * newLinearVelocityY3 + rowYz2 * newLinearVelocityZ3;
    let fallRising = gravity;
    if (newJumpRising) {
      // GetButton: movement/Air/jump/jumpButton
      const jumpButtonHeld = state[at + KEY_SPACE] + state[at + KEY_GAMEPAD_0] > 0;

      // Select: Let go early?
      const cut = jumpButtonHeld ? 1 : parameters[JUMP_CUT];

      // ApplyGravity: movement/Air/jump/fall
      fallRising = gravity * cut;
    }
    const fallRiseTime = fallLocalY > 0 ? (fallRising < 0 ? Math.min(fallLocalY / -fallRising, dt) : dt) : 0;
    const fallPeak = fallLocalY + fallRising * fallRiseTime;
    const fallRest = dt - fallRiseTime;
    const fallEnd = Math.max(fallPeak + gravity * fallRest, -parameters[TERMINAL_VELOCITY]);
    const rowYx2TimesFallEnd = rowYx2 * fallEnd;
    const rowYyTimesFallEnd = rowYy * fallEnd;
    const rowYz2TimesFallEnd = rowYz2 * fallEnd;
    const fallLocalY2 = rowYx2 * rowYx2TimesFallEnd + rowYy * rowYyTimesFallEnd + rowYz2 * rowYz2TimesFallEnd;
    const fallLocalZ = rowZx2 * newLinearVelocityX3 + rowYz * newLinearVelocityY3 + rowZz * newLinearVelocityZ3;
    const newLinearVelocityX4 = rowXx * fallLocalX + rowYx2 * fallLocalY2 + rowZx2 * fallLocalZ;
    const newLinearVelocityY4 = rowYx * fallLocalX + rowYy * fallLocalY2 + rowYz * fallLocalZ;
    const newLinearVelocityZ4 = rowZx * fallLocalX + rowYz2 * fallLocalY2 + rowZz * fallLocalZ;
    const fallLocalX2 = rowXx * newMeanVelocityOffsetX2 + rowYx * newMeanVelocityOffsetY2 + rowZx * newMeanVelocityOffsetZ2;
    const fallFallingTime = Math.max(Math.min(gravity === 0 ? 0 : (fallEnd - fallPeak) / gravity, fallRest), 0);
    const fallTwiceCurved = (fallLocalY + fallPeak) * fallRiseTime + (fallPeak + fallEnd) * fallFallingTime;
    const fallDistance = fallTwiceCurved * 0.5 + fallEnd * (fallRest - fallFallingTime);
    const fallMean = fallDistance / dt;
    const fallSum = rowYx2 * (rowYx2 * fallMean - rowYx2TimesFallEnd) + rowYy * (rowYy * fallMean - rowYyTimesFallEnd);
    const fallLocalY3 = fallSum + rowYz2 * (rowYz2 * fallMean - rowYz2TimesFallEnd);
    const fallLocalZ2 = rowZx2 * newMeanVelocityOffsetX2 + rowYz * newMeanVelocityOffsetY2 + rowZz * newMeanVelocityOffsetZ2;
    const newMeanVelocityOffsetX3 = rowXx * fallLocalX2 + rowYx2 * fallLocalY3 + rowZx2 * fallLocalZ2;
    const newMeanVelocityOffsetY3 = rowYx * fallLocalX2 + rowYy * fallLocalY3 + rowYz * fallLocalZ2;
    const newMeanVelocityOffsetZ3 = rowZx * fallLocalX2 + rowYz2 * fallLocalY3 + rowZz * fallLocalZ2;

    // MoveAndSlide: movement/Air/move/move
    const moveMotionX = (newLinearVelocityX4 + newMeanVelocityOffsetX3) * dt;
    const moveMotionY = (newLinearVelocityY4 + newMeanVelocityOffsetY3) * dt;
    const moveMotionZ = (newLinearVelocityZ4 + newMeanVelocityOffsetZ3) * dt;
    const movedAt = carry[30];
    const positionX = carry[31];
    const positionY = carry[32];
    const positionZ = carry[33];
    const newCapsuleHeight = carry[34];
    const newFrameX = carry[35];
    const newFrameY = carry[36];
    const newFrameZ = carry[37];
    const newFrameW = carry[38];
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
    query[MOVE_FRAME_X] = newFrameX;
    query[MOVE_FRAME_Y] = newFrameY;
    query[MOVE_FRAME_Z] = newFrameZ;
    query[MOVE_FRAME_W] = newFrameW;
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
    carry[102] = newPositionX;
    carry[103] = newPositionY;
    carry[104] = newPositionZ;
    carry[105] = newGrounded ? 1 : 0;
    carry[106] = newSides ? 1 : 0;
    carry[107] = newAbove ? 1 : 0;
    carry[108] = newNormalX;
    carry[109] = newNormalY;
    carry[110] = newNormalZ;
    carry[111] = newGroundCollider;
    carry[112] = newGroundTagsBounceIce;
    carry[113] = newWallCollider;
    carry[114] = newWallNormalX;
    carry[115] = newWallNormalY;
    carry[116] = newWallNormalZ;
    carry[117] = newWallVelocityX;
    carry[118] = newWallVelocityY;
    carry[119] = newWallVelocityZ;
    const airborne2 = carry[57] !== 0;
    const moveLanded = newGrounded && airborne2;
    let moveCarrierX = groundVelocityX;
    let moveCarrierY = groundVelocityY;
    let moveCarrierZ = groundVelocityZ;
    if (newGrounded) {
      moveCarrierX = moveGroundVelocityX;
      moveCarrierY = moveGroundVelocityY;
      moveCarrierZ = moveGroundVelocityZ;
    }
    carry[120] = moveCarrierX;
    carry[121] = moveCarrierY;
    carry[122] = moveCarrierZ;
    let moveLinearVelocityX = newLinearVelocityX4;
    let moveLinearVelocityY = newLinearVelocityY4;
    let moveLinearVelocityZ = newLinearVelocityZ4;
    if (moveLanded) {
      moveLinearVelocityX = newLinearVelocityX4 - moveCarrierX;
      moveLinearVelocityY = newLinearVelocityY4 - moveCarrierY;
      moveLinearVelocityZ = newLinearVelocityZ4 - moveCarrierZ;
    }
    const moveLocalY = rowYx2 * moveLinearVelocityX + rowYy * moveLinearVelocityY + rowYz2 * moveLinearVelocityZ;
    const moveVertical = newGrounded ? 0 : newAbove ? Math.min(moveLocalY, 0) : moveLocalY;
    carry[123] = moveVertical;
    const yawVelocity = state[at + MOVEMENT_AIR_TURN_YAW_VELOCITY];
    const modeEntered = carry[62] !== 0;

    // SmoothDampAngle: movement/Air/turn/yaw
    const yawVelocity2 = modeEntered ? 0 : yawVelocity;
    carry[124] = yawVelocity2;

    // MoveAndSlide: movement/Air/move/move
    const moveNotTurned = moveCarriedYaw === 0;
    const rotationYaw = carry[64];
    let newRotationYaw = rotationYaw;
    if (!moveNotTurned) {
      const moveYaw = rotationYaw + moveCarriedYaw;
      newRotationYaw = moveYaw - Math.floor(moveYaw * (1 / 360)) * 360;
    }

    // NotEqual: Any input?
    const hasInputLengthSquared = directionX * directionX + directionY * directionY + directionZ * directionZ;
    const hasInput = hasInputLengthSquared >= 1e-10;

    // Formula: Heading
    let heading = newRotationYaw;
    if (hasInput) {
      math.x = rowXx * directionX + rowYx * directionY + rowZx * directionZ;
      math.y = rowZx2 * directionX + rowYz * directionY + rowZz * directionZ;
      computeAtan2(math);
      const headingRadians = math.result;
      heading = headingRadians * (180 / Math.PI);
    }

    // SmoothDampAngle: movement/Air/turn/yaw
    const yawTurn = heading - newRotationYaw;
    const yawGoal = yawTurn - Math.ceil((yawTurn - 180) * (1 / 360)) * 360;
    const yawOmega = 2 / Math.max(parameters[TURN_SMOOTH_TIME], 0.0001);
    carry[125] = yawOmega;
    const yawImpulseX = (yawVelocity2 - yawGoal * yawOmega) * dt;
    carry[126] = yawImpulseX;
    const yawX = yawOmega * dt;
    const yawDecay = 1 / (((yawX * 0.235 + 0.48) * yawX + 1) * yawX + 1);
    carry[127] = yawDecay;
    const yawNextX = yawGoal + (yawImpulseX - yawGoal) * yawDecay;
    const yawBeyond = yawGoal < yawNextX;
    const yawOvershoots = yawGoal > 0 ? yawBeyond : !yawBeyond;
    carry[128] = yawOvershoots ? 1 : 0;
    const animatorJump = carry[73] !== 0;

    // SetAnimatorTrigger: movement/Air/jump/showJump
    const nextAnimatorJump = takeOffJumped ? true : animatorJump;
    carry[129] = nextAnimatorJump ? 1 : 0;
    const eventJumped = carry[72];

    // Emit: movement/Air/jump/jumped
    if (takeOffJumped) {
      state[at + EVENT_JUMPED] = eventJumped + 1;
      state[at + EMIT_MOVEMENT_AIR_JUMP_JUMPED_COUNT] += 1;
    }
    const rotationY = carry[69];
    const rotationW = carry[70];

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
    carry[130] = nextRotationYaw;
    const eventLanded = carry[75];

    // Emit: movement/Air/move/landed
    if (moveLanded) {
      // MoveAndSlide: movement/Air/move/move
      const moveLocalY2 = rowYx2 * newLinearVelocityX4 + rowYy * newLinearVelocityY4 + rowYz2 * newLinearVelocityZ4;
      const moveFallSpeed = Math.max(-moveLocalY2, 0);

      // Emit: movement/Air/move/landed
      state[at + EMIT_MOVEMENT_AIR_MOVE_LANDED_0] = moveFallSpeed;
      if (!Number.isFinite(state[at + EMIT_MOVEMENT_AIR_MOVE_LANDED_0])) overflowed = true;
      state[at + EVENT_LANDED] = eventLanded + 1;
      state[at + EMIT_MOVEMENT_AIR_MOVE_LANDED_COUNT] += 1;
    }

    // MoveAndSlide: movement/Air/move/move
    const newAirborne = !newGrounded;
    carry[131] = newAirborne ? 1 : 0;
    const moveStrideX = newPositionX - positionX - moveCarriedX;
    carry[132] = moveStrideX;
    const moveBlockedX = moveMotionX - moveStrideX;
    const moveStrideY = newPositionY - positionY - moveCarriedY;
    carry[133] = moveStrideY;
    const moveBlockedY = moveMotionY - moveStrideY;
    const moveStrideZ = newPositionZ - positionZ - moveCarriedZ;
    carry[134] = moveStrideZ;
    const moveBlockedZ = moveMotionZ - moveStrideZ;
    const moveLocalX = rowXx * moveBlockedX + rowYx * moveBlockedY + rowZx * moveBlockedZ;
    carry[135] = moveLocalX;
    let moveBlockedUp = 0;
    if (!(newGrounded || newAbove)) {
      moveBlockedUp = rowYx2 * moveBlockedX + rowYy * moveBlockedY + rowYz2 * moveBlockedZ;
    }
    carry[136] = moveBlockedUp;
    const moveLocalZ = rowZx2 * moveBlockedX + rowYz * moveBlockedY + rowZz * moveBlockedZ;
    carry[137] = moveLocalZ;
    const moveLengthSquared = moveLocalX * moveLocalX + moveBlockedUp * moveBlockedUp + moveLocalZ * moveLocalZ;
    const moveBlocked = Math.sqrt(moveLengthSquared);
    carry[138] = moveBlocked;
    const moveLocalX2 = rowXx * moveLinearVelocityX + rowYx * moveLinearVelocityY + rowZx * moveLinearVelocityZ;
    carry[139] = moveLocalX2;
    const moveLocalZ2 = rowZx2 * moveLinearVelocityX + rowYz * moveLinearVelocityY + rowZz * moveLinearVelocityZ;
    carry[140] = moveLocalZ2;
    const moveLocalX3 = rowXx * moveStrideX + rowYx * moveStrideY + rowZx * moveStrideZ;
    carry[141] = moveLocalX3;
    const moveLocalZ3 = rowZx2 * moveStrideX + rowYz * moveStrideY + rowZz * moveStrideZ;
    carry[142] = moveLocalZ3;
  }

  function step$air$2(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_YAW = 9, VELOCITY_X = 12;
    const VELOCITY_Y = 13, VELOCITY_Z = 14, SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19;
    const NORMAL_Z = 20, AIRBORNE = 49, GROUND_COLLIDER = 61, GROUND_TAGS_BOUNCE_ICE = 62;
    const GROUND_VELOCITY_X = 63, GROUND_VELOCITY_Y = 64, GROUND_VELOCITY_Z = 65;
    const JUMP_BUFFER_UNTIL = 66, JUMP_COYOTE_UNTIL = 67, JUMP_RISING = 68, LINEAR_VELOCITY_X = 83;
    const LINEAR_VELOCITY_Y = 84, LINEAR_VELOCITY_Z = 85, MOVEMENT_AIR_TURN_YAW_VELOCITY = 88;
    const WALL_COLLIDER = 96, WALL_NORMAL_X = 97, WALL_NORMAL_Y = 98, WALL_NORMAL_Z = 99;

    const moveBlocked = carry[138];
    const moveLocalX = carry[135];
    const moveBlockedUp = carry[136];
    const moveLocalZ = carry[137];
    const rowXx = carry[9];
    const moveCarrierX = carry[120];
    const rowYx = carry[13];
    const moveCarrierY = carry[121];
    const rowZx = carry[15];
    const moveCarrierZ = carry[122];
    const rowYx2 = carry[17];
    const rowYy = carry[18];
    const rowYz2 = carry[19];
    const rowZx2 = carry[11];
    const rowYz = carry[14];
    const rowZz = carry[16];
    const newGrounded = carry[105] !== 0;
    const moveLocalX2 = carry[139];
    const moveVertical = carry[123];
    const moveLocalZ2 = carry[140];
    const newWallVelocityX = carry[117];
    const newWallVelocityY = carry[118];
    const newWallVelocityZ = carry[119];
    const newSides = carry[106] !== 0;
    const dt = carry[21];
    const wallNormalX = carry[88];
    const wallNormalY = carry[89];
    const wallNormalZ = carry[90];
    const moveStrideX = carry[132];
    const moveStrideY = carry[133];
    const moveStrideZ = carry[134];
    const moveLocalX3 = carry[141];
    const moveLocalZ3 = carry[142];

    // MoveAndSlide: movement/Air/move/move
    let moveLinearVelocityX2: number;
    let moveLinearVelocityY2: number;
    let moveLinearVelocityZ2: number;
    let newGroundVelocityX: number;
    let newGroundVelocityY: number;
    let newGroundVelocityZ: number;
    if (moveBlocked > 1e-7) {
      const moveScale = 1 / moveBlocked;
      const moveIntoX = moveLocalX * moveScale;
      const moveIntoY = moveBlockedUp * moveScale;
      const moveIntoZ = moveLocalZ * moveScale;
      const moveLocalX4 = rowXx * moveCarrierX + rowYx * moveCarrierY + rowZx * moveCarrierZ;
      const moveLocalY2 = rowYx2 * moveCarrierX + rowYy * moveCarrierY + rowYz2 * moveCarrierZ;
      const moveLocalZ4 = rowZx2 * moveCarrierX + rowYz * moveCarrierY + rowZz * moveCarrierZ;
      let moveUnderfootX = moveLocalX4;
      let moveUnderfootY = moveLocalY2;
      let moveUnderfootZ = moveLocalZ4;
      let moveChoice = moveLocalX4;
      let moveChoice2 = moveLocalY2;
      let moveChoice3 = moveLocalZ4;
      if (!newGrounded) {
        const moveInheritedInto = Math.max(moveLocalX4 * moveIntoX + moveLocalY2 * moveIntoY + moveLocalZ4 * moveIntoZ, 0);
        moveUnderfootX = 0;
        moveUnderfootY = 0;
        moveUnderfootZ = 0;
        moveChoice = moveLocalX4 - moveIntoX * moveInheritedInto;
        moveChoice2 = moveLocalY2 - moveIntoY * moveInheritedInto;
        moveChoice3 = moveLocalZ4 - moveIntoZ * moveInheritedInto;
      }
      const moveInward = moveLocalX2 * moveIntoX + moveVertical * moveIntoY + moveLocalZ2 * moveIntoZ;
      const moveLocalX5 = rowXx * newWallVelocityX + rowYx * newWallVelocityY + rowZx * newWallVelocityZ;
      const moveLocalY3 = rowYx2 * newWallVelocityX + rowYy * newWallVelocityY + rowYz2 * newWallVelocityZ;
      const moveSum = (moveLocalX5 - moveUnderfootX) * moveIntoX + (moveLocalY3 - moveUnderfootY) * moveIntoY;
      const moveLocalZ5 = rowZx2 * newWallVelocityX + rowYz * newWallVelocityY + rowZz * newWallVelocityZ;
      const moveReceding = Math.max(moveSum + (moveLocalZ5 - moveUnderfootZ) * moveIntoZ, 0);
      const moveExcess = Math.max(moveInward - moveReceding, 0);
      const moveRemoved = newSides ? moveExcess : Math.min(moveExcess, moveBlocked * 2 / dt);
      const moveAlongX = moveLocalX2 - moveIntoX * moveInward;
      const moveLocalX6 = rowXx * wallNormalX + rowYx * wallNormalY + rowZx * wallNormalZ;
      const moveLocalY4 = rowYx2 * wallNormalX + rowYy * wallNormalY + rowYz2 * wallNormalZ;
      const moveLocalZ6 = rowZx2 * wallNormalX + rowYz * wallNormalY + rowZz * wallNormalZ;
      const moveStraight = moveIntoX * moveLocalX6 + moveIntoY * moveLocalY4 + moveIntoZ * moveLocalZ6 < -0.99999999;
      const moveAlongY = moveVertical - moveIntoY * moveInward;
      const moveAlongZ = moveLocalZ2 - moveIntoZ * moveInward;
      let moveFriction = 0;
      if (newSides && newGrounded && !moveStraight) {
        const moveLengthSquared2 = moveAlongX * moveAlongX + moveAlongY * moveAlongY + moveAlongZ * moveAlongZ;
        const moveLengthSquared2TimesDt = moveLengthSquared2 * dt;
        let moveAchieved = 0;
        if (moveLengthSquared2TimesDt !== 0) {
          const moveLocalY5 = rowYx2 * moveStrideX + rowYy * moveStrideY + rowYz2 * moveStrideZ;
          const moveStrideAlong = moveAlongX * moveLocalX3 + moveAlongY * moveLocalY5 + moveAlongZ * moveLocalZ3;
          moveAchieved = moveStrideAlong / moveLengthSquared2TimesDt;
        }
        moveFriction = Math.min(Math.max(1 - moveAchieved, 0), 1);
      }
      const moveSlidX = moveLocalX2 - moveIntoX * moveRemoved - moveAlongX * moveFriction;
      const moveSlidY = moveVertical - moveIntoY * moveRemoved - moveAlongY * moveFriction;
      const moveLeast = Math.min(moveSlidY, Math.max(moveVertical, 0));
      const moveSlidZ = moveLocalZ2 - moveIntoZ * moveRemoved - moveAlongZ * moveFriction;
      moveLinearVelocityX2 = rowXx * moveSlidX + rowYx2 * moveLeast + rowZx2 * moveSlidZ;
      moveLinearVelocityY2 = rowYx * moveSlidX + rowYy * moveLeast + rowYz * moveSlidZ;
      moveLinearVelocityZ2 = rowZx * moveSlidX + rowYz2 * moveLeast + rowZz * moveSlidZ;
      newGroundVelocityX = rowXx * moveChoice + rowYx2 * moveChoice2 + rowZx2 * moveChoice3;
      newGroundVelocityY = rowYx * moveChoice + rowYy * moveChoice2 + rowYz * moveChoice3;
      newGroundVelocityZ = rowZx * moveChoice + rowYz2 * moveChoice2 + rowZz * moveChoice3;
    } else {
      moveLinearVelocityX2 = rowXx * moveLocalX2 + rowYx2 * moveVertical + rowZx2 * moveLocalZ2;
      moveLinearVelocityY2 = rowYx * moveLocalX2 + rowYy * moveVertical + rowYz * moveLocalZ2;
      moveLinearVelocityZ2 = rowZx * moveLocalX2 + rowYz2 * moveVertical + rowZz * moveLocalZ2;
      newGroundVelocityX = moveCarrierX;
      newGroundVelocityY = moveCarrierY;
      newGroundVelocityZ = moveCarrierZ;
    }
    const grounded = carry[0] !== 0;
    const newAirborne = carry[131] !== 0;
    let newLinearVelocityX5 = moveLinearVelocityX2;
    let newLinearVelocityY5 = moveLinearVelocityY2;
    let newLinearVelocityZ5 = moveLinearVelocityZ2;
    if (grounded && newAirborne) {
      newLinearVelocityX5 = moveLinearVelocityX2 + moveCarrierX;
      newLinearVelocityY5 = moveLinearVelocityY2 + moveCarrierY;
      newLinearVelocityZ5 = moveLinearVelocityZ2 + moveCarrierZ;
    }
    const travelX = carry[91];
    const newTravelX = travelX + moveLocalX3;
    carry[143] = newTravelX;
    const travelZ = carry[93];
    const newTravelZ = travelZ + moveLocalZ3;
    carry[144] = newTravelZ;
    const newVelocityX = moveStrideX / dt;
    const newVelocityY = moveStrideY / dt;
    const newVelocityZ = moveStrideZ / dt;

    // Formula: Ground speed
    const groundSpeedSum = rowXx * newVelocityX + rowYx * newVelocityY + rowZx * newVelocityZ;
    const groundSpeedSum2 = rowZx2 * newVelocityX + rowYz * newVelocityY + rowZz * newVelocityZ;
    const groundSpeedLengthSquared = groundSpeedSum * groundSpeedSum + groundSpeedSum2 * groundSpeedSum2;
    const groundSpeed = Math.sqrt(groundSpeedLengthSquared);
    const animatorSpeed = carry[95];

    // SetAnimatorFloat: movement/Air/move/stride/showSpeed
    const showSpeedDamped = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));
    carry[145] = showSpeedDamped;

    // Velocity: movement/Air/move/stride/velocity
    const velocityLocalY = rowYx2 * newLinearVelocityX5 + rowYy * newLinearVelocityY5 + rowYz2 * newLinearVelocityZ5;
    const velocityVertical2 = Math.abs(velocityLocalY) < 1e-9 ? 0 : velocityLocalY;
    carry[146] = velocityVertical2;

    // MoveAndSlide: movement/Air/move/move
    state[at + LINEAR_VELOCITY_X] = newLinearVelocityX5;
    state[at + LINEAR_VELOCITY_Y] = newLinearVelocityY5;
    state[at + LINEAR_VELOCITY_Z] = newLinearVelocityZ5;
    const newJumpCoyoteUntil = carry[99];

    // StartJump: movement/Air/jump/takeOff
    state[at + JUMP_COYOTE_UNTIL] = newJumpCoyoteUntil;
    const newJumpBufferUntil = carry[100];
    state[at + JUMP_BUFFER_UNTIL] = newJumpBufferUntil;
    const newJumpRising = carry[101] !== 0;

    // MoveAndSlide: movement/Air/move/move
    state[at + JUMP_RISING] = newJumpRising && newAirborne ? 1 : 0;
    const newPositionX = carry[102];
    state[at + POSITION_X] = newPositionX;
    const newPositionY = carry[103];
    state[at + POSITION_Y] = newPositionY;
    const newPositionZ = carry[104];
    state[at + POSITION_Z] = newPositionZ;
    state[at + SIDES] = newSides ? 1 : 0;
    const newAbove = carry[107] !== 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = newVelocityY;
    state[at + VELOCITY_Z] = newVelocityZ;
    const newNormalX = carry[108];
    state[at + NORMAL_X] = newNormalX;
    const newNormalY = carry[109];
    state[at + NORMAL_Y] = newNormalY;
    const newNormalZ = carry[110];
    state[at + NORMAL_Z] = newNormalZ;
    const newGroundCollider = carry[111];
    state[at + GROUND_COLLIDER] = newGroundCollider;
    const newGroundTagsBounceIce = carry[112];
    state[at + GROUND_TAGS_BOUNCE_ICE] = newGroundTagsBounceIce;
    state[at + GROUND_VELOCITY_X] = newGroundVelocityX;
    state[at + GROUND_VELOCITY_Y] = newGroundVelocityY;
    state[at + GROUND_VELOCITY_Z] = newGroundVelocityZ;
    const newWallCollider = carry[113];
    state[at + WALL_COLLIDER] = newWallCollider;
    const newWallNormalX = carry[114];
    state[at + WALL_NORMAL_X] = newWallNormalX;
    const newWallNormalY = carry[115];
    state[at + WALL_NORMAL_Y] = newWallNormalY;
    const newWallNormalZ = carry[116];
    state[at + WALL_NORMAL_Z] = newWallNormalZ;
    const nextRotationYaw = carry[130];

    // SetYaw: movement/Air/turn/face
    state[at + ROTATION_YAW] = nextRotationYaw;

    // MoveAndSlide: movement/Air/move/move
    state[at + AIRBORNE] = newAirborne ? 1 : 0;
    const yawOvershoots = carry[128] !== 0;
    const yawVelocity2 = carry[124];
    const yawImpulseX = carry[126];
    const yawOmega = carry[125];
    const yawDecay = carry[127];

    // SmoothDampAngle: movement/Air/turn/yaw
    state[at + MOVEMENT_AIR_TURN_YAW_VELOCITY] = yawOvershoots ? 0 : (yawVelocity2 - yawImpulseX * yawOmega) * yawDecay;
    if (!Number.isFinite(state[at + MOVEMENT_AIR_TURN_YAW_VELOCITY])) overflowed = true;
  }

  const step$parts = { step$ground$1, step$ground$2, step$air$1, step$air$2 };

  function step(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const TIME = 0, DT = 1, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6;
    const ROTATION_W = 8, ROTATION_YAW = 9, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14;
    const GROUNDED = 15, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, EVENT_FOOTSTEP = 21;
    const EVENT_JUMPED = 22, EVENT_LANDED = 23, ANIMATOR_CROUCHING = 24, ANIMATOR_GROUNDED = 25;
    const ANIMATOR_JUMP = 26, ANIMATOR_SPEED = 27, ANIMATOR_VERTICAL_SPEED = 28, AIRBORNE = 49;
    const CAPSULE_HEIGHT = 50, FRAME_W = 57, FRAME_X = 58, FRAME_Y = 59, FRAME_Z = 60;
    const GROUND_COLLIDER = 61, GROUND_TAGS_BOUNCE_ICE = 62, GROUND_VELOCITY_X = 63;
    const GROUND_VELOCITY_Y = 64, GROUND_VELOCITY_Z = 65, JUMP_BUFFER_UNTIL = 66;
    const JUMP_COYOTE_UNTIL = 67, JUMP_RISING = 68, KEY_GAMEPAD_1 = 74, KEY_GAMEPAD_10 = 75;
    const KEY_C = 77, KEY_SHIFT_LEFT = 81, LINEAR_VELOCITY_X = 83, LINEAR_VELOCITY_Y = 84;
    const LINEAR_VELOCITY_Z = 85, MODE_MOVEMENT_ACTIVE = 86, MOVED_AT = 87, PRESSED_GAMEPAD_0 = 90;
    const PRESSED_SPACE = 91, TRAVEL_X = 94, TRAVEL_Z = 95, WALL_COLLIDER = 96, WALL_NORMAL_X = 97;
    const WALL_NORMAL_Y = 98, WALL_NORMAL_Z = 99;
    const CENTER_X = 3, CENTER_Y = 4, CENTER_Z = 5, CROUCH_HEIGHT = 7, CROUCH_SPEED = 8;
    const SPRINT_SPEED = 14, WALK_SPEED = 17;
    const HEADROOM_TIME = 0, HEADROOM_X = 1, HEADROOM_Y = 2, HEADROOM_Z = 3, HEADROOM_HEIGHT = 4;
    const HEADROOM_RADIUS = 5, HEADROOM_SKIN = 6, HEADROOM_WANTED = 7, HEADROOM_FITS = 8;
    const HEADROOM_FRAME_X = 33, HEADROOM_FRAME_Y = 34, HEADROOM_FRAME_Z = 35, HEADROOM_FRAME_W = 36;
    const AIR_MODE = 850893878, GROUND_MODE = 1012312115;
    const ANIMATE_DT = 0, ANIMATE_DISTANCE = 1, CROUCHING_PARAMETER = 6, GROUNDED_PARAMETER = 7;
    const JUMP_PARAMETER = 8, SPEED_PARAMETER = 9, VERTICAL_SPEED_PARAMETER = 10;
    const FOOTSTEP_MARKERS = 11;

    const time = state[at + TIME];
    const dt = state[at + DT];
    const now = time + dt;
    const movedAt = state[at + MOVED_AT];

    // MoveAndSlide: movement/Air/move/move
    state[at + MOVED_AT] = now;

    // Output: step
    state[at + TIME] = now;
    const positionX = state[at + POSITION_X];
    const positionY = state[at + POSITION_Y];
    const positionZ = state[at + POSITION_Z];

    // Subtract: Away from the centre
    const outwardX = positionX - parameters[CENTER_X];
    const outwardY = positionY - parameters[CENTER_Y];
    const outwardZ = positionZ - parameters[CENTER_Z];

    // SetUp: up
    const frameX = state[at + FRAME_X];
    const frameY = state[at + FRAME_Y];
    const frameW = state[at + FRAME_W];
    const frameZ = state[at + FRAME_Z];
    const upRowXy = frameX * frameY * 2 - frameW * frameZ * 2;
    const upRowYy = 1 - (frameX * frameX * 2 + frameZ * frameZ * 2);
    const upRowZy = frameY * frameZ * 2 + frameW * frameX * 2;
    const upLengthSquared = upRowXy * upRowXy + upRowYy * upRowYy + upRowZy * upRowZy;
    const upLength = Math.sqrt(upLengthSquared);
    const upScale = upLength > 1e-5 ? 1 / upLength : 0;
    const upRowXyTimesUpScale = upRowXy * upScale;
    const upLengthSquared2 = outwardX * outwardX + outwardY * outwardY + outwardZ * outwardZ;
    const upLength2 = Math.sqrt(upLengthSquared2);
    const upScale2 = upLength2 > 1e-5 ? 1 / upLength2 : 0;
    const outwardXTimesUpScale2 = outwardX * upScale2;
    const upRowYyTimesUpScale = upRowYy * upScale;
    const outwardYTimesUpScale2 = outwardY * upScale2;
    const upSum = upRowXyTimesUpScale * outwardXTimesUpScale2 + upRowYyTimesUpScale * outwardYTimesUpScale2;
    const upRowZyTimesUpScale = upRowZy * upScale;
    const outwardZTimesUpScale2 = outwardZ * upScale2;
    const upSum2 = upSum + upRowZyTimesUpScale * outwardZTimesUpScale2 + 1;
    let upChoice4: number;
    let upChoice: number;
    let upChoice2: number;
    let upChoice3: number;
    if (upSum2 < 1e-12) {
      const upSum3 = upRowXyTimesUpScale * upRowXyTimesUpScale + upRowYyTimesUpScale * upRowYyTimesUpScale;
      const upLengthSquared3 = upSum3 + upRowZyTimesUpScale * upRowZyTimesUpScale;
      const upAlong = upLengthSquared3 < 1e-30 ? 0 : upRowYyTimesUpScale / upLengthSquared3;
      const upRowXyTimesUpScaleTimesUpAlong = upRowXyTimesUpScale * upAlong;
      const upDifference = 1 - upRowYyTimesUpScale * upAlong;
      const upSum4 = upRowXyTimesUpScaleTimesUpAlong * upRowXyTimesUpScaleTimesUpAlong + upDifference * upDifference;
      const upRowZyTimesUpScaleTimesUpAlong = upRowZyTimesUpScale * upAlong;
      const upLengthSquared4 = upSum4 + upRowZyTimesUpScaleTimesUpAlong * upRowZyTimesUpScaleTimesUpAlong;
      if (upLengthSquared4 < 1e-10) {
        upChoice = 1;
        upChoice2 = 0;
        upChoice3 = 0;
      } else {
        upChoice = -upRowXyTimesUpScaleTimesUpAlong;
        upChoice2 = upDifference;
        upChoice3 = -upRowZyTimesUpScaleTimesUpAlong;
      }
      upChoice4 = 0;
    } else {
      const upDifference = upRowYyTimesUpScale * outwardZTimesUpScale2 - upRowZyTimesUpScale * outwardYTimesUpScale2;
      const upDifference2 = upRowZyTimesUpScale * outwardXTimesUpScale2 - upRowXyTimesUpScale * outwardZTimesUpScale2;
      const upDifference3 = upRowXyTimesUpScale * outwardYTimesUpScale2 - upRowYyTimesUpScale * outwardXTimesUpScale2;
      upChoice4 = upSum2;
      upChoice = upDifference;
      upChoice2 = upDifference2;
      upChoice3 = upDifference3;
    }
    const upSum5 = upChoice * upChoice + upChoice2 * upChoice2 + upChoice3 * upChoice3 + upChoice4 * upChoice4;
    const upScale3 = 1 / Math.sqrt(upSum5);
    const upChoice4TimesUpScale3 = upChoice4 * upScale3;
    const upChoiceTimesUpScale3 = upChoice * upScale3;
    const upChoice2TimesUpScale3 = upChoice2 * upScale3;
    const upChoice3TimesUpScale3 = upChoice3 * upScale3;
    const upSum6 = frameX * upChoice4TimesUpScale3 + upChoiceTimesUpScale3 * frameW + (upChoice2TimesUpScale3 * frameZ - upChoice3TimesUpScale3 * frameY);
    const upSum7 = frameY * upChoice4TimesUpScale3 + upChoice2TimesUpScale3 * frameW + (upChoice3TimesUpScale3 * frameX - upChoiceTimesUpScale3 * frameZ);
    const upSum8 = frameZ * upChoice4TimesUpScale3 + upChoice3TimesUpScale3 * frameW + (upChoiceTimesUpScale3 * frameY - upChoice2TimesUpScale3 * frameX);
    const upSum9 = upChoiceTimesUpScale3 * frameX + upChoice2TimesUpScale3 * frameY + upChoice3TimesUpScale3 * frameZ;
    const upDifference4 = upChoice4TimesUpScale3 * frameW - upSum9;
    const upRoot = Math.sqrt(upSum6 * upSum6 + upSum7 * upSum7 + upSum8 * upSum8 + upDifference4 * upDifference4);
    const upScale4 = 1 / upRoot;
    const newFrameX = upSum6 * upScale4;
    state[at + FRAME_X] = newFrameX;
    const newFrameY = upSum7 * upScale4;
    state[at + FRAME_Y] = newFrameY;
    const newFrameZ = upSum8 * upScale4;
    state[at + FRAME_Z] = newFrameZ;
    const newFrameW = upDifference4 * upScale4;
    state[at + FRAME_W] = newFrameW;
    const grounded = state[at + GROUNDED] !== 0;
    const linearVelocityX = state[at + LINEAR_VELOCITY_X];
    const linearVelocityY = state[at + LINEAR_VELOCITY_Y];
    const linearVelocityZ = state[at + LINEAR_VELOCITY_Z];
    let newLinearVelocityX = linearVelocityX;
    let newLinearVelocityY = linearVelocityY;
    let newLinearVelocityZ = linearVelocityZ;
    if (grounded) {
      const upTwiceYy = upChoice2TimesUpScale3 * upChoice2TimesUpScale3 * 2;
      const upTwiceZz = upChoice3TimesUpScale3 * upChoice3TimesUpScale3 * 2;
      const upTwiceXy = upChoiceTimesUpScale3 * upChoice2TimesUpScale3 * 2;
      const upTwiceWz = upChoice4TimesUpScale3 * upChoice3TimesUpScale3 * 2;
      const upSum3 = (1 - (upTwiceYy + upTwiceZz)) * linearVelocityX + (upTwiceXy - upTwiceWz) * linearVelocityY;
      const upTwiceXz = upChoiceTimesUpScale3 * upChoice3TimesUpScale3 * 2;
      const upTwiceWy = upChoice4TimesUpScale3 * upChoice2TimesUpScale3 * 2;
      const upTwiceXx = upChoiceTimesUpScale3 * upChoiceTimesUpScale3 * 2;
      const upSum4 = (upTwiceXy + upTwiceWz) * linearVelocityX + (1 - (upTwiceXx + upTwiceZz)) * linearVelocityY;
      const upTwiceYz = upChoice2TimesUpScale3 * upChoice3TimesUpScale3 * 2;
      const upTwiceWx = upChoice4TimesUpScale3 * upChoiceTimesUpScale3 * 2;
      const upSum10 = (upTwiceXz - upTwiceWy) * linearVelocityX + (upTwiceYz + upTwiceWx) * linearVelocityY;
      newLinearVelocityX = upSum3 + (upTwiceXz + upTwiceWy) * linearVelocityZ;
      newLinearVelocityY = upSum4 + (upTwiceYz - upTwiceWx) * linearVelocityZ;
      newLinearVelocityZ = upSum10 + (1 - (upTwiceXx + upTwiceYy)) * linearVelocityZ;
    }

    // GetButton: crouch/crouchButton
    const crouchButtonHeld = state[at + KEY_C] + state[at + KEY_GAMEPAD_1] > 0;
    const capsuleHeight = state[at + CAPSULE_HEIGHT];

    // Select: crouch/height
    const height = crouchButtonHeld ? parameters[CROUCH_HEIGHT] : 2;

    // SetHeight: crouch/resize
    const resizeWanted = Math.max(height, 1);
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
      query[HEADROOM_FRAME_X] = newFrameX;
      query[HEADROOM_FRAME_Y] = newFrameY;
      query[HEADROOM_FRAME_Z] = newFrameZ;
      query[HEADROOM_FRAME_W] = newFrameW;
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
    const groundVelocityX = state[at + GROUND_VELOCITY_X];
    const groundVelocityY = state[at + GROUND_VELOCITY_Y];
    const groundVelocityZ = state[at + GROUND_VELOCITY_Z];
    const groundTagsBounceIce = state[at + GROUND_TAGS_BOUNCE_ICE];

    // Velocity: movement/Ground/velocity
    const twiceYy = newFrameY * newFrameY * 2;
    const twiceZz = newFrameZ * newFrameZ * 2;
    const rowXx = 1 - (twiceYy + twiceZz);
    const twiceXy = newFrameY * newFrameX * 2;
    const twiceWz = newFrameZ * newFrameW * 2;
    const rowYx = twiceXy + twiceWz;
    const twiceXz = newFrameZ * newFrameX * 2;
    const twiceWy = newFrameY * newFrameW * 2;
    const rowZx = twiceXz - twiceWy;
    const localX = rowXx * newLinearVelocityX + rowYx * newLinearVelocityY + rowZx * newLinearVelocityZ;
    const rowZx2 = twiceXz + twiceWy;
    const twiceYz = newFrameZ * newFrameY * 2;
    const twiceWx = newFrameX * newFrameW * 2;
    const rowYz = twiceYz - twiceWx;
    const twiceXx = newFrameX * newFrameX * 2;
    const rowZz = 1 - (twiceXx + twiceYy);
    const localZ = rowZx2 * newLinearVelocityX + rowYz * newLinearVelocityY + rowZz * newLinearVelocityZ;
    const rowYx2 = twiceXy - twiceWz;
    const rowYy = 1 - (twiceXx + twiceZz);
    const rowYz2 = twiceYz + twiceWx;
    const localY = rowYx2 * newLinearVelocityX + rowYy * newLinearVelocityY + rowYz2 * newLinearVelocityZ;
    const velocityVertical = Math.abs(localY) < 1e-9 ? 0 : localY;

    // Formula: In the air?
    const airborne = !grounded || velocityVertical > 0;

    // StateMachine: Movement
    const modeMovementActive = state[at + MODE_MOVEMENT_ACTIVE];
    const modeStarting = airborne ? AIR_MODE : GROUND_MODE;
    let modeNext: number;
    if (modeMovementActive === GROUND_MODE) {
      let modeStartingIndex = 1;
      if (!airborne) {
        // Formula: Standing?
        const standing = grounded && velocityVertical <= 0;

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
    let newAnimatorJump: boolean;
    let newTravelX2: number;
    let newTravelZ2: number;
    let newGrounded2: boolean;
    let newAnimatorSpeed: number;
    let newAnimatorVerticalSpeed: number;
    if (modeActive === GROUND_MODE) {
      carry[0] = grounded ? 1 : 0;
      carry[1] = groundTagsBounceIce;
      carry[2] = groundVelocityX;
      carry[3] = groundVelocityY;
      carry[4] = groundVelocityZ;
      carry[5] = newLinearVelocityX;
      carry[6] = newLinearVelocityY;
      carry[7] = newLinearVelocityZ;
      carry[8] = jumpRising ? 1 : 0;
      carry[9] = rowXx;
      carry[10] = localX;
      carry[11] = rowZx2;
      carry[12] = localZ;
      carry[13] = rowYx;
      carry[14] = rowYz;
      carry[15] = rowZx;
      carry[16] = rowZz;
      carry[17] = rowYx2;
      carry[18] = rowYy;
      carry[19] = rowYz2;
      carry[20] = speed;
      carry[21] = dt;
      carry[22] = pressedSpace;
      carry[23] = pressedGamepad0;
      carry[24] = now;
      carry[25] = jumpCoyoteUntil;
      carry[26] = jumpBufferUntil;
      carry[30] = movedAt;
      carry[31] = positionX;
      carry[32] = positionY;
      carry[33] = positionZ;
      carry[34] = newCapsuleHeight;
      carry[35] = newFrameX;
      carry[36] = newFrameY;
      carry[37] = newFrameZ;
      carry[38] = newFrameW;
      carry[57] = airborne2 ? 1 : 0;
      carry[62] = modeEntered ? 1 : 0;
      carry[64] = rotationYaw;
      carry[69] = rotationY;
      carry[70] = rotationW;
      carry[72] = eventJumped;
      carry[73] = animatorJump ? 1 : 0;
      carry[75] = eventLanded;
      carry[88] = wallNormalX;
      carry[89] = wallNormalY;
      carry[90] = wallNormalZ;
      carry[91] = travelX;
      carry[93] = travelZ;
      carry[95] = animatorSpeed;
      step$parts.step$ground$1(at);
      step$parts.step$ground$2(at);
      const nextAnimatorJump2 = carry[74] !== 0;
      const newTravelX = carry[92];
      const newTravelZ = carry[94];
      const newGrounded = carry[42] !== 0;
      const showSpeedDamped = carry[96];
      const velocityVertical2 = carry[97];
      newAnimatorJump = nextAnimatorJump2;
      newTravelX2 = newTravelX;
      newTravelZ2 = newTravelZ;
      newGrounded2 = newGrounded;
      newAnimatorSpeed = showSpeedDamped;
      newAnimatorVerticalSpeed = velocityVertical2;
    } else {
      carry[2] = groundVelocityX;
      carry[3] = groundVelocityY;
      carry[4] = groundVelocityZ;
      carry[0] = grounded ? 1 : 0;
      carry[9] = rowXx;
      carry[11] = rowZx2;
      carry[13] = rowYx;
      carry[14] = rowYz;
      carry[15] = rowZx;
      carry[16] = rowZz;
      carry[20] = speed;
      carry[10] = localX;
      carry[12] = localZ;
      carry[21] = dt;
      carry[17] = rowYx2;
      carry[98] = localY;
      carry[18] = rowYy;
      carry[19] = rowYz2;
      carry[22] = pressedSpace;
      carry[23] = pressedGamepad0;
      carry[24] = now;
      carry[25] = jumpCoyoteUntil;
      carry[26] = jumpBufferUntil;
      carry[8] = jumpRising ? 1 : 0;
      carry[30] = movedAt;
      carry[31] = positionX;
      carry[32] = positionY;
      carry[33] = positionZ;
      carry[34] = newCapsuleHeight;
      carry[35] = newFrameX;
      carry[36] = newFrameY;
      carry[37] = newFrameZ;
      carry[38] = newFrameW;
      carry[57] = airborne2 ? 1 : 0;
      carry[62] = modeEntered ? 1 : 0;
      carry[64] = rotationYaw;
      carry[73] = animatorJump ? 1 : 0;
      carry[72] = eventJumped;
      carry[69] = rotationY;
      carry[70] = rotationW;
      carry[75] = eventLanded;
      carry[88] = wallNormalX;
      carry[89] = wallNormalY;
      carry[90] = wallNormalZ;
      carry[91] = travelX;
      carry[93] = travelZ;
      carry[95] = animatorSpeed;
      step$parts.step$air$1(at);
      step$parts.step$air$2(at);
      const nextAnimatorJump = carry[129] !== 0;
      const newTravelX = carry[143];
      const newTravelZ = carry[144];
      const newGrounded = carry[105] !== 0;
      const showSpeedDamped = carry[145];
      const velocityVertical2 = carry[146];
      newAnimatorJump = nextAnimatorJump;
      newTravelX2 = newTravelX;
      newTravelZ2 = newTravelZ;
      newGrounded2 = newGrounded;
      newAnimatorSpeed = showSpeedDamped;
      newAnimatorVerticalSpeed = velocityVertical2;
    }
    state[at + GROUNDED] = newGrounded2 ? 1 : 0;
    state[at + ANIMATOR_GROUNDED] = newGrounded2 ? 1 : 0;
    state[at + ANIMATOR_SPEED] = newAnimatorSpeed;
    state[at + ANIMATOR_VERTICAL_SPEED] = newAnimatorVerticalSpeed;

    // Output: step
    animation[ANIMATE_DT] = dt;
    animation[ANIMATE_DISTANCE] = Math.sqrt(newTravelX2 * newTravelX2 + newTravelZ2 * newTravelZ2);
    animation[CROUCHING_PARAMETER] = crouched ? 1 : 0;
    animation[GROUNDED_PARAMETER] = newGrounded2 ? 1 : 0;
    animation[JUMP_PARAMETER] = newAnimatorJump ? 1 : 0;
    animation[SPEED_PARAMETER] = newAnimatorSpeed;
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
      state[at + FRAME_X] + state[at + FRAME_Y] + state[at + FRAME_Z] + state[at + FRAME_W] +
      state[at + LINEAR_VELOCITY_X] + state[at + LINEAR_VELOCITY_Y] +
      state[at + LINEAR_VELOCITY_Z] + state[at + JUMP_COYOTE_UNTIL] +
      state[at + JUMP_BUFFER_UNTIL] + state[at + POSITION_X] + state[at + POSITION_Y] +
      state[at + POSITION_Z] + state[at + VELOCITY_X] + state[at + VELOCITY_Y] +
      state[at + VELOCITY_Z] + state[at + NORMAL_X] + state[at + NORMAL_Y] + state[at + NORMAL_Z] +
      state[at + GROUND_COLLIDER] + state[at + GROUND_TAGS_BOUNCE_ICE] +
      state[at + GROUND_VELOCITY_X] + state[at + GROUND_VELOCITY_Y] +
      state[at + GROUND_VELOCITY_Z] + state[at + WALL_COLLIDER] + state[at + WALL_NORMAL_X] +
      state[at + WALL_NORMAL_Y] + state[at + WALL_NORMAL_Z] + state[at + ROTATION_Y] +
      state[at + ROTATION_W] + state[at + ROTATION_YAW] + state[at + ANIMATOR_SPEED] +
      state[at + ANIMATOR_VERTICAL_SPEED] + state[at + EVENT_FOOTSTEP]
    )) resetOverflow(at);
    if (overflowed) resetOverflow(at);
    overflowed = false;
  }

  return { start, step, commands: {} };
};

const program: Program<Signature> = {
  format: 2,
  name: 'Planet',
  parameters: {
    acceleration: { type: 'float', default: 30 },
    airControl: { type: 'float', default: 0.4 },
    bounceHeight: { type: 'float', default: 4 },
    center: { type: 'vector', default: [36, 24, -36] },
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
    'frame.w': 1,
    'frame.x': 0,
    'frame.y': 0,
    'frame.z': 0,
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
