import { own, wireFrom } from '../../graph/document.ts';
import { inBody, type BodyEdit } from '../../graph/edits/body.ts';
import { editNode, setInput } from '../../graph/edits/nodes.ts';
import type { Graph, GraphNode } from '../../graph/schema.ts';
import { nearest } from '../../graph/suggest.ts';
import { knownNamesIn, withNameReplaced } from '../../nodes/formula/names.ts';
import { inputsOf } from '../../nodes/formula/parse.ts';
import type { CheckedBody, CheckedNode } from '../analysis.ts';
import type { Report } from '../diagnostics.ts';
import { feedFromNewNode } from './quick-fixes.ts';

/** What an unbound name may have meant, and the edit that makes it so. */
interface Candidate {
  name: string;
  /** What kind of thing it is. A name that the formula already knows has none. */
  noun?: string;
  fix(node: string, socket: string): BodyEdit;
}

/** Each search compares a name with every declaration, so only a body's first names get a suggestion. */
const MAX_SUGGESTIONS = 100;

/** The innermost first. */
function declaredIn(graph: Graph, subgraph: string | undefined): Candidate[] {
  const { inputs = [], nodes = {} } = (subgraph !== undefined && own(graph.subgraphs, subgraph)) || {};
  const entry = Object.keys(nodes).find((id) => nodes[id].type === 'SubgraphInput');
  const readBy = (type: string, noun: string, table: Graph['variables']): Candidate[] =>
    Object.keys(table ?? {}).map((name) => ({
      name,
      noun,
      fix: (node, socket) => feedFromNewNode({ node, socket }, { type, settings: { name } }, 'value'),
    }));
  return [
    ...inputs.flatMap(({ name, type }): Candidate[] => {
      if (entry === undefined || type === 'character') return [];
      const wire = wireFrom({ node: entry, socket: name });
      return [{ name, noun: "subgraph's input", fix: (node, socket) => setInput({ node, socket }, wire) }];
    }),
    ...Object.keys(graph.parameters ?? {}).map((name): Candidate => ({
      name,
      noun: 'parameter',
      fix: (node, socket) => setInput({ node, socket }, { parameter: name }),
    })),
    ...readBy('GetVariable', 'variable', graph.variables),
    ...readBy('GetInput', 'input', graph.inputs),
  ];
}

/** A Formula's text, or a state machine's conditions. */
function formulasOf({ node, definition, settings }: CheckedNode): string[] {
  if (definition?.settings?.formula?.kind === 'formula') return [settings.formula];
  return node.machine?.transitions?.flatMap(({ when }) => when ?? []) ?? [];
}

function withFormulas(node: GraphNode, change: (text: string) => string): GraphNode {
  const { machine, settings } = node;
  if (!machine) return { ...node, settings: { ...settings, formula: change(String(settings?.formula)) } };
  const transitions = machine.transitions?.map((each) => (each.when ? { ...each, when: change(each.when) } : each));
  return { ...node, machine: { ...machine, transitions } };
}

/** The names that already mean something in a node's formulas, of which an unbound one may be a misspelling. */
function spellingsIn({ inputs }: GraphNode, formulas: readonly string[]): Candidate[] {
  const bound = formulas.flatMap(inputsOf).filter((name) => own(inputs, name) !== undefined);
  return [...bound, ...formulas.flatMap(knownNamesIn)].map((name) => ({
    name,
    fix: (id, typo) => editNode(id, (node) => withFormulas(node, (text) => withNameReplaced(text, typo, name))),
  }));
}

function likeliest(name: string, candidates: readonly Candidate[]): Candidate | undefined {
  // One letter is one edit from too many names to be taken for a misspelling.
  const names = candidates.map((candidate) => candidate.name).filter((each) => name.length > 1 || each === name);
  const meant = names.includes(name) ? name : nearest(name, names);
  return candidates.find((candidate) => candidate.name === meant && (candidate.noun ?? meant !== name));
}

/** Warns of each name in a running Formula, or in a state machine's conditions, that has been given no value. */
export function checkUnboundNames(graph: Graph, subgraph: string | undefined, body: CheckedBody, report: Report): void {
  let declared: Candidate[] | undefined;
  let searches = 0;
  for (const checked of body.values()) {
    const { id, node, inputs, live } = checked;
    const formulas = live ? formulasOf(checked) : [];
    for (const name of new Set(formulas.flatMap(inputsOf))) {
      if (own(node.inputs, name) !== undefined) continue;
      declared ??= declaredIn(graph, subgraph);
      const likely =
        searches++ < MAX_SUGGESTIONS ? likeliest(name, [...declared, ...spellingsIn(node, formulas)]) : undefined;
      const value = inputs.find((socket) => socket.name === name)?.default ?? 0;
      const [advice, title] = !likely
        ? ['Wire it, bind it to a parameter, or give it a value.', `Set ${name} to ${JSON.stringify(value)}`]
        : likely.noun
          ? [
              `Bind it to the ${likely.noun} "${likely.name}", or wire it.`,
              `Bind ${name} to the ${likely.noun} ${likely.name}`,
            ]
          : [`Did you mean "${likely.name}"?`, `Change ${name} to ${likely.name}`];
      const apply = inBody(subgraph, likely?.fix(id, name) ?? setInput({ node: id, socket: name }, value));
      const message = `Nothing is bound to "${name}", so it is always ${JSON.stringify(value)}. ${advice}`;
      report('unbound-name', message, { node: id, socket: name, fix: { title, apply } });
    }
  }
}
