import type { Analysis, CheckedBody } from '../../../compiler/analysis.ts';
import { bodyOf, own, type Body } from '../../../graph/document.ts';
import { inBody, type BodyEdit } from '../../../graph/edits/body.ts';
import { sameData, type Change, type Edit, type History } from '../../../graph/edits/history.ts';
import { placeNodes } from '../../../graph/edits/nodes.ts';
import { EditError } from '../../../graph/edits/tables.ts';
import type { Graph } from '../../../graph/schema.ts';
import type { CanvasOptions } from '../types.ts';
import type { Point } from '../../../layout/geometry.ts';
import { loadArranger, placeMissing, type Arranger } from './provisional.ts';
import { buildScene, EMPTY_SCENE, type Scene } from './scene.ts';
import { createEmitter } from './emitter.ts';

export type Kind = keyof Scene;
export type Selection = Record<Kind, readonly string[]>;
export const KINDS: readonly Kind[] = ['nodes', 'wires', 'frames', 'notes'];

/** One step into a subgraph, and the node through which it was taken. */
export interface Visit {
  subgraph: string;
  instance: string | undefined;
}

function withoutLayout({ layout: _layout, subgraphs = {}, ...logic }: Graph): unknown {
  return [logic, Object.entries(subgraphs).map(([name, { layout: _inner, ...rest }]) => [name, rest])];
}

/** What the canvas shows and has selected. It follows the document, and needs no DOM. */
export class CanvasState {
  readonly history: History;
  analysis: Analysis;
  scene: Scene = EMPTY_SCENE;
  selection: Selection = { nodes: [], wires: [], frames: [], notes: [] };
  trail: readonly Visit[] = [];
  /** Pending while the layout is being loaded for nodes that have no place. */
  placing: Promise<void> | undefined;

  readonly changed = createEmitter();
  readonly selected = createEmitter();
  /** Another body, or another document, has come into view. */
  readonly opened = createEmitter<[newDocument: boolean]>();
  readonly said = createEmitter<[message: string]>();

  readonly #analyze: CanvasOptions['analyze'];
  readonly #unfolded = new Set<string>();
  readonly #provisional = new Map<string | undefined, ReadonlyMap<string, Point>>();
  #arranger: Arranger | undefined;
  readonly dispose: () => void;

  constructor({ history, analyze }: CanvasOptions) {
    this.history = history;
    this.#analyze = analyze;
    this.analysis = analyze(history.graph);
    this.dispose = history.subscribe((change) => this.#follow(change));
    this.#rebuild();
  }

  get subgraph(): string | undefined {
    return this.trail.at(-1)?.subgraph;
  }

  get body(): Body {
    return bodyOf(this.history.graph, this.subgraph) ?? { nodes: {} };
  }

  get typing(): CheckedBody {
    return this.analysis.nodesOf(this.subgraph);
  }

  /** The graph with the computed places written in. An edit that adds nodes starts from this, so that none jump later. */
  get pinned(): Graph {
    const loose = [...this.scene.nodes.values()].filter(({ id }) => !own(this.body.layout?.nodes, id));
    const places = Object.fromEntries(loose.map(({ id, x, y }): [string, Point] => [id, [x, y]]));
    return loose.length > 0 ? inBody(this.subgraph, placeNodes(places))(this.history.graph) : this.history.graph;
  }

  /** One undoable change to the body that is shown. */
  edit(label: string, ...edits: BodyEdit[]): void {
    this.history.edit(label, inBody(this.subgraph, ...edits));
  }

  /** One undoable change that may be refused, in which case the user is told why. Returns whether it was made. */
  attempt(label: string, edit: Edit): boolean {
    try {
      this.history.edit(label, edit);
      return true;
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      this.said.emit(error.message);
      return false;
    }
  }

  /** The same for a change that makes things, which become the selection. */
  make(label: string, make: (graph: Graph) => Partial<Selection> & { graph: Graph }): boolean {
    let made: Partial<Selection> | undefined;
    this.attempt(label, () => {
      const outcome = make(this.pinned);
      made = outcome;
      return outcome.graph;
    });
    if (made) this.select(made);
    return made !== undefined;
  }

  select(wish: Partial<Selection>): void {
    const next = { ...this.selection };
    for (const kind of KINDS) {
      const exists = (id: string): boolean =>
        kind === 'nodes' ? Object.hasOwn(this.body.nodes, id) : this.scene[kind].has(id);
      const ids = [...new Set(wish[kind])].filter(exists);
      if (!sameData(ids, next[kind])) next[kind] = ids;
    }
    if (KINDS.every((kind) => next[kind] === this.selection[kind])) return;
    this.selection = next;
    this.selected.emit();
  }

  /** Shows the last subgraph of a trail, or the graph itself for an empty one. */
  go(trail: readonly Visit[], newDocument = false): void {
    if (!newDocument && sameData(trail, this.trail)) return;
    this.trail = trail;
    this.#unfolded.clear();
    this.select({});
    this.#rebuild();
    this.opened.emit(newDocument);
    this.selected.emit();
  }

  unfold(id: string, open: boolean): void {
    if (this.#unfolded.has(id) === open) return;
    this.#unfolded[open ? 'add' : 'delete'](id);
    this.#rebuild();
  }

  refresh(): void {
    this.analysis = this.#analyze(this.history.graph);
    this.#rebuild();
  }

  /** An undo that changes only another body would seem to have done nothing. */
  #sayWhere({ kind, label, graph, previous }: Change): void {
    const changed = [undefined, ...Object.keys(graph.subgraphs ?? {})].filter((name) => {
      const [before, after] = [bodyOf(previous, name), bodyOf(graph, name)];
      return before?.nodes !== after?.nodes || before?.layout !== after?.layout;
    });
    if (changed.length === 0 || changed.includes(this.subgraph)) return;
    this.said.emit(`${kind === 'undo' ? 'Undid' : 'Redid'} "${label}" in ${changed[0] ?? 'the main graph'}.`);
  }

  #follow(change: Change): void {
    const { kind, previous } = change;
    const { graph } = this.history;
    if (kind === 'undo' || kind === 'redo') this.#sayWhere(change);
    if (kind === 'replace' || !sameData(withoutLayout(graph), withoutLayout(this.analysis.graph))) {
      this.analysis = this.#analyze(graph);
    }
    if (kind === 'replace') {
      this.#provisional.clear();
      return this.go([], true);
    }
    const [before, after] = [previous, graph].map(({ subgraphs }) => Object.keys(subgraphs ?? {}));
    // A rename keeps a subgraph's place among the others.
    const nameNow = (name: string): string | undefined =>
      after.includes(name) ? name : before.length === after.length ? after[before.indexOf(name)] : undefined;
    const trail = this.trail.map((visit) => ({ ...visit, subgraph: nameNow(visit.subgraph) ?? '' }));
    const lost = trail.findIndex(({ subgraph }) => subgraph === '');
    if (lost >= 0) return this.go(trail.slice(0, lost));
    const renamed = !sameData(trail, this.trail);
    if (renamed) this.trail = trail;
    this.#rebuild();
    this.select(this.selection);
    if (renamed) this.selected.emit();
  }

  #rebuild(): void {
    const { analysis, subgraph, body } = this;
    const placeOf = (id: string): Point | undefined =>
      own(body.layout?.nodes, id) ?? this.#provisional.get(subgraph)?.get(id);
    if (Object.keys(body.nodes).some((id) => !placeOf(id))) {
      this.#placeMissing();
    }
    this.scene = buildScene({ analysis, subgraph, body, unfolded: this.#unfolded, placeOf }, this.scene);
    this.changed.emit();
  }

  #placeMissing(): void {
    if (this.#arranger) {
      const known = this.#provisional.get(this.subgraph) ?? new Map();
      this.#provisional.set(this.subgraph, placeMissing(this.#arranger, this.body, this.typing, known));
      return;
    }
    this.placing ??= loadArranger().then(
      (arranger) => {
        [this.#arranger, this.placing] = [arranger, undefined];
        this.#rebuild();
        this.opened.emit(true);
      },
      () => {
        this.placing = undefined;
        this.said.emit('Some nodes have no place, and the layout could not be loaded. Reload the page to see them.');
      },
    );
  }
}
