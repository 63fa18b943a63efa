import type { Pointer, Value, Vec3 } from './program.ts';

export interface Pose {
  position?: Vec3;
  /** Degrees. Positive turns +Z toward +X. */
  yaw?: number;
}

export interface Teleport extends Pose {
  /** By default, a teleport stops the character. */
  keepVelocity?: boolean;
}

/** Something that a host does to a character between two steps. With a time, it is a scenario's event. */
export interface HostEvent {
  /** Begins anew at this pose, as a respawn does. The time and the held controls stay. */
  restart?: Pose;
  teleport?: Teleport;
  /** Replaces the character's velocity, in m/s. */
  velocity?: Vec3;
  /** Is added to its velocity, in m/s. */
  impulse?: Vec3;
  parameters?: Record<string, Value>;
  press?: readonly string[];
  release?: readonly string[];
  axes?: Record<string, number>;
  mouse?: readonly [dx: number, dy: number];
  wheel?: number;
  pointer?: Pointer;
  camera?: { yaw?: number; pitch?: number };
  inputs?: Record<string, Value>;
  call?: string;
  args?: readonly Value[];
  /**
   * The other characters that it meets in the next step, in place of those of its group. A listener hears this during
   * the step that met them, so a recording files it with that step's input.
   */
  neighbors?: readonly (readonly number[])[];
}

/** A copy of a character's state. Its keys let it be restored into another version of the graph. */
export interface Snapshot {
  keys: readonly string[];
  values: ArrayLike<number>;
}
