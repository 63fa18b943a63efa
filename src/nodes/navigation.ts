import { ask } from '../ir/builder/ask.ts';
import { Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { bool, float, onCharacter, vector } from './sockets.ts';

/** Metres. An agent that brakes ends on the stopping distance, but for rounding. */
const ARRIVAL_TOLERANCE = 1e-6;

export const NavAgent = defineNode({
  category: 'World',
  name: 'NavAgent',
  summary: 'Finds the path to a destination on the navmesh, and gives the velocity that follows it. It moves nothing.',
  unity: 'NavMeshAgent.desiredVelocity, NavMeshAgent.remainingDistance',
  inputs: {
    ...onCharacter,
    destination: vector({ unit: 'm' }),
    speed: float({ default: 3.5, min: 0, unit: 'm/s' }),
    stoppingDistance: float({ default: 0.8, min: 0, unit: 'm' }),
    braking: float({
      min: 0,
      unit: 'm/s²',
      summary: 'How hard it slows down, to stop exactly at the stopping distance. 0 keeps full speed.',
    }),
    avoid: bool({ default: true, summary: 'Whether it steers round other characters, where characters collide.' }),
  },
  outputs: {
    desiredVelocity: vector({
      unit: 'm/s',
      summary: 'Horizontal, toward the next corner or round others. Zero once it has arrived.',
    }),
    remaining: float({ unit: 'm', summary: 'Along the path.' }),
    arrived: bool({ summary: "The path's end is within the stopping distance." }),
    reachable: bool({ summary: 'If not, the path ends as near as it can.' }),
    corner: vector({ unit: 'm' }),
  },
  build({ character: { position }, destination, speed, stoppingDistance, braking, avoid }, { time, dt }) {
    const path = ask('nextCorner', { time, x: position, destinationX: destination, speed: avoid.select(speed, 0) });
    const [corner, remaining] = [path.vector('cornerX'), path.float('remaining')];
    const brakes = braking.gt(0).named('brakes');
    const arrived = remaining.le(brakes.select(stoppingDistance.add(ARRIVAL_TOLERANCE), stoppingDistance));
    const ahead = remaining.sub(stoppingDistance).max(0).named('ahead');
    // From v² = 2as. The last step covers what is left, and no more.
    const slowed = ahead.mul(braking.max(0)).mul(2).sqrt().min(ahead.div(dt)).named('slowed');
    const pace = brakes.select(speed.min(slowed), speed).named('pace');
    const heading = corner.sub(position).horizontal().named('toCorner').normalize();
    const detour = new Vector(path.float('avoidX'), Float.of(0), path.float('avoidZ'));
    const desiredVelocity = arrived.select(Vector.ZERO, heading.add(detour).mul(pace));
    return { desiredVelocity, remaining, arrived, reachable: path.bool('complete'), corner };
  },
});
