import type { Capsule } from './capsule.ts';
import { Triangle } from './triangle.ts';
import { Vector } from './vector.ts';

/** The gathered triangles, and which of them a capsule may reach. */
export class TriangleList {
  /** Entries past `count` are spare. */
  readonly items: Triangle[] = [];
  count = 0;
  /** The places in `items` of those that `select` last kept, in order. */
  selected = new Int32Array(64);
  /** Where the capsule was when the separating planes were placed. */
  readonly origin = new Vector();
  private isSeparated = false;

  clear(): void {
    this.count = 0;
    this.isSeparated = false;
  }

  /** Gives the next triangle, to be filled in. */
  append(): Triangle {
    if (this.count === this.items.length) this.grow();
    return this.items[this.count++];
  }

  /**
   * Fills `selected` with the triangles whose separating plane a capsule meets during a motion, and tells how many
   * they are. Until `clear`, every capsule must be of one size.
   */
  select(capsule: Capsule, motion: Vector): number {
    const { items, count, selected, origin } = this;
    const { center } = capsule;
    if (!this.isSeparated) {
      this.isSeparated = true;
      origin.copy(center);
      for (let i = 0; i < count; i++) items[i].separateFrom(capsule);
    }
    const halfX = motion.x / 2;
    const halfY = motion.y / 2;
    const halfZ = motion.z / 2;
    const middleX = center.x - origin.x + halfX;
    const middleY = center.y - origin.y + halfY;
    const middleZ = center.z - origin.z + halfZ;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const { outX: x, outY: y, outZ: z, gap } = items[i];
      selected[kept] = i;
      kept += 1 - +(gap + x * middleX + y * middleY + z * middleZ > Math.abs(x * halfX + y * halfY + z * halfZ));
    }
    return kept;
  }

  private grow(): void {
    const length = this.items.push(new Triangle());
    if (length > this.selected.length) this.selected = new Int32Array(2 * length);
  }
}
