import { createRoot } from 'react-dom/client';
import { ClassicPreset, NodeEditor, type GetSchemes } from 'rete';
import { AreaExtensions, AreaPlugin } from 'rete-area-plugin';
import { ConnectionPlugin, Presets as ConnectionPresets } from 'rete-connection-plugin';
import { Presets, ReactPlugin, type ReactArea2D } from 'rete-react-plugin';
import type { Analysis, CheckedNode } from '../../src/compiler/analysis.ts';
import { linksOf } from '../../src/graph/edits/body.ts';

type Schemes = GetSchemes<ClassicPreset.Node, ClassicPreset.Connection<ClassicPreset.Node, ClassicPreset.Node>>;
type Extra = ReactArea2D<Schemes>;

const socket = new ClassicPreset.Socket('socket');

/** The same sockets as on Locograph's canvas, with a field for each number. */
function stockNode({ id, node, inputs, outputs }: CheckedNode): ClassicPreset.Node {
  const made = Object.assign(new ClassicPreset.Node(node.type), { id });
  for (const { name, type } of inputs.filter((input) => input.name !== 'when')) {
    const input = new ClassicPreset.Input(socket, name);
    if (type === 'float' && typeof node.inputs?.[name] !== 'object')
      input.addControl(new ClassicPreset.InputControl('number', { initial: 0 }));
    made.addInput(name, input);
  }
  for (const { name } of outputs) made.addOutput(name, new ClassicPreset.Output(socket, name));
  return made;
}

/** Rete as its guide sets it up: the classic presets of the React and connection plugins. */
export async function loadStock(container: HTMLElement, analysis: Analysis, fit: boolean): Promise<void> {
  const editor = new NodeEditor<Schemes>();
  const area = new AreaPlugin<Schemes, Extra>(container);
  const connection = new ConnectionPlugin<Schemes, Extra>();
  const render = new ReactPlugin<Schemes, Extra>({ createRoot });
  render.addPreset(Presets.classic.setup());
  connection.addPreset(ConnectionPresets.classic.setup());
  editor.use(area);
  area.use(connection);
  area.use(render);
  for (const checked of analysis.nodesOf().values()) {
    const [x, y] = analysis.graph.layout?.nodes?.[checked.id] ?? [0, 0];
    await editor.addNode(stockNode(checked));
    await area.translate(checked.id, { x, y });
  }
  for (const [index, { from, to }] of linksOf(analysis.graph).entries()) {
    await editor.addConnection({
      id: String(index),
      source: from.node,
      sourceOutput: from.socket,
      target: to.node,
      targetInput: to.socket,
    });
  }
  if (fit) await AreaExtensions.zoomAt(area, editor.getNodes());
}
