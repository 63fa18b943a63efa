import { AnimationClip, MathUtils, Vector3, type KeyframeTrack, type Object3D, type Quaternion } from 'three';
import { ancestorsOf, findBones, isBelow } from './bones.ts';
import {
  about,
  moveTogether,
  positionOf,
  rotationOf,
  setPosition,
  targetOf,
  turn,
  UP,
  type PoseSampler,
} from './pose-sampler.ts';

/** What a clip does in one cycle, in the model's space and in metres. */
export interface ClipMeasurement {
  /** The clip without its root motion. */
  clip: AnimationClip;
  /** How far its root travels over the ground. */
  travel: Vector3;
  /** Radians that its root turns, to the left. */
  turn: number;
  /** How far its feet would carry it: `travel`, or for a clip that plays in place, what the planted foot shows. */
  stride: Vector3;
  /** The phase at which the left foot is in the middle of its stance. Gaits blend well when these agree. */
  offset: number;
}

const SAMPLES = 96;
/** Less travel or turn than this is a clip's sway, in metres and radians. */
const LEAST = { travel: 0.1, turn: 0.35 };

export function varies(track: KeyframeTrack): boolean {
  const size = track.getValueSize();
  return track.values.some((value, index) => Math.abs(value - track.values[index % size]) > 1e-5);
}

/** The nodes that can carry root motion, from the top: the hips and all above, or else the topmost that moves. */
function rootNodesOf(sampler: PoseSampler, clip: AnimationClip): Object3D[] {
  const moved = clip.tracks.flatMap((track) => {
    const { node, property } = targetOf(sampler.root, track);
    return node && varies(track) && (property === 'position' || property === 'quaternion') ? [node] : [];
  });
  const byDepth = moved.sort((a, b) => ancestorsOf(a).length - ancestorsOf(b).length);
  const body = findBones(sampler.root).get('hips') ?? byDepth[0];
  return ancestorsOf(body)
    .filter((node) => node !== sampler.root && moved.includes(node))
    .reverse();
}

/** The nodes that a clip moves about and that hang from none of the others, such as IK feet beside the hips. */
function followersOf(sampler: PoseSampler, clip: AnimationClip, leader: Object3D): Object3D[] {
  const moved = clip.tracks.flatMap((track) => {
    const { node, property } = targetOf(sampler.root, track);
    return node && node !== sampler.root && property === 'position' && varies(track) ? [node] : [];
  });
  const apart = moved.filter((node) => !isBelow(node, leader) && !isBelow(leader, node));
  return apart.filter((node) => !apart.some((other) => other !== node && isBelow(node, other)));
}

/** A clip in which `change` moves the body's top node after each frame is posed. Its other tracks are shared. */
function rebake(
  sampler: PoseSampler,
  clip: AnimationClip,
  top: Object3D,
  change: (phase: number) => void,
): AnimationClip {
  const frames = MathUtils.clamp(Math.round(clip.duration * 60), 8, 600);
  const followers = followersOf(sampler, clip, top);
  const changed = sampler.record(clip.name, clip.duration, frames, (phase) => {
    sampler.play(clip, phase);
    moveTogether(top, followers, () => change(phase));
  });
  const moves = (track: KeyframeTrack): boolean =>
    [top, ...followers].some((node) => node === targetOf(sampler.root, track).node);
  const tracks = [...clip.tracks.filter((track) => !moves(track)), ...changed.tracks.filter(moves)];
  return new AnimationClip(clip.name, clip.duration, tracks);
}

/** The yaw from one rotation to another, within half a turn. */
function yawBetween(from: Quaternion, to: Quaternion): number {
  const { y, w } = to.clone().multiply(from.clone().invert());
  return 2 * Math.atan(y / w) || 0;
}

/** Radians that a node turns through a clip. The ends give the angle, and eight parts tell which way round. */
function turnOf(sampler: PoseSampler, clip: AnimationClip, node: Object3D): number {
  const rotations = Array.from({ length: 9 }, (_, part) => {
    sampler.play(clip, part / 8);
    return rotationOf(node);
  });
  const parts = rotations.slice(1).reduce((sum, rotation, part) => sum + yawBetween(rotations[part], rotation), 0);
  const ends = yawBetween(rotations[0], rotations[8]);
  return ends + 2 * Math.PI * Math.round((parts - ends) / (2 * Math.PI));
}

function takeRootMotion(sampler: PoseSampler, clip: AnimationClip): Pick<ClipMeasurement, 'clip' | 'travel' | 'turn'> {
  const rootNodes = rootNodesOf(sampler, clip);
  const [top, body] = [rootNodes[0], rootNodes.at(-1)];
  const still = { clip, travel: new Vector3(), turn: 0 };
  if (!body) return still;
  sampler.relax();
  sampler.play(clip, 0);
  const start = positionOf(body);
  let yaw = turnOf(sampler, clip, body);
  sampler.play(clip, 1);
  const travel = positionOf(body).sub(start).setY(0);
  if (travel.length() < LEAST.travel) travel.set(0, 0, 0);
  if (Math.abs(yaw) < LEAST.turn) yaw = 0;
  if (!yaw && !travel.length()) return still;

  const held = rebake(sampler, clip, top, (phase) => {
    const place = positionOf(body).addScaledVector(travel, -phase);
    turn(top, about(UP, -yaw * phase));
    setPosition(top, positionOf(top).add(place).sub(positionOf(body)));
  });
  return { clip: held, travel, turn: yaw };
}

/** The controller lifts a character that jumps or climbs, so its clip must not lift it again. */
export function withoutRise(sampler: PoseSampler, clip: AnimationClip, loops: boolean): AnimationClip {
  const body = rootNodesOf(sampler, clip).at(-1);
  if (!body) return clip;
  const standing = positionOf(body).y;
  const [first, last] = [0, 1].map((phase) => {
    sampler.play(clip, phase);
    return positionOf(body).y;
  });
  return rebake(sampler, clip, body, (phase) => {
    const place = positionOf(body);
    setPosition(body, place.setY(Math.min(place.y - (loops ? (last - first) * phase : 0), standing)));
  });
}

export const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** Watches the balls of the feet while they are at their lowest, where they move as the ground does. */
function measureFeet(sampler: PoseSampler, clip: AnimationClip): Pick<ClipMeasurement, 'stride' | 'offset'> {
  sampler.relax();
  const bones = findBones(sampler.root);
  const balls = ['left', 'right'].flatMap((side) => bones.get(`${side}Toes`) ?? bones.get(`${side}Foot`) ?? []);
  const hips = bones.get('hips');
  const tolerance = 0.027 * (hips ? Math.max(0.1, positionOf(hips).y) : 1);
  const frames = Array.from({ length: SAMPLES + 1 }, (_, frame) => {
    sampler.play(clip, frame / SAMPLES);
    return balls.map(positionOf);
  });
  const contacts = balls.map((_, foot) => {
    const floor = Math.min(...frames.map((feet) => feet[foot].y)) + tolerance;
    return frames.slice(1).flatMap((feet, frame) => {
      const [from, to] = [frames[frame][foot], feet[foot]];
      const ground = from.clone().sub(to).multiplyScalar(SAMPLES).setY(0);
      return Math.max(from.y, to.y) < floor ? [{ phase: (frame + 0.5) / SAMPLES + foot / 2, ground }] : [];
    });
  });
  const stride = new Vector3();
  for (const samples of contacts) {
    stride.x += median(samples.map(({ ground }) => ground.x)) / balls.length;
    stride.z += median(samples.map(({ ground }) => ground.z)) / balls.length;
  }
  // The circular mean of the phases of contact, with the right foot's half a cycle on.
  const planted = contacts.flat().filter(({ ground }) => ground.distanceTo(stride) < 0.3 * stride.length());
  const sum = (wave: (angle: number) => number): number =>
    planted.reduce((total, { phase }) => total + wave(2 * Math.PI * phase), 0);
  const offset = (Math.atan2(sum(Math.sin), sum(Math.cos)) / (2 * Math.PI) + 1) % 1;
  return stride.length() < LEAST.travel ? { stride: new Vector3(), offset: 0 } : { stride, offset };
}

export function measureClip(sampler: PoseSampler, source: AnimationClip): ClipMeasurement {
  const taken = takeRootMotion(sampler, source);
  const feet = measureFeet(sampler, taken.clip);
  sampler.relax();
  return { ...taken, offset: feet.offset, stride: taken.travel.length() ? taken.travel : feet.stride };
}
