import { own } from '../graph/document.ts';
import { VALUE_TYPES, type Declaration, type Graph } from '../graph/schema.ts';
import { read, type Expression } from '../ir/builder/values.ts';
import { alike, defineNode, type ShapeContext } from './define.ts';
import { character, generic, reference, when, type Socket } from './sockets.ts';

const category = 'Values';
type Table = 'parameters' | 'inputs' | 'variables';

/** A socket like the declaration that the node names. */
function declaredSocket(table: Table, { graph, settings }: ShapeContext): Socket {
  const declaration = own<Declaration>(graph[table], settings.name);
  return { type: declaration?.type ?? 'generic', unit: declaration?.unit, summary: declaration?.description };
}

const declaredType = (table: Table, graph: Graph, name: string): Declaration['type'] =>
  own<Declaration>(graph[table], name)?.type ?? 'float';

export const Constant = defineNode({
  category,
  name: 'Constant',
  summary: 'A fixed value that several inputs can share.',
  unity: 'const',
  inputs: { value: generic() },
  outputs: { value: generic() },
  overloads: alike(['value'], VALUE_TYPES),
  units: { alike: ['value'] },
  build: ({ value }) => ({ value }),
});

export const Parameter = defineNode({
  category,
  name: 'Parameter',
  summary: 'A tuning value. An input can also hold a parameter with no wire.',
  unity: 'A public field',
  settings: { name: reference('parameter') },
  inputs: {},
  outputs: { value: generic() },
  shape: (context) => ({ inputs: {}, outputs: { value: declaredSocket('parameters', context) } }),
  build: (_, { graph, settings: { name } }) => ({
    value: read('parameter', name, declaredType('parameters', graph, name)),
  }),
});

export const GetInput = defineNode({
  category,
  name: 'GetInput',
  summary: 'A value that the game writes.',
  unity: 'A field that another script sets',
  settings: { name: reference('input') },
  inputs: {},
  outputs: { value: generic() },
  shape: (context) => ({ inputs: {}, outputs: { value: declaredSocket('inputs', context) } }),
  build: (_, { graph, settings: { name } }) => ({
    value: read('load', `input.${name}`, declaredType('inputs', graph, name)),
  }),
});

export const GetVariable = defineNode({
  category,
  name: 'GetVariable',
  summary: 'A variable, as it is at this place on the Character wire.',
  unity: 'Reading a field',
  settings: { name: reference('variable') },
  inputs: { character: character() },
  outputs: { value: generic() },
  shape: (context) => ({
    inputs: { character: character() },
    outputs: { value: declaredSocket('variables', context) },
  }),
  build: ({ character }, { graph, settings: { name } }) => ({
    value: character.get(`variable.${name}`, declaredType('variables', graph, name)),
  }),
});

export const SetVariable = defineNode({
  category,
  name: 'SetVariable',
  summary: 'Writes a variable. It lasts between steps, and the game can read it.',
  unity: 'Assigning a field',
  settings: { name: reference('variable') },
  inputs: { character: character(), value: generic(), when: when() },
  outputs: { character: character() },
  shape: (context) => ({
    inputs: { character: character(), value: declaredSocket('variables', context), when: when() },
    outputs: { character: character() },
  }),
  build: ({ character, value }, { settings }) => ({
    character: character.with({ [`variable.${settings.name}`]: value as Expression }),
  }),
});
