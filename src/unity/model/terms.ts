import { zeroOf } from '../../graph/document.ts';
import type { Literal, SocketType, ValueType } from '../../graph/schema.ts';
import { overloadFor, typeIn } from '../../nodes/define.ts';
import { parseFormula, type Term as Parsed } from '../../nodes/formula/parse.ts';
import type { SourceLocation, TranslationError } from '../findings.ts';
import { partsOf, simplify } from './simplify.ts';
import { AXES, definitionOf, type Axis, type Inputs, type Section, type Term, type TermBuilder } from './term.ts';

type Shape = Pick<Term, 'op' | 'type'> & Partial<Pick<Term, 'inputs' | 'settings' | 'value' | 'key' | 'error'>>;

function outputTypeOf(op: string, inputs: Record<string, Term>, output?: string): SocketType {
  const definition = definitionOf(op);
  const name = output ?? Object.keys(definition.outputs)[0];
  const overload = overloadFor(definition, (input) => inputs[input] && [inputs[input].type]);
  if (!overload) throw new TypeError(`${op} does not take these types.`);
  return typeIn(overload, name, definition.outputs[name]);
}

const given = (inputs: Inputs): Record<string, Term> =>
  Object.fromEntries(Object.entries(inputs).filter((entry): entry is [string, Term] => entry[1] !== undefined));

/** Makes terms. Equal ones are one object, so what a script computes twice is wired once. */
export class Terms implements TermBuilder {
  /** Where the terms now being made come from. */
  section: Section = { method: '' };
  location: SourceLocation | undefined;
  private count = 0;
  private readonly literals = new Map<string, Term>();
  private shared = new Map<string, Term>();

  /** Functions share no nodes, so that each reads by itself. */
  beginFunction(): Term {
    this.shared = new Map();
    return this.unique({ op: '#begin', type: 'character' });
  }

  /** A term that is never shared, as an effect or a node with state must be. */
  unique(shape: Shape): Term {
    const inputs = shape.inputs ?? {};
    const own = shape.error?.timing === 'now' ? undefined : shape.error;
    const deferredError =
      own ?? Object.values(inputs).find((input) => input.type !== 'character' && input.deferredError)?.deferredError;
    return this.touch({
      ...shape,
      inputs,
      id: this.count++,
      deferredError,
      section: this.section,
      locations: new Set(),
    });
  }

  make(shape: Shape): Term {
    const inputs = Object.entries(shape.inputs ?? {}).map(([name, { id }]) => name + id);
    const key = JSON.stringify([shape.op, shape.type, shape.key, shape.value, shape.settings, inputs]);
    const table = shape.op === '#literal' ? this.literals : this.shared;
    const term = table.get(key) ?? this.unique(shape);
    table.set(key, term);
    return this.touch(term);
  }

  /** Notes that the current line has a part in a term. */
  touch(term: Term): Term {
    if (this.location && term.op !== '#literal') term.locations.add(this.location);
    return term;
  }

  literal(value: Literal, type?: ValueType): Term {
    const natural = typeof value === 'number' ? 'float' : typeof value === 'boolean' ? 'bool' : 'vector';
    const unsigned = Array.isArray(value) ? value.map((part) => part + 0) : value === 0 ? 0 : value;
    return this.make({ op: '#literal', type: type ?? natural, value: unsigned as Literal });
  }

  zero(type: ValueType): Term {
    return this.literal(zeroOf(type), type);
  }

  gap(error: TranslationError, type: ValueType): Term {
    return this.unique({ op: '#gap', type, error });
  }

  node(op: string, inputs: Inputs = {}, settings?: Record<string, string>): Term {
    return this.make({ op, type: outputTypeOf(op, given(inputs)), inputs: given(inputs), settings });
  }

  stateful(op: string, inputs: Inputs, settings?: Record<string, string>): Term {
    return this.unique({ op, type: outputTypeOf(op, given(inputs)), inputs: given(inputs), settings });
  }

  /** A pure node, with its inputs in order. */
  call(op: string, ...args: Term[]): Term {
    const names = Object.keys(definitionOf(op).inputs);
    const inputs = Object.fromEntries(args.map((arg, index) => [names[index], arg]));
    return simplify(this, op, inputs, outputTypeOf(op, inputs)) ?? this.node(op, inputs);
  }

  output(of: Term, key: string): Term {
    return this.make({ op: '#output', type: outputTypeOf(of.op, of.inputs, key), inputs: { of: this.touch(of) }, key });
  }

  part(of: Term, key: Axis): Term {
    return partsOf(this, of)?.[AXES.indexOf(key)] ?? this.make({ op: '#part', type: 'float', inputs: { of }, key });
  }

  parts(of: Term): Term[] {
    return AXES.map((axis) => this.part(of, axis));
  }

  not(value: Term): Term {
    return this.call('Not', value);
  }

  all(conditions: readonly Term[]): Term {
    return conditions.reduce((a, b) => this.call('And', a, b), this.literal(true));
  }

  /** The terms of a Formula node's text. */
  formula(text: string, inputs: Inputs, dt?: () => Term): Term {
    const build = (parsed: Parsed): Term => {
      if (parsed.kind === 'literal') return this.literal(parsed.value);
      if (parsed.kind === 'input') return inputs[parsed.name] as Term;
      if (parsed.kind === 'let') return build(parsed.result);
      if (parsed.kind === 'local') return build(parsed.value);
      if (parsed.kind === 'member') {
        const of = build(parsed.of);
        return AXES.includes(parsed.name as Axis) ? this.part(of, parsed.name as Axis) : this.output(of, parsed.name);
      }
      if (parsed.node === 'DeltaTime' && dt) return dt();
      const op = parsed.node === 'vec' ? 'CombineVector' : parsed.node[0].toUpperCase() + parsed.node.slice(1);
      return this.call(op, ...parsed.args.map(build));
    };
    return build(parseFormula(text));
  }
}
