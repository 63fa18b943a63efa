import type { Literal, SocketType, ValueType } from '../../graph/schema.ts';
import type { NodeDefinition } from '../../nodes/define.ts';
import { createRegistry } from '../../nodes/index.ts';
import type { SourceLocation, TranslationError } from '../findings.ts';

export const AXES = ['x', 'y', 'z'] as const;

export type Axis = (typeof AXES)[number];

/** A part of a method. Its nodes share a frame. */
export interface Section {
  method: string;
  comment?: string;
  /** For a paragraph with no comment of its own: the section that it goes on from, and its first line. */
  continues?: Section;
  line?: number;
}

/**
 * One operation of the graph to be. `op` is a node's type, or else `#literal`, `#parameter`, `#output` (of the input
 * `of`), `#part` (of the vector `of`), `#gap`, or `#begin` for the Character at the start of the function.
 */
export interface Term {
  id: number;
  op: string;
  type: SocketType;
  inputs: Record<string, Term>;
  settings?: Record<string, string>;
  value?: Literal;
  /** The parameter, the output or the axis. */
  key?: string;
  /** What the script calls it. */
  name?: string;
  /** For a condition: the `if` as it was written. */
  caption?: string;
  /** What a gap stands for. */
  error?: TranslationError;
  /** An error somewhere upstream that is not yet an error. */
  deferredError?: TranslationError;
  section: Section;
  locations: Set<SourceLocation>;
}

export type Inputs = Record<string, Term | undefined>;

export function definitionOf(op: string): NodeDefinition {
  const definition = createRegistry().get(op);
  if (!definition) throw new TypeError(`There is no node "${op}".`);
  return definition;
}

/** Names a term after the first variable that holds it, unless its own name says more. */
export function nameTerm(term: Term, name: string): void {
  const isPlainRead = /^(#literal|DeltaTime|Time|Position|Forward|Right|Up)$/.test(term.op);
  if (!isPlainRead) term.name ??= name;
}

/** All that some terms depend on, and they themselves, each after its inputs. `follows` chooses among the inputs. */
export function upstreamOf(roots: readonly Term[], follows: (input: Term) => boolean = () => true): Term[] {
  const order: Term[] = [];
  const seen = new Set<Term>();
  const stack = roots.toReversed().map((term) => ({ term, expanded: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.expanded) order.push(top.term);
    else if (!seen.has(top.term)) {
      seen.add(top.term);
      const inputs = Object.values(top.term.inputs).filter(follows).toReversed();
      stack.push({ term: top.term, expanded: true }, ...inputs.map((term) => ({ term, expanded: false })));
    }
  }
  return order;
}

/** What a simplification rule may build. */
export interface TermBuilder {
  literal(value: Literal, type?: ValueType): Term;
  node(op: string, inputs: Inputs): Term;
  call(op: string, ...args: Term[]): Term;
  output(of: Term, key: string): Term;
  part(of: Term, key: Axis): Term;
  parts(of: Term): Term[];
  not(value: Term): Term;
  all(conditions: readonly Term[]): Term;
}
