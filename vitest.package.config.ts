import { defineConfig } from 'vitest/config';

/** The slow tests, which install the package as a user would. They need the npm registry and a browser. */
export default defineConfig({
  test: {
    include: ['test/package/*.slow.ts'],
    globalSetup: ['test/package/setup.ts'],
    maxWorkers: 2,
    maxConcurrency: 2,
    testTimeout: 600_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
