import { keyLabel, type Control } from './controls.ts';
import { outsideDeadZone } from './gamepad.ts';
import type { DeviceState } from './signals.ts';

/** A stick and buttons over the element, which appear on a touch screen. */
export interface TouchControls {
  show(controls: readonly Control[]): void;
}

/** In pixels, at full size. `top` stays free, for the game's own buttons. */
const SIZES = { stick: 132, knob: 44, button: 64, gap: 12, margin: 20, top: 48 };
/** The controls shrink to fit a small element, down to this share of their size. */
const MIN_SCALE = 0.45;

const scaled = (pixels: number): string => `calc(${pixels}px * var(--touch-scale, 1))`;
const square = (pixels: number): string => `flex:none;width:${scaled(pixels)};height:${scaled(pixels)};`;

/** The largest scale at which the sticks, and the buttons in rows between them, fit an element. */
function scaleToFit(width: number, height: number, sticks: number, buttons: number): number {
  const { stick, button, gap, margin, top } = SIZES;
  let scale = 1;
  for (; scale > MIN_SCALE; scale -= 0.05) {
    const room = width / scale - 2 * margin - sticks * (stick + gap);
    const rows = buttons && Math.ceil(buttons / Math.max(0, Math.floor((room + gap) / (button + gap))));
    const needed = Math.max(sticks && stick, rows * (button + gap) - gap) + margin;
    if (room >= 0 && needed * scale <= height - top) break;
  }
  return scale;
}

// Styles are set through the DOM, so that a game needs no style sheet and a strict content security policy holds.
const ROUND =
  'box-sizing:border-box;border-radius:50%;border:2px solid #fffa;background:#1117;pointer-events:auto;' +
  'touch-action:none;display:grid;place-items:center;color:#fff;' +
  `font:600 max(9px, ${scaled(12)}) system-ui,sans-serif;overflow:hidden;`;

function part(style: string, label?: string): HTMLElement {
  const element = document.createElement('div');
  element.style.cssText = style;
  if (label !== undefined) element.dataset.touch = label;
  return element;
}

/** Calls `move` while one finger is down on the element, and `end` when it lifts. */
function followFinger(element: HTMLElement, move: (event: PointerEvent) => void, end: () => void): void {
  element.onpointerdown = (event) => {
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    move(event);
  };
  element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && move(event);
  element.onpointerup = element.onpointercancel = end;
  element.oncontextmenu = (event) => event.preventDefault();
}

function createStick(side: 'Left' | 'Right', { sticks }: DeviceState): HTMLElement {
  const base = part(ROUND + square(SIZES.stick), `${side} stick`);
  const knob = base.appendChild(part(`${square(SIZES.knob)}border-radius:50%;background:#fffc`));
  const tilt = (x: number, y: number): void => {
    const percent = 100 / Math.max(1, Math.hypot(x, y));
    knob.style.translate = `${x * percent}% ${-y * percent}%`;
    [sticks[`${side}X`], sticks[`${side}Y`]] = outsideDeadZone(x, y);
  };
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = base.getBoundingClientRect();
    // Full tilt is one knob's width from the centre.
    const reach = (width * SIZES.knob) / SIZES.stick;
    tilt((clientX - left - width / 2) / reach, (top + height / 2 - clientY) / reach);
  };
  followFinger(base, follow, () => tilt(0, 0));
  return base;
}

function createButton(label: string, code: string, source: DeviceState): HTMLElement {
  const button = part(`${ROUND}${square(SIZES.button)}text-align:center`, label);
  button.textContent = label;
  const hold = (held: boolean): void => {
    source.set(code, held);
    button.style.background = held ? '#fff6' : '#1117';
  };
  followFinger(
    button,
    () => hold(true),
    () => hold(false),
  );
  return button;
}

/** One button for a button, and one for each direction of an axis that has no stick. */
function buttonsFor({ name, positive = [], negative = [], stick, mouse }: Control, source: DeviceState): HTMLElement[] {
  if (stick || mouse) return [];
  const codes = [...negative.slice(0, 1), ...positive.slice(0, 1)];
  return codes.map((code) => createButton(codes.length > 1 ? `${name} ${keyLabel(code)}` : name, code, source));
}

export function createTouchControls(element: HTMLElement, source: DeviceState, signal: AbortSignal): TouchControls {
  const layer = part(
    `position:absolute;box-sizing:border-box;padding:${scaled(SIZES.margin)};gap:${scaled(SIZES.gap)};` +
      'display:none;align-items:flex-end;' +
      'pointer-events:none;user-select:none;-webkit-user-select:none',
  );
  const buttons = part(`flex:1;display:flex;flex-flow:row-reverse wrap-reverse;gap:${scaled(SIZES.gap)}`);
  const cover = (): void => {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = element;
    Object.assign(layer.style, { left: `${offsetLeft}px`, top: `${offsetTop}px` });
    Object.assign(layer.style, { width: `${offsetWidth}px`, height: `${offsetHeight}px` });
    const scale = scaleToFit(offsetWidth, offsetHeight, layer.childElementCount - 1, buttons.childElementCount);
    layer.style.setProperty('--touch-scale', String(scale));
  };
  const sizes = new ResizeObserver(() => {
    // The element may join the page after the character is made.
    if (layer.parentNode !== element.parentNode) element.after(layer);
    cover();
  });
  const reveal = (): void => {
    layer.style.display = 'flex';
    sizes.observe(element);
  };

  if (matchMedia('(pointer: coarse)').matches) reveal();
  element.addEventListener('pointerdown', (event) => event.pointerType === 'touch' && reveal(), { signal });
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    layer.remove();
  });

  let shown = '';
  return {
    show(controls) {
      // A hot swap must not take a control from under a finger.
      if (shown === JSON.stringify(controls)) return;
      shown = JSON.stringify(controls);
      source.releaseAll();
      const stickFor = (side: 'Left' | 'Right'): HTMLElement[] =>
        controls.some(({ stick, mouse }) => stick?.startsWith(side) && !mouse) ? [createStick(side, source)] : [];
      // The first button is in the corner, under the thumb.
      const jumpFirst = [...controls].sort((a, b) => Number(b.name === 'Jump') - Number(a.name === 'Jump'));
      buttons.replaceChildren(...jumpFirst.flatMap((control) => buttonsFor(control, source)));
      layer.replaceChildren(...stickFor('Left'), buttons, ...stickFor('Right'));
      cover();
    },
  };
}
