import fc from 'fast-check';
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createCharacterGroup, createController } from '../../src/runtime/index.ts';
import { createWorld } from '../../src/world/index.ts';
import { programOf } from '../viewport/graphs.ts';
import { box, number, vector } from './clutter.ts';

const REACH = 0.58;
const TOP = 2.16;
/** Half the inner side of a closed room. */
const ROOM = 6;
const STEPS = 60;

const from = (socket) => ({ from: socket });
/** Moves by what it is told, with the up direction that it is told. */
const program = programOf({
  version: 1,
  inputs: { motion: { type: 'vector' }, up: { type: 'vector' } },
  nodes: {
    up: { type: 'GetInput', settings: { name: 'up' } },
    motion: { type: 'GetInput', settings: { name: 'motion' } },
    frame: { type: 'SetUp', inputs: { up: from('up.value') } },
    move: {
      type: 'CharacterMove',
      inputs: { character: from('frame.character'), motion: from('motion.value'), snap: 0.3 },
    },
    step: { type: 'Output', settings: { function: 'step' }, inputs: { character: from('move.character') } },
  },
});

const segment = fc.record({
  direction: fc.tuple(number(-1, 1), number(-1, 0.5), number(-1, 1)),
  length: fc.constantFrom(0.05, 0.3, 1, 3),
});
const situation = fc.record({
  tilt: fc.oneof(fc.constant([0, 0, 0]), vector(0, 360)),
  asMeshes: fc.boolean(),
  still: fc.array(box, { maxLength: 6 }),
  moved: fc.array(
    fc.record({ box, travel: vector(-6, 6), spin: number(-10, 10), period: fc.constantFrom(4, 15, 90) }),
    { maxLength: 3 },
  ),
  walks: fc.array(fc.array(segment, { minLength: 12, maxLength: 12 }), { minLength: 4, maxLength: 4 }),
});

/** Thin walls, a floor at y = 0 and a roof. */
const WALLS = [0, 1, 2].flatMap((axis) =>
  [-1, 1].map((side) => ({
    center: [0, ROOM, 0].with(axis, (axis === 1 ? ROOM : 0) + side * (ROOM + 0.01)),
    size: [13, 13, 13].with(axis, 0.02),
  })),
);
const STARTS = [
  [-3, 8, -3],
  [3, 8, -3],
  [-3, 8, 3],
  [3, 8, 3],
];

const turnOf = (degrees = [0, 0, 0]) =>
  new Quaternion().setFromEuler(new Euler(...degrees.map(MathUtils.degToRad), 'YXZ'));

/** Builds the room, turned as a whole, and gives a function that moves its colliders to a step. */
function build({ tilt, asMeshes, still, moved }) {
  const turn = turnOf(tilt);
  const toWorld = (point) => new Vector3(...point).applyQuaternion(turn).toArray();
  const world = createWorld({ floor: false });
  const poseOf = (center, rotation) => ({
    center: toWorld(center),
    quaternion: turnOf(rotation).premultiply(turn).toArray(),
  });
  const add = ({ center, size, rotation }) => {
    const shape = { center: [0, 0, 0], size };
    return world.add(
      asMeshes ? createWorld({ boxes: [shape] }).staticLevel().meshes[0] : shape,
      poseOf(center, rotation),
    );
  };
  [...WALLS, ...still].forEach(add);
  const handles = moved.map(({ box }) => add(box));
  const moveTo = (step) =>
    moved.forEach(({ box: { center, rotation }, travel, spin, period }, i) => {
      const along = Math.sin((2 * Math.PI * step) / period);
      handles[i].move(
        poseOf(
          center.map((part, axis) => part + along * travel[axis]),
          rotation.map((angle) => angle + spin * step),
        ),
      );
    });
  const characterAt = (start) => {
    const character = createController(program, { world, position: toWorld(start) });
    character.inputs.up = toWorld([0, 1, 0]);
    return character;
  };
  return {
    toWorld,
    toRoom: (point) => new Vector3(...point).applyQuaternion(turn.clone().invert()),
    moveTo,
    characterAt,
  };
}

test('among moved colliders and other characters, at any tilt, none escapes a closed room and each replays alone', () => {
  fc.assert(
    fc.property(situation, (situation) => {
      const { toWorld, toRoom, moveTo, characterAt } = build(situation);
      const group = createCharacterGroup();
      const characters = STARTS.map(characterAt);
      characters.forEach((character) => group.add(character));
      const recording = [];
      characters[0].listener = (event) => recording.at(-1).push(event);

      for (let step = 0; step < STEPS; step++) {
        recording.push([]);
        moveTo(step);
        characters.forEach((character, i) => {
          const { direction, length } = situation.walks[i][Math.floor(step / 5)];
          const here = toRoom(character.position);
          // They fall, and are drawn to the middle, so that they meet.
          const pull = [-here.x / 20, -0.3, -here.z / 20];
          character.inputs.motion = toWorld(direction.map((part, axis) => part * length + pull[axis]));
          character.step(1 / 60);
        });
        const places = characters.map(({ position }) => toRoom(position));
        const escaped = places.filter(
          ({ x, y, z }) => Math.max(Math.abs(x), Math.abs(z)) > ROOM || y < -1e-4 || y > 2 * ROOM - TOP / 2,
        );
        expect(escaped, `step ${step}`).toEqual([]);
        // Only a moving collider can press one into another.
        if (situation.moved.length > 0) continue;
        const distances = places.flatMap((a, i) =>
          places
            .slice(0, i)
            .map((b) => Math.hypot(a.x - b.x, Math.max(0, Math.abs(a.y - b.y) - (TOP - 2 * REACH)), a.z - b.z)),
        );
        expect(Math.min(...distances), `step ${step}`).toBeGreaterThan(2 * REACH - 1e-3);
      }

      const replay = build(situation);
      const alone = replay.characterAt(STARTS[0]);
      createCharacterGroup().add(alone);
      JSON.parse(JSON.stringify(recording)).forEach((events, step) => {
        replay.moveTo(step);
        events.forEach((event) => alone.apply(event));
        alone.step(1 / 60);
      });
      expect(alone.position).toEqual(characters[0].position);
    }),
    { numRuns: 30 },
  );
});
