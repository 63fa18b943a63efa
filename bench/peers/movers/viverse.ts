import { BvhCharacterPhysics, BvhPhysicsWorld } from '@pmndrs/viverse';
import { Group, Object3D, Vector3 } from 'three';
import { DEFAULT_CAPSULE } from '../../../src/runtime/capsule.ts';
import type { Level } from '../../../src/world/index.ts';
import { STEP } from '../../controllers/recorded-input.ts';
import type { Subject } from '../../harness/subject.ts';
import type { LevelName } from '../../subjects/levels.ts';
import { play, type Mover } from './player.ts';
import { sceneOf } from '../../subjects/level-shapes.ts';

function createMover(level: Level): Mover {
  const world = new BvhPhysicsWorld();
  // It merges a static body into one tree.
  world.addBody(sceneOf(level), false);
  const physics = new BvhCharacterPhysics(world);
  const options = {
    capsuleRadius: DEFAULT_CAPSULE.radius,
    capsuleHeight: DEFAULT_CAPSULE.height,
    gravity: NaN,
    linearDamping: 0,
  };
  const model = new Object3D();
  // It reads the position only of a model that has a parent.
  const scene = new Group().add(model);
  scene.matrixAutoUpdate = false;
  const jump = new Vector3();
  return {
    place: (player) => model.position.copy(player),
    move(player) {
      // It keeps the vertical velocity itself.
      physics.inputVelocity.set(player.velocityX, 0, player.velocityZ);
      if (player.jumped) physics.applyVelocity(jump.setY(player.velocityY));
      options.gravity = player.gravity;
      physics.update(model, STEP, options);
      ({ x: player.x, y: player.y, z: player.z } = model.position);
      player.grounded = physics.isGrounded && player.velocityY <= 0;
    },
  };
}

export const create = ({ level }: { level: LevelName }): Subject => play(level, createMover);
