import type { Analysis } from '../compiler/analysis.ts';
import { nodesByPath, type FlatGraph, type FlatNode } from '../compiler/flat-graph.ts';
import { inline } from '../compiler/inline.ts';
import { interpreted, type Interpreted } from '../compiler/interpreted.ts';
import { lower, type LoweredFunction } from '../compiler/lower.ts';
import type { Value } from '../runtime/program.ts';

/** A graph in the form whose wires can be read. A wire in an inactive mode reads as undefined. */
export interface InspectableGraph extends Interpreted {
  flat: FlatGraph;
  lowered: ReadonlyMap<string, LoweredFunction>;
  /** Whether every mode around a node was active in the last step. */
  isInActiveMode(node: FlatNode): boolean;
}

export function inspectable(analysis: Analysis): InspectableGraph {
  const flat = inline(analysis);
  const lowered = lower(analysis, flat.functions, () => {});
  if (!lowered) throw new Error('A graph with errors cannot be inspected.');
  const nodes = [...nodesByPath(flat).values()];
  const machines = new Map(nodes.flatMap((node) => (node.joins ?? []).map((mode) => [mode, node])));
  /** The nodes that decide whether a mode starts have copies, which also run while it is inactive. */
  const startCopies = new Map(nodes.flatMap((node) => (node.shownAs && !node.isPreview ? [[node.shownAs, node]] : [])));

  const outputs = new Map(flat.outputs);
  for (const node of startCopies.values()) {
    outputs.set(node.path, new Map(node.checked.outputs.map(({ name }) => [name, { node, socket: name }])));
  }
  const { program, read } = interpreted(analysis.graph, { ...flat, outputs }, lowered);

  function isInActiveMode({ mode }: FlatNode): boolean {
    const machine = mode && machines.get(mode);
    return !machine || (read(machine.path, mode.name) === true && isInActiveMode(machine));
  }

  function readActive(path: string, socket: string): Value | undefined {
    const source = flat.outputs.get(path)?.get(socket);
    if (!source || !('node' in source) || isInActiveMode(source.node)) return read(path, socket);
    const copy = startCopies.get(source.node.path);
    return copy && isInActiveMode(copy) ? read(copy.path, source.socket) : undefined;
  }

  return { flat, lowered, program, read: readActive, isInActiveMode };
}
