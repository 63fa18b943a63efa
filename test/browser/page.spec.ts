import { readdirSync, readFileSync } from 'node:fs';
import { chooseFromMenu, enter, graphIn, nodeOf, openEditor, showPanel } from '../../scripts/editor-driver.ts';
import { expect, test } from './fixtures.ts';

const GRAPHS = new URL('../../graphs/', import.meta.url);
const EXAMPLES = readdirSync(GRAPHS)
  .filter((file) => file.endsWith('.graph.json'))
  .map((file) => JSON.parse(readFileSync(new URL(file, GRAPHS), 'utf8')));

test('every example opens from the menu, runs and says what it teaches, with nothing fetched from outside the site', async ({
  page,
  baseURL,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openEditor(page);
  for (const { name, description } of EXAMPLES) {
    await chooseFromMenu(page, 'Examples', new RegExp(`^${name}`));
    await expect(page.getByRole('region', { name: 'About this graph' })).toHaveText(description);
    await expect(page.getByRole('status', { name: 'Program' })).toHaveText('Running');
  }
  await showPanel(page, 'Animator');
  await showPanel(page, 'TypeScript');
  await page.evaluate(() => window.locograph.stage!.whenReady());
  expect(fetched.length).toBeGreaterThan(5);
  expect(fetched.filter((url) => url.startsWith('http') && !url.startsWith(baseURL!))).toEqual([]);
});

test('no panel is cut off at the side, on a small screen or a large one', async ({ page }) => {
  await openEditor(page, 'graph=stealth-guard');
  for (const [width, height] of [
    [1280, 720],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByRole('button', { name: 'Export' })).toBeInViewport({ ratio: 1 });
    for (const title of ['Data', 'Controls', 'Animator', 'Setup', 'Parameters']) {
      const panel = await showPanel(page, title);
      await expect(panel.getByRole('heading').or(panel.getByRole('application')).first()).toBeInViewport({
        ratio: 0.99,
      });
      expect(await panel.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth), title).toBe(0);
    }
  }
});

test('a misspelt example in the address suggests the right one', async ({ page }) => {
  await openEditor(page, 'graph=platfromer');
  await expect(page.getByRole('dialog')).toContainText('Did you mean "platformer"?');
  expect((await graphIn(page)).name).toBe('Third person');
});

test('the graph is shown before the stage loads, and is edited and saved if it never does', async ({
  page,
  pageErrors,
}) => {
  await page.route(/\/stage(-[\w-]+\.js|\.ts)/, (route) => route.abort());
  await openEditor(page, 'graph=manual-gravity');
  await expect(page.getByRole('alert')).toContainText('The stage could not start');
  await expect(nodeOf(page, 'fall')).toBeVisible();
  await enter(page.getByLabel('Graph name'), 'Mine');
  await expect(page.getByRole('note', { name: 'Saving' })).toHaveText('Saved in this browser');
  expect(pageErrors.splice(0).filter((error) => !error.includes('/stage'))).toEqual([]);
});
