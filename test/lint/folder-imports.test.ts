import { resolve } from 'node:path';
import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { folderImports } from '../../tools/folder-imports.js';

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: typescript.parser },
  plugins: { local: { rules: { folderImports } } },
  rules: { 'local/folderImports': ['error', { graph: ['runtime'] }] },
};

test.each([
  ['graph/a.ts', "import '../runtime/animator/data.ts';", 0],
  ['graph/edits/a.ts', "import '../editor/b.ts';", 0],
  ['graph/edits/a.ts', "import '../../editor/canvas/b.ts';", 1],
  ['graph/a.ts', "import type { B } from './../editor/b.ts';", 1],
  ['graph/a.ts', "export * from '../../src/editor/b.ts';", 1],
  ['graph/a.ts', "await import('../editor/b.ts');", 1],
  ['graph/a.ts', 'await import(`../editor/${name}.ts`);', 1],
  ['graph/a.ts', "type B = import('../editor/b.ts').B;", 1],
  ['graph/a.ts', "import '../index.ts';", 1],
  ['unlisted/a.ts', '', 1],
])('in src/%s, %s has %i errors', (file, code, count) => {
  const messages = new Linter().verify(code, config, resolve('src', file));
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(Array(count).fill('local/folderImports'));
});
