import { typesOfLiteral, zeroOf } from '../graph/document.ts';
import type { Literal, SocketType, ValueType } from '../graph/schema.ts';
import { Character } from '../ir/builder/character.ts';
import type { Bool, Selectable } from '../ir/builder/scalar.ts';
import { constantOf } from '../ir/builder/values.ts';
import type { Wired } from './define.ts';
import type { SocketOptions } from './sockets.ts';

/** A generic socket's default suits only some of its types. In the others it is zero. */
export function defaultOf(socket: SocketOptions, type: ValueType): Literal {
  return socket.default !== undefined && typesOfLiteral(socket.default).includes(type) ? socket.default : zeroOf(type);
}

/** What `build` gets for an input that is not set. */
export function unsetValue(socket: SocketOptions, type: SocketType): Wired | undefined {
  if (type === 'character') return new Character();
  return socket.optional ? undefined : constantOf(type, defaultOf(socket, type));
}

/** Chooses between two values of one type, whichever that is. */
export function choose(condition: Bool, ifTrue: Wired, ifFalse: Wired): Wired {
  return (ifTrue as Selectable<Wired>).chosen(condition, ifFalse);
}
