import { drag, enter, graphIn, nodeOf, play, pointIn } from '../../scripts/editor-driver.ts';
import * as canvas from './canvas-page.ts';
import {
  answer,
  blank,
  dragWire,
  input,
  inputsOf,
  openGraph,
  output,
  press,
  statusOf,
  titleOf,
  WALKER,
  wireMiddle,
} from './canvas-page.ts';
import { expect, test } from './fixtures.ts';

// Wide enough for the walker at full size, where a pixel is one unit of layout.
test.use({ viewport: { width: 1440, height: 800 } });

test.beforeEach(({ page }) => openGraph(page));

/** How far the character goes in half a second of W. */
async function walk(page) {
  const [before, after] = [await play(page, 0), await play(page, 30, 'KeyW')];
  return after.position.map((value, axis) => Math.round((value - before.position[axis]) * 10) / 10 + 0);
}

test('rewiring with the mouse changes the motion, and the character keeps its place', async ({ page }) => {
  expect(await walk(page)).toEqual([0, 0, 1]);
  const { position } = await play(page, 1);
  // A selected node's wires are drawn in front, and must not take the press on their other end.
  await titleOf(page, 'ahead').click();
  await drag(page, await pointIn(input(page, 'direction.z')), await pointIn(input(page, 'direction.x')));
  expect(await inputsOf(page, 'direction')).toEqual({ x: { from: 'ahead.value' } });
  expect((await play(page, 1)).position).toEqual(position);
  expect(await walk(page)).toEqual([1, 0, 0]);
  await press(page, 'Mod+Z');
  expect(await walk(page)).toEqual([0, 0, 1]);

  await test.step('a click on a wired input leaves its wire, and pulling it off removes it', async () => {
    await input(page, 'direction.z').click();
    expect(await graphIn(page)).toEqual(WALKER);
    await drag(page, await pointIn(input(page, 'direction.z')), await blank(page));
    expect(await walk(page)).toEqual([0, 0, 0]);
  });

  await test.step('a stroke cuts the wires that it crosses', async () => {
    const { x, y } = await wireMiddle(page, 'step.character');
    await page.keyboard.down('Control');
    await page.mouse.move(x, y - 30);
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(x, y + 30, { steps: 3 });
    await page.mouse.up({ button: 'right' });
    await page.keyboard.up('Control');
    await expect(page.locator('[data-wire-id]')).toHaveCount(2);
    expect(await inputsOf(page, 'step')).toBeUndefined();
  });

  await test.step('two clicks make a wire too', async () => {
    await output(page, 'ahead.value').click();
    await input(page, 'direction.y').click();
    expect(await inputsOf(page, 'direction')).toEqual({ y: { from: 'ahead.value' } });
  });
});

test('unfit sockets dim, and a refused drop says why and leaves the old wire', async ({ page }) => {
  const [start, end] = [await pointIn(output(page, 'side.value')), await pointIn(input(page, 'move.motion'))];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await expect(input(page, 'move.motion')).toHaveCSS('opacity', '0.25');
  await expect(input(page, 'direction.x')).toHaveCSS('opacity', '1');
  await expect(page.locator('[data-loose]')).toBeAttached();
  await page.mouse.up();
  await expect(statusOf(page)).toContainText(/vector.*float/);
  await expect(page.locator('[data-incompatible], [data-loose]')).toHaveCount(0);
  await dragWire(page, 'motion.result', 'motion.direction');
  await expect(statusOf(page)).toContainText('loop');
  expect(await graphIn(page)).toEqual(WALKER);

  await test.step('each type has its own colour and shape, and the Character wire is the thickest', async () => {
    await page.evaluate(() => window.locograph.canvas.addNode({ type: 'Rotation' }));
    await nodeOf(page, 'move').getByRole('button', { name: 'More inputs' }).click();
    const looks = await page.evaluate(() =>
      ['float', 'bool', 'vector', 'rotation', 'character'].map((type) => {
        const style = getComputedStyle(document.querySelector(`.lg-socket[data-type=${type}]`)!, '::before');
        return [style.backgroundColor, [style.borderRadius, style.rotate, style.clipPath, style.borderWidth].join()];
      }),
    );
    expect([0, 1].map((index) => new Set(looks.map((look) => look[index])).size)).toEqual([5, 5]);
    const widthOf = (id) =>
      page
        .locator(`[data-wire-id="${id}"] .lg-wire-line`)
        .evaluate((line) => parseFloat(getComputedStyle(line).strokeWidth));
    expect(await widthOf('step.character')).toBeGreaterThan(2 * (await widthOf('move.motion')));
  });
});

test('the search opens by Space, by a right click and by a dropped wire, which filters it', async ({ page }) => {
  await drag(page, await pointIn(output(page, 'direction.result')), await blank(page));
  await expect(page.getByRole('combobox', { name: 'Add a node that takes a vector' })).toBeFocused();
  await expect(page.getByRole('option', { name: 'Normalize', exact: true })).toBeAttached();
  await expect(page.getByRole('option', { name: 'Sin', exact: true })).toHaveCount(0);
  await answer(page, 'Vector3.ProjectOnPlane');
  expect(await inputsOf(page, 'projectOnPlane')).toEqual({ vector: { from: 'direction.result' } });
  await press(page, 'Mod+Z');
  expect(await graphIn(page)).toEqual(WALKER);

  await drag(page, await pointIn(input(page, 'turn.yaw')), await blank(page));
  await answer(page, 'smdampang');
  expect(await inputsOf(page, 'turn')).toEqual({ yaw: { from: expect.stringMatching(/^smoothDampAngle\./) } });
  await press(page, 'Space');
  await answer(page, 'gravity');
  await expect(nodeOf(page, 'gravity')).toBeFocused();
  const { x, y } = await blank(page, 0.95, 0.1);
  await page.mouse.click(x, y, { button: 'right' });
  await page.getByRole('option', { name: 'GetButton', exact: true }).click();
  await expect(nodeOf(page, 'getButton')).toBeInViewport();
});

test('a node dropped on a wire is inserted, and deleting it closes the chain', async ({ page }) => {
  await drag(page, await pointIn(titleOf(page, 'flip')), await wireMiddle(page, 'direction.z'));
  expect(await inputsOf(page, 'direction')).toEqual({ z: { from: 'flip.result' } });
  expect(await walk(page)).toEqual([0, 0, -1]);
  const [flip, direction] = [await nodeOf(page, 'flip').boundingBox(), await nodeOf(page, 'direction').boundingBox()];
  expect(flip!.x + flip!.width).toBeLessThan(direction!.x);
  await press(page, 'Mod+Z');
  expect(await graphIn(page)).toEqual(WALKER);

  await drag(page, await pointIn(titleOf(page, 'turn')), await wireMiddle(page, 'step.character'));
  expect(await inputsOf(page, 'step')).toEqual({ character: { from: 'turn.character' } });
  await press(page, 'Delete');
  expect(await inputsOf(page, 'step')).toEqual({ character: { from: 'move.character' } });

  await test.step('a double click bends a wire, and a selected wire can be deleted', async () => {
    const { x, y } = await wireMiddle(page, 'motion.direction');
    await page.mouse.dblclick(x, y);
    expect(await inputsOf(page, 'reroute')).toEqual({ value: { from: 'direction.result' } });
    expect(await walk(page)).toEqual([0, 0, 1]);
    await press(page, 'Delete');
    await page.mouse.click(x, y);
    await press(page, 'Delete');
    expect(await inputsOf(page, 'motion')).toEqual({ pace: { parameter: 'pace' } });
  });
});

test('fields are typed, scrubbed and promoted, and keys in them edit only the text', async ({ page }) => {
  const field = nodeOf(page, 'direction').getByRole('spinbutton', { name: 'x' });
  await titleOf(page, 'direction').click();
  await field.click();
  await page.keyboard.type('12');
  await press(page, 'Backspace', 'Home', 'Delete', 'Space');
  await page.keyboard.type('0,5');
  await press(page, 'Enter');
  expect(await inputsOf(page, 'direction')).toMatchObject({ x: 0.5 });
  await enter(field, 'fast');
  await expect(statusOf(page)).toContainText('"fast" is not a number');
  await expect(field).toHaveValue('0.5');

  const { x, y } = await pointIn(field);
  await drag(page, { x, y }, { x: x + 100, y });
  await expect(field).toHaveValue('1.5');
  await press(page, 'Mod+Z');
  await expect(field).toHaveValue('0.5');

  await field.hover();
  await page.getByRole('button', { name: 'Make x a parameter' }).click();
  expect((await graphIn(page)).parameters!.directionX).toEqual({ type: 'float', default: 0.5 });
  await nodeOf(page, 'direction').getByRole('button', { name: 'x: the parameter directionX' }).click();
  await page.getByRole('menuitem', { name: 'Rename the parameter…' }).click();
  await answer(page, 'drift');
  expect(await inputsOf(page, 'direction')).toMatchObject({ x: { parameter: 'drift' } });
  expect(await walk(page)).toEqual([0.5, 0, 1]);

  await test.step('tooltips give the summary, the unit and the name in Unity', async () => {
    await titleOf(page, 'move').hover();
    await expect(page.getByRole('tooltip')).toContainText(/Translate.*\. *In Unity: .*Translate/);
    await input(page, 'turn.yaw').hover();
    await expect(page.getByRole('tooltip')).toContainText('Unit: degrees');
  });

  await test.step('a setting offers to declare what it names', async () => {
    await page.evaluate(() => window.locograph.canvas.addNode({ type: 'GetVariable' }));
    await nodeOf(page, 'getVariable').getByRole('button', { name: 'name: not chosen' }).click();
    await page.getByRole('option', { name: 'New variable…' }).click();
    await answer(page, 'a.b');
    await expect(page.locator('.lg-prompt')).toContainText('no dot');
    await page.locator('.lg-prompt select').selectOption('vector');
    await page.locator('.lg-prompt input').focus();
    await answer(page, 'target');
    expect((await graphIn(page)).variables).toEqual({ target: { type: 'vector' } });
    await expect(nodeOf(page, 'getVariable').locator('[data-output]')).toHaveAttribute('data-type', 'vector');
  });
});

test('a formula gets a socket for each name, and marks an error at its column while the last program plays', async ({
  page,
}) => {
  const [node, text] = [nodeOf(page, 'motion'), nodeOf(page, 'motion').getByRole('textbox', { name: 'formula' })];
  await enter(text, 'direction * nromalize(pace)');
  await expect(node).toHaveAttribute('data-severity', 'error');
  await expect(node.locator('mark')).toHaveText('nromalize');
  await expect(node).toContainText('Column 13');
  expect(await walk(page)).toEqual([0, 0, 1]);
  await enter(text, 'direction * boost * dt');
  expect(await inputsOf(page, 'motion')).toEqual({ direction: { from: 'direction.result' } });
  await enter(node.getByRole('spinbutton', { name: 'boost' }), 6);
  expect(await walk(page)).toEqual([0, 0, 3]);
});

test('a graph is wired by the keyboard alone', async ({ page }) => {
  await canvas.canvasOf(page).focus();
  await press(page, 'Mod+F');
  await answer(page, 'side');
  await expect(nodeOf(page, 'side')).toBeFocused();
  await press(page, 'Tab');
  await expect(nodeOf(page, 'side').getByRole('button', { name: 'value output, float' })).toBeFocused();
  await press(page, 'Enter');
  await answer(page, 'direction.x');
  expect(await inputsOf(page, 'direction')).toMatchObject({ x: { from: 'side.value' } });

  await press(page, 'Escape', 'ArrowUp', 'ArrowRight');
  await expect(page.getByRole('group', { name: 'CombineVector (direction)' })).toBeFocused();
  await press(page, 'Tab', 'Tab', 'Delete');
  expect(await inputsOf(page, 'direction')).toEqual({ z: { from: 'ahead.value' } });
  await press(page, 'Tab', 'Tab', 'Tab', 'ArrowUp', 'Tab', 'Enter');
  expect((await graphIn(page)).parameters!.directionX).toEqual({ type: 'float', default: 0.1 });
  await press(page, 'Shift+F10');
  await expect(page.getByRole('menu')).toBeVisible();
  await press(page, 'Escape', 'Shift+ArrowDown', 'Shift+ArrowRight');
  expect(await canvas.placeOf(page, 'direction')).toEqual([190, 20]);
  await press(page, '?');
  await expect(page.getByRole('dialog', { name: 'Shortcuts' })).toContainText(/Duplicate(Ctrl|⌘)\+D/);
});
