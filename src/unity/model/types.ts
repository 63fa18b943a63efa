import { own } from '../../graph/document.ts';
import { TranslationError } from '../findings.ts';
import type { Script } from '../reading/declarations.ts';
import { adviceFor, componentTypeOf, KNOWN_TYPES, SCENE_TYPES } from './known-types.ts';
import type { Pass } from './pass.ts';
import { delayOf, hitOf, planeOf, rayOf, struct } from './structs.ts';
import type { Terms } from './terms.ts';
import {
  chooseValue,
  convert,
  data,
  gap,
  NULL,
  sceneObject,
  text,
  typeOf,
  wireTypeOf,
  type Struct,
  type Value,
} from './values.ts';

const STRUCT_DEPTH = 4;
const STRUCT_MEMBERS = 200;

/** A type as values carry it: every whole number and enum is an int, and every other number a float. */
export function plainType({ declarations }: Pass, type: string): string {
  const name = type.replace(/\?$/, '');
  const suffix = type.slice(name.length);
  if (/^(double|decimal|Single|Double)$/.test(name)) return `float${suffix}`;
  if (
    /^(u?(long|short)|uint|s?byte|Int32|CollisionFlags|RigidbodyConstraints(2D)?|InputActionPhase)$/.test(name) ||
    declarations.enums.has(name)
  )
    return `int${suffix}`;
  if (name === 'String' || name === 'Boolean') return name === 'String' ? 'string' : 'bool';
  if (name === 'Matrix4x4') return 'Quaternion';
  if (name === 'RaycastHit2D') return 'RaycastHit';
  if (name === 'IEnumerator') return 'Coroutine';
  return wireTypeOf(name) ? type : name;
}

/** Converts a value as assigning it to a variable of that type does. */
export function coerce(pass: Pass, value: Value, type: string): Value {
  if (type === 'var' && value.kind === 'void') throw new TranslationError('This gives no value to keep.');
  const plain = plainType(pass, type);
  if (value.kind === 'choice' && !wireTypeOf(plain))
    return chooseValue(
      pass.terms,
      value.condition,
      coerce(pass, value.ifTrue, type),
      coerce(pass, value.ifFalse, type),
    );
  if (SCENE_TYPES.includes(plain) && value.kind === 'external')
    return sceneObject(plain, plain === 'Camera' ? 'camera' : 'other', value.path.join(' '));
  if (plain === 'LayerMask' && value.kind === 'data') return text(plain, '');
  // The parts of a Vector2Int are whole, though it is kept as a Vector2.
  if (plain === 'int' && value.kind === 'data' && /Vector[23]Int/.test(pass.frame?.script.text))
    return convert(pass.terms, { ...value, type: value.type.replace('float', 'int') }, plain);
  // A layer or a mask is often kept in an int.
  if (plain === 'int' && (value.kind === 'tag' || typeOf(value) === 'LayerMask')) return value;
  if (value.kind === 'data' && KNOWN_TYPES.includes(plain) && !wireTypeOf(plain) && plain !== 'var') {
    throw new TranslationError(`A ${value.type} is not a ${plain}. Use another value.`);
  }
  return convert(pass.terms, value, plain);
}

export function emptyStruct(pass: Pass, script: Script, depth = 0, budget = { left: STRUCT_MEMBERS }): Value {
  if (depth > STRUCT_DEPTH || (budget.left -= script.fields.size) < 0) {
    return gap(`The struct ${script.name} is too large or holds itself. Use separate fields.`, 'used');
  }
  const members = [...script.fields.values()]
    .filter(({ constant }) => !constant)
    .map(({ name, type }) => {
      const inner = pass.declarations.scripts.get(type);
      return [
        name,
        inner?.isStruct ? emptyStruct(pass, inner, depth + 1, budget) : (defaultOf(pass, type) ?? NULL),
      ] as const;
    });
  return { kind: 'struct', type: script.name, members: new Map(members) };
}

const EVENT_TYPE = /^(UnityEvent|UnityAction|Action|EventHandler)(<.*>)?$/;
const EMPTY_STRUCTS: Partial<Record<string, (terms: Terms) => Struct>> = {
  RaycastHit: (terms) => hitOf(terms),
  Ray: (terms) => rayOf(terms.zero('vector'), terms.zero('vector')),
  Plane: (terms) => planeOf(terms.zero('vector'), terms.zero('vector')),
  NavMeshHit: (terms) => struct('NavMeshHit', { position: data('Vector3', terms.zero('vector')) }),
  WaitForSeconds: (terms) => delayOf(terms.zero('float')),
};

/** Whether a type is a class that Unity generated from an input actions asset: it is created, and has maps to enable. */
function isInputActions({ declarations }: Pass, type: string): boolean {
  if (!/^\w+$/.test(type) || /Manager|Handler|Reader/.test(type)) return false;
  return [...declarations.scripts.values()].some(
    ({ text }) =>
      new RegExp(
        String.raw`new\s+${type}\s*\(|${type}\s+(\w+)\b[^]*\b\1\s*=\s*new\s*\(|${type}\s+\w+\s*=\s*new\b`,
      ).test(text) &&
      /\.Enable\s*\(|\.performed|ReadValue/.test(text) &&
      /Input|Control|Action|Joystick|Player/.test(type),
  );
}

/**
 * What a variable of a type holds before it is assigned. A component is taken to be the character's own.
 * Undefined for a type that is external to the scripts.
 */
export function defaultOf(pass: Pass, written: string, name?: string): Value | undefined {
  const { terms, declarations } = pass;
  const type = plainType(pass, written);
  const wire = wireTypeOf(type);
  if (wire) return type.endsWith('?') ? convert(terms, NULL, type) : data(type, terms.zero(wire));
  const script = declarations.scripts.get(type);
  if (script && !EVENT_TYPE.test(script.ancestors[0] ?? ''))
    return script.isStruct ? emptyStruct(pass, script) : { kind: 'script', script };
  if (own(EMPTY_STRUCTS, type)) return EMPTY_STRUCTS[type]?.(terms);
  if (type === 'KeyCode' || type === 'Key') return text('KeyCode', 'None');
  if (type === 'LayerMask' || type === 'string') return text(type, '');
  if (/^(ForceMode(2D)?|Space)$/.test(type)) return text(type, type === 'Space' ? 'World' : 'Force');
  const component = componentTypeOf(type);
  if (component) return sceneObject(component);
  if (script || EVENT_TYPE.test(type) || declarations.delegates.has(type))
    return sceneObject('Event', 'character', name);
  if (/^InputAction(Asset|Map)$/.test(type) || isInputActions(pass, type))
    return sceneObject('InputActions', 'character', type);
  const unsupported = adviceFor(type);
  if (unsupported) return { kind: 'gap', error: unsupported };
  return [...SCENE_TYPES, 'var', 'Coroutine', 'InputAction'].includes(type) ? NULL : undefined;
}
