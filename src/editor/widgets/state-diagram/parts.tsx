import type { CSSProperties, ReactNode } from 'react';
import { clamp, type Box, type Point } from '../../../layout/geometry.ts';
import { MONO_CHARACTER } from '../../../layout/metrics.ts';
import type { ArrowPath } from '../../../layout/state-diagram.ts';
import type { DiagramArrow, DiagramState } from './types.ts';

const LABEL_LENGTH = { min: 12, max: 24 };

/** As much of a label as fits between the arrow's boxes. A steep arrow has room on both sides. */
export function shortLabelOf({ label }: DiagramArrow, { points, tip }: ArrowPath): string {
  const room = Math.max(Math.abs(tip[0] - points[0][0]), 2 * Math.abs(tip[1] - points[0][1]));
  const length = clamp(Math.floor(room / MONO_CHARACTER) - 3, LABEL_LENGTH.min, LABEL_LENGTH.max);
  const line = label.replace(/\s+/g, ' ');
  return line.length > length ? `${line.slice(0, length - 1)}…` : line;
}

export const styleOf = ({ x, y, width, height }: Box): CSSProperties => ({ left: x, top: y, width, height });

/** The dot that a transition is dragged from. */
export function Handle(): ReactNode {
  return <span className="diagram-handle" title="Drag to another box to add a transition" />;
}

interface StateBoxProps {
  state: DiagramState;
  box: Box;
  initial: boolean;
  active: boolean;
  selected: boolean;
  children: ReactNode;
}

export function StateBox({ state, box, initial, active, selected, children }: StateBoxProps): ReactNode {
  const { name, detail, description, problem } = state;
  return (
    <div
      className="diagram-state"
      role="button"
      tabIndex={0}
      aria-label={name}
      aria-description={[detail, problem?.message].filter(Boolean).join('. ')}
      aria-current={active}
      aria-pressed={selected}
      title={problem?.message ?? description}
      data-state={name}
      data-initial={initial || undefined}
      data-severity={problem?.severity}
      style={styleOf(box)}
    >
      <strong>{name}</strong>
      <small>{detail}</small>
      {children}
    </div>
  );
}

interface ArrowProps {
  arrow: DiagramArrow;
  route: ArrowPath;
  /** What to call the source of an arrow with no `from`. */
  any: string;
  selected: boolean;
  /** Where its label goes, if it is shown. */
  labelAt: Point | undefined;
}

export function Arrow({ arrow, route, any, selected, labelAt }: ArrowProps): ReactNode {
  const { from = any, to, label, transition, owner, problem } = arrow;
  const name = `${from} to ${to}: ${label}`;
  return (
    <g
      className="diagram-arrow"
      {...(transition === undefined ? { role: 'img' } : { role: 'button', tabIndex: 0, 'aria-pressed': selected })}
      aria-label={name}
      data-transition={transition}
      data-owner={owner}
      data-selected={selected || undefined}
      data-severity={problem?.severity}
    >
      <title>{problem?.message ?? name}</title>
      <path className="diagram-hit-area" d={route.path} />
      <path d={route.path} />
      <polygon points="1,0 -8,-4.5 -8,4.5" transform={`translate(${route.tip}) rotate(${route.angle})`} />
      {labelAt && (
        <text x={labelAt[0]} y={labelAt[1]}>
          {shortLabelOf(arrow, route)}
        </text>
      )}
    </g>
  );
}
