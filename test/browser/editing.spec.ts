import { enter, graphIn, nodeOf, openEditor, showPanel } from '../../scripts/editor-driver.ts';
import { blank, canvasOf, inputsOf, openGraph, press, titleOf } from './canvas-page.ts';
import { expect, test } from './fixtures.ts';

test('keys reach the canvas without a click on it, and no edit loses work', async ({ page }) => {
  await openGraph(page);
  const point = await blank(page);
  await page.mouse.move(point.x, point.y);
  await press(page, 'Space');
  await expect(page.getByRole('combobox', { name: 'Add a node' })).toBeFocused();
  await press(page, 'Escape');

  await titleOf(page, 'flip').click();
  const setup = await showPanel(page, 'Setup');
  await press(page, 'Mod+C', 'Delete');
  await expect(nodeOf(page, 'flip')).toHaveCount(0);
  await press(page, 'Mod+V');
  await expect(nodeOf(page, 'flip')).toHaveCount(1);

  await setup.getByLabel('Description').fill('Not meant');
  await press(page, 'Escape');
  expect((await graphIn(page)).description).toBeUndefined();

  const formula = nodeOf(page, 'motion').getByLabel('formula');
  const { height } = (await formula.boundingBox())!;
  await formula.fill('let step = pace * dt');
  await press(page, 'Shift+Enter');
  await page.keyboard.type('direction * step\n');
  expect((await graphIn(page)).nodes.motion.settings!.formula).toBe('let step = pace * dt\ndirection * step');
  expect(await inputsOf(page, 'motion')).toEqual({
    direction: { from: 'direction.result' },
    pace: { parameter: 'pace' },
  });
  await expect.poll(async () => (await formula.boundingBox())!.height).toBeGreaterThan(height * 1.4);

  const parameters = await showPanel(page, 'Parameters');
  await parameters.getByRole('button', { name: 'Details of pace' }).click();
  for (const type of ['bool', 'float']) await parameters.getByLabel('Type of pace').selectOption(type);
  await parameters.getByRole('button', { name: 'Delete pace' }).click();
  await expect(page.getByText('Deleted the parameter "pace". It had 1 use.')).toBeVisible();
  expect((await inputsOf(page, 'motion'))!.pace).toBe(2);
});

test('events, tags, markers and animator states are edited in the panels', async ({ page }) => {
  await openEditor(page, 'graph=adventure');
  const data = await showPanel(page, 'Data');
  await enter(data.getByLabel('Name of footstep'), 'step');
  await data.getByLabel('Name of ice').fill('snow');
  await expect(data.getByRole('alert')).toContainText('The imported subgraph Ground uses "ice"');
  await press(page, 'Escape');
  await data.getByRole('button', { name: 'Add tag' }).click();
  await enter(data.getByLabel('Name of tag'), 'lava');

  const animator = await showPanel(page, 'Animator');
  await animator.getByRole('button', { name: 'Enlarge the diagram' }).click();
  await expect(canvasOf(page)).toBeHidden();
  await page.locator('[data-state="Land"]').click();
  await press(page, 'Shift+T');
  await page.getByRole('button', { name: 'Back to the graph' }).click();
  await expect(canvasOf(page)).toBeVisible();
  await animator.getByRole('button', { name: 'Details of idle' }).click();
  await animator.getByRole('button', { name: 'Add a marker to idle' }).click();
  await animator.getByLabel('Event of marker 1 of idle').selectOption('step');
  const { tags, animator: edited } = await graphIn(page);
  expect([tags!.at(-1), edited!.layers[0].transitions!.at(-1)]).toEqual(['lava', { to: 'Land' }]);
  expect([edited!.motions.idle.markers, edited!.motions.walk.markers![0].event]).toEqual([
    [{ at: 0, event: 'step' }],
    'step',
  ]);

  await animator.getByRole('button', { name: 'Delete layer' }).click();
  await expect(page.getByText('It was the last one, so nothing is animated')).toBeVisible();
});
