import { createNanoEvents } from 'nanoevents';
import { emptyGraph } from '../../graph/document.ts';
import type { Controller } from '../../runtime/controller.ts';
import { Recorder } from '../../replay/recorder.ts';
import { applyInput } from '../../replay/replay.ts';
import type { FrameRange } from '../../replay/recording.ts';
import type { Stage } from '../stage/types.ts';
import type { Session, SessionEvent } from '../session.ts';

/**
 * - `step`: play has gone on by a frame.
 * - `move`: the cursor, the range or the clock has been changed.
 * - `edit`: the graph has.
 * - `begin`: the recording has begun anew, for another graph, level or scenario.
 */
export type TransportEvent = 'step' | 'move' | 'edit' | 'begin';

const NOTHING_RUNS = emptyGraph();

/** Records the stage's character, and pauses, scrubs, replays and resumes it. */
export class Transport {
  readonly stage: Stage;
  recorder: Recorder;
  /** Whether play is to pause at a frame that it has just come to. */
  stopsAt: (frame: number) => boolean = () => false;
  private readonly session: Session;
  private readonly events = createNanoEvents<{ change(event: TransportEvent): void }>();
  /** While the recording is replayed: the frame that it has come to, with its fraction. */
  private reached = 0;

  constructor(session: Session, stage: Stage, controller: Controller) {
    this.session = session;
    this.stage = stage;
    this.recorder = this.recorderOf(controller);
    session.subscribe((event) => this.follow(event));
    stage.on('world', () => this.begin());
    stage.on('status', () => this.noticeStatus());
    stage.on('beforeStep', () => this.beforeStep());
    stage.on('afterStep', () => (stage.replaying ? this.replayOn() : this.record()));
  }

  /** Steps a second of live play. */
  get rate(): number {
    return Math.round(1 / this.stage.dt);
  }

  /** Whether the past is on show, and not live play. */
  get inspecting(): boolean {
    return this.stage.paused || this.stage.replaying;
  }

  subscribe(listener: (event: TransportEvent) => void): void {
    this.events.on('change', listener);
  }

  /** Also ends a replay. Whoever only sets the stage's `paused` for a while gets the replay back afterwards. */
  pause(): void {
    this.stage.paused = true;
    this.stage.replaying = false;
  }

  /** Plays on from the cursor. The future is dropped by the first step. */
  resume(): void {
    this.stage.replaying = false;
    this.stage.paused = false;
  }

  /** Plays the recording from the cursor, or from the start of the range if the cursor is at its end. */
  replay(): void {
    const { recorder, stage } = this;
    const [from, to] = recorder.range;
    if (from === to) return;
    recorder.seek(recorder.cursor >= to ? from : recorder.cursor);
    this.reached = recorder.cursor;
    stage.replaying = true;
    stage.paused = false;
  }

  seek(frame: number): void {
    this.pause();
    this.recorder.seek(frame);
    this.publish('move');
  }

  /** One frame back or on. At the end of the recording, it takes a new step. */
  step(by: 1 | -1): void {
    const { cursor, recording } = this.recorder;
    this.pause();
    if (cursor + by > recording.last) this.stage.advance(1);
    else this.seek(cursor + by);
  }

  choose(range: FrameRange | undefined): void {
    this.pause();
    this.recorder.choose(range);
    this.publish('move');
  }

  publish(event: TransportEvent): void {
    this.events.emit('change', event);
    if (event !== 'step') this.stage.invalidate();
  }

  private recorderOf(controller: Controller): Recorder {
    return new Recorder(controller, () => this.session.running?.analysis.graph ?? NOTHING_RUNS, this.rate);
  }

  private begin(): void {
    this.recorder = this.recorderOf(this.session.controller ?? this.recorder.controller);
    this.resume();
    this.publish('begin');
  }

  private follow(event: SessionEvent): void {
    if (event === 'open') return this.begin();
    if (event === 'layout' || (event === 'program' && !this.session.compilation.program)) return;
    if (this.inspecting) this.recorder.revise();
    this.publish('edit');
  }

  private noticeStatus(): void {
    const { stage, recorder } = this;
    recorder.controller.muted = stage.replaying;
    // An edit of the capsule is replayed at once, and again when its navigation has been baked.
    if (stage.paused && stage.ready && recorder.recording.revised && recorder.controller.program.navigates)
      recorder.revise();
    this.publish('move');
  }

  private beforeStep(): void {
    const { recorder, rate } = this;
    // With the recorded input, the stage's own step ends on the next frame, and it can draw between the two.
    if (this.stage.replaying) applyInput(recorder.controller, recorder.frame(recorder.cursor + 1));
    else if (recorder.recording.rate !== rate) recorder.load(rate);
  }

  private record(): void {
    this.recorder.record();
    this.publish('step');
    if (this.stopsAt(this.recorder.cursor)) this.pause();
  }

  private replayOn(): void {
    const { recorder } = this;
    const end = recorder.hasChosen ? recorder.range[1] : recorder.recording.last;
    this.reached = Math.min(end, this.reached + recorder.recording.rate / this.rate);
    let [frame, stops] = [recorder.cursor, false];
    while (frame + 1 <= this.reached && !stops) stops = this.stopsAt(++frame);
    recorder.seek(frame);
    this.publish('move');
    if (stops || frame >= end) this.pause();
  }
}
