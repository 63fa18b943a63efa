import { ConnectionPlugin } from 'rete-connection-plugin';
import { isWire, sourceOf, type SocketRef } from '../../../graph/document.ts';
import { inputAt } from '../../../graph/edits/body.ts';
import { openSearch } from '../actions/adding.ts';
import { connectEnds, disconnect } from '../actions/sockets.ts';
import type { Context } from '../context.ts';
import { contains, distance, grow, type Point } from '../../../layout/geometry.ts';
import { ROW } from '../../../layout/metrics.ts';
import { socketPoint, wireId, type SceneNode } from '../model/scene.ts';
import { bestSocket, faultBetween, opposite, socketAt, type End } from '../model/wiring.ts';
import type { ClientPoint } from '../view/camera.ts';
import { setAttributes } from '../view/dom.ts';
import type { ClassicScheme, SocketSignal } from '../view/rete-types.ts';
import { createWire, drawWire } from '../view/wire-view.ts';
import { drag } from './drag.ts';

/** Pixels within which a wire snaps to a socket. */
const SNAP = 14;

/** A wire in the hand. The document does not change until it is put down. */
interface Held {
  end: End;
  /** The input that it was pulled off. */
  lifted?: SocketRef;
  /** The node that was unfolded because the wire is over it. */
  unfolded?: string;
  /** Whether it stays in the hand after this press, to be put down by the next click. */
  sticks: boolean;
}

function nodeAt({ surface, workspace }: Context, point: Point, margin: number): SceneNode | undefined {
  const near = surface
    .inView()
    .flatMap(({ id }) => workspace.scene.nodes.get(id) ?? [])
    .filter((node) => contains(grow(node, margin), point));
  const over = near.filter((node) => contains(node, point));
  return over.find(({ unfolded }) => unfolded) ?? over.at(-1) ?? near.at(-1);
}

/** The socket that a wire would go to: the one that it is near, that of the row that it is over, or the node's best. */
function aimOf(context: Context, from: End, point: Point): End | undefined {
  const { analysis, subgraph } = context.workspace;
  const reach = SNAP / context.camera.view.k;
  const node = nodeAt(context, point, reach);
  if (!node) return undefined;
  const ends = [opposite(from.side), from.side].flatMap((side) =>
    [...node.face.offsets[side].keys()].map((socket) => ({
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
  const { workspace, surface, camera, root, sheet, signal } = context;
  const plugin = new ConnectionPlugin<ClassicScheme, SocketSignal>();
  const loose = createWire();
  const faults = new Map<HTMLElement, boolean>();
  let held: Held | undefined;
  let press: PointerEvent | undefined;
  let pointer: ClientPoint = { clientX: 0, clientY: 0 };

  function dimUnfit(): void {
    if (!held) return;
    const { end } = held;
    for (const { id } of surface.inView()) {
      for (const { element, side, name } of surface.nodes.get(id)?.sockets ?? []) {
        if (faults.has(element)) continue;
        const isHeld = id === end.node && side === end.side && name === end.socket;
        faults.set(
          element,
          !isHeld &&
            faultBetween(workspace.analysis, workspace.subgraph, end, { node: id, socket: name, side }) !== undefined,
        );
        setAttributes(element, { 'data-unfit': faults.get(element) });
      }
    }
  }

  function follow(event: ClientPoint): void {
    pointer = event;
    const home = held && workspace.scene.nodes.get(held.end.node);
    if (!held || !home) return;
    const { end } = held;
    const point = camera.toCanvas(event);
    const over = nodeAt(context, point, SNAP / camera.view.k);
    if (held.unfolded !== undefined && over?.id !== held.unfolded) workspace.unfold(held.unfolded, false);
    if (over && over !== home && !over.unfolded && over.face.folding > 0 && end.side === 'output')
      workspace.unfold((held.unfolded = over.id), true);
    const aim = aimOf(context, end, point);
    const target = aim && workspace.scene.nodes.get(aim.node);
    const fits = aim && faultBetween(workspace.analysis, workspace.subgraph, end, aim) === undefined;
    const [fixed, free] = [
      socketPoint(home, end.side, end.socket),
      target && fits ? socketPoint(target, aim.side, aim.socket) : point,
    ];
    const type = socketAt(workspace.analysis, workspace.subgraph, end)?.type ?? 'unknown';
    const attributes = { 'data-type': type, 'data-loose': true, 'data-faulty': aim && aim.node !== end.node && !fits };
    drawWire(loose, end.side === 'output' ? fixed : free, end.side === 'output' ? free : fixed, attributes);
  }

  function letGo(): void {
    const was = held;
    if (!was) return;
    held = undefined;
    root.removeAttribute('data-wiring');
    if (was.lifted) surface.wires.get(wireId(was.lifted))?.removeAttribute('data-lifted');
    if (was.unfolded !== undefined) workspace.unfold(was.unfolded, false);
    for (const element of faults.keys()) element.removeAttribute('data-unfit');
    faults.clear();
    plugin.drop();
    sheet.focus({ preventScroll: true });
  }

  function putDown(event: ClientPoint): void {
    if (!held) return;
    const { end, lifted } = held;
    const at = camera.toCanvas(event);
    const aim = aimOf(context, end, at);
    letGo();
    if (aim?.node === end.node && aim.side === end.side) return;
    if (aim) connectEnds(workspace, end, aim, lifted);
    else if (lifted) disconnect(workspace, { ...lifted, side: 'input' });
    else if (contains(camera.visible, at)) openSearch(context, event, { end, at });
  }

  function take(picked: End, down: PointerEvent): void {
    const wire = picked.side === 'input' ? inputAt(workspace.body, picked) : undefined;
    const source = isWire(wire) && workspace.scene.wires.has(wireId(picked)) ? sourceOf(wire) : undefined;
    held = source
      ? { end: { ...source, side: 'output' }, lifted: picked, sticks: false }
      : { end: picked, sticks: true };
    root.setAttribute('data-wiring', '');
    if (source) surface.wires.get(wireId(picked))?.setAttribute('data-lifted', '');
    dimUnfit();
    follow(down);
    drag(context, down, {
      pans: true,
      move: follow,
      end: putDown,
      click: () => held?.sticks || letGo(),
      cancel: letGo,
    });
  }

  plugin.addPreset(() => ({
    async pick({ socket: { nodeId, key, side }, event }) {
      if (event === 'down' && !held && press) take({ node: nodeId, socket: key, side }, press);
    },
    getPickedSocket: () =>
      held && { element: sheet, type: 'socket', nodeId: held.end.node, side: held.end.side, key: held.end.socket },
    drop: () => undefined,
  }));
  surface.area.addPipe((message) => {
    if (message.type === 'render' && message.data.type === 'connection' && 'isPseudo' in message.data.payload) {
      message.data.element.classList.add('lg-loose');
      if (loose.parentElement !== message.data.element) message.data.element.append(loose);
    }
    // The drag knows better than the plugin when a wire is put down.
    return message.type === 'pointerup' ? undefined : message;
  });
  surface.area.use(plugin);
  surface.painted.on(dimUnfit);
  workspace.opened.on(letGo);
  signal.addEventListener('abort', workspace.history.subscribe(letGo));

  const options = { capture: true, signal };
  addEventListener('pointermove', (event) => held?.sticks && follow(event), options);
  addEventListener('keydown', ({ key }) => key === 'Escape' && letGo(), options);
  const pressed = (event: PointerEvent): void => {
    press = event.button === 0 ? event : undefined;
    if (!held) return;
    const isOnSheet = event.target instanceof Node && sheet.contains(event.target);
    if (!isOnSheet || event.button !== 0) return letGo();
    event.stopPropagation();
    drag(context, event, { move: follow, end: putDown, click: putDown, cancel: letGo });
  };
  addEventListener('pointerdown', pressed, options);
  camera.moved.on(() => follow(pointer));
}
