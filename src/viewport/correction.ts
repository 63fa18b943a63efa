import { Quaternion, type Vector3 } from 'three';

export interface Smoothing {
  /** Seconds in which a correction on screen shrinks to 37%. 0.1 by default. */
  smoothTime: number;
  /** Metres. A larger correction is shown at once. 5 by default. */
  snapDistance: number;
}

interface ShownPose {
  position: Vector3;
  quaternion: Quaternion;
}

const turn = new Quaternion();

/** The difference between where a character was shown and where a resimulation put it. It fades with time. */
export class Correction {
  private readonly offset: Vector3;
  private readonly rotation: Quaternion;
  private readonly since: number;
  private readonly smoothTime: number;

  constructor(shown: ShownPose, corrected: ShownPose & { time: number }, smoothTime: number) {
    this.offset = shown.position.clone().sub(corrected.position);
    this.rotation = corrected.quaternion.clone().invert().premultiply(shown.quaternion).normalize();
    this.since = corrected.time;
    this.smoothTime = smoothTime;
  }

  applyTo({ position, quaternion, time }: ShownPose & { time: number }): void {
    const left = this.smoothTime > 0 ? Math.exp(Math.min(0, this.since - time) / this.smoothTime) : 0;
    position.addScaledVector(this.offset, left);
    quaternion.premultiply(turn.identity().slerp(this.rotation, left));
  }
}
