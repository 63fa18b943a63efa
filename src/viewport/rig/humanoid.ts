import { MathUtils, Matrix4, Quaternion, Vector3, type Object3D } from 'three';
import { ancestorsOf, findBones, isBelow } from './bones.ts';
import { FORWARD, positionOf, rotationOf, setPosition, setRotation, type PoseSampler } from './pose-sampler.ts';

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
  /** Whether the end hangs from the root, as an IK foot does, and so must be moved with the limb. */
  detached: boolean;
}

export interface Leg extends Limb {
  /** The ball of the foot, or the ankle again in a skeleton that has no toes. */
  toes: Joint;
}

export interface Humanoid {
  sampler: PoseSampler;
  /** By their VRM names. */
  bones: ReadonlyMap<string, Object3D>;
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
  if (!upper || !lower || !end || !isBelow(lower.node, upper.node)) return [];
  const [first, second] = [upper, end].map(({ position }) => position.distanceTo(lower.position));
  const detached = !isBelow(end.node, lower.node);
  return Math.min(first, second) > 1e-6 ? [{ side, upper, lower, end, pole, detached, length: first + second }] : [];
}

/** The child that best continues a bone, for a hand or toes that have no name of their own. */
function farthestChild(bone: Object3D): Object3D | undefined {
  const distance = (node: Object3D): number => positionOf(node).distanceTo(positionOf(bone));
  return bone.children.filter((node) => !('isMesh' in node)).sort((a, b) => distance(b) - distance(a))[0];
}

const SIDES = [
  ['left', 1],
  ['right', -1],
] as const;

function legsOf(bones: ReadonlyMap<string, Object3D>): Leg[] {
  return SIDES.flatMap(([name, side]) => {
    const [toes, ...chain] = ['Toes', 'UpperLeg', 'LowerLeg', 'Foot'].map((part) => bones.get(name + part));
    return limbOf(chain, side, FORWARD).map((leg) => {
      const ball = toes && isBelow(toes, leg.end.node) ? toes : farthestChild(leg.end.node);
      const ahead = ball && positionOf(ball).sub(leg.end.position).setY(0).length() > 0.03 * leg.length;
      return { ...leg, toes: ahead ? jointOf(ball) : leg.end };
    });
  });
}

function armsOf(bones: ReadonlyMap<string, Object3D>): Limb[] {
  return SIDES.flatMap(([name, side]) => {
    const [upper, lower, hand] = ['UpperArm', 'LowerArm', 'Hand'].map((part) => bones.get(name + part));
    const end = lower && (hand && isBelow(hand, lower) ? hand : farthestChild(lower));
    return limbOf([upper, lower, end], side, FORWARD.clone().negate());
  });
}

/** The sampler as a humanoid, if it has hips, two legs of thigh, shin and foot, and no spine that lies level. */
export function findHumanoid(sampler: PoseSampler): Humanoid | undefined {
  const bones = findBones(sampler.root);
  const [hips, legs, arms] = [bones.get('hips'), legsOf(bones), armsOf(bones)];
  if (!hips || legs.length < 2) return undefined;
  const trunk = arms[0]?.upper.position.clone().sub(legs[0].upper.position);
  if (trunk && trunk.y < Math.abs(trunk.z)) return undefined;
  const spine = ancestorsOf(bones.get('upperChest')).filter((node) => !isBelow(hips, node));
  const head = ['neck', 'head'].flatMap((role) => bones.get(role) ?? []);
  return { sampler, bones, hips, spine: spine.reverse(), head, legs, arms };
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
  aim(lower, shin, span.clone().sub(knee));
  if (limb.detached) setPosition(end.node, span.add(positionOf(upper.node)));
}
