import { isLiteral, own, type SocketRef } from '../../graph/document.ts';
import { inBody, sequence, type BodyEdit } from '../../graph/edits/body.ts';
import { connect, editNode, freshId, placeNodes, setInput, setSetting } from '../../graph/edits/nodes.ts';
import { withEntry, withField, withKeyRenamed, withoutEntries } from '../../graph/edits/tables.ts';
import type { Graph, GraphNode, InputValue } from '../../graph/schema.ts';
import { nearest } from '../../graph/suggest.ts';
import { REFERENTS } from '../../nodes/referents.ts';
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

type Fix = [title: string, edit: BodyEdit];

/** The canvas shows no field for a setting that a node does not have, so a quick fix is the way to deal with one. */
function fixForSetting({ id, node, definition, inputs }: CheckedNode, name: string): Fix {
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

/** For a setting whose value is a misspelling of one that it can have. */
function fixForValue({ id, definition, settings }: CheckedNode, name: string, graph: Graph): Fix | undefined {
  const setting = own(definition?.settings, name);
  if (!setting || setting.kind === 'formula') return undefined;
  const meant = nearest(
    settings[name],
    setting.kind === 'choice' ? setting.options : REFERENTS[setting.to].namesIn(graph),
  );
  return meant === undefined ? undefined : [`Change ${settings[name]} to ${meant}`, setSetting(id, name, meant)];
}

/** Adds quick fixes for settings that a node does not have, and for misspelt values. */
export function offerSettingFixes({ graph, diagnostics, nodesOf }: Analysis): void {
  for (const diagnostic of diagnostics) {
    const { code, subgraph, node = '', socket } = diagnostic;
    const checked = nodesOf(subgraph).get(node);
    if (!checked || socket === undefined) continue;
    const isBadValue = code === 'bad-setting' || code === 'unknown-name';
    const fix =
      code === 'unknown-setting' ? fixForSetting(checked, socket) : isBadValue && fixForValue(checked, socket, graph);
    if (fix) diagnostic.fix = { title: fix[0], apply: inBody(subgraph, fix[1]) };
  }
}
