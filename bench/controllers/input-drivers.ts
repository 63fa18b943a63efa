import type { Character } from '../../src/runtime/index.ts';
import { KEY_CODES, type RecordedInput } from './recorded-input.ts';

/** Gives a character one frame of the recording. */
export type InputDriver = (frame: number) => void;

/** The slot that takes each part of the recording. A key that the graph does not read has -1. */
export interface Channels {
  keySlots: number[];
  stickXSlot: number;
  stickYSlot: number;
  lookXSlot: number;
  lookYSlot: number;
  /** The mouse for a graph that turns the camera, and the host's camera for any other. */
  lookX: Float64Array;
  lookY: Float64Array;
}

export function channelsOf(character: Character, recording: RecordedInput): Channels {
  const { drivesCamera } = character.program;
  return {
    keySlots: KEY_CODES.map((code) => character.slot(`key.${code}`)),
    stickXSlot: character.slot('stick.Horizontal'),
    stickYSlot: character.slot('stick.Vertical'),
    lookXSlot: character.slot(drivesCamera ? 'mouse.x' : 'camera.yaw'),
    lookYSlot: character.slot(drivesCamera ? 'mouse.y' : 'camera.pitch'),
    lookX: drivesCamera ? recording.mouseX : recording.cameraYaw,
    lookY: drivesCamera ? recording.mouseY : recording.cameraPitch,
  };
}

/** Writes straight into the character's slots, which is the cheapest way. */
export function driveBySlots(character: Character, recording: RecordedInput): InputDriver {
  const { state } = character;
  const { keys, stickX, stickY } = recording;
  const { keySlots, stickXSlot, stickYSlot, lookXSlot, lookYSlot, lookX, lookY } = channelsOf(character, recording);
  let held = 0;
  return (frame) => {
    if (keys[frame] !== held) {
      held = keys[frame];
      for (let key = 0; key < keySlots.length; key++) if (keySlots[key] >= 0) state[keySlots[key]] = (held >> key) & 1;
    }
    state[stickXSlot] = stickX[frame];
    state[stickYSlot] = stickY[frame];
    state[lookXSlot] = lookX[frame];
    state[lookYSlot] = lookY[frame];
  };
}

/** Goes through `press`, `release`, `setAxis`, and `moveMouse` or `setCamera`. */
export function driveByMethods(character: Character, recording: RecordedInput): InputDriver {
  const { keys, stickX, stickY, mouseX, mouseY, cameraYaw, cameraPitch } = recording;
  const { drivesCamera } = character.program;
  let held = 0;
  return (frame) => {
    for (let key = 0; keys[frame] !== held; key++) {
      if ((keys[frame] ^ held) & (1 << key)) {
        held ^= 1 << key;
        if (held & (1 << key)) character.press(KEY_CODES[key]);
        else character.release(KEY_CODES[key]);
      }
    }
    character.setAxis('Horizontal', stickX[frame]);
    character.setAxis('Vertical', stickY[frame]);
    if (drivesCamera) character.moveMouse(mouseX[frame], mouseY[frame]);
    else character.setCamera(cameraYaw[frame], cameraPitch[frame]);
  };
}
