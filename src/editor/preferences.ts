import { createObservable, type Observable } from './observable.ts';

/** The browser's storage, for what is no loss when the storage is full or blocked. */
export const lenientStorage: Pick<Storage, 'getItem' | 'setItem'> = {
  getItem(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  setItem(key, value) {
    try {
      localStorage.setItem(key, value);
    } catch {
      // Autosave reports such a storage.
    }
  },
};

/** One of a few words, which the browser remembers. The first is the default. */
export function createPreference<const T extends string>(name: string, options: readonly T[]): Observable<T> {
  const key = `locograph.${name}`;
  const preference = createObservable(options.find((option) => option === lenientStorage.getItem(key)) ?? options[0]);
  preference.subscribe(() => lenientStorage.setItem(key, preference.value));
  return preference;
}
