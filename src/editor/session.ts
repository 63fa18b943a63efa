import { createNanoEvents } from 'nanoevents';
import type { Analysis, CompileOptions, PrintedCode } from '../compiler/analysis.ts';
import { analyze } from '../compiler/check/analyze.ts';
import { compile, type Compilation } from '../compiler/index.ts';
import { emptyGraph, own, zeroOf } from '../graph/document.ts';
import { createHistory, sameData, type Change, type History } from '../graph/edits/history.ts';
import type { Graph } from '../graph/schema.ts';
import type { NodeDefinition } from '../nodes/define.ts';
import { swapGraph } from '../replay/renames.ts';
import { createController, type Controller } from '../runtime/controller.ts';
import type { Program } from '../runtime/program.ts';
import type { Stage } from './stage/types.ts';
import { messageOf } from '../graph/diagnostic.ts';
import { sameLogic } from './same-logic.ts';

export type SessionStage = Pick<Stage, 'world' | 'play' | 'configure'>;

/**
 * - `open`: a new controller has begun, for another graph or on a stage that has just loaded.
 * - `program`: an edit has been compiled, and swapped in unless it has errors.
 * - `parameters`: only their values changed, and the controller has them.
 * - `layout`: nothing that runs changed.
 */
export type SessionEvent = 'open' | 'program' | 'parameters' | 'layout';

/** The open graph, kept compiled and playing. Its methods need no `this`. */
export interface Session<S extends SessionStage = Stage> {
  readonly history: History;
  /** The custom nodes. */
  readonly nodes: readonly NodeDefinition[];
  /** Of the graph's logic as it is now. Its layout and its parameters' values may be older. */
  readonly compilation: Compilation;
  /** The last compilation of this graph that had no errors: what is playing. */
  readonly running: Compilation | undefined;
  /** From the last change of logic to its program running. */
  readonly milliseconds: number;
  /** Both are undefined until the stage has loaded. */
  readonly stage: S | undefined;
  readonly controller: Controller | undefined;
  /** Begins another graph, with a new character and nothing to undo. */
  open(graph: Graph): void;
  attach(stage: S): void;
  setNodes(nodes: readonly NodeDefinition[]): void;
  /** Sets how imported files are read, and compiles again. Call it whenever one of them changes. */
  setImports(readImport: CompileOptions['readImport']): void;
  /** Sets the tags of the stage's level, against which the graph's are checked for spelling. */
  setLevelTags(tags: readonly string[]): void;
  analyze(graph: Graph): Analysis;
  /** The graph compiled with its parameters' values as they are now. It compiles only when they have changed. */
  current(): Compilation;
  /** The module that Export writes, or undefined while the graph has errors. */
  typescript(): PrintedCode | undefined;
  /** Returns a function that unsubscribes. */
  subscribe(listener: (event: SessionEvent) => void): () => void;
}

/** Gives the controller each value that differs between two versions of a graph, if its program has a place for it. */
function applyParameters(controller: Controller, graph: Graph, previous: Graph): void {
  for (const [name, parameter] of Object.entries(graph.parameters ?? {})) {
    const value = parameter.default ?? zeroOf(parameter.type);
    const playing = own(controller.program.parameters, name);
    const fits = playing?.type === parameter.type && typeof playing.default === typeof value;
    if (fits && !sameData(parameter, own(previous.parameters, name))) controller.parameters[name] = value;
  }
}

/** If the compiler itself fails, the edit must still be drawn and saved, and the last good program play on. */
function compileOrReport(graph: Graph, options: CompileOptions): Compilation {
  try {
    return compile(graph, options);
  } catch (error) {
    const analysis = analyze(graph, options);
    analysis.diagnostics.push({
      code: 'internal',
      severity: 'error',
      message: `The compiler failed: ${messageOf(error)}`,
    });
    return { analysis, diagnostics: analysis.diagnostics };
  }
}

/** What plays on the stage for a graph that has never compiled. */
function idleProgram(): Program {
  const { program } = compile(emptyGraph());
  if (!program) throw new Error('The empty graph does not compile.');
  return program;
}

export function createSession<S extends SessionStage = Stage>(): Session<S> {
  const history = createHistory(emptyGraph());
  const events = createNanoEvents<{ change(event: SessionEvent): void }>();
  const sources = new WeakMap<Compilation, PrintedCode | undefined>();
  let options: CompileOptions = {};
  let compilation = compileOrReport(history.graph, options);
  let latest = compilation;
  let running: Compilation | undefined = compilation;
  let milliseconds = 0;
  let stage: S | undefined;
  let controller: Controller | undefined;

  const publish = (event: SessionEvent): void => events.emit('change', event);

  function play(): void {
    if (!stage) return;
    controller = createController(running?.program ?? idleProgram(), { world: stage.world });
    if (running) applyParameters(controller, history.graph, running.analysis.graph);
    stage.play(controller, running?.analysis.graph ?? {});
  }

  function recompile(opening = false): void {
    const began = performance.now();
    latest = compilation = compileOrReport(history.graph, options);
    const { program } = compilation;
    // A graph that compiles for the first time has yet to run its `start`.
    const begins = opening || (program !== undefined && !running);
    const before = running?.analysis.graph;
    if (program || opening) running = program && compilation;
    if (begins) play();
    else if (program) {
      if (controller && before) swapGraph(controller, program, before, compilation.analysis.graph);
      stage?.configure(compilation.analysis.graph);
    }
    milliseconds = performance.now() - began;
    publish(begins ? 'open' : 'program');
  }

  function follow({ kind, graph, previous }: Change): void {
    if (kind === 'replace') return recompile(true);
    if (controller && graph.parameters !== previous.parameters) applyParameters(controller, graph, previous);
    if (!sameLogic(graph, previous)) recompile();
    else publish(graph.parameters === previous.parameters ? 'layout' : 'parameters');
  }

  function current(): Compilation {
    if (latest.analysis.document.parameters !== history.graph.parameters)
      latest = compileOrReport(history.graph, options);
    return latest;
  }

  history.subscribe(follow);

  return {
    history,
    get nodes() {
      return options.nodes ?? [];
    },
    get compilation() {
      return compilation;
    },
    get running() {
      return running;
    },
    get milliseconds() {
      return milliseconds;
    },
    get stage() {
      return stage;
    },
    get controller() {
      return controller;
    },
    open: (graph) => history.replace(graph),
    attach(loaded) {
      stage = loaded;
      play();
      publish('open');
    },
    setNodes(nodes) {
      options = { ...options, nodes };
      recompile();
    },
    setImports(readImport) {
      options = { ...options, readImport };
      recompile();
    },
    setLevelTags(levelTags) {
      if (sameData(levelTags, options.levelTags)) return;
      options = { ...options, levelTags };
      if (compilation.analysis.graph.tags) recompile();
    },
    analyze: (graph) => (graph === history.graph ? compilation : compileOrReport(graph, options)).analysis,
    current,
    typescript() {
      const fresh = current();
      if (!sources.has(fresh)) sources.set(fresh, fresh.typescript?.());
      return sources.get(fresh);
    },
    subscribe: (listener) => events.on('change', listener),
  };
}
