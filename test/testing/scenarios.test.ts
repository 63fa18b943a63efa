import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatDiagnostic, hasErrors } from '../../src/graph/diagnostic.ts';
import { flatWorld } from '../../src/runtime/index.ts';
import { parseCsv } from '../../src/testing/csv.ts';
import { parseScenario, runScenario, stringifyScenario, toCsv } from '../../src/testing/index.ts';
import { compareRates } from '../../src/testing/rates.ts';
import { programOf } from '../../src/testing/subjects.ts';
import { damagedText, mutatedJson, SAVED_AS } from '../graph/arbitraries.ts';
import { CART } from './cart.ts';

const program = programOf(CART);
const columnsOf = (scenario) => runScenario(program, scenario).trace.columns;
const errorsOf = (scenario, options = {}) =>
  parseScenario(JSON.stringify({ seconds: 1, ...scenario }), { program, ...options }).diagnostics.map((diagnostic) =>
    formatDiagnostic(diagnostic),
  );

const FULL = {
  name: 'Café',
  rate: 8,
  seconds: 1,
  start: { position: [1, 0, 2], yaw: 90, camera: { yaw: 10 }, time: 3, state: { 'input.wind': 1 } },
  parameters: { speed: 4 },
  level: {
    boxes: [{ center: [0, 1, 5], size: [4, 2, 1], rotation: [0, 30, 0] }],
    platforms: [{ center: [9, 1, 5], size: [1, 1, 1], travel: [0, 1, 0], period: 2 }],
    meshes: [{ positions: [0, 0, 0, 1, 0, 0, 0, 0, 1], indices: [0, 1, 2] }],
  },
  events: [
    { at: 0.25, press: ['KeyW'], axes: { Vertical: 0.5 }, mouse: [1, 2], inputs: { wind: 2 } },
    { at: 0.5, teleport: { position: [0, 0, 0] }, release: ['KeyW'], call: 'Mark', args: [[1, 2, 3]] },
  ],
  expect: [{ column: 'variable.flag.y', from: 0.75, min: 2, max: 2 }],
};

describe('running a scenario', () => {
  test('an event applies before step round(at × rate), in file order, wherever it stands in the list', () => {
    const events = [
      { at: 0.75, inputs: { wind: 100 } },
      { at: 0.3, press: ['KeyW'] },
      { at: 0.7, inputs: { wind: 4 } },
    ];
    expect(columnsOf({ rate: 4, seconds: 1.1, events })).toMatchObject({
      frame: [1, 2, 3, 4],
      time: [0.25, 0.5, 0.75, 1],
      'position.z': [0, 0.5, 1, 2.5],
    });
  });

  test('the start, parameters, teleports and restarts place and tune the character', () => {
    const events = [
      { press: ['KeyW'] },
      { at: 0.25, parameters: { speed: 8 } },
      { at: 0.5, teleport: { position: [0, 0, 50] }, call: 'Mark', args: [[1, 2, 3]] },
      { at: 0.75, restart: { position: [0, 0, -10] } },
    ];
    const start = { position: [0, 0, 5], camera: { pitch: 20 } };
    expect(columnsOf({ rate: 4, seconds: 1, start, parameters: { speed: 4 }, events })).toMatchObject({
      'position.z': [6, 8, 52, -8],
      'variable.flag.z': [0, 0, 3, 0],
      'camera.pitch': [20, 20, 20, 20],
    });
  });

  test('a partial state leaves the rest as start made it', () => {
    const start = { position: [3, 0, 0], state: { 'input.wind': 4 } };
    expect(columnsOf({ rate: 4, seconds: 0.25, start })).toMatchObject({ 'position.x': [3], 'position.z': [1] });
  });

  test("CSV quotes users' names, and reads back to the same numbers", () => {
    const { trace } = runScenario(program, { ...FULL, rate: 7 });
    expect(toCsv(trace).split('\n')[0]).toBe(
      'frame,time,position.x,position.y,position.z,yaw,velocity.x,velocity.y,velocity.z,grounded,camera.yaw,camera.pitch,' +
        'variable.flag.x,variable.flag.y,variable.flag.z,"variable.größe, ""m"""',
    );
    expect(parseCsv(toCsv(trace))).toEqual(trace.columns);
  });

  test('a failure names the first frame outside the range, and the earliest failure comes first', () => {
    const expectations = [
      { column: 'position.z', at: 1, min: 3 },
      { column: 'position.z', max: 1, description: 'stays home' },
      { column: 'position.z', from: 0.5, to: 0.75, min: 1, max: 1.5 },
    ];
    const { failures } = runScenario(program, {
      rate: 4,
      seconds: 1,
      events: [{ press: ['KeyW'] }],
      expect: expectations,
    });
    expect(failures.map(({ message }) => message)).toEqual([
      'frame 3 (0.75 s): position.z is 1.5, expected at most 1 (stays home)',
      'frame 4 (1 s): position.z is 2, expected at least 3',
    ]);
  });

  test('a range of yaw may lie across north', () => {
    const holds = (yaw, min, max) =>
      runScenario(program, { seconds: 0.1, start: { yaw }, expect: [{ column: 'yaw', min, max }] }).failures.length ===
      0;
    expect([holds(359, -2, 2), holds(1, 358, 362), holds(357, -2, 2), holds(5, 364, 366)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('the drift is the largest gap between two final positions', () => {
    // At 10 Hz the press at 0.14 s lands on 0.1 s, at 4 Hz on 0.25 s, and at 50 Hz on time.
    const scenario = { seconds: 1, events: [{ at: 0.14, press: ['KeyW'] }] };
    const { runs, drift, between } = compareRates(program, scenario, flatWorld, [50, 10, 4]);
    expect(runs.map(({ path }) => path.length)).toEqual([50, 10, 4]);
    expect(drift).toBeCloseTo(2 * 0.15);
    expect(between).toEqual([10, 4]);
  });
});

describe('reading a scenario', () => {
  test.each(Object.entries(SAVED_AS))('gives the same scenario from %s', (how, save) => {
    const guessed = /^(Latin-1|UTF-16 [LB]E)$/.test(how);
    const diagnostics = guessed ? [expect.objectContaining({ code: 'encoding', severity: 'warning' })] : [];
    expect(parseScenario(save(stringifyScenario(FULL)), { program })).toEqual({ scenario: FULL, diagnostics });
  });

  test.each([
    [{ event: [] }, 'Did you mean "events"?'],
    [{ events: [{ pres: ['KeyW'] }] }, 'Did you mean "press"?'],
    [{ events: [{ press: ['w'] }] }, 'Did you mean "KeyW"?'],
    [{ events: [{ press: 'KeyW' }] }, 'must be a list'],
    [{ events: [{ axes: { vertical: 1 } }] }, 'Did you mean "Vertical"?'],
    [{ events: [{ axes: { Vertical: 2 } }] }, 'at most 1'],
    [{ events: [{ inputs: { wnid: 1 } }] }, 'Did you mean "wind"?'],
    [{ events: [{ inputs: { speed: 1 } }] }, '"speed" is a parameter'],
    [{ events: [{ inputs: { wind: true } }] }, 'takes a number'],
    [{ events: [{ call: 'mark', args: [[0, 0, 0]] }] }, 'Did you mean "Mark"?'],
    [{ events: [{ call: 'toString' }] }, 'no command "toString"'],
    [{ events: [{ call: 'Mark', args: [1, 2, 3] }] }, 'A vector is one argument'],
    [{ events: [{ args: [] }] }, 'needs a "call"'],
    [{ parameters: { sped: 1 } }, 'Did you mean "speed"?'],
    [{ level: { boxes: [{ centre: [0, 0, 0], size: [1, 1, 1] }] } }, 'Did you mean "center"?'],
    [{ level: { boxes: [{ center: [0, 0, 0], size: [1, -1, 1] }] } }, 'lengths of 0 or more'],
    [{ expect: [{ column: 'postion.y', min: 0 }] }, 'Did you mean "position.y"?'],
    [{ expect: [{ column: 'yaw' }] }, 'needs "min", "max" or both'],
    [{ expect: [{ column: 'yaw', min: 2, max: 1 }] }, 'above "max"'],
    [{ expect: [{ column: 'yaw', at: 0, min: 0 }] }, 'covers no frame'],
    [{ expect: [{ column: 'yaw', at: 2, min: 0 }] }, 'covers no frame'],
    [{ expect: [{ column: 'yaw', from: 0.8, to: 0.2, min: 0 }] }, 'covers no frame'],
    [{ expect: [{ column: 'yaw', to: 2, min: 0 }] }, 'past the end'],
    [{ seconds: 1e9 }, 'the limit is 1000000'],
    [{ rate: 0 }, 'above 0'],
  ])('refuses %j', (scenario, words) => {
    expect(errorsOf(scenario)).toEqual([expect.stringContaining(words)]);
    expect(errorsOf(scenario)[0]).toMatch(/^1:\d+: error/);
  });

  test.each([
    [{ events: [{ at: 5, press: ['KeyW'] }] }, 'never applies'],
    [{ events: [{ axes: { Horizontal: 1 } }, { axes: { Horizontal: 0 } }] }, 'reads no stick'],
    [{ start: { state: { 'input.wnd': 1 } } }, 'Did you mean "input.wind"?'],
  ])('warns once of %j', (scenario, words) => {
    expect(errorsOf(scenario)).toEqual([expect.stringMatching(/^1:\d+: warning/)]);
    expect(errorsOf(scenario)[0]).toContain(words);
  });

  test('an accent is the same whether it is saved as one character or as two', () => {
    const graph = { ...CART, parameters: { ...CART.parameters, élan: { type: 'float' } } };
    const scenario = { seconds: 1, parameters: { élan: 1 }, expect: [{ column: 'variable.größe, "m"', min: 7 }] };
    const decomposed = (value) => JSON.parse(JSON.stringify(value).normalize('NFD'));
    expect(runScenario(graph, decomposed(scenario)).failures).toEqual([]);
    expect(runScenario(decomposed(graph), scenario).failures).toEqual([]);
  });

  test('holds another rate against the limit of steps', () => {
    expect(errorsOf({ seconds: 1000 })).toEqual([]);
    expect(errorsOf({ seconds: 1000 }, { rate: 2000 })).toEqual([expect.stringContaining('2000000 steps')]);
  });

  test('gives an error or a scenario that runs to finite numbers, whatever is done to a file', () => {
    let played = 0;
    fc.assert(
      fc.property(fc.oneof(mutatedJson(FULL), damagedText(stringifyScenario(FULL)), fc.uint8Array()), (source) => {
        const { scenario, diagnostics } = parseScenario(source, { program });
        expect(hasErrors(diagnostics)).toBe(scenario === undefined);
        if (!scenario || diagnostics.length > 0) return;
        const values = Object.values(columnsOf(scenario)).flat();
        expect(values.every(Number.isFinite)).toBe(true);
        if (values.length > 0) played++;
      }),
      { numRuns: 1000 },
    );
    expect(played).toBeGreaterThan(10);
  });
});
