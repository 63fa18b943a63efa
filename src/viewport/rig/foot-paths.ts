import { MathUtils, Vector3, type AnimationClip } from 'three';
import type { Humanoid, Leg } from './humanoid.ts';
import { median } from './measure.ts';
import { positionOf } from './pose-sampler.ts';

/** What one foot does through a clip, at even phases from 0 to 1. */
export interface FootPath {
  /** The ball of the foot, in the model's own coordinates. */
  ball: Vector3[];
  /** Metres from the ground up to the sole, as it should be shown: 0 where it is planted. */
  lift: number[];
  /** 1 where the foot of a gait is planted, and else 0. */
  contact: number[];
  /** Whether the foot takes steps over the ground. */
  steps: boolean;
}

export const FOOT_SAMPLES = 96;
/** In leg lengths: how near the ground a planted foot is. */
const NEAR_GROUND = 0.045;
/** Samples in which a foot leaves the ground or reaches it. */
const LIFT_OFF = 3;

/** Metres over the ground that a swinging foot keeps at least, so that it does not scuff. */
export const clearanceOf = ({ length }: Leg): number => MathUtils.clamp(0.045, 0.05 * length, 0.16 * length);

/** Of the lower of the heel and the ball, given their heights over the floor. */
export const soleHeight = (leg: Leg, ankle: number, ball: number): number =>
  Math.min(ankle - leg.end.position.y, ball - leg.toes.position.y);

const around = <T>(loop: readonly T[], sample: number): T => loop[MathUtils.euclideanModulo(sample, FOOT_SAMPLES)];

/** A foot is planted where it is low, and moves as the ground does. With no such ground speed, it takes no steps. */
function contactsOf(leg: Leg, balls: Vector3[], heights: number[]): number[] | undefined {
  const floor = Math.min(...heights);
  const low = heights.map((height) => height < floor + NEAR_GROUND * leg.length);
  const moves = balls.map((_, at) =>
    around(balls, at + 1)
      .clone()
      .sub(around(balls, at - 1))
      .setY(0),
  );
  const [x, z] = (['x', 'z'] as const).map((axis) => median(moves.filter((_, at) => low[at]).map((by) => by[axis])));
  const ground = new Vector3(x, 0, z);
  if (floor > 0.25 * leg.length || (ground.length() * FOOT_SAMPLES) / 2 < 0.3 * leg.length) return undefined;
  const planted = moves.map((move, at) => low[at] && move.dot(ground) > 0.3 * ground.lengthSq());
  // A foot that hesitates for a sample or two has not let go.
  const near = (at: number, sign: number): boolean => [1, 2, 3].some((by) => around(planted, at + sign * by));
  return planted.map((down, at) => Number(down || (near(at, -1) && near(at, 1))));
}

function pathOf({ sampler }: Humanoid, leg: Leg, samples: { ankle: Vector3; ball: Vector3 }[]): FootPath {
  const balls = samples.map(({ ball }) => ball);
  const heights = samples.map(({ ankle, ball }) => soleHeight(leg, ankle.y, ball.y));
  const contact = contactsOf(leg, balls, heights);
  const near = NEAR_GROUND * leg.length;
  const lift = heights.map((height, at) => {
    if (!contact) return height * MathUtils.smoothstep(Math.abs(height), near, 2 * near);
    let away = 0;
    while (away < LIFT_OFF && !around(contact, at + away) && !around(contact, at - away)) away++;
    return (Math.max(height, clearanceOf(leg)) * away) / LIFT_OFF;
  });
  const ball = balls.map((each) => sampler.root.worldToLocal(each));
  return { ball, lift, contact: contact ?? heights.map(() => 0), steps: contact !== undefined };
}

const known = new WeakMap<Humanoid, WeakMap<AnimationClip, FootPath[]>>();

/** Left, then right. Each clip is sampled once. */
export function footPathsOf(humanoid: Humanoid, clip: AnimationClip): FootPath[] {
  const cached = known.get(humanoid)?.get(clip);
  if (cached) return cached;
  const { sampler, legs } = humanoid;
  const frames = Array.from({ length: FOOT_SAMPLES + 1 }, (_, sample) => {
    sampler.play(clip, sample / FOOT_SAMPLES);
    return legs.map(({ end, toes }) => ({ ankle: positionOf(end.node), ball: positionOf(toes.node) }));
  });
  sampler.relax();
  const paths = legs.map((leg, foot) =>
    pathOf(
      humanoid,
      leg,
      frames.map((feet) => feet[foot]),
    ),
  );
  known.set(humanoid, (known.get(humanoid) ?? new WeakMap()).set(clip, paths));
  return paths;
}
