import { Matrix4, type Object3D } from 'three';
import type { LevelWorld } from '../world/world.ts';
import { isClose, ObjectCollider } from './object-collider.ts';
import { TransformWatcher } from './transform-watcher.ts';

/** An object below the group's own that has not moved within it. */
class Part extends TransformWatcher {
  /** The last call of `findLoose` that met it. */
  visit = 0;
  collider: ObjectCollider | undefined = undefined;
}

const predicted = new Matrix4();

/** The colliders below an object that move with it, as one group of the world. */
export class MeshGroup extends ObjectCollider {
  private readonly parts = new Map<Object3D, Part>();
  private visits = 0;
  private size = 0;

  /** Groups those of the colliders that have moved just as the first has. World matrices must be up to date. */
  constructor(world: LevelWorld, object: Object3D, candidates: readonly ObjectCollider[]) {
    for (const collider of candidates) collider.group?.release(collider);
    const change = candidates[0].matrix.clone().invert().premultiply(candidates[0].object.matrixWorld);
    const members = candidates.filter(
      ({ matrix, object: mesh }) =>
        mesh !== object && isClose(predicted.multiplyMatrices(change, matrix), mesh.matrixWorld, 1e-9),
    );
    const before = candidates[0].matrix.equals(candidates[0].object.matrixWorld)
      ? object.matrixWorld
      : change.invert().multiply(object.matrixWorld);
    super(object, world.group(members.map(({ handle }) => handle)), before);
    this.size = members.length;
    for (const collider of members) {
      collider.group = this;
      this.partOf(collider.object).collider = collider;
    }
  }

  /** Takes a member out, and leaves it where the group has taken it. */
  release(collider: ObjectCollider): void {
    const part = this.parts.get(collider.object);
    if (part) part.collider = undefined;
    this.size--;
    collider.group = undefined;
    collider.catchUp(this);
  }

  isEmpty(): boolean {
    return this.size === 0;
  }

  /** Leaves every member where it is. */
  dissolve(): void {
    for (const { collider } of this.parts.values()) if (collider) this.release(collider);
    this.handle.remove();
  }

  /** From now on, an object below the group's own is loose. */
  loosen(object: Object3D): void {
    const part = this.parts.get(object);
    if (part?.collider) this.release(part.collider);
    this.parts.delete(object);
  }

  /** Gives the topmost objects below its own that do not move with it, and lets go of the members that have left. */
  findLoose(hasCollider: (object: Object3D) => boolean): Object3D[] {
    const loose: Object3D[] = [];
    const visit = ++this.visits;
    let met = 0;
    const search = ({ children }: Object3D): void => {
      for (const child of children) {
        const part = this.parts.get(child);
        if (part && !part.poll() && (part.collider || !hasCollider(child))) {
          part.visit = visit;
          met++;
          search(child);
        } else loose.push(child);
      }
    };
    search(this.object);
    if (met < this.parts.size) for (const [object, part] of this.parts) if (part.visit !== visit) this.loosen(object);
    return loose;
  }

  private partOf(object: Object3D): Part {
    const part = this.parts.get(object) ?? new Part(object);
    if (!this.parts.has(object) && object.parent && object.parent !== this.object) this.partOf(object.parent);
    this.parts.set(object, part);
    return part;
  }
}
