import { PropertyBinding, type AnimationClip, type Matrix4, type Mesh, type Object3D } from 'three';
import type { TriangleMesh } from '../world/level.ts';
import type { LevelWorld } from '../world/world.ts';
import { MeshCollider } from './mesh-collider.ts';
import { ScenePlatform } from './scene-platform.ts';
import { colliderMeshes, toTriangleMesh } from './triangles.ts';
import type { PlatformMotion } from './world-types.ts';
import { lineageOf } from './user-data.ts';

/** The objects at and below `root` that the clips move. */
function animatedObjects(root: Object3D, clips: readonly AnimationClip[]): Object3D[] {
  const names = clips.flatMap(({ tracks }) => tracks.map(({ name }) => PropertyBinding.parseTrackName(name).nodeName));
  return [...new Set(names)].flatMap((name) => (PropertyBinding.findNode(root, name) as Object3D | null) ?? []);
}

/** Keeps a world's colliders in step with the objects that they were made from: one for each mesh and platform. */
export class SceneColliders {
  private readonly world: LevelWorld;
  private readonly meshes = new Map<Object3D, MeshCollider>();
  private readonly platforms = new Map<Object3D, ScenePlatform>();
  private readonly objects = new Map<number, Object3D>();
  /** The objects that were given to `add`. */
  private readonly roots = new Set<Object3D>();
  /** Meshes that were taken out, and which `move` therefore does not bring in. */
  private readonly removed = new WeakSet<Object3D>();
  /** The objects that are checked for motion each frame, with how they last stood. */
  private readonly followed = new Map<Object3D, { matrix: Matrix4; hadParent: boolean }>();
  /** Those that moved in this frame. */
  private readonly moving = new Set<MeshCollider>();
  /** Those that were added in this frame. Moving one is still part of placing it. */
  private readonly added = new Set<MeshCollider>();
  private isStepping = false;

  constructor(world: LevelWorld) {
    this.world = world;
  }

  objectOf(collider: number): Object3D | undefined {
    return this.objects.get(collider);
  }

  add(object: Object3D, clips: readonly AnimationClip[] = object.animations): void {
    object.updateWorldMatrix(true, true);
    const meshes = this.meshesBelow(object);
    // Reading can throw, and then nothing has changed.
    const triangles = meshes.map(toTriangleMesh);
    this.removePlatform(object);
    if (this.roots.has(object)) this.removeMeshes(object);
    meshes.forEach((mesh, index) => this.addMesh(mesh, triangles[index]));
    this.roots.add(object);
    for (const each of [object, ...animatedObjects(object, clips)]) this.follow(each);
  }

  addPlatform(object: Object3D, motion: PlatformMotion): void {
    const platform = new ScenePlatform(this.world, object, motion);
    this.removePlatform(object);
    this.removeMeshes(object);
    this.roots.delete(object);
    this.followed.delete(object);
    this.platforms.set(object, platform);
    this.objects.set(platform.handle.id, object);
  }

  move(object: Object3D, teleport = false): void {
    if (this.platforms.has(object)) throw new TypeError(`"${object.name}" is a platform, which the world moves.`);
    if (this.moveMeshes(object, teleport) || this.roots.has(object)) return this.follow(object);
    // What has been put below an added object since counts as a part of it.
    if (!this.isBelowRoot(object) || this.meshesBelow(object).some((mesh) => this.removed.has(mesh))) {
      throw new TypeError(`"${object.name}" is not in the world. Add it first.`);
    }
    this.add(object);
  }

  remove(object: Object3D): void {
    object.traverse((each) => {
      this.roots.delete(each);
      this.followed.delete(each);
      this.removePlatform(each);
    });
    this.removeMeshes(object);
  }

  /** Moves the colliders of the followed objects that have moved. */
  beginFrame(): void {
    let updated: Object3D | null = null;
    for (const [object, { matrix, hadParent }] of this.followed) {
      const { parent } = object;
      // An object that has left the scene has no place in it to follow.
      if (hadParent && !parent) continue;
      if (parent !== updated) parent?.updateWorldMatrix(true, false);
      updated = parent;
      object.updateWorldMatrix(false, false);
      if (matrix.equals(object.matrixWorld)) continue;
      matrix.copy(object.matrixWorld);
      this.moveMeshes(object, false);
    }
    this.added.clear();
    this.isStepping = true;
  }

  /** Spreads a frame's motion over its steps, so that a rider's speed does not depend on how many the frame has. */
  beginStep(fraction: number): void {
    for (const collider of this.moving) collider.place(fraction, false);
  }

  /** Leaves each collider where its object is, and each platform's object where the platform is at a time. */
  endFrame(time: number): void {
    this.beginStep(1);
    for (const collider of this.moving) collider.endMotion();
    if (this.moving.size > 0) this.moving.clear();
    this.isStepping = false;
    for (const platform of this.platforms.values()) platform.show(time);
  }

  clear(): void {
    const { meshes, platforms, objects, roots, followed, moving, added } = this;
    for (const collection of [meshes, platforms, objects, roots, followed, moving, added]) collection.clear();
  }

  private meshesBelow(object: Object3D): Mesh[] {
    return colliderMeshes(object, (below) => this.platforms.has(below));
  }

  private isBelowRoot(object: Object3D): boolean {
    return lineageOf(object).some((each) => this.roots.has(each));
  }

  private follow(object: Object3D): void {
    this.followed.set(object, { matrix: object.matrixWorld.clone(), hadParent: object.parent !== null });
  }

  /** Tells whether there is a collider at or below the object. */
  private moveMeshes(object: Object3D, teleport: boolean): boolean {
    let isFound = false;
    object.updateWorldMatrix(true, true);
    object.traverse((each) => {
      const collider = this.meshes.get(each);
      if (collider) this.moveMesh(collider, teleport || this.added.has(collider));
      isFound ||= collider !== undefined;
    });
    return isFound;
  }

  private moveMesh(collider: MeshCollider, teleport: boolean): void {
    const change = collider.follow();
    if (change === 'shape') this.addMesh(collider.mesh, toTriangleMesh(collider.mesh));
    if (change !== 'rigid') return;
    collider.place(1, teleport);
    if (!teleport && !this.isStepping) return void this.moving.add(collider);
    collider.endMotion();
    this.moving.delete(collider);
  }

  private addMesh(mesh: Mesh, triangles: TriangleMesh): void {
    const collider = new MeshCollider(this.world, mesh, triangles);
    this.removeMesh(mesh);
    this.removed.delete(mesh);
    this.meshes.set(mesh, collider);
    this.objects.set(collider.handle.id, mesh);
    this.added.add(collider);
  }

  /** Removes the meshes below an object, and those that have left it for no other added object. */
  private removeMeshes(object: Object3D): void {
    object.traverse((each) => this.removeMesh(each));
    for (const collider of [...this.meshes.values()].filter(({ lineage }) => lineage.includes(object))) {
      if (this.isBelowRoot(collider.mesh)) this.moveMeshes(collider.mesh, true);
      else this.removeMesh(collider.mesh);
    }
  }

  private removeMesh(mesh: Object3D): void {
    const collider = this.meshes.get(mesh);
    if (!collider) return;
    collider.handle.remove();
    this.meshes.delete(mesh);
    this.objects.delete(collider.handle.id);
    this.moving.delete(collider);
    this.removed.add(mesh);
  }

  private removePlatform(object: Object3D): void {
    const platform = this.platforms.get(object);
    if (!platform) return;
    platform.handle.remove();
    this.platforms.delete(object);
    this.objects.delete(platform.handle.id);
  }
}
