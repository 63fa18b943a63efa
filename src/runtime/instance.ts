import { createAnimator, type Animator } from './animator/animator.ts';
import { animationSize } from './animator/data.ts';
import { format1Extensions, worldForFormat1 } from './format-1.ts';
import { layoutOf, type Layout } from './layout.ts';
import { math } from './math.ts';
import type { Program, ProgramFunctions, Value, ValueType } from './program.ts';
import { readValue, writeValue } from './values.ts';
import { FIRST_OPTIONAL, QUERY_SIZE, TAG_SET, type World } from './world.ts';

/** A program bound to a world and to the state of one or more characters. */
export interface Instance {
  readonly program: Program;
  readonly layout: Layout;
  readonly world: World;
  readonly state: Float64Array;
  readonly parameters: Float64Array;
  /** What the world's methods are given. */
  readonly query: Float64Array;
  readonly commandArguments: Float64Array;
  /** The characters that have listeners. */
  readonly listening: { begin(): void; collect(stepped: boolean): void; dispatch(): void }[];
  readonly animator: Animator | undefined;
  functions: ProgramFunctions;
  /** Makes functions that ask another world, and share all else with these. */
  bind(world: World): ProgramFunctions;
}

/** The most slots that one command argument takes. */
const ARGUMENT_SIZE = 4;

export function checkProgram(program: Program): void {
  if (program?.format === 1 || program?.format === 2) return;
  throw new TypeError("This is not a program. Compile a graph's JSON with compile(graph).program or the Vite plugin.");
}

export function instantiate(program: Program, world: World, count: number): Instance {
  checkProgram(program);
  const layout = layoutOf(program);
  const { initial } = layout;
  const state = new Float64Array(initial.length * count);
  const parameters = new Float64Array(layout.parameterCount);
  for (const [name, slot] of layout.parameters) {
    writeValue(parameters, slot, program.parameters[name].type, program.parameters[name].default, name);
  }
  const longestCommand = Math.max(0, ...Object.values(program.commands).map((types) => types.length));
  const query = new Float64Array(QUERY_SIZE + longestCommand * ARGUMENT_SIZE);
  query[TAG_SET] = (program.tags?.length && world.bindTags?.(program.tags)) || 0;

  // Format 1 has one array for its queries, its animator and its commands.
  const isFormat1 = program.format === 1;
  const { blend2d, withTimedCommands } = program.extensions ?? format1Extensions;
  const animation = new Float64Array(animationSize(program.animator) + (isFormat1 ? query.length : 0));
  const animator =
    program.animator &&
    createAnimator(program.animator, layout.slots, state, animation, program.usesRootMotion, blend2d);
  const resetOverflow = (at: number): void => {
    for (let slot = 0; slot < initial.length; slot++) {
      if (!Number.isFinite(state[at + slot])) state[at + slot] = initial[slot];
    }
  };
  function bind(asked: World): ProgramFunctions {
    const bound = program.bind({
      state,
      parameters,
      math,
      world: isFormat1 ? worldForFormat1(asked, query) : asked,
      query: isFormat1 ? animation : query,
      animation,
      animate: animator ? (at) => animator.advance(at) : () => {},
      isCrowd: count > 1,
      crowded: count > 1,
      resetOverflow,
      mend: resetOverflow,
    });
    return withTimedCommands?.(bound, program, layout.slots, state) ?? bound;
  }
  const commandArguments = isFormat1 ? animation.subarray(FIRST_OPTIONAL) : query.subarray(QUERY_SIZE);
  return {
    program,
    layout,
    world,
    state,
    parameters,
    query,
    commandArguments,
    animator,
    functions: bind(world),
    bind,
    listening: [],
  };
}

/** Looks a name up among a program's own, so that `toString` is as unknown as any other misspelling. */
export function declared<T>(table: Record<string, T>, kind: string, name: string): T {
  if (Object.hasOwn(table, name)) return table[name];
  throw new RangeError(`The graph has no ${kind} "${name}". It has: ${Object.keys(table).join(', ') || 'none'}.`);
}

function parameterPlace(instance: Instance, name: string): [slot: number, type: ValueType] {
  const { type } = declared(instance.program.parameters, 'parameter', name);
  return [instance.layout.parameters.get(name) ?? 0, type];
}

export function getParameter(instance: Instance, name: string): Value {
  return readValue(instance.parameters, ...parameterPlace(instance, name));
}

export function setParameter(instance: Instance, name: string, value: unknown): void {
  writeValue(instance.parameters, ...parameterPlace(instance, name), value, `The parameter "${name}"`);
}

/** An object with one live property for each name. It is sealed, so that writing a misspelt name throws. */
export function liveProperties<T>(
  names: readonly string[],
  get: (name: string) => unknown,
  set?: (name: string, value: Value) => void,
): T {
  const properties = {};
  for (const name of names) {
    Object.defineProperty(properties, name, {
      enumerable: true,
      get: () => get(name),
      set: set && ((value: Value) => set(name, value)),
    });
  }
  return Object.seal(properties) as T;
}
