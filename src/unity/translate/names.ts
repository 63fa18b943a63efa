import { own } from '../../graph/document.ts';
import { nearest } from '../../graph/suggest.ts';
import { membersOf, OWNERS, propertyOf } from '../api/index.ts';
import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { adviceFor, cosmetic, errorForName, isCosmeticMember } from '../model/known-types.ts';
import { AXES, type Axis } from '../model/term.ts';
import { coerce } from '../model/types.ts';
import {
  data,
  readOnly,
  sceneObject,
  termOf,
  text,
  typeOf,
  VOID,
  type Data,
  type Gap,
  type Place,
  type Struct,
  type Value,
} from '../model/values.ts';
import { initializerOf, typeNameOf, type Script } from '../reading/declarations.ts';
import { child, type Syntax } from '../reading/syntax.ts';
import { inFrame, invoke } from './invoke.ts';
import { declareLocal, findInScope, scopesOf } from './scopes.ts';

const NAMESPACES = /^(UnityEngine|System|AI|InputSystem|global)$/;
/** Enums whose members are names, not numbers. */
const NAMED_ENUMS = ['KeyCode', 'Key', 'Space'];

/** The MonoBehaviour whose method is running. */
export const behaviourOf = (context: Context, script = context.frame.script): Value =>
  sceneObject('Behaviour', context.onCamera.has(script) ? 'camera' : 'character');

/** Touching a member of a gap gives a gap. Assigning one leaves the statement out. */
export function gapPlace(context: Context, value: Gap, node: Syntax): Place {
  if (value.error.timing === 'used') throw new TranslationError(value.error.message);
  return { type: 'var', isGap: true, get: () => value, set: () => context.drop(value, context.statement ?? node) };
}

function scriptMember(context: Context, script: Script, name: string, self?: Place): Place | undefined {
  const [field, property] = [script.fields.get(name), script.properties.get(name)];
  if (field)
    return self && !field.constant ? structMember(context, self, name, field.type) : context.fields.place(field);
  if (!property) return undefined;
  const run = (accessor: 'get' | 'set', args: Value[]): Value => {
    const method = property[accessor];
    if (!method) throw new TranslationError(`${name} has no "${accessor}". Add one, or use a field.`);
    return invoke(context, { script, method, self }, args.map(readOnly));
  };
  return { type: property.type, get: () => run('get', []), set: (value) => void run('set', [value]) };
}

function structMember(context: Context, owner: Place, name: string, type: string): Place {
  const members = (): Struct['members'] => (owner.get() as Partial<Struct>).members ?? new Map();
  return {
    type,
    isVariable: owner.isVariable,
    get: () => members().get(name) ?? VOID,
    set: (value) =>
      owner.set({ ...(owner.get() as Struct), members: new Map(members()).set(name, coerce(context, value, type)) }),
  };
}

function vectorPart(context: Context, owner: Place, type: string, axis: Axis): Place {
  const { terms } = context;
  const vector = (): ReturnType<typeof termOf> => termOf(terms, owner.get(), type);
  return {
    type: 'float',
    isVariable: owner.isVariable,
    get: () => data('float', terms.part(vector(), axis)),
    set(value) {
      const parts = terms.parts(vector()).with(AXES.indexOf(axis), termOf(terms, value, 'float'));
      owner.set(data(type, terms.call('CombineVector', ...parts)));
    },
  };
}

function enumMember(context: Context, type: string, declaration: Syntax, name: string): Value {
  const members = child(declaration, 'body').children;
  const index = members.findIndex((member) => member.fields.name?.text === name);
  if (index < 0)
    throw unknownMember(
      type,
      name,
      members.map((member) => member.fields.name?.text ?? ''),
    );
  const anchor = members.slice(0, index + 1).findLastIndex(initializerOf);
  if (anchor < 0) return data('int', context.terms.literal(index));
  const base = inFrame(context, { script: context.frame.script }, () => context.evaluate(child(members[anchor], -1)));
  return data('int', context.formula(`a + ${index - anchor}`, { a: termOf(context.terms, base, 'int') }));
}

export function unknownMember(owner: string, name: string, known: readonly string[]): TranslationError {
  const unsupported = adviceFor(`${owner}.${name}`);
  if (unsupported) return unsupported;
  const meant = nearest(name, known);
  const advice = meant
    ? `Did you mean "${meant}"?`
    : 'Remove it, or see the list of what is supported in docs/unity-import.md.';
  return new TranslationError(`${owner}.${name} is not known. ${advice}`, 'now', 'unknown-name');
}

export function namesIn({ fields, properties, methods }: Script): string[] {
  return [...fields.keys(), ...properties.keys(), ...methods.map(({ name }) => name), ...membersOf('behaviour')];
}

function globalOf(context: Context, name: string): Value | undefined {
  const { scripts, enums } = context.declarations;
  const script = scripts.get(name);
  if (script) return { kind: 'script', script };
  const isType =
    enums.has(name) ||
    NAMESPACES.test(name) ||
    NAMED_ENUMS.includes(name) ||
    (/^[A-Z]/.test(name) && OWNERS.includes(name));
  return isType ? { kind: 'type', type: name } : undefined;
}

export function unknownName(context: Context, name: string): TranslationError {
  const locals = [...scopesOf(context)].flatMap(({ places }) => [...places.keys()]);
  const { scripts, enums } = context.declarations;
  const known = [
    ...locals,
    ...namesIn(context.frame.script),
    ...scripts.keys(),
    ...enums.keys(),
    ...NAMED_ENUMS,
    'Debug',
  ];
  return errorForName(name, [...known, ...OWNERS.filter((owner) => /^[A-Z]/.test(owner))]);
}

function identifier(context: Context, name: string): Place {
  const { script, self } = context.frame;
  const global = globalOf(context, name);
  const found =
    findInScope(context, ({ places }) => places.get(name)) ??
    scriptMember(context, script, name, self) ??
    (global && readOnly(global)) ??
    propertyOf(context, behaviourOf(context), name) ??
    context.declarations.staticImports.map((type) => propertyOf(context, { kind: 'type', type }, name)).find(Boolean);
  if (found) return found;
  if (name === '_') return { type: 'var', get: () => VOID, set: () => {} };
  throw unknownName(context, name);
}

function nullableMember({ present, ...value }: Data, name: string): Value | undefined {
  return present && own({ HasValue: data('bool', present), Value: value }, name);
}

function typeMember(context: Context, type: string, name: string): Value | undefined {
  const declaration = context.declarations.enums.get(type);
  if (declaration) return enumMember(context, type, declaration, name);
  if (NAMED_ENUMS.includes(type)) return text(type, name);
  if (!NAMESPACES.test(type)) return undefined;
  const global = globalOf(context, name);
  if (!global) throw unknownName(context, name);
  return global;
}

/** A property's owner is evaluated once. A variable is read again at each use, as C# does. */
export const evaluateOnce = (place: Place): Place => (place.isVariable ? place : readOnly(place.get()));

export function memberOf(context: Context, of: Place, name: string, node: Syntax): Place {
  const owner = evaluateOnce(of);
  const value = owner.get();
  // Scripts that never use a Rigidbody often still make sure that one would not tip them over.
  if (value.kind === 'gap') return gapPlace(context, name === 'freezeRotation' ? cosmetic(name) : value, node);
  if (value.kind === 'null')
    throw new TranslationError(
      'This is null here, since nothing assigns it. Make its field public, or assign it in Start.',
    );
  const script =
    value.kind === 'script'
      ? value.script
      : value.kind === 'struct'
        ? context.declarations.scripts.get(value.type)
        : undefined;
  if (script) {
    const nested = globalOf(context, name);
    const found =
      scriptMember(context, script, name, value.kind === 'struct' ? owner : undefined) ??
      propertyOf(context, behaviourOf(context, script), name) ??
      (nested && readOnly(nested));
    if (!found) throw unknownMember(script.name, name, namesIn(script));
    return found;
  }
  const plain =
    value.kind === 'data'
      ? nullableMember(value, name)
      : value.kind === 'type'
        ? typeMember(context, value.type, name)
        : undefined;
  if (plain) return readOnly(plain);
  const axes: readonly string[] = own({ Vector2: AXES.slice(0, 2), Vector3: AXES }, typeOf(value)) ?? [];
  if (value.kind === 'data' && axes.includes(name)) return vectorPart(context, owner, value.type, name as Axis);
  const found = propertyOf(context, value, name, owner);
  if (found) return found;
  if (isCosmeticMember(typeOf(value), name)) return gapPlace(context, cosmetic(name), node);
  throw unknownMember(typeOf(value), name, [...axes, ...membersOf(value)]);
}

function element(context: Context, node: Syntax): Place {
  const owner = evaluateOnce(locate(context, child(node, 'expression')));
  const value = owner.get();
  if (value.kind === 'gap') return gapPlace(context, value, node);
  const index = context.evaluate(child(child(child(node, 'subscript'), 0), -1));
  if (value.kind === 'object' && value.type === 'InputActions' && index.kind === 'text') {
    return readOnly(sceneObject('InputAction', 'character', index.text));
  }
  const axis = index.kind === 'data' && value.kind === 'data' ? AXES[Number(index.term.value)] : undefined;
  if (!axis)
    throw new TranslationError(
      'Only a vector can be indexed, and by a fixed number. Use .x, .y and .z, or separate fields.',
    );
  return memberOf(context, owner, axis, node);
}

function locateOrThrow(context: Context, node: Syntax): Place {
  switch (node.type) {
    case 'identifier':
      return identifier(context, node.text);
    case 'this':
    case 'base':
      return context.frame.self ?? readOnly({ kind: 'script', script: context.frame.script });
    case 'predefined_type':
      return readOnly({
        kind: 'type',
        type: own({ float: 'Single', double: 'Single', int: 'Int32' }, node.text) ?? 'String',
      });
    case 'member_access_expression':
      return memberOf(context, locate(context, child(node, 'expression')), child(node, 'name').text, node);
    case 'element_access_expression':
      return element(context, node);
    case 'declaration_expression':
      return declareLocal(context, child(node, 'name').text, typeNameOf(node.fields.type));
    default:
      return readOnly(context.evaluate(node));
  }
}

/** What an expression names, so that it can be read or assigned. */
export function locate(context: Context, node: Syntax): Place {
  return context.attempt(
    node,
    () => locateOrThrow(context, node),
    (failure) => gapPlace(context, failure, node),
  );
}

/** What stands before `?.`, unless it is null. */
export function conditionalOwner(context: Context, node: Syntax): Place | undefined {
  const owner = context.evaluate(child(node, 'condition'));
  if ('present' in owner && owner.present)
    throw new TranslationError('"?." on a value that may be null is not supported. Test it with an if.');
  return owner.kind === 'null' ? undefined : readOnly(owner);
}
