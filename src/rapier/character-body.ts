import type * as Rapier from '@dimforge/rapier3d-compat';
import { Quaternion, Vector3 } from 'three';
import type { Controller } from '../runtime/controller.ts';
import { quaternionToScene, vectorToScene } from '../viewport/space.ts';
import type { RapierModule } from './shapes.ts';

/** Metres a second. A character that goes faster was teleported, and must not fling what it lands beside. */
const TELEPORT_SPEED = 150;
/**
 * Metres a second squared. It overcomes any usual friction, and is low enough that a light body cannot run far ahead
 * of the character in a step. So a pushed body keeps the character's pace.
 */
const PUSH_ACCELERATION = 20;

const center = new Vector3();
const up = new Vector3();
const frame = new Quaternion();

/** A character's capsule as a kinematic body, which Rapier's objects and sensors meet. */
export class CharacterBody {
  readonly body: Rapier.RigidBody;
  readonly collider: Rapier.Collider;
  private readonly controller: Controller;
  private radius = NaN;
  private halfAxis = NaN;

  constructor(rapier: RapierModule, physics: Rapier.World, controller: Controller) {
    this.controller = controller;
    this.body = physics.createRigidBody(rapier.RigidBodyDesc.kinematicPositionBased());
    const description = rapier.ColliderDesc.capsule(1, 1).setActiveCollisionTypes(rapier.ActiveCollisionTypes.ALL);
    this.collider = physics.createCollider(description, this.body);
    this.follow(0);
  }

  /** Has the body come to where the character is, in Rapier's next step. */
  follow(dt: number): void {
    const { controller, body } = this;
    const { radius, skin, height } = controller.program.capsule;
    const heightSlot = controller.slot('capsule.height');
    const halfAxis = Math.max(0, (heightSlot < 0 ? height : controller.state[heightSlot]) / 2 - radius);
    // With half of the skin, it does not press on what the character stands on or walks along.
    if (radius + skin / 2 !== this.radius) this.collider.setRadius((this.radius = radius + skin / 2));
    if (halfAxis !== this.halfAxis) this.collider.setHalfHeight((this.halfAxis = halfAxis));
    this.readUp();
    vectorToScene(controller.position, center).addScaledVector(up, halfAxis + radius + skin);
    if (center.distanceTo(body.translation()) >= TELEPORT_SPEED * dt) body.setTranslation(center, true);
    body.setNextKinematicTranslation(center);
    body.setNextKinematicRotation(frame);
  }

  /** Pushes a body that the character walks into, level and through its centre of mass, so that it does not topple. */
  push(body: Rapier.RigidBody, normal: ArrayLike<number>, force: number, dt: number): void {
    this.readUp();
    const direction = vectorToScene(normal).projectOnPlane(up).normalize();
    body.applyImpulse(direction.multiplyScalar(-Math.min(force, body.mass() * PUSH_ACCELERATION) * dt), true);
  }

  private readUp(): void {
    up.set(0, 1, 0).applyQuaternion(quaternionToScene(this.controller.frame, frame));
  }
}
