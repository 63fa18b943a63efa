export { Character, useCharacter, type CharacterProps } from './character.tsx';
export { preloadCharacter } from './character-model.ts';
export { Collider, type ColliderProps } from './collider.tsx';
export { useStep, useWorld, World, type WorldProps } from './world.tsx';
