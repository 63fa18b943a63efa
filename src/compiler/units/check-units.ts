import { own } from '../../graph/document.ts';
import type { Literal, SocketType } from '../../graph/schema.ts';
import { Character } from '../../ir/builder/character.ts';
import type { NodeDefinition } from '../../nodes/define.ts';
import { Formula } from '../../nodes/formula/formula.ts';
import { parseFormula } from '../../nodes/formula/parse.ts';
import { resolve, type Resolved } from '../../nodes/formula/resolve.ts';
import type { SocketOptions } from '../../nodes/sockets.ts';
import type { Analysis, CheckedSocket } from '../analysis.ts';
import type { Report } from '../diagnostics.ts';
import { feedersOf, type FlatNode } from '../flat-graph.ts';
import type { LoweredFunction } from '../lower.ts';
import { inferUnits, type Fact, type Mismatch, type Operand } from './infer.ts';
import { fixFor, type Site } from './fixes.ts';
import { describe, isMeasure, isUnitless, measureOf, UNITLESS } from './quantity.ts';

/** A blend whose share never changes, and that starts from something read from the Character. */
interface ConstantLerp {
  site: Site;
  reader: string;
}

type FactOfOutput = (output: string, socket: SocketOptions, type?: SocketType) => Fact;

/** How many nodes may lie between such a blend and the effect that writes its result back. */
const LERP_HOPS = 3;

const literalFact = (literal: Literal | undefined): Fact => ({
  quantity: { bare: typeof literal === 'number' ? literal : undefined },
  constant: true,
});

function placeOf({ node, socket, span }: Site): Parameters<Report>[2] {
  return { ...node.place, socket, ...(span && { column: span.start + 1 }) };
}

function reportMismatch({ mistake, site, given, wanted }: Mismatch, report: Report): void {
  const cause = `This is in ${describe(given)}, where ${describe(wanted)} are wanted.`;
  const place = { ...placeOf(site), fix: fixFor(mistake, site) };
  if (mistake === 'missing-dt')
    report(mistake, `${cause} Multiply it by dt, or the result will depend on the frame rate.`, place);
  else if (mistake === 'extra-dt')
    report(mistake, `${cause} It has been multiplied by dt once too often: take one out.`, place);
  else report('angle-unit', `${cause} Convert it with ${mistake === 'radians' ? 'ToDegrees' : 'ToRadians'}.`, place);
}

/** Follows units along the wires of one function, and into its formulas. */
class UnitChecker {
  private readonly analysis: Analysis;
  private readonly fn: LoweredFunction;
  private readonly isStep: boolean;
  private readonly report: Report;
  private readonly facts = new Map<FlatNode, Record<string, Fact>>();
  private readonly lerps = new Map<FlatNode, ConstantLerp[]>();
  private readonly loads = new Map<string | undefined, string[]>();

  constructor(analysis: Analysis, fn: LoweredFunction, isStep: boolean, report: Report) {
    this.analysis = analysis;
    this.fn = fn;
    this.isStep = isStep;
    this.report = report;
    for (const { op, node, detail } of fn.code) {
      if (op === 'load') this.loads.set(node, [...(this.loads.get(node) ?? []), String(detail)]);
    }
  }

  run(): void {
    for (const node of this.fn.wirings.keys()) {
      const { definition, checked } = node;
      const operands = checked.inputs.map((socket) => ({
        ...this.factAt(node, socket),
        name: socket.name,
        socket,
        site: { node, socket: socket.name },
      }));
      if (definition === Formula) {
        const typeOf = (name: string): SocketType =>
          checked.inputs.find((input) => input.name === name)?.type ?? 'float';
        const term = resolve(parseFormula(checked.settings.formula), typeOf, this.analysis.registry);
        this.facts.set(node, { result: this.term(term, node, operands) });
        continue;
      }
      const isEffect = checked.outputs.some(({ type }) => type === 'character');
      const factOf = this.apply(definition, operands, isEffect);
      const isRead = !isEffect && checked.inputs.some(({ type }) => type === 'character');
      const facts = checked.outputs.map((socket) => [
        socket.name,
        { ...factOf(socket.name, socket, socket.type), ...(isRead && { readBy: node.path }) },
      ]);
      this.facts.set(node, Object.fromEntries(facts));
      if (isEffect && this.isStep) this.checkEffect(node, operands);
    }
  }

  private factAt(node: FlatNode, socket: CheckedSocket): Fact {
    const feed = node.feeds.get(socket.name);
    if (feed && 'node' in feed)
      return own(this.facts.get(feed.node), feed.socket) ?? { quantity: undefined, constant: false };
    if (socket.type === 'rotation') return { quantity: UNITLESS, constant: true };
    if (!feed || 'literal' in feed) return literalFact(feed?.literal ?? socket.default);
    return { quantity: measureOf(own(this.analysis.graph.parameters, feed.parameter)?.unit), constant: true };
  }

  /** `calls` holds those that are already checked, since `let` repeats them. */
  private term(
    term: Resolved,
    node: FlatNode,
    inputs: readonly Operand[],
    calls = new Map<Resolved[], FactOfOutput>(),
  ): Fact {
    if (term.kind === 'literal') return literalFact(term.value);
    if (term.kind === 'input') return inputs.find(({ name }) => name === term.name) ?? literalFact(0);
    const known = calls.get(term.args);
    if (known) return known(term.output, term.definition.outputs[term.output], term.type);
    const operands = Object.entries(term.definition.inputs).map(([name, socket], index): Operand => {
      const arg = term.args.at(index);
      const fact = arg ? this.term(arg, node, inputs, calls) : literalFact(socket.default);
      return { ...fact, name, socket, site: { node, socket: 'formula', span: arg } };
    });
    calls.set(term.args, this.apply(term.definition, operands, false));
    return this.term(term, node, inputs, calls);
  }

  private apply(definition: NodeDefinition, operands: readonly Operand[], isEffect: boolean): FactOfOutput {
    const { units = {}, state, name } = definition;
    const { unitOf, mismatches } = inferUnits(units, operands, isEffect);
    // Outside step dt is 0, so multiplying by it is no fix.
    for (const mismatch of mismatches)
      if (this.isStep || !mismatch.mistake.endsWith('dt')) reportMismatch(mismatch, this.report);

    const share = operands.find((operand) => operand.name === units.share);
    const bare = share?.quantity && 'bare' in share.quantity ? share.quantity.bare : undefined;
    const reader = operands[0]?.readBy;
    if (share?.constant && reader !== undefined && (bare === undefined || (bare > 0 && bare < 1))) {
      const { site } = share;
      if (site.span || site.socket !== 'formula')
        this.lerps.set(site.node, [...(this.lerps.get(site.node) ?? []), { site, reader }]);
    }
    const pure =
      operands.length > 0 && !state && !Object.values(definition.inputs).some(({ type }) => type === 'character');
    const constant = name === 'Parameter' || (pure && operands.every((operand) => operand.constant));
    return (output, socket, type) => ({
      ...(type === 'rotation' ? { quantity: UNITLESS } : unitOf(output, socket)),
      constant,
      readBy: name === 'Reroute' ? reader : undefined,
    });
  }

  private checkEffect(effect: FlatNode, operands: readonly Operand[]): void {
    const motion = operands.find(({ name, socket }) => name === 'motion' && socket.unit === 'm');
    if (motion && isMeasure(motion.quantity) && isUnitless(motion.quantity) && !effect.feeds.get('when')) {
      const message =
        'This is a direction, so the character moves a metre each step, at any frame rate. Multiply it by a speed and by dt.';
      this.report('missing-dt', message, { ...placeOf(motion.site), fix: fixFor('missing-dt', motion.site) });
    }

    const { inputs, outputs } = this.fn.wirings.get(effect) ?? {};
    const [before, after] = [inputs?.character, outputs?.character];
    if (this.lerps.size === 0 || !(before instanceof Character && after instanceof Character)) return;
    const writes = (key: string): boolean => after.writes.get(key) !== before.writes.get(key);
    const isValue = ({ checked }: FlatNode): boolean => checked.outputs.every(({ type }) => type !== 'character');
    let near = [effect];
    for (let hop = 0; hop < LERP_HOPS; hop++) {
      near = [...new Set(near.flatMap(feedersOf))].filter(isValue);
      for (const { site, reader } of near.flatMap((node) => this.lerps.get(node) ?? [])) {
        if (!this.loads.get(reader)?.some(writes)) continue;
        const message =
          'This closes the same share of the gap each step, so it is faster at higher frame rates. Use Damp, or work the share out from dt.';
        this.report('rate-dependent-lerp', message, { ...placeOf(site), fix: fixFor('lerp', site) });
      }
    }
  }
}

/** Warns of the classic mistakes of units. A unit that is not known never warns. */
export function checkUnits(analysis: Analysis, functions: ReadonlyMap<string, LoweredFunction>, report: Report): void {
  for (const [name, fn] of functions)
    new UnitChecker(analysis, fn, name === 'step' || analysis.graph.commands?.[name]?.rate !== undefined, report).run();
}
