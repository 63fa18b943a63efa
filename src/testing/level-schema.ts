import * as z from 'zod';
import { triple } from '../graph/schema-parts.ts';
import type { Level } from '../world/level.ts';

/** Of each kind, in one scenario. */
const MAX_COLLIDERS = 20_000;

const surface = {
  tags: z.array(z.string()).optional().describe('Names that a graph can ask for. Letter case is ignored.'),
  trigger: z.boolean().optional().describe('True makes it a volume that blocks nothing.'),
};

const box = z.strictObject({
  center: triple,
  size: triple.describe('Whole lengths of the sides, in metres.'),
  rotation: triple.optional().describe('Euler degrees.'),
  ...surface,
});

const platform = box.extend({
  travel: triple.optional().describe('The displacement from the center to the far end.'),
  period: z.number().optional().describe('Seconds for the trip there and back, 4 by default.'),
  phase: z.number().optional().describe('The part of the trip, from 0 to 1, that is done at time 0.'),
  spin: z.number().optional().describe('Degrees a second about the vertical.'),
});

const triangleMesh = z.strictObject({
  positions: z.array(z.number()).describe('x, y and z of each vertex.'),
  indices: z.array(z.number()).optional().describe('Three vertices for each triangle.'),
  ...surface,
});

export const levelSchema: z.ZodType<Level> = z.strictObject({
  floor: z.boolean().optional().describe('A floor 100 m square with its top at y = 0, tagged Ground. True by default.'),
  boxes: z.array(box).max(MAX_COLLIDERS).optional(),
  platforms: z.array(platform).max(MAX_COLLIDERS).optional(),
  meshes: z.array(triangleMesh).max(MAX_COLLIDERS).optional(),
});

/** A level as a file holds it: with its meshes in plain lists, where code may have given typed arrays. */
export function plainLevel(level: Level | undefined): Level | undefined {
  if (!level?.meshes) return level;
  const meshes = level.meshes.map((mesh) => ({
    ...mesh,
    positions: Array.from(mesh.positions),
    indices: mesh.indices && Array.from(mesh.indices),
  }));
  return { ...level, meshes };
}
