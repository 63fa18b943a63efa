import { randomUUID } from 'node:crypto';
import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  createController,
  createFixedStep,
  createRollback,
  encodeSnapshot,
  type Controller,
  type Pose,
  type Program,
  type Rollback,
} from 'locograph/runtime';
import { createWorld } from 'locograph/world';
import { WebSocketServer, type WebSocket } from 'ws';
import { ARENA } from './arena.ts';
import { decodePacket, encodePacket, PATH, RATE, type Notice } from './protocol.ts';

const MAX_PLAYERS = 16;
const MAX_MESSAGE_BYTES = 1024;
/** Of snapshots that a client has not taken yet. Past it, the client is dropped. */
const MAX_BUFFERED_BYTES = 1024 * 1024;
/** In steps. */
const SNAPSHOT_INTERVAL = 3;
const MAX_LAG = 2 * RATE;
const MAX_QUEUED = 10 * RATE;
const MAX_ABSENCE = 10 * RATE;
const BUMP_INTERVAL = RATE / 2;

/** m/s. */
const BUMP_SPEED = 9;

/** WebSocket close codes. */
const [POLICY_VIOLATION, TRY_AGAIN_LATER] = [1008, 1013];

export interface Player {
  id: number;
  token: string;
  character: Controller;
  rollback: Rollback;
  /** The input of a player who holds nothing. */
  idle: Uint8Array;
  /** The number of its last step. It trails the server's by the round trip. */
  tick: number;
  /** The inputs of its next steps. */
  queue: Uint8Array[];
  socket: WebSocket | undefined;
  /** The server's ticks at which it last sent input, and was last bumped. */
  heardAt: number;
  bumpedAt: number;
}

export interface GameServer {
  readonly players: ReadonlyMap<number, Player>;
  /** Advances the game by one step. */
  step(): void;
  close(): void;
}

const spawnOf = (id: number): Pose => ({ position: [((id - 1) % 4) * 3 - 4.5, 0, -6] });

/** A page from another site must not join through the player's browser. */
function isSameOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || origin === `http://${host}` || origin === `https://${host}`;
}

/** The authority on every character. Clients send only their input, and it sends them snapshots. */
export function createGameServer(http: EventEmitter, program: Program): GameServer {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const world = createWorld(ARENA);
  const players = new Map<number, Player>();
  let [tick, lastId] = [0, 0];

  function broadcast(message: Uint8Array | string): void {
    for (const { socket } of players.values()) {
      if (socket && socket.bufferedAmount > MAX_BUFFERED_BYTES) socket.terminate();
      else socket?.send(message);
    }
  }

  function addPlayer(): Player {
    const id = ++lastId;
    // Platforms move by each character's own clock, so that starts at the server's.
    const character = createController(program, { world, time: tick / RATE, ...spawnOf(id) });
    const rollback = createRollback(character);
    const idle = rollback.captureInput();
    const player = {
      id,
      token: randomUUID(),
      character,
      rollback,
      idle,
      tick,
      queue: [],
      socket: undefined,
      heardAt: tick,
      bumpedAt: tick,
    };
    players.set(id, player);
    return player;
  }

  function removePlayer({ id, socket }: Player): void {
    socket?.terminate();
    players.delete(id);
    broadcast(JSON.stringify({ type: 'left', id } satisfies Notice));
  }

  /** Queues an input, or throws. One that is sent again after a reconnection, or that comes too late, is skipped. */
  function receive(player: Player, message: Uint8Array): void {
    const packet = decodePacket(message);
    const expected = player.tick + player.queue.length + 1;
    if (packet.tick > expected || player.queue.length >= MAX_QUEUED)
      throw new RangeError('The input is too far ahead.');
    player.rollback.checkInput(packet.bytes);
    if (packet.tick === expected) player.queue.push(packet.bytes);
    player.heardAt = tick;
  }

  function join(socket: WebSocket, token: string | null): void {
    // After an error, ws closes the socket itself.
    socket.on('error', () => {});
    const known = [...players.values()].find((other) => other.token === token);
    if (!known && players.size >= MAX_PLAYERS) return socket.close(TRY_AGAIN_LATER, 'The game is full.');
    const player = known ?? addPlayer();
    player.socket?.terminate();
    Object.assign(player, { socket, heardAt: tick });
    socket.on('close', () => player.socket === socket && (player.socket = undefined));
    socket.on('message', (message: Buffer) => {
      try {
        receive(player, message);
      } catch (error) {
        socket.close(POLICY_VIOLATION, (error as Error).message.slice(0, 40));
      }
    });
    socket.send(JSON.stringify({ type: 'welcome', id: player.id, token: player.token } satisfies Notice));
  }

  function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const [path, query] = (request.url ?? '').split('?');
    if (path !== PATH) return;
    if (!isSameOrigin(request)) return void stream.destroy();
    sockets.handleUpgrade(request, stream, head, (socket) => join(socket, new URLSearchParams(query).get('token')));
  }

  /**
   * Takes a step for each input, but never runs ahead of the server's clock, so that sending more gains no speed.
   * A player that has fallen too far behind is brought up to date with nothing held.
   */
  function advance(player: Player): void {
    const isLate = player.queue.length === 0 && tick - player.tick > MAX_LAG;
    while (player.tick < tick && (isLate || player.queue.length > 0)) {
      player.rollback.applyInput(player.queue.shift() ?? player.idle);
      player.character.step(1 / RATE);
      player.tick++;
    }
  }

  /** The rules, which clients do not predict: players who meet are knocked apart, and one who falls off respawns. */
  function applyRules(player: Player): void {
    const { character } = player;
    if (character.position[1] < -10) character.restart(spawnOf(player.id));
    for (const other of players.values()) {
      const [x, y, z] = character.position.map((part, axis) => part - other.character.position[axis]);
      if (other === player || Math.hypot(x, y, z) > 1 || tick - player.bumpedAt < BUMP_INTERVAL) continue;
      const scale = BUMP_SPEED / (Math.hypot(x, z) || 1);
      character.setVelocity([x * scale, BUMP_SPEED / 2, z * scale]);
      player.bumpedAt = tick;
    }
  }

  http.on('upgrade', upgrade);
  return {
    players,
    step() {
      tick++;
      for (const player of players.values()) {
        if (tick - player.heardAt > MAX_ABSENCE) removePlayer(player);
        else advance(player);
      }
      players.forEach(applyRules);
      if (tick % SNAPSHOT_INTERVAL !== 0) return;
      for (const { id, tick, character } of players.values()) {
        broadcast(encodePacket({ id, tick, bytes: encodeSnapshot(program, character.snapshot()) }));
      }
    },
    close() {
      http.off('upgrade', upgrade);
      for (const socket of sockets.clients) socket.terminate();
      world.dispose();
    },
  };
}

/** Steps a server by the clock. It returns a function that closes it. */
export function runInRealTime(server: GameServer): () => void {
  const clock = createFixedStep(RATE);
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    for (let due = clock.advance((now - last) / 1000); due > 0; due--) server.step();
    last = now;
  }, 4);
  return () => {
    clearInterval(timer);
    server.close();
  };
}
