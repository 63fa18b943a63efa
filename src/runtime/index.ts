export { ANIMATE, type AnimatorData } from './animator/data.ts';
export type { Character, Commands } from './character.ts';
export { createController, type Controller, type ControllerOptions } from './controller.ts';
export { createCrowd, type Crowd, type CrowdOptions } from './crowd.ts';
export type { HostEvent, Pose, Snapshot } from './events.ts';
export { createFixedStep, type FixedStep } from './fixed-step.ts';
export { flatWorld } from './flat-world.ts';
export type { Machine, MachineInfo, Program, ProgramFunctions, Signature, Value, Vec3 } from './program.ts';
export { CAST, HEADROOM, MOVE, OVERLAP, PATH, QUERY_SIZE, TAG_SET, TRIGGER, type World } from './world.ts';
