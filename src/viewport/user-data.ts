import type { Object3D } from 'three';
import { warnOnce } from '../runtime/warn.ts';
import type { ColliderSettings } from '../world/level.ts';

/** Blender exports a custom property as whichever of these its type is. */
const FLAGS = new Map<unknown, boolean>([
  [true, true],
  [1, true],
  ['true', true],
  [false, false],
  [0, false],
  ['false', false],
]);

/** A game may keep data of its own under these keys, so a value that makes no sense here is no error. */
function warnOfValue(object: Object3D, key: string, expected: string): void {
  warnOnce(`userData.${key} of "${nameOf(object)}" is ignored, since it is not ${expected}.`);
}

function flagOf(object: Object3D, key: 'solid' | 'trigger'): boolean | undefined {
  const value: unknown = object.userData[key];
  const flag = FLAGS.get(typeof value === 'string' ? value.trim().toLowerCase() : value);
  if (flag === undefined && value !== undefined) warnOfValue(object, key, 'true or false');
  return flag;
}

/** Reads a list of names or comma-separated text. It gives undefined for anything else. */
export function parseTags(value: unknown): string[] | undefined {
  const parts: unknown[] = Array.isArray(value) ? value : [value ?? ''];
  if (!parts.every((part) => typeof part === 'string')) return undefined;
  return parts.flatMap((part) => part.split(',').map((tag) => tag.trim())).filter((tag) => tag !== '');
}

function ownTags(object: Object3D): string[] {
  if (object.userData.tags === undefined) return [];
  const tags = parseTags(object.userData.tags);
  if (!tags) warnOfValue(object, 'tags', 'a list of names or comma-separated text');
  return tags ?? [];
}

/** An object, its parent, and so on up to its scene. */
export function lineageOf(object: Object3D): Object3D[] {
  const lineage = [object];
  object.traverseAncestors((ancestor) => lineage.push(ancestor));
  return lineage;
}

/** Its own name, or else the nearest above it. */
export const nameOf = (object: Object3D): string => lineageOf(object).find(({ name }) => name)?.name ?? object.type;

/** A trigger is not solid, so one that also says so is still a trigger. */
export const isLeftOut = (object: Object3D): boolean => flagOf(object, 'solid') === false && !flagOf(object, 'trigger');

/** An object has its own tags and those of all above it. The nearest one that says if it is a trigger decides. */
export function colliderSettingsOf(object: Object3D): ColliderSettings {
  const lineage = lineageOf(object);
  const tags = [...new Set(lineage.flatMap(ownTags))];
  const trigger = lineage.map((each) => flagOf(each, 'trigger')).find((flag) => flag !== undefined);
  return { name: nameOf(object), ...(tags.length > 0 && { tags }), ...(trigger && { trigger }) };
}
