import fc from 'fast-check';
import { expect, it } from 'vitest';
import { columnsOf } from './harness.ts';
import { programs } from './programs.ts';

it('a random script does, step by step, what the same code in JavaScript does', () => {
  fc.assert(
    fc.property(programs, ({ cs, js }) => {
      const columns = columnsOf(cs, { seconds: 0.6 });
      const step = new Function(js)();
      const compared = new Set();
      for (let frame = 0; frame < 6; frame++) {
        for (const [name, value] of Object.entries(step())) {
          // A field that the script never uses has no variable.
          const column = columns[name] ?? columns[`variable.${name}`];
          if (!column) continue;
          expect(column[frame], `${name} in frame ${frame + 1}`).toBeCloseTo(value, 6);
          compared.add(name);
        }
      }
      expect([...compared]).toEqual(expect.arrayContaining(['a', 'b', 'n', 'v.x', 'v.y', 'position.x']));
    }),
    { numRuns: 15 },
  );
});
