import { compile } from '../../src/compiler/index.ts';
import type { Graph } from '../../src/graph/schema.ts';
import { createController } from '../../src/runtime/controller.ts';
import type { HostEvent } from '../../src/runtime/events.ts';
import type { Program } from '../../src/runtime/program.ts';
import { pathsOf } from '../../src/replay/frames.ts';
import { Recorder } from '../../src/replay/recorder.ts';
import { PLAYGROUND } from '../../src/editor/stage/playground.ts';
import { createWorld } from '../../src/world/world.ts';

const RATE = 60;
const STEPS = 10 * RATE;
const ROUNDS = 60;

/** A sprint up the playground's stairs, along the deck and off it, with jumps, and a camera that never rests. */
function eventsAt(step: number): HostEvent[] {
  const turn = Math.max(0, Math.min(1, (step - 175) / 20));
  return [
    { camera: { yaw: 3 - 93 * turn - Math.max(0, step - 330) / 2 + Math.sin(step / 20) } },
    { press: step === 0 ? ['KeyW', 'ShiftLeft'] : step % 130 === 60 ? ['Space'] : [] },
    { release: step % 130 === 90 ? ['Space'] : [] },
  ];
}

function programOf(graph: Graph): Program {
  const { program } = compile(graph);
  if (!program) throw new Error('The graph does not compile.');
  return program;
}

/** The milliseconds of each replay of ten seconds, with its path, from the first on. `prepare` is not timed. */
function timeReplays(recorder: Recorder, rounds: number, prepare: (round: number) => void): number[] {
  return Array.from({ length: rounds }, (_, round) => {
    prepare(round);
    const began = performance.now();
    recorder.revise();
    pathsOf(recorder.recording.shown(recorder.range));
    return performance.now() - began;
  });
}

/** Does what the editor does when the past of third-person is edited. */
export function measure(graph: Graph, rounds = ROUNDS): Record<string, number[]> {
  const controller = createController(programOf(graph), { world: createWorld(PLAYGROUND) });
  const recorder = new Recorder(controller, () => graph, RATE);
  for (let step = 0; step < STEPS; step++) {
    for (const event of eventsAt(step)) controller.apply(event);
    controller.step(1 / RATE);
    recorder.record();
  }
  // Any change of logic makes the compiler write new code, which the engine has yet to optimize.
  const rewired = (round: number): Graph => ({
    ...graph,
    capsule: { ...graph.capsule, stepOffset: 0.3 + round / 1000 },
  });
  return {
    'a dragged parameter': timeReplays(
      recorder,
      rounds,
      (round) => (controller.parameters.jumpHeight = 1 + round / 50),
    ),
    'newly compiled code': timeReplays(recorder, rounds, (round) => controller.swap(programOf(rewired(round)))),
  };
}
