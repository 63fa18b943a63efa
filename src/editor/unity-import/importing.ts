import grammarUrl from 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm?url';
import runtimeUrl from 'web-tree-sitter/web-tree-sitter.wasm?url';
import { check } from '../../compiler/index.ts';
import { layOut } from '../../layout/index.ts';
import { createImporter, type Imported, type Importer } from '../../unity/index.ts';
import type { App } from '../app.ts';
import { keep, type Draft } from './shown.ts';

let loading: Promise<Importer> | undefined;

async function fetchBytes(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The C# parser could not be loaded (${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Loads the parser once. After a failure, the next call tries again. */
export function loadImporter(): Promise<Importer> {
  loading ??= Promise.all([runtimeUrl, grammarUrl].map(fetchBytes)).then(([runtime, grammar]) =>
    createImporter({ runtime, grammar }),
  );
  loading.catch(() => (loading = undefined));
  return loading;
}

export async function importDraft({ text, inputs, assume }: Draft): Promise<Imported> {
  return (await loadImporter())([text], { inputs, assume });
}

/** Opens the graph with its script beside it. Resolves to false if there is none, or the user kept the open one. */
export async function openImported(
  app: App,
  { inputs, assume }: Draft,
  { graph, findings, lines, scripts }: Imported,
): Promise<boolean> {
  if (!graph || !(await app.documents.openGraph(layOut(check(graph))))) return false;
  keep({ text: scripts[0].join('\n'), inputs, assume, description: graph.description, findings, lines });
  app.layout.showPanel('script');
  // The canvas has its new width only once the panel has been drawn.
  await new Promise(requestAnimationFrame);
  await app.canvas.settled();
  app.canvas.zoomToFit();
  return true;
}
