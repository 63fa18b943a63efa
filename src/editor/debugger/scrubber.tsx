import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import type { FrameRange } from '../../replay/recording.ts';
import { wheelPixels } from '../widgets/wheel.ts';
import './debugger.css';
import { placeAt, placeOver, shareOf, type View } from './track-view.ts';

/** A recording, as a track shows and works it. Times are numbers of frames. */
export interface Scrubbing {
  view: View;
  first: number;
  last: number;
  cursor: number;
  /** Undefined while play goes on. */
  range: FrameRange | undefined;
  seek(frame: number): void;
  choose(range: FrameRange | undefined): void;
  /** Above 1, more is shown. */
  zoom(factor: number): void;
}

function keyActions(scrubbing: Scrubbing, far: boolean): Record<string, (() => void) | undefined> {
  const { view, first, last, cursor, range = [first, last], seek, choose, zoom } = scrubbing;
  const stride = far ? view.rate : 1;
  return {
    ArrowLeft: () => seek(cursor - stride),
    ArrowRight: () => seek(cursor + stride),
    PageUp: () => seek(cursor - 10 * view.rate),
    PageDown: () => seek(cursor + 10 * view.rate),
    Home: () => seek(first),
    End: () => seek(last),
    i: () => choose([cursor, range[1] > cursor ? range[1] : last]),
    o: () => choose([range[0] < cursor ? range[0] : first, cursor]),
    Escape: () => choose(undefined),
    '+': () => zoom(1 / 2),
    '=': () => zoom(1 / 2),
    '-': () => zoom(2),
  };
}

interface ScrubberProps {
  /** A function, since several keys may come before the track is drawn again. */
  read(): Scrubbing;
  label: string;
  className: string;
  /** With them, the ends of the range can be dragged. */
  handles?: boolean;
  children: ReactNode;
}

/** A track with a cursor. A drag scrubs, and with Shift it chooses a range. */
export function Scrubber({ read, label, className, handles, children }: ScrubberProps): ReactNode {
  const scrubbing = read();
  const { view, first, last, cursor, range } = scrubbing;
  /** `anchor` is the end of the range that stays, when the drag chooses one. */
  const drag = useRef<{ anchor: number | undefined }>(undefined);

  function frameAt({ clientX, currentTarget }: PointerEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    // A little past the edge, so that a drag out there moves the view along.
    const share = Math.max(-0.02, Math.min(1.02, (clientX - left) / width));
    return Math.round(view.from + share * (view.to - view.from));
  }

  function follow(event: PointerEvent): void {
    if (!drag.current) return;
    const { anchor } = drag.current;
    if (anchor === undefined) scrubbing.seek(frameAt(event));
    else if (anchor !== frameAt(event)) scrubbing.choose([anchor, frameAt(event)]);
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const other = (event.target as HTMLElement).dataset.otherEnd;
    drag.current = { anchor: other ? Number(other) : event.shiftKey ? frameAt(event) : undefined };
    event.currentTarget.setPointerCapture(event.pointerId);
    if (!other) follow(event);
  }

  function onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = keyActions(read(), event.shiftKey)[event.key.length > 1 ? event.key : event.key.toLowerCase()];
    if (action) event.preventDefault();
    action?.();
  }

  const isShown = (frame: number): boolean => shareOf(view, frame) >= 0 && shareOf(view, frame) <= 1;
  return (
    <div
      className={`debug-track ${className}`}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={first}
      aria-valuemax={last}
      aria-valuenow={cursor}
      aria-valuetext={`${(cursor / view.rate).toFixed(2)} s, frame ${cursor}`}
      onPointerDown={press}
      onPointerMove={follow}
      onLostPointerCapture={() => (drag.current = undefined)}
      onWheel={(event) =>
        handles && scrubbing.zoom(2 ** Math.max(-1, Math.min(1, wheelPixels(event.nativeEvent)[1] / 300)))
      }
      onKeyDown={onKey}
    >
      {range && <div className="debug-range" style={placeOver(view, ...range)} />}
      {children}
      {handles &&
        range?.map(
          (end, index) =>
            isShown(end) && (
              <div
                key={index}
                className="debug-handle"
                title={`The ${index ? 'end' : 'start'} of the range that is drawn, replayed and saved`}
                data-end={index}
                data-other-end={range[1 - index]}
                style={placeAt(view, end)}
              />
            ),
        )}
      {isShown(cursor) && <div className="debug-cursor" style={placeAt(view, cursor)} />}
    </div>
  );
}
