import { subjectOf } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { blankOf, emitEvent, external, externalObject, inputFor, joinedName } from '../model/externals.ts';
import { misspelledType, unknownNameError } from '../model/known-types.ts';
import { arrayOf, delayOf } from '../model/structs.ts';
import type { Term } from '../model/term.ts';
import {
  data,
  fixedBool,
  isOwn,
  presenceOf,
  sceneObject,
  type SceneObject,
  type Struct,
  type Value,
} from '../model/values.ts';
import type { Field, Script } from '../reading/declarations.ts';
import { roleOfFound, ROLES, type Role } from '../reading/roles.ts';
import { action, entry, formula, textOf, type Entry, type Use } from './define.ts';
import { AGENT } from './navigation.ts';

/** The flags that stop the scripts. Each is a variable only if a script changes it. */
export const enabledOf = ({ fields }: Context, script: Script): Field =>
  fields.builtIn(`${joinedName([script.name])}Enabled`, 'bool', {
    first: true,
    foldable: true,
    description: `${script.name} is updated.`,
  });
export const activeOf = ({ fields }: Context): Field =>
  fields.builtIn('active', 'bool', {
    first: true,
    foldable: true,
    description: 'The character has not been destroyed or switched off.',
  });

function componentOf({ context, self, generic, values }: Use, type = generic ?? textOf(values.type) ?? ''): Value {
  const meant = context.declarations.scripts.has(type) ? undefined : misspelledType(type);
  if (meant) throw unknownNameError(`The type ${type}`, meant, '');
  if (type === 'Camera') return sceneObject(type, 'camera');
  if (type === 'Transform') return { ...self, type };
  if (isOwn(self) && /^Rigidbody/.test(type)) context.facts.features.add('heldBody');
  if (isOwn(self)) return blankOf(context, type);
  const owner = self.name ?? 'other';
  const component = externalObject(
    context,
    type.toLowerCase().startsWith(owner.toLowerCase()) ? [type] : [owner, type],
    type,
  );
  // A collider of the level has no scripts, so a tag of that name stands for one.
  return self.contact && !component.cosmetic ? { ...component, present: self.contact.hasTag(type) } : component;
}

/** A pasted script is the character's own. Any other that a script looks for in the scene is the game's. */
function findComponent({ context, generic, values }: Use): Value {
  const type = generic ?? textOf(values.type) ?? '';
  if (type === 'Camera') return sceneObject(type, 'camera');
  return context.declarations.scripts.has(type) || /Input/.test(type)
    ? blankOf(context, type)
    : externalObject(context, [type], type);
}

function tryComponent(use: Use): Value {
  const place = use.places.component;
  const component = componentOf(use, use.generic ?? place?.type);
  place?.set(component);
  return presenceOf(use.context.terms, component);
}

/** An object with the role that the user gave it, or else the likely one. */
export function guessedObject(
  context: Context,
  type: string,
  name: string,
  likely: Role,
  location = context.terms.location,
  isPlain = likely === 'other' || likely === 'marker',
): SceneObject {
  const role = context.guess(subjectOf(name), ROLES, likely, location, isPlain);
  return sceneObject(type, role, /^(character|camera|rig)$/.test(role) ? undefined : name);
}

function find({ context, values }: Use, type: string, isChild: boolean): Value {
  const name = values.name?.kind === 'text' ? joinedName([values.name.text]) : 'found';
  const { script } = context.frame;
  const holder = /^([\w.]+)\s*=/.exec(context.statement?.text ?? '')?.[1];
  return guessedObject(context, type, name, roleOfFound({ name, holder, isChild }, script, context.isOnCamera(script)));
}

/** An array whose length is not in the script, and so is a guess. `element` makes each of its values. */
export function guessedArray(
  context: Context,
  name: string,
  type: string,
  element: (name: string) => Value,
  isPlain = true,
  location = context.terms.location,
): Struct {
  const lengths = [1, 2, 3, 4, 5, 6, 8, 12, 16].map((length) => [String(length), `${length} long`]);
  const length = Number(
    context.guess(`${name}.Length`, Object.fromEntries(lengths) as Record<string, string>, '4', location, isPlain),
  );
  return arrayOf(
    type,
    Array.from({ length }, (_, index) => element(`${name}_${index}`)),
  );
}

function findAll({ context, values }: Use): Value {
  const name = joinedName([textOf(values.tag) ?? 'found']);
  return guessedArray(context, name, 'GameObject', (each) => sceneObject('GameObject', 'other', each));
}

function childAt({ context, self, terms }: Use): Value {
  const index = typeof terms.index.value === 'number' ? terms.index.value : '';
  if (isOwn(self)) return guessedObject(context, 'Transform', `child${index}`, 'marker');
  return sceneObject('Transform', 'other', `${self.name ?? 'other'} child${index}`);
}

function isEnabled({ context, self }: Use): Term | Value {
  if (!isOwn(self)) return external(context, [self.name ?? 'other', 'enabled']).read('bool');
  const script = context.declarations.scripts.get(self.name ?? '');
  if (self.type === 'NavMeshAgent') return context.terms.not(context.fields.term(AGENT.isStopped));
  return script && self.type === 'Behaviour'
    ? context.fields.term(enabledOf(context, script))
    : fixedBool(context.terms, true);
}

function setEnabled({ context, self, terms }: Use): void {
  const { fields } = context;
  const script = context.declarations.scripts.get(self.name ?? '');
  if (!isOwn(self))
    emitEvent(context, ['set', self.name ?? 'other', 'enabled'], `Assigning ${self.name}.enabled`, [
      data('bool', terms.value),
    ]);
  else if (script && self.type === 'Behaviour') fields.set(enabledOf(context, script), terms.value);
  else if (self.type === 'NavMeshAgent') fields.set(AGENT.isStopped, context.terms.not(terms.value));
  else if (self.type === 'Camera' || terms.value.value === true) context.skip();
  else
    context.warn(
      'differs',
      `The ${/Collider|Controller/.test(self.type) ? 'capsule' : self.type} is never switched off, so this is left out.`,
    );
}

function setActive({ context, self, terms }: Use): void {
  if (self.role === 'character') context.fields.set(activeOf(context), terms.value);
  if (self.role === 'camera') return context.skip();
  emitEvent(context, ['set', self.name ?? '', 'active'], `${self.name ?? 'gameObject'}.SetActive`, [
    data('bool', terms.value),
  ]);
}

function destroy({ context, values, terms }: Use): void {
  const { target } = values;
  const delay = terms.delay ? [data('float', terms.delay)] : [];
  if (target?.kind === 'script' && !terms.delay) return context.fields.set(enabledOf(context, target.script), false);
  if (target?.kind === 'external' && target.cosmetic) return context.skip();
  if (target?.kind === 'object' && target.role === 'character' && target.type === 'GameObject') {
    if (!terms.delay) context.fields.set(activeOf(context), false);
    return emitEvent(context, [terms.delay ? 'destroyAfter' : 'destroyed'], 'Destroying the character', delay);
  }
  const name =
    target?.kind === 'object'
      ? (target.name ?? target.type)
      : target?.kind === 'external'
        ? joinedName(target.path)
        : 'object';
  emitEvent(context, ['destroy', name], `Destroying ${name}`, delay);
}

function instantiate({ context, values, terms }: Use): Value {
  const { original } = values;
  if (original?.kind === 'external' && original.cosmetic) return (context.skip(), original);
  const name =
    original?.kind === 'object'
      ? (original.name ?? 'copy')
      : original?.kind === 'external'
        ? joinedName(original.path)
        : 'object';
  const pose = [
    terms.position && data('Vector3', terms.position),
    terms.rotation && data('Quaternion', terms.rotation),
  ].filter(Boolean);
  emitEvent(context, ['instantiate', name], `Instantiating ${name}`, pose);
  return original?.kind === 'external' ? original : sceneObject('GameObject', 'other', joinedName(['new', name]));
}

function lockState({ context }: Use): Value {
  context.note('assumed', 'The cursor is taken to be locked.');
  return data('int', context.terms.literal(1));
}

const ALWAYS_TRUE = [
  'isLocalPlayer',
  'IsLocalPlayer',
  'IsOwner',
  'isOwned',
  'hasAuthority',
  'HasStateAuthority',
  'HasInputAuthority',
  'IsSpawned',
];

export const OBJECTS: Entry[] = [
  ...['Transform behaviour.transform', 'GameObject behaviour.gameObject'].map((signature) =>
    entry(signature, 'The character, the camera, a parameter or an input', ({ self }) => ({
      ...self,
      type: signature.split(' ')[0],
      name: self.type === 'Behaviour' ? undefined : self.name,
    })),
  ),
  ...['GetComponent', 'GetComponentInChildren', 'GetComponentInParent', 'AddComponent'].map((name) =>
    entry(
      `T behaviour.${name}<T>(var type?)`,
      "The character's component, a pasted script, or inputs and events",
      (use) => componentOf(use),
    ),
  ),
  entry(
    'bool behaviour.TryGetComponent<T>(out T component)',
    'The same; on a collider, whether it has the tag T',
    tryComponent,
  ),
  ...['rigidbody', 'rigidbody2D', 'attachedRigidbody'].map((name) =>
    entry(`var behaviour.${name}`, 'The Rigidbody', (use) =>
      componentOf(use, use.context.is2D ? 'Rigidbody2D' : 'Rigidbody'),
    ),
  ),
  ...['behaviour', 'GameObject', 'Object'].flatMap((owner) => [
    ...['FindObjectOfType', 'FindFirstObjectByType', 'FindAnyObjectByType'].map((name) =>
      entry(`T ${owner}.${name}<T>(var type?)`, 'A pasted script, or inputs and events', findComponent),
    ),
    ...[
      'GetComponents',
      'GetComponentsInChildren',
      'GetComponentsInParent',
      'FindObjectsOfType',
      'FindObjectsByType',
    ].map((name) =>
      entry(`T ${owner}.${name}<T>(var a?, var b?)`, 'Inputs and events', ({ context, generic = '' }) =>
        externalObject(context, [`all${generic}`], generic),
      ),
    ),
    ...['Destroy', 'DestroyImmediate', 'DestroyObject'].map((name) =>
      action(
        `void ${owner}.${name}(var target, ${name === 'DestroyImmediate' ? 'bool assets' : 'float delay'}?)`,
        'Emit; a destroyed character stops',
        destroy,
      ),
    ),
    entry(
      `T ${owner}.Instantiate<T>(var original, Vector3 position, Quaternion rotation, var parent?)`,
      'Emit',
      instantiate,
    ),
    entry(`T ${owner}.Instantiate<T>(var original, var parent?, var worldPositionStays?)`, 'Emit', instantiate),
  ]),
  ...['enabled', 'isActiveAndEnabled'].map((name) =>
    entry(`bool behaviour.${name}`, 'A variable that stops the script', isEnabled, setEnabled),
  ),
  ...ALWAYS_TRUE.map((name) =>
    entry(`bool behaviour.${name}`, 'True', ({ context }) => fixedBool(context.terms, true)),
  ),
  action('void gameObject.SetActive(bool value)', 'Emit; a character that is switched off stops', setActive),
  entry('int Cursor.lockState', 'Locked; assigning it is skipped', lockState, ({ context }) => context.skip()),
  ...['None', 'Locked', 'Confined'].map((name, value) => formula(`int CursorLockMode.${name}`, String(value))),
  entry('Camera Camera.main', 'The camera', () => sceneObject('Camera', 'camera')),
  ...['Find', 'FindWithTag', 'FindGameObjectWithTag'].map((name) =>
    entry(`GameObject GameObject.${name}(string name)`, 'The camera, a child or an input', (use) =>
      find(use, 'GameObject', false),
    ),
  ),
  entry('GameObject[] GameObject.FindGameObjectsWithTag(string tag)', 'An array of inputs', findAll),
  entry('Transform transform.Find(string name)', 'The camera, the model or a child', (use) =>
    find(use, 'Transform', isOwn(use.self)),
  ),
  entry('Transform transform.GetChild(float index)', 'The camera, the model or a child', childAt),
  ...Object.entries({ Float: 'float', Int: 'int' }).map(([name, type]) =>
    entry(
      `${type} PlayerPrefs.Get${name}(var key, ${type} defaultValue?)`,
      'An input that begins at the default',
      ({ context, values, terms }) =>
        inputFor(context, ['PlayerPrefs', textOf(values.key) ?? 'value'], type, terms.defaultValue?.value ?? 0),
    ),
  ),
  entry('WaitForSeconds new.WaitForSeconds(float seconds)', 'Delay', ({ terms }) => delayOf(terms.seconds)),
  entry('WaitForSeconds new.WaitForSecondsRealtime(float seconds)', 'Delay', ({ terms }) => delayOf(terms.seconds)),
];
