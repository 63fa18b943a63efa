import type { Object3D } from 'three';
import { TransformWatcher } from './transform-watcher.ts';

/** A followed object or one above it, which the followed objects below it share. */
class Link extends TransformWatcher {
  above: Link | undefined = undefined;
  /** The frame in which it was last polled, and whether it or one above it had moved by then. */
  frame = -1;
  hasMoved = false;
}

/** The objects that are checked for motion each frame. */
export class FollowedObjects {
  /** Each with whether it had a parent when it was last added or moved. */
  private readonly objects = new Map<Object3D, { link: Link; hadParent: boolean }>();
  private readonly links = new WeakMap<Object3D, Link>();
  private frame = 0;

  add(object: Object3D): void {
    this.objects.set(object, { link: this.linkOf(object), hadParent: object.parent !== null });
  }

  delete(object: Object3D): void {
    this.objects.delete(object);
  }

  clear(): void {
    this.objects.clear();
  }

  /** Visits those that may have moved in the scene since the last call. */
  forEachMoved(visit: (object: Object3D) => void): void {
    this.frame++;
    for (const { link, hadParent } of this.objects.values()) {
      // An object that has left the scene has no place in it to follow.
      if (this.hasMoved(link) && (link.object.parent || !hadParent)) visit(link.object);
    }
  }

  private linkOf(object: Object3D): Link {
    const link = this.links.get(object) ?? new Link(object);
    this.links.set(object, link);
    link.above = object.parent ? this.linkOf(object.parent) : undefined;
    // It may be moved back before the next frame, to where it was last polled.
    link.frame = -1;
    return link;
  }

  private hasMoved(link: Link): boolean {
    if (link.frame === this.frame) return link.hasMoved;
    const { parent } = link.object;
    const hasChanged = link.poll() || link.frame < 0;
    if (hasChanged && (link.above?.object ?? null) !== parent) link.above = parent ? this.linkOf(parent) : undefined;
    link.hasMoved = (link.above !== undefined && this.hasMoved(link.above)) || hasChanged;
    link.frame = this.frame;
    return link.hasMoved;
  }
}
