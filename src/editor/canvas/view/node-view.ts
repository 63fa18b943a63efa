import type { Diagnostic } from '../../../graph/diagnostic.ts';
import { sameData } from '../../../graph/edits/history.ts';
import type { NodeViewModel, Row, Side } from '../../../layout/node-view-model.ts';
import { largestType } from '../../../layout/metrics.ts';
import type { SceneNode } from '../model/scene.ts';
import { element, setAttributes, setText } from './dom.ts';
import { createRow, fillRow, markColumn, structureOf } from './rows.ts';

const SEVERITIES = ['error', 'warning', 'hint'] as const;

interface PaintedRow {
  row: Row;
  structure: string;
  element: HTMLElement;
}

export interface SocketElement {
  side: Side;
  name: string;
  element: HTMLElement;
}

/** A node takes the colour of what it gives. */
export function tintOf({ checked: { inputs, outputs } }: SceneNode): string {
  const sockets = outputs.length > 0 ? outputs : inputs;
  return (sockets.find(({ type }) => type === 'character') ?? sockets[0])?.type ?? 'unknown';
}

/** One node's elements. Painting touches only the rows that changed. */
export class NodeView {
  readonly element = element('div', { class: 'lg-node', role: 'group', tabindex: -1, 'aria-roledescription': 'node' });
  sockets: SocketElement[] = [];
  readonly #body = this.element.appendChild(element('div', { class: 'lg-rows' }));
  readonly #extras = this.element.appendChild(element('div', { class: 'lg-extras' }));
  #rows = new Map<string, PaintedRow>();
  #viewModel: NodeViewModel | undefined;
  #status: unknown;

  constructor(id: string) {
    this.element.dataset.nodeId = id;
  }

  /** Returns whether anything was drawn anew. */
  paint(node: SceneNode): boolean {
    const errors = node.diagnostics.map(({ severity, message, socket, column }) => [severity, message, socket, column]);
    const status = [node.checked.live, node.checked.node.type, node.unfolded, errors];
    if (node.viewModel === this.#viewModel && sameData(status, this.#status)) return false;
    if (node.viewModel !== this.#viewModel) this.#paintRows(node.viewModel);
    [this.#viewModel, this.#status] = [node.viewModel, status];
    this.#paintStatus(node);
    return true;
  }

  /** The field or button of an input or a setting. */
  controlOf(name: string): HTMLElement | undefined {
    const row = (this.#rows.get(`setting ${name}`) ?? this.#rows.get(`input ${name}`))?.element;
    const field = row?.querySelector<HTMLElement>('input, textarea, [data-action]');
    return field ?? this.sockets.find((socket) => socket.name === name)?.element;
  }

  showValues(textAt: ((output: string) => string | undefined) | undefined): void {
    for (const { side, name, element: socket } of this.sockets) {
      if (side === 'input') continue;
      const text = textAt?.(name);
      if (text === undefined) socket.replaceChildren();
      else setText(socket.firstElementChild ?? socket.appendChild(element('span', { class: 'lg-value' })), text);
    }
  }

  showActiveMode(mode: string | undefined): void {
    for (const { row, element: target } of this.#rows.values())
      if (row.kind === 'output') setAttributes(target, { 'data-active': row.ports[0].name === mode });
  }

  #paintRows({ rows, width, height }: NodeViewModel): void {
    const hadFocus = this.element.contains(document.activeElement);
    const painted = rows.map((row): PaintedRow => {
      const [old, structure] = [this.#rows.get(row.key), structureOf(row)];
      const kept = old?.structure === structure ? old : undefined;
      const target = kept?.element ?? createRow(row);
      if (!sameData(kept?.row, row)) fillRow(target, row);
      return { row, structure, element: target };
    });
    // A row that stays is not moved, since moving it would take its focus.
    const staying = new Set<Element>(painted.map((row) => row.element));
    for (const child of [...this.#body.children]) if (!staying.has(child)) child.remove();
    for (const [index, row] of painted.entries()) {
      if (this.#body.children[index] !== row.element)
        this.#body.insertBefore(row.element, this.#body.children[index] ?? null);
    }
    this.#rows = new Map(painted.map((row) => [row.row.key, row]));
    this.sockets = painted.flatMap(({ row, element: holder }) => {
      const elements = holder.querySelectorAll<HTMLElement>('.lg-socket');
      return 'ports' in row ? row.ports.map(({ side, name }, index) => ({ side, name, element: elements[index] })) : [];
    });
    const texts = rows.flatMap((row) =>
      row.kind === 'header' ? [row.title, ...(row.subject ? [row.subject] : [])] : [],
    );
    const largest = largestType(texts, width - 10, height - 2);
    setAttributes(this.element, { style: `width:${width}px;height:${height}px;--largest:${largest}px` });
    if (hadFocus && !this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
  }

  #paintStatus(node: SceneNode): void {
    const { id, checked, viewModel, diagnostics, unfolded } = node;
    const [worst] = SEVERITIES.flatMap((severity) => diagnostics.filter((error) => error.severity === severity));
    setAttributes(this.element, {
      'aria-label': `${viewModel.title} (${id})`,
      'aria-description': [!checked.live && 'Does not run.', worst?.message].filter(Boolean).join(' ') || undefined,
      'data-node-type': checked.node.type,
      'data-type': tintOf(node),
      'data-dot': checked.node.type === 'Reroute',
      'data-unused': !checked.live,
      'data-severity': worst?.severity,
      'data-unfolded': unfolded,
    });
    for (const { row, element: target } of this.#rows.values()) {
      const about = row.kind === 'output' ? undefined : target.dataset.about;
      const error = diagnostics.find(
        ({ socket, severity }) => severity === 'error' && about !== undefined && socket === about,
      );
      setAttributes(target, { 'data-invalid': error !== undefined });
      if (row.kind === 'formula') markColumn(target, row.text, diagnostics.find(({ column }) => column)?.column);
    }
    this.#paintExtras(node, worst);
  }

  #paintExtras({ viewModel, unfolded }: SceneNode, worst: Diagnostic | undefined): void {
    const hadFocus = this.#extras.contains(document.activeElement);
    const fold = element('button', {
      type: 'button',
      class: 'lg-fold',
      tabindex: hadFocus ? 0 : -1,
      'data-action': 'fold',
      'aria-label': 'More inputs',
      'aria-expanded': String(unfolded),
    });
    const formula = viewModel.rows.find((row) => row.kind === 'formula');
    // The message about a formula of several lines names its line.
    const column =
      worst?.column !== undefined && formula?.text.includes('\n') === false ? `Column ${worst.column}: ` : '';
    this.#extras.replaceChildren(
      ...(viewModel.folding > 0 ? [fold] : []),
      ...(worst
        ? [element('span', { class: 'lg-badge', 'aria-hidden': 'true' }, worst.severity === 'hint' ? 'i' : '!')]
        : []),
      ...(worst?.severity === 'error' ? [element('div', { class: 'lg-error' }, column + worst.message)] : []),
    );
    if (hadFocus) (viewModel.folding > 0 ? fold : this.element).focus({ preventScroll: true });
  }
}
