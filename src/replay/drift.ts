import type { Analysis } from '../compiler/analysis.ts';
import type { FlatNode } from '../compiler/flat-graph.ts';
import type { Wiring } from '../compiler/lower.ts';
import type { Controller } from '../runtime/controller.ts';
import { COMPONENTS } from '../runtime/values.ts';
import type { World } from '../runtime/world.ts';
import { playScenario } from '../testing/playback.ts';
import { RATES } from '../testing/rates.ts';
import type { Scenario } from '../testing/scenario-schema.ts';
import { rounded } from '../testing/trace.ts';
import { inspectable, type InspectableGraph } from './inspectable.ts';

/** The first value that depends on the rate. */
export interface Drift {
  /** The node's id, after those of the Subgraph nodes around it. */
  node: string;
  type: string;
  /** The node, in the body that holds it. */
  place: { subgraph?: string; node: string };
  /** An output, or what the node writes, such as `position.y`. */
  value: string;
  /** Seconds into the scenario. */
  time: number;
  /** The value then, at the slowest rate and at the fastest. */
  slow: number;
  fast: number;
}

/** One number that a node gives in every step. Its series holds NaN for the steps in which its mode was inactive. */
interface Signal {
  node: FlatNode;
  name: string;
  /** A wire may carry an amount for one step, such as speed × dt, which rightly shrinks with the step. */
  kind: 'wire' | 'pose' | 'variable';
  read(controller: Controller): number;
}

const [SLOW, FAST] = [Math.min(...RATES), Math.max(...RATES)];
const SUBSTEPS = FAST / SLOW;
/** A value may come this many fast steps early or late, since a step sees some things as it begins and some as it ends. */
const SLACK = SUBSTEPS * 1.5;
/** Of a value's size: the gap that a mistake makes, and the gap that longer steps add up to. */
const SHARES = { gross: 0.1, small: 0.01 };
const MIN_GAP = 1e-4;
/** The search ends after this many seconds, or numbers. */
const MAX = { seconds: 60, numbers: 8_000_000 };

const WATCHED_SLOTS = /^(position|camera|variable)\./;

function wireSignals(node: FlatNode, { read }: InspectableGraph): Signal[] {
  return node.checked.outputs.flatMap(({ name, type }) => {
    if (!type || type === 'character') return [];
    return COMPONENTS[type === 'rotation' ? 'vector' : type].map((suffix, axis) => ({
      node,
      name: name + suffix,
      kind: 'wire',
      read: () => Number([read(node.path, name)].flat()[axis] ?? 0),
    }));
  });
}

function writeSignals(node: FlatNode, { inputs, outputs }: Wiring): Signal[] {
  const [before, after] = [inputs.character, outputs.character].map((wired) =>
    wired && 'written' in wired ? wired.written : undefined,
  );
  return [...(after ?? [])].flatMap(([key, scalar]): Signal | Signal[] => {
    if (scalar === before?.get(key)) return [];
    if (key === 'rotation.w') return { node, name: 'yaw', kind: 'pose', read: ({ yaw }) => yaw };
    if (!WATCHED_SLOTS.test(key)) return [];
    const kind = key.startsWith('variable.') ? 'variable' : 'pose';
    return { node, name: key, kind, read: (controller) => controller.state[controller.slot(key)] };
  });
}

/** A node such as Position or GetVariable only hands on what another has written, and so is never to blame. */
function computes({ definition, feeds, joins, shownAs }: FlatNode): boolean {
  // A machine only picks among its modes, whose own nodes are watched.
  if (joins ?? shownAs) return false;
  if (definition.name === 'Formula') return true;
  return definition.state !== undefined || [...feeds].some(([name, feed]) => feed && name !== 'character');
}

/** In the order in which the nodes run. */
function signalsOf(graph: InspectableGraph): Signal[] {
  const wirings = [...(graph.lowered.get('step')?.wirings ?? [])].filter(([node]) => computes(node));
  return wirings.flatMap(([node, wiring]) => [...writeSignals(node, wiring), ...wireSignals(node, graph)]);
}

/** Whether neither run's value moves, and they are of a size, as a grounded speed less gravity × dt is. */
function isOffset(slow: number, next: number, least: number, most: number): boolean {
  const ratio = least / slow;
  return Math.abs(next - slow) + most - least < MIN_GAP && ratio > 1 / 4 && ratio < 4;
}

/** The first slow step, from 0, whose value the fast run has at no time near it. Infinity if there is none. */
function firstGap(slow: Float64Array, fast: Float64Array, scale: number, tolerance: number): number {
  const allowed = Math.max(tolerance * scale, MIN_GAP);
  // The last steps have no fast steps after them to be compared with.
  for (let step = 0, end = SUBSTEPS - 1; end + SLACK < fast.length; step++, end += SUBSTEPS) {
    const near = fast.subarray(Math.max(0, end - SLACK), end + SLACK + 1);
    // Near a change of mode, the two runs may be in different ones.
    if (Number.isNaN(slow[step]) || near.some(Number.isNaN)) continue;
    const [least, most] = [Math.min(...near) * scale, Math.max(...near) * scale];
    const agrees = (turn: number): boolean =>
      slow[step] + turn >= least - allowed && slow[step] + turn <= most + allowed;
    if (![0, 360, -360].some(agrees) && !isOffset(slow[step], slow[step + 1], least, most)) return step;
  }
  return Infinity;
}

/** How far from an origin a value stays for two steps running. A spike of one step, as the mouse gives, is ignored. */
function reachOf(series: Float64Array, origin: number): number {
  const distances = series.map((value) => Math.abs(value - origin) || 0);
  return distances.reduce((most, distance, step) => Math.max(most, Math.min(distance, distances[step + 1] ?? 0)), 0);
}

/** For each signal, how large its value gets, or how far a pose moves. The parts of a vector share one size. */
function sizesOf(signals: readonly Signal[], slow: Float64Array[], fast: Float64Array[]): number[] {
  const wholeOf = ({ node, name }: Signal): string => `${node.path} ${name.replace(/\.[xyzw]$/, '')}`;
  const sizes = new Map<string, number>();
  signals.forEach((signal, index) => {
    const runs = signal.kind === 'pose' ? [slow[index], fast[index]] : [fast[index]];
    const size = Math.max(
      ...runs.map((run) => reachOf(run, signal.kind === 'pose' ? (run.find(Number.isFinite) ?? 0) : 0)),
    );
    sizes.set(wholeOf(signal), Math.max(size, sizes.get(wholeOf(signal)) ?? 0));
  });
  return signals.map((signal) => sizes.get(wholeOf(signal)) ?? 0);
}

/** For each signal, the step at which it first drifts. Small gaps count only if none is gross and the pose shows them. */
function gapsOf(signals: readonly Signal[], slow: Float64Array[], fast: Float64Array[]): number[] {
  const sizes = sizesOf(signals, slow, fast);
  const gapsOver = (share: number): number[] =>
    signals.map(({ kind }, index) => {
      const scales = kind === 'wire' ? [1, SUBSTEPS] : [1];
      return Math.max(...scales.map((scale) => firstGap(slow[index], fast[index], scale, share * sizes[index])));
    });
  const gross = gapsOver(SHARES.gross);
  if (gross.some(Number.isFinite)) return gross;
  const small = gapsOver(SHARES.small);
  return small.some((step, index) => step < Infinity && signals[index].kind === 'pose') ? small : [];
}

/**
 * Plays a checked scenario at the slowest and the fastest rate, and finds the value that first differs between them.
 * Of several in one step, it is the one furthest upstream.
 */
export function findDrift(analysis: Analysis, scenario: Scenario, world: World): Drift | undefined {
  const graph = inspectable(analysis);
  const signals = signalsOf(graph);
  const steps = Math.floor(Math.min(scenario.seconds, MAX.seconds, MAX.numbers / signals.length / FAST) * SLOW);
  // Both runs get each event at the same moment, or the timing of a key would pass for an error in the graph.
  const events = scenario.events?.map((event) => ({ ...event, at: Math.round((event.at ?? 0) * SLOW) / SLOW }));
  const [slow, fast] = [SLOW, FAST].map((rate) => {
    const series = signals.map(() => new Float64Array((steps * rate) / SLOW));
    playScenario(graph.program, { ...scenario, events, rate, seconds: steps / SLOW }, world, ({ controller, frame }) =>
      signals.forEach(
        ({ node, read }, index) => (series[index][frame - 1] = graph.isInActiveMode(node) ? read(controller) : NaN),
      ),
    );
    return series;
  });
  const gaps = gapsOf(signals, slow, fast);
  const step = gaps.reduce((a, b) => Math.min(a, b), Infinity);
  if (step === Infinity) return undefined;
  const index = gaps.indexOf(step);
  const { node, name } = signals[index];
  return {
    node: node.path,
    type: node.definition.name,
    place: { subgraph: node.place.subgraph, node: node.checked.id },
    value: name,
    time: (step + 1) / SLOW,
    slow: slow[index][step],
    fast: fast[index][(step + 1) * SUBSTEPS - 1],
  };
}

/** "At 0.5 s, its result is 1 at 30 Hz and 2 at 240 Hz." `start` is the time at which the scenario begins. */
export function describeDrift({ value, time, slow, fast }: Drift, start = 0): string {
  const [atSlow, atFast] = [slow, fast].map((number) => rounded(Number(number.toPrecision(4))));
  return `At ${(start + time).toFixed(2)} s, its ${value} is ${atSlow} at ${SLOW} Hz and ${atFast} at ${FAST} Hz.`;
}
