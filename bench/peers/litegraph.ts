import { vec3 } from 'gl-matrix';
import { LGraph, LiteGraph, type LGraphNode } from 'litegraph.js';
import type { ControllerName } from '../controllers/recorded-input.ts';
import type { Subject } from '../harness/subject.ts';
import { NODES, subjectOf, type NodeName, type NodeType, type Run, type Vector } from './nodes.ts';
import { wire } from './wiring.ts';

// Its vector nodes look for gl-matrix here.
Object.assign(globalThis, { vec3 });

/** A stock node's type and properties, and the properties that supply its unwired inputs. */
const STOCK: Partial<Record<NodeName, [type: string, properties?: object, literals?: string[]]>> = {
  Add: ['math/operation', { OP: '+' }, ['A', 'B']],
  Multiply: ['math/operation', { OP: '*' }, ['A', 'B']],
  Greater: ['math/condition', { OP: '>' }, ['A', 'B']],
  Select: ['math/gate'],
  Combine: ['math3d/xyz-to-vec3', {}, ['x', 'y', 'z']],
  AddVectors: ['math3d/operation', { OP: '+' }],
  Scale: ['math3d/vec3-scale'],
  Length: ['math3d/vec3-length'],
  Normalize: ['math3d/vec3-normalize'],
};

/**
 * Its vectors are arrays, which this copies in and out. It does not extend LGraphNode, whose constructor gives each
 * node an accessor of its own: V8 then keeps the node as a hash table, which makes every access to it slow.
 */
class CustomNode {
  // Registering the class gives it these.
  declare addInput: LGraphNode['addInput'];
  declare addOutput: LGraphNode['addOutput'];
  declare getInputData: LGraphNode['getInputData'];
  declare setOutputData: LGraphNode['setOutputData'];
  private work: NodeType = NODES.Add;
  private run: Run = Number;
  private gated = false;
  private readonly argument = { x: 0, y: 0, z: 0 };
  private readonly result = new Float32Array(3);

  static create(type: NodeType, gated: boolean): LGraphNode {
    const node = LiteGraph.createNode<CustomNode & LGraphNode>('custom');
    Object.assign(node, { work: type, run: type.create({ x: 0, y: 0, z: 0 }), gated });
    type.inputs.forEach((_, index) => node.addInput(`in${index}`, '*'));
    if (gated) node.addInput('when', 'boolean');
    if (type.output) node.addOutput('out', '*');
    return node;
  }

  onExecute(): void {
    const { inputs, output } = this.work;
    if (this.gated && !this.getInputData(inputs.length)) return;
    const value = this.run(inputs.length > 0 ? this.first() : 0, inputs.length > 1 ? this.getInputData(1) : 0);
    if (output === 'vector') {
      const { x, y, z } = value as Vector;
      this.setOutputData(0, vec3.set(this.result, x, y, z));
    } else if (output) this.setOutputData(0, value);
  }

  private first(): unknown {
    const value = this.getInputData<Float32Array>(0);
    if (this.work.inputs[0] !== 'vector') return value;
    this.argument.x = value[0];
    this.argument.y = value[1];
    this.argument.z = value[2];
    return this.argument;
  }
}

LiteGraph.registerNodeType('custom', CustomNode as unknown as typeof LGraphNode);

export function create({ controller }: { controller: ControllerName }): Subject {
  const graph = new LGraph();
  let condition: LGraphNode | undefined;
  let count = 0;

  function add(node: LGraphNode, properties = {}): LGraphNode {
    Object.assign(node.properties, properties);
    // Nodes run by priority, which keeps the effects in order.
    graph.add(Object.assign(node, { priority: ++count }));
    return node;
  }

  function value(name: NodeName, ...given: (LGraphNode | number)[]): LGraphNode {
    const [type, properties, literals] = STOCK[name] ?? [];
    const inputs = given.map((input) =>
      typeof input === 'number' && !literals ? add(LiteGraph.createNode('basic/const'), { value: input }) : input,
    );
    const gate = NODES[name].hasEffect ? condition : undefined;
    if (gate) inputs.push(gate);
    const node = add(type ? LiteGraph.createNode(type) : CustomNode.create(NODES[name], !!gate), properties);
    inputs.forEach((input, slot) => {
      if (typeof input !== 'number') input.connect(0, node, slot);
      else if (literals) node.properties[literals[slot]] = input;
    });
    return node;
  }

  wire<LGraphNode>(controller, {
    value,
    act: value,
    keep: (node) => node,
    when(node, body) {
      condition = node;
      body();
      condition = undefined;
    },
  });
  // With errors caught it calls each node directly. Its other mode builds a string for every node, and is far slower.
  return subjectOf(controller, () => graph.runStep(1, false));
}
