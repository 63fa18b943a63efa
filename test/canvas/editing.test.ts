import { describe, expect, it } from 'vitest';
import { check, compile } from '../../src/compiler/index.ts';
import { addModeTo, editMachine } from '../../src/editor/canvas/actions/modes.ts';
import { setSettingOf } from '../../src/editor/canvas/actions/settings.ts';
import { CanvasState } from '../../src/editor/canvas/model/canvas-state.ts';
import { importFromLibrary } from '../../src/editor/canvas/model/imports.ts';
import { nearestFree } from '../../src/editor/canvas/model/placement.ts';
import { sceneOf } from '../../src/editor/canvas/model/scene.ts';
import { wheelPixels } from '../../src/editor/widgets/wheel.ts';
import { speedAnimator } from '../../src/graph/animator-presets.ts';
import { addLayer } from '../../src/graph/edits/animator.ts';
import { copyPart, differences, paste } from '../../src/graph/edits/clipboard.ts';
import { retyped } from '../../src/graph/edits/declarations.ts';
import { group } from '../../src/graph/edits/grouping.ts';
import { createHistory } from '../../src/graph/edits/history.ts';
import { removeMode } from '../../src/graph/edits/machine.ts';
import { removeNodes } from '../../src/graph/edits/nodes.ts';
import { changeSocket } from '../../src/graph/edits/subgraphs.ts';
import { variantsOf } from '../../src/graph/edits/variants.ts';
import { contains, overlaps } from '../../src/layout/geometry.ts';
import { pointsAlong } from '../../src/layout/wires.ts';
import { arrange, layOut } from '../../src/layout/index.ts';
import { createPlaybackReader } from '../../src/runtime/animator/playback-reader.ts';
import { createController } from '../../src/runtime/controller.ts';
import { bundled, formula, graphOf, modeOf, node } from '../graph-kit.ts';

const graph = layOut(
  check(
    graphOf(
      {
        axis: node('GetAxis'),
        mix: formula('vec(h * scale, 0, 0)', { h: 'axis.value', scale: 3 }),
        move: node('Translate', { motion: 'mix.result' }),
      },
      { parameters: { speed: { type: 'float', default: 4 } }, variables: { lean: { type: 'vector' } } },
    ),
  ),
);
const { registry } = check(graph);

function opened(document = graph) {
  const state = new CanvasState({ history: createHistory(document), analyze: check });
  const messages: string[] = [];
  state.events.on('message', (text) => messages.push(text));
  const type = (text) => (setSettingOf({ state }, 'mix', 'formula', text), state.history.graph.nodes.mix.inputs);
  return { state, messages, type };
}

describe('typing in a formula', () => {
  it("binds a parameter's name, and wires a variable's to a node that reads it", () => {
    const { state, type } = opened();
    expect(type('lean * speed * h')).toEqual({
      h: { from: 'axis.value' },
      lean: { from: 'lean.value' },
      speed: { parameter: 'speed' },
    });
    expect(state.history.graph.nodes.lean).toEqual({ type: 'GetVariable', settings: { name: 'lean' } });
    expect(state.analysis.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    state.history.undo();
    expect(state.history.graph).toBe(graph);
  });

  it('says when a typo takes a wire, and brings it and the values back with the name', () => {
    const { type, messages } = opened();
    expect(type('vec(hh * sclae, 0, 0)')).toBeUndefined();
    expect(messages).toEqual([expect.stringContaining('"h"')]);
    expect(type('vec(h * scale, 0, 0)')).toEqual(graph.nodes.mix.inputs);
    expect(messages[1]).toBe('The wire into "h" is back.');
  });

  it('takes nothing while the formula cannot be read', () => {
    expect(opened().type('vec(h * (')).toEqual(graph.nodes.mix.inputs);
  });

  it('does not bring back a wire whose node has gone', () => {
    const { state, type } = opened();
    type('vec(0, 0, 0)');
    state.edit('Delete', removeNodes(['axis'], state.types));
    expect(type('vec(h, 0, 0)')).toBeUndefined();
  });
});

describe('a change of type and back', () => {
  it("keeps a parameter's value, unit and range", () => {
    const variants = variantsOf(createHistory(graph));
    const retype = (old, type) => retyped(old, type, variants.swap(['speed'], old, old.type, type));
    const speed = { type: 'float', default: 4, unit: 'm/s', min: 0, max: 9, description: 'Fast' };
    const asBool = retype(speed, 'bool');
    expect(asBool).toEqual({ type: 'bool', description: 'Fast' });
    expect(retype(retype(asBool, 'vector'), 'float')).toEqual(speed);
  });

  it("keeps a subgraph socket's wires, which are marked meanwhile", () => {
    const grouped = group(graph, undefined, ['mix'], check(graph).nodesOf()).graph;
    const [socket] = grouped.subgraphs!.Group.inputs;
    const changed = changeSocket('Group', 'inputs', socket.name, { ...socket, type: 'bool' })(grouped);
    expect(check(changed).diagnostics.map(({ code }) => code)).toContain('wrong-type');
    expect(changeSocket('Group', 'inputs', socket.name, socket)(changed)).toEqual(grouped);
  });
});

describe('keys', () => {
  const jumping = (controls, rest = {}) =>
    graphOf(
      {
        jump: node('GetButton', {}, { button: 'Jump' }),
        crouch: node('GetButton', {}, { button: 'Crouch' }),
        both: formula('a && b', { a: 'jump.held', b: 'crouch.held' }),
        move: node('Translate', { when: 'both.result' }),
      },
      { controls, ...rest },
    );

  it("a paste leaves the target's default keys alone, and says so", () => {
    const copy = copyPart(jumping({ Jump: { positive: ['KeyJ'] } }), undefined, { nodes: ['jump'] }, registry);
    const pasted = paste(graph, undefined, copy, [0, 0], registry).graph;
    expect([pasted.controls, differences(pasted, copy, registry)]).toEqual([undefined, ['keys for Jump']]);
  });

  it('one key on two controls that are read, or on a control and a command, draws a warning', () => {
    const warningsOf = (each) => check(each).diagnostics.filter(({ code }) => code === 'shared-key');
    expect(warningsOf(jumping({ Crouch: { positive: ['Space'] } }))).toMatchObject([
      {
        message: expect.stringMatching(/^Space is bound to both Jump and Crouch/),
        path: ['controls', 'Crouch', 'positive', 0],
      },
    ]);
    expect(warningsOf(jumping({}, { commands: { Wave: { key: 'KeyC' } } }))).toHaveLength(1);
    expect(warningsOf(jumping({ Unread: { positive: ['Space'] } }))).toEqual([]);
  });
});

it('deleting a mode says that the wires from its output go too', () => {
  const machine = { subgraph: undefined, node: 'modes' };
  const wired = {
    ...graphOf({
      modes: { ...node('StateMachine'), machine: { modes: [{ name: 'Idle' }, { name: 'Go' }] } },
      move: node('Translate', { character: 'modes.character', when: 'modes.Go' }),
    }),
    subgraphs: { Idle: modeOf({ stay: node('Translate') }), Go: modeOf({ go: node('Translate') }) },
  };
  const { state, messages } = opened(layOut(check(wired)));
  editMachine(state, machine, 'Delete mode', removeMode(machine, 'Idle'));
  editMachine(state, machine, 'Delete mode', removeMode(machine, 'Go'));
  expect(messages).toEqual(["The wire from that mode's output went with it."]);
});

describe('a mode from the library', () => {
  const addModes = (state, id, ...names) =>
    names.forEach((name) => addModeTo(state, id, name, importFromLibrary(state.analysis, name)));

  it.each(['third-person', 'platformer', 'planet'])('makes the frames and notes of %s move aside', (name) => {
    const { state } = opened(bundled(name));
    addModes(state, 'movement', 'Swim', 'Climb', 'Fly', 'Mantle');
    expect(state.body.nodes.movement.machine!.modes.length).toBeGreaterThan(4);
    const { frames, notes, nodes } = state.scene;
    for (const boxes of [[...frames.values(), ...notes.values()], [...nodes.values()]]) {
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b))).map(({ id }) => id)).toEqual([]);
    }
  });

  it('animates a graph that had no animator', () => {
    const { state } = opened(layOut(check(graphOf({ modes: node('StateMachine') }))));
    addModes(state, 'modes', 'Ground', 'Air');
    const controller = createController(compile(state.history.graph).program!);
    const stateAfter = (steps) => {
      for (let step = 0; step < steps; step++) controller.step(1 / 60);
      return createPlaybackReader(controller.instance.animator!)(controller.state)[0].state;
    };
    const standing = stateAfter(30);
    controller.press('Space');
    expect([standing, stateAfter(10), stateAfter(22), stateAfter(90)]).toEqual(['Move', 'Jump', 'Fall', 'Move']);
  });
});

it('a new node covers no node and no wire, wherever it is asked for', () => {
  const scene = sceneOf(check(bundled('camera-relative')));
  const points = [...scene.wires.values()].flatMap((wire) => pointsAlong(wire));
  for (const [x, y] of points.filter((_, index) => index % 25 === 0)) {
    const box = nearestFree(scene, { x: x - 20, y: y - 10, width: 140, height: 70 });
    expect(points.filter((point) => contains(box, point))).toEqual([]);
    expect([...scene.nodes.values()].filter((other) => overlaps(other, box))).toEqual([]);
  }
});

it('auto-layout leaves room for an unfolded node', () => {
  const falling = graphOf({
    a: node('Gravity'),
    b: node('Gravity'),
    way: node('CombineVector', { x: 'a.speed', y: 'b.speed' }),
    move: node('Translate', { motion: 'way.result' }),
  });
  const state = new CanvasState({ history: createHistory(layOut(check(falling))), analyze: check });
  const clash = () => overlaps(state.scene.nodes.get('a')!, state.scene.nodes.get('b')!);
  state.unfold('a', true);
  expect(clash()).toBe(true);
  state.edit('Auto-layout', arrange(state.types, state.unfolded));
  expect(clash()).toBe(false);
});

it('a new animator layer does not hide the ones below it', () => {
  expect(addLayer('Arms')({ ...graph, animator: speedAnimator() }).animator!.layers[1].weight).toBe(0);
});

it('a wheel that reports lines moves as far as one that reports pixels', () => {
  expect(wheelPixels({ deltaMode: 1, deltaX: 0, deltaY: 3 })).toEqual(
    wheelPixels({ deltaMode: 0, deltaX: 0, deltaY: 100 }),
  );
});
