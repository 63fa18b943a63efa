import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import type { Browser, Page, PageScreenshotOptions } from '@playwright/test';
import UPNG from 'upng-js';
import serveSite from '../test/browser/serve-site.ts';
import { launchBrowser } from './browser.ts';

// Takes the pictures in docs/images from the real page: `npm run pictures`, or `npm run pictures -- tutorial`.
// Each module in scripts/pictures/ exports, as its default, a function that is given a Studio.

export interface Studio {
  /** A blank page of 1280×720 in the dark theme, with an empty storage. `openEditor` opens the editor in it. */
  page: Page;
  /** Draws the stage, and writes the page or a part of it to docs/images/NAME.png. */
  shoot(name: string, clip?: PageScreenshotOptions['clip']): Promise<void>;
}

const SETS = new URL('pictures/', import.meta.url);
const IMAGES = new URL('../docs/images/', import.meta.url);

/** A palette makes a screenshot about a third of the size. */
function withPalette(png: Buffer): Buffer {
  const image = UPNG.decode(new Uint8Array(png).buffer);
  return Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256));
}

async function takeSet(browser: Browser, file: string): Promise<void> {
  const { default: take } = (await import(new URL(file, SETS).href)) as { default(studio: Studio): Promise<void> };
  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ baseURL: process.env.LOCOGRAPH_URL, viewport, colorScheme: 'dark' });
  await take({
    page,
    async shoot(name, clip) {
      await page.evaluate(async () => {
        const { stage, canvas, documents } = window.locograph;
        await Promise.all([stage?.whenReady(), canvas.settled(), documents.flush()]);
        stage?.render();
        // During play, the timeline is drawn only ten times a second.
        await new Promise((resolve) => setTimeout(resolve, 200));
      });
      const png = withPalette(await page.screenshot({ clip, animations: 'disabled' }));
      writeFileSync(new URL(`${name}.png`, IMAGES), png);
      console.log(`docs/images/${name}.png, ${Math.round(png.length / 1024)} kB`);
    },
  });
  await page.close();
}

const known = readdirSync(SETS).map((file) => file.replace(/\.ts$/, ''));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((set) => !known.includes(set));
if (unknown) throw new Error(`There is no set of pictures called "${unknown}". Choose from: ${known.join(', ')}.`);

mkdirSync(IMAGES, { recursive: true });
const stopServing = await serveSite();
const browser = await launchBrowser();
try {
  for (const set of wanted) await takeSet(browser, `${set}.ts`);
} finally {
  await browser.close();
  await stopServing?.();
}
