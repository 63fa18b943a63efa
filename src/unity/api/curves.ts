import type { Term } from '../model/term.ts';
import type { Terms } from '../model/terms.ts';
import { elementsOf, partOf, struct } from '../model/structs.ts';
import { data, type Struct, type Value } from '../model/values.ts';
import { entry, type Entry, type Use } from './define.ts';

const keyOf = (time: Term, value: Term): Struct =>
  struct('Keyframe', { time: data('float', time), value: data('float', value) });

const curveOf = (keys: readonly Value[]): Struct => struct('AnimationCurve', Object.fromEntries(keys.entries()));

/** What stands for a curve that is drawn in the inspector. */
export const straightCurve = (terms: Terms): Struct =>
  curveOf([0, 1].map((end) => keyOf(terms.literal(end), terms.literal(end))));

function evaluate({ context, owner, terms }: Use): Term {
  context.warn('differs', 'This curve is a straight line from each key to the next.');
  const keys = elementsOf(owner.get() as Struct);
  return keys.slice(1).reduce(
    (before, key, index) =>
      context.formula('lerp(before, value, inverseLerp(start, end, time))', {
        before,
        value: partOf(key, 'value'),
        start: partOf(keys[index], 'time'),
        end: partOf(key, 'time'),
        time: terms.time,
      }),
    partOf(keys[0], 'value'),
  );
}

const KEYS = [1, 2, 3, 4, 5, 6].map((number) => `Keyframe key${number}${number > 1 ? '?' : ''}`).join(', ');

export const CURVES: Entry[] = [
  entry(
    'Keyframe new.Keyframe(float time, float value, float inTangent?, float outTangent?)',
    'Two wires',
    ({ terms }) => keyOf(terms.time, terms.value),
  ),
  entry(`AnimationCurve new.AnimationCurve(${KEYS})`, 'Its keys', ({ values }) =>
    curveOf(Object.values(values) as Value[]),
  ),
  ...['Linear', 'EaseInOut'].map((name) =>
    entry(
      `AnimationCurve AnimationCurve.${name}(float timeStart, float valueStart, float timeEnd, float valueEnd)`,
      'Its keys',
      ({ terms }) => curveOf([keyOf(terms.timeStart, terms.valueStart), keyOf(terms.timeEnd, terms.valueEnd)]),
    ),
  ),
  entry('float animationCurve.Evaluate(float time)', 'Straight lines between the keys', evaluate),
];
