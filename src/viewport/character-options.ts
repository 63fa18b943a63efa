import type { Program, View } from '../runtime/program.ts';
import { warnOfUnknown } from '../world/options.ts';
import { CAMERA_KINDS } from './follow-camera.ts';
import type { SceneCharacterOptions } from './types.ts';

/** Every option, so that the compiler notices one that is missing here. */
const OPTIONS: Record<keyof SceneCharacterOptions, true> = {
  world: true,
  position: true,
  rotationY: true,
  model: true,
  clips: true,
  footIk: true,
  camera: true,
  view: true,
  devices: true,
  gamepad: true,
  parameters: true,
};
/** What `loadCharacter` and `findSpawn` give beside their options, since a game spreads their results. */
const RESULT_FIELDS = ['report', 'warnings', 'area', 'coverage'];
const VIEW_FIELDS: Record<keyof View, 'string' | 'number' | 'boolean'> = {
  camera: 'string',
  distance: 'number',
  pitch: 'number',
  yaw: 'number',
  swing: 'number',
  zoomToFirstPerson: 'boolean',
};

const has = (value: unknown, key: string): boolean => key in Object(value);

function checkView(view: Partial<View>): void {
  if (typeof view !== 'object') throw new TypeError(`The option "view" is an object, such as { camera: 'orbit' }.`);
  warnOfUnknown(view, Object.keys(VIEW_FIELDS), 'A view');
  if (view.camera !== undefined && !CAMERA_KINDS.includes(view.camera)) {
    throw new TypeError(`view.camera is one of ${CAMERA_KINDS.join(', ')}, but was "${view.camera}".`);
  }
  for (const [name, type] of Object.entries(VIEW_FIELDS)) {
    const value = view[name as keyof View];
    if (value === undefined || (type === 'number' ? Number.isFinite(value) : typeof value === type)) continue;
    throw new TypeError(
      `view.${name} takes ${type === 'number' ? 'a finite number' : 'true or false'}, but was given ${value}.`,
    );
  }
}

/** Refuses what would otherwise fail later, far from its cause. */
export function checkCharacterOptions(options: SceneCharacterOptions): void {
  if (!has(options, 'world')) throw new TypeError('createCharacter takes a program and then { world, … }.');
  warnOfUnknown(options, Object.keys(OPTIONS), 'createCharacter', RESULT_FIELDS);
  const { model, clips, camera, devices, gamepad, view } = options;
  if (model && !has(model, 'isObject3D')) {
    const advice = has(model, 'then') ? ' Await the loader first.' : ' Of a glTF file, pass gltf.scene.';
    throw new TypeError(`The option "model" takes an Object3D.${advice}`);
  }
  if (clips && !(Array.isArray(clips) && clips.every((clip) => has(clip, 'tracks')))) {
    throw new TypeError('The option "clips" takes an array of AnimationClips, such as gltf.animations.');
  }
  if (camera && !has(camera, 'isCamera')) {
    throw new TypeError(`The option "camera" takes a three.js camera. Choose its kind with view: { camera: 'orbit' }.`);
  }
  if (devices && !(has(devices, 'addEventListener') && has(devices, 'style'))) {
    throw new TypeError('The option "devices" takes an element of the page, such as renderer.domElement.');
  }
  if (gamepad !== undefined && !(Number.isInteger(gamepad) && gamepad >= 0)) {
    throw new TypeError(`The option "gamepad" takes a Gamepad's index, such as 0, but was given ${gamepad}.`);
  }
  if (view) checkView(view);
}

/** The overrides that are given, over the graph's own view. Another kind of camera takes nothing from the graph. */
export function viewOf(program: Program, overrides?: Partial<View>): View {
  if (!overrides) return program.view;
  const { camera = program.view.camera } = overrides;
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  return { ...(camera === program.view.camera && program.view), ...Object.fromEntries(given), camera };
}
