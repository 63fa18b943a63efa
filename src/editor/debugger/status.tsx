import type { CSSProperties, ReactNode } from 'react';
import { formatNumber } from './format.ts';
import { distanceBetween } from '../../testing/rates.ts';
import { positionIn } from '../../replay/frames.ts';
import type { Debugger, DebugProps } from './debugger.ts';
import { COLORS, seriesColor } from './overlays.ts';
import type { TestResult } from './scenarios.ts';
import { nameOf } from './watches.ts';

/** A stroke in the colour of a line on the stage, and what the line is. */
export function Key({ color, children }: { color: number; children: ReactNode }): ReactNode {
  const style = { '--key': `#${color.toString(16).padStart(6, '0')}` } as CSSProperties;
  return (
    <span className="debug-key" style={style}>
      {children}
    </span>
  );
}

export function describeResult({ failures, expectations }: TestResult): string {
  if (expectations === 0) return 'It expects nothing';
  const all = `${expectations} expectation${expectations === 1 ? '' : 's'}`;
  if (failures.length > 0) return `${failures.length} of ${all} ${failures.length === 1 ? 'fails' : 'fail'}`;
  return `${all} ${expectations === 1 ? 'holds' : 'hold'}`;
}

function describeRevision({ transport }: Debugger): string {
  const { recording, range } = transport.recorder;
  const old = recording.recorded(range);
  const gaps = recording.shown(range).map((frame, index) => distanceBetween(positionIn(frame), positionIn(old[index])));
  const widest = gaps.reduce((a, b) => Math.max(a, b));
  return widest < 0.0005 ? 'The path is the same.' : `Up to ${formatNumber(widest)} m apart.`;
}

function statusText(debug: Debugger): string {
  const { transport, watches, rates, scenarios } = debug;
  const { recording, cursor, range } = transport.recorder;
  const waiting = watches.pins.filter(({ use }) => use === 'pause');
  if (!transport.inspecting) {
    return waiting.length > 0
      ? `Pauses when ${waiting.map(nameOf).join(' or ')} is true.`
      : 'Recording. Drag the track to rewind.';
  }
  if (rates) return `Drift ${formatNumber(rates.drift)} m`;
  if (scenarios.result) return `${describeResult(scenarios.result)} in ${scenarios.result.fileName}`;
  if (watches.hit?.frame === cursor) return `Paused: ${nameOf(watches.hit.pin)} became true.`;
  if (recording.revised) return `${describeRevision(debug)} Resume keeps the new.`;
  return `${((range[1] - range[0]) / recording.rate).toFixed(1)} s. Edit the graph or a parameter to replay it.`;
}

/** One line: what the paths on the stage are, and what has come of the last thing done. */
export function Status({ debug }: DebugProps): ReactNode {
  const { transport, rates, scenarios } = debug;
  const { revised } = transport.recorder.recording;
  const result = rates ? undefined : scenarios.result;
  const text = statusText(debug);
  return (
    <div className="debug-status">
      {rates?.runs.map(({ rate }, index) => (
        <Key key={rate} color={seriesColor(index)}>
          {rate} Hz
        </Key>
      ))}
      {transport.inspecting && !rates && <Key color={COLORS.path}>{revised ? 'New' : 'Path'}</Key>}
      {transport.inspecting && !rates && revised && <Key color={COLORS.ghost}>Old</Key>}
      <span
        className="debug-text"
        role="status"
        aria-label="Timeline"
        title={text}
        data-tone={result?.expectations ? (result.failures.length > 0 ? 'error' : 'success') : undefined}
      >
        {text}
      </span>
    </div>
  );
}
