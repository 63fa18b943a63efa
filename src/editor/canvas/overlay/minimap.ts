import type { Context } from '../context.ts';
import { drag } from '../input/drag.ts';
import { contains, grow, type Box, type Point } from '../../../layout/geometry.ts';
import { boundsOfScene } from '../model/scene.ts';
import type { ClientPoint } from '../view/camera.ts';
import { setAttributes, svg } from '../view/dom.ts';
import { tintOf } from '../view/node-view.ts';

/** So that a few nodes do not fill the map. */
const MIN_WIDTH = 900;

const outline = ({ x, y, width, height }: Box): string => `M${x},${y}h${width}v${height}h${-width}z`;

/** The whole body in small, with the part in view. Press or drag in it to go there. */
export function createMinimap(context: Context): SVGSVGElement {
  const { state, camera } = context;
  const [shapes, viewRect] = [svg('g'), svg('path', { class: 'lg-minimap-view' })];
  const map = svg('svg', { class: 'lg-minimap', role: 'img', 'aria-label': 'Minimap' }, shapes, viewRect);
  let extent = camera.visible;
  let frame: number | undefined;

  function redraw(): void {
    frame = undefined;
    const { scene } = state;
    const paths = new Map([['frame', [...scene.frames.values(), ...scene.notes.values()].map(outline).join('')]]);
    for (const node of scene.nodes.values()) paths.set(tintOf(node), (paths.get(tintOf(node)) ?? '') + outline(node));
    shapes.replaceChildren(...[...paths].map(([type, d]) => svg('path', { 'data-type': type, d })));
    const bounds = boundsOfScene(scene) ?? camera.visible;
    const { x, y, width, height } = grow(bounds, Math.max(40 + bounds.width / 40, (MIN_WIDTH - bounds.width) / 2));
    setAttributes(map, { viewBox: `${x} ${y} ${width} ${height}` });
    extent = bounds;
    showView();
  }

  /** While everything is in view, the map would only cover some of it. */
  function showView(): void {
    const { visible } = camera;
    const corners: Point[] = [
      [extent.x, extent.y],
      [extent.x + extent.width, extent.y + extent.height],
    ];
    setAttributes(viewRect, { d: outline(visible) });
    if (!map.matches(':active')) setAttributes(map, { hidden: corners.every((corner) => contains(visible, corner)) });
  }

  function goTo({ clientX, clientY }: ClientPoint): void {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
    camera.centreOn([x, y]);
  }

  state.events.on('changed', () => (frame ??= requestAnimationFrame(redraw)));
  camera.events.on('moved', showView);
  map.addEventListener('pointerdown', (event) => {
    goTo(event);
    drag(context, event, { move: goTo });
  });
  redraw();
  return map;
}
