import type { Field, Method } from '../reading/declarations.ts';
import type { Syntax } from '../reading/syntax.ts';
import { Fields } from './fields.ts';
import { Pass } from './pass.ts';
import type { Inputs, Term } from './term.ts';
import type { Terms } from './terms.ts';
import type { Value } from './values.ts';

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
    return this.sample('lastDeltaTime', 0.02, (terms) => terms.node('DeltaTime'));
  }

  /** A float that only a step has. A command gets the last step's, through a variable. */
  sample(name: string, first: number, build: (terms: Terms) => Term): Term {
    this.counts.stepReads++;
    if (this.phase === 'step') return build(this.terms);
    if (this.phase === 'start') return this.terms.literal(first);
    const known = [...this.facts.sampled.keys()].find((field) => field.name === name);
    const field = known ?? {
      name,
      type: 'float',
      builtIn: { first, description: 'Kept from the last step, for commands.' },
    };
    this.facts.sampled.set(field, build);
    return this.fields.term(field);
  }
}
