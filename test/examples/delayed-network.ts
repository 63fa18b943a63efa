import { once } from 'node:events';
import { WebSocket } from 'ws';
import { PATH, RATE } from '../../examples/multiplayer/src/protocol.ts';

/**
 * Real WebSockets to a port on this machine, on which each message is held back for `delay` seconds, give or take
 * `jitter`. As in TCP, the order is kept. Time passes only by `advance`, so a test is the same on any machine.
 */
export function createDelayedNetwork(port, { delay, jitter, random }) {
  const links = new Set();
  let now = 0;

  function holdBack(queue, action) {
    const due = now + (delay + (random() * 2 - 1) * jitter) * RATE;
    queue.push({ due: Math.max(due, queue.at(-1)?.due ?? 0), action });
  }

  function release(queue) {
    while (queue[0]?.due <= now) queue.shift().action();
  }

  /** One client's line. While it is `down`, every connection fails. */
  function createLine() {
    let link;
    const line = {
      down: false,
      connect(query, { onMessage, onClose }) {
        if (line.down) {
          queueMicrotask(onClose);
          return () => {};
        }
        const socket = new WebSocket(`ws://127.0.0.1:${port}${PATH}${query}`);
        const { up, down } = (link = { socket, up: [], down: [], opened: once(socket, 'open'), onClose });
        socket.binaryType = 'arraybuffer';
        socket.onmessage = ({ data }) => holdBack(down, () => onMessage(data));
        links.add(link);
        return (message) => holdBack(up, () => socket.send(message));
      },
      /** Loses the connection, and all that was on its way. */
      drop() {
        line.down = true;
        links.delete(link);
        link.socket.terminate();
        link.onClose();
      },
    };
    return line;
  }

  /** Once a ping is answered, each side has read all that the other sent before it. */
  async function flush({ socket, opened }) {
    await opened;
    socket.ping();
    await once(socket, 'pong');
  }

  return {
    createLine,
    /** Lets one step's time pass, and delivers what is due. */
    async advance() {
      now++;
      for (const link of links) {
        release(link.up);
        await flush(link);
        release(link.down);
      }
    },
  };
}
