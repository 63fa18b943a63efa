import { MathUtils, Vector3, type AnimationClip, type Object3D } from 'three';
import { FOOT_SAMPLES, footPathsOf } from './foot-paths.ts';
import type { Humanoid } from './humanoid.ts';
import { createLegSolver, type LegSolver } from './leg-solver.ts';
import { modelNodeOf } from './pose-sampler.ts';
import type { Sole } from './sole.ts';

/** One foot, as the weighted mean of the clips that are playing. */
export interface BlendedFoot {
  readonly leg: LegSolver;
  readonly sole: Sole;
  /** In the model's own coordinates. */
  readonly ball: Vector3;
  /** Metres from the ground up to the sole. */
  lift: number;
  /** The weight of the clips in which the foot takes steps, and of those of them in which it is planted now. */
  stepping: number;
  planted: number;
}

/**
 * A mixer blends the joints' angles, under which feet sink and skate even if they are planted in every clip.
 * This blends the feet's positions, and bends the mixed legs to reach them.
 */
export interface FootBlend {
  /** The nodes that must all have the same weights for that to make sense. */
  readonly nodes: Object3D[];
  /** Left, then right. */
  readonly feet: readonly BlendedFoot[];
  /** Whether the clips that were added make up the whole pose of the legs. */
  readonly complete: boolean;
  /** Begins a frame. It must come before the mixer runs. */
  release(): void;
  /** Only a clip that `loops` can be a gait. */
  add(clip: AnimationClip, time: number, weight: number, loops: boolean): void;
  plant(): void;
}

const point = new Vector3();

export function createFootBlend(model: Object3D, humanoid: Humanoid, soles: readonly Sole[]): FootBlend {
  const feet = humanoid.legs.map((leg, index) => ({
    leg: createLegSolver(model, leg),
    sole: soles[index],
    ball: new Vector3(),
    lift: 0,
    stepping: 0,
    planted: 0,
  }));
  const weights = { total: 0, most: 0 };

  return {
    feet,
    nodes: [modelNodeOf(model, humanoid.hips), ...feet.flatMap(({ leg }) => leg.bones)],
    get complete() {
      return weights.total > 0.999;
    },
    release() {
      for (const foot of feet) {
        foot.leg.release();
        foot.ball.setScalar(0);
        foot.lift = foot.stepping = foot.planted = 0;
      }
      weights.total = weights.most = 0;
    },
    add(clip, time, weight, loops) {
      const paths = footPathsOf(humanoid, clip);
      const place = (time / clip.duration) * FOOT_SAMPLES || 0;
      const at = Math.min(FOOT_SAMPLES - 1, Math.floor(place));
      for (let index = 0; index < feet.length; index++) {
        const { ball, lift, contact, steps } = paths[index];
        const foot = feet[index];
        foot.ball.addScaledVector(point.lerpVectors(ball[at], ball[at + 1], place - at), weight);
        foot.lift += weight * MathUtils.lerp(lift[at], lift[at + 1], place - at);
        if (!steps || !loops) continue;
        foot.stepping += weight;
        foot.planted += weight * MathUtils.lerp(contact[at], contact[at + 1], place - at);
      }
      weights.total += weight;
      weights.most = Math.max(weights.most, weight);
    },
    plant() {
      // A clip that plays alone is left as its artist made it.
      if (weights.total <= 0.999 || weights.most >= 0.999) return;
      for (const { leg, ball } of feet) leg.solve(model.localToWorld(point.copy(ball).divideScalar(weights.total)));
    },
  };
}
