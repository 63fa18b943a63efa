import { layoutOf } from '../../runtime/layout.ts';
import type { Program } from '../../runtime/program.ts';
import type { FollowCamera } from '../follow-camera.ts';
import { codesOf, controlsOf, type Control } from './controls.ts';
import { createInputMerger, eased, STICK_AS_MOUSE, type InputMerger } from './input-merger.ts';
import { connectedGamepads, createGamepadReader } from './gamepad.ts';
import { watchKeyboardLayout } from './keyboard-layout.ts';
import { listenToKeyboard } from './keyboard.ts';
import { trackPointer } from './pointer-ray.ts';
import { listenToPointer, type PointerHandlers } from './pointer.ts';
import { createTouchControls } from './touch.ts';

export interface DeviceOptions extends Pick<PointerHandlers, 'locks' | 'click' | 'grab'> {
  camera: FollowCamera | undefined;
  /** Whether looking around is to turn the camera alone, unseen by the graph, as while a game is paused. */
  inspecting?(): boolean;
  /** The `Gamepad.index` of the one pad to read. By default, it is the pad that was last used. */
  gamepad?: number;
  /** Called when the player's keyboard layout has changed what `keyLabel` gives. */
  labelsChanged?(): void;
}

/** Keyboard, mouse, gamepad and touch, through one program's controls. */
export interface Devices extends Pick<InputMerger, 'send' | 'resync' | 'discard'> {
  /** Names the program to serve. `send` also reports the host's own `buttons`, and `keys`, which touch does not get. */
  serve(program: Program, buttons?: readonly Control[], keys?: readonly Control[]): void;
  /** Reads the gamepads. Call it once a frame. */
  poll(dt: number): void;
  dispose(): void;
}

const DEGREES_PER_PIXEL = 0.22;

export function createDevices(element: HTMLElement, options: DeviceOptions): Devices {
  const listening = new AbortController();
  const { signal } = listening;
  const merger = createInputMerger();
  const readGamepads = createGamepadReader(merger.addSource(), options.gamepad);
  const touch = createTouchControls(element, merger.addSource(), signal);
  let codes = new Set<string>();
  let graphTurnsCamera = false;
  let rightStickIsFree = true;
  let reads = { pointer: false, wheel: false };
  let notches = 0;
  const sendPointer = trackPointer(element, options.camera, signal);

  const turnCamera = (dx: number, dy: number): void => {
    if (graphTurnsCamera && !options.inspecting?.()) return;
    options.camera?.turn(dx * DEGREES_PER_PIXEL, dy * DEGREES_PER_PIXEL);
  };
  const look = (dx: number, dy: number): void => {
    turnCamera(dx, dy);
    if (!options.inspecting?.()) merger.moveMouse(dx, dy);
  };
  const zoom = (factor: number): void => options.camera?.zoom(factor);

  const wheel = (turned: number): boolean => {
    const isForGraph = reads.wheel && !options.inspecting?.();
    if (isForGraph) notches += turned;
    return isForGraph;
  };

  listenToKeyboard(merger.addSource(), (code) => codes.has(code), signal);
  listenToPointer(element, merger.addSource(), { ...options, look, zoom, wheel }, signal);
  if (options.labelsChanged) watchKeyboardLayout(options.labelsChanged, signal);
  window.addEventListener('blur', merger.releaseAll, { signal });
  document.addEventListener('visibilitychange', merger.releaseAll, { signal });

  return {
    send(character, dt) {
      if (notches !== 0) character.turnWheel(notches);
      notches = 0;
      if (reads.pointer) sendPointer(character);
      return merger.send(character, dt);
    },
    resync: merger.resync,
    discard() {
      notches = 0;
      merger.discard();
    },
    serve(program, buttons = [], keys = []) {
      codes = new Set([...layoutOf(program).buttons.keys(), ...[...buttons, ...keys].flatMap(codesOf)]);
      graphTurnsCamera = program.drivesCamera;
      reads = { pointer: Boolean(program.extensions?.writePointer), wheel: layoutOf(program).slots.has('mouse.wheel') };
      rightStickIsFree = !Object.values(program.controls).some(({ stick, mouse }) => stick?.[0] === 'R' && !mouse);
      touch.show([...controlsOf(program), ...buttons]);
    },
    poll(dt) {
      readGamepads(connectedGamepads());
      const [x, y] = [merger.stick('RightX'), merger.stick('RightY')];
      const pixels = STICK_AS_MOUSE * dt;
      if (rightStickIsFree && (x || y)) turnCamera(eased(x) * pixels, -eased(y) * pixels);
    },
    dispose: () => listening.abort(),
  };
}
