import { boundsOf, boxBetween, overlaps, type Box, type Point } from './geometry.ts';
import { countHiding } from './wires.ts';
import { groupBy, type Edge, type Item } from './diagram.ts';

export const GAP = 14;
/** Between parts that no wire joins, such as the step and a command. */
const PART_GAP = 36;
/** What a wire that passes behind a node costs, as units of detour. */
const HIDDEN_WIRE = 120;
/** Past this many items, hidden wires are not counted, since that takes cubic time. */
const MAX_ITEMS_FOR_WIRE_COST = 80;
/** How far below its best place an item is also tried, in case wires are clearer there. */
const DROPS = [0, 30, 60, 100, 150, 210, 280];

export type Lanes = (item: Item) => Box[];

const sharesColumn = (a: Box, b: Box): boolean => a.x < b.x + b.width + GAP && b.x < a.x + a.width + GAP;

const endsOf = ({ from, to, start, end }: Edge): [Point, Point] => [
  [from.x + start.x, from.y + start.y],
  [to.x + end.x, to.y + end.y],
];

/** How many of an item's nodes a wire passes behind. */
export function countBehind(edge: Edge, item: Item): number {
  const [start, end] = endsOf(edge);
  if (!overlaps(boxBetween(start, end), item)) return 0;
  return countHiding(
    { start, end },
    item.solids?.map((solid) => ({ ...solid, x: item.x + solid.x, y: item.y + solid.y })) ?? [item],
  );
}

/** The parts that wires join, each in the order of placing: the chain from its end, then what feeds it, top to bottom. */
function partsOf(items: readonly Item[], edges: readonly Edge[]): Item[][] {
  const [arriving, leaving] = [groupBy(edges, ({ to }) => to), groupBy(edges, ({ from }) => from)];
  const ends = [...items].sort((a, b) => a.rank - b.rank || b.x - a.x);
  const seen = new Set<Item>();
  const walkBack = (end: Item): Item[] => {
    const walked = [];
    for (let stack = [end], item; (item = stack.pop());) {
      if (seen.has(item)) continue;
      seen.add(item);
      walked.push(item);
      const feeds = (arriving.get(item) ?? []).sort(
        (a, b) => Number(a.onMainChain) - Number(b.onMainChain) || b.end.y - a.end.y,
      );
      for (const { from } of feeds) stack.push(from);
    }
    return walked;
  };
  return ends.flatMap((end) => {
    const part = new Set(walkBack(end));
    for (const item of part)
      for (const { to } of leaving.get(item) ?? []) for (const next of walkBack(to)) part.add(next);
    return part.size > 0 ? [[...part]] : [];
  });
}

/** The tops at which an item is clear of the obstacles: the nearest to its preferred top in each gap between them. */
function freeTops(item: Item, preferred: number, ceiling: number, obstacles: readonly Box[]): number[] {
  const column = obstacles.filter((obstacle) => sharesColumn(item, obstacle));
  const tops = [];
  let top = ceiling;
  for (const { y, height } of column.sort((a, b) => a.y - b.y)) {
    const lowest = y - GAP - item.height;
    if (lowest >= top) tops.push(Math.min(Math.max(preferred, top), lowest));
    top = Math.max(top, y + height + GAP);
  }
  return [...tops, Math.max(preferred, top)];
}

/** The chain is kept level. Elsewhere tops are, since level wires would make a staircase. */
function levelWith(item: Item, { from, to, start, end, onMainChain }: Edge): number {
  const offset = onMainChain ? end.y - start.y : 0;
  return from === item ? to.y + offset : from.y - offset;
}

/** Returns what the part takes up: its items, and the parts of the chain between them. */
function placePart(part: readonly Item[], touching: (item: Item) => Edge[], lanesOf: Lanes): Box[] {
  const placed = new Set<Item>();
  const [obstacles, wires]: [Box[], Edge[]] = [[], []];
  const countsHiddenWires = part.length <= MAX_ITEMS_FOR_WIRE_COST;
  const lengthOf = (edge: Edge): number => boxBetween(...endsOf(edge)).width;
  let line = 0;
  for (const item of part) {
    const ties = touching(item).filter(({ from, to }) => placed.has(from) || placed.has(to));
    const onMainChain = ties.find((tie) => tie.onMainChain && tie.from === item);
    const lead = onMainChain ?? ties.sort((a, b) => lengthOf(a) - lengthOf(b))[0];
    const preferred = lead ? levelWith(item, lead) : 0;
    const costOf = (top: number): number => {
      item.y = top;
      if (!countsHiddenWires || onMainChain) return Math.abs(top - preferred);
      let hidden = 0;
      for (const wire of wires) hidden += countBehind(wire, item);
      for (const tie of ties) for (const other of [item, ...placed]) hidden += countBehind(tie, other);
      return Math.abs(top - preferred) + HIDDEN_WIRE * hidden;
    };
    // The chain is the top line, and all else hangs below it.
    const drops = countsHiddenWires && !onMainChain ? DROPS : [0];
    const tops = [
      ...new Set(drops.flatMap((drop) => freeTops(item, preferred + drop, onMainChain ? -Infinity : line, obstacles))),
    ];
    const costs = tops.map(costOf);
    item.y = tops[costs.indexOf(Math.min(...costs))];
    line = Math.min(line, item.y);
    placed.add(item);
    for (const tie of ties) wires.push(tie);
    obstacles.push(item, ...lanesOf(item), ...(onMainChain ? [boxBetween(...endsOf(onMainChain))] : []));
  }
  return obstacles;
}

/**
 * Sets each item's `y`, given its `x`: none overlap, the Character chain is level, and wires are short and in sight.
 * For the nodes of one frame, `lanesOf` tells where the chain comes in and goes out.
 */
export function placeVertically(items: readonly Item[], edges: readonly Edge[], lanesOf?: Lanes): void {
  const [arriving, leaving] = [groupBy(edges, ({ to }) => to), groupBy(edges, ({ from }) => from)];
  const touching = (item: Item): Edge[] => [...(leaving.get(item) ?? []), ...(arriving.get(item) ?? [])];
  const above: Box[] = [];
  let bottom = -PART_GAP;
  for (const part of partsOf(items, edges)) {
    const boxes = placePart(part, touching, lanesOf ?? (() => []));
    const { y: top = 0, height = 0 } = boundsOf(boxes) ?? {};
    // In a frame, parts are packed together. Outside, each has a row of its own.
    let shift = lanesOf ? -top : bottom + PART_GAP - top;
    for (const box of lanesOf ? boxes : []) {
      for (const other of above) {
        if (sharesColumn(box, other)) shift = Math.max(shift, other.y + other.height + GAP - box.y);
      }
    }
    for (const box of boxes) above.push(Object.assign(box, { y: box.y + shift }));
    bottom = top + shift + height;
  }
}
