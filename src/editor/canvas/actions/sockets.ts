import type { CheckedSocket } from '../../../compiler/analysis.ts';
import { isParameter, isWire, own, sourceOf, zeroOf, type SocketRef, nodeTitle } from '../../../graph/document.ts';
import { inBody, inputAt } from '../../../graph/edits/body.ts';
import { checkLimits } from '../../../graph/edits/clipboard.ts';
import { declare, rename } from '../../../graph/edits/declarations.ts';
import { setInput } from '../../../graph/edits/nodes.ts';
import { freshName, nameError } from '../../../graph/edits/tables.ts';
import type { InputValue, Parameter, ValueType } from '../../../graph/schema.ts';
import type { Context } from '../context.ts';
import { literalOf } from '../../../layout/node-view-model.ts';
import { distance } from '../../../layout/geometry.ts';
import { socketPoint, wireId } from '../model/scene.ts';
import { errorBetween, linkBetween, opposite, socketAt, socketsOf, wire, type End } from '../model/wiring.ts';
import type { CanvasState } from '../model/canvas-state.ts';
import { openMenu, type Section } from '../overlay/menu.tsx';
import { pick, type Choice } from '../overlay/picker.tsx';
import { prompt } from '../overlay/prompt.tsx';
import type { MenuEntry } from '../types.ts';
import type { ClientPoint } from '../view/camera.ts';
import { choicesFor } from './adding.ts';
import { importedUseError } from '../model/imports.ts';

/** How many of the nearest nodes are offered for wiring by keyboard. */
const NEAREST = 150;
/** From a socket to a node that is added for it. */
const REACH = 48;

/** Makes a wire in place of the `lifted` one, or says why it cannot and changes nothing. */
export function connectEnds(state: CanvasState, a: End, b: End, lifted?: SocketRef): void {
  const { analysis, subgraph } = state;
  const error = errorBetween(analysis, subgraph, a, b);
  if (error !== undefined) return state.events.emit('message', error);
  const link = linkBetween(a, b);
  const movedOff = lifted && (lifted.node !== link.to.node || lifted.socket !== link.to.socket);
  state.edit('Connect', wire(analysis, subgraph, link), ...(movedOff ? [setInput(lifted, undefined)] : []));
}

function wiresAt({ scene }: CanvasState, { node, socket, side }: End): SocketRef[] {
  const touches = (end: SocketRef): boolean => end.node === node && end.socket === socket;
  return [...scene.wires.values()].filter(({ from, to }) => touches(side === 'input' ? to : from)).map(({ to }) => to);
}

/** An input is cleared even if its wire comes from nowhere and so is not drawn. */
export function disconnect(state: CanvasState, end: End): void {
  const inputs = end.side === 'output' ? wiresAt(state, end) : isWire(inputAt(state.body, end)) ? [end] : [];
  state.edit('Disconnect', ...inputs.map((input) => setInput(input, undefined)));
}

/** Wiring by keyboard: lists the sockets that fit, nearest first, and then the nodes that could be added. */
export function chooseWire(context: Context, end: End, at: ClientPoint): void {
  const { state } = context;
  const { analysis, subgraph, scene } = state;
  const owner = scene.nodes.get(end.node);
  if (!owner) return;
  const [x, y] = socketPoint(owner, end.side, end.socket);
  const side = opposite(end.side);
  const nodes = [...scene.nodes.values()].sort((a, b) => distance([x, y], [a.x, a.y]) - distance([x, y], [b.x, b.y]));
  const existing = nodes.slice(0, NEAREST).flatMap(({ id, checked }) =>
    socketsOf(checked, side).flatMap(({ name }): Choice | [] => {
      const other = { node: id, socket: name, side };
      if (errorBetween(analysis, subgraph, end, other) !== undefined) return [];
      return {
        title: `${id}.${name}`,
        alias: nodeTitle(checked.node),
        category: 'In this graph',
        run: () => connectEnds(state, end, other),
      };
    }),
  );
  const fresh = choicesFor(context, { end, at: [x + (side === 'input' ? REACH : -REACH), y] });
  const choices = [...existing, ...fresh.map((choice) => ({ ...choice, category: `New: ${choice.category}` }))];
  pick(context, { label: `Connect ${end.socket}`, at, choices });
}

function valueTypeOf({ type = 'float' }: CheckedSocket): ValueType | undefined {
  return type === 'character' ? undefined : type;
}

/** Turns a field into a parameter with its value, unit and range. */
export function promote(state: CanvasState, input: SocketRef): void {
  const { analysis, subgraph, body } = state;
  const socket = socketAt(analysis, subgraph, { ...input, side: 'input' });
  const type = socket && valueTypeOf(socket);
  if (!socket || !type) return;
  const { unit, min, max, summary: description } = socket;
  const fields = {
    default: literalOf(socket, inputAt(body, input)) ?? zeroOf(type),
    unit,
    description,
    ...(type === 'float' && { min, max }),
  };
  const parameter: Parameter = {
    type,
    ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
  };
  const isGeneric = /^(value|[a-z])$/.test(input.socket) && own(body.nodes, input.node)?.type !== 'Formula';
  const preferred = isGeneric
    ? input.node + input.socket.charAt(0).toUpperCase() + input.socket.slice(1)
    : input.socket;
  const name = freshName(preferred, state.graph.parameters);
  state.attempt('Make parameter', (graph) => {
    const edited = inBody(
      subgraph,
      setInput(input, { parameter: name }),
    )(declare('parameters', name, parameter)(graph));
    checkLimits(edited);
    return edited;
  });
}

function parameterEntries(context: Context, input: SocketRef, name: string, at: ClientPoint): Section {
  const { state } = context;
  const { history, analysis } = state;
  const parameter = own(history.graph.parameters, name);
  const others = Object.keys(history.graph.parameters ?? {}).filter((other) => other !== name);
  const ask = (): void =>
    prompt(context, {
      label: 'Name of the parameter',
      at,
      value: name,
      errorOf: (text) =>
        text === name ? undefined : (importedUseError(analysis, ['parameter'], name) ?? nameError(text, others)),
      done: (text) => history.edit('Rename parameter', rename(analysis.registry, 'parameters', name, text)),
    });
  return [
    parameter && { title: 'Rename the parameter…', run: ask },
    { title: 'Use a plain value', run: () => state.edit('Use a plain value', setInput(input, parameter?.default)) },
  ];
}

function valueEntries(context: Context, input: SocketRef, socket: CheckedSocket, at: ClientPoint): Section {
  const { state } = context;
  const held = inputAt(state.body, input);
  const type = valueTypeOf(socket);
  if (isWire(held) || !type) return [];
  const set = (title: string, value: InputValue | undefined): MenuEntry => ({
    title,
    run: () => state.edit(`Change ${input.socket}`, setInput(input, value)),
  });
  const choices = Object.entries(state.graph.parameters ?? {})
    .filter(([, parameter]) => socket.accepts.includes(parameter.type))
    .map(([name]) => set(name, { parameter: name }));
  const otherTypes = (['float', 'vector', 'bool'] as const).filter(
    (other) => other !== type && socket.accepts.includes(other),
  );
  return [
    ...(isParameter(held)
      ? parameterEntries(context, input, held.parameter, at)
      : [{ title: 'Make it a parameter', run: () => promote(state, input) }]),
    choices.length > 0 && {
      title: 'Use a parameter…',
      run: () => pick(context, { label: 'Choose the parameter', at, choices }),
    },
    ...otherTypes.map((other) => set(`Make it a ${other}`, zeroOf(other))),
    held !== undefined && set('Reset', undefined),
  ];
}

/** What other parts of the page offer for the value on an output. */
export function extensionsFor({ state, menuExtensions }: Context, output: SocketRef): Section {
  const { node, socket } = output;
  const type = socketAt(state.analysis, state.subgraph, { node, socket, side: 'output' })?.type;
  return [...menuExtensions].flatMap((entriesFor) => entriesFor({ node, socket, type }));
}

export function openSocketMenu(context: Context, end: End, at: ClientPoint): void {
  const { state } = context;
  const socket = socketAt(state.analysis, state.subgraph, end);
  const held = end.side === 'input' ? inputAt(state.body, end) : undefined;
  const output = end.side === 'output' ? end : isWire(held) ? sourceOf(held) : undefined;
  const wired = isWire(held) || wiresAt(state, end).length > 0;
  const selectWires = (): void => {
    state.select({ wires: wiresAt(state, end).map(wireId) });
    context.container.focus();
  };
  openMenu(context, end.socket, at, [
    end.side === 'input' && socket && !state.readOnly ? valueEntries(context, end, socket, at) : [],
    [
      !state.readOnly && { title: 'Connect…', keys: ['Enter'], run: () => chooseWire(context, end, at) },
      wired && !state.readOnly && { title: 'Disconnect', keys: ['Delete'], run: () => disconnect(state, end) },
      wired && { title: 'Select its wire', run: selectWires },
    ],
    output ? extensionsFor(context, output) : [],
  ]);
}
