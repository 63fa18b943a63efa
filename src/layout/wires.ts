import { boxBetween, clamp, contains, distance, grow, overlaps, type Box, type Point } from './geometry.ts';

/** A wire is one curve between its ends or, if it has `corners`, straight lines through them. */
export interface WireShape {
  start: Point;
  end: Point;
  corners?: readonly Point[];
}

const CORNER_RADIUS = 12;
/** Between a routed wire and what it passes, and between two such wires. */
const [CLEARANCE, LANE] = [14, 7];
/** A wire that drops or climbs less than this is left as a curve, even where a node hides it. */
const MIN_ROUTED_DROP = 180;
/** As units of length. */
const COSTS = { hidden: 2000, sharedLane: 300, throughFrame: 150 };
const MAX_CANDIDATES = 12;

/** How far a wire runs level before it turns. A wire that goes back needs more room. */
function reachOf([x1, y1]: Point, [x2, y2]: Point): number {
  return x2 >= x1
    ? clamp(Math.min((x2 - x1) / 2 + Math.abs(y2 - y1) / 12, (x2 - x1) * 0.8), 12, 110)
    : clamp(30 + (x1 - x2) / 4, 30, 140);
}

/** The point that lies a length from one point toward another, and at most half way. */
function toward(from: Point, to: Point, length: number): Point {
  const share = Math.min(0.5, length / (distance(from, to) || 1));
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function wirePath({ start, end, corners }: WireShape): string {
  const reach = reachOf(start, end);
  if (!corners) return `M${start}C${start[0] + reach},${start[1]} ${end[0] - reach},${end[1]} ${end}`;
  const turns = corners.map((corner, index) => {
    const [before, after] = [corners[index - 1] ?? start, corners[index + 1] ?? end];
    return `L${toward(corner, before, CORNER_RADIUS)}Q${corner} ${toward(corner, after, CORNER_RADIUS)}`;
  });
  return `M${start}${turns.join('')}L${end}`;
}

function sample(from: Point, to: Point, pointAt: (t: number) => Point): Point[] {
  const count = clamp(Math.ceil(distance(from, to) / 10), 4, 200);
  return Array.from({ length: count + 1 }, (_, index) => pointAt(index / count));
}

/** Points on a wire, about ten units apart. */
export function pointsAlong({ start, end, corners }: WireShape): Point[] {
  if (corners) {
    return [...corners, end].flatMap((to, index) => {
      const from = corners[index - 1] ?? start;
      return sample(from, to, (t) => [from[0] + (to[0] - from[0]) * t, from[1] + (to[1] - from[1]) * t]);
    });
  }
  const reach = reachOf(start, end);
  return sample(start, end, (t) => {
    const eased = t * t * (3 - 2 * t);
    const bulge = 3 * reach * t * (1 - t) * (1 - 2 * t);
    return [start[0] + (end[0] - start[0]) * eased + bulge, start[1] + (end[1] - start[1]) * eased];
  });
}

/** How many of the nodes a wire passes behind. */
export function countHiding(wire: WireShape, nodes: readonly Box[]): number {
  const span = grow(boxBetween(wire.start, wire.end), 140);
  const near = wire.corners ? nodes : nodes.filter((node) => overlaps(node, span));
  const points = near.length > 0 ? pointsAlong(wire).slice(1, -1) : [];
  return near.filter((node) => points.some((point) => contains(node, point))).length;
}

const cheapest = <T>(options: readonly T[], costOf: (option: T) => number): T =>
  options.map((option) => ({ option, cost: costOf(option) })).reduce((a, b) => (b.cost < a.cost ? b : a)).option;

/**
 * Returns a function that finds corners for a wire that leads back to another row, or far down behind other nodes:
 * out, along a free horizontal channel, and in. Each wire keeps off the lines of those before it.
 */
export function createRouter(nodes: readonly Box[], frames: readonly Box[]): (wire: WireShape) => Point[] | undefined {
  const padded = nodes.map((node) => grow(node, CLEARANCE / 2));
  // A frame's label and its lower edge would be hard to tell from a wire along them.
  const edges = frames.flatMap((frame) => [
    { ...frame, y: frame.y - 3, height: 27 },
    { ...frame, y: frame.y + frame.height - 3, height: 6 },
  ]);
  const taken: { line: Box; start: Point }[] = [];
  const lanes = (at: number, direction: number): number[] =>
    [0, 1, 2].map((lane) => at + direction * (CLEARANCE + lane * LANE));

  return ({ start, end }) => {
    const [drop, leadsBack] = [Math.abs(end[1] - start[1]), end[0] < start[0]];
    if (leadsBack ? drop < MIN_ROUTED_DROP / 3 : drop < MIN_ROUTED_DROP || countHiding({ start, end }, nodes) === 0)
      return undefined;
    const others = padded.filter((box) => !contains(box, start) && !contains(box, end));
    const costOf = (from: Point, to: Point, obstacles: readonly Box[]): number => {
      const line = boxBetween(from, to);
      const along = taken.filter(
        (other) => overlaps(other.line, line) && other.line.width > LANE * 2 === line.width > 0,
      );
      const count = (boxes: readonly Box[]): number => boxes.filter((box) => overlaps(box, line)).length;
      // Wires from one socket run together for as long as they can.
      const joins = along.some((other) => distance(other.start, start) === 0);
      const length = (line.width + line.height) * (joins ? 0.8 : 1);
      return (
        length +
        COSTS.hidden * count(obstacles) +
        COSTS.throughFrame * count(frames) +
        (joins ? 0 : COSTS.sharedLane * along.length)
      );
    };
    const columns = ([x]: Point, direction: number): number[] => {
      const sides = nodes
        .map((node) => (direction > 0 ? node.x + node.width : node.x))
        .filter((side) => (side - x) * direction > 0);
      return [x, ...sides.sort((a, b) => (a - b) * direction).slice(0, MAX_CANDIDATES)].flatMap((side) =>
        lanes(side, direction),
      );
    };
    const [outs, ins] = [columns(start, 1), columns(end, -1)];
    const isBetween = (y: number): boolean => (y - start[1]) * (y - end[1]) <= 0;
    const rows = [...nodes, ...frames]
      .flatMap(({ y, height }) => [...lanes(y, -1), ...lanes(y + height, 1)])
      .filter(isBetween);
    const channelCost = (y: number, from = outs[0], to = ins[0]): number =>
      costOf([from, y], [to, y], [...padded, ...edges]);
    const channels = [...new Set([(start[1] + end[1]) / 2, ...rows])]
      .map((y) => ({ y, cost: channelCost(y) }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, MAX_CANDIDATES);
    const routes = channels.map(({ y }) => {
      const legCost =
        (socket: Point) =>
        (x: number): number =>
          costOf(socket, [x, socket[1]], others) + costOf([x, socket[1]], [x, y], padded);
      const [out, into] = [cheapest(outs, legCost(start)), cheapest(ins, legCost(end))];
      const corners: Point[] = [
        [out, start[1]],
        [out, y],
        [into, y],
        [into, end[1]],
      ];
      return { corners, cost: legCost(start)(out) + channelCost(y, out, into) + legCost(end)(into) };
    });
    const { corners, cost } = cheapest(routes, (route) => route.cost);
    if (!leadsBack && cost > COSTS.hidden + distance(start, end)) return undefined;
    for (const [index, corner] of corners.slice(1).entries())
      taken.push({ line: grow(boxBetween(corners[index], corner), LANE - 1), start });
    return corners;
  };
}
