import { nearest } from '../../graph/suggest.ts';
import { nameOf } from '../api/input.ts';
import { TranslationError } from '../findings.ts';
import { forEachOption } from '../model/choices.ts';
import type { Context } from '../model/context.ts';
import { emitEvent } from '../model/externals.ts';
import type { Wait } from '../model/facts.ts';
import { unknownNameError } from '../model/known-types.ts';
import { partOf } from '../model/structs.ts';
import type { Term } from '../model/term.ts';
import { data, NULL, readOnly, termOf, typeOf, VOID, type Delegate, type Value } from '../model/values.ts';
import { typeNameOf, type Script } from '../reading/declarations.ts';
import { child, type Syntax } from '../reading/syntax.ts';
import { invoke } from './invoke.ts';
import { isCoroutine } from './scopes.ts';
import { beginWait, invokeLater, isWaiting, stopWaits, waitAt } from './waits.ts';

/** Leaves a coroutine, to go on at `at` when the wait is over. */
export function suspend(context: Context, at: Syntax, until: Wait['until'], seconds?: Term, awaits?: string): void {
  const { script, method, returns } = context.frame;
  if (!method || !isCoroutine(method))
    throw new TranslationError(
      'Only a method that returns IEnumerator can wait. Change its type, and call it with StartCoroutine.',
    );
  context.findings.once(
    'differs',
    `While ${method.name} waits, starting it again does not add a second wait at the same line, and the runs share their locals.`,
    method.syntax,
  );
  beginWait(context, waitAt(context, at, { script, method, at, until, awaits }), seconds);
  context.flow.leave(returns);
}

const createdType = (node: Syntax | undefined): string | undefined =>
  node?.type === 'object_creation_expression' ? typeNameOf(node.fields.type) : undefined;

/** For WaitUntil and WaitWhile: whether the coroutine must still wait. */
function mustWait(context: Context, created: Syntax): Term {
  const test = child(child(child(created, 'arguments'), 0), -1);
  const handler = context.evaluate(test);
  if (handler.kind !== 'delegate') throw new TranslationError('This needs a lambda or a method that returns a bool.');
  const method = { ...handler.method, returns: 'bool' };
  const holds = termOf(context.terms, invoke(context, { ...handler, method, scope: context.frame.scope }, []), 'bool');
  return createdType(created) === 'WaitWhile' ? holds : context.terms.not(holds);
}

export function runYield(context: Context, node: Syntax): void {
  const { frame, flow } = context;
  const [operand] = node.children;
  const created = createdType(operand);
  const resumed = frame.resume?.wait;
  frame.resume = undefined;
  if (!operand) return flow.leave(frame.returns);
  if (created === 'WaitUntil' || created === 'WaitWhile')
    return flow.branch(mustWait(context, operand), () => suspend(context, node, 'step'));
  if (resumed?.awaits) return flow.branch(isWaiting(context, resumed.awaits), () => suspend(context, node, 'step'));
  if (resumed) return;
  if (created === 'WaitForFixedUpdate' || created === 'WaitForEndOfFrame')
    return suspend(context, node, created === 'WaitForFixedUpdate' ? 'fixedStep' : 'step');
  const value = context.evaluate(operand);
  if (value.kind === 'gap') throw value.error;
  if (typeOf(value) === 'WaitForSeconds' && value.kind === 'struct')
    return suspend(context, node, 'seconds', partOf(value, 'seconds'));
  if (value.kind === 'external')
    context.warn('differs', 'What this waits for is outside the script, so it waits one step.');
  suspend(
    context,
    node,
    'step',
    undefined,
    value.kind === 'object' && value.type === 'Coroutine' ? value.name : undefined,
  );
}

/** The method that a name or a running coroutine stands for. */
function methodNamed(script: Script, value: Value): Delegate {
  const name = value.kind === 'object' ? (value.name ?? '') : nameOf(value);
  const method = script.methods.find((each) => each.name === name);
  if (method) return { kind: 'delegate', script, method };
  throw unknownNameError(
    `The method ${name}`,
    nearest(
      name,
      script.methods.map((each) => each.name),
    ),
    'Declare it.',
  );
}

type Timing = (context: Context, script: Script, args: Value[]) => Value | undefined;

const stop =
  (kind: 'coroutine' | 'invoke'): Timing =>
  (context, script, [which]) =>
    which
      ? forEachOption(
          context,
          which,
          (option) => (
            option.kind === 'null' || stopWaits(context, kind, methodNamed(script, option).method.name),
            VOID
          ),
        )
      : void stopWaits(context, kind, undefined);

const later: Timing = (context, script, [name, ...times]) => {
  const [seconds, interval] = times.map((time) => termOf(context.terms, time, 'float'));
  if (!seconds) throw new TranslationError('This needs the name of a method, and a time in seconds.');
  return void invokeLater(context, methodNamed(script, name), seconds, interval);
};

/** The methods of MonoBehaviour that start and stop waits. A coroutine starts as its method is called, so StartCoroutine has nothing left to do. */
export const TIMING: Record<string, Timing> = {
  StartCoroutine(context, script, [routine = NULL, ...args]) {
    if (routine.kind === 'external') emitEvent(context, routine.path.slice(-1), routine.path.join('.'), []);
    return routine.kind === 'text' ? invoke(context, methodNamed(script, routine), args.map(readOnly)) : routine;
  },
  StopCoroutine: stop('coroutine'),
  StopAllCoroutines: stop('coroutine'),
  Invoke: later,
  InvokeRepeating: later,
  CancelInvoke: stop('invoke'),
  IsInvoking: (context, _, [name]) => data('bool', isWaiting(context, name && nameOf(name))),
};
