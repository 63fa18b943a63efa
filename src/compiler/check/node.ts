import { isLiteral, isParameter, isWire, own, sourceOf, typesOfLiteral } from '../../graph/document.ts';
import {
  VALUE_TYPES,
  type Graph,
  type GraphNode,
  type InputValue,
  type SocketType,
  type Subgraph,
} from '../../graph/schema.ts';
import { suggest } from '../../graph/suggest.ts';
import { defaultOf } from '../../nodes/apply.ts';
import { overloadFor, type NodeDefinition, type Overload, type Registry, type Shape } from '../../nodes/define.ts';
import { StateMachine } from '../../nodes/modes.ts';
import type { Socket } from '../../nodes/sockets.ts';
import type { CheckedNode, CheckedSocket } from '../analysis.ts';
import { reportAt, type Report } from '../diagnostics.ts';
import { checkMachine } from '../machines/check-machine.ts';
import { checkSettings, referenceError } from './settings.ts';
import { formulaAdvice, typeError } from './type-errors.ts';

/** The body in which a node stands. */
export interface Scope {
  graph: Graph;
  subgraph: Subgraph | undefined;
  registry: Registry;
  nodes: Record<string, GraphNode>;
  /** The nodes checked so far: all that feed this one, but for a wire that closes a loop. */
  checked: ReadonlyMap<string, CheckedNode>;
  /** Nodes whose sockets are not known, because of an error that is already reported. */
  opaque: Set<string>;
}

/** The types that what an input holds could have. Undefined where an error hides them. */
type Given = ReadonlyMap<string, readonly SocketType[] | undefined>;

/** Reports that an input was given a type that it cannot take. */
type ReportType = (socket: string, wanted: readonly SocketType[], given: SocketType) => void;

/** Suggesting a name compares it with every node's, so it is kept for graphs of a size that people type. */
const MAX_SUGGESTION_POOL = 1000;

function typesOfInput(value: InputValue, scope: Scope, report: Report): readonly SocketType[] | undefined {
  if (isLiteral(value)) return typesOfLiteral(value);
  if (isParameter(value)) {
    const parameter = own(scope.graph.parameters, value.parameter);
    if (!parameter) report('unknown-name', referenceError(scope.graph, 'parameter', value.parameter) ?? '');
    return parameter && [parameter.type];
  }
  const { node, socket } = sourceOf(value);
  if (!own(scope.nodes, node)) {
    const pool = scope.checked.size < MAX_SUGGESTION_POOL ? Object.keys(scope.nodes).slice(0, MAX_SUGGESTION_POOL) : [];
    const advice = suggest(node, pool, 'Wire it to another node, or remove the wire.');
    report('dangling-wire', `The wire comes from "${node}", and there is no such node. ${advice}`);
    return undefined;
  }
  const source = scope.checked.get(node);
  const output = source?.outputs.find(({ name }) => name === socket);
  if (source && !output && !scope.opaque.has(node)) {
    const names = source.outputs.map(({ name }) => (socket ? name : `${node}.${name}`));
    const error = socket ? `"${node}" has no output "${socket}".` : `The wire from "${node}" names no output.`;
    report('unknown-socket', `${error} ${suggest(socket, names, 'Remove the wire.')}`);
  }
  return output?.type && [output.type];
}

/** Takes the inputs in order, and reports each that no form fits beside those before it. Gives the rest. */
function fitOverload(definition: NodeDefinition, given: Given, reportType: ReportType): Given {
  const fitting = new Map<string, readonly SocketType[]>();
  let forms = definition.overloads ?? [];
  for (const name of Object.keys(definition.inputs)) {
    const types = given.get(name);
    if (!types || !forms[0]?.[name]) continue;
    const narrowed = forms.filter((form) => types.includes(form[name]));
    if (narrowed.length === 0) {
      reportType(name, [...new Set(forms.map((form) => form[name]))], types[0]);
      continue;
    }
    forms = narrowed;
    fitting.set(name, types);
  }
  return fitting;
}

function checkedSocket(
  name: string,
  socket: Socket,
  type: SocketType | undefined,
  accepts: readonly SocketType[],
): CheckedSocket {
  const hasDefault = type !== undefined && type !== 'character' && !socket.optional;
  return { ...socket, name, type, accepts, default: hasDefault ? defaultOf(socket, type) : undefined };
}

function checkSockets(
  definition: NodeDefinition,
  shape: Shape,
  given: Given,
  reportType: ReportType,
): Pick<CheckedNode, 'inputs' | 'outputs' | 'overload'> {
  const fitting = fitOverload(definition, given, reportType);
  const overload: Overload = overloadFor(definition, (name) => fitting.get(name)) ?? {};
  // With a generic input broken, the form is a guess, and its outputs must not cause errors downstream.
  const guessed = [...given.keys()].some((name) => own(overload, name) && !fitting.has(name));
  const formsOf = (name: string): SocketType[] => [...new Set(definition.overloads?.map((form) => form[name]))];

  const inputs = Object.entries(shape.inputs).map(([name, socket]) => {
    if (socket.type === 'generic' && own(overload, name))
      return checkedSocket(name, socket, overload[name], formsOf(name));
    const accepts: readonly SocketType[] = socket.type === 'generic' ? VALUE_TYPES : [socket.type];
    const types = given.get(name) ?? accepts;
    const type = types.find((candidate) => accepts.includes(candidate));
    if (!type) reportType(name, accepts, types[0]);
    return checkedSocket(name, socket, type ?? accepts[0], accepts);
  });
  const outputs = Object.entries(shape.outputs).map(([name, socket]): CheckedSocket => {
    if (socket.type !== 'generic') return { ...socket, name, type: socket.type, accepts: [socket.type] };
    const accepts = own(overload, name) ? formsOf(name) : VALUE_TYPES;
    return { ...socket, name, type: guessed && accepts.length > 1 ? undefined : own(overload, name), accepts };
  });
  return { inputs, outputs, overload };
}

export const untypedSocket = (name: string): CheckedSocket => ({ name, type: undefined, accepts: [] });

function unknownNodeError(type: string, registry: Registry): string {
  const unityName = (definition: NodeDefinition): boolean => definition.unity?.split(', ').includes(type) ?? false;
  const meant = [...registry.values()].find(unityName)?.name ?? type;
  const advice = suggest(meant, [...registry.keys()], 'If it is a custom node, load its module; otherwise replace it.');
  return `There is no node type "${type}". ${advice}`;
}

/** Checks one node, and works out its sockets. An input that it should not have is kept, so that it can be seen. */
export function checkNode(id: string, live: boolean, scope: Scope, report: Report): CheckedNode {
  const { graph, subgraph, registry } = scope;
  const node = scope.nodes[id];
  const given: Given = new Map(
    Object.entries(node.inputs ?? {}).map(([socket, value]) => [
      socket,
      typesOfInput(value, scope, reportAt(report, { socket })),
    ]),
  );
  const definition = registry.get(node.type);
  if (!definition) {
    report('unknown-node', unknownNodeError(node.type, registry));
    scope.opaque.add(id);
    const inputs = [...given.keys()].map(untypedSocket);
    return { id, node, definition, live, settings: {}, inputs, outputs: [], overload: {} };
  }

  const { settings, usable } = checkSettings({ node, definition, live }, graph, report);
  const typeAt = (name: string): SocketType | 'unknown' | undefined =>
    given.has(name) ? (given.get(name)?.[0] ?? 'unknown') : undefined;
  const context = { settings, graph, subgraph, registry, typeAt, machine: node.machine };
  const shape: Shape = definition.shape?.(context) ?? definition;
  if (definition === StateMachine) checkMachine(node.machine ?? { modes: [] }, live, context, report);
  else if (node.machine)
    report('bad-machine', `Only a StateMachine has modes. Remove "machine" from this ${node.type}.`);
  if (shape.error)
    report('bad-formula', shape.error.message, { socket: shape.error.setting, column: shape.error.column });
  if (!usable && definition.shape) scope.opaque.add(id);

  const sockets = checkSockets(definition, shape, given, (socket, wanted, type) => {
    const value = own(node.inputs, socket);
    const source = isWire(value) ? scope.checked.get(sourceOf(value).node) : undefined;
    report('wrong-type', typeError(socket, wanted, type, formulaAdvice(source, wanted, registry)), { socket });
  });
  for (const socket of given.keys()) {
    if (own(shape.inputs, socket)) continue;
    sockets.inputs.push(untypedSocket(socket));
    if (scope.opaque.has(id)) continue;
    const advice = own(definition.settings, socket)
      ? 'It is a setting: move it to "settings".'
      : suggest(socket, Object.keys(shape.inputs), 'Remove it.');
    report('unknown-socket', `${node.type} has no input "${socket}". ${advice}`, { socket });
  }
  return { id, node, definition, live, settings, ...sockets };
}
