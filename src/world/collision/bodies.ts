import type { BodyType, Collider, Placement } from '../level.ts';
import type { TagMasks } from '../tags.ts';
import { Body } from './body.ts';
import { BoundsTree } from './bounds-tree.ts';
import type { Region } from './region.ts';

/** So many bodies at rest are searched one by one before the tree is built again. */
const MAX_UNINDEXED = 16;
/** Searches between two checks for moved bodies that have come to rest. */
const REVIEW_INTERVAL = 4096;

/** The times between which a step is taken. */
export interface Step {
  readonly since: number;
  readonly time: number;
}

const emptyTree = (): BoundsTree => new BoundsTree(new Float64Array(0), 6);

/** The colliders of a world. Those at rest are in a tree, and those that the host moves are in a list. */
export class Bodies {
  /** By id, in the order of their ids. */
  readonly all = new Map<number, Body>();
  /** What the last search found, in the order of their ids. Entries past its count are stale. */
  readonly found: Body[] = [];
  readonly tagMasks: TagMasks;
  private tree = emptyTree();
  private indexed: (Body | undefined)[] = [];
  private unindexed: Body[] = [];
  /** Those whose motion waits for the next step. */
  private readonly pending = new Set<Body>();
  private additions = 0;
  private searches = 0;
  private nextId = 1;
  /** The bodies from this id on have been in no step. */
  private firstNewId = 1;

  constructor(tagMasks: TagMasks) {
    this.tagMasks = tagMasks;
  }

  add(collider: Collider, pose?: Placement, type?: BodyType): Body {
    const body = new Body(collider, this.nextId++, pose, type);
    body.masks = this.tagMasks.masksOf(collider.tags);
    this.all.set(body.id, body);
    this.additions++;
    if (body.triangles.length > 0) this.unindexed.push(body);
    return body;
  }

  move(body: Body, pose: Placement, teleport = body.id >= this.firstNewId): void {
    const isMotion = !teleport && !body.route;
    if (isMotion && !this.pending.has(body)) body.previous.copy(body.transform);
    body.place(pose);
    if (isMotion) {
      body.boundMotion();
      this.pending.add(body);
    } else this.pending.delete(body);
    if (body.slot >= 0) this.unindexed.push(body);
    this.unindex(body);
    body.wasMoved = true;
  }

  remove(body: Body): void {
    this.all.delete(body.id);
    this.pending.delete(body);
    const place = body.slot < 0 ? this.unindexed.indexOf(body) : -1;
    if (place >= 0) this.unindexed.splice(place, 1);
    this.unindex(body);
    this.found.length = 0;
  }

  clear(): void {
    this.all.clear();
    this.pending.clear();
    this.found.length = 0;
    this.reindex();
  }

  /** The host moves a collider at no particular time. Its motion belongs to the first step that follows. */
  beginStep(step: Step): void {
    this.firstNewId = this.nextId;
    if (this.pending.size === 0) return;
    for (const body of this.pending) {
      if (body.previous.equals(body.transform)) continue;
      body.motionTime = step.time;
      body.motionSeconds = step.time - step.since;
    }
    this.pending.clear();
  }

  /** Fills `found`, and tells how many it holds. */
  search(region: Region): number {
    if (this.additions > MAX_UNINDEXED) this.reindex();
    else if (this.unindexed.length > MAX_UNINDEXED && ++this.searches > REVIEW_INTERVAL) this.review();
    const { tree, unindexed } = this;
    const inTree = tree.search(region);
    let count = 0;
    for (let i = 0; i < inTree; i++) {
      const body = this.indexed[tree.found[i]];
      if (body) this.insert(body, count++);
    }
    for (let i = 0; i < unindexed.length; i++) {
      if (region.intersects(unindexed[i].bounds, 0)) this.insert(unindexed[i], count++);
    }
    return count;
  }

  private insert(body: Body, count: number): void {
    const { found } = this;
    let place = count;
    for (; place > 0 && found[place - 1].id > body.id; place--) found[place] = found[place - 1];
    found[place] = body;
  }

  private unindex(body: Body): void {
    if (body.slot >= 0) this.indexed[body.slot] = undefined;
    body.slot = -1;
  }

  /** Puts bodies that have come to rest back in the tree, if they are enough to be worth building it. */
  private review(): void {
    const resting = this.unindexed.filter((body) => !body.wasMoved).length;
    if (resting > MAX_UNINDEXED + this.indexed.length / 16) this.reindex();
    for (const body of this.unindexed) body.wasMoved = false;
    this.searches = 0;
  }

  private reindex(): void {
    const bodies = [...this.all.values()].filter((body) => body.triangles.length > 0);
    this.indexed = [];
    this.unindexed = [];
    for (const body of bodies) {
      if (body.wasMoved) this.unindexed.push(body);
      else body.slot = this.indexed.push(body) - 1;
    }
    const bounds = new Float64Array(6 * this.indexed.length);
    for (const body of bodies) if (body.slot >= 0) bounds.set(body.bounds, 6 * body.slot);
    this.tree = new BoundsTree(bounds, 6);
    this.additions = 0;
  }
}
