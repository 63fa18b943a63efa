import { own } from '../../graph/document.ts';
import type { ValueType } from '../../graph/schema.ts';
import { IMPORT_LIMITS, TranslationError, type ErrorTiming } from '../findings.ts';
import type { Field, Method, Script } from '../reading/declarations.ts';
import type { Role } from '../reading/roles.ts';
import { upstreamOf, type Term } from './term.ts';
import type { Terms } from './terms.ts';

/** A number, a bool, a vector or a rotation. A Vector2 is a vector whose z is 0, and an enum is an int. */
export interface Data {
  kind: 'data';
  type: string;
  term: Term;
  /** For a nullable: whether it has a value. */
  present?: Term;
  /** A fact of the scene, such as that there is an Animator. A field that only holds this needs no variable. */
  fixed?: boolean;
  /** For flags: whether each bit is set, the lowest first. */
  bits?: Term[];
}

/** What is known of a collider that the character touches, or that a query found. */
export interface Contact {
  hasTag(tag: string): Term;
  point?: Term;
  normal?: Term;
}

/** One of Unity's objects. */
export interface SceneObject {
  kind: 'object';
  type: string;
  role: Role;
  name?: string;
  present?: Term;
  /** For an input callback: `started`, `performed` or `canceled`. */
  phase?: string;
  contact?: Contact;
}

/** Something that the game keeps, such as a script that was not pasted. A read is an input, and a call is an event. */
export interface External {
  kind: 'external';
  /** The names that lead to it. */
  path: readonly string[];
  /** Sound, graphics, interface or logging: calls and assignments are skipped. */
  cosmetic: boolean;
  /** An object, which as a bool is whether it is there. */
  isReference?: boolean;
  present?: Term;
  read(type: string): Data;
}

/** One of two objects or names, chosen during play. Code that uses it is translated once for each. */
export interface Choice {
  kind: 'choice';
  condition: Term;
  ifTrue: Value;
  ifFalse: Value;
}

/** A method that is passed as a value. */
export interface Delegate {
  kind: 'delegate';
  script: Script;
  method: Method;
}

export interface Struct {
  kind: 'struct';
  type: string;
  members: ReadonlyMap<string, Value>;
}

/** A string, a KeyCode or an animator hash. These become settings, so they must be known before play. */
export interface Text {
  kind: 'text';
  type: string;
  text: string;
  /** Left to the inspector. The text is then the name of its field. */
  blank?: boolean;
}

/** What stands for a value that could not be translated. */
export interface Gap {
  kind: 'gap';
  error: TranslationError;
}

export type Value =
  | Data
  | SceneObject
  | Struct
  | Text
  | Gap
  | External
  | Choice
  | Delegate
  /** A collider's tag, layer or name, which can only be compared. */
  | { kind: 'tag'; contact: Contact }
  | { kind: 'script'; script: Script }
  | { kind: 'type'; type: string }
  | { kind: 'null' | 'void' };

/** Something that an expression names. */
export interface Place {
  /** `var` where any value may come. */
  type: string;
  get(): Value;
  set(value: Value): void;
  /** Storage, not a property: a write to a part of it lasts. */
  isVariable?: boolean;
  /** Assigning it is skipped, so what is assigned does not matter. */
  isSkipped?: boolean;
  field?: Field;
}

export const NULL: Value = { kind: 'null' };
export const VOID: Value = { kind: 'void' };

const WIRE_TYPES: Record<string, ValueType> = {
  float: 'float',
  int: 'float',
  bool: 'bool',
  Vector2: 'vector',
  Vector3: 'vector',
  Quaternion: 'rotation',
};

export const isArray = (type: string): boolean => type.endsWith('[]');
export const wireTypeOf = (type: string): ValueType | undefined => own(WIRE_TYPES, type.replace(/\?$/, ''));
export const data = (type: string, term: Term): Data => ({ kind: 'data', type, term });
export const text = (type: string, content: string): Text => ({ kind: 'text', type, text: content });
export const sceneObject = (type: string, role: Role = 'character', name?: string): SceneObject => ({
  kind: 'object',
  type,
  role,
  name,
});
export const gap = (message: string, timing: ErrorTiming): Gap => ({
  kind: 'gap',
  error: new TranslationError(message, timing),
});
export const fixedBool = (terms: Terms, holds: boolean): Data => ({
  ...data('bool', terms.literal(holds)),
  fixed: true,
});

export function typeOf(value: Value): string {
  if (value.kind === 'choice') return typeOf(value.ifTrue.kind === 'null' ? value.ifFalse : value.ifTrue);
  if (value.kind === 'script') return value.script.name;
  return 'type' in value ? value.type + (value.kind === 'data' && value.present ? '?' : '') : value.kind;
}

export function readOnly(value: Value): Place {
  return {
    type: typeOf(value),
    get: () => value,
    set() {
      throw new TranslationError(
        'This is a copy, so it cannot be assigned. Put it in a local, change that, and assign it back.',
      );
    },
  };
}

export function isSame(a: Value, b: Value): boolean {
  if (a.kind === 'gap' && b.kind === 'gap') return a.error.message === b.error.message;
  if (a.kind === 'external' && b.kind === 'external')
    return String(a.path) === String(b.path) && a.present === b.present;
  if (a.kind === 'choice' || a.kind === 'tag') return a === b;
  const [ours, theirs] = [a, b] as unknown as Record<string, unknown>[];
  return ['kind', 'type', 'term', 'present', 'role', 'name', 'text', 'script', 'method', 'members', 'contact'].every(
    (key) => ours[key] === theirs[key],
  );
}

/** A term for each option of a choice, joined by Selects. */
export function selectAmong(terms: Terms, value: Value, termFor: (option: Value) => Term): Term {
  if (value.kind !== 'choice') return termFor(value);
  const [ifTrue, ifFalse] = [value.ifTrue, value.ifFalse].map((arm) => selectAmong(terms, arm, termFor));
  return terms.call('Select', value.condition, ifTrue, ifFalse);
}

export const optionsOf = (value: Value): Value[] =>
  value.kind === 'choice' ? [...optionsOf(value.ifTrue), ...optionsOf(value.ifFalse)] : [value];

/** Whether a reference or a nullable holds anything. */
export function presenceOf(terms: Terms, value: Value): Data {
  if (value.kind === 'gap') return data('bool', terms.gap(value.error, 'bool'));
  if (value.kind === 'choice')
    return data(
      'bool',
      selectAmong(terms, value, (option) => presenceOf(terms, option).term),
    );
  if (value.kind === 'struct' && value.members.has('hit')) return value.members.get('hit') as Data;
  return 'present' in value && value.present ? data('bool', value.present) : fixedBool(terms, value.kind !== 'null');
}

const COUNT_NAME = /length|count|index|amount|number|jumps|lives/i;
const WIDENINGS = new Set(['int float', 'Vector2 Vector3', 'Vector3 Vector2']);

/** How far a value is from a type: 0 for the same, more for a conversion, and undefined if there is none. */
export function distanceTo(value: Value, type: string): number | undefined {
  const plain = type.replace(/\?$/, '');
  if (value.kind === 'gap' || typeOf(value) === type) return 0;
  if (value.kind === 'choice') return distanceTo(value.ifTrue.kind === 'null' ? value.ifFalse : value.ifTrue, type);
  // Its type is not known, so its name decides between an int and a float, and either comes before an object.
  if (value.kind === 'external')
    return !wireTypeOf(type) ? 3 : (type === 'int') === COUNT_NAME.test(value.path[value.path.length - 1]) ? 0.5 : 2;
  if (type === 'var' || type === 'object' || type === 'LayerMask') return 2;
  if (value.kind === 'null') return plain !== type || !wireTypeOf(type) ? 1 : undefined;
  if (value.kind === 'data') {
    if (value.present && plain === type) return undefined;
    // The types of external values are guesses, so one that was taken for a float may be an int.
    if (value.type === 'float' && plain === 'int' && upstreamOf([value.term]).some(({ op }) => op === 'GetInput'))
      return 3;
    return value.type === plain || WIDENINGS.has(`${value.type} ${plain}`) ? 1 : undefined;
  }
  if (value.kind === 'text') return type === 'string' && value.type === 'int' ? 1 : undefined;
  if (value.kind === 'script' && value.script.ancestors.includes(type)) return 1;
  if (value.kind === 'struct' && isArray(value.type) && isArray(type)) return 1;
  // Unity's objects go by several types, such as Collider2D or CallbackContext, which the tables do not tell apart.
  if (value.kind === 'object' && !wireTypeOf(type)) return 3;
  return type === 'bool' && ['object', 'script', 'struct'].includes(value.kind) ? 2 : undefined;
}

/** C#'s implicit conversions. */
export function convert(terms: Terms, value: Value, type: string): Value {
  const [plain, wire] = [type.replace(/\?$/, ''), wireTypeOf(type)];
  if (!wire || (value.kind === 'text' && value.type === type)) return value;
  if (value.kind === 'choice')
    return convert(
      terms,
      data(
        plain,
        selectAmong(terms, value, (option) => termOf(terms, option, plain)),
      ),
      type,
    );
  const isReference =
    ['object', 'script', 'null'].includes(value.kind) ||
    (value.kind === 'external' && value.isReference) ||
    typeOf(value) === 'RaycastHit';
  if (type === 'bool' && isReference) return presenceOf(terms, value);
  if (value.kind === 'external') return convert(terms, value.read(plain), type);
  const nullable = (present: Term): { present?: Term } => (plain === type ? {} : { present });
  if (value.kind === 'gap') {
    return { ...data(plain, terms.gap(value.error, wire)), ...nullable(terms.gap(value.error, 'bool')) };
  }
  if (distanceTo(value, type) === undefined) {
    throw new TranslationError(
      `A ${type} is needed here, but this is a ${typeOf(value)}. Convert it, or use another value.`,
    );
  }
  if (value.kind !== 'data') return { ...data(plain, terms.zero(wire)), present: terms.literal(false) };
  const narrows = value.type === 'Vector3' && plain === 'Vector2';
  const term = narrows ? terms.formula('vec(v.x, v.y, 0)', { v: value.term }) : value.term;
  return { ...value, type: plain, term, ...nullable(value.present ?? terms.literal(true)) };
}

export function termOf(terms: Terms, value: Value, type: string): Term {
  const converted = convert(terms, value, type);
  if (converted.kind !== 'data')
    throw new TranslationError('An animator hash is only a name here. Pass it to the Animator.');
  return converted.term;
}

/** The type that two values both become, as the arms of `?:` do. */
export function commonType(a: Value, b: Value): string | undefined {
  const types = [a, b].flatMap((value) => (value.kind === 'data' ? [value.type] : []));
  if (types.length === 0) return undefined;
  if (types[0] === 'int' && [a, b].some(({ kind }) => kind === 'external')) types.push('float');
  const widest = ['Vector3', 'float'].find((type) => types.includes(type)) ?? types[0];
  const type = [a, b].some((value) => value.kind === 'null' || (value.kind === 'data' && value.present))
    ? `${widest}?`
    : widest;
  return [a, b].every((value) => value.kind !== 'text' && distanceTo(value, type) !== undefined) ? type : undefined;
}

export function chooseValue(terms: Terms, condition: Term, a: Value, b: Value): Value {
  if (condition.value !== undefined) return condition.value ? a : b;
  if (isSame(a, b)) return a;
  if (a.kind === 'struct' && b.kind === 'struct' && a.members.size === b.members.size) {
    const members = [...a.members].map(
      ([name, ours]) => [name, chooseValue(terms, condition, ours, b.members.get(name) ?? ours)] as const,
    );
    return { ...a, members: new Map(members) };
  }
  const type = commonType(a, b);
  if (type) {
    const [ours, theirs] = [a, b].map((value) => convert(terms, value, type) as Data);
    const present = ours.present && theirs.present && terms.call('Select', condition, ours.present, theirs.present);
    return { ...data(ours.type, terms.call('Select', condition, ours.term, theirs.term)), present };
  }
  if (a.kind === 'gap' || b.kind === 'gap') return a.kind === 'gap' ? a : b;
  const isChoosable = [a, b].every(({ kind }) => kind !== 'data' && kind !== 'void');
  if (isChoosable && optionsOf(a).length + optionsOf(b).length <= IMPORT_LIMITS.options)
    return { kind: 'choice', condition, ifTrue: a, ifFalse: b };
  return gap(
    `A graph cannot choose this ${typeOf(a.kind === 'null' ? b : a)} during play. Choose a number or an enum, or give each case its own if.`,
    'needed',
  );
}

/** Whether an object is the character, or one of its parts. */
export const isOwn = ({ role }: SceneObject): boolean => role !== 'other' && role !== 'point';
