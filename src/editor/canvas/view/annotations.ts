import type { Box } from '../../../layout/geometry.ts';
import type { Scene } from '../model/scene.ts';
import { element, setAttributes, setText } from './dom.ts';

/** The theme gives each a shade for dark and for light. A file may also give a colour as `#rrggbb`. */
export const FRAME_COLORS = ['grey', 'blue', 'green', 'yellow', 'orange', 'red', 'pink', 'purple'];

export function placeBox(target: HTMLElement, { x, y, width, height }: Box, style = ''): void {
  setAttributes(target, {
    style: `transform:translate(${x}px,${y}px);width:${width}px;min-height:${height}px;${style}`,
  });
}

function tintOf(color = 'grey'): string {
  return /^#([\da-f]{3}){1,2}$/i.test(color) ? color : `var(--frame-${FRAME_COLORS.includes(color) ? color : 'grey'})`;
}

/** The frames and notes, which rete knows nothing of. */
export class Annotations {
  readonly frames = new Map<string, HTMLElement>();
  readonly notes = new Map<string, HTMLElement>();
  readonly #holder: HTMLElement;

  readonly #container: HTMLElement;

  /** The `container` takes the focus from whatever goes. */
  constructor(holder: HTMLElement, container: HTMLElement) {
    this.#holder = holder;
    this.#container = container;
  }

  paint({ frames, notes }: Scene): void {
    for (const [elements, things] of [
      [this.frames, frames],
      [this.notes, notes],
    ] as const) {
      for (const [id, old] of elements) {
        if (things.has(id)) continue;
        if (old === document.activeElement) this.#container.focus({ preventScroll: true });
        elements.delete(id);
        old.remove();
      }
    }
    for (const { id, frame, ...box } of frames.values()) {
      const target = this.#elementOf('frame', id, () => [element('div', { class: 'lg-frame-label' })]);
      setAttributes(target, { 'aria-label': `Frame: ${frame.label}` });
      setText(target.children[0], frame.label);
      placeBox(target, box, `--tint:${tintOf(frame.color)}`);
    }
    for (const { id, note, ...box } of notes.values()) {
      const target = this.#elementOf('note', id, () => [element('p'), element('div', { class: 'lg-note-grip' })]);
      setAttributes(target, { 'aria-label': 'Note' });
      setText(target.children[0], note.text);
      placeBox(target, box);
    }
  }

  #elementOf(kind: 'frame' | 'note', id: string, content: () => HTMLElement[]): HTMLElement {
    const elements = this[`${kind}s`];
    const attributes = {
      class: `lg-${kind}`,
      role: kind === 'note' ? 'note' : 'group',
      tabindex: -1,
      [`data-${kind}-id`]: id,
    };
    const target = elements.get(id) ?? this.#holder.appendChild(element('div', attributes, ...content()));
    elements.set(id, target);
    return target;
  }
}
