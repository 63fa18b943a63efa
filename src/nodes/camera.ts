import type { Character } from '../ir/builder/character.ts';
import { Rotation } from '../ir/builder/rotation.ts';
import type { Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { UpFrame } from './frame.ts';
import { float, onCharacter, rotation, vector, when } from './sockets.ts';

const category = 'Camera';
const degrees = float({ unit: 'degrees' });
const axis = { category, inputs: onCharacter, outputs: { direction: vector() } };

function anglesOf(character: Character): { yaw: Float; pitch: Float } {
  return { yaw: character.get('camera.yaw', 'float'), pitch: character.get('camera.pitch', 'float') };
}

export const CameraForward = defineNode({
  ...axis,
  name: 'CameraForward',
  summary: 'The direction in which the camera looks. It tilts with the camera, so flatten it before walking along it.',
  unity: 'Camera.main.transform.forward',
  units: { unitless: ['direction'] },
  build({ character }, context) {
    const angles = anglesOf(character);
    const [yaw, pitch] = [angles.yaw.toRadians().named('yaw'), angles.pitch.toRadians().named('pitch')];
    const level = pitch.cos().named('level');
    return {
      direction: new UpFrame(character, context).toWorld(
        new Vector(yaw.sin().mul(level), pitch.sin().neg(), yaw.cos().mul(level)),
      ),
    };
  },
});

export const CameraRight = defineNode({
  ...axis,
  name: 'CameraRight',
  summary: 'The direction that is right on the screen.',
  unity: 'Camera.main.transform.right',
  units: { unitless: ['direction'] },
  build({ character }, context) {
    const yaw = anglesOf(character).yaw.toRadians().named('yaw');
    return {
      direction: new UpFrame(character, context).toWorld(new Vector(yaw.cos(), 0, yaw.sin().named('sinYaw').neg())),
    };
  },
});

export const CameraAngles = defineNode({
  category,
  name: 'CameraAngles',
  summary: 'How the camera is turned. Positive pitch looks down.',
  unity: 'Camera.main.transform.eulerAngles, Camera.main.transform.rotation',
  inputs: onCharacter,
  outputs: { yaw: degrees, pitch: degrees, rotation: rotation() },
  build({ character }, context) {
    const { yaw, pitch } = anglesOf(character);
    return {
      yaw,
      pitch,
      rotation: new UpFrame(character, context).rotationToWorld(Rotation.euler(new Vector(pitch, yaw, 0))),
    };
  },
});

export const SetCamera = defineNode({
  category,
  name: 'SetCamera',
  summary: 'Turns the camera. A graph that does this takes the camera over from the host.',
  unity: 'Camera.main.transform.rotation =',
  inputs: { ...onCharacter, yaw: degrees, pitch: degrees, when: when() },
  outputs: onCharacter,
  build: ({ character, yaw, pitch }) => ({ character: character.with({ 'camera.yaw': yaw, 'camera.pitch': pitch }) }),
});

export const OrbitCamera = defineNode({
  category,
  name: 'OrbitCamera',
  summary: 'Turns the camera by the mouse axes. Last on the wire, it acts as a LateUpdate does.',
  unity: 'yaw += Input.GetAxis("Mouse X") * sensitivity',
  inputs: {
    ...onCharacter,
    x: float({ summary: 'Mouse X: positive turns right.' }),
    y: float({ summary: 'Mouse Y: positive looks up.' }),
    sensitivity: float({ default: 2, min: 0, summary: 'Degrees for ten pixels.' }),
    minPitch: float({ default: -35, min: -90, max: 90, unit: 'degrees' }),
    maxPitch: float({ default: 60, min: -90, max: 90, unit: 'degrees' }),
    when: when(),
  },
  outputs: onCharacter,
  build({ character, x, y, sensitivity, minPitch, maxPitch }) {
    const { yaw, pitch } = anglesOf(character);
    return {
      character: character.with({
        'camera.yaw': yaw.add(x.mul(sensitivity)),
        'camera.pitch': pitch.sub(y.mul(sensitivity)).clamp(minPitch, maxPitch),
      }),
    };
  },
});
