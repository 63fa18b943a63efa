import { describe, expect, it } from 'vitest';
import { check } from '../../src/compiler/index.ts';
import { createController, createCrowd, flatWorld } from '../../src/runtime/index.ts';
import { advance, compiled, formula, graphOf, modeOf, node } from '../graph-kit.ts';

const held = (key) => node('GetKey', {}, { key });
const keep = (name, value, more = {}) => node('SetVariable', { character: 'in.character', value, ...more }, { name });
const floats = (...names) => Object.fromEntries(names.map((name) => [name, { type: 'float' }]));
const walk = (x) => modeOf({ move: node('Translate', { character: 'in.character', motion: [x, 0, 0] }) });
const machine = (modes, transitions = [], inputs = {}) => ({
  ...node('StateMachine', inputs),
  machine: { modes: modes.map((mode) => (typeof mode === 'string' ? { name: mode } : mode)), transitions },
});
const start = (graph, options = {}) => createController(compiled(graph).program, options);

/** Takes a step with each list of keys held, and gives what `read` says after each. */
function sequence(controller, steps, read = () => controller.mode) {
  return steps.map((keys) => {
    for (const key of 'ABC') controller[keys.includes(key) ? 'press' : 'release'](`Key${key}`);
    controller.step(0.25);
    return read();
  });
}

const toggling = (subgraphs, rest = {}, modes = ['One', 'Two']) =>
  graphOf(
    {
      a: held('KeyA'),
      machine: machine(
        modes,
        [
          { to: 'Two', when: 'a' },
          { from: 'Two', to: 'One', when: '!a' },
        ],
        { a: 'a.held' },
      ),
    },
    { subgraphs, ...rest },
  );

describe('transitions', () => {
  it('are taken before the mode runs, and only that mode runs', () => {
    const controller = start(toggling({ One: walk(1), Two: walk(100) }));
    expect(controller.mode).toBe('One');
    expect(sequence(controller, ['A', '', '', 'A'], () => [controller.mode, controller.position[0]])).toEqual([
      ['Two', 100],
      ['One', 101],
      ['One', 102],
      ['Two', 202],
    ]);
  });

  it('are tried in order, one a step, and wait for "after"', () => {
    const transitions = [
      { from: 'One', to: 'Three', when: 'a && b' },
      { from: 'One', to: 'Two', when: 'a' },
      { from: 'Two', to: 'Three' },
      { from: 'Three', to: 'One', after: 0.5 },
    ];
    const modes = ['One', 'Two', 'Three'].map((name) => ({ name, subgraph: 'Walk' }));
    const nodes = {
      a: held('KeyA'),
      b: held('KeyB'),
      machine: machine(modes, transitions, { a: 'a.held', b: 'b.held' }),
    };
    const controller = start(graphOf(nodes, { subgraphs: { Walk: walk(1) } }));
    expect(sequence(controller, ['', 'A', '', '', '', 'AB']).join()).toBe('One,Two,Three,Three,One,Three');
  });

  it('enter a mode again when they lead from it to itself', () => {
    const Clock = modeOf({ time: node('ModeTime'), keep: keep('v', 'time.time') });
    const nodes = {
      a: held('KeyA'),
      machine: machine(['Clock'], [{ from: 'Clock', to: 'Clock', when: 'a' }], { a: 'a.held' }),
    };
    const controller = start(graphOf(nodes, { subgraphs: { Clock }, variables: floats('v') }));
    expect(sequence(controller, ['', '', '', 'A', ''], () => controller.variables.v)).toEqual([0, 0.25, 0.5, 0, 0.25]);
  });
});

describe("a mode's own conditions", () => {
  const whileHeld = (key) =>
    modeOf(
      { key: held(key), up: node('Not', { value: 'key.held' }), ...walk(1).nodes },
      { start: 'key.held', end: 'up.result' },
      'move',
    );

  it('let a later mode interrupt an earlier one, and fall back when it ends', () => {
    const subgraphs = { Rest: walk(0), A: whileHeld('KeyA'), B: whileHeld('KeyB') };
    const controller = start(graphOf({ machine: machine(['Rest', 'A', 'B']) }, { subgraphs }));
    expect(sequence(controller, ['A', 'AB', 'AB', 'A', '', 'B', '']).join()).toBe('A,B,B,A,Rest,B,Rest');
  });

  it('keep the state that start needs running, and restart the state that end needs', () => {
    const Dash = modeOf(
      {
        key: held('KeyA'),
        ready: node('Cooldown', { request: 'key.held', duration: 1.25 }),
        time: node('ModeTime'),
        over: formula('time >= 0.5', { time: 'time.time' }),
        keep: keep('v', 'ready.remaining'),
      },
      { start: 'ready.fired', end: 'over.result' },
    );
    const controller = start(
      graphOf({ machine: machine(['Rest', 'Dash']) }, { subgraphs: { Rest: walk(0), Dash }, variables: floats('v') }),
    );
    expect(sequence(controller, [...'AAAAAAAA']).join()).toBe('Dash,Dash,Rest,Rest,Rest,Dash,Dash,Rest');
    expect(controller.variables.v).toBe(1);
  });
});

describe('the nodes in a mode', () => {
  const Count = modeOf({ watch: node('Stopwatch'), keep: keep('v', 'watch.elapsed') });
  const counting = (modes?) => toggling({ One: Count, Two: walk(1) }, { variables: floats('v') }, modes);

  it('stand still while it is inactive, and start afresh on entry', () => {
    const controller = start(counting());
    const slot = controller.slot('node.machine/One/watch.elapsed');
    expect(sequence(controller, ['', '', 'A', 'A', ''], () => controller.state[slot])).toEqual([
      0.25, 0.5, 0.5, 0.5, 0.25,
    ]);
  });

  it('keep their state, and the mode, through a swap that reorders the modes', () => {
    const controller = start(counting());
    sequence(controller, ['', '']);
    controller.swap(compiled(counting(['Two', 'One'])).program);
    expect([controller.mode, ...sequence(controller, [''], () => controller.variables.v)]).toEqual(['One', 0.75]);
  });

  it('give way to the first mode when a swap removes theirs', () => {
    const controller = start(counting());
    sequence(controller, ['A']);
    controller.swap(
      compiled(graphOf({ machine: machine(['One']) }, { subgraphs: { One: Count }, variables: floats('v') })).program,
    );
    expect(sequence(controller, ['A'], () => [controller.mode, controller.variables.v])).toEqual([['One', 0.25]]);
  });

  it('can reset an animator bool on exit', () => {
    const Two = modeOf({
      show: node('SetAnimatorBool', { character: 'in.character', value: true }, { name: 'On', onExit: 'reset' }),
    });
    const controller = start(
      toggling({ One: walk(1), Two }, { animator: { parameters: { On: { type: 'bool' } }, motions: {}, layers: [] } }),
    );
    expect(sequence(controller, ['', 'A', 'A', ''], () => controller.state[controller.slot('animator.On')])).toEqual([
      0, 1, 1, 0,
    ]);
  });

  it('return to their defaults when they overflow', () => {
    const Two = modeOf({
      old: node('GetVariable', {}, { name: 'v' }),
      next: formula('(v + 1) * 1e200', { v: 'old.value' }),
      keep: keep('v', 'next.result'),
    });
    const controller = start(toggling({ One: walk(1), Two }, { variables: floats('v') }));
    expect(sequence(controller, ['A', 'A'], () => controller.variables.v)).toEqual([1e200, 0]);
  });
});

it('machines nest, and an inner one restarts with its outer mode', () => {
  const Two = modeOf({
    b: held('KeyB'),
    inner: machine(['Slow', 'Fast'], [{ to: 'Fast', when: 'b' }], { character: 'in.character', b: 'b.held' }),
  });
  const controller = start(toggling({ One: walk(0), Two, Slow: walk(1), Fast: walk(10) }));
  expect(sequence(controller, ['B', 'A', 'AB', 'A', '', 'A'], () => controller.modes.join('/')).join()).toBe(
    'One,Two/Slow,Two/Fast,Two/Fast,One,Two/Slow',
  );
  expect(controller.position[0]).toBe(22);
});

it('each member of a crowd has its own mode', () => {
  const crowd = createCrowd(compiled(toggling({ One: walk(1), Two: walk(100) })).program, { count: 3 });
  crowd.members[1].press('KeyA');
  crowd.step(0.1);
  expect(crowd.members.map(({ mode, position }) => `${mode} ${position[0]}`)).toEqual(['One 1', 'Two 100', 'One 1']);
});

describe('only the chosen side does any work', () => {
  function sweepsAndRoundings(graph, choice) {
    const calls = { sweeps: 0, roundings: 0 };
    const world = { ...flatWorld, moveCapsule: (query) => (calls.sweeps++, flatWorld.moveCapsule(query)) };
    const controller = start(graph, { world, parameters: { choice } });
    const { ceil } = Math;
    Math.ceil = (value) => (calls.roundings++, ceil(value));
    try {
      advance(controller, 1, 10);
    } finally {
      Math.ceil = ceil;
    }
    return [calls.sweeps, calls.roundings, Math.round(controller.position[0])];
  }
  const parameters = { choice: { type: 'float' }, zero: { type: 'float' }, never: { type: 'bool' } };
  const numbers = Array.from({ length: 32 }, (_, index) => index);
  const endings = {
    nothing: () => ({}),
    'a conditional teleport': (character) => ({ last: node('Teleport', { character, when: '$never' }) }),
    'a conditional turn': (character) => ({ last: node('SetYaw', { character, yaw: 5, when: '$never' }) }),
  };

  it.each(Object.keys(endings))('in a chain of 32 Selects over moves, followed by %s', (ending) => {
    const nodes = {};
    for (const index of numbers) {
      nodes[`move${index}`] = node('CharacterMove', { motion: [index + 1, 0, 0] });
      nodes[`is${index}`] = formula(`choice == ${index}`, { choice: '$choice' });
      const ifFalse = index > 0 ? { ifFalse: `pick${index - 1}.result` } : {};
      nodes[`pick${index}`] = node('Select', {
        condition: `is${index}.result`,
        ifTrue: `move${index}.character`,
        ...ifFalse,
      });
    }
    const graph = graphOf(
      { ...nodes, same: node('Translate', { character: 'pick31.result' }), ...endings[ending]('same.character') },
      { parameters },
    );
    for (const choice of [0, 13, 31]) expect(sweepsAndRoundings(graph, choice)).toEqual([10, 0, 10 * (choice + 1)]);
  });

  it.each(Object.keys(endings))('in 32 modes, some of them alike, followed by %s', (ending) => {
    const subgraphs = Object.fromEntries(
      numbers.map((index) => [
        `Mode${index}`,
        modeOf({
          speed: formula(`vec(${(index % 4) + 1} + ceil(zero * ${(index % 4) + 1}), 0, 0)`, { zero: '$zero' }),
          move: node('CharacterMove', { character: 'in.character', motion: 'speed.result' }),
          damp: node('SmoothDamp', { target: 'move.velocity' }),
          camera: formula('v.x', { v: 'damp.result' }),
          turn: node('SetCamera', { character: 'move.character', yaw: 'camera.result' }),
        }),
      ]),
    );
    const transitions = numbers.map((index) => ({ to: `Mode${index}`, when: `choice == ${index}` }));
    const nodes = {
      machine: machine(Object.keys(subgraphs), transitions, { choice: '$choice' }),
      ...endings[ending]('machine.character'),
    };
    const graph = graphOf(nodes, { parameters, subgraphs });
    for (const choice of [0, 13, 31])
      expect(sweepsAndRoundings(graph, choice)).toEqual([10, 10, 10 * ((choice % 4) + 1)]);
  });
});

describe('errors say what to do', () => {
  const problems = (nodes, rest = {}, options = {}) =>
    check(graphOf(nodes, { subgraphs: { Walk: walk(1) }, ...rest }), options).diagnostics;
  const nested = modeOf({ inner: machine(['Walk'], [], { character: 'in.character' }) }, { end: 'inner.Walk' });

  it.each([
    ['no modes', { machine: machine([]) }, 'bad-machine', /no modes.*add one/],
    [
      'a missing mode',
      { machine: machine(['Walk'], [{ to: 'Wlak' }]) },
      'unknown-name',
      /goes to "Wlak".*Did you mean "Walk"/,
    ],
    ['a missing subgraph', { machine: machine(['Walks']) }, 'unknown-name', /no subgraph "Walks".*"Walk"/],
    ['a duplicate mode', { machine: machine(['Walk', 'Walk']) }, 'bad-machine', /Rename it/],
    [
      'a condition that is no bool',
      { machine: machine(['Walk'], [{ to: 'Walk', when: '1 + 2' }]) },
      'bad-formula',
      /gives a float/,
    ],
    [
      'an undeclared event',
      { emit: node('Emit', {}, { event: 'hit' }) },
      'unknown-name',
      /event "hit".*Add it to "events"/,
    ],
  ])('%s', (_, nodes, code, message) => {
    expect(problems(nodes)).toMatchObject([{ code, severity: 'error', message: expect.stringMatching(message) }]);
  });

  it('a mode that is its own, and a condition that needs a machine inside its mode', () => {
    const Loop = modeOf({ inner: machine(['Loop'], [], { character: 'in.character' }) });
    expect(problems({ machine: machine(['Loop']) }, { subgraphs: { Loop } })).toMatchObject([{ code: 'cycle' }]);
    expect(problems({ machine: machine(['Outer']) }, { subgraphs: { Walk: walk(1), Outer: nested } })).toMatchObject([
      { code: 'misplaced-node', subgraph: 'Outer', node: 'inner' },
    ]);
  });

  it('an undeclared tag or event has a quick fix', () => {
    const graph = graphOf({
      water: node('Trigger', {}, { tag: 'Water' }),
      emit: node('Emit', { when: 'water.entered' }, { event: 'splash' }),
    });
    const fixed = check(graph).diagnostics.reduce((each, { fix }) => fix!.apply(each), graph);
    expect([fixed.tags, fixed.events, check(fixed).diagnostics]).toEqual([['Water'], { splash: {} }, []]);
  });

  it('a tag that the level spells differently', () => {
    const withLevel = (levelTags) => problems({ stay: node('Translate') }, { tags: ['ladder', 'ice'] }, { levelTags });
    expect(withLevel(['Ground', 'LADDER'])).toEqual([]);
    expect(withLevel(['Ground', 'lader'])).toMatchObject([
      { code: 'unknown-tag', message: expect.stringMatching(/"ladder".*"lader"/) },
    ]);
  });
});
