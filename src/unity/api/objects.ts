import { TranslationError } from '../findings.ts';
import { COMPONENTS } from '../model/known-types.ts';
import { defaultOf } from '../model/types.ts';
import { data, fixedBool, gap, presenceOf, sceneObject, type Value } from '../model/values.ts';
import type { Role } from '../reading/roles.ts';
import { entry, formula, textOf, type Entry, type Use } from './define.ts';
import { nameOf } from './input.ts';

function componentOf({ context, self, generic, values }: Use, type = generic ?? textOf(values.type) ?? ''): Value {
  if (type === 'Camera') return sceneObject(type, 'camera');
  if (type === 'Transform') return { ...self, type };
  const component = defaultOf(context, type);
  if (self.role === 'other' && (COMPONENTS.includes(type) || component.kind === 'script')) {
    return gap(
      `A graph has only its own character's ${type}. Pass what you need from this one to a public field.`,
      'used',
    );
  }
  return component;
}

function tryComponent(use: Use): Value {
  const place = use.places.component;
  const component = componentOf(use, use.generic ?? place?.type);
  place?.set(component);
  return presenceOf(use.context.terms, component);
}

function find({ context, values }: Use): Value {
  const name = nameOf(values.name);
  const isFollowed = context.onCamera.has(context.frame.script) && /player|character/i.test(name);
  const role: Role = /camera/i.test(name) ? 'camera' : isFollowed ? 'character' : 'other';
  return sceneObject('GameObject', role, role === 'other' ? name[0].toLowerCase() + name.slice(1) : undefined);
}

function findChild({ values }: Use): Value {
  const name = nameOf(values.name);
  return /cam|head/i.test(name) ? sceneObject('Transform', 'camera') : sceneObject('Transform', 'marker', name);
}

/** Switching a CharacterController off and on is how Unity scripts teleport. Here that needs no switch. */
function enable({ context, self, terms }: Use): void {
  if (self.type === 'CharacterController')
    return context.note('differs', 'The capsule is never switched off: a Move always moves it.');
  if (self.type === 'Camera' || terms.value.value === true)
    return void (context.statement && context.skip(context.statement));
  throw new TranslationError(
    'A script or a component cannot be switched off. Keep a bool field, and return early from Update.',
  );
}

function setActive({ self }: Use): Value {
  if (self.role === 'character')
    throw new TranslationError('The character cannot be switched off. Set a bool field, and let the game read it.');
  return gap('Objects of the scene are not imported.', 'cosmetic');
}

function lockState({ context }: Use): Value {
  context.note('assumed', 'The cursor is taken to be locked.');
  return data('int', context.terms.literal(1));
}

export const OBJECTS: Entry[] = [
  entry('Transform behaviour.transform', 'The character, the camera, a parameter or an input', ({ self }) => ({
    ...self,
    type: 'Transform',
  })),
  entry('GameObject behaviour.gameObject', 'The same', ({ self }) => ({ ...self, type: 'GameObject' })),
  ...[
    'GetComponent',
    'GetComponentInChildren',
    'GetComponentInParent',
    'AddComponent',
    'FindObjectOfType',
    'FindFirstObjectByType',
    'FindAnyObjectByType',
  ].map((name) =>
    entry(`T behaviour.${name}<T>(var type?)`, "The character's component, or a pasted script", (use) =>
      componentOf(use),
    ),
  ),
  entry('bool behaviour.TryGetComponent<T>(out T component)', 'The same, and true', tryComponent),
  entry('bool behaviour.enabled', 'True', ({ context }) => fixedBool(context.terms, true), enable),
  ...['isActiveAndEnabled', 'isLocalPlayer', 'IsOwner'].map((name) =>
    entry(`bool behaviour.${name}`, 'True', ({ context }) => fixedBool(context.terms, true)),
  ),
  entry('void gameObject.SetActive(bool value)', 'Skipped, on another object', setActive),
  entry(
    'int Cursor.lockState',
    'Locked; assigning it is skipped',
    lockState,
    ({ context }) => context.statement && context.skip(context.statement),
  ),
  ...['None', 'Locked', 'Confined'].map((name, value) => formula(`int CursorLockMode.${name}`, String(value))),
  entry('Camera Camera.main', 'The camera', () => sceneObject('Camera', 'camera')),
  ...['Find', 'FindWithTag', 'FindGameObjectWithTag'].map((name) =>
    entry(`GameObject GameObject.${name}(string name)`, 'The camera, or an input', find),
  ),
  entry('Transform transform.Find(string name)', 'The camera, or a parameter', findChild),
];
