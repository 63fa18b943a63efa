import type { Literal, ValueType } from '../../graph/schema.ts';
import { isInputName } from '../../nodes/formula/parse.ts';
import type { Field } from '../reading/declarations.ts';
import { constantOf } from './constants.ts';
import { nameTerm, type Term } from './term.ts';
import type { Terms } from './terms.ts';

/** A parameter, an input or a variable of the graph. */
export interface Declared {
  name: string;
  table: 'parameters' | 'inputs' | 'variables';
  type: ValueType;
  first: Literal | undefined;
  field: Field;
  /** Left out of the graph unless something reads it. */
  optional: boolean;
}

/** The graph's parameters, inputs and variables. */
export class DeclaredValues {
  private readonly entries = new Map<string, Declared>();
  private readonly names = new Map<Field, string>();
  private readonly taken = new Set<string>();
  private readonly terms: Terms;

  constructor(terms: Terms) {
    this.terms = terms;
  }

  get all(): Declared[] {
    return [...this.entries.values()];
  }

  get(table: Declared['table'], name: string | undefined): Declared | undefined {
    return this.entries.get(`${table}.${name}`);
  }

  /** The name in the graph. Two scripts may each have a `speed`. */
  nameOf(field: Field, suffix = ''): string {
    const { taken } = this;
    let name = this.names.get(field);
    if (name === undefined) {
      const plain = field.name
        .replace(/^@/, '')
        .replace(/[./\p{Cc}]/gu, ' ')
        .slice(0, 50);
      name = taken.has(plain) || plain === '__proto__' ? `${field.script?.name.slice(0, 20) ?? 'the'}_${plain}` : plain;
      while (taken.has(name)) name += '_';
      this.names.set(field, name);
      taken.add(name);
    }
    return name + suffix.slice(0, 25);
  }

  /** Declares one wire of a field, and gives the term that reads it. */
  read(
    field: Field,
    table: Declared['table'],
    suffix: string,
    first: Term,
    optional = !field.script || field.type === 'RaycastHit',
  ): Term {
    const name = this.nameOf(field, suffix);
    const type = first.type as ValueType;
    this.entries.set(`${table}.${name}`, { name, table, type, first: constantOf(first), field, optional });
    const op = table === 'inputs' ? 'GetInput' : 'GetVariable';
    const term = this.terms.make(
      table === 'parameters' ? { op: '#parameter', type, key: name } : { op, type, settings: { name } },
    );
    if (isInputName(name)) nameTerm(term, name);
    return term;
  }
}
