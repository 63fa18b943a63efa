import { nameTerm, type Inputs, type Term } from './term.ts';
import type { Terms } from './terms.ts';
import { chooseValue, type Value } from './values.ts';

/** A local, a field, or another value that a function may change. */
export interface Slot {
  name?: string;
  /** Its value until it is written. A local has none. */
  initial?(): Value;
}

/** What a read can see of the Character. */
export type Aspect = 'pose' | 'position' | 'contact' | 'animator' | 'height' | 'velocity';

interface State {
  wire: Term;
  /** For each aspect, the last place on the wire that changed it. Reads are wired there, so that they can be shared. */
  changed: Partial<Record<Aspect, Term>>;
  store: Map<Slot, Value>;
  /** The conditions under which this point is reached. */
  path: Term[];
  /** False after a `return` or a `break`. */
  live: boolean;
}

/** The states in which `return` or `break` left a block. */
export type Exits = State[];

const CHANGES: [RegExp, Aspect[]][] = [
  // A platform may turn its rider.
  [/Move$|^(Teleport|RigidBody)$/, ['position', 'pose', 'contact', 'velocity']],
  [/^(SetVelocity|AddForce)$/, ['velocity']],
  [/^(Translate|SetPosition)$/, ['position']],
  [/^(SetRotation|SetYaw|SetForward|LookAt|Rotate)$/, ['pose']],
  [/Animat/, ['animator']],
  [/^SetHeight$/, ['height']],
];

/** Runs one function on terms in place of numbers. Both arms of a branch run, and Selects join what they changed. */
export class Flow {
  private readonly terms: Terms;
  private readonly begin: Term;
  private readonly spend: (work: number) => void;
  /** The exits of the blocks that are open. */
  private readonly open: Exits[] = [];
  private state: State;

  constructor(terms: Terms, spend: (work: number) => void) {
    this.terms = terms;
    this.spend = spend;
    this.begin = terms.beginFunction();
    this.state = { wire: this.begin, changed: {}, store: new Map(), path: [], live: true };
  }

  get wire(): Term {
    return this.state.wire;
  }

  get live(): boolean {
    return this.state.live;
  }

  /** Every call of the function reaches this point. */
  get isUnconditional(): boolean {
    return this.state.live && this.state.path.length === 0;
  }

  /** The `when` of a node with state at this point. */
  get condition(): Term {
    return this.terms.all(this.state.path);
  }

  get(slot: Slot): Value | undefined {
    return this.state.store.get(slot) ?? slot.initial?.();
  }

  has(slot: Slot): boolean {
    return this.state.store.has(slot);
  }

  set(slot: Slot, value: Value): void {
    if (slot.name && value.kind === 'data') nameTerm(value.term, slot.name);
    this.state.store.set(slot, value);
  }

  forget(slot: Slot): void {
    this.state.store.delete(slot);
  }

  effect(op: string, inputs: Inputs, settings?: Record<string, string>): Term {
    const { state } = this;
    state.wire = this.terms.stateful(op, { character: state.wire, ...inputs }, settings);
    for (const aspect of CHANGES.find(([pattern]) => pattern.test(op))?.[1] ?? []) state.changed[aspect] = state.wire;
    return state.wire;
  }

  /** Puts a node on the wire that changes nothing. */
  mark(term: Term): void {
    this.state.wire = term;
  }

  lastChange(aspect: Aspect): Term {
    return this.state.changed[aspect] ?? this.begin;
  }

  read(op: string, aspect: Aspect, inputs: Inputs = {}, settings?: Record<string, string>): Term {
    return this.terms.node(op, { character: this.lastChange(aspect), ...inputs }, settings);
  }

  branch(condition: Term, ifTrue: () => void, ifFalse?: () => void): void {
    if (condition.value !== undefined) return (condition.value ? ifTrue : ifFalse)?.();
    const before = this.state;
    try {
      const yes = this.arm(before, condition, ifTrue);
      const no = this.arm(before, this.terms.not(condition), ifFalse);
      if (!yes.live || !no.live) return void (this.state = yes.live ? yes : no);
      // An arm with an early exit narrows the path of all that follows.
      const left = [yes, no].flatMap(({ path }) => {
        const [entered, ...stayed] = path.slice(before.path.length);
        return stayed.length > 0 ? [this.terms.all([entered, this.terms.not(this.terms.all(stayed))])] : [];
      });
      this.state = this.join(condition, yes, no, [...before.path, ...left.map((exit) => this.terms.not(exit))]);
    } catch (error) {
      this.state = before;
      throw error;
    }
  }

  /** Runs a block that `leave` can end early. */
  block(body: (exits: Exits) => void): void {
    const { path } = this.state;
    const exits: Exits = [];
    const countOuter = (): number => this.open.reduce((sum, { length }) => sum + length, 0);
    const before = countOuter();
    this.open.push(exits);
    try {
      body(exits);
    } finally {
      this.open.pop();
      this.gather(exits, path, countOuter() > before);
    }
  }

  leave(exits: Exits): void {
    exits.push(this.state);
    this.state = { ...this.copy(this.state), live: false };
  }

  /** Runs something and undoes it. Tells whether it changed anything that was there before. */
  speculate(condition: Term, body: () => void): boolean {
    const before = this.state;
    const counts = this.open.map((exits) => [exits, exits.length] as const);
    try {
      const after = this.arm(before, condition, body);
      const writes = [...after.store].some(
        ([slot, value]) => (before.store.has(slot) || slot.initial) && before.store.get(slot) !== value,
      );
      return writes || after.wire !== before.wire || counts.some(([exits, count]) => exits.length > count);
    } finally {
      for (const [exits, count] of counts) exits.length = count;
      this.state = before;
    }
  }

  private gather(exits: Exits, path: Term[], someLeftFarther: boolean): void {
    const { terms } = this;
    const endings = this.state.live ? [...exits, this.state] : exits;
    if (endings.length === 0) return;
    // The first exit whose condition holds is taken, so a later one need not repeat that the earlier ones did not.
    const excluded = new Set<Term>();
    const conditions = endings.map((exit) => {
      const condition = terms.all(exit.path.slice(path.length).filter((part) => !excluded.has(part)));
      excluded.add(terms.not(condition));
      return condition;
    });
    const reached = someLeftFarther ? [conditions.reduce((a, b) => terms.call('Or', a, b))] : [];
    const joined = endings.reduceRight((rest, exit, index) => this.join(conditions[index], exit, rest, path));
    this.state = { ...joined, path: [...path, ...reached], live: true };
  }

  private copy(state: State): State {
    this.spend((state.store.size + state.path.length) / 8);
    return { ...state, changed: { ...state.changed }, store: new Map(state.store) };
  }

  private arm(before: State, condition: Term, body: (() => void) | undefined): State {
    this.state = { ...this.copy(before), path: [...before.path, condition] };
    body?.();
    return this.state;
  }

  private join(condition: Term, yes: State, no: State, path: Term[]): State {
    const wire = this.terms.call('Select', condition, yes.wire, no.wire);
    const changed = { ...no.changed };
    for (const aspect of Object.keys({ ...yes.changed, ...no.changed }) as Aspect[]) {
      if (yes.changed[aspect] !== no.changed[aspect]) changed[aspect] = wire;
    }
    const store = new Map<Slot, Value>();
    for (const slot of new Set([...yes.store.keys(), ...no.store.keys()])) {
      const [a, b] = [yes, no].map((state) => state.store.get(slot) ?? slot.initial?.());
      const value = a && b && a !== b ? chooseValue(this.terms, condition, a, b) : ((a ?? b) as Value);
      if (slot.name && value.kind === 'data') nameTerm(value.term, slot.name);
      store.set(slot, value);
    }
    return { wire, changed, store, path, live: true };
  }
}
