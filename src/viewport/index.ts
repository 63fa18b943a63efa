export type { CastFilter, Hit, SceneHit } from './cast.ts';
export { createCharacter } from './scene-character.ts';
export { createSceneWorld } from './scene-world.ts';
export type { SceneCharacter, SceneCharacterOptions, ScenePose, SceneValue } from './types.ts';
export type { LevelSource, PlatformMotion, SceneWorld, SceneWorldOptions } from './world-types.ts';
