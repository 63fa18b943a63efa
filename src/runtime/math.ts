// Sines, arc tangents, exponentials and logarithms that give the same bits in every JavaScript engine. Those of `Math`
// do not. These use only operations that IEEE 754 defines exactly, and are within 1e-12 of the true value.

/**
 * The operands and results of the `compute` functions. A double that is passed to a function allocates, unless the
 * engine inlines the call, while one in a field is updated in place.
 */
export class MathRegisters {
  x = NaN;
  y = NaN;
  result = NaN;
  /** The second result of `computeSin`. */
  cos = NaN;
}

export const math = new MathRegisters();

/** Binary places of π, enough for the largest double. */
const PLACES = 1200n;

let exactQuarterTurn: bigint | undefined;

/** atan(1 / n), in fixed point. */
function arcCotangent(n: bigint): bigint {
  let sum = 0n;
  for (let term = (1n << PLACES) / n, odd = 1n; term !== 0n; term /= -n * n, odd += 2n) sum += term / odd;
  return sum;
}

/** Takes whole quarter turns out of a large angle, slowly. It leaves the rest in `x`, and gives their number mod 4. */
function reduceLargeAngle(m: MathRegisters): number {
  if (!Number.isFinite(m.x)) return ((m.x = NaN), 0);
  // Machin's formula.
  const quarter = (exactQuarterTurn ??= 8n * arcCotangent(5n) - 2n * arcCotangent(239n));
  const [size, sign] = [Math.abs(m.x), Math.sign(m.x)];
  const whole = Math.floor(size);
  const fixed = (BigInt(whole) << PLACES) + (BigInt((size - whole) * 2 ** 40) << (PLACES - 40n));
  const quarters = (fixed + quarter / 2n) / quarter;
  m.x = (sign * Number((fixed - quarters * quarter) >> (PLACES - 128n))) / 2 ** 128;
  return sign * Number(quarters % 4n);
}

/** `result` is the sine of `x`, and `cos` its cosine. */
export function computeSin(m: MathRegisters): void {
  let x = m.x;
  let quarters: number;
  // Below a million, these three parts of π/2 leave the exact remainder.
  if (Math.abs(x) < 1e6) {
    const turns = Math.floor(x * (2 / Math.PI) + 0.5);
    x = x - turns * 1.5707963267341256 - turns * 6.077100506303966e-11 - turns * 2.0222662487959506e-21;
    quarters = turns & 3;
  } else {
    quarters = reduceLargeAngle(m) & 3;
    x = m.x;
  }
  // Chebyshev fits for ±π/4, with their terms in pairs so that the processor works on several at once.
  const z = x * x;
  const z2 = z * z;
  const z4 = z2 * z2;
  const sine =
    x +
    x *
      z *
      (-0.16666666666666666 +
        z * 0.008333333333330948 +
        z2 * (-0.00019841269836756774 + z * 2.7557316101617874e-6) +
        z4 * (-2.505113165023518e-8 + z * 1.5918115263265974e-10));
  const cosine =
    1 -
    0.5 * z +
    z2 *
      (0.041666666666666664 -
        z * 0.0013888888888887398 +
        z2 * (2.480158729876456e-5 - z * 2.7557317271145144e-7) +
        z4 * (2.087614614655861e-9 - z * 1.1382623647474604e-11));
  const sign = 1 - (quarters & 2);
  m.result = sign * (quarters & 1 ? cosine : sine);
  m.cos = sign * (quarters & 1 ? -sine : cosine);
}

export function computeCos(m: MathRegisters): void {
  computeSin(m);
  m.result = m.cos;
}

export function computeTan(m: MathRegisters): void {
  computeSin(m);
  m.result /= m.cos;
}

/** The angle of the point (`y`, `x`): the operands are in the order of `Math.atan2`. Zero has no sign. */
export function computeAtan2(m: MathRegisters): void {
  const across = Math.abs(m.x);
  const along = Math.abs(m.y);
  const steep = across > along;
  const small = steep ? along : across;
  const large = steep ? across : along;
  const ratio = large === 0 ? small : small / large;
  // Past tan(π/8), the angle is measured from the diagonal. Halving keeps the sum finite.
  const diagonal = ratio > 0.41421356;
  const half = large > 1 ? 0.5 : 1;
  const t = diagonal ? (half * small - half * large) / (half * small + half * large) : ratio;
  const z = t * t;
  const z2 = z * z;
  const z4 = z2 * z2;
  const low = -0.3333333333333325 + z * 0.19999999999898382 + z2 * (-0.14285714266092164 + z * 0.11111109636245158);
  const middle = -0.09090852547824972 + z * 0.07691054989450075 + z2 * (-0.0664961191062573 + z * 0.05736321222805488);
  const octant =
    (diagonal ? Math.PI / 4 : 0) +
    (t + t * z * (low + z4 * (middle + z4 * (-0.04483298567335964 + z * 0.02275003360256879))));
  const quadrant = steep ? Math.PI / 2 - octant : octant;
  const angle = m.y < 0 ? Math.PI - quadrant : quadrant;
  m.result = m.x < 0 ? -angle : angle;
}

export function computeAtan(m: MathRegisters): void {
  m.y = 1;
  computeAtan2(m);
}

export function computeAsin(m: MathRegisters): void {
  m.y = Math.sqrt((1 - m.x) * (1 + m.x));
  computeAtan2(m);
}

export function computeAcos(m: MathRegisters): void {
  m.y = m.x;
  m.x = Math.sqrt((1 - m.y) * (1 + m.y));
  computeAtan2(m);
}

/** ln 2 in two parts. A whole number times the first is exact. */
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
/** For reading and writing the exponent of a double. */
const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

export function computeExp(m: MathRegisters): void {
  const x = Math.max(-746, Math.min(710, m.x));
  const doublings = Math.floor(x * Math.LOG2E + 0.5);
  const rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  let sum = 1;
  for (let term = 13; term > 0; term--) sum = 1 + (rest / term) * sum;
  // In two halves, since the whole power of two may be out of range where the result is not.
  const first = doublings >> 1;
  bits.setUint32(4, 0);
  bits.setUint32(0, (1023 + first) << 20);
  sum *= bits.getFloat64(0);
  bits.setUint32(0, (1023 + doublings - first) << 20);
  m.result = sum * bits.getFloat64(0);
}

export function computeLog(m: MathRegisters): void {
  const { x } = m;
  if (!(x > 0 && x < Infinity)) return void (m.result = x === 0 ? -Infinity : x > 0 ? x : NaN);
  const isTiny = x < 1e-300;
  bits.setFloat64(0, isTiny ? x * 2 ** 64 : x);
  // The mantissa is brought to between √½ and √2.
  const high = bits.getInt32(0);
  const exponent = (high - 0x3fe6a09e) >> 20;
  bits.setInt32(0, high - (exponent << 20));
  const mantissa = bits.getFloat64(0);
  const s = (mantissa - 1) / (mantissa + 1);
  let sum = 0;
  for (let odd = 21; odd > 1; odd -= 2) sum = (sum + 1 / odd) * (s * s);
  const doublings = isTiny ? exponent - 64 : exponent;
  m.result = doublings * LN2_HIGH + (2 * s + (2 * s * sum + doublings * LN2_LOW));
}

/** The highest power that is worked out by multiplying, so that 2³ is exactly 8. */
const MAX_WHOLE_POWER = 64;

/** `x` to the power of `y`. */
export function computePow(m: MathRegisters): void {
  const { x, y } = m;
  const isWhole = Math.floor(y) === y;
  if (isWhole && Math.abs(y) <= MAX_WHOLE_POWER) {
    let product = 1;
    for (let count = Math.abs(y), square = x; count > 0; count >>= 1, square *= square)
      if (count & 1) product *= square;
    m.result = y < 0 ? 1 / product : product;
  } else if (y === 0.5) m.result = Math.sqrt(x);
  else {
    m.x = isWhole ? Math.abs(x) : x;
    computeLog(m);
    m.x = m.result * y;
    computeExp(m);
    if (x < 0 && Math.floor(y / 2) !== y / 2) m.result = -m.result;
  }
}

/** Runs one of the functions on plain numbers. It may allocate, so it is not for code that runs every step. */
export function calculate(compute: (m: MathRegisters) => void, x: number, y = 0): number {
  math.x = x;
  math.y = y;
  compute(math);
  return math.result;
}
