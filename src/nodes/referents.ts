import { controlsOf } from '../graph/document.ts';
import { KEY_CODES } from '../graph/key-codes.ts';
import type { Graph } from '../graph/schema.ts';
import type { Referent } from './sockets.ts';

const animatorParameters = (type: string) => (graph: Graph) =>
  Object.entries(graph.animator?.parameters ?? {}).flatMap(([name, parameter]) =>
    parameter.type === type ? name : [],
  );

/** For each thing that a setting can name: what to call it, and the names that a graph offers. */
export const REFERENTS: Record<Referent, { noun: string; namesIn: (graph: Graph) => readonly string[] }> = {
  function: { noun: 'function', namesIn: (graph) => ['step', 'start', ...Object.keys(graph.commands ?? {})] },
  command: { noun: 'command', namesIn: (graph) => Object.keys(graph.commands ?? {}) },
  parameter: { noun: 'parameter', namesIn: (graph) => Object.keys(graph.parameters ?? {}) },
  input: { noun: 'input', namesIn: (graph) => Object.keys(graph.inputs ?? {}) },
  variable: { noun: 'variable', namesIn: (graph) => Object.keys(graph.variables ?? {}) },
  control: { noun: 'axis or button', namesIn: (graph) => Object.keys(controlsOf(graph)) },
  key: { noun: 'key', namesIn: () => KEY_CODES },
  animatorFloat: { noun: 'animator float', namesIn: animatorParameters('float') },
  animatorBool: { noun: 'animator bool', namesIn: animatorParameters('bool') },
  animatorTrigger: { noun: 'animator trigger', namesIn: animatorParameters('trigger') },
  layer: { noun: 'animator layer', namesIn: (graph) => graph.animator?.layers.map(({ name }) => name) ?? [] },
  event: { noun: 'event', namesIn: (graph) => Object.keys(graph.events ?? {}) },
  tag: { noun: 'tag', namesIn: (graph) => graph.tags ?? [] },
  subgraph: { noun: 'subgraph', namesIn: (graph) => Object.keys(graph.subgraphs ?? {}) },
};
