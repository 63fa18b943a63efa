import { grow, overlaps, type Box } from './geometry.ts';
import type { Edge, Item } from './diagram.ts';
import { countBehind, GAP } from './vertical.ts';

/** Past this many nodes the search is left out, since it takes cubic time. */
const MAX_NODES = 90;
const PASSES = 3;
const SHIFTS = [-120, -80, -50, -25, 25, 50, 80, 120, 170, 230];
/** As units of a wire's rise or fall. */
const HIDDEN_WIRE = 420;

/**
 * A wire that passes behind a node looks like a connection. This moves nodes, and frames that are off the chain, up or
 * down one at a time, wherever that uncovers wires and the frames stay apart.
 */
export function revealHiddenWires(
  blocks: readonly Item[][],
  edges: readonly Edge[],
  outline: (block: Item[]) => Box,
): void {
  const items = blocks.flat();
  if (items.length > MAX_NODES) return;
  const onChain = new Set(edges.filter(({ onMainChain }) => onMainChain).flatMap(({ from, to }) => [from, to]));
  const line = Math.min(...items.map(({ y }) => y));

  function costOf(moving: readonly Item[]): number {
    let cost = 0;
    for (const edge of edges) {
      const moves = moving.includes(edge.from) || moving.includes(edge.to);
      for (const item of moves ? items : moving)
        cost += countBehind(edge, item) * HIDDEN_WIRE * (edge.onMainChain ? 10 : 1);
      if (moves) cost += Math.abs(edge.from.y + edge.start.y - edge.to.y - edge.end.y);
    }
    return cost;
  }

  function fits(moving: readonly Item[], block: Item[]): boolean {
    const clear = (box: Box, others: readonly Box[]): boolean =>
      !others.some((other) => overlaps(grow(box, GAP - 1), other));
    const staying = block.filter((item) => !moving.includes(item));
    const otherBlocks = blocks.filter((other) => other !== block).map(outline);
    return moving.every((item) => item.y >= line && clear(item, staying)) && clear(outline(block), otherBlocks);
  }

  function improve(moving: readonly Item[], block: Item[]): void {
    const move = (by: number): void => moving.forEach((item) => (item.y += by));
    // A move must gain more than a little, or level tops would be given up for slightly shorter wires.
    let [best, least] = [0, costOf(moving) - HIDDEN_WIRE / 3];
    for (const shift of SHIFTS) {
      move(shift);
      const cost = fits(moving, block) ? costOf(moving) : Infinity;
      if (cost < least) [best, least] = [shift, cost];
      move(-shift);
    }
    move(best);
  }

  for (let pass = 0; pass < PASSES; pass++) {
    for (const block of blocks) {
      const free = block.filter((item) => !onChain.has(item));
      if (free.length === block.length && block.length > 1) improve(block, block);
      for (const item of free) improve([item], block);
    }
  }
}
