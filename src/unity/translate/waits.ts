import type { Context } from '../model/context.ts';
import type { Wait } from '../model/facts.ts';
import type { Slot } from '../model/flow.ts';
import type { Term } from '../model/term.ts';
import { data, type Data, type Delegate } from '../model/values.ts';
import type { Field } from '../reading/declarations.ts';
import { contains, walk, type Syntax } from '../reading/syntax.ts';
import { inFrame, invokeHandler } from './invoke.ts';
import { declareLocal } from './scopes.ts';

// A coroutine is cut at each `yield`. Reaching one marks it as waiting, and after Update each wait that is over runs the
// code that follows it. A wait for seconds is a Delay node, unless that cannot do: the wait starts in another function or
// after the node, or is stopped or asked about. It then keeps the time at which it ends in a variable.

/** Keeps a wait of no length apart from none. */
const SHORTEST_WAIT = 1e-6;
/** Steps do not add up to a duration exactly. */
const TIME_SLACK = 1e-9;

const waitsOf = ({ facts }: Context, name?: string): Wait[] =>
  [...facts.waits.values()].filter(({ method }) => name === undefined || method.name === name);
const flagOf = ({ fields }: Context, { name, method }: Wait): Field =>
  fields.builtIn(name, 'bool', { description: `${method.name} is waiting for the next step.` });
const dueOf = ({ fields }: Context, { name, method }: Wait): Field =>
  fields.builtIn(name, 'float', { description: `The time at which ${method.name} runs; 0 while it is not waiting.` });
const intervalOf = ({ fields }: Context, { name, method }: Wait): Field =>
  fields.builtIn(`${name}Interval`, 'float', {
    foldable: true,
    description: `The time between calls of ${method.name}.`,
  });
const startOf = (context: Context, wait: Wait): Slot =>
  context.slot(`start ${wait.name}`, () => data('bool', context.terms.literal(false)));
const durationOf = (context: Context, wait: Wait): Slot => context.slot(`duration ${wait.name}`);
const keepsTime = ({ facts }: Context, wait: Wait): boolean => facts.features.has(`due ${wait.name}`);

export function waitAt(context: Context, key: Syntax, wait: Omit<Wait, 'name'>): Wait {
  const { waits } = context.facts;
  const count = waitsOf(context, wait.method.name).length;
  const name = `${wait.method.name}${wait.until === 'seconds' ? 'Due' : 'Waiting'}${count > 0 ? count + 1 : ''}`;
  const known = waits.get(key) ?? { ...wait, name };
  waits.set(key, known);
  return known;
}

/** Starts a wait. One that is already running keeps its end. */
export function beginWait(context: Context, wait: Wait, seconds?: Term): void {
  const { fields, flow, facts, phase } = context;
  if (!seconds) return fields.set(flagOf(context, wait), true);
  if (phase !== 'step' || context.resumed.has(wait)) facts.features.add(`due ${wait.name}`);
  if (keepsTime(context, wait)) {
    const due = dueOf(context, wait);
    const end = Number(seconds.value) > 0 ? 'time() + seconds' : `time() + max(seconds, ${SHORTEST_WAIT.toFixed(6)})`;
    return fields.set(due, context.formula(`due > 0 ? due : ${end}`, { due: fields.term(due), seconds }));
  }
  flow.set(startOf(context, wait), data('bool', context.terms.literal(true)));
  flow.set(durationOf(context, wait), data('float', seconds));
}

export function invokeLater(context: Context, { script, method }: Delegate, seconds: Term, interval?: Term): void {
  const wait = waitAt(context, method.syntax, { script, method, until: 'seconds' });
  if (interval) context.fields.set(intervalOf(context, wait), interval);
  beginWait(context, wait, seconds);
}

/** A wait's variable, which it must then have. */
function variableOf(context: Context, wait: Wait): Field {
  if (wait.until !== 'seconds') return flagOf(context, wait);
  context.facts.features.add(`due ${wait.name}`);
  return dueOf(context, wait);
}

/** Whether a method, or any, has a wait that is running. */
export function isWaiting(context: Context, name: string | undefined): Term {
  const { terms, fields } = context;
  const running = waitsOf(context, name).map((wait) =>
    context.formula(wait.until === 'seconds' ? 'wait > 0' : 'wait', { wait: fields.term(variableOf(context, wait)) }),
  );
  return running.reduce((a, b) => terms.call('Or', a, b), terms.literal(false));
}

/** Stops the coroutines, or the delayed calls, of a method or of all. */
export function stopWaits(context: Context, kind: 'coroutine' | 'invoke', name: string | undefined): void {
  for (const wait of waitsOf(context, name).filter(({ at }) => (at ? 'coroutine' : 'invoke') === kind)) {
    context.fields.set(variableOf(context, wait), wait.until === 'seconds' ? 0 : false);
  }
}

/** Ends a wait if it is over, and runs `resume`. One that began in this step waits for the next. */
function ifOver(context: Context, wait: Wait, wasWaiting: Term | undefined, resume: () => void): void {
  const { terms, flow, fields } = context;
  if (wait.until === 'seconds' && !keepsTime(context, wait)) {
    const [start, duration] = [startOf, durationOf].map((slot) => flow.get(slot(context, wait)) as Data | undefined);
    return flow.branch(
      terms.output(terms.stateful('Delay', { start: start?.term, duration: duration?.term }), 'finished'),
      resume,
    );
  }
  const field = variableOf(context, wait);
  const now = fields.term(field);
  const isOver =
    wait.until === 'seconds'
      ? context.formula(`due > 0 && time() >= due - ${TIME_SLACK}`, { due: now })
      : terms.all([wasWaiting ?? now, now]);
  flow.branch(isOver, () => {
    fields.set(field, wait.until === 'seconds' ? 0 : false);
    resume();
  });
}

function resume(context: Context, wait: Wait): void {
  const { script, method, at } = wait;
  if (!at) {
    const interval = context.fields.term(intervalOf(context, wait));
    context.flow.branch(context.formula('interval > 0', { interval }), () => beginWait(context, wait, interval));
    return invokeHandler(context, { script, method });
  }
  const around = new Set([...walk(method.syntax)].flatMap(([node]) => (contains(node, at) ? [node] : [])));
  inFrame(context, { script, method }, (frame) => {
    Object.assign(frame, { resume: { wait, around }, isResumed: true });
    for (const { name, type } of method.parameters) declareLocal(context, name, type);
    context.runBody(method);
  });
}

/** Call it at the start of a function. What it gives resumes the waits that are over: first the delayed calls, then the coroutines. */
export function watchWaits(context: Context): () => void {
  const { terms, fields } = context;
  const rank = ({ at }: Wait): number => (at ? at.line : 0);
  const waits = waitsOf(context)
    .filter(({ until }) => (until === 'fixedStep') === (context.phase === 'fixedStep'))
    .sort((a, b) => rank(a) - rank(b));
  const before = waits.map((wait) => (wait.until === 'step' ? fields.term(flagOf(context, wait)) : undefined));
  return () =>
    waits.forEach((wait, index) => {
      const node = wait.at ?? wait.method.syntax;
      terms.section = {
        method: wait.method.name,
        comment: wait.at ? `after the wait at line ${node.line}` : 'after its delay',
      };
      context.resumed.add(wait);
      context.attempt(
        node,
        () => ifOver(context, wait, before[index], () => resume(context, wait)),
        (failure) => context.drop(failure),
      );
    });
}
