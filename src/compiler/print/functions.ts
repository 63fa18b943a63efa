import type { Code } from '../../ir/code.ts';
import type { Block } from '../../ir/passes/schedule.ts';
import { deeper, plain, type Line } from './lines.ts';
import { bracket, wrap } from './literals.ts';
import { Namer } from './names.ts';
import { StatementPrinter, type Paragraph } from './statements.ts';
import type { Symbols } from './symbols.ts';

export interface ScheduledFunction {
  /** `start`, `step` or a command's name. */
  name: string;
  code: Code;
  block: Block;
  /** The slots that could overflow. */
  tested: readonly string[];
}

export interface PrintedFunction {
  lines: Line[];
  /** How many slots of the `carry` array it uses. */
  carried: number;
}

/**
 * V8 stops optimizing a function at 61,440 bytes of bytecode, and it then runs some 25 times slower. A longer one is
 * therefore cut into chunks of about this many instructions, which leaves room for the largest `if` too.
 */
const CHUNK_SIZE = 1000;

/** A sum is finite only if all its terms are, so one test covers every slot that could have overflowed. */
function overflowCheck({ name, tested }: ScheduledFunction, symbols: Symbols): Paragraph[] {
  const slots = tested.map((key) => symbols.slot('load', key, name));
  const checks: Paragraph[] = [];
  for (let start = 0; start < slots.length; start += CHUNK_SIZE / 4) {
    const terms = slots.slice(start, start + CHUNK_SIZE / 4);
    const rows = wrap(terms, ' + ');
    const mend = `${symbols.take('mend')}(at);`;
    const lines =
      rows.length === 1
        ? [plain(`if (!Number.isFinite(${rows[0]})) ${mend}`)]
        : [
            plain('if (!Number.isFinite('),
            ...rows.map((row, index) => plain(index < rows.length - 1 ? `${row} +` : row, 1)),
            plain(`)) ${mend}`),
          ];
    const comment = [plain(''), plain('// A value that has overflowed returns to its default.')];
    checks.push({ lines: [...comment, ...lines], defines: [], reads: [], size: 2 * terms.length });
  }
  return checks;
}

function cutIntoChunks(paragraphs: readonly Paragraph[]): Paragraph[][] {
  const chunks: Paragraph[][] = [[]];
  let size = 0;
  for (const paragraph of paragraphs) {
    if (size > 0 && size + paragraph.size > CHUNK_SIZE) {
      chunks.push([]);
      size = 0;
    }
    chunks[chunks.length - 1].push(paragraph);
    size += paragraph.size;
  }
  return chunks;
}

/** Passes the variables that outlive their chunk through the `carry` array, since a closure's would allocate. */
function linkChunks(
  chunks: readonly Paragraph[][],
  code: Code,
  names: ReadonlyMap<number, string>,
): { bodies: Line[][]; carried: number } {
  const homes = new Map(
    chunks.flatMap((chunk, home) => chunk.flatMap(({ defines }) => defines.map((value) => [value, home]))),
  );
  const slots = new Map<number, number>();
  const bodies = chunks.map((chunk, index) => {
    const taken = new Set<number>();
    return chunk.map(({ reads, lines }) => {
      const missing = [...new Set(reads)].filter((value) => (homes.get(value) ?? index) < index && !taken.has(value));
      const fetched = missing.map((value) => {
        taken.add(value);
        if (!slots.has(value)) slots.set(value, slots.size);
        return plain(
          `const ${names.get(value)} = carry[${slots.get(value)}]${code[value].type === 'bool' ? ' !== 0' : ''};`,
        );
      });
      return [...fetched, ...lines];
    });
  });
  const saved = (value: number): Line[] =>
    slots.has(value)
      ? [plain(`carry[${slots.get(value)}] = ${names.get(value)}${code[value].type === 'bool' ? ' ? 1 : 0' : ''};`)]
      : [];
  return {
    bodies: bodies.map((body, index) =>
      body.flatMap((lines, position) => [...lines, ...chunks[index][position].defines.flatMap(saved)]),
    ),
    carried: slots.size,
  };
}

/**
 * Names the indices that a body uses. They are declared inside each function: there every engine folds them, while a
 * bundler turns a module's constants into variables, which doubles the time of a step.
 */
function constantsOf(body: readonly Line[], { constants }: Symbols): Line[] {
  const used = new Set(body.flatMap(({ code }) => code.match(/\b[A-Z][A-Z\d_]*(?=\])/g) ?? []));
  return [constants.load, constants.parameter].flatMap((names) => {
    const entries = [...names].filter(([, name]) => used.has(name)).sort(([a], [b]) => a - b);
    const rows = wrap(
      entries.map(([index, name]) => `${name} = ${index}`),
      ', ',
    );
    return rows.map((row) => plain(`const ${row};`));
  });
}

function declaration(identifier: string, body: readonly Line[], symbols: Symbols, isHot = false): Line[] {
  const usesAt = body.some(({ code }) => /[[(]at\b/.test(code));
  const parameter = !usesAt ? '_at' : isHot ? 'offset' : 'at';
  const head = `function ${identifier}(${parameter}${symbols.readable ? ': number): void' : ')'} {`;
  if (body.length === 0) return [plain(`${head}}`)];
  const places = [
    // For a lone character the engine then knows every index, and drops the sums and the bounds checks.
    ...(parameter === 'offset' ? [plain(`const at = ${symbols.take('crowded')} ? offset : 0;`)] : []),
    ...(symbols.readable ? constantsOf(body, symbols) : []),
  ];
  const top = places.length > 0 ? [plain('// Where its slots and parameters lie.'), ...places, plain('')] : [];
  return [plain(head), ...[...top, ...body].map(deeper), plain('}')];
}

/** Prints one function under the name `identifier`, and the chunks that it calls if it is long. */
export function printFunction(fn: ScheduledFunction, identifier: string, symbols: Symbols): PrintedFunction {
  const printer = new StatementPrinter(fn.name, fn.code, fn.block, symbols, new Namer(symbols.namer));
  const chunks = cutIntoChunks([...printer.print(), ...overflowCheck(fn, symbols)]);
  const { bodies, carried } = linkChunks(chunks, fn.code, printer.names);
  const isHot = fn.name === 'step';
  if (bodies.length === 1) return { lines: declaration(identifier, bodies[0], symbols, isHot), carried };

  const parts = bodies.map((_, index) => symbols.namer.claim(`${identifier}$${index + 1}`));
  // In a list, since a minifier makes a function with one caller into a closure that is allocated at each call.
  const list = symbols.namer.claim(`${identifier}Chunks`);
  const listed = bracket(
    `const ${list} = [`,
    parts.map((part) => [part]),
    '];',
  ).map((line) => plain(line));
  const calls = [plain(`for (let chunk = 0; chunk < ${parts.length}; chunk++) ${list}[chunk](at);`)];
  const declared = bodies.flatMap((body, index) => [...declaration(parts[index], body, symbols, isHot), plain('')]);
  return { lines: [...declared, ...listed, plain(''), ...declaration(identifier, calls, symbols)], carried };
}
