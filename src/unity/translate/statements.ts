import { excerpt, TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { coerce, plainType } from '../model/types.ts';
import { VOID, type Value } from '../model/values.ts';
import { methodOf, type Method } from '../reading/declarations.ts';
import { child, childrenOf, type Syntax } from '../reading/syntax.ts';
import { conditionOf } from './branches.ts';
import { runYield } from './coroutines.ts';
import { runLoop } from './loops.ts';
import { matchesCase } from './patterns.ts';
import { declareLocals, inScope } from './scopes.ts';

const isStatement = ({ type }: Syntax): boolean => type === 'block' || type.endsWith('_statement');

function runAll(context: Context, statements: readonly Syntax[], before?: (statement: Syntax) => void): void {
  const { scope, script } = context.frame;
  for (const local of statements.filter(({ type }) => type === 'local_function_statement')) {
    const method = methodOf(local, script.name);
    scope.functions.set(method.name, method);
  }
  for (const statement of statements) {
    if (!context.frame.resume) before?.(statement);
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

/** Begins a method's section of the graph. The function that it returns begins another at each comment and each blank line. */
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
  if (!body)
    return context.warn(
      'differs',
      `${method.name} has no body here, so this does nothing. Paste the class that overrides it.`,
    );
  const [outer, wire, writes] = [terms.section, flow.wire, counts.writes];
  const isCalled = context.frames.length > 1;
  const hasFrames = returns === 'void' || !isCalled || body.children.length > 3;
  const beforeStatement = hasFrames && !frame.isResumed ? beginSections(context, titleOf(context, method)) : undefined;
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
  if (!isAssignment || value.error.location === expression) context.drop(value);
}

function runIf(context: Context, node: Syntax): void {
  const { alternative } = node.fields;
  const { resume } = context.frame;
  if (resume)
    return runAll(
      context,
      node.children.filter((arm) => resume.around.has(arm)),
    );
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
  const value = frame.resume ? VOID : context.evaluate(child(node, 'value'));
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
        (failure) => context.drop(failure),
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
    const resumed = cases.find(({ statements }) => statements.some((each) => frame.resume?.around.has(each)));
    inScope(context, () => (resumed ? runAll(context, resumed.statements) : from(0)));
  });
  frame.breaks = outer;
}

const withoutLastBreak = (statements: Syntax[]): Syntax[] =>
  statements.at(-1)?.type === 'break_statement' ? statements.slice(0, -1) : statements;

function dispatch(context: Context, node: Syntax): void {
  switch (node.type) {
    case 'block':
      return inScope(context, () => runAll(context, node.children));
    case 'expression_statement':
      return perform(context, child(node, 0));
    case 'local_declaration_statement':
      return declareLocals(context, child(node, -1));
    case 'if_statement':
      return runIf(context, node);
    case 'switch_statement':
      return runSwitch(context, node);
    case 'return_statement':
      return runReturn(context, node.children[0]);
    case 'throw_statement':
      context.warn('differs', 'A graph throws nothing, so this only leaves the method.');
      return context.flow.leave(context.frame.returns);
    case 'break_statement':
    case 'continue_statement': {
      const exits = context.frame[node.type === 'break_statement' ? 'breaks' : 'continues'];
      if (!exits) throw new TranslationError('This is outside any loop or switch. Use return.');
      return context.flow.leave(exits);
    }
    case 'try_statement':
      return runAll(context, [
        child(node, 'body'),
        ...childrenOf(node, 'finally_clause').map((clause) => child(clause, 0)),
      ]);
    case 'yield_statement':
      return runYield(context, node);
    case 'for_statement':
    case 'foreach_statement':
    case 'while_statement':
    case 'do_statement':
      return runLoop(context, node);
    case 'empty_statement':
    case 'local_function_statement':
      return;
  }
  throw new TranslationError(
    `This statement is not supported: ${excerpt(node.text, 40)}. Use if, switch, loops and return.`,
  );
}

export function execute(context: Context, node: Syntax): void {
  const { resume } = context.frame;
  if (resume && !resume.around.has(node) && node.type !== 'local_declaration_statement') return;
  const translate = (): void => {
    dispatch(context, node);
    context.fields.flush();
  };
  context.attempt(node, translate, (failure) => context.drop(failure));
}
