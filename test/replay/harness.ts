import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { compile } from '../../src/compiler/index.ts';
import { parseGraph } from '../../src/graph/read.ts';
import { createController } from '../../src/runtime/controller.ts';
import { layoutOf } from '../../src/runtime/layout.ts';
import { Recorder } from '../../src/replay/recorder.ts';
import { worldFor } from '../../src/testing/world.ts';

export const RATE = 60;
export const GRAPHS = readdirSync('graphs').map((file) => file.replace('.graph.json', ''));

/** A wall, a step, a ramp and a turning, travelling platform, all within a second's walk of the origin. */
export const LEVEL = {
  boxes: [
    { center: [0, 1.5, 5], size: [5, 3, 1], rotation: [0, 20, 0] },
    { center: [3, 0.1, 0], size: [2, 0.2, 4] },
    { center: [-4, 0, 0], size: [5, 1, 4], rotation: [0, 0, -20] },
  ],
  platforms: [{ center: [0, 0.1, -2], size: [3, 0.2, 2], travel: [1, 0.5, 0], spin: 40 }],
};

export const bundled = (name) => parseGraph(readFileSync(`graphs/${name}.graph.json`)).graph!;

/** third-person as first released, which holds its own subgraphs and has no modes. */
export const plainThirdPerson = () =>
  parseGraph(readFileSync('test/fixtures/release/graphs/third-person.graph.json')).graph!;

export function prepare(graph, level = LEVEL) {
  const { program, analysis, diagnostics } = compile(graph);
  if (!program) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return { graph, program, analysis, level, rate: RATE, world: worldFor(program, level) };
}

/** A recorded character. `play` takes steps after doing what some events say. */
export function startRecording({ graph, program, world }) {
  const running = { graph };
  const controller = createController(program, { world });
  const recorder = new Recorder(controller, () => running.graph, RATE);
  function play(steps, ...events) {
    events.forEach((event) => controller.apply(event));
    for (let step = 0; step < steps; step++) {
      controller.step(1 / RATE);
      recorder.record();
    }
  }
  function swap(next) {
    running.graph = next;
    controller.swap(compile(next).program!);
  }
  return {
    controller,
    recorder,
    play,
    swap,
    all: () => recorder.recording.shown([recorder.recording.first, recorder.recording.last]),
  };
}

const between = (min, max) => fc.integer({ min: 0, max: 9973 }).map((share) => min + ((max - min) * share) / 9973);
const point = fc.tuple(between(-8, 8), fc.constant(0), between(-8, 8));
const valueOf = (type) => (type === 'bool' ? fc.boolean() : type === 'float' ? between(-2, 2) : point);

/** Any play of a program: every kind of event that it has a use for, each followed by some steps. */
export function anyPlay(program) {
  const { buttons, sticks } = layoutOf(program);
  const tunable = Object.entries<{ type; default }>(program.parameters).filter(([, { type }]) => type === 'float');
  const event = fc.oneof(
    ...[...buttons.keys()].map((code) => fc.constantFrom({ press: [code] }, { press: [code] }, { release: [code] })),
    ...[...sticks.keys()].map((axis) => between(-1, 1).map((tilt) => ({ axes: { [axis]: tilt } }))),
    ...Object.entries(program.inputs).map(([name, type]) => valueOf(type).map((to) => ({ inputs: { [name]: to } }))),
    ...Object.entries<string[]>(program.commands).map(([call, types]) =>
      fc.tuple(...types.map(valueOf)).map((args) => ({ call, args })),
    ),
    fc
      .tuple(fc.constantFrom(...tunable), between(0.5, 1.5))
      .map(([[name, parameter], share]) => ({ parameters: { [name]: parameter.default * share } })),
    fc.record({ mouse: fc.tuple(between(-200, 200), between(-50, 50)) }),
    fc.record({ camera: fc.record({ yaw: between(-180, 180), pitch: between(0, 60) }) }),
    fc.record({ restart: fc.record({ position: point, yaw: between(0, 360) }) }),
  );
  const move = fc.tuple(fc.integer({ min: 1, max: 25 }), fc.array(event, { maxLength: 3 }));
  return fc.array(move, { minLength: 6, maxLength: 16 });
}

export const bitsOf = ({ values }) => Buffer.from(Float64Array.from(values).buffer).toString('hex');
