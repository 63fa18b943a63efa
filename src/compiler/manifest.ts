import type { AnimatorData } from '../graph/animator-schema.ts';
import { capsuleOf, controlsOf, tagsOf, zeroOf } from '../graph/document.ts';
import type { Declaration, Graph, ValueType } from '../graph/schema.ts';
import { keysOf, type Code } from '../ir/code.ts';
import type { Places } from '../ir/interpret.ts';
import type { SlotFacts } from '../ir/passes/optimize.ts';
import { Emit } from '../nodes/events.ts';
import { ANIMATE } from '../runtime/animator/data.ts';
import { playbackSlots } from '../runtime/animator/animator.ts';
import { placeParameters } from '../runtime/layout.ts';
import type { MachineInfo, Program } from '../runtime/program.ts';
import { slotKindOf } from '../runtime/slot-kinds.ts';
import { CORE_STATE } from '../runtime/slots.ts';
import { interpolationSlots } from '../runtime/timed-commands.ts';
import { COMPONENTS, scalarsOf } from '../runtime/values.ts';
import { QUERY_SIZE } from '../runtime/world.ts';
import { nodesByPath, type FlatGraph, type FlatNode } from './flat-graph.ts';
import type { LoweredFunction } from './lower.ts';

/** A program without its code. */
export type Manifest = Omit<Program, 'bind'>;

export function slotFactsOf(graph: Graph, lowered: ReadonlyMap<string, LoweredFunction>): SlotFacts {
  // A host turns a character only about Y.
  const upright = { 'rotation.x': 0, 'rotation.z': 0, 'frame.w': 1, 'capsule.height': capsuleOf(graph).height };
  return {
    untouched: new Map([...Object.entries(upright), ...[...lowered.values()].flatMap(({ state }) => [...state])]),
    isPublic: (key) => !slotKindOf(key)?.private,
  };
}

function mapSorted<T, U>(table: Record<string, T> | undefined, each: (entry: T, name: string) => U): Record<string, U> {
  const entries = Object.entries(table ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([name, entry]) => [name, each(entry, name)]));
}

/** With every object's keys sorted, so that their order in the file changes no byte of the output. */
function canonical<T>(value: T): T {
  if (Array.isArray(value)) return value.map(canonical) as T;
  return typeof value === 'object' && value ? (mapSorted(value as Record<string, unknown>, canonical) as T) : value;
}

/** Where the boxes of an animator's diagram are is no part of a program. */
function withoutDiagram(animator: AnimatorData): AnimatorData {
  const layers = animator.layers.map((layer) => ({
    ...layer,
    states: mapSorted(layer.states, ({ at, ...state }) => state),
  }));
  return { ...animator, layers };
}

function declaredSlots(
  prefix: string,
  table: Record<string, Pick<Declaration, 'type' | 'default'>> | undefined,
): [string, number][] {
  const slots = mapSorted(table, ({ type, default: first }, name) =>
    scalarsOf(type, first ?? zeroOf(type)).map((value, index): [string, number] => [
      `${prefix}.${name}${COMPONENTS[type][index]}`,
      value,
    ]),
  );
  return Object.values(slots).flat();
}

function animatorSlots(animator: Graph['animator']): [string, number][] {
  if (!animator) return [];
  return [
    ...Object.entries(animator.parameters).map(([name, parameter]): [string, number] => [
      `animator.${name}`,
      Number(parameter.default ?? 0),
    ]),
    ...animator.layers.map(({ name, weight = 1 }): [string, number] => [`layerWeight.${name}`, weight]),
    ...Object.entries(playbackSlots(animator)),
  ];
}

/** The slots that follow from a graph's declarations, with their first values. */
export function declaredSlotsOf(graph: Graph): Map<string, number> {
  return new Map([
    ...declaredSlots('input', graph.inputs),
    ...declaredSlots('variable', graph.variables),
    ...declaredSlots(
      'event',
      mapSorted(graph.events, () => ({ type: 'float' })),
    ),
    ...animatorSlots(canonical(graph.animator)),
  ]);
}

function readsRootMotion(code: Code): boolean {
  return code.some(
    ({ op, args, detail }) =>
      op === 'result' && code[args[0]].detail === 'animate' && Number(detail) < ANIMATE.parameters,
  );
}

function machinesOf(nodes: readonly FlatNode[]): MachineInfo[] {
  // A machine's decision comes before its modes, and so before the machines in them.
  const joins = nodes.flatMap((decision) =>
    decision.stateKey.startsWith('mode.') ? nodes.filter(({ joins }) => joins?.[0].decision === decision) : [],
  );
  return joins.map(({ path, joins: modes = [], mode }) => ({
    path,
    modes: modes.map(({ name }) => name),
    ...(mode && { parent: { machine: joins.findIndex((outer) => outer.joins?.includes(mode)), mode: mode.name } }),
  }));
}

/** Describes a program whose functions are `codes`: every slot that they touch, and what its host must know. */
export function manifestOf(
  graph: Graph,
  flat: FlatGraph,
  lowered: ReadonlyMap<string, LoweredFunction>,
  codes: readonly Code[],
  fixed: readonly string[],
): Manifest {
  const animator = canonical(graph.animator && withoutDiagram(graph.animator));
  const firstValues = slotFactsOf(graph, lowered).untouched;
  const stored = codes.flatMap((code) => keysOf(code, 'store'));
  const touched = [...codes.flatMap((code) => keysOf(code, 'load')), ...stored];
  // The runtime tells a press from a repeat by whether the key is held.
  const held = touched.filter((key) => /^(pressed|released)\./.test(key)).map((key) => key.replace(/^\w+/, 'key'));

  const state = declaredSlotsOf(graph);
  for (const key of [...touched, ...held].sort()) {
    if (!state.has(key) && !Object.hasOwn(CORE_STATE, key)) state.set(key, firstValues.get(key) ?? 0);
  }

  const rates = Object.fromEntries(
    Object.entries(mapSorted(graph.commands, ({ rate }) => rate)).filter(
      (entry): entry is [string, number] => entry[1] !== undefined,
    ),
  );
  for (const key of interpolationSlots(rates)) state.set(key, 0);

  const bindings = controlsOf(graph);
  const nodes = [...nodesByPath(flat).values()];
  const emitters = nodes.flatMap(({ definition, path, checked, shownAs }) =>
    definition === Emit && !shownAs ? { path, event: checked.settings.event } : [],
  );
  const [tags, machines] = [tagsOf(graph), machinesOf(nodes)];
  const controls = nodes.flatMap(({ definition, checked }) =>
    Object.entries(definition.settings ?? {}).flatMap(([name, setting]) =>
      setting.kind === 'reference' && setting.to === 'control' ? checked.settings[name] : [],
    ),
  );
  const typeOf = ({ type }: { type: ValueType }): ValueType => type;
  return {
    format: 2,
    name: graph.name ?? '',
    parameters: mapSorted(graph.parameters, ({ type, default: first }) => ({ type, default: first ?? zeroOf(type) })),
    inputs: mapSorted(graph.inputs, typeOf),
    variables: mapSorted(graph.variables, typeOf),
    commands: mapSorted(graph.commands, (command) => command.arguments?.map(typeOf) ?? []),
    ...(Object.keys(rates).length > 0 && { rates }),
    ...(graph.events && { events: mapSorted(graph.events, (event) => event.arguments?.map(typeOf) ?? []) }),
    ...(emitters.length > 0 && { emitters }),
    ...(tags.length > 0 && { tags }),
    ...(machines.length > 0 && { machines }),
    state: Object.fromEntries(state),
    fixed: fixed.filter((key) => Object.hasOwn(CORE_STATE, key)),
    controls: canonical(Object.fromEntries(controls.map((name) => [name, bindings[name]]))),
    capsule: capsuleOf(graph),
    view: canonical({ ...graph.view, camera: graph.view?.camera ?? 'orbit' }),
    drivesCamera: keysOf(lowered.get('step')?.code ?? [], 'store').some((key) => key.startsWith('camera.')),
    navigates: codes.some((code) => code.some(({ op, detail }) => op === 'call' && detail === 'nextCorner')),
    ...(!touched.includes('rotation.yaw') && { ignoresYaw: true }),
    ...(animator && { animator, usesRootMotion: codes.some(readsRootMotion) }),
  };
}

const indexed = (keys: readonly string[], first = 0): Map<string, number> =>
  new Map(keys.map((key, index) => [key, first + index]));
const scalarKeys = (name: string, type: ValueType): string[] => COMPONENTS[type].map((component) => name + component);

/** Where one function finds each slot, parameter and argument. */
export function placesOf(manifest: Manifest, graph: Graph): (fn: string) => Places {
  const load = indexed(Object.keys({ ...CORE_STATE, ...manifest.state }));
  const names = [...placeParameters(manifest.parameters).parameters.keys()];
  const parameter = indexed(names.flatMap((name) => scalarKeys(name, manifest.parameters[name].type)));
  return (fn) => {
    const args = Object.hasOwn(manifest.commands, fn) ? (graph.commands?.[fn].arguments ?? []) : [];
    return {
      load,
      parameter,
      argument: indexed(
        args.flatMap(({ name, type }) => scalarKeys(name, type)),
        QUERY_SIZE,
      ),
    };
  };
}
