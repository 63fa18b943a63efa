import type { ReactNode } from 'react';
import { formatNumber, type Reading } from './format.ts';
import { shareOf, type View } from './track-view.ts';

/** A wire's value in each frame from `from` on. It is undefined where the wire did not run, or is not read yet. */
export interface Series {
  from: number;
  values: readonly (Reading | undefined)[];
}

/** The plot's own units. It is stretched to its box. */
const [WIDTH, HEIGHT] = [1000, 100];

const partOf = (value: Reading | undefined, axis: number): number =>
  typeof value === 'object' ? value[axis] : axis === 0 && value !== undefined ? Number(value) : NaN;

function rangeOf(all: readonly Series[]): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (const { values } of all) {
    for (const value of values) {
      const parts = typeof value === 'boolean' ? [0, 1] : typeof value === 'number' ? [value] : (value ?? []);
      for (const part of parts)
        if (Number.isFinite(part)) [least, most] = [Math.min(least, part), Math.max(most, part)];
    }
  }
  if (least > most) return [0, 1];
  return most - least < 1e-3 ? [least - 1, most + 1] : [least, most];
}

/** Frames that share a column are drawn as their least and greatest, so that a spike of one frame still shows. */
function traceOf({ from, values }: Series, axis: number, view: View, heightOf: (value: number) => string): string {
  const stride = Math.ceil((view.to - view.from) / WIDTH);
  let [trace, pen] = ['', 'M'];
  for (let index = 0; index < values.length; index += stride) {
    const parts = values.slice(index, index + stride).map((value) => partOf(value, axis));
    const found = parts.filter(Number.isFinite);
    const x = (shareOf(view, from + index) * WIDTH).toFixed(1);
    if (found.length > 0) trace += `${pen}${x} ${heightOf(Math.min(...found))}V${heightOf(Math.max(...found))}`;
    pen = found.length > 0 ? 'L' : 'M';
  }
  return trace;
}

interface PlotProps {
  view: View;
  series: Series;
  /** The same wire before the past was edited. */
  ghost: Series | undefined;
  type: string;
}

export function Plot({ view, series, ghost, type }: PlotProps): ReactNode {
  const [least, most] = rangeOf(ghost ? [series, ghost] : [series]);
  const heightOf = (value: number): string => (((most - value) / (most - least)) * HEIGHT).toFixed(1);
  const axes = type === 'float' || type === 'bool' ? [0] : [0, 1, 2];
  const lines = (drawn: Series, className: string): ReactNode =>
    axes.map((axis) => (
      <path
        key={axis}
        className={className}
        data-tone={axes.length > 1 ? 'xyz'[axis] : type}
        d={traceOf(drawn, axis, view, heightOf)}
      />
    ));
  return (
    <>
      <svg className="debug-plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden>
        {least < 0 && most > 0 && <path className="debug-zero" d={`M0 ${heightOf(0)}H${WIDTH}`} />}
        {ghost && lines(ghost, 'debug-ghost')}
        {lines(series, 'debug-line')}
      </svg>
      {type !== 'bool' && (
        <span className="debug-extremes">
          <span>{formatNumber(most)}</span>
          <span>{formatNumber(least)}</span>
        </span>
      )}
    </>
  );
}
