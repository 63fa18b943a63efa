import { Box3, Vector3, type Object3D } from 'three';
import type { Pose } from '../../runtime/events.ts';
import type { Capsule, Vec3 } from '../../runtime/program.ts';
import { OVERLAP, QUERY_SIZE, type World } from '../../runtime/world.ts';
import type { Level } from '../../world/level.ts';
import { createWorld, type LevelWorld } from '../../world/world.ts';
import { castInto, createHit } from '../../viewport/cast.ts';
import { vectorToGraph, vectorToScene } from '../../viewport/space.ts';
import { trianglesOf } from '../../viewport/triangles.ts';
import { findFloor, middleOf } from './spawn.ts';
import { levelDistance } from './patrol.ts';
import { FEATURES, featuresOf, PLAYGROUND, PATROL_AREA, type BindingTargets } from './playground.ts';
import { createScenery, type Scenery } from './scenery.ts';
import { createNavMeshBaker, type NavMeshBaker } from './navmesh-baker.ts';

/** A level, with all that the stage makes of it. */
export interface StageLevel {
  level: Level;
  world: LevelWorld;
  scenery: Scenery;
  baker: NavMeshBaker;
  /** A character below this height has fallen off. */
  respawnHeight: number;
  /** `preferred` is the graph's own start, which is meant for the playground. */
  start(preferred: Pose | undefined): Required<Pose>;
  targets(start: Vec3): BindingTargets;
}

const MAX_TRIANGLES = 2_000_000;
/** Metres below a level's lowest point. */
const FALL = 25;
/** Metres from the start within which the playground's own patrol is used. */
const PATROL_REACH = 12;
const SPAWN_NAMES = /^(player[_ ]?)?(spawn|start)([_ ]?point)?$/i;

/** The ground some way from a start, toward a bearing in degrees. It stops short of walls and of drops. */
function groundToward(world: World, start: Vec3, bearing: number, distance: number): Vec3 {
  const hit = createHit();
  const waist = vectorToScene(start).add(new Vector3(0, 1, 0));
  const direction = new Vector3(0, 0, -1).applyAxisAngle(new Vector3(0, -1, 0), (bearing * Math.PI) / 180);
  castInto(hit, world, 0, waist, direction, distance + 1);
  for (let far = hit.distance - 1; far > 0; far--) {
    const above = waist.clone().addScaledVector(direction, far);
    if (castInto(hit, world, 0, above, new Vector3(0, -1, 0), 2)) return vectorToGraph(hit.point);
  }
  return start;
}

function targetsAround(world: World, start: Vec3): BindingTargets {
  return {
    waypoints: [0, 90, 270].map((bearing) => groundToward(world, start, bearing, 5)),
    dummy: groundToward(world, start, 160, 4),
  };
}

export function createPlayground(): StageLevel {
  const world = createWorld(PLAYGROUND);
  return {
    level: PLAYGROUND,
    world,
    scenery: createScenery(FEATURES),
    baker: createNavMeshBaker(world, PLAYGROUND),
    respawnHeight: -FALL,
    start: (preferred) => ({ position: preferred?.position ?? [0, 0, 0], yaw: preferred?.yaw ?? 0 }),
    targets: (start) =>
      levelDistance(start, PATROL_AREA.waypoints[0]) < PATROL_REACH ? PATROL_AREA : targetsAround(world, start),
  };
}

/** Whatever the order of its keys, since a level may have been through a file, which may have left out the planet. */
export function isPlayground({ floor = true, boxes, platforms, meshes = [] }: Level): boolean {
  const fields = 'center size rotation travel period phase spin tags trigger positions indices'.split(' ');
  const same = (a: unknown, b: unknown): boolean => JSON.stringify(a, fields) === JSON.stringify(b, fields);
  return (
    floor &&
    same([boxes, platforms], [PLAYGROUND.boxes, PLAYGROUND.platforms]) &&
    (meshes.length === 0 || same(meshes, PLAYGROUND.meshes))
  );
}

/** For a level of plain data, such as a scenario's. */
export function createDataLevel(level: Level, { position = [0, 0, 0], yaw = 0 }: Pose): StageLevel {
  const world = createWorld(level);
  const scenery = createScenery(featuresOf(level), level.floor);
  return {
    level,
    world,
    scenery,
    baker: createNavMeshBaker(world, level),
    respawnHeight: Math.min(position[1], new Box3().setFromObject(scenery.object).min.y) - FALL,
    start: () => ({ position, yaw }),
    targets: (start) => targetsAround(world, start),
  };
}

/** Whether a capsule that stands at `feet` is clear of the walls, judged by a sphere at its waist and at its head. */
function hasRoom(world: World, [x, y, z]: Vec3, { height, radius }: Capsule): boolean {
  const query = new Float64Array(QUERY_SIZE);
  return [height / 2 + 0.01, height - radius].every((up) => {
    query.set([x, y + Math.max(up, radius * 1.5), z, radius], OVERLAP.x);
    world.overlapSphere(query);
    return query[OVERLAP.hit] === 0;
  });
}

function spawnOf(model: Object3D): Vec3 | undefined {
  let spawn: Object3D | undefined;
  model.traverse((object) => (spawn ??= SPAWN_NAMES.test(object.name) ? object : undefined));
  return spawn && vectorToGraph(spawn.getWorldPosition(new Vector3()));
}

/** Makes a level of a loaded model. It throws an error, worded for the user, if no character could play there. */
export function createStageLevel(model: Object3D, capsule: Capsule): StageLevel {
  const positions = trianglesOf(model, { limit: MAX_TRIANGLES });
  if (positions.length === 0) throw new Error('It has no mesh to stand on. Skinned meshes do not count.');
  const level: Level = { floor: false, meshes: [{ positions }] };
  const world = createWorld(level);
  const { middle, reach, lowest } = middleOf(positions);
  const position = findFloor(positions, spawnOf(model) ?? middle, reach, capsule, (feet) =>
    hasRoom(world, feet, capsule),
  );
  if (!position) {
    throw new Error('No floor with room to stand was found. Check its scale, or add an empty named "Spawn" over one.');
  }
  return {
    level,
    world,
    scenery: { object: model },
    baker: createNavMeshBaker(world, level),
    respawnHeight: lowest - FALL,
    start: () => ({ position, yaw: 0 }),
    targets: (start) => targetsAround(world, start),
  };
}
