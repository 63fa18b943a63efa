import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { inlineQueryFields } from './scripts/inline-query-fields.ts';
import { shipParser } from './scripts/ship-parser.ts';

const ENTRIES = [
  'index',
  'runtime/index',
  'world/index',
  'viewport/index',
  'rapier/index',
  'react/index',
  'testing/index',
  'vite/index',
  'vite/hot',
];
const installed = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

/**
 * The library and the command. Each source file stays a module of its own, so that a game's bundler drops what the
 * game does not use. Development dependencies are copied into vendor/, so that a game need not install them.
 */
export default defineConfig({
  plugins: [shipParser(), inlineQueryFields()],
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  // Never the development runtime of JSX, which a game's production build of React lacks.
  oxc: { jsx: { development: false } },
  resolve: { mainFields: ['module', 'main'] },
  build: {
    ssr: true,
    outDir: 'dist',
    emptyOutDir: false,
    target: 'es2022',
    sourcemap: true,
    minify: false,
    license: { fileName: 'vendor/LICENSES.md' },
    rolldownOptions: {
      input: [...ENTRIES, 'cli/main'].map((entry) => `src/${entry}.ts`),
      external: (id) => id.startsWith('node:') || installed.some((name) => id === name || id.startsWith(`${name}/`)),
      preserveEntrySignatures: 'strict',
      // The C# parser's loader has an eval. Only `locograph import` loads it, and no game's bundle holds it.
      checks: { eval: false },
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        // npm leaves any folder named node_modules out of a package.
        entryFileNames: ({ name }) => `${name.replace(/^.*node_modules\//, 'vendor/')}.js`,
      },
    },
  },
});
