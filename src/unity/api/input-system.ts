import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import type { Listener } from '../model/pass.ts';
import type { Term } from '../model/term.ts';
import {
  data,
  gap,
  readOnly,
  sceneObject,
  text,
  VOID,
  type Place,
  type SceneObject,
  type Value,
} from '../model/values.ts';
import type { Field } from '../reading/declarations.ts';
import { action, entry, formula, type Entry, type Use } from './define.ts';
import { axisOf, buttonOf, keyOf, nameOf, type Edge } from './input.ts';

// Unity keeps an action's bindings in an asset. They are told here from its name, as Unity's templates bind them.

const PHASES = ['started', 'performed', 'canceled'];
const JUMP: Field = {
  name: 'jumpInput',
  type: 'bool',
  builtIn: { first: false, description: 'Set by a press of Jump, until the graph clears it.' },
};

/** `moveAction` is Move. */
function actionName({ name = '' }: SceneObject): string {
  const word = name.replace(/^.*\/|^(m_|_+)/g, '').replace(/(Input|Action|Ref|Reference|Control)+$/, '') || 'Action';
  return nameOf(text('string', word[0].toUpperCase() + word.slice(1)));
}

const kindOf = (object: SceneObject): 'move' | 'look' | 'button' =>
  /look|camera|mouse|delta/i.test(actionName(object))
    ? 'look'
    : /^mov|movement|wasd|locomotion/i.test(actionName(object))
      ? 'move'
      : 'button';

function stickOf(context: Context, kind: 'move' | 'look'): Term {
  const [x, y] = (kind === 'move' ? ['Horizontal', 'Vertical'] : ['Mouse X', 'Mouse Y']).map((axis) =>
    axisOf(context, axis, true),
  );
  // A mouse axis is a tenth of the pixels moved.
  return context.formula(kind === 'move' ? 'clampMagnitude(vec(x, y, 0), 1)' : 'vec(x, y, 0) * 10', { x, y });
}

function vectorOf(context: Context, object: SceneObject): Term {
  const [kind, name] = [kindOf(object), actionName(object)];
  if (kind === 'button')
    throw new TranslationError(
      `The bindings of the action ${name} are kept in a Unity asset. Name it Move or Look, or read Input.GetAxis.`,
    );
  const meaning =
    kind === 'move' ? 'the Horizontal and Vertical axes, limited to length 1' : "the mouse's motion in pixels";
  context.note('assumed', `The action ${name} is taken to be ${meaning}.`);
  return stickOf(context, kind);
}

function stateOf(context: Context, object: SceneObject, edge: Edge): Term {
  if (object.type === 'InputKey') return keyOf(context, object.name ?? '', edge);
  if (kindOf(object) !== 'button' && edge === 'held')
    return context.formula('value != vec(0, 0, 0)', { value: vectorOf(context, object) });
  if (kindOf(object) !== 'button')
    throw new TranslationError(`${actionName(object)} is not a button. Compare its ReadValue<Vector2>() with zero.`);
  return object.phase && edge === 'held'
    ? context.terms.literal(object.phase !== 'canceled')
    : buttonOf(context, actionName(object), edge);
}

function readValue({ context, self, generic }: Use): Value {
  if (generic === 'Vector2' || (!generic && self.type === 'InputAction'))
    return data('Vector2', vectorOf(context, self));
  if (generic && generic !== 'float')
    throw new TranslationError(`An action cannot be read as a ${generic}. Read a Vector2 or a float.`);
  if (self.type === 'InputKey' || self.phase)
    return data('float', context.formula('held ? 1 : 0', { held: stateOf(context, self, 'held') }));
  return data('float', axisOf(context, actionName(self), true));
}

/** Members that are named by the game: the maps and actions of a generated class, and the keys of a keyboard. */
export function inputMember(value: Value, name: string): Place | undefined {
  if (value.kind !== 'object') return undefined;
  if (value.type === 'Keyboard' && name.endsWith('Key'))
    return readOnly(sceneObject('InputKey', 'character', name.slice(0, -3).replace(/^(shift|ctrl|alt)$/, 'left$1')));
  if (value.type === 'InputActions') return readOnly(sceneObject('InputMap', 'character', name));
  if (value.type === 'InputMap') return readOnly(sceneObject('InputAction', 'character', name));
  return undefined;
}

/** When an action enters a phase. */
function occurs(context: Context, object: SceneObject, phase: string): Term {
  if (kindOf(object) === 'button') return stateOf(context, object, phase === 'canceled' ? 'released' : 'pressed');
  const now = vectorOf(context, object);
  const inputs = { now, before: context.terms.node('Previous', { value: now }), zero: context.terms.zero('vector') };
  const performed = kindOf(object) === 'look' ? 'now != zero' : 'now != before && now != zero';
  return context.formula(
    { started: 'before == zero && now != zero', canceled: 'now == zero && before != zero' }[phase] ?? performed,
    inputs,
  );
}

/** Begins a step by running what answers this step's input, as the Input System does before Update. */
export function deliverInput(context: Context): void {
  const { fields, declarations } = context;
  context.terms.section = { method: 'Input' };
  if (
    [...declarations.scripts.values()].some(
      (script) => /StarterAssetsInputs/.test(script.text) && /\.jump\b/.test(script.text),
    )
  ) {
    fields.write(JUMP, data('bool', context.terms.call('Or', fields.term(JUMP), buttonOf(context, 'Jump', 'pressed'))));
  }
  const deliver = ({ action: object, location, call }: Listener, phase: string): void =>
    context.attempt(
      location,
      () => context.flow.branch(occurs(context, object, phase), () => call({ ...object, phase })),
      (failure) => context.drop(failure, location),
    );
  for (const phase of PHASES)
    for (const listener of context.listeners) if (listener.phases.includes(phase)) deliver(listener, phase);
}

const states = (owner: string, names: Record<string, Edge>, becomes: string): Entry[] =>
  Object.entries(names).map(([name, edge]) =>
    entry(`bool ${owner}.${name}`, becomes, ({ context, self }) => stateOf(context, self, edge)),
  );
const phaseOf = ({ context, self }: Use, phase: string): Value =>
  self.phase ? data('bool', context.terms.literal(self.phase === phase)) : { ...self, type: 'InputEvent', phase };
const actionsOf = (): Value => sceneObject('InputActions');

export const INPUT_SYSTEM: Entry[] = [
  ...['ReadValue', 'Get'].map((name) => entry(`T inputAction.${name}<T>()`, 'GetAxisRaw', readValue)),
  ...states(
    'inputAction',
    {
      triggered: 'pressed',
      'WasPressedThisFrame()': 'pressed',
      'WasPerformedThisFrame()': 'pressed',
      'WasReleasedThisFrame()': 'released',
    },
    'GetButton',
  ),
  ...states(
    'inputAction',
    { 'IsPressed()': 'held', isPressed: 'held', inProgress: 'held', 'ReadValueAsButton()': 'held' },
    'GetButton',
  ),
  ...PHASES.map((phase) =>
    entry(`var inputAction.${phase}`, 'A branch at the beginning of the step', (use) => phaseOf(use, phase)),
  ),
  entry('InputAction inputAction.action', 'The action', ({ self }) => self),
  ...['inputAction', 'inputActions', 'inputMap'].map((owner) =>
    action(`void ${owner}.Enable()`, 'Nothing: controls are always on', () => {}),
  ),
  entry('InputActions playerInput.actions', 'The controls', actionsOf),
  entry('InputActions InputSystem.actions', 'The controls', actionsOf),
  entry('InputActions inputActions.FindActionMap(string name)', 'The controls', actionsOf),
  entry('InputAction inputActions.FindAction(string name)', 'A control', ({ values }) =>
    sceneObject('InputAction', 'character', values.name?.kind === 'text' ? values.name.text : nameOf(values.name)),
  ),
  entry('string playerInput.currentControlScheme', '"KeyboardMouse"', () => text('string', 'KeyboardMouse')),
  entry('Keyboard Keyboard.current', 'GetKey, as for `wKey`', () => sceneObject('Keyboard')),
  entry('Mouse Mouse.current', 'The mouse', () => sceneObject('Mouse')),
  entry('Gamepad Gamepad.current', 'An error, if it is read', () =>
    gap('A gamepad cannot be read directly. Input.GetAxis and Input.GetButton cover it.', 'used'),
  ),
  entry('InputAction mouse.delta', 'GetAxisRaw', () => sceneObject('InputAction', 'character', 'MouseDelta')),
  ...['left', 'right', 'middle'].map((side, index) =>
    entry(`InputKey mouse.${side}Button`, 'GetKey', () => sceneObject('InputKey', 'character', `Mouse${index}`)),
  ),
  ...states(
    'inputKey',
    { isPressed: 'held', wasPressedThisFrame: 'pressed', wasReleasedThisFrame: 'released' },
    'GetKey',
  ),
  entry('float inputKey.ReadValue()', 'GetKey', readValue),
  entry('Vector2 starterAssetsInputs.move', 'GetAxisRaw', ({ context }) => stickOf(context, 'move')),
  entry('Vector2 starterAssetsInputs.look', 'GetAxisRaw: 0.05 for a pixel, y down', ({ context }) =>
    context.formula('vec(x, -y, 0) * 0.5', {
      x: axisOf(context, 'Mouse X', true),
      y: axisOf(context, 'Mouse Y', true),
    }),
  ),
  entry(
    'bool starterAssetsInputs.jump',
    'A variable that a press sets',
    ({ context }) => context.fields.read(JUMP),
    ({ context, values }) => context.fields.write(JUMP, values.value ?? VOID),
  ),
  entry('bool starterAssetsInputs.sprint', 'GetButton', ({ context }) => buttonOf(context, 'Sprint', 'held')),
  formula('bool starterAssetsInputs.analogMovement', 'false'),
];
