import { defineConfig } from 'vitest/config';
import { ENTRY_POINTS } from './test/release/entry-points.ts';

export default defineConfig({
  // Exported modules and host programs import the package by its published names.
  resolve: {
    alias: Object.entries(ENTRY_POINTS).map(([name, replacement]) => ({ find: new RegExp(`^${name}$`), replacement })),
  },
  test: {
    include: ['test/**/*.test.ts'],
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    setupFiles: ['test/seed.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
