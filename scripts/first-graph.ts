import type { Locator, Page } from '@playwright/test';
import { chooseFromMenu, drag, enter, nodeOf, showPanel, spotIn, type Spot } from './editor-driver.ts';

// The steps of docs/tutorial.md, by mouse and keyboard alone. A browser test plays them, and so do its pictures.

const canvasOf = (page: Page): Locator => page.getByRole('application', { name: 'Node canvas' });

const fieldOf = (page: Page, node: string, name: string): Locator =>
  nodeOf(page, node).getByLabel(name, { exact: true });

async function socketOf(page: Page, node: string, side: 'input' | 'output', name: string): Promise<Spot> {
  const socket = nodeOf(page, node).locator(`[data-${side}="${name}"]`);
  // A hover waits until the canvas has stopped moving.
  await socket.hover();
  return spotIn(socket);
}

/** The spot nearest to a point that is well clear of every node and of the canvas's edges. */
function emptySpotNear(page: Page, near: Spot): Promise<Spot> {
  return canvasOf(page).evaluate((canvas, { x, y }) => {
    const nodes = [...canvas.querySelectorAll('[data-node-id]')].map((node) => node.getBoundingClientRect());
    const { left, top, right, bottom } = canvas.getBoundingClientRect();
    const spots: Spot[] = [];
    for (let across = left + 60; across < right - 200; across += 20) {
      for (let down = top + 70; down < bottom - 100; down += 20) spots.push({ x: across, y: down });
    }
    return spots
      .filter((spot) =>
        nodes.every(
          (box) => Math.max(box.left - spot.x, spot.x - box.right, box.top - spot.y, spot.y - box.bottom) > 30,
        ),
      )
      .sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y))[0];
  }, near);
}

async function search(page: Page, words: string): Promise<void> {
  await page.locator('[role=dialog] [role=combobox]').waitFor();
  await page.keyboard.type(words);
  await page.keyboard.press('Enter');
  await page.evaluate(() => window.locograph.canvas.settled());
}

/** Drags from an input to an empty spot, and picks the node to wire to it. */
async function addSourceNode(page: Page, node: string, input: string, words: string): Promise<void> {
  const from = await socketOf(page, node, 'input', input);
  await drag(page, from, await emptySpotNear(page, { x: from.x - 110, y: from.y }));
  await search(page, words);
}

async function wire(page: Page, from: [string, string], to: [string, string]): Promise<void> {
  await drag(page, await socketOf(page, from[0], 'output', from[1]), await socketOf(page, to[0], 'input', to[1]));
}

async function tidy(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Auto-layout' }).click();
  await page.evaluate(() => window.locograph.canvas.settled());
}

export async function addTheMove(page: Page): Promise<void> {
  await chooseFromMenu(page, 'File', 'New graph');
  await page.getByRole('note', { name: 'Saving' }).getByText('New graph').waitFor();
  const spot = await spotIn(canvasOf(page), 0.45, 0.28);
  await page.mouse.click(spot.x, spot.y);
  await page.keyboard.press('Space');
  await search(page, 'CharacterMove');
  await wire(page, ['characterMove', 'character'], ['step', 'character']);
}

export async function addWalking(page: Page): Promise<void> {
  await addSourceNode(page, 'characterMove', 'motion', 'Formula');
  await enter(fieldOf(page, 'formula', 'formula'), 'vec(h * speed, fall, v * speed) * dt');
  await enter(fieldOf(page, 'formula', 'speed'), 4);
  await tidy(page);
  await addSourceNode(page, 'formula', 'h', 'GetAxisRaw Horizontal');
  await addSourceNode(page, 'formula', 'v', 'GetAxisRaw Vertical');
  await tidy(page);
}

export async function addFalling(page: Page): Promise<void> {
  await addSourceNode(page, 'formula', 'fall', 'Gravity');
  await addSourceNode(page, 'gravity', 'grounded', 'IsGrounded');
  await enter(fieldOf(page, 'gravity', 'gravity'), -12);
  await enter(fieldOf(page, 'gravity', 'groundedSpeed'), -1);
  const more = nodeOf(page, 'gravity').getByRole('button', { name: 'More inputs' });
  await more.click();
  await enter(fieldOf(page, 'gravity', 'maxFall'), 10);
  await more.click();
  await tidy(page);
}

export async function startOnTheTower(page: Page): Promise<void> {
  for (const [node, name] of [
    ['formula', 'speed'],
    ['gravity', 'gravity'],
  ]) {
    await fieldOf(page, node, name).hover();
    await page.getByRole('button', { name: `Make ${name} a parameter` }).click();
  }
  const setup = await showPanel(page, 'Setup');
  for (const [axis, value] of Object.entries({ x: 10, y: 12, z: -22 })) {
    await enter(setup.getByLabel(`Start position ${axis}`), value);
  }
  await page.getByRole('button', { name: 'Respawn' }).click();
  await showPanel(page, 'Parameters');
}

export async function addAnimation(page: Page): Promise<void> {
  await (await showPanel(page, 'Animator')).getByRole('button', { name: 'Walk and run' }).click();
  const from = await socketOf(page, 'characterMove', 'output', 'character');
  await drag(page, from, await emptySpotNear(page, { x: from.x - 100, y: from.y + 300 }));
  await search(page, 'SetAnimatorFloat Speed');
  await wire(page, ['setAnimatorFloat', 'character'], ['step', 'character']);
  await addSourceNode(page, 'setAnimatorFloat', 'value', 'Length');
  await wire(page, ['characterMove', 'velocity'], ['length', 'vector']);
  await tidy(page);
}
