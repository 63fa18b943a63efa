import { zeroOf } from '../../graph/document.ts';
import { LIMITS } from '../../graph/limits.ts';
import type { Graph } from '../../graph/schema.ts';
import { positionIn } from '../../replay/frames.ts';
import { levelThatFits, withoutFarMeshes } from '../../replay/test-files.ts';
import { toTest } from '../../replay/to-scenario.ts';
import type { Value } from '../../runtime/program.ts';
import { stringifyScenario } from '../../testing/scenario-text.ts';
import type { Scenario } from '../../testing/scenario-schema.ts';
import { worldFor } from '../../testing/world.ts';
import type { Session } from '../session.ts';
import type { Transport } from './transport.ts';

export interface SavedTest {
  scenario: Scenario;
  /** The scenario's file. */
  text: string;
  /** What the user should know about it, in sentences. */
  notes: string[];
}

function parametersOf({ parameters = {} }: Graph): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, entry]) => [name, entry.default ?? zeroOf(entry.type)]),
  );
}

/**
 * The timeline's range as a scenario that passes with the graph as it is now. It throws the reason if there can be
 * none. It also passes with the tuning of `onDisk`, the version of the graph that its file may still hold.
 */
export function createSavedTest(session: Session, { recorder, stage }: Transport, onDisk?: Graph): SavedTest {
  const { program, analysis } = session.current();
  const { frames, recording, version } = recorder;
  if (!program) throw new Error('The graph has errors. Fix them first.');
  if (frames.length < 2) throw new Error('Nothing has been recorded yet. Play for a moment first.');
  if (!stage.ready) throw new Error('Navigation is still being baked.');

  const current = parametersOf(analysis.graph);
  const baselines = [current, { ...current, ...(onDisk && parametersOf(onDisk)) }];
  const path = frames.map(positionIn);
  // A path that is found may lead anywhere in the level.
  const nearby = program.navigates ? stage.level : withoutFarMeshes(stage.level, path);
  const level = levelThatFits(nearby, path);
  const world = level === stage.level ? stage.world : worldFor(program, level);
  const test = toTest(frames, program, { world, level, baselines, rate: recording.rate });
  const scenario = { name: `${analysis.graph.name ?? 'The graph'} plays as recorded`, ...test };
  const text = stringifyScenario(scenario);
  if (new Blob([text]).size > LIMITS.fileBytes)
    throw new Error('It is too large for one file. Choose a shorter range.');

  const pinned = Object.keys(test.parameters ?? {});
  const notes = [
    pinned.length > 0 && `It sets ${pinned.join(', ')} as played.`,
    frames.slice(1).some((frame) => frame.version.graph !== version.graph) &&
      'The graph has been edited since, so it expects what the graph does now.',
    level !== nearby && 'It holds only the part of the level near the path.',
    session.nodes.length > 0 && 'Run it with the same custom nodes.',
  ];
  return { scenario, text, notes: notes.filter((note) => note !== false) };
}
