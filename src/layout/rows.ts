import { groupBy, type Edge, type Item } from './diagram.ts';
import { boundsOf, type Box } from './geometry.ts';
import { READABLE_SIZE } from './metrics.ts';

/** A larger graph cannot be read whole in any shape, and is easier to follow on one line. */
const MAX_NODES = 60;
const MAX_ROWS = 3;
/** How many ways to cut are laid out in full, for each number of rows. */
const TRIALS = 4;
/** Between rows, and how much that grows for each wire that runs along the gap. */
const [ROW_GAP, LANE] = [30, 7];
/** What a wire from one row to another costs, as a share of the readable size. */
const CROSSING = 0.012;

type Block = Item[];

/** Every way to choose `count` increasing indexes from `first` to `last`. */
function cutsOf(count: number, first: number, last: number): number[][] {
  if (count === 0) return [[]];
  const starts = Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
  return starts.flatMap((cut) => cutsOf(count - 1, cut + 1, last).map((rest) => [cut, ...rest]));
}

/** How many times too large a box is to be read whole. */
const excessOf = ({ width, height }: Box): number =>
  Math.max(width / READABLE_SIZE.width, height / READABLE_SIZE.height);

/** Given blocks laid out on one row, cuts it into several if it is too wide and they then need less zooming out. */
export function wrapIntoRows(
  blocks: Block[],
  edges: Edge[],
  outline: (block: Block) => Box,
  placeRow: (row: Block[], edges: Edge[]) => void,
): void {
  const items = blocks.flat();
  const extentOf = (some: Block[]): Box => boundsOf(some.map(outline)) ?? { x: 0, y: 0, width: 0, height: 0 };
  if (items.length > MAX_NODES || extentOf(blocks).width <= READABLE_SIZE.width) return;

  // The step comes first, and then what is not wired to it, such as `start` and the commands.
  const part = new Set(items.toSorted((a, b) => a.rank - b.rank).slice(0, 1));
  for (const item of part) for (const { from, to } of edges) if (from === item || to === item) part.add(from).add(to);
  const boxes = new Map(blocks.map((block) => [block, { ...outline(block) }]));
  const orderOf = (block: Block): number =>
    block.some((item) => part.has(item)) ? Math.min(...block.map(({ x }) => x)) : Infinity;
  const ordered = blocks.toSorted((a, b) => orderOf(a) - orderOf(b) || 0);
  const wiredCount = ordered.filter((block) => orderOf(block) < Infinity).length;

  const split = (
    cuts: number[],
  ): { rows: Block[][]; inner: Map<number, Edge[]>; crossing: Edge[]; rowOf: Map<Item, number> } => {
    const rows = [0, ...cuts].map((from, index) => ordered.slice(from, cuts[index]));
    const rowOf = new Map(rows.flatMap((row, index) => row.flat().map((item) => [item, index] as const)));
    const inner = groupBy(edges, ({ from, to }) => (rowOf.get(from) === rowOf.get(to) ? (rowOf.get(from) ?? 0) : -1));
    return { rows, inner, crossing: inner.get(-1) ?? [], rowOf };
  };

  function estimate(cuts: number[]): number {
    const { rows, crossing, rowOf } = split(cuts);
    if (crossing.some(({ from, to }) => (rowOf.get(from) ?? 0) > (rowOf.get(to) ?? 0))) return Infinity;
    const widths = rows.map(
      (row) => boundsOf(row.flatMap((block) => (orderOf(block) < Infinity && boxes.get(block)) || []))?.width ?? 0,
    );
    return Math.max(...widths) / READABLE_SIZE.width + CROSSING * crossing.length;
  }

  function layOutRows(cuts: number[]): number {
    const { rows, inner, crossing, rowOf } = split(cuts);
    let top = 0;
    for (const [index, row] of rows.entries()) {
      placeRow(row, inner.get(index) ?? []);
      const { x, y, height } = extentOf(row);
      for (const item of row.flat()) Object.assign(item, { x: item.x - x, y: item.y - y + top });
      top += height + ROW_GAP + LANE * crossing.filter(({ to }) => rowOf.get(to) === index + 1).length;
    }
    return excessOf(extentOf(blocks)) + CROSSING * crossing.length;
  }

  const snapshot = (cost: number): { cost: number; places: Box[] } => ({
    cost,
    places: items.map((item) => ({ ...item })),
  });
  const trials = Array.from({ length: MAX_ROWS - 1 }, (_, index) =>
    cutsOf(index + 1, 1, wiredCount - 1)
      .map((cuts) => ({ cuts, cost: estimate(cuts) }))
      .filter(({ cost }) => cost < Infinity)
      .sort((a, b) => a.cost - b.cost)
      .slice(0, TRIALS),
  );
  let best = snapshot(excessOf(extentOf(blocks)));
  for (const ofOneCount of trials) {
    // More rows are tried only while it does not fit.
    if (best.cost <= 1) break;
    for (const { cuts } of ofOneCount) {
      const trial = snapshot(layOutRows(cuts));
      if (trial.cost < best.cost) best = trial;
    }
  }
  for (const [index, { x, y }] of best.places.entries()) Object.assign(items[index], { x, y });
}
