// Each script as a careful three.js programmer would port it: an Object3D, a camera, and vectors that are reused.
// It avoids lookAt, worldToLocal and getWorldDirection, which would update matrices.
import { MathUtils, Object3D, PerspectiveCamera, Quaternion, Vector2, Vector3 } from 'three';
import type { Subject } from '../harness/subject.ts';
import { FRAMES, observation, SHIFT, STEP, type ControllerName } from './recorded-input.ts';
import { AngleDamper, Axis, Input, TUNING } from './unity.ts';

const input = new Input();
const horizontal = new Axis(input, 'Horizontal');
const vertical = new Axis(input, 'Vertical');
const player = new Object3D();
const camera = new PerspectiveCamera();
camera.rotation.order = 'YXZ';

function cameraRelative(): Subject {
  const [right, forward, direction, local] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  const inverse = new Quaternion();

  function update(dt: number): void {
    right.set(1, 0, 0).applyQuaternion(camera.quaternion).projectOnPlane(player.up).normalize();
    forward.set(0, 0, 1).applyQuaternion(camera.quaternion).projectOnPlane(player.up).normalize();
    direction.copy(right).multiplyScalar(horizontal.ease(dt)).addScaledVector(forward, vertical.ease(dt));
    direction.clampLength(0, 1);
    if (direction.lengthSq() >= 1e-10) {
      player.position.addScaledVector(direction, TUNING.maxSpeed * dt);
      if (TUNING.faceMovement) player.rotation.y = Math.atan2(direction.x, direction.z);
    }
    local.copy(direction).applyQuaternion(inverse.copy(player.quaternion).invert());
  }

  return {
    period: FRAMES,
    step(frame) {
      input.poll(frame);
      camera.rotation.set(input.cameraPitch * MathUtils.DEG2RAD, input.cameraYaw * MathUtils.DEG2RAD, 0);
      update(STEP);
    },
    observe: () => observation(player.position, player.quaternion, local.x, local.z),
  };
}

function smoothTurn(): Subject {
  const wish = new Vector2();
  const damper = new AngleDamper();
  const animator = { speedPercent: 0 };

  function update(dt: number): void {
    const amount = wish.set(horizontal.raw(), vertical.raw()).normalize().length();
    const running = (input.keys & SHIFT) !== 0;
    if (amount > 0) {
      player.translateZ((running ? TUNING.runSpeed : TUNING.walkSpeed) * amount * dt);
      const heading = Math.atan2(wish.x, wish.y) + camera.rotation.y;
      player.rotation.y = damper.damp(player.rotation.y, heading, TUNING.turnSmoothTime, dt);
    }
    const percent = (running ? 0.75 : 0.25) * amount;
    animator.speedPercent = MathUtils.lerp(animator.speedPercent, percent, dt / (TUNING.speedSmoothTime + dt));
  }

  function orbit(): void {
    const pitch = camera.rotation.x + input.mouseY * TUNING.radiansPerPixel;
    const yaw = camera.rotation.y + input.mouseX * TUNING.radiansPerPixel;
    camera.rotation.set(MathUtils.clamp(pitch, TUNING.lowestPitch, TUNING.highestPitch), yaw, 0);
  }

  return {
    period: FRAMES,
    step(frame) {
      input.poll(frame);
      update(STEP);
      orbit();
    },
    observe: () => observation(player.position, player.quaternion, animator.speedPercent),
  };
}

export const create = ({ controller }: { controller: ControllerName }): Subject =>
  controller === 'camera-relative' ? cameraRelative() : smoothTurn();
