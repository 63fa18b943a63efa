import type { End } from '../model/wiring.ts';
import type { Kind } from '../model/canvas-state.ts';
import { closest, dataOf } from '../view/dom.ts';

export interface CanvasItem {
  kind: Kind;
  id: string;
}

const ID_ATTRIBUTES: Record<Kind, string> = {
  nodes: 'node-id',
  wires: 'wire-id',
  notes: 'note-id',
  frames: 'frame-id',
};

/** The node, wire, note or frame that an event is aimed at. */
export function itemAt(target: EventTarget | null): CanvasItem | undefined {
  return (Object.keys(ID_ATTRIBUTES) as Kind[]).flatMap((kind) => {
    const id = dataOf(target, ID_ATTRIBUTES[kind]);
    return id === undefined ? [] : { kind, id };
  })[0];
}

/** The socket that an event is aimed at. With `orRow`, the rest of its row counts too. */
export function endAt(target: EventTarget | null, orRow = false): End | undefined {
  const row = orRow ? closest(target, '[data-row=input], [data-row=output]') : undefined;
  const socket = closest(target, '.lg-socket') ?? row?.querySelector<HTMLElement>('.lg-socket');
  const node = dataOf(target, 'node-id');
  if (!socket || node === undefined) return undefined;
  const { input, output = '' } = socket.dataset;
  return input === undefined ? { node, socket: output, side: 'output' } : { node, socket: input, side: 'input' };
}
