import type { Diagnostic } from '../../graph/diagnostic.ts';
import { isLiteral, own, type SocketRef } from '../../graph/document.ts';
import { inBody, sequence, type BodyEdit } from '../../graph/edits/body.ts';
import { connect, editNode, freshId, placeNodes, setInput } from '../../graph/edits/nodes.ts';
import { withEntry, withField, withKeyRenamed, withoutEntries } from '../../graph/edits/tables.ts';
import type { GraphNode, InputValue } from '../../graph/schema.ts';
import { nearest } from '../../graph/suggest.ts';
import type { Analysis, CheckedNode } from '../analysis.ts';

/** How far to the left of a node, and below it, a node that a fix adds to feed it is placed. */
const FEEDER_OFFSET = [-220, 60];

/** Adds a node, and wires one of its outputs to an input. */
export function feedFromNewNode(to: SocketRef, node: GraphNode, output: string): BodyEdit {
  return (body) => {
    const id = freshId(body, node.type);
    const at = own(body.layout?.nodes, to.node);
    const placing = at ? [placeNodes({ [id]: [at[0] + FEEDER_OFFSET[0], at[1] + FEEDER_OFFSET[1]] })] : [];
    const edit = sequence(connect({ from: { node: id, socket: output }, to }), ...placing);
    return edit({ ...body, nodes: withEntry(body.nodes, id, node) });
  };
}

function fixForSetting({ id, node, definition, inputs }: CheckedNode, name: string): [title: string, edit: BodyEdit] {
  const editSettings = (change: (settings: NonNullable<GraphNode['settings']>) => GraphNode['settings']): BodyEdit =>
    editNode(id, (current) => withField(current, 'settings', change(current.settings ?? {})));
  const remove = editSettings((settings) => withoutEntries(settings, [name]));

  const value = own(node.settings, name) as InputValue;
  const isValue = Array.isArray(value) ? value.length === 3 && value.every(Number.isFinite) : isLiteral(value);
  if (isValue && inputs.some((input) => input.name === name) && own(node.inputs, name) === undefined) {
    return [`Move ${name} to the inputs`, sequence(remove, setInput({ node: id, socket: name }, value))];
  }
  const unset = Object.keys(definition?.settings ?? {}).filter((other) => own(node.settings, other) === undefined);
  const meant = nearest(name, unset) ?? (unset.length === 1 && typeof value === 'string' ? unset[0] : undefined);
  if (meant === undefined) return [`Remove ${name}`, remove];
  return [`Rename ${name} to ${meant}`, editSettings((settings) => withKeyRenamed(settings, name, meant))];
}

/** The canvas shows no field for a setting that a node does not have, so a quick fix is the way to deal with one. */
export function offerSettingFixes(diagnostics: readonly Diagnostic[], nodesOf: Analysis['nodesOf']): void {
  for (const diagnostic of diagnostics) {
    const { code, subgraph, node = '', socket } = diagnostic;
    const checked = code === 'unknown-setting' ? nodesOf(subgraph).get(node) : undefined;
    if (!checked || socket === undefined) continue;
    const [title, edit] = fixForSetting(checked, socket);
    diagnostic.fix = { title, apply: inBody(subgraph, edit) };
  }
}
