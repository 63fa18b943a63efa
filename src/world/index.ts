export { platformPose } from './level.ts';
export type {
  BodyType,
  Box,
  Collider,
  ColliderSettings,
  Level,
  Placement,
  Platform,
  Pose,
  TriangleMesh,
} from './level.ts';
export { tagsOfLevel } from './level-parts.ts';
export { createWorld } from './world.ts';
export type { ColliderHandle, LevelWorld, PathFinder, WorldOptions } from './world.ts';
export { addNavigation, bakeNavigation, createNavigationBaker } from './navigation/bake.ts';
export type { NavigationBaker, WorldNavigation } from './navigation/bake.ts';
export type { Agent, NavigationMesh } from './navigation/mesh.ts';
export { createNavigation } from './navigation/navigation.ts';
export type { Navigation, Path, ScenePath } from './navigation/navigation.ts';
