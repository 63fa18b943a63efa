import { dirname, join, relative, sep } from 'node:path';

const SOURCE = join(import.meta.dirname, '..', 'src');

/** The top folder of a path in src/. A file directly in src/ counts as the folder `index`. */
function folderOf(path) {
  const parts = relative(SOURCE, path).split(sep);
  return parts.length > 1 ? parts[0] : 'index';
}

/**
 * An ESLint rule that holds each folder of src/ to a table of the folders that it may import. It resolves each path, so
 * a subfolder that shares a top folder's name is not mistaken for it, and it sees every form of import.
 */
export const folderImports = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create(context) {
    const [table] = context.options;
    const importer = folderOf(context.filename);
    const allowed = table[importer];
    if (!allowed) {
      return { Program: (node) => context.report({ node, message: `Add src/${importer} to the import table.` }) };
    }
    const check = (node) => {
      const specifier = node?.value ?? node?.quasis?.[0].value.cooked;
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return;
      const folder = folderOf(join(dirname(context.filename), specifier));
      // ".." is outside src/, where the bundled graphs and the library are.
      if (folder === importer || folder === '..' || allowed.includes(folder)) return;
      context.report({ node, message: `src/${importer} may import ${allowed.join(', ') || 'no other folder'}.` });
    };
    return {
      'ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType': (node) =>
        check(node.source),
    };
  },
};
