import { seededRandom } from '../harness/random.ts';

export const CONTROLLERS = ['camera-relative', 'smooth-turn'] as const;
export type ControllerName = (typeof CONTROLLERS)[number];

export const STEP = 1 / 60;
/** 68 seconds of play. */
export const FRAMES = 4096;
/** Frames between the offsets in the recording of neighbours in a crowd. It is odd, so they spread over all of it. */
export const STAGGER = 1237;

// The bits of `RecordedInput.keys`, in the order of KEY_CODES.
export const FORWARD = 1;
export const BACK = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const SHIFT = 16;
export const JUMP = 32;
export const KEY_CODES = ['KeyW', 'KeyS', 'KeyA', 'KeyD', 'ShiftLeft', 'Space'];

/** The input of every frame. */
export interface RecordedInput {
  keys: Uint8Array;
  stickX: Float64Array;
  stickY: Float64Array;
  /** Pixels, for a controller that turns the camera. They add up to nothing, so the recording loops. */
  mouseX: Float64Array;
  mouseY: Float64Array;
  /** Degrees, for a controller that reads the host's camera. */
  cameraYaw: Float64Array;
  cameraPitch: Float64Array;
}

/** Forward is the most common, as in play. The last holds two opposite keys. */
const CHORDS = [
  ...[FORWARD, FORWARD, FORWARD, FORWARD | LEFT, FORWARD | RIGHT],
  ...[LEFT, RIGHT, BACK, BACK | LEFT, BACK | RIGHT, FORWARD | LEFT | RIGHT],
];

/**
 * A player who changes their mind every quarter second to a second. Of every six segments, four are on the keys, one
 * is on the stick and one is idle. A third hold Shift, a fifth begin with a jump, and the camera never stops moving.
 */
export function recordInput(): RecordedInput {
  const random = seededRandom(20_240_607);
  const wave = (size: number, cycles: number, ripples: number): Float64Array =>
    Float64Array.from({ length: FRAMES }, (_, frame) => {
      const turn = (2 * Math.PI * frame) / FRAMES;
      return size * (Math.sin(cycles * turn) + 0.3 * Math.sin(ripples * turn));
    });
  const recording = {
    keys: new Uint8Array(FRAMES),
    stickX: new Float64Array(FRAMES),
    stickY: new Float64Array(FRAMES),
    mouseX: wave(1.5, 9, 71),
    mouseY: wave(0.9, 13, 53),
    cameraYaw: wave(150, 5, 37),
    cameraPitch: wave(30, 7, 29),
  };
  for (let start = 0, segment = 0; start < FRAMES; segment++) {
    const end = Math.min(FRAMES, start + 15 + Math.floor(45 * random()));
    const [onStick, idle] = [segment % 6 === 2, segment % 6 === 5];
    const chord = onStick || idle ? 0 : CHORDS[Math.floor(random() * CHORDS.length)];
    recording.keys.fill(chord | (random() < 1 / 3 ? SHIFT : 0), start, end);
    if (segment % 5 === 4) recording.keys.fill(recording.keys[start] | JUMP, start, start + 12);
    const [angle, tilt] = [2 * Math.PI * random(), 0.3 + 0.7 * random()];
    for (let frame = start; onStick && frame < end; frame++) {
      recording.stickX[frame] = tilt * Math.sin(angle + frame / 40);
      recording.stickY[frame] = tilt * Math.cos(angle + frame / 40);
    }
    start = end;
  }
  return recording;
}

interface Rotation {
  y: number;
  w: number;
}

/** What the checksum sums: the position, the facing direction, and the animator's parameters. */
export function observation(position: { x: number; z: number }, { y, w }: Rotation, ...animator: number[]): number[] {
  return [position.x, position.z, 2 * y * w, 1 - 2 * y * y, ...animator];
}
