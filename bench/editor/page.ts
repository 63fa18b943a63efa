import { check, type Analysis } from '../../src/compiler/index.ts';
import { createCanvas } from '../../src/editor/canvas/index.ts';
import '../../src/editor/theme.css';
import { inBody, linksOf } from '../../src/graph/edits/body.ts';
import { createHistory } from '../../src/graph/edits/history.ts';
import { setInput } from '../../src/graph/edits/nodes.ts';
import { largeGraph } from './large-graph.ts';

export type Subject = 'locograph' | 'stock';

declare global {
  interface Window {
    loading: { load: typeof load; countRedrawn: typeof countRedrawn };
  }
}

type StockModule = { loadStock(container: HTMLElement, analysis: Analysis, fit: boolean): Promise<void> };

// A glob, so that the project type-checks without the packages that only bench/ installs.
const [{ loadStock }] = Object.values(import.meta.glob<StockModule>('../peers/rete-canvas.ts', { eager: true }));

const graph = largeGraph(1000);
const history = createHistory(graph);
// Both subjects are handed a checked graph, since the checker is no part of rete.
const analysis = check(graph);
const container = document.getElementById('canvas') ?? document.body;

const painted = (): Promise<void> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function loadLocograph(fit: boolean): Promise<void> {
  const canvas = createCanvas(container, { history, analyze: (each) => (each === graph ? analysis : check(each)) });
  if (fit) canvas.zoomToFit();
  await canvas.settled();
}

/** Milliseconds until a frame is painted with every node and wire in the page. With `fit`, they are all in view. */
async function load(subject: Subject, fit: boolean): Promise<number> {
  const [nodes, wires] =
    subject === 'stock' ? ['[data-testid=node]', '[data-testid=connection]'] : ['[data-node-id]', '[data-wire-id]'];
  const count = (selector: string): number => container.querySelectorAll(selector).length;
  const [nodeCount, wireCount] = [Object.keys(graph.nodes).length, linksOf(graph).length];
  const began = performance.now();
  await (subject === 'stock' ? loadStock(container, analysis, fit) : loadLocograph(fit));
  while (count(nodes) < nodeCount || count(wires) < wireCount) await painted();
  await painted();
  return performance.now() - began;
}

/** How many nodes and wires have any of their elements touched when one number is edited. */
async function countRedrawn(): Promise<number> {
  const touched = new Set<Element | null>();
  const observer = new MutationObserver((records) => {
    for (const { target } of records)
      touched.add(target instanceof Element ? target.closest('[data-node-id], [data-wire-id]') : null);
  });
  observer.observe(container, { subtree: true, childList: true, attributes: true });
  history.edit('Change', inBody(undefined, setInput({ node: 'scaled0', socket: 'b' }, 0.5)));
  await painted();
  observer.disconnect();
  touched.delete(null);
  return touched.size;
}

window.loading = { load, countRedrawn };
