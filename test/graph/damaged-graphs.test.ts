import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasErrors } from '../../src/graph/diagnostic.ts';
import { compile, locateDiagnostics, parseGraph } from '../../src/index.ts';
import { createController } from '../../src/runtime/index.ts';
import { mutatedJson } from './arbitraries.ts';

test.each(['third-person', 'click-to-move', 'stealth-guard'])(
  'whatever is done to the file of %s, the result is errors or a program that stays finite',
  (name) => {
    const { layout, ...sample } = JSON.parse(readFileSync(`graphs/${name}.graph.json`, 'utf8'));
    const outcomes = new Set();
    const property = fc.property(mutatedJson(sample), (text) => {
      const { graph } = parseGraph(text);
      if (!graph) return void outcomes.add('misshapen');
      const { program, diagnostics } = compile(graph);
      expect(hasErrors(locateDiagnostics(text, graph, diagnostics))).toBe(program === undefined);
      outcomes.add(program ? 'valid' : 'invalid');
      if (!program) return;
      const controller = createController(program);
      controller.press('KeyW');
      for (let step = 0; step < 5; step++) controller.step(1 / 60);
      expect(controller.state.every(Number.isFinite)).toBe(true);
    });
    fc.assert(property, { numRuns: 150 });
    expect(outcomes.size).toBe(3);
  },
);
