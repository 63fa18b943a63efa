/** What the compiler and the runtime may assume of a slot. */
export interface SlotKind {
  /** It keeps its value through a restart. */
  outlastsRestart?: true;
  /** It holds what happened since the last step, so a step clears it. */
  transient?: true;
  /** It only passes a value along the Character wire: it starts each function at 0, and is never stored. */
  temporary?: true;
  /** Only the program's own code needs it, so it is dropped if that never reads it. */
  private?: true;
  /** Its first value is a setting of the graph. While it still has that value, a hot swap gives it the new one. */
  setting?: true;
  /** Compiled code may count on it to stay within `SLOT_BOUND`, so no larger value is restored into it. */
  bounded?: true;
  /** It is part of the character's momentum, which a teleport clears. */
  momentum?: true;
}

/**
 * A slot's kind is the longest entry that its key starts with, as `key.KeyW` does with `key`. The core slots, variables
 * and playback are listed only where something may be assumed of them.
 */
const KINDS: Record<string, SlotKind> = {
  time: { outlastsRestart: true },
  // The pose.
  'rotation.yaw': { private: true },
  frame: {},
  capsule: { setting: true },
  // The last move.
  ground: { private: true },
  'ground.collider': {},
  'ground.velocity': { private: true, momentum: true },
  wall: { private: true },
  'wall.collider': {},
  'wall.normal': {},
  movedAt: { private: true },
  travel: { private: true },
  // The velocity that persists.
  linearVelocity: { private: true, momentum: true },
  meanVelocityOffset: { temporary: true },
  jump: { private: true, momentum: true },
  airborne: { private: true, momentum: true },
  // The forces on a rigid body, until its next step.
  body: { private: true, momentum: true },
  interpolation: {},
  // What the host writes.
  camera: { outlastsRestart: true },
  key: { outlastsRestart: true },
  stick: { outlastsRestart: true, bounded: true },
  input: { outlastsRestart: true },
  pointer: { outlastsRestart: true, bounded: true },
  pressed: { transient: true, private: true },
  released: { transient: true, private: true },
  mouse: { transient: true, private: true },
  // What the graph keeps.
  node: { private: true, bounded: true },
  mode: {},
  random: { private: true },
  event: { outlastsRestart: true },
  emit: { outlastsRestart: true },
  // The animator.
  animator: { setting: true },
  layerWeight: { setting: true },
};

const BY_PREFIX: ReadonlyMap<string, SlotKind> = new Map(Object.entries(KINDS));

export function slotKindOf(key: string): SlotKind | undefined {
  const [first, second] = key.split('.', 2);
  return BY_PREFIX.get(`${first}.${second}`) ?? BY_PREFIX.get(first);
}

/** It bounds a mouse movement too, so that their sum stays finite. */
export const SLOT_BOUND = 1e30;
