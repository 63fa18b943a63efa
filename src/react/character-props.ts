import { useEffect, useRef } from 'react';
import type { Vector3Like } from 'three';
import type { Signature } from '../runtime/program.ts';
import type { SceneCharacter } from '../viewport/index.ts';
import type { SceneEvents } from '../viewport/types.ts';
import { useLatest } from './use-latest.ts';

type Events<S extends Signature> = SceneEvents<S> & { clipEnded: [layer: string, clip: string] };

/** `onLanded` for the event `landed`, and so on. */
export type EventProps<S extends Signature> = {
  [Name in keyof Events<S> & string as `on${Capitalize<Name>}`]?: (...args: Events<S>[Name] & unknown[]) => void;
};

export type Point = Vector3Like | readonly [x: number, y: number, z: number];
type Values = Readonly<Record<string, unknown>>;

export const toVector = (point: Point): Vector3Like =>
  'x' in point ? point : { x: point[0], y: point[1], z: point[2] };

/** A copy that can be compared, since a vector may be made anew at each render, or changed in place. */
function comparable(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const { x, y, z } = value as Vector3Like;
  return `${x} ${y} ${z}`;
}

/** Writes the values that have changed since the last render. One that is no longer given returns to its default. */
export function useValues(
  character: SceneCharacter | undefined,
  kind: 'parameters' | 'inputs',
  values: Values = {},
): void {
  const written = useRef({ character, values: new Map<string, unknown>() });
  useEffect(() => {
    if (!character) return;
    const before = written.current.character === character ? written.current.values : new Map();
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    const now = new Map(given.map(([name, value]) => [name, comparable(value)]));
    for (const [name, value] of given) {
      if (before.get(name) !== now.get(name)) Object.assign(character[kind], { [name]: value });
    }
    const { parameters, program } = character.controller;
    for (const name of kind === 'parameters' ? before.keys() : []) {
      if (!now.has(name) && program.parameters[name]) parameters[name] = program.parameters[name].default;
    }
    written.current = { character, values: now };
  });
}

/** Calls the `on…` props of the last render. */
export function useEvents(character: SceneCharacter | undefined, props: Values): void {
  const latest = useLatest(props);
  const names = Object.keys(props)
    .filter((name) => props[name] !== undefined)
    .join();
  useEffect(() => {
    if (!character || !names) return undefined;
    const declared = Object.keys(character.controller.program.events ?? {});
    const stops = names.split(',').map((prop) => {
      if (!/^on./.test(prop)) throw new TypeError(`Locograph: <Character> has no prop "${prop}".`);
      const event = declared.includes(prop.slice(2)) ? prop.slice(2) : prop[2].toLowerCase() + prop.slice(3);
      return character.on(event, (...args: unknown[]) =>
        (latest.current[prop] as (...all: unknown[]) => void)?.(...args),
      );
    });
    return () => stops.forEach((stop) => stop());
  }, [character, names, latest]);
}
