import { controlsOf } from '../graph/document.ts';
import type { Binding } from '../graph/schema.ts';
import { Float, type Bool } from '../ir/builder/scalar.ts';
import { read } from '../ir/builder/values.ts';
import { defineNode } from './define.ts';
import { bool, float, reference, when } from './sockets.ts';

const category = 'Input';
/** What Unity's mouse axes give for a pixel. */
const MOUSE_SCALE = 0.1;
/** Below this, eased keys read as 0. */
const DEAD_ZONE = 0.001;
const button = {
  held: bool(),
  pressed: bool({ summary: 'True for the one step of the press.' }),
  released: bool({ summary: 'True for the one step of the release.' }),
};

/** Each slot holds 0 or 1, and one test of their sum is quicker than one of each. */
function any(flag: 'key' | 'pressed' | 'released', codes: readonly string[] = []): Bool {
  return codes.reduce((count, code) => count.add(read('load', `${flag}.${code}`, 'float')), Float.of(0)).gt(0);
}

function buttonOf(codes: readonly string[]): Record<keyof typeof button, Bool> {
  return { held: any('key', codes), pressed: any('pressed', codes), released: any('released', codes) };
}

function keysOf({ positive, negative }: Binding): [forward: Bool, back: Bool] {
  return [any('key', positive).named('positive'), any('key', negative).named('negative')];
}

/** Moves an axis toward its keys, or back to rest. A reversal first snaps to zero, and opposite keys hold it still. */
function ease(axis: Float, [forward, back]: [Bool, Bool], reach: Float): Float {
  const [more, less] = [axis.add(reach).named('more'), axis.sub(reach).named('less')];
  const raised = axis.lt(0).select(reach, more).named('raised');
  const lowered = axis.gt(0).select(reach.neg(), less).named('lowered');
  const resting = less.gt(0).select(less, more.lt(0).select(more, 0));
  return forward.select(
    back.select(axis, raised.lt(1).select(raised, 1)),
    back.select(lowered.gt(-1).select(lowered, -1), resting),
  );
}

/** Of the keys, the mouse and the stick, the largest wins. */
const stronger = (a: Float, b: Float): Float => b.abs().gt(a.abs()).named('stronger').select(b, a);

function analogOf(axis: string, { mouse }: Binding): Float {
  const stick = read('load', `stick.${axis}`, 'float');
  if (!mouse) return stick;
  const moved = read('load', `mouse.${mouse}`, 'float').mul(mouse === 'x' ? MOUSE_SCALE : -MOUSE_SCALE);
  return stronger(moved.named('moved'), stick);
}

const hasKeys = ({ positive, negative }: Binding): boolean => Boolean(positive?.length || negative?.length);

export const GetAxis = defineNode({
  category,
  name: 'GetAxis',
  summary: 'An axis from −1 to 1. Keys ease in and out; a stick and the mouse are not smoothed.',
  unity: 'Input.GetAxis',
  settings: { axis: reference('control', 'Horizontal') },
  inputs: {
    rate: float({ default: 3, min: 0, unit: '1/s', summary: 'How fast keys move it.' }),
    when: when(),
  },
  outputs: { value: float() },
  state: { keys: float() },
  units: { unitless: ['value'] },
  build({ rate, when }, { settings, graph, state, dt }) {
    const binding = controlsOf(graph)[settings.axis];
    const analog = analogOf(settings.axis, binding);
    if (!hasKeys(binding)) return { value: analog };
    const reach = rate.max(0).mul(dt).named('reach');
    const eased = when.select(ease(state.keys, keysOf(binding), reach), state.keys).named('eased');
    state.keys = eased;
    return { value: eased.abs().named('size').lt(DEAD_ZONE).select(analog, stronger(eased, analog)) };
  },
});

export const GetAxisRaw = defineNode({
  category,
  name: 'GetAxisRaw',
  summary: 'An axis with no easing: keys give −1, 0 or 1.',
  unity: 'Input.GetAxisRaw',
  settings: { axis: reference('control', 'Horizontal') },
  inputs: {},
  outputs: { value: float() },
  units: { unitless: ['value'] },
  build(_, { settings, graph }) {
    const binding = controlsOf(graph)[settings.axis];
    const analog = analogOf(settings.axis, binding);
    if (!hasKeys(binding)) return { value: analog };
    const [forward, back] = keysOf(binding);
    return {
      value: stronger(
        forward.select(1, 0).named('positive').sub(back.select(1, 0).named('negative')).named('keys'),
        analog,
      ),
    };
  },
});

export const GetButton = defineNode({
  category,
  name: 'GetButton',
  summary: 'A button of the input map, which keys, mouse, gamepad and touch can all press.',
  unity: 'Input.GetButton, Input.GetButtonDown, Input.GetButtonUp',
  settings: { button: reference('control', 'Jump') },
  inputs: {},
  outputs: button,
  build(_, { settings, graph }) {
    const { positive = [], negative = [] } = controlsOf(graph)[settings.button];
    return buttonOf([...positive, ...negative]);
  },
});

export const GetKey = defineNode({
  category,
  name: 'GetKey',
  summary: 'One key or mouse button. GetButton is better where players should be able to use a gamepad.',
  unity: 'Input.GetKey, Input.GetKeyDown, Input.GetKeyUp, Input.GetMouseButton',
  settings: { key: reference('key', 'Space') },
  inputs: {},
  outputs: button,
  build: (_, { settings }) => buttonOf([settings.key]),
});
