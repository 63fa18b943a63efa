import { roundUp, tidy } from '../widgets/numbers.ts';

/** The frames that a track shows from its left edge to its right. */
export interface View {
  from: number;
  to: number;
  /** Frames a second. */
  rate: number;
}

/** Frames during which something went on. */
export interface Span {
  from: number;
  to: number;
  label: string;
}

/** Something that happened in one frame. */
export interface Mark {
  frame: number;
  kind: 'command' | 'respawn' | 'edit' | 'passed' | 'failed';
  label: string;
}

export interface Emission {
  frame: number;
  label: string;
}

export interface Lanes {
  controls: Span[];
  ground: Span[];
  marks: Mark[];
  modes: Span[];
  /** What the character emitted. */
  events: Emission[];
}

/** How far across a view a frame is, from 0 to 1. */
export const shareOf = ({ from, to }: View, frame: number): number => (frame - from) / (to - from);

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

export const placeAt = (view: View, frame: number): { left: string } => ({ left: percent(shareOf(view, frame)) });

/** The place of what lies between two frames, cut to the view. */
export function placeOver(view: View, from: number, to: number): { left: string; width: string } {
  const [left, right] = [from, to].map((frame) => Math.max(0, Math.min(1, shareOf(view, frame))));
  return { left: percent(left), width: percent(right - left) };
}

/** Round times to write along a view, in seconds. */
export function ticksOf({ from, to, rate }: View): number[] {
  const apart = roundUp((to - from) / rate / 6);
  const first = Math.ceil(from / rate / apart);
  return Array.from({ length: Math.floor(to / rate / apart) - first + 1 }, (_, index) => tidy((first + index) * apart));
}

/** A row for each span: the first that is free, or else the one that has been free the longest. */
export function rowsOf(spans: readonly Span[], count: number): number[] {
  const ends = new Array<number>(count).fill(-Infinity);
  return spans.map(({ from, to }) => {
    const free = ends.findIndex((end) => end <= from);
    const row = free >= 0 ? free : ends.indexOf(Math.min(...ends));
    ends[row] = Math.max(ends[row], to);
    return row;
  });
}

/** The emissions whose labels have room. Rarer events come first, so that footsteps do not crowd out a landing. */
export function labelledOf(view: View, events: readonly Emission[], widthOf: (label: string) => number): Emission[] {
  const counts = new Map<string, number>();
  for (const { label } of events) counts.set(label, (counts.get(label) ?? 0) + 1);
  const endOf = ({ frame, label }: Emission): number => shareOf(view, frame) + widthOf(label);
  const labelled: Emission[] = [];
  for (const event of events.toSorted((a, b) => Number(counts.get(a.label)) - Number(counts.get(b.label)))) {
    const overlaps = (other: Emission): boolean =>
      shareOf(view, event.frame) < endOf(other) && shareOf(view, other.frame) < endOf(event);
    if (!labelled.some(overlaps)) labelled.push(event);
  }
  return labelled;
}
