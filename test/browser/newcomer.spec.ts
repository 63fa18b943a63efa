import { drag, enter, graphIn, nodeOf, openEditor, play, showPanel, pointIn } from '../../scripts/editor-driver.ts';
import { answer, blank, input, inputsOf, openGraph, press, canvasOf, titleOf, WALKER } from './canvas-page.ts';
import { expect, test } from './fixtures.ts';

test('a dropped wire finds a socket by name, and a formula that grows makes room as one step to undo', async ({
  page,
}) => {
  const nodes = { ...WALKER.layout.nodes, turn: [330, 230] };
  await openGraph(page, { ...WALKER, layout: { nodes } });
  await drag(page, await pointIn(input(page, 'turn.yaw')), await blank(page, 0.3));
  await answer(page, 'camera pitch');
  expect(await inputsOf(page, 'turn')).toEqual({ yaw: { from: 'cameraAngles.pitch' } });

  const before = await graphIn(page);
  await enter(
    nodeOf(page, 'motion').getByLabel('formula', { exact: true }),
    'direction * pace * dt * a * b * c * d * e',
  );
  await expect(input(page, 'motion.e')).toBeInViewport();
  await page.evaluate(() => window.locograph.canvas.settled());
  const [grown, under] = [await nodeOf(page, 'motion').boundingBox(), await nodeOf(page, 'turn').boundingBox()];
  expect(under!.y).toBeGreaterThan(grown!.y + grown!.height);
  await press(page, 'Mod+Z');
  expect(await graphIn(page)).toEqual(before);
});

test("a subgraph moves clear of its panel, where an input's default is set", async ({ page }) => {
  await openGraph(page);
  await titleOf(page, 'direction').click();
  await press(page, 'Mod+G');
  await titleOf(page, 'group').dblclick();
  await page.getByText('Name and sockets').click();
  await expect(nodeOf(page, 'input')).toBeVisible();
  await page.evaluate(() => window.locograph.canvas.settled());
  const panel = await page.locator('.lg-subgraph').boundingBox();
  expect((await nodeOf(page, 'input').boundingBox())!.x).toBeGreaterThan(panel!.x + panel!.width);

  const field = page.getByLabel('Default of input 1');
  await enter(field, 1.5);
  await field.fill('7');
  await press(page, 'Escape', 'Escape');
  await input(page, `group.${(await graphIn(page)).subgraphs!.Group.inputs[0].name}`).focus();
  await press(page, 'Delete');
  // 1.5 times the walker's 2 m/s, for a second.
  expect((await play(page, 60)).position[2]).toBeCloseTo(3);
});

test('the character jumps straight after a slider is used, and crouches while the canvas has the focus', async ({
  page,
}) => {
  await openEditor(page, 'graph=third-person');
  await play(page, 10);
  await page.getByRole('slider', { name: 'jumpHeight' }).click();
  expect((await play(page, 10, 'Space')).grounded).toBe(false);
  await play(page, 120);

  await canvasOf(page).focus();
  await play(page, 30, 'KeyC', 'KeyW');
  const [start, end] = [await play(page, 0, 'KeyC', 'KeyW'), await play(page, 60, 'KeyC', 'KeyW')];
  expect(end.position[2] - start.position[2]).toBeCloseTo((await graphIn(page)).parameters!.crouchSpeed.default, 1);
});

test('the TypeScript panel says why a node lights no line', async ({ page }) => {
  await openGraph(page);
  const panel = await showPanel(page, 'TypeScript');
  await titleOf(page, 'flip').click();
  await expect(panel).toContainText('no lines of its own');
  await titleOf(page, 'motion').click();
  await expect(panel).not.toContainText('no lines of its own');
});

test("a unit warning's fix stands between the two nodes, and is undone in one step", async ({ page }) => {
  const nodes = {
    angle: { type: 'Atan2', inputs: { y: 1, x: 0 } },
    turn: { type: 'SetYaw', inputs: { yaw: { from: 'angle.result' } } },
    step: { type: 'Output', inputs: { character: { from: 'turn.character' } } },
  };
  const graph = { version: 1, nodes, layout: { nodes: { angle: [0, 0], turn: [120, 0], step: [280, 0] } } };
  await openGraph(page, graph);
  await (await showPanel(page, 'Problems')).getByRole('button', { name: 'Convert to degrees' }).click();
  await expect(nodeOf(page, 'toDegrees')).toBeInViewport({ ratio: 0.99 });
  await page.evaluate(() => window.locograph.canvas.settled());
  const boxes = await Promise.all(['angle', 'toDegrees', 'turn', 'step'].map((id) => nodeOf(page, id).boundingBox()));
  for (const [index, box] of boxes.slice(1).entries()) {
    expect(box!.x).toBeGreaterThan(boxes[index]!.x + boxes[index]!.width);
  }
  await press(page, 'Mod+Z');
  expect(await graphIn(page)).toEqual(graph);
});
