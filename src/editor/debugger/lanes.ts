import type { Emission, Lanes, Mark, Span } from './track-view.ts';
import type { HostEvent } from '../../runtime/events.ts';
import { GROUNDED } from '../../runtime/slots.ts';
import type { RecordedFrame } from '../../replay/frames.ts';
import { EVENT_PREFIX } from '../../testing/trace.ts';
import type { Recording } from '../../replay/recording.ts';
import { keyLabel } from '../../viewport/devices/controls.ts';

/** Marks of one kind, and spans of one label, merge when they are closer than this share of the view. */
const GRAIN = 1 / 400;
/** Seconds for which the mouse may rest within one look around. */
const LOOK_GAP = 0.3;

type LabelledSlots = [slot: number, label: string][];

const slotsByKeys = new WeakMap<readonly string[], { controls: LabelledSlots; counters: LabelledSlots }>();

/** The slots that hold keys and sticks, and those that count events. */
function slotsIn(keys: readonly string[]): { controls: LabelledSlots; counters: LabelledSlots } {
  const under = (prefix: string, labelOf: (name: string) => string): LabelledSlots =>
    keys.flatMap((key, slot): LabelledSlots =>
      key.startsWith(prefix) ? [[slot, labelOf(key.slice(prefix.length))]] : [],
    );
  const slots = slotsByKeys.get(keys) ?? {
    controls: [...under('key.', String), ...under('stick.', () => 'Stick')],
    counters: under(EVENT_PREFIX, String),
  };
  slotsByKeys.set(keys, slots);
  return slots;
}

/** The events whose counts rose in a step. An edit may have moved their slots, or added them. */
function emittedIn({ state: before }: RecordedFrame, { state: { keys, values } }: RecordedFrame): string[] {
  const countBefore = (slot: number): number =>
    before.values[before.keys === keys ? slot : before.keys.indexOf(keys[slot])] ?? Infinity;
  return slotsIn(keys).counters.flatMap(([slot, name]) => (values[slot] > countBefore(slot) ? name : []));
}

/** Gathers the frames in which things go on into spans, in the order in which they begin. */
function gatherSpans(): [Span[], (label: string, frame: number, gap: number) => void] {
  const spans: Span[] = [];
  const latest = new Map<string, Span>();
  const note = (label: string, frame: number, gap: number): void => {
    const span = latest.get(label);
    if (span && frame - 1 - span.to <= gap) span.to = frame;
    else latest.set(label, spans[spans.push({ from: frame - 1, to: frame, label }) - 1]);
  };
  return [spans, note];
}

function markOf({ call, inputs, restart, teleport, impulse, velocity }: HostEvent): Omit<Mark, 'frame'> | undefined {
  if (restart ?? teleport) return { kind: 'respawn', label: restart ? 'Respawn' : 'Teleport' };
  if (impulse) return { kind: 'command', label: 'Impulse' };
  if (velocity) return { kind: 'command', label: 'Set velocity' };
  const label = call ?? (inputs && Object.keys(inputs).join(', '));
  return label === undefined ? undefined : { kind: 'command', label };
}

function editOf({ version: before }: RecordedFrame, { version }: RecordedFrame): Omit<Mark, 'frame'> | undefined {
  if (before === version) return undefined;
  if (before.graph !== version.graph) return { kind: 'edit', label: 'The graph was edited' };
  const changed = Object.entries(version.parameters).filter(([name, to]) => `${to}` !== `${before.parameters[name]}`);
  const label = changed.map(([name, to]) => `${name} = ${to}`).join(', ');
  return label ? { kind: 'edit', label } : undefined;
}

/** What a timeline shows of the frames between two numbers. */
export function lanesOf(recording: Recording, from: number, to: number): Lanes {
  const grain = Math.floor((to - from) * GRAIN) - 1;
  const gap = grain > 3 ? grain : 0;
  const [[controls, addControl], [ground, addGround]] = [gatherSpans(), gatherSpans()];
  const [modes, addMode] = gatherSpans();
  const events: Emission[] = [];
  const emitted = new Map<string, number>();
  const marks: Mark[] = [];
  const marked = new Map<Mark['kind'], number>();
  const addMark = (frame: number, mark: Omit<Mark, 'frame'> | undefined): void => {
    if (!mark || frame - (marked.get(mark.kind) ?? -Infinity) <= grain * 3) return;
    marked.set(mark.kind, frame);
    marks.push({ frame, ...mark });
  };
  for (let number = recording.clamp(from) + 1; number <= recording.clamp(to); number++) {
    const frame = recording.frame(number);
    const { keys, values } = frame.state;
    if (values[GROUNDED]) addGround('On the ground', number, gap);
    for (const [slot, label] of slotsIn(keys).controls) if (values[slot]) addControl(label, number, gap);
    if (frame.modes.length > 0) addMode(frame.modes.join(' › '), number, gap);
    for (const label of emittedIn(recording.frame(number - 1), frame)) {
      if (number - (emitted.get(label) ?? -Infinity) <= grain) continue;
      emitted.set(label, number);
      events.push({ frame: number, label });
    }
    for (const event of frame.events) {
      event.press?.forEach((code) => addControl(code, number, gap));
      if (event.mouse ?? event.camera) addControl('Look', number, Math.max(gap, LOOK_GAP * recording.rate));
      addMark(number, markOf(event));
    }
    addMark(number, editOf(recording.frame(number - 1), frame));
  }
  return { controls: controls.map((span) => ({ ...span, label: keyLabel(span.label) })), ground, marks, modes, events };
}
