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

export type CoreSlot = keyof typeof CORE_STATE;

const indexOf = (slot: CoreSlot): number => Object.keys(CORE_STATE).indexOf(slot);

export const TIME = indexOf('time');
export const DT = indexOf('dt');
/** x, y and z follow one another, here and in every other vector. */
export const POSITION = indexOf('position.x');
/** A quaternion: x, y, z, w. */
export const ROTATION = indexOf('rotation.x');
export const YAW = indexOf('rotation.yaw');
export const CAMERA_YAW = indexOf('camera.yaw');
export const CAMERA_PITCH = indexOf('camera.pitch');
export const VELOCITY = indexOf('velocity.x');
export const GROUNDED = indexOf('grounded');
export const SIDES = indexOf('sides');
export const NORMAL = indexOf('normal.x');

/** The longest step, in seconds. A longer frame slows the game and does not fling the character. */
export const MAX_DT = 1 / 3;
