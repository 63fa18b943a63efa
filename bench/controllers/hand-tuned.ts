// The fastest code that we can write by hand for each controller. It is all scalars, in fields that V8 updates in
// place; it passes no computed double to a function; and it knows what a compiler would have to prove.
import { computeAtan2, computeSin, math } from '../../src/runtime/math.ts';
import type { Subject } from '../harness/subject.ts';
import { BACK, FORWARD, FRAMES, LEFT, observation, recordInput, RIGHT, SHIFT, STEP } from './recorded-input.ts';
import type { ControllerName } from './recorded-input.ts';

const RADIANS = Math.PI / 180;
const TURN = 2 * Math.PI;

/** A field that is declared bare begins as undefined, and V8 then boxes each double stored in it. These all have values. */
class Body {
  keys = 0;
  stickX = 0;
  stickY = 0;
  x = 0;
  z = 0;
  // The character stays upright, so its quaternion has no x or z.
  y = 0;
  w = 1;
}

class CameraRelative extends Body {
  maxSpeed = 3;
  faceMovement = true;
  cameraYaw = 0;
  easedX = 0;
  easedY = 0;
  moveX = 0;
  moveY = 0;

  step(dt: number): void {
    const { keys } = this;
    const reach = 3 * dt;
    let h = this.easedX;
    const sideways = keys & (LEFT | RIGHT);
    if (sideways === 0) h = h > reach ? h - reach : h < -reach ? h + reach : 0;
    else if (sideways === RIGHT) h = h < 0 ? reach : h + reach < 1 ? h + reach : 1;
    else if (sideways === LEFT) h = h > 0 ? -reach : h - reach > -1 ? h - reach : -1;
    let v = this.easedY;
    const along = keys & (FORWARD | BACK);
    if (along === 0) v = v > reach ? v - reach : v < -reach ? v + reach : 0;
    else if (along === FORWARD) v = v < 0 ? reach : v + reach < 1 ? v + reach : 1;
    else if (along === BACK) v = v > 0 ? -reach : v - reach > -1 ? v - reach : -1;
    this.easedX = h;
    this.easedY = v;
    if (Math.abs(h) < Math.abs(this.stickX)) h = this.stickX;
    if (Math.abs(v) < Math.abs(this.stickY)) v = this.stickY;

    // Turning by the camera keeps lengths, so the idle test and the clamp come before any trigonometry.
    const squared = h * h + v * v;
    if (squared < 1e-10) {
      this.moveX = this.moveY = 0;
      return;
    }
    const length = Math.sqrt(squared);
    const amount = length < 1 ? length : 1;
    // Laid flat and normalized, the camera's axes depend on its yaw alone.
    math.x = this.cameraYaw * RADIANS;
    computeSin(math);
    const { result: sin, cos } = math;
    const inverse = 1 / length;
    const x = (h * cos + v * sin) * inverse;
    const z = (v * cos - h * sin) * inverse;
    const distance = amount * this.maxSpeed * dt;
    this.x += x * distance;
    this.z += z * distance;

    if (this.faceMovement) {
      // The half-angle formulas need no atan2, and a character that faces its direction of travel moves straight ahead.
      const halfSin = Math.sqrt(Math.abs(0.5 - 0.5 * z));
      this.y = x < 0 ? -halfSin : halfSin;
      this.w = Math.sqrt(Math.abs(0.5 + 0.5 * z));
      this.moveX = 0;
      this.moveY = amount;
    } else {
      const forwardX = 2 * this.y * this.w;
      const forwardZ = 1 - 2 * this.y * this.y;
      this.moveX = (forwardZ * x - forwardX * z) * amount;
      this.moveY = (forwardX * x + forwardZ * z) * amount;
    }
  }
}

/** Its angles are radians, which avoids the conversions. */
class SmoothTurn extends Body {
  walkSpeed = 5;
  runSpeed = 10;
  turnSmoothTime = 0.13;
  speedSmoothTime = 0.13;
  mouseSensitivity = 10;
  mouseX = 0;
  mouseY = 0;
  cameraYaw = 0;
  cameraPitch = 0;
  yaw = 0;
  turnVelocity = 0;
  speedPercent = 0;

  step(dt: number): void {
    const { keys } = this;
    let h = (keys & RIGHT ? 1 : 0) - (keys & LEFT ? 1 : 0);
    let v = (keys & FORWARD ? 1 : 0) - (keys & BACK ? 1 : 0);
    if (h === 0) h = this.stickX;
    if (v === 0) v = this.stickY;

    let percent = 0;
    if (h !== 0 || v !== 0) {
      percent = keys & SHIFT ? 0.75 : 0.25;
      const distance = (keys & SHIFT ? this.runSpeed : this.walkSpeed) * dt;
      this.x += 2 * this.y * this.w * distance;
      this.z += (1 - 2 * this.y * this.y) * distance;

      // The yaw is kept beside the quaternion, so there is one atan2 and not two.
      math.x = h;
      math.y = v;
      computeAtan2(math);
      let gap = this.yaw - math.result - this.cameraYaw;
      gap -= TURN * Math.floor(gap * (1 / TURN) + 0.5);
      const omega = 2 / this.turnSmoothTime;
      const x = omega * dt;
      const decay = 1 / (1 + x * (1 + x * (0.48 + x * 0.235)));
      const impulse = (this.turnVelocity + omega * gap) * dt;
      const left = (gap + impulse) * decay;
      const overshoots = gap < 0 === left > 0;
      this.turnVelocity = overshoots ? 0 : (this.turnVelocity - omega * impulse) * decay;
      this.yaw += overshoots ? -gap : left - gap;
      math.x = 0.5 * this.yaw;
      computeSin(math);
      this.y = math.result;
      this.w = math.cos;
    }
    this.speedPercent += (percent - this.speedPercent) * (dt / (this.speedSmoothTime + dt));

    const perPixel = this.mouseSensitivity * (0.1 * RADIANS);
    const pitch = this.cameraPitch + this.mouseY * perPixel;
    this.cameraYaw += this.mouseX * perPixel;
    this.cameraPitch = pitch < -35 * RADIANS ? -35 * RADIANS : pitch > 60 * RADIANS ? 60 * RADIANS : pitch;
    this.mouseX = this.mouseY = 0;
  }
}

function cameraRelative(): Subject {
  const { keys, stickX, stickY, cameraYaw } = recordInput();
  const player = new CameraRelative();
  return {
    period: FRAMES,
    step(frame) {
      player.keys = keys[frame];
      player.stickX = stickX[frame];
      player.stickY = stickY[frame];
      player.cameraYaw = cameraYaw[frame];
      player.step(STEP);
    },
    observe: () => observation(player, player, player.moveX, player.moveY),
  };
}

function smoothTurn(): Subject {
  const { keys, stickX, stickY, mouseX, mouseY } = recordInput();
  const player = new SmoothTurn();
  return {
    period: FRAMES,
    step(frame) {
      player.keys = keys[frame];
      player.stickX = stickX[frame];
      player.stickY = stickY[frame];
      player.mouseX = mouseX[frame];
      player.mouseY = mouseY[frame];
      player.step(STEP);
    },
    observe: () => observation(player, player, player.speedPercent),
  };
}

export const create = ({ controller }: { controller: ControllerName }): Subject =>
  controller === 'camera-relative' ? cameraRelative() : smoothTurn();
