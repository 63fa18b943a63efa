import { countDown } from './countdown.ts';
import { defineNode } from './define.ts';
import { bool, float, when } from './sockets.ts';

/** A delay of no length still ends in the next step. */
const SHORTEST = 1e-6;

export const Delay = defineNode({
  category: 'Time',
  name: 'Delay',
  summary: 'Passes a signal on after a while. Unlike a Timer, it ignores a start while it is waiting.',
  unity: 'Invoke, WaitForSeconds',
  inputs: { start: bool(), duration: float({ default: 1, min: 0, unit: 's' }), when: when() },
  outputs: { finished: bool({ summary: 'True for one step, at the end of the wait.' }), waiting: bool() },
  state: { remaining: float() },
  build({ start, duration, when }, { dt, state }) {
    const before = state.remaining;
    const left = countDown(before, dt);
    const isOver = left.le(0);
    state.remaining = start.and(isOver).select(duration.max(SHORTEST), left);
    return { finished: when.and(before.gt(0)).and(isOver), waiting: when.select(state.remaining, before).gt(0) };
  },
});
