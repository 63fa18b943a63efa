import { ClassicPreset, NodeEditor, type GetSchemes } from 'rete';
import { DataflowEngine } from 'rete-engine';
import type { ControllerName } from '../controllers/recorded-input.ts';
import type { Subject } from '../harness/subject.ts';
import { NODES, subjectOf, type NodeName, type NodeType, type Run } from './nodes.ts';
import { wire } from './wiring.ts';

const socket = new ClassicPreset.Socket('value');

/** Rete has no stock nodes. */
class Node extends ClassicPreset.Node {
  private readonly run: Run;
  private readonly literals: unknown[];

  constructor(type: NodeType, literals: unknown[]) {
    super('');
    this.run = type.create({ x: 0, y: 0, z: 0 });
    this.literals = literals;
    this.addOutput('value', new ClassicPreset.Output(socket));
  }

  data({ a, b, c, when }: Record<string, unknown[] | undefined>): { value: unknown } {
    if (when && !when[0]) return { value: 0 };
    const { literals } = this;
    return { value: this.run(a ? a[0] : literals[0], b ? b[0] : literals[1], c ? c[0] : literals[2]) };
  }
}

type Connection = ClassicPreset.Connection<ClassicPreset.Node, ClassicPreset.Node>;
type Schemes = GetSchemes<Node, Connection>;

export async function create({ controller }: { controller: ControllerName }): Promise<Subject> {
  const nodes: Node[] = [];
  const connections: Connection[] = [];
  const actions: Node[] = [];
  let condition: Node | undefined;

  function connect(from: Node, to: Node, input: string): void {
    to.addInput(input, new ClassicPreset.Input(socket));
    connections.push(new ClassicPreset.Connection<ClassicPreset.Node, ClassicPreset.Node>(from, 'value', to, input));
  }

  function value(name: NodeName, ...inputs: (Node | number)[]): Node {
    const node = new Node(NODES[name], inputs);
    nodes.push(node);
    inputs.forEach((input, index) => typeof input !== 'number' && connect(input, node, 'abc'[index]));
    if (condition && NODES[name].hasEffect) connect(condition, node, 'when');
    return node;
  }

  wire<Node>(controller, {
    value,
    act: (name, ...inputs) => void actions.push(value(name, ...inputs)),
    keep: (node) => node,
    when(node, body) {
      condition = node;
      body();
      condition = undefined;
    },
  });

  const editor = new NodeEditor<Schemes>();
  const engine = new DataflowEngine<Schemes>();
  editor.use(engine);
  for (const node of nodes) await editor.addNode(node);
  for (const connection of connections) await editor.addConnection(connection);
  async function tick(): Promise<void> {
    // One reset a step. The engine's cache then runs each node once, however many fetch it.
    engine.reset();
    for (const action of actions) await engine.fetch(action.id);
  }
  return { ...subjectOf(controller, tick), waits: true };
}
