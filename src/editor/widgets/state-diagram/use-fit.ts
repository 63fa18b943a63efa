import { useLayoutEffect, useState, type RefObject } from 'react';
import { clamp, type Box } from '../../../layout/geometry.ts';

/** Below this the names could not be read, so a larger diagram scrolls. */
const MIN_SCALE = 0.5;
const MAX_SCALE = 1.15;

/** A point of the diagram is drawn at `scale` times itself plus (`x`, `y`), in an area of `width` by `height`. */
export interface Fit extends Box {
  scale: number;
}

/** Scales and centres `bounds` in an element, and follows the element's size. */
export function useFit(element: RefObject<HTMLElement | null>, bounds: Box): Fit {
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return undefined;
    const measure = (): void => setRoom({ width: target.clientWidth, height: target.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  const scale = clamp(Math.min(room.width / bounds.width, room.height / bounds.height), MIN_SCALE, MAX_SCALE);
  const [width, height] = [
    Math.max(room.width, Math.floor(bounds.width * scale)),
    Math.max(room.height, Math.floor(bounds.height * scale)),
  ];
  const [x, y] = [
    (width - bounds.width * scale) / 2 - bounds.x * scale,
    (height - bounds.height * scale) / 2 - bounds.y * scale,
  ];
  return { x, y, width, height, scale };
}
