import { own } from '../../graph/document.ts';
import { membersOf, OWNERS, propertyOf } from '../api/index.ts';
import { TranslationError } from '../findings.ts';
import { choose, forEachOption } from '../model/choices.ts';
import type { Context } from '../model/context.ts';
import { external, externalObject, externalPlace } from '../model/externals.ts';
import { isCosmetic } from '../model/known-types.ts';
import { elementAt, lengthOf, withElement } from '../model/structs.ts';
import { AXES, type Axis } from '../model/term.ts';
import { coerce } from '../model/types.ts';
import {
  data,
  isArray,
  optionsOf,
  presenceOf,
  readOnly,
  sceneObject,
  termOf,
  text,
  typeOf,
  VOID,
  type Choice,
  type Data,
  type Gap,
  type Place,
  type Struct,
  type Value,
} from '../model/values.ts';
import { typeNameOf, type Script } from '../reading/declarations.ts';
import { child, type Syntax } from '../reading/syntax.ts';
import { externalElement, routeOf } from './external-arrays.ts';
import { inFrame, invoke } from './invoke.ts';
import { declareLocal, findInScope } from './scopes.ts';
import { externalMember, NAMED_ENUMS, undeclared, unknownMember } from './unknown-names.ts';

const NAMESPACES = /^(UnityEngine|System|AI|InputSystem|global)$/;

/** The MonoBehaviour whose method is running. */
export const behaviourOf = (context: Context, script = context.frame.script): Value =>
  sceneObject('Behaviour', context.isOnCamera(script) ? 'camera' : 'character', script.name);

/** A member of a gap is a gap. Assigning one leaves the statement out. */
export function gapPlace(context: Context, value: Gap): Place {
  if (value.error.timing === 'used') throw new TranslationError(value.error.message);
  return { type: 'var', isSkipped: true, get: () => value, set: () => context.drop(value) };
}

function scriptMember(context: Context, script: Script, name: string, self?: Place): Place | undefined {
  const [field, property] = [script.fields.get(name), script.properties.get(name)];
  if (field)
    return self && !field.constant ? structMember(context, self, name, field.type) : context.fields.place(field);
  const method = script.methods.find((each) => each.name === name);
  if (!property) return method && readOnly({ kind: 'delegate', script, method });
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

function enumMember(context: Context, type: string, name: string): Value {
  const members = context.declarations.enums.get(type) ?? [];
  const index = members.findIndex((member) => member.name === name);
  if (index < 0)
    throw unknownMember(
      type,
      name,
      members.map((member) => member.name),
    );
  const anchor = members.slice(0, index + 1).findLastIndex(({ value }) => value);
  const given = members[anchor]?.value;
  if (!given) return data('int', context.terms.literal(index));
  const base = inFrame(context, { script: context.frame.script }, () => context.evaluate(given));
  return data('int', context.formula(`a + ${index - anchor}`, { a: termOf(context.terms, base, 'int') }));
}

function globalOf(context: Context, name: string): Value | undefined {
  const { scripts, enums } = context.declarations;
  const script = scripts.get(name);
  if (script) return { kind: 'script', script };
  if (/^Vector[23]Int$/.test(name)) return { kind: 'type', type: name.slice(0, -3) };
  // These stand in for Input on touch screens.
  if (/^(CrossPlatformInputManager|SimpleInput)$/.test(name)) return { kind: 'type', type: 'Input' };
  const isType =
    enums.has(name) ||
    NAMESPACES.test(name) ||
    NAMED_ENUMS.includes(name) ||
    (/^[A-Z]/.test(name) && OWNERS.includes(name));
  return isType ? { kind: 'type', type: name } : undefined;
}

function identifier(context: Context, name: string, member?: string): Place {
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
  return externalPlace(context, undeclared(context, name, member));
}

function nullableMember({ present, ...value }: Data, name: string): Value | undefined {
  return present && own({ HasValue: data('bool', present), Value: value }, name);
}

function typeMember(context: Context, type: string, name: string): Value | undefined {
  if (context.declarations.enums.has(type)) return enumMember(context, type, name);
  if (NAMED_ENUMS.includes(type)) return text(type === 'Key' ? 'KeyCode' : type, name);
  const isNamespace = NAMESPACES.test(type) && !membersOf(type).includes(name);
  return isNamespace ? (globalOf(context, name) ?? external(context, [name], isCosmetic(name))) : undefined;
}

/** A property's owner is evaluated once. A variable is read again at each use, as C# does. */
export const evaluateOnce = (place: Place): Place => (place.isVariable ? place : readOnly(place.get()));

/** What a member is taken from. An external Transform is another object, and a field that nothing assigns stands for one. */
export function receiverOf(context: Context, of: Place, member: string): Place {
  const owner = evaluateOnce(of);
  const value = owner.get();
  if (value.kind === 'null' && of.field)
    return readOnly(coerce(context, externalObject(context, [of.field.name], of.type), of.type));
  if (value.kind !== 'external' || value.cosmetic) return owner;
  if (/^(transform|gameObject|GetComponent\w*)$/.test(member)) return readOnly(coerce(context, value, 'Transform'));
  if (!/^([xyz]|magnitude|sqrMagnitude|normalized)$/.test(member)) return owner;
  // A stick whose parts are read is a Vector2, and not a direction on the ground.
  const stick = /^[xy]$/.test(member) ? context.standInFor(value.path, 'Vector2') : undefined;
  return readOnly(stick ?? value.read('Vector3'));
}

/** A member of one of several objects. */
function memberOfChoice(context: Context, value: Choice, name: string): Place {
  const placeIn = (option: Value): Place => memberOf(context, readOnly(option), name);
  return {
    type: 'var',
    get: () => forEachOption(context, value, (option) => placeIn(option).get()),
    set: (given) => void forEachOption(context, value, (option) => (placeIn(option).set(given), VOID)),
  };
}

function plainMember(context: Context, value: Value, name: string): Value | undefined {
  const array = value.kind === 'external' ? routeOf(context, value) : value;
  if (array?.kind === 'struct' && isArray(array.type) && /^(Length|Count)$/.test(name))
    return data('int', lengthOf(context.terms, array));
  return value.kind === 'data'
    ? nullableMember(value, name)
    : value.kind === 'type'
      ? typeMember(context, value.type, name)
      : undefined;
}

export function memberOf(context: Context, of: Place, name: string): Place {
  const owner = receiverOf(context, of, name);
  const value = owner.get();
  if (value.kind === 'gap') return gapPlace(context, value);
  if (value.kind === 'choice') return memberOfChoice(context, value, name);
  if (value.kind === 'null')
    throw new TranslationError(
      'This is null here, since nothing assigns it. Make its field public, or assign it in Start.',
    );
  const script = scriptOfValue(context, value);
  if (script) {
    const nested = globalOf(context, name);
    const found =
      scriptMember(context, script, name, value.kind === 'struct' ? owner : undefined) ??
      propertyOf(context, behaviourOf(context, script), name) ??
      (nested && readOnly(nested));
    return found ?? externalPlace(context, externalMember(context, { kind: 'script', script }, name));
  }
  const plain = plainMember(context, value, name);
  if (plain) return readOnly(plain);
  const axes: readonly string[] = own({ Vector2: AXES.slice(0, 2), Vector3: AXES }, typeOf(value)) ?? [];
  if (value.kind === 'data' && axes.includes(name)) return vectorPart(context, owner, value.type, name as Axis);
  return propertyOf(context, value, name, owner) ?? externalPlace(context, externalMember(context, value, name));
}

export const scriptOfValue = ({ declarations }: Context, value: Value): Script | undefined =>
  value.kind === 'script' ? value.script : value.kind === 'struct' ? declarations.scripts.get(value.type) : undefined;

function element(context: Context, node: Syntax): Place {
  const { terms } = context;
  const owner = evaluateOnce(locate(context, child(node, 'expression')));
  const held = owner.get();
  const value = optionsOf(held).find(({ kind }) => kind === 'external') ?? held;
  if (value.kind === 'gap') return gapPlace(context, value);
  const index = context.evaluate(child(child(child(node, 'subscript'), 0), -1));
  if (value.kind === 'object' && value.type === 'InputActions' && index.kind === 'text')
    return readOnly(sceneObject('InputAction', 'character', index.text));
  if (typeOf(value) === 'Keyboard' && index.kind === 'text') return memberOf(context, owner, `${index.text}Key`);
  if (value.kind === 'external') return externalElement(context, value, index);
  if (value.kind === 'struct' && isArray(value.type)) {
    const [at, type] = [termOf(terms, index, 'int'), value.type.slice(0, -2)];
    const array = (): Struct => owner.get() as Struct;
    return {
      type,
      isVariable: owner.isVariable,
      get: () => elementAt(terms, array(), at),
      set: (given) => owner.set(withElement(terms, array(), at, coerce(context, given, type))),
    };
  }
  const axis = value.kind === 'data' && index.kind === 'data' ? AXES[Number(index.term.value)] : undefined;
  if (!axis)
    throw new TranslationError('Only an array can be indexed, or a vector by a fixed number. Use .x, .y and .z.');
  return memberOf(context, owner, axis);
}

function locateOrThrow(context: Context, node: Syntax, member?: string): Place {
  switch (node.type) {
    case 'identifier':
      return identifier(context, node.text, member);
    case 'generic_name':
      return readOnly(external(context, [child(node, 0).text]));
    case 'this':
    case 'base':
      return context.frame.self ?? readOnly({ kind: 'script', script: context.frame.script });
    case 'predefined_type':
      return readOnly({
        kind: 'type',
        type: own({ float: 'Single', double: 'Single', int: 'Int32' }, node.text) ?? 'String',
      });
    case 'member_access_expression': {
      const name = child(node, 'name').text;
      return memberOf(context, locate(context, child(node, 'expression'), name), name);
    }
    case 'element_access_expression':
      return element(context, node);
    case 'declaration_expression':
      return declareLocal(context, child(node, 'name').text, typeNameOf(node.fields.type));
    default:
      return readOnly(context.evaluate(node));
  }
}

/** What an expression names, so that it can be read or assigned. `member` is what follows its dot. */
export function locate(context: Context, node: Syntax, member?: string): Place {
  return context.attempt(
    node,
    () => locateOrThrow(context, node, member),
    (failure) => gapPlace(context, failure),
  );
}

/** `owner?.rest`, which is `otherwise` where the owner is null. */
export function ifPresent(context: Context, node: Syntax, rest: (owner: Place) => Value, otherwise: Value): Value {
  const owner = context.evaluate(child(node, 'condition'));
  const held = owner.kind === 'data' ? data(owner.type, owner.term) : owner;
  return owner.kind === 'gap'
    ? rest(readOnly(owner))
    : choose(
        context,
        presenceOf(context.terms, owner).term,
        () => rest(readOnly(held)),
        () => otherwise,
      );
}
