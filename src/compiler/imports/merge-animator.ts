import type { AnimatorData, Blend, Layer, Transition } from '../../graph/animator-schema.ts';
import { own } from '../../graph/document.ts';
import { sameData } from '../../graph/edits/history.ts';
import { withMissing } from '../../graph/edits/tables.ts';

type Parameters = AnimatorData['parameters'];
type Condition = NonNullable<Transition['conditions']>[number];

/** Every blend in a tree, the root included. */
function blendsIn(blend: Blend): Blend[] {
  return typeof blend === 'string' ? [blend] : [blend, ...blend.children.flatMap(({ motion }) => blendsIn(motion))];
}

function holdsByDefault({ parameter, is, value = 0 }: Condition, parameters: Parameters): boolean {
  const held = Number(own(parameters, parameter)?.default ?? 0);
  return { true: held !== 0, false: held === 0, greater: held > value, less: held < value }[is];
}

/**
 * The transitions as they act in a graph that has only the parameters in `known`. Nothing there sets any other, so a
 * condition on one always holds or never does.
 */
function specialized({ transitions = [] }: Layer, known: Parameters, all: Parameters): Transition[] {
  return transitions.flatMap((transition) => {
    const { conditions = [] } = transition;
    const variable = conditions.filter(({ parameter }) => own(known, parameter));
    if (variable.length === conditions.length) return transition;
    const canFire = conditions.every((condition) => variable.includes(condition) || holdsByDefault(condition, all));
    return canFire ? { ...transition, conditions: variable } : [];
  });
}

/** Adds the transitions that test a new parameter, the states that they lead to, and the transitions out of those. */
function mergeLayer(target: Layer, source: Layer, offered: Transition[], added: ReadonlySet<string>): Layer {
  // The initial state is the one to return to, whatever the importer calls it.
  const local = (state: string): string =>
    state === source.initial && !own(target.states, state) ? target.initial : state;
  const transitions = offered.map((transition) => ({
    ...transition,
    ...(transition.from !== undefined && { from: local(transition.from) }),
    to: local(transition.to),
  }));
  const testsAdded = ({ conditions = [] }: Transition): boolean =>
    conditions.some(({ parameter }) => added.has(parameter));

  const taken = new Set(
    transitions.filter((each) => testsAdded(each) && own(target.states, each.from ?? target.initial)),
  );
  const states = new Set<string>();
  for (const { to } of taken) {
    if (own(target.states, to) || states.has(to)) continue;
    states.add(to);
    for (const exit of transitions) if (exit.from === to) taken.add(exit);
  }
  const existing = target.transitions ?? [];
  const fresh = transitions.filter((each) => taken.has(each) && !existing.some((other) => sameData(each, other)));
  if (fresh.length === 0) return target;
  // The first transition that holds is taken, and the importer's were written without the new states in mind.
  return { ...target, states: withMissing(target.states, source.states, states), transitions: [...fresh, ...existing] };
}

/** Adds the named parameters and layers that an animator lacks, with what they need in order to be seen. */
export function mergeAnimator(
  target: AnimatorData | undefined,
  source: AnimatorData,
  needed: { parameters: Iterable<string>; layers: ReadonlySet<string> },
): AnimatorData | undefined {
  const before = target ?? { parameters: {}, motions: {}, layers: [] };
  const known = withMissing(before.parameters, source.parameters, needed.parameters);
  const added = new Set(Object.keys(known).filter((name) => !own(before.parameters, name)));

  const layers = [...before.layers];
  source.layers.forEach((layer, index) => {
    const transitions = specialized(layer, known, source.parameters);
    const named = layers.findIndex(({ name }) => name === layer.name);
    const position = named < 0 && index === 0 && layers.length > 0 ? 0 : named;
    const empty = { ...layer, states: withMissing({}, layer.states, [layer.initial]), transitions: [] };
    const merged = mergeLayer(layers[position] ?? empty, layer, transitions, added);
    if (position >= 0) layers[position] = merged;
    // A graph with no layers is not animated by states, and an import does not change that.
    else if (needed.layers.has(layer.name) || (merged !== empty && layers.length > 0)) layers.push(merged);
  });
  if (added.size === 0 && layers.length === before.layers.length) return target;

  const statesOf = (list: Layer[]): Layer['states'][string][] => list.flatMap(({ states }) => Object.values(states));
  const old = new Set(statesOf(before.layers));
  const states = statesOf(layers).filter((state) => !old.has(state));
  const blends = states.flatMap(({ motion }) => blendsIn(motion));
  const speeds = states.flatMap(({ speed }) => speed ?? []);
  const motions = blends.filter((blend) => typeof blend === 'string');
  const axes = blends.flatMap((blend) =>
    typeof blend === 'string' ? [] : blend.type === '1d' ? [blend.parameter] : blend.parameters,
  );
  return {
    ...before,
    parameters: withMissing(known, source.parameters, [...axes, ...speeds]),
    motions: withMissing(before.motions, source.motions, motions),
    layers,
  };
}
