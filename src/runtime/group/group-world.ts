import type { World } from '../world.ts';
import { avoidNeighbors } from './avoidance.ts';
import { Blocker } from './blocking.ts';
import type { Neighbors } from './neighbors.ts';

/** A world as the members of a group see it, with one another in it. */
export function groupWorld(world: World, neighbors: Neighbors): World {
  const blocker = new Blocker(world, neighbors);
  return {
    moveCapsule: (query) => blocker.move(query),
    measureHeadroom: (query) => world.measureHeadroom(query),
    cast: (query) => world.cast(query),
    overlapSphere: (query) => world.overlapSphere(query),
    nextCorner(query) {
      world.nextCorner(query);
      avoidNeighbors(query, neighbors, world);
    },
    overlapTriggers: world.overlapTriggers && ((query) => world.overlapTriggers?.(query)),
  };
}
