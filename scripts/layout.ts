// Lays out graph files in place: npm run layout -- FILE...
import { readFileSync, writeFileSync } from 'node:fs';
import { check } from '../src/compiler/index.ts';
import { layOut } from '../src/layout/index.ts';
import { formatDiagnostic } from '../src/graph/diagnostic.ts';
import { parseGraph } from '../src/graph/read.ts';
import { stringifyGraph } from '../src/graph/write.ts';

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Name the files: npm run layout -- FILE...');
  process.exitCode = 2;
}
for (const file of files) {
  const { graph, diagnostics } = parseGraph(readFileSync(file));
  for (const diagnostic of diagnostics) console.error(formatDiagnostic(diagnostic, file));
  if (graph) writeFileSync(file, stringifyGraph(layOut(check(graph))));
  else process.exitCode = 1;
}
