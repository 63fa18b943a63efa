import type { Case } from '../harness/bundle.ts';
import { inNode } from '../harness/engines.ts';
import { measure } from '../harness/measure.ts';
import type { Options } from '../options.ts';
import { atMost, duration, figure, type Findings } from '../report/report.ts';
import { generatedGraph } from '../subjects/generated-graph.ts';

const SIZES = [100, 500, 2500, 5000];
const [SMALLEST, LARGEST] = [SIZES[0], SIZES[SIZES.length - 1]];
/** How much more expensive a node may be in the largest graph than in the smallest. */
const GROWTH_LIMIT = 1.5;

const bySize = (caseOf: (size: number) => Case): Record<string, Case> =>
  Object.fromEntries(SIZES.map((size) => [size, caseOf(size)]));

export async function scale({ effort }: Options): Promise<Findings> {
  const steps = await measure(
    bySize((size) => ({ module: 'controllers/locograph.ts', graph: generatedGraph(size) })),
    // A large program is many functions, and the engine optimizes them one by one.
    { ...effort, warmUp: 3 * effort.warmUp },
  );
  const compiles = await measure(
    // Every size compiles as many nodes a round, so that each meets the collector and the scheduler alike.
    bySize((size) => ({ module: 'subjects/compile.ts', options: { size, copies: LARGEST / size } })),
    { rounds: Math.ceil(effort.rounds / 30), warmUp: 0 },
    async (file) => ({ ...(await inNode(file)), allocate: undefined }),
  );
  const rows = SIZES.map((size) => [
    figure(size),
    duration(steps[size].ns),
    duration(steps[size].ns / size),
    figure(steps[size].bytes),
    duration((compiles[size].ns * size) / LARGEST),
    duration(compiles[size].ns / LARGEST),
  ]);
  const span = `at ${figure(LARGEST)} nodes against ${SMALLEST}`;
  return {
    tables: { scale: [['Nodes', 'A step', 'A node', 'Bytes a step', 'Compiling', 'Compiling a node'], ...rows] },
    targets: [
      atMost(`A node's cost, ${span}`, steps[LARGEST].ns / LARGEST / (steps[SMALLEST].ns / SMALLEST), GROWTH_LIMIT),
      atMost(`A node's compile time, ${span}`, compiles[LARGEST].ns / compiles[SMALLEST].ns, GROWTH_LIMIT),
    ],
  };
}
