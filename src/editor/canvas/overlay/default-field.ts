import { zeroOf } from '../../../graph/document.ts';
import type { Literal, ValueType } from '../../../graph/schema.ts';
import { numberError, parseNumber } from '../../widgets/numbers.ts';
import { element } from '../view/dom.ts';

export interface DefaultField {
  label: string;
  type: ValueType;
  value: Literal | undefined;
  change(value: Literal): void;
  refuse(message: string): void;
}

function numberInput(
  { refuse }: DefaultField,
  label: string,
  value: number,
  change: (to: number) => void,
): HTMLElement {
  const input = element('input', { value, inputmode: 'decimal', 'aria-label': label });
  input.addEventListener('change', () => {
    const text = input.value.trim();
    const to = text === '' ? 0 : parseNumber(text);
    input.value = String(to ?? value);
    if (to === undefined) refuse(numberError(text));
    else change(to);
  });
  return input;
}

function inputsOf(field: DefaultField): HTMLElement[] {
  const { label, type, change } = field;
  const value = typeof field.value === typeof zeroOf(type) ? field.value : zeroOf(type);
  if (typeof value === 'number') return [numberInput(field, label, value, change)];
  if (Array.isArray(value)) {
    // The fields share one value, since a second may be committed before the panel is drawn again.
    const axes: [number, number, number] = [...value];
    return [...'xyz'].map((name, axis) =>
      numberInput(field, `${label} ${name}`, axes[axis], (to) => {
        axes[axis] = to;
        change([...axes]);
      }),
    );
  }
  const box = element('input', { type: 'checkbox', checked: value, 'aria-label': label });
  box.addEventListener('change', () => change(box.checked));
  return [box];
}

/** The value that a subgraph's input has wherever a use leaves it alone. */
export function createDefaultField(field: DefaultField): HTMLElement {
  return element('div', { class: 'lg-socket-default' }, element('span', {}, 'default'), ...inputsOf(field));
}
