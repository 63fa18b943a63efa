import { guessedArray } from '../api/objects.ts';
import type { Context } from '../model/context.ts';
import { external, externalPlace, joinedName } from '../model/externals.ts';
import { elementAt } from '../model/structs.ts';
import { readOnly, sceneObject, termOf, type External, type Place, type Struct, type Value } from '../model/values.ts';

/** An external array of waypoints is filled in as one in the inspector is. It is known as one once it has been indexed. */
export function routeOf(context: Context, { path }: External): Struct | undefined {
  const name = joinedName(path);
  if (!context.facts.features.has(`route ${name}`)) return undefined;
  return guessedArray(context, name, 'Transform', (each) => sceneObject('Transform', 'point', each), false);
}

/** `items[index]`, where the items are outside the script. */
export function externalElement(context: Context, items: External, index: Value): Place {
  const { terms, facts } = context;
  const { path, cosmetic } = items;
  const isRoute =
    !cosmetic &&
    /(points?|pts|nodes|path|spots|route)(list|array)?$/i.test(path[path.length - 1]) &&
    index.kind !== 'text';
  if (isRoute) facts.features.add(`route ${joinedName(path)}`);
  const route = routeOf(context, items);
  if (route) return readOnly(elementAt(terms, route, termOf(terms, index, 'int')));
  const fixed = index.kind === 'text' ? index.text : index.kind === 'data' ? index.term.value : undefined;
  if (fixed !== undefined) return externalPlace(context, external(context, [...path, String(fixed)], cosmetic));
  if (!cosmetic) context.warn('differs', 'These items are outside the script, so one value stands for all of them.');
  return externalPlace(context, items);
}
