import { createServer } from 'node:http';
import { Box3, Vector3 } from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadMannequin } from '../../src/editor/stage/mannequin.ts';
import { fitCharacter, loadCharacter, loadModels } from '../../src/viewport/index.ts';
import { findBones } from '../../src/viewport/rig/bones.ts';
import { positionOf } from '../../src/viewport/rig/pose-sampler.ts';
import { levelFile } from '../viewport/files.ts';
import { bundled, programOf } from '../viewport/graphs.ts';
import { CUBE_BIN, cubeGltf, FBX, MAGENTA_PNG, vrmOf } from './files.ts';

// What three's loaders use of a browser.
vi.stubGlobal('self', globalThis);
vi.stubGlobal('ProgressEvent', Event);
vi.stubGlobal('createImageBitmap', async (blob: Blob) => {
  if (blob.size !== MAGENTA_PNG.length) throw new Error('No image');
  return { width: 1, height: 1 };
});

const program = programOf(bundled('third-person'));
const file = (name: string, content) => new File([content], name);
const PARTS = JSON.stringify(cubeGltf({ buffer: 'cube%20data.bin', image: 'Textures/Skin.png' }));
const mapOf = ({ scene }) => scene.getObjectByProperty('isMesh', true).material.map;

test('a .gltf finds its buffer and its texture by name, and names those that it lacks', async () => {
  const [gltf, bin] = [file('cube.gltf', `\uFEFF${PARTS}\r\n`), file('cube data.bin', CUBE_BIN)];
  const [whole] = await loadModels([file('skin.PNG', MAGENTA_PNG), bin, gltf]);
  expect([whole.missingTextures, mapOf(whole).image.width]).toEqual([[], 1]);
  await expect(loadModels(gltf)).rejects.toThrow(/^cube.gltf: .*"cube data.bin"/);
  await expect(loadModels(bin)).rejects.toThrow(/None of these files is a model/);

  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { warnings } = await loadCharacter([gltf, bin]);
  expect([warnings, warn.mock.calls.length]).toEqual([['cube.gltf needs a texture that is missing: Skin.png.'], 1]);
});

test('a model at an address finds the files beside it, and says what the server lacks', async () => {
  const served = { '/a/cube.gltf': PARTS, '/a/cube%20data.bin': CUBE_BIN, '/1f3a.png': MAGENTA_PNG };
  const server = createServer(({ url }, response) => response.writeHead(served[url!] ? 200 : 404).end(served[url!]));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const at = (path: string) => `http://127.0.0.1:${server.address().port}${path}`;
  expect((await loadModels(at('/a/cube.gltf')))[0].missingTextures).toEqual(['Skin.png']);
  const [found] = await loadModels([at('/a/cube.gltf'), { name: 'Skin.png', url: at('/1f3a.png') }]);
  expect(mapOf(found).image.width).toBe(1);
  await expect(loadModels(at('/hero.glb'))).rejects.toThrow(/^hero.glb: The server answered 404/);
});

test('an FBX is in metres, and its nameless clip takes the name of its file', async () => {
  const [{ scene }] = await loadModels(file('sail.fbx', FBX));
  expect(new Box3().setFromObject(scene).getSize(new Vector3()).y).toBeCloseTo(2);
  const { report } = await loadCharacter([file('sail.fbx', FBX), file('Walking.fbx', FBX.replaceAll('\n', '\r\n'))], {
    program,
  });
  const walk = report!.matches.find(({ motion }) => motion === 'walk')!;
  expect([walk.clip, walk.measured!.velocity![2]]).toEqual(['Walking', expect.closeTo(0.915)]);
});

test.each([0, 1] as const)('VRM %d is a humanoid by its own table of bones, and faces the front', async (version) => {
  const skeleton = (await loadMannequin()).model.getObjectByName('root')!;
  const { model, report } = await loadCharacter(file('cube.vrm', vrmOf(skeleton, version)), { program });
  const foot = findBones(model).get('leftFoot')!;
  expect([foot.name, positionOf(foot).x > 0]).toEqual([expect.stringMatching(/^n\d+$/), true]);
  expect(new Set(report!.matches.map(({ source }) => source))).toEqual(new Set(['derived']));
});

test("a VRM animation's clip is retargeted by its own table of bones", async () => {
  const { model } = await loadMannequin();
  const { extensions, ...gltf } = JSON.parse(vrmOf(model.getObjectByName('root')!, 1));
  const { humanoid } = extensions.VRMC_vrm;
  const keys = Buffer.from(Float32Array.of(0, 1, 0, 0, 0, 1, 0, 0.6, 0, 0.8).buffer);
  const vrma = {
    ...gltf,
    nodes: gltf.nodes.map((node) => ({ ...node, mesh: undefined })),
    buffers: [{ uri: `data:;base64,${keys.toString('base64')}`, byteLength: 40 }],
    bufferViews: [{ buffer: 0, byteLength: 40 }],
    accessors: ['SCALAR', 'VEC4'].map((type, at) => ({
      type,
      bufferView: 0,
      byteOffset: 8 * at,
      componentType: 5126,
      count: 2,
    })),
    animations: [
      {
        samplers: [{ input: 0, output: 1 }],
        channels: [{ sampler: 0, target: { node: humanoid.humanBones.head.node, path: 'rotation' } }],
      },
    ],
    extensions: { VRMC_vrm_animation: { humanoid } },
    extensionsUsed: ['VRMC_vrm_animation'],
  };
  const loaded = await loadModels(file('Look.vrma', JSON.stringify(vrma)));
  const { clips, warnings } = fitCharacter([{ scene: model, animations: [] }, ...loaded]);
  expect([warnings, clips[0].name]).toEqual([[], 'Look']);
  expect(clips[0].tracks.map(({ name }) => name)).toContain('head.quaternion');
});

test('a decoder that cannot be fetched is told from a damaged file', async () => {
  const level = file('yard.glb', await levelFile('draco'));
  const server = createServer((_, response) => response.writeHead(404).end());
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const dracoPath = `http://127.0.0.1:${server.address().port}/decoders/`;
  await expect(loadModels(level, { dracoPath })).rejects.toThrow(
    /^yard.glb: Its decoder .*decoders\/draco.*`dracoPath`/,
  );
});
