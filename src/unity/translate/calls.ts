import { own } from '../../graph/document.ts';
import { textOf } from '../api/define.ts';
import { callApi } from '../api/index.ts';
import { choose, forEachOption } from '../model/choices.ts';
import type { Context } from '../model/context.ts';
import { blankOf, emitEvent, external } from '../model/externals.ts';
import { argumentError, arrange, type Argument } from '../model/overloads.ts';
import { matchesTags } from '../model/tags.ts';
import { coerce, plainType } from '../model/types.ts';
import {
  data,
  isArray,
  NULL,
  readOnly,
  sceneObject,
  text,
  VOID,
  type External,
  type Gap,
  type Place,
  type Value,
} from '../model/values.ts';
import { typeNameOf, type Method, type MethodParameter, type Script } from '../reading/declarations.ts';
import { child, childrenOf, type Syntax } from '../reading/syntax.ts';
import { TIMING } from './coroutines.ts';
import { invoke, isRunning, quietly, type Callee } from './invoke.ts';
import { callEvent } from './listeners.ts';
import { behaviourOf, gapPlace, ifPresent, locate, memberOf, receiverOf, scriptOfValue } from './names.ts';
import { applyBinary } from './operators.ts';
import { declareLocal, findInScope, isCoroutine } from './scopes.ts';
import { externalMember, undeclared } from './unknown-names.ts';
import { invokeLater } from './waits.ts';

export function callOwn(
  context: Context,
  callee: Callee,
  methods: readonly Method[],
  node: Syntax,
  extended?: Place,
): Value {
  const given = argumentsOf(context, node, methods[0].parameters.slice(extended ? 1 : 0));
  const args = extended ? [{ place: extended, byReference: false }, ...given] : given;
  const fits = methods.flatMap((method) => {
    const parameters = method.parameters.map((each) => ({
      ...each,
      type: plainType(context, each.type),
      optional: !!each.fallback,
    }));
    const fit = arrange(parameters, args);
    return fit ? [{ method, ...fit }] : [];
  });
  const [best] = fits.sort((a, b) => a.distance - b.distance || a.places.length - b.places.length);
  if (best && isCoroutine(best.method) && context.statement === node) {
    context.warn('differs', `Without StartCoroutine, Unity does not run ${best.method.name}, so this is left out.`);
    return VOID;
  }
  if (best && args.length === 0 && isCoroutine(best.method) && isRunning(context, best.method)) {
    context.warn(
      'differs',
      `If ${best.method.name} comes here without having waited, it starts again in the next step.`,
    );
    invokeLater(context, { kind: 'delegate', script: callee.script, method: best.method }, context.terms.literal(0));
    return sceneObject('Coroutine', 'character', best.method.name);
  }
  if (best) return invoke(context, { ...callee, method: best.method }, best.places);
  throw argumentError(
    methods[0].name,
    args,
    methods.map(({ parameters }) => `(${parameters.map(({ type }) => type).join(', ')})`),
  );
}

/** An array is passed as the variable itself, since the callee may fill it. */
function asArgument(context: Context, expression: Syntax, wanted: string | undefined): Place {
  const value = context.evaluate(expression, wanted);
  return value.kind === 'struct' && isArray(value.type) && expression.type === 'identifier'
    ? locate(context, expression)
    : readOnly(value);
}

export function argumentsOf(context: Context, node: Syntax, wanted: readonly MethodParameter[] = []): Argument[] {
  return childrenOf(childrenOf(node, 'argument_list')[0], 'argument').map((argument, index) => {
    const [name, expression] = [argument.fields.name?.text, child(argument, -1)];
    const byReference = argument.tokens.includes('ref') || argument.tokens.includes('out');
    const place = byReference ? locate(context, expression) : asArgument(context, expression, wanted[index]?.type);
    return { name, byReference, place };
  });
}

/** A call that is not translated still runs its arguments, and leaves gaps in those that it would write. */
function callGap(context: Context, node: Syntax, value: Gap): Value {
  for (const { place, byReference } of quietly(context, () => argumentsOf(context, node)))
    if (byReference) place.set(value);
  return value;
}

/** As a statement, it is an event. As a value, it is an input. */
function callExternal(context: Context, node: Syntax, callee: External): Value {
  const isStatement = context.statement === node;
  const args =
    callee.cosmetic || !isStatement ? quietly(context, () => argumentsOf(context, node)) : argumentsOf(context, node);
  const values = args.flatMap(({ place, byReference }) => (byReference ? [] : [place.get()]));
  args.forEach(
    ({ place, byReference }, index) =>
      byReference && place.set(external(context, [...callee.path, `out${index + 1}`], callee.cosmetic)),
  );
  if (!isStatement)
    return external(context, [...callee.path, ...values.flatMap((value) => textOf(value) ?? [])], callee.cosmetic);
  const handlers = values.filter((value) => value.kind === 'delegate');
  if (handlers.length > 0) context.callbacks.push(...handlers);
  else if (callee.cosmetic) context.skip();
  else emitEvent(context, callee.path.slice(-1), callee.path.join('.'), values);
  return VOID;
}

const valuesOf = (context: Context, node: Syntax): Value[] =>
  argumentsOf(context, node).map(({ place }) => place.get());

function callTiming(context: Context, script: Script, name: string, node: Syntax): Value {
  if (name === 'StopCoroutine' && child(node, 'arguments').children[0]?.children[0]?.type === 'invocation_expression') {
    context.warn(
      'differs',
      'Unity stops nothing here, since calling the method makes a new coroutine. Pass what StartCoroutine returned.',
    );
    return VOID;
  }
  return TIMING[name](context, script, valuesOf(context, node)) ?? VOID;
}

interface Call {
  name: string;
  generic: string | undefined;
  node: Syntax;
  /** For `base.Name()`: the class whose ancestors have the method. */
  below?: string;
}

/** Calls `value.name(…)`, or gives undefined if the value has no such method. */
function callOn(context: Context, owner: Place, { name, generic, node, below }: Call): Value | undefined {
  const value = owner.get();
  const script = scriptOfValue(context, value);
  const lineage = script ? [script.name, ...script.ancestors] : [];
  const inherited = lineage.slice(below === undefined ? 0 : lineage.indexOf(below) + 1);
  const methods =
    script?.methods.filter((method) => method.name === name && inherited.includes(method.declaredIn)) ?? [];
  if (script && methods.length > 0) {
    const self =
      value.kind !== 'struct' ? undefined : owner.isVariable ? owner : declareLocal(context, '', value.type, value);
    return callOwn(context, { script, self }, methods, node);
  }
  if (value.kind === 'script' && own(TIMING, name)) return callTiming(context, value.script, name, node);
  // The base class was not pasted, which has a finding of its own.
  if (below !== undefined && script?.methods.some((method) => method.name === name)) return VOID;
  if (value.kind === 'object' && value.type === 'Event')
    return callEvent(context, value, name, valuesOf(context, node));
  const receiver = value.kind === 'script' ? readOnly(behaviourOf(context, value.script)) : owner;
  return callApi(context, receiver, name, generic, () => argumentsOf(context, node));
}

function callExtension(context: Context, owner: Place, { name, node }: Call): Value | undefined {
  for (const script of context.declarations.scripts.values()) {
    const methods = script.methods.filter((method) => method.name === name && method.isExtension);
    if (methods.length > 0) return callOwn(context, { script }, methods, node, readOnly(owner.get()));
  }
  return undefined;
}

function callMember(context: Context, of: Place, call: Call): Value {
  const { name, node } = call;
  const owner = receiverOf(context, of, name);
  const value = owner.get();
  if (value.kind === 'gap') return callGap(context, node, gapPlace(context, value).get() as Gap);
  if (value.kind === 'choice')
    return forEachOption(context, value, (option) => callMember(context, readOnly(option), call));
  if (value.kind === 'null') return memberOf(context, owner, name).get();
  if (value.kind === 'delegate')
    return callOwn(context, { script: value.script, scope: context.frame.scope }, [value.method], node);
  if (value.kind === 'data' && value.present && name === 'GetValueOrDefault') {
    const fallback = valuesOf(context, node)[0] ?? blankOf(context, value.type);
    return choose(
      context,
      value.present,
      () => data(value.type, value.term),
      () => coerce(context, fallback, value.type),
    );
  }
  if (name === 'Equals' && value.kind !== 'data')
    return applyBinary(context, '==', value, valuesOf(context, node)[0] ?? NULL);
  if (value.kind === 'tag' && /^(Substring|To\w+|Trim)$/.test(name)) return value;
  if (value.kind === 'tag')
    return data('bool', matchesTags(context.terms, value.contact, valuesOf(context, node)[0] ?? NULL));
  const result = callOn(context, owner, call) ?? callExtension(context, owner, call);
  if (result) return result;
  if (value.kind === 'script' && value.script.fields.has(name))
    return callMember(context, memberOf(context, owner, name), { ...call, name: 'Invoke' });
  return callExternal(context, node, externalMember(context, value, name));
}

function callName(context: Context, call: Call): Value {
  const { name, node } = call;
  const { script, self } = context.frame;
  if (name === 'nameof') return text('string', child(child(node, 'arguments'), 0).text.replace(/.*\./, ''));
  const scope = findInScope(context, (each) => (each.functions.has(name) ? each : undefined));
  const local = scope?.functions.get(name);
  if (local) return callOwn(context, { script, self, scope }, [local], node);
  const owners = [
    self ?? readOnly({ kind: 'script', script }),
    ...context.declarations.staticImports.map((type) => readOnly({ kind: 'type', type })),
  ];
  for (const owner of owners) {
    const result = callOn(context, owner, call);
    if (result) return result;
  }
  const held =
    findInScope(context, ({ places }) => places.get(name)) ??
    (script.fields.has(name) ? memberOf(context, owners[0], name) : undefined);
  if (held) return callMember(context, held, { ...call, name: 'Invoke' });
  return callExternal(
    context,
    node,
    /^(Send|Broadcast)Message/.test(name) ? external(context, [name]) : undeclared(context, name),
  );
}

export function evaluateCall(context: Context, node: Syntax): Value {
  const callee = child(node, 'function');
  const named =
    callee.type === 'conditional_access_expression' ? child(child(callee, -1), 'name') : (callee.fields.name ?? callee);
  const isGeneric = named.type === 'generic_name';
  const [name, generic] = isGeneric
    ? [child(named, 0).text, typeNameOf(child(child(named, 1), 0))]
    : [named.text, undefined];
  const call = { name, generic, node };
  if (callee.type === 'conditional_access_expression')
    return ifPresent(
      context,
      callee,
      (owner) => callMember(context, owner, call),
      context.statement === node ? VOID : NULL,
    );
  if (callee.type !== 'member_access_expression') return callName(context, call);
  const owner = child(callee, 'expression');
  return callMember(context, locate(context, owner, name), {
    ...call,
    below: owner.type === 'base' ? context.frame.method?.declaredIn : undefined,
  });
}
