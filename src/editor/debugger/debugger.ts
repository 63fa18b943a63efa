import type { Scrubbing } from './scrubber.tsx';
import type { View } from './track-view.ts';
import { createObservable } from '../observable.ts';
import { compareRates, type RateComparison } from '../../testing/rates.ts';
import { findDrift, type Drift } from '../../replay/drift.ts';
import { RECORDING_LIMITS } from '../../replay/recording.ts';
import { inputOf } from '../../replay/to-scenario.ts';
import type { App } from '../app.ts';
import { lenientStorage } from '../preferences.ts';
import { Scenarios } from './scenarios.ts';
import type { Transport, TransportEvent } from './transport.ts';
import { Watches } from './watches.ts';

/** What can be shown and hidden, with its title. */
export const DISPLAY_OPTIONS = {
  timeline: 'Timeline',
  values: 'Values on sockets',
  capsule: 'Capsule',
  contacts: 'Contact normals',
  rays: 'Rays and spheres',
  navmesh: 'Navmesh',
  route: 'Path to the destination',
} as const;

export type DisplayOption = keyof typeof DISPLAY_OPTIONS;

const DISPLAY_KEY = 'locograph.sights';
/** Milliseconds between two updates of the page while play goes on. */
const LIVE_INTERVAL = 100;
/** Seconds across the timeline. */
const ZOOM = { first: 12, least: 0.5 };

/** The timeline's state, and the tools that work on it. */
export class Debugger {
  readonly app: App;
  readonly transport: Transport;
  readonly watches: Watches;
  readonly scenarios: Scenarios;
  readonly shown: Set<string>;
  /** Counts the changes that the page should show. It rises ten times a second at most while play goes on. */
  readonly changes = createObservable(0);
  /** The range at several rates, until it or the graph changes. */
  rates: (RateComparison & { first: Drift | undefined; range: string }) | undefined;
  private seconds = ZOOM.first;
  /** The frame at the timeline's left edge. */
  private left = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isDue = false;

  constructor(app: App, transport: Transport) {
    this.app = app;
    this.transport = transport;
    this.watches = new Watches(app.session, transport);
    this.scenarios = new Scenarios(app, transport);
    this.shown = new Set((lenientStorage.getItem(DISPLAY_KEY) ?? 'timeline values').split(' '));
    transport.subscribe((event) => this.follow(event));
  }

  get view(): View {
    const { rate } = this.transport.recorder.recording;
    return { from: this.left, to: this.left + Math.max(1, Math.round(this.seconds * rate)), rate };
  }

  get scrubbing(): Scrubbing {
    const { transport, view } = this;
    const { recording, cursor, range } = transport.recorder;
    return {
      view,
      cursor,
      first: recording.first,
      last: recording.last,
      range: transport.inspecting ? range : undefined,
      seek: (frame) => transport.seek(frame),
      choose: (chosen) => transport.choose(chosen),
      zoom: (factor) => this.showSeconds(this.seconds * factor),
    };
  }

  /** Sets how much the timeline shows. The cursor keeps its place on it. */
  showSeconds(seconds: number): void {
    const { cursor, recording } = this.transport.recorder;
    const before = this.seconds;
    this.seconds = Math.max(ZOOM.least, Math.min(RECORDING_LIMITS.frames / recording.rate, seconds));
    this.left = Math.round(cursor - ((cursor - this.left) * this.seconds) / before);
    this.transport.publish('move');
  }

  toggle(option: DisplayOption): void {
    if (!this.shown.delete(option)) this.shown.add(option);
    lenientStorage.setItem(DISPLAY_KEY, [...this.shown].join(' '));
    this.transport.publish('move');
  }

  async openScenario(file: File): Promise<void> {
    await this.scenarios.open(file);
    const { recording } = this.transport.recorder;
    if (this.scenarios.result) this.showSeconds((recording.last / recording.rate) * 1.02);
  }

  compareRates(): void {
    const { transport, app } = this;
    const { recording, range, controller, version } = transport.recorder;
    const { program, world } = controller;
    const analysis = app.session.running?.analysis;
    if (!analysis || range[0] === range[1]) throw new Error('Nothing has been recorded yet. Play for a moment first.');
    transport.pause();
    const frames = transport.recorder.frames.map((frame) => ({ ...frame, version }));
    const scenario = inputOf(frames, program, { world, rate: recording.rate, level: transport.stage.level });
    const first = findDrift(analysis, scenario, world);
    this.rates = { ...compareRates(program, scenario, world), first, range: String(range) };
    app.layout.showPanel('watch');
    transport.publish('move');
  }

  closeRates(): void {
    this.rates = undefined;
    this.transport.publish('move');
  }

  /** Has the page drawn again on the browser's next frame. */
  refresh(): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.changes.set(this.changes.value + 1);
    });
  }

  private follow(event: TransportEvent): void {
    const { recorder, stage } = this.transport;
    if (this.rates && (event !== 'move' || this.rates.range !== String(recorder.range))) this.rates = undefined;
    if (event === 'begin') this.seconds = ZOOM.first;
    const { from, to } = this.view;
    const holdingCursor = Math.max(recorder.cursor - (to - from), Math.min(recorder.cursor, from));
    this.left = Math.max(recorder.recording.first, Math.min(recorder.recording.last - (to - from), holdingCursor));
    if (event !== 'step' || stage.paused) return this.refresh();
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.refresh();
    }, LIVE_INTERVAL);
  }
}

export interface DebugProps {
  debug: Debugger;
}
