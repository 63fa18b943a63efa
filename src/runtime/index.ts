export type { AnimatorData } from './animator/data.ts';
export type { Character, Commands, Contact, ModeOf } from './character.ts';
export { createController, type Controller, type ControllerOptions } from './controller.ts';
export { createCrowd, type Crowd, type CrowdOptions } from './crowd.ts';
export type { EventsOf } from './dispatcher.ts';
export type { HostEvent, Pose, Snapshot, Teleport } from './events.ts';
export { blend2d, withTimedCommands, writePointer } from './extensions.ts';
export { createFixedStep, type FixedStep } from './fixed-step.ts';
export { createCharacterGroup, type CharacterGroup } from './group/group.ts';
export {
  computeAcos,
  computeAsin,
  computeAtan,
  computeAtan2,
  computeCos,
  computeExp,
  computeLog,
  computePow,
  computeSin,
  computeTan,
} from './math.ts';
export { flatWorld } from './flat-world.ts';
export { ANIMATE } from './format-1.ts';
export { createRollback, type Rollback, type RollbackOptions } from './network/rollback.ts';
export { decodeSnapshot, encodeSnapshot } from './network/snapshot-bytes.ts';
export type { Machine, MachineInfo, Program, ProgramFunctions, Signature, Value, Vec3 } from './program.ts';
export { CAST, HEADROOM, MOVE, OVERLAP, PATH, QUERY_SIZE, TAG_SET, TRIGGER, type World } from './world.ts';
