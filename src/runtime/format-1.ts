import { blend2d } from './animator/blend-2d.ts';
import { ANIMATE as FIELDS } from './animator/data.ts';
import type { Extensions } from './program.ts';
import { FIRST_OPTIONAL, type World } from './world.ts';

/** A module of format 1 lists no extensions, and may have any kind of blend tree. */
export const format1Extensions: Extensions = {};

/** Each such module that has a tree imports this, and no later one does. Bundlers drop the call, and the blends, with it. */
export const ANIMATE = /* @__PURE__ */ ((): typeof FIELDS => {
  format1Extensions.blend2d = blend2d;
  return FIELDS;
})();

/**
 * The world as a program of format 1 sees it. Such a program keeps other values where the optional fields now lie, so
 * its queries are copied into an array that has room for those.
 */
export function worldForFormat1(world: World, query: Float64Array): World {
  const copying =
    (method: 'moveCapsule' | 'measureHeadroom' | 'cast' | 'overlapSphere' | 'nextCorner') =>
    (own: Float64Array): void => {
      for (let index = 0; index < FIRST_OPTIONAL; index++) query[index] = own[index];
      world[method](query);
      for (let index = 0; index < FIRST_OPTIONAL; index++) own[index] = query[index];
    };
  return {
    moveCapsule: copying('moveCapsule'),
    measureHeadroom: copying('measureHeadroom'),
    cast: copying('cast'),
    overlapSphere: copying('overlapSphere'),
    nextCorner: copying('nextCorner'),
  };
}
