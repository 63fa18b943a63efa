import { Quaternion, Vector3 } from 'three';
import type { Contact } from '../runtime/character.ts';
import { createController, type Controller } from '../runtime/controller.ts';
import { checkProgram } from '../runtime/instance.ts';
import type { Program, Signature, View } from '../runtime/program.ts';
import { ROTATION } from '../runtime/slots.ts';
import { warnOnce } from '../runtime/warn.ts';
import { checkCharacterOptions, viewOf } from './character-options.ts';
import { createDevices } from './devices/devices.ts';
import { createCharacterView, warnOfUnboundClips } from './character-view.ts';
import { createFollowCamera, leavesMouseFree, startingAngles } from './follow-camera.ts';
import { createCharacterEvents } from './scene-events.ts';
import {
  checkedPose,
  checkedVector,
  namedValues,
  parametersToGraph,
  poseToGraph,
  type NamedValues,
} from './scene-values.ts';
import { internalsOf, type Member, type WorldInternals } from './scene-world.ts';
import { anglesToGraph, frameToScene, quaternionToScene, vectorToGraph, vectorToScene, yawToScene } from './space.ts';
import { createTrack, type Track } from './track.ts';
import type { SceneCharacter, SceneCharacterOptions, SceneContact } from './types.ts';

const OBJECT_MOVED = "Each update puts a character's object back where the character is. Move it with teleport.";

/** The side of a character that its rollback sees. */
export interface CharacterParts {
  controller: Controller;
  track: Track;
  world: WorldInternals;
  /** Called once the devices and the camera have set a step's input. */
  beforeStep?: () => void;
}

const partsByCharacter = new WeakMap<object, CharacterParts>();

export function partsOf(character: object): CharacterParts {
  const parts = partsByCharacter.get(character);
  if (!parts) throw new TypeError('This takes a character from createCharacter.');
  return parts;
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
  checkProgram(program);
  checkCharacterOptions(options);
  const host = internalsOf(options.world);
  const controller = startController(program, options);
  const start = poseToGraph(options);
  const view = (): View => viewOf(controller.program, options.view);
  const track = createTrack(controller);
  const characterView = createCharacterView(options.footIk);
  const camera = options.camera && createFollowCamera(options.camera, controller, track, view);
  const locks = (): boolean => !leavesMouseFree(view());
  const devices = options.devices && createDevices(options.devices, { camera, locks, gamepad: options.gamepad });
  const events = createCharacterEvents(controller);
  let served: { program: Program; values: NamedValues } | undefined;

  /** Catches up with a hot swap, whether it came through this character or through its controller. */
  function current(): NamedValues {
    if (served?.program !== controller.program) {
      served = { program: controller.program, values: namedValues(controller) };
      devices?.serve(controller.program);
    }
    return served.values;
  }

  const frame = (): Quaternion => frameToScene(controller, controller.state, new Quaternion());

  function contactToScene(contact: Contact | undefined): SceneContact | undefined {
    if (!contact) return undefined;
    const { collider, normal } = contact;
    return { object: options.world.objectOf(collider), tags: host.tagsOf(collider), normal: vectorToScene(normal) };
  }

  /** Where the object was last put. */
  const shownAt = characterView.object.position.clone();

  const parts: CharacterParts = { controller, track, world: host };
  const member: Member = {
    controller,
    poll(dt) {
      current();
      devices?.poll(dt);
    },
    step(dt) {
      devices?.send(controller, dt);
      camera?.send();
      parts.beforeStep?.();
      track.step(dt);
      characterView.step(controller);
    },
    show(dt, blend) {
      if (!characterView.object.position.equals(shownAt)) warnOnce(OBJECT_MOVED);
      track.sample(blend);
      camera?.place(dt);
      characterView.show(controller, track, camera?.inside ?? false);
      shownAt.copy(characterView.object.position);
    },
    dispose() {
      host.members.delete(member);
      devices?.dispose();
      camera?.dispose();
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

  const character: SceneCharacter = {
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
      const rotation = quaternionToScene(controller.state, new Quaternion(), ROTATION);
      return new Vector3(0, 0, -1).applyQuaternion(frame().multiply(rotation));
    },
    get up() {
      return new Vector3(0, 1, 0).applyQuaternion(frame());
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
    get ground() {
      return contactToScene(controller.ground);
    },
    get wall() {
      return contactToScene(controller.wall);
    },
    get mode() {
      return controller.mode;
    },
    get modes() {
      return controller.modes;
    },
    get missingClips() {
      return characterView.report(controller.program)?.missing ?? [];
    },
    get clipReport() {
      return characterView.report(controller.program);
    },
    playClip: (clip, how = {}) =>
      characterView.playClip(controller, clip, how, (layer, name) => {
        how.onEnd?.();
        events.emitClipEnded(layer, name);
      }),
    on: events.on as SceneCharacter['on'],
    press: (code) => controller.press(code),
    release: (code) => controller.release(code),
    setAxis: (axis, value) => controller.setAxis(axis, value),
    moveMouse: (dx, dy) => controller.moveMouse(dx, dy),
    setCameraDirection(direction) {
      const local = new Vector3().copy(Object(direction)).applyQuaternion(frame().invert());
      if (!(local.lengthSq() > 0)) return warnOnce('setCameraDirection takes a Vector3 that is finite and not zero.');
      const { yaw, pitch } = anglesToGraph(local);
      camera?.aim(yaw, pitch);
      controller.setCamera(yaw, pitch);
    },
    addImpulse: (impulse) => controller.addImpulse(vectorToGraph(checkedVector(impulse, 'addImpulse'))),
    setVelocity: (velocity) => controller.setVelocity(vectorToGraph(checkedVector(velocity, 'setVelocity'))),
    teleport(to) {
      const pose = checkedPose(to, 'teleport');
      controller.teleport({ ...poseToGraph(pose), ...(pose.keepVelocity && { keepVelocity: true }) });
      show();
    },
    restart(at) {
      controller.restart(at ? poseToGraph(checkedPose(at, 'restart')) : start);
      show();
    },
    snapshot: () => controller.snapshot(),
    restore(snapshot) {
      controller.restore(snapshot);
      host.setTime(controller.time);
      devices?.resync(controller);
      show();
    },
    swap(next) {
      checkProgram(next);
      controller.swap(next);
    },
    dispose: member.dispose,
  };
  partsByCharacter.set(character, parts);
  return character;
}

/** Puts a character in a world, and runs its graph's `start`. From then on the world's `update` drives it. */
export function createCharacter<S extends Signature>(
  program: Program<S>,
  options: SceneCharacterOptions<NoInfer<S>>,
): SceneCharacter<S> {
  return createAnyCharacter(program, options as SceneCharacterOptions) as unknown as SceneCharacter<S>;
}
