import { InvalidArgumentError, Option } from 'commander';

/** Reads an option's number, or says what it must be. */
export function numberThat(isValid: (value: number) => boolean, must: string): (text: string) => number {
  return (text) => {
    const value = Number(text.trim() || NaN);
    if (!Number.isFinite(value) || !isValid(value)) throw new InvalidArgumentError(`It must be ${must}.`);
    return value;
  };
}

export interface NodesOption {
  nodes?: string[];
}

export function nodesOption(): Option {
  return new Option('--nodes <file>', 'a .js or .ts module that exports custom nodes; may be repeated').argParser(
    (file, files: string[] = []) => [...files, file],
  );
}

/** For a command that plays one scenario: a second must not silently replace the first. */
export function oneScenarioOption(): Option {
  return new Option('-s, --scenario <file>', 'the scenario to play')
    .makeOptionMandatory()
    .argParser((file, earlier: string | undefined) => {
      if (earlier !== undefined) throw new InvalidArgumentError('This command plays one scenario.');
      return file;
    });
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  locograph ${line}`).join('\n')}`;
}
