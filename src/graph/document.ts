import { DEFAULT_CAPSULE } from '../runtime/capsule.ts';
import type { Capsule } from '../runtime/program.ts';
import {
  FORMAT_VERSION,
  type Binding,
  type Graph,
  type GraphNode,
  type InputValue,
  type Literal,
  type Mode,
  type Subgraph,
  type ValueType,
  type Wire,
} from './schema.ts';

/** One socket of one node. */
export interface SocketRef {
  node: string;
  socket: string;
}

/** The nodes and layout of the graph itself, or of one of its subgraphs. */
export type Body = Pick<Subgraph, 'nodes' | 'layout'>;

export const DEFAULT_CONTROLS: Record<string, Binding> = {
  Horizontal: { positive: ['KeyD', 'ArrowRight'], negative: ['KeyA', 'ArrowLeft'], stick: 'LeftX' },
  Vertical: { positive: ['KeyW', 'ArrowUp'], negative: ['KeyS', 'ArrowDown'], stick: 'LeftY' },
  'Mouse X': { mouse: 'x', stick: 'RightX' },
  'Mouse Y': { mouse: 'y', stick: 'RightY' },
  Jump: { positive: ['Space', 'Gamepad0'] },
  Sprint: { positive: ['ShiftLeft', 'Gamepad10'] },
  Crouch: { positive: ['KeyC', 'Gamepad1'] },
  Fire1: { positive: ['ControlLeft', 'Mouse0'] },
  Fire2: { positive: ['AltLeft', 'Mouse1'] },
  Fire3: { positive: ['ShiftLeft', 'Mouse2'] },
};

export function emptyGraph(name = 'Untitled'): Graph {
  return {
    $schema: './node_modules/locograph/schema/graph.schema.json',
    version: FORMAT_VERSION,
    name,
    nodes: { step: { type: 'Output', settings: { function: 'step' } } },
  };
}

/** An entry of a table whose keys are users' text, in which `constructor` is a name like any other. */
export function own<T>(table: Record<string, T> | undefined, name: string): T | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

export function bodyOf(graph: Graph, subgraph?: string): Body | undefined {
  return subgraph === undefined ? graph : own(graph.subgraphs, subgraph);
}

/** The name of the subgraph that a mode runs. */
export function subgraphOfMode({ name, subgraph }: Mode): string {
  return subgraph ?? name;
}

/** A graph's tags in the order of their bits. Letter case does not matter. */
export function tagsOf(graph: Graph): string[] {
  return [...new Set(graph.tags?.map((tag) => tag.toLowerCase()))].sort();
}

/** What the canvas and messages call a node. */
export function nodeTitle({ label, type, settings }: GraphNode): string {
  return label || (type === 'Subgraph' && typeof settings?.name === 'string' && settings.name) || type;
}

export function controlsOf(graph: Graph): Record<string, Binding> {
  return { ...DEFAULT_CONTROLS, ...graph.controls };
}

export function capsuleOf(graph: Graph): Capsule {
  const { height, radius, skin, slopeLimit, stepOffset } = DEFAULT_CAPSULE;
  const given = graph.capsule ?? {};
  return {
    height: given.height ?? height,
    radius: given.radius ?? radius,
    skin: given.skin ?? skin,
    slopeLimit: given.slopeLimit ?? slopeLimit,
    stepOffset: given.stepOffset ?? stepOffset,
  };
}

export function isLiteral(value: InputValue | undefined): value is Literal {
  return typeof value === 'number' || typeof value === 'boolean' || Array.isArray(value);
}

export function isWire(value: InputValue | undefined): value is Wire {
  return typeof value === 'object' && 'from' in value;
}

export function isParameter(value: InputValue | undefined): value is { parameter: string } {
  return typeof value === 'object' && 'parameter' in value;
}

export function wireFrom({ node, socket }: SocketRef): Wire {
  return { from: `${node}.${socket}` };
}

export function sourceOf({ from }: Wire): SocketRef {
  const dot = from.indexOf('.');
  return dot < 0 ? { node: from, socket: '' } : { node: from.slice(0, dot), socket: from.slice(dot + 1) };
}

export function zeroOf(type: ValueType): Literal {
  return type === 'float' ? 0 : type === 'bool' ? false : [0, 0, 0];
}

/** The types that a literal can have. */
export function typesOfLiteral(literal: Literal): ValueType[] {
  return typeof literal === 'number' ? ['float'] : typeof literal === 'boolean' ? ['bool'] : ['vector', 'rotation'];
}
