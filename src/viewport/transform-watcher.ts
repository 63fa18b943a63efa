import type { Object3D } from 'three';

/** Tells when an object has been moved within its parent, or given another. It costs far less than a world matrix. */
export class TransformWatcher {
  readonly object: Object3D;
  private parent: Object3D | null = null;
  private readonly numbers: number[] = new Array<number>(16).fill(NaN);

  constructor(object: Object3D) {
    this.object = object;
    this.poll();
  }

  /** Whether it has changed since the last call. */
  poll(): boolean {
    const { object, numbers } = this;
    const { position, quaternion, scale } = object;
    const isSameParent = object.parent === this.parent;
    this.parent = object.parent;
    if (!object.matrixWorldAutoUpdate || !object.matrixAutoUpdate) {
      const { elements } = object.matrixWorldAutoUpdate ? object.matrix : object.matrixWorld;
      let isSame = isSameParent;
      for (let i = 0; i < 16; i++) {
        isSame &&= numbers[i] === elements[i];
        numbers[i] = elements[i];
      }
      return !isSame;
    }
    const isSamePlace = numbers[0] === position.x && numbers[1] === position.y && numbers[2] === position.z;
    const isSameScale = numbers[3] === scale.x && numbers[4] === scale.y && numbers[5] === scale.z;
    const isSameTurn =
      numbers[6] === quaternion.x &&
      numbers[7] === quaternion.y &&
      numbers[8] === quaternion.z &&
      numbers[9] === quaternion.w;
    if (isSameParent && isSamePlace && isSameScale && isSameTurn) return false;
    position.toArray(numbers, 0);
    scale.toArray(numbers, 3);
    quaternion.toArray(numbers, 6);
    return true;
  }
}
