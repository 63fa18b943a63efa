import type { Locator, Page } from '@playwright/test';
import type {} from '../src/editor/shell/page-handle.ts';
import type { Graph } from '../src/graph/schema.ts';

// Works the editor's page as a user does, for the browser tests and for the pictures in the docs.

export interface PagePoint {
  x: number;
  y: number;
}

export async function whenLoaded(page: Page): Promise<void> {
  await page.locator('body[data-ready]').waitFor({ state: 'attached' });
  await page.evaluate(() => window.locograph.canvas.settled());
}

/** Opens the editor with its clock stopped. `query` is as `graph=platformer`, and `site` is the editor's address. */
export async function openEditor(page: Page, query = '', site = './'): Promise<void> {
  await page.goto(`${site}?${query}${query && '&'}manual`);
  await whenLoaded(page);
}

export function graphIn(page: Page): Promise<Graph> {
  return page.evaluate(() => window.locograph.history.graph);
}

/** Takes steps with keys held, and gives where the character ends. */
export async function play(
  page: Page,
  steps: number,
  ...keys: string[]
): Promise<{ position: number[]; grounded: boolean }> {
  await page.evaluate(() => window.locograph.stage?.whenReady());
  for (const key of keys) await page.keyboard.down(key);
  const end = await page.evaluate((count) => {
    const { stage, controller } = window.locograph;
    stage?.advance(count);
    return { position: [...(controller?.position ?? [])], grounded: controller?.grounded ?? false };
  }, steps);
  for (const key of keys) await page.keyboard.up(key);
  return end;
}

export async function chooseFromMenu(page: Page, menu: string, item: string | RegExp): Promise<void> {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.locator('[role^=menuitem]', { hasText: item }).first().click();
}

export async function showPanel(page: Page, title: string): Promise<Locator> {
  await page.getByRole('tab', { name: title }).click();
  return page.getByRole('tabpanel', { name: title });
}

/** Replaces a field's text by keyboard, and commits it. */
export async function enter(field: Locator, text: string | number): Promise<void> {
  await field.click();
  await field.press('ControlOrMeta+A');
  await field.page().keyboard.insertText(String(text));
  await field.page().keyboard.press('Enter');
}

export const nodeOf = (page: Page, id: string): Locator => page.locator(`[data-node-id="${id}"]`);

/** A point of an element, in shares of its width and height. */
export async function pointIn(target: Locator, across = 0.5, down = 0.5): Promise<PagePoint> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${String(target)} is not on the page.`);
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}

export async function drag(page: Page, from: PagePoint, to: PagePoint): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}
