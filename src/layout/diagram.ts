import type { Box } from './geometry.ts';

/** A node, or a group of nodes that moves as one. Layout writes its `x` and `y`. */
export interface Item extends Box {
  /** Lower comes first, and so nearer the top. */
  rank: number;
  /** Of a group: its nodes, from its own top left. Only they hide a wire. */
  solids?: readonly Box[];
}

/** A wire between two items. Its ends are given from the top left of each. */
export interface Edge {
  from: Item;
  to: Item;
  start: { x: number; y: number };
  end: { x: number; y: number };
  /** Whether it is the part of the Character chain that is kept level. */
  onMainChain: boolean;
}

export function groupBy<T, K>(things: Iterable<T>, keyOf: (thing: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    (groups.get(key) ?? groups.set(key, []).get(key))?.push(thing);
  }
  return groups;
}

/** Each item after those that feed it. Items on a cycle, and what they feed, come last. */
export function inFlowOrder(items: readonly Item[], edges: readonly Edge[]): Item[] {
  const leaving = groupBy(edges, ({ from }) => from);
  const waiting = new Map([...groupBy(edges, ({ to }) => to)].map(([item, arriving]) => [item, arriving.length]));
  const order = new Set(items.filter((item) => !waiting.has(item)));
  for (const item of order) {
    for (const { to } of leaving.get(item) ?? []) {
      waiting.set(to, (waiting.get(to) ?? 0) - 1);
      if (waiting.get(to) === 0) order.add(to);
    }
  }
  return [...new Set([...order, ...items])];
}

export interface Grouping {
  items: Item[];
  /** Those that run between groups. */
  edges: Edge[];
  /** Moves the members, along one axis, to where their group was put. */
  settle(axis: 'x' | 'y'): void;
}

/** Lays out each group by itself, and gives the diagram in which each is then one item. */
export function collapse(
  groups: readonly Item[][],
  edges: readonly Edge[],
  arrange: (members: Item[], inner: Edge[]) => Box,
): Grouping {
  const groupOf = new Map(groups.flatMap((members) => members.map((member) => [member, members] as const)));
  const inner = groupBy(edges, ({ from, to }) =>
    groupOf.get(from) === groupOf.get(to) ? groupOf.get(from) : undefined,
  );
  const blocks = groups.map((members) => {
    const origin = arrange(members, inner.get(members) ?? []);
    const rank = members.reduce((least, member) => Math.min(least, member.rank), Infinity);
    const { x, y, width, height } = origin;
    const solids = members.map((member) => ({ ...member, x: member.x - x, y: member.y - y }));
    return { members, origin: { x, y }, item: { x, y, width, height, rank, solids } };
  });
  const itemOf = new Map(blocks.flatMap(({ members, item }) => members.map((member) => [member, item] as const)));
  const lift = (member: Item, { x, y }: Edge['start']): [Item, Edge['start']] => {
    const item = itemOf.get(member) ?? member;
    return [item, { x: x + member.x - item.x, y: y + member.y - item.y }];
  };
  return {
    items: blocks.map(({ item }) => item),
    edges: (inner.get(undefined) ?? []).map((edge) => {
      const [[from, start], [to, end]] = [lift(edge.from, edge.start), lift(edge.to, edge.end)];
      return { from, to, start, end, onMainChain: edge.onMainChain };
    }),
    settle(axis) {
      for (const { members, origin, item } of blocks) {
        for (const member of members) member[axis] += item[axis] - origin[axis];
      }
    },
  };
}
