import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../src/editor/storage/examples.ts';
import { compile } from '../../src/compiler/index.ts';
import { jumpAnimator, motionsIn } from '../../src/graph/animator-presets.ts';
import { DEFAULT_CONTROLS, emptyGraph } from '../../src/graph/document.ts';
import * as animator from '../../src/graph/edits/animator.ts';
import { addCommand, rename, renameArgument, retyped, undeclare } from '../../src/graph/edits/declarations.ts';
import type { Edit } from '../../src/graph/edits/history.ts';
import { parseGraph } from '../../src/graph/read.ts';
import type { Graph } from '../../src/graph/schema.ts';
import { createController } from '../../src/runtime/controller.ts';
import { selfContained } from '../../src/compiler/imports/edits.ts';

const { registry } = compile(emptyGraph()).analysis;
const errorsOf = (graph: Graph) => compile(graph).diagnostics.filter(({ severity }) => severity === 'error');

/** Every rename that the panels offer in a graph, as a function of the new name. */
function renamesIn(graph: Graph): ((to: string) => Edit)[] {
  const each = (table: object | undefined, edit: (from: string, to: string) => Edit) =>
    Object.keys(table ?? {})
      .filter((from) => table !== graph.controls || !Object.hasOwn(DEFAULT_CONTROLS, from))
      .map((from) => (to: string) => edit(from, to));
  const tables = ['parameters', 'inputs', 'variables', 'commands', 'events', 'controls'] as const;
  return [
    ...tables.flatMap((table) => each(graph[table], (from, to) => rename(registry, table, from, to))),
    ...Object.entries(graph.commands ?? {}).flatMap(([command, { arguments: list = [] }]) =>
      list.map(
        ({ name }) =>
          (to: string) =>
            renameArgument(registry, command, name, to),
      ),
    ),
    ...each(graph.animator?.parameters, (from, to) => animator.renameAnimatorParameter(registry, from, to)),
    ...each(graph.animator?.motions, animator.renameMotion),
    ...(graph.animator?.layers ?? []).flatMap(({ states }, index) => [
      (to: string) => animator.renameLayer(registry, index, to),
      ...each(states, (from, to) => animator.renameState(index, from, to)),
    ]),
  ];
}

/** Where a second of running, turning and jumping ends. */
function endOf(graph: Graph) {
  const controller = createController(compile(graph).program!);
  controller.apply({ press: ['KeyW', 'KeyD', 'Space'] });
  for (let step = 0; step < 60; step++) controller.step(1 / 60);
  return [...controller.position, controller.yaw];
}

describe.each([...EXAMPLES])('in %s', (_, text) => {
  // The panels refuse to rename what an imported subgraph uses, so each is first copied into the graph.
  const graph = selfContained(parseGraph(text).graph!);

  test('no rename breaks the graph or changes how it plays', () => {
    const end = endOf(graph);
    const name = fc.constantFrom('constructor', 'toString', 'two words', 'größe', '7', '"; throw 1; `');
    fc.assert(
      fc.property(fc.constantFrom(...renamesIn(graph)), name, (renameTo, to) => {
        const renamed = renameTo(to)(graph);
        expect(renamed).not.toEqual(graph);
        expect(errorsOf(renamed)).toEqual([]);
        expect(endOf(renamed)).toEqual(end);
      }),
      { numRuns: graph.subgraphs ? 4 : 8 },
    );
  });
});

describe('declarations', () => {
  const graph: Graph = {
    version: 1,
    parameters: { speed: { type: 'float', default: 4 }, other: { type: 'float' } },
    commands: { Go: { arguments: [{ name: 'far', type: 'float' }] } },
    nodes: {
      given: { type: 'Arguments', settings: { command: 'Go' } },
      sum: { type: 'Add', inputs: { a: { parameter: 'speed' }, b: { from: 'given.far' } } },
      go: { type: 'Output', settings: { function: 'Go' } },
    },
    subgraphs: {
      Inner: { inputs: [], outputs: [], nodes: { read: { type: 'Parameter', settings: { name: 'speed' } } } },
    },
  };

  test('a renamed parameter keeps its place, and is renamed in fields and inside subgraphs', () => {
    const renamed = rename(registry, 'parameters', 'speed', 'pace')(graph);
    expect(Object.keys(renamed.parameters!)).toEqual(['pace', 'other']);
    expect(renamed.nodes.sum.inputs!.a).toEqual({ parameter: 'pace' });
    expect(renamed.subgraphs!.Inner.nodes.read.settings).toEqual({ name: 'pace' });
  });

  test('a rename to a name that is taken does nothing', () => {
    expect(rename(registry, 'parameters', 'speed', 'other')(graph)).toBe(graph);
  });

  test('fields keep the value of a parameter that is deleted', () => {
    expect(undeclare('parameters', 'speed')(graph).nodes.sum.inputs!.a).toBe(4);
  });

  test('a renamed argument keeps its wires', () => {
    expect(renameArgument(registry, 'Go', 'far', 'metres')(graph).nodes.sum.inputs!.b).toEqual({
      from: 'given.metres',
    });
  });

  test('a command comes and goes with its Output', () => {
    const added = addCommand('Stop')(emptyGraph());
    expect(compile(added).program!.commands).toEqual({ Stop: [] });
    expect(undeclare('commands', 'Stop')(added)).toEqual(emptyGraph());
  });

  test('a change of type drops what only suited the old one', () => {
    const float = { type: 'float', default: 3, min: 0, unit: 'm', description: 'Kept.' } as const;
    expect(retyped<NonNullable<Graph['parameters']>[string]>(float, 'bool')).toEqual({
      type: 'bool',
      description: 'Kept.',
    });
  });
});

describe('the animator', () => {
  const graph: Graph = { ...emptyGraph(), animator: jumpAnimator() };

  test('any state but the last can be deleted, and leaves no error behind', () => {
    for (const state of Object.keys(graph.animator!.layers[0].states)) {
      expect(errorsOf(animator.removeState(0, state)(graph))).toEqual([]);
    }
  });

  test('a deleted motion leaves the trees that held it', () => {
    const { motion } = animator.removeMotion('jog')(graph).animator!.layers[0].states.Move;
    expect(motionsIn(motion)).toEqual(['idle', 'walk', 'run', 'sprint']);
  });

  test('a renamed motion goes on playing its clip', () => {
    expect(animator.renameMotion('jog', 'trot')(graph).animator!.motions.trot.clip).toBe('jog');
  });

  test("a state that plays one of the mannequin's motions declares it", () => {
    const edited = animator.setState(1, 'Idle', 'aim')(animator.addLayer('Arms')(graph));
    expect(Object.keys(edited.animator!.motions)).toContain('aim');
    expect(errorsOf(edited)).toEqual([]);
  });
});
