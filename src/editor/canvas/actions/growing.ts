import { inBody, type BodyEdit } from '../../../graph/edits/body.ts';
import type { Part } from '../../../graph/edits/fragments.ts';
import { placeNodes } from '../../../graph/edits/nodes.ts';
import type { Graph } from '../../../graph/schema.ts';
import { overlaps, type Box } from '../../../layout/geometry.ts';
import { frameBox } from '../../../layout/metrics.ts';
import { viewModelOf } from '../../../layout/node-view-model.ts';
import type { CanvasState } from '../model/canvas-state.ts';
import { pushAside } from '../model/make-room.ts';
import type { Scene, SceneNode } from '../model/scene.ts';
import { recheck } from '../model/wiring.ts';
import { shift } from './selection.ts';

/** What moves as one: a frame with its nodes, a note, or a node that is in no frame. */
type Block = Box & { id: string; part: Part };

function blocksOf({ nodes, frames, notes }: Scene): Block[] {
  const framed = new Set([...frames.values()].flatMap(({ frame }) => frame.nodes));
  return [
    ...[...frames.values()].map((box) => ({ ...box, part: { nodes: box.frame.nodes } })),
    ...[...notes.values()].map((box) => ({ ...box, part: { nodes: [], notes: [box.id] } })),
    ...[...nodes.values()].filter(({ id }) => !framed.has(id)).map((box) => ({ ...box, part: { nodes: [box.id] } })),
  ].map((block, index) => ({ ...block, id: String(index) }));
}

/** A node pushes aside the others in its frame, and the frame then pushes what is around it. */
function editsForGrowth(scene: Scene, old: SceneNode, { width, height }: Pick<Box, 'width' | 'height'>): BodyEdit[] {
  const blocks = blocksOf(scene);
  const own = blocks.find(({ part }) => part.nodes.includes(old.id));
  if (!own) return [];
  const neighbours = [...scene.nodes.values()].filter((node) => overlaps(node, own));
  const places = new Map(Object.entries(pushAside(old, { width, height }, neighbours)));
  const members = neighbours
    .filter(({ id }) => own.part.nodes.includes(id))
    .map((node): Box => {
      const [x, y] = places.get(node.id) ?? [node.x, node.y];
      return node === old ? { x, y, width, height } : { ...node, x, y };
    });
  const size = ('frame' in own && frameBox(members)) || { width, height };
  const shifts = Object.entries(pushAside(own, size, blocks)).map(([index, [x, y]]) => {
    const block = blocks[Number(index)];
    return shift(scene, block.part, [x - block.x, y - block.y]);
  });
  return places.size > 0 ? [placeNodes(Object.fromEntries(places)), ...shifts] : shifts;
}

/** Moves aside what a node would cover in the edited graph, where it may be larger than it is shown. */
export function makeRoomFor({ analysis, subgraph, scene }: CanvasState, id: string, edited: Graph): Graph {
  const [old, checked] = [scene.nodes.get(id), recheck(analysis, edited).nodesOf(subgraph).get(id)];
  const edits = old && checked ? editsForGrowth(scene, old, viewModelOf(checked)) : [];
  return edits.length > 0 ? inBody(subgraph, ...edits)(edited) : edited;
}
