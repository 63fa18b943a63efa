import type { Binding } from '../../graph/schema.ts';
import { excerpt, TranslationError, Findings, Halt, IMPORT_LIMITS, type FindingCode } from '../findings.ts';
import { Flow, type Exits, type Slot } from '../model/flow.ts';
import { Terms, type Inputs, type Term } from '../model/terms.ts';
import type { Gap, Place, Thing, Value } from '../model/values.ts';
import type { Declarations, Field, Method, Script } from '../reading/declarations.ts';
import type { Syntax } from '../reading/syntax.ts';
import { Fields } from './fields.ts';

/**
 * What is known of the scripts as a whole. A line's translation depends on lines that come later, so the scripts are
 * translated again until a pass learns nothing new.
 */
export class Knowledge {
  readonly written = new Set<Field>();
  /** Read or written other than as the velocity of one SmoothDamp. */
  readonly shared = new Set<Field>();
  /** They begin as a fact of the scene, but change during play. */
  readonly unsettled = new Set<Field>();
  /** They hold something that a graph cannot keep. */
  readonly tainted = new Map<Field, TranslationError>();
  /** What commands need from the last step. */
  readonly sampled = new Map<Field, (context: Context) => Term>();
  readonly traits = new Set<`${'mounted' | 'tilted' | 'swung' | 'placed'}Camera` | 'agent' | 'sharedFall'>();
  work = 0;

  get size(): number {
    const { written, shared, unsettled, tainted, sampled, traits } = this;
    return [written, shared, unsettled, tainted, sampled, traits].reduce((sum, { size }) => sum + size, 0);
  }
}

export interface Scope {
  parent?: Scope;
  places: Map<string, Place>;
  functions: Map<string, Method>;
}

/** One call of a method. */
export interface CallFrame {
  script: Script;
  method?: Method;
  /** `this`, in a struct. */
  self?: Place;
  scope: Scope;
  locals: Slot[];
  result: Slot;
  returns: Exits;
  breaks?: Exits;
}

/** A script's answer to an input action. */
export interface Listener {
  action: Thing;
  phases: string[];
  spot: Syntax;
  handler?: Method;
  call(argument: Thing): void;
}

export interface AnimatorUse {
  type: 'float' | 'bool' | 'trigger';
  values: Term[];
}

export const scopeIn = (parent?: Scope): Scope => ({ parent, places: new Map(), functions: new Map() });

/** One pass over the scripts. */
export class Context {
  readonly terms = new Terms();
  readonly findings = new Findings();
  readonly fields = new Fields(this);
  readonly declarations: Declarations;
  readonly knowledge: Knowledge;
  /** The scripts that sit on the camera. */
  readonly onCamera: ReadonlySet<Script>;
  /** The fields that the game writes. */
  readonly inputNames: readonly string[];

  readonly controls = new Map<string, Binding>();
  readonly capsule: Partial<Record<'radius' | 'skin' | 'slopeLimit' | 'stepOffset' | 'minMoveDistance', number>> = {};
  readonly animatorUses = new Map<string, AnimatorUse>();
  readonly listeners: Listener[] = [];
  /** The methods that were called, and whether they read the step's length or its input. */
  readonly called = new Map<Method, boolean>();
  readonly frames: CallFrame[] = [];

  phase: 'start' | 'step' | 'command' = 'start';
  flow = this.newFlow();
  /** The Animate node, once the step has passed it, and the rotation before it. */
  root: { animate: Term; rotation: Term; position: Term } | undefined;
  /** The simple statement that is being translated. */
  statement: Syntax | undefined;
  /** Above 0, faults wait to be needed: the arguments of a skipped call do not matter. */
  quiet = 0;
  readonly counts = { depth: 0, errors: 0, skips: 0, stepReads: 0, simpleMoves: 0, writes: 0 };
  private readonly slots = new Map<string, Slot>();

  constructor(
    declarations: Declarations,
    knowledge: Knowledge,
    onCamera: ReadonlySet<Script>,
    inputNames: readonly string[],
  ) {
    this.declarations = declarations;
    this.knowledge = knowledge;
    this.onCamera = onCamera;
    this.inputNames = inputNames;
  }

  get frame(): CallFrame {
    return this.frames[this.frames.length - 1];
  }

  begin(phase: Context['phase']): void {
    this.phase = phase;
    this.flow = this.newFlow();
    this.root = undefined;
    this.slots.clear();
    this.fields.begin();
  }

  /** A value of this function that no script names. */
  slot(key: string, initial: () => Value): Slot {
    let first: Value | undefined;
    const slot = this.slots.get(key) ?? { initial: () => (first ??= initial()) };
    this.slots.set(key, slot);
    return slot;
  }

  formula(text: string, inputs: Inputs = {}): Term {
    return this.terms.formula(text, inputs, () => this.deltaTime());
  }

  /** In Start, Unity gives its fixed step. */
  deltaTime(): Term {
    return this.sample('lastDeltaTime', 0.02, ({ terms }) => terms.node('DeltaTime'));
  }

  /** A float that only a step has. A command gets the last step's, through a variable. */
  sample(name: string, first: number, build: (context: Context) => Term): Term {
    this.counts.stepReads++;
    if (this.phase === 'step') return build(this);
    if (this.phase === 'start') return this.terms.literal(first);
    const known = [...this.knowledge.sampled.keys()].find((field) => field.name === name);
    const field = known ?? {
      name,
      type: 'float',
      builtIn: { first, description: 'Kept from the last step, for commands.' },
    };
    this.knowledge.sampled.set(field, build);
    return this.fields.term(field);
  }

  tell(code: FindingCode, message: string): void {
    if (this.quiet === 0) this.findings.once(code, message, this.terms.spot);
  }

  report(fault: TranslationError): void {
    this.counts.errors++;
    this.findings.add(fault.code, fault.message, (fault.spot ??= this.terms.spot));
  }

  skip(node: Syntax, why = 'It has no bearing on motion'): void {
    this.counts.skips++;
    this.findings.add('skipped', `${why}: ${excerpt(node.text)}`, node);
  }

  /** Leaves out a statement that acts on a gap. Unless it is cosmetic, that is an error, and is marked on the wire. */
  drop({ fault }: Gap, node: Syntax): void {
    if (fault.urgency === 'cosmetic') return this.skip(node);
    this.report(fault);
    this.flow.mark(this.terms.unique({ op: 'Reroute', type: 'character', inputs: { value: this.flow.wire }, fault }));
  }

  /** Translates a piece of syntax. If that fails, the fault is reported there, and `recover` gives what stands for it. */
  attempt<T>(node: Syntax, translate: () => T, recover: (gap: Gap) => T): T {
    const { terms, counts } = this;
    const outer = terms.spot;
    terms.spot = node;
    this.spend(1);
    if (++counts.depth > IMPORT_LIMITS.depth) {
      throw new Halt('too-large', `Calls and expressions may nest ${IMPORT_LIMITS.depth} deep. Flatten this.`, node);
    }
    try {
      return translate();
    } catch (error) {
      if (!(error instanceof TranslationError)) throw error;
      const fault =
        this.quiet > 0 && error.urgency === 'now' ? new TranslationError(error.message, 'needed', error.code) : error;
      fault.spot = error.spot ?? node;
      if (fault.urgency === 'now') this.report(fault);
      return recover({ kind: 'gap', fault });
    } finally {
      terms.spot = outer;
      counts.depth--;
    }
  }

  private spend(work: number): void {
    if ((this.knowledge.work += work) <= IMPORT_LIMITS.work) return;
    throw new Halt(
      'too-large',
      'With each call expanded, the script is too long to import. Leave out what does not move the character.',
      this.terms.spot,
    );
  }

  private newFlow(): Flow {
    return new Flow(this.terms, (work) => this.spend(work));
  }
}
