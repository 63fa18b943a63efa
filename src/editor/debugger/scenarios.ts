import type { Mark } from './track-view.ts';
import { formatDiagnostic } from '../../graph/diagnostic.ts';
import { own, zeroOf } from '../../graph/document.ts';
import { LIMITS } from '../../graph/limits.ts';
import type { Graph } from '../../graph/schema.ts';
import type { Value } from '../../runtime/program.ts';
import { framesOf, findFailures, type Failure } from '../../testing/expectations.ts';
import { filterEntries } from '../../replay/events.ts';
import { traceOf } from '../../replay/expectations.ts';
import { positionIn, type RecordedFrame } from '../../replay/frames.ts';
import { recordScenario } from '../../replay/replay.ts';
import { RECORDING_LIMITS } from '../../replay/recording.ts';
import { levelThatFits, vitestFile } from '../../replay/test-files.ts';
import { toTest } from '../../replay/to-scenario.ts';
import { parseScenario, stringifyScenario } from '../../testing/scenario-file.ts';
import { rateOf, stepsOf, type Scenario } from '../../testing/scenario-schema.ts';
import type { App } from '../app.ts';
import { download } from '../storage/files.ts';
import type { Transport } from './transport.ts';

/** How the scenario on the timeline fares under the graph as it stands. */
export interface TestResult {
  fileName: string;
  /** The parameters that the scenario sets, in place of the graph's values. */
  pinned: Record<string, Value> | undefined;
  expectations: number;
  failures: Failure[];
  marks: Mark[];
}

const MAX_DETAILS = 8;

function parametersOf({ parameters = {} }: Graph): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, entry]) => [name, entry.default ?? zeroOf(entry.type)]),
  );
}

function marksOf(scenario: Scenario, failures: readonly Failure[]): Mark[] {
  const ends = scenario.expect?.map((expectation) => framesOf(expectation, rateOf(scenario), stepsOf(scenario))[1]);
  const marks = new Map(ends?.map((frame): [number, Mark] => [frame, { frame, kind: 'passed', label: 'Holds' }]));
  for (const { index } of failures) marks.delete(ends?.[index] ?? 0);
  for (const { frame, message } of [...failures].reverse()) marks.set(frame, { frame, kind: 'failed', label: message });
  return [...marks.values()];
}

/** Saves the range as a test, and opens scenarios onto the timeline. */
export class Scenarios {
  result: TestResult | undefined;
  private readonly app: App;
  private readonly transport: Transport;
  /** The graph as it was opened, which is what its file still says unless the editor writes to that file. */
  private opened: Graph;

  constructor(app: App, transport: Transport) {
    this.app = app;
    this.transport = transport;
    const { history } = app.session;
    this.opened = history.graph;
    history.subscribe(({ kind, graph }) => kind === 'replace' && (this.opened = graph));
    transport.subscribe((event) => (event === 'step' || event === 'begin') && (this.result = undefined));
  }

  save(form: 'scenario' | 'vitest'): void {
    const { documents, messages, session } = this.app;
    const { recorder, stage } = this.transport;
    const { recording, range, controller } = recorder;
    const frames = recording.shown(range);
    if (!session.compilation.program) throw new Error('The graph has errors. Fix them first.');
    if (frames.length < 2) throw new Error('Nothing has been recorded yet. Play for a moment first.');
    if (!stage.ready) throw new Error('Navigation is still being baked.');
    const graph = session.history.graph;
    const baseline = { ...parametersOf(graph), ...(!documents.state.value.store.isFile && parametersOf(this.opened)) };
    const level = levelThatFits(stage.level, frames.map(positionIn));
    const test = toTest(frames, controller.program, { world: stage.world, rate: recording.rate, level, baseline });
    const scenario = { name: `${graph.name ?? documents.stem} plays as recorded`, ...test };
    const text = stringifyScenario(scenario);
    if (text.length > LIMITS.fileBytes) throw new Error('It is too large for one file. Choose a shorter range.');
    const fileName = `${documents.stem}${form === 'vitest' ? '.test.ts' : '.scenario.json'}`;
    if (form === 'vitest') download(fileName, vitestFile(scenario, `${documents.stem}.graph.json`), 'text/typescript');
    else download(fileName, text);

    const pinned = Object.keys(test.parameters ?? {});
    const sentences = [
      `Saved ${test.seconds.toFixed(1)} s with ${test.expect?.length} expectations as ${fileName}.`,
      pinned.length > 0 && `It sets ${pinned.join(', ')} as played.`,
      frames.slice(1).some(({ version }) => version.graph !== recorder.version.graph) &&
        'The graph has been edited since, so it expects what the graph does now.',
      level !== stage.level && 'It holds only the part of the level near the path.',
    ];
    messages.notify({ text: sentences.filter(Boolean).join(' ') });
  }

  async open(file: File): Promise<void> {
    const { stage } = this.transport;
    const scenario = await this.read(file);
    if (!scenario) return;
    stage.showLevel(scenario.level ?? {}, scenario.start);
    this.transport.pause();
    const { recorder } = this.transport;
    await stage.whenReady();
    // Another graph or level may have been opened meanwhile.
    if (recorder !== this.transport.recorder) return;
    this.transport.publish('begin');
    const tuning = recorder.version.parameters;
    recorder.load(rateOf(scenario), () => this.play(scenario, file.name, tuning));
    this.transport.replay();
    this.transport.publish('move');
    if (this.result?.failures.length) this.app.layout.showPanel('watch');
  }

  /** A parameter that has been changed from `tuning`, since the scenario was opened, wins over the scenario's. */
  private play(scenario: Scenario, fileName: string, tuning: Readonly<Record<string, Value>>): RecordedFrame[] {
    const { controller, version } = this.transport.recorder;
    const { program, world } = controller;
    const isUntouched = (name: string): boolean => `${own(tuning, name)}` === `${own(version.parameters, name)}`;
    const pinned = filterEntries(scenario.parameters, isUntouched);
    const parameters = { ...version.parameters, ...pinned };
    const frames = recordScenario({ ...scenario, parameters }, version.graph, program, world);
    const failures = findFailures(traceOf(frames, program, rateOf(scenario)), scenario.expect ?? []);
    this.result = {
      fileName,
      pinned,
      expectations: scenario.expect?.length ?? 0,
      failures,
      marks: marksOf(scenario, failures),
    };
    return frames;
  }

  /** It tells the user why, if the file cannot be played. */
  private async read(file: File): Promise<Scenario | undefined> {
    const { session, messages } = this.app;
    const showError = (text: string, details?: string[]): undefined =>
      void messages.ask({ title: `Could not open ${file.name}`, text: `${text} Nothing was changed.`, details });
    if (file.size > LIMITS.fileBytes)
      return showError(`It is larger than ${LIMITS.fileBytes / 2 ** 20} MB, the limit.`);
    const bytes = await file.arrayBuffer();
    if (!session.running) return showError('The graph has errors, so nothing can play it.');
    const { scenario, diagnostics } = parseScenario(bytes, { program: session.running.program });
    const linesOf = (severity: string): string[] =>
      diagnostics
        .filter((diagnostic) => diagnostic.severity === severity)
        .map((diagnostic) => formatDiagnostic(diagnostic, file.name));
    if (!scenario) {
      const text = 'The scenario has errors, or is for another graph than the one that is open.';
      return showError(text, linesOf('error').slice(0, MAX_DETAILS));
    }
    if (stepsOf(scenario) > RECORDING_LIMITS.frames) {
      return showError(
        `It has ${stepsOf(scenario)} steps, and the timeline holds ${RECORDING_LIMITS.frames}. Use locograph test.`,
      );
    }
    const [warning, ...more] = linesOf('warning');
    if (warning) messages.notify({ text: more.length ? `${warning} (${more.length} more)` : warning, tone: 'warning' });
    return scenario;
  }
}
