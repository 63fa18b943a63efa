import type { Ray } from 'three';
import type { Controller } from '../../runtime/controller.ts';
import type { Pose } from '../../runtime/events.ts';
import { layoutOf } from '../../runtime/layout.ts';
import type { Program } from '../../runtime/program.ts';
import { CAMERA_PITCH, CAMERA_YAW } from '../../runtime/slots.ts';
import { castInto, createHit } from '../../viewport/cast.ts';
import type { Control } from '../../viewport/devices/controls.ts';
import { createDevices } from '../../viewport/devices/devices.ts';
import { createFollowCamera, startingAngles, type FollowCamera } from '../../viewport/follow-camera.ts';
import { vectorToGraph } from '../../viewport/space.ts';
import { createTrack, type Track } from '../../viewport/track.ts';
import { boundOf, createBindings, type Bindings, type Bound } from './bindings.ts';
import { hintsFor, needsCursor, type Hint } from './hints.ts';
import { grabDummy, hasDummy } from './props.ts';
import type { Screen } from './screen.ts';
import type { StageSetup } from './types.ts';
import type { StageLevel } from './stage-level.ts';

/** One controller in one level, with the camera, the devices and the bindings that serve it. */
export interface StageCharacter {
  readonly controller: Controller;
  readonly track: Track;
  readonly camera: FollowCamera;
  readonly bindings: Bindings;
  readonly bound: Bound;
  readonly setup: StageSetup;
  readonly hints: Hint[];
  configure(setup: StageSetup): void;
  /** Catches up with a hot swap, and tells whether there was one. */
  noticeSwap(): boolean;
  poll(dt: number): void;
  /** Passes on the devices, the camera and the bindings, and respawns a character that has fallen off. */
  feed(dt: number): void;
  /** Drops the taps from while the character was not being fed. The next step gets what is held now. */
  resume(): void;
  respawn(): void;
  dispose(): void;
}

export interface StageContext {
  screen: Screen;
  stageLevel: StageLevel;
  /** Whether the clock is stopped, or a recording is playing. */
  inspecting(): boolean;
  invalidate(): void;
  /** Called when the hints name other keys, since the keyboard's layout has become known. */
  labelsChanged(): void;
}

const RESPAWN_KEY = 'KeyR';
/** Metres. */
const CLICK_REACH = 500;

/** The stage's key for a respawn, unless the graph has a use for it. */
function respawnControl(program: Program, bound: Bound): Control[] {
  const taken =
    layoutOf(program).buttons.has(RESPAWN_KEY) || bound.keys.some((key) => key.positive?.[0] === RESPAWN_KEY);
  return taken ? [] : [{ name: 'Respawn', positive: [RESPAWN_KEY] }];
}

/** Through `restore`, since `setCamera` does not reach a graph that turns the camera itself. */
function frameFromBehind(controller: Controller, start: Required<Pose>): void {
  const { keys, values } = controller.snapshot();
  const { yaw, pitch } = startingAngles(controller.program.view, start.yaw);
  controller.restore({ keys, values: Object.assign(values, { [CAMERA_YAW]: yaw, [CAMERA_PITCH]: pitch }) });
}

/** Moves the controller into the level, and restarts it at the start. */
export function createStageCharacter(
  controller: Controller,
  firstSetup: StageSetup,
  context: StageContext,
): StageCharacter {
  const { screen, stageLevel } = context;
  const start = (): Required<Pose> => stageLevel.start(setup.stage);
  let setup = firstSetup;
  let { program } = controller;
  let bound = boundOf(program, setup);
  let own = respawnControl(program, bound);

  if (controller.world !== stageLevel.world) controller.swap(program, stageLevel.world);
  frameFromBehind(controller, start());
  controller.restart(start());

  const track = createTrack(controller);
  const camera = createFollowCamera(screen.camera, controller, track, () => controller.program.view);
  const bindings = createBindings(controller, stageLevel.targets(start().position));
  const rayOf = (event: PointerEvent): Ray => screen.rayThrough(event.clientX, event.clientY);
  /** The time that the last fed step led to. At any other, the character has been restored or replayed. */
  let fedUntil = controller.time;

  const devices = createDevices(screen.canvas, {
    camera,
    inspecting: context.inspecting,
    labelsChanged: context.labelsChanged,
    locks: () => !needsCursor(program, bound) && !context.inspecting(),
    click(event) {
      const [{ origin, direction }, hit] = [rayOf(event), createHit()];
      if (bound.names('click', 'clickDirection', 'patrol').length === 0 || event.button === 1) return;
      if (!castInto(hit, stageLevel.world, track.time, origin, direction, CLICK_REACH)) return;
      bindings.click(vectorToGraph(hit.point), event.button === 2);
      context.invalidate();
    },
    grab(event) {
      const drag = hasDummy(bound) && event.button === 0 ? grabDummy(rayOf(event), bindings, controller) : undefined;
      if (!drag) return undefined;
      return (move) => {
        drag(rayOf(move));
        context.invalidate();
      };
    },
  });

  function configure(next: StageSetup): void {
    const { view } = controller.program;
    if ((['camera', 'yaw', 'pitch'] as const).some((field) => view[field] !== program.view[field])) {
      const { yaw, pitch } = startingAngles(view, controller.camera.yaw);
      camera.aim(yaw, pitch);
    }
    [setup, program] = [next, controller.program];
    bound = boundOf(program, setup);
    own = respawnControl(program, bound);
    devices.serve(program, bound.keys, own);
  }

  function respawn(): void {
    const { yaw, pitch } = startingAngles(program.view, start().yaw);
    camera.aim(yaw, pitch);
    camera.send();
    controller.restart(start());
    bindings.restart();
  }

  function resync(): void {
    devices.resync(controller);
    bindings.resync(bound);
  }

  configure(setup);
  devices.resync(controller);
  return {
    controller,
    track,
    camera,
    bindings,
    configure,
    respawn,
    poll: devices.poll,
    dispose() {
      devices.dispose();
      camera.dispose();
    },
    get bound() {
      return bound;
    },
    get setup() {
      return setup;
    },
    get hints() {
      return hintsFor(program, bound, own);
    },
    noticeSwap() {
      if (controller.program === program) return false;
      configure(setup);
      return true;
    },
    feed(dt) {
      if (Math.abs(controller.time - fedUntil) > dt / 2) resync();
      fedUntil = controller.time + dt;
      const pressed = devices.send(controller, dt);
      if (controller.position[1] < stageLevel.respawnHeight || (own.length > 0 && pressed.includes(RESPAWN_KEY)))
        respawn();
      camera.send();
      bindings.feed(bound, pressed, dt);
    },
    resume() {
      devices.discard();
      camera.recenter();
      devices.resync(controller);
    },
  };
}
