import { isWire, own, sourceOf, wireFrom, type Body, type SocketRef } from '../document.ts';
import type { GraphNode, InputValue } from '../schema.ts';
import { leaveFrames } from './annotations.ts';
import {
  editLayout,
  inputAt,
  mapNodes,
  mapWires,
  outputType,
  sequence,
  type BodyEdit,
  type Link,
  type Point,
  type SocketTypes,
} from './body.ts';
import { freshName, withEntry, withField, withoutEntries, type Table } from './tables.ts';

/** A readable id for a new node: `smoothDampAngle`, then `smoothDampAngle2`. */
export function freshId(body: Body, type: string): string {
  return freshName(type.charAt(0).toLowerCase() + type.slice(1), body.nodes);
}

export function addNode(id: string, node: GraphNode, at: Point): BodyEdit {
  return (body) => placeNodes({ [id]: at })({ ...body, nodes: withEntry(body.nodes, id, node) });
}

/** Places are whole numbers, to keep files tidy. */
export function placeNodes(places: Table<Point>): BodyEdit {
  const rounded = Object.entries(places).map(([id, at]) => [id, roundPoint(at)] as const);
  return editLayout('nodes', (nodes) => ({ ...nodes, ...Object.fromEntries(rounded) }));
}

export function roundPoint([x, y]: Point): Point {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return [Math.round(x) + 0, Math.round(y) + 0];
}

export function editNode(id: string, change: (node: GraphNode) => GraphNode): BodyEdit {
  return (body) => {
    const node = own(body.nodes, id);
    return node ? { ...body, nodes: withEntry(body.nodes, id, change(node)) } : body;
  };
}

/** Gives an input a literal, a parameter or a wire. Undefined returns it to its default. */
export function setInput({ node: id, socket }: SocketRef, value: InputValue | undefined): BodyEdit {
  return editNode(id, (node) => {
    const inputs = value === undefined ? withoutEntries(node.inputs, [socket]) : withEntry(node.inputs, socket, value);
    return withField(node, 'inputs', inputs);
  });
}

export function connect({ from, to }: Link): BodyEdit {
  return setInput(to, wireFrom(from));
}

export function setSetting(id: string, setting: string, value: string): BodyEdit {
  return editNode(id, (node) => ({ ...node, settings: { ...node.settings, [setting]: value } }));
}

export function setLabel(id: string, label: string): BodyEdit {
  return editNode(id, (node) => withField(node, 'label', label.trim() || undefined));
}

/** The input whose value takes the place of an output when its node goes: a Reroute's, or the Character coming in. */
function bypassOf(body: Body, types: SocketTypes, output: SocketRef): InputValue | undefined {
  const { node } = output;
  if (own(body.nodes, node)?.type === 'Reroute') return inputAt(body, { node, socket: 'value' });
  if (outputType(types, output) !== 'character') return undefined;
  const characters = types.get(node)?.inputs.filter(({ type }) => type === 'character') ?? [];
  return characters.map(({ name }) => inputAt(body, { node, socket: name })).find(isWire);
}

/** Removes nodes with their wires. The Character chain, and a wire through a Reroute, close over the gap. */
export function removeNodes(ids: readonly string[], types: SocketTypes): BodyEdit {
  const gone = new Set(ids);
  return (body) => {
    const survivor = (wire: InputValue): InputValue | undefined => {
      let value: InputValue | undefined = wire;
      // A file may hold a cycle, so the walk is bounded.
      for (let steps = 0; isWire(value) && gone.has(sourceOf(value).node); steps++) {
        value = steps < gone.size ? bypassOf(body, types, sourceOf(value)) : undefined;
      }
      return value;
    };
    return sequence(
      mapNodes((node, id) => (gone.has(id) ? undefined : mapWires(node, (_, wire) => survivor(wire)))),
      editLayout('nodes', (places) => withoutEntries(places, gone)),
      leaveFrames(ids),
    )(body);
  };
}
