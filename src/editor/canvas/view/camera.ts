import { createNanoEvents } from 'nanoevents';
import type { Area } from 'rete-area-plugin';
import { centreOf, clamp, type Box, type Point } from '../../../layout/geometry.ts';
import type { ClientPoint } from '../../widgets/popover.tsx';

export type { ClientPoint };

/** A point of the canvas is drawn at `k` times itself plus (`x`, `y`). */
export interface View {
  x: number;
  y: number;
  k: number;
}

export const ZOOM = { min: 0.03, max: 2.5 };
/** Pixels kept clear around what is brought into view. The toolbar is at the top. */
const MARGIN = { side: 18, top: 50, bottom: 34 };

/** Which part of the canvas is in view. */
export class Camera {
  readonly events = createNanoEvents<{ moved(): void }>();
  width = 0;
  height = 0;
  /** Pixels at the edges that a panel covers. What is fitted keeps clear of them, unless little else is left. */
  covered = { left: 0, bottom: 0 };
  readonly #area: Area;
  readonly #container: HTMLElement;

  constructor(area: Area, container: HTMLElement) {
    this.#area = area;
    this.#container = container;
    this.measure();
  }

  get view(): View {
    return { ...this.#area.transform };
  }

  set view(view: View) {
    // Rete moves a few promises later, and callers go on to use the new view at once.
    Object.assign(this.#area.transform, view);
    void this.#area.translate(view.x, view.y);
    this.events.emit('moved');
  }

  get visible(): Box {
    const { x, y, k } = this.view;
    return { x: -x / k, y: -y / k, width: this.width / k, height: this.height / k };
  }

  measure(): void {
    [this.width, this.height] = [this.#container.clientWidth, this.#container.clientHeight];
  }

  toCanvas({ clientX, clientY }: ClientPoint): Point {
    const [{ left, top }, { x, y, k }] = [this.#container.getBoundingClientRect(), this.view];
    return [(clientX - left - x) / k, (clientY - top - y) / k];
  }

  toClient([canvasX, canvasY]: Point): ClientPoint {
    const [{ left, top }, { x, y, k }] = [this.#container.getBoundingClientRect(), this.view];
    return { clientX: left + x + canvasX * k, clientY: top + y + canvasY * k };
  }

  /** In pixels. */
  panBy(right: number, down: number): void {
    const { x, y, k } = this.view;
    this.view = { x: x - right, y: y - down, k };
  }

  centreOn([x, y]: Point, zoom = this.view.k): void {
    const k = clamp(zoom, ZOOM.min, ZOOM.max);
    this.view = { x: Math.round(this.width / 2 - x * k), y: Math.round(this.height / 2 - y * k), k };
  }

  /** The `pivot` stays where it is on the screen. */
  zoomBy(factor: number, pivot = centreOf(this.visible)): void {
    const { x, y, k } = this.view;
    const next = clamp(k * factor, ZOOM.min, ZOOM.max);
    this.view = { x: x + pivot[0] * (k - next), y: y + pivot[1] * (k - next), k: next };
  }

  /** Shows all of a box, never enlarged. If that takes less than the `least` zoom, it shows its top left at that zoom. */
  fit(box: Box, least = ZOOM.min): void {
    const left = MARGIN.side + (this.covered.left < this.width / 2 ? this.covered.left : 0);
    const bottom = Math.max(MARGIN.bottom, this.covered.bottom);
    const room = { width: this.width - left - MARGIN.side, height: this.height - MARGIN.top - bottom };
    const k = clamp(Math.min(room.width / box.width, room.height / box.height), least, 1);
    const x = left + Math.max(0, room.width - box.width * k) / 2 - box.x * k;
    const y = MARGIN.top + Math.max(0, room.height - box.height * k) / 2 - box.y * k;
    this.view = { x: Math.round(x), y: Math.round(y), k };
  }

  /** Pans as little as will show a box. */
  bringIntoView(box: Box): void {
    const { x, y, k } = this.view;
    const [left, top] = [x + box.x * k, y + box.y * k];
    const right = Math.min(Math.max(0, left + box.width * k + MARGIN.side - this.width), left - MARGIN.side);
    const down = Math.min(
      Math.max(0, top + box.height * k + Math.max(MARGIN.bottom, this.covered.bottom) - this.height),
      top - MARGIN.top,
    );
    if (right !== 0 || down !== 0) this.panBy(right, down);
  }
}
