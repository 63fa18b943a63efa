import { readdirSync, readFileSync } from 'node:fs';
import { compile } from '../src/compiler/index.ts';
import { formatDiagnostic } from '../src/graph/diagnostic.ts';

export const BUNDLED = readdirSync('graphs').map((file) => file.replace('.graph.json', ''));

export const bundled = (name) => JSON.parse(readFileSync(`graphs/${name}.graph.json`, 'utf8'));

/** A node. Among its inputs, 'id.socket' is a wire and '$name' a parameter. */
export function node(type, inputs = {}, settings = undefined) {
  const expand = (value) =>
    typeof value !== 'string' ? value : value[0] === '$' ? { parameter: value.slice(1) } : { from: value };
  return {
    type,
    ...(settings && { settings }),
    inputs: Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, expand(value)])),
  };
}

export const formula = (text, inputs = {}) => node('Formula', inputs, { formula: text });

export const output = (from, name = 'step') => node('Output', { character: from }, { function: name });

/** A graph whose step ends with its last node. */
export function graphOf(nodes, rest = {}) {
  return { version: 1, ...rest, nodes: { ...nodes, end: output(`${Object.keys(nodes).at(-1)}.character`) } };
}

export function compiled(graph, options = undefined) {
  const { program, diagnostics, typescript, interpret } = compile(graph, options);
  if (!program) throw new Error(diagnostics.map((diagnostic) => formatDiagnostic(diagnostic)).join('\n'));
  return { program, diagnostics, typescript: typescript!, interpret: interpret! };
}

export function advance(controller, seconds, rate = 60, each = () => {}) {
  for (let step = 0; step < Math.round(seconds * rate); step++) {
    controller.step(1 / rate);
    each();
  }
}

/** A subgraph from Character to Character, whose input node is `in`. `conditions` wires its `start` and `end`. */
export function modeOf(nodes, conditions = {}, last = Object.keys(nodes).at(-1)) {
  const character = { name: 'character', type: 'character' };
  return {
    inputs: [character],
    outputs: [character, ...Object.keys(conditions).map((name) => ({ name, type: 'bool' }))],
    nodes: {
      ...nodes,
      in: node('SubgraphInput'),
      out: node('SubgraphOutput', { character: `${last}.character`, ...conditions }),
    },
  };
}
