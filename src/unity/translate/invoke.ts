import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { blankOf } from '../model/externals.ts';
import { scopeIn, type CallFrame, type Scope } from '../model/pass.ts';
import { isArray, readOnly, sceneObject, VOID, type Place, type Value } from '../model/values.ts';
import type { Method, Script } from '../reading/declarations.ts';
import { declareLocal, isCoroutine } from './scopes.ts';

/** A method, and what it runs on. A local function also has the scope around it. */
export interface Callee {
  script: Script;
  method?: Method;
  self?: Place;
  scope?: Scope;
}

export function quietly<T>(context: Context, translate: () => T): T {
  context.quiet++;
  try {
    return translate();
  } finally {
    context.quiet--;
  }
}

export function inFrame<T>(context: Context, callee: Callee, translate: (frame: CallFrame) => T): T {
  const frame: CallFrame = { ...callee, scope: scopeIn(callee.scope), locals: [], result: {}, returns: [] };
  const { quiet } = context;
  context.frames.push(frame);
  context.quiet = 0;
  try {
    return translate(frame);
  } finally {
    for (const slot of [...frame.locals, frame.result]) context.flow.forget(slot);
    context.frames.pop();
    context.quiet = quiet;
  }
}

export const isRunning = ({ frames }: Context, method: Method): boolean =>
  frames.some((frame) => frame.method === method && !frame.isResumed);

/** Expands a call of one of the scripts' own methods. */
export function invoke(
  context: Context,
  callee: Callee & { method: Method },
  args: readonly (Place | undefined)[],
): Value {
  const { method } = callee;
  const { counts, called } = context;
  if (isRunning(context, method)) {
    throw new TranslationError(
      `${method.name} calls itself, and a graph has no recursion. Write out the steps that it needs.`,
    );
  }

  const stepReads = counts.stepReads;
  const result = inFrame(context, callee, (frame) => {
    method.parameters.forEach(({ name, type, byReference, fallback }, index) => {
      const place = args[index];
      if (byReference && place?.type === 'var') place.type = type;
      const isShared = place?.isVariable && isArray(type) && !isCoroutine(method);
      if ((byReference || isShared) && place) frame.scope.places.set(name, place);
      else declareLocal(context, name, type, place?.get() ?? (fallback && context.evaluate(fallback, type)), false);
    });
    context.runBody(method);
    if (isCoroutine(method)) return sceneObject('Coroutine', 'character', method.name);
    return method.returns === 'void'
      ? VOID
      : (context.flow.get(frame.result) ?? blankOf(context, method.returns, method.name));
  });
  called.set(method, called.get(method) === true || counts.stepReads > stepReads);
  return result;
}

/** Calls a method as the engine does. What cannot be translated is marked on the wire. */
export function invokeHandler(
  context: Context,
  callee: Callee & { method: Method },
  args: readonly Value[] = [],
): void {
  const { parameters, syntax } = callee.method;
  context.attempt(
    syntax,
    () => void invoke(context, callee, args.slice(0, parameters.length).map(readOnly)),
    (failure) => context.drop(failure),
  );
}
