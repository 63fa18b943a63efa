import { once } from 'node:events';
import { createServer } from 'node:http';
import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { createClient } from '../../examples/multiplayer/src/client.ts';
import { encodePacket, PATH, RATE } from '../../examples/multiplayer/src/protocol.ts';
import { createGameServer } from '../../examples/multiplayer/src/server.ts';
import { programOf } from '../../src/testing/subjects.ts';
import { createDelayedNetwork } from './delayed-network.ts';

const program = programOf('graphs/third-person.graph.json');
let stop;
afterEach(() => stop());

async function startServer() {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const server = createGameServer(http, program);
  stop = () => (server.close(), http.close());
  return { server, port: http.address().port };
}

/** The real server and two clients, 150 ± 50 ms from it each way. */
async function startGame() {
  const { server, port } = await startServer();
  const randoms = fc.sample(fc.noBias(fc.nat(999)), 5000);
  const random = () => (randoms.push(randoms.shift()), randoms[0] / 999);
  const network = createDelayedNetwork(port, { delay: 0.15, jitter: 0.05, random });
  const lines = [network.createLine(), network.createLine()];
  const clients = lines.map((line) => createClient(program, line.connect));

  /** Gives each client's total prediction error, and the furthest that its model moved in one frame. */
  async function run(seconds, eachStep = () => {}) {
    const results = clients.map(() => ({ error: 0, stride: 0 }));
    clients.forEach(({ status }) => (status.totalError = 0));
    for (let step = 0; step < seconds * RATE; step++) {
      eachStep(step);
      server.step();
      const before = clients.map(({ player }) => player.object.position.clone());
      await network.advance();
      clients.forEach((client, index) => {
        client.update(1 / RATE);
        results[index].error = client.status.totalError;
        results[index].stride = Math.max(
          results[index].stride,
          client.player.object.position.distanceTo(before[index]),
        );
      });
    }
    return results;
  }

  /** Runs to and fro along its own lane, with jumps. */
  const wander = (step) =>
    clients.forEach(({ player }) => {
      player.setAxis('Vertical', step % 120 < 60 ? 1 : -1);
      if (step % 50 === 0) player.press('Space');
      if (step % 50 === Math.floor(random() * 10) + 5 || step % 50 === 20) player.release('Space');
    });
  const rest = () => clients.forEach(({ player }) => (player.setAxis('Vertical', 0), player.release('Space')));
  const onServer = ({ status }) => server.players.get(status.id).character;

  // The first client connects first, and so gets id 1.
  clients[0].update(0);
  await network.advance();
  await run(1);
  return { server, clients, lines, run, wander, rest, onServer };
}

const errorsOf = (results) => results.map(({ error }) => error);

test('prediction is exact until the server intervenes, and converges after', async () => {
  const { clients, lines, run, wander, rest, onServer } = await startGame();
  const [first, second] = clients;
  let jumps = 0;
  first.player.on('jumped', () => jumps++);

  expect(errorsOf(await run(4, wander))).toEqual([0, 0]);
  expect(first.status.predicted).toBeGreaterThan(0.2 * RATE);
  expect(jumps).toBeGreaterThan(2);
  expect(jumps).toBe(first.player.controller.eventCount('jumped'));

  // A short drop loses nothing, since the client sends its unconfirmed input again.
  lines[0].drop();
  const dropped = await run(2, (step) => (wander(step), (lines[0].down = step < 5)));
  expect([errorsOf(dropped), first.status.connected, first.status.id]).toEqual([[0, 0], true, 1]);

  rest();
  await run(1);
  onServer(first).addImpulse([0, 6, 5]);
  const [pushed, bystander] = await run(1);
  expect([pushed.error > 0.5, bystander.error]).toEqual([true, 0]);
  // The correction is spread over frames.
  expect(pushed.stride).toBeLessThan(pushed.error / 3);
  expect(errorsOf(await run(2, wander))).toEqual([0, 0]);

  rest();
  await run(2);
  expect(first.player.controller.position).toEqual(onServer(first).position);
  expect(first.player.object.position.distanceTo(first.player.position)).toBeLessThan(1e-6);
  expect(second.others.get(1).object.position.distanceTo(first.player.position)).toBeLessThan(1e-6);
});

test('a remote player moves evenly through jitter', async () => {
  const { clients, run } = await startGame();
  const { object } = clients[1].others.get(1);
  clients[0].player.setAxis('Vertical', 1);
  await run(1);
  const places = [];
  await run(1, () => places.push(object.position.z));
  const speeds = places.slice(1).map((z, index) => (places[index] - z) * RATE);
  const { walkSpeed } = clients[0].player.parameters;
  expect(Math.min(...speeds)).toBeGreaterThan(walkSpeed * 0.75);
  expect(Math.max(...speeds)).toBeLessThan(walkSpeed * 1.25);
});

test('after a long drop the server has stopped the player, and the client agrees again', async () => {
  const { clients, lines, run, wander } = await startGame();
  clients[0].player.setAxis('Vertical', 1);
  lines[0].drop();
  await run(3);
  lines[0].down = false;
  expect((await run(2))[0].error).toBeGreaterThan(1);
  expect(errorsOf(await run(2, wander))).toEqual([0, 0]);
  expect(clients[0].status).toMatchObject({ id: 1, connected: true });
});

test('players who meet are knocked apart, on their own screens too', async () => {
  const { clients, run } = await startGame();
  clients[0].player.setAxis('Horizontal', 1);
  expect((await run(2))[1].error).toBeGreaterThan(0.1);
  expect(clients[1].player.position.x).toBeGreaterThan(-1);
});

test('the server closes a connection that sends bad input, and gives no speed for sending more', async () => {
  const { server, port } = await startServer();
  const join = async () => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${PATH}`);
    const [welcome] = await once(socket, 'message');
    return { socket, player: server.players.get(JSON.parse(welcome).id) };
  };
  const messages = [
    [() => Uint8Array.of(1, 2, 3), 1008],
    [() => 'hello, server', 1008],
    [({ id, idle }) => encodePacket({ id, tick: 1, bytes: idle.subarray(1) }), 1008],
    [({ id, idle }) => encodePacket({ id, tick: 99, bytes: idle }), 1008],
    [() => new Uint8Array(5000), 1009],
  ];
  for (const [messageFor, code] of messages) {
    const { socket, player } = await join();
    socket.send(messageFor(player));
    expect([(await once(socket, 'close'))[0], player.queue]).toEqual([code, []]);
  }

  const { socket, player } = await join();
  for (let tick = 1; tick <= 100; tick++) socket.send(encodePacket({ id: player.id, tick, bytes: player.idle }));
  socket.ping();
  await once(socket, 'pong');
  for (let step = 0; step < 10; step++) server.step();
  expect([player.tick, player.queue.length]).toEqual([10, 90]);

  const foreign = new WebSocket(`ws://127.0.0.1:${port}${PATH}`, { origin: 'http://another.example' });
  await expect(once(foreign, 'open')).rejects.toThrow();
});
