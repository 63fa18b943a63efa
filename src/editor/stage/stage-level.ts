import { Box3, Vector3, type Object3D } from 'three';
import type { Pose } from '../../runtime/events.ts';
import type { Capsule, Vec3 } from '../../runtime/program.ts';
import type { World } from '../../runtime/world.ts';
import type { Level } from '../../world/level.ts';
import { createWorld, type LevelWorld } from '../../world/world.ts';
import { castInto, createHit } from '../../viewport/cast.ts';
import { findSpawn, type Spawn } from '../../viewport/index.ts';
import { vectorToGraph, vectorToScene, yawToGraph } from '../../viewport/space.ts';
import { levelMeshesOf } from '../../viewport/triangles.ts';
import { levelDistance } from './patrol.ts';
import { FEATURES, featuresOf, PLAYGROUND, PATROL_AREA, type BindingTargets } from './playground.ts';
import { createScenery, type Scenery } from './scenery.ts';
import { showTriggers } from './tagged-boxes.ts';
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

/** A misspelt tag is shown among the graph's problems. */
const QUIET = { onWarning: () => {} };
const MAX_TRIANGLES = 2_000_000;
/** Metres below a level's lowest point. */
const FALL = 25;
/** Metres from the start within which the playground's own patrol is used. */
const PATROL_REACH = 12;

/** The ground at some distance from a start, toward a bearing in degrees. It stops short of walls and of drops. */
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
  const world = createWorld(PLAYGROUND, QUIET);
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

/** A level that has one start, whatever the graph's. */
function createFixedLevel(level: Level, scenery: Scenery, { position = [0, 0, 0], yaw = 0 }: Pose): StageLevel {
  const world = createWorld(level, QUIET);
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

/** For a level of plain data, such as a scenario's. */
export const createDataLevel = (level: Level, start: Pose): StageLevel =>
  createFixedLevel(level, createScenery(featuresOf(level), level.floor), start);

/** For a loaded model. It throws an error, worded for the user, if no character could play there. */
export function createModelLevel(model: Object3D, capsule?: Capsule): { stageLevel: StageLevel; spawn: Spawn } {
  const level: Level = { floor: false, meshes: levelMeshesOf(model, { limit: MAX_TRIANGLES }) };
  const spawn = findSpawn(model, capsule);
  const start = { position: vectorToGraph(spawn.position), yaw: yawToGraph(spawn.rotationY) };
  const stageLevel = createFixedLevel(level, { object: model }, start);
  showTriggers(model);
  return { stageLevel, spawn };
}
