/** Steps a second, on the server and on every client. */
export const RATE = 60;
/** Where the server accepts WebSockets. A client that comes back adds `?token=`. */
export const PATH = '/play';

/** The server's text messages. With its token, a client can come back to its character after a dropped connection. */
export type Notice = { type: 'welcome'; id: number; token: string } | { type: 'left'; id: number };

/**
 * A binary message. From a client, `bytes` is its input for step number `tick`. From the server, it is the snapshot
 * of player `id` after that step.
 */
export interface Packet {
  id: number;
  tick: number;
  bytes: Uint8Array;
}

const HEADER_BYTES = 8;

export function encodePacket({ id, tick, bytes }: Packet): Uint8Array<ArrayBuffer> {
  const message = new Uint8Array(HEADER_BYTES + bytes.length);
  const header = new DataView(message.buffer);
  header.setUint32(0, id);
  header.setUint32(4, tick);
  message.set(bytes, HEADER_BYTES);
  return message;
}

export function decodePacket(message: Uint8Array): Packet {
  if (message.length < HEADER_BYTES) throw new RangeError('The packet is cut short.');
  const header = new DataView(message.buffer, message.byteOffset);
  return { id: header.getUint32(0), tick: header.getUint32(4), bytes: message.subarray(HEADER_BYTES) };
}
