import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createController } from '../../src/runtime/controller.ts';
import { mergeEvents } from '../../src/replay/events.ts';
import { pathsOf, positionIn } from '../../src/replay/frames.ts';
import { Inspector } from '../../src/replay/inspector.ts';
import { replay } from '../../src/replay/replay.ts';
import { Recording, RECORDING_LIMITS } from '../../src/replay/recording.ts';
import { levelThatFits, vitestFile } from '../../src/replay/test-files.ts';
import { toTest } from '../../src/replay/to-scenario.ts';
import { runScenario } from '../../src/testing/run.ts';
import { anyPlay, bitsOf, bundled, plainThirdPerson, prepare, RATE, startRecording } from './harness.ts';

const hero = prepare(plainThirdPerson(), {});
const apexOf = (frames) => Math.max(...frames.map((frame) => positionIn(frame)[1]));

/** Half a second's walk, then a held jump of 1 m, which is over by frame 120. */
function jumped() {
  const recording = startRecording(hero);
  recording.play(30, { parameters: { jumpHeight: 1, walkSpeed: 4 } }, { press: ['KeyW'] });
  recording.play(90, { press: ['Space'] });
  return recording;
}

function edited(change) {
  const graph = structuredClone(hero.graph);
  change(graph);
  return graph;
}

test.each([
  [40, RECORDING_LIMITS.frames],
  [8192, 1023],
])('a recording of %i slots a frame keeps the last %i steps, under their own numbers', (slots, kept) => {
  const values = new Float64Array(slots);
  const frameOf = (number) => ({ events: [], state: { keys: [], values }, version: number });
  const recording = new Recording(RATE, [frameOf(0)]);
  for (let number = 1; number <= 20_000; number++) recording.append(recording.last, frameOf(number));
  expect([recording.first, recording.last]).toEqual([20_000 - kept, 20_000]);
  expect([0, 19_990].map((number) => recording.frame(number).version)).toEqual([20_000 - kept, 19_990]);
});

test('a step from the past drops the future', () => {
  const { recorder, controller, play, all } = jumped();
  recorder.seek(20);
  expect(controller.time).toBeCloseTo(20 / RATE);
  expect(recorder.recording.last).toBe(120);
  play(40);
  expect(recorder.recording.last).toBe(60);
  expect(apexOf(all())).toBeLessThan(0.01);
});

test('a changed parameter bends the past, keeps the old path, and is adopted on resuming', () => {
  const { recorder, controller, play, all } = jumped();
  recorder.seek(55);
  controller.parameters.jumpHeight = 2;
  recorder.revise();
  expect(apexOf(all())).toBeCloseTo(2, 1);
  expect(apexOf(recorder.recording.recorded(recorder.range))).toBeCloseTo(1, 1);
  expect(controller.position[1]).toBeGreaterThan(1.5);
  play(100);
  expect(recorder.recording.revised).toBeUndefined();
  expect(apexOf(recorder.recording.recorded(recorder.range))).toBeCloseTo(2, 1);
});

test('a rewired graph replays a key that was held before the range began', () => {
  const { recorder, controller, swap } = jumped();
  recorder.choose([60, 120]);
  swap(edited((graph) => (graph.subgraphs.Run.nodes.target.inputs.walk = 1)));
  recorder.revise();
  expect(controller.velocity[2]).toBeCloseTo(1);
  expect(recorder.recording.revised).toEqual([60, 120]);
});

test('the range follows a cursor that leaves it, and the revision with it', () => {
  const { recorder, controller, play } = jumped();
  play(1500);
  controller.parameters.jumpHeight = 2;
  recorder.revise();
  expect(recorder.range).toEqual([1020, 1620]);
  recorder.seek(55);
  expect(recorder.range).toEqual([0, 600]);
  expect(controller.position[1]).toBeGreaterThan(1.5);
});

test('frames from before a hot swap keep their own graph, parameters and wire values', () => {
  const { recorder, play, swap } = jumped();
  swap(edited((graph) => (graph.subgraphs.Run.nodes.target.inputs.walk = 1)));
  play(30, { parameters: { jumpHeight: 3 } });
  const speedAt = (number) => {
    const [before, frame] = recorder.recording.shown([number - 1, number]);
    const { analysis, world } = prepare(frame.version.graph, {});
    return new Inspector(analysis, world).inspect(before, frame, RATE).read('run/target', 'result')[2];
  };
  expect([120, 121].map(speedAt)).toEqual([4, 1]);
  expect([120, 121].map((number) => recorder.recording.frame(number).version.parameters.jumpHeight)).toEqual([1, 3]);
});

test('calls and inputs that an edit has removed are left out of a replay', () => {
  const { play, all } = startRecording(prepare(bundled('click-to-move'), {}));
  play(30, { call: 'SetDestination', args: [[0, 0, 5]] });
  expect(positionIn(replay(all(), hero.program, hero).at(-1))[2]).toBe(0);
});

test('a path breaks at a respawn', () => {
  const { play, all } = jumped();
  play(10, { restart: { position: [5, 0, 0] } });
  expect(pathsOf(all()).map((path) => path[0][0])).toEqual([0, 5]);
});

test('a branch that Select passes over, a held effect and an idle function are inactive', () => {
  const { recorder } = jumped();
  const inspector = new Inspector(hero.analysis, hero.world);
  const at = (number) => inspector.inspect(...recorder.recording.shown([number - 1, number]), RATE);
  expect(Object.fromEntries(at(31).activity())).toMatchObject({
    'jump/showJump': true,
    'jump/takeOff': true,
    settle: false,
  });
  expect(at(31).read('jump/takeOff', 'launch')).toBe(true);
  expect(Object.fromEntries(at(32).activity())).toMatchObject({
    'jump/showJump': false,
    'crouch/capsule': true,
    move: true,
  });
  expect(at(32).read('settle', 'grounded')).toBeUndefined();
  const crouching = startRecording(hero);
  crouching.play(1, { press: ['KeyC'] });
  expect(
    inspector
      .inspect(...crouching.all(), RATE)
      .activity()
      .get('crouch/capsule'),
  ).toBe(false);
});

test("a scenario names only the parameters that differ from the graph's file, and checks the top of a jump", () => {
  const { expect: expectations, parameters } = toTest(jumped().all(), hero.program, {
    ...hero,
    baselines: [{ ...jumped().recorder.version.parameters, jumpHeight: 7 }],
  });
  expect(parameters).toEqual({ jumpHeight: 1 });
  const top = expectations.find(({ description }) => description);
  expect([top.column, top.min, top.max]).toEqual(['position.y', expect.closeTo(0.995, 2), expect.closeTo(1.005, 2)]);
});

test.each(['gravity', 'jumpHeight', 'walkSpeed', 'acceleration', 'turnSmoothTime'])(
  'a saved jump that lasts exactly a second fails when %s is a twentieth larger',
  (name) => {
    const { play, all } = startRecording(hero);
    play(30, { parameters: { jumpHeight: 2.5, gravity: -20 } }, { press: ['KeyD'] });
    play(90, { press: ['Space'] });
    const scenario = toTest(all(), hero.program, hero);
    const parameters = { ...all()[1].version.parameters };
    parameters[name] *= 1.05;
    expect(runScenario(hero.program, { ...scenario, parameters }).failures).not.toEqual([]);
  },
);

test('merged events do what the events did', () => {
  const [one, other] = [createController(hero.program), createController(hero.program)];
  const property = fc.property(anyPlay(hero.program), (moves) => {
    const events = moves.flatMap(([, some]) => some);
    events.forEach((event) => one.apply(event));
    mergeEvents(events).forEach((event) => other.apply(event));
    expect(bitsOf(other.snapshot())).toBe(bitsOf(one.snapshot()));
  });
  fc.assert(property, { numRuns: 40 });
});

test('a level that is too large for a file is cut down to the surroundings of the path', () => {
  const triangleAt = (x) => [x, 0, 0, x + 1, 0, 0, x, 0, 1];
  const level = { meshes: [{ positions: Array.from({ length: 500 }, (_, x) => triangleAt(x)).flat() }] };
  const leaving = (bytes) => levelThatFits(level, [[100, 0, 0]], 8 * 1024 * 1024 - bytes);
  expect(leaving(1e6)).toBe(level);
  expect(leaving(10_000).meshes[0].positions.slice(0, 9)).toEqual(triangleAt(69));
  expect(() => leaving(100)).toThrow('too detailed');
});

test("a vitest file keeps users' text as text", () => {
  const scenario = { name: "'); throw 1; // `${x}`\n", seconds: 1, parameters: JSON.parse('{"__proto__": 2}') };
  const body = vitestFile(scenario, 'a#b".graph.json')
    .replaceAll(/^import .*|: Scenario/gm, '')
    .replace('import.meta.url', '"file:///"');
  const seen = [];
  const check = Object.assign((graph) => ({ toPassScenario: (given) => seen.push(graph.pathname, given) }), {
    extend() {},
  });
  new Function('expect', 'test', 'matchers', body)(check, (name, run) => seen.push(name) && run());
  expect(JSON.stringify(seen)).toBe(JSON.stringify([scenario.name, '/a%23b%22.graph.json', scenario]));
});

test('each use of a subgraph has its own wire values', () => {
  const call = (value) => ({ type: 'Subgraph', settings: { name: 'Flip' }, inputs: { x: value } });
  const Flip = {
    inputs: [{ name: 'x', type: 'float' }],
    outputs: [{ name: 'y', type: 'float' }],
    nodes: {
      given: { type: 'SubgraphInput' },
      negate: { type: 'Negate', inputs: { value: { from: 'given.x' } } },
      result: { type: 'SubgraphOutput', inputs: { y: { from: 'negate.result' } } },
    },
  };
  const subject = prepare(
    edited((graph) => {
      graph.subgraphs.Flip = Flip;
      const { nodes } = graph.subgraphs.Steer;
      Object.assign(nodes, { once: call({ from: 'vertical.value' }), twice: call({ from: 'once.y' }) });
      nodes.wish.inputs.v = { from: 'twice.y' };
    }),
  );
  const { play, all } = startRecording(subject);
  play(1, { press: ['KeyW'] });
  const inspector = new Inspector(subject.analysis, subject.world).inspect(...all(), RATE);
  expect(['steer/once/negate', 'steer/twice/negate'].map((path) => inspector.read(path, 'result'))).toEqual([-1, 1]);
  expect([inspector.read('steer/once', 'y'), inspector.read('steer/twice/given', 'x')]).toEqual([-1, -1]);
});
