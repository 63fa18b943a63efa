import type { Level } from 'locograph/world';

/**
 * The level, as plain data in graph space. The server and every client make their world from these very numbers, so
 * that they collide alike to the last bit.
 */
export const ARENA = {
  floor: false,
  boxes: [
    { center: [0, -0.5, 0], size: [24, 1, 24] },
    { center: [-7, 0.125, 3], size: [3, 0.25, 1] },
    { center: [-7, 0.25, 4], size: [3, 0.5, 1] },
    { center: [-7, 0.375, 5], size: [3, 0.75, 1] },
    { center: [-7, 0.5, 8], size: [3, 1, 5] },
    { center: [7, 0.5, 8], size: [3, 1, 5] },
    { center: [6, 1.5, -1], size: [2, 3, 2] },
  ],
  platforms: [{ center: [-3.9, 0.85, 8], size: [3, 0.3, 3], travel: [7.8, 0, 0], period: 8 }],
} as const satisfies Level;
