import type { Graph } from '../../src/graph/schema.ts';
import { bundledGraph } from '../controllers/cases.ts';
import type { Case } from '../harness/bundle.ts';
import { measure, requireAgreement } from '../harness/measure.ts';
import type { Options } from '../options.ts';
import { atMost, duration, figure, type Findings } from '../report/report.ts';

const [FEW, MANY] = [1, 32];
const GROWTH_LIMIT = 1.5;

/** third-person on a flat floor, with more copies of its one mode. Each leads to the next, and none is ever entered. */
function withModes(count: number): Case {
  const graph = bundledGraph('third-person');
  const modes = Array.from({ length: count }, (_, index) => ({ name: `Walk ${index}`, subgraph: 'Walk' }));
  const transitions = modes
    .slice(1)
    .map(({ name }, index) => ({ from: modes[index].name, to: name, when: 'speed > 100' }));
  const nodes: Graph['nodes'] = {
    ...graph.nodes,
    movement: { ...graph.nodes.movement, machine: { modes, transitions } },
  };
  return { module: 'controllers/locograph.ts', graph: { ...graph, nodes }, options: { input: 'methods' } };
}

export async function modes({ effort }: Options): Promise<Findings> {
  const found = await measure(
    { [FEW]: withModes(FEW), [MANY]: withModes(MANY) },
    { ...effort, warmUp: 2 * effort.warmUp },
  );
  requireAgreement('modes', found);
  const rows = Object.entries(found).map(([count, { ns, bytes }]) => [count, duration(ns), figure(bytes)]);
  return {
    tables: { modes: [['Modes', 'A step', 'Bytes'], ...rows] },
    targets: [atMost(`A step with ${MANY} modes, against ${FEW}`, found[MANY].ns / found[FEW].ns, GROWTH_LIMIT)],
  };
}
