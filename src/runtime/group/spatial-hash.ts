import { NEIGHBOR, NEIGHBOR_SIZE, type Capsules, type Neighbors } from './neighbors.ts';

/** A cell's side, in the widths of the widest capsule. A search for contacts then visits about three cells. */
const CELL_WIDTHS = 3;

/** A copy of every capsule of a group, sorted into square cells as seen from above. */
export class SpatialHash implements Capsules {
  rows = new Float64Array(0);
  /** The row that a search leaves out. */
  asker = 0;
  private count = 0;
  /** For each bucket its first row, and for each row the next in its bucket, or -1. */
  private first = new Int32Array(1);
  private next = new Int32Array(0);
  /** The x and z of each row's cell. Several cells can share a bucket. */
  private cells = new Int32Array(0);
  private cellsPerMetre = NaN;
  /** The furthest that any capsule reaches from its feet, as seen from above. */
  private reach = NaN;

  /** Makes room for so many rows. Fill them, and then call `build`. */
  resize(count: number): void {
    this.count = count;
    if (count <= this.next.length) return;
    const capacity = 1 << (32 - Math.clz32(count));
    this.rows = new Float64Array(capacity * NEIGHBOR_SIZE);
    this.first = new Int32Array(2 * capacity);
    this.next = new Int32Array(capacity);
    this.cells = new Int32Array(2 * capacity);
  }

  build(): void {
    const { rows, first, next, cells, count } = this;
    let reach = 1e-3;
    for (let at = 0; at < count * NEIGHBOR_SIZE; at += NEIGHBOR_SIZE) {
      const lean = Math.abs(rows[at + NEIGHBOR.upX]) + Math.abs(rows[at + NEIGHBOR.upZ]);
      reach = Math.max(reach, rows[at + NEIGHBOR.radius] + lean * rows[at + NEIGHBOR.height]);
    }
    this.reach = reach;
    this.cellsPerMetre = 1 / (2 * reach * CELL_WIDTHS);
    first.fill(-1);
    for (let row = 0; row < count; row++) {
      const x = Math.floor(rows[row * NEIGHBOR_SIZE + NEIGHBOR.x] * this.cellsPerMetre) | 0;
      const z = Math.floor(rows[row * NEIGHBOR_SIZE + NEIGHBOR.z] * this.cellsPerMetre) | 0;
      const bucket = this.bucketOf(x, z);
      cells[2 * row] = x;
      cells[2 * row + 1] = z;
      next[row] = first[bucket];
      first[bucket] = row;
    }
  }

  offer(neighbors: Neighbors): void {
    const { first, next, cells, cellsPerMetre } = this;
    const { self } = neighbors;
    const distance = neighbors.range + 2 * this.reach;
    const side = 2 * distance * cellsPerMetre + 1;
    if (!(side * side < this.count)) {
      for (let row = 0; row < this.count; row++) this.offerRow(neighbors, row);
      return;
    }
    const lastX = Math.floor((self[NEIGHBOR.x] + distance) * cellsPerMetre) | 0;
    const lastZ = Math.floor((self[NEIGHBOR.z] + distance) * cellsPerMetre) | 0;
    for (let x = Math.floor((self[NEIGHBOR.x] - distance) * cellsPerMetre) | 0; x <= lastX; x++) {
      for (let z = Math.floor((self[NEIGHBOR.z] - distance) * cellsPerMetre) | 0; z <= lastZ; z++) {
        for (let row = first[this.bucketOf(x, z)]; row >= 0; row = next[row]) {
          if (cells[2 * row] === x && cells[2 * row + 1] === z) this.offerRow(neighbors, row);
        }
      }
    }
  }

  private offerRow(neighbors: Neighbors, row: number): void {
    const { rows, asker } = this;
    const x = rows[row * NEIGHBOR_SIZE + NEIGHBOR.x] - neighbors.self[NEIGHBOR.x];
    const z = rows[row * NEIGHBOR_SIZE + NEIGHBOR.z] - neighbors.self[NEIGHBOR.z];
    const distance = neighbors.range + 2 * this.reach + 1e-6;
    if (row === asker || x * x + z * z > distance * distance) return;
    neighbors.consider(row, row > asker ? row + asker : -(row + asker));
  }

  private bucketOf(x: number, z: number): number {
    return (Math.imul(x, 73856093) ^ Math.imul(z, 19349663)) & (this.first.length - 1);
  }
}
