import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { emptyGraph } from '../../src/graph/document.ts';
import { canMarch, collides, createCrowdDemo, type CrowdDemo } from '../../src/editor/crowd/crowd-demo.ts';
import { lanesOf, MOST_MEMBERS, ridgeHeightAt } from '../../src/editor/crowd/plaza.ts';
import { typicalTime } from '../../src/editor/crowd/typical-time.ts';
import { bundled, programOf } from '../viewport/graphs.ts';

const GRAPHS = readdirSync(new URL('../../graphs', import.meta.url)).map((file) => file.replace('.graph.json', ''));
const WITHOUT_COLLISION = ['camera-relative', 'first-person', 'smooth-turn'];

const marcherOf = (setup) => ({ program: programOf(setup), setup });
const bearingOf = ({ position: [x, , z] }) => Math.atan2(x, z);

function play({ steer, crowd }: CrowdDemo, seconds: number, rate = 60) {
  for (let step = 0; step < seconds * rate; step++) {
    steer(1 / rate);
    crowd.step(1 / rate);
  }
}

test.each(GRAPHS.flatMap((name) => [60, 15].map((rate) => [name, rate] as const)))(
  'members of %s go round their lanes at %s frames a second',
  (name, rate) => {
    const marcher = marcherOf(bundled(name));
    const ridged = collides(marcher.program);
    expect(canMarch(marcher)).toBe(true);
    expect(ridged).toBe(!WITHOUT_COLLISION.includes(name));
    const parade = createCrowdDemo(marcher, 40, ridged);
    play(parade, 6, rate);
    const before = parade.crowd.members.map(bearingOf);
    play(parade, 1, rate);
    parade.crowd.members.forEach((member, index) => {
      const { radius, sense } = parade.lanes[index];
      const [x, y, z] = member.position;
      expect(Math.abs(Math.hypot(x, z) - radius)).toBeLessThan(1.5);
      expect(Math.sin(bearingOf(member) - before[index]) * radius * sense).toBeGreaterThan(0.8);
      expect(y).toBeGreaterThan((ridged ? ridgeHeightAt(x, z) : 0) - 0.1);
    });
  },
);

test('a wave of jumps reaches the inner lanes first', () => {
  const parade = createCrowdDemo(marcherOf(bundled('third-person')), 500, false);
  play(parade, 1);
  expect(parade.crowd.members[0].position[1]).toBeGreaterThan(0.5);
  expect(parade.crowd.members[499].position[1]).toBe(0);
});

test('members stay where they are when the count changes', () => {
  const marcher = marcherOf(bundled('smooth-turn'));
  const first = createCrowdDemo(marcher, 20, false);
  play(first, 1);
  for (const count of [10, 50]) {
    expect(createCrowdDemo(marcher, count, false, first).crowd.members[9].snapshot()).toEqual(
      first.crowd.members[9].snapshot(),
    );
  }
});

test('the ridges reach the outermost lane', () => {
  expect(lanesOf(MOST_MEMBERS)).toHaveLength(10_000);
  expect(lanesOf(MOST_MEMBERS)[9999].radius).toBeLessThan(125);
});

test('a graph that reads no axis and takes no destination cannot march', () => {
  expect(canMarch(marcherOf(emptyGraph()))).toBe(false);
});

test("the step's time averages out a coarse clock, and leaves out a step that was interrupted", () => {
  expect(typicalTime([0, 0, 0.1, 0, 40])).toBeCloseTo(0.025);
});
