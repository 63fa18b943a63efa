import { own } from '../../graph/document.ts';
import { isCallable, functionName } from '../../nodes/formula/resolve.ts';
import { definitionOf, type Term } from '../model/term.ts';

/** A longer formula is split. */
const LONGEST = 76;
/** A local that takes this many operations is a node of its own, though it is used only once. */
const NOTABLE = 3;

/** Each with how tightly it binds. */
const INFIX: Record<string, [sign: string, level: number]> = {
  Or: ['||', 1],
  And: ['&&', 2],
  Equal: ['==', 3],
  NotEqual: ['!=', 3],
  Less: ['<', 4],
  LessOrEqual: ['<=', 4],
  Greater: ['>', 4],
  GreaterOrEqual: ['>=', 4],
  Add: ['+', 5],
  Subtract: ['-', 5],
  Multiply: ['*', 6],
  Divide: ['/', 6],
  Remainder: ['%', 6],
};
const PREFIX: Record<string, string> = { Negate: '-', Not: '!' };
const [PREFIX_LEVEL, ATOM_LEVEL] = [7, 8];

/** Queries of the world are always nodes, since they are what a reader looks for. */
function isOperation({ op, type, inputs }: Term): boolean {
  if (op === '#part') return true;
  if (op === '#output') return inputs.of.op === 'EulerAngles';
  if (op.startsWith('#') || type === 'character') return false;
  const definition = definitionOf(op);
  return isCallable(definition) && definition.category !== 'World' && !['Spring', 'Time', 'FindAngle'].includes(op);
}

function literalText({ value, type }: Term): string {
  if (Array.isArray(value)) return `${type === 'rotation' ? 'euler' : 'vec'}(${value.join(', ')})`;
  return value === Math.PI ? 'pi' : String(value);
}

/** Decides which operations are nodes, and writes the others into their formulas. */
export class Formulas {
  /** The operations that are written inside another's formula. */
  private readonly inlined = new Set<Term>();

  /** `order` has each term after its inputs. */
  constructor(order: readonly Term[]) {
    const uses = new Map<Term, number>();
    const inputsOf = (term: Term): Term[] => Object.values(term.inputs);
    for (const term of order) for (const input of inputsOf(term)) uses.set(input, (uses.get(input) ?? 0) + 1);
    for (const term of order.filter(isOperation)) {
      for (const input of inputsOf(term).filter(isOperation)) {
        const size = this.operationsIn(input).filter((part) => !this.isTrivial(part)).length;
        const addsLittle = term.name === undefined && inputsOf(term).some(({ op }) => op === 'DeltaTime');
        const isNotable = input.name !== undefined && input.name !== term.name && size >= NOTABLE && !addsLittle;
        if (this.isTrivial(input) || (uses.get(input) === 1 && !isNotable)) this.inlined.add(input);
      }
      this.shorten(term);
    }
  }

  /** A term and the operations written inside it. */
  operationsIn(term: Term): Term[] {
    return [
      term,
      ...Object.values(term.inputs).flatMap((input) => (this.inlined.has(input) ? this.operationsIn(input) : [])),
    ];
  }

  /** Whether it takes a Formula, and not just its own node. */
  isCompound(term: Term): boolean {
    return isOperation(term) && (this.operationsIn(term).length > 1 || term.op === '#output');
  }

  /** What is wired into a term's formula, in the order of the text. */
  inputsOf(term: Term): Term[] {
    const inputs: Term[] = [];
    this.text(term, (input) => String(inputs.push(input)));
    return inputs;
  }

  text(term: Term, nameOf: (input: Term) => string): string {
    const operand = (input: Term, least: number): string => {
      if (input.op !== '#literal' && !this.inlined.has(input)) return nameOf(input);
      const [text, level] = print(input);
      return level < least ? `(${text})` : text;
    };
    const print = (current: Term): [text: string, level: number] => {
      const { op, key, value } = current;
      const args = Object.values(current.inputs);
      const [infix, prefix] = [own(INFIX, op), own(PREFIX, op)];
      if (op === '#literal') return [literalText(current), Number(value) < 0 ? PREFIX_LEVEL : ATOM_LEVEL];
      if (op === 'DeltaTime') return ['dt', ATOM_LEVEL];
      if (op === '#part' || op === '#output') return [`${operand(args[0], ATOM_LEVEL)}.${key}`, ATOM_LEVEL];
      if (op === 'Select') return [`${operand(args[0], 1)} ? ${operand(args[1], 1)} : ${operand(args[2], 0)}`, 0];
      if (prefix) return [prefix + operand(args[0], ATOM_LEVEL), PREFIX_LEVEL];
      if (infix)
        return [
          `${operand(args[0], infix[1])} ${infix[0]} ${operand(args[1], infix[1] + (infix[1] > 2 ? 1 : 0))}`,
          infix[1],
        ];
      const name = op === 'CombineVector' ? 'vec' : functionName(definitionOf(op));
      return [`${name}(${args.map((arg) => operand(arg, 0)).join(', ')})`, ATOM_LEVEL];
    };
    return print(term)[0];
  }

  /** So small that writing it out at each use is plainer than a wire. */
  private isTrivial(term: Term): boolean {
    if (term.op === 'DeltaTime' || term.op === 'EulerAngles') return true;
    return ['#part', 'Not', 'Negate'].includes(term.op) && this.operationsIn(term).length === 1;
  }

  private shorten(term: Term): void {
    const lengthOf = (each: Term): number => this.text(each, (input) => input.name ?? input.key ?? 'average').length;
    while (lengthOf(term) > LONGEST) {
      const parts = this.operationsIn(term)
        .slice(1)
        .filter((part) => !this.isTrivial(part));
      // A part that the script named is the best place to cut, and otherwise the one nearest half of the whole.
      const worth = (part: Term): number =>
        part.name === undefined ? -Math.abs(lengthOf(part) - 0.6 * lengthOf(term)) : lengthOf(part) - 20;
      const [best] = parts.sort((a, b) => worth(b) - worth(a));
      if (!best) return;
      this.inlined.delete(best);
    }
  }
}
