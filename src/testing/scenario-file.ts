import { decodeFile, type FileContent } from '../graph/json/decode.ts';
import { parseScenarioText, type ParsedScenario, type ScenarioOptions } from './scenario-text.ts';

// Apart from scenario-text.ts, so that the editor does not load the encoding detector until it opens a file.

/** Reads a scenario file, and never throws. */
export function parseScenario(source: FileContent, options?: ScenarioOptions): ParsedScenario {
  return parseScenarioText(decodeFile(source), options);
}
