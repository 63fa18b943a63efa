import { TranslationError } from '../findings.ts';
import type { Pass } from './pass.ts';
import type { Term } from './term.ts';
import type { Terms } from './terms.ts';
import { selectAmong, type Contact, type Value } from './values.ts';

/** Layers and tags that only say "this is part of the level". */
const GROUND =
  /ground|floor|terrain|platform|walkable|^(default|solid|level|world|environment|tilemap|land|suelo|piso|ch[aã]o|sol|boden|zemin)$/i;
const WALL = /wall|obstacle|solid|colli[ds]|block|environment|ceiling/i;
const MAX_TAGS = 30;

export const isGroundTag = (tag: string): boolean => GROUND.test(tag) && !/moving|jump|bounc|fall|one/i.test(tag);
export const isWallTag = (tag: string): boolean => WALL.test(tag);
export const isSolidTag = (tag: string): boolean => tag === '' || isGroundTag(tag) || isWallTag(tag);

/** `whatIsGround` and `enemyLayerMask` are named for `ground` and `enemy`. */
export const tagNamedBy = (field: string): string =>
  field.replace(/^(m_|_+)|what_?is|layers?|masks?|tag|name|_/gi, '').replace(/^./, (letter) => letter.toLowerCase());

/** Declares a tag, and gives its name in the graph. */
export function declareTag(pass: Pass, name: string): string {
  const { tags } = pass;
  const tag = name
    .replace(/[,./\p{Cc}]/gu, ' ')
    .trim()
    .slice(0, 60)
    .replace(/^(__proto__)?$/, 'Untagged');
  const key = tag.toLowerCase();
  if (!tags.has(key) && tags.size === MAX_TAGS)
    throw new TranslationError(`A graph may use ${MAX_TAGS} tags. Leave some out.`);
  if (!tags.has(key)) tags.set(key, tag);
  pass.note('fill-in', `Give the tag "${tags.get(key)}" to the colliders of your level that this is about.`);
  return tags.get(key) as string;
}

/** Whether a `tags` output has a tag. */
export function hasTag(pass: Pass, tags: Term, tag: string): Term {
  return tags.value === 0
    ? pass.terms.literal(false)
    : pass.terms.node('HasTag', { tags }, { tag: declareTag(pass, tag) });
}

/** For a tag that is true of every solid surface. */
export function noteSolidTag(pass: Pass, tag: string, meaning = 'any solid surface'): void {
  if (tag !== '') pass.note('assumed', `"${tag}" is taken to mean ${meaning}.`);
}

/** The tags of a layer mask, or of a name that a tag is compared with. The empty one is any solid surface. */
export function tagsIn(value: Value | undefined): string[] {
  if (value?.kind === 'data' && typeof value.term.value === 'number') return [`Layer${value.term.value}`];
  if (value?.kind === 'external') return [tagNamedBy(value.path[value.path.length - 1])];
  if (value?.kind !== 'text') return [''];
  return value.blank ? [tagNamedBy(value.text)] : value.type === 'LayerMask' ? value.text.split(',') : [value.text];
}

export function matchesTags(terms: Terms, { hasTag: has }: Contact, names: Value): Term {
  return selectAmong(terms, names, (option) =>
    tagsIn(option)
      .map(has)
      .reduce((a, b) => terms.call('Or', a, b)),
  );
}
