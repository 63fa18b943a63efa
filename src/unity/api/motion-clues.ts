import type { Context } from '../model/context.ts';
import { upstreamOf, type Term } from '../model/term.ts';

// What a script moves and turns the character by tells how its scene is set up.

/** The terms that a value is computed from, without the effects that came before it. */
const sourcesOf = (value: Term): Term[] => upstreamOf([value], ({ type }) => type !== 'character');

const readsAxis = (sources: readonly Term[], axis: RegExp): boolean =>
  sources.some(({ op, settings }) => op.startsWith('GetAxis') && axis.test(settings?.axis ?? ''));

/** A motion that is steered along y, and does not carry on from the body's own, is seen from above or has no gravity. */
export function noteMotion({ terms, facts, frame }: Context, motion: Term): void {
  const [, y, z] = terms.parts(motion);
  const sources = sourcesOf(y);
  if (sources.some(({ op }) => op === 'Velocity')) return;
  const isPlayed = readsAxis(sources, /^Vertical/);
  if (isPlayed || sources.some(({ op, type }) => /^(Get(Input|Variable)|Up|Right)$/.test(op) && type === 'vector'))
    facts.features.add('steeredUp');
  if (isPlayed && z.value === 0 && !/\b(Rigidbody|CharacterController|forward)\b/.test(frame.script.text))
    facts.features.add('planarMotion');
}

/** A character that the mouse alone turns carries the camera. */
export function noteTurn({ facts }: Context, rotation: Term): void {
  const sources = sourcesOf(rotation);
  const isByMouseAlone = !readsAxis(sources, /^(?!Mouse)/) && !sources.some(({ op }) => /^(Camera|Pointer)/.test(op));
  if (readsAxis(sources, /^Mouse X/) && isByMouseAlone) facts.features.add('mouseTurnedRoot');
}
