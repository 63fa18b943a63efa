import { MathUtils, type AnimationClip } from 'three';
import { DEFAULT_CAPSULE } from '../../runtime/capsule.ts';
import type { Pace } from '../../runtime/animator/mixer.ts';
import type { Motion } from '../../runtime/animator/data.ts';
import { meaningOf } from './clip-names.ts';
import { deriveGait } from './gait.ts';
import { climb, fly, mantle, swim, tread, wallSlide } from './mode-postures.ts';
import { RUNNING_SPEED, speedOf, type ClipLibrary } from './clip-library.ts';
import { withoutRise, type ClipMeasurement } from './measure.ts';
import { aim, crouch, fall, stand, type Posture } from './postures.ts';
import { withStride } from './stride.ts';
import type { MotionMatch, RigOptions } from './types.ts';

/** The clip that is chosen for a motion, and how to play it. */
export interface ResolvedClip {
  match: MotionMatch;
  clip?: AnimationClip;
  /** The clip's phase when the motion's is 0. */
  offset?: number;
  reversed?: boolean;
  /** Left out where the motion's own numbers hold. */
  pace?: Pace;
}

/** Each gait's usual m/s, for a motion that declares no stride. */
const GAITS = new Map(Object.entries({ walk: 1.3, jog: 3, run: 5.5, sprint: 8.5 }));
const DIRECTIONS = ['forward', 'back', 'left', 'right'];
/** By the terms of their names. */
const POSTURES = new Map<string, Posture>(
  Object.entries({ idle: stand, crouch, aim, fall, climb, swim, tread, mantle, 'slide wall': wallSlide, fly }),
);
/** The motions in the air, which stand in for one another. */
const AIRBORNE = new Map(
  Object.entries({ jump: 'fall', fall: 'jump', 'slide wall': 'fall', fly: 'fall', mantle: 'jump' }),
);
const RISING = ['jump', 'fall', 'climb', 'mantle'];
/** A walk stands in for a run, or a sprint for a jog, up to this factor from its own speed. */
const NEAR_SPEED = 1.45;

/** What a motion asks for. */
interface Part extends Pick<Required<RigOptions>, 'capsule'> {
  name: string;
  motion: Motion;
  terms: string[];
  /** In m/s, and 0 for what is not a gait. */
  speed: number;
}

interface OwnGait {
  gait: string;
  clip: AnimationClip;
  /** How many times faster or slower it is than was asked for. */
  factor: number;
}

const round = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** Graph space is left-handed, so a model's left, +X, is its -x. */
function describe({ clip: { duration }, stride, turn }: ClipMeasurement): MotionMatch['measured'] {
  return {
    duration: round(duration),
    ...(stride.length() && {
      stride: round(stride.length()),
      velocity: [round(-stride.x / duration), 0, round(stride.z / duration)] as const,
    }),
    ...(turn && { turnRate: round((-MathUtils.RAD2DEG * turn) / duration) }),
  };
}

function playClip(library: ClipLibrary, part: Part, clip: AnimationClip, source: 'clip' | 'substitute'): ResolvedClip {
  const { name, motion, speed, terms } = part;
  const whole = library.measure(clip);
  const loops = motion.loop !== false;
  const onFoot = speed > 0 && !terms.some((term) => ['climb', 'swim', 'fly'].includes(term));
  // Legs that dangle in a fall or shuffle in a turn are no stride.
  const own = onFoot ? whole : { ...whole, stride: whole.travel, offset: 0 };
  const match = { motion: name, source, clip: clip.name, ...(source === 'clip' && { measured: describe(own) }) };
  const { clip: level, ...measure } = onFoot && loops ? withStride(library, own, speed) : own;
  const rises = clip.duration > 0 && terms.some((term) => RISING.includes(term));
  const shown = rises ? library.remember(level.uuid + loops, () => withoutRise(library.sampler, level, loops)) : level;
  if (!loops || !(clip.duration > 0)) return { match, clip: shown };
  // A gait that cannot be measured plays at its own pace at the motion's speed.
  const stride = (speed && measure.stride.length()) || speed * clip.duration;
  const duration = speed ? stride / speed : clip.duration;
  return { match, clip: shown, offset: measure.offset, pace: { stride, duration } };
}

/** The model's own gaits in some direction, the nearest in speed first. */
function gaitsNear(library: ClipLibrary, speed: number, direction: string[]): OwnGait[] {
  return [...GAITS]
    .flatMap(([gait, usual]) => {
      const clip = library.find([gait, ...direction].join(' '));
      const ratio = clip ? (speedOf(library.measure(clip)) || usual) / speed : 0;
      return clip ? [{ gait, clip, factor: Math.max(ratio, 1 / ratio) }] : [];
    })
    .sort((a, b) => a.factor - b.factor);
}

/** An artist's clip is better than a derived one. A jog or a run serves at every running speed. */
function ownGaitFor(library: ClipLibrary, { terms, speed }: Part): AnimationClip | undefined {
  const direction = terms.filter((term) => DIRECTIONS.includes(term));
  const gaits = gaitsNear(library, speed, direction);
  const runs = terms.includes('walk') ? [] : gaits.filter(({ gait }) => gait === 'jog' || gait === 'run');
  const near = gaits.filter(({ gait, factor }) => factor < NEAR_SPEED && !(gait === 'walk' && runs.length > 0));
  return (near[0] ?? runs[0])?.clip;
}

function derive(library: ClipLibrary, { motion, terms, speed, capsule }: Part): AnimationClip | undefined {
  const { humanoid } = library;
  if (!humanoid) return undefined;
  const ownIdle = library.find('idle');
  const idle = ownIdle && library.measure(ownIdle).clip;
  const name = terms.join(' ');
  const posture = POSTURES.get(name);
  if (posture) {
    const space = { wall: capsule.radius + capsule.skin, height: capsule.height, stride: motion.stride };
    const pose = (phase: number): void => posture(humanoid, idle, phase, space);
    return library.remember(name + JSON.stringify(space), () => humanoid.sampler.record(name, 1, 32, pose));
  }
  const has = (term: string): number => Number(terms.includes(term));
  if (!speed && !has('turn')) return undefined;
  const { duration, turnRate = 120 * (has('right') - has('left')) } = motion;
  const crouched = terms.includes('crouch');
  const gait = {
    duration,
    stride: speed * duration,
    heading: speed && !has('turn') ? Math.atan2(has('left') - has('right'), has('forward') - has('back')) : 0,
    turn: speed ? 0 : MathUtils.clamp(-MathUtils.DEG2RAD * turnRate * duration, -4, 4),
    running: speed >= RUNNING_SPEED && !crouched,
    crouched,
  };
  return library.remember(JSON.stringify(gait), () => {
    const sources = speed ? gaitsNear(library, speed, []).map(({ clip }) => library.measure(clip)) : [];
    const body = sources.find((source) => speedOf(source) && speedOf(source) >= RUNNING_SPEED === gait.running);
    return deriveGait(humanoid, name, { ...gait, body, idle });
  });
}

function playDerived(library: ClipLibrary, part: Part): ResolvedClip | undefined {
  const clip = derive(library, part);
  if (!clip) return undefined;
  // A posture takes the motion's time. A gait may have been given quicker steps.
  const { duration } = POSTURES.has(part.terms.join(' ')) ? part.motion : clip;
  return { match: { motion: part.name, source: 'derived' }, clip, pace: { duration, stride: part.speed * duration } };
}

function playSubstitute(library: ClipLibrary, part: Part): ResolvedClip {
  const { name, terms, speed } = part;
  const gait = speed || terms.includes('swim') ? gaitsNear(library, speed || 1, [])[0]?.clip : undefined;
  if (gait) return { ...playClip(library, part, gait, 'substitute'), reversed: terms.includes('back') };
  const still = { ...part, speed: 0 };
  const other = AIRBORNE.get(terms.join(' '));
  for (const fallback of other ? [other, 'idle'] : ['idle']) {
    const clip = library.find(fallback);
    const resolved = clip
      ? playClip(library, still, clip, 'substitute')
      : playDerived(library, { ...still, terms: [fallback] });
    if (resolved) return resolved;
  }
  return { match: { motion: name, source: 'none' } };
}

/** Finds a motion its own clip, a gait of about its speed, a derived clip or a substitute, in that order. */
export function resolveClip(library: ClipLibrary, name: string, motion: Motion, options: RigOptions): ResolvedClip {
  const { capsule = DEFAULT_CAPSULE, clips = {} } = options;
  const wanted = motion.clip ?? name;
  // The clip may have been chosen for another model, and have a name that says nothing here.
  const terms = [wanted, name].map((each) => meaningOf(each).terms).find(({ length }) => length > 0) ?? [];
  const usual = motion.loop === false ? 0 : (terms.map((term) => GAITS.get(term)).find(Boolean) ?? 0);
  const part = { name, motion, terms, capsule, speed: (motion.stride ?? 0) / motion.duration || usual };
  const own = (Object.hasOwn(clips, name) && library.find(clips[name])) || library.find(wanted) || library.find(name);
  if (own) return playClip(library, part, own, 'clip');
  const gait = usual && !terms.includes('crouch') ? ownGaitFor(library, part) : undefined;
  if (gait) return playClip(library, part, gait, 'substitute');
  return playDerived(library, part) ?? playSubstitute(library, part);
}
