import type { Pass } from './pass.ts';
import type { Term } from './term.ts';
import type { Terms } from './terms.ts';
import { selectAmong, type Contact, type Value } from './values.ts';

/** The words of a layer or a tag that only says "this is part of the level". */
const GROUND =
  /^((fore)?ground(ed)?|floor|terrain|plata?forma?|walkable|solid|environment|tilemap|land|suelo|piso|ch[aã]o|sol|boden|zemin)s?\d*$|^(default|level|world)$/i;
const WALL = /^(wall|obstacle|solid|colli[ds]\w+|block(ing)?|environment|ceiling)s?\d*$/i;
/** These add nothing to such a name. Any other word makes it a tag of its own, as in WinPlatform or LavaFloor. */
const FILLER = /^(is|the|capa|camada|check|surface|object|tile|map|static|jumpable|layer)s?$/i;
const MAX_TAGS = 30;
const FURTHER_TAGS = 'Further';

function isNamedBy(kind: RegExp, tag: string): boolean {
  const words = tag.split(/[^\p{L}\d]+|(?<=\p{Ll})(?=\p{Lu})/u).filter((word) => word && !FILLER.test(word));
  return words.some((word) => kind.test(word)) && words.every((word) => GROUND.test(word) || WALL.test(word));
}

export const looksSolid = (tag: string): boolean => isNamedBy(GROUND, tag) || isNamedBy(WALL, tag);

/** A test of one tag or layer that is all it takes to set a flag such as `isGrounded`. */
const LANDING =
  /if\s*\([^;&|"]*?(?:"([^"]+)"|layer\s*==\s*(\d+))[\s)]*(?:\{[^{}]*?)?\b\w*(?:(?:ground(?:ed)?|canJump)\s*=\s*true|isJumping\s*=\s*false)/gi;

/** Whether a tag, whatever its name, is the only one that the scripts land on. */
function isTheGround({ declarations }: Pass, tag: string): boolean {
  const tags = [...declarations.scripts.values()]
    .flatMap(({ methods }) => methods.filter(({ name }) => /^OnCollision(Enter|Stay)/.test(name)))
    .flatMap(({ syntax }) => [...syntax.text.slice(0, 2000).matchAll(LANDING)])
    .map(([, name, layer]) => name ?? `Layer${layer}`);
  return tags.length > 0 && tags.every((each) => each === tag);
}

/** Whether a tag stands for solid surfaces that need not have it. The empty one always does. */
export function isSolidTag(pass: Pass, tag: string): boolean {
  if (tag === '' || !(looksSolid(tag) || isTheGround(pass, tag))) return tag === '';
  const options = { solid: 'any surface of that kind, with or without the tag', tag: 'only what has the tag' };
  return pass.guess(`${tag}.tag`, options, 'solid', pass.terms.location, true) === 'solid';
}

/** Whether a tag is true of any ground, or of any wall. */
export const standsFor = (pass: Pass, surface: 'ground' | 'wall', tag: string): boolean =>
  tag === '' ||
  ((surface === 'wall' ? isNamedBy(WALL, tag) : isNamedBy(GROUND, tag) || isTheGround(pass, tag)) &&
    isSolidTag(pass, tag));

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
  if (!tags.has(key) && tags.size >= MAX_TAGS - 1 && tag !== FURTHER_TAGS) {
    pass.warn(
      'differs',
      `A graph may use ${MAX_TAGS} tags, so "${tag}" and all further ones are the tag "${FURTHER_TAGS}".`,
    );
    return declareTag(pass, FURTHER_TAGS);
  }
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
