import type { Analysis } from '../../compiler/analysis.ts';
import type { Diagnostic } from '../../graph/diagnostic.ts';
import type { SocketRef } from '../../graph/document.ts';
import type { History } from '../../graph/edits/history.ts';
import type { Graph, GraphNode, SocketType } from '../../graph/schema.ts';

export interface CanvasOptions {
  history: History;
  /**
   * The checker's view of a graph. The canvas asks after each change, for `history.graph`. Keep the last answer, so
   * that the page checks a graph once; an answer for a graph that differs only in layout will do.
   */
  analyze(graph: Graph): Analysis;
  /** The page's own shortcuts, for the list of shortcuts. */
  shortcuts?: readonly Shortcut[];
}

export interface Shortcut {
  title: string;
  /** Its heading in the list of shortcuts, and a natural menu: Add, Edit, Select, Arrange, Subgraphs, View. */
  group: string;
  /** As `Mod+Shift+Z`, in which Mod is Ctrl or ⌘. `describeKeys` in shortcuts.ts words one for people. */
  keys: readonly string[];
}

export interface CanvasCommand extends Shortcut {
  id: string;
  enabled(): boolean;
  run(): void;
}

export interface MenuEntry {
  title: string;
  keys?: readonly string[];
  run(): void;
}

/** What a context menu was opened on. For a wire or a wired input, it is the output that feeds it. */
export interface MenuTarget extends SocketRef {
  type: SocketType | undefined;
}

/** A node, as a diagnostic names one. */
export interface Place {
  subgraph?: string;
  node: string;
  /** An input or a setting, whose field then takes the focus. */
  socket?: string;
  /** In a StateMachine node, as `['machine', 'transitions', 2]`. Its diagram is then shown. */
  path?: readonly (string | number)[];
}

export interface Canvas {
  /** The ids of the selected nodes, in the body that is shown. The array is new only after a change. */
  readonly selection: readonly string[];
  /** The subgraph that is shown, or undefined for the graph itself. */
  readonly subgraph: string | undefined;
  /** The description of that subgraph, whether it is the graph's own, imported or the library's. */
  readonly description: string | undefined;
  /** The nodes and modes through which it was entered, outermost first. With a node's id, they make its path. */
  readonly instances: readonly string[];
  /** For menus. The canvas runs their shortcuts itself while it has focus, and then calls `preventDefault`. */
  readonly commands: readonly CanvasCommand[];
  /** Listens for changes to `selection` and `subgraph`. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  select(nodes: readonly string[]): void;
  show(subgraph: string | undefined): void;
  /** Enters the node's subgraph, selects it and brings it into view. */
  reveal(place: Place): void;
  zoomToFit(): void;
  autoLayout(): Promise<void>;
  /** Adds a node in a free spot in view, or at a point of the window, selects it and returns its id. */
  addNode(node: GraphNode, at?: { clientX: number; clientY: number }): string;
  /** Imports one of the library's subgraphs, and adds it as a mode or as a node. */
  addFromLibrary(name: string): void;
  /** Opens one of the library's subgraphs to be read. */
  showFromLibrary(name: string): void;
  /** Applies a diagnostic's fix, makes room for what it changes, and shows that. */
  applyFix(diagnostic: Diagnostic): void;
  showShortcuts(): void;
  /** Asks `analyze` again, as when the custom nodes have changed. */
  refresh(): void;
  /** Resolves once all that was asked for has been drawn. */
  settled(): Promise<void>;
  focus(): void;
  /** Writes a text beside each output that is in view. Call it again for new values, and with undefined to clear. */
  showValues(textAt: ((output: SocketRef) => string | undefined) | undefined): void;
  /** Highlights each machine's active mode. `modeOf` takes the id of a StateMachine node of the shown body. */
  showActiveModes(modeOf: (node: string) => string | undefined): void;
  /** Dims these nodes of the shown body, and no others. */
  dim(nodes: Iterable<string>): void;
  /** Highlights these nodes of the shown body, and no others, without selecting them. */
  highlight(nodes: Iterable<string>): void;
  /** Adds entries to the menus of sockets and wires. Returns a function that removes them. */
  extendMenu(entriesFor: (target: MenuTarget) => readonly MenuEntry[]): () => void;
  destroy(): void;
}

/** Drag a `GraphNode` as JSON under this type, from a panel for instance, and the canvas adds it where it is dropped. */
export const NODE_DRAG_TYPE = 'application/x-locograph-node';

/** The same for the name of one of the library's subgraphs. */
export const LIBRARY_DRAG_TYPE = 'application/x-locograph-library';
