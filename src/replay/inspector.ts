import type { Analysis } from '../compiler/analysis.ts';
import type { FlatNode, InputSource } from '../compiler/flat-graph.ts';
import { compile } from '../compiler/index.ts';
import { SOCKETS } from '../compiler/machines/definitions.ts';
import { createController, type Controller } from '../runtime/controller.ts';
import type { Value } from '../runtime/program.ts';
import type { World } from '../runtime/world.ts';
import type { RecordedFrame } from './frames.ts';
import { inspectable, type InspectableGraph } from './inspectable.ts';
import { applyInput, applyParameters } from './replay.ts';

/** A world query, with its results. */
export interface Query {
  kind: Exclude<keyof World, 'bindTags'>;
  slots: Float64Array;
}

function recordQueries(world: World, onQuery: (query: Query) => void): World {
  const recording = (kind: Query['kind']) => (slots: Float64Array) => {
    world[kind]?.(slots);
    onQuery({ kind, slots: slots.slice() });
  };
  return {
    moveCapsule: recording('moveCapsule'),
    measureHeadroom: recording('measureHeadroom'),
    cast: recording('cast'),
    overlapSphere: recording('overlapSphere'),
    nextCorner: recording('nextCorner'),
    overlapTriggers: world.overlapTriggers && recording('overlapTriggers'),
    bindTags: world.bindTags?.bind(world),
  };
}

function takeStep(controller: Controller, before: RecordedFrame, frame: RecordedFrame, rate: number): void {
  applyParameters(controller, frame.version.parameters);
  controller.restore(before.state);
  applyInput(controller, frame);
  controller.step(1 / rate);
}

/** Takes a recorded step again on a character of its own, so that watching cannot change what is watched. */
export class Inspector {
  private readonly analysis: Analysis;
  private readonly world: World;
  private readonly graph: InspectableGraph;
  private readonly controller: Controller;
  private readonly nodes: ReadonlyMap<string, ReadonlySet<FlatNode>>;
  /** The functions that ran. */
  private ran: string[] = [];
  private shown: [before: RecordedFrame, frame: RecordedFrame, rate: number] | undefined;
  private compiled: Controller | undefined;
  private asked: Query[] = [];

  constructor(analysis: Analysis, world: World) {
    this.graph = inspectable(analysis);
    this.nodes = new Map([...this.graph.flat.functions].map(([name, nodes]) => [name, new Set(nodes)]));
    this.controller = createController(this.graph.program, { world });
    [this.analysis, this.world] = [analysis, world];
  }

  /**
   * What the inspected step asked of the world. It is taken from the compiled program, since the interpreter also runs
   * the queries of inactive modes and branches.
   */
  queries(): Query[] {
    if (!this.compiled) {
      const { program = this.graph.program } = compile(this.analysis.graph, this.analysis.options);
      this.compiled = createController(program, {
        world: recordQueries(this.world, (query) => this.asked.push(query)),
      });
    }
    this.asked = [];
    if (this.shown) takeStep(this.compiled, ...this.shown);
    return this.asked;
  }

  /** Takes the step from one frame to the next. */
  inspect(before: RecordedFrame, frame: RecordedFrame, rate: number): this {
    const { controller, shown } = this;
    if (shown?.[0] === before && shown[1] === frame) return this;
    this.shown = [before, frame, rate];
    this.ran = [
      'step',
      ...frame.events.flatMap(({ restart, call }) => [...(restart ? ['start'] : []), call ?? 'step']),
    ];
    takeStep(controller, before, frame, rate);
    return this;
  }

  /** What an output carried. Undefined for the Character, and for a node whose function did not run in this frame. */
  read(path: string, socket: string): Value | undefined {
    const source = this.graph.flat.outputs.get(path)?.get(socket);
    const idle = source && 'node' in source && !this.ran.some((name) => this.nodes.get(name)?.has(source.node));
    return idle ? undefined : this.graph.read(path, socket);
  }

  /** For the path of each node that can run, whether it was active in this frame. */
  activity(): Map<string, boolean> {
    const { functions } = this.graph.flat;
    const active = new Map([...functions.values()].flat().map(({ path, shownAs }) => [shownAs ?? path, false]));
    const reached = new Set(this.ran.flatMap((name) => functions.get(name)?.at(-1) ?? []));
    for (const node of reached) {
      const held = node.definition.inputs.when !== undefined && this.flag(node.feeds.get('when')) === false;
      if (!held) active.set(node.shownAs ?? node.path, true);
      for (const input of this.activeInputs(node, held)) {
        const source = node.feeds.get(input);
        if (source && 'node' in source) reached.add(source.node);
      }
    }
    return active;
  }

  private activeInputs(node: FlatNode, held: boolean): Iterable<string> {
    // A held effect passes its Character on, and a held damper its `current`.
    if (held) return ['when', 'character', 'current'];
    if (node.joins)
      return [SOCKETS.active, ...node.joins.map(({ name }) => name).filter((name) => this.graph.read(node.path, name))];
    if (node.definition.name !== 'Select') return node.feeds.keys();
    return ['condition', this.flag(node.feeds.get('condition')) ? 'ifTrue' : 'ifFalse'];
  }

  private flag(source: InputSource): unknown {
    if (!source || 'literal' in source) return source?.literal;
    if ('node' in source) return this.graph.read(source.node.path, source.socket);
    return this.controller.parameters[source.parameter];
  }
}
