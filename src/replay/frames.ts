import type { Graph } from '../graph/schema.ts';
import type { Character } from '../runtime/character.ts';
import type { HostEvent, Snapshot } from '../runtime/events.ts';
import type { Value, Vec3 } from '../runtime/program.ts';
import { POSITION } from '../runtime/slots.ts';

/** What ran. It holds the graph and not its program, since edits share most of a graph and nothing of a program. */
export interface GraphVersion {
  graph: Graph;
  parameters: Readonly<Record<string, Value>>;
}

/** One step. The first frame of a list is where the list starts: only its state counts. */
export interface RecordedFrame {
  /** What the host did before the step, and the characters met in it. Changes of parameters are in `version`. */
  events: readonly HostEvent[];
  /** After the step. */
  state: Snapshot;
  /** The active modes after the step, outermost first. */
  modes: readonly string[];
  version: GraphVersion;
  /** Where a scenario's other characters are after the step. */
  otherPositions?: readonly Vec3[];
}

export function captureFrame(character: Character, events: readonly HostEvent[], version: GraphVersion): RecordedFrame {
  return { events, state: character.snapshot(), modes: character.modes, version };
}

export const NO_EVENTS: readonly HostEvent[] = [];

export function positionIn({ state: { values } }: RecordedFrame): Vec3 {
  return [values[POSITION], values[POSITION + 1], values[POSITION + 2]];
}

/** Where the feet went, in one piece for each run between respawns and teleports. Standing still adds no point. */
export function pathsOf(frames: readonly RecordedFrame[]): Vec3[][] {
  const paths: Vec3[][] = [];
  for (const frame of frames) {
    const [path, point] = [paths.at(-1), positionIn(frame)];
    if (!path || frame.events.some(({ restart, teleport }) => restart ?? teleport)) paths.push([point]);
    else if (path[path.length - 1].some((part, axis) => part !== point[axis])) path.push(point);
  }
  return paths;
}
