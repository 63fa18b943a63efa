import { useEffect, useRef, useState, type RefObject } from 'react';

/** Something that a component owns. The last one is freed before the next is made. */
export interface Recipe<T> {
  make(): T;
  free(value: T): void;
}

/**
 * Makes a value in an effect, and again whenever the recipe is another. StrictMode ends an effect and starts it again
 * at once, also when a Suspense boundary shows its content again, so freeing waits a moment to see if that happens.
 * The ref has the value a render before the state does.
 */
export function useOwned<T>(recipe: Recipe<T>): [T | undefined, RefObject<T | undefined>] {
  const owned = useRef<{ recipe: Recipe<T>; value: T; wanted: boolean }>(undefined);
  const live = useRef<T>(undefined);
  const [value, setValue] = useState<T>();

  // Not a layout effect, which would end while a Suspense boundary shows its fallback.
  useEffect(() => {
    const free = (): void => {
      owned.current?.recipe.free(owned.current.value);
      owned.current = undefined;
    };
    if (owned.current?.recipe !== recipe) free();
    const own = (owned.current ??= { recipe, value: recipe.make(), wanted: true });
    own.wanted = true;
    setValue((live.current = own.value));
    return () => {
      own.wanted = false;
      queueMicrotask(() => owned.current === own && !own.wanted && free());
    };
  }, [recipe]);
  return [value, live];
}
