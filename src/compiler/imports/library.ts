import movement from '../../../library/movement.graph.json' with { type: 'json' };
import { joinFormulaLines } from '../../graph/formula-lines.ts';
import type { Graph } from '../../graph/schema.ts';

/** What a graph's `imports` calls the package's library. */
export const LIBRARY_SOURCE = 'locograph/library';

/** Embedded in the package, so that it resolves with no file access. A test checks its shape. */
export const LIBRARY = joinFormulaLines(movement as unknown as Graph);
