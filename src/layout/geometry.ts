import type { Point } from '../graph/edits/body.ts';

export type { Point };

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boundsOf(boxes: Iterable<Box>): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return left === Infinity ? undefined : { x: left, y: top, width: right - left, height: bottom - top };
}

export function boxBetween([x1, y1]: Point, [x2, y2]: Point): Box {
  return { x: Math.min(x1, x2), y: Math.min(y1, y2), width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
}

export function grow({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains({ x, y, width, height }: Box, [px, py]: Point): boolean {
  return px >= x && px <= x + width && py >= y && py <= y + height;
}

export function centreOf({ x, y, width, height }: Box): Point {
  return [x + width / 2, y + height / 2];
}

export function distance([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.hypot(x2 - x1, y2 - y1);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** How far a point is for someone who presses an arrow key: further if it is off to the side, and Infinity if behind. */
export function distanceAhead(from: Point, [x, y]: Point, [right, down]: Point): number {
  const ahead = (x - from[0]) * right + (y - from[1]) * down;
  const aside = Math.abs((x - from[0]) * down + (y - from[1]) * right);
  return ahead > 1 ? ahead + 2 * aside : Infinity;
}

export const ARROW_KEYS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The box moved down until it is clear of the others. */
export function dropClear(box: Box, others: readonly Box[], gap: number): Box {
  const clear = { ...box };
  for (const other of [...others].sort((a, b) => a.y - b.y)) {
    if (overlaps(grow(clear, gap - 1), other)) clear.y = other.y + other.height + gap;
  }
  return clear;
}
