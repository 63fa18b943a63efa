import js from '@eslint/js';
import globals from 'globals';
import reactHooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

/** What each folder of src/ may import. */
const LAYERS = {
  runtime: [],
  graph: ['runtime'],
  ir: ['runtime'],
  nodes: ['ir', 'graph', 'runtime'],
  compiler: ['nodes', 'ir', 'graph', 'runtime'],
  world: ['runtime'],
  testing: ['compiler', 'world', 'graph', 'runtime'],
  replay: ['testing', 'compiler', 'world', 'graph', 'runtime'],
  layout: ['compiler', 'nodes', 'graph'],
  unity: ['nodes', 'graph', 'runtime'],
  viewport: ['world', 'runtime'],
  project: ['compiler', 'nodes', 'graph', 'runtime'],
  editor: [
    'project',
    'viewport',
    'unity',
    'layout',
    'replay',
    'testing',
    'world',
    'compiler',
    'nodes',
    'graph',
    'runtime',
  ],
  cli: ['project', 'unity', 'layout', 'replay', 'testing', 'world', 'compiler', 'nodes', 'graph', 'runtime'],
  vite: ['project', 'compiler', 'nodes', 'graph', 'runtime'],
};
const FOLDERS = Object.keys(LAYERS);
const WITH_DOM = ['viewport', 'editor'];

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const barred = FOLDERS.filter((folder) => folder !== layer && !allowed.includes(folder));
  const message = `src/${layer} may import ${allowed.join(', ') || 'no other folder'}.`;
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: `^(\\.\\./)+(${barred.join('|')})/`, message }] }],
      'no-restricted-globals': WITH_DOM.includes(layer) ? 'off' : ['error', 'window', 'document', 'navigator'],
    },
  };
});

export default typescript.config(
  { ignores: ['**/dist/', 'test/snapshots/', 'test/fixtures/', 'test-results/', 'playwright-report/'] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }] } },
  {
    files: ['{src,scripts,bench,examples}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**/*.tsx'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layerRules,
);
