// Identities that avoid a length or a cosine. They hold to rounding, not to the last bit.
import type { Op } from '../operations.ts';
import type { Rewriter } from './rewriter.ts';

/** The first operand of a value that is the given operation. */
export function inside(ir: Rewriter, op: Op, value: number): number | undefined {
  return ir.at(value).op === op ? ir.at(value).args[0] : undefined;
}

export function squared(ir: Rewriter, value: number): number | undefined {
  const { op, args } = ir.at(value);
  return op === 'mul' && args[0] === args[1] ? args[0] : undefined;
}

const MAX_PRODUCT_DEPTH = 2;

function factorsOf(ir: Rewriter, value: number, depth = 0): number[] {
  const { op, args } = ir.at(value);
  return op === 'mul' && depth < MAX_PRODUCT_DEPTH ? args.flatMap((arg) => factorsOf(ir, arg, depth + 1)) : [value];
}

function productOf(ir: Rewriter, factors: readonly number[]): number {
  return factors.reduce((product, factor) => ir.make('mul', product, factor), ir.float(1));
}

/** A product that has a sine or a cosine among its factors. */
interface Sinusoid {
  op: Op;
  angle: number;
  /** The other factors, sorted. */
  rest: number[];
}

function sinusoidsIn(ir: Rewriter, value: number): Sinusoid[] {
  const factors = factorsOf(ir, value).sort((a, b) => a - b);
  return factors.flatMap((factor, index) => {
    const { op, args } = ir.at(factor);
    return op === 'sin' || op === 'cos'
      ? { op, angle: args[0], rest: factors.filter((_, other) => other !== index) }
      : [];
  });
}

/** If one value is k·sin t and the other k·cos t, the sinusoid of the first. */
function complement(ir: Rewriter, first: number, second: number): Sinusoid | undefined {
  const others = sinusoidsIn(ir, second);
  return sinusoidsIn(ir, first).find(({ op, angle, rest }) =>
    others.some((other) => other.op !== op && other.angle === angle && other.rest.join() === rest.join()),
  );
}

function amplitudeSquared(ir: Rewriter, { rest }: Sinusoid): number {
  const amplitude = productOf(ir, rest);
  return ir.make('mul', amplitude, amplitude);
}

/** (a cos t + b sin t)² + (b cos t − a sin t)² is a² + b²: a turn keeps lengths. */
function turnedLength(ir: Rewriter, sum: number, difference: number): number | undefined {
  const [plus, minus] = [ir.at(sum), ir.at(difference)];
  if (plus.op !== 'add' || minus.op !== 'sub') return undefined;
  for (const [left, right] of [minus.args, [minus.args[1], minus.args[0]]]) {
    const [a, b] = [complement(ir, plus.args[0], left), complement(ir, plus.args[1], right)];
    if (a && b && a.angle === b.angle && a.op !== b.op)
      return ir.make('add', amplitudeSquared(ir, a), amplitudeSquared(ir, b));
  }
  return undefined;
}

/** A cheaper form of x² + z², where the two were built from an angle, and perhaps then scaled. */
export function shorterLength(ir: Rewriter, xSquared: number, zSquared: number): number | undefined {
  const x = squared(ir, xSquared);
  const z = squared(ir, zSquared);
  return x === undefined || z === undefined ? undefined : lengthOfParts(ir, x, z, true);
}

function lengthOfParts(ir: Rewriter, x: number, z: number, mayUnscale: boolean): number | undefined {
  const sinusoid = complement(ir, x, z);
  if (sinusoid) return amplitudeSquared(ir, sinusoid);
  const [first, second] = [ir.at(x), ir.at(z)];
  if (!mayUnscale || first.op !== 'mul' || second.op !== 'mul' || first.args[1] !== second.args[1]) {
    return turnedLength(ir, x, z) ?? turnedLength(ir, z, x);
  }
  const unscaled = lengthOfParts(ir, first.args[0], second.args[0], false);
  return unscaled === undefined ? undefined : ir.make('mul', unscaled, ir.make('mul', first.args[1], first.args[1]));
}

/** Within this many radians of 0, a cosine is above that least value. */
const AHEAD = 1.5;
const LEAST_COSINE = 0.07;

/** Where `scale` is a cosine that `guard` holds to a small bound, its sign is 1 for most angles, with no need of it. */
function signAhead(ir: Rewriter, scale: number, guard: number, sign: number): number {
  const angle = inside(ir, 'cos', scale);
  const [bound, size] = ir.at(guard).args;
  if (angle === undefined || ir.at(guard).op !== 'lt' || inside(ir, 'abs', size) !== scale) return sign;
  if (ir.range(bound)[1] >= LEAST_COSINE) return sign;
  return ir.make('select', ir.make('lt', ir.make('abs', angle), ir.float(AHEAD)), ir.float(1), sign);
}

/** (x·k) times a guarded 1/|k| is x times the sign of k. Normalizing a direction that was scaled leaves this. */
export function cancelScale(ir: Rewriter, scaled: number, inverse: number): number | undefined {
  if (ir.at(inverse).op !== 'select' || ir.at(scaled).op !== 'mul') return undefined;
  const [guard, quotient, otherwise] = ir.at(inverse).args;
  if (!ir.is(otherwise, 0) || !ir.is(inside(ir, 'div', quotient) ?? otherwise, 1)) return undefined;
  const scale = inside(ir, 'abs', ir.at(quotient).args[1]);
  const [left, right] = ir.at(scaled).args;
  if (scale !== left && scale !== right) return undefined;
  const sign = ir.make('select', ir.make('lt', scale, ir.float(0)), ir.float(-1), ir.float(1));
  const guarded = signAhead(ir, scale, guard, ir.make('select', guard, sign, otherwise));
  ir.at(guarded).label ??= 'sign';
  return ir.make('mul', scale === left ? right : left, guarded);
}
