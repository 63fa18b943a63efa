import {
  boundsOf,
  centreOf,
  clamp,
  contains,
  distance,
  dropClear,
  grow,
  overlaps,
  type Box,
  type Point,
} from './geometry.ts';
import { MONO_CHARACTER, textWidth } from './metrics.ts';

/** A mode of a machine, or a state of an animator layer. */
export interface StatePlace {
  name: string;
  at?: Point;
}

/** With no `from`, it leaves any state. */
export interface ArrowEnds {
  from?: string;
  to: string;
}

export interface ArrowPath {
  /** The curve, as SVG path data. */
  path: string;
  tip: Point;
  /** Of the arrowhead, in degrees. */
  angle: number;
  points: Point[];
}

export const STATE_HEIGHT = 44;
const ANY_SIZE = { width: 80, height: 28 };
const GAP = { across: 110, down: 24 };
/** More states than this do not fit one column. */
const MAX_COLUMN = 10;
const MAX_HUBS = 3;
/** How far the middle of an arrow may bend to its right, in the order in which they are tried. */
const BENDS = [0, 14, 30, -14, -30, 48, -48, 68, -68, 90, -90, 120, -120];
const SAMPLES = 48;
/** How far along its arrow a label may be, in the order in which they are tried. */
const LABEL_SHARES = [0.5, 0.38, 0.62, 0.25, 0.75];
const LABEL_HEIGHT = 14;

const widthOf = (name: string): number => clamp(Math.ceil(textWidth(name, 13.5) / 4) * 4 + 32, 104, 200);

/** The `hubs`, which many arrows meet, on the right, and the others in a column between them and the box for any state. */
function inColumns(names: readonly string[], hubs: readonly string[]): Point[] {
  const others = names.filter((name) => !hubs.includes(name));
  const width = Math.max(0, ...others.map(widthOf));
  const topOf = (name: string, column: readonly string[], gap: number): number =>
    (column.indexOf(name) - (column.length - 1) / 2) * (STATE_HEIGHT + gap);
  // Arrows from a tall column to several hubs would otherwise be so steep that they pass behind boxes.
  const across = hubs.length > 1 ? Math.max(GAP.across, others.length * STATE_HEIGHT * 0.75) : GAP.across;
  return names.map((name) =>
    hubs.includes(name)
      ? [width + across, topOf(name, hubs, 2 * GAP.down)]
      : [(width - widthOf(name)) / 2, topOf(name, others, GAP.down)],
  );
}

/** Around the smallest ellipse that leaves room for arrows between neighbours. Few arrows then pass through a box. */
function inEllipse(names: readonly string[], radius = 120): Point[] {
  const boxes = names.map((name, index): Box => {
    const [angle, width] = [(2 * Math.PI * (index + 0.5)) / names.length, widthOf(name)];
    return {
      x: -radius * Math.cos(angle) - width / 2,
      y: -0.6 * radius * Math.sin(angle),
      width,
      height: STATE_HEIGHT,
    };
  });
  const isCrowded = boxes.some((box, index) =>
    boxes.slice(0, index).some((other) => overlaps(grow(box, GAP.down), other)),
  );
  return isCrowded ? inEllipse(names, radius * 1.05) : boxes.map(({ x, y }) => [x, y]);
}

function inGrid(names: readonly string[]): Point[] {
  const [columns, pitch] = [Math.ceil(Math.sqrt(names.length / 2)), Math.max(...names.map(widthOf)) + GAP.across / 2];
  return names.map((_, index) => [
    (index % columns) * pitch,
    Math.floor(index / columns) * (STATE_HEIGHT + 2 * GAP.down),
  ]);
}

function automaticPlaces(names: readonly string[], initial: string, arrows: readonly ArrowEnds[]): Point[] {
  const isStar = arrows.every(({ from, to }) => from === undefined || from === initial || to === initial);
  const isEnteredFromAny = (name: string): boolean => arrows.some(({ from, to }) => from === undefined && to === name);
  const hubs = names.filter((name) => name === initial || (!isStar && !isEnteredFromAny(name)));
  const count = names.length - hubs.length;
  if ((isStar || count > 0) && count <= MAX_COLUMN && hubs.length <= MAX_HUBS) return inColumns(names, hubs);
  return names.length <= 2 * MAX_COLUMN ? inEllipse(names) : inGrid(names);
}

/** A box for each state. If some have a place, the others go in the first free spot under the state before them. */
export function placeStates(
  states: readonly StatePlace[],
  initial: string,
  arrows: readonly ArrowEnds[],
): Map<string, Box> {
  const boxAt = (name: string, [x, y]: Point): Box => ({
    x: Math.round(x),
    y: Math.round(y),
    width: widthOf(name),
    height: STATE_HEIGHT,
  });
  if (states.every(({ at }) => !at)) {
    const places = automaticPlaces(
      states.map(({ name }) => name),
      initial,
      arrows,
    );
    return new Map(states.map(({ name }, index) => [name, boxAt(name, places[index])]));
  }
  const taken = states.flatMap(({ name, at }) => (at ? boxAt(name, at) : []));
  let previous = taken[0];
  return new Map(
    states.map(({ name, at }) => {
      previous = at ? boxAt(name, at) : dropClear(boxAt(name, [previous.x, previous.y]), taken, GAP.down);
      if (!at) taken.push(previous);
      return [name, previous];
    }),
  );
}

/** The box from which the arrows that leave any state begin. It is left of all the others. */
export function anyStateBox(boxes: Iterable<Box>): Box {
  const { x = 0, y = 0, height = 0 } = boundsOf(boxes) ?? {};
  return { x: x - GAP.across - ANY_SIZE.width, y: y + (height - ANY_SIZE.height) / 2, ...ANY_SIZE };
}

function pathThrough(points: Point[]): ArrowPath {
  const [[x1, y1], tip] = points.slice(-2);
  return {
    path: `M${points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join('L')}`,
    tip,
    angle: (Math.atan2(tip[1] - y1, tip[0] - x1) * 180) / Math.PI,
    points,
  };
}

/** The part of a curve, given as a function from 0 to 1, that lies between two boxes. */
function between(from: Box, to: Box, curve: (t: number) => Point): Point[] {
  const exitFrom = (box: Box, inside: number, outside: number): number => {
    for (let round = 0; round < 12; round++) {
      const middle = (inside + outside) / 2;
      if (contains(grow(box, 3), curve(middle))) inside = middle;
      else outside = middle;
    }
    return outside;
  };
  const [start, end] =
    from === to ? [exitFrom(from, 0, 0.5), exitFrom(to, 1, 0.5)] : [exitFrom(from, 0, 1), exitFrom(to, 1, 0)];
  return Array.from({ length: SAMPLES + 1 }, (_, index) => curve(start + ((end - start) * index) / SAMPLES));
}

function bent(from: Box, to: Box, bend: number): Point[] {
  const [[x1, y1], [x2, y2]] = [centreOf(from), centreOf(to)];
  const length = distance([x1, y1], [x2, y2]) || 1;
  return between(from, to, (t) => {
    const aside = (4 * t * (1 - t) * bend) / length;
    return [x1 + (x2 - x1) * t - (y2 - y1) * aside, y1 + (y2 - y1) * t + (x2 - x1) * aside];
  });
}

function loop(box: Box, count: number): Point[] {
  const radius = 14 + 8 * count;
  return between(box, box, (t) => [
    box.x + box.width - 24 - radius * Math.sin(2 * Math.PI * t),
    box.y + 8 - radius * (1 - Math.cos(2 * Math.PI * t)),
  ]);
}

/** A curve for each arrow whose ends exist. It bends around other boxes, and away from arrows between the same two. */
export function routeArrows(
  arrows: readonly ArrowEnds[],
  boxes: ReadonlyMap<string, Box>,
  any: Box,
): (ArrowPath | undefined)[] {
  const obstacles = [any, ...boxes.values()];
  const routed: { from: Box; to: Box; bend: number }[] = [];
  return arrows.map((arrow) => {
    const [from, to] = [arrow.from === undefined ? any : boxes.get(arrow.from), boxes.get(arrow.to)];
    if (!from || !to) return undefined;
    const used = routed.flatMap((other) =>
      other.from === from && other.to === to ? other.bend : other.from === to && other.to === from ? -other.bend : [],
    );
    const isTwoWay = arrows.some((other) => other.from === arrow.to && other.to === arrow.from);
    const free = BENDS.filter((bend) => !used.includes(bend) && !(isTwoWay && bend === 0));
    const others = obstacles.filter((box) => box !== from && box !== to).map((box) => grow(box, 6));
    const isClear = (bend: number): boolean =>
      !bent(from, to, bend).some((point) => others.some((box) => contains(box, point)));
    const bend = free.find(isClear) ?? free[0] ?? 0;
    routed.push({ from, to, bend });
    return pathThrough(from === to ? loop(from, used.length) : bent(from, to, bend));
  });
}

/** The middle of each label: along its arrow, as near to half way as covers no box and no earlier label. */
export function placeArrowLabels(
  labels: readonly string[],
  routes: readonly (ArrowPath | undefined)[],
  boxes: readonly Box[],
): (Point | undefined)[] {
  const taken = [...boxes];
  return routes.map((route, index) => {
    if (!route) return undefined;
    const width = labels[index].length * MONO_CHARACTER;
    const spots = [0, 1, -1, 2, -2].flatMap((line) =>
      LABEL_SHARES.map((share): Box => {
        const [x, y] = route.points[Math.round(share * SAMPLES)];
        return { x: x - width / 2, y: y + (line - 0.5) * LABEL_HEIGHT, width, height: LABEL_HEIGHT };
      }),
    );
    const spot = spots.find((candidate) => !taken.some((box) => overlaps(candidate, box))) ?? spots[0];
    taken.push(spot);
    return centreOf(spot);
  });
}
