import type { Graph } from '../graph/schema.ts';
import type { Controller } from '../runtime/controller.ts';
import { applyRecorded } from '../runtime/group/membership.ts';
import type { HostEvent } from '../runtime/events.ts';
import type { Program, Value } from '../runtime/program.ts';
import { scalarsOf } from '../runtime/values.ts';
import { fitEvent } from './events.ts';
import { captureFrame, NO_EVENTS, type RecordedFrame, type GraphVersion } from './frames.ts';
import { withCurrentNames } from './renames.ts';
import { replay } from './replay.ts';
import { Recording, type FrameRange } from './recording.ts';

/** The length of the range when none has been chosen, in seconds. */
const RANGE_SECONDS = 10;

/** Records a controller, and moves it about in what has been recorded. It takes the controller's `listener`. */
export class Recorder {
  readonly controller: Controller;
  recording: Recording;
  /** The frame that the controller is at. */
  cursor = 0;
  /** Plays the whole recording anew, for one that was loaded from a scenario and has not been played on from. */
  private source: (() => RecordedFrame[]) | undefined;
  private chosen: FrameRange | undefined;
  /** The automatic range, once it has followed a cursor that left it. */
  private followed: FrameRange | undefined;
  /** What the host has done since the controller came to its frame. */
  private pending: HostEvent[] = [];
  private known: { program: Program; version: GraphVersion } | undefined;
  private readonly given = new Map<string, Value>();
  private readonly graph: () => Graph;

  /** `graph` gives the graph that the controller's program was compiled from. */
  constructor(controller: Controller, graph: () => Graph, rate: number) {
    this.controller = controller;
    this.graph = graph;
    this.recording = new Recording(rate, [this.now(NO_EVENTS)]);
    controller.listener = (event) => this.onEvent(structuredClone(event));
  }

  /** The graph and the parameters as they are now. */
  get version(): GraphVersion {
    const { program } = this.controller;
    if (this.known?.program !== program) {
      const parameters = Object.keys(program.parameters).map((name) => [name, this.parameter(name)]);
      this.known = { program, version: { graph: this.graph(), parameters: Object.fromEntries(parameters) } };
    }
    return this.known.version;
  }

  /** What is drawn, replayed and saved: the chosen range, or else ten seconds that hold the cursor. */
  get range(): FrameRange {
    const { recording } = this;
    const length = this.source ? Infinity : RANGE_SECONDS * recording.rate;
    const [from, to] = this.chosen ?? this.followed ?? [recording.last - length, recording.last];
    return [recording.clamp(from), recording.clamp(to)];
  }

  get hasChosen(): boolean {
    return this.chosen !== undefined;
  }

  /** The frames of the range, ready to be played by the controller's program. */
  get frames(): RecordedFrame[] {
    return withCurrentNames(this.recording.shown(this.range), this.version.graph);
  }

  /** One frame, ready to be played by the controller's program. */
  frame(number: number): RecordedFrame {
    return withCurrentNames([this.recording.frame(number)], this.version.graph)[0];
  }

  /** Call after each step. A step from the past drops the future, and keeps the revision up to there. */
  record(): void {
    this.recording.append(this.cursor, this.now(this.pending.length > 0 ? this.pending : NO_EVENTS));
    if (this.pending.length > 0) this.pending = [];
    this.cursor = this.recording.last;
    this.chosen = this.followed = this.source = undefined;
  }

  /** Begins anew with the frames that `source` plays, or with the controller as it is. */
  load(rate: number, source?: () => RecordedFrame[]): void {
    this.recording = new Recording(rate, source?.() ?? [this.now(NO_EVENTS)]);
    this.source = source;
    this.chosen = this.followed = undefined;
    this.cursor = 0;
    this.seek(0);
  }

  /** Puts the controller at a frame. */
  seek(number: number): void {
    const { recording, range } = this;
    this.cursor = recording.clamp(number);
    const beyond = Math.min(0, this.cursor - range[0]) + Math.max(0, this.cursor - range[1]);
    if (beyond !== 0 && !this.chosen) {
      // Half a range further, so that a revision is not made anew for every frame that is scrubbed.
      const further = beyond + (Math.sign(beyond) * RANGE_SECONDS * recording.rate) / 2;
      const shift = Math.max(recording.first - range[0], Math.min(recording.last - range[1], further));
      this.followed = [range[0] + shift, range[1] + shift];
    }
    this.pending = [];
    const { revised } = recording;
    if (revised && !this.source && (revised[0] !== this.range[0] || this.cursor > revised[1])) this.revise();
    else this.controller.restore(this.frame(this.cursor).state);
  }

  /** Chooses the range between two frames, or with none, goes back to the ten seconds. */
  choose(range: FrameRange | undefined): void {
    const [from, to] = (range ?? []).map((end) => this.recording.clamp(end)).sort((a, b) => a - b);
    this.chosen = from < to ? [from, to] : undefined;
    if (!this.chosen) this.seek(this.cursor);
    if (this.recording.revised) this.revise();
  }

  /** Replays the range, and on to the cursor, through the controller's program and parameters as they are now. */
  revise(): void {
    const { recording, controller } = this;
    if (this.source) return this.show(recording.first, this.source());
    const [from, to] = this.range;
    const recorded = withCurrentNames(recording.recorded([from, Math.max(to, this.cursor)]), this.version.graph);
    this.show(
      from,
      replay(recorded, controller.program, { world: controller.world, rate: recording.rate }, this.version),
    );
  }

  /** Lays frames over the recording, and puts the controller at the new frame under the cursor. */
  private show(from: number, frames: readonly RecordedFrame[]): void {
    const { controller, pending } = this;
    this.recording.revise(from, frames);
    this.pending = [];
    controller.restore(this.frame(this.cursor).state);
    const { muted } = controller;
    controller.muted = true;
    for (const event of pending) applyRecorded(controller, fitEvent(event, controller.program));
    controller.muted = muted;
  }

  private now(events: readonly HostEvent[]): RecordedFrame {
    return captureFrame(this.controller, events, this.version);
  }

  private onEvent(event: HostEvent): void {
    if (!event.parameters) return void this.pending.push(event);
    for (const [name, value] of Object.entries(event.parameters)) this.given.set(name, value);
    this.known = undefined;
  }

  /** A rotation that is read back has lost its last digits, so the angles that gave it are looked for. */
  private parameter(name: string): Value {
    const { program, parameters, instance } = this.controller;
    const { type, default: first } = program.parameters[name];
    if (type !== 'rotation') return parameters[name];
    const slot = instance.layout.parameters.get(name) ?? 0;
    const isHeld = (value: Value | undefined): boolean =>
      Array.isArray(value) && scalarsOf(type, value).every((part, index) => part === instance.parameters[slot + index]);
    return [this.given.get(name), first].find(isHeld) ?? parameters[name];
  }
}
