import type { Binding } from '../../graph/schema.ts';
import { excerpt, FatalError, Findings, IMPORT_LIMITS, TranslationError, type FindingCode } from '../findings.ts';
import type { Declarations, Field, Method, Script } from '../reading/declarations.ts';
import type { Syntax } from '../reading/syntax.ts';
import { Flow, type Exits, type Slot } from './flow.ts';
import type { Term } from './term.ts';
import { Terms } from './terms.ts';
import type { Gap, Place, SceneObject, Value } from './values.ts';

/**
 * What is known of the scripts as a whole. A line's translation depends on lines that come later, so the scripts are
 * translated again until a pass learns nothing new.
 */
export class Facts {
  readonly written = new Set<Field>();
  /** Read or written other than as the velocity of one SmoothDamp. */
  readonly shared = new Set<Field>();
  /** They begin as a fact of the scene, but change during play. */
  readonly mutable = new Set<Field>();
  /** They hold something that a graph cannot keep. */
  readonly tainted = new Map<Field, TranslationError>();
  /** What commands need from the last step. */
  readonly sampled = new Map<Field, (terms: Terms) => Term>();
  readonly features = new Set<`${'mounted' | 'pitched' | 'yawed' | 'placed'}Camera` | 'agent' | 'sharedFall'>();
  work = 0;

  get size(): number {
    const { written, shared, mutable, tainted, sampled, features } = this;
    return [written, shared, mutable, tainted, sampled, features].reduce((sum, { size }) => sum + size, 0);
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

export const scopeIn = (parent?: Scope): Scope => ({ parent, places: new Map(), functions: new Map() });

/** The state of one pass over the scripts. */
export class Pass {
  readonly terms = new Terms();
  readonly findings = new Findings();

  readonly declarations: Declarations;
  readonly facts: Facts;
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
  /** Above 0, errors wait to be needed: the arguments of a skipped call do not matter. */
  quiet = 0;
  readonly counts = { depth: 0, errors: 0, skips: 0, stepReads: 0, simpleMoves: 0, writes: 0 };
  private readonly slots = new Map<string, Slot>();

  constructor(declarations: Declarations, facts: Facts, onCamera: ReadonlySet<Script>, inputNames: readonly string[]) {
    this.declarations = declarations;
    this.facts = facts;
    this.onCamera = onCamera;
    this.inputNames = inputNames;
  }

  get frame(): CallFrame {
    return this.frames[this.frames.length - 1];
  }

  begin(phase: Pass['phase']): void {
    this.phase = phase;
    this.flow = this.newFlow();
    this.root = undefined;
    this.slots.clear();
  }

  /** A value of this function that no script names. */
  slot(key: string, initial: () => Value): Slot {
    let first: Value | undefined;
    const slot = this.slots.get(key) ?? { initial: () => (first ??= initial()) };
    this.slots.set(key, slot);
    return slot;
  }

  note(code: FindingCode, message: string): void {
    if (this.quiet === 0) this.findings.once(code, message, this.terms.location);
  }

  report(error: TranslationError): void {
    this.counts.errors++;
    this.findings.add(error.code, error.message, (error.location ??= this.terms.location));
  }

  skip(node: Syntax, why = 'It has no bearing on motion'): void {
    this.counts.skips++;
    this.findings.add('skipped', `${why}: ${excerpt(node.text)}`, node);
  }

  /** Leaves out a statement that acts on a gap. Unless it is cosmetic, that is an error, and is marked on the wire. */
  drop({ error }: Gap, node: Syntax): void {
    if (error.timing === 'cosmetic') return this.skip(node);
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

  private spend(work: number): void {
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
