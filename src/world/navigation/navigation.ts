import { Vector3, type Vector3Like } from 'three';
import type { Vec3 } from '../../runtime/program.ts';
import { PATH, QUERY_SIZE } from '../../runtime/world.ts';
import { limitArguments, limitsOf } from '../arguments.ts';
import { Vector } from '../collision/vector.ts';
import type { PathFinder } from '../world.ts';
import type { NavigationMesh } from './mesh.ts';
import { Planner } from './planner.ts';

export interface Path {
  /** From the start to the end, both included. */
  corners: Vec3[];
  /** Metres, as seen from above. */
  length: number;
  /** False when it ends short, at the nearest point to the destination that can be reached. */
  complete: boolean;
}

/** A path in three.js coordinates. */
export interface ScenePath extends Omit<Path, 'corners'> {
  corners: Vector3[];
}

export interface Navigation extends PathFinder {
  readonly mesh: NavigationMesh;
  /** The whole path of which `nextCorner` gives the first corner. Arrays are in graph space. */
  findPath(from: Vec3, to: Vec3): Path;
  /** Vector3s are in three.js coordinates, and so are the corners that come back. */
  findPath(from: Vector3Like, to: Vector3Like): ScenePath;
}

const PATH_LIMITS = limitsOf(PATH.cornerX, {});

const safe = new Float64Array(QUERY_SIZE);
const position = new Vector();
const destination = new Vector();

function answer(planner: Planner, query: Float64Array): void {
  limitArguments(query, PATH_LIMITS, safe);
  position.read(safe, PATH.x);
  destination.read(safe, PATH.destinationX);
  planner.plan(position, destination);
  planner.corner.write(query, PATH.cornerX);
  query[PATH.remaining] = planner.length;
  query[PATH.complete] = planner.isComplete ? 1 : 0;
}

const isList = (point: unknown): point is ArrayLike<number> => Array.isArray(point) || ArrayBuffer.isView(point);

function toGraphSpace(point: Vec3 | Vector3Like, name: string): number[] {
  const { x, y, z } = Object(point) as Vector3Like;
  const given = isList(point) ? Array.from(point) : [x, y, z];
  if (given.length !== 3 || !given.every(Number.isFinite)) {
    const shown = point instanceof Object ? given.map(String).join(', ') : String(point);
    throw new TypeError(`findPath's "${name}" must be a Vector3 or [x, y, z], three finite numbers, but is ${shown}.`);
  }
  return isList(point) ? given : [x, y, 0 - z];
}

const query = new Float64Array(QUERY_SIZE);

function findPath(planner: Planner, from: Vec3 | Vector3Like, to: Vec3 | Vector3Like): Path | ScenePath {
  query.set(toGraphSpace(from, 'from'), PATH.x);
  query.set(toGraphSpace(to, 'to'), PATH.destinationX);
  if (isList(from) !== isList(to)) {
    throw new TypeError(
      'findPath takes two Vector3s (three.js coordinates) or two arrays (graph space), not one of each.',
    );
  }
  const pointOf = ({ x, y, z }: Vector): Vec3 | Vector3 => (isList(from) ? [x, y, z] : new Vector3(x, y, 0 - z));
  answer(planner, query);
  const corners = [pointOf(position)];
  for (let index = 0; index < planner.cornerCount; index++) {
    planner.readCorner(index);
    corners.push(pointOf(planner.corner));
  }
  return { corners, length: planner.length, complete: planner.isComplete } as Path | ScenePath;
}

/** Finds paths on a baked mesh. Attach it with `world.setNavigation`; several worlds can share one. */
export function createNavigation(mesh: NavigationMesh): Navigation {
  const planner = new Planner(mesh);
  return {
    mesh,
    nextCorner: (query) => answer(planner, query),
    findPath: ((from: Vec3, to: Vec3) => findPath(planner, from, to)) as Navigation['findPath'],
  };
}
