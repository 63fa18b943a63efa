import type { Parser } from 'web-tree-sitter';
import type { AnimatorData } from '../graph/animator-schema.ts';
import { own } from '../graph/document.ts';
import type { FileContent } from '../graph/json/decode.ts';
import type { Graph } from '../graph/schema.ts';
import { suggest } from '../graph/suggest.ts';
import { chooseAnimator } from './emit/animator.ts';
import { emitGraph } from './emit/graph.ts';
import type { NodeLines } from './emit/nodes.ts';
import {
  FatalError,
  Findings,
  IMPORT_LIMITS,
  isAboutAll,
  TranslationError,
  type Finding,
  type Guess,
} from './findings.ts';
import { Facts } from './model/facts.ts';
import { checkDeclaredTypes, isCosmetic, KNOWN_TYPES, missingBaseOf } from './model/known-types.ts';
import type { ImportOptions } from './model/pass.ts';
import { plainType } from './model/types.ts';
import { wireTypeOf } from './model/values.ts';
import { linesOf } from './reading/characters.ts';
import { cleanScript } from './reading/clean.ts';
import { declarationsOf, type Declarations, type Script } from './reading/declarations.ts';
import { declareMissingFields, findPlanarClue, inferEnums } from './reading/inference.ts';
import { behavioursOf, isElsewhere, PLACEMENTS } from './reading/roles.ts';
import { CLASSLESS_NAME, loadParser, parseScript, type ParserFiles } from './reading/syntax.ts';
import { translateFunctions } from './translate/functions.ts';
import { Interpreter } from './translate/interpreter.ts';
import { NAMED_ENUMS } from './translate/unknown-names.ts';

export type { Finding, Guess, ImportOptions, NodeLines, ParserFiles };

export interface Imported {
  /** Not yet laid out. If a finding is an error, the graph has gaps, or there is none. */
  graph?: Graph;
  findings: Finding[];
  lines: NodeLines;
  /** The fields that could be made inputs. */
  inputChoices?: string[];
  /** What the importer had to guess. `assume` replaces any of them. */
  guesses?: Guess[];
  /** Each script's lines, as the findings count them. */
  scripts: string[][];
}

export type Importer = (sources: readonly FileContent[], options?: ImportOptions) => Imported;

/** Each pass but the last finds a new fact, and real scripts need three to six. */
const MAX_PASSES = 16;

function checkInputs(scripts: readonly Script[], inputs: readonly string[]): void {
  const names = scripts.flatMap(({ fields }) =>
    [...fields.values()].flatMap(({ name, constant }) => (constant ? [] : [name])),
  );
  const unknown = inputs.find((input) => !names.includes(input));
  if (unknown !== undefined)
    throw new FatalError(
      'bad-input',
      `There is no field "${unknown}" to make an input. ${suggest(unknown, names)}`.trim(),
    );
}

function read(parser: Parser, scripts: readonly string[][], findings: Findings): Declarations {
  const cleaned = scripts.map((lines, file) => cleanScript(lines, file, findings));
  const roots = cleaned.map((script, file) => parseScript(parser, script, file));
  const declarations = declarationsOf(
    roots,
    cleaned.flatMap(({ staticImports }) => staticImports),
    findings,
  );
  for (const script of new Set(declarations.scripts.values()))
    if (script.name === CLASSLESS_NAME || missingBaseOf(declarations, script)) declareMissingFields(script);
  checkDeclaredTypes(declarations, findings);
  inferEnums(
    declarations,
    (type) => KNOWN_TYPES.includes(type) || NAMED_ENUMS.includes(type) || isCosmetic(type),
    findings,
  );
  return { ...declarations, planarClue: findPlanarClue(declarations) };
}

/** The scripts that are on other objects. To the rest, they are as if they were not pasted. */
function scriptsElsewhere(declarations: Declarations, { assume }: ImportOptions): Script[] {
  const all = behavioursOf(declarations);
  return all.filter((script) => (own(assume, script.name) ?? (isElsewhere(script, all) && 'other')) === 'other');
}

function translate(pasted: Declarations, options: ImportOptions): Omit<Imported, 'scripts'> {
  const elsewhere = scriptsElsewhere(pasted, options);
  const declarations = {
    ...pasted,
    scripts: new Map([...pasted.scripts].filter(([, script]) => !elsewhere.includes(script))),
  };
  const behaviours = behavioursOf(declarations);
  if (behaviours.length === 0)
    throw new FatalError(
      'no-script',
      'There is no MonoBehaviour with a method here. Paste the whole C# script, or at least its Update.',
    );
  checkInputs([...declarations.scripts.values()], options.inputs ?? []);
  const facts = new Facts();
  for (let pass = 1; pass <= MAX_PASSES; pass++) {
    const [known, tainted] = [facts.size, facts.tainted.size];
    const context = new Interpreter(declarations, facts, options);
    for (const { name, syntax } of elsewhere) context.guess(name, PLACEMENTS, 'other', syntax);
    let animator: AnimatorData | undefined;
    const functions = translateFunctions(context, () => void (animator = chooseAnimator(context)));
    // What could not be kept may be keepable with the new facts.
    if (facts.size > known) facts.tainted.clear();
    if (facts.size > known || facts.tainted.size > tainted || !animator) continue;
    const { name } = behaviours.find((script) => !context.isOnCamera(script)) ?? behaviours[0];
    const emitted = emitGraph(context, functions, animator, name);
    const { guesses, findings, fields } = context;
    for (const subject of Object.keys(options.assume ?? {}).filter((each) => !guesses.has(each))) {
      findings.add('differs', `Nothing is assumed about "${subject}". ${suggest(subject, [...guesses.keys()])}`.trim());
    }
    const unwritten = fields.declared.all.filter(
      ({ field, table }) =>
        field.script &&
        table !== 'variables' &&
        wireTypeOf(plainType(context, field.type)) &&
        !facts.written.has(field),
    );
    return {
      ...emitted,
      findings: findings.list,
      guesses: [...guesses.values()].sort((a, b) => Number(isAboutAll(b.subject)) - Number(isAboutAll(a.subject))),
      inputChoices: unwritten.map(({ field }) => field.name),
    };
  }
  throw new FatalError(
    'too-large',
    'Too many fields depend, one after another, on what cannot be imported. Leave those out.',
  );
}

const ORDER = ['error', 'misspelled', 'warning', 'hint'];

function importScripts(parser: Parser, sources: readonly FileContent[], options: ImportOptions = {}): Imported {
  const findings = new Findings();
  let scripts: string[][] = [];
  const rank = ({ severity, code, file = sources.length, line = 0 }: Finding): number =>
    (ORDER.indexOf(code === 'misspelled' ? code : severity) * 1e4 + file) * 1e6 + line;
  const sorted = (more: Finding[]): Finding[] => [...findings.list, ...more].sort((a, b) => rank(a) - rank(b));
  try {
    const size = sources.reduce(
      (sum, source) => sum + (typeof source === 'string' ? source.length : source.byteLength / 2),
      0,
    );
    if (size <= IMPORT_LIMITS.characters) scripts = sources.map((source, file) => linesOf(source, file, findings));
    if (size > IMPORT_LIMITS.characters || scripts.flat().join('\n').length > IMPORT_LIMITS.characters) {
      throw new FatalError(
        'too-large',
        `The scripts may have ${IMPORT_LIMITS.characters} characters in all. Import only those that move the character.`,
      );
    }
    const result = translate(read(parser, scripts, findings), options);
    return { ...result, scripts, findings: sorted(result.findings) };
  } catch (error) {
    const fatal = error instanceof TranslationError ? new FatalError(error.code, error.message, error.location) : error;
    if (!(fatal instanceof FatalError)) throw error;
    return { lines: {}, scripts, findings: sorted([fatal.finding]) };
  }
}

/** Loads the C# parser, and gives the function that turns scripts into a graph. */
export async function createImporter(files: ParserFiles): Promise<Importer> {
  const parser = await loadParser(files);
  return (sources, options) => importScripts(parser, sources, options);
}
