/** Pixels for each `deltaMode`: a pixel, a line and a page. Three lines are one notch, which is 100 pixels in Chrome. */
const PIXELS = [1, 100 / 3, 600];

/** How far a wheel event scrolls, in pixels, whichever unit the browser reports. */
export function wheelPixels(event: Pick<WheelEvent, 'deltaMode' | 'deltaX' | 'deltaY'>): [x: number, y: number] {
  const scale = PIXELS[event.deltaMode];
  return [event.deltaX * scale, event.deltaY * scale];
}
