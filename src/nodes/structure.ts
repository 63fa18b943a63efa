import { own } from '../graph/document.ts';
import { SOCKET_TYPES, type Subgraph as SubgraphData } from '../graph/schema.ts';
import { read } from '../ir/builder/values.ts';
import { alike, defineNode, type Sockets } from './define.ts';
import { character, generic, reference } from './sockets.ts';

const category = 'Structure';

const socketsOf = (declared: SubgraphData['inputs'] = []): Sockets =>
  Object.fromEntries(declared.map(({ name, ...socket }) => [name, socket]));

/** For nodes that only mark a place: the compiler joins the wires on their two sides. */
const marker = { category, inputs: {}, outputs: {}, build: () => ({}) };

export const Output = defineNode({
  ...marker,
  name: 'Output',
  summary: 'Ends a function: step, start or a command. Only what reaches an Output runs.',
  unity: 'Update, Start, a public method',
  settings: { function: reference('function', 'step') },
  inputs: { character: character() },
});

export const Arguments = defineNode({
  category,
  name: 'Arguments',
  summary: 'What the game passed to a command.',
  unity: "A method's parameters",
  settings: { command: reference('command') },
  inputs: {},
  outputs: {},
  shape: ({ graph, settings }) => ({
    inputs: {},
    outputs: socketsOf(own(graph.commands, settings.command)?.arguments),
  }),
  build(_, { graph, settings }) {
    const declared = own(graph.commands, settings.command)?.arguments ?? [];
    return Object.fromEntries(declared.map(({ name, type }) => [name, read('argument', name, type)]));
  },
});

export const Reroute = defineNode({
  category,
  name: 'Reroute',
  summary: 'A bend in a wire. It changes nothing.',
  inputs: { value: generic() },
  outputs: { value: generic() },
  overloads: alike(['value'], SOCKET_TYPES),
  units: { alike: ['value'] },
  build: ({ value }) => ({ value }),
});

export const Subgraph = defineNode({
  ...marker,
  name: 'Subgraph',
  summary: 'One use of a group of nodes. Each use has its own state.',
  unity: 'A method call',
  settings: { name: reference('subgraph') },
  shape({ graph, settings }) {
    const subgraph = own(graph.subgraphs, settings.name);
    return { inputs: socketsOf(subgraph?.inputs), outputs: socketsOf(subgraph?.outputs) };
  },
});

export const SubgraphInput = defineNode({
  ...marker,
  name: 'SubgraphInput',
  summary: 'Inside a subgraph: what comes in.',
  shape: ({ subgraph }) => ({ inputs: {}, outputs: socketsOf(subgraph?.inputs) }),
});

export const SubgraphOutput = defineNode({
  ...marker,
  name: 'SubgraphOutput',
  summary: 'Inside a subgraph: what goes out.',
  shape: ({ subgraph }) => ({ inputs: socketsOf(subgraph?.outputs), outputs: {} }),
});
