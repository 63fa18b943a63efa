import type { Blend } from '../runtime/animator/data.ts';
import * as EXTENSIONS from '../runtime/extensions.ts';
import type { Extensions } from '../runtime/program.ts';
import type { Manifest } from './manifest.ts';

const has2d = (blend: Blend): boolean =>
  typeof blend !== 'string' && (blend.type !== '1d' || blend.children.some(({ motion }) => has2d(motion)));

const IS_NEEDED: Record<keyof Extensions, (manifest: Manifest) => boolean | undefined> = {
  blend2d: ({ animator }) =>
    animator?.layers.some(({ states }) => Object.values(states).some(({ motion }) => has2d(motion))),
  withTimedCommands: ({ rates }) => rates !== undefined,
  writePointer: ({ state }) => Object.keys(state).some((key) => key.startsWith('pointer.')),
};

/** The optional parts of the runtime that a program needs. */
export function extensionsOf(manifest: Manifest): Extensions {
  return Object.fromEntries(
    Object.entries(EXTENSIONS).filter(([name]) => IS_NEEDED[name as keyof Extensions](manifest)),
  );
}
