import type { Snapshot } from '../events.ts';
import { hashOf } from '../hash.ts';
import { layoutOf } from '../layout.ts';
import type { Program } from '../program.ts';
import { SLOT_BOUND, slotKindOf } from '../slot-kinds.ts';
import { SlotSnapshot } from '../snapshot.ts';
import { maxPackedBytes, Reader, Writer, type Bytes } from './packing.ts';

interface Format {
  /** Of the slots' keys and first values. It comes first in the bytes. */
  hash: number;
  maxBytes: number;
  /** The slots that the program's code takes for granted. */
  bounded: number[];
  fixed: number[];
}

const formats = new WeakMap<Program, Format>();

function formatOf(program: Program): Format {
  let format = formats.get(program);
  if (!format) {
    const { keys, initial } = layoutOf(program);
    const slotsThat = (test: (key: string) => unknown): number[] =>
      keys.flatMap((key, slot) => (test(key) ? slot : []));
    format = {
      hash: hashOf(JSON.stringify(['snapshot', keys, [...initial]])),
      maxBytes: 4 + maxPackedBytes(keys.length),
      bounded: slotsThat((key) => slotKindOf(key)?.bounded),
      fixed: slotsThat((key) => program.fixed.includes(key)),
    };
    formats.set(program, format);
  }
  return format;
}

/** A snapshot of a character of this program, in a compact form that keeps every bit. */
export function encodeSnapshot(program: Program, snapshot: Snapshot): Uint8Array<ArrayBuffer> {
  const [{ keys, initial }, { hash, maxBytes }] = [layoutOf(program), formatOf(program)];
  if (snapshot?.values?.length !== keys.length || keys.some((key, slot) => key !== snapshot.keys?.[slot])) {
    throw new TypeError('encodeSnapshot takes a program, and a snapshot of a character of that program.');
  }
  const writer = new Writer(maxBytes);
  writer.uint32(hash);
  writer.numbers(snapshot.values, initial);
  return writer.bytes;
}

/** The snapshot in bytes from `encodeSnapshot`. It throws if they are damaged, or of a program with other slots. */
export function decodeSnapshot(program: Program, bytes: Bytes): Snapshot {
  const [{ keys, initial }, { hash, maxBytes, bounded, fixed }] = [layoutOf(program), formatOf(program)];
  const reader = new Reader(bytes, maxBytes, 'The snapshot');
  if (reader.uint32() !== hash) reader.fail('is of another graph, or of another version of it');
  const values = reader.numbers(keys.length, initial);
  reader.end();
  const bad =
    bounded.find((slot) => Math.abs(values[slot]) > SLOT_BOUND) ?? fixed.find((slot) => values[slot] !== initial[slot]);
  if (bad !== undefined) reader.fail(`holds ${values[bad]} for "${keys[bad]}", which cannot be`);
  return new SlotSnapshot(keys, values);
}
