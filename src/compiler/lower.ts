import { messageOf } from '../graph/diagnostic.ts';
import { own } from '../graph/document.ts';
import { LIMITS } from '../graph/limits.ts';
import type { SocketType, ValueType } from '../graph/schema.ts';
import { Character } from '../ir/builder/character.ts';
import { Linearizer } from '../ir/builder/linearizer.ts';
import type { Code } from '../ir/code.ts';
import { Bool, Effect, Float, type Scalar } from '../ir/builder/scalar.ts';
import { constantOf, read, slotsOf, typeOf, type Expression } from '../ir/builder/values.ts';
import { Animate } from '../nodes/animator.ts';
import { choose, defaultOf, unsetValue } from '../nodes/apply.ts';
import { typeIn, type BuildContext, type Wired } from '../nodes/define.ts';
import { SetUp } from '../nodes/transform.ts';
import { slotKindOf } from '../runtime/slot-kinds.ts';
import { scalarsOf } from '../runtime/values.ts';
import type { Analysis, CheckedSocket } from './analysis.ts';
import type { Report } from './diagnostics.ts';
import type { FlatMode, FlatNode, InputSource } from './flat-graph.ts';

/** Everything on the wires of one node. */
export interface Wiring {
  inputs: Record<string, Wired | undefined>;
  outputs: Record<string, Wired>;
  /** The indices in the code of the scalars of each output that is not the Character. */
  probes: ReadonlyMap<string, readonly number[]>;
}

export interface LoweredFunction {
  code: Code;
  wirings: ReadonlyMap<FlatNode, Wiring>;
  /** The slots in which its nodes keep their state, with their first values. */
  state: ReadonlyMap<string, number>;
}

const typeOfWired = (value: unknown): SocketType | undefined =>
  value instanceof Character ? 'character' : typeOf(value);

function expectType(what: string, value: unknown, type: SocketType | undefined): void {
  if (typeOfWired(value) !== type)
    throw new TypeError(`${what} must be a ${type}, but is ${typeOfWired(value) ?? String(value)}.`);
}

/** Runs the `build` of each node of one function, and collects what they make. */
class Lowering implements LoweredFunction {
  readonly wirings = new Map<FlatNode, Wiring>();
  readonly state = new Map<string, number>();
  private readonly linearizer = new Linearizer();
  /** The last effect to write each slot. Its store is shown as that node's work. */
  private readonly writers = new Map<string, string>();
  private readonly context: Omit<BuildContext, 'settings' | 'state'>;
  /** What the nodes of each mode keep. It is stored only if that mode is active, so it waits for the machine's join. */
  private readonly modeStates = new Map<FlatMode, Character>();

  constructor({ graph, registry }: Analysis, name: string, hasFrame: boolean) {
    const rate = own(graph.commands, name)?.rate;
    const dt = name === 'step' ? read('load', 'dt', 'float') : Float.of(rate ? 1 / rate : 0);
    this.context = { graph, registry, hasFrame, dt, time: read('load', 'time', 'float').add(dt).named('now') };
    this.linearizer.add(this.context.time, undefined);
  }

  get code(): Code {
    return this.linearizer.code;
  }

  node(node: FlatNode): void {
    const { definition, checked, path, sameAs, joins = [] } = node;
    const shared = sameAs && this.wirings.get(sameAs);
    if (shared) return void this.wirings.set(node, shared);
    const inputs = Object.fromEntries(
      checked.inputs.map((socket) => [socket.name, this.valueOf(node.feeds.get(socket.name), socket)]),
    );
    const kept = joins.map((mode) => Object.fromEntries(this.modeStates.get(mode)?.written ?? []));
    joins.forEach(({ name }, index) => (inputs[name] = (inputs[name] as Character).with(kept[index])));
    const before = this.stateOf(node);
    const state = { ...before };
    const built = definition.build({ ...inputs } as Record<string, Wired>, {
      ...this.context,
      path,
      settings: checked.settings,
      state,
    });

    // In a formula or a subgraph, "when" is a name like any other.
    const when = own(definition.inputs, 'when') && inputs.when instanceof Bool ? inputs.when : undefined;
    const held = (value: Wired, otherwise: Wired | undefined): Wired =>
      when && otherwise && node.feeds.get('when') ? choose(when, value, otherwise) : value;

    const given = Object.values(inputs).find((value) => value instanceof Character) ?? new Character();
    const addWrites = ({ writes }: Character, label: string): void => {
      for (const [key, scalar] of writes.beyond(given.writes)) {
        this.add(scalar, path, `${label}.${key}`);
        this.writers.set(key, path);
      }
    };

    const outputs: Record<string, Wired> = {};
    const probes = new Map<string, number[]>();
    for (const { name, type } of checked.outputs) {
      expectType(`Its output "${name}"`, built[name], type);
      if (built[name] instanceof Character) addWrites(built[name], 'new');
      const value = (outputs[name] = type === 'character' ? held(built[name], inputs.character) : built[name]);
      if (value instanceof Character) addWrites(value, 'next');
      else
        probes.set(
          name,
          slotsOf(checked.outputs.length > 1 ? name : '', value).map(([label, scalar]) =>
            this.add(scalar, path, `${checked.id}.${label}`),
          ),
        );
    }
    for (const [field, value] of Object.entries(before)) {
      expectType(`Its state "${field}"`, state[field], typeOf(value));
      for (const [key, scalar] of slotsOf(field, state[field] as Expression))
        this.add(scalar, path, `${checked.id}.next.${key}`);
      this.keep(node, slotsOf(`${node.stateKey}.${field}`, held(state[field], value) as Expression));
    }
    if (joins.length > 0) {
      const keys = new Set(kept.flatMap(Object.keys));
      this.keep(
        node,
        [...(outputs.character as Character).written].filter(([key]) => keys.has(key)),
      );
    }
    this.wirings.set(node, { inputs, outputs, probes });
  }

  /** Stores the Character that reached the Output. */
  finish(character: Character, end: string | undefined): void {
    // A machine's join leaves the state of its modes on the wire, where a later fork must not lose it.
    this.store(
      [...character.written].filter(([key]) => !this.state.has(key)),
      end,
    );
  }

  /** Advances the animator, unless a node did, and the clock. */
  finishStep(character: Character, end: string | undefined, transient: ReadonlySet<string>): void {
    const animates = [...this.wirings.keys()].some(({ definition }) => definition === Animate);
    const implied = animates ? undefined : Animate.build({ character }, { ...this.context, settings: {}, state: {} });
    // Adding one result adds the call, which then stays though nothing uses it.
    if (implied) this.linearizer.add(implied.turnRate as Float, end);
    const last = (implied?.character ?? character) as Character;
    for (const [key] of last.writes.beyond(character.writes)) this.writers.delete(key);
    this.finish(last, end);
    this.store(
      [...transient].map((key) => [key, Float.of(0)]),
      end,
    );
    this.store([['time', this.context.time]], end);
  }

  /** Stores a node's state, whichever side of a fork it is on. */
  private keep({ mode, path, isPreview }: FlatNode, slots: [string, Float | Bool][]): void {
    if (isPreview) return;
    if (mode) this.modeStates.set(mode, (this.modeStates.get(mode) ?? new Character()).with(Object.fromEntries(slots)));
    else this.store(slots, path);
  }

  private store(slots: Iterable<readonly [string, Scalar]>, path: string | undefined): void {
    for (const [key, value] of slots)
      this.linearizer.add(new Effect('store', [value], key), this.writers.get(key) ?? path);
  }

  /** Adds an output's scalar, and names it if it is this node's own work. */
  private add(scalar: Scalar, path: string, label: string): number {
    const index = this.linearizer.add(scalar, path);
    const instruction = this.linearizer.code[index];
    const isNew = instruction.node === path && instruction.args.length > 0 && !instruction.label?.startsWith('=');
    if (isNew) instruction.label = `=${label}`;
    return index;
  }

  private valueOf(feed: InputSource, socket: CheckedSocket): Wired | undefined {
    const type = socket.type ?? 'float';
    if (!feed) return unsetValue(socket, type);
    if ('node' in feed) return this.wirings.get(feed.node)?.outputs[feed.socket];
    return 'literal' in feed
      ? constantOf(type as ValueType, feed.literal)
      : read('parameter', feed.parameter, type as ValueType);
  }

  /** What a node kept from the last step. In a mode that has just been entered, it starts afresh. */
  private stateOf({ definition, checked, stateKey, mode }: FlatNode): Record<string, Wired> {
    const entered = mode && (this.wirings.get(mode.decision)?.outputs.entered as Bool);
    const fields = Object.entries(definition.state ?? {}).map(([field, socket]) => {
      const type = typeIn(checked.overload, field, socket) as ValueType;
      const value = read('load', `${stateKey}.${field}`, type);
      const first = scalarsOf(type, defaultOf(socket, type));
      slotsOf(`${stateKey}.${field}`, value).forEach(([key], index) => this.state.set(key, first[index]));
      if (!entered) return [field, value];
      const kept = choose(entered, constantOf(type, defaultOf(socket, type)), value) as Expression;
      for (const [label, scalar] of slotsOf(field, kept)) scalar.named(label);
      return [field, kept];
    });
    return Object.fromEntries(fields);
  }
}

/** Lowers each function to scalar code, or reports why it cannot. `step` and `start` always exist. */
export function lower(
  analysis: Analysis,
  functions: ReadonlyMap<string, FlatNode[]>,
  report: Report,
): Map<string, LoweredFunction> | undefined {
  const lowered = new Map<string, Lowering>();
  const transient = new Set<string>();
  const hasFrame = [...functions.values()].some((nodes) => nodes.some(({ definition }) => definition === SetUp));
  let size = 0;
  // Step comes last, since it clears the presses that any function reads.
  for (const name of ['start', ...Object.keys(analysis.graph.commands ?? {}).sort(), 'step']) {
    const lowering = new Lowering(analysis, name, hasFrame);
    const nodes = functions.get(name) ?? [];
    for (const node of nodes) {
      try {
        lowering.node(node);
      } catch (error) {
        return void report(
          'node-failed',
          `${node.definition.name} could not be built. ${messageOf(error)}`,
          node.place,
        );
      }
      if (size + lowering.code.length > LIMITS.operations) {
        return void report(
          'too-large',
          `The graph needs more than ${LIMITS.operations} operations, the limit, and passes it at this node. Use fewer nodes, or use its subgraphs less often.`,
          node.place,
        );
      }
    }
    size += lowering.code.length;
    for (const { op, detail } of lowering.code) {
      if (op === 'load' && slotKindOf(String(detail))?.transient) transient.add(String(detail));
    }
    const end = nodes.at(-1);
    const character = ((end && lowering.wirings.get(end)?.inputs.character) ?? new Character()) as Character;
    if (name === 'step') lowering.finishStep(character, end?.path, transient);
    else lowering.finish(character, end?.path);
    lowered.set(name, lowering);
  }
  return lowered;
}
