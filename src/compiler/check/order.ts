export interface Ordering<T> {
  /** Each item after those that it needs, but for the edges in `loops`. */
  order: T[];
  /** The edges that close a loop, each with the items on that loop. */
  loops: { from: T; to: T; through: T[] }[];
}

/** The most items of a loop that are kept to describe it. */
const LOOP_SAMPLE = 64;

/** Walks depth first from `roots`, with a stack of its own, since a chain may be thousands of nodes long. */
export function orderOf<T>(roots: Iterable<T>, needs: (item: T) => readonly T[]): Ordering<T> {
  const ordering: Ordering<T> = { order: [], loops: [] };
  const done = new Set<T>();
  const depths = new Map<T, number>();
  const path: { item: T; rest: T[] }[] = [];
  const enter = (item: T): void => {
    depths.set(item, path.length);
    path.push({ item, rest: [...new Set(needs(item))].reverse() });
  };
  for (const root of roots) {
    if (!done.has(root)) enter(root);
    for (let top; (top = path.at(-1));) {
      const next = top.rest.pop();
      if (next === undefined) {
        path.pop();
        done.add(top.item);
        ordering.order.push(top.item);
      } else if (!done.has(next)) {
        const depth = depths.get(next);
        if (depth === undefined) enter(next);
        else {
          const through = path.slice(depth, depth + LOOP_SAMPLE).map(({ item }) => item);
          ordering.loops.push({ from: next, to: top.item, through });
        }
      }
    }
  }
  return ordering;
}
