import { Group, Mesh, PlaneGeometry } from 'three';
import { describe, expect, test } from 'vitest';
import { readAsset } from '../../src/editor/stage/assets.ts';
import { createStageLevel } from '../../src/editor/stage/stage-level.ts';
import { characterFile, levelFile } from '../viewport/files.ts';
import { box, bundled, programOf } from '../viewport/graphs.ts';

const program = programOf(bundled('third-person'));
const read = (...parts) => readAsset(new Blob(parts));
const gltf = (rest: object) => JSON.stringify({ asset: { version: '2.0' }, ...rest });

describe('a file', () => {
  test('with a skin is a character, whose missing clips and root motion are listed', async () => {
    const { role, prepare } = await read(await characterFile({ 'Armature|IDLE': 0, Walking: 0.75, Dance: 0 }));
    const { lines, measured } = prepare(role, program);
    expect(role).toBe('character');
    expect(lines.join('\n')).toMatch(/Matched: .*walk \(Walking\)[^]*Missing.*jump[^]*no motion plays: Dance/);
    // The cube is a metre tall, and is scaled to the mannequin's 1.83 m.
    expect(measured.walk.velocity).toEqual([0, 0, expect.closeTo(0.75 * 1.83)]);
  });

  test.each(['none', 'meshopt'] as const)('of wide meshes is a level (compression: %s)', async (compression) => {
    const { role, prepare } = await read(await levelFile(compression));
    const { stageLevel, lines } = prepare(role, program);
    expect([role, lines]).toEqual(['level', ['60 triangles over 40 by 40 m.']]);
    expect(stageLevel.start().position).toEqual([0, expect.closeTo(3), 0]);
  });

  test.each([
    ['empty', '', /empty/],
    ['text', 'hello', /not a glTF model/],
    ['an FBX', 'Kaydara FBX Binary  \0', /an FBX file/],
    ['other JSON', '{"version": 1}', /not a glTF 2.0 model/],
    ['broken JSON', '{"asset": ', /not valid JSON/],
    ['in two parts', gltf({ buffers: [{ uri: 'scene.bin' }] }), /another file, "scene.bin"/],
    ['a loop of nodes', gltf({ nodes: [{ children: [1] }, { children: [0] }] }), /loop/],
    ['a node with two parents', gltf({ nodes: [{ children: [1, 1] }, {}] }), /two parents/],
    ['a claim of a billion vertices', gltf({ accessors: [{ count: 1e9 }] }), /more than 30,000,000/],
    ['a list that is no list', gltf({ nodes: 3 }), /damaged/],
    ['without a scene', gltf({}), /no scene/],
    ['a scene of missing nodes', gltf({ scenes: [{ nodes: [4] }] }), /damaged/],
  ])('that is %s is refused with the reason', async (_, content, reason) => {
    await expect(read(content)).rejects.toThrow(reason);
  });

  test('that is cut short anywhere says so', async () => {
    const whole = await levelFile();
    for (const length of [4, 19, 100, whole.length - 1]) {
      await expect(read(whole.subarray(0, length))).rejects.toThrow(/cut short/);
    }
  });
});

describe("a level's start", () => {
  const startIn = (...objects) =>
    createStageLevel(new Group().add(...objects), program.capsule).start(undefined).position;
  const ground = () => box([30, 1, 30], [0, -0.5, 0]);

  test('is indoors, not on the roof', () => {
    expect(startIn(ground(), box([30, 0.2, 30], [0, 3, 0]))).toEqual([0, 0, 0]);
  });

  test('is not inside a block that stands on the origin, even a mirrored one', () => {
    const block = box([6, 5, 6], [0, 2.5, 0]);
    block.scale.x = -1;
    const [x, y, z] = startIn(ground(), block);
    expect(y === 5 || Math.max(Math.abs(x), Math.abs(z)) > 3.4).toBe(true);
  });

  test('is on a level that lies far from the origin', () => {
    expect(startIn(box([10, 1, 10], [200, -40.5, 100]))).toEqual([200, -40, -100]);
  });

  test('is under an object named Spawn', () => {
    const spawn = Object.assign(new Group(), { name: 'Spawn' }).translateZ(7).translateY(1);
    expect(startIn(ground(), spawn)).toEqual([0, 0, -7]);
  });

  test('cannot be found in a level of walls alone, which is refused', () => {
    expect(() => startIn(new Mesh(new PlaneGeometry(20, 20)))).toThrow(/No floor/);
  });
});
