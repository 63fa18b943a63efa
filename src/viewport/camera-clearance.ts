import { Vector3, type Camera, type PerspectiveCamera } from 'three';
import { OVERLAP, QUERY_SIZE, type World } from '../runtime/world.ts';
import { castInto, createHit } from './cast.ts';
import { vectorToGraph } from './space.ts';

/** Halvings that find the room round a point to within a thousandth of what was asked for. */
const BISECTIONS = 10;
/** How far, in metres, and through how many surfaces, the far side of a mesh is looked for. */
const [THICKEST_MESH, MAX_SURFACES] = [100, 8];

const query = new Float64Array(QUERY_SIZE);
const corner = new Vector3();
const hit = createHit();

/** Whether a sphere, in three.js coordinates, touches no collider. */
export function isClear(world: World, time: number, center: Vector3, radius: number): boolean {
  query[OVERLAP.time] = time;
  query.set(vectorToGraph(center), OVERLAP.x);
  query[OVERLAP.radius] = radius;
  world.overlapSphere(query);
  return query[OVERLAP.hit] === 0;
}

/** The radius, from `least` to `most`, of the largest clear sphere round a point. */
export function roomAround(world: World, time: number, center: Vector3, least: number, most: number): number {
  if (most <= least || isClear(world, time, center, most)) return Math.max(least, most);
  for (let i = 0; i < BISECTIONS; i++) {
    const middle = (least + most) / 2;
    if (isClear(world, time, center, middle)) least = middle;
    else most = middle;
  }
  return least;
}

function collidersAlong(world: World, time: number, from: Vector3, direction: Vector3, length: number): number[] {
  const [colliders, origin] = [[] as number[], from.clone()];
  while (length > 0 && colliders.length < MAX_SURFACES && castInto(hit, world, time, origin, direction, length)) {
    colliders.push(hit.collider);
    origin.addScaledVector(direction, hit.distance + 1e-3);
    length -= hit.distance + 1e-3;
  }
  return colliders;
}

/** A mesh has no inside, so a point counts as in one that lies both before and behind it, as seen from the open. */
export function isInMesh(world: World, time: number, point: Vector3, open: Vector3): boolean {
  const away = point.clone().sub(open).normalize();
  const before = collidersAlong(world, time, open, away, point.distanceTo(open));
  return before.length > 0 && collidersAlong(world, time, point, away, THICKEST_MESH).some((id) => before.includes(id));
}

/** A perspective camera's near plane, which is drawn nearer for as long as there is no room for it. */
export interface NearPlane {
  /** Metres from the camera to the plane's farthest corner, at the game's own `near`. 0 for another kind of camera. */
  reach(): number;
  /** Keeps the plane within so many metres of the camera. Infinity gives the game its own `near` back. */
  fit(room: number): void;
}

export function nearPlaneOf(anyCamera: Camera): NearPlane {
  if (!('isPerspectiveCamera' in anyCamera)) return { reach: () => 0, fit() {} };
  const camera = anyCamera as PerspectiveCamera;
  let own = camera.near;
  let fitted = own;

  function reach(): number {
    if (camera.near !== fitted) own = fitted = camera.near;
    // The projection covers the field of view, the aspect, the zoom and any offset of the view.
    let most = 0;
    for (let side = 0; side < 4; side++) {
      corner.set(side & 1 ? 1 : -1, side & 2 ? 1 : -1, 0.5).applyMatrix4(camera.projectionMatrixInverse);
      most = Math.max(most, corner.length() / -corner.z);
    }
    // A canvas of no size gives an aspect of NaN.
    return own * most || 0;
  }

  return {
    reach,
    fit(room) {
      const share = Math.min(1, room / reach());
      if (own * share === fitted) return;
      camera.near = fitted = own * share;
      camera.updateProjectionMatrix();
    },
  };
}
