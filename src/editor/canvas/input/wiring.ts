import { ConnectionPlugin } from 'rete-connection-plugin';
import { isWire, sourceOf, type SocketRef } from '../../../graph/document.ts';
import { inputAt } from '../../../graph/edits/body.ts';
import { openSearch } from '../actions/adding.ts';
import { connectEnds, disconnect } from '../actions/sockets.ts';
import type { Context } from '../context.ts';
import { contains, distance, grow, type Point } from '../../../layout/geometry.ts';
import { ROW } from '../../../layout/metrics.ts';
import { socketPoint, wireId, type SceneNode } from '../model/scene.ts';
import { bestSocket, errorBetween, opposite, socketAt, type End } from '../model/wiring.ts';
import type { ClientPoint } from '../view/camera.ts';
import { setAttributes } from '../view/dom.ts';
import type { ClassicScheme, SocketSignal } from '../view/rete-types.ts';
import { createWire, drawWire } from '../view/wire-view.ts';
import { drag } from './drag.ts';

/** Pixels within which a wire snaps to a socket. */
const SNAP = 14;

/** A wire that is being dragged. The document does not change until it is dropped. */
interface DraggedWire {
  end: End;
  /** The input that it was pulled off. */
  detached?: SocketRef;
  /** The node that was unfolded because the wire is over it. */
  unfolded?: string;
  /** Whether it keeps following the pointer after this press, to be dropped by the next click. */
  sticks: boolean;
}

function nodeAt({ renderer, state }: Context, point: Point, margin: number): SceneNode | undefined {
  const near = renderer
    .inView()
    .flatMap(({ id }) => state.scene.nodes.get(id) ?? [])
    .filter((node) => contains(grow(node, margin), point));
  const over = near.filter((node) => contains(node, point));
  return over.find(({ unfolded }) => unfolded) ?? over.at(-1) ?? near.at(-1);
}

/** The socket that a wire would go to: the one that it is near, that of the row that it is over, or the node's best. */
function socketUnder(context: Context, from: End, point: Point): End | undefined {
  const { analysis, subgraph } = context.state;
  const reach = SNAP / context.camera.view.k;
  const node = nodeAt(context, point, reach);
  if (!node) return undefined;
  const ends = [opposite(from.side), from.side].flatMap((side) =>
    [...node.viewModel.offsets[side].keys()].map((socket) => ({
      node: node.id,
      socket,
      side,
      at: socketPoint(node, side, socket),
    })),
  );
  const [nearest] = ends.toSorted((a, b) => distance(a.at, point) - distance(b.at, point));
  if (nearest && distance(nearest.at, point) <= reach) return nearest;
  if (!contains(node, point)) return undefined;
  const facing = ends.filter(({ side }) => side !== from.side);
  const inRow = facing.find(({ at }) => at[1] > node.y + ROW && Math.abs(at[1] - point[1]) <= ROW / 2);
  return inRow ?? bestSocket(analysis, subgraph, node.id, from) ?? facing[0] ?? nearest;
}

/** Drags wires. Rete's plugin finds the socket under a press and keeps the loose wire; the document decides the rest. */
export function attachWiring(context: Context): void {
  const { state, renderer, camera, root, container, signal } = context;
  const plugin = new ConnectionPlugin<ClassicScheme, SocketSignal>();
  const loose = createWire();
  const incompatible = new Map<HTMLElement, boolean>();
  let dragged: DraggedWire | undefined;
  let press: PointerEvent | undefined;
  let pointer: ClientPoint = { clientX: 0, clientY: 0 };

  function dimIncompatible(): void {
    if (!dragged) return;
    const { end } = dragged;
    for (const { id } of renderer.inView()) {
      for (const { element, side, name } of renderer.nodes.get(id)?.sockets ?? []) {
        if (incompatible.has(element)) continue;
        const isDragged = id === end.node && side === end.side && name === end.socket;
        incompatible.set(
          element,
          !isDragged &&
            errorBetween(state.analysis, state.subgraph, end, { node: id, socket: name, side }) !== undefined,
        );
        setAttributes(element, { 'data-incompatible': incompatible.get(element) });
      }
    }
  }

  function follow(event: ClientPoint): void {
    pointer = event;
    const owner = dragged && state.scene.nodes.get(dragged.end.node);
    if (!dragged || !owner) return;
    const { end } = dragged;
    const point = camera.toCanvas(event);
    const over = nodeAt(context, point, SNAP / camera.view.k);
    if (dragged.unfolded !== undefined && over?.id !== dragged.unfolded) state.unfold(dragged.unfolded, false);
    if (over && over !== owner && !over.unfolded && over.viewModel.folding > 0 && end.side === 'output')
      state.unfold((dragged.unfolded = over.id), true);
    const aim = socketUnder(context, end, point);
    const target = aim && state.scene.nodes.get(aim.node);
    const fits = aim && errorBetween(state.analysis, state.subgraph, end, aim) === undefined;
    const [fixed, free] = [
      socketPoint(owner, end.side, end.socket),
      target && fits ? socketPoint(target, aim.side, aim.socket) : point,
    ];
    const type = socketAt(state.analysis, state.subgraph, end)?.type ?? 'unknown';
    const attributes = { 'data-type': type, 'data-loose': true, 'data-invalid': aim && aim.node !== end.node && !fits };
    drawWire(loose, end.side === 'output' ? { start: fixed, end: free } : { start: free, end: fixed }, attributes);
  }

  function cancelDrag(): void {
    const was = dragged;
    if (!was) return;
    dragged = undefined;
    root.removeAttribute('data-wiring');
    if (was.detached) renderer.wires.get(wireId(was.detached))?.removeAttribute('data-detached');
    if (was.unfolded !== undefined) state.unfold(was.unfolded, false);
    for (const element of incompatible.keys()) element.removeAttribute('data-incompatible');
    incompatible.clear();
    plugin.drop();
    container.focus({ preventScroll: true });
  }

  function dropWire(event: ClientPoint): void {
    if (!dragged) return;
    const { end, detached } = dragged;
    const at = camera.toCanvas(event);
    const aim = socketUnder(context, end, at);
    cancelDrag();
    if (aim?.node === end.node && aim.side === end.side) return;
    if (aim) connectEnds(state, end, aim, detached);
    else if (detached) disconnect(state, { ...detached, side: 'input' });
    else if (contains(camera.visible, at)) openSearch(context, event, { end, at });
  }

  function take(picked: End, down: PointerEvent): void {
    const wire = picked.side === 'input' ? inputAt(state.body, picked) : undefined;
    const source = isWire(wire) && state.scene.wires.has(wireId(picked)) ? sourceOf(wire) : undefined;
    dragged = source
      ? { end: { ...source, side: 'output' }, detached: picked, sticks: false }
      : { end: picked, sticks: true };
    root.setAttribute('data-wiring', '');
    if (source) renderer.wires.get(wireId(picked))?.setAttribute('data-detached', '');
    dimIncompatible();
    follow(down);
    drag(context, down, {
      pans: true,
      move: follow,
      end: dropWire,
      click: () => dragged?.sticks || cancelDrag(),
      cancel: cancelDrag,
    });
  }

  plugin.addPreset(() => ({
    async pick({ socket: { nodeId, key, side }, event }) {
      if (event === 'down' && !dragged && press) take({ node: nodeId, socket: key, side }, press);
    },
    getPickedSocket: () =>
      dragged && {
        element: container,
        type: 'socket',
        nodeId: dragged.end.node,
        side: dragged.end.side,
        key: dragged.end.socket,
      },
    drop: () => undefined,
  }));
  renderer.area.addPipe((message) => {
    if (message.type === 'render' && message.data.type === 'connection' && 'isPseudo' in message.data.payload) {
      message.data.element.classList.add('lg-dragged-wire');
      if (loose.parentElement !== message.data.element) message.data.element.append(loose);
    }
    // The drag knows better than the plugin when a wire is dropped.
    return message.type === 'pointerup' ? undefined : message;
  });
  renderer.area.use(plugin);
  renderer.events.on('painted', dimIncompatible);
  state.events.on('opened', cancelDrag);
  signal.addEventListener('abort', state.history.subscribe(cancelDrag));

  const options = { capture: true, signal };
  addEventListener('pointermove', (event) => dragged?.sticks && follow(event), options);
  addEventListener('keydown', ({ key }) => key === 'Escape' && cancelDrag(), options);
  const pressed = (event: PointerEvent): void => {
    press = event.button === 0 ? event : undefined;
    if (!dragged) return;
    const isOnSheet = event.target instanceof Node && container.contains(event.target);
    if (!isOnSheet || event.button !== 0) return cancelDrag();
    event.stopPropagation();
    drag(context, event, { move: follow, end: dropWire, click: dropWire, cancel: cancelDrag });
  };
  addEventListener('pointerdown', pressed, options);
  camera.events.on('moved', () => follow(pointer));
}
