/** What a frame may cost. */
export interface Quality {
  /** The most pixels to draw. A larger stage is drawn smaller and stretched. */
  pixels: number;
  /** Texels along the shadow map's side; 0 draws no shadows. */
  shadowSize: number;
  /** Seconds a frame past which the next quality is better. It is 1/24 or more, to spare screens of 30 Hz. */
  limit: number;
}

/** From the finest to the cheapest. Shadows go last, since a jump is hard to judge without one. */
export const QUALITIES: readonly Quality[] = [
  { pixels: 8_300_000, shadowSize: 2048, limit: 1 / 24 },
  { pixels: 2_100_000, shadowSize: 2048, limit: 1 / 24 },
  { pixels: 900_000, shadowSize: 1024, limit: 1 / 24 },
  { pixels: 400_000, shadowSize: 1024, limit: 1 / 24 },
  { pixels: 180_000, shadowSize: 1024, limit: 1 / 7 },
  { pixels: 120_000, shadowSize: 0, limit: Infinity },
];

/** A quality has room to spare when its frames take less than this share of the limit of the one before it. */
const SPARE = 0.45;
/** Frames are judged in batches by their median, so that one stall, as from compiling a graph, counts for nothing. */
const BATCH = 12;
/** Batches with room to spare before a finer quality is tried. It doubles at each try, so that the quality settles. */
const FIRST_WAIT = 10;

/** Gives a function that takes each frame's seconds, and answers with the quality to draw the next one at. */
export function createAdaptiveQuality(first: number): (seconds: number) => Quality {
  let level = first;
  let batch: number[] = [];
  let fastBatches = 0;
  let wait = FIRST_WAIT;
  return (seconds) => {
    if (batch.push(seconds) < BATCH) return QUALITIES[level];
    const median = batch.sort((a, b) => a - b)[BATCH / 2];
    batch = [];
    fastBatches = level > 0 && median < QUALITIES[level - 1].limit * SPARE ? fastBatches + 1 : 0;
    if (median > QUALITIES[level].limit) level++;
    else if (fastBatches >= wait) [level, fastBatches, wait] = [level - 1, 0, wait * 2];
    return QUALITIES[level];
  };
}
