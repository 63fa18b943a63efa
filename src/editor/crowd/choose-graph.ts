import { compile } from '../../compiler/index.ts';
import type { Graph } from '../../graph/schema.ts';
import type { Program } from '../../runtime/program.ts';
import type { Session } from '../session.ts';
import { DEFAULT_EXAMPLE, EXAMPLES } from '../storage/examples.ts';
import { canSteer, collides, setsUp, type CrowdGraph } from './crowd-demo.ts';

/** What the members do about one another. */
export type Interaction = 'none' | 'collide' | 'avoid';

/** The graph that the crowd runs, and a sentence that says which. */
export interface Choice {
  graph: CrowdGraph;
  caption: string;
}

const NAVIGATING_EXAMPLE = 'stealth-guard';

/** Why the demo cannot run a graph, if it cannot. */
function reasonAgainst(program: Program, setup: Graph, interaction: Interaction): string | undefined {
  if (!canSteer({ program, setup })) return 'reads neither Horizontal, Vertical nor a destination';
  if (setsUp(program)) return 'sets its own up direction';
  if (interaction === 'avoid' && !program.navigates) return 'has no NavAgent to avoid others with';
  return interaction !== 'none' && !collides(program) ? 'moves no capsule' : undefined;
}

/** The open graph, with its parameters as they stand. If the demo cannot run it, an example. */
export function chooseGraph(
  { current, history }: Pick<Session, 'current' | 'history'>,
  interaction: Interaction,
): Choice {
  const { program } = current();
  const reason = program ? reasonAgainst(program, history.graph, interaction) : 'has errors';
  if (program && reason === undefined) {
    return {
      graph: { program, setup: history.graph },
      caption: `Each member runs the open graph, “${program.name}”, with its own input.`,
    };
  }
  const example = JSON.parse(
    EXAMPLES.get(interaction === 'avoid' ? NAVIGATING_EXAMPLE : DEFAULT_EXAMPLE) ?? '',
  ) as Graph;
  const fallback = compile(example).program;
  if (!fallback) throw new Error(`The example “${example.name}” does not compile.`);
  return {
    graph: { program: fallback, setup: example },
    caption: `The open graph ${reason}, so each member runs the example “${fallback.name}”.`,
  };
}
