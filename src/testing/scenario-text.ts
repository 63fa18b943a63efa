import { hasErrors, type Diagnostic } from '../graph/diagnostic.ts';
import { checkShape } from '../graph/json/check-shape.ts';
import { inFileOrder, locate } from '../graph/json/positions.ts';
import { readJson } from '../graph/json/read-json.ts';
import { isObject } from '../graph/json/schema-walk.ts';
import type { DecodedText } from '../graph/json/text.ts';
import { writeJson } from '../graph/json/write-json.ts';
import type { Program } from '../runtime/program.ts';
import { checkScenario } from './check-scenario.ts';
import { checkExpectations } from './expectations.ts';
import { plainLevel } from './level-schema.ts';
import { normalizeNames } from './normalize-names.ts';
import { scenarioSchema, type Scenario } from './scenario-schema.ts';

export interface ParsedScenario {
  /** Absent if any diagnostic is an error. */
  scenario?: Scenario;
  diagnostics: Diagnostic[];
}

export interface ScenarioOptions {
  /** With it, every name and value in the scenario is checked against the graph. */
  program?: Program;
  /** Replaces the file's rate. */
  rate?: number;
  /** False if `expect` will not be checked: then one that could not be is only a warning. */
  judged?: boolean;
}

/** Checks a value that may be a scenario. Its diagnostics have paths, but no lines. */
export function toScenario(value: unknown, { program, rate, judged = true }: ScenarioOptions = {}): ParsedScenario {
  if (isObject(value) && 'nodes' in value && !('seconds' in value)) {
    const message = 'This is a graph, not a scenario.';
    return { diagnostics: [{ code: 'not-a-scenario', severity: 'error', message, path: [] }] };
  }
  const file = isObject(value) && rate !== undefined ? { ...value, rate } : value;
  const errors = checkShape(scenarioSchema, file);
  if (errors.length > 0) return { diagnostics: errors };
  const scenario = program ? normalizeNames(file as Scenario, program) : (file as Scenario);
  const diagnostics = [
    ...checkScenario(scenario, program),
    ...checkExpectations(scenario, judged ? 'error' : 'warning'),
  ];
  return hasErrors(diagnostics) ? { diagnostics } : { scenario, diagnostics };
}

/** Reads a scenario file's text, and never throws. */
export function parseScenarioText(source: string | DecodedText, options?: ScenarioOptions): ParsedScenario {
  const file = readJson(source);
  if (file.value === undefined) return { diagnostics: file.diagnostics };
  const checked = toScenario(file.value, options);
  const diagnostics = inFileOrder([...file.diagnostics, ...locate(file.text, checked.diagnostics)]);
  return hasErrors(diagnostics) ? { diagnostics } : { scenario: checked.scenario, diagnostics };
}

/** The text of a scenario file, with one event and one expectation a line. Every number keeps all its digits. */
export function stringifyScenario(scenario: Scenario): string {
  const plain = { ...scenario, level: plainLevel(scenario.level) };
  return writeJson(scenarioSchema, plain, (path) => path.length === 1 && /^(events|others|expect)$/.test(`${path[0]}`));
}
