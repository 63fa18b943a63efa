import { compile } from '../../compiler/index.ts';
import type { Graph } from '../../graph/schema.ts';
import { canMarch, type Marcher } from './crowd-demo.ts';
import { DEFAULT_EXAMPLE, EXAMPLES } from '../storage/examples.ts';
import type { Session } from '../session.ts';

/** The graph that the crowd runs, and a sentence that says which. */
export interface Choice {
  marcher: Marcher;
  caption: string;
}

/** The open graph, with its parameters as they stand. If the parade cannot run it, the default example. */
export function chooseMarcher({ current, history }: Pick<Session, 'current' | 'history'>): Choice {
  const { program } = current();
  const open = program && { program, setup: history.graph };
  if (open && canMarch(open)) {
    return { marcher: open, caption: `Each member runs the open graph, “${open.program.name}”, with its own input.` };
  }
  const example = JSON.parse(EXAMPLES.get(DEFAULT_EXAMPLE) ?? '') as Graph;
  const fallback = compile(example).program;
  if (!fallback) throw new Error('The default example does not compile.');
  const reason = program ? 'reads neither Horizontal, Vertical nor a destination' : 'has errors';
  return {
    marcher: { program: fallback, setup: example },
    caption: `The open graph ${reason}, so each member runs the example “${fallback.name}”.`,
  };
}
