import { MathUtils, Quaternion, Vector3, type AnimationClip, type Object3D } from 'three';
import type { Humanoid } from './humanoid.ts';
import { positionOf } from './pose-sampler.ts';

/**
 * A mixer blends the joints' angles, under which feet sink and skate even if they are planted in every clip.
 * This blends the feet's positions, and bends the mixed legs to reach them.
 */
export interface FootBlend {
  /** The nodes that must all have the same weights for that to make sense. */
  nodes: Object3D[];
  /** Undoes `plant`. A mixer writes only the values that it has changed, so this must come before it runs. */
  release(): void;
  add(clip: AnimationClip, time: number, weight: number): void;
  plant(): void;
}

const SAMPLES = 96;
/** x, y and z of the left and of the right foot. */
const ROW = 6;

const paths = new WeakMap<Humanoid, WeakMap<AnimationClip, Float32Array>>();

/** Where the balls of the feet are through a clip, in the model's own coordinates. */
function pathOf(humanoid: Humanoid, clip: AnimationClip): Float32Array {
  const known = paths.get(humanoid)?.get(clip);
  if (known) return known;
  const { sampler, legs } = humanoid;
  const path = new Float32Array((SAMPLES + 1) * ROW);
  for (let sample = 0; sample <= SAMPLES; sample++) {
    sampler.play(clip, sample / SAMPLES);
    legs.forEach(({ toes }, foot) =>
      sampler.root.worldToLocal(positionOf(toes.node)).toArray(path, sample * ROW + foot * 3),
    );
  }
  sampler.relax();
  paths.set(humanoid, (paths.get(humanoid) ?? new WeakMap()).set(clip, path));
  return path;
}

const [hip, thigh, shin, goal, hinge, scratch] = Array.from({ length: 6 }, () => new Vector3());
const [sole, parent, change] = Array.from({ length: 3 }, () => new Quaternion());

function turnInWorld(node: Object3D, by: Quaternion): void {
  node.parent?.getWorldQuaternion(parent);
  node.quaternion.premultiply(parent).premultiply(by).premultiply(parent.invert()).normalize();
}

/** Moves the ball of a foot to `goal`, keeping the plane of the knee and the angle of the sole. */
function bendToGoal([upper, lower, ankle, ball]: Object3D[]): void {
  ankle.getWorldQuaternion(sole);
  upper.getWorldPosition(hip);
  lower.getWorldPosition(thigh);
  ankle.getWorldPosition(shin);
  goal.sub(ball.getWorldPosition(scratch)).add(shin).sub(hip);
  shin.sub(thigh);
  thigh.sub(hip);
  const a = thigh.length();
  const b = shin.length();
  // The law of cosines, stopping short of a straight knee, which would snap.
  const bend = Math.acos(MathUtils.clamp((goal.lengthSq() - a * a - b * b) / (2 * a * b), -0.95, 0.995));
  if (hinge.crossVectors(thigh, shin).length() > 1e-3 * a * b) {
    turnInWorld(lower, change.setFromAxisAngle(hinge.normalize(), bend - thigh.angleTo(shin)));
    shin.applyQuaternion(change);
  }
  turnInWorld(upper, change.setFromUnitVectors(shin.add(thigh).normalize(), goal.normalize()));
  ankle.parent?.getWorldQuaternion(ankle.quaternion).invert().multiply(sole).normalize();
}

/** The model's node that stands where a sampler's does. */
const modelNodeOf = (model: Object3D, node: Object3D): Object3D =>
  node.parent ? modelNodeOf(model, node.parent).children[node.parent.children.indexOf(node)] : model;

export function createFootBlend(model: Object3D, humanoid: Humanoid): FootBlend {
  const legs = humanoid.legs.map(({ upper, lower, end, toes }) =>
    [upper, lower, end, toes].map(({ node }) => modelNodeOf(model, node)),
  );
  const bones = legs.flat();
  const mixed = bones.map(() => new Quaternion());
  const sum = new Float64Array(ROW);
  const weights = { total: 0, most: 0 };
  let planted = false;

  return {
    nodes: [modelNodeOf(model, humanoid.hips), ...bones],
    release() {
      if (planted) for (let index = 0; index < bones.length; index++) bones[index].quaternion.copy(mixed[index]);
      planted = false;
      sum.fill(0);
      weights.total = weights.most = 0;
    },
    add(clip, time, weight) {
      const path = pathOf(humanoid, clip);
      const place = (time / clip.duration) * SAMPLES || 0;
      const sample = Math.min(SAMPLES - 1, Math.floor(place));
      for (let index = 0; index < ROW; index++) {
        const at = sample * ROW + index;
        sum[index] += weight * MathUtils.lerp(path[at], path[at + ROW], place - sample);
      }
      weights.total += weight;
      weights.most = Math.max(weights.most, weight);
    },
    plant() {
      // A clip that plays alone is left as its artist made it.
      planted = weights.total > 0.999 && weights.most < 0.999;
      if (!planted) return;
      for (let index = 0; index < bones.length; index++) mixed[index].copy(bones[index].quaternion);
      for (let foot = 0; foot < legs.length; foot++) {
        model.localToWorld(goal.fromArray(sum, foot * 3).divideScalar(weights.total));
        bendToGoal(legs[foot]);
      }
    },
  };
}
