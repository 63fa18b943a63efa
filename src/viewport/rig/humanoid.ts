import { MathUtils, Matrix4, Quaternion, Vector3, type Object3D } from 'three';
import { findBones, ancestorsOf } from './bones.ts';
import { FORWARD, positionOf, rotationOf, setRotation, type PoseSampler } from './pose-sampler.ts';

/** A bone, with where it rests in the model's space. */
export interface Joint {
  node: Object3D;
  position: Vector3;
  rotation: Quaternion;
}

export interface Limb {
  /** 1 on the left, -1 on the right. */
  side: number;
  upper: Joint;
  lower: Joint;
  end: Joint;
  length: number;
  /** Where the knee or elbow points at rest. */
  pole: Vector3;
}

export interface Leg extends Limb {
  /** The ball of the foot, or the ankle again in a skeleton that has no toes. */
  toes: Joint;
}

export interface Humanoid {
  sampler: PoseSampler;
  hips: Object3D;
  /** From the hips up to the shoulders, without the hips. */
  spine: Object3D[];
  /** The neck and the head, if they are found. */
  head: Object3D[];
  /** Left, then right. */
  legs: Leg[];
  /** Those that are found. */
  arms: Limb[];
}

const jointOf = (node: Object3D): Joint => ({ node, position: positionOf(node), rotation: rotationOf(node) });

function limbOf(nodes: (Object3D | undefined)[], side: number, pole: Vector3): Limb[] {
  const [upper, lower, end] = nodes.map((node) => node && jointOf(node));
  if (!upper || !lower || !end) return [];
  const chained = ancestorsOf(end.node).includes(lower.node) && ancestorsOf(lower.node).includes(upper.node);
  const lengths = [upper, end].map(({ position }) => position.distanceTo(lower.position));
  return chained && Math.min(...lengths) > 1e-6
    ? [{ side, upper, lower, end, pole, length: lengths[0] + lengths[1] }]
    : [];
}

/** The sampler as a humanoid, if it has hips and two legs of thigh, shin and foot. */
export function findHumanoid(sampler: PoseSampler): Humanoid | undefined {
  const bones = findBones(sampler.root);
  const limbs = (parts: string[], pole: Vector3): Limb[] =>
    ['left', 'right'].flatMap((side, index) =>
      limbOf(
        parts.map((part) => bones.get(side + part)),
        1 - 2 * index,
        pole,
      ),
    );
  const hips = bones.get('hips');
  const legs = limbs(['UpperLeg', 'LowerLeg', 'Foot'], FORWARD).map((leg) => {
    const toes = bones.get(leg.side > 0 ? 'leftToes' : 'rightToes');
    return { ...leg, toes: toes && ancestorsOf(toes).includes(leg.end.node) ? jointOf(toes) : leg.end };
  });
  if (!hips || legs.length < 2) return undefined;
  return {
    sampler,
    hips,
    spine: ancestorsOf(bones.get('upperChest'))
      .filter((node) => !ancestorsOf(hips).includes(node))
      .reverse(),
    head: ['neck', 'head'].flatMap((role) => bones.get(role) ?? []),
    legs,
    arms: limbs(['UpperArm', 'LowerArm', 'Hand'], FORWARD.clone().negate()),
  };
}

/** The frame of a bone that points along `direction` and bends about `hinge`. */
function frameOf(direction: Vector3, hinge: Vector3): Quaternion {
  const y = direction.clone().normalize();
  const z = new Vector3().crossVectors(hinge, y).normalize();
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(new Vector3().crossVectors(y, z), y, z));
}

/** Two-bone inverse kinematics: puts a limb's end at `target`, or as near as it reaches, bent toward `pole`. */
export function reach(limb: Limb, target: Vector3, pole: Vector3): void {
  const { upper, lower, end } = limb;
  const thigh = lower.position.clone().sub(upper.position);
  const shin = end.position.clone().sub(lower.position);
  const [a, b] = [thigh.length(), shin.length()];
  const span = target.clone().sub(positionOf(upper.node));
  const distance = MathUtils.clamp(span.length(), Math.abs(a - b) + 0.01 * limb.length, 0.999 * limb.length);
  span.setLength(distance);
  const hinge = new Vector3().crossVectors(span, pole).normalize();
  // The law of cosines gives the angle at the hip or shoulder.
  const angle = Math.acos(MathUtils.clamp((a * a + distance * distance - b * b) / (2 * a * distance), -1, 1));
  const knee = span.clone().setLength(a).applyAxisAngle(hinge, angle);
  const aim = ({ node, rotation }: Joint, from: Vector3, to: Vector3): void => {
    const rest = frameOf(from, new Vector3().crossVectors(from, limb.pole));
    setRotation(node, frameOf(to, hinge).multiply(rest.invert()).multiply(rotation));
  };
  aim(upper, thigh, knee);
  aim(lower, shin, span.sub(knee));
}
