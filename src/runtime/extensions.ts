export { blend2d } from './animator/blend-2d.ts';
export { writePointer } from './pointer.ts';
export { withTimedCommands } from './timed-commands.ts';
