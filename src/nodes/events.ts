import { own } from '../graph/document.ts';
import { Bool } from '../ir/builder/scalar.ts';
import type { Expression } from '../ir/builder/values.ts';
import { defineNode } from './define.ts';
import { bool, float, onCharacter, reference, when } from './sockets.ts';

const category = 'Events';

export const Emit = defineNode({
  category,
  name: 'Emit',
  summary: 'Tells the game of an event, whose arguments become inputs. Listeners are called after the step.',
  unity: 'UnityEvent.Invoke, SendMessage',
  settings: { event: reference('event') },
  inputs: { ...onCharacter, when: when() },
  outputs: onCharacter,
  shape({ graph, settings }) {
    const args = own(graph.events, settings.event)?.arguments ?? [];
    const sockets = Object.fromEntries(args.map(({ name, type }) => [name, { type }]));
    return { inputs: { ...onCharacter, ...sockets, ...onCharacter, when: when() }, outputs: onCharacter };
  },
  build(inputs, { graph, settings, path }) {
    const { character } = inputs;
    const args = own(graph.events, settings.event)?.arguments ?? [];
    // Each node has slots of its own, so that two which emit one event in a step keep their arguments.
    const values = args.map(({ name }, index) => [
      `emit.${path}.${index}`,
      (inputs as Record<string, unknown>)[name] as Expression,
    ]);
    const counts = [`event.${settings.event}`, `emit.${path}.count`].map((key) => [
      key,
      character.get(key, 'float').add(1),
    ]);
    return { character: character.with(Object.fromEntries([...values, ...counts])) };
  },
});

export const OnEvent = defineNode({
  category,
  name: 'OnEvent',
  summary: "Whether an event was emitted since this node last ran. It is how a graph hears a motion's markers.",
  unity: 'An animation event',
  settings: { event: reference('event') },
  inputs: onCharacter,
  outputs: { emitted: bool() },
  state: { count: float(), started: bool() },
  build({ character }, { settings, state }) {
    const count = character.get(`event.${settings.event}`, 'float');
    const emitted = state.started.and(count.gt(state.count));
    state.count = count;
    state.started = Bool.of(true);
    return { emitted };
  },
});
