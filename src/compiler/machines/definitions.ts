import type { StateMachineData } from '../../graph/schema.ts';
import type { Character } from '../../ir/builder/character.ts';
import { Float, type Bool, type Selectable } from '../../ir/builder/scalar.ts';
import { hasPassed } from '../../nodes/countdown.ts';
import type { NodeDefinition, Sockets } from '../../nodes/define.ts';
import { bool, character, float } from '../../nodes/sockets.ts';
import { modeId } from '../../runtime/modes.ts';
import type { FlatNode } from '../flat-graph.ts';

/** The sockets that the compiler adds. No mode's name can hold a dot. */
export const SOCKETS = {
  active: '.active',
  start: (mode: number) => `.start${mode}`,
  end: (mode: number) => `.end${mode}`,
  condition: (transition: number) => `.condition${transition}`,
};

/** The longest chain of tests by which a mode is found. More modes are halved first. */
const MAX_CHAIN = 8;
/** In place of the next mode's id. */
const STAY = Float.of(0);

type Case<T> = readonly [id: number, value: T];

/** Picks the value of the active mode. Without `otherwise`, one of the cases is sure to be it. */
function dispatch<T extends Selectable<T>>(active: Float, cases: readonly Case<T>[], otherwise?: T): T {
  if (cases.length > MAX_CHAIN) {
    const sorted = cases.toSorted(([a], [b]) => a - b);
    const [lower, upper] = [sorted.slice(0, cases.length >> 1), sorted.slice(cases.length >> 1)];
    return active.lt(upper[0][0]).select(dispatch(active, lower, otherwise), dispatch(active, upper, otherwise));
  }
  const [[id, value], ...rest] = cases;
  const next = rest.length > 0 ? dispatch(active, rest, otherwise) : otherwise;
  return next ? active.eq(id).select(value, next) : value;
}

/** The id of the mode to enter, or STAY. `input` gives a condition, or undefined where there is none. */
function nextMode(
  { modes, transitions = [] }: StateMachineData,
  active: Float,
  time: Float,
  input: (socket: string) => Bool | undefined,
): Float {
  const ids = modes.map(({ name }) => modeId(name));
  const starting = ids.flatMap((id, index) => {
    const start = input(SOCKETS.start(index));
    return start ? { id, index, start } : [];
  });
  const lastToStart = (among: typeof starting, otherwise: Float): Float =>
    among.reduce((earlier, { id, start }) => start.select(id, earlier), otherwise);
  const explicit = (from: string, elapsed: Float, otherwise: Float): Float =>
    transitions.reduceRight((later, transition, index) => {
      if (transition.from === undefined ? transition.to === from : transition.from !== from) return later;
      const taken =
        input(SOCKETS.condition(index))?.select(modeId(transition.to), later) ?? Float.of(modeId(transition.to));
      return transition.after ? hasPassed(elapsed, transition.after).select(taken, later) : taken;
    }, otherwise);

  // Every mode is interrupted by the same search, from the last mode down, so it is written once.
  const rank = starting
    .reduce((earlier, { index, start }) => start.select(index, earlier), Float.of(-1))
    .named('startingIndex');
  const starter = lastToStart(starting, Float.of(ids[0])).named('starting');
  const cases = modes.map(({ name }, index): Case<Float> => {
    const earlier = starting.filter((each) => each.index < index);
    const afterEnd = lastToStart(earlier, index === 0 ? STAY : Float.of(ids[0]));
    const own = input(SOCKETS.end(index))?.select(afterEnd, STAY) ?? STAY;
    return [ids[index], explicit(name, time, rank.gt(index).select(starter, own))];
  });
  // A machine that has not run, or whose mode an edit has removed, chooses as if it were leaving its first mode.
  return dispatch(active, cases, explicit(modes[0].name, Float.of(0), starter));
}

/** The first half of a machine. `exits` are the nodes in it that undo something when their mode is left. */
export function decisionOf(
  data: StateMachineData,
  isFed: (socket: string) => boolean,
  exits: readonly FlatNode[],
): NodeDefinition {
  const conditions = [
    ...data.modes.flatMap((_, index) => [SOCKETS.start(index), SOCKETS.end(index)]),
    ...(data.transitions ?? []).map((_, index) => SOCKETS.condition(index)),
  ];
  return {
    name: 'StateMachine',
    summary: 'Picks the mode that runs in this step.',
    inputs: { character: character(), ...Object.fromEntries(conditions.map((name) => [name, bool()])) },
    outputs: { character: character(), active: float(), entered: bool() },
    state: { active: float(), time: float() },
    build(inputs, { state, dt }) {
      const [before, time] = [state.active, state.time] as Float[];
      const next = nextMode(data, before, time, (name) => (isFed(name) ? (inputs[name] as Bool) : undefined)).named(
        'next',
      );
      const entered = next.gt(0);
      const active = (state.active = entered.select(next, before));
      // Only `after` needs the time. Left alone, its slot is dropped.
      if (data.transitions?.some(({ after }) => after)) state.time = entered.select(0, time).add(dt);
      const given = inputs.character as Character;
      const left = exits.reduce(
        (each, { definition, checked }) => definition.onExit?.(each, checked.settings) ?? each,
        given,
      );
      return { character: entered.select(left, given), active, entered };
    },
  };
}

/** The second half. */
export function joinOf({ modes }: StateMachineData): NodeDefinition {
  const byMode = (socket: Sockets[string]): Sockets => Object.fromEntries(modes.map(({ name }) => [name, socket]));
  return {
    name: 'StateMachine',
    summary: 'Gives the Character of the active mode.',
    inputs: { ...byMode(character()), [SOCKETS.active]: float() },
    outputs: { character: character(), ...byMode(bool()) },
    build(inputs) {
      const active = inputs[SOCKETS.active] as Float;
      const cases = modes.map(({ name }): Case<Character> => [modeId(name), inputs[name] as Character]);
      const flags = modes.map(({ name }) => [name, active.eq(modeId(name))]);
      return { character: dispatch(active, cases), ...Object.fromEntries(flags) };
    },
  };
}
