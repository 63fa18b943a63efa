import { createNanoEvents } from 'nanoevents';
import { ClassicPreset, NodeEditor } from 'rete';
import { AreaPlugin } from 'rete-area-plugin';
import type { ClassicScheme, SocketSignal } from './rete-types.ts';
import type { SocketRef } from '../../../graph/document.ts';
import { sameData } from '../../../graph/edits/history.ts';
import { boxBetween, grow, overlaps, type Box } from '../../../layout/geometry.ts';
import { EMPTY_SCENE, type Scene, type SceneNode, type SceneWire } from '../model/scene.ts';
import { KINDS, type Kind, type CanvasState } from '../model/canvas-state.ts';
import { Annotations } from './annotations.ts';
import { Camera } from './camera.ts';
import { setAttributes } from './dom.ts';
import { NodeView } from './node-view.ts';
import { createWire, paintWire } from './wire-view.ts';

/** In a larger graph, what is out of view is hidden, and not painted until it comes into view. */
const CULL_FROM = 150;
/** Pixels around the view that count as in it. */
const OVERSCAN = 160;

type Mark = 'dimmed' | 'highlighted';

/** Rete, kept in step with the canvas state's scene. Rete's changes are async, so they all go through one queue. */
export class Renderer {
  readonly editor = new NodeEditor<ClassicScheme>();
  readonly area: AreaPlugin<ClassicScheme, SocketSignal>;
  readonly camera: Camera;
  readonly nodes = new Map<string, NodeView>();
  readonly wires = new Map<string, HTMLElement>();
  /** `painted` follows any drawing. */
  readonly events = createNanoEvents<{ painted(): void }>();

  readonly #state: CanvasState;
  readonly #annotations: Annotations;
  readonly #marks: Record<Mark, ReadonlySet<string>> = { dimmed: new Set(), highlighted: new Set() };
  #drawn: Scene = EMPTY_SCENE;
  #queue: Promise<void> | undefined;
  #textAt: ((output: SocketRef) => string | undefined) | undefined;

  constructor(container: HTMLElement, state: CanvasState) {
    this.#state = state;
    this.area = new AreaPlugin(container);
    this.editor.use(this.area);
    // Unlike `hidden`, `clip` cannot be scrolled by focusing a field that is out of view.
    container.style.overflow = 'clip';
    this.camera = new Camera(this.area.area, container);
    this.#annotations = new Annotations(this.area.area.content.holder, container);
    state.events.on('changed', () => this.#schedule());
    state.events.on('selected', () => this.#paintMarks());
    this.camera.events.on('moved', () => this.#queue ?? this.#paintVisible());
    this.#schedule();
  }

  async settled(): Promise<void> {
    while (this.#state.placing ?? this.#queue) await (this.#state.placing ?? this.#queue);
  }

  elementOf(kind: Kind, id: string): HTMLElement | undefined {
    if (kind === 'nodes') return this.nodes.get(id)?.element;
    return (kind === 'wires' ? this.wires : this.#annotations[kind]).get(id);
  }

  /** The nodes that are in view, or nearly. */
  inView(): SceneNode[] {
    const region = this.#region();
    return [...this.#drawn.nodes.values()].filter((node) => overlaps(node, region));
  }

  mark(mark: Mark, ids: Iterable<string>): void {
    const [next, old] = [new Set(ids), this.#marks[mark]];
    if (next.size === old.size && [...next].every((id) => old.has(id))) return;
    this.#marks[mark] = next;
    this.#paintMarks();
  }

  showValues(textAt: ((output: SocketRef) => string | undefined) | undefined): void {
    this.#textAt = textAt;
    const ids = textAt ? this.inView().map(({ id }) => id) : this.nodes.keys();
    for (const node of ids) this.nodes.get(node)?.showValues(textAt && ((socket) => textAt({ node, socket })));
  }

  showActiveModes(modeOf: (node: string) => string | undefined): void {
    for (const { id, checked } of this.#drawn.nodes.values())
      if (checked.node.machine) this.nodes.get(id)?.showActiveMode(modeOf(id));
  }

  #region(): Box {
    return grow(this.camera.visible, OVERSCAN / this.camera.view.k);
  }

  #schedule(): void {
    this.#queue ??= (async () => {
      try {
        // Changes made in one go are drawn once.
        await Promise.resolve();
        while (this.#drawn !== this.#state.scene) await this.#reconcile(this.#state.scene);
      } finally {
        this.#queue = undefined;
      }
      this.#paintVisible();
      this.#paintMarks();
    })();
  }

  async #reconcile(scene: Scene): Promise<void> {
    const old = this.#drawn;
    for (const { id, from } of old.wires.values()) {
      if (sameData(scene.wires.get(id)?.from, from)) continue;
      this.wires.delete(id);
      await this.editor.removeConnection(id);
    }
    for (const id of old.nodes.keys()) if (!scene.nodes.has(id)) await this.#removeNode(id);
    for (const { id, x, y } of scene.nodes.values()) {
      const before = old.nodes.get(id);
      if (!before) await this.#addNode(id);
      if (before?.x !== x || before.y !== y) await this.area.translate(id, { x, y });
    }
    for (const wire of scene.wires.values()) {
      const known = this.wires.get(wire.id);
      if (!known || !sameData(old.wires.get(wire.id), wire)) paintWire(known ?? (await this.#addWire(wire)), wire);
    }
    this.#annotations.paint(scene);
    this.#drawn = scene;
  }

  async #addNode(id: string): Promise<void> {
    await this.editor.addNode(Object.assign(new ClassicPreset.Node(id), { id }));
    const [view, holder] = [new NodeView(id), this.area.nodeViews.get(id)];
    // A drag is an edit of the document, from which the node then takes its place.
    holder?.dragHandler.destroy();
    holder?.element.classList.add('lg-node-container');
    holder?.element.append(view.element);
    this.nodes.set(id, view);
  }

  async #removeNode(id: string): Promise<void> {
    const view = this.nodes.get(id);
    if (view?.element.contains(document.activeElement)) this.area.container.focus({ preventScroll: true });
    for (const { element } of view?.sockets ?? []) void this.area.emit({ type: 'unmount', data: { element } });
    this.nodes.delete(id);
    await this.editor.removeNode(id);
  }

  async #addWire({ id, from, to }: SceneWire): Promise<HTMLElement> {
    const ends = { source: from.node, sourceOutput: from.socket, target: to.node, targetInput: to.socket };
    await this.editor.addConnection({ id, ...ends });
    const wire = createWire();
    this.area.connectionViews.get(id)?.element.append(wire);
    this.wires.set(id, wire);
    return wire;
  }

  #paintNode(view: NodeView, node: SceneNode): void {
    const before = view.sockets;
    if (!view.paint(node) || before === view.sockets) return;
    const lacks = (sockets: typeof before, element: HTMLElement): boolean =>
      !sockets.some((socket) => socket.element === element);
    for (const { element } of before)
      if (lacks(view.sockets, element)) void this.area.emit({ type: 'unmount', data: { element } });
    for (const { element, side, name: key } of view.sockets) {
      if (lacks(before, element))
        void this.area.emit({ type: 'render', data: { type: 'socket', element, nodeId: node.id, side, key } });
    }
  }

  #paintVisible(): void {
    const region = this.#drawn.nodes.size >= CULL_FROM ? this.#region() : undefined;
    const focused = document.activeElement;
    for (const node of this.#drawn.nodes.values()) {
      const view = this.nodes.get(node.id);
      if (!view) continue;
      const hidden = region !== undefined && !overlaps(node, region) && !view.element.contains(focused);
      if (view.element.hidden !== hidden) view.element.hidden = hidden;
      if (!hidden) this.#paintNode(view, node);
    }
    for (const { id, start, end } of this.#drawn.wires.values()) {
      this.wires.get(id)?.toggleAttribute('hidden', region !== undefined && !overlaps(boxBetween(start, end), region));
    }
    if (this.#textAt) this.showValues(this.#textAt);
    this.events.emit('painted');
  }

  #paintMarks(): void {
    const { dimmed, highlighted } = this.#marks;
    const { nodes } = this.#state.selection;
    const sole = nodes.length === 1 ? nodes[0] : undefined;
    for (const kind of KINDS) {
      const selected = new Set(this.#state.selection[kind]);
      for (const id of this.#drawn[kind].keys())
        this.elementOf(kind, id)?.toggleAttribute('data-selected', selected.has(id));
    }
    for (const [id, { element }] of this.nodes)
      setAttributes(element, { 'data-dimmed': dimmed.has(id), 'data-highlighted': highlighted.has(id) });
    for (const { id, from, to } of this.#drawn.wires.values()) {
      const wire = this.wires.get(id);
      wire?.toggleAttribute('data-dimmed', dimmed.has(from.node) || dimmed.has(to.node));
      wire?.toggleAttribute('data-near', from.node === sole || to.node === sole);
    }
  }
}
