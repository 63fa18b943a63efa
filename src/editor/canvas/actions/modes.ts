import { own, subgraphOfMode } from '../../../graph/document.ts';
import { chain, linksOf } from '../../../graph/edits/body.ts';
import type { Edit } from '../../../graph/edits/history.ts';
import {
  addEmptyMode,
  addMode,
  canBeMode,
  freshModeName,
  hasCondition,
  isMode,
  machineAt,
  RESERVED_MODE_NAMES,
  type MachineRef,
} from '../../../graph/edits/machine.ts';
import { withNested } from '../../../graph/edits/subgraphs.ts';
import { EditError, nameError } from '../../../graph/edits/tables.ts';
import type { Subgraph } from '../../../graph/schema.ts';
import { contains, type Point } from '../../../layout/geometry.ts';
import type { Context } from '../context.ts';
import type { CanvasState } from '../model/canvas-state.ts';
import { importFromLibrary, libraryAnalysis, libraryNamesFor } from '../model/imports.ts';
import type { SceneNode } from '../model/scene.ts';
import { pick, type Choice } from '../overlay/picker.tsx';
import { prompt } from '../overlay/prompt.tsx';
import type { ClientPoint } from '../view/camera.ts';
import { reshaping } from './settings.ts';

export const isMachine = (node: SceneNode | undefined): boolean => node?.checked.node.type === 'StateMachine';

/** The machine that a subgraph should join as a mode, when it is added at a point or at no particular one. */
export function machineFor(
  state: CanvasState,
  subgraph: Subgraph | undefined,
  at: Point | undefined,
): string | undefined {
  if (state.machine) return state.machine.node;
  const machines = [...state.scene.nodes.values()].filter(isMachine);
  const pointed = machines.find((node) => (at ? contains(node, at) : state.selection.nodes.includes(node.id)));
  if (pointed && subgraph && canBeMode(subgraph)) return pointed.id;
  return machines.length === 1 && isMode(subgraph) ? machines[0].id : undefined;
}

/** The subgraphs of the graph that a machine in the shown body could run. */
export function modeSubgraphs({ graph, subgraph }: CanvasState): string[] {
  return Object.entries(graph.subgraphs ?? {}).flatMap(([name, definition]) =>
    canBeMode(definition) && (subgraph === undefined || !withNested(graph, [name]).has(subgraph)) ? name : [],
  );
}

/** Adds a mode that runs a subgraph, to a machine of the shown body. `before` may import it, and `after` place it. */
export function addModeTo(
  state: CanvasState,
  id: string,
  subgraph: string,
  before?: Edit,
  after?: (mode: string) => Edit,
): void {
  const machine = { subgraph: state.subgraph, node: id };
  const data = machineAt(state.graph, machine);
  const name = freshModeName(data, subgraph);
  const definition = own(state.graph.subgraphs, subgraph) ?? own(libraryAnalysis().graph.subgraphs, subgraph);
  const startsItself = hasCondition(definition, 'start');
  const parameters = Object.keys(state.graph.parameters ?? {});
  const check: Edit = (graph) => {
    if (!definition || !canBeMode(definition))
      throw new EditError(`${subgraph} cannot be a mode, since it does not take and give a Character.`);
    if (startsItself && data.modes.some((mode) => subgraphOfMode(mode) === subgraph))
      throw new EditError(`This machine already has ${subgraph}.`);
    return graph;
  };
  const edit = chain(check, before ?? chain(), addMode(machine, name, subgraph), after?.(name) ?? chain());
  if (!state.attempt(`Add ${name}`, reshaping(state, id, edit))) return;
  if (!state.machine) state.select({ nodes: [id] });
  const brought = Object.keys(state.graph.parameters ?? {}).filter((parameter) => !parameters.includes(parameter));
  const next = startsItself ? 'It starts by itself.' : data.modes.length > 0 ? 'Draw a transition to it.' : '';
  state.events.emit(
    'message',
    `Added the mode ${name}${brought.length > 0 ? `, with ${brought.join(', ')}` : ''}. ${next}`.trim(),
  );
}

/** An edit to a machine. Its diagram shows no wires, so the user is told of those that go with a mode's output. */
export function editMachine(state: CanvasState, machine: MachineRef, label: string, edit: Edit): void {
  const wiresOut = (): number => linksOf(state.body).filter(({ from }) => from.node === machine.node).length;
  const before = wiresOut();
  state.attempt(label, reshaping(state, machine.node, edit));
  const lost = before - wiresOut();
  if (lost > 0)
    state.events.emit('message', `The ${lost === 1 ? 'wire' : `${lost} wires`} from that mode's output went with it.`);
}

/** Lists what can become a mode of the machine that is shown, and offers a new, empty one. */
export function chooseMode(context: Context, at: ClientPoint, placeAs?: (mode: string) => Edit): void {
  const { state } = context;
  const { machine, analysis, graph } = state;
  if (!machine || !state.checkEditable()) return;
  const data = machineAt(graph, machine);
  const library = libraryAnalysis().graph.subgraphs;
  const choiceOf = (title: string, category: string, before?: Edit): Choice => ({
    title,
    category,
    summary: (before ? own(library, title) : own(graph.subgraphs, title))?.description,
    run: () => addModeTo(state, machine.node, title, before, placeAs),
  });
  const createMode = (name: string): unknown =>
    state.attempt(
      `Add ${name}`,
      reshaping(
        state,
        machine.node,
        chain(addEmptyMode(machine, name, analysis.imported.keys()), placeAs?.(name) ?? chain()),
      ),
    );
  const ask = (typed: string): void =>
    prompt(context, {
      label: 'Name of the new mode',
      at,
      value: freshModeName(data, typed || 'Mode'),
      errorOf: (text) => nameError(text, [...RESERVED_MODE_NAMES, ...data.modes.map(({ name }) => name)]),
      done: createMode,
    });
  const isNew = (name: string): boolean => !data.modes.some((mode) => subgraphOfMode(mode) === name);
  const choices = [
    ...libraryNamesFor(analysis)
      .filter((name) => isMode(own(library, name)))
      .map((name) => choiceOf(name, 'Library', importFromLibrary(analysis, name))),
    // The parts of imported modes are listed only once something is typed.
    ...modeSubgraphs(state)
      .filter(isNew)
      .map((name) => ({
        ...choiceOf(name, 'In this graph'),
        hidden: analysis.imported.has(name) && !isMode(own(graph.subgraphs, name)),
      })),
  ];
  pick(context, {
    label: 'Add a mode',
    at,
    choices,
    otherwise: (typed) => ({ title: 'New mode…', summary: 'An empty mode, for you to build.', run: () => ask(typed) }),
  });
}
