// The editor's speed in Chromium, on production builds: npm run bench:editor [-- edits | loading]
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { build, preview } from 'vite';
import { launchBrowser } from '../../scripts/browser.ts';
import { openEditor } from '../../scripts/editor-driver.ts';
import { inProject } from '../harness/bundle.ts';
import { installPeers } from '../harness/install.ts';
import { quantile } from '../harness/measure.ts';
import type { Subject } from './page.ts';

const EDITS = 40;
const ROUNDS = 3;
const TARGETS = { editMilliseconds: 16, speedUp: 4, redrawn: 1 };
const viewport = { width: 1280, height: 720 };

const round = (value: number): number => Math.round(value * 10) / 10;

function expectTarget(isMet: boolean, target: string): void {
  console.log(`${isMet ? 'Met' : 'MISSED'}: ${target}\n`);
  if (!isMet) process.exitCode = 1;
}

async function withSite(root: string, use: (url: string) => Promise<void>): Promise<void> {
  const outDir = await mkdtemp(join(tmpdir(), 'locograph-bench-'));
  try {
    await build({ root, logLevel: 'error', build: { outDir, emptyOutDir: true } });
    const server = await preview({
      root,
      configFile: false,
      build: { outDir },
      preview: { host: '127.0.0.1', port: 0 },
    });
    await use(server.resolvedUrls?.local[0] ?? '').finally(() => server.close());
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}

interface Timing {
  running: number;
  drawn: number;
}

/** The milliseconds that the page's thread has spent on a processor, painting included. A busy machine adds little. */
async function processorClock(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  return async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN);
  };
}

/** Gives a number in a running node a new value, and times it to the end of the new program's first step. */
function timeEdit(page: Page, value: number): Promise<Timing> {
  return page.evaluate(async (next) => {
    const { history, session, canvas } = window.locograph;
    const [[id, name]] = [...session.compilation.analysis.nodesOf().values()].flatMap(({ id, node, inputs, live }) =>
      inputs
        .filter((input) => live && input.type === 'float' && typeof node.inputs?.[input.name] !== 'object')
        .map((input) => [id, input.name]),
    );
    const [old, node] = [session.controller?.program, history.graph.nodes[id]];
    const began = performance.now();
    history.edit('Change', (graph) => ({
      ...graph,
      nodes: { ...graph.nodes, [id]: { ...node, inputs: { ...node.inputs, [name]: next } } },
    }));
    session.controller?.step(1 / 60);
    const running = performance.now() - began;
    if (session.controller?.program === old) throw new Error(`Editing ${id}.${name} swapped in no new program.`);
    await canvas.settled();
    return { running, drawn: performance.now() - began };
  }, value);
}

async function measureEdits(browser: Browser, url: string): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  for (const name of (await readdir(inProject('graphs'))).map((file) => file.replace('.graph.json', ''))) {
    const page = await browser.newPage({ viewport });
    await openEditor(page, `graph=${name}`, url);
    await page.evaluate(() => window.locograph.stage?.whenReady());
    const processorTime = await processorClock(page);
    const times: Timing[] = [];
    const began = await processorTime();
    for (let edit = 1; edit <= EDITS; edit++) times.push(await timeEdit(page, 1 + edit / 100));
    const running = times.map((time) => time.running);
    rows[name] = {
      first: round(running[0]),
      least: round(Math.min(...running)),
      median: round(quantile(running, 0.5)),
      '90th percentile': round(quantile(running, 0.9)),
      'median, with the canvas updated': round(
        quantile(
          times.map(({ drawn }) => drawn),
          0.5,
        ),
      ),
      'mean total processor time': round(((await processorTime()) - began) / EDITS),
    };
    await page.close();
  }
  console.log(`Milliseconds from an edit to the new program's first step, over ${EDITS} edits in the editor's page:`);
  console.table(rows);
  const isMet = Object.values(rows).every(({ median }) => median < TARGETS.editMilliseconds);
  expectTarget(isMet, `a median under ${TARGETS.editMilliseconds} ms for every bundled graph`);
}

async function measureLoading(browser: Browser, url: string): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  let redrawn = 0;
  for (const fit of [false, true]) {
    const times: Record<Subject, number[]> = { locograph: [], stock: [] };
    // Each in a fresh page, and alternating, so that a busy machine slows both equally.
    for (let turn = 0; turn < 2 * ROUNDS; turn++) {
      const subject: Subject = turn % 2 ? 'stock' : 'locograph';
      const page = await browser.newPage({ viewport });
      await page.goto(url);
      times[subject].push(
        await page.evaluate((options) => window.loading.load(options.subject, options.fit), { subject, fit }),
      );
      if (subject === 'locograph')
        redrawn = Math.max(redrawn, await page.evaluate(() => window.loading.countRedrawn()));
      await page.close();
    }
    const [ours, stock] = [quantile(times.locograph, 0.5), quantile(times.stock, 0.5)];
    rows[fit ? 'all in view' : 'as it opens'] = {
      Locograph: Math.round(ours),
      "rete's stock preset": Math.round(stock),
      times: round(stock / ours),
    };
  }
  console.log(`Milliseconds to load 1,000 nodes and paint them, the median of ${ROUNDS} loads:`);
  console.table(rows);
  expectTarget(
    Object.values(rows).every(({ times }) => times >= TARGETS.speedUp),
    `at least ${TARGETS.speedUp} times faster`,
  );
  console.log(`Nodes and wires redrawn when one number of the 1,000 nodes is edited: ${redrawn}`);
  expectTarget(redrawn === TARGETS.redrawn, 'only the edited node');
}

const [only] = process.argv.slice(2);
if (only !== 'edits') installPeers();
const browser = await launchBrowser();
try {
  if (only !== 'loading') await withSite(inProject(''), (url) => measureEdits(browser, url));
  if (only !== 'edits') await withSite(inProject('bench/editor'), (url) => measureLoading(browser, url));
} finally {
  await browser.close();
}
