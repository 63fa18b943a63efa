import type { ReactNode } from 'react';
import { placeAt, placeOver, rowsOf, ticksOf, type Lanes, type View } from './track-view.ts';

const ROWS = 3;
/** The share of the track that a command's name needs before the next mark. */
const NAME_ROOM = 0.2;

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
