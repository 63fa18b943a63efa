import { createNanoEvents } from 'nanoevents';
import type { Controller } from '../runtime/controller.ts';
import type { Value } from '../runtime/program.ts';
import { valueToScene } from './scene-values.ts';

type Listener = (...args: unknown[]) => void;

/** A character's events, with their arguments in three.js coordinates. */
export interface CharacterEvents {
  on(event: string, listener: Listener): () => void;
  /** Tells of a clip that the game played itself, which the controller does not know of. */
  emitClipEnded(layer: string, clip: string): void;
}

export function createCharacterEvents(controller: Controller): CharacterEvents {
  const own = createNanoEvents<{ clipEnded: Listener }>();
  return {
    on(event, listener) {
      if (typeof listener !== 'function') throw new TypeError(`The listener for "${event}" must be a function.`);
      const stop = controller.on(event, (...args: unknown[]) => {
        // A hot swap can change the types.
        const types = controller.program.events?.[event];
        listener(...(types ? args.map((value, index) => valueToScene(types[index], value as Value)) : args));
      });
      const stopOwn = event === 'clipEnded' ? own.on(event, (...args) => listener(...args)) : undefined;
      return () => {
        stop();
        stopOwn?.();
      };
    },
    emitClipEnded(layer, clip) {
      if (!controller.muted) own.emit('clipEnded', layer, clip);
    },
  };
}
