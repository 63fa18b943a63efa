import type { TranslationError } from '../findings.ts';
import type { Field, Method, Script } from '../reading/declarations.ts';
import type { Syntax } from '../reading/syntax.ts';
import type { Term } from './term.ts';
import type { Terms } from './terms.ts';
import type { Value } from './values.ts';

/** A point at which a coroutine waits, or a method that Invoke delays. */
export interface Wait {
  /** Its variable, if it needs one. */
  name: string;
  script: Script;
  method: Method;
  /** The `yield` after which a coroutine resumes, or the loop whose next iteration it resumes with. */
  at?: Syntax;
  until: 'step' | 'fixedStep' | 'seconds';
  /** The coroutine that must end first. */
  awaits?: string;
}

type Feature =
  | `${'mounted' | 'pitched' | 'yawed' | 'placed'}Camera`
  | `${'mounted' | 'turned'}Rig`
  | `turned${'Root' | 'Model'}`
  | `${'held' | 'pushed'}Body`
  /** The character is moved by a Vector2. */
  | 'planarMotion'
  /** It is steered along y, as it is from above. */
  | 'steeredUp'
  | 'mouseTurnedRoot'
  /** An external array is indexed as waypoints. */
  | `route ${string}`
  | 'agent'
  | 'controller'
  | 'sharedFall'
  /** An action is read as a Vector2, or as a float. */
  | `${'vector' | 'float'} ${string}`
  /** A wait keeps its end in a variable. */
  | `due ${string}`
  /** A trigger message tests a tag. */
  | `trigger${string} ${string}`;

/**
 * What is known of the scripts as a whole. A line's translation depends on lines that come later, so the scripts are
 * translated again until a pass finds no new fact.
 */
export class Facts {
  readonly written = new Set<Field>();
  /** Read or written other than as the velocity of one SmoothDamp. */
  readonly shared = new Set<Field>();
  /** They begin as a constant of the scene, but change during play. */
  readonly mutable = new Set<Field>();
  /** They hold something that a graph cannot keep. */
  readonly tainted = new Map<Field, TranslationError>();
  /** The objects or names that a field may hold. Its variable holds an index into them. */
  readonly options = new Map<Field, Value[]>();
  /** The lengths of the arrays that are created in a method. */
  readonly lengths = new Map<Field, number>();
  /** What commands and FixedUpdate need from the last step. A press stays true until FixedUpdate has seen it. */
  readonly sampled = new Map<Field, { build: (terms: Terms) => Term; isPress: boolean }>();
  readonly waits = new Map<Syntax, Wait>();
  /** The heights above the feet at which the scripts' ground checks imply that the pivot is. */
  readonly pivots = new Set<number>();
  readonly features = new Set<Feature>();
  /** The fields that no script declares, by name. They are the same objects in every pass. */
  readonly builtIns = new Map<string, Field>();
  work = 0;

  /** It only grows, so it leaves out `tainted`, which is found anew after any other fact. */
  get size(): number {
    const { written, shared, mutable, options, lengths, sampled, waits, pivots, features } = this;
    const tables = [written, shared, mutable, lengths, sampled, waits, pivots, features];
    return tables.reduce((sum, { size }) => sum + size, [...options.values()].flat().length);
  }
}
