import type { Literal, ValueType } from '../../graph/schema.ts';
import { isInputName } from '../../nodes/formula/parse.ts';
import { TranslationError } from '../findings.ts';
import type { Field } from '../reading/declarations.ts';
import { constantOf } from './constants.ts';
import type { Slot } from './flow.ts';
import type { Pass } from './pass.ts';
import { nameTerm, type Term } from './term.ts';
import { coerce } from './types.ts';
import { data, gap, isSame, leavesOf, mapLeaves, termOf, type Data, type Place, type Value } from './values.ts';

/** A parameter, an input or a variable of the graph. */
export interface Declared {
  name: string;
  table: 'parameters' | 'inputs' | 'variables';
  type: ValueType;
  first: Literal | undefined;
  field: Field;
  /** Left out of the graph unless something reads it. */
  optional: boolean;
}

const isFixed = (value: Value): boolean => (value.kind === 'data' ? value.fixed === true : value.kind !== 'struct');

/**
 * The scripts' fields. Within a function, a field is a wire, as a local is. It is read from its variable as the call
 * began, and written back once, after its last change.
 */
export class Fields {
  readonly declared = new Map<string, Declared>();
  /** Writes that a later one in the same function makes needless. */
  readonly superseded = new Set<Term>();
  /** The fields whose SmoothDamp keeps their value. */
  readonly smoothDampVelocities = new Set<Field>();
  private readonly pass: Pass;
  private readonly firstValueOf: (field: Field) => Value;
  private readonly names = new Map<Field, string>();
  private readonly taken = new Set<string>();
  private readonly firsts = new Map<Field, Value | undefined>();
  /** What `start` left in the fields that need no variable. */
  private readonly startValues = new Map<Field, Value>();
  private slots = new Map<Field, Slot>();
  private readonly changed = new Set<Field>();
  private readonly lastWrites = new Map<string, Term>();

  constructor(pass: Pass, firstValueOf: (field: Field) => Value) {
    this.pass = pass;
    this.firstValueOf = firstValueOf;
  }

  begin(): void {
    this.slots = new Map();
    this.changed.clear();
    this.lastWrites.clear();
  }

  place(field: Field): Place {
    return {
      type: field.type,
      field,
      isVariable: !field.givesCopies,
      get: () => this.read(field),
      set: (value) => this.write(field, value),
    };
  }

  term(field: Field): Term {
    return termOf(this.pass.terms, this.read(field), field.type);
  }

  read(field: Field): Value {
    this.pass.facts.shared.add(field);
    return this.pass.flow.get(this.slotOf(field)) as Value;
  }

  write(field: Field, given: Value): void {
    const { flow, facts, phase } = this.pass;
    if (field.constant) throw new TranslationError(`${field.name} is a constant, so it cannot be assigned.`);
    if (this.isInput(field)) {
      throw new TranslationError(
        `${field.name} is an input, which only the game writes. Assign another field, or do not make it an input.`,
        'now',
        'bad-input',
      );
    }
    let value = coerce(this.pass, given, field.type);
    if (value.kind === 'data') {
      const fixed = field.builtIn
        ? field.builtIn.foldable && value.term.value !== undefined
        : value.fixed && !field.exposed;
      value = { ...value, fixed };
    }
    this.pass.counts.writes++;
    facts.written.add(field);
    facts.shared.add(field);
    if (phase !== 'start') this.noteChange(field, value);
    flow.set(this.slotOf(field), value);
    this.changed.add(field);
  }

  /** Writes the changed fields back, if every call of the function comes this way. */
  flush(): void {
    if (!this.pass.flow.isUnconditional) return;
    for (const field of this.changed) this.store(field, this.read(field));
    this.changed.clear();
  }

  /** A field's initializer, or else what Unity would give it. */
  firstOf(field: Field): Value {
    if (!this.firsts.has(field)) {
      this.firsts.set(field, undefined);
      this.firsts.set(field, this.firstValueOf(field));
    }
    return this.firsts.get(field) ?? gap(`The value of ${field.name} depends on itself. Give it a number.`, 'needed');
  }

  /** Declares a field though nothing may read it, since scenarios and games address fields by name. */
  declare(field: Field): void {
    this.slotOf(field).initial?.();
  }

  /** The name in the graph. Two scripts may each have a `speed`. */
  nameOf(field: Field): string {
    const { taken } = this;
    let name = this.names.get(field);
    if (name !== undefined) return name;
    const plain = field.name
      .replace(/^@/, '')
      .replace(/[./\p{Cc}]/gu, ' ')
      .slice(0, 50);
    name = taken.has(plain) || plain === '__proto__' ? `${field.script?.name.slice(0, 20) ?? 'the'}_${plain}` : plain;
    while (taken.has(name)) name += '_';
    this.names.set(field, name);
    taken.add(name);
    return name;
  }

  /** Reads a parameter or an input that stands for an object of the scene. */
  sceneValue(name: string, table: 'parameters' | 'inputs', type: 'Vector3' | 'Quaternion', description: string): Term {
    const known = [...this.names.keys()].find((field) => field.builtIn && field.name === name);
    const field = known ?? { name, type, location: this.pass.terms.location, builtIn: { first: 0, description } };
    const zero = this.pass.terms.zero(type === 'Vector3' ? 'vector' : 'rotation');
    return this.leaf(field, table, '', data(type, zero));
  }

  private isInput(field: Field): boolean {
    return field.script !== undefined && this.pass.inputNames.includes(field.name);
  }

  private slotOf(field: Field): Slot {
    let initial: Value | undefined;
    const slot = this.slots.get(field) ?? { name: field.name, initial: () => (initial ??= this.initialOf(field)) };
    this.slots.set(field, slot);
    return slot;
  }

  private initialOf(field: Field): Value {
    const { facts, phase } = this.pass;
    const error = facts.tainted.get(field);
    if (error && phase !== 'start') return { kind: 'gap', error };
    const first = this.startValues.get(field) ?? this.firstOf(field);
    if (
      field.constant ||
      (isFixed(first) && !facts.mutable.has(field) && !(this.isInput(field) && first.kind === 'data'))
    )
      return first;
    const isTuning = field.exposed && !facts.written.has(field) && !this.isComputed(field);
    const table = this.isInput(field) ? 'inputs' : isTuning ? 'parameters' : 'variables';
    return mapLeaves(this.firstOf(field), (suffix, leaf) => this.leaf(field, table, suffix, leaf));
  }

  /** Its initializer is more than a default can say, so `start` assigns it. */
  isComputed(field: Field): boolean {
    return (
      !field.constant && (leavesOf(this.firstOf(field)) ?? []).some(([, { term }]) => constantOf(term) === undefined)
    );
  }

  private leaf(field: Field, table: Declared['table'], suffix: string, first: Data): Term {
    const { terms } = this.pass;
    const name = this.nameOf(field) + suffix.slice(0, 25);
    const type = first.term.type as ValueType;
    const optional = field.builtIn !== undefined || field.type === 'RaycastHit';
    this.declared.set(name, { name, table, type, first: constantOf(first.term), field, optional });
    const op = table === 'inputs' ? 'GetInput' : 'GetVariable';
    const term = terms.make(
      table === 'parameters' ? { op: '#parameter', type, key: name } : { op, type, settings: { name } },
    );
    if (isInputName(name)) nameTerm(term, name);
    return term;
  }

  private noteChange(field: Field, value: Value): void {
    const { facts, terms } = this.pass;
    const before = this.startValues.get(field) ?? this.firstOf(field);
    if (isSame(before, value) || before.kind === 'gap') return;
    if (leavesOf(value) && leavesOf(before)) return void (isFixed(before) && facts.mutable.add(field));
    const error = new TranslationError(
      `${field.name} changes during play, and a graph keeps only numbers, bools, vectors and rotations. Use an enum, or keep a position.`,
      'needed',
    );
    error.location = terms.location;
    if (!facts.tainted.has(field)) facts.tainted.set(field, value.kind === 'gap' ? value.error : error);
  }

  private store(field: Field, value: Value): void {
    const { facts, phase, flow, findings, terms } = this.pass;
    if (phase === 'start') this.startValues.delete(field);
    if (
      isFixed(value) &&
      !facts.mutable.has(field) &&
      isFixed(this.startValues.get(field) ?? (phase === 'start' ? value : this.firstOf(field)))
    ) {
      return void (phase === 'start' && this.startValues.set(field, value));
    }
    const leaves = leavesOf(value) ?? [];
    const deferredError = leaves.find(([, { term }]) => term.deferredError)?.[1].term.deferredError;
    if (deferredError && !facts.tainted.has(field)) facts.tainted.set(field, deferredError);
    if (facts.tainted.has(field)) {
      return void (
        deferredError &&
        findings.once(
          'skipped',
          `${field.name} is not kept, since its value comes from outside the graph.`,
          terms.location,
        )
      );
    }
    if (phase === 'start' && leaves.length > 0 && isFixed(this.firstOf(field))) facts.mutable.add(field);
    const before = new Map(leavesOf(this.slotOf(field).initial?.() ?? value));
    for (const [suffix, { term }] of leaves) {
      const name = this.nameOf(field) + suffix.slice(0, 25);
      const [last, old] = [this.lastWrites.get(name), before.get(suffix)?.term];
      if (last) this.superseded.add(last);
      if (term === old) continue;
      this.lastWrites.set(name, flow.effect('SetVariable', conditional(this.pass, term, old), { name }));
    }
  }
}

/** `x = c ? y : x` is a write of y when c. */
function conditional({ terms }: Pass, value: Term, old: Term | undefined): { value: Term; when?: Term } {
  const { a, b } = value.inputs;
  if (value.op === 'Or' && b === old) return { value: terms.literal(true), when: a };
  if (value.op === 'And' && b === old) return { value: terms.literal(false), when: terms.not(a) };
  if (value.op !== 'Select') return { value };
  const { condition, ifTrue, ifFalse } = value.inputs;
  if (ifFalse === old) return { value: ifTrue, when: condition };
  return ifTrue === old ? { value: ifFalse, when: terms.not(condition) } : { value };
}
