import RAPIER from '@dimforge/rapier3d-compat';
import { MathUtils } from 'three';
import { DEFAULT_CAPSULE } from '../../../src/runtime/capsule.ts';
import type { Level } from '../../../src/world/index.ts';
import { STEP } from '../../controllers/recorded-input.ts';
import type { Subject } from '../../harness/subject.ts';
import type { LevelName } from '../../subjects/levels.ts';
import { GROUND_SNAP, play, type Mover } from './player.ts';
import { shapesOf } from '../../subjects/level-shapes.ts';

/** The gap that Rapier's manual suggests. */
const OFFSET = 0.01;
const MIDDLE = DEFAULT_CAPSULE.height / 2;

function createMover(level: Level): Mover {
  const { boxes, meshes } = shapesOf(level);
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  for (const { center, halfSize, rotation } of boxes) {
    const box = RAPIER.ColliderDesc.cuboid(halfSize.x, halfSize.y, halfSize.z);
    world.createCollider(box.setTranslation(center.x, center.y, center.z).setRotation(rotation));
  }
  for (const { positions, indices } of meshes) world.createCollider(RAPIER.ColliderDesc.trimesh(positions, indices));
  // This one step builds the tree that its queries use.
  world.step();

  const capsule = world.createCollider(
    RAPIER.ColliderDesc.capsule(MIDDLE - DEFAULT_CAPSULE.radius, DEFAULT_CAPSULE.radius),
  );
  const controller = world.createCharacterController(OFFSET);
  controller.setMaxSlopeClimbAngle(MathUtils.degToRad(DEFAULT_CAPSULE.slopeLimit));
  controller.setMinSlopeSlideAngle(MathUtils.degToRad(DEFAULT_CAPSULE.slopeLimit));
  controller.enableAutostep(DEFAULT_CAPSULE.stepOffset, 0.1, false);
  controller.enableSnapToGround(GROUND_SNAP);
  const [center, motion] = [new RAPIER.Vector3(NaN, NaN, NaN), new RAPIER.Vector3(NaN, NaN, NaN)];
  const place: Mover['place'] = ({ x, y, z }) => {
    center.x = x;
    center.y = y + MIDDLE + OFFSET;
    center.z = z;
    capsule.setTranslation(center);
  };
  return {
    place,
    move(player) {
      motion.x = player.velocityX * STEP;
      motion.y = player.grounded && player.velocityY < 0 ? -1e-4 : player.velocityY * STEP;
      motion.z = player.velocityZ * STEP;
      controller.computeColliderMovement(capsule, motion);
      const moved = controller.computedMovement(motion);
      player.x += moved.x;
      player.y += moved.y;
      player.z += moved.z;
      player.grounded = controller.computedGrounded();
      place(player);
    },
  };
}

export async function create({ level }: { level: LevelName }): Promise<Subject> {
  await RAPIER.init();
  return play(level, createMover);
}
