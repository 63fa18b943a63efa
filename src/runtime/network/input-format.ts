import { hashOf } from '../hash.ts';
import { declared } from '../instance.ts';
import { layoutOf } from '../layout.ts';
import type { Program, Value, ValueType } from '../program.ts';
import { SLOT_BOUND } from '../slot-kinds.ts';
import { COMPONENTS, readValue } from '../values.ts';
import { maxPackedBytes, Reader, Writer, type Bytes } from './packing.ts';

export const MAX_CALLS = 16;

export interface Call {
  call: string;
  args: readonly Value[];
}

/** What a player does in one step. */
export interface StepInput {
  /** For the format's `slots`. */
  values: ArrayLike<number>;
  calls: readonly Call[];
}

/** Some consecutive slots, and the test that their values must pass. */
interface Field {
  keys: string[];
  isValid(values: Float64Array): boolean;
}

const isBit = ([value]: Float64Array): boolean => value === 0 || value === 1;
const within =
  (limit: number): Field['isValid'] =>
  (values) =>
    values.every((value) => Math.abs(value) <= limit);
const isUnit = (values: Float64Array): boolean =>
  Math.abs(values.reduce((sum, part) => sum + part * part, 0) - 1) < 1e-9;

/** By the first part of a slot's key. */
const CONTROL_TESTS = new Map([
  ['key', isBit],
  ['pressed', isBit],
  ['released', isBit],
  ['stick', within(1)],
  ['mouse', within(SLOT_BOUND)],
  ['pointer', within(SLOT_BOUND)],
  ['camera', within(SLOT_BOUND)],
]);

const INPUT_TESTS = { float: within(SLOT_BOUND), bool: isBit, vector: within(SLOT_BOUND), rotation: isUnit };

/** An argument travels as it is given, so a rotation is three Euler angles. */
const argumentType = (type: ValueType): ValueType => (type === 'rotation' ? 'vector' : type);

function fieldsOf(program: Program, inputs: readonly string[]): Field[] {
  const controls = layoutOf(program).keys.flatMap((key) => {
    const [kind] = key.split('.');
    const isValid = kind === 'camera' && program.drivesCamera ? undefined : CONTROL_TESTS.get(kind);
    return isValid ? { keys: [key], isValid } : [];
  });
  const values = inputs.map((name) => {
    const type = declared(program.inputs, 'input', name);
    return { keys: COMPONENTS[type].map((part) => `input.${name}${part}`), isValid: INPUT_TESTS[type] };
  });
  return [...controls, ...values];
}

/**
 * The bytes of one program's input: a hash of this format, the slots' values, the number of calls, and then each call's
 * command and arguments.
 */
export class InputFormat {
  /** The slots that a player writes. */
  readonly slots: readonly number[];
  readonly maxBytes: number;
  private readonly fields: readonly Field[];
  private readonly commands: readonly { name: string; types: readonly ValueType[] }[];
  private readonly hash: number;

  constructor(program: Program, inputs: readonly string[], commands: readonly string[]) {
    this.fields = fieldsOf(program, [...inputs].sort());
    this.commands = [...commands].sort().map((name) => ({ name, types: declared(program.commands, 'command', name) }));
    const keys = this.fields.flatMap((field) => field.keys);
    this.slots = keys.map((key) => layoutOf(program).slots.get(key) ?? 0);
    this.hash = hashOf(JSON.stringify(['input', keys, this.commands]));
    const callBytes = this.commands.map(({ types }) => maxPackedBytes(1) + types.length * maxPackedBytes(3));
    this.maxBytes = 4 + maxPackedBytes(keys.length) + maxPackedBytes(1) + MAX_CALLS * Math.max(0, ...callBytes);
  }

  encode({ values, calls }: StepInput): Uint8Array<ArrayBuffer> {
    const writer = new Writer(this.maxBytes);
    writer.uint32(this.hash);
    writer.numbers(values);
    writer.numbers([calls.length]);
    for (const { call, args } of calls) {
      writer.numbers([this.commands.findIndex(({ name }) => name === call)]);
      for (const value of args) writer.numbers([value].flat().map(Number));
    }
    return writer.bytes;
  }

  /** It throws unless a player's devices and calls could have given these bytes. */
  decode(bytes: Bytes): StepInput {
    const reader = new Reader(bytes, this.maxBytes, 'The input');
    if (reader.uint32() !== this.hash) reader.fail('is for another graph, or for other inputs and commands');
    const values = reader.numbers(this.slots.length);
    let at = 0;
    for (const { keys, isValid } of this.fields) {
      const field = values.subarray(at, (at += keys.length));
      if (!isValid(field)) reader.fail(`holds ${field.join(', ')} for "${keys[0]}", which is out of range`);
    }
    const [count] = reader.numbers(1);
    if (!(Number.isInteger(count) && count >= 0 && count <= MAX_CALLS)) {
      reader.fail(`holds ${count} calls, and the limit is ${MAX_CALLS}`);
    }
    const calls = Array.from({ length: count }, () => this.readCall(reader));
    reader.end();
    return { values, calls };
  }

  private readCall(reader: Reader): Call {
    const { name, types } = this.commands[reader.numbers(1)[0]] ?? reader.fail('calls a command that is not allowed');
    const args = types.map(argumentType).map((type) => {
      const parts = reader.numbers(COMPONENTS[type].length);
      if (!INPUT_TESTS[type](parts)) reader.fail(`gives "${name}" ${parts.join(', ')}, which is out of range`);
      return readValue(parts, 0, type);
    });
    return { call: name, args };
  }
}
