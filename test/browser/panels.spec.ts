import type { Locator, Page } from '@playwright/test';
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
} from '../../scripts/editor-driver.ts';
import { expect, test } from './fixtures.ts';

const programStatus = (page: Page) => page.getByRole('status', { name: 'Program' });
const field = (within: Locator, name: string) =>
  within.getByLabel(name, { exact: true }).and(within.page().locator('input, select, output'));
const press = (within: Locator | Page, name: string) => within.getByRole('button', { name, exact: true }).click();

/** Adds an entry to a list, and names it by typing, since its name has the focus. */
async function add(page: Page, noun: string, kind: string | undefined, name: string) {
  if (kind) await chooseFromMenu(page, `Add ${noun}`, kind);
  else await press(page, `Add ${noun}`);
  await expect(page.locator('input:focus')).toHaveAccessibleName(/^Name of /);
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
}

/** Metres along x that a tenth of a second of a key gives. */
async function strideOf(page: Page, key = 'KeyD') {
  const [from] = (await play(page, 0)).position;
  return (await play(page, 6, key)).position[0] - from;
}

test('a slider tunes the character as it is dragged, with no recompile, and is one step to undo', async ({ page }) => {
  await openEditor(page, 'graph=manual-gravity');
  const program = await page.evaluateHandle(() => window.locograph.controller!.program);
  const slider = page.getByRole('slider', { name: 'speed slider', exact: true });
  const [from, to] = [await pointIn(slider, 1 / 3), await pointIn(slider, 1.1)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  expect(await page.evaluate(() => window.locograph.controller!.parameters.speed)).toBe(12);
  await page.mouse.up();
  expect(await strideOf(page, 'ArrowLeft')).toBeCloseTo(-1.2);
  expect(await program.evaluate((before) => before === window.locograph.controller!.program)).toBe(true);

  await page.keyboard.press('ControlOrMeta+Z');
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeDisabled();
  expect(await strideOf(page)).toBeCloseTo(0.4);
});

test('a field refuses bad text with a reason, and typing in it neither plays nor undoes', async ({ page }) => {
  await openEditor(page, 'graph=manual-gravity');
  const before = await graphIn(page);
  const panel = page.getByRole('tabpanel');
  for (const [name, text, reason] of [
    ['speed', 'fast', 'is not a number'],
    ['Name of speed', 'gravity', 'is taken'],
    ['Name of speed', 'a.b', 'no dot'],
  ]) {
    await enter(field(panel, name), text);
    await expect(panel.getByRole('alert')).toContainText(reason);
    expect(await strideOf(page)).toBe(0);
    await page.keyboard.press('Escape');
  }
  await enter(field(await showPanel(page, 'Setup'), 'Slope limit'), 91);
  await expect(page.getByRole('alert')).toHaveText('It must be at most 90.');
  await page.keyboard.press('Escape');
  expect(await graphIn(page)).toEqual(before);

  await enter(page.getByLabel('Graph name'), 'Mine');
  await page.getByLabel('Description', { exact: true }).press('ControlOrMeta+Z');
  expect((await graphIn(page)).name).toBe('Mine');
});

test('a broken graph plays on, and a problem leads to its node', async ({ page }) => {
  await openEditor(page, 'graph=manual-gravity');
  await page.evaluate(() =>
    window.locograph.history.edit('Misspell', (graph) => ({
      ...graph,
      nodes: { ...graph.nodes, fall: { ...graph.nodes.fall, type: 'Gravty' } },
    })),
  );
  await expect(programStatus(page)).toHaveText('Errors: playing the last working version');
  expect(await strideOf(page)).toBeCloseTo(0.4);

  await programStatus(page).click();
  const problem = page.getByRole('tabpanel', { name: 'Problems' }).getByRole('listitem');
  await problem.getByRole('button', { name: 'Did you mean' }).click();
  expect(await page.evaluate(() => window.locograph.canvas.selection)).toEqual(['fall']);
  await press(page, 'Undo');
  await expect(programStatus(page)).toHaveText('Running');
});

test('a problem that has a quick fix applies it in one click', async ({ page }) => {
  await openEditor(page, 'graph=manual-gravity');
  await page.evaluate(() => window.locograph.canvas.reveal({ node: 'motion' }));
  await enter(nodeOf(page, 'motion').getByRole('textbox', { name: 'formula' }), 'vec(h * speed, fall, v * speed)');
  const problems = await showPanel(page, 'Problems');
  await problems.getByRole('listitem').getByRole('button').last().click();
  await expect(problems).toHaveText('No problems');
  expect(await strideOf(page)).toBeCloseTo(0.4);
});

test('the code is printed only while it shows, and a node and its lines lead to each other', async ({ page }) => {
  await openEditor(page, 'graph=manual-gravity');
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('code-panel')));
  expect(await fetched()).toBe(false);
  const code = await showPanel(page, 'TypeScript');
  await nodeOf(page, 'fall').click({ position: { x: 30, y: 5 } });
  const highlighted = code.locator('[data-highlighted]');
  await expect(highlighted.first()).toContainText('Gravity');
  await expect(highlighted.first()).toBeInViewport();
  await code.locator('[data-line]', { hasText: '// CharacterMove' }).first().click();
  expect(await page.evaluate(() => window.locograph.canvas.selection)).toEqual(['move']);
  await expect(highlighted.first()).toContainText('CharacterMove');
});

test('inputs, variables and commands are declared, bound to the stage and renamed with their uses', async ({
  page,
}) => {
  await openEditor(page, 'graph=new');
  const data = await showPanel(page, 'Data');
  await add(page, 'input', 'vector', 'target');
  await field(data, 'Stage binding of target').selectOption('dummyPosition');
  await press(data, 'Add GetInput node for target');
  await add(page, 'variable', 'float', 'score');
  await enter(field(data, 'Initial value of score'), 3);
  await press(data, 'Add SetVariable node for score');
  await add(page, 'command', undefined, 'Go');
  await press(data, 'Add argument');
  await enter(field(data, 'Argument 1 of Go'), 'point');
  await field(data, 'Stage binding of Go').selectOption('click');
  await press(data, 'Add Arguments node for Go');
  for (const [from, to] of [
    ['target', 'goal'],
    ['score', 'points'],
    ['Go', 'Walk'],
  ]) {
    await enter(field(data, `Name of ${from}`), to);
  }
  await expect(programStatus(page)).toHaveText('Running');
  const graph = await graphIn(page);
  expect(graph).toMatchObject({
    inputs: { goal: { type: 'vector', stage: 'dummyPosition' } },
    variables: { points: { type: 'float', default: 3 } },
    commands: { Walk: { arguments: [{ name: 'point', type: 'vector' }], stage: 'click' } },
  });
  const named = Object.values(graph.nodes).flatMap(({ settings }) => Object.values(settings!));
  expect(named).toEqual(['step', 'goal', 'points', 'Walk', 'Walk']);
});

test('a command is tried from its panel, and variables show their live values', async ({ page }) => {
  await openEditor(page, 'graph=click-to-move');
  const data = await showPanel(page, 'Data');
  await press(data, 'Details of SetDestination');
  await enter(field(data, 'point x'), 2.5);
  await press(data, 'Call SetDestination');
  await expect(field(data, 'Value of destination')).toHaveText('2.50, 0.00, 0.00');
  await play(page, 400);
  await expect(field(data, 'Value of arrived')).toHaveText('true');
});

test('a key is rebound by pressing it, and the capsule and view reach the program', async ({ page }) => {
  await openEditor(page, 'graph=manual-gravity');
  const controls = await showPanel(page, 'Controls');
  await press(controls, 'Details of Horizontal');
  await press(controls, 'Remove D');
  await controls.getByLabel('Horizontal positive: press a key').press('KeyL');
  expect(await strideOf(page, 'KeyD')).toBe(0);
  expect(await strideOf(page, 'KeyL')).toBeCloseTo(0.4);
  await press(controls, 'Reset to default');
  expect((await graphIn(page)).controls).toBeUndefined();

  const setup = await showPanel(page, 'Setup');
  await enter(field(setup, 'Radius'), '0,3');
  await field(setup, 'Camera').selectOption('overhead');
  await press(setup, 'Start here');
  expect((await graphIn(page)).stage!.position).toEqual([10.4, 12, -22]);
  expect(await page.evaluate(() => window.locograph.controller!.program)).toMatchObject({
    capsule: { radius: 0.3 },
    view: { camera: 'overhead' },
  });
});

test("a blend space shows the live point, and a child's drag is one step to undo", async ({ page }) => {
  await openEditor(page, 'graph=manual-gravity');
  const before = await graphIn(page);
  const space = (await showPanel(page, 'Animator')).getByRole('img', { name: 'Blend space' });
  await space.scrollIntoViewIfNeeded();
  const idle = await pointIn(space.getByTestId('live-point'));
  await play(page, 20, 'KeyD');
  const running = await pointIn(space.getByTestId('live-point'));
  expect(running.x - idle.x).toBeGreaterThan(50);
  expect(running.y).toBeCloseTo(idle.y);

  await drag(page, idle, { x: idle.x - 40, y: idle.y });
  const { motion } = (await graphIn(page)).animator!.layers[0].states.Move;
  expect(typeof motion === 'object' && (motion.children[0].at as number[])[0]).toBeLessThan(-1);
  await press(page, 'Undo');
  expect(await graphIn(page)).toEqual(before);
});

test('an animator with a nested tree, a transition and a masked layer is built in its panel', async ({ page }) => {
  await openEditor(page, 'graph=new');
  const panel = await showPanel(page, 'Animator');
  await panel.getByRole('button', { name: 'Walk and run' }).click();
  await add(page, 'animator parameter', 'float', 'Turn');
  await add(page, 'animator parameter', 'bool', 'Tired');
  await enter(field(panel, 'Initial value of Turn'), 1);
  await field(panel, 'Initial value of Tired').check();
  await press(page, 'Respawn');
  await add(page, 'motion', undefined, 'spin');
  await enter(field(panel, 'Turn rate of spin'), 90);

  await press(panel, 'Details of Move child 1');
  await field(panel, 'Kind of Move child 1').selectOption('1d');
  await field(panel, 'Parameter x of Move child 1').selectOption('Turn');
  await press(panel, 'Add a child to Move child 1');
  await field(panel, 'Motion of Move child 1 child 2').selectOption('spin');
  await expect(panel.getByRole('img', { name: 'Blend space of Turn' })).toContainText('Turn 1.00');

  await add(page, 'state', undefined, 'Rest');
  await field(panel, 'Motion of Rest').selectOption('crouch');
  await press(panel, 'Add transition');
  await press(panel, 'Add condition');
  await field(panel, 'Parameter of condition 1 of transition 1').selectOption('Tired');
  await play(page, 90);
  await expect(
    panel.getByRole('group', { name: 'Rest' }).getByRole('img', { name: 'Playing', exact: true }),
  ).toBeVisible();

  await press(panel, 'Add layer');
  await enter(field(panel, 'Layer name'), 'Arms');
  await enter(field(panel, 'Add a bone'), 'spine');
  await enter(field(panel, 'Layer weight'), 0.5);
  await expect(programStatus(page)).toHaveText('Running');
  const { layers, motions } = (await graphIn(page)).animator!;
  expect(motions.spin).toEqual({ duration: 1, turnRate: 90 });
  expect(layers[0].transitions).toMatchObject([
    { from: 'Move', to: 'Rest', conditions: [{ parameter: 'Tired', is: 'true' }] },
  ]);
  expect(layers[1]).toMatchObject({ name: 'Arms', weight: 0.5, mask: ['spine'] });
});

test('the theme and the panes are changed, by keyboard too, and remembered', async ({ page }) => {
  await openEditor(page, 'graph=manual-gravity');
  const widthOfGraph = async () =>
    (await page.getByRole('region', { name: 'Graph', exact: true }).boundingBox())!.width;
  const before = await widthOfGraph();
  const divider = await pointIn(page.getByRole('separator', { name: 'Resize the graph' }));
  await drag(page, divider, { x: divider.x - 200, y: divider.y });
  await page.getByRole('button', { name: 'View', exact: true }).press('Enter');
  await page.getByRole('menuitemradio', { name: 'Dark theme' }).press('Enter');
  await page.getByRole('tab', { name: 'Parameters' }).press('ArrowLeft');
  await expect(page.getByRole('tabpanel', { name: 'Setup' })).toBeVisible();

  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(26, 29, 36)');
  await expect.poll(widthOfGraph).toBeCloseTo(before - 200, -1);
  await chooseFromMenu(page, 'View', 'Graph above the stage');
  await expect.poll(widthOfGraph).toBe(1280);
  await expect(nodeOf(page, 'move')).toBeVisible();
});
