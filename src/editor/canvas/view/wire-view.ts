import { wirePath, type WireShape } from '../../../layout/wires.ts';
import type { SceneWire } from '../model/scene.ts';
import { element, setAttributes, svg, type Attributes } from './dom.ts';

/**
 * A curve, over a wider one that is easy to point at and that glows when the wire is selected. They are apart so that
 * the curve can come in front of the nodes without taking their clicks.
 */
export function createWire(): HTMLElement {
  const layers = ['lg-wire-hit-area', 'lg-wire-line'].map((name) => svg('svg', {}, svg('path', { class: name })));
  return element('div', { class: 'lg-wire', 'aria-hidden': 'true' }, ...layers);
}

export function drawWire(target: HTMLElement, shape: WireShape, attributes: Attributes): void {
  const d = wirePath(shape);
  for (const layer of target.children) setAttributes(layer.children[0], { d });
  setAttributes(target, attributes);
}

export function paintWire(target: HTMLElement, wire: SceneWire): void {
  const { id, from, type, invalid, live } = wire;
  drawWire(target, wire, {
    'data-wire-id': id,
    'data-from': `${from.node}.${from.socket}`,
    'data-type': type ?? 'unknown',
    'data-invalid': invalid,
    'data-unused': !live,
  });
}
