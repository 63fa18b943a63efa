import { drag, enter, graphIn, nodeOf, openEditor, play, pointIn } from '../../scripts/editor-driver.ts';
import {
  answer,
  blank,
  input,
  inputsOf,
  openGraph,
  output,
  placeOf,
  press,
  selectionIn,
  canvasOf,
  statusOf,
  titleOf,
  WALKER,
  wireMiddle,
} from './canvas-page.ts';
import { expect, test } from './fixtures.ts';

// Wide enough for the walker at full size, where a pixel is one unit of layout.
test.use({ viewport: { width: 1440, height: 800 } });

const by = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

async function selectAxes(page) {
  await drag(page, by(await pointIn(nodeOf(page, 'ahead'), 0.5, 0), 0, -20), await pointIn(nodeOf(page, 'side')));
}

test('nodes are selected by a box, moved, duplicated and deleted, each as one step to undo', async ({ page }) => {
  await openGraph(page);
  await selectAxes(page);
  expect(await selectionIn(page)).toEqual(['ahead', 'side']);
  await titleOf(page, 'flip').click({ modifiers: ['Shift'] });
  const grip = await pointIn(titleOf(page, 'ahead'));
  await drag(page, grip, by(grip, 20, -60));
  expect([await placeOf(page, 'side'), await placeOf(page, 'flip')]).toEqual([
    [20, 30],
    [120, 150],
  ]);

  await titleOf(page, 'direction').click();
  await press(page, 'Mod+D');
  expect(await inputsOf(page, 'direction2')).toEqual({ z: { from: 'ahead.value' } });
  await press(page, '[');
  expect(await selectionIn(page)).toEqual(['direction2', 'ahead']);
  await press(page, 'Mod+A', 'Delete');
  await expect(page.locator('[data-node-id], [data-wire-id]')).toHaveCount(0);
  await press(page, 'Mod+Z', 'Mod+Z', 'Mod+Z');
  expect(await graphIn(page)).toEqual(WALKER);
  await expect(page.locator('[data-wire-id]')).toHaveCount(4);
  await press(page, 'Mod+Shift+Z', 'Mod+Y');
  await expect(nodeOf(page, 'direction2')).toBeVisible();

  await test.step('Escape cancels a drag', async () => {
    const [before, { x, y }] = [await graphIn(page), await pointIn(titleOf(page, 'step'))];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 40, y + 80, { steps: 2 });
    expect(await placeOf(page, 'step')).toEqual([680, 80]);
    await press(page, 'Escape');
    await page.mouse.up();
    expect(await graphIn(page)).toEqual(before);
  });
});

test('frames and notes are made, moved and laid out, and hostile text stays text', async ({ page }) => {
  const hostile = '<img src=x onerror=alert(1)>';
  await openGraph(page);
  await selectAxes(page);
  await press(page, 'Mod+J');
  await answer(page, 'Keys');
  const frame = page.getByRole('group', { name: 'Frame: Keys' });
  const label = await pointIn(frame.getByText('Keys'));
  await drag(page, label, by(label, 10, -40));
  expect(await placeOf(page, 'side')).toEqual([10, 50]);
  await drag(page, await pointIn(titleOf(page, 'flip')), await pointIn(frame, 0.2, 0.97));
  expect((await graphIn(page)).layout!.frames!.keys.nodes).toEqual(['ahead', 'side', 'flip']);
  await press(page, 'Alt+P', 'F2');
  await answer(page, hostile);
  await expect(titleOf(page, 'flip')).toHaveText(hostile);

  const { x, y } = await blank(page);
  await page.mouse.move(x, y);
  await press(page, 'Alt+N');
  await page.keyboard.type('wasd');
  await press(page, 'Enter');
  await page.getByRole('note', { name: 'Note' }).dblclick();
  await page.keyboard.insertText(hostile);
  await page.mouse.click(x - 100, y);
  await expect(page.getByRole('note', { name: 'Note' })).toHaveText(hostile);
  await expect(canvasOf(page).locator('img')).toHaveCount(0);

  const before = await graphIn(page);
  await page.getByRole('button', { name: 'Auto-layout' }).click();
  await expect.poll(() => placeOf(page, 'step')).not.toEqual(before.layout!.nodes!.step);
  const bounds = (await frame.boundingBox())!;
  const within = [];
  for (const id of Object.keys(WALKER.nodes)) {
    const centre = await pointIn(nodeOf(page, id));
    if (
      centre.x > bounds.x &&
      centre.x < bounds.x + bounds.width &&
      centre.y > bounds.y &&
      centre.y < bounds.y + bounds.height
    )
      within.push(id);
  }
  expect(within).toEqual(['ahead', 'side']);
  await press(page, 'Mod+Z');
  expect(await graphIn(page)).toEqual(before);
});

test('a selection is grouped, entered, used twice, pasted into another tab and ungrouped', async ({
  page,
  context,
}) => {
  await openGraph(page);
  await titleOf(page, 'direction').click();
  await titleOf(page, 'move').click({ modifiers: ['Shift'] });
  await press(page, 'Mod+G');
  await expect(statusOf(page)).toContainText('comes back through motion');
  await titleOf(page, 'motion').click({ modifiers: ['Shift'] });
  await press(page, 'Mod+G');
  await titleOf(page, 'group').dblclick();
  await expect(page.getByRole('navigation', { name: 'Subgraphs' })).toHaveText('WalkerGroup');
  await expect(nodeOf(page, 'motion')).toBeVisible();
  await page.getByText('Name and sockets').click();
  await enter(page.getByRole('textbox', { name: 'Name of the subgraph' }), 'Stride');
  await expect(page.getByRole('navigation', { name: 'Subgraphs' })).toHaveText('WalkerStride');
  await enter(page.getByRole('textbox', { name: 'Name of input 2' }), 'amount');
  await page.getByRole('button', { name: 'Add output' }).click();
  await expect(input(page, 'output.value')).toBeAttached();
  await page.getByRole('button', { name: 'Walker', exact: true }).last().click();
  expect(await inputsOf(page, 'group')).toEqual({ amount: { from: 'ahead.value' } });

  const { x, y } = await wireMiddle(page, 'step.character');
  await page.mouse.click(x, y);
  await press(page, 'Space');
  await answer(page, 'Stride');
  await enter(nodeOf(page, 'stride').getByRole('spinbutton', { name: 'amount' }), 2);
  const [start, end] = [await play(page, 0), await play(page, 30, 'KeyW')];
  expect(end.position[2] - start.position[2]).toBeCloseTo(3, 1);

  await press(page, 'Mod+C');
  const other = await context.newPage();
  await openEditor(other, 'graph=new');
  await canvasOf(other).click({ position: { x: 200, y: 200 } });
  await press(other, 'Mod+V');
  await expect(titleOf(other, 'stride')).toHaveText('Stride');
  const pasted = await graphIn(other);
  expect([pasted.subgraphs, pasted.parameters]).toEqual([(await graphIn(page)).subgraphs, WALKER.parameters]);
  await press(other, 'Mod+Shift+G');
  expect(await inputsOf(other, 'direction')).toEqual({ z: 2 });
  await press(other, 'Mod+X');
  await expect(other.locator('[data-node-id]')).toHaveCount(1);
});

test('the view pans, zooms, fits and follows the minimap, and a large graph opens readable at its start', async ({
  page,
}) => {
  const link = (_, index) => [
    `n${index}`,
    { type: 'SetYaw', ...(index && { inputs: { character: { from: `n${index - 1}.character` } } }) },
  ];
  const nodes = {
    ...Object.fromEntries(Array.from({ length: 160 }, link)),
    step: { type: 'Output', inputs: { character: { from: 'n159.character' } } },
  };
  await openGraph(page, { version: 1, nodes });
  const first = nodeOf(page, 'n0');
  await expect(first).toBeInViewport({ ratio: 0.99 });
  expect((await titleOf(page, 'n0').boundingBox())!.height).toBeGreaterThan(11);
  await expect(nodeOf(page, 'step')).toBeHidden();

  const [point, before] = [await blank(page), await pointIn(first)];
  await page.mouse.move(point.x, point.y);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(point.x + 120, point.y - 30, { steps: 3 });
  await page.mouse.up({ button: 'right' });
  expect(await pointIn(first)).toEqual({ x: expect.closeTo(before.x + 120), y: expect.closeTo(before.y - 30) });
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const { width } = (await first.boundingBox())!;
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await first.boundingBox())!.width).toBeGreaterThan(width);

  await page.getByRole('img', { name: 'Minimap' }).click();
  await expect(nodeOf(page, 'n80')).toBeInViewport();
  await canvasOf(page).focus();
  await press(page, 'Home');
  for (const id of ['n0', 'step']) await expect(nodeOf(page, id)).toBeInViewport({ ratio: 0.99 });
  await press(page, 'Mod+F');
  await answer(page, 'n137');
  await expect(nodeOf(page, 'n137').getByRole('spinbutton')).toBeInViewport();
  expect((await graphIn(page)).layout).toBeUndefined();
});

test('an edit draws only the node that changed, and other tools can mark the canvas', async ({ page }) => {
  await openGraph(page, { ...WALKER, nodes: { ...WALKER.nodes, odd: { type: 'FromTheFuture', inputs: { gain: 2 } } } });
  await expect(nodeOf(page, 'odd')).toContainText('Unknown: FromTheFuture');
  const touched = await page.evaluate(async () => {
    const { history, canvas } = window.locograph;
    const ids = new Set();
    const note = (records) =>
      records.forEach(({ target }) =>
        ids.add(target.closest('[data-node-id], [data-wire-id]')?.dataset.nodeId ?? target.outerHTML),
      );
    const observer = new MutationObserver(note);
    observer.observe(document.querySelector('.lg-area')!, { subtree: true, childList: true, attributes: true });
    history.edit('Change', (graph) => ({
      ...graph,
      nodes: { ...graph.nodes, turn: { type: 'SetYaw', inputs: { yaw: 45 } } },
    }));
    await canvas.settled();
    note(observer.takeRecords());
    return [...ids];
  });
  expect(touched).toEqual(['turn']);

  await page.evaluate(() => {
    const { canvas } = window.locograph;
    canvas.showValues(({ node, socket }) => (node === 'ahead' ? `${socket} is 1` : undefined));
    canvas.dim(['direction']);
    canvas.extendMenu(({ node, socket, type }) => [
      { title: `Watch ${node}.${socket}, a ${type}`, run: () => canvas.showValues(undefined) },
    ]);
  });
  await expect(output(page, 'ahead.value')).toHaveText('value is 1');
  const usual = await nodeOf(page, 'move').evaluate((node) => getComputedStyle(node).backgroundColor);
  await expect(nodeOf(page, 'motion')).toHaveCSS('background-color', usual);
  await expect(nodeOf(page, 'direction')).not.toHaveCSS('background-color', usual);
  await input(page, 'direction.z').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Watch ahead.value, a float' }).click();
  await expect(output(page, 'ahead.value')).toHaveText('');
});
