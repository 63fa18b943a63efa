import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { openEditor, play } from '../../scripts/editor-driver.ts';

export const trackOf = (page: Page) => page.getByRole('slider', { name: 'Timeline' });
export const statusOf = (page: Page) => page.getByRole('status', { name: 'Timeline' });
export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

export const stateOf = (page: Page): Promise<number[]> => page.evaluate(() => [...window.locograph.controller.state]);
export const positionOf = (page: Page): Promise<number[]> => page.evaluate(() => window.locograph.controller.position);

/** Runs to the right for 2 s, and jumps at frame 31. The top, 1.2 m, is at frame 51. */
export async function runAndJump(page: Page, example = 'third-person') {
  await openEditor(page, `graph=${example}`);
  await page.keyboard.down('KeyD');
  await play(page, 30);
  await play(page, 90, 'Space');
  await page.keyboard.up('KeyD');
}

/** By keyboard. */
export async function seek(page: Page, frame: number) {
  await trackOf(page).press('Home');
  const seconds = Math.round(frame / 60);
  for (let count = 0; count < seconds; count++) await page.keyboard.press('Shift+ArrowRight');
  const rest = frame - seconds * 60;
  for (let count = 0; count < Math.abs(rest); count++) await page.keyboard.press(rest > 0 ? 'ArrowRight' : 'ArrowLeft');
}

/** The file that a click downloads. */
export async function downloaded(page: Page, click: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

export async function dropJson(page: Page, name: string, value: unknown) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], fileName));
      return transfer;
    },
    [name, JSON.stringify(value)],
  );
  await page.locator('body').dispatchEvent('drop', { dataTransfer });
}

/** What the stage's listeners draw in one frame: the name and the arguments of each call. */
export function drawnOn(page: Page): Promise<{ shape: string; args: unknown[] }[]> {
  return page.evaluate(() => {
    const { stage } = window.locograph;
    let overlay;
    const stop = stage.on('frame', (given) => (overlay = given));
    stage.render();
    stop();
    const [calls, plain] = [[], { ...overlay }];
    for (const shape of ['line', 'arrow', 'sphere', 'capsule'])
      overlay[shape] = (...args) => calls.push({ shape, args });
    stage.render();
    Object.assign(overlay, plain);
    return calls;
  });
}

/** The greatest height of each line on the stage, to a decimetre. */
export async function pathHeights(page: Page) {
  const lines = (await drawnOn(page)).filter(({ shape }) => shape === 'line');
  return lines.map(({ args: [points] }) => Number(Math.max(...points.map(([, y]) => y)).toFixed(1)));
}
