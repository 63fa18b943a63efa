import fc from 'fast-check';
import { jumpAnimator } from '../../src/graph/animator-presets.ts';
import { VALUE_TYPES } from '../../src/graph/schema.ts';
import { BUILT_IN_NODES } from '../../src/nodes/index.ts';
import { REFERENTS } from '../../src/nodes/referents.ts';
import { formula, node, output } from '../graph-kit.ts';

const NUMBERS = [0, 0, 1, -1, 0.5, 2, -0.25, 0.001, 3.7, 45, 90, -180, 1000];
const LONG = 100;
const KEYS = ['KeyW', 'KeyA', 'KeyD', 'Space', 'ShiftLeft'];
const byType = (prefix, each) => Object.fromEntries(VALUE_TYPES.map((type) => [prefix + type, each(type)]));

/** Every node that can stand anywhere in a step. */
export const PLACEABLE = BUILT_IN_NODES.filter(
  ({ name }) => !/^(Output|Arguments|Animate|Subgraph.*|StateMachine)$/.test(name),
);

/** Random choices that follow from one seed. */
export function dice(seed) {
  const stream = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 1 });
  let state = (stream[0] % 2147483646) + 1;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const pick = (list) => list[below(list.length)];
  const number = () => (below(3) ? pick(NUMBERS) : below(20000) / 1000 - 10);
  const literal = (type) =>
    type === 'float' ? number() : type === 'bool' ? below(2) === 0 : [number(), number(), number()];
  return { below, pick, number, literal };
}

/** A valid graph of `size` nodes drawn from `definitions`, in which every value reaches the Output. `character` is where its wire starts. */
export function randomGraph(random, size, definitions = PLACEABLE, character = undefined) {
  const { below, pick, literal } = random;
  const graph = {
    version: 1,
    parameters: byType('p', (type) => ({ type, default: literal(type) })),
    inputs: byType('i', (type) => ({ type, default: literal(type) })),
    variables: byType('v', (type) => ({ type, default: literal(type) })),
    events: { ping: {}, report: { arguments: VALUE_TYPES.map((type) => ({ name: type, type })) } },
    tags: ['Ground', 'water'],
    animator: jumpAnimator(),
    nodes: {},
  };
  const offered = { float: [], bool: [], vector: [], rotation: [], character: character ? [character] : [] };
  const unused = new Set();
  const feed = (type, mustShowType) => {
    const wires = offered[type];
    if (wires.length > 0 && (type === 'character' || below(4))) {
      const recent = type === 'character' && !definitions.some(({ name }) => name === 'Select') ? 1 : 3;
      const wire = recent === 1 || below(3) ? wires.at(-1 - below(Math.min(wires.length, recent))) : pick(wires);
      unused.delete(wire);
      return wire;
    }
    return type === 'character'
      ? undefined
      : below(2) || (mustShowType && type === 'rotation')
        ? `$p${type}`
        : literal(type);
  };

  for (let count = 0; count < size; count++) {
    const definition = pick(definitions);
    const settings = Object.fromEntries(
      Object.entries(definition.settings ?? {}).map(([name, setting]) => [
        name,
        pick(
          setting.kind === 'choice'
            ? setting.options
            : setting.kind === 'formula'
              ? ['a * b - a', 'a < b ? a / b : sqrt(b)']
              : setting.to === 'key'
                ? KEYS
                : REFERENTS[setting.to].namesIn(graph),
        ),
      ]),
    );
    const form = pick(
      (definition.overloads ?? [{}]).filter(
        (types) => offered.character.length > 0 || !Object.values(types).includes('character'),
      ),
    );
    const shape =
      definition.shape?.({
        settings,
        graph,
        registry: new Map(BUILT_IN_NODES.map((each) => [each.name, each])),
        typeAt: () => 'float',
      }) ?? definition;
    const typeOf = (name, socket) => (socket.type === 'generic' ? (form[name] ?? 'float') : socket.type);
    const inputs = Object.entries(shape.inputs)
      .filter(([, socket]) => socket.type === 'generic' || below(6))
      .map(([name, socket]) => [name, feed(typeOf(name, socket), socket.type === 'generic')])
      .filter(([, value]) => value !== undefined);
    graph.nodes[`n${count}`] = node(definition.name, Object.fromEntries(inputs), settings);
    for (const [name, socket] of Object.entries(shape.outputs)) {
      offered[typeOf(name, socket)].push(`n${count}.${name}`);
      unused.add(`n${count}.${name}`);
    }
  }

  let last = offered.character.at(-1);
  graph.nodes.coin = formula('a < 0.5', { a: '$pfloat' });
  for (const [type, wires] of Object.entries(offered)) {
    for (const wire of wires.filter((each) => unused.has(each) && each !== last)) {
      const name = `kept ${wire.replace('.', ' ')}`;
      if (type === 'character') {
        graph.nodes[name] = node('Select', {
          // In a long graph, one join that is proved constant would take most of the nodes with it.
          condition: size < LONG && offered.bool.length > 0 ? pick(offered.bool) : 'coin.result',
          ifTrue: last,
          ifFalse: wire,
        });
      } else {
        graph.variables[name] = { type };
        graph.nodes[name] = node('SetVariable', { value: wire, ...(last && { character: last }) }, { name });
      }
      last = `${name}.${type === 'character' ? 'result' : 'character'}`;
    }
  }
  graph.nodes.end = output(last);
  return graph;
}

/** What a host might do between two steps. */
export function randomEvent({ below, pick, number, literal }, graph) {
  const change = (table = {}) => {
    const [name, declared] = pick([...Object.entries(table), []]);
    return declared && { [name]: literal(declared.type) };
  };
  return {
    [below(2) ? 'press' : 'release']: [pick(KEYS)],
    axes: { [pick(['Horizontal', 'Vertical'])]: number() / 4 },
    mouse: [number(), number()],
    camera: { yaw: number() * 7.3, pitch: number() * 3.1 },
    inputs: change(graph.inputs),
    parameters: change(graph.parameters),
  };
}

/** A graph around a machine of random modes, some with their own conditions, and perhaps a machine inside one. */
export function randomMachine(random, size, definitions = PLACEABLE) {
  const { below, pick } = random;
  const graph = { ...randomGraph(random, 0), subgraphs: {} };
  const keys = Object.fromEntries(KEYS.map((key) => [key, node('GetKey', {}, { key })]));
  const character = { name: 'character', type: 'character' };

  function machine(prefix, depth, from) {
    const names = Array.from({ length: 1 + below(below(4) ? 4 : 11) }, (_, index) =>
      addMode(`${prefix}${index}`, depth),
    );
    const transitions = Array.from({ length: below(8) }, () => ({
      ...(below(2) && { from: pick(names) }),
      to: pick(names),
      when: pick(['a', '!a', 'a && b', 'b']),
      ...(!below(4) && { after: 0.03 }),
    }));
    const inputs = Object.fromEntries(
      ['a', 'b']
        .filter((name) => transitions.some(({ when }) => when.includes(name)))
        .map((name) => [name, `${pick(KEYS)}.held`]),
    );
    return {
      ...node('StateMachine', { ...inputs, character: from }),
      machine: { modes: names.map((name) => ({ name })), transitions },
    };
  }

  function addMode(name, depth) {
    const {
      nodes: { end, ...nodes },
      variables,
    } = randomGraph(random, size, definitions, 'in.character');
    // Each use declares the same variable with its own type.
    for (const each of Object.values(nodes)) {
      if (!each.settings?.name?.startsWith('kept')) continue;
      graph.variables[`${name} ${each.settings.name}`] = variables[each.settings.name];
      each.settings.name = `${name} ${each.settings.name}`;
    }
    const last = end.inputs.character.from;
    const inner = depth === 0 && !below(4) ? { inner: machine(`${name}-`, 1, last) } : {};
    const bools = Object.keys(nodes).flatMap((id) =>
      Object.entries(BUILT_IN_NODES.find((each) => each.name === nodes[id].type).outputs).flatMap(
        ([socket, { type }]) => (type === 'bool' ? `${id}.${socket}` : []),
      ),
    );
    const conditions = ['start', 'end']
      .filter(() => below(2))
      .map((output) => [output, pick([...bools, `${pick(KEYS)}.held`])]);
    const out = node('SubgraphOutput', {
      character: inner.inner ? 'inner.character' : last,
      ...Object.fromEntries(conditions),
    });
    graph.subgraphs[name] = {
      inputs: [character],
      outputs: [character, ...conditions.map(([output]) => ({ name: output, type: 'bool' }))],
      nodes: { ...keys, ...nodes, ...inner, in: node('SubgraphInput'), out },
    };
    return name;
  }

  const after = randomGraph(random, 3, definitions, 'machine.character');
  graph.nodes = {
    ...keys,
    ...after.nodes,
    before: node('SetYaw', { yaw: '$pfloat', when: 'Space.held' }),
    machine: machine('M', 0, 'before.character'),
  };
  Object.assign(graph.variables, after.variables);
  return graph;
}
