import { Box3, MathUtils, Vector3, type Object3D } from 'three';
import { DEFAULT_CAPSULE } from '../../runtime/capsule.ts';
import type { Capsule } from '../../runtime/program.ts';
import type { World } from '../../runtime/world.ts';
import { createWorld } from '../../world/world.ts';
import { castInto, createHit } from '../cast.ts';
import { vectorToGraph, vectorToScene } from '../space.ts';
import { trianglesOf } from '../triangles.ts';
import { createFloorGrid } from './floors.ts';
import { findWalkableAreas, spreadFrom, STEPS, type Cell } from './walkable-areas.ts';

/** Where a character starts. Spread it into the options of `createCharacter`. */
export interface Spawn {
  position: Vector3;
  rotationY: number;
  /** Square metres that the capsule can walk to from there. */
  area: number;
  /**
   * How much of the level the capsule can walk in, as a share of what a slim person's could. Under 0.6, the level
   * is made for smaller characters, or is in other units. At 0 the capsule fits nowhere, and the spawn is the smaller one's.
   */
  coverage: number;
}

const SPAWN_NAMES = /^(player[_ ]?)?(spawn|start)([_ ]?point)?$/i;
/** Metres: enough room around a spawn, and enough open ground before it. */
const ROOM = 3;
const VIEW = 15;
/** Metres: how much farther from the origin a spawn may be for room, for firm ground or for the main floor. */
const DETOUR = 15;
const BEARINGS = 16;
/** Metres: a slim person's, with whom a capsule is compared. */
const SLIM_RADIUS = 0.2;

const scaled = (capsule: Capsule, scale: number): Capsule => ({
  ...capsule,
  height: scale * capsule.height,
  radius: scale * capsule.radius,
  skin: scale * capsule.skin,
});

function markerIn(level: Object3D): Object3D | undefined {
  let marker: Object3D | undefined;
  level.traverse((object) => (marker ??= SPAWN_NAMES.test(object.name) ? object : undefined));
  return marker;
}

/** It faces along its own −Z, as a camera does. */
function turnOf(marker: Object3D): number {
  const { x, z } = marker.getWorldDirection(new Vector3());
  return Math.atan2(x, z);
}

/** The origin if the level spans it, or else its middle. */
function middleOf(triangles: Float32Array): Vector3 {
  const bounds = new Box3().setFromArray(triangles);
  const middle = bounds.getCenter(new Vector3());
  return bounds.containsPoint(new Vector3(0, middle.y, 0)) ? new Vector3() : middle.setY(bounds.min.y);
}

const best = <T>(items: readonly T[], score: (item: T) => number): T | undefined =>
  items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item;

const sizeOf = (cells: readonly Cell[]): number => cells.reduce((sum, { weight }) => sum + weight, 0);
const largestOf = (areas: Cell[][]): Cell[] => best(areas, sizeOf) ?? [];

/** The lesser of two shares: of the largest area, which a narrow door cuts, and of all the floor. */
function coverageOf(own: Cell[][], smaller: Cell[][]): number {
  const shares = [largestOf, (areas: Cell[][]) => areas.flat()].map(
    (part) => sizeOf(part(own)) / (sizeOf(part(smaller)) || 1),
  );
  return Math.min(1, ...shares);
}

const distanceTo = (point: Vector3, { position }: Cell): number => point.distanceTo(new Vector3(...position));

/**
 * The largest area. Where narrow gaps cut up the ground that a slim capsule has most of, the parts of that ground
 * come before an island of up to twice their size.
 */
function mainAreaOf(areas: Cell[][], slim: Cell[][]): Cell[] {
  const columnOf = ({ position: [x, , z] }: Cell): string => `${x} ${z}`;
  const heights = new Map(largestOf(slim).map((cell) => [columnOf(cell), cell.position[1]]));
  const isMain = (cell: Cell): boolean => Math.abs((heights.get(columnOf(cell)) ?? NaN) - cell.position[1]) < 0.1;
  const largest = largestOf(areas);
  const parts = areas.filter((area) => 2 * area.length >= largest.length && area.some(isMain));
  return parts.length > 0 && !parts.includes(largest) ? parts.flat() : largest;
}

/** The height of an area's main floor: the weighted median of its cells. */
function floorOf(area: Cell[]): number {
  let left = sizeOf(area) / 2;
  const upward = area.toSorted((a, b) => a.position[1] - b.position[1]);
  return upward.find(({ weight }) => (left -= weight) <= 0)?.position[1] ?? 0;
}

/** The cell of an area that is near a point, has room around it, and is on the area's main floor. */
function bestIn(area: Cell[], near: Vector3, spacing: number): Cell | undefined {
  const edge = area.filter(({ neighbours }) => STEPS.some((_, direction) => !neighbours[direction]));
  const rooms = [...spreadFrom(edge)].map(([cell, steps]) => ({ cell, room: Math.min((steps + 1) * spacing, ROOM) }));
  const widest = rooms.reduce((most, { room }) => Math.max(most, room), 0);
  const floor = floorOf(area);
  const score = ({ cell, room }: (typeof rooms)[number]): number => {
    const onFloor = 1 - Math.min(1, Math.abs(cell.position[1] - floor));
    return DETOUR * (room / widest + cell.weight + onFloor) - distanceTo(near, cell);
  };
  return best(rooms, score)?.cell;
}

/** Metres that can be walked in a straight line, as the grid has it. */
function walkToward(start: Cell, x: number, z: number, spacing: number): number {
  let cell: Cell | undefined = start;
  let walked = 0;
  while (cell && walked < VIEW) {
    const [dx, dz]: number[] = [cell.position[0] - start.position[0], cell.position[2] - start.position[2]];
    walked = dx * x + dz * z;
    const aside = ([byX, byZ]: (typeof STEPS)[number]): number =>
      Math.abs((dx + byX * spacing) * z - (dz + byZ * spacing) * x);
    const step = best(
      STEPS.filter(([byX, byZ]) => byX * x + byZ * z > 1e-6),
      (each) => -aside(each),
    );
    cell = step && cell.neighbours[STEPS.indexOf(step)];
  }
  return Math.min(walked, VIEW);
}

/** The turn that has the most open ground before it and to either side, and room behind for a camera. */
function facingOpenGround(world: World, start: Cell, spacing: number, { height }: Capsule): number {
  const turns = Array.from({ length: BEARINGS }, (_, index) => (2 * Math.PI * index) / BEARINGS);
  const open = turns.map((turn) => walkToward(start, -Math.sin(turn), Math.cos(turn), spacing));
  const [hit, head] = [createHit(), vectorToScene(start.position).add(new Vector3(0, height, 0))];
  const score = (index: number): number => {
    castInto(hit, world, 0, head, new Vector3(Math.sin(turns[index]), 0, Math.cos(turns[index])), ROOM);
    // Levels are mostly built square, and look best seen so.
    const square = index % (BEARINGS / 4) === 0 ? 2 : 0;
    return (
      (2 + square) * open[index] + open[(index + 1) % BEARINGS] + open[(index + BEARINGS - 1) % BEARINGS] + hit.distance
    );
  };
  return turns[best([...turns.keys()], (index) => Math.round(score(index))) ?? 0];
}

/**
 * Finds a place to start in a level: near an object named `Spawn` and facing as that does, or else in the largest connected area that the
 * capsule can walk in, with room around it and near the origin, facing open ground. It throws if there is no floor.
 */
export function findSpawn(level: Object3D, capsule: Partial<Capsule> = {}): Spawn {
  if (!level?.isObject3D) throw new TypeError("findSpawn takes the level's Object3D, such as a glTF's `scene`.");
  const own = { ...DEFAULT_CAPSULE, ...capsule };
  const positions = trianglesOf(level);
  if (positions.length === 0) throw new Error('It has no mesh to stand on. Skinned meshes do not count.');
  const marker = markerIn(level);
  const near = marker ? new Vector3(...vectorToGraph(marker.getWorldPosition(new Vector3()))) : middleOf(positions);
  const grid = createFloorGrid(positions, near);
  const world = createWorld({ floor: false, meshes: [{ positions }] });
  try {
    const areasFor = (scale: number): Cell[][] => findWalkableAreas(world, grid, scaled(own, scale), own.height / 4);
    const fitting = areasFor(1);
    let smaller = areasFor(MathUtils.clamp(SLIM_RADIUS / own.radius, 0.4, 0.9));
    if (smaller.length === 0) smaller = areasFor(0.1);
    const areas = fitting.length > 0 ? fitting : smaller;
    if (areas.length === 0) throw new Error('No floor with room to stand was found. Check its scale.');
    const nearest = marker && best(areas.flat(), (cell) => -distanceTo(near, cell));
    const start = nearest ?? (bestIn(mainAreaOf(areas, smaller), near, grid.spacing) as Cell);
    return {
      position: vectorToScene(start.position),
      rotationY: marker ? turnOf(marker) : facingOpenGround(world, start, grid.spacing, own),
      area: (fitting.find((area) => area.includes(start))?.length ?? 0) * grid.spacing ** 2,
      coverage: coverageOf(fitting, smaller),
    };
  } finally {
    world.dispose();
  }
}
