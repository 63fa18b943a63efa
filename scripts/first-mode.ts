import type { Page } from '@playwright/test';
import { addSourceNode, append, autoLayout, fieldOf, search, wire } from './canvas-driver.ts';
import { enter, nodeOf } from './editor-driver.ts';

// The steps of docs/modes.md, by mouse and keyboard alone, on the third-person example. A browser test plays them, and
// so do its pictures.

export async function openMachine(page: Page): Promise<void> {
  await nodeOf(page, 'movement').locator('.lg-title').dblclick();
  await page.getByRole('application', { name: 'Modes' }).waitFor();
}

export async function addGlide(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Add mode' }).click();
  await page.getByRole('option', { name: 'New mode…' }).click();
  await enter(page.getByRole('textbox', { name: 'Name of the new mode' }), 'Glide');
  await page.locator('[data-state="Glide"]').dblclick();
}

export async function addMovement(page: Page): Promise<void> {
  await append(page, 'input', 'SetVelocity', 'setVelocity', 'output');
  await nodeOf(page, 'setVelocity').getByRole('button', { name: /^axes/ }).click();
  await search(page, 'vertical');
  await enter(fieldOf(page, 'setVelocity', 'velocity y'), -1.5);
  await autoLayout(page);
  await append(page, 'setVelocity', 'Run', 'run', 'output');
  await enter(fieldOf(page, 'run', 'speed'), 6);
  await autoLayout(page);
  await append(page, 'run', 'Move', 'move', 'output');
  await autoLayout(page);
}

export async function addConditions(page: Page): Promise<void> {
  await addSourceNode(page, 'output', 'start', 'Formula');
  await enter(fieldOf(page, 'formula', 'formula'), 'held && vertical < -4');
  await autoLayout(page);
  await addSourceNode(page, 'formula', 'held', 'GetButton Jump');
  await addSourceNode(page, 'formula', 'vertical', 'Velocity vertical');
  await autoLayout(page);
  await addSourceNode(page, 'output', 'end', 'Formula');
  await enter(fieldOf(page, 'formula2', 'formula'), '!held || grounded');
  await autoLayout(page);
  await wire(page, ['getButton', 'held'], ['formula2', 'held']);
  await addSourceNode(page, 'formula2', 'grounded', 'IsGrounded');
  await autoLayout(page);
}
