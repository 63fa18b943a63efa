import { definitionOf, upstreamOf, type Term } from '../model/term.ts';
import type { Terms } from '../model/terms.ts';

/** A branch of up to this many effects is written with `when`, and a longer one as a fork. */
const SHORT_BRANCH = 2;

/** Takes terms off the Character wire, each replaced by what `bypass` gives for it. */
function rewire(roots: Term[], bypass: (term: Term) => Term | undefined): Term[] {
  const replaced = new Map<Term, Term>();
  for (const term of upstreamOf(roots)) {
    for (const [name, input] of Object.entries(term.inputs)) term.inputs[name] = replaced.get(input) ?? input;
    const isEmptyFork = term.op === 'Select' && term.type === 'character' && term.inputs.ifTrue === term.inputs.ifFalse;
    const other = isEmptyFork ? term.inputs.ifTrue : bypass(term);
    if (other) replaced.set(term, other);
  }
  return roots.map((root) => replaced.get(root) ?? root);
}

/** Removes the writes that nothing needs: those that a later one replaces, and those of optional variables that are never read. */
export function dropDeadWrites(
  roots: Term[],
  superseded: ReadonlySet<Term>,
  isOptional: (write: Term) => boolean,
): Term[] {
  const isWrite = (term: Term): boolean => term.op === 'SetVariable';
  let kept = rewire(roots, (term) => (superseded.has(term) ? term.inputs.character : undefined));
  for (let dropped = true; dropped;) {
    dropped = false;
    const read = new Set(
      upstreamOf(kept).flatMap(({ op, settings }) => (op === 'GetVariable' ? [settings?.name] : [])),
    );
    kept = rewire(kept, (term) => {
      const name = term.settings?.name ?? '';
      if (!isWrite(term) || !isOptional(term) || read.has(name)) return undefined;
      dropped = true;
      return term.inputs.character;
    });
  }
  return kept;
}

/** Turns each short one-armed fork into effects with a `when`. */
export function shortenForks(roots: Term[], terms: Terms): Term[] {
  const followers = new Map<Term, number>();
  const count = (term: Term, change: number): void => void followers.set(term, (followers.get(term) ?? 0) + change);
  for (const term of upstreamOf(roots))
    if (term.type === 'character') for (const input of Object.values(term.inputs)) count(input, 1);

  /** The effects from `base` to `end`, if no other wire leaves them. */
  function branchOf(end: Term, base: Term): Term[] | undefined {
    const effects: Term[] = [];
    for (let effect = end; effect !== base; effect = effect.inputs.character) {
      const takesWhen = effect.op !== '#begin' && 'when' in definitionOf(effect.op).inputs;
      if (!takesWhen || followers.get(effect) !== 1 || effects.push(effect) > SHORT_BRANCH) return undefined;
    }
    return effects;
  }

  return rewire(roots, (fork) => {
    if (fork.op !== 'Select' || fork.type !== 'character') return undefined;
    const { condition, ifTrue, ifFalse } = fork.inputs;
    const taken = branchOf(ifTrue, ifFalse);
    const effects = taken ?? branchOf(ifFalse, ifTrue);
    // A condition may come from the branch itself, as in "move, and return if grounded".
    if (!effects || upstreamOf([condition]).some((term) => effects.includes(term))) return undefined;
    terms.section = fork.section;
    const when = taken ? condition : terms.not(condition);
    for (const effect of effects) {
      const given = effect.inputs.when;
      // SimpleMove's is already the whole path.
      if (effect.op !== 'SimpleMove') effect.inputs.when = given ? terms.call('And', when, given) : when;
    }
    const [end, base] = taken ? [ifTrue, ifFalse] : [ifFalse, ifTrue];
    count(base, -1);
    followers.set(end, followers.get(fork) ?? 0);
    return end;
  });
}
