import { own } from '../../graph/document.ts';
import type { Binding, ValueType } from '../../graph/schema.ts';
import {
  excerpt,
  FatalError,
  Findings,
  IMPORT_LIMITS,
  isAboutAll,
  TranslationError,
  type FindingCode,
  type Guess,
  type SourceLocation,
} from '../findings.ts';
import type { Declarations, Method, Script } from '../reading/declarations.ts';
import type { Syntax } from '../reading/syntax.ts';
import type { Facts, Wait } from './facts.ts';
import { Flow, type Exits, type Slot } from './flow.ts';
import type { Term } from './term.ts';
import { Terms } from './terms.ts';
import type { Delegate, Gap, Place, SceneObject, Value } from './values.ts';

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
  continues?: Exits;
  /** While a coroutine looks for the point at which it waited: that point, and the statements around it. */
  resume?: { wait: Wait; around: ReadonlySet<Syntax> };
  isResumed?: boolean;
}

/** A script's handler of an input action. */
export interface Listener {
  action: SceneObject;
  phases: string[];
  location: Syntax;
  handler?: Method;
  call(argument: SceneObject): void;
}

export interface AnimatorUse {
  type: 'float' | 'bool' | 'trigger';
  values: Term[];
}

export interface ImportOptions {
  /** The fields that the game writes. They become inputs, not parameters. */
  inputs?: readonly string[];
  /** Values that replace the importer's guesses, by subject. */
  assume?: Readonly<Record<string, string>>;
}

export const scopeIn = (parent?: Scope): Scope => ({ parent, places: new Map(), functions: new Map() });

/** The state of one pass over the scripts. */
export class Pass {
  readonly terms = new Terms();
  readonly findings = new Findings();

  readonly declarations: Declarations;
  readonly facts: Facts;
  /** The fields that the game writes. */
  readonly inputNames: readonly string[];
  readonly guesses = new Map<string, Guess>();

  readonly controls = new Map<string, Binding>();
  readonly capsule: Partial<Record<'radius' | 'skin' | 'slopeLimit' | 'stepOffset' | 'minMoveDistance', number>> = {};
  readonly animatorUses = new Map<string, AnimatorUse>();
  /** Positions that do not depend on where the pivot is. */
  readonly fromFeet = new Set<Term>();
  readonly listeners: Listener[] = [];
  /** The handlers of the scripts' own events, by the event's name. */
  readonly subscribers: [event: string, handler: Delegate][] = [];
  /** The methods that something outside the scripts may call. */
  readonly callbacks: Delegate[] = [];
  readonly events = new Map<string, { source: string; types: ValueType[] }>();
  /** By their lower case. */
  readonly tags = new Map<string, string>();
  /** The waits that this function has already resumed. */
  readonly resumed = new Set<Wait>();
  /** The methods that were called, and whether they read the step's length or its input. */
  readonly called = new Map<Method, boolean>();
  readonly frames: CallFrame[] = [];

  phase: 'start' | 'fixedStep' | 'step' | 'command' = 'start';
  flow = this.newFlow();
  /** The Animate node, once the step has passed it, and the rotation before it. */
  root: { animate: Term; rotation: Term; position: Term } | undefined;
  /** The simple statement that is being translated. */
  statement: Syntax | undefined;
  /** Above 0, errors wait to be needed: the arguments of a skipped call do not matter. */
  quiet = 0;
  readonly counts = { depth: 0, errors: 0, stepReads: 0, simpleMoves: 0, writes: 0 };
  private readonly slots = new Map<string, Slot>();

  private readonly assumed: ImportOptions['assume'];

  constructor(declarations: Declarations, facts: Facts, { inputs = [], assume }: ImportOptions) {
    this.declarations = declarations;
    this.facts = facts;
    this.inputNames = inputs;
    this.assumed = assume;
  }

  get frame(): CallFrame {
    return this.frames[this.frames.length - 1];
  }

  begin(phase: Pass['phase']): void {
    this.phase = phase;
    this.flow = this.newFlow();
    this.root = undefined;
    this.slots.clear();
    this.resumed.clear();
  }

  /** A value of this function that no script names. */
  slot(key: string, initial?: () => Value): Slot {
    let first: Value | undefined;
    const slot = this.slots.get(key) ?? { initial: initial && (() => (first ??= initial())) };
    this.slots.set(key, slot);
    return slot;
  }

  note(code: FindingCode, message: string): void {
    if (this.quiet === 0) this.findings.once(code, message, this.terms.location);
  }

  /** A finding at each line that it concerns. */
  warn(code: FindingCode, message: string): void {
    if (this.quiet === 0) this.findings.add(code, message, this.terms.location);
  }

  /** The user's value for a guess, or else the importer's. `isPlain` spares the finding for a guess that is the usual case. */
  guess<T extends string>(
    subject: string,
    options: Record<T, string>,
    likely: T,
    location?: SourceLocation,
    isPlain = false,
  ): T {
    const given = own(this.assumed, subject);
    if (given !== undefined && !Object.hasOwn(options, given)) {
      throw new FatalError(
        'bad-input',
        `${subject} cannot be taken to be "${given}". Choose from: ${Object.keys(options).join(', ')}.`,
        location,
      );
    }
    const value = (given ?? likely) as T;
    if (this.guesses.has(subject)) return value;
    this.guesses.set(subject, { subject, value, options, file: location?.file, line: location?.line });
    if (!isPlain && given === undefined)
      this.findings.add(
        'assumed',
        `${isAboutAll(subject) ? 'The ' : ''}${subject} is taken to be ${options[value]}.`,
        location,
      );
    return value;
  }

  report(error: TranslationError): void {
    this.counts.errors++;
    this.findings.add(error.code, error.message, (error.location ??= this.terms.location));
  }

  /** Reports the statement that is being translated as left out. */
  skip(why = 'It does not affect motion', node = this.statement): void {
    if (!node) return;
    this.findings.add('skipped', `${why}: ${excerpt(node.text)}`, node);
  }

  /** Leaves out a statement that acts on a gap. That is an error, and is marked on the wire. */
  drop({ error }: Gap): void {
    this.report(error);
    this.flow.mark(this.terms.unique({ op: 'Reroute', type: 'character', inputs: { value: this.flow.wire }, error }));
  }

  /** Translates a piece of syntax. If that fails, the error is reported there, and `recover` gives what stands for it. */
  attempt<T>(node: Syntax, translate: () => T, recover: (gap: Gap) => T): T {
    const { terms, counts } = this;
    const outer = terms.location;
    terms.location = node;
    this.spend(1);
    if (++counts.depth > IMPORT_LIMITS.depth) {
      throw new FatalError(
        'too-large',
        `Calls and expressions may nest ${IMPORT_LIMITS.depth} deep. Flatten this.`,
        node,
      );
    }
    try {
      return translate();
    } catch (thrown) {
      if (!(thrown instanceof TranslationError)) throw thrown;
      const isDeferred = this.quiet > 0 && thrown.timing === 'now';
      const error = isDeferred ? new TranslationError(thrown.message, 'needed', thrown.code) : thrown;
      error.location = thrown.location ?? node;
      if (error.timing === 'now') this.report(error);
      return recover({ kind: 'gap', error });
    } finally {
      terms.location = outer;
      counts.depth--;
    }
  }

  spend(work: number): void {
    if ((this.facts.work += work) <= IMPORT_LIMITS.work) return;
    throw new FatalError(
      'too-large',
      'With each call expanded, the script is too long to import. Leave out what does not move the character.',
      this.terms.location,
    );
  }

  private newFlow(): Flow {
    return new Flow(this.terms, (work) => this.spend(work));
  }
}
