import { overlaps, type Box, type Point } from '../../../layout/geometry.ts';

const GAP = { right: 32, below: 14 };

type Placed = Box & { id: string };

/**
 * New places for the nodes that one would cover as it grows. What was to its right moves right, with all beyond, so
 * that wires still run left to right. What was below moves down, and pushes what it meets in turn.
 */
export function pushAside(
  old: Placed,
  size: Pick<Box, 'width' | 'height'>,
  all: Iterable<Placed>,
): Record<string, Point> {
  const grown = { ...old, width: size.width, height: size.height };
  const others = [...all].filter(({ id }) => id !== old.id).sort((a, b) => a.y - b.y);
  const beside = others.filter((box) => box.x >= old.x + old.width && overlaps(grown, box));
  const edge = Math.min(...beside.map(({ x }) => x));
  const lack = grown.x + grown.width + GAP.right - edge;

  const pushers: [was: Box, now: Box][] = [[old, grown]];
  const places: [string, Point][] = [];
  for (const box of others) {
    const now = { ...box, x: box.x >= edge ? box.x + lack : box.x };
    const clearing = pushers.filter(([was]) => !overlaps(was, box)).map(([, pusher]) => pusher);
    for (const pusher of clearing.sort((a, b) => a.y - b.y)) {
      if (overlaps(pusher, now)) now.y = pusher.y + pusher.height + GAP.below;
    }
    if (now.x !== box.x || now.y !== box.y) places.push([box.id, [now.x, now.y]]);
    if (now.y + now.height > old.y) pushers.push([box, now]);
  }
  return Object.fromEntries(places);
}
