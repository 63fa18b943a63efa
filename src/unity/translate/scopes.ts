import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { blankOf } from '../model/externals.ts';
import type { Slot } from '../model/flow.ts';
import { checkType } from '../model/known-types.ts';
import { scopeIn, type Scope } from '../model/pass.ts';
import { coerce, plainType } from '../model/types.ts';
import { typeOf, type Place, type Value } from '../model/values.ts';
import { initializerOf, typeNameOf, type Field, type Method } from '../reading/declarations.ts';
import { child, childrenOf, type Syntax } from '../reading/syntax.ts';

/** A coroutine's local outlasts the step, so it is a field. */
function coroutineLocal(context: Context, method: Method, name: string, type: string): Place {
  const { fields, facts } = context;
  const key = `${method.name}_${name}`;
  const fieldOf = (given: string): Field =>
    facts.builtIns.get(key) ?? fields.builtIn(key, given, { description: `A local of ${method.name}.` });
  return {
    type: type === 'var' ? (facts.builtIns.get(key)?.type ?? type) : type,
    isVariable: true,
    get: () => fields.read(fieldOf(type)),
    set: (value) => fields.write(fieldOf(type === 'var' ? typeOf(value) : type), value),
  };
}

export const isCoroutine = (method: Method | undefined): boolean => method?.returns === 'IEnumerator';

/** `names` is false for a parameter, which should not name what its caller passes. */
export function declareLocal(context: Context, name: string, type: string, value?: Value, names = true): Place {
  const { frame, flow } = context;
  const slot: Slot = { name: names ? name : undefined };
  const place: Place =
    frame.method && isCoroutine(frame.method) && name
      ? coroutineLocal(context, frame.method, name, type)
      : {
          type,
          isVariable: true,
          get: () => flow.get(slot) ?? blankOf(context, place.type, name),
          set(given) {
            if (place.type === 'var' && given.kind === 'data') place.type = typeOf(given);
            flow.set(slot, coerce(context, given, place.type));
          },
        };
  frame.scope.places.set(name, place);
  frame.locals.push(slot);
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

/** `int a = 1, b;` While a coroutine looks for its wait, the locals keep their values. */
export function declareLocals(context: Context, declaration: Syntax): void {
  const type = typeNameOf(declaration.fields.type);
  const unknown = checkType(context.declarations, type);
  if (unknown) context.report(unknown);
  for (const declarator of childrenOf(declaration, 'variable_declarator')) {
    const initializer = context.frame.resume ? undefined : initializerOf(declarator);
    const value = initializer && context.evaluate(initializer, plainType(context, type));
    if (initializer?.type === 'ref_expression')
      throw new TranslationError('A ref local is not supported. Use the variable itself.');
    const place = declareLocal(context, child(declarator, 'name').text, type);
    if (value)
      context.attempt(
        declarator,
        () => place.set(value),
        (failure) => place.set(failure),
      );
  }
}
