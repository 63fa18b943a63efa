import js from '@eslint/js';
import globals from 'globals';
import reactHooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';
import { folderImports } from './tools/folder-imports.js';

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
  project: ['index', 'compiler', 'nodes', 'graph', 'runtime'],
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
  react: ['viewport', 'world', 'runtime'],
  rapier: ['viewport', 'world', 'runtime'],
  index: ['compiler', 'nodes', 'ir', 'graph'],
};
const WITH_DOM = ['viewport', 'react', 'editor'];

/** Modules that load the encoding detector, which is larger than the rest of the editor's first download. */
const DECODING = '/(graph/read|graph/json/decode|testing/scenario-file|custom-nodes/evaluate)\\.ts$';

const layerRules = [
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { local: { rules: { 'folder-imports': folderImports } } },
    rules: { 'local/folder-imports': ['error', LAYERS] },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: WITH_DOM.map((folder) => `src/${folder}/**`),
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator'] },
  },
  {
    files: ['src/{editor,replay,layout,compiler}/**/*.{ts,tsx}'],
    ignores: ['src/editor/unity-import/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: DECODING, allowTypeImports: true, message: 'Import it dynamically, or parse decoded text.' },
          ],
        },
      ],
    },
  },
];

const INEXACT =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p pow cbrt hypot random';
const USE_OWN_MATH = 'Its last digits differ between engines. Use src/runtime/math.ts.';

/** Whatever decides a character's state gives the same bits in every engine. */
const determinismRules = {
  files: ['src/{runtime,ir,nodes,world}/**/*.ts'],
  rules: {
    'no-restricted-properties': [
      'error',
      ...INEXACT.split(' ').map((property) => ({ object: 'Math', property, message: USE_OWN_MATH })),
    ],
    'no-restricted-syntax': [
      'error',
      {
        selector: ':matches(BinaryExpression[operator="**"][left.value!=2], AssignmentExpression[operator="**="])',
        message: USE_OWN_MATH,
      },
    ],
  },
};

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
  determinismRules,
);
