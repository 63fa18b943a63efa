import type { Page } from '@playwright/test';
import { chooseFromMenu, graphIn, openEditor, play, showPanel } from '../../scripts/editor-driver.ts';
import { addAnimation, addFalling, addTheMove, addWalking, startOnTheTower } from '../../scripts/first-graph.ts';
import { expect, test } from './fixtures.ts';

/** Walks off the tower, and gives where the character is at the top, in the air and on the ground. */
async function dive(page: Page) {
  await page.getByRole('button', { name: 'Respawn' }).click();
  return [await play(page, 10), await play(page, 130, 'KeyW'), await play(page, 120, 'KeyD')];
}

test("the tutorial's graph, built from nothing by mouse and keyboard, lands as manual-gravity does", async ({
  page,
}) => {
  await openEditor(page, 'graph=manual-gravity');
  const expected = await dive(page);

  await addTheMove(page);
  await addWalking(page);
  await page.getByRole('button', { name: 'Respawn' }).click();
  expect((await play(page, 30, 'KeyD')).position[0]).toBeCloseTo(2);
  await addFalling(page);
  await startOnTheTower(page);
  await addAnimation(page);
  expect(Object.keys((await graphIn(page)).parameters!)).toEqual(['speed', 'gravity']);

  const [top, air, ground] = await dive(page);
  expect([top.grounded, air.grounded, ground.grounded]).toEqual([true, false, true]);
  expect(top.position[1]).toBeCloseTo(12);
  expect(ground.position[1]).toBeCloseTo(0);
  expect([top, air, ground]).toEqual(expected);
  await expect(await showPanel(page, 'Problems')).toHaveText('No problems');

  await page.getByRole('button', { name: 'Respawn' }).click();
  await play(page, 130, 'KeyW');
  await expect((await showPanel(page, 'Animator')).locator('.diagram [aria-current=true]')).toHaveAttribute(
    'aria-label',
    'Fall',
  );

  const built = await graphIn(page);
  await chooseFromMenu(page, 'Examples', 'Platformer');
  await chooseFromMenu(page, 'File', 'My graphs');
  await page.getByRole('button', { name: /^Untitled/ }).click();
  await expect.poll(() => graphIn(page)).toEqual(built);
});
