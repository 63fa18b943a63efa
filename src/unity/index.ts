import type { Parser } from 'web-tree-sitter';
import type { AnimatorData } from '../graph/animator-schema.ts';
import type { FileContent } from '../graph/json/decode.ts';
import type { Graph } from '../graph/schema.ts';
import { suggest } from '../graph/suggest.ts';
import { chooseAnimator } from './emit/animator.ts';
import { emitGraph } from './emit/graph.ts';
import type { NodeLines } from './emit/nodes.ts';
import { FatalError, Findings, IMPORT_LIMITS, TranslationError, type Finding } from './findings.ts';
import { Facts } from './model/pass.ts';
import { linesOf } from './reading/characters.ts';
import { cleanScript } from './reading/clean.ts';
import { declarationsOf, type Declarations, type Script } from './reading/declarations.ts';
import { isBehaviour, sitsOnCamera } from './reading/roles.ts';
import { declareMissingFields } from './reading/snippets.ts';
import { CLASSLESS_NAME, loadParser, parseScript, type ParserFiles } from './reading/syntax.ts';
import { translateFunctions } from './translate/functions.ts';
import { Interpreter } from './translate/interpreter.ts';

export type { Finding, NodeLines, ParserFiles };

export interface ImportOptions {
  /** The fields that the game writes. They become inputs, not parameters. */
  inputs?: readonly string[];
}

export interface Imported {
  /** Not yet laid out. If a finding is an error, the graph has gaps, or there is none. */
  graph?: Graph;
  findings: Finding[];
  lines: NodeLines;
  /** The fields that could be made inputs. */
  inputChoices?: string[];
  /** Each script's lines, as the findings count them. */
  scripts: string[][];
}

export type Importer = (sources: readonly FileContent[], options?: ImportOptions) => Imported;

/** Each pass but the last learns something, and real scripts need three or four. */
const MAX_PASSES = 12;

function read(parser: Parser, scripts: readonly string[][], findings: Findings): Declarations {
  const cleaned = scripts.map((lines, file) => cleanScript(lines, file, findings));
  const roots = cleaned.map((script, file) => parseScript(parser, script, file));
  const declarations = declarationsOf(
    roots,
    cleaned.flatMap(({ staticImports }) => staticImports),
    findings,
  );
  const snippet = declarations.scripts.get(CLASSLESS_NAME);
  if (snippet) declareMissingFields(snippet);
  return declarations;
}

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

function translate(
  declarations: Declarations,
  inputs: readonly string[],
  findings: Findings,
): Omit<Imported, 'scripts'> {
  const scripts = [...new Set(declarations.scripts.values())];
  const behaviours = scripts.filter((script) => isBehaviour(script) && script.methods.length > 0);
  if (behaviours.length === 0)
    throw new FatalError(
      'no-script',
      'There is no MonoBehaviour with a method here. Paste the whole C# script, or at least its Update.',
    );
  checkInputs(scripts, inputs);
  const onCamera = new Set(behaviours.filter((script) => sitsOnCamera(script, behaviours.length === 1)));
  for (const { name, syntax } of onCamera) findings.add('assumed', `${name} is taken to sit on the camera.`, syntax);
  for (const { name, ancestors, syntax } of behaviours) {
    const missing = ancestors.find(
      (ancestor) => !declarations.scripts.has(ancestor) && !/^(Mono|Network)Behaviour/.test(ancestor),
    );
    if (missing)
      findings.add(
        'differs',
        `${name} inherits from ${missing}, which was not pasted. What that does is missing.`,
        syntax,
      );
  }
  const { name } = behaviours.find((script) => !onCamera.has(script)) ?? behaviours[0];
  const facts = new Facts();
  for (let pass = 1; pass <= MAX_PASSES; pass++) {
    const known = facts.size;
    const context = new Interpreter(declarations, facts, onCamera, inputs);
    let animator: AnimatorData | undefined;
    const functions = translateFunctions(context, () => void (animator = chooseAnimator(context)));
    if (facts.size > known || !animator) continue;
    const emitted = emitGraph(context, functions, animator, name);
    const unwritten = [...context.fields.declared.values()].filter(
      ({ field, table }) => field.script && table !== 'variables',
    );
    return { ...emitted, findings: context.findings.list, inputChoices: unwritten.map(({ field }) => field.name) };
  }
  throw new FatalError(
    'too-large',
    'Too many fields depend, one after another, on what cannot be imported. Leave those out.',
  );
}

function importScripts(parser: Parser, sources: readonly FileContent[], { inputs = [] }: ImportOptions = {}): Imported {
  const findings = new Findings();
  let scripts: string[][] = [];
  const sorted = (more: Finding[]): Finding[] =>
    [...findings.list, ...more].sort(
      (a, b) => (a.file ?? sources.length) - (b.file ?? sources.length) || (a.line ?? 0) - (b.line ?? 0),
    );
  try {
    const size = sources.reduce(
      (sum, source) => sum + (typeof source === 'string' ? source.length : source.byteLength / 2),
      0,
    );
    if (size <= IMPORT_LIMITS.characters) scripts = sources.map(linesOf);
    if (size > IMPORT_LIMITS.characters || scripts.flat().join('\n').length > IMPORT_LIMITS.characters) {
      throw new FatalError(
        'too-large',
        `The scripts may have ${IMPORT_LIMITS.characters} characters in all. Import only those that move the character.`,
      );
    }
    const result = translate(read(parser, scripts, findings), inputs, findings);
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
