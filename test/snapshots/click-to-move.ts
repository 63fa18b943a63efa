// Compiled by Locograph from the graph "Click to move".
// Coordinates are graph space: left-handed, Y up, Z forward, degrees.
import { computeAcos, computeSin, type Program, type Vec3 } from 'locograph/runtime';

export interface Signature {
  parameters: { rotationSpeed: number; walkSpeed: number };
  inputs: Record<never, never>;
  variables: {
    arrived: boolean;
    destination: Vec3;
    forceRotate: boolean;
    forceRotateDirection: Vec3;
    velocity: Vec3;
  };
  commands: {
    SetDestination: [point: Vec3];
    SetDirection: [direction: Vec3];
    StopMove: [];
  };
  events: Record<never, never>;
  modes: never;
}

// Each function works on one character, whose slots begin at `state[at]`.
const bind: Program['bind'] = ({ animate, animation, isCrowd, math, parameters, query, resetOverflow, state, world }) => {
  function start(at: number): void {
    // The indices of its slots, parameters and query fields.
    const POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, VARIABLE_DESTINATION_X = 22;
    const VARIABLE_DESTINATION_Y = 23, VARIABLE_DESTINATION_Z = 24;


    // SetVariable: stay
    state[at + VARIABLE_DESTINATION_X] = state[at + POSITION_X];
    state[at + VARIABLE_DESTINATION_Y] = state[at + POSITION_Y];
    state[at + VARIABLE_DESTINATION_Z] = state[at + POSITION_Z];
  }

  function setDestination(at: number): void {
    // The indices of its slots, parameters and query fields.
    const VARIABLE_ARRIVED = 21, VARIABLE_DESTINATION_X = 22, VARIABLE_DESTINATION_Y = 23;
    const VARIABLE_DESTINATION_Z = 24;


    // SetVariable: aim
    state[at + VARIABLE_DESTINATION_X] = query[96];
    state[at + VARIABLE_DESTINATION_Y] = query[97];
    state[at + VARIABLE_DESTINATION_Z] = query[98];

    // SetVariable: setOff
    state[at + VARIABLE_ARRIVED] = 0;
  }

  function setDirection(at: number): void {
    // The indices of its slots, parameters and query fields.
    const VARIABLE_FORCE_ROTATE = 25, VARIABLE_FORCE_ROTATE_DIRECTION_X = 26;
    const VARIABLE_FORCE_ROTATE_DIRECTION_Y = 27, VARIABLE_FORCE_ROTATE_DIRECTION_Z = 28;

    const directionX = query[96];
    const directionZ = query[98];

    // Formula: Flatten
    const levelLength = Math.sqrt(directionX * directionX + directionZ * directionZ);
    const levelScale = levelLength > 1e-5 ? 1 / levelLength : 0;
    const levelX = directionX * levelScale;
    const levelZ = directionZ * levelScale;

    // SetVariable: keepOrder
    state[at + VARIABLE_FORCE_ROTATE_DIRECTION_X] = levelX;
    state[at + VARIABLE_FORCE_ROTATE_DIRECTION_Z] = levelZ;
    state[at + VARIABLE_FORCE_ROTATE_DIRECTION_Y] = 0;

    // SetVariable: beginTurn
    state[at + VARIABLE_FORCE_ROTATE] = 1;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(
      state[at + VARIABLE_FORCE_ROTATE_DIRECTION_X] +
      state[at + VARIABLE_FORCE_ROTATE_DIRECTION_Z]
    )) resetOverflow(at);
  }

  function stopMove(at: number): void {
    // The indices of its slots, parameters and query fields.
    const POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, VARIABLE_DESTINATION_X = 22;
    const VARIABLE_DESTINATION_Y = 23, VARIABLE_DESTINATION_Z = 24;


    // SetVariable: stay
    state[at + VARIABLE_DESTINATION_X] = state[at + POSITION_X];
    state[at + VARIABLE_DESTINATION_Y] = state[at + POSITION_Y];
    state[at + VARIABLE_DESTINATION_Z] = state[at + POSITION_Z];
  }

  function step(offset: number): void {
    // The indices of its slots, parameters and query fields.
    const at = isCrowd ? offset : 0;
    const TIME = 0, DT = 1, POSITION_X = 2, POSITION_Y = 3, POSITION_Z = 4, ROTATION_Y = 6;
    const ROTATION_W = 8, VELOCITY_X = 12, VELOCITY_Y = 13, VELOCITY_Z = 14, GROUNDED = 15;
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20, VARIABLE_ARRIVED = 21;
    const VARIABLE_DESTINATION_X = 22, VARIABLE_DESTINATION_Z = 24, VARIABLE_FORCE_ROTATE = 25;
    const VARIABLE_FORCE_ROTATE_DIRECTION_X = 26, VARIABLE_FORCE_ROTATE_DIRECTION_Z = 28;
    const VARIABLE_VELOCITY_X = 29, VARIABLE_VELOCITY_Y = 30, VARIABLE_VELOCITY_Z = 31;
    const ANIMATOR_SPEED = 32, GROUND_COLLIDER = 36, MOVED_AT = 37, TRAVEL_X = 38, TRAVEL_Z = 39;
    const WALL_COLLIDER = 40, WALL_NORMAL_X = 41, WALL_NORMAL_Y = 42, WALL_NORMAL_Z = 43;
    const ROTATION_SPEED = 0, WALK_SPEED = 1;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_WALL_COLLIDER = 69, MOVE_WALL_NORMAL_X = 71;
    const MOVE_WALL_NORMAL_Y = 72, MOVE_WALL_NORMAL_Z = 73;
    const ANIMATE_DT = 0, ANIMATE_DISTANCE = 1, SPEED_PARAMETER = 6;

    const time = state[at + TIME];
    const dt = state[at + DT];
    const now = time + dt;

    // Output: step
    state[at + TIME] = now;
    const grounded = state[at + GROUNDED] !== 0;
    const arrived = state[at + VARIABLE_ARRIVED] !== 0;
    const destinationX = state[at + VARIABLE_DESTINATION_X];
    const destinationZ = state[at + VARIABLE_DESTINATION_Z];
    const positionX = state[at + POSITION_X];
    const positionZ = state[at + POSITION_Z];
    const velocityX = state[at + VARIABLE_VELOCITY_X];
    const velocityY = state[at + VARIABLE_VELOCITY_Y];
    const velocityZ = state[at + VARIABLE_VELOCITY_Z];
    const rotationY = state[at + ROTATION_Y];
    const rotationW = state[at + ROTATION_W];
    const forceRotate = state[at + VARIABLE_FORCE_ROTATE] !== 0;
    const forceRotateDirectionX = state[at + VARIABLE_FORCE_ROTATE_DIRECTION_X];
    const forceRotateDirectionZ = state[at + VARIABLE_FORCE_ROTATE_DIRECTION_Z];

    // Select: Only on the ground
    let newArrived = arrived;
    let newVelocityX = velocityX;
    let newVelocityY = velocityY;
    let newVelocityZ = velocityZ;
    let newRotationY = rotationY;
    let newRotationW = rotationW;
    if (grounded) {
      // Formula: To the destination
      const offsetX = destinationX - positionX;
      const offsetZ = destinationZ - positionZ;

      // Formula: Arrived?
      const sharedRoot = Math.sqrt(offsetX * offsetX + offsetZ * offsetZ);
      const arrived2 = arrived || sharedRoot < 0.6;

      // Normalize: direction
      const directionScale = sharedRoot > 1e-5 ? 1 / sharedRoot : 0;
      const directionX = offsetX * directionScale;
      const directionZ = offsetZ * directionScale;

      // Formula: Wanted velocity
      const wantedChoice = arrived2 ? 0 : parameters[WALK_SPEED];
      const wantedX = directionX * wantedChoice;
      const wantedZ = directionZ * wantedChoice;

      // Formula: Eased
      const walkShare = Math.min(dt * 5, 1);
      const walkX = velocityX + (wantedX - velocityX) * walkShare;
      const walkZ = velocityZ + (wantedZ - velocityZ) * walkShare;

      // Formula: Turn?
      const turns = forceRotate || Math.sqrt(walkX * walkX + walkZ * walkZ) > 0.1 && !arrived2;

      // SetRotation: turning/turn
      if (turns) {
        // Formula: Heading
        let headingChoice = directionX;
        let headingChoice2 = directionZ;
        if (forceRotate) {
          headingChoice = forceRotateDirectionX;
          headingChoice2 = forceRotateDirectionZ;
        }
        const headingLengthSquared = headingChoice * headingChoice + headingChoice2 * headingChoice2;
        const headingLength = Math.sqrt(headingLengthSquared);
        let headingW = 1;
        let headingY = 0;
        if (headingLength > 1e-15) {
          const headingScale = 0.5 / headingLength;
          const headingSquare = Math.abs(headingChoice2) * headingScale + 0.5;
          const headingLarge = Math.sqrt(headingSquare);
          const headingSmall = headingChoice * headingScale / headingSquare * headingLarge;
          if (headingChoice2 < 0) {
            headingW = headingSmall;
            headingY = headingLarge;
          } else {
            headingW = headingLarge;
            headingY = headingSmall;
          }
        }

        // Formula: Turn this step
        const turnBy = parameters[ROTATION_SPEED] * dt;

        // RotateTowards: turning/turned
        const turnedDot = rotationY * headingY + rotationW * headingW;
        const turnedCosine = Math.abs(turnedDot);
        math.x = Math.min(turnedCosine, 1);
        computeAcos(math);
        const turnedArc = math.result;
        const turnedAngle = turnedCosine > 0.999999 ? 0 : turnedArc * (360 / Math.PI);
        if (turnedAngle <= Math.max(turnBy, 0)) {
          newRotationY = headingY;
          newRotationW = headingW;
        } else {
          const turnedShare = turnBy / turnedAngle;
          const turnedRest = 1 - turnedShare;
          let turnedFromShare = turnedRest;
          let turnedChoice = turnedShare;
          if (turnedArc >= 0.0001) {
            math.x = turnedRest * turnedArc;
            computeSin(math);
            const turnedSin = math.result;
            math.x = turnedShare * turnedArc;
            computeSin(math);
            const turnedSin2 = math.result;
            turnedFromShare = turnedSin;
            turnedChoice = turnedSin2;
          }
          const turnedToShare = turnedChoice * (turnedDot < 0 ? -1 : 1);
          const turnedMixedY = rotationY * turnedFromShare + headingY * turnedToShare;
          const turnedMixedW = rotationW * turnedFromShare + headingW * turnedToShare;
          const turnedScale = 1 / Math.sqrt(turnedMixedY * turnedMixedY + turnedMixedW * turnedMixedW);
          newRotationY = turnedMixedY * turnedScale;
          newRotationW = turnedMixedW * turnedScale;
        }
      } else {
        newRotationY = rotationY;
        newRotationW = rotationW;
      }
      newArrived = arrived2;
      newVelocityX = walkX;
      newVelocityY = 0;
      newVelocityZ = walkZ;
    }

    // Select: Only on the ground
    state[at + VARIABLE_VELOCITY_X] = newVelocityX;
    state[at + VARIABLE_VELOCITY_Z] = newVelocityZ;

    // Formula: With gravity
    const fallingY = newVelocityY - 9.8 * dt;

    // SetVariable: moving/keepFall
    state[at + VARIABLE_VELOCITY_Y] = fallingY;

    // Formula: Displacement
    const motionX = newVelocityX * dt;
    const motionY = fallingY * dt - (grounded ? 1 : 0);
    const motionZ = newVelocityZ * dt;

    // CharacterMove: moving/move
    const moveLengthSquared = motionX * motionX + motionY * motionY + motionZ * motionZ;
    const travelX = state[at + TRAVEL_X];
    const travelZ = state[at + TRAVEL_Z];
    let newRotationY2 = newRotationY;
    let newRotationW2 = newRotationW;
    let newPositionX = positionX;
    let newPositionZ = positionZ;
    let newTravelX = travelX;
    let newTravelZ = travelZ;
    let newGrounded = false;
    let newSides = false;
    let newAbove = false;
    let newVelocityX2 = 0;
    let newVelocityY2 = 0;
    let newVelocityZ2 = 0;
    let newNormalX = 0;
    let newNormalY = 1;
    let newNormalZ = 0;
    if (moveLengthSquared >= 1e-6) {
      const positionY = state[at + POSITION_Y];
      const movedAt = state[at + MOVED_AT];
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
      if (moveCarriedYaw === 0) {
        newRotationY2 = newRotationY;
        newRotationW2 = newRotationW;
      } else {
        math.x = moveCarriedYaw * (Math.PI / 360);
        computeSin(math);
        const moveSinHalfYaw = math.result;
        const moveCosHalfYaw = math.cos;
        const moveScale = 1 / Math.sqrt(newRotationY * newRotationY + newRotationW * newRotationW);
        newRotationY2 = (newRotationY * moveCosHalfYaw + moveSinHalfYaw * newRotationW) * moveScale;
        newRotationW2 = (moveCosHalfYaw * newRotationW - moveSinHalfYaw * newRotationY) * moveScale;
      }
      state[at + POSITION_Y] = moveEndY;
      const moveStrideX = moveEndX - positionX - moveCarriedX;
      const moveStrideZ = moveEndZ - positionZ - moveCarriedZ;
      state[at + MOVED_AT] = now;
      state[at + GROUND_COLLIDER] = moveGroundCollider;
      state[at + WALL_COLLIDER] = moveWallCollider;
      state[at + WALL_NORMAL_X] = moveWallNormalX;
      state[at + WALL_NORMAL_Y] = moveWallNormalY;
      state[at + WALL_NORMAL_Z] = moveWallNormalZ;
      newPositionX = moveEndX;
      newPositionZ = moveEndZ;
      newTravelX = travelX + moveStrideX;
      newTravelZ = travelZ + moveStrideZ;
      newGrounded = moveGrounded;
      newSides = moveSides;
      newAbove = moveAbove;
      newVelocityX2 = moveStrideX / dt;
      newVelocityY2 = (moveEndY - positionY - moveCarriedY) / dt;
      newVelocityZ2 = moveStrideZ / dt;
      newNormalX = moveNormalX;
      newNormalY = moveNormalY;
      newNormalZ = moveNormalZ;
    }
    state[at + ROTATION_Y] = newRotationY2;
    state[at + ROTATION_W] = newRotationW2;
    state[at + POSITION_X] = newPositionX;
    state[at + POSITION_Z] = newPositionZ;
    state[at + GROUNDED] = newGrounded ? 1 : 0;
    state[at + SIDES] = newSides ? 1 : 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + VELOCITY_X] = newVelocityX2;
    state[at + VELOCITY_Y] = newVelocityY2;
    state[at + VELOCITY_Z] = newVelocityZ2;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;

    // Formula: Stalled?
    const newVelocityX2Squared = newVelocityX2 * newVelocityX2;
    const newVelocityZ2Squared = newVelocityZ2 * newVelocityZ2;
    const stalledLengthSquared = newVelocityX2Squared + newVelocityY2 * newVelocityY2 + newVelocityZ2Squared;
    const destinationXMinusNewPositionX = destinationX - newPositionX;
    const destinationZMinusNewPositionZ = destinationZ - newPositionZ;
    const stalledLengthSquared2 = destinationXMinusNewPositionX * destinationXMinusNewPositionX + destinationZMinusNewPositionZ * destinationZMinusNewPositionZ;
    let stalledChoice = 0.1;
    if (Math.sqrt(stalledLengthSquared2) >= 0.6) {
      const stalledLengthSquared3 = newVelocityX * newVelocityX + newVelocityZ * newVelocityZ;
      stalledChoice = Math.min(0.1, Math.sqrt(stalledLengthSquared3) / 2);
    }
    const stalled = Math.sqrt(stalledLengthSquared) < stalledChoice;

    // SetVariable: finishing/giveUp
    state[at + VARIABLE_ARRIVED] = (stalled ? true : newArrived) ? 1 : 0;

    // Forward: finishing/forward
    const forwardX = newRotationW2 * newRotationY2 * 2;
    const forwardZ = 1 - newRotationY2 * newRotationY2 * 2;

    // Formula: Facing it?
    const faces = forwardX * forceRotateDirectionX + forwardZ * forceRotateDirectionZ > 0.99;

    // SetVariable: finishing/endTurn
    if (faces) {
      state[at + VARIABLE_FORCE_ROTATE] = 0;
    }

    // Formula: Ground speed
    const speed = Math.sqrt(newVelocityX2Squared + newVelocityZ2Squared);

    // SetAnimatorFloat: showSpeed
    const animatorSpeed = state[at + ANIMATOR_SPEED];
    const showSpeedDamped = animatorSpeed + (speed - animatorSpeed) * (dt / (0.03 + dt));
    state[at + ANIMATOR_SPEED] = showSpeedDamped;

    // Output: step
    animation[ANIMATE_DT] = dt;
    animation[ANIMATE_DISTANCE] = Math.sqrt(newTravelX * newTravelX + newTravelZ * newTravelZ);
    animation[SPEED_PARAMETER] = showSpeedDamped;
    animate(at);
    state[at + TRAVEL_X] = 0;
    state[at + TRAVEL_Z] = 0;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(
      state[at + VARIABLE_VELOCITY_X] + state[at + VARIABLE_VELOCITY_Z] + state[at + ROTATION_Y] +
      state[at + ROTATION_W] + state[at + POSITION_X] + state[at + POSITION_Y] +
      state[at + POSITION_Z] + state[at + VELOCITY_X] + state[at + VELOCITY_Y] +
      state[at + VELOCITY_Z] + state[at + NORMAL_X] + state[at + NORMAL_Y] + state[at + NORMAL_Z] +
      state[at + GROUND_COLLIDER] + state[at + WALL_COLLIDER] + state[at + WALL_NORMAL_X] +
      state[at + WALL_NORMAL_Y] + state[at + WALL_NORMAL_Z] + state[at + ANIMATOR_SPEED]
    )) resetOverflow(at);
  }

  return {
    start,
    step,
    commands: {
      SetDestination: setDestination,
      SetDirection: setDirection,
      StopMove: stopMove,
    },
  };
};

const program: Program<Signature> = {
  format: 2,
  name: 'Click to move',
  parameters: {
    rotationSpeed: { type: 'float', default: 360 },
    walkSpeed: { type: 'float', default: 6 },
  },
  inputs: {},
  variables: {
    arrived: 'bool',
    destination: 'vector',
    forceRotate: 'bool',
    forceRotateDirection: 'vector',
    velocity: 'vector',
  },
  commands: { SetDestination: ['vector'], SetDirection: ['vector'], StopMove: [] },
  state: {
    'variable.arrived': 0,
    'variable.destination.x': 0,
    'variable.destination.y': 0,
    'variable.destination.z': 0,
    'variable.forceRotate': 0,
    'variable.forceRotateDirection.x': 0,
    'variable.forceRotateDirection.y': 0,
    'variable.forceRotateDirection.z': 0,
    'variable.velocity.x': 0,
    'variable.velocity.y': 0,
    'variable.velocity.z': 0,
    'animator.Speed': 0,
    'layerWeight.Base': 1,
    'playback.Base.phase': 0,
    'playback.Base.clockPhase': 0,
    'ground.collider': 0,
    movedAt: 0,
    'travel.x': 0,
    'travel.z': 0,
    'wall.collider': 0,
    'wall.normal.x': 0,
    'wall.normal.y': 0,
    'wall.normal.z': 0,
  },
  fixed: ['rotation.x', 'rotation.z'],
  controls: {},
  capsule: { height: 2, radius: 0.5, skin: 0.08, slopeLimit: 45, stepOffset: 0.3 },
  view: { camera: 'overhead' },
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
      },
    ],
    motions: {
      idle: { duration: 2.5 },
      jog: { duration: 0.75, stride: 2.25, velocity: [0, 0, 3] },
      run: { duration: 0.68, stride: 3.74, velocity: [0, 0, 5.5] },
      sprint: { duration: 0.667, stride: 5.8696, velocity: [0, 0, 8.8] },
      walk: { duration: 1.333, stride: 1.4396, velocity: [0, 0, 1.08] },
    },
    parameters: { Speed: { type: 'float' } },
  },
  usesRootMotion: false,
  bind,
};

export default program;
