import type { Context } from '../model/context.ts';
import type { Slot } from '../model/flow.ts';
import { scopeIn, type Scope } from '../model/pass.ts';
import { coerce, defaultOf } from '../model/types.ts';
import { typeOf, type Place, type Value } from '../model/values.ts';

/** `names` is false for a parameter, which should not name what its caller passes. */
export function declareLocal(context: Context, name: string, type: string, value?: Value, names = true): Place {
  const slot: Slot = {};
  const place: Place = {
    type,
    isVariable: true,
    get: () => context.flow.get(slot) ?? defaultOf(context, place.type),
    set(given) {
      if (place.type === 'var' && given.kind === 'data') place.type = typeOf(given);
      context.flow.set(slot, coerce(context, given, place.type));
    },
  };
  context.frame.scope.places.set(name, place);
  context.frame.locals.push(slot);
  if (names) slot.name = name;
  if (value) place.set(value);
  slot.name = name;
  return place;
}

export function* scopesOf(context: Context): Generator<Scope> {
  for (let scope: Scope | undefined = context.frame.scope; scope; scope = scope.parent) yield scope;
}

export function findInScope<T>(context: Context, find: (scope: Scope) => T | undefined): T | undefined {
  return [...scopesOf(context)].map(find).find((found) => found !== undefined);
}

export function inScope(context: Context, body: () => void): void {
  const { frame } = context;
  const outer = frame.scope;
  frame.scope = scopeIn(outer);
  try {
    body();
  } finally {
    frame.scope = outer;
  }
}
