import type { BodyType, Collider, Placement } from '../level.ts';
import type { TagMasks } from '../tags.ts';
import { Body } from './body.ts';
import { BoundsTree } from './bounds-tree.ts';
import { Clocks, type Step } from './clocks.ts';
import { LazyCompound, spanOf } from './compound.ts';
import type { Region } from './region.ts';

/** So many bodies at rest are searched one by one before the tree is built again. */
const MAX_UNINDEXED = 16;
/** Searches between two checks for moved bodies that have come to rest. */
const REVIEW_INTERVAL = 4096;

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
  /** How many steps have begun with a motion, and the bodies of the last. */
  private motions = 0;
  private readonly moved: Body[] = [];
  /** The time of the step that they were last given to, or NaN once a step has begun without them. */
  private motionTime = NaN;
  private readonly clocks = new Clocks();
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

  /** Gives a body that the others then move with. */
  group(bodies: readonly Body[]): Body {
    const members = [...new Set(bodies)].filter((body) => body.triangles.length > 0);
    for (const body of members) {
      body.parent?.release(body);
      body.settle();
      this.pending.delete(body);
      this.unindex(body);
    }
    const carrier = this.add(spanOf(members), undefined, 'kinematic');
    carrier.compound = new LazyCompound(carrier, members);
    this.unindexed = this.unindexed.filter((body) => !body.parent);
    return carrier;
  }

  /** Every body but those that carry a compound, each where it now stands. */
  list(): Body[] {
    for (const { compound } of this.all.values()) compound?.bodies();
    return [...this.all.values()].filter((body) => !body.compound);
  }

  move(body: Body, pose: Placement, teleport = body.id >= this.firstNewId): void {
    this.detach(body);
    if (body.compound) body.compound.moves++;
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
    for (const member of body.compound?.bodies() ?? []) this.detach(member);
    this.detach(body);
    this.all.delete(body.id);
    this.pending.delete(body);
    const place = body.slot < 0 ? this.unindexed.lastIndexOf(body) : -1;
    if (place >= 0) this.unindexed.splice(place, 1);
    this.unindex(body);
    this.found.length = 0;
  }

  clear(): void {
    this.all.clear();
    this.pending.clear();
    this.found.length = this.moved.length = 0;
    this.reindex();
  }

  /** The host moves a collider at no particular time. Its motion belongs to each character's next step. */
  beginStep(step: Step): void {
    const isNew = this.pending.size > 0;
    this.firstNewId = this.nextId;
    if (isNew) this.beginMotion(step);
    const { moved } = this;
    const isTaken = this.clocks.takesMotion(step, this.motions, isNew);
    if (!isNew && (isTaken ? this.motionTime === step.time : Number.isNaN(this.motionTime))) return;
    this.motionTime = isTaken ? step.time : NaN;
    for (let i = 0; i < moved.length; i++) {
      if (!moved[i].hasMotion) continue;
      moved[i].motionTime = this.motionTime;
      moved[i].motionSeconds = step.time - step.since;
    }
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
      if (body) count = this.collect(body, region, count);
    }
    for (let i = 0; i < unindexed.length; i++) {
      if (region.intersects(unindexed[i].bounds, 0)) count = this.collect(unindexed[i], region, count);
    }
    return count;
  }

  /** Ends the last motion, unless that began earlier in this very step, and takes the pending bodies into a new one. */
  private beginMotion(step: Step): void {
    const { moved, pending } = this;
    let count = 0;
    for (let i = 0; i < moved.length; i++) {
      if (moved[i].motionTime === step.time) moved[count++] = moved[i];
      else moved[i].motionTime = NaN;
    }
    for (const body of pending) if (!body.previous.equals(body.transform)) moved[count++] = body;
    moved.length = count;
    pending.clear();
    this.motions++;
  }

  /** Adds a body, or its members that meet the region, to the `count` that were found. Gives the new count. */
  private collect(body: Body, region: Region, count: number): number {
    const { compound } = body;
    const added = compound ? compound.search(region) : 1;
    for (let i = 0; i < added; i++) this.insert(compound ? compound.found[i] : body, count + i);
    return count + added;
  }

  /** Takes a body out of its compound, with the motion that it has had from that. */
  private detach(body: Body): void {
    const { parent } = body;
    if (!parent) return;
    parent.release(body);
    if (this.pending.has(parent.carrier)) this.pending.add(body);
    this.unindexed.push(body);
    this.additions++;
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
    const bodies = [...this.all.values()].filter((body) => body.triangles.length > 0 && !body.parent);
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
