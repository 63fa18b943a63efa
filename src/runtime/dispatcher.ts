import { declared, type Instance } from './instance.ts';
import type { Signature, Value } from './program.ts';
import { DT } from './slots.ts';
import { COMPONENTS, readValue } from './values.ts';

/** The argument list of each event that a graph declares. */
export type EventsOf<S extends Signature> = NonNullable<S['events']>;

type Argument = Value | string;
type Listener = (...args: Argument[]) => void;

/** What the dispatcher needs of a character. */
interface Emitter {
  readonly instance: Instance;
  readonly offset: number;
  readonly muted: boolean;
}

/**
 * Calls one character's listeners. Compiled code only counts its events in slots, so this compares the counts from
 * before and after a function has run. Nothing is allocated unless an event was emitted.
 */
export class Dispatcher {
  readonly #character: Emitter;
  readonly #listeners = new Map<string, Listener[]>();
  #counts = new Float64Array(0);
  #pending: [event: string, args: Argument[]][] = [];

  constructor(character: Emitter) {
    this.#character = character;
  }

  on(event: string, listener: Listener): () => void {
    declared({ ...this.#character.instance.program.events, clipEnded: [] }, 'event', event);
    if (typeof listener !== 'function') throw new TypeError(`The listener for "${event}" must be a function.`);
    // Each subscription has its own function, so that removing it leaves another of the same listener.
    const own: Listener = (...args) => listener(...args);
    const others = (): Listener[] => (this.#listeners.get(event) ?? []).filter((each) => each !== own);
    this.#listeners.set(event, [...others(), own]);
    return () => void this.#listeners.set(event, others());
  }

  /** Call it before a function of the program runs. */
  begin(): void {
    const { instance, offset } = this.#character;
    const { counters } = instance.layout;
    if (this.#counts.length !== counters.length) this.#counts = new Float64Array(counters.length);
    for (let index = 0; index < counters.length; index++) {
      this.#counts[index] = instance.state[offset + counters[index].slot];
    }
  }

  /** Call it after the function has run, and before anything else changes the character. */
  collect(stepped: boolean): void {
    const { instance, offset, muted } = this.#character;
    const { layout, state, animator } = instance;
    if (muted) return;
    for (let index = 0; index < this.#counts.length; index++) {
      const { slot, event, path } = layout.counters[index];
      let count = state[offset + slot] - this.#counts[index];
      if (!(count > 0)) continue;
      // What an event's total has gained beyond its Emit nodes came from markers.
      if (path === undefined) count -= this.#pending.filter(([name]) => name === event).length;
      for (; count > 0; count--) this.#pending.push([event, path === undefined ? [] : this.#argumentsOf(event, path)]);
    }
    if (stepped && this.#listeners.has('clipEnded')) animator?.findEnded(offset, offset + DT, this.#addEnded);
  }

  /** Calls the listeners. They may do anything to any character. */
  dispatch(): void {
    if (this.#pending.length === 0) return;
    const pending = this.#pending;
    this.#pending = [];
    for (const [event, args] of pending) this.#listeners.get(event)?.forEach((listener) => listener(...args));
  }

  readonly #addEnded = (layer: string, motion: string): void => {
    this.#pending.push(['clipEnded', [layer, motion]]);
  };

  #argumentsOf(event: string, path: string): Value[] {
    const { instance, offset } = this.#character;
    return (instance.program.events?.[event] ?? []).map((type, index) => {
      const slotOf = (part: string): number => instance.layout.slots.get(`emit.${path}.${index}${part}`) ?? NaN;
      const scalars = COMPONENTS[type].map((part) => instance.state[offset + slotOf(part)] ?? 0);
      return readValue(scalars, 0, type);
    });
  }
}
