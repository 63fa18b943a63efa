import { advance, createRoot, extend } from '@react-three/fiber';
import { act, createElement as h, createRef, Profiler, StrictMode, Suspense, use, useEffect } from 'react';
import { BoxGeometry, Group, Mesh, Object3D, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { Character, Collider, preloadCharacter, useCharacter, useStep, World } from '../../src/react/index.ts';
import { createSceneWorld } from '../../src/viewport/index.ts';
import { characterFile } from '../viewport/files.ts';
import { bundled, programOf, WALKER } from '../viewport/graphs.ts';

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
extend({ BoxGeometry, Group, Mesh, Object3D });

const program = programOf(WALKER);
const box = (size, props = {}) => h('mesh', props, h('boxGeometry', { args: size }));
const ground = h(Collider, { position: [0, -0.5, 0] }, box([100, 1, 100]));

/** The fiber's own root, with a renderer that draws nothing, and frames that are asked for. */
async function startRoot() {
  const gl = { render() {}, setSize() {}, setPixelRatio() {} };
  const size = { width: 1, height: 1, top: 0, left: 0 };
  return createRoot({} as HTMLCanvasElement).configure({ gl, size, dpr: 1, frameloop: 'never' });
}

/** Mounts children in a strict world, and gives a way to render others there. */
async function mount(...children) {
  const [world, root] = [createSceneWorld(), await startRoot()];
  let [store, frame] = [undefined, 0];
  const render = (...inside) =>
    act(async () => void (store = root.render(h(StrictMode, {}, h(Suspense, {}, h(World, { world }, ...inside))))));
  await render(...children);
  const play = (frames: number) =>
    act(async () => {
      for (let count = 0; count < frames; count++) advance(++frame / 60, false, store.getState());
    });
  return { world, play, render, scene: store.getState().scene };
}

const heightAt = (world, x: number) => world.raycast(new Vector3(x, 20, 0), new Vector3(0, -1, 0))?.point.y;

test('in StrictMode there is one character, which moves with no render, and takes changed props', async () => {
  const [ref, onRender, steps] = [createRef(), vi.fn(), vi.fn()];
  let seenByParent;
  function Driver() {
    const character = useCharacter();
    useStep(() => steps(character.setAxis('Vertical', 1)));
    return h('object3D', { name: 'hat' });
  }
  function Player(props) {
    useEffect(() => void (seenByParent = ref.current), []);
    return h(Profiler, { id: 'player', onRender }, h(Character, { program, ref, ...props }, h(Driver)));
  }
  const { play, render, scene } = await mount(ground, h(Player, { position: [2, 0, 0], parameters: { speed: 6 } }));
  const character = ref.current;
  onRender.mockClear();
  await play(30);
  expect([character.position.x, character.position.z, steps.mock.calls.length]).toEqual([2, expect.closeTo(-3, 0), 30]);
  expect([onRender.mock.calls, seenByParent === character]).toEqual([[], true]);
  expect(scene.getObjectsByProperty('name', 'hat').map(({ parent }) => parent)).toEqual([character.object]);

  await render(ground, h(Player, { position: [2, 0, 0], inputs: { alert: true } }));
  expect([ref.current === character, character.parameters.speed, character.inputs.alert]).toEqual([true, 3, true]);
  expect(character.position.z).toBeLessThan(-2);
  const faster = programOf({ ...WALKER, parameters: { ...WALKER.parameters, speed: { type: 'float', default: 9 } } });
  await render(ground, h(Player, { position: [5, 0, 0], program: faster }));
  expect([ref.current === character, character.position.toArray(), character.parameters.speed]).toEqual([
    true,
    [5, 0, 0],
    9,
  ]);

  await render(ground);
  expect([ref.current, character.object.parent]).toEqual([null, null]);
});

test('an event calls the handler of the last render, once', async () => {
  const [stale, onLanded, own] = [vi.fn(), vi.fn(), programOf(bundled('third-person'))];
  const player = (handler) => h(Character, { program: own, position: [0, 3, 0], onLanded: handler });
  const { play, render } = await mount(ground, player(stale));
  await play(5);
  await render(ground, player(onLanded));
  await play(60);
  expect([stale.mock.calls.length, onLanded.mock.calls.length]).toEqual([0, 1]);
});

test('a collider follows its props and its children, and leaves nothing behind', async () => {
  const { world, render, play } = await mount(h(Collider, { tags: 'ice' }, box([2, 2, 2])));
  expect([heightAt(world, 0), world.tags()]).toEqual([1, ['ice']]);
  await render(h(Collider, { tags: 'ice' }, box([2, 4, 2]), box([2, 2, 2], { position: [5, 0, 0] })));
  await play(1);
  expect([heightAt(world, 0), heightAt(world, 5)]).toEqual([2, 1]);
  await render(h(Collider, { tags: 'ice' }, null, box([2, 2, 2], { position: [8, 0, 0] })));
  await play(1);
  expect([0, 5, 8].map((x) => heightAt(world, x))).toEqual([undefined, undefined, 1]);
  await render(h(Collider, { tags: 'ice' }, null, box([2, 2, 2], { position: [12, 0, 0] })));
  await play(1);
  expect([8, 12].map((x) => heightAt(world, x))).toEqual([undefined, 1]);
  await render(h(Collider, { trigger: true }, box([2, 2, 2])));
  await play(1);
  expect(heightAt(world, 0)).toBeUndefined();
  await render(h(Collider, { platform: { travel: new Vector3(0, 4, 0), period: 1 } }, box([2, 2, 2])));
  await play(27);
  expect(heightAt(world, 0)).toBeGreaterThan(4.5);
  await render();
  expect(heightAt(world, 0)).toBeUndefined();
});

test('a model suspends, each character gets a copy, and a later fallback loses no state', async () => {
  const [refs, model] = [[createRef(), createRef()], new File([await characterFile({ Idle: 0 })], 'cube.glb')];
  const players = refs.map((ref) => h(Character, { program, model, ref }));
  const { play, render } = await mount(ground, ...players);
  await act(() => preloadCharacter(model, program));
  const bones = refs.map(({ current }) => current.object.getObjectByName('Hips'));
  expect(new Set(bones.filter(Boolean)).size).toBe(2);

  const character = refs[0].current;
  character.setAxis('Vertical', 1);
  await play(20);
  let finish;
  const loading = new Promise((resolve) => (finish = resolve));
  await render(
    ground,
    ...players,
    h(() => use(loading)),
  );
  await act(async () => finish(null));
  await play(20);
  expect([refs[0].current === character, character.position.z]).toEqual([true, expect.closeTo(-2, 0)]);
});

test('a character outside a world says so', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const root = await startRoot();
  await expect(async () => act(async () => void root.render(h(Character, { program })))).rejects.toThrow(
    /inside a <World>/,
  );
  error.mockRestore();
});
