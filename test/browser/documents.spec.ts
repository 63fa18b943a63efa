import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import {
  chooseFromMenu,
  drag,
  enter,
  graphIn,
  nodeOf,
  openEditor,
  play,
  showPanel,
  pointIn,
  whenLoaded,
} from '../../scripts/editor-driver.ts';
import { toFragment } from '../../src/editor/storage/share-link.ts';
import { emptyGraph } from '../../src/graph/document.ts';
import { expect, test } from './fixtures.ts';

const GRAVITY = readFileSync(new URL('../../graphs/manual-gravity.graph.json', import.meta.url), 'utf8');

const saveStatus = (page: Page) => page.getByRole('note', { name: 'Saving' });
const field = (page: Page, name: string) => page.getByRole('tabpanel').getByRole('textbox', { name, exact: true });

async function tune(page: Page, name: string, value: number) {
  await enter(field(page, name), value);
  await expect(saveStatus(page)).toHaveText('Saved in this browser');
}

async function openFile(page: Page, name: string, content: string | Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await chooseFromMenu(page, 'File', 'Open…');
  await (await chooser).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
}

async function downloadOf(page: Page, ask: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), ask()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

const save = (page: Page) => downloadOf(page, () => page.keyboard.press('ControlOrMeta+S'));

test('an edit to an example goes to a copy, which outlasts a reload and a crash', async ({ page, context }) => {
  await openEditor(page, 'graph=manual-gravity');
  await tune(page, 'speed', 7);
  await page.reload();
  await expect(field(page, 'speed')).toHaveValue('7');

  // Not even Enter is pressed before this reload.
  await field(page, 'speed').fill('8');
  await page.reload();
  await expect(field(page, 'speed')).toHaveValue('8');

  await whenLoaded(page);
  await tune(page, 'speed', 9);
  const devtools = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void devtools.send('Page.crash').catch(() => {})]);
  const next = await context.newPage();
  await openEditor(next);
  await expect(field(next, 'speed')).toHaveValue('9');

  await chooseFromMenu(next, 'Examples', 'Manual gravity');
  await expect(field(next, 'speed')).toHaveValue('4');
});

test('two tabs on one graph each keep their own changes, and are told of a deletion', async ({ page, context }) => {
  await openEditor(page, 'graph=manual-gravity');
  await tune(page, 'speed', 5);
  const other = await context.newPage();
  await other.goto(page.url());
  await whenLoaded(other);
  await tune(other, 'gravity', -30);
  await tune(page, 'speed', 6);
  await expect(page.getByRole('alert')).toContainText('Another tab has changed this graph');

  for (const [tab, speed, gravity] of [
    [page, '6', '-12'],
    [other, '5', '-30'],
  ] as const) {
    await tab.reload();
    await expect(field(tab, 'speed')).toHaveValue(speed);
    await expect(field(tab, 'gravity')).toHaveValue(gravity);
  }

  await chooseFromMenu(other, 'File', 'My graphs');
  await other.getByRole('button', { name: 'Delete Manual gravity (2)' }).click();
  await expect(saveStatus(page)).toHaveText('Deleted in another tab');
  await page.getByRole('alert').getByRole('button', { name: 'Restore' }).click();
  await expect(saveStatus(page)).toHaveText('Saved in this browser');
  await expect(other.getByRole('list', { name: 'Saved graphs' }).getByRole('listitem')).toHaveCount(2);
});

test('graphs are made, renamed, found again, deleted and restored', async ({ page }) => {
  await openEditor(page);
  expect((await graphIn(page)).name).toBe('Third person');
  for (const name of ['Hero', 'Villain']) {
    await chooseFromMenu(page, 'File', 'New graph');
    await expect(saveStatus(page)).toHaveText('New graph');
    await enter(page.getByLabel('Graph name'), name);
  }
  await expect(page).toHaveTitle('Villain · Locograph');
  expect((await save(page)).name).toBe('villain.graph.json');

  await chooseFromMenu(page, 'File', 'My graphs');
  await page.getByRole('button', { name: /^Hero/ }).click();
  await expect(page.getByLabel('Graph name')).toHaveValue('Hero');
  await chooseFromMenu(page, 'File', 'My graphs');
  await page.getByRole('button', { name: 'Delete Villain' }).click();
  const listed = page.getByRole('list', { name: 'Saved graphs' }).getByRole('listitem');
  await expect(listed).toHaveText([/^Hero/]);
  await page.getByRole('button', { name: 'Restore Villain' }).click();
  await expect(listed).toHaveText([/^Villain/, /^Hero/]);
});

test('a full storage is reported, and the graph is not left without asking', async ({ page }) => {
  await openEditor(page, 'graph=manual-gravity');
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler ${count}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await enter(field(page, 'speed'), 7);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(saveStatus(page)).toHaveText('Not saved');

  await chooseFromMenu(page, 'File', 'New graph');
  await page.getByRole('dialog', { name: 'not saved' }).getByRole('button', { name: 'Cancel' }).click();
  await page.evaluate(() => localStorage.clear());
  await tune(page, 'gravity', -20);
  await expect(field(page, 'speed')).toHaveValue('7');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a blocked storage is reported, and the editor works without it', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await openEditor(page, 'graph=manual-gravity');
  await enter(field(page, 'speed'), 7);
  const alert = page.getByRole('alert').filter({ hasText: 'blocks storage' });
  const { text } = await downloadOf(page, () => alert.getByRole('button', { name: 'Download' }).click());
  expect(JSON.parse(text).parameters.speed.default).toBe(7);
});

test('a file that cannot be opened says why, and the open graph stays', async ({ page }) => {
  await openEditor(page, 'graph=manual-gravity');
  await tune(page, 'speed', 7);
  const before = await graphIn(page);
  const errors = [
    ['damaged.graph.json', '{\n  "version": 1,\n  "nodes": {', /Line 3, column \d+: /],
    ['huge.graph.json', Buffer.alloc(9 * 2 ** 20, ' '), 'It is 9 MB, and the limit is 8 MB'],
    ['newer.graph.json', '{ "version": 2, "nodes": {} }', 'A newer Locograph saved this file'],
    ['notes.txt', 'Hello', /opens \.json/],
  ] as const;
  for (const [name, content, reason] of errors) {
    await openFile(page, name, content);
    const dialog = page.getByRole('dialog', { name: `Could not open ${name}` });
    await expect(dialog).toContainText(reason);
    await dialog.getByRole('button', { name: 'OK' }).click();
  }
  expect(await graphIn(page)).toEqual(before);
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeEnabled();
});

test('a dropped file with an unknown node opens, shows it and saves unchanged', async ({ page }) => {
  const unknown =
    '    "jetpack": { "type": "Jetpack", "settings": { "fuel": [1, { "kind": null }] }, "inputs": { "thrust": 3 } },\n';
  const text = GRAVITY.replace('  "nodes": {\n', `  "nodes": {\n${unknown}`);
  await openEditor(page, 'graph=new');
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'Pilot.graph.json'));
    return transfer;
  }, text);
  await page
    .getByRole('region', { name: 'Stage', exact: true })
    .locator('canvas')
    .dispatchEvent('drop', { dataTransfer });
  await expect(nodeOf(page, 'jetpack')).toContainText('Jetpack');
  await expect(page.getByRole('status', { name: 'Program' })).toHaveText('Errors: nothing is playing');
  expect(await save(page)).toEqual({ name: 'Pilot.graph.json', text });
});

test('opening and saving changes no byte, and moving a node changes only its line', async ({ page }) => {
  await openEditor(page, 'graph=new');
  await openFile(page, 'mine.graph.json', GRAVITY);
  await expect(nodeOf(page, 'move')).toBeVisible();
  expect((await save(page)).text).toBe(GRAVITY);

  await page.getByRole('button', { name: 'Auto-layout' }).click();
  await whenLoaded(page);
  const placed = (await save(page)).text;
  const from = await pointIn(nodeOf(page, 'grounded'), 0.4, 0.1);
  await drag(page, from, { x: from.x - 8, y: from.y + 12 });
  const [before, after] = [placed, (await save(page)).text].map((text) => text.split('\n'));
  expect(after).toHaveLength(before.length);
  expect(after.filter((line, index) => line !== before[index])).toEqual([expect.stringMatching(/^ +"grounded": \[/)]);
});

test('a share link carries the graph to another browser, and a cut one says so', async ({ page, context }) => {
  await openEditor(page, 'graph=manual-gravity');
  await tune(page, 'speed', 7);
  const graph = await graphIn(page);
  await page.getByRole('button', { name: 'Share' }).click();
  const link = new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  expect(link.origin + link.pathname + link.search).toBe(page.url().split('?')[0]);
  await page.evaluate(() => localStorage.clear());
  await page.close();

  const friend = await context.newPage();
  await friend.goto(`./?manual${link.hash}`);
  await whenLoaded(friend);
  expect(await graphIn(friend)).toEqual(graph);
  await friend.goto(`./?manual${link.hash.slice(0, -40)}`);
  await expect(friend.getByRole('dialog')).toContainText('cut short');
  expect(await graphIn(friend)).toEqual(graph);
});

test('Back and Forward open the graph that the address names, with its undo steps', async ({ page }) => {
  const name = page.getByLabel('Graph name');
  await openEditor(page, 'graph=manual-gravity');
  await tune(page, 'speed', 7);
  const saved = page.url();
  await page.goto(saved + (await toFragment(JSON.stringify(emptyGraph('Shared')))));
  await expect(name).toHaveValue('Shared');
  await chooseFromMenu(page, 'Examples', 'Platformer');
  await page.goBack();
  await expect(name).toHaveValue('Shared');
  await page.goBack();
  await expect(field(page, 'speed')).toHaveValue('7');
  expect(page.url()).toBe(saved);
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(field(page, 'speed')).toHaveValue('4');
  await page.goForward();
  await expect(name).toHaveValue('Shared');
});

test('hostile text in a graph stays text in the page and in the code', async ({ page }) => {
  // It has no dot or slash, so that it is a valid name too.
  const name = `<img src=x onerror="hacked=1">'\`\${hacked=1}\`";hacked=1;"`;
  const prose = `${name} */ hacked=1; /*\nhacked=1;\u2028hacked=1; </script><script>hacked=1</script>`;
  const graph = {
    version: 1,
    name: prose,
    description: prose,
    parameters: { [name]: { type: 'float', default: 1, description: prose, group: prose } },
    variables: { [name]: { type: 'float' } },
    commands: { [name]: { description: prose } },
    controls: { [name]: {} },
    animator: {
      parameters: { [name]: { type: 'float' } },
      motions: { [name]: { duration: 1 } },
      layers: [
        {
          name,
          initial: name,
          states: { [name]: { motion: { type: '1d', parameter: name, children: [{ at: 0, motion: name }] } } },
        },
      ],
    },
    nodes: {
      [name]: { type: 'SetVariable', label: prose, settings: { name }, inputs: { value: { parameter: name } } },
      step: { type: 'Output', inputs: { character: { from: `${name}.character` } } },
      command: { type: 'Output', settings: { function: name } },
    },
    layout: { frames: { frame: { label: prose, nodes: [name] } }, notes: { note: { text: prose, at: [0, 300] } } },
  };
  await openEditor(page, 'graph=new');
  await openFile(page, 'hostile.graph.json', JSON.stringify(graph));
  await expect(page.getByRole('region', { name: 'About this graph' })).toContainText(name);
  await expect(page.getByRole('status', { name: 'Program' })).toHaveText('Running');
  await play(page, 2);
  await expect((await showPanel(page, 'Data')).getByRole('status')).toHaveText('1.00');
  await expect(await showPanel(page, 'Animator')).toContainText(name);
  await expect(await showPanel(page, 'TypeScript')).toContainText('export default');
  await showPanel(page, 'Controls');
  await chooseFromMenu(page, 'File', 'My graphs');
  await expect(page.getByRole('dialog')).toContainText(name);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  expect(await page.evaluate(() => 'hacked' in window)).toBe(false);
});

test('Export writes the module that the panel shows, and refuses a broken graph', async ({ page }) => {
  await openEditor(page, 'graph=manual-gravity');
  await tune(page, 'speed', 6.125);
  const { name, text } = await downloadOf(page, () => chooseFromMenu(page, 'Export', 'TypeScript module'));
  expect(name).toBe('manual-gravity.ts');
  expect(text).toContain('6.125');
  const code = (await showPanel(page, 'TypeScript')).getByRole('region');
  expect((await code.textContent())!.trim()).toBe(text.trim());

  await page.evaluate(() => window.locograph.canvas.reveal({ node: 'step' }));
  await page.getByRole('application', { name: 'Node canvas' }).press('Delete');
  await expect(page.getByRole('status', { name: 'Program' })).toContainText('Errors');
  await chooseFromMenu(page, 'Export', 'TypeScript module');
  await expect(page.getByText('A graph with errors cannot be exported')).toBeVisible();
  await expect(page.getByRole('tabpanel', { name: 'Problems' })).toContainText('Output');
});
