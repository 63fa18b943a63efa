import { findBrowser, launchBrowser } from '../../scripts/browser.ts';
import { inBrowser } from '../harness/engines.ts';
import type { Options } from '../options.ts';
import { comparisonTable } from '../report/comparison.ts';
import type { Findings } from '../report/report.ts';
import { compareControllers, comparisonTargets } from './compare.ts';

/** The comparison again, from the same bundles. A page cannot measure allocation. */
export async function chromium(options: Options): Promise<Findings> {
  if (!findBrowser() && !options.write) {
    console.error('No Chrome or Chromium was found on PATH or in CHROME_PATH, so nothing was measured in a browser.');
    return { tables: {}, targets: [] };
  }
  const browser = await launchBrowser();
  try {
    const comparison = await compareControllers(options, inBrowser(browser));
    const table = comparisonTable(comparison);
    table[0][0] = `A step, in Chromium ${parseInt(browser.version())}`;
    return { tables: { chromium: table }, targets: comparisonTargets(comparison, ' in Chromium') };
  } finally {
    await browser.close();
  }
}
