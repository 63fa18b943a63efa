import type { Page } from '@playwright/test';
import { chooseFromMenu, openEditor } from '../../scripts/editor-driver.ts';
import { expect, test } from './fixtures.ts';

// Software WebGL pays for every pixel, and a window any lower opens in the Play layout.
test.use({ viewport: { width: 900, height: 540 } });

const dialogOf = (page: Page) => page.getByRole('dialog', { name: 'Crowd' });

/** Keeps the count of the last instanced draw, and the instance matrices as they were last sent to WebGL. */
function watchDrawing() {
  const gl = WebGL2RenderingContext.prototype;
  const { drawElementsInstanced, bufferSubData } = gl;
  gl.drawElementsInstanced = function (...given) {
    Object.assign(window, { instances: given[4] });
    drawElementsInstanced.apply(this, given);
  };
  gl.bufferSubData = function (...given) {
    if (given[2].length === 16 * 10_000) Object.assign(window, { firstPlace: [...given[2].slice(12, 15)] });
    bufferSubData.apply(this, given);
  };
}

test('the crowd runs the open graph, draws as many instances as the slider says, and times the step', async ({
  page,
}) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.addInitScript(watchDrawing);
  await openEditor(page, 'graph=smooth-turn');
  expect(scripts.filter((url) => /crowd-dialog/.test(url))).toEqual([]);

  await chooseFromMenu(page, 'Examples', 'Crowd');
  const dialog = dialogOf(page);
  await expect(dialog).toContainText('the open graph, “Smooth turn”');
  expect(scripts.filter((url) => /crowd-dialog/.test(url))).not.toEqual([]);
  await expect(dialog.getByRole('checkbox')).toHaveCount(0);
  await expect.poll(() => page.evaluate('window.instances')).toBe(1000);
  expect(await page.evaluate(() => window.locograph.stage?.paused)).toBe(true);

  const slider = dialog.getByRole('slider', { name: 'Characters' });
  await slider.press('Home');
  await expect.poll(() => page.evaluate('window.instances')).toBe(100);
  // The first member starts at 9 m from the centre, on the scene's −Z, and goes round toward +X.
  await page.waitForFunction('firstPlace[0] > 4 && Math.abs(Math.hypot(...firstPlace) - 9) < 1.5');

  await slider.press('End');
  await expect(dialog).toContainText('10,000 characters');
  await expect.poll(() => page.evaluate('window.instances')).toBe(10_000);
  await expect(dialog.getByRole('group', { name: 'a step' })).toHaveText(/^(?!0\.00)[\d.]+ ms/);

  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(dialog).toHaveCount(0);
  expect(await page.evaluate(() => window.locograph.stage?.paused)).toBe(false);
});

test('an address opens the crowd, and a graph that cannot be steered gives way to an example', async ({ page }) => {
  await openEditor(page, 'graph=stealth-guard&crowd');
  await expect(dialogOf(page)).toContainText('the open graph, “Stealth guard”');
  await page.keyboard.press('Escape');
  await expect(dialogOf(page)).toHaveCount(0);

  await page.evaluate(() =>
    window.locograph.session.open({ version: 1, nodes: { step: { type: 'Output', settings: { function: 'step' } } } }),
  );
  await chooseFromMenu(page, 'Examples', 'Crowd');
  await expect(dialogOf(page)).toContainText('so each member runs the example “Third person”');
  await dialogOf(page).getByRole('checkbox', { name: 'Collide with ridges' }).check();
  await expect(dialogOf(page).getByRole('group', { name: 'a character' })).toHaveText(/^[\d.]+ [nµ]s/);

  await dialogOf(page).getByRole('combobox', { name: 'Other characters' }).selectOption('Collide and avoid');
  await expect(dialogOf(page)).toContainText('so each member runs the example “Stealth guard”');
});
