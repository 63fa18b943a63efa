import type { Page } from '@playwright/test';
import { append, autoLayout, canvasOf, addSourceNode, fieldOf, search, wire } from './canvas-driver.ts';
import { chooseFromMenu, enter, nodeOf, showPanel, pointIn } from './editor-driver.ts';

// The steps of docs/tutorial.md, by mouse and keyboard alone. A browser test plays them, and so do its pictures.

export async function addTheMove(page: Page): Promise<void> {
  await chooseFromMenu(page, 'File', 'New graph');
  await page.getByRole('note', { name: 'Saving' }).getByText('New graph').waitFor();
  const point = await pointIn(canvasOf(page), 0.45, 0.28);
  await page.mouse.click(point.x, point.y);
  await page.keyboard.press('Space');
  await search(page, 'CharacterMove');
  await wire(page, ['characterMove', 'character'], ['step', 'character']);
}

export async function addWalking(page: Page): Promise<void> {
  await addSourceNode(page, 'characterMove', 'motion', 'Formula');
  await enter(fieldOf(page, 'formula', 'formula'), 'vec(h * speed, fall, v * speed) * dt');
  await enter(fieldOf(page, 'formula', 'speed'), 4);
  await autoLayout(page);
  await addSourceNode(page, 'formula', 'h', 'GetAxisRaw Horizontal');
  await addSourceNode(page, 'formula', 'v', 'GetAxisRaw Vertical');
  await autoLayout(page);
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
  await autoLayout(page);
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
  await (await showPanel(page, 'Animator')).getByRole('button', { name: 'Run and jump' }).click();
  await append(page, 'characterMove', 'SetAnimatorBool Grounded', 'setAnimatorBool');
  await wire(page, ['characterMove', 'grounded'], ['setAnimatorBool', 'value']);
  await autoLayout(page);
  await append(page, 'setAnimatorBool', 'SetAnimatorFloat Speed', 'setAnimatorFloat');
  await addSourceNode(page, 'setAnimatorFloat', 'value', 'Length');
  await wire(page, ['characterMove', 'velocity'], ['length', 'vector']);
  await autoLayout(page);
}
