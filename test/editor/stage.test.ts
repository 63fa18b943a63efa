import { Vector3 } from 'three';
import { beforeAll, describe, expect, test } from 'vitest';
import { createController } from '../../src/runtime/index.ts';
import { castInto, createHit } from '../../src/viewport/cast.ts';
import { boundOf, createBindings } from '../../src/editor/stage/bindings.ts';
import { hintsFor } from '../../src/editor/stage/hints.ts';
import { PLAYGROUND, PATROL_AREA } from '../../src/editor/stage/playground.ts';
import { createAdaptiveQuality, QUALITIES } from '../../src/editor/stage/quality.ts';
import { addNavigation, createWorld } from '../../src/world/index.ts';
import { bundled, programOf, WALKER } from '../viewport/graphs.ts';

const world = createWorld(PLAYGROUND);
beforeAll(() => void addNavigation(world));

function setUp(graph, start = graph.stage) {
  const controller = createController(programOf(graph), { world, ...start });
  const [bindings, bound, events] = [createBindings(controller, PATROL_AREA), boundOf(controller.program, graph), []];
  controller.listener = (event) => events.push(event);
  const play = (seconds: number, each = () => {}, pressed: string[] = []) => {
    for (let step = 0; step < seconds * 60; step++) {
      bindings.feed(bound, step === 0 ? pressed : [], 1 / 60);
      controller.step(1 / 60);
      each();
    }
  };
  return { controller, bindings, bound, events, play };
}

const distance = ([x, , z], [toX, , toZ]) => Math.hypot(x - toX, z - toZ);

describe('the playground', () => {
  test('is clear for 10 m around the origin', () => {
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.02) {
      const direction = new Vector3(Math.sin(angle), 0, Math.cos(angle));
      for (const y of [0.02, 1.6])
        expect(castInto(createHit(), world, 0, new Vector3(0, y, 0), direction, 10)).toBe(false);
    }
  });

  test.each([
    ['the 15° ramp', -6, 2],
    ['the 30° ramp', -9.5, 2],
    ['the 40° ramp', -13, 2],
    ['the 55° ramp', -16.5, 0],
    ['the 12.5 cm stairs', -2.5, 2],
    ['the 25 cm stairs', 1, 2],
    ['the 50 cm stairs', 4.5, 0],
  ])('%s, at x = %d, takes a walker to a height of %d m', (_, x, height) => {
    const { controller, play } = setUp(WALKER, { position: [x, 0, 10] });
    controller.press('KeyW');
    play(4);
    expect(controller.position[1]).toBeCloseTo(height, 0);
  });
});

describe('bindings', () => {
  const guard = bundled('stealth-guard');

  test('the guard patrols every waypoint, and the wall hides the dummy all the way', () => {
    const { controller, play } = setUp(guard);
    const visited = new Set();
    play(45, () => {
      for (const point of PATROL_AREA.waypoints) if (distance(controller.position, point) < 1.3) visited.add(point);
      expect(controller.inputs.playerInSight).toBe(false);
    });
    expect(visited.size).toBe(PATROL_AREA.waypoints.length);
  });

  test('the guard stops and turns to a dummy that it sees', () => {
    const { controller, bindings, play } = setUp(guard, { position: [0, 0, 0] });
    bindings.dummy = [3, 0, 3];
    play(6);
    expect(controller.inputs.playerInSight).toBe(true);
    expect(distance(controller.position, [0, 0, 0])).toBeLessThan(0.1);
    expect(Math.abs(controller.yaw - 45)).toBeLessThan(5);
  });

  test.each([
    ['ahead', [0, 0, 9.9], true],
    ['too far', [0, 0, 10.1], false],
    ['54° aside', [4.045, 0, 2.939], true],
    ['56° aside', [-4.145, 0, 2.796], false],
  ])('any graph can be told of a dummy that is %s', (_, dummy, seen) => {
    const inputs = { ...WALKER.inputs, alert: { type: 'bool', stage: 'dummyInSight' } };
    const { controller, bindings, play } = setUp({ ...WALKER, inputs });
    bindings.dummy = dummy;
    play(0.1);
    expect(controller.inputs.alert).toBe(seen);
  });

  test('a click diverts the patrol, which then goes on, even if the point was out of reach', () => {
    const { controller, bindings, play } = setUp(guard);
    bindings.click([-17, 2.2, 1], false);
    play(0.1);
    expect(controller.inputs.destination).toEqual([-17, 2.2, 1]);
    play(20);
    expect(PATROL_AREA.waypoints).toContainEqual(controller.inputs.destination);
  });

  test('a restore puts the dummy and the target back, and a drag after it holds', () => {
    const { controller, bindings, bound, play } = setUp(guard);
    play(0.1);
    const saved = controller.snapshot();
    bindings.dummy = [30, 0, 30];
    play(5);
    controller.restore(saved);
    bindings.adoptDummy(bound);
    expect([bindings.dummy, bindings.target(bound)]).toEqual([PATROL_AREA.dummy, PATROL_AREA.waypoints[0]]);
    bindings.dummy = [20, 0, 20];
    bindings.resync(bound);
    play(0.1);
    expect(controller.inputs).toMatchObject({ playerPosition: [20, 0, 20], destination: PATROL_AREA.waypoints[0] });
  });

  test('a command on the patrol is called once for each waypoint, and an input is written only when it changes', () => {
    const commands = { Mark: { ...WALKER.commands.Mark, stage: 'patrol' } };
    const inputs = { target: { type: 'vector', stage: 'dummyPosition' } };
    const { events, play } = setUp({ ...WALKER, commands, inputs }, { position: PATROL_AREA.waypoints[0] });
    play(2);
    expect(events).toEqual([
      { call: 'Mark', args: [PATROL_AREA.waypoints[0]] },
      { inputs: { target: PATROL_AREA.dummy } },
      { call: 'Mark', args: [PATROL_AREA.waypoints[1]] },
    ]);
  });

  test('clicks and keys call the commands that are bound to them', () => {
    const graph = bundled('click-to-move');
    const { bindings, events, play } = setUp(graph, { position: [1, 0, 1] });
    bindings.click([3, 0, 4], false);
    bindings.click([-4, 0, 1], true);
    play(0.1, undefined, [graph.commands.StopMove.key]);
    expect(events).toEqual([
      { call: 'SetDestination', args: [[3, 0, 4]] },
      { call: 'SetDirection', args: [[-1, 0, 0]] },
      { call: 'StopMove', args: [] },
    ]);
  });

  test('a binding that the running program lacks, or has with another type, is left out', () => {
    const setup = { inputs: { gone: { stage: 'click' }, alert: { stage: 'click' }, target: { stage: 'click' } } };
    expect(boundOf(programOf(WALKER), setup).names('click')).toEqual(['target']);
  });
});

test('the hints name the keys that the graph has bound, and none that it does not read', () => {
  const controls = { Vertical: { positive: ['KeyI'], negative: ['KeyK'] }, Jump: { positive: ['Gamepad0', 'Enter'] } };
  const { controller, bound } = setUp({ ...WALKER, controls });
  expect(hintsFor(controller.program, bound, []).map(({ keys, action }) => `${keys.join('')} ${action}`)).toEqual([
    'IAKD Move',
    'Enter Jump',
    'Drag Look',
    'Wheel Zoom',
  ]);
});

describe('quality', () => {
  const run = (cost, frames: number) => {
    const adapt = createAdaptiveQuality(0);
    const seen = [QUALITIES[0]];
    for (let frame = 0; frame < frames; frame++) seen.push(adapt(cost(seen[frame], frame)));
    return seen;
  };

  test('a stall now and then changes nothing', () => {
    expect(new Set(run((_, frame) => (frame % 10 ? 1 / 60 : 1), 600))).toEqual(new Set([QUALITIES[0]]));
  });

  test('a machine that is slow with shadows settles without them', () => {
    const lastMinute = run(({ shadowSize }) => (shadowSize ? 0.2 : 1 / 60), 7200).slice(3600);
    expect(lastMinute.filter(({ shadowSize }) => shadowSize).length).toBeLessThan(30);
  });

  test('a machine that is short of pixels draws fewer and keeps its shadows', () => {
    const settled = run(({ pixels }) => Math.max(1 / 60, pixels / 12e6), 600).at(-1)!;
    expect([settled.pixels, settled.shadowSize > 0]).toEqual([400_000, true]);
  });
});
