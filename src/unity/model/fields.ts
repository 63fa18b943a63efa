import { TranslationError } from '../findings.ts';
import type { Field } from '../reading/declarations.ts';
import { constantOf } from './constants.ts';
import { DeclaredValues } from './declared.ts';
import type { Slot } from './flow.ts';
import type { Pass } from './pass.ts';
import { arrayOf, elementAt, elementsOf, leavesOf, mapLeaves } from './structs.ts';
import type { Term } from './term.ts';
import { coerce } from './types.ts';
import {
  chooseValue,
  data,
  gap,
  isArray,
  isSame,
  NULL,
  optionsOf,
  sceneObject,
  selectAmong,
  termOf,
  type Gap,
  type Place,
  type Value,
} from './values.ts';

/** Whether a value is known before play, so that it needs no variable. */
function isFixed(value: Value): boolean {
  if (value.kind !== 'struct') return value.kind !== 'data' || value.fixed === true;
  return isArray(value.type) && leavesOf(value)?.length === 0;
}

/** Whether a value can be one of a field's options: it has no wires, so it is the same in every pass. */
const isOption = ({ kind }: Value): boolean => ['text', 'object', 'null', 'script', 'external'].includes(kind);

/**
 * The scripts' fields. Within a function, a field is a wire, as a local is. It is read from its variable at the start
 * of the function, and written back once, after its last change.
 */
export class Fields {
  readonly declared: DeclaredValues;
  /** Writes that a later one in the same function makes needless. */
  readonly superseded = new Set<Term>();
  /** The fields whose SmoothDamp keeps their value. */
  readonly smoothDampVelocities = new Set<Field>();
  private readonly pass: Pass;
  private readonly firstValueOf: (field: Field) => Value;
  /** The fields that keep an index into their options. One that gets options during a pass does so from the next. */
  private readonly indexed: ReadonlySet<Field>;
  private readonly firsts = new Map<Field, Value | undefined>();
  /** What `start` left in the fields that need no variable. */
  private readonly startValues = new Map<Field, Value>();
  private slots = new Map<Field, Slot>();
  private readonly changed = new Set<Field>();
  private readonly lastWrites = new Map<string, Term>();

  constructor(pass: Pass, firstValueOf: (field: Field) => Value) {
    this.pass = pass;
    this.firstValueOf = firstValueOf;
    this.indexed = new Set(pass.facts.options.keys());
    this.declared = new DeclaredValues(pass.terms);
  }

  begin(): void {
    this.slots = new Map();
    this.changed.clear();
    this.lastWrites.clear();
  }

  /** Of two built-in fields of one name, the second is named for its type. */
  nameFor(wanted: string, type: string): string {
    return (this.pass.facts.builtIns.get(wanted)?.type ?? type) === type ? wanted : `${wanted}_${type}`;
  }

  /** A field that no script declares, such as a component's property. */
  builtIn(wanted: string, type: string, builtIn: NonNullable<Field['builtIn']>): Field {
    const { facts, terms } = this.pass;
    const name = this.nameFor(wanted, type);
    const field = facts.builtIns.get(name) ?? { name, type, location: terms.location };
    facts.builtIns.set(name, Object.assign(field, { builtIn, exposed: builtIn.table === 'parameters' }));
    return field;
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

  set(field: Field, value: Term | number | boolean): void {
    this.write(field, data(field.type, typeof value === 'object' ? value : this.pass.terms.literal(value)));
  }

  read(field: Field): Value {
    const { facts, flow, terms } = this.pass;
    facts.shared.add(field);
    const stored = flow.get(this.slotOf(field)) as Value;
    const options = this.optionsFor(field);
    return options && stored.kind === 'data' ? elementAt(terms, arrayOf(field.type, options), stored.term) : stored;
  }

  write(field: Field, given: Value): void {
    const { flow, facts, phase, counts } = this.pass;
    if (field.constant) throw new TranslationError(`${field.name} is a constant, so it cannot be assigned.`);
    if (this.isChosenInput(field)) {
      throw new TranslationError(
        `${field.name} is an input, which only the game writes. Assign another field, or do not make it an input.`,
        'now',
        'bad-input',
      );
    }
    let value = this.storable(field, coerce(this.pass, given, field.type));
    if (value.kind === 'data' && !this.indexed.has(field)) {
      const fixed = field.builtIn
        ? field.builtIn.foldable && value.term.value !== undefined
        : value.fixed && !field.exposed;
      value = { ...value, fixed };
      const before = this.valueAfterStart(field);
      if (phase !== 'start' && before.kind === 'data' && before.fixed && !isSame(before, value))
        facts.mutable.add(field);
    }
    counts.writes++;
    facts.written.add(field);
    facts.shared.add(field);
    flow.set(this.slotOf(field), value);
    this.changed.add(field);
  }

  /** Writes the changed fields back, if every call of the function reaches this point. */
  flush(): void {
    const { flow } = this.pass;
    if (!flow.isUnconditional) return;
    for (const field of this.changed) this.store(field, flow.get(this.slotOf(field)) as Value);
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

  /** At the start of `start`: assigns what a variable's default cannot hold, which is a computed value or a parameter. */
  initialize(field: Field): void {
    const isBlank = field.exposed && !field.initializer && !field.attributes?.has('HideInInspector');
    if (this.isComputed(field)) this.write(field, this.firstOf(field));
    else if (
      isBlank &&
      this.pass.facts.written.has(field) &&
      !this.isInput(field) &&
      leavesOf(this.firstOf(field))?.length
    ) {
      this.write(
        field,
        mapLeaves(this.firstOf(field), (suffix, { term }) =>
          this.declared.read(field, 'parameters', suffix, term, true),
        ),
      );
    }
  }

  private optionsFor(field: Field): Value[] | undefined {
    return this.indexed.has(field) ? this.pass.facts.options.get(field) : undefined;
  }

  private isComputed(field: Field): boolean {
    return (
      !field.constant && (leavesOf(this.firstOf(field)) ?? []).some(([, { term }]) => constantOf(term) === undefined)
    );
  }

  /** Besides those that the user chose, a blank field that only other scripts can give a value. */
  private isInput(field: Field): boolean {
    const isOthers = field.isOpen && !field.exposed && !field.initializer && !this.pass.facts.written.has(field);
    return this.isChosenInput(field) || isOthers === true;
  }

  private isChosenInput(field: Field): boolean {
    return field.script !== undefined && this.pass.inputNames.includes(field.name);
  }

  private valueAfterStart(field: Field): Value {
    return this.startValues.get(field) ?? this.firstOf(field);
  }

  /** A collider that was touched is kept as an object that the game knows, and one of several options as its index. */
  private storable(field: Field, given: Value): Value {
    const { terms } = this.pass;
    const plain = (value: Value): Value => {
      if (value.kind === 'choice')
        return chooseValue(terms, value.condition, plain(value.ifTrue), plain(value.ifFalse));
      if (value.kind !== 'object' && value.kind !== 'external') return value;
      const object =
        value.kind === 'object' && value.contact
          ? sceneObject(value.type, 'other', field.name)
          : { ...value, present: undefined };
      return value.present ? chooseValue(terms, value.present, object, NULL) : object;
    };
    const [value, options] = [plain(given), this.optionsFor(field)];
    if (!options) return value;
    if (!optionsOf(value).every(isOption)) return value.kind === 'gap' ? value : this.unkeepable(field);
    return data(
      'int',
      selectAmong(terms, value, (option) => {
        const known = options.findIndex((each) => isSame(each, option));
        return terms.literal(known < 0 ? options.push(option) - 1 : known);
      }),
    );
  }

  private unkeepable(field: Field): Gap {
    const value = gap(
      `A graph cannot keep what ${field.name} holds here. Keep a number, a bool, a vector or one of a few names.`,
      'needed',
    );
    value.error.location = this.pass.terms.location;
    return value;
  }

  private slotOf(field: Field): Slot {
    let initial: Value | undefined;
    const slot = this.slots.get(field) ?? { name: field.name, initial: () => (initial ??= this.initialOf(field)) };
    this.slots.set(field, slot);
    return slot;
  }

  private initialOf(field: Field): Value {
    const { facts, phase, terms } = this.pass;
    const error = facts.tainted.get(field);
    if (error && phase !== 'start') return { kind: 'gap', error };
    if (this.indexed.has(field)) return data('int', this.declared.read(field, 'variables', '', terms.literal(0), true));
    const first = this.valueAfterStart(field);
    const isInput = this.isInput(field) && first.kind === 'data';
    if (field.constant || (isFixed(first) && !facts.mutable.has(field) && !isInput)) return first;
    const isTuning = field.exposed && !facts.written.has(field) && !this.isComputed(field);
    const table =
      this.isInput(field) || field.builtIn?.table === 'inputs' ? 'inputs' : isTuning ? 'parameters' : 'variables';
    return mapLeaves(this.firstOf(field), (suffix, { term }) => this.declared.read(field, table, suffix, term));
  }

  private store(field: Field, value: Value): void {
    const { facts, phase } = this.pass;
    const before = phase === 'start' ? this.firstOf(field) : this.valueAfterStart(field);
    if (phase === 'start') this.startValues.delete(field);
    if (value.kind === 'struct' && isArray(value.type) && !facts.lengths.has(field))
      facts.lengths.set(field, elementsOf(value).length);
    if (phase === 'start' && value.kind !== 'choice' && isFixed(value) && !facts.mutable.has(field))
      this.startValues.set(field, value);
    else if (isSame(before, value) && isFixed(value) && !facts.mutable.has(field)) return;
    else if (leavesOf(value)) this.storeLeaves(field, value);
    else if (isArray(field.type) && !isFixed(before)) this.taint(field, this.unkeepable(field).error);
    else if ([this.firstOf(field), ...optionsOf(value)].every(isOption))
      facts.options.set(field, facts.options.get(field) ?? [this.firstOf(field)]);
    else if (before.kind !== 'gap') this.taint(field, (value.kind === 'gap' ? value : this.unkeepable(field)).error);
  }

  private taint(field: Field, error: TranslationError): void {
    const { tainted } = this.pass.facts;
    if (!tainted.has(field)) tainted.set(field, error);
  }

  private storeLeaves(field: Field, value: Value): void {
    const { facts, phase, flow, findings, terms } = this.pass;
    const leaves = leavesOf(value) ?? [];
    const error = leaves.find(([, { term }]) => term.deferredError)?.[1].term.deferredError;
    if (error) {
      this.taint(field, error);
      findings.once('skipped', `${field.name} is not kept, since its value cannot be imported.`, terms.location);
    }
    if (facts.tainted.has(field)) return;
    if (phase === 'start' && leaves.length > 0 && isFixed(this.firstOf(field))) facts.mutable.add(field);
    const initial = new Map(leavesOf(this.slotOf(field).initial?.() ?? value));
    for (const [suffix, { term }] of leaves) {
      const name = this.declared.nameOf(field, suffix);
      const [last, old] = [this.lastWrites.get(name), initial.get(suffix)?.term];
      if (last) this.superseded.add(last);
      if (term === old || old?.op !== 'GetVariable' || old.type !== term.type) continue;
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
