import { compile } from '../../compiler/index.ts';
import type { Graph } from '../../graph/schema.ts';
import { canSteer, type CrowdGraph } from './crowd-demo.ts';
import { DEFAULT_EXAMPLE, EXAMPLES } from '../storage/examples.ts';
import type { Session } from '../session.ts';

/** The graph that the crowd runs, and a sentence that says which. */
export interface Choice {
  graph: CrowdGraph;
  caption: string;
}

/** The open graph, with its parameters as they stand. If the demo cannot run it, the default example. */
export function chooseGraph({ current, history }: Pick<Session, 'current' | 'history'>): Choice {
  const { program } = current();
  const open = program && { program, setup: history.graph };
  if (open && canSteer(open)) {
    return { graph: open, caption: `Each member runs the open graph, “${open.program.name}”, with its own input.` };
  }
  const example = JSON.parse(EXAMPLES.get(DEFAULT_EXAMPLE) ?? '') as Graph;
  const fallback = compile(example).program;
  if (!fallback) throw new Error('The default example does not compile.');
  const reason = program ? 'reads neither Horizontal, Vertical nor a destination' : 'has errors';
  return {
    graph: { program: fallback, setup: example },
    caption: `The open graph ${reason}, so each member runs the example “${fallback.name}”.`,
  };
}
