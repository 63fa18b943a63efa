import type { Locator, Page } from '@playwright/test';
import { drag, nodeOf, pointIn, type PagePoint } from './editor-driver.ts';

// Builds graphs on the canvas by mouse and keyboard, for the manual's walkthroughs.

export const canvasOf = (page: Page): Locator => page.getByRole('application', { name: 'Node canvas' });

export const fieldOf = (page: Page, node: string, name: string): Locator =>
  nodeOf(page, node).getByLabel(name, { exact: true });

export async function socketOf(page: Page, node: string, side: 'input' | 'output', name: string): Promise<PagePoint> {
  const socket = nodeOf(page, node).locator(`[data-${side}="${name}"]`);
  // A hover waits until the canvas has stopped moving.
  await socket.hover();
  return pointIn(socket);
}

/** The point nearest to a given one that is well clear of every node and of the canvas's edges. */
export function emptyPointNear(page: Page, near: PagePoint): Promise<PagePoint> {
  return canvasOf(page).evaluate((canvas, { x, y }) => {
    const nodes = [...canvas.querySelectorAll('[data-node-id]')].map((node) => node.getBoundingClientRect());
    const { left, top, right, bottom } = canvas.getBoundingClientRect();
    const points: PagePoint[] = [];
    for (let across = left + 60; across < right - 200; across += 20) {
      for (let down = top + 70; down < bottom - 100; down += 20) points.push({ x: across, y: down });
    }
    return points
      .filter((point) =>
        nodes.every(
          (box) => Math.max(box.left - point.x, point.x - box.right, box.top - point.y, point.y - box.bottom) > 30,
        ),
      )
      .sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y))[0];
  }, near);
}

export async function search(page: Page, words: string): Promise<void> {
  await page.locator('[role=dialog] [role=combobox]').waitFor();
  await page.keyboard.type(words);
  await page.keyboard.press('Enter');
  await page.evaluate(() => window.locograph.canvas.settled());
}

/** Drags from an input to an empty spot, and picks the node to wire to it. */
export async function addSourceNode(page: Page, node: string, input: string, words: string): Promise<void> {
  const from = await socketOf(page, node, 'input', input);
  await drag(page, from, await emptyPointNear(page, { x: from.x - 110, y: from.y }));
  await search(page, words);
}

export async function wire(page: Page, from: [string, string], to: [string, string]): Promise<void> {
  await drag(page, await socketOf(page, from[0], 'output', from[1]), await socketOf(page, to[0], 'input', to[1]));
}

export async function autoLayout(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Auto-layout' }).click();
  await page.evaluate(() => window.locograph.canvas.settled());
}

/** Adds a node after another on the Character wire, and makes it the last before the output node. */
export async function append(page: Page, after: string, words: string, id: string, output = 'step'): Promise<void> {
  const from = await socketOf(page, after, 'output', 'character');
  await drag(page, from, await emptyPointNear(page, { x: from.x - 100, y: from.y + 300 }));
  await search(page, words);
  await wire(page, [id, 'character'], [output, 'character']);
}
