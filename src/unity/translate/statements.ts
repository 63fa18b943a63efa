import { excerpt, TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { coerce, plainType } from '../model/types.ts';
import { gap, type Value } from '../model/values.ts';
import { initializerOf, methodOf, typeNameOf, type Method } from '../reading/declarations.ts';
import { child, childrenOf, type Syntax } from '../reading/syntax.ts';
import { conditionOf } from './branches.ts';
import { quietly } from './invoke.ts';
import { matchesCase } from './patterns.ts';
import { declareLocal, inScope } from './scopes.ts';

const LOOPS = 'Loops are not supported. Write out each round, or let each step do one.';
const isStatement = ({ type }: Syntax): boolean => type === 'block' || type.endsWith('_statement');

function runAll(context: Context, statements: readonly Syntax[], before?: (statement: Syntax) => void): void {
  const { scope, script } = context.frame;
  for (const local of statements.filter(({ type }) => type === 'local_function_statement')) {
    const method = methodOf(local, script.name);
    scope.functions.set(method.name, method);
  }
  for (const statement of statements) {
    before?.(statement);
    if (context.flow.live) execute(context, statement);
  }
}

function runReturn(context: Context, expression: Syntax | undefined): void {
  const { frame, flow } = context;
  const type = frame.method?.returns ?? 'void';
  if (expression && type === 'void') perform(context, expression);
  else if (expression) {
    const result = (): Value => coerce(context, context.evaluate(expression, plainType(context, type)), type);
    frame.result.name = frame.method?.name;
    flow.set(
      frame.result,
      context.attempt(expression, result, (failure) => failure),
    );
  }
  flow.leave(frame.returns);
}

/** A method's name, with its class's if another script has a method of that name too. */
export function titleOf({ declarations }: Context, { name, declaredIn }: Method): string {
  const hasSameName = (method: Method): boolean => method.name === name && method.declaredIn !== declaredIn;
  return [...declarations.scripts.values()].some(({ methods }) => methods.some(hasSameName))
    ? `${declaredIn}.${name}`
    : name;
}

/** Begins a method's section of the graph. What it gives begins another at each comment and each blank line. */
function beginSections({ terms }: Context, method: string): (statement: Syntax) => void {
  if (terms.section.method !== method) terms.section = { method };
  let lastLine = Infinity;
  return ({ comment, line, endLine }) => {
    if (comment) terms.section = { method, comment };
    else if (line > lastLine + 1) terms.section = { method, continues: terms.section.continues ?? terms.section, line };
    lastLine = endLine;
  };
}

/** A method that does something has frames of its own in the graph. A short one that only computes stays in its caller's. */
export function runBody(context: Context, method: Method): void {
  const { terms, frame, flow, counts } = context;
  const { body, returns, syntax } = method;
  if (!body) return;
  const [outer, wire, writes] = [terms.section, flow.wire, counts.writes];
  const isCalled = context.frames.length > 1;
  const hasFrames = returns === 'void' || !isCalled || body.children.length > 3;
  const beforeStatement = hasFrames ? beginSections(context, titleOf(context, method)) : undefined;
  flow.block((exits) => {
    frame.returns = exits;
    if (body.type === 'block') runAll(context, body.children, beforeStatement);
    else runReturn(context, body.type === 'arrow_expression_clause' ? child(body, 0) : body);
  });
  context.attempt(
    syntax,
    () => context.fields.flush(),
    () => {},
  );
  if (!hasFrames || !isCalled) return;
  // The caller goes on in a new frame, so that wires between frames run one way.
  const didNothing = returns === 'void' && flow.wire === wire && counts.writes === writes;
  terms.section = didNothing ? outer : { method: outer.method, comment: outer.comment };
}

/** An expression as a statement. */
function perform(context: Context, expression: Syntax): void {
  const outer = context.statement;
  context.statement = expression;
  const value = context.evaluate(expression);
  context.statement = outer;
  if (value.kind !== 'gap') return;
  const isAssignment = /assignment|unary/.test(expression.type);
  if (!isAssignment || value.error.location === expression) context.drop(value, expression);
}

function declare(context: Context, declaration: Syntax): void {
  const type = typeNameOf(declaration.fields.type);
  for (const declarator of childrenOf(declaration, 'variable_declarator')) {
    const initializer = initializerOf(declarator);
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

function runIf(context: Context, node: Syntax): void {
  const { alternative } = node.fields;
  const test = child(node, 'condition');
  const condition = conditionOf(context, test);
  if (/^(And|Or|Not|Equal|Less|Greater)/.test(condition.op)) condition.caption ??= `if ${excerpt(test.text, 32)}`;
  context.flow.branch(
    condition,
    () => execute(context, child(node, 'consequence')),
    alternative && (() => execute(context, alternative)),
  );
}

/** The grammar gives each label a section of its own, so labels with no statements join the next. */
function casesOf(body: Syntax): { labels: Syntax[]; statements: Syntax[] }[] {
  let labels: Syntax[] = [];
  return childrenOf(body, 'switch_section').flatMap((section) => {
    const found = { labels: (labels = [...labels, section]), statements: section.children.filter(isStatement) };
    if (found.statements.length === 0) return [];
    labels = [];
    return [found];
  });
}

function runSwitch(context: Context, node: Syntax): void {
  const { frame, flow, terms } = context;
  const value = context.evaluate(child(node, 'value'));
  const isDefault = ({ labels }: { labels: Syntax[] }): boolean =>
    labels.some(({ tokens }) => tokens.includes('default'));
  const cases = casesOf(child(node, 'body')).sort((a, b) => Number(isDefault(a)) - Number(isDefault(b)));
  const from = (index: number): void => {
    const current = cases[index];
    if (!current) return;
    const tests = isDefault(current)
      ? [terms.literal(true)]
      : current.labels.map((label) => matchesCase(context, value, label));
    const rest = (): void =>
      context.attempt(
        node,
        () => from(index + 1),
        (failure) => context.drop(failure, node),
      );
    flow.branch(
      tests.reduce((a, b) => terms.call('Or', a, b)),
      () => runAll(context, withoutLastBreak(current.statements)),
      rest,
    );
  };
  const outer = frame.breaks;
  flow.block((exits) => {
    frame.breaks = exits;
    inScope(context, () => from(0));
  });
  frame.breaks = outer;
}

const withoutLastBreak = (statements: Syntax[]): Syntax[] =>
  statements.at(-1)?.type === 'break_statement' ? statements.slice(0, -1) : statements;

/** Whether some code only does what is skipped. It runs once, on a copy of the state. */
export function hasNoEffect(context: Context, body: () => void): boolean {
  const { counts, flow, terms } = context;
  const { errors } = counts;
  const unknown = terms.gap(new TranslationError('This is not known before play.', 'needed'), 'bool');
  return !flow.speculate(unknown, body) && counts.errors === errors;
}

function runLoop(context: Context, node: Syntax): void {
  const { frame, flow, counts } = context;
  const [{ skips }, outer] = [counts, frame.breaks];
  const round = (): void => {
    const { initializer, left, condition, update } = node.fields;
    const counters = childrenOf(initializer, 'variable_declarator').map((each) => child(each, 'name').text);
    for (const name of counters) declareLocal(context, name, 'var', gap(LOOPS, 'needed'));
    const items = left && quietly(context, () => context.evaluate(child(node, 'right')));
    if (left) declareLocal(context, left.text, 'var', items?.kind === 'gap' ? items : gap(LOOPS, 'needed'));
    for (const part of [condition, update]) if (part) quietly(context, () => context.evaluate(part));
    flow.block((exits) => {
      frame.breaks = exits;
      execute(context, child(node, 'body'));
    });
  };
  const idle = hasNoEffect(context, () => inScope(context, round));
  frame.breaks = outer;
  if (!idle || counts.skips === skips) throw new TranslationError(LOOPS);
}

function dispatch(context: Context, node: Syntax): void {
  switch (node.type) {
    case 'block':
      return inScope(context, () => runAll(context, node.children));
    case 'expression_statement':
      return perform(context, child(node, 0));
    case 'local_declaration_statement':
      return declare(context, child(node, -1));
    case 'if_statement':
      return runIf(context, node);
    case 'switch_statement':
      return runSwitch(context, node);
    case 'return_statement':
      return runReturn(context, node.children[0]);
    case 'break_statement':
    case 'continue_statement':
      if (!context.frame.breaks) throw new TranslationError('This stands outside any switch. Use return.');
      return context.flow.leave(context.frame.breaks);
    case 'for_statement':
    case 'foreach_statement':
    case 'while_statement':
    case 'do_statement':
      return runLoop(context, node);
    case 'empty_statement':
    case 'local_function_statement':
      return;
  }
  throw new TranslationError(`This statement is not supported: ${excerpt(node.text, 40)}. Use if, switch and return.`);
}

export function execute(context: Context, node: Syntax): void {
  const translate = (): void => {
    dispatch(context, node);
    context.fields.flush();
  };
  context.attempt(node, translate, (failure) => context.drop(failure, node));
}
