import type { Literal } from '../../../graph/schema.ts';
import { UNWIRED_CHARACTER, type Field, type Port, type Row } from '../../../layout/node-view-model.ts';
import { textWidth, wordsOf } from '../../../layout/metrics.ts';
import { element, setAttributes, setText } from './dom.ts';

const AXES = ['x', 'y', 'z'];

/** Up to four significant digits, or all of a larger whole part. The field shows every digit while it is edited. */
export function formatNumber(value: number): string {
  return String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
}

function socket({ side, name, type = 'unknown' as string }: Omit<Port, 'type'> & { type?: string }): HTMLElement {
  const label = `${name} ${side}, ${type === 'character' ? 'Character' : type}`;
  const attributes = { [`data-${side}`]: name, 'data-type': type, 'aria-label': label };
  return element('button', { type: 'button', class: 'lg-socket', tabindex: -1, ...attributes });
}

function numberField(name: string, { min, max }: { min?: number; max?: number }, axis?: number): HTMLElement {
  return element('input', {
    class: 'lg-number',
    role: 'spinbutton',
    inputmode: 'decimal',
    autocomplete: 'off',
    tabindex: -1,
    placeholder: 'none',
    'data-field': name,
    'data-axis': axis,
    'aria-label': axis === undefined ? name : `${name} ${AXES[axis]}`,
    'aria-valuemin': min,
    'aria-valuemax': max,
  });
}

function action(kind: string, name: string, label: string, text?: string): HTMLElement {
  const attributes = { class: `lg-${kind}`, 'data-action': kind, 'data-name': name, 'aria-label': label };
  return element('button', { type: 'button', tabindex: -1, ...attributes }, text);
}

function fieldsOf(name: string, field: Field): HTMLElement[] {
  if (field.kind === 'none') return field.wired ? [] : [element('span', { class: 'lg-aside' }, UNWIRED_CHARACTER)];
  if (field.kind === 'parameter')
    return [action('parameter', name, `${name}: the parameter ${field.name}`, field.name)];
  const controls = {
    bool: () => element('input', { type: 'checkbox', tabindex: -1, 'data-field': name, 'aria-label': name }),
    number: () => numberField(name, field),
    triple: () => element('span', { class: 'lg-triple' }, ...AXES.map((_, axis) => numberField(name, field, axis))),
  };
  return [controls[field.kind](), action('promote', name, `Make ${name} a parameter`)];
}

/** Lets a long name wrap between its words when the canvas is zoomed out. */
function breakable(title: string): (Node | string)[] {
  return wordsOf(title).flatMap((word, index) => (index > 0 ? [element('wbr'), word] : word));
}

function contentOf(row: Row): (HTMLElement | string)[] {
  const name = (text: string): HTMLElement => element('span', { class: 'lg-name' }, text);
  switch (row.kind) {
    case 'header':
      return [
        element(
          'span',
          { class: 'lg-title' },
          element('span', {}, ...breakable(row.title)),
          row.subject && element('i', {}, ...breakable(row.subject)),
        ),
        ...row.ports.map(socket),
      ];
    case 'caption':
      return [name(row.text)];
    case 'setting':
      return [action('setting', row.name, row.name)];
    case 'formula':
      return [
        element('div', { class: 'lg-mirror', 'aria-hidden': 'true' }),
        element('textarea', { tabindex: -1, spellcheck: 'false', 'data-formula': row.name, 'aria-label': row.name }),
      ];
    case 'output':
      return [name(row.ports[0].name), socket(row.ports[0])];
    case 'input':
      return [socket(row.ports[0]), name(row.ports[0].name), ...fieldsOf(row.ports[0].name, row.field)];
  }
}

/** What makes a row's elements. Two rows of one structure differ only in what `fillRow` writes. */
export function structureOf(row: Row): string {
  if (row.kind === 'input') return JSON.stringify([row.ports, row.field]);
  return row.kind === 'formula' || row.kind === 'setting' ? row.kind : JSON.stringify(row);
}

export function createRow(row: Row): HTMLElement {
  const about =
    row.kind === 'input' || row.kind === 'output' ? row.ports[0].name : 'name' in row ? row.name : undefined;
  return element('div', { class: 'lg-row', 'data-row': row.kind, 'data-about': about }, ...contentOf(row));
}

function fillField(input: HTMLInputElement, value: Literal | undefined): void {
  if (input.type === 'checkbox') return void (input.checked = value === true);
  const number = Array.isArray(value)
    ? value[Number(input.dataset.axis)]
    : typeof value === 'number'
      ? value
      : undefined;
  setAttributes(input, { 'aria-valuenow': number });
  input.value = number === undefined ? '' : input === document.activeElement ? String(number) : formatNumber(number);
}

/** Writes a row's values into its elements, which keep their focus. */
export function fillRow(target: HTMLElement, row: Row): void {
  target.style.height = `${row.height}px`;
  if (row.kind === 'output')
    target.style.setProperty('--name-width', `${Math.round(textWidth(row.ports[0].name, 11.5))}px`);
  if (row.kind === 'input') for (const input of target.querySelectorAll('input')) fillField(input, row.value);
  if (row.kind === 'formula') for (const area of target.querySelectorAll('textarea')) area.value = row.text;
  if (row.kind !== 'setting') return;
  const value = row.text || (row.optional ? 'not set' : 'Choose…');
  setText(target.children[0], row.named ? `${row.name}: ${value}` : value);
  setAttributes(target.children[0], {
    'aria-haspopup': 'listbox',
    'aria-label': `${row.name}: ${row.text || 'not chosen'}`,
  });
}

/** Marks the word at a formula's column, counted from 1, in a copy of the text that lies behind the field. */
export function markColumn(target: HTMLElement, text: string, column: number | undefined): void {
  const mirror = target.querySelector('.lg-mirror');
  if (column === undefined) return mirror?.replaceChildren();
  const rest = text.slice(column - 1);
  const word = /^[\p{L}\p{N}_]+/u.exec(rest)?.[0] ?? rest.slice(0, 1);
  mirror?.replaceChildren(text.slice(0, column - 1), element('mark', {}, word || '\u00a0'), rest.slice(word.length));
}
