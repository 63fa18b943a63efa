import type { UnitRule } from '../../nodes/define.ts';
import type { SocketOptions } from '../../nodes/sockets.ts';
import type { Site } from './fixes.ts';
import {
  isMeasure,
  isUnitless,
  measureOf,
  multiply,
  mistakeBetween,
  UNITLESS,
  type Measure,
  type Quantity,
  type Mistake,
} from './quantity.ts';

/** What is known of one value, on a wire or inside a formula. */
export interface Fact {
  quantity: Quantity;
  /** It is made of literals and parameters alone. */
  constant: boolean;
  /** The path of the node that read it straight from the Character. */
  readBy?: string;
  /**
   * A conflict by a dt that went into it. Position plus velocity is a fair point to look at or to probe, so this is
   * reported only if the value goes on to change the character.
   */
  suspect?: Mismatch;
}

export interface Operand extends Fact {
  name: string;
  socket: SocketOptions;
  site: Site;
}

export interface Mismatch {
  mistake: Mistake;
  site: Site;
  given: Measure;
  wanted: Measure;
}

const isAngleMistake = (mistake: Mistake): boolean => mistake === 'radians' || mistake === 'degrees';

/** Holds an input to the unit that its socket declares. */
function checkDeclared({ quantity: given, socket, site }: Operand, isEffect: boolean): Mismatch[] {
  const wanted = measureOf(socket.unit);
  if (!wanted || !isMeasure(given) || isUnitless(given)) return [];
  const mistake = mistakeBetween(given, wanted);
  if (!mistake || mistake === 'same') return [];
  // `speed * 0.5` is a fair length for a ray, and `gap * 5 * dt` a fair move. But `speed * 2` is no move.
  const sure = !given.scaled || (isEffect && mistake === 'missing-dt');
  return sure ? [{ mistake, site, given, wanted }] : [];
}

/**
 * Of two units that conflict, the one that ranks higher is taken to be the mistake: radians, where graphs use degrees; a
 * unit such as m·s, with a dt too many; and otherwise the faster rate, which lacks one.
 */
const suspicion = ({ powers: [, seconds, , radians] }: Measure): number => (seconds > 0 ? 100 : -seconds) + radians / 2;

/** The unit that operands share, and the mistake by which one of them does not. */
function checkAlike(operands: readonly Operand[]): [Quantity, Mismatch[]] {
  const measured = operands.flatMap(({ quantity, site }) => (isMeasure(quantity) ? { measure: quantity, site } : []));
  const [first] = measured;
  const odd = measured.find(({ measure }) => mistakeBetween(measure, first.measure) !== 'same');
  if (!odd) {
    if (operands.some(({ quantity }) => !quantity)) return [undefined, []];
    return [
      first ? { ...first.measure, scaled: measured.some(({ measure }) => measure.scaled) } : { bare: undefined },
      [],
    ];
  }
  const [wrong, right] = suspicion(odd.measure) > suspicion(first.measure) ? [odd, first] : [first, odd];
  const mistake = mistakeBetween(wrong.measure, right.measure);
  const sure = [odd, first].every(({ measure }) => !measure.scaled && !isUnitless(measure));
  return [
    undefined,
    mistake && mistake !== 'same' && sure
      ? [{ mistake, site: wrong.site, given: wrong.measure, wanted: right.measure }]
      : [],
  ];
}

/** Applies one node's rule: gives the unit of each of its outputs, and the mistakes among its inputs. */
export function inferUnits(
  { alike = [], unitless = [], combine, aims }: UnitRule,
  operands: readonly Operand[],
  isEffect: boolean,
): { unitOf(output: string, socket: SocketOptions): Pick<Fact, 'quantity' | 'suspect'>; mismatches: Mismatch[] } {
  const sharing = operands.filter(({ name }) => alike.includes(name));
  const [shared, [conflict]] = checkAlike(sharing);
  const suspects = (among: readonly Operand[]): Mismatch[] => among.flatMap(({ suspect }) => suspect ?? []);
  const mismatches = [
    ...operands.flatMap((operand) => checkDeclared(operand, isEffect)),
    ...(conflict && isAngleMistake(conflict.mistake) ? [conflict] : []),
    ...(isEffect ? suspects(operands) : []),
  ];
  return {
    mismatches: aims ? [] : mismatches,
    unitOf(output, { unit }) {
      if (combine) {
        const quantity = multiply(operands[0]?.quantity, operands[1]?.quantity, combine === 'product' ? 1 : -1);
        return { quantity, suspect: suspects(operands)[0] };
      }
      if (unit || !alike.includes(output)) return { quantity: unitless.includes(output) ? UNITLESS : measureOf(unit) };
      return {
        quantity: shared,
        suspect: conflict && !isAngleMistake(conflict.mistake) ? conflict : suspects(sharing)[0],
      };
    },
  };
}
