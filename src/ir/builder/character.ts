import type { ValueType } from '../../runtime/program.ts';
import { slotKindOf } from '../../runtime/slot-kinds.ts';
import { Rotation } from './rotation.ts';
import { Bool, Float } from './scalar.ts';
import { constantOf, read, slotsOf, type Expression, type ExpressionOf } from './values.ts';
import { Vector } from './vector.ts';
import { Writes, type Write } from './writes.ts';

const ZEROS = { float: 0, bool: false, vector: [0, 0, 0], rotation: [0, 0, 0] } as const;

/** What the Character wire carries: the state as the function began, under what effects have written since. */
export class Character {
  /** @internal */
  readonly writes: Writes;
  /** The fork that it joins, if it does. */
  private choice: { condition: Bool; otherwise: Character } | undefined;

  /** @internal */
  constructor(writes = Writes.NONE) {
    this.writes = writes;
  }

  /**
   * Every write that is to be stored, by slot.
   * @internal
   */
  get written(): ReadonlyMap<string, Float | Bool> {
    return new Map(this.writes.beyond(Writes.NONE).filter(([slot]) => !slotKindOf(slot)?.temporary));
  }

  /** A field such as `position`, `grounded`, `camera.yaw`, `variable.NAME` or `animator.NAME`. */
  get<T extends ValueType>(key: string, type: T): ExpressionOf[T] {
    const atStart = slotKindOf(key)?.temporary ? constantOf(type, ZEROS[type]) : read('load', key, type);
    const parts = slotsOf(key, atStart).map(([slot, first]) => this.writes.get(slot) ?? first);
    const [x, y, z, w] = parts as Float[];
    const value = type === 'vector' ? new Vector(x, y, z) : type === 'rotation' ? new Rotation(x, y, z, w) : parts[0];
    return value as ExpressionOf[T];
  }

  /** @internal */
  with(fields: Record<string, Expression>): Character {
    const changes = Object.entries(fields).flatMap(([key, value]) => slotsOf(key, value));
    return new Character(this.writes.with(changes));
  }

  get position(): Vector {
    return this.get('position', 'vector');
  }

  get rotation(): Rotation {
    const { x, y, z, w } = this.get('rotation', 'rotation');
    return new Rotation(x, y, z, w, this.get('rotation.yaw', 'float'));
  }

  turnedTo(rotation: Rotation): Character {
    return this.with({ rotation, 'rotation.yaw': rotation.yaw });
  }

  /** Goes to a position, having covered `stride` on its own feet. The animator paces them by it. */
  movedTo(position: Vector, stride: Vector): Character {
    return this.with({
      position,
      'travel.x': this.get('travel.x', 'float').add(stride.x),
      'travel.z': this.get('travel.z', 'float').add(stride.z),
    });
  }

  chosen(condition: Bool, other: Character): Character {
    if (this.choice?.condition === condition && this.choice.otherwise === other) return this;
    const choice = { condition, otherwise: other };
    const differing = new Map([...other.writes.beyond(this.writes), ...this.writes.beyond(other.writes)]);
    const merged = [...differing].map(([slot, { type }]): Write => {
      const args = [condition, this.get(slot, type), other.get(slot, type)];
      const select = type === 'bool' ? new Bool('select', args) : new Float('select', args);
      select.join = choice;
      return [slot, select.named(slot.replace(/^(node\..*\/|variable\.)/, ''))];
    });
    const joined = new Character(other.writes.with(merged));
    joined.choice = choice;
    return joined;
  }
}
