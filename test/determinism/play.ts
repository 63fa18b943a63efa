// Seeded play of every bundled graph, as a program that any JavaScript engine can run.
import { createCharacterGroup, createController } from '../../src/runtime/index.ts';
import { addNavigation, createWorld } from '../../src/world/index.ts';

// navcat times its baking, and a bare engine has no clock.
globalThis.performance ??= Date;

const PROGRAMS = import.meta.glob('../snapshots/*.ts', { eager: true, import: 'default' });
const KEYS = ['KeyW', 'KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space', 'Space', 'ShiftLeft', 'KeyC'];
const RATE = 60;

const hill = (x, z) => [x, Math.max(0, 1.5 - 0.2 * Math.abs(x - 7) - 0.3 * Math.abs(z + 7)) - 0.05, z];
const HILL = Array.from({ length: 36 }, (_, cell) => {
  const [x, z] = [1 + 2 * (cell % 6), -13 + 2 * Math.floor(cell / 6)];
  return [hill(x, z), hill(x + 2, z), hill(x, z + 2), hill(x + 2, z), hill(x + 2, z + 2), hill(x, z + 2)];
}).flat(2);

const LEVEL = {
  floor: false,
  meshes: [{ positions: HILL }],
  boxes: [
    { center: [0, -0.5, 0], size: [28, 1, 28] },
    ...[-1, 1].flatMap((side) => [
      { center: [14 * side, 5, 0], size: [1, 10, 28], tags: side > 0 ? ['ladder'] : [] },
      { center: [0, 5, 14 * side], size: [28, 10, 1] },
    ]),
    { center: [-6, 0.5, 6], size: [4, 0.4, 7], rotation: [17, 33, 0] },
    { center: [5, 1.1, 7], size: [3, 2.2, 3], rotation: [0, 21, 0] },
    { center: [-8, 0.01, -3], size: [5, 0.1, 5], tags: ['ice'] },
    { center: [9, 0.01, 1], size: [2, 0.1, 2], tags: ['bounce'] },
    { center: [-9, 1.2, -10], size: [9, 2.4, 7], tags: ['water'], trigger: true },
  ],
  platforms: [
    { center: [0, 0.1, 3], size: [4, 0.2, 4], spin: 37 },
    { center: [-3, 0.1, -4], size: [3, 0.2, 3], travel: [5, 1, 0], period: 7 },
  ],
};

/** A hash of the state at every second so far, at each of the given times in seconds. */
function play(program, times) {
  let seed = 2026;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const point = () => [random() * 24 - 12, 0, random() * 24 - 12];
  const world = createWorld(LEVEL);
  if (program.navigates) addNavigation(world, program.capsule);
  const parameters = program.parameters.center ? { center: [0, -60, 0] } : {};
  const group = createCharacterGroup();
  const characters = [-2, 0, 2].map((x) => createController(program, { world, parameters, position: [x, 0.3, 0] }));
  for (const character of characters) group.add(character);

  const bits = new DataView(new ArrayBuffer(8));
  const hashes = {};
  let hash = 0;
  for (let step = 1; step <= Math.max(...times) * RATE; step++) {
    for (const character of characters) {
      if (random() < 0.08) character[random() < 0.55 ? 'press' : 'release'](KEYS[Math.floor(random() * KEYS.length)]);
      if (random() < 0.02)
        character.apply({ mouse: [random() * 200 - 100, random() * 40 - 20], camera: { yaw: random() * 360 } });
      if (random() < 0.004) {
        if (program.inputs.destination) character.inputs.destination = point();
        character.commands.SetDestination?.(point());
      }
      character.step(1 / RATE);
    }
    if (step % RATE !== 0) continue;
    for (const value of characters.flatMap(({ state }) => [...state])) {
      bits.setFloat64(0, value);
      hash = Math.imul(Math.imul(hash ^ bits.getInt32(0), 16777619) ^ bits.getInt32(4), 16777619);
      hash ^= hash >>> 15;
    }
    if (times.includes(step / RATE)) hashes[step / RATE] = (hash >>> 0).toString(16).padStart(8, '0');
  }
  return hashes;
}

globalThis.playAll = (times) =>
  JSON.stringify(
    Object.fromEntries(
      Object.entries(PROGRAMS).map(([path, program]) => [/([\w-]+)\.ts$/.exec(path)![1], play(program, times)]),
    ),
    null,
    2,
  );
