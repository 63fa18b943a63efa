import type { Program } from '../runtime/program.ts';
import type { World } from '../runtime/world.ts';
import { addNavigation, createWorld, type Level } from '../world/index.ts';

/** A misspelt tag is reported as one of the scenario's diagnostics, with its place. */
const QUIET = { onWarning: () => {} };

/** The world of a scenario's level, with navigation for the program's capsule if the program asks for paths. */
export function worldFor(program: Program, level?: Level): World {
  const world = createWorld(level, QUIET);
  if (program.navigates) addNavigation(world, program.capsule);
  return world;
}
