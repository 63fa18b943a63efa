import type { Field, Method, Script } from '../reading/declarations.ts';
import { behavioursOf, PLACEMENTS, sitsOnCamera } from '../reading/roles.ts';
import type { Syntax } from '../reading/syntax.ts';
import { Fields } from './fields.ts';
import { Pass } from './pass.ts';
import type { Inputs, Term } from './term.ts';
import type { Terms } from './terms.ts';
import type { Data, Value } from './values.ts';

/** Unity's, in seconds. */
export const FIXED_STEP = 0.02;

/**
 * What every part of the translation works on. The C# grammar is recursive, so the parts reach a nested expression or
 * statement through the abstract methods, which the interpreter implements.
 */
export abstract class Context extends Pass {
  readonly fields = new Fields(this, (field) => this.firstValueOf(field));

  /** An expression's value. Where it cannot be translated, that is reported, and the value is a gap. */
  abstract evaluate(node: Syntax, wanted?: string): Value;
  abstract execute(node: Syntax): void;
  /** Runs the body of the current frame's method. */
  abstract runBody(method: Method): void;
  /** What the graph itself can give for an external value. */
  abstract standInFor(path: readonly string[], type: string): Data | undefined;
  protected abstract firstValueOf(field: Field): Value;

  override begin(phase: Pass['phase']): void {
    super.begin(phase);
    this.fields.begin();
  }

  formula(text: string, inputs: Inputs = {}): Term {
    return this.terms.formula(text, inputs, () => this.deltaTime());
  }

  /** In Start, Unity gives its fixed step. */
  deltaTime(): Term {
    if (this.phase !== 'fixedStep') return this.sample('lastDeltaTime', FIXED_STEP, (terms) => terms.node('DeltaTime'));
    this.counts.stepReads++;
    return this.terms.node('DeltaTime');
  }

  /** A value that only a step has. Other functions get the last step's, through a variable. */
  sample(name: string, first: number | boolean, build: (terms: Terms) => Term, isPress = false): Term {
    this.counts.stepReads++;
    if (this.phase === 'step') return build(this.terms);
    if (this.phase === 'start') return this.terms.literal(first);
    const field = this.fields.builtIn(name, typeof first === 'number' ? 'float' : 'bool', {
      first,
      description: 'Kept from the last step.',
    });
    this.facts.sampled.set(field, { build, isPress });
    return this.fields.term(field);
  }

  isOnCamera(script: Script): boolean {
    const behaviours = behavioursOf(this.declarations);
    if (!behaviours.includes(script)) return false;
    const known = this.guesses.get(script.name)?.value;
    const likely = (known ? known === 'camera' : sitsOnCamera(script, behaviours.length === 1))
      ? 'camera'
      : 'character';

    return this.guess(script.name, PLACEMENTS, likely, script.syntax, likely === 'character') === 'camera';
  }

  /** Whether the game is played in the XY plane. */
  get is2D(): boolean {
    const { planarClue } = this.declarations;
    const isLikely = planarClue !== undefined || this.facts.features.has('planarMotion');
    return (
      this.guess('game', { '3D': '3D', '2D': '2D, in the XY plane' }, isLikely ? '2D' : '3D', planarClue, !isLikely) ===
      '2D'
    );
  }
}
