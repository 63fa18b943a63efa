import { Vector3 } from 'three';
import type { GroundProbe } from './ground-probe.ts';
import type { Sole } from './sole.ts';

/** Asks the ground about the whole of one foot. A place is that of the ball, and the heel and tip are offsets from it. */
export interface Foothold {
  /** Of the ground that `groundAt` last found, or else up. */
  readonly normal: Vector3;
  /** The height of the ground at a place, or NaN. */
  groundAt(place: Vector3): number;
  /** Metres by which a step under the heel or the tip is above the plane that `groundAt` last found, or 0. */
  stepUnder(heel: Vector3, tip: Vector3): number;
  /** Moves a place along a foot, by as little as will put the foot on one tread. Either end may overhang. */
  fitOnTread(place: Vector3, heel: Vector3, tip: Vector3): void;
}

/** Metres: the least rise that counts as the edge of a step. */
const EDGE = 0.02;
/** In lengths of the sole: the moves that are tried to get a foot off such an edge. */
const SHIFTS = [0, 0.1, -0.1, 0.2, -0.2, 0.35, -0.35, 0.5, -0.5, 0.7, -0.7];

const [point, along, flatHeel, flatTip] = Array.from({ length: 4 }, () => new Vector3());

export function createFoothold(probe: GroundProbe, { behind, ahead }: Sole): Foothold {
  const { up } = probe;
  const last = { place: new Vector3(), normal: new Vector3(), height: NaN };

  function groundAt(place: Vector3): number {
    last.height = probe.heightAt(last.place.copy(place));
    last.normal.copy(Number.isNaN(last.height) ? up : probe.normal);
    return last.height;
  }

  function stepAt(offset: Vector3): number {
    const slope = last.normal.dot(point.copy(offset).projectOnPlane(up)) / last.normal.dot(up);
    const step = probe.heightAt(point.add(last.place)) - last.height + slope;
    return step > EDGE ? step : 0;
  }

  const stepUnder = (heel: Vector3, tip: Vector3): number => Math.max(stepAt(heel), stepAt(tip));

  return {
    normal: last.normal,
    groundAt,
    stepUnder,
    fitOnTread(place, heel, tip) {
      along.subVectors(tip, heel).projectOnPlane(up).normalize();
      flatHeel.copy(along).multiplyScalar(-behind);
      flatTip.copy(along).multiplyScalar(ahead);
      for (const by of SHIFTS) {
        const height = groundAt(point.copy(place).addScaledVector(along, by * (behind + ahead)));
        if (Number.isNaN(height) || stepUnder(flatHeel, flatTip) > 0) continue;
        place.copy(last.place);
        return;
      }
    },
  };
}
