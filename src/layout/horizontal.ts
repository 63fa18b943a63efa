import { groupBy, inFlowOrder, type Edge, type Item } from './diagram.ts';

const WIRE_GAP = 34;
const ITEM_GAP = 16;
/** The least width that must be saved for a frame to be placed below the one that it feeds, and not before it. */
const WORTH_STACKING = 90;

/** How far right of its source an item must begin. */
function spanOf({ from, start, end, onMainChain }: Edge): number {
  const [byWire, byBox] = [start.x + WIRE_GAP - end.x, from.width + ITEM_GAP];
  return !onMainChain && byBox - byWire > WORTH_STACKING ? byWire : Math.max(byWire, byBox);
}

/** Sets each item's `x`, so that every wire runs left to right and each source is close to what it feeds. */
export function placeHorizontally(items: readonly Item[], all: readonly Edge[]): void {
  const order = inFlowOrder(items, all);
  const turn = new Map(order.map((item, index) => [item, index]));
  const edges = all.filter(({ from, to }) => (turn.get(from) ?? 0) < (turn.get(to) ?? 0));
  const [arriving, leaving] = [groupBy(edges, ({ to }) => to), groupBy(edges, ({ from }) => from)];
  for (const item of order) {
    item.x = (arriving.get(item) ?? []).reduce((x, edge) => Math.max(x, edge.from.x + spanOf(edge)), 0);
  }
  for (const item of order.reverse()) {
    item.x = leaving.get(item)?.reduce((x, edge) => Math.min(x, edge.to.x - spanOf(edge)), Infinity) ?? item.x;
  }
}
