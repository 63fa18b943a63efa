import { expect, test } from 'vitest';
import { createGame, type Game } from '../src/game.ts';
import { GEMS, GRAVEL_BED, ROUTES, START } from '../src/garden.ts';

function wait(game: Game, seconds: number, eachFrame?: () => void): void {
  for (let frame = 0; frame < seconds * 60; frame++) {
    game.update(1 / 60);
    eachFrame?.();
  }
}

test('walking up the path collects the first gem', () => {
  const game = createGame();
  game.player.press('KeyW');
  wait(game, 1.5);
  expect(game.state.collected).toBe(1);
});

test('each guard passes every point of its route, and none sees a player who waits at the gate', () => {
  const game = createGame();
  const unvisited = ROUTES.map((route) => new Set(route));
  wait(game, 60, () =>
    game.guards.forEach(({ character }, index) => {
      for (const point of unvisited[index])
        if (character.position.distanceTo(point) < 2) unvisited[index].delete(point);
    }),
  );
  expect(unvisited.map((points) => points.size)).toEqual([0, 0]);
  expect(game.state.caught).toBe(0);
});

test("a player in a guard's light is sent back to the gate", () => {
  const game = createGame();
  wait(game, 3);
  const { position, forward } = game.guards[0].character;
  game.player.teleport({ position: position.addScaledVector(forward, 3) });
  wait(game, 2);
  expect(game.state.caught).toBe(1);
  expect(game.player.position.distanceTo(START)).toBeLessThan(0.01);
});

test('a guard comes to look when the player lands on gravel', () => {
  const game = createGame();
  const { character } = game.guards[1];
  wait(game, 4);
  game.player.teleport(GRAVEL_BED.clone().setY(1));
  wait(game, 0.6);
  game.player.restart();
  let nearest = Infinity;
  wait(game, 10, () => (nearest = Math.min(nearest, character.position.distanceTo(GRAVEL_BED))));
  expect(nearest).toBeLessThan(2);
});

test('a gem is collected once, and is back after a restart', () => {
  const game = createGame();
  const visit = (): void => {
    game.player.teleport(GEMS[0]);
    wait(game, 0.2);
    game.player.teleport(START);
    wait(game, 0.2);
  };
  visit();
  visit();
  expect(game.state.collected).toBe(1);
  game.restart();
  visit();
  expect(game.state.collected).toBe(1);
});

test('every gem is within reach of ground to stand on', () => {
  const game = createGame();
  for (const gem of GEMS) {
    game.player.teleport({ position: gem });
    wait(game, 0.8);
    expect(game.player.grounded).toBe(true);
    expect(gem.y - game.player.position.y).toBeLessThan(1.5);
  }
  expect(game.state.collected).toBe(GEMS.length);
});
