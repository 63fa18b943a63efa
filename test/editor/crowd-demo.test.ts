import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { emptyGraph } from '../../src/graph/document.ts';
import { canSteer, collides, createCrowdDemo, type CrowdDemo } from '../../src/editor/crowd/crowd-demo.ts';
import { chooseGraph } from '../../src/editor/crowd/choose-graph.ts';
import { lanesOf, MAX_MEMBERS, ridgeHeightAt } from '../../src/editor/crowd/plaza.ts';
import { typicalTime } from '../../src/editor/crowd/typical-time.ts';
import { bundled, programOf } from '../viewport/graphs.ts';

const GRAPHS = readdirSync(new URL('../../graphs', import.meta.url)).map((file) => file.replace('.graph.json', ''));
const WITHOUT_COLLISION = ['camera-relative', 'first-person', 'smooth-turn'];

const demoOf = (graph, count, { ridged = false, collide = false, previous = undefined } = {}) =>
  createCrowdDemo({ graph, count, ridged, collide }, previous);
const graphOf = (setup) => ({ program: programOf(setup), setup });
const bearingOf = ({ position: [x, , z] }) => Math.atan2(x, z);

function play({ steer, crowd }: CrowdDemo, seconds: number, rate = 60) {
  for (let step = 0; step < seconds * rate; step++) {
    steer(1 / rate);
    crowd.step(1 / rate);
  }
}

test.each(GRAPHS.filter((name) => name !== 'planet').flatMap((name) => [60, 15].map((rate) => [name, rate] as const)))(
  'members of %s go round their lanes at %s frames a second',
  (name, rate) => {
    const graph = graphOf(bundled(name));
    const ridged = collides(graph.program);
    expect(canSteer(graph)).toBe(true);
    expect(ridged).toBe(!WITHOUT_COLLISION.includes(name));
    const demo = demoOf(graph, 40, { ridged });
    play(demo, 6, rate);
    const before = demo.crowd.members.map(bearingOf);
    play(demo, 1, rate);
    demo.crowd.members.forEach((member, index) => {
      const { radius, direction } = demo.lanes[index];
      const [x, y, z] = member.position;
      expect(Math.abs(Math.hypot(x, z) - radius)).toBeLessThan(1.5);
      expect(Math.sin(bearingOf(member) - before[index]) * radius * direction).toBeGreaterThan(0.8);
      expect(y).toBeGreaterThan((ridged ? ridgeHeightAt(x, z) : 0) - 0.1);
    });
  },
);

test('a wave of jumps reaches the inner lanes first', () => {
  const demo = demoOf(graphOf(bundled('third-person')), 500);
  play(demo, 1);
  expect(demo.crowd.members[0].position[1]).toBeGreaterThan(0.5);
  expect(demo.crowd.members[499].position[1]).toBe(0);
});

test('members stay where they are when the count changes', () => {
  const graph = graphOf(bundled('smooth-turn'));
  const first = demoOf(graph, 20);
  play(first, 1);
  for (const count of [10, 50]) {
    expect(demoOf(graph, count, { previous: first }).crowd.members[9].snapshot()).toEqual(
      first.crowd.members[9].snapshot(),
    );
  }
});

test.each([
  ['stealth-guard', 'avoid', 'runs the open graph'],
  ['third-person', 'collide', 'runs the open graph'],
  ['third-person', 'avoid', 'no NavAgent to avoid others with, so each member runs the example “Stealth guard”'],
  ['smooth-turn', 'collide', 'moves no capsule'],
  ['planet', 'none', 'sets its own up direction'],
])('with %s open, a crowd that is to %s says which graph it runs', (name, interaction, caption) => {
  const { program, setup } = graphOf(bundled(name));
  const session = { current: () => ({ program }), history: { graph: setup } };
  expect(chooseGraph(session, interaction).caption).toContain(caption);
});

test('guards that meet head on get past one another, with no two in one place', () => {
  const demo = demoOf(graphOf(bundled('stealth-guard')), 30, { collide: true });
  const { members } = demo.crowd;
  const turned = members.map(() => 0);
  for (let second = 0; second < 13; second++) {
    const before = members.map(bearingOf);
    play(demo, 1, 30);
    members.forEach((member, index) => (turned[index] += Math.asin(Math.sin(bearingOf(member) - before[index]))));
  }
  members.forEach((member, index) => {
    const { radius, direction } = demo.lanes[index];
    const [x, , z] = member.position;
    // Each meets the first that comes toward it after 3.2 m.
    expect(turned[index] * direction * radius).toBeGreaterThan(5);
    for (const { position } of members.slice(0, index))
      expect(Math.hypot(position[0] - x, position[2] - z)).toBeGreaterThan(1.1);
  });
});

test('the ridges reach the outermost lane', () => {
  expect(lanesOf(MAX_MEMBERS)).toHaveLength(10_000);
  expect(lanesOf(MAX_MEMBERS, true)[9999].radius).toBeLessThan(205);
});

test('a graph that reads no axis and takes no destination cannot be steered', () => {
  expect(canSteer(graphOf(emptyGraph()))).toBe(false);
});

test("the step's time averages out a coarse clock, and leaves out a step that was interrupted", () => {
  expect(typicalTime([0, 0, 0.1, 0, 40])).toBeCloseTo(0.025);
});
