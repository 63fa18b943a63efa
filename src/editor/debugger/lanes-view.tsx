import type { CSSProperties, ReactNode } from 'react';
import {
  labelledOf,
  placeAt,
  placeOver,
  rowsOf,
  ticksOf,
  type Emission,
  type Lanes,
  type Span,
  type View,
} from './track-view.ts';

const ROWS = 3;
/** The share of the track that a command's name needs before the next mark. */
const NAME_ROOM = 0.2;

/** The share of the track that one letter of an event's name takes, about. */
const LETTER_WIDTH = 0.013;

/** A colour for each of some names. Neighbours in the list get hues that are far apart. */
const hueOf = (names: readonly string[], name: string): CSSProperties =>
  ({ '--hue': (150 + 137.5 * names.indexOf(name)) % 360 }) as CSSProperties;

export function Ruler({ view }: { view: View }): ReactNode {
  return ticksOf(view).map((seconds) => (
    <span key={seconds} className="debug-tick" style={placeAt(view, seconds * view.rate)}>
      {seconds} s
    </span>
  ));
}

/** What was pressed, called and touched, over time. */
export function LanesView({ view, lanes }: { view: View; lanes: Lanes }): ReactNode {
  const rows = rowsOf(lanes.controls, ROWS);
  const named = lanes.marks.filter(({ kind, frame }, index) => {
    const next = lanes.marks[index + 1]?.frame ?? Infinity;
    return kind === 'command' && (next < frame || next - frame > NAME_ROOM * (view.to - view.from));
  });
  return (
    <>
      <Ruler view={view} />
      {lanes.controls.map(({ from, to, label }, index) => (
        <span key={index} className="debug-span" data-row={rows[index]} title={label} style={placeOver(view, from, to)}>
          {label}
        </span>
      ))}
      {lanes.ground.map(({ from, to, label }, index) => (
        <span key={index} className="debug-ground" title={label} style={placeOver(view, from, to)} />
      ))}
      {named.map(({ frame, label }) => (
        <span key={frame} className="debug-mark-name" style={placeAt(view, frame)}>
          {label}
        </span>
      ))}
      {lanes.marks.map(({ frame, kind, label }, index) => (
        <span key={index} className="debug-mark" data-kind={kind} title={label} style={placeAt(view, frame)} />
      ))}
    </>
  );
}

/** `names` are all of the graph's modes. */
export function ModeLane({ view, spans, names }: { view: View; spans: Span[]; names: string[] }): ReactNode {
  return (
    <div className="debug-modes">
      {spans.map(({ from, to, label }, index) => (
        <span
          key={index}
          title={`Mode: ${label}`}
          style={{ ...placeOver(view, from, to), ...hueOf(names, label.split(' › ').at(-1) ?? '') }}
        >
          {label}
        </span>
      ))}
    </div>
  );
}

/** `names` are all of the graph's events. */
export function EventLane({ view, events, names }: { view: View; events: Emission[]; names: string[] }): ReactNode {
  const labelled = new Set(labelledOf(view, events, (label) => (label.length + 1) * LETTER_WIDTH));
  return (
    <div className="debug-events">
      {events.map((event, index) => (
        <span
          key={index}
          title={`Event: ${event.label}`}
          style={{ ...placeAt(view, event.frame), ...hueOf(names, event.label) }}
        >
          {labelled.has(event) && <small>{event.label}</small>}
        </span>
      ))}
    </div>
  );
}
