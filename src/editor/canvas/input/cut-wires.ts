import { setInput } from '../../../graph/edits/nodes.ts';
import type { Context } from '../context.ts';
import { type Point } from '../../../layout/geometry.ts';
import { pointsAlong } from '../../../layout/wires.ts';
import { element, svg } from '../view/dom.ts';
import { drag } from './drag.ts';

/** Whether `c` lies to the left of the line from `a` to `b`. */
const isLeft = (a: Point, b: Point, c: Point): boolean => (b[0] - a[0]) * (c[1] - a[1]) < (b[1] - a[1]) * (c[0] - a[0]);

function crosses(a: Point, b: Point, line: readonly Point[]): boolean {
  return line.slice(1).some((d, index) => {
    const c = line[index];
    return isLeft(a, b, c) !== isLeft(a, b, d) && isLeft(c, d, a) !== isLeft(c, d, b);
  });
}

/** Removes every wire that a stroke of the pointer crosses. */
export function cutWires(context: Context, down: PointerEvent): void {
  const { state, camera, renderer } = context;
  const stroke = [camera.toCanvas(down)];
  const line = svg('polyline');
  const overlay = element('div', {}, svg('svg', { class: 'lg-cut-line' }, line));
  drag(context, down, {
    start: () => renderer.area.area.content.add(overlay),
    move(event) {
      stroke.push(camera.toCanvas(event));
      line.setAttribute('points', stroke.join(' '));
    },
    end() {
      overlay.remove();
      const cut = [...state.scene.wires.values()].filter((wire) => {
        const curve = pointsAlong(wire);
        return stroke.slice(1).some((point, index) => crosses(stroke[index], point, curve));
      });
      state.edit('Cut wires', ...cut.map(({ to }) => setInput(to, undefined)));
    },
    cancel: () => overlay.remove(),
  });
}
