import { expect, test } from '@playwright/test';
import { bundlePlay, committedHashes, TIMES } from '../determinism/bundle.ts';

test('ten minutes of every bundled graph give the committed hashes in the browser', async ({ page }) => {
  await page.addScriptTag({ content: await bundlePlay() });
  expect(JSON.parse(await page.evaluate((times) => playAll(times), TIMES))).toEqual(committedHashes());
});
