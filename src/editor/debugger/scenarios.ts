import type { Mark } from './track-view.ts';
import { formatDiagnostic } from '../../graph/diagnostic.ts';
import { own } from '../../graph/document.ts';
import { LIMITS } from '../../graph/limits.ts';
import type { Graph } from '../../graph/schema.ts';
import type { Value } from '../../runtime/program.ts';
import { framesOf, findFailures, type Failure } from '../../testing/expectations.ts';
import { filterEntries } from '../../replay/events.ts';
import { traceOf } from '../../replay/expectations.ts';
import { type RecordedFrame } from '../../replay/frames.ts';
import { recordScenario } from '../../replay/replay.ts';
import { RECORDING_LIMITS } from '../../replay/recording.ts';
import { vitestFile } from '../../replay/test-files.ts';
import { parseScenarioText } from '../../testing/scenario-text.ts';
import { rateOf, stepsOf, type Scenario } from '../../testing/scenario-schema.ts';
import type { Level } from '../../world/level.ts';
import type { App } from '../app.ts';
import { PLAYGROUND } from '../stage/playground.ts';
import { download, readText } from '../storage/files.ts';
import { createSavedTest } from './saved-test.ts';
import type { Transport } from './transport.ts';

/** How the scenario on the timeline fares under the graph as it is now. */
export interface TestResult {
  fileName: string;
  /** The parameters that the scenario sets, in place of the graph's values. */
  pinned: Record<string, Value> | undefined;
  expectations: number;
  failures: Failure[];
  marks: Mark[];
}

const MAX_DETAILS = 8;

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
  /** The level of the last scenario that was opened. */
  private level: Level | undefined;

  constructor(app: App, transport: Transport) {
    this.app = app;
    this.transport = transport;
    const { history } = app.session;
    this.opened = history.graph;
    history.subscribe(({ kind, graph }) => {
      if (kind !== 'replace') return;
      this.opened = graph;
      // A scenario's level belongs to the graph that it was opened for.
      if (transport.stage.level === this.level) transport.stage.showLevel(PLAYGROUND);
    });
    transport.subscribe((event) => (event === 'step' || event === 'begin') && (this.result = undefined));
  }

  save(form: 'scenario' | 'vitest'): void {
    const { documents, messages, session } = this.app;
    const onDisk = documents.state.value.store.isFile ? undefined : this.opened;
    const { scenario, text, notes } = createSavedTest(session, this.transport, onDisk);
    const fileName = `${documents.stem}${form === 'vitest' ? '.test.ts' : '.scenario.json'}`;
    if (form === 'vitest') download(fileName, vitestFile(scenario, `${documents.stem}.graph.json`), 'text/typescript');
    else download(fileName, text);
    const summary = `Saved ${scenario.seconds.toFixed(1)} s with ${scenario.expect?.length} expectations as ${fileName}.`;
    messages.notify({ text: [summary, ...notes].join(' ') });
  }

  async open(file: File): Promise<void> {
    const { stage } = this.transport;
    const scenario = await this.read(file);
    if (!scenario) return;
    this.level = scenario.level ?? {};
    stage.showLevel(this.level, scenario.start);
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
    const failures = findFailures(traceOf(frames, program, scenario), scenario.expect ?? []);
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
    const source = await readText(file);
    if (!session.running) return showError('The graph has errors, so nothing can play it.');
    const { scenario, diagnostics } = parseScenarioText(source, { program: session.running.program });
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
