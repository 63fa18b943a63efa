import type { Diagnostic } from '../../graph/diagnostic.ts';
import { bodyOf, own } from '../../graph/document.ts';
import { subgraphsIn } from '../../graph/edits/subgraphs.ts';
import type { Graph } from '../../graph/schema.ts';
import type { Analysis } from '../analysis.ts';

function rewrite(diagnostics: Diagnostic[], change: (diagnostic: Diagnostic) => Diagnostic | undefined): void {
  for (const diagnostic of diagnostics.splice(0)) {
    const changed = change(diagnostic);
    if (changed) diagnostics.push(changed);
  }
}

/** A failed import is reported once, and not again at each node that uses its subgraphs. */
export function omitMissingImports(diagnostics: Diagnostic[], resolved: Graph): void {
  const failed = new Set(Object.values(resolved.imports ?? {}).flat());
  if (failed.size === 0) return;
  rewrite(diagnostics, (diagnostic) => {
    const node = own(bodyOf(resolved, diagnostic.subgraph)?.nodes, diagnostic.node ?? '');
    const missing = node ? subgraphsIn({ nodes: { node } }).filter((name) => !own(resolved.subgraphs, name)) : [];
    return missing.some((name) => failed.has(name)) ? undefined : diagnostic;
  });
}

/** Says where an imported subgraph's problem comes from. Only its own file can fix it, so hints are left out. */
export function attributeToImports(diagnostics: Diagnostic[], imported: Analysis['imported']): void {
  rewrite(diagnostics, (diagnostic) => {
    const { fix, message, ...rest } = diagnostic;
    const [table, name] = rest.path ?? [];
    const origin = imported.get(rest.subgraph ?? (table === 'subgraphs' ? String(name) : ''));
    if (!origin || table === 'imports') return diagnostic;
    if (rest.severity === 'hint') return undefined;
    const from = `(In "${origin.name}", imported from "${origin.source}".)`;
    return { ...rest, message: `${message} ${from}`, path: ['imports', origin.source] };
  });
}
