import { readFileSync } from 'node:fs';
import { chooseFromMenu, graphIn, nodeOf, openEditor, showPanel } from '../../scripts/editor-driver.ts';
import { overlaps } from '../../src/layout/geometry.ts';
import { input, openGraph, press, canvasOf, statusOf, titleOf } from './canvas-page.ts';
import { expect, test } from './fixtures.ts';
import { parseGraph } from '../../src/graph/read.ts';
import { BUNDLED } from '../graph-kit.ts';

const boxesIn = (page) =>
  page
    .locator('[data-node-id]')
    .evaluateAll((nodes) =>
      nodes.map((node) => ({ id: node.dataset.nodeId, ...node.getBoundingClientRect().toJSON() })),
    );

async function cutWire(page, socket: string) {
  await input(page, socket).focus();
  await press(page, 'Delete');
  await canvasOf(page).focus();
}

async function leave(page) {
  await page.getByRole('navigation', { name: 'Subgraphs' }).getByText('Third person').click();
}

/** A graph that holds its subgraphs itself. */
const openReleased = (page) =>
  openGraph(page, JSON.parse(readFileSync('test/fixtures/release/graphs/third-person.graph.json', 'utf8')));

test('every example, and each subgraph of it and of the library, opens whole and legible', async ({ page }) => {
  await openEditor(page, 'graph=new');
  const croppedIn = (graph) =>
    page.evaluate(async (opened) => {
      const { history, canvas } = window.locograph;
      const frame = () => new Promise(requestAnimationFrame);
      history.replace(opened);
      const cropped: string[] = [];
      for (const name of [undefined, ...Object.keys(opened.subgraphs ?? {})]) {
        canvas.show(name);
        await Promise.all([canvas.settled(), frame().then(frame)]);
        const area = document.querySelector('.lg-area')!.getBoundingClientRect();
        for (const item of document.querySelectorAll<HTMLElement>('.lg-node, .lg-frame, .lg-note')) {
          const { left, top, right, bottom, width } = item.getBoundingClientRect();
          const isInside = left >= area.left && top >= area.top && right <= area.right && bottom <= area.bottom;
          if (!isInside || width / item.offsetWidth < 0.645) cropped.push(`${opened.name} ${name}`);
        }
      }
      return [...new Set(cropped)];
    }, graph);
  const read = (file) => parseGraph(readFileSync(file)).graph;
  expect(await croppedIn(read('graphs/adventure.graph.json'))).toEqual([]);
  await page.setViewportSize({ width: 1440, height: 810 });
  expect(await croppedIn(read('library/movement.graph.json'))).toEqual([]);
  for (const name of BUNDLED) expect(await croppedIn(read(`graphs/${name}.graph.json`))).toEqual([]);
});

test('an error inside a subgraph marks its use, and once that is deleted the subgraph can go too', async ({ page }) => {
  await openReleased(page);
  await titleOf(page, 'turn').dblclick();
  await expect(page.getByRole('region', { name: 'About this graph' })).toContainText('Turns smoothly');
  await cutWire(page, 'heading.wish');
  await leave(page);
  await expect(nodeOf(page, 'turn')).toHaveAttribute('data-severity', 'error');
  await expect(nodeOf(page, 'turn')).toContainText('Inside Turn: "wish" is a float, which has no "x".');

  await titleOf(page, 'turn').click();
  await press(page, 'Delete');
  await (await showPanel(page, 'Problems')).getByRole('button', { name: 'Delete Turn' }).click();
  await expect(page.getByText('Running', { exact: true }).last()).toBeVisible();
  expect(await page.evaluate(() => window.locograph.session.compilation.diagnostics)).toEqual([]);
});

test('an output that loses its wire is warned of, and an undo from outside says where it was', async ({ page }) => {
  await openReleased(page);
  await titleOf(page, 'jump').dblclick();
  await cutWire(page, 'out.speed');
  await leave(page);
  await expect(nodeOf(page, 'jump')).toHaveAttribute('data-severity', 'warning');
  await press(page, 'Mod+Z');
  await expect(statusOf(page)).toContainText(/Undid .* in Jump and fall/);
  await expect(nodeOf(page, 'jump')).not.toHaveAttribute('data-severity');
});

test('ungrouping moves the other nodes out of the way', async ({ page }) => {
  await openReleased(page);
  await titleOf(page, 'jump').click();
  await press(page, 'Mod+Shift+G');
  await page.evaluate(() => (window.locograph.canvas.zoomToFit(), window.locograph.canvas.settled()));
  const boxes = await boxesIn(page);
  expect(boxes.map(({ id }) => id)).toContain('takeOff');
  expect(
    boxes.flatMap((a) => boxes.flatMap((b) => (a.id < b.id && overlaps(a, b) ? `${a.id} on ${b.id}` : []))),
  ).toEqual([]);
});

test('Find says which subgraph holds a node, and a copied use is pasted straight into a new graph', async ({
  page,
}) => {
  await openReleased(page);
  await titleOf(page, 'crouch').click();
  await press(page, 'Mod+C', 'Mod+F');
  await page.keyboard.type('Gravity');
  await expect(page.getByRole('option', { name: 'Gravity' })).toContainText('in Jump and fall');
  await press(page, 'Escape');
  await chooseFromMenu(page, 'File', 'New graph');
  await expect(nodeOf(page, 'move')).toHaveCount(0);
  await press(page, 'Mod+V');
  await expect(nodeOf(page, 'crouch')).toBeVisible();
  expect(Object.keys((await graphIn(page)).parameters!)).toEqual(['crouchHeight']);
});
