import { spawn } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { parseGraph } from '../../graph/read.ts';
import { readBytes, removeAbandonedFiles } from '../../project/files.ts';
import { loadNodes } from '../load.ts';
import { examples, nodesOption, numberThat, type NodesOption } from '../options.ts';
import { print, report } from '../output.ts';
import { UsageError } from '../../project/usage-error.ts';

/** The same path leads there from src/cli/commands and from dist/cli/commands. */
const EDITOR = '../../../dist/site/';

function openBrowser(url: string): void {
  const openers: Record<string, string[] | undefined> = { darwin: ['open'], win32: ['cmd', '/c', 'start', ''] };
  const [command, ...options] = openers[process.platform] ?? ['xdg-open'];
  // The address is printed, so a machine with no opener loses nothing.
  spawn(command, [...options, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

/** A file that the editor cannot open is rejected, so that its first save cannot replace something else. */
function checkEditable(file: string): void {
  if (!existsSync(file)) {
    if (!file.endsWith('.json'))
      throw new UsageError(`There is no ${file}. A new graph's name must end in .graph.json.`);
    if (!statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()) {
      throw new UsageError(`There is no folder ${dirname(file)} to hold ${file}.`);
    }
    return;
  }
  const { graph, diagnostics } = parseGraph(readBytes(file));
  report(file, diagnostics);
  if (!graph) throw new UsageError();
}

async function edit(file: string | undefined, options: NodesOption & { port?: number; open: boolean }): Promise<void> {
  if (file !== undefined) checkEditable(file);
  if (file !== undefined) removeAbandonedFiles(dirname(file));
  await loadNodes(options);
  const { serveEditor } = await import('../editing/server.ts');
  const editor = fileURLToPath(new URL(EDITOR, import.meta.url));
  const { url } = await serveEditor({ editor, file, nodes: options.nodes, port: options.port });
  print(`The editor is at ${url}`);
  if (file !== undefined) print(`It saves to ${file}${existsSync(file) ? '' : ', which the first save creates'}.`);
  print('Press Ctrl+C to stop.');
  if (options.open && process.stdout.isTTY) openBrowser(url);
}

export function addEdit(cli: Command): void {
  const port = numberThat((value) => Number.isInteger(value) && value >= 0 && value < 2 ** 16, 'from 0 to 65535');
  cli
    .command('edit')
    .summary('open the editor on a graph file')
    .description('Serves the editor to this machine only, and saves each edit to the file.')
    .argument('[graph]', 'a graph file, which need not exist yet')
    .option('-p, --port <number>', 'the port to listen on; by default 5180, or any free one if that is taken', port)
    .option('--no-open', 'do not open a browser')
    .addOption(nodesOption())
    .addHelpText('after', examples('edit src/player.graph.json', 'edit src/player.graph.json --nodes src/my-nodes.ts'))
    .action(edit);
}
