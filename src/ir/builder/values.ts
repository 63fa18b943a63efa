import type { Value, ValueType } from '../../runtime/program.ts';
import { COMPONENTS, scalarsOf } from '../../runtime/values.ts';
import { Rotation } from './rotation.ts';
import { Bool, Float } from './scalar.ts';
import { Vector } from './vector.ts';

export interface ExpressionOf {
  float: Float;
  bool: Bool;
  vector: Vector;
  rotation: Rotation;
}

/** An expression of any type that slots can hold. */
export type Expression = ExpressionOf[ValueType];

function assemble<T extends ValueType>(type: T, parts: Float[]): ExpressionOf[T] {
  const [x, y, z, w] = parts;
  return (
    type === 'vector' ? new Vector(x, y, z) : type === 'rotation' ? new Rotation(x, y, z, w) : x
  ) as ExpressionOf[T];
}

export function constantOf<T extends ValueType>(type: T, value: Value): ExpressionOf[T] {
  if (type === 'bool') return Bool.of(value === true) as ExpressionOf[T];
  return assemble(type, scalarsOf(type, value).map(Float.of));
}

/** The value in the slots whose keys begin with `key`: of the state, the parameters, or a command's arguments. */
export function read<T extends ValueType>(
  from: 'load' | 'parameter' | 'argument',
  key: string,
  type: T,
): ExpressionOf[T] {
  if (type === 'bool') return new Bool(from, [], key) as ExpressionOf[T];
  return assemble(
    type,
    COMPONENTS[type].map((component) => new Float(from, [], key + component)),
  );
}

export function typeOf(value: unknown): ValueType | undefined {
  if (value instanceof Float || value instanceof Bool) return value.type;
  return value instanceof Vector ? 'vector' : value instanceof Rotation ? 'rotation' : undefined;
}

/** Each scalar of a value, under the key of its slot. */
export function slotsOf(key: string, value: Expression): [key: string, scalar: Float | Bool][] {
  if (value instanceof Float || value instanceof Bool) return [[key, value]];
  return value.parts.map((part, index) => [key + COMPONENTS.rotation[index], part]);
}
