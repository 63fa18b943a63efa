import type { Analysis } from '../../../compiler/analysis.ts';
import { own, subgraphOfMode } from '../../../graph/document.ts';
import { hasCondition, type MachineRef } from '../../../graph/edits/machine.ts';
import type { Mode, ModeTransition, StateMachineData, Subgraph } from '../../../graph/schema.ts';
import { problemAt } from '../../widgets/state-diagram/problems.ts';
import type { DiagramArrow, DiagramState } from '../../widgets/state-diagram/types.ts';
import { diagnosticsInside } from '../model/scene.ts';

export function describeTransition({ when, after }: ModeTransition): string {
  return [when, after ? `after ${after} s` : undefined].filter(Boolean).join(', ') || 'always';
}

/** A machine as boxes and arrows. A mode's own `start` and `end` are arrows too, from any mode and back to the first. */
export function contentOf(
  analysis: Analysis,
  machine: MachineRef,
  { modes, transitions = [] }: StateMachineData,
): { states: DiagramState[]; arrows: DiagramArrow[] } {
  const diagnostics = analysis.diagnostics.filter(
    ({ subgraph, node }) => subgraph === machine.subgraph && node === machine.node,
  );
  const definitionOf = (mode: Mode): Subgraph | undefined => own(analysis.graph.subgraphs, subgraphOfMode(mode));
  const states = modes.map((mode, index): DiagramState => {
    const subgraph = subgraphOfMode(mode);
    const notes = [
      index === 0 && 'initial',
      subgraph !== mode.name ? subgraph : analysis.imported.has(subgraph) && 'imported',
    ];
    return {
      name: mode.name,
      at: mode.at,
      detail: [index + 1, ...notes.filter(Boolean).slice(0, 1)].join(' · '),
      description: definitionOf(mode)?.description,
      problem: problemAt(diagnostics, 'machine', 'modes', index) ?? problemAt(diagnosticsInside(analysis, [subgraph])),
    };
  });
  const explicit = transitions.map((each, transition): DiagramArrow => ({
    from: each.from,
    to: each.to,
    transition,
    label: `${transition + 1}: ${describeTransition(each)}`,
    problem: problemAt(diagnostics, 'machine', 'transitions', transition),
  }));
  // The first mode can interrupt no other, and is where the others end, so its own conditions lead nowhere.
  const implicit = modes
    .slice(1)
    .flatMap((mode): DiagramArrow[] => [
      ...(hasCondition(definitionOf(mode), 'start') ? [{ to: mode.name, owner: mode.name, label: 'start' }] : []),
      ...(hasCondition(definitionOf(mode), 'end')
        ? [{ from: mode.name, to: modes[0].name, owner: mode.name, label: 'end' }]
        : []),
    ]);
  return { states, arrows: [...explicit, ...implicit] };
}
