import type { Machine } from '../runtime/program.ts';
import type { World } from '../runtime/world.ts';
import type { Code } from './code.ts';
import { operationOf } from './operations.ts';
import { argumentIndex, queryOf, type QueryName } from './queries.ts';

/** The index of each key in the array that loads, parameters and arguments read. */
export type Places = Record<'load' | 'parameter' | 'argument', ReadonlyMap<string, number>>;

export function indexIn(places: Places, kind: keyof Places, key: string): number {
  const index = places[kind].get(key);
  if (index === undefined) throw new Error(`The program has no place for the ${kind} "${key}".`);
  return index;
}

/**
 * Runs code one instruction at a time, both arms of every select included, and gives every value. It is the
 * reference for the passes and the printer, and the source of the editor's live values.
 */
export function interpret(code: Code, places: Places, machine: Machine, at: number): Float64Array {
  const { state, parameters, query, world } = machine;
  const arrays = { load: state.slice(at, at + places.load.size), parameter: parameters, argument: query };
  const results = new Map<number, Float64Array>();
  const values = new Float64Array(code.length);

  const placeOf = (kind: keyof Places, key: string | number): number => indexIn(places, kind, String(key));
  const call = (name: QueryName, args: readonly number[]): Float64Array => {
    const called = queryOf(name);
    const array = machine[called.array];
    args.forEach((arg, position) => (array[argumentIndex(called, position)] = values[arg]));
    if (called.owner === 'machine') machine[name as keyof Machine & QueryName](at);
    else world[name as keyof World & QueryName]?.(array);
    return array.slice();
  };

  code.forEach(({ op, args, detail }, index) => {
    const [a, b, c] = [values[args[0]], values[args[1]], values[args[2]]];
    if (op === 'constant') values[index] = Number(detail);
    else if (op === 'load' || op === 'parameter' || op === 'argument') values[index] = arrays[op][placeOf(op, detail)];
    else if (op === 'select') values[index] = a ? b : c;
    else if (op === 'store') state[at + placeOf('load', detail)] = a;
    else if (op === 'call') results.set(index, call(detail as QueryName, args));
    else if (op === 'result') values[index] = results.get(args[0])?.[Number(detail)] ?? 0;
    else values[index] = operationOf(op)?.evaluate(a, b) ?? 0;
  });
  machine.resetOverflow(at);
  return values;
}
