import { indexIn, type Places } from '../../ir/interpret.ts';
import type { Code } from '../../ir/code.ts';
import type { ScalarType } from '../../ir/operations.ts';
import { argumentIndex, isOptionalArgument, queryOf, type QueryName } from '../../ir/queries.ts';
import { ANIMATE, markerEventsOf } from '../../runtime/animator/data.ts';
import { modeId } from '../../runtime/modes.ts';
import type { Machine } from '../../runtime/program.ts';
import type { Manifest } from '../manifest.ts';
import { atom, type Text } from './expressions.ts';
import type { Paragraph } from './lines.ts';
import { camelCase, constantCase, Namer } from './names.ts';

/** The optional arguments to which some call gives a value. All calls must then write them, as they share an array. */
function optionalArgumentsOf(codes: readonly Code[]): Set<number> {
  const used = new Set<number>();
  for (const code of codes) {
    for (const { args, detail } of code.filter(({ op }) => op === 'call')) {
      args.forEach((arg, position) => {
        const index = argumentIndex(queryOf(detail), position);
        const isZero = code[arg].op === 'constant' && code[arg].detail === 0;
        if (!isZero && isOptionalArgument(queryOf(detail), index)) used.add(index);
      });
    }
  }
  return used;
}

type ConstantKind = 'load' | 'parameter' | 'mode' | QueryName;

/** What printing needs to know of a program as a whole. */
export interface ProgramFacts {
  manifest: Manifest;
  codes: readonly Code[];
  placesIn(fn: string): Places;
  /** The name of the innermost mode that holds a node. */
  modeOf(node: string | undefined): string | undefined;
}

/**
 * How generated code names what lies outside its functions. Readable code is TypeScript with a constant for each
 * index. The other kind is the same code as it runs at once: JavaScript, with the numbers in place.
 */
export class Symbols {
  readonly readable: boolean;
  readonly namer = new Namer();
  /** What the code takes from its Machine. */
  readonly needs = new Set<keyof Machine>();
  /** What it imports from the runtime. */
  readonly imports = new Set<string>();
  /** The names that it gives to numbers, by what they index or stand for. */
  readonly constants = new Map<ConstantKind, Map<number, string>>([
    ['load', new Map()],
    ['parameter', new Map()],
  ]);
  private readonly program: ProgramFacts;
  private readonly places = new Map<string, Places>();
  private readonly optionalArguments: ReadonlySet<number>;
  private readonly modes: ReadonlyMap<number, string>;

  constructor(program: ProgramFacts, readable: boolean) {
    this.program = program;
    this.readable = readable;
    this.optionalArguments = optionalArgumentsOf(program.codes);
    this.modes = new Map(program.manifest.machines?.flatMap(({ modes }) => modes.map((name) => [modeId(name), name])));
  }

  slot(kind: keyof Places, key: string, fn: string): string {
    const places = this.places.get(fn) ?? this.program.placesIn(fn);
    this.places.set(fn, places);
    const index = indexIn(places, kind, key);
    if (kind === 'argument') return `${this.take('query')}[${index}]`;
    const name = this.readable ? this.constant(kind, key.replace(/^node\.|^key\.(?=Key)/, ''), index) : index;
    return kind === 'load' ? `${this.take('state')}[at + ${name}]` : `${this.take('parameters')}[${name}]`;
  }

  /** The name of the mode that a number stands for, if it does. */
  mode(id: number): Text | undefined {
    const name = this.readable ? this.modes.get(id) : undefined;
    return name === undefined ? undefined : atom(this.constant('mode', `${name} mode`, id));
  }

  /** Whether a call must write one of its arguments. */
  isWritten(name: QueryName, index: number): boolean {
    return !isOptionalArgument(queryOf(name), index) || this.optionalArguments.has(index);
  }

  field(query: QueryName, index: number): string {
    const { table, fields, array } = queryOf(query);
    if (!this.readable) return `${this.take(array)}[${index}]`;
    const words =
      array === 'animation' && index >= ANIMATE.parameters
        ? this.animatorField(index - ANIMATE.parameters)
        : `${table} ${Object.keys(fields).find((name) => fields[name] === index)}`;
    return `${this.take(array)}[${this.constant(query, words, index)}]`;
  }

  call(name: QueryName): string {
    const { owner, array, isOptional } = queryOf(name);
    if (owner === 'machine') return `${this.take(name as keyof Machine)}(at);`;
    return `${this.take('world')}.${name}${isOptional ? '?.' : ''}(${this.take(array)});`;
  }

  /** What to call the function into which one side of an `if` is moved. The `$` keeps it apart from every variable. */
  partName(fn: string, paragraphs: readonly Paragraph[]): string {
    const modes = new Set(
      paragraphs.flatMap(({ lines }) => lines.flatMap(({ node }) => this.program.modeOf(node) ?? [])),
    );
    return `${camelCase(fn)}$${modes.size === 1 ? camelCase([...modes][0]) : 'branch'}`;
  }

  /** The type of a `let`, where TypeScript has no first value to infer it from. */
  annotation(type: ScalarType, first: Text | undefined): string {
    return !this.readable || first ? '' : type === 'bool' ? ': boolean' : ': number';
  }

  import(name: string): string {
    this.imports.add(name);
    return name;
  }

  take(part: keyof Machine): string {
    this.needs.add(part);
    return part;
  }

  private animatorField(position: number): string {
    const { animator } = this.program.manifest;
    const parameters = Object.keys(animator?.parameters ?? {})
      .sort()
      .map((name) => `${name} parameter`);
    const markers = animator ? markerEventsOf(animator).map(({ event }) => `${event} markers`) : [];
    return [...parameters, ...markers][position];
  }

  private constant(kind: ConstantKind, words: string, value: number): string {
    const names = this.constants.get(kind) ?? new Map<number, string>();
    const name = names.get(value) ?? this.namer.claim(constantCase(words));
    this.constants.set(kind, names.set(value, name));
    return name;
  }
}
