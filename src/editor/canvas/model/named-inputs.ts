import type { CheckedNode } from '../../../compiler/analysis.ts';
import { bodyOf, isWire, own, sourceOf } from '../../../graph/document.ts';
import { inBody, type BodyEdit } from '../../../graph/edits/body.ts';
import { addNode, connect, freshId, setInput } from '../../../graph/edits/nodes.ts';
import type { Graph, GraphNode } from '../../../graph/schema.ts';
import type { Box } from '../../../layout/geometry.ts';
import { offsetOf, viewModelOf } from '../../../layout/node-view-model.ts';
import type { CanvasState } from './canvas-state.ts';
import { nearestFree } from './placement.ts';
import { recheck } from './wiring.ts';
import { parseFormula } from '../../../nodes/formula/parse.ts';
import { FormulaError } from '../../../nodes/formula/tokens.ts';

/** The nodes whose inputs are names that the user types. */
const BINDS_NAMES = ['Formula', 'StateMachine'];
/** The node that reads each kind of declaration. A parameter needs none. */
const READERS = { variables: 'GetVariable', inputs: 'GetInput' } as const;
const WIRE_GAP = 34;

function canParse(formula: string): boolean {
  try {
    return Boolean(parseFormula(formula));
  } catch (error) {
    if (error instanceof FormulaError) return false;
    throw error;
  }
}

/** Gives an input the parameter, the variable or the game's input that has its name, if there is one. */
function bind(state: CanvasState, graph: Graph, checked: CheckedNode, socket: string, added: Box[]): BodyEdit | [] {
  const input = { node: checked.id, socket };
  const { accepts = [] } = checked.inputs.find(({ name }) => name === socket) ?? {};
  const fits = (table: 'parameters' | keyof typeof READERS): boolean =>
    accepts.some((type) => type === own(graph[table], socket)?.type);
  if (fits('parameters')) return setInput(input, { parameter: socket });
  const table = (['variables', 'inputs'] as const).find(fits);
  if (!table) return [];
  const node: GraphNode = { type: READERS[table], settings: { name: socket } };
  const reader = recheck(state.analysis, { ...graph, imports: undefined, subgraphs: undefined, nodes: { node } })
    .nodesOf()
    .get('node');
  const { width = 0, height = 0 } = reader ? viewModelOf(reader) : {};
  const { x = 0, y = 0 } = state.scene.nodes.get(checked.id) ?? {};
  const box = nearestFree(
    state.scene,
    { x: x - width - WIRE_GAP, y: y + offsetOf(viewModelOf(checked), 'input', socket), width, height },
    added,
  );
  added.push(box);
  return (body) => {
    const id = freshId(body, socket);
    return connect({ from: { node: id, socket: 'value' }, to: input })(addNode(id, node, [box.x, box.y])(body));
  };
}

/**
 * Brings a node's inputs in line with an edit to its formula, its machine or another setting. What an input held is put
 * aside when its name goes, and comes back with the name. While a formula cannot be read, nothing is taken away.
 */
export function updateInputs(state: CanvasState, id: string, edited: Graph): Graph {
  const { subgraph, removedInputs } = state;
  const { nodesOf, graph, registry } = recheck(state.analysis, edited);
  const checked = nodesOf(subgraph).get(id);
  if (!checked?.definition) return edited;
  const keyOf = (socket: string): string => JSON.stringify([subgraph, id, socket]);
  // The checked inputs also list whatever the node holds by mistake, so its definition is asked instead.
  const inside = subgraph === undefined ? undefined : own(graph.subgraphs, subgraph);
  const context = {
    ...checked.node,
    settings: checked.settings,
    graph,
    subgraph: inside,
    registry,
    typeAt: () => 'unknown' as const,
  };
  const names = Object.keys((checked.definition.shape?.(context) ?? checked.definition).inputs);
  const oldNames = state.types.get(id)?.inputs.map(({ name }) => name) ?? [];
  const formulas = [
    checked.node.type === 'Formula' ? checked.settings.formula : undefined,
    ...(checked.node.machine?.transitions?.map(({ when }) => when) ?? []),
  ];
  const isUnreadable = formulas.some((text) => text !== undefined && !canParse(text));

  const gone = isUnreadable ? [] : Object.entries(checked.node.inputs ?? {}).filter(([name]) => !names.includes(name));
  for (const [name, value] of gone) removedInputs.set(keyOf(name), value);
  const cut = gone.filter(([, value]) => isWire(value)).map(([name]) => `"${name}"`);

  const added: Box[] = [];
  const rewired: string[] = [];
  const filled = checked.inputs.flatMap(({ name, type }) => {
    if (own(checked.node.inputs, name) !== undefined) return [];
    const isNew = !oldNames.includes(name);
    const earlier = isNew ? removedInputs.get(keyOf(name)) : undefined;
    const sourceIsGone = isWire(earlier) && !own(bodyOf(edited, subgraph)?.nodes, sourceOf(earlier).node);
    if (isWire(earlier) && !sourceIsGone) rewired.push(`"${name}"`);
    if (earlier !== undefined && !sourceIsGone) return setInput({ node: id, socket: name }, earlier);
    return isNew && type !== 'character' && BINDS_NAMES.includes(checked.node.type)
      ? bind(state, graph, checked, name, added)
      : [];
  });
  if (cut.length > 0)
    state.events.emit(
      'message',
      `The wire into ${cut.join(', ')} went with that input. It comes back if the input does.`,
    );
  else if (rewired.length > 0) state.events.emit('message', `The wire into ${rewired.join(', ')} is back.`);
  return inBody(subgraph, ...gone.map(([socket]) => setInput({ node: id, socket }, undefined)), ...filled)(edited);
}
