import { guessedArray } from '../api/objects.ts';
import type { Context } from '../model/context.ts';
import { external, externalPlace, joinedName } from '../model/externals.ts';
import { elementAt } from '../model/structs.ts';
import { readOnly, sceneObject, termOf, type External, type Place, type Struct, type Value } from '../model/values.ts';

/** An external array of waypoints is filled in as one in the inspector is. It is known as one once an element is used. */
export function routeOf(context: Context, { path }: External): Struct | undefined {
  const name = joinedName(path);
  if (!context.facts.features.has(`route ${name}`)) return undefined;
  return guessedArray(context, name, 'Transform', (each) => sceneObject('Transform', 'point', each), false);
}

/** The waypoints of an external array whose elements are used, if it is named for them. */
export function usedAsRoute(context: Context, items: External): Struct | undefined {
  const { path, cosmetic } = items;
  if (!cosmetic && /(points?|pts|nodes|path|spots|route)(list|array)?$/i.test(path[path.length - 1]))
    context.facts.features.add(`route ${joinedName(path)}`);
  return routeOf(context, items);
}

/** `items[index]`, where the items are outside the script. */
export function externalElement(context: Context, items: External, index: Value): Place {
  const { terms } = context;
  const { path, cosmetic } = items;
  const route = index.kind === 'text' ? undefined : usedAsRoute(context, items);
  if (route) return readOnly(elementAt(terms, route, termOf(terms, index, 'int')));
  const fixed = index.kind === 'text' ? index.text : index.kind === 'data' ? index.term.value : undefined;
  if (fixed !== undefined) return externalPlace(context, external(context, [...path, String(fixed)], cosmetic));
  if (!cosmetic) context.warn('differs', 'These items are outside the script, so one value stands for all of them.');
  return externalPlace(context, items);
}
