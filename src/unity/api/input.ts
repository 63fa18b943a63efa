import { DEFAULT_CONTROLS, own } from '../../graph/document.ts';
import type { Binding } from '../../graph/schema.ts';
import { nearest } from '../../graph/suggest.ts';
import { TranslationError } from '../findings.ts';
import { FIXED_STEP, type Context } from '../model/context.ts';
import { emitEvent, joinedName } from '../model/externals.ts';
import type { Term } from '../model/term.ts';
import type { Terms } from '../model/terms.ts';
import { data, type Value } from '../model/values.ts';
import { entry, formula, type Entry, type Use } from './define.ts';
import { codeOfKey } from './keys.ts';
import { wheelOf } from './pointer.ts';

export type Edge = 'held' | 'pressed' | 'released';
const EDGES: [suffix: string, edge: Edge][] = [
  ['', 'held'],
  ['Down', 'pressed'],
  ['Up', 'released'],
];

/** Unity's other default buttons. */
const KNOWN: Record<string, Binding> = {
  Submit: { positive: ['Enter', 'NumpadEnter', 'Space'] },
  Cancel: { positive: ['Escape'] },
};
/** A name such as `moveUpKey`, and not one such as `PickUp`. */
const direction = (words: string): RegExp =>
  new RegExp(
    String.raw`(^|^m|move|walk|go|turn|rotate|key|code|input|button|controls?|settings|[\d_])(${words})(key|code|input|button|btn|arrow|move|[\d_])*$`,
    'i',
  );
const GUESSES: [RegExp, Binding][] = [
  [/run|sprint|dash|boost/i, DEFAULT_CONTROLS.Sprint],
  [/jump|thrust/i, DEFAULT_CONTROLS.Jump],
  [/crouch|duck|sneak/i, DEFAULT_CONTROLS.Crouch],
  [/fire|attack|shoot/i, DEFAULT_CONTROLS.Fire1],
  [/horizontal|strafe/i, DEFAULT_CONTROLS.Horizontal],
  [/vertical/i, DEFAULT_CONTROLS.Vertical],
  [/left_?click/i, { positive: ['Mouse0'] }],
  [/right_?click/i, { positive: ['Mouse1'] }],
  [direction('forwards?|up'), { positive: ['KeyW'] }],
  [direction('back(wards?)?|down'), { positive: ['KeyS'] }],
  [direction('left'), { positive: ['KeyA'] }],
  [direction('right'), { positive: ['KeyD'] }],
];

/** A name that becomes a setting. */
export function nameOf(value: Value | undefined): string {
  if (value?.kind === 'gap') throw new TranslationError(value.error.message);
  if (value?.kind === 'external') return joinedName(value.path);
  if (value?.kind !== 'text' || !/^(?!__proto__$)[^./\p{Cc}]{1,60}$/u.test(value.text)) {
    throw new TranslationError(
      'This needs a fixed name of up to 60 characters, with no dot or slash. Write it in quotes, or keep it in a field that never changes.',
    );
  }
  return value.text;
}

/** Declares a control that Unity keeps in the project's settings. */
export function controlOf(context: Context, name: string): string {
  if (own(DEFAULT_CONTROLS, name) || context.controls.has(name)) return name;
  const binding = own(KNOWN, name) ?? GUESSES.find(([pattern]) => pattern.test(name))?.[1] ?? {};
  context.controls.set(name, structuredClone(binding));
  const meant = nearest(name, Object.keys(DEFAULT_CONTROLS));
  const keys = [...(binding.positive ?? []), ...(binding.negative ?? [])].join(', ');
  const advice = `${keys ? `It is bound to ${keys} for now` : 'Give it keys'}, under Controls.${meant ? ` Or did you mean "${meant}"?` : ''}`;
  if (!own(KNOWN, name))
    context.findings.once(
      'fill-in',
      `The control "${name}" is set in Unity's inspector or project settings. ${advice}`,
      context.terms.location,
    );
  return name;
}

/** Unity's buttons have a sensitivity of 1000, so as axes they read 1 at once. */
const UNSMOOTHED = /^(Jump|Fire\d|Submit|Cancel)$/;

export function axisOf(context: Context, name: string, isRaw: boolean): Term {
  const settings = { axis: controlOf(context, name) };
  const raw = isRaw || UNSMOOTHED.test(name) || (context.phase === 'fixedStep' && name.startsWith('Mouse '));
  const build = (terms: Terms): Term => terms.node(raw ? 'GetAxisRaw' : 'GetAxis', {}, settings);
  return raw && context.phase === 'fixedStep'
    ? build(context.terms)
    : context.sample(`last ${name}${raw ? ' raw' : ''}`, 0, build);
}

/** A step may pass with no FixedUpdate, so a press waits for the next one in a variable. */
function edgeOf(context: Context, op: string, settings: Record<string, string>, edge: Edge): Term {
  const build = (terms: Terms): Term => terms.output(terms.node(op, {}, settings), edge);
  if (context.phase !== 'fixedStep' || edge === 'held') return build(context.terms);
  context.warn('differs', 'In FixedUpdate, Unity may miss a press or see it twice. Here the next call sees it once.');
  return context.sample(`${Object.values(settings)[0]} ${edge}`, false, build, true);
}

export const buttonOf = (context: Context, name: string, edge: Edge): Term =>
  edgeOf(context, 'GetButton', { button: controlOf(context, name) }, edge);

export const keyOf = (context: Context, name: string, edge: Edge): Term =>
  name === 'None' ? context.terms.literal(false) : edgeOf(context, 'GetKey', { key: codeOfKey(name) }, edge);

/** A key that is chosen outside the script becomes a control, to which the user gives keys. */
function key({ context, values: { key: given } }: Use, edge: Edge): Term {
  const isFixed = given?.kind === 'text' && !given.blank;
  return (isFixed ? keyOf : buttonOf)(context, nameOf(given), edge);
}

function axis({ context, values }: Use, raw: boolean): Term | Value {
  const name = nameOf(values.axisName);
  if (name === 'Mouse ScrollWheel') return context.formula('wheel * 0.1', { wheel: wheelOf(context) });
  return axisOf(context, name, raw);
}

function mouseButton({ context, terms }: Use, edge: Edge): Term {
  if (terms.button.value === undefined)
    throw new TranslationError('The mouse button must be a fixed number. Write 0, 1 or 2.');
  return keyOf(context, `Mouse${String(terms.button.value)}`, edge);
}

function anyKey({ context }: Use, edge: Edge): Term {
  context.warn('differs', 'This tests only the keys of Horizontal, Vertical, Jump and Fire1.');
  return ['Horizontal', 'Vertical', 'Jump', 'Fire1']
    .map((name) => buttonOf(context, name, edge))
    .reduce((a, b) => context.terms.call('Or', a, b));
}

export const INPUT: Entry[] = [
  entry('bool Input.anyKey', 'GetButton, for four controls', (use) => anyKey(use, 'held')),
  entry('bool Input.anyKeyDown', 'GetButton, for four controls', (use) => anyKey(use, 'pressed')),
  entry('float Input.GetAxis(string axisName)', 'GetAxis', (use) => axis(use, false)),
  entry('float Input.GetAxisRaw(string axisName)', 'GetAxisRaw', (use) => axis(use, true)),
  ...EDGES.flatMap(([suffix, edge]) => [
    entry(`bool Input.GetButton${suffix}(string buttonName)`, 'GetButton', ({ context, values }) =>
      buttonOf(context, nameOf(values.buttonName), edge),
    ),
    ...['KeyCode', 'string'].map((type) =>
      entry(`bool Input.GetKey${suffix}(${type} key)`, 'GetKey', (use) => key(use, edge)),
    ),
    entry(`bool Input.GetMouseButton${suffix}(int button)`, 'GetKey', (use) => mouseButton(use, edge)),
  ]),
];

const setTime =
  (name: string) =>
  ({ context, terms }: Use): void =>
    emitEvent(context, ['set', name], `Assigning Time.${name}`, [data('float', terms.value)]);

export const TIME: Entry[] = [
  ...['deltaTime', 'smoothDeltaTime', 'unscaledDeltaTime'].map((name) => formula(`float Time.${name}`, 'dt')),
  entry(
    'float Time.fixedDeltaTime',
    '`dt` in FixedUpdate; elsewhere 0.02',
    ({ context }) => (context.phase === 'fixedStep' ? context.deltaTime() : context.terms.literal(FIXED_STEP)),
    setTime('fixedDeltaTime'),
  ),
  ...['time', 'fixedTime', 'unscaledTime', 'timeSinceLevelLoad', 'realtimeSinceStartup'].map((name) =>
    formula(`float Time.${name}`, 'time()'),
  ),
  formula('int Time.frameCount', 'round(time() / dt)'),
  entry(
    'float Time.timeScale',
    'One; assigning it is Emit',
    ({ context }) => context.terms.literal(1),
    setTime('timeScale'),
  ),
];
