import type { Command } from 'commander';
import { check } from '../../compiler/index.ts';
import { formatDiagnostic, hasErrors } from '../../graph/diagnostic.ts';
import { stringifyGraph } from '../../graph/write.ts';
import { isSameFile, readBytes } from '../../project/files.ts';
import { examples } from '../options.ts';
import { counted, printLines, report, warn, writeOutput } from '../output.ts';
import { readParserFiles } from '../parser-files.ts';
import { UsageError } from '../../project/usage-error.ts';
import { EXIT, failWith } from '../errors.ts';

interface Options {
  output?: string;
  input?: string[];
  assume?: string[];
  guesses?: boolean;
  partial?: boolean;
}

function parseAssumption(text: string): [subject: string, value: string] {
  const [subject, value] = text.split('=');
  if (!subject || !value)
    throw new UsageError(
      `--assume takes SUBJECT=VALUE, such as pivot=middle, but was given "${text}". --guesses lists them.`,
    );
  return [subject, value];
}

async function importScripts(
  files: string[],
  { output, input, assume = [], guesses: listsGuesses, partial }: Options,
): Promise<void> {
  if (output !== undefined && (/\.cs$/i.test(output) || files.some((file) => isSameFile(file, output)))) {
    throw new UsageError(`The output would overwrite ${output}, which is a script. Name a .graph.json file.`);
  }
  const sources = files.map(readBytes);
  const [{ createImporter }, { layOut }] = await Promise.all([
    import('../../unity/index.ts'),
    import('../../layout/index.ts'),
  ]);
  const {
    graph,
    findings,
    guesses = [],
  } = (await createImporter(readParserFiles()))(sources, {
    inputs: input,
    assume: Object.fromEntries(assume.map(parseAssumption)),
  });
  for (const finding of findings) warn(formatDiagnostic(finding, files[finding.file ?? 0]));
  if (listsGuesses)
    for (const { subject, value, options } of guesses) warn(`${subject}=${value} (${Object.keys(options).join(', ')})`);
  if (!graph) throw new UsageError();
  if (hasErrors(findings) && !partial) {
    throw new UsageError('Nothing was written. Add --partial to write the rest of the graph, with its gaps marked.');
  }

  const analysis = check(graph);
  const errors = analysis.diagnostics.filter(({ severity }) => severity === 'error');
  report(output ?? 'graph', errors);
  const text = stringifyGraph(layOut(analysis));
  if (output === undefined) await printLines([text]);
  else {
    writeOutput(output, text);
    warn(`Wrote ${output}: ${counted(Object.keys(graph.nodes).length, 'node')}.`);
  }
  if (hasErrors([...findings, ...errors])) failWith(EXIT.badInput);
}

export function addImport(cli: Command): void {
  cli
    .command('import')
    .summary('convert Unity C# scripts to a graph')
    .description('Converts Unity C# scripts to one graph, and lists what it skipped and what you must fill in.')
    .argument('<script...>', ".cs files: a character's scripts, and its camera's")
    .option('-o, --output <file>', 'the graph file to write; by default, standard output')
    .option(
      '--input <field>',
      'make a public field an input that the game writes, not a parameter; may be repeated',
      (field, fields: string[] = []) => [...fields, field],
    )
    .option('--guesses', 'list what the importer guessed, with the other values that each may have')
    .option(
      '--assume <subject=value>',
      'replace a guess, as in pivot=middle; may be repeated',
      (given, all: string[] = []) => [...all, given],
    )
    .option('--partial', 'write the graph even if some lines cannot be imported')
    .addHelpText(
      'after',
      examples(
        'import Player.cs MouseLook.cs -o player.graph.json',
        'import Guard.cs -o guard.graph.json --input playerInSight --input destination',
      ),
    )
    .action(importScripts);
}
