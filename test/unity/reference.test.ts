import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { check } from '../../src/compiler/index.ts';
import { parseGraph } from '../../src/graph/read.ts';
import { stringifyGraph } from '../../src/graph/write.ts';
import { matchers, runScenario } from '../../src/testing/index.ts';
import { errorsOf, importScripts, typesIn } from './harness.ts';

expect.extend(matchers);

const FOLDER = 'test/fixtures/reference';
const TOLERANCE = { position: 0.005, yaw: 0.1, camera: 0.1, velocity: 0.1, animator: 0.005 };
const SCRIPTS = {
  'camera-relative': 'CameraRelativeMover',
  'click-to-move': 'ClickMover',
  'first-person': 'FirstPersonMover',
  'manual-gravity': 'GravityMover',
  'smooth-turn': 'SmoothTurnMover',
  'stealth-guard': 'GuardMover',
};

const importOf = (name) =>
  importScripts([readFileSync(`test/unity/scripts/${SCRIPTS[name]}.cs`)], {
    inputs: name === 'stealth-guard' ? ['playerInSight', 'playerPosition', 'destination'] : [],
  });

/** A graph's nodes, with those inside its subgraphs in place of the ones that only call them and pass values. */
function sizeOf(graph) {
  return [graph, ...Object.values(graph.subgraphs ?? {})].flatMap(typesIn).filter((type) => !/^Subgraph/.test(type))
    .length;
}

describe.each(Object.keys(SCRIPTS))('a script that behaves as %s', (name) => {
  const { graph, ...result } = importOf(name);
  const scenarios = readdirSync(FOLDER).filter((file) => file.startsWith(name) && file.endsWith('.json'));

  it('imports as a valid graph that survives its file', () => {
    expect(errorsOf(result)).toEqual([]);
    expect(check(graph).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(parseGraph(stringifyGraph(graph)).graph).toEqual(graph);
    expect(scenarios).not.toEqual([]);
  });

  it('has at most one and a half times the nodes of the hand-made graph, each in one frame', () => {
    const byHand = JSON.parse(readFileSync(`graphs/${name}.graph.json`, 'utf8'));
    expect(typesIn(graph).length).toBeLessThanOrEqual(1.5 * sizeOf(byHand));
    const framed = Object.values(graph.layout.frames).flatMap(({ nodes }) => nodes);
    expect(framed.sort()).toEqual(Object.keys(graph.nodes).sort());
  });

  it.each(scenarios)('holds %s', (file) => {
    const { trace, failures } = runScenario(graph, `${FOLDER}/${file}`);
    expect(failures).toEqual([]);
    expect(trace).toMatchTrace(`${FOLDER}/${file.replace('.scenario.json', '.csv')}`, TOLERANCE);
  });
});

it('turns idioms into their nodes, and names nodes as the script does', () => {
  const { graph, lines } = importOf('smooth-turn');
  expect(typesIn(graph)).toEqual(expect.arrayContaining(['SmoothDampAngle', 'SetYaw', 'Translate']));
  expect(Object.keys(graph.variables)).toEqual(['aim']);
  expect(graph.nodes.bearing).toMatchObject({ type: 'Formula', label: 'bearing' });
  expect(lines.bearing).toEqual([{ file: 0, line: 18 }]);
  expect(typesIn(importOf('stealth-guard').graph)).toContain('FindAngle');
});

it('places the gaits by the speeds that a share stands for', () => {
  // A quarter is 5 m/s and three quarters 10, so the run, at 5.5 m/s, stands a tenth of the way between.
  const { children } = importOf('smooth-turn').graph.animator.layers[0].states.Move.motion;
  expect(children).toContainEqual({ at: 0.3, motion: 'run' });
});

it('makes a command of each public method that does more than return a value', () => {
  expect(Object.keys(importOf('click-to-move').graph.commands)).toEqual(['StopMove', 'SetDirection', 'SetDestination']);
});

it('starts an agent at 3.5 m/s and 0.8 m, and warns of a missing layer', () => {
  const { graph, findings } = importOf('stealth-guard');
  expect(graph.parameters).toMatchObject({ agentSpeed: { default: 3.5 }, agentStoppingDistance: { default: 0.8 } });
  expect(findings).toMatchObject([{ code: 'missing-layer', severity: 'warning', line: 16 }]);
});
