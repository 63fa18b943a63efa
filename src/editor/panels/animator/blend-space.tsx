import { useState, type PointerEvent, type ReactNode } from 'react';
import type { Blend } from '../../../graph/animator-schema.ts';
import { motionsIn } from '../../../graph/animator-presets.ts';
import { usePanelServices, useLive } from '../../panel-context.ts';
import { stepWithin, tidy, type Range } from '../../widgets/numbers.ts';
import { placeLabels } from './labels.ts';
import { axesOf, labelOf, pointOf, withChildAt, type Point, type Tree } from './trees.ts';

interface BlendSpaceProps {
  tree: Tree;
  layer: string;
  onChange(tree: Tree): void;
}

/** In the drawing's own units. */
const WIDTH = 360;
const MARGIN = { x: 44, y: 22 };
const HEIGHT = { line: 66, plane: 150 };

function rangeOf(values: readonly number[]): Range {
  const [min, max] = [Math.min(0, ...values), Math.max(0, ...values)];
  return max > min ? { min, max } : { min, max: min + 1 };
}

/** Maps a range to a part of the drawing, and back. */
function scaleOf(range: Range, from: number, to: number): { at(value: number): number; valueAt(at: number): number } {
  const perUnit = (to - from) / (range.max - range.min);
  const step = stepWithin(range);
  return {
    at: (value) => from + (value - range.min) * perUnit,
    valueAt: (at) => tidy(Math.round((range.min + (at - from) / perUnit) / step) * step),
  };
}

const clamp = (value: number, size: number): number => Math.max(6, Math.min(size - 6, value));

/** A ring whose size is the child's share of what is playing. */
function Weight({ layer, blend }: { layer: string; blend: Blend }): ReactNode {
  const share = useLive((live) => {
    const sum = [...new Set(motionsIn(blend))].reduce((total, motion) => total + live.weightOf(layer, motion), 0);
    return Math.round(Math.min(1, sum) * 50) / 50;
  });
  return <circle className="blend-weight" r={16 * Math.sqrt(share)} />;
}

function LivePoint({ tree, place }: { tree: Tree; place(point: Point): Point }): ReactNode {
  const axes = axesOf(tree);
  const text = useLive((live) => axes.map((name) => (live.animatorParameter(name) ?? 0).toFixed(2)).join(' '));
  const values = text.split(' ').map((value) => Number(value) + 0);
  const [x, y] = place([values[0], values[1] ?? 0]);
  return (
    <>
      <text className="blend-reading" x={6} y={12}>
        {axes.map((name, axis) => `${name} ${values[axis].toFixed(2)}`).join('   ')}
      </text>
      <circle className="blend-live" data-testid="live-point" cx={x} cy={y} r={4} />
    </>
  );
}

/** A tree's children on its line or plane, where they can be dragged, and the point that is playing. */
export function BlendSpace({ tree, layer, onChange }: BlendSpaceProps): ReactNode {
  const { editing } = usePanelServices();
  // The scale stays as it was while a child is dragged, or the child would run away from the pointer.
  const [drag, setDrag] = useState<{ child: number; points: Point[] }>();
  const isLine = tree.type === '1d';
  const height = isLine ? HEIGHT.line : HEIGHT.plane;
  const points = tree.children.map(({ at }) => pointOf(at));
  const [rangeX, rangeY] = [0, 1].map((axis) => rangeOf((drag?.points ?? points).map((point) => point[axis])));
  const scaleX = scaleOf(rangeX, MARGIN.x, WIDTH - MARGIN.x);
  const scaleY = scaleOf(rangeY, height - MARGIN.y, MARGIN.y);
  const place = ([x, y]: Point): Point => [clamp(scaleX.at(x), WIDTH), isLine ? 42 : clamp(scaleY.at(y), height)];
  const [originX, originY] = place([0, 0]);
  const labels = tree.children.map(({ motion }, index) => ({ text: labelOf(motion), at: place(points[index]) }));
  const offsets = placeLabels(labels, WIDTH);

  function onPointerMove({ currentTarget, clientX, clientY }: PointerEvent<SVGGElement>): void {
    const toDrawing = currentTarget.ownerSVGElement?.getScreenCTM()?.inverse();
    if (!drag || !toDrawing) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
    onChange(withChildAt(tree, drag.child, [scaleX.valueAt(x), scaleY.valueAt(y)]));
  }

  return (
    <svg
      className="blend-space"
      data-line={isLine}
      viewBox={`0 0 ${WIDTH} ${height}`}
      role="img"
      aria-label={`Blend space of ${axesOf(tree).join(' and ')}`}
    >
      <line x1={-WIDTH} x2={2 * WIDTH} y1={originY} y2={originY} />
      {!isLine && <line x1={originX} x2={originX} y1={0} y2={height} />}
      {tree.children.map(({ motion }, index) => (
        <g
          key={index}
          className="blend-child"
          transform={`translate(${labels[index].at.join(' ')})`}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            editing.hold();
            setDrag({ child: index, points });
          }}
          onPointerMove={onPointerMove}
          onLostPointerCapture={() => setDrag(undefined)}
        >
          <Weight layer={layer} blend={motion} />
          <circle className="blend-grip" r={10} />
          <rect x={-4} y={-4} width={8} height={8} transform="rotate(45)" />
          <title>{labels[index].text}</title>
          {offsets[index] && (
            <text x={offsets[index][0]} y={offsets[index][1]}>
              {labels[index].text}
            </text>
          )}
        </g>
      ))}
      <LivePoint tree={tree} place={place} />
    </svg>
  );
}
