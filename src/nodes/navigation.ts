import { ask } from '../ir/builder/ask.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { bool, float, onCharacter, vector } from './sockets.ts';

export const NavAgent = defineNode({
  category: 'World',
  name: 'NavAgent',
  summary: 'Finds the way to a destination on the navmesh, and gives the velocity that follows it. It moves nothing.',
  unity: 'NavMeshAgent.desiredVelocity, NavMeshAgent.remainingDistance',
  inputs: {
    ...onCharacter,
    destination: vector({ unit: 'm' }),
    speed: float({ default: 3.5, min: 0, unit: 'm/s' }),
    stoppingDistance: float({ default: 0.8, min: 0, unit: 'm' }),
  },
  outputs: {
    desiredVelocity: vector({ unit: 'm/s', summary: 'Horizontal, toward the next corner. Zero once it has arrived.' }),
    remaining: float({ unit: 'm', summary: 'Along the path.' }),
    arrived: bool({ summary: "The path's end is within the stopping distance." }),
    reachable: bool({ summary: 'If not, the path ends as near as it can.' }),
    corner: vector({ unit: 'm' }),
  },
  build({ character: { position }, destination, speed, stoppingDistance }, { time }) {
    const path = ask('nextCorner', { time, x: position, destinationX: destination });
    const [corner, remaining] = [path.vector('cornerX'), path.float('remaining')];
    const arrived = remaining.le(stoppingDistance);
    const heading = corner.sub(position).horizontal().named('way').normalize();
    const desiredVelocity = arrived.select(Vector.ZERO, heading.mul(speed));
    return { desiredVelocity, remaining, arrived, reachable: path.bool('complete'), corner };
  },
});
