import { MathUtils, type AnimationClip } from 'three';
import { speedOf, type ClipLibrary } from './clip-library.ts';
import { footPathsOf } from './foot-paths.ts';
import { reach, type Humanoid } from './humanoid.ts';
import type { ClipMeasurement } from './measure.ts';
import { positionOf, rotationOf, setRotation } from './pose-sampler.ts';

/** Within these multiples of its own speed, a gait looks right when it is only played slower or faster. */
const SLOWEST = 0.75;
const FASTEST = 1.3;
/** The flight of a run is made at most this many times as long. */
const LONGEST_FLIGHT = 2.5;
const FRAMES = 64;

/** Draws the feet in toward the body, along the line of travel, to `share` of their swing. */
function shortened(humanoid: Humanoid, { clip, stride }: ClipMeasurement, share: number): AnimationClip {
  const { sampler, legs } = humanoid;
  const direction = stride.clone().normalize();
  return sampler.record(clip.name, clip.duration, FRAMES, (phase) => {
    sampler.play(clip, phase);
    for (const leg of legs) {
      const [hip, knee, ankle, ball] = [leg.upper, leg.lower, leg.end, leg.toes].map(({ node }) => positionOf(node));
      const pole = knee.sub(hip.lerp(ankle, 0.5)).addScaledVector(leg.pole, 0.05 * leg.length);
      const sole = rotationOf(leg.end.node);
      const lift = Math.max(0, Math.min(ball.y - leg.toes.position.y, ankle.y - leg.end.position.y));
      ankle.addScaledVector(direction, (share - 1) * ball.sub(leg.toes.position).dot(direction));
      reach(leg, ankle.setY(ankle.y + (share - 1) * lift), pole);
      setRotation(leg.end.node, sole);
    }
  });
}

/** Spends longer with both feet off the ground, which covers up to `factor` times the ground with the same legs. */
function lengthened(humanoid: Humanoid, { clip }: ClipMeasurement, factor: number): AnimationClip {
  const [left, right] = footPathsOf(humanoid, clip);
  const flying = left.contact.slice(1).map((down, sample) => +!(down || right.contact[sample + 1]));
  const flight = flying.reduce((sum, each) => sum + each, 0) / flying.length;
  if (flight === 0 || flight === 1) return clip;
  const extra = Math.min(LONGEST_FLIGHT - 1, (factor - 1) / flight);
  const ends = [0];
  for (const each of flying) ends.push(ends[ends.length - 1] + 1 + each * extra);
  return humanoid.sampler.record(clip.name, clip.duration, 2 * FRAMES, (phase) => {
    const time = phase * ends[flying.length];
    const sample = Math.min(
      flying.length - 1,
      ends.findLastIndex((end) => end <= time),
    );
    humanoid.sampler.play(clip, (sample + MathUtils.inverseLerp(ends[sample], ends[sample + 1], time)) / flying.length);
  });
}

/** A humanoid's gait for another speed. As in a real one, half of the change is in the stride and half in the cadence. */
export function withStride(library: ClipLibrary, gait: ClipMeasurement, speed: number): ClipMeasurement {
  const { humanoid } = library;
  const ratio = speed / speedOf(gait);
  if (!humanoid || !Number.isFinite(ratio) || (ratio > SLOWEST && ratio < FASTEST)) return gait;
  const factor = Math.max(0.5, Math.sqrt(ratio));
  const change = ratio < 1 ? shortened : lengthened;
  return library.measure(library.remember(gait.clip.uuid + factor.toFixed(2), () => change(humanoid, gait, factor)));
}
