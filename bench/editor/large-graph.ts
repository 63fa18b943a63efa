import type { Graph, GraphNode } from '../../src/graph/schema.ts';

const CELL = { width: 1500, height: 700, across: 8 };

/** Five nodes that turn an axis into a move, with their places in a cell that has room for the stock preset's nodes. */
function cellOf(index: number): [id: string, node: GraphNode, at: [number, number]][] {
  const from = (id: string, socket: string, cell = index): { from: string } => ({ from: `${id}${cell}.${socket}` });
  const character = index > 0 && { character: from('move', 'character', index - 1) };
  return [
    ['axis', { type: 'GetAxis' }, [0, 300]],
    ['scaled', { type: 'Multiply', inputs: { a: from('axis', 'value'), b: index + 1 } }, [300, 300]],
    ['direction', { type: 'CombineVector', inputs: { x: from('scaled', 'result') } }, [600, 300]],
    ['short', { type: 'ClampMagnitude', inputs: { vector: from('direction', 'result') } }, [900, 300]],
    ['move', { type: 'Translate', inputs: { ...character, motion: from('short', 'result') } }, [1200, 0]],
  ];
}

/** A valid graph of `size` nodes, a multiple of five, and an Output. All of them run. */
export function largeGraph(size: number): Graph {
  const nodes: Graph['nodes'] = {};
  const places: Record<string, [number, number]> = { step: [CELL.width * CELL.across, 0] };
  for (let index = 0; index < size / 5; index++) {
    const [left, top] = [(index % CELL.across) * CELL.width, Math.floor(index / CELL.across) * CELL.height];
    for (const [name, node, [x, y]] of cellOf(index)) {
      nodes[name + index] = node;
      places[name + index] = [left + x, top + y];
    }
  }
  nodes.step = { type: 'Output', inputs: { character: { from: `move${size / 5 - 1}.character` } } };
  return { version: 1, nodes, layout: { nodes: places } };
}
