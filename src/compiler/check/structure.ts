import type { Diagnostic } from '../../graph/diagnostic.ts';
import { own, subgraphOfMode } from '../../graph/document.ts';
import { bodiesOf } from '../../graph/edits/body.ts';
import { removeSubgraph, subgraphsIn } from '../../graph/edits/subgraphs.ts';
import { LIMITS } from '../../graph/limits.ts';
import type { Graph } from '../../graph/schema.ts';
import type { CheckedBody, CheckedNode } from '../analysis.ts';
import { reportAt, type Report } from '../diagnostics.ts';
import { orderOf } from './order.ts';

export function nodesOfType(body: CheckedBody | undefined, type: string): CheckedNode[] {
  return [...(body?.values() ?? [])].filter(({ node }) => node.type === type);
}

function addOutput(name: string): Diagnostic['fix'] {
  return {
    title: `Add an Output for ${name}`,
    apply(graph) {
      let id = name;
      for (let count = 2; own(graph.nodes, id); count++) id = `${name}${count}`;
      return { ...graph, nodes: { ...graph.nodes, [id]: { type: 'Output', settings: { function: name } } } };
    },
  };
}

/** The graph's own Outputs: one for step, and at most one for each other function. */
export function checkOutputs(graph: Graph, body: CheckedBody, report: Report): void {
  const ended = new Map<string, string>();
  for (const { id, settings } of nodesOfType(body, 'Output')) {
    const other = ended.get(settings.function);
    if (other === undefined) ended.set(settings.function, id);
    else {
      const message = `"${other}" already ends ${settings.function}. Delete one of them, or choose another function.`;
      report('duplicate-output', message, { node: id, socket: 'function' });
    }
  }
  if (!ended.has('step')) {
    const message =
      'The graph has no Output for step, so nothing runs. Add an Output node, and wire the last effect to its "character".';
    report('missing-output', message, { path: ['nodes'], fix: addOutput('step') });
  }
  for (const name of Object.keys(graph.commands ?? {}).filter((command) => !ended.has(command))) {
    const message = `The command "${name}" does nothing. Add an Output node whose function is "${name}".`;
    report('empty-command', message, { path: ['commands', name], fix: addOutput(name) });
  }
  for (const { id, node } of [...nodesOfType(body, 'SubgraphInput'), ...nodesOfType(body, 'SubgraphOutput')]) {
    report('misplaced-node', `${node.type} works only inside a subgraph. Delete it.`, { node: id });
  }
}

function checkEnds(name: string, body: CheckedBody, report: Report): void {
  for (const { id } of nodesOfType(body, 'Output')) {
    report('misplaced-node', 'An Output cannot be in a subgraph. Pass the Character out instead.', { node: id });
  }
  const [first, ...others] = nodesOfType(body, 'SubgraphOutput');
  if (!first)
    report('missing-output', `The subgraph "${name}" has no SubgraphOutput node. Add one.`, {
      path: ['subgraphs', name],
    });
  for (const { name: socket, type } of first?.inputs ?? []) {
    if (own(first.node.inputs, socket) !== undefined) continue;
    const result = type === 'character' ? 'drops every effect before it' : 'is always zero';
    report('unwired-output', `The output "${socket}" has no wire, so it ${result}. Wire it, or remove it.`, {
      node: first.id,
      socket,
    });
  }
  for (const { id } of others) {
    report('duplicate-output', `"${first.id}" already ends this subgraph. Delete one of them.`, { node: id });
  }
}

/** An error in a subgraph stops the graph even after its last use has gone, so it says so and offers to delete it. */
export function offerToDeleteUnused(graph: Graph, diagnostics: readonly Diagnostic[]): void {
  const inside = diagnostics.filter(({ subgraph, severity }) => subgraph !== undefined && severity === 'error');
  if (inside.length === 0) return;
  const used = new Set(bodiesOf(graph).flatMap(subgraphsIn));
  for (const diagnostic of inside) {
    const { subgraph = '' } = diagnostic;
    if (used.has(subgraph)) continue;
    diagnostic.message += ` Nothing uses the subgraph "${subgraph}", so it can also be deleted.`;
    diagnostic.fix = { title: `Delete ${subgraph}`, apply: removeSubgraph(subgraph) };
  }
}

function usesOf({ id, node, settings }: CheckedNode): { id: string; subgraph: string }[] {
  const names = node.type === 'Subgraph' ? [settings.name] : (node.machine?.modes.map(subgraphOfMode) ?? []);
  return names.map((subgraph) => ({ id, subgraph }));
}

/** Each subgraph has one end and does not hold itself, and together they stay within the limits. */
export function checkSubgraphs(bodies: ReadonlyMap<string | undefined, CheckedBody>, report: Report): void {
  const uses = new Map([...bodies].map(([name, body]) => [name, [...body.values()].flatMap(usesOf)]));
  const used = (name?: string): string[] =>
    (uses.get(name) ?? []).map(({ subgraph }) => subgraph).filter((inner) => bodies.has(inner));
  const names = [...bodies.keys()].filter((name) => name !== undefined);
  for (const [name, body] of bodies)
    if (name !== undefined) checkEnds(name, body, reportAt(report, { subgraph: name }));

  const { order, loops } = orderOf(names, used);
  for (const { from, to, through } of loops) {
    const node = uses.get(to)?.find(({ subgraph }) => subgraph === from)?.id;
    report('cycle', `A subgraph cannot hold itself, and these do: ${through.join(', ')}. Delete this use.`, {
      subgraph: to,
      node,
    });
  }
  if (loops.length > 0) return;

  const measures = new Map<string | undefined, { size: number; depth: number }>();
  for (const name of [...order, undefined]) {
    const inner = used(name).flatMap((each) => measures.get(each) ?? []);
    measures.set(name, {
      size: inner.reduce((sum, { size }) => sum + size, bodies.get(name)?.size ?? 0),
      depth: inner.reduce((deepest, { depth }) => Math.max(deepest, depth + 1), 0),
    });
  }
  const { size = 0, depth = 0 } = measures.get(undefined) ?? {};
  if (depth > LIMITS.subgraphDepth) {
    report('too-large', `Subgraphs nest ${depth} deep, and the limit is ${LIMITS.subgraphDepth}. Ungroup some.`, {
      path: ['subgraphs'],
    });
  } else if (size > LIMITS.nodes) {
    report(
      'too-large',
      `With its subgraphs expanded the graph has more than ${LIMITS.nodes} nodes, the limit. Use them less often.`,
      { path: ['subgraphs'] },
    );
  }
}
