/**
 * The slots with which every character's state begins, and their first values. A program's own slots follow them.
 * All are in graph space: left-handed, Y up, Z forward, degrees.
 */
export const CORE_STATE = {
  time: 0,
  /** The length of the step being taken. It travels in a slot because a double passed to a function allocates. */
  dt: 0,
  'position.x': 0,
  'position.y': 0,
  'position.z': 0,
  'rotation.x': 0,
  'rotation.y': 0,
  'rotation.z': 0,
  'rotation.w': 1,
  /** The rotation's yaw, which saves an atan2. It is current only in programs that read it. */
  'rotation.yaw': 0,
  'camera.yaw': 0,
  'camera.pitch': 0,
  'velocity.x': 0,
  'velocity.y': 0,
  'velocity.z': 0,
  grounded: 0,
  sides: 0,
  above: 0,
  'normal.x': 0,
  'normal.y': 1,
  'normal.z': 0,
} as const;

// Their indices, which exported modules hold and so never change.
export const TIME = 0;
export const DT = 1;
/** x, y and z follow one another, here and in every other vector. */
export const POSITION = 2;
/** A quaternion: x, y, z, w. */
export const ROTATION = 5;
export const YAW = 9;
export const CAMERA_YAW = 10;
export const CAMERA_PITCH = 11;
export const VELOCITY = 12;
export const GROUNDED = 15;
export const SIDES = 16;
export const NORMAL = 18;

/** The longest step, in seconds. A longer frame slows the game and does not fling the character. */
export const MAX_DT = 1 / 3;
