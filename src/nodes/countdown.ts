import type { Bool, Float, FloatLike } from '../ir/builder/scalar.ts';

/** Steps do not add up to a duration exactly. Without this slack, a timer would last a step longer at some rates. */
const SLACK = 1e-9;

/** What is left of a time after a step; exactly 0 once it has run out. */
export function countDown(remaining: Float, dt: Float): Float {
  const left = remaining.sub(dt).named('left');
  return left.gt(SLACK).select(left, 0);
}

/** Whether a sum of steps has reached a time. */
export function hasPassed(elapsed: Float, time: FloatLike): Bool {
  return elapsed.add(SLACK).named('withSlack').ge(time);
}
