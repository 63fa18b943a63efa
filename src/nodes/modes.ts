import { own, subgraphOfMode } from '../graph/document.ts';
import { Bool } from '../ir/builder/scalar.ts';
import { defineNode } from './define.ts';
import { inputsOf } from './formula/parse.ts';
import { bool, float, generic, onCharacter, type Socket } from './sockets.ts';

const category = 'Modes';

export const StateMachine = defineNode({
  category,
  name: 'StateMachine',
  summary:
    "Runs exactly one of its modes a step. The names in its conditions and its modes' inputs become inputs, and each mode has an output that is true while it is active.",
  unity: 'A switch on a state enum',
  inputs: onCharacter,
  outputs: onCharacter,
  shape({ graph, machine: { modes, transitions = [] } = { modes: [] } }) {
    const inputs = new Map<string, Socket>(Object.entries(onCharacter));
    for (const { name, ...socket } of modes.flatMap(
      (mode) => own(graph.subgraphs, subgraphOfMode(mode))?.inputs ?? [],
    )) {
      if (socket.type !== 'character' && !inputs.has(name)) inputs.set(name, socket);
    }
    for (const name of transitions.flatMap(({ when }) => inputsOf(when ?? '')))
      inputs.set(name, inputs.get(name) ?? generic());
    const flags = Object.fromEntries(modes.map(({ name }) => [name, bool()]));
    return { inputs: Object.fromEntries(inputs), outputs: { ...onCharacter, ...flags, ...onCharacter } };
  },
  // The compiler replaces the node by its modes.
  build: ({ character }) => ({ character }),
});

export const ModeTime = defineNode({
  category,
  name: 'ModeTime',
  summary: 'Inside a mode: whether it was just entered, and for how long it has run.',
  inputs: {},
  outputs: {
    entered: bool({ summary: 'True in its first step.' }),
    time: float({ unit: 's', summary: '0 in its first step.' }),
  },
  state: { started: bool(), time: float() },
  build(_, { dt, state }) {
    const { started, time } = state;
    state.started = Bool.of(true);
    state.time = time.add(dt);
    return { entered: started.not(), time };
  },
});
