import { Vector3, type Object3D, type Vector3Like } from 'three';
import { CAST, QUERY_SIZE, TAG_SET, type World } from '../runtime/world.ts';
import { warnOfUnknown } from '../world/options.ts';
import { vectorToGraph, vectorToScene } from './space.ts';

/** Where a cast met a collider, in three.js coordinates. */
export interface Hit {
  distance: number;
  point: Vector3;
  normal: Vector3;
  /** The world's number for the collider, or 0 if it has none. */
  collider: number;
}

/** What `raycast` met. */
export interface SceneHit extends Hit {
  /** The mesh, or the object of a platform. There is none for a collider of your own physics. */
  object: Object3D | undefined;
  tags: readonly string[];
}

/** Which colliders a cast sees. */
export interface CastFilter {
  /** Tags, of which a collider must have one. */
  only?: readonly string[];
  /** Tags, of which it must have none. */
  ignore?: readonly string[];
  /** Whether it sees triggers too. */
  triggers?: boolean;
}

export const createHit = (): Hit => ({ distance: 0, point: new Vector3(), normal: new Vector3(), collider: 0 });

const query = new Float64Array(QUERY_SIZE);
const unit = new Vector3();

function writeFilter(world: World, filter: CastFilter): void {
  const { only = [], ignore = [], triggers = false } = filter;
  warnOfUnknown(filter, ['only', 'ignore', 'triggers'], 'A filter');
  if (!Array.isArray(only) || !Array.isArray(ignore)) {
    throw new TypeError("A filter's `only` and `ignore` are lists of tags, such as ['water'].");
  }
  const tags = [...only, ...ignore].map((tag) => tag.toLowerCase());
  if (tags.length > 0 && !world.bindTags) throw new TypeError('This world has no tags to filter by.');
  query[TAG_SET] = world.bindTags?.(tags) ?? 0;
  query[CAST.only] = (1 << only.length) - 1;
  query[CAST.ignore] = ((1 << ignore.length) - 1) << only.length;
  query[CAST.triggers] = triggers ? 1 : 0;
}

/** Casts a ray, or a sphere, in three.js coordinates. It tells whether anything was met, and fills `hit`. */
export function castInto(
  hit: Hit,
  world: World,
  time: number,
  origin: Vector3Like,
  direction: Vector3Like,
  maxDistance: number,
  radius = 0,
  filter?: CastFilter,
): boolean {
  query.fill(0, TAG_SET);
  if (filter) writeFilter(world, filter);
  query[CAST.time] = time;
  query.set(vectorToGraph(origin), CAST.x);
  query.set(vectorToGraph(unit.copy(direction).normalize()), CAST.directionX);
  query[CAST.maxDistance] = maxDistance;
  query[CAST.radius] = radius;
  world.cast(query);
  hit.collider = query[CAST.collider];
  hit.distance = query[CAST.distance];
  vectorToScene(query, hit.point, CAST.pointX);
  vectorToScene(query, hit.normal, CAST.normalX);
  return query[CAST.hit] !== 0;
}
