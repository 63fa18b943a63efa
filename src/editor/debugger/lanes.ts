import type { Lanes, Mark, Span } from './track-view.ts';
import type { HostEvent } from '../../runtime/events.ts';
import { GROUNDED } from '../../runtime/slots.ts';
import type { RecordedFrame } from '../../replay/frames.ts';
import type { Recording } from '../../replay/recording.ts';

/** Marks of one kind, and spans of one label, merge when they are closer than this share of the view. */
const GRAIN = 1 / 400;
/** Seconds for which the mouse may rest within one look around. */
const LOOK_GAP = 0.3;

const ARROWS = new Map(Object.entries({ ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' }));
const keyLabel = (code: string): string => ARROWS.get(code) ?? code.replace(/^(Key|Digit)|(?<=.)Left$/, '');

const controlSlots = new WeakMap<readonly string[], [slot: number, label: string][]>();

/** The slots that hold keys and sticks. */
function controlsIn(keys: readonly string[]): [slot: number, label: string][] {
  let slots = controlSlots.get(keys);
  slots ??= keys.flatMap((key, slot): [number, string][] => {
    if (key.startsWith('key.')) return [[slot, keyLabel(key.slice('key.'.length))]];
    return key.startsWith('stick.') ? [[slot, 'Stick']] : [];
  });
  controlSlots.set(keys, slots);
  return slots;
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

function markOf({ call, inputs, restart, teleport }: HostEvent): Omit<Mark, 'frame'> | undefined {
  if (restart ?? teleport) return { kind: 'respawn', label: restart ? 'Respawn' : 'Teleport' };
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
    for (const [slot, label] of controlsIn(keys)) if (values[slot]) addControl(label, number, gap);
    for (const event of frame.events) {
      event.press?.forEach((code) => addControl(keyLabel(code), number, gap));
      if (event.mouse ?? event.camera) addControl('Look', number, Math.max(gap, LOOK_GAP * recording.rate));
      addMark(number, markOf(event));
    }
    addMark(number, editOf(recording.frame(number - 1), frame));
  }
  return { controls, ground, marks };
}
