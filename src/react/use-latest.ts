import { useInsertionEffect, useRef, type RefObject } from 'react';

/** The value of the last render, for effects that must not run again when it changes. */
export function useLatest<T>(value: T): RefObject<T> {
  const latest = useRef(value);
  useInsertionEffect(() => void (latest.current = value));
  return latest;
}
