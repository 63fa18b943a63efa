import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { formatNumber, formatReading } from './format.ts';
import { Ruler } from './lanes-view.tsx';
import { Plot } from './plot.tsx';
import { Scrubber } from './scrubber.tsx';
import { IconButton } from '../widgets/buttons.tsx';
import { describeDrift } from '../../replay/drift.ts';
import type { DebugProps } from './debugger.ts';
import { arrowColor, seriesColor } from './overlays.ts';
import { Key, describeResult } from './status.tsx';
import { nameOf, type Pin } from './watches.ts';

/** Milliseconds for which a plot may read frames before it is drawn. It goes on in the next drawing. */
const READING_TIME = 24;
const MAX_FAILURES = 50;

interface PinProps extends DebugProps {
  pin: Pin;
}

function PinName({ debug, pin }: PinProps): ReactNode {
  const value = debug.watches.read(pin);
  const reveal = (): void =>
    debug.app.canvas.reveal({ subgraph: pin.subgraph, node: pin.path.split('/').at(-1) ?? '' });
  return (
    <div className="debug-name">
      <button
        type="button"
        className="debug-link debug-pin"
        title="Show the node"
        aria-label={nameOf(pin)}
        onClick={reveal}
      >
        {/* A long path breaks after a slash. */}
        {nameOf(pin)
          .split(/(?<=\/)/)
          .map((part, index) => (
            <span key={index}>{part}</span>
          ))}
      </button>
      <IconButton icon={X} label={`Unpin ${nameOf(pin)}`} onClick={() => debug.watches.toggle(pin, pin.use)} />
      {pin.use === 'plot' && (
        <output aria-live="off" aria-label={nameOf(pin)}>
          {typeof value === 'object'
            ? value.map((part, axis) => (
                <span key={axis} data-tone={'xyz'[axis]}>
                  {formatNumber(part)}
                </span>
              ))
            : value === undefined
              ? 'did not run'
              : formatReading(value)}
        </output>
      )}
    </div>
  );
}

function PinPlot({ debug, pin }: PinProps): ReactNode {
  const { view, watches } = debug;
  const { recording } = debug.transport.recorder;
  const visible = [recording.clamp(view.from - 1), recording.clamp(view.to)] as const;
  const deadline = performance.now() + READING_TIME;
  const series = watches.series(pin, visible[0], recording.shown(visible), deadline);
  const ghost = recording.revised && watches.series(pin, visible[0], recording.recorded(visible), deadline);
  useEffect(() => {
    if (!series.whole || ghost?.whole === false) debug.refresh();
  });
  return (
    <Scrubber read={() => debug.scrubbing} label={`Plot of ${nameOf(pin)}`} className="debug-chart">
      <Plot view={view} series={series} ghost={ghost} type={pin.type} />
    </Scrubber>
  );
}

function Pins({ debug }: DebugProps): ReactNode {
  const [plots, arrows, pauses] = ['plot', 'arrow', 'pause'].map((use) =>
    debug.watches.pins.filter((pin) => pin.use === use),
  );
  const row = (pin: Pin, content: ReactNode): ReactNode => (
    <div key={`${pin.use} ${nameOf(pin)}`} className="debug-row">
      <PinName debug={debug} pin={pin} />
      {content}
    </div>
  );
  return (
    <>
      {plots.length > 0 && (
        <div className="debug-row">
          <span />
          <div className="debug-axis" aria-hidden>
            <Ruler view={debug.view} />
          </div>
        </div>
      )}
      {plots.map((pin) => row(pin, <PinPlot debug={debug} pin={pin} />))}
      {arrows.map((pin, index) => row(pin, <Key color={arrowColor(index)}>An arrow on the character</Key>))}
      {pauses.map((pin) => row(pin, <p>Pauses when it becomes true</p>))}
    </>
  );
}

function Rates({ debug }: DebugProps): ReactNode {
  if (!debug.rates) return null;
  const { runs, drift, between, first } = debug.rates;
  return (
    <section aria-label="Step rates">
      <h3>
        The range ends {formatNumber(drift)} m apart at {between[0]} and {between[1]} Hz
        <IconButton icon={X} label="Close the comparison" onClick={() => debug.closeRates()} />
      </h3>
      {first ? (
        <p>
          The first node to drift is{' '}
          <button type="button" className="debug-link" onClick={() => debug.app.canvas.reveal(first.place)}>
            {first.node} ({first.type})
          </button>
          . {describeDrift(first, debug.transport.recorder.range[0] / debug.view.rate)}
        </p>
      ) : (
        <p>No node drifts. A small gap comes from longer steps, and from when each rate first sees a key.</p>
      )}
      <table>
        <tbody>
          {runs.map(({ rate, position, yaw }, index) => (
            <tr key={rate}>
              <th scope="row">
                <Key color={seriesColor(index)}>{rate} Hz</Key>
              </th>
              <td>ends at {formatReading(position)}</td>
              <td>facing {formatNumber(yaw)}°</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Failures({ debug }: DebugProps): ReactNode {
  const { result } = debug.scenarios;
  if (!result) return null;
  const pinned = Object.entries(result.pinned ?? {}).map(([name, value]) => `${name} to ${value}`);
  return (
    <section aria-label="Expectations">
      <h3 data-tone={result.failures.length > 0 ? 'error' : 'success'}>
        {describeResult(result)} in {result.fileName}
      </h3>
      {pinned.length > 0 && <p>It sets {pinned.join(', ')}.</p>}
      <ul>
        {result.failures.slice(0, MAX_FAILURES).map(({ index, frame, message }) => (
          <li key={index}>
            <button type="button" className="debug-link" onClick={() => debug.transport.seek(frame)}>
              {message}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function WatchPanel({ debug }: DebugProps): ReactNode {
  if (!debug.rates && !debug.scenarios.result && debug.watches.pins.length === 0) {
    return (
      <p className="ui-empty">
        Right-click a wire or a socket to plot it here, to show a vector as an arrow, or to pause when it becomes true.
      </p>
    );
  }
  return (
    <div className="debug-watch">
      <Rates debug={debug} />
      <Pins debug={debug} />
      <Failures debug={debug} />
    </div>
  );
}
