import { compile, type CompileOptions } from '../compiler/index.ts';
import { formatDiagnostic, type Diagnostic } from '../graph/diagnostic.ts';
import { locateDiagnostics, parseGraph, parseImport } from '../graph/read.ts';
import type { Program, Signature } from '../runtime/program.ts';
import { plainLevel } from './level-schema.ts';
import { parseScenario } from './scenario-file.ts';
import { toScenario, type ScenarioOptions } from './scenario-text.ts';
import type { Scenario } from './scenario-schema.ts';

/** A path from the working folder, or a `file:` URL. */
export type FilePath = string | URL;

/** A compiled program, a graph file's JSON, or the path of such a file. */
export type GraphSource<S extends Signature = Signature> = Program<S> | { nodes: object } | FilePath;

/** For a graph that is not compiled yet. One that is given by its path needs no `readImport`. */
export type GraphOptions = Pick<CompileOptions, 'nodes' | 'readImport'>;

const isPath = (value: unknown): value is FilePath => typeof value === 'string' || value instanceof URL;

/** Node's file system is asked for only here, so that the rest also runs in a browser. */
export function readFile(path: FilePath): Uint8Array {
  return process.getBuiltinModule('node:fs').readFileSync(path);
}

export function errorOf(diagnostics: readonly Diagnostic[], file?: FilePath): Error {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const name = file instanceof URL ? decodeURIComponent(file.pathname) : file;
  return new Error(errors.map((diagnostic) => formatDiagnostic(diagnostic, name)).join('\n'));
}

function importsBeside(file: FilePath): GraphOptions['readImport'] {
  const { dirname, join } = process.getBuiltinModule('node:path');
  const folder = dirname(file instanceof URL ? process.getBuiltinModule('node:url').fileURLToPath(file) : file);
  return (path) =>
    parseImport(readFile(join(folder, path)), path, (warning) => console.warn(formatDiagnostic(warning)));
}

/** Compiles a graph unless it is compiled already. It throws if the graph has errors. */
export function programOf<S extends Signature>(
  subject: GraphSource<S>,
  { nodes, readImport }: GraphOptions = {},
): Program<S> {
  if (!isPath(subject) && 'bind' in subject) return subject;
  const [file, source] = isPath(subject) ? [subject, readFile(subject)] : [undefined, JSON.stringify(subject, null, 2)];
  const { graph, diagnostics } = parseGraph(source);
  if (!graph) throw errorOf(diagnostics, file);
  const compiled = compile(graph, { nodes, readImport: readImport ?? (file ? importsBeside(file) : undefined) });
  if (compiled.program) return compiled.program as Program<S>;
  throw errorOf(file ? locateDiagnostics(source, graph, compiled.diagnostics) : compiled.diagnostics, file);
}

/** Reads and checks a scenario. It throws on an error, and shows warnings on the console. */
export function scenarioOf(subject: Scenario | FilePath, options: ScenarioOptions): Scenario {
  const file = isPath(subject) ? subject : undefined;
  const { scenario, diagnostics } = isPath(subject)
    ? parseScenario(readFile(subject), options)
    : toScenario({ ...subject, level: plainLevel(subject.level) }, options);
  if (!scenario) throw errorOf(diagnostics, file);
  for (const warning of diagnostics) console.warn(formatDiagnostic(warning, file?.toString()));
  return scenario;
}
