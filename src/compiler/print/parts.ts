import type { Code } from '../../ir/code.ts';
import type { Block, Branch } from '../../ir/passes/schedule.ts';
import { plain, type Line, type Paragraph } from './lines.ts';

/**
 * V8 stops optimizing a function at 61,440 bytes of bytecode, and it then runs some 25 times slower. A function of more
 * instructions than this is therefore cut into parts.
 */
const LONG = 1500;
/** Instructions in a part. */
export const PART_SIZE = 1000;
/** Past these sizes, an `if`'s side is a part. The `else` may be larger, so that a chain stays in one piece. */
const ARM_SIZES = [250, 700];
/** About what the call of a part costs its caller. */
const CALL_SIZE = 20;

function cut(paragraphs: readonly Paragraph[]): Paragraph[][] {
  const parts: Paragraph[][] = [[]];
  let size = 0;
  for (const paragraph of paragraphs) {
    if (size > 0 && size + paragraph.size > PART_SIZE) {
      parts.push([]);
      size = 0;
    }
    parts[parts.length - 1].push(paragraph);
    size += paragraph.size;
  }
  return parts;
}

/** The variables that cross the border of code that is moved into parts. */
export interface Border {
  /** Whether a variable was declared before it. */
  isOuter(value: number): boolean;
  /** What is read after it. */
  results: readonly number[];
}

/**
 * Moves the code of a long function into smaller ones. Variables pass between them through the `carry` array, since
 * those of a closure would allocate.
 */
export class Parts {
  readonly bodies = new Map<string, Line[]>();
  private readonly code: Code;
  private readonly names: ReadonlyMap<number, string>;
  /** Gives a part its name, and the statement that calls it. */
  private readonly declare: (wanted: string) => [name: string, call: string];
  private readonly slots = new Map<number, number>();
  private readonly sizes = new Map<Block, number>();

  constructor(code: Code, names: Parts['names'], declare: Parts['declare']) {
    this.code = code;
    this.names = names;
    this.declare = declare;
  }

  get isLong(): boolean {
    return this.code.length > LONG;
  }

  /** How many slots of `carry` are used. */
  get carried(): number {
    return this.slots.size;
  }

  /** Whether one side of an `if` is to be moved. It is still called only when that side is taken. */
  isMoved({ ifTrue, ifFalse }: Branch, side: number): boolean {
    return this.isLong && this.sizeOf(side === 0 ? ifTrue : ifFalse) > ARM_SIZES[side];
  }

  /** Moves statements into parts, and gives the code that takes their place. */
  move(paragraphs: readonly Paragraph[], name: string, { isOuter, results }: Border): Paragraph {
    const parts = cut(paragraphs);
    const homes = new Map(
      parts.flatMap((part, home) => part.flatMap(({ defines }) => defines.map((value) => [value, home]))),
    );
    const fetches = parts.map((part, index) => {
      const isEarlier = (value: number): boolean => isOuter(value) || (homes.get(value) ?? index) < index;
      const seen = new Set<number>();
      return part.map(({ reads }) => reads.filter((value) => isEarlier(value) && !seen.has(value) && seen.add(value)));
    });
    const given = [...new Set(fetches.flat(2))].filter(isOuter);
    const returned = [...new Set(results)].filter((value) => homes.has(value));
    const passed = new Set([...fetches.flat(2), ...returned]);

    const calls = parts.map((part, index) => {
      const [identifier, call] = this.declare(parts.length > 1 ? `${name}$${index + 1}` : name);
      const body = part.flatMap(({ lines, defines }, position) => [
        ...fetches[index][position].map(this.fetch),
        ...lines,
        ...defines.filter((value) => passed.has(value)).map(this.save),
      ]);
      this.bodies.set(identifier, body);
      return plain(call);
    });
    const lines = [...given.map(this.save), ...calls, ...returned.map(this.fetch)];
    return { lines, defines: returned, reads: given, size: lines.length };
  }

  private sizeOf(block: Block): number {
    let size = this.sizes.get(block);
    if (size !== undefined) return size;
    size = 0;
    for (const statement of block) {
      if (typeof statement === 'number') size += Math.max(1, this.code[statement].args.length - 2);
      else {
        const arms = [statement.ifTrue, statement.ifFalse].map((arm, side) =>
          this.isMoved(statement, side) ? CALL_SIZE : this.sizeOf(arm),
        );
        size += statement.selects.length + arms[0] + arms[1];
      }
    }
    this.sizes.set(block, size);
    return size;
  }

  private element(value: number): string {
    if (!this.slots.has(value)) this.slots.set(value, this.slots.size);
    return `carry[${this.slots.get(value)}]`;
  }

  private readonly save = (value: number): Line =>
    plain(`${this.element(value)} = ${this.names.get(value)}${this.code[value].type === 'bool' ? ' ? 1 : 0' : ''};`);

  private readonly fetch = (value: number): Line =>
    plain(
      `const ${this.names.get(value)} = ${this.element(value)}${this.code[value].type === 'bool' ? ' !== 0' : ''};`,
    );
}
