export type { CastFilter, Hit, SceneHit } from './cast.ts';
export { createRemoteCharacter, type RemoteCharacter, type RemoteCharacterOptions } from './remote-character.ts';
export { createCharacter } from './scene-character.ts';
export { createSceneRollback, type SceneRollback, type SceneRollbackOptions } from './scene-rollback.ts';
export { createSceneWorld } from './scene-world.ts';
export type {
  SceneCharacter,
  SceneCharacterOptions,
  SceneContact,
  SceneEvents,
  ScenePose,
  SceneTeleport,
  SceneValue,
} from './types.ts';
export type { LevelSource, PlatformMotion, SceneWorld, SceneWorldOptions } from './world-types.ts';
export type { LoadedModel } from './models/borrow-clips.ts';
export { describeReport, fitCharacter, type FitOptions, type FittedCharacter } from './models/fit-character.ts';
export { loadCharacter } from './models/load-character.ts';
export { loadModels } from './models/load-models.ts';
export { findSpawn, type Spawn } from './models/spawn.ts';
export type { LoadOptions, ModelFile, ModelSource } from './models/types.ts';
export type { ClipPlayback, PlayClipOptions } from './rig/clip-player.ts';
export type { ClipReport, MotionMatch } from './rig/types.ts';
