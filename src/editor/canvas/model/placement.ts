import { dropClear, grow, overlaps, type Box } from '../../../layout/geometry.ts';
import { pointsAlong } from '../../../layout/wires.ts';
import type { Scene } from './scene.ts';

/** Around a new node. */
export const GAP = 14;
/** The search for a free spot tries a grid of this pitch, this many steps each way. */
const [PITCH, STEPS] = [20, 24];

const OFFSETS = Array.from(
  { length: (2 * STEPS + 1) ** 2 },
  (_, index) => [index % (2 * STEPS + 1), Math.floor(index / (2 * STEPS + 1))].map((step) => (step - STEPS) * PITCH),
  // Going down is a little cheaper than going up, and both are cheaper than going sideways.
).sort(([x1, y1], [x2, y2]) => Math.hypot(1.5 * x1, y1 - 1) - Math.hypot(1.5 * x2, y2 - 1));

/** The nearest place to a box at which it covers no node, note or wire, and none of `others`. */
export function nearestFree({ nodes, notes, wires }: Scene, box: Box, others: readonly Box[] = []): Box {
  const region = grow(box, PITCH * STEPS + GAP);
  const solid = [...nodes.values(), ...notes.values(), ...others];
  const dots = [...wires.values()].flatMap((wire) =>
    pointsAlong(wire).map(([x, y]) => ({ x, y, width: 0, height: 0 })),
  );
  const near = [...solid, ...dots].filter((obstacle) => overlaps(obstacle, region));
  const spots = OFFSETS.map(([right, down]) => ({ ...box, x: box.x + right, y: box.y + down }));
  const isFree = (spot: Box): boolean => {
    const padded = grow(spot, GAP - 1);
    return !near.some((obstacle) => overlaps(padded, obstacle));
  };
  return spots.find(isFree) ?? dropClear(box, [...solid, ...dots], GAP);
}
