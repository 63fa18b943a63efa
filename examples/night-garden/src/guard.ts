import guardGraph, { type Signature } from 'locograph/graphs/stealth-guard.graph.json';
import { createCharacter, type SceneCharacter, type SceneWorld } from 'locograph/three';
import { SpotLight, Vector3 } from 'three';
import { createRobot } from './robot.ts';

/** Metres, and radians to each side. */
const SIGHT = { range: 8, angle: 0.55 };
const EYE_HEIGHT = 1.6;
/** Metres within which a guard hears a noise. */
const HEARING = 14;
/** Metres from a waypoint at which the guard heads for the next. */
const NEAR = 1.5;

export interface Guard {
  character: SceneCharacter<Signature>;
  /** Tells the graph where to go and whom to face, and answers whether it sees the target. */
  think(target?: Vector3): boolean;
  /** Sends it to look at a place, if that is near enough. */
  hear(noise: Vector3): void;
}

function createLamp(): SpotLight {
  const lamp = new SpotLight('#ffe9a8', 14, SIGHT.range + 2, SIGHT.angle, 0.3, 0.4);
  lamp.position.set(0, EYE_HEIGHT, -0.35);
  lamp.target.position.set(0, -1.5, -5);
  lamp.castShadow = true;
  return lamp.add(lamp.target);
}

/** The game decides what a guard wants. Its graph finds the path, steers and animates. */
export function createGuard(world: SceneWorld, route: readonly Vector3[]): Guard {
  const character = createCharacter(guardGraph, { world, position: route[0], ...createRobot('#ff7a59') });
  const lamp = createLamp();
  character.object.add(lamp);
  let waypoint = 0;
  let heard: Vector3 | undefined;

  function sees(target: Vector3): boolean {
    const eye = character.position.add(new Vector3(0, EYE_HEIGHT, 0));
    const toTarget = target.clone().sub(eye);
    const distance = toTarget.length();
    if (distance > SIGHT.range || character.forward.angleTo(toTarget.clone().setY(0)) > SIGHT.angle) return false;
    return !world.raycast(eye, toTarget.normalize(), distance);
  }

  return {
    character,
    think(target) {
      const seen = target !== undefined && sees(target);
      if (character.position.distanceTo(route[waypoint]) < NEAR) waypoint = (waypoint + 1) % route.length;
      if (heard && character.position.distanceTo(heard) < NEAR) heard = undefined;
      character.inputs.destination = heard ?? route[waypoint];
      character.inputs.playerInSight = seen;
      if (seen) character.inputs.playerPosition = target;
      lamp.color.set(seen ? '#ff4040' : heard ? '#ffb040' : '#ffe9a8');
      return seen;
    },
    hear(noise) {
      if (character.position.distanceTo(noise) < HEARING) heard = noise;
    },
  };
}
