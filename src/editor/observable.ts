import { createNanoEvents } from 'nanoevents';
import { useSyncExternalStore } from 'react';

/** One value that can be watched. */
export interface Observable<T> {
  readonly value: T;
  set(value: T): void;
  /** Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}

export function createObservable<T>(initial: T): Observable<T> {
  let current = initial;
  const events = createNanoEvents<{ change(): void }>();
  return {
    get value() {
      return current;
    },
    set(value) {
      if (Object.is(value, current)) return;
      current = value;
      events.emit('change');
    },
    subscribe: (listener) => events.on('change', listener),
  };
}

export function useObservable<T>(observable: Observable<T>): T {
  return useSyncExternalStore(observable.subscribe, () => observable.value);
}
