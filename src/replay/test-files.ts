import { LIMITS } from '../graph/limits.ts';
import type { Vec3 } from '../runtime/program.ts';
import type { Level, TriangleMesh } from '../world/level.ts';
import { stringifyScenario } from '../testing/scenario-text.ts';
import type { Scenario } from '../testing/scenario-schema.ts';

/** Metres from a path beyond which a mesh is not saved with it. */
const FAR = 30;
/** Metres around a path within which a level that is too large for a file is kept, to be tried in turn. */
const MARGINS = [Infinity, FAR, 10, 4];
/** Bytes that a coordinate takes in a file, at least. */
const COORDINATE_BYTES = 3;

function cropMesh({ positions, indices, ...surface }: TriangleMesh, low: number[], high: number[]): TriangleMesh {
  const kept: number[] = [];
  for (let first = 0; first < (indices?.length ?? positions.length / 3); first += 3) {
    const corners = [first, first + 1, first + 2].map((corner) => (indices?.[corner] ?? corner) * 3);
    const isApart = (axis: number): boolean =>
      corners.every((at) => positions[at + axis] < low[axis]) ||
      corners.every((at) => positions[at + axis] > high[axis]);
    if (![0, 1, 2].some(isApart)) for (const at of corners) kept.push(...[0, 1, 2].map((axis) => positions[at + axis]));
  }
  return { ...surface, positions: kept };
}

function boundsAround(path: readonly Vec3[], margin: number): [low: number[], high: number[]] {
  return [
    [0, 1, 2].map((axis) => path.reduce((min, point) => Math.min(min, point[axis]), Infinity) - margin),
    [0, 1, 2].map((axis) => path.reduce((max, point) => Math.max(max, point[axis]), -Infinity) + margin),
  ];
}

/** A level without the triangles that lie further than `margin` from the box around a path. A trigger stays whole. */
function cropLevel(level: Level, path: readonly Vec3[], margin: number): Level {
  if (!level.meshes || margin === Infinity) return level;
  const bounds = boundsAround(path, margin);
  const meshes = level.meshes.map((mesh) => (mesh.trigger ? mesh : cropMesh(mesh, ...bounds)));
  return { ...level, meshes: meshes.filter(({ positions }) => positions.length > 0) };
}

/** A level without the solid meshes that lie wholly far from a path, or the level itself if it has none such. */
export function withoutFarMeshes(level: Level, path: readonly Vec3[]): Level {
  const bounds = boundsAround(path, FAR);
  const meshes = level.meshes?.filter((mesh) => mesh.trigger || cropMesh(mesh, ...bounds).positions.length > 0);
  return meshes?.length === level.meshes?.length ? level : { ...level, meshes: meshes?.length ? meshes : undefined };
}

/** The level, or as much of it around a path as fits in a file beside `spare` bytes. It throws if too little does. */
export function levelThatFits(level: Level, path: readonly Vec3[], spare = LIMITS.fileBytes / 2): Level {
  const room = LIMITS.fileBytes - spare;
  for (const margin of level.meshes ? MARGINS : [Infinity]) {
    const cropped = cropLevel(level, path, margin);
    const coordinates = cropped.meshes?.reduce((sum, { positions }) => sum + positions.length, 0) ?? 0;
    if (coordinates * COORDINATE_BYTES > room) continue;
    if (stringifyScenario({ seconds: 0, level: cropped }).length <= room) return cropped;
  }
  throw new RangeError('The level around this path is too detailed for a scenario file. Choose a shorter range.');
}

/** A vitest file that holds a scenario, to lie beside the graph's file. Users' text enters it only as JSON. */
export function vitestFile(scenario: Scenario, graphFile: string): string {
  const address = JSON.stringify(`./${encodeURIComponent(graphFile)}`);
  // In an object literal, a plain "__proto__" key would set the prototype.
  const literal = stringifyScenario(scenario)
    .trim()
    .replaceAll(/(?<=[{,]\s*)"__proto__":/g, '["__proto__"]:');
  return `import { matchers, type Scenario } from 'locograph/testing';
import { expect, test } from 'vitest';

expect.extend(matchers);

const graph = new URL(${address}, import.meta.url);

test(${JSON.stringify(scenario.name ?? 'plays as recorded')}, () => {
  expect(graph).toPassScenario(recording());
});

function recording(): Scenario {
  return ${literal.replaceAll('\n', '\n  ')};
}
`;
}
