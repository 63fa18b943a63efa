import { createNanoEvents } from 'nanoevents';
import type { Analysis, CheckedBody } from '../../../compiler/analysis.ts';
import { bodyOf, own, type Body } from '../../../graph/document.ts';
import { inBody, type BodyEdit } from '../../../graph/edits/body.ts';
import { sameData, type Change, type Edit, type Gesture, type History } from '../../../graph/edits/history.ts';
import { placeNodes } from '../../../graph/edits/nodes.ts';
import { EditError } from '../../../graph/edits/tables.ts';
import type { Graph, InputValue } from '../../../graph/schema.ts';
import type { CanvasOptions } from '../types.ts';
import type { Point } from '../../../layout/geometry.ts';
import { followChange, type BreadcrumbEntry } from './breadcrumbs.ts';
import { libraryAnalysis, syncImports } from './imports.ts';
import { loadAutoLayout, placeMissing, type AutoLayout } from './auto-placement.ts';
import { buildScene, EMPTY_SCENE, type Scene } from './scene.ts';
import type { MachineRef } from '../../../graph/edits/machine.ts';

export type Kind = keyof Scene;
export type Selection = Record<Kind, readonly string[]>;
export const KINDS: readonly Kind[] = ['nodes', 'wires', 'frames', 'notes'];

interface CanvasEvents {
  changed(): void;
  selected(): void;
  /** Another body, or another document, has come into view. */
  opened(newDocument: boolean): void;
  /** Asks the diagram that is shown to select the mode or the transition at a path, such as `['modes', 2]`. */
  revealedInMachine(path: readonly (string | number)[]): void;
  /** Something to tell the user, such as why an edit was not made. */
  message(text: string): void;
}

function withoutLayout({ layout: _layout, subgraphs = {}, ...logic }: Graph): unknown {
  return [logic, Object.entries(subgraphs).map(([name, { layout: _inner, ...rest }]) => [name, rest])];
}

/** What the canvas shows and has selected. It follows the document, and needs no DOM. */
export class CanvasState {
  readonly history: History;
  scene: Scene = EMPTY_SCENE;
  selection: Selection = { nodes: [], wires: [], frames: [], notes: [] };
  breadcrumbs: readonly BreadcrumbEntry[] = [];
  /** Pending while the layout is being loaded for nodes that have no place. */
  placing: Promise<void> | undefined;

  readonly events = createNanoEvents<CanvasEvents>();

  /** The nodes that show their rarely used inputs. */
  readonly unfolded = new Set<string>();
  /** What inputs held when their names left a formula or a machine, by body, node and name. */
  readonly removedInputs = new Map<string, InputValue>();

  #documentAnalysis: Analysis;
  readonly #analyze: CanvasOptions['analyze'];
  readonly #autoPositions = new Map<string | undefined, ReadonlyMap<string, Point>>();
  #layout: AutoLayout | undefined;
  readonly dispose: () => void;

  constructor({ history, analyze }: CanvasOptions) {
    this.history = history;
    this.#analyze = analyze;
    this.#documentAnalysis = analyze(history.graph);
    this.dispose = history.subscribe((change) => this.#follow(change));
    this.#rebuild();
  }

  get subgraph(): string | undefined {
    return this.breadcrumbs.at(-1)?.subgraph;
  }

  /** Whether what is shown is the library's own, and no part of the document. */
  get inLibrary(): boolean {
    return this.breadcrumbs.at(0)?.inLibrary === true;
  }

  get analysis(): Analysis {
    return this.inLibrary ? libraryAnalysis() : this.#documentAnalysis;
  }

  /** The StateMachine node whose diagram is shown, in front of the body that holds it. */
  get machine(): MachineRef | undefined {
    const { isMachine, subgraph, instance } = this.breadcrumbs.at(-1) ?? {};
    return isMachine && instance !== undefined ? { subgraph, node: instance } : undefined;
  }

  get readOnly(): boolean {
    return this.inLibrary || !bodyOf(this.history.graph, this.subgraph);
  }

  /** What is shown, with its imports, and with the layout as it is now. */
  get graph(): Graph {
    const { graph, imported } = this.analysis;
    if (this.inLibrary) return graph;
    const { nodes, layout, subgraphs } = this.history.graph;
    return imported.size === 0
      ? this.history.graph
      : { ...graph, nodes, layout, subgraphs: { ...graph.subgraphs, ...subgraphs } };
  }

  get body(): Body {
    return bodyOf(this.graph, this.subgraph) ?? { nodes: {} };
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

  /** Whether what is shown can be edited. If not, the user is told. */
  checkEditable(): boolean {
    if (this.readOnly)
      this.events.emit('message', `${this.subgraph} is read-only. Press "Make an editable copy" to change it.`);
    return !this.readOnly;
  }

  /** One undoable change to the body that is shown. */
  edit(label: string, ...edits: BodyEdit[]): void {
    this.attempt(label, inBody(this.subgraph, ...edits));
  }

  /** Begins a drag that changes the body that is shown. */
  begin(label: string): Gesture | undefined {
    return this.checkEditable() ? this.history.begin(label) : undefined;
  }

  /** One undoable change that may be refused, in which case the user is told why. Returns whether it was made. */
  attempt(label: string, edit: Edit): boolean {
    return this.checkEditable() && this.editDocument(label, edit);
  }

  /** The same, whatever is shown. */
  editDocument(label: string, edit: Edit): boolean {
    try {
      this.history.edit(label, (graph) => syncImports(this.#documentAnalysis, edit(graph)));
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
    if (this.inLibrary !== (breadcrumbs.at(0)?.inLibrary === true)) this.#autoPositions.clear();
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
    this.#documentAnalysis = this.#analyze(this.history.graph);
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
    const { kind } = change;
    const before = this.#documentAnalysis;
    const { graph } = this.history;
    if (kind === 'undo' || kind === 'redo') this.#reportUndoElsewhere(change);
    if (kind === 'replace' || !sameData(withoutLayout(graph), withoutLayout(this.#documentAnalysis.document))) {
      this.#documentAnalysis = this.#analyze(graph);
    }
    if (kind === 'replace') {
      this.#autoPositions.clear();
      this.removedInputs.clear();
      return this.go([], true);
    }
    if (this.inLibrary) return;
    const breadcrumbs = followChange(this.breadcrumbs, before.graph, this.analysis.graph);
    if (breadcrumbs.length < this.breadcrumbs.length) return this.go(breadcrumbs);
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
