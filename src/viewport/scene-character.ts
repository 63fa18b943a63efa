import { Quaternion, Vector3 } from 'three';
import { createController, type Controller } from '../runtime/controller.ts';
import type { Program, Signature, View } from '../runtime/program.ts';
import { ROTATION } from '../runtime/slots.ts';
import { createDevices } from './devices/devices.ts';
import { createCharacterView, warnOfUnboundClips } from './character-view.ts';
import { createFollowCamera, startingAngles } from './follow-camera.ts';
import { namedValues, parametersToGraph, poseToGraph, type NamedValues } from './scene-values.ts';
import { internalsOf, type Member } from './scene-world.ts';
import { anglesToGraph, quaternionToScene, vectorToScene, yawToScene } from './space.ts';
import { createTrack } from './track.ts';
import type { SceneCharacter, SceneCharacterOptions } from './types.ts';

/** The overrides that are given, over the graph's own view. */
function viewOf(program: Program, overrides: Partial<View> = {}): View {
  const own = overrides.camera && overrides.camera !== program.view.camera ? undefined : program.view;
  const { camera = program.view.camera, distance = own?.distance, pitch = own?.pitch } = overrides;
  return { camera, distance, pitch };
}

function startController(program: Program, options: SceneCharacterOptions): Controller {
  const pose = poseToGraph(options);
  return createController(program, {
    ...pose,
    world: internalsOf(options.world).physics,
    time: options.world.time,
    parameters: parametersToGraph(program, options.parameters ?? {}),
    camera: startingAngles(viewOf(program, options.view), pose.yaw ?? 0),
  });
}

function createAnyCharacter(program: Program, options: SceneCharacterOptions): SceneCharacter {
  const host = internalsOf(options.world);
  const controller = startController(program, options);
  const start = poseToGraph(options);
  const view = (): View => viewOf(controller.program, options.view);
  const track = createTrack(controller);
  const characterView = createCharacterView(options.footIk);
  const camera = options.camera && createFollowCamera(options.camera, controller, track, view);
  const locks = (): boolean => view().camera !== 'overhead';
  const devices = options.devices && createDevices(options.devices, { camera, locks });
  let served: { program: Program; values: NamedValues } | undefined;

  /** Catches up with a hot swap, whether it came through this character or through its controller. */
  function current(): NamedValues {
    if (served?.program !== controller.program) {
      served = { program: controller.program, values: namedValues(controller) };
      devices?.serve(controller.program);
    }
    return served.values;
  }

  const member: Member = {
    controller,
    poll(dt) {
      current();
      devices?.poll(dt);
    },
    step(dt) {
      devices?.send(controller, dt);
      camera?.send();
      track.step(dt);
      characterView.step(controller);
    },
    show(dt, blend) {
      track.sample(blend);
      camera?.place(dt);
      characterView.show(controller, track, camera?.inside ?? false);
    },
    dispose() {
      host.members.delete(member);
      devices?.dispose();
      characterView.setModel(undefined);
      characterView.object.removeFromParent();
    },
  };

  const show = (): void => member.show(0, track.blend);
  try {
    characterView.setModel(options.model, options.clips);
    current();
    show();
    warnOfUnboundClips(characterView.report(controller.program));
  } catch (error) {
    member.dispose();
    throw error;
  }
  host.members.add(member);

  return {
    object: characterView.object,
    controller,
    get parameters() {
      return current().parameters;
    },
    get inputs() {
      return current().inputs;
    },
    get variables() {
      return current().variables;
    },
    get commands() {
      return current().commands;
    },
    get position() {
      return vectorToScene(controller.position);
    },
    get forward() {
      return new Vector3(0, 0, -1).applyQuaternion(quaternionToScene(controller.state, new Quaternion(), ROTATION));
    },
    get velocity() {
      return vectorToScene(controller.velocity);
    },
    get rotationY() {
      return yawToScene(controller.yaw);
    },
    get grounded() {
      return controller.grounded;
    },
    get missingClips() {
      return characterView.report(controller.program)?.missing ?? [];
    },
    get clipReport() {
      return characterView.report(controller.program);
    },
    playClip: (clip, how = {}) => characterView.playClip(controller, clip, how, () => how.onEnd?.()),
    press: (code) => controller.press(code),
    release: (code) => controller.release(code),
    setAxis: (axis, value) => controller.setAxis(axis, value),
    moveMouse: (dx, dy) => controller.moveMouse(dx, dy),
    setCameraDirection(direction) {
      const { yaw, pitch } = anglesToGraph(direction);
      camera?.aim(yaw, pitch);
      controller.setCamera(yaw, pitch);
    },
    teleport(pose) {
      controller.teleport(poseToGraph(pose));
      show();
    },
    restart(pose) {
      controller.restart(pose ? poseToGraph(pose) : start);
      show();
    },
    snapshot: () => controller.snapshot(),
    restore(snapshot) {
      controller.restore(snapshot);
      host.setTime(controller.time);
      devices?.resync(controller);
      show();
    },
    swap: (next) => controller.swap(next),
    dispose: member.dispose,
  };
}

/** Puts a character in a world, and runs its graph's `start`. From then on the world's `update` drives it. */
export function createCharacter<S extends Signature>(
  program: Program<S>,
  options: SceneCharacterOptions<NoInfer<S>>,
): SceneCharacter<S> {
  return createAnyCharacter(program, options as SceneCharacterOptions) as unknown as SceneCharacter<S>;
}
