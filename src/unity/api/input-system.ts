import type { Context } from '../model/context.ts';
import { capitalized } from '../model/externals.ts';
import type { Listener } from '../model/pass.ts';
import type { Term } from '../model/term.ts';
import {
  data,
  NULL,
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
import { pointerPosition, wheelOf } from './pointer.ts';

// Unity keeps an action's bindings in an asset. They are guessed here from its use and its name.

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

const KINDS = {
  button: 'a button of its name',
  move: 'the Horizontal and Vertical axes, limited to length 1',
  horizontal: 'the Horizontal axis',
  vertical: 'the Vertical axis',
  look: "the mouse's motion in pixels",
  pointer: "the pointer's position",
  wheel: 'the mouse wheel',
};
type Kind = keyof typeof KINDS;

/** By how the scripts read an action, and then by its name. */
function likelyKind({ facts: { features } }: Context, name: string): Kind {
  if (/scroll|wheel|zoom/i.test(name)) return 'wheel';
  const isVector = features.has(`vector ${name}`);
  if (isVector)
    return /position|point|cursor/i.test(name)
      ? 'pointer'
      : /look|camera|mouse|delta|aim/i.test(name)
        ? 'look'
        : 'move';
  if (!features.has(`float ${name}`)) return /^(move|movement|wasd)$/i.test(name) ? 'move' : 'button';
  return /vertical|throttle|forward/i.test(name)
    ? 'vertical'
    : /mov|horizontal|walk|steer|turn|rotat/i.test(name)
      ? 'horizontal'
      : 'button';
}

function kindOf(context: Context, object: SceneObject): Kind {
  const name = actionName(object);
  const likely = likelyKind(context, name);
  return context.guess(name, KINDS, likely, context.terms.location, likely === 'button');
}

function stickOf(context: Context, kind: 'move' | 'look'): Term {
  const [x, y] = (kind === 'move' ? ['Horizontal', 'Vertical'] : ['Mouse X', 'Mouse Y']).map((axis) =>
    axisOf(context, axis, true),
  );
  // A mouse axis is a tenth of the pixels moved.
  return context.formula(kind === 'move' ? 'clampMagnitude(vec(x, y, 0), 1)' : 'vec(x, y, 0) * 10', { x, y });
}

/** An action's value. That of a button or an axis is the x. */
function vectorOf(context: Context, object: SceneObject): Term {
  const kind = kindOf(context, object);
  if (kind === 'move' || kind === 'look') return stickOf(context, kind);
  if (kind === 'pointer') return pointerPosition(context);
  if (kind === 'wheel') return context.formula('vec(0, wheel, 0)', { wheel: wheelOf(context) });
  return context.formula('vec(x, 0, 0)', {
    x: axisOf(context, kind === 'button' ? actionName(object) : capitalized(kind), true),
  });
}

function stateOf(context: Context, object: SceneObject, edge: Edge): Term {
  const { terms } = context;
  if (object.type === 'InputKey') return keyOf(context, object.name ?? '', edge);
  if (object.phase && edge !== 'released') return terms.literal(object.phase !== 'canceled');
  if (kindOf(context, object) === 'button') return buttonOf(context, actionName(object), edge);
  if (edge === 'held' || context.phase !== 'step')
    return context.formula('value != vec(0, 0, 0)', { value: vectorOf(context, object) });
  return occurs(context, object, edge === 'pressed' ? 'started' : 'canceled');
}

function readValue({ context, self, generic }: Use): Value {
  const isVector = generic?.startsWith('Vector') ?? self.type === 'InputAction';
  if (self.type === 'InputAction') context.facts.features.add(`${isVector ? 'vector' : 'float'} ${actionName(self)}`);
  if (isVector) return data(generic ?? 'Vector2', vectorOf(context, self));
  if (self.type === 'InputKey' || (self.phase && kindOf(context, self) === 'button'))
    return data('float', context.formula('held ? 1 : 0', { held: stateOf(context, self, 'held') }));
  return data('float', context.terms.part(vectorOf(context, self), kindOf(context, self) === 'wheel' ? 'y' : 'x'));
}

/** InputActionPhase, in Unity's order. */
const PHASE_NUMBERS = ['Disabled', 'Waiting', 'Started', 'Performed', 'Canceled'];

function phaseNumber({ context, self }: Use): Term {
  if (self.phase) return context.terms.literal(PHASE_NUMBERS.indexOf(capitalized(self.phase)));
  return context.formula('held ? 3 : 1', { held: stateOf(context, self, 'held') });
}

/** Members that are named by the game: the maps and actions of a generated class, and the keys of a keyboard. */
export function inputMember(value: Value, name: string): Place | undefined {
  if (value.kind !== 'object') return undefined;
  if (value.type === 'Keyboard' && /(?<!^any)Key$/.test(name))
    return readOnly(sceneObject('InputKey', 'character', name.slice(0, -3).replace(/^(shift|ctrl|alt)$/, 'left$1')));
  if (value.type === 'InputActions') return readOnly(sceneObject('InputMap', 'character', name));
  if (value.type === 'PlayerInput' && /^[A-Z]/.test(name)) return readOnly(sceneObject('InputMap', 'character', name));
  if (value.type === 'InputMap') return readOnly(sceneObject('InputAction', 'character', name));
  return undefined;
}

/** When an action enters a phase. */
function occurs(context: Context, object: SceneObject, phase: string): Term {
  const kind = kindOf(context, object);
  if (kind === 'button') return buttonOf(context, actionName(object), phase === 'canceled' ? 'released' : 'pressed');
  const now = vectorOf(context, object);
  const inputs = { now, before: context.terms.node('Previous', { value: now }), zero: context.terms.zero('vector') };
  const performed = kind === 'look' || kind === 'wheel' ? 'now != zero' : 'now != before && now != zero';
  return context.formula(
    { started: 'before == zero && now != zero', canceled: 'now == zero && before != zero' }[phase] ?? performed,
    inputs,
  );
}

/** Begins a step by calling the handlers of this step's input, as the Input System does before Update. */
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
      (failure) => context.drop(failure),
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
  ...['AddBinding', 'AddCompositeBinding', 'With'].map((name) =>
    entry(`InputAction inputAction.${name}(var a, var b?)`, 'A warning', ({ context, self }) => {
      context.note(
        'differs',
        "An action's keys are guessed, and not taken from its bindings. Change them under Controls.",
      );
      return self;
    }),
  ),
  entry('InputAction inputAction.action', 'The action', ({ self }) => self),
  ...['inputAction', 'inputActions', 'inputMap'].map((owner) =>
    action(`void ${owner}.Enable()`, 'Nothing: controls are always on', () => {}),
  ),
  ...['inputAction', 'inputActions', 'inputMap'].map((owner) =>
    action(`void ${owner}.Disable()`, 'A warning', ({ context }) =>
      context.warn(
        'differs',
        'Controls are always on, so this is left out. Test a bool field where the input is read.',
      ),
    ),
  ),
  ...['SetCallbacks', 'AddCallbacks'].map((name) =>
    action(`void inputMap.${name}(var handlers)`, 'Nothing: a method such as OnMove is always called', () => {}),
  ),
  entry('int inputAction.phase', 'A number', phaseNumber),
  ...PHASE_NUMBERS.map((name, value) =>
    entry(`int InputActionPhase.${name}`, 'A number', ({ context }) => context.terms.literal(value)),
  ),
  entry('InputActions playerInput.currentActionMap', 'The controls', actionsOf),
  entry('InputAction mouse.position', 'Pointer', () => sceneObject('InputAction', 'character', 'MousePosition')),
  entry('InputAction mouse.scroll', 'MouseWheel', () => sceneObject('InputAction', 'character', 'MouseScroll')),
  entry('InputActions playerInput.actions', 'The controls', actionsOf),
  entry('InputActions InputSystem.actions', 'The controls', actionsOf),
  entry('InputActions inputActions.FindActionMap(string name)', 'The controls', actionsOf),
  entry('InputAction inputActions.FindAction(string name)', 'A control', ({ values }) =>
    sceneObject('InputAction', 'character', values.name?.kind === 'text' ? values.name.text : nameOf(values.name)),
  ),
  entry('string playerInput.currentControlScheme', '"KeyboardMouse"', () => text('string', 'KeyboardMouse')),
  entry('Keyboard Keyboard.current', 'GetKey, as for `wKey`', () => sceneObject('Keyboard')),
  entry('Mouse Mouse.current', 'The mouse', () => sceneObject('Mouse')),
  entry('Gamepad Gamepad.current', 'Null: the axes and buttons already read a gamepad', ({ context }) => {
    context.note('differs', 'Gamepad.current is null here. The axes and buttons read a gamepad by themselves.');
    return NULL;
  }),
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
