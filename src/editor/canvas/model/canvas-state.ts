import { createNanoEvents } from 'nanoevents';
import type { Analysis, CheckedBody } from '../../../compiler/analysis.ts';
import { bodyOf, own, type Body } from '../../../graph/document.ts';
import { inBody, type BodyEdit } from '../../../graph/edits/body.ts';
import { sameData, type Change, type Edit, type History } from '../../../graph/edits/history.ts';
import { placeNodes } from '../../../graph/edits/nodes.ts';
import { EditError } from '../../../graph/edits/tables.ts';
import type { Graph } from '../../../graph/schema.ts';
import type { CanvasOptions } from '../types.ts';
import type { Point } from '../../../layout/geometry.ts';
import { loadAutoLayout, placeMissing, type AutoLayout } from './auto-placement.ts';
import { buildScene, EMPTY_SCENE, type Scene } from './scene.ts';

export type Kind = keyof Scene;
export type Selection = Record<Kind, readonly string[]>;
export const KINDS: readonly Kind[] = ['nodes', 'wires', 'frames', 'notes'];

/** One step into a subgraph, and the node through which it was taken. */
export interface BreadcrumbEntry {
  subgraph: string;
  instance: string | undefined;
}

interface CanvasEvents {
  changed(): void;
  selected(): void;
  /** Another body, or another document, has come into view. */
  opened(newDocument: boolean): void;
  /** Something to tell the user, such as why an edit was not made. */
  message(text: string): void;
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
  breadcrumbs: readonly BreadcrumbEntry[] = [];
  /** Pending while the layout is being loaded for nodes that have no place. */
  placing: Promise<void> | undefined;

  readonly events = createNanoEvents<CanvasEvents>();

  readonly #analyze: CanvasOptions['analyze'];
  /** The nodes that show their rarely used inputs. */
  readonly unfolded = new Set<string>();
  readonly #autoPositions = new Map<string | undefined, ReadonlyMap<string, Point>>();
  #layout: AutoLayout | undefined;
  readonly dispose: () => void;

  constructor({ history, analyze }: CanvasOptions) {
    this.history = history;
    this.#analyze = analyze;
    this.analysis = analyze(history.graph);
    this.dispose = history.subscribe((change) => this.#follow(change));
    this.#rebuild();
  }

  get subgraph(): string | undefined {
    return this.breadcrumbs.at(-1)?.subgraph;
  }

  get body(): Body {
    return bodyOf(this.history.graph, this.subgraph) ?? { nodes: {} };
  }

  get types(): CheckedBody {
    return this.analysis.nodesOf(this.subgraph);
  }

  /** The graph with the computed places written in. An edit that adds nodes starts from this, so that none jump later. */
  get positioned(): Graph {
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
      this.events.emit('message', error.message);
      return false;
    }
  }

  /** The same for a change that makes things, which become the selection. */
  make(label: string, make: (graph: Graph) => Partial<Selection> & { graph: Graph }): boolean {
    let made: Partial<Selection> | undefined;
    this.attempt(label, () => {
      const result = make(this.positioned);
      made = result;
      return result.graph;
    });
    if (made) this.select(made);
    return made !== undefined;
  }

  select(preferred: Partial<Selection>): void {
    const next = { ...this.selection };
    for (const kind of KINDS) {
      const exists = (id: string): boolean =>
        kind === 'nodes' ? Object.hasOwn(this.body.nodes, id) : this.scene[kind].has(id);
      const ids = [...new Set(preferred[kind])].filter(exists);
      if (!sameData(ids, next[kind])) next[kind] = ids;
    }
    if (KINDS.every((kind) => next[kind] === this.selection[kind])) return;
    this.selection = next;
    this.events.emit('selected');
  }

  /** Shows the last subgraph of the breadcrumbs, or the graph itself for an empty one. */
  go(breadcrumbs: readonly BreadcrumbEntry[], newDocument = false): void {
    if (!newDocument && sameData(breadcrumbs, this.breadcrumbs)) return;
    this.breadcrumbs = breadcrumbs;
    this.unfolded.clear();
    this.select({});
    this.#rebuild();
    this.events.emit('opened', newDocument);
    this.events.emit('selected');
  }

  unfold(id: string, open: boolean): void {
    if (this.unfolded.has(id) === open) return;
    this.unfolded[open ? 'add' : 'delete'](id);
    this.#rebuild();
  }

  refresh(): void {
    this.analysis = this.#analyze(this.history.graph);
    this.#rebuild();
  }

  /** An undo that changes only another body would seem to have done nothing. */
  #reportUndoElsewhere({ kind, label, graph, previous }: Change): void {
    const changed = [undefined, ...Object.keys(graph.subgraphs ?? {})].filter((name) => {
      const [before, after] = [bodyOf(previous, name), bodyOf(graph, name)];
      return before?.nodes !== after?.nodes || before?.layout !== after?.layout;
    });
    if (changed.length === 0 || changed.includes(this.subgraph)) return;
    this.events.emit(
      'message',
      `${kind === 'undo' ? 'Undid' : 'Redid'} "${label}" in ${changed[0] ?? 'the main graph'}.`,
    );
  }

  #follow(change: Change): void {
    const { kind, previous } = change;
    const { graph } = this.history;
    if (kind === 'undo' || kind === 'redo') this.#reportUndoElsewhere(change);
    if (kind === 'replace' || !sameData(withoutLayout(graph), withoutLayout(this.analysis.graph))) {
      this.analysis = this.#analyze(graph);
    }
    if (kind === 'replace') {
      this.#autoPositions.clear();
      return this.go([], true);
    }
    const [before, after] = [previous, graph].map(({ subgraphs }) => Object.keys(subgraphs ?? {}));
    // A rename keeps a subgraph's place among the others.
    const nameNow = (name: string): string | undefined =>
      after.includes(name) ? name : before.length === after.length ? after[before.indexOf(name)] : undefined;
    const breadcrumbs = this.breadcrumbs.map((visit) => ({ ...visit, subgraph: nameNow(visit.subgraph) ?? '' }));
    const lost = breadcrumbs.findIndex(({ subgraph }) => subgraph === '');
    if (lost >= 0) return this.go(breadcrumbs.slice(0, lost));
    const renamed = !sameData(breadcrumbs, this.breadcrumbs);
    if (renamed) this.breadcrumbs = breadcrumbs;
    this.#rebuild();
    this.select(this.selection);
    if (renamed) this.events.emit('selected');
  }

  #rebuild(): void {
    const { analysis, subgraph, body } = this;
    const placeOf = (id: string): Point | undefined =>
      own(body.layout?.nodes, id) ?? this.#autoPositions.get(subgraph)?.get(id);
    if (Object.keys(body.nodes).some((id) => !placeOf(id))) {
      this.#placeMissing();
    }
    this.scene = buildScene({ analysis, subgraph, body, unfolded: this.unfolded, placeOf }, this.scene);
    this.events.emit('changed');
  }

  #placeMissing(): void {
    if (this.#layout) {
      const known = this.#autoPositions.get(this.subgraph) ?? new Map();
      this.#autoPositions.set(this.subgraph, placeMissing(this.#layout, this.body, this.types, known));
      return;
    }
    this.placing ??= loadAutoLayout().then(
      (layout) => {
        [this.#layout, this.placing] = [layout, undefined];
        this.#rebuild();
        this.events.emit('opened', true);
      },
      () => {
        this.placing = undefined;
        this.events.emit(
          'message',
          'Some nodes have no place, and the layout could not be loaded. Reload the page to see them.',
        );
      },
    );
  }
}
