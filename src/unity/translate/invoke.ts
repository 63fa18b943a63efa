import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { adviceForType } from '../model/known-types.ts';
import { scopeIn, type CallFrame, type Scope } from '../model/pass.ts';
import { defaultOf } from '../model/types.ts';
import { VOID, type Place, type Value } from '../model/values.ts';
import type { Method, Script } from '../reading/declarations.ts';
import { declareLocal } from './scopes.ts';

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

/** Expands a call of one of the scripts' own methods. */
export function invoke(
  context: Context,
  callee: Callee & { method: Method },
  args: readonly (Place | undefined)[],
): Value {
  const { method } = callee;
  const { counts, called } = context;
  if (context.frames.some((frame) => frame.method === method)) {
    throw new TranslationError(
      `${method.name} calls itself, and a graph has no recursion. Write out the steps that it needs.`,
    );
  }
  if (method.returns === 'IEnumerator') throw new TranslationError(adviceForType('IEnumerator'));
  const stepReads = counts.stepReads;
  const result = inFrame(context, callee, (frame) => {
    method.parameters.forEach(({ name, type, byReference, fallback }, index) => {
      const place = args[index];
      if (byReference && place?.type === 'var') place.type = type;
      if (byReference && place) frame.scope.places.set(name, place);
      else declareLocal(context, name, type, place?.get() ?? (fallback && context.evaluate(fallback, type)), false);
    });
    context.runBody(method);
    return method.returns === 'void' ? VOID : (context.flow.get(frame.result) ?? defaultOf(context, method.returns));
  });
  called.set(method, called.get(method) === true || counts.stepReads > stepReads);
  return result;
}
