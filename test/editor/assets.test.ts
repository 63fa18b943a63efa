import { describe, expect, test } from 'vitest';
import { guessRole, prepareCharacter, prepareLevel, readModels } from '../../src/editor/stage/assets.ts';
import { characterFile, levelFile } from '../viewport/files.ts';
import { bundled, programOf } from '../viewport/graphs.ts';

const program = programOf(bundled('third-person'));
const read = (...parts) => readModels([new File(parts, 'some.glb')]);
const gltf = (rest: object) => JSON.stringify({ asset: { version: '2.0' }, ...rest });

describe('a file', () => {
  test('with a skin is a character, whose clips are counted and whose root motion is measured', async () => {
    const models = await read(await characterFile({ 'Armature|IDLE': 0, Walking: 0.75, Dance: 0 }));
    const { lines, measured, report } = await prepareCharacter(models, program);
    expect(guessRole(models[0])).toBe('character');
    expect([lines, report.unused]).toEqual([
      [expect.stringMatching(/^Motions: 2 matched, \d+ sharing a clip/)],
      ['Dance'],
    ]);
    // The cube is a metre tall, and is scaled to the mannequin's 1.83 m.
    expect(measured.walk.velocity).toEqual([0, 0, expect.closeTo(0.75 * 1.83)]);
  });

  test.each(['none', 'meshopt'] as const)('of wide meshes is a level (compression: %s)', async (compression) => {
    const models = await read(await levelFile(compression));
    const { stageLevel, lines } = prepareLevel(models, 1, program.capsule);
    expect([guessRole(models[0]), lines]).toEqual(['level', ['60 triangles over 40 by 40 m.']]);
    expect(stageLevel.start().position[1]).toBeCloseTo(3);
  });

  test.each([
    ['empty', '', /empty/],
    ['text', 'hello', /^some.glb: .*not a glTF, VRM or FBX model/],
    ['half an FBX', 'Kaydara FBX Binary  \0', /damaged/],
    ['other JSON', '{"version": 1}', /not a glTF 2.0 model/],
    ['broken JSON', '{"asset": ', /not valid JSON/],
    ['in two parts', gltf({ buffers: [{ uri: 'scene.bin' }] }), /"scene.bin", which must come with it/],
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
