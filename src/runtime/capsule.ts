import type { Capsule } from './program.ts';

/** That of Unity's CharacterController. */
export const DEFAULT_CAPSULE: Capsule = { height: 2, radius: 0.5, skin: 0.08, slopeLimit: 45, stepOffset: 0.3 };
