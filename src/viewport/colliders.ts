import { PropertyBinding, type AnimationClip, type Mesh, type Object3D } from 'three';
import type { TriangleMesh } from '../world/level.ts';
import type { LevelWorld } from '../world/world.ts';
import { FollowedObjects } from './followed-objects.ts';
import { MeshGroup } from './mesh-group.ts';
import { ObjectCollider } from './object-collider.ts';
import { ScenePlatform } from './scene-platform.ts';
import { colliderMeshes, toTriangleMesh } from './triangles.ts';
import type { PlatformMotion } from './world-types.ts';
import { lineageOf } from './user-data.ts';

/** So many meshes below an object move as one group. */
const LEAST_GROUP = 16;

/** The objects at and below `root` that the clips move. */
function animatedObjects(root: Object3D, clips: readonly AnimationClip[]): Object3D[] {
  const names = clips.flatMap(({ tracks }) => tracks.map(({ name }) => PropertyBinding.parseTrackName(name).nodeName));
  return [...new Set(names)].flatMap((name) => (PropertyBinding.findNode(root, name) as Object3D | null) ?? []);
}

/** Keeps a world's colliders in step with the objects that they were made from: one for each mesh and platform. */
export class SceneColliders {
  private readonly world: LevelWorld;
  private readonly meshes = new Map<Object3D, ObjectCollider>();
  private readonly groups = new Map<Object3D, MeshGroup>();
  private readonly platforms = new Map<Object3D, ScenePlatform>();
  private readonly objects = new Map<number, Object3D>();
  /** The objects that were given to `add`. */
  private readonly roots = new Set<Object3D>();
  /** Meshes that were taken out, and which `move` therefore does not bring in. */
  private readonly removed = new WeakSet<Object3D>();
  private readonly followed = new FollowedObjects();
  /** Those that moved in this frame. */
  private readonly moving = new Set<ObjectCollider>();
  /** Those that were added in this frame. Moving one is still part of placing it. */
  private readonly added = new Set<ObjectCollider>();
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
    const colliders = meshes.map((mesh, index) => this.addMesh(mesh, triangles[index]));
    const group = this.makeGroup(object, colliders);
    if (group) this.added.add(group);
    this.roots.add(object);
    for (const each of [object, ...animatedObjects(object, clips)]) this.followed.add(each);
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
    if (this.moveMeshes(object, teleport) || this.roots.has(object)) return this.followed.add(object);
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
    this.followed.forEachMoved((object) => this.moveMeshes(object, false));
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
    const { meshes, groups, platforms, objects, roots, followed, moving, added } = this;
    for (const collection of [meshes, groups, platforms, objects, roots, followed, moving, added]) collection.clear();
  }

  private meshesBelow(object: Object3D): Mesh[] {
    return colliderMeshes(object, (below) => this.platforms.has(below));
  }

  private isBelowRoot(object: Object3D): boolean {
    return lineageOf(object).some((each) => this.roots.has(each));
  }

  /** Tells whether there is a collider at or below the object. */
  private moveMeshes(object: Object3D, teleport: boolean): boolean {
    object.updateWorldMatrix(true, false);
    const group = this.groups.get(object);
    if (group?.hasSameLineage() && this.moveGroup(group, teleport)) return true;
    this.removeGroup(object);

    object.updateWorldMatrix(false, true);
    const colliders: ObjectCollider[] = [];
    object.traverse((each) => {
      const collider = this.meshes.get(each);
      if (collider) colliders.push(collider);
    });
    const isAtRest = (each: ObjectCollider): boolean =>
      !this.added.has(each) && !this.moving.has(each) && each.hasSameLineage();
    const made = this.makeGroup(object, colliders.filter(isAtRest));
    if (made && this.moveGroup(made, teleport)) return true;
    this.removeGroup(object);
    for (const collider of colliders) this.moveMesh(collider, teleport);
    return colliders.length > 0;
  }

  /** Gives false, and moves nothing, if the object has been scaled. */
  private moveGroup(group: MeshGroup, teleport: boolean): boolean {
    if (!group.canFollow()) return false;
    const own = this.meshes.get(group.object);
    if (own) this.moveMesh(own, teleport);
    for (const loose of group.findLoose((each) => this.meshes.has(each))) this.moveMeshes(loose, teleport);
    if (group.follow() === 'rigid') this.beginMotion(group, teleport);
    return true;
  }

  private moveMesh(collider: ObjectCollider, teleport: boolean): void {
    const mesh = collider.object as Mesh;
    if (!collider.hasSameLineage()) collider.lineage = lineageOf(mesh);
    if (collider.group?.hasMoved === false && collider.matrix.equals(mesh.matrixWorld)) return;
    collider.group?.release(collider);
    const change = collider.follow();
    if (change === 'shape') this.addMesh(mesh, toTriangleMesh(mesh));
    if (change === 'rigid') this.beginMotion(collider, teleport);
  }

  private beginMotion(collider: ObjectCollider, teleport: boolean): void {
    const isTeleport = teleport || this.added.has(collider);
    collider.place(1, isTeleport);
    if (!isTeleport && !this.isStepping) return void this.moving.add(collider);
    collider.endMotion();
    this.moving.delete(collider);
  }

  private makeGroup(object: Object3D, colliders: ObjectCollider[]): MeshGroup | undefined {
    if (colliders.length < LEAST_GROUP) return undefined;
    this.removeGroup(object);
    for (const above of lineageOf(object)) this.groups.get(above)?.loosen(object);
    const group = new MeshGroup(this.world, object, colliders);
    this.groups.set(object, group);
    return group;
  }

  private removeGroup(object: Object3D): void {
    const group = this.groups.get(object);
    if (!group) return;
    group.dissolve();
    this.groups.delete(object);
    this.moving.delete(group);
  }

  private addMesh(mesh: Mesh, triangles: TriangleMesh): ObjectCollider {
    const collider = new ObjectCollider(mesh, this.world.add(triangles));
    this.removeMesh(mesh);
    this.removed.delete(mesh);
    this.meshes.set(mesh, collider);
    this.objects.set(collider.handle.id, mesh);
    this.added.add(collider);
    return collider;
  }

  /** Removes the meshes below an object, and those that have left it for no other added object. */
  private removeMeshes(object: Object3D): void {
    object.traverse((each) => this.removeMesh(each));
    for (const collider of [...this.meshes.values()].filter(({ lineage }) => lineage.includes(object))) {
      if (this.isBelowRoot(collider.object)) this.moveMeshes(collider.object, true);
      else this.removeMesh(collider.object);
    }
    for (const group of this.groups.values()) if (group.isEmpty()) this.removeGroup(group.object);
  }

  private removeMesh(mesh: Object3D): void {
    const collider = this.meshes.get(mesh);
    if (!collider) return;
    collider.handle.remove();
    collider.group?.release(collider);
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
