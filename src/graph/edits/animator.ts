import { MANNEQUIN_MOTIONS, motionsIn } from '../animator-presets.ts';
import type { AnimatorData, Blend, Layer, Motion, Transition } from '../animator-schema.ts';
import { own } from '../document.ts';
import { renameReferences, type NodeSettings } from './declarations.ts';
import type { Edit } from './history.ts';
import { withList, mapEntries, withEntry, withField, withKeyRenamed, withoutEntries, type Table } from './tables.ts';

export type AnimatorParameter = AnimatorData['parameters'][string];
export type AnimatorState = Layer['states'][string];
export type Condition = NonNullable<Transition['conditions']>[number];

/** What a node's setting calls an animator parameter of each type. */
export const ANIMATOR_REFERENTS = { float: 'animatorFloat', bool: 'animatorBool', trigger: 'animatorTrigger' } as const;

export function editAnimator(change: (animator: AnimatorData) => AnimatorData): Edit {
  return (graph) => (graph.animator ? { ...graph, animator: change(graph.animator) } : graph);
}

export function editLayer(index: number, change: (layer: Layer) => Layer): Edit {
  return editAnimator((animator) => ({
    ...animator,
    layers: animator.layers.with(index, change(animator.layers[index])),
  }));
}

/** Changes every motion and tree in a blend, the deepest first. A child that becomes undefined is dropped. */
function mapBlend(blend: Blend, change: (part: Blend) => Blend | undefined): Blend | undefined {
  if (typeof blend === 'string') return change(blend);
  const children = blend.children.flatMap((child) => {
    const motion = mapBlend(child.motion, change);
    return motion === undefined ? [] : { ...child, motion };
  });
  return change({ ...blend, children } as Blend);
}

/** A state whose only motion becomes undefined keeps it, for the checker to report. */
function mapBlends(layer: Layer, change: (part: Blend) => Blend | undefined): Layer {
  return {
    ...layer,
    states: mapEntries(layer.states, (state) => ({ ...state, motion: mapBlend(state.motion, change) ?? state.motion })),
  };
}

function mapTransitions(layer: Layer, change: (transition: Transition) => Transition | []): Layer {
  return withList(layer, 'transitions', layer.transitions?.flatMap(change));
}

function mapConditions(layer: Layer, change: (condition: Condition) => Condition | []): Layer {
  return mapTransitions(layer, (transition) =>
    withList(transition, 'conditions', transition.conditions?.flatMap(change)),
  );
}

const swapping = (from: string, to: string) => (name: string) => (name === from ? to : name);

export function renameAnimatorParameter(registry: NodeSettings, from: string, to: string): Edit {
  const swap = swapping(from, to);
  const inTree = (part: Blend): Blend => {
    if (typeof part === 'string') return part;
    if (part.type === '1d') return { ...part, parameter: swap(part.parameter) };
    return { ...part, parameters: [swap(part.parameters[0]), swap(part.parameters[1])] };
  };
  const inStates = (layer: Layer): Layer => ({
    ...layer,
    states: mapEntries(layer.states, (state) => (state.speed === from ? { ...state, speed: to } : state)),
  });
  const inAnimator = editAnimator((animator) => ({
    ...animator,
    parameters: withKeyRenamed(animator.parameters, from, to),
    layers: animator.layers.map((layer) =>
      mapConditions(inStates(mapBlends(layer, inTree)), (condition) => ({
        ...condition,
        parameter: swap(condition.parameter),
      })),
    ),
  }));
  return (graph) => renameReferences(registry, Object.values(ANIMATOR_REFERENTS), from, to)(inAnimator(graph));
}

/** The test that a new condition on a parameter begins with. */
export function conditionOn(parameter: string, type: AnimatorParameter['type'] | undefined): Condition {
  return type === 'float' ? { parameter, is: 'greater', value: 0 } : { parameter, is: 'true' };
}

export function statesPlaying({ layers }: AnimatorData, motion: string): string[] {
  return layers.flatMap(({ states }) =>
    Object.keys(states).filter((name) => motionsIn(states[name].motion).includes(motion)),
  );
}

/** Whether a layer's blends or transitions read a parameter. */
export function readsParameter({ states, transitions = [] }: Layer, name: string): boolean {
  const blendsBy = (blend: Blend): boolean =>
    typeof blend !== 'string' &&
    ((blend.type === '1d' ? [blend.parameter] : blend.parameters).includes(name) ||
      blend.children.some(({ motion }) => blendsBy(motion)));
  return (
    Object.values(states).some(({ motion, speed }) => speed === name || blendsBy(motion)) ||
    transitions.some(({ conditions = [] }) => conditions.some(({ parameter }) => parameter === name))
  );
}

export function renameMotion(from: string, to: string): Edit {
  const swap = swapping(from, to);
  return editAnimator((animator) => {
    const motion = own(animator.motions, from);
    if (!motion) return animator;
    // A motion without a clip shows the clip of its own name. One that a state plays must go on showing that clip.
    const isPlayed = statesPlaying(animator, from).length > 0;
    const clip = motion.clip ?? (isPlayed ? from : to);
    const kept = withField(motion, 'clip', clip === to ? undefined : clip);
    return {
      ...animator,
      motions: withKeyRenamed(withEntry(animator.motions, from, kept), from, to),
      layers: animator.layers.map((layer) =>
        mapBlends(layer, (part) => (typeof part === 'string' ? swap(part) : part)),
      ),
    };
  });
}

type Measured = Partial<Omit<Motion, 'velocity'>> & { velocity?: Readonly<Motion['velocity']> };

/** Writes what was measured from a model's clips over the motions of those names. */
export function writeMotions(measured: Table<Measured>): Edit {
  return editAnimator((animator) => ({
    ...animator,
    motions: mapEntries(animator.motions, (motion, name): Motion => {
      const { velocity, ...rest } = own(measured, name) ?? {};
      return { ...motion, ...rest, ...(velocity && { velocity: [...velocity] }) };
    }),
  }));
}

/** Removes a motion, and takes it out of every tree. */
export function removeMotion(name: string): Edit {
  return editAnimator((animator) => ({
    ...animator,
    motions: withoutEntries(animator.motions, [name]),
    layers: animator.layers.map((layer) => mapBlends(layer, (part) => (part === name ? undefined : part))),
  }));
}

/** Adds a state or changes what it plays. Any of the mannequin's motions that it names is declared if it is not. */
export function setState(layer: number, state: string, motion: Blend): Edit {
  const declareMotions = editAnimator((animator) => ({
    ...animator,
    motions: motionsIn(motion).reduce((motions, name) => {
      const known = own(motions, name) ?? own(MANNEQUIN_MOTIONS, name);
      return known ? withEntry(motions, name, known) : motions;
    }, animator.motions),
  }));
  const set = editLayer(layer, ({ states, initial, ...rest }) => ({
    ...rest,
    initial: Object.keys(states).length > 0 ? initial : state,
    states: withEntry(states, state, { ...own(states, state), motion }),
  }));
  return (graph) => declareMotions(set(graph));
}

export function editState(index: number, name: string, change: (state: AnimatorState) => AnimatorState): Edit {
  return editLayer(index, (layer) => ({
    ...layer,
    states: mapEntries(layer.states, (state, key) => (key === name ? change(state) : state)),
  }));
}

export function renameState(index: number, from: string, to: string): Edit {
  const swap = swapping(from, to);
  return editLayer(index, (layer) =>
    mapTransitions({ ...layer, initial: swap(layer.initial), states: withKeyRenamed(layer.states, from, to) }, (old) =>
      withField({ ...old, to: swap(old.to) }, 'from', old.from && swap(old.from)),
    ),
  );
}

/** Removes a state with its transitions. If the layer began in it, it now begins in its first state. */
export function removeState(index: number, name: string): Edit {
  return editLayer(index, (layer) => {
    const states = withoutEntries(layer.states, [name]);
    const initial = layer.initial === name ? (Object.keys(states)[0] ?? name) : layer.initial;
    return mapTransitions({ ...layer, initial, states }, (old) => (old.from === name || old.to === name ? [] : old));
  });
}

/** Adds a layer over the others, with one state. Its weight is 0, as in Unity, or it would hide those below. */
export function addLayer(name: string): Edit {
  const add = editAnimator((animator) => ({
    ...animator,
    layers: [...animator.layers, { name, ...(animator.layers.length > 0 && { weight: 0 }), initial: '', states: {} }],
  }));
  return (graph) => setState(graph.animator?.layers.length ?? 0, 'Idle', 'idle')(add(graph));
}

export function renameLayer(registry: NodeSettings, index: number, to: string): Edit {
  return (graph) => {
    const from = graph.animator?.layers[index].name ?? to;
    return renameReferences(
      registry,
      ['layer'],
      from,
      to,
    )(editLayer(index, (layer) => ({ ...layer, name: to }))(graph));
  };
}
