import { deeper, plain, type Line, type Paragraph } from './lines.ts';
import { bracket, wrap } from './literals.ts';
import { PART_SIZE } from './parts.ts';
import { StatementPrinter, type ScheduledFunction } from './statements.ts';
import type { Symbols } from './symbols.ts';

export interface PrintedFunction {
  lines: Line[];
  /** How many slots of the `carry` array it uses. */
  carried: number;
}

/** A sum is finite only if all its terms are, so one test covers every slot that could have overflowed. */
function overflowCheck({ name, tested, testedAtStore }: ScheduledFunction, symbols: Symbols): Paragraph[] {
  const reset = (): string => `${symbols.take('resetOverflow')}(at);`;
  // `start` runs too seldom for a test to save time.
  const skipsTest = name === 'start' && tested.length > 0;
  const slots = skipsTest ? [] : tested.map((key) => symbols.slot('load', key, name));
  const checks: Paragraph[] = skipsTest ? [{ lines: [plain(reset())], defines: [], reads: [], size: 1 }] : [];
  for (let start = 0; start < slots.length; start += PART_SIZE / 4) {
    const terms = slots.slice(start, start + PART_SIZE / 4);
    const rows = wrap(terms, ' + ');
    const lines =
      rows.length === 1
        ? [plain(`if (!Number.isFinite(${rows[0]})) ${reset()}`)]
        : [
            plain('if (!Number.isFinite('),
            ...rows.map((row, index) => plain(index < rows.length - 1 ? `${row} +` : row, 1)),
            plain(`)) ${reset()}`),
          ];
    checks.push({ lines, defines: [], reads: [], size: 2 * terms.length });
  }
  if (testedAtStore.size > 0) {
    checks.push({
      lines: [plain(`if (overflowed) ${reset()}`), plain('overflowed = false;')],
      defines: [],
      reads: [],
      size: 2,
    });
  }
  checks[0]?.lines.unshift(plain(''), plain('// A value that has overflowed returns to its default.'));
  return checks;
}

/**
 * Names the indices that a body uses. They are declared inside each function: there every engine folds them, while a
 * bundler turns a module's constants into variables, which doubles the time of a step.
 */
function constantsOf(body: readonly Line[], { constants }: Symbols): Line[] {
  const used = new Set(body.flatMap(({ code }) => code.match(/\b[A-Z][A-Z\d_]*\b/g) ?? []));
  return [...constants.values()].flatMap((names) => {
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
    ...(parameter === 'offset' ? [plain(`const at = ${symbols.take('isCrowd')} ? offset : 0;`)] : []),
    ...(symbols.readable ? constantsOf(body, symbols) : []),
  ];
  const top =
    places.length > 0 ? [plain('// The indices of its slots, parameters and query fields.'), ...places, plain('')] : [];
  return [plain(head), ...[...top, ...body].map(deeper), plain('}')];
}

/** Prints one function under the name `identifier`, and the parts that it calls if it is long. */
export function printFunction(fn: ScheduledFunction, identifier: string, symbols: Symbols): PrintedFunction {
  // Parts are called through an object, since a minifier makes a function with one caller into a closure that is
  // allocated at each call.
  let table: string | undefined;
  const printer = new StatementPrinter(fn, symbols, (wanted) => {
    const name = symbols.namer.claim(wanted);
    return [name, `${(table ??= symbols.namer.claim(`${identifier}$parts`))}.${name}(at);`];
  });
  const { parts } = printer;
  const paragraphs = [...printer.print(fn.block), ...overflowCheck(fn, symbols)];
  const isCut = parts.isLong && paragraphs.reduce((sum, { size }) => sum + size, 0) > PART_SIZE;
  const body = isCut ? [parts.move(paragraphs, identifier, { isOuter: () => false, results: [] })] : paragraphs;

  const isHot = fn.name === 'step';
  const declared = [...parts.bodies].flatMap(([name, lines]) => [
    ...declaration(name, lines, symbols, isHot),
    plain(''),
  ]);
  const listed = table
    ? [
        ...bracket(
          `const ${table} = {`,
          [...parts.bodies.keys()].map((name) => [name]),
          '};',
        ),
        '',
      ]
    : [];
  const own = declaration(
    identifier,
    body.flatMap(({ lines }) => lines),
    symbols,
    isHot,
  );
  return { lines: [...declared, ...listed.map((line) => plain(line)), ...own], carried: parts.carried };
}
