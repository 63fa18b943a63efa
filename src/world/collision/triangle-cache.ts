import { CAST, MOVE, QUERY_SIZE, TAG_SET } from '../../runtime/world.ts';
import { hasAny, readOptional } from '../arguments.ts';
import type { Bodies } from './bodies.ts';
import { DISPLACED, MOVING, STILL, type Body } from './body.ts';
import { Region } from './region.ts';
import { IDENTITY, Transform } from './transform.ts';
import type { Triangle } from './triangle.ts';
import { TriangleList } from './triangle-list.ts';
import { TRIANGLE_SIZE } from './triangles.ts';
import type { Vector } from './vector.ts';

const safe = new Float64Array(QUERY_SIZE);
const local = new Region();
const inWorld = new Region();
/** The world as the frame sees it. */
const worldInFrame = new Transform();

/**
 * The triangles within a region at one time. No query reads what an earlier one gathered.
 *
 * The region and the triangles are in the query's frame, where the capsule's up direction is +Y. So the code that
 * reads them knows of no other up.
 */
export class TriangleCache {
  time = NaN;
  readonly region = new Region();
  /** False when the frame is the world's own. */
  hasFrame = false;
  readonly frame = new Transform();

  // Which bodies are gathered.
  seesSolids = true;
  seesTriggers = false;
  onlyTags = 0;
  ignoredTags = 0;
  maxMobility = MOVING;
  onlyBody: Body | undefined = undefined;
  ignoredBody: Body | undefined = undefined;
  /** The body that the capsule rides. It counts as at rest, since the capsule has already moved with it. */
  riddenBody: Body | undefined = undefined;

  readonly triangles = new TriangleList();
  /** The bodies near the region, even a box that holds all of it and so gives no triangle. */
  readonly bodies: Body[];
  bodyCount = 0;
  /** The greatest among `bodies`. */
  mobility = STILL;

  private tagSet = 0;
  /** Of `bodies`, in the frame. */
  private readonly transforms: Transform[] = [];
  private readonly source: Bodies;

  constructor(source: Bodies) {
    this.source = source;
    this.bodies = source.found;
  }

  /** Reads a query's tag set, and gathers every solid in world space from here on. */
  beginQuery(query: Float64Array): void {
    const set = query.length > TAG_SET ? query[TAG_SET] | 0 : 0;
    this.tagSet = set > 0 && set < this.source.tagMasks.setCount ? set : 0;
    this.seesSolids = true;
    this.seesTriggers = this.hasFrame = false;
    this.onlyTags = this.ignoredTags = 0;
    this.onlyBody = this.ignoredBody = this.riddenBody = undefined;
  }

  readFilter(query: Float64Array): void {
    readOptional(query, CAST.only, CAST.triggers, safe);
    this.onlyTags = safe[CAST.only] | 0;
    this.ignoredTags = safe[CAST.ignore] | 0;
    this.seesTriggers = safe[CAST.triggers] !== 0;
  }

  readFrame(query: Float64Array): void {
    if (!hasAny(query, MOVE.frameX)) return;
    readOptional(query, MOVE.frameX, MOVE.frameW, safe);
    // A frame that only turns about the vertical changes nothing for a capsule.
    this.hasFrame = safe[MOVE.frameX] !== 0 || safe[MOVE.frameZ] !== 0;
    if (!this.hasFrame) return;
    this.frame.setQuaternion(safe, MOVE.frameX);
    worldInFrame.setRelative(IDENTITY, this.frame);
  }

  /** For a point or a direction alike, since the frame shares the world's origin. */
  toFrame(vector: Vector): void {
    if (this.hasFrame) this.frame.directionToLocal(vector);
  }

  toWorld(vector: Vector): void {
    if (this.hasFrame) this.frame.toWorld(vector);
  }

  gather(): void {
    const { bodies } = this;
    if (this.hasFrame) inWorld.localize(this.region, worldInFrame);
    const found = this.source.search(this.hasFrame ? inWorld : this.region);
    this.triangles.clear();
    this.bodyCount = 0;
    this.mobility = STILL;
    for (let i = 0; i < found; i++) {
      const body = bodies[i];
      const isMoving = body.movesAt(this);
      body.mobility = isMoving && body !== this.riddenBody ? MOVING : isMoving || body.isDisplaced ? DISPLACED : STILL;
      if (!this.accepts(body)) continue;
      if (body.mobility > this.mobility) this.mobility = body.mobility;
      if (body.route) body.poseAt(this);
      bodies[this.bodyCount] = body;
      if (this.hasFrame) (this.transforms[this.bodyCount] ??= new Transform()).setRelative(body.transform, this.frame);
      this.gatherBody(body);
      this.bodyCount++;
    }
  }

  ownerOf(triangle: Triangle): Body {
    return this.bodies[triangle.owner];
  }

  /** The pose in the frame of one of `bodies`. */
  transformOf(owner: number): Transform {
    return this.hasFrame ? this.transforms[owner] : this.bodies[owner].transform;
  }

  /** A mask in the query's tag set. */
  tagsOf(body: Body): number {
    return body.masks[this.tagSet];
  }

  private accepts(body: Body): boolean {
    if (!(body.isTrigger ? this.seesTriggers : this.seesSolids) || body.mobility > this.maxMobility) return false;
    if (body === this.ignoredBody || (this.onlyBody !== undefined && body !== this.onlyBody)) return false;
    if ((this.onlyTags | this.ignoredTags) === 0) return true;
    const tags = this.tagsOf(body);
    return (tags & this.ignoredTags) === 0 && (this.onlyTags === 0 || (tags & this.onlyTags) !== 0);
  }

  private gatherBody({ triangles, tree, needsTransform }: Body): void {
    const transform = needsTransform ? this.transformOf(this.bodyCount) : this.hasFrame ? worldInFrame : undefined;
    if (transform) local.localize(this.region, transform);
    const region = transform ? local : this.region;
    if (tree) {
      const found = tree.search(region);
      for (let i = 0; i < found; i++) this.append(triangles, tree.found[i] * TRIANGLE_SIZE, transform);
      return;
    }
    for (let at = 0; at < triangles.length; at += TRIANGLE_SIZE) {
      if (region.intersects(triangles, at)) this.append(triangles, at, transform);
    }
  }

  private append(source: Float64Array, from: number, transform: Transform | undefined): void {
    const triangle = this.triangles.append();
    triangle.read(source, from);
    triangle.owner = this.bodyCount;
    if (transform) triangle.transform(transform);
  }
}
