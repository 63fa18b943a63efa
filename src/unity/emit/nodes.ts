import { LIMITS } from '../../graph/limits.ts';
import type { Frame, GraphNode, InputValue } from '../../graph/schema.ts';
import { defaultOf } from '../../nodes/apply.ts';
import { FatalError, IMPORT_LIMITS, type SourceLocation, type TranslationError } from '../findings.ts';
import { definitionOf, upstreamOf, type Section, type Term } from '../model/term.ts';
import type { Translated } from '../translate/commands.ts';
import { Formulas } from './formulas.ts';
import { framesOf } from './frames.ts';
import { freeName, Names, wordOf } from './names.ts';

/** The lines of one script that a node stands for. */
export type NodeLines = Record<string, { file: number; line: number }[]>;

export interface Emitted {
  nodes: Record<string, GraphNode>;
  frames: Record<string, Frame>;
  lines: NodeLines;
  /** The gaps that the graph needs, each with its node. */
  gaps: { error: TranslationError; node: string }[];
  /** The parameters, inputs and variables that its nodes name, each as `table.name`. */
  used: Set<string>;
}

export const tooManyNodes = (): FatalError =>
  new FatalError(
    'too-large',
    `The graph would have more than ${IMPORT_LIMITS.nodes} nodes. Leave out what does not move the character.`,
  );

class Emitter {
  readonly result: Emitted = { nodes: {}, frames: {}, lines: {}, gaps: [], used: new Set() };
  private readonly formulas: Formulas;
  private readonly ids = new Map<Term, string>();
  private readonly splits = new Map<Term, string>();
  private readonly sections = new Map<Section, string[]>();
  private readonly names: Names;

  constructor(order: readonly Term[]) {
    this.formulas = new Formulas(order);
    this.names = new Names(order);
  }

  /** Adds the nodes that some functions need, each after those that feed it. */
  emit(functions: readonly Translated[], order: readonly Term[]): void {
    const needed = new Set(functions.map(({ wire }) => wire));
    for (const term of order.toReversed())
      if (needed.has(term)) for (const input of this.sourcesOf(term)) needed.add(input);
    for (const term of order) if (needed.has(term) && !this.isWritten(term)) this.addTerm(term);
    for (const { name, wire, section } of functions) {
      const character = this.inputFrom(wire);
      const node = { type: 'Output', settings: { function: name }, ...(character && { inputs: { character } }) };
      this.add(wordOf(name), node, wire.op === '#begin' ? section : wire.section, []);
    }
    this.result.frames = framesOf(this.sections, new Set(this.result.gaps.map(({ node }) => node)));
  }

  /** Whether an input holds it with no node. */
  private isWritten(term: Term): boolean {
    return (
      ['#literal', '#parameter', '#begin'].includes(term.op) ||
      (term.op === '#output' && !this.formulas.isCompound(term))
    );
  }

  private sourcesOf(term: Term): Term[] {
    return this.formulas.isCompound(term) ? this.formulas.inputsOf(term) : Object.values(term.inputs);
  }

  private inputFrom(term: Term): InputValue | undefined {
    const { op, key = '', inputs } = term;
    if (op === '#begin' || op === '#literal') return term.value;
    if (op === '#parameter') return { parameter: (this.result.used.add(`parameters.${key}`), key) };
    const id = this.ids.get(term);
    if (id === undefined) return { from: `${this.ids.get(inputs.of)}.${key}` };
    const { type } = this.result.nodes[id];
    return { from: `${id}.${type === 'SplitVector' ? key : Object.keys(definitionOf(type).outputs)[0]}` };
  }

  private inputsOf(op: string, inputs: Record<string, Term>): GraphNode['inputs'] {
    const sockets = definitionOf(op).inputs;
    const entries = Object.entries(inputs).flatMap(([name, term]) => {
      const socket = op === 'Formula' ? undefined : sockets[name];
      const isDefault =
        socket &&
        !socket.optional &&
        socket.type !== 'generic' &&
        term.type !== 'character' &&
        String(term.value) === String(defaultOf(socket, term.type));
      const value = isDefault ? undefined : this.inputFrom(term);
      return value === undefined ? [] : [[name, value]];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  private formulaOf(term: Term): GraphNode {
    const sources = [...new Set(this.formulas.inputsOf(term))];
    const names = this.names.inputsFor(sources);
    const formula = this.formulas.text(term, (input) => names.get(input) ?? '');
    const inputs = Object.fromEntries(sources.map((input) => [names.get(input), input]));
    return { type: 'Formula', settings: { formula }, inputs: this.inputsOf('Formula', inputs) };
  }

  private nodeOf(term: Term): GraphNode {
    const { op, settings, inputs, type } = term;
    // A rotation and a vector are written alike, so a generic socket cannot tell a fixed rotation.
    const hidesRotation = Object.entries(inputs).some(
      ([name, input]) =>
        input.type === 'rotation' &&
        input.value &&
        definitionOf(op).inputs[name]?.type === 'generic' &&
        op !== 'SetVariable',
    );
    if (this.formulas.isCompound(term) || hidesRotation) return this.formulaOf(term);
    // With nothing wired in, a Reroute would not carry the Character.
    if (op === 'Reroute' && inputs.value.op === '#begin') return { type: 'Translate', inputs: { when: false } };
    if (op === '#part') return { type: 'SplitVector', inputs: this.inputsOf('SplitVector', { vector: inputs.of }) };
    if (op === '#gap')
      return type === 'rotation'
        ? { type: 'Euler' }
        : { type: 'Constant', inputs: { value: type === 'vector' ? [0, 0, 0] : type === 'float' && 0 } };
    if (/^(GetVariable|SetVariable|GetInput)$/.test(op))
      this.result.used.add(`${op === 'GetInput' ? 'inputs' : 'variables'}.${settings?.name}`);
    return { type: op, settings, inputs: this.inputsOf(op, inputs) };
  }

  private addTerm(term: Term): void {
    const { error, inputs } = term;
    const node = this.nodeOf(term);
    const locations = this.formulas.operationsIn(term).flatMap((operation) => [...operation.locations]);
    const split = node.type === 'SplitVector' ? this.splits.get(inputs.of) : undefined;
    if (split) {
      this.result.lines[split].push(...locations.map(({ file, line }) => ({ file, line })));
      return void this.ids.set(term, split);
    }
    const isSelfEvident =
      /^(Get(Variable|Input)|SplitVector)$/.test(node.type) || (term.type === 'character' && !error);
    const purpose = node.type === 'Formula' ? this.names.purposeOf(term) : undefined;
    const label = error
      ? `Gap: line ${error.location?.line ?? '?'}`
      : isSelfEvident
        ? undefined
        : (term.name ?? term.caption ?? purpose)?.slice(0, LIMITS.nameLength);
    const word = error ? 'gap' : node.type === 'SplitVector' ? 'parts' : this.names.wordFor(term);
    const id = this.add(word, { ...node, label }, term.section, locations);
    this.ids.set(term, id);
    if (node.type === 'SplitVector') this.splits.set(inputs.of, id);
    if (error) this.result.gaps.push({ error, node: id });
  }

  private add(word: string, node: GraphNode, section: Section, locations: readonly SourceLocation[]): string {
    const { nodes, lines } = this.result;
    if (this.ids.size > IMPORT_LIMITS.nodes) throw tooManyNodes();
    const id = freeName(word, (name) => name in nodes);
    nodes[id] = JSON.parse(
      JSON.stringify({ type: node.type, label: node.label, settings: node.settings, inputs: node.inputs }),
    ) as GraphNode;
    lines[id] = [...new Map(locations.map(({ file, line }) => [`${file}:${line}`, { file, line }])).values()];
    this.sections.set(section, [...(this.sections.get(section) ?? []), id]);
    return id;
  }
}

export function emitNodes(functions: readonly Translated[]): Emitted {
  const order = upstreamOf(functions.map(({ wire }) => wire));
  const emitter = new Emitter(order);
  emitter.emit(functions, order);
  return emitter.result;
}
