import type { Diagnostic } from '../../graph/diagnostic.ts';
import { own, wireFrom } from '../../graph/document.ts';
import { inBody, type BodyEdit } from '../../graph/edits/body.ts';
import { setInput } from '../../graph/edits/nodes.ts';
import type { Graph, GraphNode, InputValue } from '../../graph/schema.ts';
import { nearest } from '../../graph/suggest.ts';
import { inputsOf } from '../../nodes/formula/parse.ts';
import type { CheckedBody } from '../analysis.ts';
import type { Report } from '../diagnostics.ts';
import { feedFromNewNode } from './quick-fixes.ts';

/** Something with a name that an input can be bound to. */
interface Candidate {
  name: string;
  noun: string;
  bind(node: string, socket: string): BodyEdit;
}

/** Each search compares a name with every declaration, so only the first names of a graph get a suggestion. */
const MAX_SUGGESTIONS = 100;

const holding = (value: InputValue) => (node: string, socket: string) => setInput({ node, socket }, value);

/** The innermost first. */
function candidatesIn(graph: Graph, subgraph: string | undefined): Candidate[] {
  const inside = subgraph === undefined ? undefined : own(graph.subgraphs, subgraph);
  const entry = Object.keys(inside?.nodes ?? {}).find((id) => inside?.nodes[id].type === 'SubgraphInput');
  const readBy = (reader: string, noun: string, table: Graph['variables']): Candidate[] =>
    Object.keys(table ?? {}).map((name) => ({
      name,
      noun,
      bind: (node, socket) => feedFromNewNode({ node, socket }, { type: reader, settings: { name } }, 'value'),
    }));
  return [
    ...(inside?.inputs ?? []).flatMap(({ name, type }) =>
      entry === undefined || type === 'character'
        ? []
        : { name, noun: "subgraph's input", bind: holding(wireFrom({ node: entry, socket: name })) },
    ),
    ...Object.keys(graph.parameters ?? {}).map((name) => ({
      name,
      noun: 'parameter',
      bind: holding({ parameter: name }),
    })),
    ...readBy('GetVariable', 'variable', graph.variables),
    ...readBy('GetInput', 'input', graph.inputs),
  ];
}

/** A node's own bound names, of which an unbound one may be a misspelling. */
function siblingsOf({ inputs = {} }: GraphNode, names: readonly string[]): Candidate[] {
  return names.flatMap((name) => {
    const value = own(inputs, name);
    return value === undefined ? [] : { name, noun: 'same value as', bind: holding(value) };
  });
}

/** Warns of each name in a running Formula, or in a state machine's conditions, that has been given no value. */
export function checkUnboundNames(graph: Graph, subgraph: string | undefined, body: CheckedBody, report: Report): void {
  let declared: Candidate[] | undefined;
  let searches = 0;
  for (const { id, node, definition, settings, inputs, live } of body.values()) {
    if (!live) continue;
    const formulas = [
      ...(definition?.settings?.formula?.kind === 'formula' ? [settings.formula] : []),
      ...(node.machine?.transitions?.flatMap(({ when }) => when ?? []) ?? []),
    ];
    const names = [...new Set(formulas.flatMap(inputsOf))];
    for (const name of names.filter((each) => own(node.inputs, each) === undefined)) {
      const candidates = searches++ < MAX_SUGGESTIONS ? [...(declared ??= candidatesIn(graph, subgraph)), ...siblingsOf(node, names)] : [];
      const known = candidates.map((candidate) => candidate.name);
      const likely = candidates[known.indexOf(known.includes(name) ? name : (nearest(name, known) ?? ''))] as Candidate | undefined;
      const value = inputs.find((socket) => socket.name === name)?.default ?? 0;
      const fix: Diagnostic['fix'] = {
        title: likely ? `Bind ${name} to the ${likely.noun} ${likely.name}` : `Set ${name} to ${JSON.stringify(value)}`,
        apply: inBody(subgraph, (likely?.bind ?? holding(value))(id, name)),
      };
      const advice = likely
        ? `Bind it to the ${likely.noun} "${likely.name}", or wire it.`
        : 'Wire it, bind it to a parameter, or give it a value.';
      const message = `Nothing is bound to "${name}", so it is always ${JSON.stringify(value)}. ${advice}`;
      report('unbound-name', message, { node: id, socket: name, fix });
    }
  }
}
