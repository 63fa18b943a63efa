import { decodeSnapshot, type Program } from 'locograph/runtime';
import {
  createCharacter,
  createRemoteCharacter,
  createSceneRollback,
  createSceneWorld,
  type RemoteCharacter,
  type SceneCharacter,
  type SceneCharacterOptions,
} from 'locograph/three';
import { createWorld } from 'locograph/world';
import { Group } from 'three';
import { ARENA } from './arena.ts';
import { createArenaModel, createAvatar } from './models.ts';
import { decodePacket, encodePacket, RATE, type Notice, type Packet } from './protocol.ts';

/** Steps that a client predicts with no word from the server, before it waits. */
const MAX_PREDICTED = 5 * RATE;
/** Seconds between attempts to connect. */
const RETRY_INTERVAL = 0.25;

export interface Handlers {
  onMessage(message: ArrayBuffer | string): void;
  onClose(): void;
}

/** Opens a WebSocket to the server with a query, and gives the function that sends on it. */
export type Connect = (query: string, handlers: Handlers) => (message: Uint8Array<ArrayBuffer>) => void;

export interface Client {
  readonly scene: Group;
  readonly player: SceneCharacter;
  /** By id. */
  readonly others: ReadonlyMap<number, RemoteCharacter>;
  readonly status: {
    id: number;
    connected: boolean;
    /** Steps that the server has not confirmed yet. */
    predicted: number;
    /** Metres by which the server's snapshots have moved the player, in all. */
    totalError: number;
  };
  update(dt: number): void;
}

/** Predicts its own player, corrects it by the server's snapshots, and shows the others a little in the past. */
export function createClient(
  program: Program,
  connect: Connect,
  view: Pick<SceneCharacterOptions, 'camera' | 'devices'> = {},
): Client {
  const world = createSceneWorld(undefined, { physics: createWorld(ARENA), rate: RATE });
  const arena = createArenaModel();
  const avatar = new Group();
  const player = createCharacter(program, { world, model: avatar, ...view });
  const scene = new Group().add(arena.object, player.object);
  const rollback = createSceneRollback(player);
  const others = new Map<number, RemoteCharacter>();
  const status = { id: 0, connected: false, predicted: 0, totalError: 0 };
  /** The inputs that the server has not confirmed, oldest first. */
  let pending: Packet[] = [];
  /** The number of the player's last step. Undefined until its first snapshot. */
  let tick: number | undefined;
  let token = '';
  let send: ReturnType<Connect> | undefined;
  let retryIn = 0;

  rollback.onInput((bytes) => {
    const packet = { id: status.id, tick: (tick = (tick ?? 0) + 1), bytes };
    pending.push(packet);
    if (status.connected) send?.(encodePacket(packet));
  });

  function reconcile(packet: Packet): void {
    pending = pending.filter((input) => input.tick > packet.tick);
    const inputs = pending.map(({ bytes }) => bytes);
    const error = rollback.resimulate(decodeSnapshot(program, packet.bytes), inputs);
    if (tick !== undefined) status.totalError += error;
    tick = packet.tick + pending.length;
  }

  function showOther({ id, bytes }: Packet): void {
    const other = others.get(id) ?? createRemoteCharacter(program, { model: createAvatar(id) });
    if (!others.has(id)) scene.add(other.object);
    others.set(id, other);
    other.push(decodeSnapshot(program, bytes));
  }

  function removeOther(id: number): void {
    others.get(id)?.dispose();
    others.delete(id);
  }

  function onNotice(notice: Notice): void {
    if (notice.type === 'left') return removeOther(notice.id);
    // Anyone may have left while this client was away.
    [...others.keys()].forEach(removeOther);
    if (notice.token !== token) {
      [token, tick, pending] = [notice.token, undefined, []];
      avatar.clear().add(createAvatar(notice.id));
    }
    Object.assign(status, { id: notice.id, connected: true });
    for (const packet of pending) send?.(encodePacket(packet));
  }

  const handlers: Handlers = {
    onMessage(message) {
      if (typeof message === 'string') return onNotice(JSON.parse(message) as Notice);
      const packet = decodePacket(new Uint8Array(message));
      if (packet.id === status.id) reconcile(packet);
      else showOther(packet);
    },
    onClose() {
      [send, status.connected, retryIn] = [undefined, false, RETRY_INTERVAL];
    },
  };

  return {
    scene,
    player,
    others,
    status,
    update(dt) {
      if (!send && (retryIn -= dt) <= 0) send = connect(`?token=${token}`, handlers);
      if (tick !== undefined && pending.length < MAX_PREDICTED) world.update(dt);
      for (const other of others.values()) other.update(dt);
      arena.update(world.renderTime);
      status.predicted = pending.length;
    },
  };
}
