import { ANIMATE, markerEventsOf, type AnimatorData } from './data.ts';

/** Counts the markers that playback passes, into the results that follow the parameters. */
export interface Markers {
  clear(): void;
  /** Counts the markers of a motion that lie between the cycles played before a step and after it. */
  count(layer: number, motion: number, span: { from: number; to: number }): void;
}

/** A sum of steps falls just short of a round number. */
const SLACK = 1e-9;
/** In one step, for each marker. A cycle that is much shorter than a step must not flood the listeners. */
const MAX_COUNT = 8;

/** Whether a motion that plays once has come to a point of its cycle. Before its first step it has come to none. */
export function hasReached(played: number, point: number): boolean {
  return played > SLACK && played >= point - SLACK;
}

/** Undefined for an animator that has no markers. */
export function createMarkers(data: AnimatorData, query: Float64Array): Markers | undefined {
  const events = markerEventsOf(data);
  if (events.length === 0) return undefined;
  const first = ANIMATE.parameters + Object.keys(data.parameters).length;
  const motions = Object.values(data.motions);
  const table = data.layers.map((_, layer) =>
    motions.map(({ markers = [] }) =>
      markers.map(({ at, event }) => ({
        at,
        result: first + events.findIndex((each) => each.layer === layer && each.event === event),
      })),
    ),
  );
  return {
    clear() {
      for (let index = 0; index < events.length; index++) query[first + index] = 0;
    },
    count(layer, motion, { from, to }) {
      const markers = table[layer][motion];
      for (let index = 0; index < markers.length; index++) {
        const { at, result } = markers[index];
        query[result] +=
          motions[motion].loop === false
            ? +(hasReached(to, at) && !hasReached(from, at))
            : Math.min(MAX_COUNT, Math.abs(Math.floor(to - at) - Math.floor(from - at)));
      }
    },
  };
}
