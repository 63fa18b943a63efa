import { arrange } from '../../src/layout/index.ts';
import { errorBetween, insertion, wire } from '../../src/editor/canvas/model/wiring.ts';
import { bodyOf } from '../../src/graph/document.ts';
import * as annotations from '../../src/graph/edits/annotations.ts';
import { inBody, linksOf } from '../../src/graph/edits/body.ts';
import { addFragment, copyPart, paste } from '../../src/graph/edits/clipboard.ts';
import { fragmentOf } from '../../src/graph/edits/fragments.ts';
import { group, ungroup } from '../../src/graph/edits/grouping.ts';
import * as machines from '../../src/graph/edits/machine.ts';
import * as nodes from '../../src/graph/edits/nodes.ts';
import * as subgraphs from '../../src/graph/edits/subgraphs.ts';
import { freshName } from '../../src/graph/edits/tables.ts';
import { PLACEABLE } from '../compiler/random-graphs.ts';

const NAMES = ['constructor', '__proto__', 'a.b', '12', 'toString', 'Größe', '<b>'];

/** Any edit that the canvas can make, in any body of the checked graph. */
export function randomEdit({ below, pick, number, literal }, analysis) {
  const { document: graph, registry } = analysis;
  const subgraph = below(3) ? undefined : pick([undefined, ...Object.keys(graph.subgraphs ?? {})]);
  const [body, types] = [bodyOf(graph, subgraph)!, analysis.nodesOf(subgraph)];
  const ids = Object.keys(body.nodes);
  const here = (edit) => (edit ? inBody(subgraph, edit) : (same) => same);
  const point = () => [number() * 50, number() * 50];
  const add = () => here(nodes.addNode(freshName(pick(NAMES), body.nodes), { type: pick(PLACEABLE).name }, point()));
  if (ids.length === 0) return add();

  const [id, some] = [pick(ids), [...new Set([pick(ids), pick(ids), pick(ids)].slice(below(3)))]];
  const socketOf = (node, side) => ({ node, side, socket: pick([{}, ...types.get(node)[`${side}s`]]).name });
  const [from, to] = [socketOf(pick(ids), 'output'), socketOf(id, 'input')];
  const any = (table) => pick([...Object.keys(table ?? {}), 'missing']);
  const [used, side] = [any(graph.subgraphs), pick(['inputs', 'outputs'])];
  const sockets = (graph.subgraphs?.[used]?.[side] ?? []).map(({ name }) => name);
  const socket = { name: freshName(pick(NAMES), new Set(sockets)), type: pick(['float', 'vector']) };
  const machine = { subgraph, node: ids.find((key) => body.nodes[key].machine) };
  const modes = body.nodes[machine.node]?.machine.modes.map(({ name }) => name) ?? [];
  const newMode = freshName(pick(NAMES), new Set(modes));
  const ofMachine = [
    () => machines.addEmptyMode(machine, newMode, [...analysis.imported.keys()]),
    () => machines.renameMode(machine, pick(modes), newMode, [...analysis.imported.keys()]),
    () => machines.removeMode(machine, pick(modes)),
    () => machines.moveMode(machine, below(modes.length), below(modes.length)),
    () => machines.editTransitions(machine, (list) => [...list, { from: pick(modes), to: pick(modes), when: 'go' }]),
  ];
  const link = pick([undefined, ...linksOf(body)]);
  return pick([
    add,
    ...(modes.length > 0 ? ofMachine : []),
    () => here(nodes.removeNodes(some, types)),
    () => here(nodes.placeNodes({ [id]: point() })),
    () => here(nodes.setLabel(id, pick(['', ...NAMES]))),
    () => here(to.socket && nodes.setInput(to, pick([undefined, literal('float'), literal('vector')]))),
    () =>
      here(
        from.socket &&
          to.socket &&
          !errorBetween(analysis, subgraph, from, to) &&
          wire(analysis, subgraph, { from, to }),
      ),
    () => here(link && insertion(analysis, subgraph, id, link)),
    () =>
      body.nodes[id].type === 'Formula'
        ? inBody(subgraph, nodes.setSetting(id, 'formula', pick(['a * v', 'h +'])))
        : add(),
    () => here(annotations.addFrame(freshName(pick(NAMES), body.layout?.frames), { label: pick(NAMES), nodes: some })),
    () => here(annotations.joinFrame(pick([...NAMES, any(body.layout?.frames)]), some)),
    () => here(pick([annotations.leaveFrames(some), annotations.removeFrames([any(body.layout?.frames)])])),
    () =>
      here(
        annotations.addNote(freshName('note', body.layout?.notes), {
          text: pick(NAMES),
          at: nodes.roundPoint(point()),
        }),
      ),
    () => here(annotations.removeNotes([any(body.layout?.notes)])),
    () => here(arrange(types)),
    () => () => paste(graph, subgraph, copyPart(graph, subgraph, { nodes: some }, registry), point(), registry).graph,
    () => () => addFragment(graph, subgraph, fragmentOf(body, { nodes: some }), point()).graph,
    () => () => group(graph, subgraph, some, types, analysis.graph.subgraphs).graph,
    () => () => group(graph, subgraph, [id], types, analysis.graph.subgraphs).graph,
    () => () => ungroup(graph, subgraph, ids.find((key) => body.nodes[key].type === 'Subgraph') ?? id).graph,
    () => subgraphs.renameSubgraph(used, freshName(pick(NAMES), graph.subgraphs)),
    () => subgraphs.addSocket(used, side, socket),
    () => subgraphs.changeSocket(used, side, pick([...sockets, 'missing']), pick([socket, undefined])),
  ])();
}
