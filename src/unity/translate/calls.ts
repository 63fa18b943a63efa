import { callApi, membersOf } from '../api/index.ts';
import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { adviceForType, cosmetic, isCosmetic, isCosmeticMember } from '../model/known-types.ts';
import { argumentError, arrange, type Argument } from '../model/overloads.ts';
import { coerce, defaultOf, plainType } from '../model/types.ts';
import { data, readOnly, sceneObject, text, typeOf, VOID, type Gap, type Place, type Value } from '../model/values.ts';
import { typeNameOf, type Method, type MethodParameter } from '../reading/declarations.ts';
import { child, childrenOf, type Syntax } from '../reading/syntax.ts';
import { choose } from './branches.ts';
import { invoke, quietly, type Callee } from './invoke.ts';
import {
  behaviourOf,
  conditionalOwner,
  evaluateOnce,
  gapPlace,
  locate,
  memberOf,
  namesIn,
  unknownMember,
  unknownName,
} from './names.ts';
import { declareLocal, findInScope } from './scopes.ts';

function callOwn(context: Context, callee: Callee, methods: readonly Method[], args: readonly Argument[]): Value {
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
  if (best) return invoke(context, { ...callee, method: best.method }, best.places);
  throw argumentError(
    methods[0].name,
    args,
    methods.map(({ parameters }) => `(${parameters.map(({ type }) => type).join(', ')})`),
  );
}

function argumentsOf(context: Context, node: Syntax, wanted: readonly MethodParameter[] = []): Argument[] {
  return childrenOf(childrenOf(node, 'argument_list')[0], 'argument').map((argument, index) => {
    const [name, expression] = [argument.fields.name?.text, child(argument, -1)];
    const byReference = argument.tokens.includes('ref') || argument.tokens.includes('out');
    const place = byReference
      ? locate(context, expression)
      : readOnly(context.evaluate(expression, wanted[index]?.type));
    return { name, byReference, place };
  });
}

/** A call that is not translated still runs its arguments, and leaves gaps in those that it would write. */
function callGap(context: Context, node: Syntax, value: Gap): Value {
  for (const { place, byReference } of quietly(context, () => argumentsOf(context, node)))
    if (byReference) place.set(value);
  return value;
}

/** Calls `value.name(…)`, or gives undefined if the value has no such method. */
function callOn(
  context: Context,
  owner: Place,
  name: string,
  generic: string | undefined,
  node: Syntax,
  below?: string,
): Value | undefined {
  const value = owner.get();
  const { scripts } = context.declarations;
  const script = value.kind === 'script' ? value.script : value.kind === 'struct' ? scripts.get(value.type) : undefined;
  const lineage = script ? [script.name, ...script.ancestors] : [];
  const inherited = lineage.slice(below === undefined ? 0 : lineage.indexOf(below) + 1);
  const methods =
    script?.methods.filter((method) => method.name === name && inherited.includes(method.declaredIn)) ?? [];
  if (script && methods.length > 0) {
    const self =
      value.kind !== 'struct' ? undefined : owner.isVariable ? owner : declareLocal(context, '', value.type, value);
    return callOwn(context, { script, self }, methods, argumentsOf(context, node, methods[0].parameters));
  }
  const receiver = value.kind === 'script' ? readOnly(behaviourOf(context, value.script)) : owner;
  return callApi(context, receiver, name, generic, () => argumentsOf(context, node));
}

function callMember(
  context: Context,
  of: Place,
  name: string,
  generic: string | undefined,
  node: Syntax,
  below?: string,
): Value {
  const owner = evaluateOnce(of);
  const value = owner.get();
  if (value.kind === 'gap') return callGap(context, node, gapPlace(context, value, node).get() as Gap);
  if (value.kind === 'data' && value.present && name === 'GetValueOrDefault') {
    const fallback = argumentsOf(context, node)[0]?.place.get() ?? defaultOf(context, value.type);
    return choose(
      context,
      value.present,
      () => data(value.type, value.term),
      () => coerce(context, fallback, value.type),
    );
  }
  const result = callOn(context, owner, name, generic, node, below);
  if (result) return result;
  if (isCosmeticMember(typeOf(value), name)) return callGap(context, node, cosmetic(name));
  if (value.kind === 'null') return memberOf(context, owner, name, node).get();
  if (value.kind !== 'script') throw unknownMember(typeOf(value), name, membersOf(value));
  if (value.script.fields.has(name))
    return callMember(context, memberOf(context, owner, name, node), 'Invoke', generic, node);
  throw unknownMember(value.script.name, name, namesIn(value.script));
}

function callName(context: Context, name: string, generic: string | undefined, node: Syntax): Value {
  const { script, self } = context.frame;
  if (name === 'nameof') return text('string', child(child(node, 'arguments'), 0).text);
  const scope = findInScope(context, (each) => (each.functions.has(name) ? each : undefined));
  const local = scope?.functions.get(name);
  if (local) return callOwn(context, { script, self, scope }, [local], argumentsOf(context, node));
  const owners = [
    self ?? readOnly({ kind: 'script', script }),
    ...context.declarations.staticImports.map((type) => readOnly({ kind: 'type', type })),
  ];
  for (const owner of owners) {
    const result = callOn(context, owner, name, generic, node);
    if (result) return result;
  }
  if (script.fields.has(name)) return callMember(context, owners[0], name, generic, node);
  const error = unknownName(context, name);
  if (error.timing === 'cosmetic') return callGap(context, node, { kind: 'gap', error });
  throw error;
}

export function evaluateCall(context: Context, node: Syntax): Value {
  const callee = child(node, 'function');
  const named =
    callee.type === 'conditional_access_expression' ? child(child(callee, -1), 'name') : (callee.fields.name ?? callee);
  const isGeneric = named.type === 'generic_name';
  const [name, generic] = isGeneric
    ? [child(named, 0).text, typeNameOf(child(child(named, 1), 0))]
    : [named.text, undefined];
  if (callee.type === 'conditional_access_expression') {
    const owner = conditionalOwner(context, callee);
    return owner ? callMember(context, owner, name, generic, node) : VOID;
  }
  if (callee.type !== 'member_access_expression') return callName(context, name, generic, node);
  const owner = child(callee, 'expression');
  return callMember(
    context,
    locate(context, owner),
    name,
    generic,
    node,
    owner.type === 'base' ? context.frame.method?.declaredIn : undefined,
  );
}

function create(context: Context, node: Syntax, type: string): Value {
  const script = context.declarations.scripts.get(type);
  if (!script && isCosmetic(type)) return callGap(context, node, cosmetic(type));
  const args = argumentsOf(context, node);
  const constructors = script?.methods.filter(({ name }) => name === type) ?? [];
  if (script && !script.isStruct)
    throw new TranslationError(`A graph keeps one ${type}, and cannot make another. Make ${type} a struct.`);
  // A class that Unity generates from an actions asset often has the component's name.
  if (type === 'PlayerInput') return sceneObject('InputActions');
  if (args.length === 0) return defaultOf(context, type);
  if (script && constructors.length > 0) {
    const self = declareLocal(context, '', type, defaultOf(context, type));
    callOwn(context, { script, self }, constructors, args);
    return self.get();
  }
  const made = callApi(context, readOnly({ kind: 'type', type: 'new' }), type, undefined, () => args);
  if (!made)
    throw new TranslationError(
      type === 'Quaternion'
        ? 'A rotation cannot be made from its four parts. Use Quaternion.Euler.'
        : adviceForType(type),
    );
  return made;
}

/** `new T(…) { … }` */
export function construct(context: Context, node: Syntax, type: string): Value {
  const made = create(context, node, type);
  const [initializer] = childrenOf(node, 'initializer_expression');
  if (!initializer || made.kind === 'gap') return made;
  const place = declareLocal(context, '', type, made);
  for (const entry of initializer.children) {
    memberOf(context, place, child(entry, 'left').text, entry).set(context.evaluate(child(entry, 'right')));
  }
  return place.get();
}
