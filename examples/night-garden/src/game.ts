import { createCharacter, createSceneWorld, type SceneCharacter } from 'locograph/three';
import { addNavigation } from 'locograph/world';
import { Scene, Vector3, type Camera, type Object3D } from 'three';
import { createGem, createGarden, GEMS, lightAtNight, ROUTES, START } from './garden.ts';
import { createGuard, type Guard } from './guard.ts';
import playerGraph, { type Signature } from './player.graph.json';
import { createRobot } from './robot.ts';

/** Seconds in a guard's sight before the player is caught. */
const PATIENCE = 1.2;
const CHEST = new Vector3(0, 1, 0);

export interface Game {
  scene: Scene;
  player: SceneCharacter<Signature>;
  guards: Guard[];
  gems: Object3D[];
  /** `alarm` runs from 0 to 1. */
  state: { collected: number; caught: number; alarm: number };
  update(dt: number): void;
  restart(): void;
}

/** The whole game but its page. With no camera and no devices, it runs in a test. */
export function createGame(host: { camera?: Camera; devices?: HTMLElement } = {}): Game {
  const garden = createGarden();
  const world = createSceneWorld(garden, { collide: true });
  addNavigation(world);

  const view = { distance: 6.5, pitch: 22, zoomToFirstPerson: true };
  const player = createCharacter(playerGraph, { world, position: START, view, ...createRobot('#59d4ff'), ...host });
  const guards = ROUTES.map((route) => createGuard(world, route));
  const gems = GEMS.map(createGem);
  const scene = lightAtNight(new Scene());
  scene.add(garden, player.object, ...guards.map(({ character }) => character.object), ...gems);
  const state = { collected: 0, caught: 0, alarm: 0 };

  for (const gem of gems) world.add(gem);
  player.on('touchedGem', (position) => {
    const distance = (gem: Object3D): number => (gem.visible ? gem.position.distanceTo(position) : Infinity);
    const gem = gems.reduce((nearest, each) => (distance(each) < distance(nearest) ? each : nearest));
    gem.visible = false;
    world.remove(gem);
    state.collected++;
  });

  function makeNoise(): void {
    if (player.ground?.tags.includes('gravel')) for (const guard of guards) guard.hear(player.position);
  }
  player.on('footstep', makeNoise);
  player.on('landed', makeNoise);

  // The rules run once a step, not once a frame, so that they are the same on every screen.
  world.onStep((dt) => {
    const chest = player.position.add(CHEST);
    for (const gem of gems) gem.rotation.y = world.time * 2;
    const hunted = state.collected < gems.length;
    const seen = guards.map((guard) => guard.think(hunted ? chest : undefined)).includes(true);
    state.alarm = Math.max(0, state.alarm + (seen ? dt : -dt) / PATIENCE);
    if (state.alarm < 1) return;
    state.alarm = 0;
    state.caught++;
    player.restart();
  });

  return {
    scene,
    player,
    guards,
    gems,
    state,
    update: (dt) => world.update(dt),
    restart() {
      Object.assign(state, { collected: 0, caught: 0, alarm: 0 });
      for (const gem of gems) {
        gem.visible = true;
        world.add(gem);
      }
      player.restart();
    },
  };
}
