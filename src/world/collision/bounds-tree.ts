import { BufferAttribute, BufferGeometry } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import type { Region } from './region.ts';

// three-mesh-bvh packs a node in eight words: six of bounds, a link, and an axis or a flagged count.
const NODE_WORDS = 8;
const LEAF_FLAG = 0xffff;
const MAX_DEPTH = 40;
const LEAF_SIZE = 4;
/** So few items are searched one by one, which saves building a tree. */
export const FEW = 12;

/** The region's bounds, where an axis can index them. */
const box = new Float64Array(6);
const pending = new Int32Array(MAX_DEPTH + 2);

/** The library indexes triangles, so each item is given to it as one that spans its bounds, rounded outward to float32. */
function proxyGeometry(items: Float64Array, stride: number): BufferGeometry {
  const count = items.length / stride;
  const positions = new Float32Array(count * 6);
  const indices = new Uint32Array(count * 3);
  for (let item = 0; item < count; item++) {
    for (let i = 0; i < 6; i++) {
      const bound = items[item * stride + i];
      positions[item * 6 + i] = bound + (i < 3 ? -1e-6 : 1e-6) * Math.abs(bound);
    }
    indices[item * 3] = 2 * item;
    indices[item * 3 + 1] = indices[item * 3 + 2] = 2 * item + 1;
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices, 1));
}

/** Finds the items whose bounds meet a region. three-mesh-bvh builds it; the traversal is ours, since theirs allocates. */
export class BoundsTree {
  /** The numbers of the items that the last search found. Any two items always come in the same order. */
  readonly found: Int32Array;
  private readonly items: Float64Array;
  private readonly stride: number;
  private readonly order: Int32Array;
  private readonly bounds: Float64Array;
  /**
   * Two for each node. A leaf has its first place in `order` and its count. A branch has its second child, and `~axis`
   * for the axis along which that lies after the first, which is the next node.
   */
  private readonly links: Int32Array;

  /** Each item is `stride` numbers long, and starts with its bounds. */
  constructor(items: Float64Array, stride: number) {
    this.items = items;
    this.stride = stride;
    this.found = new Int32Array(items.length / stride);
    const options = { targetLeafSize: LEAF_SIZE, maxDepth: MAX_DEPTH, setBoundingBox: false, verbose: false };
    const tree = this.found.length > FEW ? new MeshBVH(proxyGeometry(items, stride), options) : undefined;
    const packed = tree && MeshBVH.serialize(tree, { cloneBuffers: false });
    const floats = new Float32Array(packed?.roots[0] ?? new ArrayBuffer(0));
    const words = new Uint32Array(floats.buffer);
    const nodes = words.length / NODE_WORDS;
    this.order = this.found.map((_, place) => (packed?.index ? packed.index[3 * place] >> 1 : place));
    this.bounds = new Float64Array(nodes * 6);
    this.links = new Int32Array(nodes * 2);
    for (let node = 0, at = 0; node < nodes; node++, at += NODE_WORDS) {
      for (let i = 0; i < 6; i++) this.bounds[6 * node + i] = floats[at + i];
      const isLeaf = words[at + 7] >>> 16 === LEAF_FLAG;
      this.links[2 * node] = isLeaf ? words[at + 6] : node + words[at + 6];
      this.links[2 * node + 1] = isLeaf ? words[at + 7] & 0xffff : ~words[at + 7];
    }
  }

  /** Puts the items in the order in which searches meet them, so that neighbours in space are neighbours in memory. */
  sortItems(): void {
    const { items, stride, order } = this;
    const unsorted = items.slice();
    order.forEach((item, place) => {
      for (let i = 0; i < stride; i++) items[place * stride + i] = unsorted[item * stride + i];
      order[place] = place;
    });
  }

  /** Fills `found`, and tells how many it holds. */
  search(region: Region): number {
    const { bounds, links } = this;
    if (links.length === 0) return this.collect(region, 0, this.order.length, 0);
    region.min.write(box, 0);
    region.max.write(box, 3);
    let count = 0;
    pending[0] = 0;
    for (let depth = 1; depth > 0;) {
      let node = pending[--depth];
      // A short region is led down by the split axis alone. A ray's bounds may hold the whole level.
      while (!region.isRay || region.intersects(bounds, 6 * node)) {
        const link = links[2 * node];
        const size = links[2 * node + 1];
        if (size > 0) {
          if (region.isRay || region.boxIntersects(bounds, 6 * node)) count = this.collect(region, link, size, count);
          break;
        }
        const axis = ~size;
        node++;
        if (box[axis] > bounds[6 * node + 3 + axis]) node = link;
        else if (box[axis + 3] >= bounds[6 * link + axis]) pending[depth++] = link;
      }
    }
    return count;
  }

  /** Adds those of a run of items that meet a region to the `count` that were found, and gives the new count. */
  private collect(region: Region, first: number, size: number, count: number): number {
    const { order, items, stride, found } = this;
    for (let place = first; place < first + size; place++) {
      const item = order[place];
      found[count] = item;
      count += +(region.isRay ? region.intersects(items, item * stride) : region.boxIntersects(items, item * stride));
    }
    return count;
  }
}
