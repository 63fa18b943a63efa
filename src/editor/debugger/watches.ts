import type { Analysis } from '../../compiler/analysis.ts';
import { check } from '../../compiler/index.ts';
import type { Series } from './plot.tsx';
import type { Graph, ValueType } from '../../graph/schema.ts';
import type { Value } from '../../runtime/program.ts';
import type { RecordedFrame } from '../../replay/frames.ts';
import { Inspector } from '../../replay/inspector.ts';
import type { Session } from '../session.ts';
import type { Transport } from './transport.ts';

/** An output. `path` is its node's id, after those of the Subgraph nodes around it. */
export interface Wire {
  path: string;
  socket: string;
  type: ValueType;
  /** The subgraph that holds the node. */
  subgraph: string | undefined;
}

export interface Pin extends Wire {
  use: 'plot' | 'arrow' | 'pause';
}

/** Graphs that are kept ready to be inspected. */
const MAX_INSPECTORS = 4;

export const nameOf = ({ path, socket }: Wire): string => `${path}.${socket}`;

/** Reads wires in recorded frames, and keeps the pinned ones. */
export class Watches {
  pins: readonly Pin[] = [];
  /** The pin that paused play, until play moves on. */
  hit: { pin: Pin; frame: number } | undefined;
  private readonly session: Session;
  private readonly transport: Transport;
  private readonly inspectors = new Map<Analysis | Graph, Inspector>();
  /** The value of each pin, in the frames that have been read. */
  private readings = new WeakMap<RecordedFrame, (Value | undefined)[]>();

  constructor(session: Session, transport: Transport) {
    this.session = session;
    this.transport = transport;
    transport.stopsAt = (frame) => this.stopsAt(frame);
    transport.subscribe((event) => {
      if (event !== 'move') this.hit = undefined;
      if (event === 'begin') this.inspectors.clear();
    });
    session.history.subscribe(({ kind }) => kind === 'replace' && this.setPins([]));
  }

  find(wire: Wire, use: Pin['use']): Pin | undefined {
    return this.pins.find((pin) => pin.use === use && nameOf(pin) === nameOf(wire));
  }

  toggle(wire: Wire, use: Pin['use']): void {
    const found = this.find(wire, use);
    this.setPins(found ? this.pins.filter((pin) => pin !== found) : [...this.pins, { ...wire, use }]);
  }

  /** The step that led to a frame, by default the cursor's. No step led to the oldest. */
  inspect(number = this.transport.recorder.cursor): Inspector | undefined {
    const { recording } = this.transport.recorder;
    return number > recording.first
      ? this.inspectStep(recording.frame(number - 1), recording.frame(number))
      : undefined;
  }

  read(pin: Pin, number = this.transport.recorder.cursor): Value | undefined {
    const { recording } = this.transport.recorder;
    return number > recording.first
      ? this.readStep(pin, recording.frame(number - 1), recording.frame(number))
      : undefined;
  }

  /** A pin's values over frames that begin at number `from`. Past `deadline`, it reads no new frame, and is not `whole`. */
  series(pin: Pin, from: number, frames: readonly RecordedFrame[], deadline: number): Series & { whole: boolean } {
    let whole = true;
    const values = frames.slice(1).map((frame, index) => {
      if (!this.readings.has(frame)) whole &&= performance.now() < deadline;
      return whole || this.readings.has(frame) ? this.readStep(pin, frames[index], frame) : undefined;
    });
    return { from: from + 1, values, whole };
  }

  private setPins(pins: readonly Pin[]): void {
    this.pins = pins;
    this.readings = new WeakMap();
    this.hit = undefined;
    this.transport.publish('move');
  }

  private readStep(pin: Pin, before: RecordedFrame, frame: RecordedFrame): Value | undefined {
    let values = this.readings.get(frame);
    if (!values) {
      const inspector = this.inspectStep(before, frame);
      values = this.pins.map(({ path, socket }) => inspector.read(path, socket));
      this.readings.set(frame, values);
    }
    return values[this.pins.indexOf(pin)];
  }

  private inspectStep(before: RecordedFrame, frame: RecordedFrame): Inspector {
    const { session, inspectors, transport } = this;
    const { graph } = frame.version;
    const running = session.running?.analysis.graph === graph ? session.running.analysis : undefined;
    let inspector = inspectors.get(running ?? graph);
    if (!inspector) {
      inspector = new Inspector(running ?? check(graph, { nodes: session.nodes }), transport.stage.world);
      if (inspectors.size >= MAX_INSPECTORS) inspectors.delete([...inspectors.keys()][0]);
      inspectors.set(running ?? graph, inspector);
    }
    return inspector.inspect(before, frame, transport.recorder.recording.rate);
  }

  private stopsAt(frame: number): boolean {
    const pin = this.pins.find(
      (other) => other.use === 'pause' && this.read(other, frame) === true && this.read(other, frame - 1) !== true,
    );
    if (pin) this.hit = { pin, frame };
    return pin !== undefined;
  }
}
