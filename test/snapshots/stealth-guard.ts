// Compiled by Locograph from the graph "Stealth guard".
// Coordinates are graph space: left-handed, Y up, Z forward, degrees.
import { computeAcos, computeSin, type Program, type Vec3 } from 'locograph/runtime';

export interface Signature {
  parameters: {
    angleResponseTime: number;
    angularSpeedDampTime: number;
    deadZone: number;
    detourResponseTime: number;
    speedDampTime: number;
  };
  inputs: { destination: Vec3; playerInSight: boolean; playerPosition: Vec3 };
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
    const SIDES = 16, ABOVE = 17, NORMAL_X = 18, NORMAL_Y = 19, NORMAL_Z = 20;
    const INPUT_DESTINATION_X = 21, INPUT_DESTINATION_Y = 22, INPUT_DESTINATION_Z = 23;
    const INPUT_PLAYER_IN_SIGHT = 24, INPUT_PLAYER_POSITION_X = 25, INPUT_PLAYER_POSITION_Y = 26;
    const INPUT_PLAYER_POSITION_Z = 27, ANIMATOR_ANGULAR_SPEED = 28, ANIMATOR_SPEED = 29;
    const LAYER_WEIGHT_AIM = 31, GROUND_COLLIDER = 36, MOVED_AT = 37, TELLING_DETOUR_REMAINING = 38;
    const TRAVEL_X = 39, TRAVEL_Z = 40, WALL_COLLIDER = 41, WALL_NORMAL_X = 42, WALL_NORMAL_Y = 43;
    const WALL_NORMAL_Z = 44;
    const ANGLE_RESPONSE_TIME = 0, ANGULAR_SPEED_DAMP_TIME = 1, DEAD_ZONE = 2;
    const DETOUR_RESPONSE_TIME = 3, SPEED_DAMP_TIME = 4;
    const PATH_TIME = 0, PATH_X = 1, PATH_Y = 2, PATH_Z = 3, PATH_DESTINATION_X = 4;
    const PATH_DESTINATION_Y = 5, PATH_DESTINATION_Z = 6, PATH_CORNER_X = 7, PATH_CORNER_Z = 9;
    const PATH_REMAINING = 10, PATH_SPEED = 51, PATH_AVOID_X = 89, PATH_AVOID_Z = 90;
    const ANIMATE_DT = 0, ANIMATE_DISTANCE = 1, ANIMATE_VELOCITY_X = 2, ANIMATE_VELOCITY_Y = 3;
    const ANIMATE_VELOCITY_Z = 4, ANIMATE_TURN_RATE = 5, ANGULAR_SPEED_PARAMETER = 6;
    const SPEED_PARAMETER = 7;
    const MOVE_TIME = 0, MOVE_SINCE = 1, MOVE_WAS_GROUNDED = 2, MOVE_X = 3, MOVE_Y = 4, MOVE_Z = 5;
    const MOVE_MOTION_X = 6, MOVE_MOTION_Y = 7, MOVE_MOTION_Z = 8, MOVE_SNAP = 9, MOVE_HEIGHT = 10;
    const MOVE_RADIUS = 11, MOVE_SKIN = 12, MOVE_SLOPE_LIMIT = 13, MOVE_STEP_OFFSET = 14;
    const MOVE_END_X = 15, MOVE_END_Y = 16, MOVE_END_Z = 17, MOVE_GROUNDED = 18, MOVE_SIDES = 19;
    const MOVE_ABOVE = 20, MOVE_NORMAL_X = 21, MOVE_NORMAL_Y = 22, MOVE_NORMAL_Z = 23;
    const MOVE_CARRIED_X = 24, MOVE_CARRIED_Y = 25, MOVE_CARRIED_Z = 26, MOVE_CARRIED_YAW = 27;
    const MOVE_GROUND_COLLIDER = 64, MOVE_WALL_COLLIDER = 69, MOVE_WALL_NORMAL_X = 71;
    const MOVE_WALL_NORMAL_Y = 72, MOVE_WALL_NORMAL_Z = 73;

    const time = state[at + TIME];
    const dt = state[at + DT];
    const now = time + dt;
    const positionX = state[at + POSITION_X];
    const positionY = state[at + POSITION_Y];
    const positionZ = state[at + POSITION_Z];

    // NavAgent: agent
    query[PATH_TIME] = now;
    query[PATH_X] = positionX;
    query[PATH_Y] = positionY;
    query[PATH_Z] = positionZ;
    query[PATH_DESTINATION_X] = state[at + INPUT_DESTINATION_X];
    query[PATH_DESTINATION_Y] = state[at + INPUT_DESTINATION_Y];
    query[PATH_DESTINATION_Z] = state[at + INPUT_DESTINATION_Z];
    query[PATH_SPEED] = 3.5;
    world.nextCorner(query);
    const agentCornerX = query[PATH_CORNER_X];
    const agentCornerZ = query[PATH_CORNER_Z];
    const agentRemaining = query[PATH_REMAINING];
    const agentAvoidX = query[PATH_AVOID_X];
    const agentAvoidZ = query[PATH_AVOID_Z];
    const toCornerX = agentCornerX - positionX;
    const toCornerZ = agentCornerZ - positionZ;
    let agentDesiredVelocityX = 0;
    let agentDesiredVelocityZ = 0;
    if (agentRemaining > 0.8) {
      const agentLength = Math.sqrt(toCornerX * toCornerX + toCornerZ * toCornerZ);
      const agentScale = agentLength > 1e-5 ? 1 / agentLength : 0;
      agentDesiredVelocityX = (toCornerX * agentScale + agentAvoidX) * 3.5;
      agentDesiredVelocityZ = (toCornerZ * agentScale + agentAvoidZ) * 3.5;
    }
    const playerInSight = state[at + INPUT_PLAYER_IN_SIGHT] !== 0;

    // Formula: In the dead zone?
    const notPlayerInSight = !playerInSight;

    // Formula: Going round something?
    const bendsLengthSquared = agentDesiredVelocityX * agentDesiredVelocityX + agentDesiredVelocityZ * agentDesiredVelocityZ;
    const bendsLength = Math.sqrt(bendsLengthSquared);
    const bendsScale = bendsLength > 1e-5 ? 1 / bendsLength : 0;
    const bendsSum = agentDesiredVelocityX * bendsScale * toCornerX + agentDesiredVelocityZ * bendsScale * toCornerZ;
    const bends = notPlayerInSight && bendsLength > 0 && bendsSum + 0.01 < agentRemaining;

    // Timer: Until the turn settles
    const detourRemaining = state[at + TELLING_DETOUR_REMAINING];
    let detourRemaining2 = 0.8;
    if (!bends) {
      const detourLeft = detourRemaining - dt;
      detourRemaining2 = detourLeft > 1e-9 ? detourLeft : 0;
    }
    const detourRunning = detourRemaining2 > 0;
    const detourResponseTime = parameters[DETOUR_RESPONSE_TIME];

    // Formula: Turn damping
    const turnDamping = detourRunning ? detourResponseTime / 4 : parameters[ANGULAR_SPEED_DAMP_TIME];

    // Output: step
    state[at + TIME] = now;

    // Forward: forward
    const rotationW = state[at + ROTATION_W];
    const rotationY = state[at + ROTATION_Y];
    const forwardX = rotationW * rotationY * 2;
    const forwardZ = 1 - rotationY * rotationY * 2;

    // FindAngle: angle
    const lengthSquared = forwardX * forwardX + forwardZ * forwardZ;

    // Formula: Toward
    let towardX: number;
    let towardY: number;
    let towardZ: number;
    let speed: number;
    if (playerInSight) {
      towardX = state[at + INPUT_PLAYER_POSITION_X] - positionX;
      towardY = state[at + INPUT_PLAYER_POSITION_Y] - positionY;
      towardZ = state[at + INPUT_PLAYER_POSITION_Z] - positionZ;

      // Formula: Speed
      speed = 0;
    } else {
      const speedSum = agentDesiredVelocityX * forwardX + agentDesiredVelocityZ * forwardZ;
      if (detourRunning) {
        speed = Math.max(0, speedSum);
      } else {
        const speedAlong = lengthSquared < 1e-30 ? 0 : speedSum / lengthSquared;
        const forwardXTimesSpeedAlong = forwardX * speedAlong;
        const forwardZTimesSpeedAlong = forwardZ * speedAlong;
        const speedLengthSquared = forwardXTimesSpeedAlong * forwardXTimesSpeedAlong + forwardZTimesSpeedAlong * forwardZTimesSpeedAlong;
        speed = Math.sqrt(speedLengthSquared);
      }
      towardX = agentDesiredVelocityX;
      towardY = 0;
      towardZ = agentDesiredVelocityZ;
    }

    // Select: telling/aimWeight
    const aimWeight = playerInSight ? 1 : 0;

    // FindAngle: angle
    const angleLengthSquared = towardX * towardX + towardY * towardY + towardZ * towardZ;
    let angleRadians = 0;
    if (angleLengthSquared >= 1e-10) {
      const angleLengths = Math.sqrt(lengthSquared * angleLengthSquared);
      let angleBetween = 0;
      if (angleLengths >= 1e-15) {
        math.x = Math.max(Math.min((forwardX * towardX + forwardZ * towardZ) / angleLengths, 1), -1);
        computeAcos(math);
        const angleAcos = math.result;
        angleBetween = angleAcos;
      }
      angleRadians = angleBetween * (forwardZ * towardX - forwardX * towardZ < 0 ? -1 : 1);
    }
    const angleDegrees = angleRadians * (180 / Math.PI);

    // Formula: In the dead zone?
    const onCourse = notPlayerInSight && Math.abs(angleDegrees) < parameters[DEAD_ZONE];

    // LookAt: face
    let nextRotationY: number;
    let nextRotationW: number;
    let turnRate: number;
    if (onCourse) {
      // Add: ahead
      const aheadX = positionX + agentDesiredVelocityX;
      const aheadZ = positionZ + agentDesiredVelocityZ;

      // LookAt: face
      const faceDirectionX = aheadX - positionX;
      const faceDirectionZ = aheadZ - positionZ;
      const faceLengthSquared = faceDirectionX * faceDirectionX + faceDirectionZ * faceDirectionZ;
      if (faceLengthSquared < 1e-10) {
        nextRotationY = rotationY;
        nextRotationW = rotationW;
      } else {
        const faceLength = Math.sqrt(faceLengthSquared);
        if (faceLength > 1e-15) {
          const faceScale = 0.5 / faceLength;
          const faceSquare = Math.abs(faceDirectionZ) * faceScale + 0.5;
          const faceLarge = Math.sqrt(faceSquare);
          const faceSmall = faceDirectionX * faceScale / faceSquare * faceLarge;
          if (faceDirectionZ < 0) {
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

      // Formula: Turn rate
      turnRate = 0;
    } else {
      const turnRateChoice = detourRunning ? detourResponseTime : parameters[ANGLE_RESPONSE_TIME];
      nextRotationY = rotationY;
      nextRotationW = rotationW;
      turnRate = turnRateChoice === 0 ? 0 : angleRadians / turnRateChoice;
    }

    // Timer: Until the turn settles
    state[at + TELLING_DETOUR_REMAINING] = detourRemaining2;

    // SetAnimatorFloat: telling/setSpeed
    const speedDampTime = parameters[SPEED_DAMP_TIME];
    const animatorSpeed = state[at + ANIMATOR_SPEED];
    let newAnimatorSpeed = speed;
    if (speedDampTime > 0) {
      newAnimatorSpeed = animatorSpeed + (speed - animatorSpeed) * (dt / (speedDampTime + dt));
    }
    state[at + ANIMATOR_SPEED] = newAnimatorSpeed;

    // SetAnimatorFloat: telling/setTurn
    const animatorAngularSpeed = state[at + ANIMATOR_ANGULAR_SPEED];
    let newAnimatorAngularSpeed = turnRate;
    if (turnDamping > 0) {
      newAnimatorAngularSpeed = animatorAngularSpeed + (turnRate - animatorAngularSpeed) * (dt / (turnDamping + dt));
    }
    state[at + ANIMATOR_ANGULAR_SPEED] = newAnimatorAngularSpeed;

    // SetLayerWeight: telling/aim
    const layerWeightAim = state[at + LAYER_WEIGHT_AIM];
    state[at + LAYER_WEIGHT_AIM] = layerWeightAim + (aimWeight - layerWeightAim) * (dt / (0.12 + dt));

    // Animate: root
    const nextRotationYSquared = nextRotationY * nextRotationY;
    const rootRowZz = 1 - nextRotationYSquared * 2;
    const travelX = state[at + TRAVEL_X];
    const travelZ = state[at + TRAVEL_Z];
    animation[ANIMATE_DT] = dt;
    animation[ANIMATE_DISTANCE] = Math.sqrt(travelX * travelX + travelZ * travelZ);
    animation[ANGULAR_SPEED_PARAMETER] = newAnimatorAngularSpeed;
    animation[SPEED_PARAMETER] = newAnimatorSpeed;
    animate(at);
    const rootVelocityX = animation[ANIMATE_VELOCITY_X];
    const rootVelocityY = animation[ANIMATE_VELOCITY_Y];
    const rootVelocityZ = animation[ANIMATE_VELOCITY_Z];
    const rootTurnRate = animation[ANIMATE_TURN_RATE];
    const rootRowXz = nextRotationW * nextRotationY * 2;
    const rootVelocityX2 = rootRowZz * rootVelocityX + rootRowXz * rootVelocityZ;
    const rootVelocityZ2 = rootRowZz * rootVelocityZ - rootRowXz * rootVelocityX;

    // Formula: Displacement
    const motionX = rootVelocityX2 * dt;
    const motionY = (rootVelocityY - 4) * dt;
    const motionZ = rootVelocityZ2 * dt;

    // CharacterMove: move
    const moveLengthSquared = motionX * motionX + motionY * motionY + motionZ * motionZ;
    const grounded = state[at + GROUNDED] !== 0;
    let newRotationY = nextRotationY;
    let newRotationW = nextRotationW;
    let newTravelX = 0;
    let newTravelZ = 0;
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
        newRotationY = nextRotationY;
        newRotationW = nextRotationW;
      } else {
        math.x = moveCarriedYaw * (Math.PI / 360);
        computeSin(math);
        const moveSinHalfYaw = math.result;
        const moveCosHalfYaw = math.cos;
        const moveScale = 1 / Math.sqrt(nextRotationYSquared + nextRotationW * nextRotationW);
        newRotationY = (nextRotationY * moveCosHalfYaw + moveSinHalfYaw * nextRotationW) * moveScale;
        newRotationW = (moveCosHalfYaw * nextRotationW - moveSinHalfYaw * nextRotationY) * moveScale;
      }
      const moveStrideX = moveEndX - positionX - moveCarriedX;
      const moveStrideZ = moveEndZ - positionZ - moveCarriedZ;
      state[at + POSITION_X] = moveEndX;
      state[at + POSITION_Y] = moveEndY;
      state[at + POSITION_Z] = moveEndZ;
      state[at + MOVED_AT] = now;
      state[at + GROUND_COLLIDER] = moveGroundCollider;
      state[at + WALL_COLLIDER] = moveWallCollider;
      state[at + WALL_NORMAL_X] = moveWallNormalX;
      state[at + WALL_NORMAL_Y] = moveWallNormalY;
      state[at + WALL_NORMAL_Z] = moveWallNormalZ;
      newTravelX = moveStrideX;
      newTravelZ = moveStrideZ;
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
    state[at + TRAVEL_X] = newTravelX;
    state[at + TRAVEL_Z] = newTravelZ;
    state[at + GROUNDED] = newGrounded ? 1 : 0;
    state[at + SIDES] = newSides ? 1 : 0;
    state[at + ABOVE] = newAbove ? 1 : 0;
    state[at + VELOCITY_X] = newVelocityX;
    state[at + VELOCITY_Y] = newVelocityY;
    state[at + VELOCITY_Z] = newVelocityZ;
    state[at + NORMAL_X] = newNormalX;
    state[at + NORMAL_Y] = newNormalY;
    state[at + NORMAL_Z] = newNormalZ;

    // Formula: Turn this step
    const turnBy = rootTurnRate * dt;

    // Rotate: turn
    math.x = turnBy * (Math.PI / 360);
    computeSin(math);
    const turnSinHalfYaw = math.result;
    const turnCosHalfYaw = math.cos;
    const turnScale = 1 / Math.sqrt(newRotationW * newRotationW + newRotationY * newRotationY);
    state[at + ROTATION_Y] = (turnSinHalfYaw * newRotationW + newRotationY * turnCosHalfYaw) * turnScale;
    state[at + ROTATION_W] = (newRotationW * turnCosHalfYaw - newRotationY * turnSinHalfYaw) * turnScale;

    // A value that has overflowed returns to its default.
    if (!Number.isFinite(
      state[at + ANIMATOR_SPEED] + state[at + ANIMATOR_ANGULAR_SPEED] +
      state[at + LAYER_WEIGHT_AIM] + state[at + TRAVEL_X] + state[at + TRAVEL_Z] +
      state[at + POSITION_X] + state[at + POSITION_Y] + state[at + POSITION_Z] +
      state[at + VELOCITY_X] + state[at + VELOCITY_Y] + state[at + VELOCITY_Z] +
      state[at + NORMAL_X] + state[at + NORMAL_Y] + state[at + NORMAL_Z] +
      state[at + GROUND_COLLIDER] + state[at + WALL_COLLIDER] + state[at + WALL_NORMAL_X] +
      state[at + WALL_NORMAL_Y] + state[at + WALL_NORMAL_Z] + state[at + ROTATION_Y] +
      state[at + ROTATION_W]
    )) resetOverflow(at);
  }

  return { start, step, commands: {} };
};

const program: Program<Signature> = {
  format: 2,
  name: 'Stealth guard',
  parameters: {
    angleResponseTime: { type: 'float', default: 0.6 },
    angularSpeedDampTime: { type: 'float', default: 0.7 },
    deadZone: { type: 'float', default: 5 },
    detourResponseTime: { type: 'float', default: 0.2 },
    speedDampTime: { type: 'float', default: 0.1 },
  },
  inputs: { destination: 'vector', playerInSight: 'bool', playerPosition: 'vector' },
  variables: {},
  commands: {},
  state: {
    'input.destination.x': 0,
    'input.destination.y': 0,
    'input.destination.z': 0,
    'input.playerInSight': 0,
    'input.playerPosition.x': 0,
    'input.playerPosition.y': 0,
    'input.playerPosition.z': 0,
    'animator.AngularSpeed': 0,
    'animator.Speed': 0,
    'layerWeight.Base': 1,
    'layerWeight.Aim': 0,
    'playback.Base.phase': 0,
    'playback.Base.clockPhase': 0,
    'playback.Aim.phase': 0,
    'playback.Aim.clockPhase': 0,
    'ground.collider': 0,
    movedAt: 0,
    'node.telling/detour.remaining': 0,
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
  navigates: true,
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
                {
                  at: 0,
                  motion: {
                    children: [
                      { at: -5.3, motion: 'turnLeft' },
                      { at: -0.4, motion: 'turnLeftSlowly' },
                      { at: 0, motion: 'idle' },
                      { at: 0.4, motion: 'turnRightSlowly' },
                      { at: 5.3, motion: 'turnRight' },
                    ],
                    parameter: 'AngularSpeed',
                    type: '1d',
                  },
                },
                {
                  at: 1.08,
                  motion: {
                    children: [
                      { at: -5.3, motion: 'walkTurnLeft' },
                      { at: 0, motion: 'walk' },
                      { at: 5.3, motion: 'walkTurnRight' },
                    ],
                    parameter: 'AngularSpeed',
                    type: '1d',
                  },
                },
                {
                  at: 3.5,
                  motion: {
                    children: [
                      { at: -5.3, motion: 'jogTurnLeft' },
                      { at: 0, motion: 'jog' },
                      { at: 5.3, motion: 'jogTurnRight' },
                    ],
                    parameter: 'AngularSpeed',
                    type: '1d',
                  },
                },
              ],
              parameter: 'Speed',
              type: '1d',
            },
          },
        },
      },
      {
        initial: 'Aim',
        mask: ['spine'],
        name: 'Aim',
        states: { Aim: { motion: 'aim' } },
        weight: 0,
      },
    ],
    motions: {
      aim: { duration: 2.5 },
      idle: { duration: 2.5 },
      jog: { duration: 0.75, stride: 2.625, velocity: [0, 0, 3.5] },
      jogTurnLeft: {
        clip: 'jog',
        duration: 0.75,
        stride: 2.625,
        turnRate: -303.6676314193363,
        velocity: [0, 0, 3.5],
      },
      jogTurnRight: {
        clip: 'jog',
        duration: 0.75,
        stride: 2.625,
        turnRate: 303.6676314193363,
        velocity: [0, 0, 3.5],
      },
      turnLeft: { duration: 0.7, turnRate: -303.6676314193363 },
      turnLeftSlowly: { clip: 'turnLeft', duration: 0.7, turnRate: -22.91831180523293 },
      turnRight: { duration: 0.7, turnRate: 303.6676314193363 },
      turnRightSlowly: { clip: 'turnRight', duration: 0.7, turnRate: 22.91831180523293 },
      walk: { duration: 1.333, stride: 1.4396, velocity: [0, 0, 1.08] },
      walkTurnLeft: {
        clip: 'walk',
        duration: 1.333,
        stride: 1.4396,
        turnRate: -303.6676314193363,
        velocity: [0, 0, 1.08],
      },
      walkTurnRight: {
        clip: 'walk',
        duration: 1.333,
        stride: 1.4396,
        turnRate: 303.6676314193363,
        velocity: [0, 0, 1.08],
      },
    },
    parameters: { AngularSpeed: { type: 'float' }, Speed: { type: 'float' } },
  },
  usesRootMotion: true,
  bind,
};

export default program;
