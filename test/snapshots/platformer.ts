// Compiled by Locograph from the graph "Platformer".
// Coordinates are graph space: left-handed, Y up, Z forward, degrees.
import { ANIMATE, MOVE, type Program } from 'locograph/runtime';

export interface Signature {
  parameters: {
    acceleration: number;
    airControl: number;
    airJumps: number;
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
  events: Record<never, never>;
  modes: never;
}

// Each function works on one character, whose slots begin at `state[at]`.
const bind: Program['bind'] = ({ animate, animation, isCrowd, parameters, query, resetOverflow, state, world }) => {
  function start(at: number): void {
    // The indices of its slots and parameters.
    const TIME = 0, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6, ROTATION_W = 8;
    const ROTATION_YAW = 9, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14, GROUNDED = 15;
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, GROUND_COLLIDER = 46;
    const MOVED_AT = 59, TRAVEL_X = 75, TRAVEL_Z = 76, WALL_COLLIDER = 77, WALL_NORMAL_X = 78;
    const WALL_NORMAL_Y = 79, WALL_NORMAL_Z = 80;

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
    query[MOVE.height] = 2;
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
    state[at + WALL_COLLIDER] = newWallCollider;
    state[at + WALL_NORMAL_X] = newWallNormalX;
    state[at + WALL_NORMAL_Y] = newWallNormalY;
    state[at + WALL_NORMAL_Z] = newWallNormalZ;
    if (settleCarriedYaw !== 0) {
      const settleHalfAngle = settleCarriedYaw * (Math.PI / 360);
      const settleQuarters = Math.floor(settleHalfAngle * (2 / Math.PI) + 0.5);
      const settleSine = Math.sin(settleHalfAngle - settleQuarters * (Math.PI / 2));
      const settleCosine = Math.sqrt(1 - settleSine * settleSine);
      const settleSign = (settleQuarters & 2) === 0 ? 1 : -1;
      let settleAcross = settleSine;
      let settleAlong = settleCosine;
      if ((settleQuarters & 1) !== 0) {
        settleAcross = settleCosine;
        settleAlong = -settleSine;
      }
      const settleSin = settleAcross * settleSign;
      const settleCos = settleAlong * settleSign;
      const rotationY = state[at + ROTATION_Y];
      const rotationW = state[at + ROTATION_W];
      const settleScale = 1 / Math.sqrt(rotationY * rotationY + rotationW * rotationW);
      state[at + ROTATION_Y] = (rotationY * settleCos + settleSin * rotationW) * settleScale;
      state[at + ROTATION_W] = (settleCos * rotationW - settleSin * rotationY) * settleScale;
      const rotationYaw = state[at + ROTATION_YAW];
      const rotationYawPlusSettleCarriedYaw = rotationYaw + settleCarriedYaw;
      const settleDifference = rotationYawPlusSettleCarriedYaw - Math.floor(rotationYawPlusSettleCarriedYaw * (1 / 360)) * 360;
      state[at + ROTATION_YAW] = settleDifference;
    }
    state[at + MOVED_AT] = time;
    state[at + VELOCITY_X] = 0;
    state[at + VELOCITY_Y] = 0;
    state[at + VELOCITY_Z] = 0;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(
      state[at + POSITION_X] + state[at + POSITION_Y] + state[at + POSITION_Z] +
      state[at + TRAVEL_X] + state[at + TRAVEL_Z] + state[at + NORMAL_X] + state[at + NORMAL_Y] +
      state[at + NORMAL_Z] + state[at + GROUND_COLLIDER] + state[at + WALL_COLLIDER] +
      state[at + WALL_NORMAL_X] + state[at + WALL_NORMAL_Y] + state[at + WALL_NORMAL_Z] +
      state[at + ROTATION_Y] + state[at + ROTATION_W] + state[at + ROTATION_YAW]
    )) resetOverflow(at);
  }

  function step(offset: number): void {
    // The indices of its slots and parameters.
    const at = isCrowd ? offset : 0;
    const TIME = 0, DT = 1, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6;
    const ROTATION_W = 8, ROTATION_YAW = 9, CAMERA_YAW = 10, VELOCITY_X = 12, VELOCITY_Y = 13;
    const VELOCITY_Z = 14, GROUNDED = 15, SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19;
    const NORMAL_Z = 20, ANIMATOR_DASHING = 21, ANIMATOR_GROUNDED = 22, ANIMATOR_JUMP = 23;
    const ANIMATOR_SPEED = 24, ANIMATOR_VERTICAL_SPEED = 25, GROUND_COLLIDER = 46;
    const KEY_ARROW_DOWN = 47, KEY_ARROW_LEFT = 48, KEY_ARROW_RIGHT = 49, KEY_ARROW_UP = 50;
    const KEY_GAMEPAD_0 = 51, KEY_A = 53, KEY_D = 54, KEY_S = 55, KEY_W = 56, KEY_SPACE = 58;
    const MOVED_AT = 59, DASH_DASH_ALLOWED_REMAINING = 60, DASH_TIMER_REMAINING = 61;
    const JUMP_FALL_SPEED = 62, JUMP_TAKE_OFF_AIR_JUMPS_MADE = 63, JUMP_TAKE_OFF_BUFFER = 64;
    const JUMP_TAKE_OFF_GRACE = 65, RUN_ACCELERATE_VELOCITY_X = 66, RUN_ACCELERATE_VELOCITY_Z = 67;
    const TURN_YAW_VELOCITY = 68, PRESSED_GAMEPAD_0 = 69, PRESSED_GAMEPAD_2 = 70;
    const PRESSED_SHIFT_LEFT = 71, PRESSED_SPACE = 72, STICK_HORIZONTAL = 73, STICK_VERTICAL = 74;
    const TRAVEL_X = 75, TRAVEL_Z = 76, WALL_COLLIDER = 77, WALL_NORMAL_X = 78, WALL_NORMAL_Y = 79;
    const WALL_NORMAL_Z = 80;
    const ACCELERATION = 0, AIR_CONTROL = 1, AIR_JUMPS = 2, COYOTE_TIME = 3, DASH_COOLDOWN = 4;
    const DASH_SPEED = 5, DASH_TIME = 6, GRAVITY = 7, GROUND_SNAP = 8, JUMP_BUFFER = 9, JUMP_CUT = 10;
    const JUMP_HEIGHT = 11, RUN_SPEED = 12, TERMINAL_VELOCITY = 13, TURN_SMOOTH_TIME = 14;
    const DASHING_PARAMETER = 6, GROUNDED_PARAMETER = 7, JUMP_PARAMETER = 8, SPEED_PARAMETER = 9;
    const VERTICAL_SPEED_PARAMETER = 10;

    const dt = state[at + DT];

    // GetButton: jump/jumpButton
    const pressedSpace = state[at + PRESSED_SPACE];
    const pressedGamepad0 = state[at + PRESSED_GAMEPAD_0];
    const jumpButtonPressed = pressedSpace + pressedGamepad0 > 0;
    const grounded = state[at + GROUNDED] !== 0;

    // Jump: jump/takeOff
    const takeOffGrace = state[at + JUMP_TAKE_OFF_GRACE];
    const takeOffAirJumpsMade = state[at + JUMP_TAKE_OFF_AIR_JUMPS_MADE];
    let takeOffGraceLeft = parameters[COYOTE_TIME];
    let takeOffMade = 0;
    if (!grounded) {
      const takeOffLeft = takeOffGrace - dt;
      takeOffGraceLeft = takeOffLeft > 1e-9 ? takeOffLeft : 0;
      takeOffMade = takeOffAirJumpsMade;
    }
    const takeOffSupported = grounded || takeOffGraceLeft > 0;
    const takeOffBuffer = state[at + JUMP_TAKE_OFF_BUFFER];
    let takeOffBufferLeft = parameters[JUMP_BUFFER];
    if (!jumpButtonPressed) {
      const takeOffLeft2 = takeOffBuffer - dt;
      takeOffBufferLeft = takeOffLeft2 > 1e-9 ? takeOffLeft2 : 0;
    }
    const airJumps = parameters[AIR_JUMPS];
    const takeOffSum = takeOffMade + 1;
    const takeOffInAir = jumpButtonPressed && !takeOffSupported && airJumps >= 1 && takeOffSum <= airJumps;
    const takeOffLaunch = takeOffSupported && (jumpButtonPressed || takeOffBufferLeft > 0) || takeOffInAir;
    const animatorJump = state[at + ANIMATOR_JUMP] !== 0;
    let takeOffNextGrace = takeOffGraceLeft;
    let takeOffNextBuffer = takeOffBufferLeft;
    if (takeOffLaunch) {
      takeOffNextGrace = 0;
      takeOffNextBuffer = 0;
    }

    // SetAnimatorTrigger: jump/showJump
    const nextAnimatorJump = takeOffLaunch ? true : animatorJump;
    const time = state[at + TIME];
    const now = time + dt;

    // GetButton: dash/dashButton
    const pressedShiftLeft = state[at + PRESSED_SHIFT_LEFT];
    const pressedGamepad2 = state[at + PRESSED_GAMEPAD_2];
    const dashButtonPressed = pressedShiftLeft + pressedGamepad2 > 0;

    // Cooldown: dash/dashAllowed
    const dashAllowedRemaining = state[at + DASH_DASH_ALLOWED_REMAINING];
    const dashAllowedLeft = dashAllowedRemaining - dt;
    const dashAllowedChoice = dashAllowedLeft > 1e-9 ? dashAllowedLeft : 0;
    const dashAllowedFired = dashButtonPressed && dashAllowedChoice <= 0;
    const timerRemaining = state[at + DASH_TIMER_REMAINING];
    let dashAllowedRemaining2: number;
    let timerRemaining2: number;
    if (dashAllowedFired) {
      dashAllowedRemaining2 = Math.max(parameters[DASH_COOLDOWN], 0);

      // Timer: dash/timer
      timerRemaining2 = Math.max(parameters[DASH_TIME], 0);
    } else {
      const timerLeft = timerRemaining - dt;
      dashAllowedRemaining2 = dashAllowedChoice;
      timerRemaining2 = timerLeft > 1e-9 ? timerLeft : 0;
    }
    const timerRunning = timerRemaining2 > 0;

    // GetButton: jump/jumpButton
    const jumpButtonHeld = state[at + KEY_SPACE] + state[at + KEY_GAMEPAD_0] > 0;
    const above = state[at + ABOVE] !== 0;
    const gravity = parameters[GRAVITY];

    // Forward: dash/forward
    const rotationW = state[at + ROTATION_W];
    const rotationY = state[at + ROTATION_Y];
    const rotationYSquared = rotationY * rotationY;

    // CameraAngles: steer/camera
    const halfAngle = state[at + CAMERA_YAW] * (Math.PI / 360);
    const cameraQuarters = Math.floor(halfAngle * (2 / Math.PI) + 0.5);
    const cameraSine = Math.sin(halfAngle - cameraQuarters * (Math.PI / 2));
    const cameraCosine = Math.sqrt(1 - cameraSine * cameraSine);
    const cameraSign = (cameraQuarters & 2) === 0 ? 1 : -1;
    let cameraAcross = cameraSine;
    let cameraAlong = cameraCosine;
    if ((cameraQuarters & 1) !== 0) {
      cameraAcross = cameraCosine;
      cameraAlong = -cameraSine;
    }
    const cameraSin = cameraAcross * cameraSign;
    const cameraCos = cameraAlong * cameraSign;

    // GetAxisRaw: steer/horizontal
    const horizontalPositive = state[at + KEY_D] + state[at + KEY_ARROW_RIGHT] > 0 ? 1 : 0;
    const horizontalNegative = state[at + KEY_A] + state[at + KEY_ARROW_LEFT] > 0 ? 1 : 0;
    const horizontalKeys = horizontalPositive - horizontalNegative;
    const stickHorizontal = state[at + STICK_HORIZONTAL];
    let horizontal = horizontalKeys;
    if (Math.abs(horizontalKeys) < Math.abs(stickHorizontal)) {
      horizontal = stickHorizontal;
    }

    // GetAxisRaw: steer/vertical
    const verticalNegative = state[at + KEY_S] + state[at + KEY_ARROW_DOWN] > 0 ? 1 : 0;
    const verticalKeys = (state[at + KEY_W] + state[at + KEY_ARROW_UP] > 0 ? 1 : 0) - verticalNegative;
    const stickVertical = state[at + STICK_VERTICAL];
    const vertical = Math.abs(verticalKeys) < Math.abs(stickVertical) ? stickVertical : verticalKeys;

    // Formula: Wish
    const wishRowZz = 1 - cameraSin * cameraSin * 2;
    const wishLengthSquared = horizontal * horizontal + vertical * vertical;
    const wishScale = wishLengthSquared > 1 ? 1 / Math.sqrt(wishLengthSquared) : 1;
    const horizontalTimesWishScale = horizontal * wishScale;
    const wishTwiceWy = cameraCos * cameraSin * 2;
    const verticalTimesWishScale = vertical * wishScale;
    const wishX = wishRowZz * horizontalTimesWishScale + wishTwiceWy * verticalTimesWishScale;
    const wishZ = wishRowZz * verticalTimesWishScale - wishTwiceWy * horizontalTimesWishScale;

    // Multiply: Wanted velocity
    const runSpeed = parameters[RUN_SPEED];
    const targetX = wishX * runSpeed;
    const targetZ = wishZ * runSpeed;

    // Formula: Grip
    const grip = parameters[ACCELERATION] * (grounded ? 1 : parameters[AIR_CONTROL]);

    // Accelerate: run/accelerate
    const accelerateVelocityX = state[at + RUN_ACCELERATE_VELOCITY_X];
    const accelerateGapX = targetX - accelerateVelocityX;
    const accelerateVelocityZ = state[at + RUN_ACCELERATE_VELOCITY_Z];
    const accelerateGapZ = targetZ - accelerateVelocityZ;
    const accelerateLengthSquared = accelerateGapX * accelerateGapX + accelerateGapZ * accelerateGapZ;
    const accelerateDistance = Math.sqrt(accelerateLengthSquared);
    const accelerateGain = Math.max(grip, 0) * dt;
    let accelerateNextVelocityX = targetX;
    let accelerateNextVelocityZ = targetZ;
    if (accelerateDistance > accelerateGain) {
      const accelerateShare = accelerateGain / accelerateDistance;
      accelerateNextVelocityX = accelerateVelocityX + accelerateGapX * accelerateShare;
      accelerateNextVelocityZ = accelerateVelocityZ + accelerateGapZ * accelerateShare;
    }

    // Select: Weightless in a dash
    const pull = timerRunning ? 0 : gravity;

    // Formula: Way this step
    let motionChoice: number;
    let motionChoice2: number;
    if (timerRunning) {
      // Forward: dash/forward
      const forwardX = rotationW * rotationY * 2;
      const forwardZ = 1 - rotationYSquared * 2;

      // Multiply: dash/dashVelocity
      const dashSpeed = parameters[DASH_SPEED];
      const dashVelocityX = forwardX * dashSpeed;
      const dashVelocityZ = forwardZ * dashSpeed;
      motionChoice = dashVelocityX;
      motionChoice2 = dashVelocityZ;
    } else {
      // Accelerate: run/accelerate
      const accelerateStepsLeft = accelerateGain === 0 ? 0 : accelerateDistance / accelerateGain;
      const accelerateLag = Math.min(accelerateStepsLeft, 1) * 0.5;
      const accelerateX = accelerateNextVelocityX + (accelerateVelocityX - accelerateNextVelocityX) * accelerateLag;
      const accelerateZ = accelerateNextVelocityZ + (accelerateVelocityZ - accelerateNextVelocityZ) * accelerateLag;
      motionChoice = accelerateX;
      motionChoice2 = accelerateZ;
    }

    // Or: Launch?
    const launch = takeOffLaunch || dashAllowedFired;

    // Select: Let go early?
    const cut = jumpButtonHeld ? 1 : parameters[JUMP_CUT];

    // Gravity: jump/fall
    const fallSpeed = state[at + JUMP_FALL_SPEED];
    let fallStart: number;
    if (launch) {
      // Select: How fast?
      if (takeOffLaunch) {
        // Jump: jump/takeOff
        const takeOffSpeed = Math.sqrt(Math.max(parameters[JUMP_HEIGHT] * Math.abs(gravity) * 2, 0));
        fallStart = takeOffSpeed;
      } else {
        fallStart = 0;
      }
    } else {
      // Gravity: jump/fall
      const fallLanded = grounded && fallSpeed < 0 ? -1 : fallSpeed;
      fallStart = above ? Math.min(fallLanded, 0) : fallLanded;
    }
    const fallRising = pull * cut;
    let fallRiseTime = 0;
    if (fallStart > 0) {
      fallRiseTime = fallRising < 0 ? Math.min(fallStart / -fallRising, dt) : dt;
    }
    const fallPeak = fallStart + fallRising * fallRiseTime;
    const fallRest = dt - fallRiseTime;
    const fallNextSpeed = Math.max(fallPeak + pull * fallRest, -parameters[TERMINAL_VELOCITY]);
    const fallFallTime = Math.max(Math.min(pull === 0 ? 0 : (fallNextSpeed - fallPeak) / pull, fallRest), 0);
    const fallTwiceCurved = (fallStart + fallPeak) * fallRiseTime + (fallPeak + fallNextSpeed) * fallFallTime;
    const fallDistance = fallTwiceCurved * 0.5 + fallNextSpeed * (fallRest - fallFallTime);
    const fall = fallDistance / dt;

    // Formula: Way this step
    const motionX = motionChoice * dt;
    const motionY = fall * dt;
    const motionZ = motionChoice2 * dt;

    // CharacterMove: move
    const positionX = state[at + POSITION_X];
    const movedAt = state[at + MOVED_AT];
    const positionY = state[at + POSITION_Y];
    const positionZ = state[at + POSITION_Z];
    query[MOVE.time] = now;
    query[MOVE.since] = movedAt === now ? now : now - dt;
    query[MOVE.wasGrounded] = grounded ? 1 : 0;
    query[MOVE.x] = positionX;
    query[MOVE.y] = positionY;
    query[MOVE.z] = positionZ;
    query[MOVE.motionX] = motionX;
    query[MOVE.motionY] = motionY;
    query[MOVE.motionZ] = motionZ;
    query[MOVE.snap] = parameters[GROUND_SNAP];
    query[MOVE.height] = 2;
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
    const newWallCollider = query[MOVE.wallCollider];
    const newWallNormalX = query[MOVE.wallNormalX];
    const newWallNormalY = query[MOVE.wallNormalY];
    const newWallNormalZ = query[MOVE.wallNormalZ];
    const rotationYaw = state[at + ROTATION_YAW];
    let newRotationY = rotationY;
    let newRotationW = rotationW;
    let newRotationYaw = rotationYaw;
    if (moveCarriedYaw !== 0) {
      const moveHalfAngle = moveCarriedYaw * (Math.PI / 360);
      const moveQuarters = Math.floor(moveHalfAngle * (2 / Math.PI) + 0.5);
      const moveSine = Math.sin(moveHalfAngle - moveQuarters * (Math.PI / 2));
      const moveCosine = Math.sqrt(1 - moveSine * moveSine);
      const moveSign = (moveQuarters & 2) === 0 ? 1 : -1;
      let moveAcross = moveSine;
      let moveAlong = moveCosine;
      if ((moveQuarters & 1) !== 0) {
        moveAcross = moveCosine;
        moveAlong = -moveSine;
      }
      const moveSin = moveAcross * moveSign;
      const moveCos = moveAlong * moveSign;
      const moveScale = 1 / Math.sqrt(rotationYSquared + rotationW * rotationW);
      const rotationYawPlusMoveCarriedYaw = rotationYaw + moveCarriedYaw;
      const moveDifference = rotationYawPlusMoveCarriedYaw - Math.floor(rotationYawPlusMoveCarriedYaw * (1 / 360)) * 360;
      newRotationY = (rotationY * moveCos + moveSin * rotationW) * moveScale;
      newRotationW = (moveCos * rotationW - moveSin * rotationY) * moveScale;
      newRotationYaw = moveDifference;
    }

    // NotEqual: Any input?
    const hasInput = wishX * wishX + wishZ * wishZ >= 1e-10;

    // Formula: Heading
    const heading = hasInput ? Math.atan2(wishX + 0, wishZ + 0) * (180 / Math.PI) : newRotationYaw;

    // SmoothDampAngle: turn/yaw
    const yawTurn = heading - newRotationYaw;
    const yawGoal = yawTurn - Math.ceil((yawTurn - 180) * (1 / 360)) * 360;
    const yawVelocity = state[at + TURN_YAW_VELOCITY];
    const yawOmega = 2 / Math.max(parameters[TURN_SMOOTH_TIME], 0.0001);
    const yawImpulseX = (yawVelocity - yawGoal * yawOmega) * dt;
    const yawX = yawOmega * dt;
    const yawDecay = 1 / (((yawX * 0.235 + 0.48) * yawX + 1) * yawX + 1);
    const yawNextX = yawGoal + (yawImpulseX - yawGoal) * yawDecay;
    const yawBeyond = yawGoal < yawNextX;
    const yawOvershoots = yawGoal > 0 ? yawBeyond : !yawBeyond;

    // SetYaw: turn/face
    let nextRotationY = newRotationY;
    let nextRotationW = newRotationW;
    let nextRotationYaw = newRotationYaw;
    if (hasInput) {
      // SmoothDampAngle: turn/yaw
      const yaw = newRotationYaw + (yawOvershoots ? yawGoal : yawNextX);

      // SetYaw: turn/face
      const faceHalfAngle = yaw * (Math.PI / 360);
      const faceQuarters = Math.floor(faceHalfAngle * (2 / Math.PI) + 0.5);
      const faceSine = Math.sin(faceHalfAngle - faceQuarters * (Math.PI / 2));
      const faceCosine = Math.sqrt(1 - faceSine * faceSine);
      const faceSign = (faceQuarters & 2) === 0 ? 1 : -1;
      let faceAcross = faceSine;
      let faceAlong = faceCosine;
      if ((faceQuarters & 1) !== 0) {
        faceAcross = faceCosine;
        faceAlong = -faceSine;
      }
      nextRotationY = faceAcross * faceSign;
      nextRotationW = faceAlong * faceSign;
      nextRotationYaw = yaw - Math.floor(yaw * (1 / 360)) * 360;
    }

    // CharacterMove: move
    state[at + MOVED_AT] = now;

    // Output: step
    state[at + TIME] = now;

    // Cooldown: dash/dashAllowed
    state[at + DASH_DASH_ALLOWED_REMAINING] = dashAllowedRemaining2;

    // Timer: dash/timer
    state[at + DASH_TIMER_REMAINING] = timerRemaining2;

    // SetAnimatorBool: dash/showDashing
    state[at + ANIMATOR_DASHING] = timerRunning ? 1 : 0;

    // Jump: jump/takeOff
    state[at + JUMP_TAKE_OFF_GRACE] = takeOffNextGrace;
    state[at + JUMP_TAKE_OFF_BUFFER] = takeOffNextBuffer;
    state[at + JUMP_TAKE_OFF_AIR_JUMPS_MADE] = takeOffInAir ? takeOffSum : takeOffMade;

    // Gravity: jump/fall
    state[at + JUMP_FALL_SPEED] = fallNextSpeed;

    // SetAnimatorFloat: jump/showFall
    state[at + ANIMATOR_VERTICAL_SPEED] = fall;

    // Accelerate: run/accelerate
    state[at + RUN_ACCELERATE_VELOCITY_X] = accelerateNextVelocityX;
    state[at + RUN_ACCELERATE_VELOCITY_Z] = accelerateNextVelocityZ;

    // CharacterMove: move
    state[at + POSITION_X] = newPositionX;
    state[at + POSITION_Y] = newPositionY;
    state[at + POSITION_Z] = newPositionZ;
    const travelX = state[at + TRAVEL_X];
    const moveStrideX = newPositionX - positionX - moveCarriedX;
    const newTravelX = travelX + moveStrideX;
    const travelZ = state[at + TRAVEL_Z];
    const moveStrideZ = newPositionZ - positionZ - moveCarriedZ;
    const newTravelZ = travelZ + moveStrideZ;
    state[at + GROUNDED] = newGrounded ? 1 : 0;
    state[at + SIDES] = newSides ? 1 : 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    const newVelocityX = moveStrideX / dt;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = (newPositionY - positionY - moveCarriedY) / dt;
    const newVelocityZ = moveStrideZ / dt;
    state[at + VELOCITY_Z] = newVelocityZ;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;
    state[at + GROUND_COLLIDER] = newGroundCollider;
    state[at + WALL_COLLIDER] = newWallCollider;
    state[at + WALL_NORMAL_X] = newWallNormalX;
    state[at + WALL_NORMAL_Y] = newWallNormalY;
    state[at + WALL_NORMAL_Z] = newWallNormalZ;

    // SetAnimatorBool: stride/showGrounded
    state[at + ANIMATOR_GROUNDED] = newGrounded ? 1 : 0;

    // SmoothDampAngle: turn/yaw
    state[at + TURN_YAW_VELOCITY] = yawOvershoots ? 0 : (yawVelocity - yawImpulseX * yawOmega) * yawDecay;

    // SetYaw: turn/face
    state[at + ROTATION_Y] = nextRotationY;
    state[at + ROTATION_W] = nextRotationW;
    state[at + ROTATION_YAW] = nextRotationYaw;

    // Formula: Ground speed
    const groundSpeedLengthSquared = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
    const groundSpeed = Math.sqrt(groundSpeedLengthSquared);

    // SetAnimatorFloat: stride/showSpeed
    const animatorSpeed = state[at + ANIMATOR_SPEED];
    const newAnimatorSpeed = animatorSpeed + (groundSpeed - animatorSpeed) * (dt / (0.04 + dt));
    state[at + ANIMATOR_SPEED] = newAnimatorSpeed;

    // Output: step
    animation[ANIMATE.dt] = dt;
    animation[ANIMATE.distance] = Math.sqrt(newTravelX * newTravelX + newTravelZ * newTravelZ);
    animation[DASHING_PARAMETER] = timerRunning ? 1 : 0;
    animation[GROUNDED_PARAMETER] = newGrounded ? 1 : 0;
    animation[JUMP_PARAMETER] = nextAnimatorJump ? 1 : 0;
    animation[SPEED_PARAMETER] = newAnimatorSpeed;
    animation[VERTICAL_SPEED_PARAMETER] = fall;
    animate(at);
    const stepJumpStillSet = animation[JUMP_PARAMETER] !== 0;
    state[at + ANIMATOR_JUMP] = stepJumpStillSet ? 1 : 0;
    state[at + TRAVEL_X] = 0;
    state[at + TRAVEL_Z] = 0;
    state[at + PRESSED_SHIFT_LEFT] = 0;
    state[at + PRESSED_GAMEPAD_2] = 0;
    state[at + PRESSED_SPACE] = 0;
    state[at + PRESSED_GAMEPAD_0] = 0;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(
      state[at + JUMP_FALL_SPEED] + state[at + ANIMATOR_VERTICAL_SPEED] +
      state[at + RUN_ACCELERATE_VELOCITY_X] + state[at + RUN_ACCELERATE_VELOCITY_Z] +
      state[at + POSITION_X] + state[at + POSITION_Y] + state[at + POSITION_Z] +
      state[at + VELOCITY_X] + state[at + VELOCITY_Y] + state[at + VELOCITY_Z] +
      state[at + NORMAL_X] + state[at + NORMAL_Y] + state[at + NORMAL_Z] +
      state[at + GROUND_COLLIDER] + state[at + WALL_COLLIDER] + state[at + WALL_NORMAL_X] +
      state[at + WALL_NORMAL_Y] + state[at + WALL_NORMAL_Z] + state[at + TURN_YAW_VELOCITY] +
      state[at + ROTATION_Y] + state[at + ROTATION_W] + state[at + ROTATION_YAW] +
      state[at + ANIMATOR_SPEED]
    )) resetOverflow(at);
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
  state: {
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
    'ground.collider': 0,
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
    movedAt: 0,
    'node.dash/dashAllowed.remaining': 0,
    'node.dash/timer.remaining': 0,
    'node.jump/fall.speed': 0,
    'node.jump/takeOff.airJumpsMade': 0,
    'node.jump/takeOff.buffer': 0,
    'node.jump/takeOff.grace': 0,
    'node.run/accelerate.velocity.x': 0,
    'node.run/accelerate.velocity.z': 0,
    'node.turn/yaw.velocity': 0,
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
      jog: { duration: 0.75, stride: 2.25, velocity: [0, 0, 3] },
      jump: { duration: 0.7, loop: false },
      land: { duration: 0.4, loop: false },
      run: { duration: 0.68, stride: 3.74, velocity: [0, 0, 5.5] },
      sprint: { duration: 0.667, stride: 5.8696, velocity: [0, 0, 8.8] },
      walk: { duration: 1.333, stride: 1.4396, velocity: [0, 0, 1.08] },
    },
    parameters: {
      Dashing: { type: 'bool' },
      Grounded: { default: true, type: 'bool' },
      Jump: { type: 'trigger' },
      Speed: { type: 'float' },
      VerticalSpeed: { type: 'float' },
    },
  },
  bind,
};

export default program;
