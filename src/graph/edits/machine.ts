import { bodyOf, own, subgraphOfMode } from '../document.ts';
import { LIMITS } from '../limits.ts';
import type { Graph, Mode, ModeTransition, StateMachineData, Subgraph } from '../schema.ts';
import { chain, inBody, type Point } from './body.ts';
import type { Edit } from './history.ts';
import { editNode } from './nodes.ts';
import { countUses, followOutput, renameSubgraph, withSubgraph } from './subgraphs.ts';
import { EditError, freshName, withEntry, withField, withItemMoved, withList, type Table } from './tables.ts';

/** A StateMachine node, in a subgraph or in the graph itself. */
export interface MachineRef {
  subgraph: string | undefined;
  node: string;
}

/** The node's own output has this name, so no mode can. */
export const RESERVED_MODE_NAMES = ['character'];

export function machineAt(graph: Graph, { subgraph, node }: MachineRef): StateMachineData {
  return own(bodyOf(graph, subgraph)?.nodes, node)?.machine ?? { modes: [] };
}

function editMachine(
  { subgraph, node: id }: MachineRef,
  change: (machine: StateMachineData) => StateMachineData,
): Edit {
  return inBody(
    subgraph,
    editNode(id, (node) => ({ ...node, machine: change(node.machine ?? { modes: [] }) })),
  );
}

function editModes(machine: MachineRef, change: (modes: Mode[]) => Mode[]): Edit {
  return editMachine(machine, (data) => ({ ...data, modes: change(data.modes) }));
}

export function editTransitions(machine: MachineRef, change: (list: ModeTransition[]) => ModeTransition[]): Edit {
  return editMachine(machine, (data) => withList(data, 'transitions', change(data.transitions ?? [])));
}

/** Whether a subgraph goes from Character to Character, as a mode's must. */
export function canBeMode({ inputs, outputs }: Subgraph): boolean {
  return [inputs, outputs].every((sockets) => sockets.some(({ type }) => type === 'character'));
}

/** Whether a subgraph was made to be a mode: it can be one, and has a `start` output. */
export function isMode(subgraph: Subgraph | undefined): boolean {
  return subgraph !== undefined && canBeMode(subgraph) && subgraph.outputs.some(({ name }) => name === 'start');
}

/** Whether a mode's subgraph has a `start` or an `end` output that can ever be true. */
export function hasCondition(subgraph: Subgraph | undefined, output: 'start' | 'end'): boolean {
  if (!subgraph?.outputs.some(({ name, type }) => name === output && type === 'bool')) return false;
  return Object.values(subgraph.nodes).some(
    ({ type, inputs }) => type === 'SubgraphOutput' && Boolean(own(inputs, output)),
  );
}

/** A name for a new mode that the machine does not have yet. */
export function freshModeName({ modes }: StateMachineData, preferred: string): string {
  return freshName(preferred, new Set([...RESERVED_MODE_NAMES, ...modes.map(({ name }) => name)]));
}

/** Adds a mode last, where it can interrupt all the others. */
export function addMode(machine: MachineRef, name: string, subgraph: string): Edit {
  return editModes(machine, (modes) => {
    if (modes.length >= LIMITS.modes) throw new EditError(`A machine can have at most ${LIMITS.modes} modes.`);
    return [...modes, withSubgraph({ name }, subgraph)];
  });
}

const EMPTY_MODE: Subgraph = {
  inputs: [{ name: 'character', type: 'character' }],
  outputs: [
    { name: 'character', type: 'character' },
    { name: 'start', type: 'bool' },
    { name: 'end', type: 'bool' },
  ],
  nodes: {
    input: { type: 'SubgraphInput' },
    output: { type: 'SubgraphOutput', inputs: { character: { from: 'input.character' }, start: false, end: false } },
  },
  layout: { nodes: { input: [0, 0], output: [640, 0] } },
};

/** Adds a mode with a new subgraph that passes the Character on. `imported` are subgraphs that the file does not hold. */
export function addEmptyMode(machine: MachineRef, name: string, imported: Iterable<string> = []): Edit {
  return (graph) => {
    const subgraph = freshName(name, new Set([...Object.keys(graph.subgraphs ?? {}), ...imported]));
    return addMode(machine, name, subgraph)({ ...graph, subgraphs: withEntry(graph.subgraphs, subgraph, EMPTY_MODE) });
  };
}

export function setModeSubgraph(machine: MachineRef, name: string, subgraph: string): Edit {
  return editModes(machine, (modes) => modes.map((mode) => (mode.name === name ? withSubgraph(mode, subgraph) : mode)));
}

const followModeOutput = ({ subgraph, node }: MachineRef, from: string, to: string | undefined): Edit =>
  inBody(
    subgraph,
    followOutput((_, id) => id === node, from, to),
  );

/** Transitions and wires follow the new name, and so does a subgraph of the same name that nothing else uses. */
export function renameMode(machine: MachineRef, from: string, to: string, imported: Iterable<string> = []): Edit {
  const swap = (name: string): string => (name === from ? to : name);
  const rename = chain(
    editModes(machine, (modes) =>
      modes.map((mode) => (mode.name === from ? withSubgraph({ ...mode, name: to }, subgraphOfMode(mode)) : mode)),
    ),
    editTransitions(machine, (list) =>
      list.map((old) => withField({ ...old, to: swap(old.to) }, 'from', old.from && swap(old.from))),
    ),
    followModeOutput(machine, from, to),
  );
  return (graph) => {
    const mode = machineAt(graph, machine).modes.find(({ name }) => name === from);
    if (!mode) return graph;
    const ownsSubgraph = subgraphOfMode(mode) === from && own(graph.subgraphs, from) && countUses(graph, from) === 1;
    const isFree = !own(graph.subgraphs, to) && ![...imported].includes(to);
    return ownsSubgraph && isFree ? renameSubgraph(from, to)(rename(graph)) : rename(graph);
  };
}

/** Removes a mode with its transitions and the wires from its output. Its subgraph stays, to be used again. */
export function removeMode(machine: MachineRef, name: string): Edit {
  return chain(
    editModes(machine, (modes) => modes.filter((mode) => mode.name !== name)),
    editTransitions(machine, (list) => list.filter(({ from, to }) => from !== name && to !== name)),
    followModeOutput(machine, name, undefined),
  );
}

export function moveMode(machine: MachineRef, from: number, to: number): Edit {
  return editModes(machine, (modes) => withItemMoved(modes, from, to));
}

/** Sets where the modes' boxes are. One that is left out is placed automatically. */
export function placeModes(machine: MachineRef, places: Table<Point>): Edit {
  return editModes(machine, (modes) => modes.map((mode) => withField(mode, 'at', own(places, mode.name))));
}
