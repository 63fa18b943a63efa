import type { AnimationClip } from 'three';
import { plain, synonyms, wordsOf } from './words.ts';

/** The words that say what a clip does. */
const TERMS = synonyms({
  idle: 'idling stand survey',
  walk: 'walking',
  jog: 'jogging trot',
  run: 'running gallop',
  sprint: 'sprinting',
  crouch: 'crouching crouched',
  sneak: 'sneaking',
  strafe: 'strafing',
  turn: 'turning',
  aim: 'aiming',
  jump: 'jumping',
  fall: 'falling air airborne',
  land: 'landing',
  climb: 'climbing ladder',
  swim: 'swimming',
  tread: 'treading',
  mantle: 'mantling',
  wall: 'wall',
  slide: 'sliding',
  fly: 'flying flight',
  forward: 'forwards fwd front f',
  back: 'backward backwards bwd bck b',
  left: 'l',
  right: 'r',
});
/** What exporters and libraries add to a name, and call a clip that nobody named. */
const FILLER =
  /^(\d+|loop|cycle|rig|armature|action|anim|animation|clip|take|layer|base|mixamo|com|unreal|in|place|inplace|to)$/;

/** Phrases that mean another, tried in order on the terms in alphabetical order. */
const IDIOMS: [phrase: RegExp, meaning: string][] = [
  [/^(fall|jump) land$/, 'land'],
  [/^(fall idle|idle jump|fall jump)$/, 'fall'],
  [/^(aim|crouch) idle$/, '$1'],
  [/^idle swim$/, 'tread'],
  [/^(crouch forward|sneak|sneak walk)$/, 'crouch walk'],
  [/^crouch (left|right)$/, 'crouch $1 walk'],
  [/^back crouch$/, 'back crouch walk'],
  [/^(left|right) strafe$/, 'jog $1'],
  [/ strafe/, ''],
];

export interface Meaning {
  /** The known words, such as `back` and `walk`, in alphabetical order. */
  terms: string[];
  /** The other words, less the filler. */
  extras: string[];
}

export function meaningOf(name: string): Meaning {
  const spelt = wordsOf(name)
    .join(' ')
    .replace(/\bjump(ing)? (loop|mid)\b/, 'fall')
    .replace(/\bjump(ing)? (down|end)\b/, 'land')
    .replace(/\bjump(ing)? (up|start)\b/, 'jump')
    .replace(/\b(climb(ing)? (up )?ledge|ledge (climb(ing)?|up))\b/, 'mantle')
    .replace(/\b(fast run(ning)?|run fast)\b/, 'sprint')
    .replace(/\b(slow run(ning)?|run slow)\b/, 'jog');
  const words = spelt.split(' ').filter((word) => word && !FILLER.test(word));
  const known = [...new Set(words.flatMap((word) => TERMS.get(word) ?? []))].sort().join(' ');
  const terms = IDIOMS.reduce((phrase, idiom) => phrase.replace(...idiom), known).match(/\w+/g) ?? ([] as string[]);
  const diagonal = terms.includes('left') || terms.includes('right');
  return {
    terms: terms.filter((term) => term !== 'forward' || diagonal),
    extras: words.filter((word) => !TERMS.has(word)),
  };
}

/** Whether a name says nothing of its clip, as `mixamo.com` and `Take 001` do. */
export function isAnonymous(name: string): boolean {
  const { terms, extras } = meaningOf(name);
  return !terms.length && !extras.length;
}

/** The clip of that name, or else the one that means the same in the fewest extra words. */
export function findClip(clips: readonly AnimationClip[], name: string): AnimationClip | undefined {
  const exact =
    clips.find((clip) => clip.name === name) ??
    clips.find((clip) => clip.name.split('|').some((part) => plain(part) === plain(name)));
  if (exact || isAnonymous(name)) return exact;
  const wanted = meaningOf(name);
  const candidates = clips
    .map((clip) => ({ clip, ...meaningOf(clip.name) }))
    .filter(({ terms }) => terms.join() === wanted.terms.join())
    .filter(({ extras }) => wanted.extras.every((word) => extras.includes(word)));
  return candidates.sort((a, b) => a.extras.length - b.extras.length)[0]?.clip;
}
