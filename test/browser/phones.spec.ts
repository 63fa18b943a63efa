import type { Page } from '@playwright/test';
import { openEditor, play } from '../../scripts/editor-driver.ts';
import { expect, test } from './fixtures.ts';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

const SIZES = [
  [360, 640],
  [844, 390],
  [390, 720],
  [640, 360],
];

/** The controls on the stage and the bars that a finger would miss: at its middle or near any of its four edges. */
function unreachable(page: Page, smallest: number) {
  return page.locator('[data-touch], .stage-tools button, .play-bar button, .toolbar button').evaluateAll(
    (controls, size) =>
      controls
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .filter((control) => {
          const { x, y, width, height } = control.getBoundingClientRect();
          const points = [
            [0.5, 0.5],
            [0.12, 0.5],
            [0.88, 0.5],
            [0.5, 0.12],
            [0.5, 0.88],
          ];
          const isHit = ([across, down]) =>
            control.contains(document.elementFromPoint(x + width * across, y + height * down));
          return Math.min(width, height) < size || !points.every(isHit);
        })
        .map((control) => control.dataset.touch ?? control.ariaLabel ?? control.textContent),
    smallest,
  );
}

test('a phone starts in the Play layout, and every control can be hit in both layouts however it is turned', async ({
  page,
}) => {
  const stage = page.getByRole('application', { name: 'Stage' });
  await openEditor(page, 'graph=third-person');
  await expect(page.locator('[data-touch="Sprint"]')).toBeVisible();
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => stage.boundingBox()).toEqual({ x: 0, y: 0, width, height });
    await expect.poll(() => unreachable(page, 36), { message: `Play, ${width}×${height}` }).toEqual([]);
  }
  await play(page, 10);
  await page.locator('[data-touch="Jump"]').tap();
  expect((await play(page, 5)).grounded).toBe(false);

  await page.getByRole('button', { name: 'Edit', exact: true }).tap();
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => unreachable(page, 20), { message: `Editor, ${width}×${height}` }).toEqual([]);
    expect((await stage.boundingBox())!.height).toBeGreaterThan(130);
  }
  await page.getByRole('button', { name: 'Play', exact: true }).tap();
  await expect(page.getByRole('application', { name: 'Node canvas' })).toBeHidden();
});
