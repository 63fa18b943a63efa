import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { check } from '../../src/compiler/index.ts';
import { contentOf } from '../../src/editor/canvas/machine/content.ts';
import { breadcrumbsTo } from '../../src/editor/canvas/model/breadcrumbs.ts';
import { speedAnimator } from '../../src/graph/animator-presets.ts';
import { emptyGraph } from '../../src/graph/document.ts';
import { copyPart, paste } from '../../src/graph/edits/clipboard.ts';
import { rename, renameEventArgument, renameTag, undeclare } from '../../src/graph/edits/declarations.ts';
import { group } from '../../src/graph/edits/grouping.ts';
import { addEmptyMode, moveMode, removeMode, renameMode } from '../../src/graph/edits/machine.ts';
import { changeSocket, countUses, renameSubgraph } from '../../src/graph/edits/subgraphs.ts';
import { contains, overlaps } from '../../src/layout/geometry.ts';
import { anyStateBox, placeStates, routeArrows } from '../../src/layout/state-diagram.ts';
import { graphOf, modeOf, node } from '../graph-kit.ts';

const withInput = (mode) => ({ ...mode, inputs: [...mode.inputs, { name: 'pace', type: 'float' }] });
const animator = speedAnimator();
animator.motions.walk.markers = [{ at: 0.5, event: 'step' }];

const graph = graphOf(
  {
    key: node('GetButton', {}, { button: 'Jump' }),
    modes: {
      ...node('StateMachine', { go: 'key.pressed', pace: 2 }),
      machine: {
        modes: [{ name: 'Walk' }, { name: 'Fly' }, { name: 'Swim' }],
        transitions: [
          { from: 'Walk', to: 'Fly', when: 'go' },
          { from: 'Fly', to: 'Walk', after: 1 },
        ],
      },
    },
    turn: node('Rotate', { character: 'modes.character', when: 'modes.Fly' }),
  },
  {
    tags: ['water'],
    events: { splash: { arguments: [{ name: 'size', type: 'float' }] }, step: {} },
    animator,
    subgraphs: {
      Walk: withInput(modeOf({ move: node('Translate', { character: 'in.character' }) })),
      Fly: withInput(modeOf({ move: node('Translate', { character: 'in.character' }) })),
      Swim: modeOf(
        {
          pool: node('Trigger', {}, { tag: 'Water' }),
          emit: node('Emit', { character: 'in.character', size: 'pool.depth' }, { event: 'splash' }),
        },
        { start: 'pool.inside', end: 'pool.exited' },
      ),
    },
  },
);
const machine = { subgraph: undefined, node: 'modes' };
const { registry } = check(graph);

/** The edited graph, which must still have no error. */
function valid(edited) {
  expect(check(edited).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return edited;
}

describe('a machine', () => {
  it("renames a mode in its transitions, on its output's wires and on its own subgraph", () => {
    const { nodes, subgraphs } = valid(renameMode(machine, 'Fly', 'Soar')(graph));
    expect(nodes.modes.machine).toEqual({
      modes: [{ name: 'Walk' }, { name: 'Soar' }, { name: 'Swim' }],
      transitions: [
        { from: 'Walk', to: 'Soar', when: 'go' },
        { from: 'Soar', to: 'Walk', after: 1 },
      ],
    });
    expect([nodes.turn.inputs.when, Object.keys(subgraphs)]).toEqual([
      { from: 'modes.Soar' },
      ['Walk', 'Soar', 'Swim'],
    ]);
  });

  it("keeps a mode's name when its subgraph is renamed", () => {
    expect(valid(renameSubgraph('Fly', 'Flight')(graph)).nodes.modes.machine.modes[1]).toEqual({
      name: 'Fly',
      subgraph: 'Flight',
    });
  });

  it('removes a mode with its transitions and wires, and keeps its subgraph', () => {
    const removed = removeMode(machine, 'Fly')(graph);
    expect(removed.nodes.modes.machine).toEqual({ modes: [{ name: 'Walk' }, { name: 'Swim' }] });
    expect([removed.nodes.turn.inputs!.when, countUses(removed, 'Fly'), 'Fly' in removed.subgraphs!]).toEqual([
      undefined,
      0,
      true,
    ]);
  });

  it('adds an empty mode that compiles, and reorders', () => {
    const { nodes } = valid(moveMode(machine, 3, 0)(addEmptyMode(machine, 'Idle', ['Idle'])(graph)));
    expect(nodes.modes.machine.modes[0]).toEqual({ name: 'Idle', subgraph: 'Idle2' });
  });

  it("follows a mode's renamed input, and keeps the old one while another mode shares it", () => {
    const renaming = (mode) => changeSocket(mode, 'inputs', 'pace', { name: 'speed', type: 'float' });
    const once = valid(renaming('Fly')(graph));
    expect(once.nodes.modes.inputs).toEqual({ go: { from: 'key.pressed' }, pace: 2, speed: 2 });
    expect(valid(renaming('Walk')(once)).nodes.modes.inputs).toEqual({ go: { from: 'key.pressed' }, speed: 2 });
  });

  it('is pasted with its modes, tags and events, and a mode whose name is taken gets its own subgraph', () => {
    const copy = copyPart(graph, undefined, { nodes: ['key', 'modes'] }, registry);
    const target = { ...emptyGraph(), subgraphs: { Fly: modeOf({ turn: node('Rotate') }) } };
    const pasted = valid(paste(target, undefined, copy, [0, 0], registry).graph);
    expect([pasted.tags, Object.keys(pasted.events)]).toEqual([['water'], ['splash']]);
    expect(pasted.nodes.modes.machine.modes[1]).toEqual({ name: 'Fly', subgraph: 'Fly2' });
  });

  it('can be grouped, and its modes are then found through the group', () => {
    const grouped = valid(group(graph, undefined, ['modes'], check(graph).nodesOf()).graph);
    expect(breadcrumbsTo(grouped, 'Swim').map(({ instance }) => instance)).toEqual(['group', 'modes', 'Swim']);
  });

  it("is drawn with an arrow for each transition, and for a mode's own start and end", () => {
    const { arrows } = contentOf(check(graph), machine, graph.nodes.modes.machine);
    expect(arrows.map(({ from, to, label }) => [from, to, label])).toEqual([
      ['Walk', 'Fly', '1: go'],
      ['Fly', 'Walk', '2: after 1 s'],
      [undefined, 'Swim', 'start'],
      ['Swim', 'Walk', 'end'],
    ]);
  });
});

describe('a rename', () => {
  it('of a tag follows its uses in any letter case', () => {
    const renamed = valid(renameTag(registry, 'water', 'lava')(graph));
    expect([renamed.tags, renamed.subgraphs.Swim.nodes.pool.settings]).toEqual([['lava'], { tag: 'lava' }]);
  });

  it("of an event follows Emit and markers, and that of an argument follows Emit's input", () => {
    const markersOf = (edit) => valid(edit(graph)).animator.motions.walk.markers;
    expect(markersOf(rename(registry, 'events', 'step', 'footstep'))).toEqual([{ at: 0.5, event: 'footstep' }]);
    expect(markersOf(undeclare('events', 'step'))).toBeUndefined();
    const renamed = rename(
      registry,
      'events',
      'splash',
      'dive',
    )(renameEventArgument(registry, 'splash', 'size', 'depth')(graph));
    expect(valid(renamed).subgraphs.Swim.nodes.emit).toMatchObject({
      settings: { event: 'dive' },
      inputs: { depth: { from: 'pool.depth' } },
    });
  });
});

it('a diagram of any size has no box on another, and each arrow runs from its source to its target', () => {
  const pairs = fc.array(fc.tuple(fc.nat(40), fc.nat(40)), { maxLength: 8 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 20 }), pairs, (count, length, ends) => {
      const states = Array.from({ length: count }, (_, index) => ({ name: `${'m'.repeat(length)}${index}` }));
      const arrows = ends.map(([from, to]) => ({ from: states[from]?.name, to: states[to % count].name }));
      const boxes = placeStates(states, states[0].name, arrows);
      const any = anyStateBox(boxes.values());
      const all = [any, ...boxes.values()];
      expect(all.filter((a, index) => all.slice(0, index).some((b) => overlaps(a, b)))).toEqual([]);
      for (const [index, route] of routeArrows(arrows, boxes, any).entries()) {
        const touches = ({ x, y, width, height }, point) =>
          contains({ x: x - 5, y: y - 5, width: width + 10, height: height + 10 }, point);
        expect(touches(boxes.get(arrows[index].from) ?? any, route!.points[0])).toBe(true);
        expect(touches(boxes.get(arrows[index].to)!, route!.tip)).toBe(true);
      }
    }),
    { numRuns: 60 },
  );
});
