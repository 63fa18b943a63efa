// What Unity gives the scripts, and neither three.js nor any peer has. They all share this one version.
import { BACK, FORWARD, LEFT, recordInput, RIGHT } from './recorded-input.ts';

/** The devices in one frame. */
export class Input {
  keys = 0;
  stickX = 0;
  stickY = 0;
  mouseX = 0;
  mouseY = 0;
  cameraYaw = 0;
  cameraPitch = 0;
  private readonly recording = recordInput();

  poll(frame: number): void {
    const { recording } = this;
    this.keys = recording.keys[frame];
    this.stickX = recording.stickX[frame];
    this.stickY = recording.stickY[frame];
    this.mouseX = recording.mouseX[frame];
    this.mouseY = recording.mouseY[frame];
    this.cameraYaw = recording.cameraYaw[frame];
    this.cameraPitch = recording.cameraPitch[frame];
  }
}

export type AxisName = 'Horizontal' | 'Vertical';

export class Axis {
  private eased = 0;
  private readonly input: Input;
  private readonly horizontal: boolean;

  constructor(input: Input, name: AxisName) {
    this.input = input;
    this.horizontal = name === 'Horizontal';
  }

  /** Input.GetAxisRaw. */
  raw(): number {
    const { keys } = this.input;
    return this.orStick((keys & this.positive() ? 1 : 0) - (keys & this.negative() ? 1 : 0));
  }

  /** Input.GetAxis. Call it once a step. */
  ease(dt: number): number {
    const { keys } = this.input;
    const target = (keys & this.positive() ? 1 : 0) - (keys & this.negative() ? 1 : 0);
    if (target !== 0 || !(keys & this.positive())) {
      const from = target * this.eased < 0 ? 0 : this.eased;
      this.eased = from + Math.max(-3 * dt, Math.min(3 * dt, target - from));
    }
    return this.orStick(this.eased);
  }

  private positive(): number {
    return this.horizontal ? RIGHT : FORWARD;
  }

  private negative(): number {
    return this.horizontal ? LEFT : BACK;
  }

  private orStick(value: number): number {
    const stick = this.horizontal ? this.input.stickX : this.input.stickY;
    return Math.abs(value) < Math.abs(stick) ? stick : value;
  }
}

/** Mathf.SmoothDampAngle, in radians. */
export class AngleDamper {
  private velocity = 0;

  damp(current: number, target: number, smoothTime: number, dt: number): number {
    let gap = current - target;
    gap -= 2 * Math.PI * Math.floor(gap / (2 * Math.PI) + 0.5);
    const omega = 2 / smoothTime;
    const x = omega * dt;
    const decay = 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x);
    const impulse = (this.velocity + omega * gap) * dt;
    const left = (gap + impulse) * decay;
    const overshoots = gap < 0 === left > 0;
    this.velocity = overshoots ? 0 : (this.velocity - omega * impulse) * decay;
    return current - gap + (overshoots ? 0 : left);
  }
}

/** The scripts' public fields, with angles in radians. */
export const TUNING = {
  maxSpeed: 3,
  faceMovement: true,
  walkSpeed: 5,
  runSpeed: 10,
  turnSmoothTime: 0.13,
  speedSmoothTime: 0.13,
  radiansPerPixel: Math.PI / 180,
  lowestPitch: (-35 * Math.PI) / 180,
  highestPitch: (60 * Math.PI) / 180,
};
