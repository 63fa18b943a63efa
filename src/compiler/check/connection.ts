import { isLiteral, isParameter, own, sourceOf, type SocketRef } from '../../graph/document.ts';
import type { SocketType } from '../../graph/schema.ts';
import type { Analysis, CheckedBody, CheckedNode } from '../analysis.ts';
import { wiresInto } from './body.ts';
import { orderOf } from './order.ts';
import { formulaAdvice, typeError } from './type-errors.ts';

function outputType(body: CheckedBody, { node, socket }: SocketRef): SocketType | undefined {
  return body.get(node)?.outputs.find(({ name }) => name === socket)?.type;
}

/** The types that an input could take beside the node's other wires and parameters. Literals can give way. */
function typesOpenAt(
  input: string,
  { node, definition, inputs }: CheckedNode,
  body: CheckedBody,
  { graph }: Analysis,
): readonly SocketType[] {
  const accepts = inputs.find(({ name }) => name === input)?.accepts ?? [];
  if (!definition?.overloads || !own(definition.overloads[0], input)) return accepts;
  const held = Object.entries(node.inputs ?? {}).flatMap(([name, value]) => {
    if (name === input || isLiteral(value)) return [];
    const type = isParameter(value) ? own(graph.parameters, value.parameter)?.type : outputType(body, sourceOf(value));
    return type ? [{ name, type }] : [];
  });
  const forms = definition.overloads.filter((form) =>
    held.every(({ name, type }) => (own(form, name) ?? type) === type),
  );
  return forms.length > 0 ? [...new Set(forms.map((form) => form[input]))] : accepts;
}

/** Why an output cannot be wired to an input, or undefined if it can. */
export function connectionError(
  analysis: Analysis,
  subgraph: string | undefined,
  from: SocketRef,
  to: SocketRef,
): string | undefined {
  const body = analysis.nodesOf(subgraph);
  const target = body.get(to.node);
  const type = outputType(body, from);
  const open = target ? typesOpenAt(to.socket, target, body, analysis) : [];
  if (type && open.length > 0 && !open.includes(type))
    return typeError(to.socket, open, type, formulaAdvice(body.get(from.node), open, analysis.registry));

  const feeders = (id: string): string[] =>
    wiresInto(body.get(id)?.node ?? { type: '' }).map(([, source]) => source.node);
  if (!orderOf([from.node], feeders).order.includes(to.node)) return undefined;
  return 'That wire would close a loop. To use a value from the last step, keep it in a variable.';
}
