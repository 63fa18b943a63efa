import type { Graph, Literal } from '../graph/schema.ts';
import { interpret } from '../ir/interpret.ts';
import type { Program, Value } from '../runtime/program.ts';
import { readValue } from '../runtime/values.ts';
import type { FlatGraph } from './flat-graph.ts';
import type { LoweredFunction } from './lower.ts';
import { extensionsOf } from './extensions.ts';
import { manifestOf, placesOf } from './manifest.ts';

/** A graph run from its unoptimized code: slow, but every wire can be read. */
export interface Interpreted {
  /** Restore a snapshot into a controller of this, and step it, to see what the compiled program did. */
  program: Program;
  /**
   * What an output carried the last time that it ran. A node in a subgraph goes by its path: `instance/node`.
   * Undefined for the Character, and for a node that has not run.
   */
  read(path: string, socket: string): Value | undefined;
}

export function interpreted(graph: Graph, flat: FlatGraph, lowered: ReadonlyMap<string, LoweredFunction>): Interpreted {
  const manifest = manifestOf(
    graph,
    flat,
    lowered,
    [...lowered.values()].map(({ code }) => code),
    [],
  );
  const placesIn = placesOf(manifest, graph);
  /** The values of each function's last run, the latest last. */
  const runs = new Map<LoweredFunction, Float64Array>();
  let readParameter: (name: string) => Literal | Value | undefined = () => undefined;

  const bind: Program['bind'] = (machine) => {
    readParameter = (name) => {
      const { type } = manifest.parameters[name];
      const { parameter } = placesIn('step');
      return readValue(machine.parameters, parameter.get(name) ?? parameter.get(`${name}.x`) ?? 0, type);
    };
    const { start, step, ...commands } = Object.fromEntries(
      [...lowered].map(([name, fn]) => {
        const places = placesIn(name);
        const run = (at: number): void => {
          runs.delete(fn);
          runs.set(fn, interpret(fn.code, places, machine, at));
        };
        return [name, run];
      }),
    );
    return { start, step, commands };
  };

  function read(path: string, socket: string): Value | undefined {
    const feed = flat.outputs.get(path)?.get(socket);
    if (!feed || !('node' in feed)) return feed && ('literal' in feed ? feed.literal : readParameter(feed.parameter));
    const type = feed.node.checked.outputs.find(({ name }) => name === feed.socket)?.type;
    for (const [{ wirings }, values] of [...runs].reverse()) {
      const indices = wirings.get(feed.node)?.probes.get(feed.socket);
      if (indices && type && type !== 'character')
        return readValue(
          indices.map((index) => values[index]),
          0,
          type,
        );
    }
    return undefined;
  }

  return { program: { ...manifest, extensions: extensionsOf(manifest), bind }, read };
}
