import { MathUtils, Quaternion, Vector3, type Object3D } from 'three';
import type { Leg } from './humanoid.ts';
import { LEFT, modelNodeOf } from './pose-sampler.ts';

/** Bends one leg of a model that a mixer has posed. It allocates nothing, and works in the scene's coordinates. */
export interface LegSolver {
  readonly rest: Leg;
  /** The thigh, the shin, the foot and the toes. */
  readonly bones: readonly Object3D[];
  /**
   * Moves the ball of the foot to a point, keeping the plane of the knee. The sole keeps its angle but for `tilt`,
   * and then for `roll`, which leaves the toes as they lie.
   */
  solve(ball: Vector3, tilt?: Quaternion, roll?: Quaternion): void;
  /** Undoes every `solve`. A mixer writes only the values that it has changed, so this must come before it runs. */
  release(): void;
}

const [hip, thigh, shin, goal, hinge, restHinge, scratch] = Array.from({ length: 7 }, () => new Vector3());
const [sole, parent, change, LEVEL] = Array.from({ length: 4 }, () => new Quaternion());

function turnInWorld(node: Object3D, by: Quaternion): void {
  node.parent?.getWorldQuaternion(parent);
  node.quaternion.premultiply(parent).premultiply(by).premultiply(parent.invert()).normalize();
}

export function createLegSolver(model: Object3D, rest: Leg): LegSolver {
  const bones = [rest.upper, rest.lower, rest.end, rest.toes].map(({ node }) => modelNodeOf(model, node));
  const [upper, lower, foot, toes] = bones;
  const hingeInThigh = LEFT.clone().applyQuaternion(rest.upper.rotation.clone().invert());
  const ankleInShin = rest.lower.node.worldToLocal(rest.end.position.clone());
  const mixed = { rotations: bones.map(() => new Quaternion()), foot: new Vector3() };
  let bent = false;

  /** The angle of the knee, leaving its axis in `hinge`. One that is straight or locked back bends as it does at rest. */
  function kneeAngle(): number {
    restHinge.copy(hingeInThigh).applyQuaternion(upper.getWorldQuaternion(change));
    const sine = hinge.crossVectors(thigh, shin).dot(restHinge) / (thigh.length() * shin.length());
    if (sine > 0.15) return thigh.angleTo(shin);
    hinge.copy(restHinge);
    return Math.asin(Math.max(-1, sine));
  }

  return {
    rest,
    bones,
    solve(ball, tilt = LEVEL, roll = LEVEL) {
      if (!bent) {
        for (let index = 0; index < bones.length; index++) mixed.rotations[index].copy(bones[index].quaternion);
        mixed.foot.copy(foot.position);
      }
      bent = true;
      foot.getWorldQuaternion(sole).premultiply(change.multiplyQuaternions(roll, tilt));
      foot.getWorldPosition(goal).sub(toes.getWorldPosition(scratch)).applyQuaternion(change);
      goal.add(ball).sub(upper.getWorldPosition(hip));
      lower.getWorldPosition(thigh);
      if (rest.detached) shin.copy(ankleInShin).applyMatrix4(lower.matrixWorld);
      else foot.getWorldPosition(shin);
      shin.sub(thigh);
      thigh.sub(hip);
      const a = thigh.length();
      const b = shin.length();
      // The law of cosines, stopping short of a straight knee, which would snap.
      const bend = Math.acos(MathUtils.clamp((goal.lengthSq() - a * a - b * b) / (2 * a * b), -0.95, 0.998));
      const by = bend - kneeAngle();
      turnInWorld(lower, change.setFromAxisAngle(hinge.normalize(), by));
      const span = shin.applyQuaternion(change).add(thigh).length();
      turnInWorld(upper, change.setFromUnitVectors(shin.normalize(), goal.normalize()));
      foot.parent?.getWorldQuaternion(foot.quaternion).invert().multiply(sole).normalize();
      if (roll.w < 1) turnInWorld(toes, change.copy(roll).invert());
      if (rest.detached) foot.parent?.worldToLocal(foot.position.copy(hip).addScaledVector(goal, span));
    },
    release() {
      if (!bent) return;
      for (let index = 0; index < bones.length; index++) bones[index].quaternion.copy(mixed.rotations[index]);
      foot.position.copy(mixed.foot);
      bent = false;
    },
  };
}
