import { DEFAULT_CONTROLS, own } from '../../graph/document.ts';
import type { Binding } from '../../graph/schema.ts';
import { nearest } from '../../graph/suggest.ts';
import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import type { Term } from '../model/term.ts';
import { gap, type Value } from '../model/values.ts';
import { entry, formula, type Entry, type Use } from './define.ts';
import { codeOfKey } from './keys.ts';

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
const GUESSES: [RegExp, Binding][] = [
  [/run|sprint|dash|boost/i, DEFAULT_CONTROLS.Sprint],
  [/jump/i, DEFAULT_CONTROLS.Jump],
  [/crouch|duck|sneak/i, DEFAULT_CONTROLS.Crouch],
  [/fire|attack|shoot/i, DEFAULT_CONTROLS.Fire1],
  [/horizontal|strafe/i, DEFAULT_CONTROLS.Horizontal],
  [/vertical|forward/i, DEFAULT_CONTROLS.Vertical],
];

/** A name that becomes a setting. */
export function nameOf(value: Value | undefined): string {
  if (value?.kind === 'gap') throw new TranslationError(value.error.message);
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
      `The control "${name}" is set in Unity's project settings. ${advice}`,
      context.terms.location,
    );
  return name;
}

export function axisOf(context: Context, name: string, raw: boolean): Term {
  const settings = { axis: controlOf(context, name) };
  return context.sample(`last ${name}${raw ? ' raw' : ''}`, 0, (terms) =>
    terms.node(raw ? 'GetAxisRaw' : 'GetAxis', {}, settings),
  );
}

export function buttonOf(context: Context, name: string, edge: Edge): Term {
  const { terms } = context;
  return terms.output(terms.node('GetButton', {}, { button: controlOf(context, name) }), edge);
}

export function keyOf({ terms }: Context, name: string, edge: Edge): Term {
  return name === 'None'
    ? terms.literal(false)
    : terms.output(terms.node('GetKey', {}, { key: codeOfKey(name) }), edge);
}

function axis({ context, values }: Use, raw: boolean): Term | Value {
  const name = nameOf(values.axisName);
  if (name === 'Mouse ScrollWheel')
    return gap('The scroll wheel is not supported. Let the game pass it to a public field.', 'needed');
  return axisOf(context, name, raw);
}

function mouseButton({ context, terms }: Use, edge: Edge): Term {
  if (terms.button.value === undefined)
    throw new TranslationError('The mouse button must be a fixed number. Write 0, 1 or 2.');
  return keyOf(context, `Mouse${String(terms.button.value)}`, edge);
}

export const INPUT: Entry[] = [
  entry('float Input.GetAxis(string axisName)', 'GetAxis', (use) => axis(use, false)),
  entry('float Input.GetAxisRaw(string axisName)', 'GetAxisRaw', (use) => axis(use, true)),
  ...EDGES.flatMap(([suffix, edge]) => [
    entry(`bool Input.GetButton${suffix}(string buttonName)`, 'GetButton', ({ context, values }) =>
      buttonOf(context, nameOf(values.buttonName), edge),
    ),
    ...['KeyCode', 'string'].map((type) =>
      entry(`bool Input.GetKey${suffix}(${type} key)`, 'GetKey', ({ context, values }) =>
        keyOf(context, nameOf(values.key), edge),
      ),
    ),
    entry(`bool Input.GetMouseButton${suffix}(int button)`, 'GetKey', (use) => mouseButton(use, edge)),
  ]),
];

function fixedDeltaTime({ context }: Use): Term {
  if (context.frames[0]?.method?.name !== 'FixedUpdate') {
    context.note(
      'differs',
      "FixedUpdate runs once a step, so Time.fixedDeltaTime is the step's length, not Unity's 0.02 s.",
    );
  }
  return context.deltaTime();
}

export const TIME: Entry[] = [
  ...['deltaTime', 'smoothDeltaTime', 'unscaledDeltaTime'].map((name) => formula(`float Time.${name}`, 'dt')),
  entry('float Time.fixedDeltaTime', '`dt`', fixedDeltaTime),
  ...['time', 'fixedTime', 'unscaledTime', 'timeSinceLevelLoad', 'realtimeSinceStartup'].map((name) =>
    formula(`float Time.${name}`, 'time()'),
  ),
  formula('float Time.timeScale', '1'),
];
