import { MathUtils, type AnimationClip } from 'three';
import type { Pace } from '../../runtime/animator/animator.ts';
import type { Motion } from '../../runtime/animator/data.ts';
import { meaningOf } from './clip-names.ts';
import { deriveGait } from './gait.ts';
import { RUNNING_SPEED, speedOf, type ClipLibrary } from './clip-library.ts';
import { withoutRise, type ClipMeasurement } from './measure.ts';
import { aim, crouch, fall, stand } from './postures.ts';
import type { MotionMatch } from './types.ts';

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
const POSTURES = new Map(Object.entries({ idle: stand, crouch, aim, fall }));
/** The motions in the air, which stand in for one another. */
const AIRBORNE = new Map(Object.entries({ jump: 'fall', fall: 'jump' }));
/** An artist's clip is better than a derived one, up to this factor from its own speed. */
const STRETCH = 1.45;

/** What a motion asks for. */
interface Part {
  name: string;
  motion: Motion;
  terms: string[];
  /** In m/s, and 0 for what is not a gait. */
  speed: number;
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
  const { humanoid } = library;
  const whole = library.measure(clip);
  // Legs that dangle in a fall or shuffle in a turn are no stride.
  const measure = speed ? whole : { ...whole, stride: whole.travel, offset: 0 };
  const match = { motion: name, source, clip: clip.name, ...(source === 'clip' && { measured: describe(measure) }) };
  const airborne = humanoid && clip.duration > 0 && terms.some((term) => AIRBORNE.has(term));
  const shown = airborne ? library.remember(clip.uuid, () => withoutRise(humanoid, whole.clip)) : whole.clip;
  if (motion.loop === false || !(clip.duration > 0)) return { match, clip: shown };
  // A gait that cannot be measured plays at its own pace at the motion's speed.
  const stride = measure.stride.length() || speed * clip.duration;
  const duration = speed ? stride / speed : clip.duration;
  return { match, clip: shown, offset: measure.offset, pace: { stride, duration } };
}

/** The model's own gaits in some direction, the nearest in speed first. */
function gaitsNear(
  library: ClipLibrary,
  speed: number,
  direction: string[],
): { clip: AnimationClip; factor: number }[] {
  return [...GAITS]
    .flatMap(([gait, usual]) => {
      const clip = library.find([gait, ...direction].join(' '));
      const ratio = clip ? (speedOf(library.measure(clip)) || usual) / speed : 0;
      return clip ? [{ clip, factor: Math.max(ratio, 1 / ratio) }] : [];
    })
    .sort((a, b) => a.factor - b.factor);
}

function derive(library: ClipLibrary, { motion, terms, speed }: Part): AnimationClip | undefined {
  const { humanoid } = library;
  if (!humanoid) return undefined;
  const ownIdle = library.find('idle');
  const idle = ownIdle && library.measure(ownIdle).clip;
  const name = terms.join(' ');
  const posture = POSTURES.get(name);
  if (posture) {
    return library.remember(name, () =>
      humanoid.sampler.record(name, 1, 24, (phase) => posture(humanoid, idle, phase)),
    );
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
  const { duration } = part.motion;
  return (
    clip && { match: { motion: part.name, source: 'derived' }, clip, pace: { duration, stride: part.speed * duration } }
  );
}

function playSubstitute(library: ClipLibrary, part: Part): ResolvedClip {
  const { name, terms, speed } = part;
  const gait = speed ? gaitsNear(library, speed, [])[0]?.clip : undefined;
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
export function resolveClip(library: ClipLibrary, name: string, motion: Motion, chosen?: string): ResolvedClip {
  const wanted = motion.clip ?? name;
  const { terms } = meaningOf(wanted);
  const usual = motion.loop === false ? 0 : (terms.map((term) => GAITS.get(term)).find(Boolean) ?? 0);
  const part = { name, motion, terms, speed: (motion.stride ?? 0) / motion.duration || usual };
  const own = (chosen !== undefined && library.find(chosen)) || library.find(wanted);
  if (own) return playClip(library, part, own, 'clip');
  const direction = terms.filter((term) => DIRECTIONS.includes(term));
  const near = usual && !terms.includes('crouch') ? gaitsNear(library, part.speed, direction)[0] : undefined;
  if (near && near.factor < STRETCH) return playClip(library, part, near.clip, 'substitute');
  return playDerived(library, part) ?? playSubstitute(library, part);
}
