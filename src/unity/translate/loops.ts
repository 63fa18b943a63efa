import { IMPORT_LIMITS, TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import type { Exits } from '../model/flow.ts';
import { arrayOf, elementAt, elementsOf, lengthOf } from '../model/structs.ts';
import type { Term } from '../model/term.ts';
import { coerce } from '../model/types.ts';
import { data, isArray, optionsOf, readOnly, sceneObject, termOf, typeOf, type Struct } from '../model/values.ts';
import { typeNameOf } from '../reading/declarations.ts';
import { child, walk, type Syntax } from '../reading/syntax.ts';
import { conditionOf, hasNoEffect } from './branches.ts';
import { suspend } from './coroutines.ts';
import { usedAsRoute } from './external-arrays.ts';
import { declareLocal, declareLocals, inScope } from './scopes.ts';

/** A loop, as what it tests before each iteration and does after it. */
interface Loop {
  test(): Term;
  before?(): void;
  after(): void;
}

/** The first and the last clause of a `for`, each of which may have several parts. */
function clausesOf(node: Syntax): { initializers: Syntax[]; updates: Syntax[] } {
  const { condition, update, body } = node.fields;
  const parts = node.children.filter((each) => each !== condition && each !== body);
  const split = update ? parts.indexOf(update) : parts.length;
  return { initializers: parts.slice(0, split), updates: parts.slice(split) };
}

function plainLoop(context: Context, node: Syntax): Loop {
  const { condition } = node.fields;
  const { initializers, updates } = clausesOf(node);
  for (const initializer of initializers) {
    if (initializer.type === 'variable_declaration') declareLocals(context, initializer);
    else if (!context.frame.resume) context.evaluate(initializer);
  }
  return {
    test: () => (condition ? conditionOf(context, condition) : context.terms.literal(true)),
    after: () => updates.forEach((update) => context.evaluate(update)),
  };
}

function itemsOf(context: Context, node: Syntax): Struct {
  const given = context.evaluate(child(node, 'right'));
  const items = optionsOf(given).find(({ kind }) => kind === 'external') ?? given;
  if (items.kind === 'gap') throw items.error;
  if (items.kind === 'struct' && isArray(items.type)) return items;
  const route = items.kind === 'external' && usedAsRoute(context, items);
  if (route) return route;
  const item = items.kind === 'object' ? sceneObject('Transform', 'other', child(node, 'left').text) : items;
  if (item.kind !== 'external' && item.kind !== 'object')
    throw new TranslationError(`A ${typeOf(items)} has no items that a graph can know. Use an array.`);
  if (item.kind === 'object' || !item.cosmetic)
    context.warn('differs', 'These items are outside the script, so the loop runs once for them all.');
  return arrayOf('var', [item]);
}

function foreachLoop(context: Context, node: Syntax): Loop {
  const { terms, frame } = context;
  const [items, name] = [itemsOf(context, node), child(node, 'left').text];
  const counter = declareLocal(
    context,
    `${name}Index`,
    'int',
    frame.resume ? undefined : data('int', terms.literal(0)),
  );
  const index = (): Term => termOf(terms, counter.get(), 'int');
  const before = (): void =>
    void frame.scope.places.set(
      name,
      readOnly(coerce(context, elementAt(terms, items, index()), typeNameOf(node.fields.type))),
    );
  return {
    test: () =>
      terms.all(
        [elementsOf(items).length, lengthOf(terms, items)].map((length) =>
          terms.call('Less', index(), typeof length === 'number' ? terms.literal(length) : length),
        ),
      ),
    before,
    after: () => counter.set(data('int', terms.call('Add', index(), terms.literal(1)))),
  };
}

function iterate(context: Context, loop: Loop, node: Syntax): void {
  const { flow, frame } = context;
  loop.before?.();
  if (frame.resume?.wait.at === node) frame.resume = undefined;
  flow.block((exits) => {
    frame.continues = exits;
    context.execute(child(node, 'body'));
  });
  if (flow.live) loop.after();
}

function unroll(context: Context, node: Syntax, loop: Loop, exits: Exits): void {
  const { flow, frame, terms } = context;
  const waits = [...walk(node)].some(([{ type }]) => type === 'yield_statement');
  if (frame.resume || node.type === 'do_statement') iterate(context, loop, node);
  for (let count = 0, uncertain = 0; flow.live; count++) {
    const goesOn = loop.test();
    if (goesOn.value === false) return;
    const isUncertain = goesOn.value === undefined || exits.length > 0;
    if (
      isUncertain &&
      !waits &&
      count === 0 &&
      hasNoEffect(context, () => iterate(context, { ...loop, after() {} }, node))
    )
      return;
    if (isUncertain && uncertain++ === IMPORT_LIMITS.variableIterations) {
      return context.warn(
        'differs',
        `This loop's end is known only during play, so it stops after ${IMPORT_LIMITS.variableIterations} iterations at most.`,
      );
    }
    if (count === IMPORT_LIMITS.iterations)
      throw new TranslationError(
        `A loop may have ${IMPORT_LIMITS.iterations} iterations. Shorten it, or let each step do one.`,
      );
    flow.branch(terms.not(goesOn), () => flow.leave(exits));
    if (waits && count > 0) {
      context.warn('differs', 'After an iteration that does not wait, this loop goes on in the next step.');
      return suspend(context, node, 'step');
    }
    iterate(context, loop, node);
  }
}

/** A graph has no loops, so each iteration is written out. */
export function runLoop(context: Context, node: Syntax): void {
  const { frame, flow } = context;
  const { breaks, continues } = frame;
  try {
    inScope(context, () => {
      const loop = (node.type === 'foreach_statement' ? foreachLoop : plainLoop)(context, node);
      flow.block((exits) => unroll(context, node, loop, (frame.breaks = exits)));
    });
  } finally {
    Object.assign(frame, { breaks, continues });
  }
}
