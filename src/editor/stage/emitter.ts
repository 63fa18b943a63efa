export interface Emitter<Events> {
  /** Returns a function that stops the calls. */
  on<Name extends keyof Events>(name: Name, listener: Events[Name]): () => void;
  emit<Name extends keyof Events>(name: Name, ...args: ArgumentsOf<Events[Name]>): void;
}

type ArgumentsOf<Listener> = Listener extends (...args: infer Args) => void ? Args : never;

export function createEmitter<Events>(): Emitter<Events> {
  const listeners = new Set<{ name: keyof Events; listener: unknown }>();
  return {
    on(name, listener) {
      const entry = { name, listener };
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
    emit(name, ...args) {
      for (const entry of [...listeners]) {
        if (entry.name === name) (entry.listener as (...given: typeof args) => void)(...args);
      }
    },
  };
}
