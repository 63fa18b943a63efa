import type { Page } from '@playwright/test';
import { drag, enter, graphIn, nodeOf, openEditor, play, showPanel, pointIn } from '../../scripts/editor-driver.ts';
import { addConditions, addGlide, addMovement, openMachine } from '../../scripts/first-mode.ts';
import { answer, press, statusOf } from './canvas-page.ts';
import { expect, test } from './fixtures.ts';

const boxOf = (page: Page, mode: string) => page.locator(`.lg-machine [data-state="${mode}"]`);
const machineIn = async (page: Page) => (await graphIn(page)).nodes.movement.machine!;
const modeIn = (page: Page) => page.evaluate(() => window.locograph.controller!.mode);
const problemsIn = (page: Page) =>
  page.evaluate(() => window.locograph.session.compilation.diagnostics.map(({ message }) => message));

/** Puts the character somewhere, and gives the keys to the game. */
async function placeAt(page: Page, position: [number, number, number]) {
  await page.mouse.move(0, 0);
  await page.evaluate((at) => {
    (document.activeElement as HTMLElement).blur();
    window.locograph.controller!.teleport(at);
  }, position);
}

test('one drop of Swim on the machine lets third-person swim, and Swim can be read and copied', async ({ page }) => {
  await openEditor(page, 'graph=third-person');
  const before = await graphIn(page);
  const library = await showPanel(page, 'Library');
  await library.getByRole('button', { name: 'Open Swim' }).click();
  await expect(page.locator('.lg-read-only')).toContainText('from the library');
  expect(await graphIn(page)).toEqual(before);
  await showPanel(page, 'Library');
  await press(page, 'Escape');
  await expect(page.locator('.lg-read-only')).toBeHidden();

  await library.getByRole('group', { name: 'Swim' }).dragTo(nodeOf(page, 'movement'));
  await expect(statusOf(page)).toContainText(/Added the mode Swim, with .*swimSpeed/);
  const { imports, subgraphs, animator, tags } = await graphIn(page);
  expect([imports!['locograph/library'].at(-1), subgraphs, tags!.at(-1)]).toEqual(['Swim', undefined, 'water']);
  expect(Object.keys(animator!.motions)).toEqual(expect.arrayContaining(['swim', 'tread']));
  expect(await problemsIn(page)).toEqual([]);

  // From above the playground's pool, whose surface is at 2.75 m.
  await placeAt(page, [-16, 3.5, -27]);
  const floating = await play(page, 180);
  const swimming = await play(page, 90, 'KeyW');
  expect([await modeIn(page), swimming.grounded]).toEqual(['Swim', false]);
  expect(swimming.position[1]).toBeCloseTo(1.3, 0);
  expect(swimming.position[2] - floating.position[2]).toBeGreaterThan(2.5);

  await openMachine(page);
  await play(page, 2);
  await expect(boxOf(page, 'Swim')).toHaveAttribute('aria-current', 'true');
  await boxOf(page, 'Swim').dblclick();
  await play(page, 2);
  await expect(page.locator('[data-node-type=Trigger] [data-output=inside]').first()).toHaveText('true');
  await page.locator('[data-node-type=Trigger] .lg-title').first().click();
  await press(page, 'Delete');
  await expect(statusOf(page)).toContainText('Swim is read-only');
  await page.getByRole('button', { name: 'Make an editable copy' }).click();
  expect(Object.keys((await graphIn(page)).subgraphs!)).toEqual(['Swim']);
  await play(page, 2);
  expect([await modeIn(page), await problemsIn(page)]).toEqual(['Swim', []]);
  await press(page, 'Mod+Z', 'Mod+Z');
  expect(await graphIn(page)).toEqual(before);
});

test('a machine is edited by mouse and by keyboard, and its problems lead to their place', async ({ page }) => {
  await openEditor(page, 'graph=planet');
  await openMachine(page);
  await press(page, 'Space');
  await answer(page, 'Stunned');
  await page.getByRole('textbox', { name: 'Name of the new mode' }).press('Enter');

  await drag(
    page,
    await pointIn(boxOf(page, 'Ground').locator('.diagram-handle')),
    await pointIn(boxOf(page, 'Stunned')),
  );
  await expect(page.getByLabel('Condition of transition 1')).toBeFocused();
  await enter(page.getByLabel('Condition of transition 1'), 'jumpHeight > 1');
  expect((await graphIn(page)).nodes.movement.inputs!.jumpHeight).toEqual({ parameter: 'jumpHeight' });
  await play(page, 2);
  await expect(boxOf(page, 'Stunned')).toHaveAttribute('aria-current', 'true');

  await boxOf(page, 'Stunned').focus();
  await press(page, 'F2');
  await page.keyboard.type('Dazed\n');
  await expect(boxOf(page, 'Dazed')).toBeFocused();
  await press(page, 'Alt+ArrowUp', 't', 'ArrowRight', 'Enter');
  await page.keyboard.type('1 +\n');
  const { modes, transitions } = await machineIn(page);
  expect(modes.map(({ name }) => name)).toEqual(['Ground', 'Dazed', 'Air']);
  expect(transitions).toEqual([
    { from: 'Ground', to: 'Dazed', when: 'jumpHeight > 1' },
    { from: 'Dazed', to: 'Ground', when: '1 +' },
  ]);

  await press(page, 'Escape');
  await page.evaluate(() => window.locograph.canvas.show(undefined));
  await (await showPanel(page, 'Problems')).getByRole('button', { name: /transition 2/ }).click();
  await expect(page.getByLabel('Condition of transition 2')).toBeFocused();
  await page.locator('[data-transition="1"]').focus();
  await press(page, 'Alt+ArrowUp', 'Delete');
  expect((await machineIn(page)).transitions).toEqual(transitions!.slice(0, 1));

  const from = await pointIn(boxOf(page, 'Dazed'));
  await drag(page, from, { x: from.x, y: from.y + 50 });
  expect((await machineIn(page)).modes[1].at![1]).toBeGreaterThan(modes[1].at![1] + 30);
  await boxOf(page, 'Dazed').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(boxOf(page, 'Dazed')).toHaveCount(0);
  expect([(await machineIn(page)).transitions, (await graphIn(page)).nodes.movement.inputs!.jumpHeight]).toEqual([
    undefined,
    undefined,
  ]);
});

test("the manual's Glide, built from nothing, sinks at 1.5 m/s while Jump is held", async ({ page }) => {
  await openEditor(page, 'graph=third-person');
  await openMachine(page);
  await addGlide(page);
  await addMovement(page);
  await addConditions(page);
  expect(await problemsIn(page)).toEqual([]);
  await placeAt(page, [0, 8, 0]);
  await page.keyboard.down('Space');
  const [first, second] = [await play(page, 30), await play(page, 60)];
  expect(await modeIn(page)).toBe('Glide');
  expect(first.position[1] - second.position[1]).toBeCloseTo(1.5);
  await page.keyboard.up('Space');
  await play(page, 5);
  expect(await modeIn(page)).toBe('Walk');
});
