/**
 * Lists of numbers as bytes, exactly. Each number has a two-bit code for its size, and then takes no byte if it equals
 * its default, 1 if it is a whole number up to 255, 4 if a float32 holds it, and otherwise 8. All is little-endian.
 */
const SIZES = [0, 1, 4, 8];

const codeBytes = (count: number): number => Math.ceil(count / 4);

export const maxPackedBytes = (count: number): number => codeBytes(count) + 8 * count;

function codeOf(value: number, usual: number): number {
  if (Object.is(value, usual)) return 0;
  if (Object.is(value, value & 0xff)) return 1;
  return Object.is(value, Math.fround(value)) ? 2 : 3;
}

export class Writer {
  private readonly view: DataView;
  private length = 0;

  constructor(maxBytes: number) {
    this.view = new DataView(new ArrayBuffer(maxBytes));
  }

  get bytes(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.view.buffer.slice(0, this.length) as ArrayBuffer);
  }

  uint32(value: number): void {
    this.view.setUint32(this.length, value, true);
    this.length += 4;
  }

  numbers(values: ArrayLike<number>, defaults?: ArrayLike<number>): void {
    const { view, length: codes } = this;
    this.length += codeBytes(values.length);
    for (let index = 0; index < values.length; index++) {
      const [code, at] = [codeOf(values[index], defaults?.[index] ?? 0), codes + (index >> 2)];
      view.setUint8(at, view.getUint8(at) | (code << (2 * (index & 3))));
      if (code === 1) view.setUint8(this.length, values[index]);
      else if (code === 2) view.setFloat32(this.length, values[index], true);
      else if (code === 3) view.setFloat64(this.length, values[index], true);
      this.length += SIZES[code];
    }
  }
}

/** Bytes as a socket gives them. A Node `Buffer` is a `Uint8Array`. */
export type Bytes = ArrayBufferView | ArrayBuffer;

/** Reads bytes that may be anything. Each method throws if they are not what a `Writer` could have written. */
export class Reader {
  private readonly view: DataView;
  private readonly what: string;
  private position = 0;

  /** `what` starts each error's message. */
  constructor(bytes: Bytes, maxBytes: number, what: string) {
    this.what = what;
    if (ArrayBuffer.isView(bytes)) this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    else if (bytes instanceof ArrayBuffer) this.view = new DataView(bytes);
    else throw new TypeError(`${what} must be bytes, such as a Uint8Array.`);
    if (bytes.byteLength > maxBytes) this.fail(`has ${bytes.byteLength} bytes, and the limit is ${maxBytes}`);
  }

  fail(reason: string): never {
    throw new RangeError(`${this.what} ${reason}.`);
  }

  uint32(): number {
    return this.view.getUint32(this.take(4), true);
  }

  /** They are all finite. */
  numbers(count: number, defaults?: ArrayLike<number>): Float64Array {
    const { view } = this;
    const codes = this.take(codeBytes(count));
    return new Float64Array(count).map((_, index) => {
      const code = (view.getUint8(codes + (index >> 2)) >> (2 * (index & 3))) & 3;
      const at = this.take(SIZES[code]);
      if (code < 2) return code === 0 ? (defaults?.[index] ?? 0) : view.getUint8(at);
      const value = code === 2 ? view.getFloat32(at, true) : view.getFloat64(at, true);
      return Number.isFinite(value) ? value : this.fail(`holds ${value}`);
    });
  }

  end(): void {
    if (this.position < this.view.byteLength) this.fail('has bytes left over');
  }

  private take(size: number): number {
    if (this.position + size > this.view.byteLength) this.fail('is cut short');
    this.position += size;
    return this.position - size;
  }
}
