import { own } from '../../../graph/document.ts';
import { sameData } from '../../../graph/edits/history.ts';
import * as edits from '../../../graph/edits/subgraphs.ts';
import type { SocketSide, SubgraphSocket } from '../../../graph/edits/subgraphs.ts';
import { freshName, nameError } from '../../../graph/edits/tables.ts';
import { SOCKET_TYPES } from '../../../graph/schema.ts';
import { WHOLE_ZOOM } from '../actions/viewing.ts';
import type { Context } from '../context.ts';
import { contains } from '../../../layout/geometry.ts';
import { boundsOfScene } from '../model/scene.ts';
import type { CanvasState } from '../model/canvas-state.ts';
import { button, element, isTyping } from '../view/dom.ts';
import { createDefaultField } from './default-field.ts';
import { bodiesOf, linksOf } from '../../../graph/edits/body.ts';
import { variantsOf } from '../../../graph/edits/variants.ts';

const GAP = 8;

function nameField(
  state: CanvasState,
  label: string,
  name: string,
  taken: string[],
  rename: (to: string) => void,
): HTMLElement {
  const input = element('input', { value: name, spellcheck: 'false', 'aria-label': label });
  input.addEventListener('change', () => {
    const to = input.value.trim();
    const error = to === name ? undefined : nameError(to, taken);
    if (error === undefined) return rename(to);
    input.value = name;
    state.events.emit('message', error);
  });
  return input;
}

function socketRow(
  state: CanvasState,
  subgraph: string,
  side: SocketSide,
  sockets: SubgraphSocket[],
  index: number,
): HTMLElement {
  const socket = sockets[index];
  const label = `${side.slice(0, -1)} ${index + 1}`;
  const change = (step: string, next: SubgraphSocket | undefined): void =>
    state.history.edit(step, edits.changeSocket(subgraph, side, socket.name, next));
  const raise = (): void => state.history.edit('Move socket', edits.raiseSocket(subgraph, side, socket.name));
  const options = SOCKET_TYPES.map((type) => element('option', { selected: type === socket.type }, type));
  const select = element('select', { 'aria-label': `Type of ${label}`, 'data-type': socket.type }, ...options);
  select.addEventListener('change', () => {
    const { name, type: old } = socket;
    const type = SOCKET_TYPES[select.selectedIndex];
    change(
      'Change socket type',
      variantsOf(state.history).swap([side, subgraph, name], socket, old, type) ?? { name, type },
    );
  });
  const remove = (): void => {
    const countWires = (): number => bodiesOf(state.history.graph).flatMap(linksOf).length;
    const before = countWires();
    change('Remove socket', undefined);
    const lost = before - countWires();
    if (lost > 0)
      state.events.emit('message', `Removed "${socket.name}" and ${lost === 1 ? 'its wire' : `its ${lost} wires`}.`);
  };
  const names = sockets.map(({ name }) => name);
  return element(
    'div',
    { class: 'lg-socket-row' },
    nameField(state, `Name of ${label}`, socket.name, names, (name) => change('Rename socket', { ...socket, name })),
    select,
    button({ 'aria-label': `Move ${label} up`, disabled: index === 0 }, raise, '↑'),
    button({ 'aria-label': `Remove ${label}` }, remove, '×'),
    side === 'inputs' &&
      socket.type !== 'character' &&
      createDefaultField({
        label: `Default of ${label}`,
        type: socket.type,
        value: socket.default,
        change: (value) => change('Change default', { ...socket, default: value }),
        refuse: (message) => state.events.emit('message', message),
      }),
  );
}

function contentOf(state: CanvasState, name: string): HTMLElement[] {
  const { history } = state;
  const definition = own(history.graph.subgraphs, name);
  const uses = edits.countUses(history.graph, name);
  const rename = (to: string): void => history.edit('Rename subgraph', edits.renameSubgraph(name, to));
  const sides = (['inputs', 'outputs'] as const).flatMap((side) => {
    const sockets = definition?.[side] ?? [];
    const socket = { name: freshName('value', new Set(sockets.map((other) => other.name))), type: 'float' } as const;
    const add = (): void => history.edit('Add socket', edits.addSocket(name, side, socket));
    return [
      element('div', { class: 'lg-heading' }, side, button({ 'aria-label': `Add ${side.slice(0, -1)}` }, add, '+')),
      ...sockets.map((_, index) => socketRow(state, name, side, sockets, index)),
    ];
  });
  const remove = (): void => history.edit('Delete subgraph', edits.removeSubgraph(name));
  return [
    nameField(state, 'Name of the subgraph', name, Object.keys(state.graph.subgraphs ?? {}), rename),
    ...sides,
    uses === 0
      ? button({}, remove, 'Delete this unused subgraph')
      : element('p', {}, uses === 1 ? 'Used once.' : `Used ${uses} times.`),
  ];
}

/** Inside a subgraph: its name and its sockets. It begins folded, since most visits are to read or rewire. */
export function createSubgraphPanel({ state, container, camera }: Context): HTMLElement {
  const content = element('div');
  const panel = element(
    'details',
    { class: 'lg-subgraph', hidden: true },
    element('summary', {}, 'Name and sockets'),
    content,
  );
  let shown: unknown;
  let pressed = false;

  function measure(): void {
    const { hidden, open, offsetLeft, offsetWidth, offsetTop } = panel;
    camera.covered = {
      left: open && !hidden ? offsetLeft + offsetWidth : 0,
      bottom: open || hidden ? 0 : camera.height - offsetTop + GAP,
    };
  }

  function update(): void {
    const { history } = state;
    const subgraph = state.readOnly || state.machine ? undefined : state.subgraph;
    const definition = subgraph === undefined ? undefined : own(history.graph.subgraphs, subgraph);
    const key = [subgraph, definition?.inputs, definition?.outputs];
    if (pressed || sameData(key, shown)) return;
    shown = key;
    const focused = content.contains(document.activeElement) ? document.activeElement?.ariaLabel : undefined;
    panel.hidden = subgraph === undefined;
    content.replaceChildren(...(subgraph === undefined ? [] : contentOf(state, subgraph)));
    measure();
    if (focused === undefined) return;
    const controls = [...content.querySelectorAll<HTMLElement>(':enabled')];
    (controls.find(({ ariaLabel }) => ariaLabel === focused) ?? container).focus();
  }

  // A name is committed as its field is left. The rows are rebuilt after the focus, or a click, has arrived.
  const updateSoon = (): unknown => setTimeout(update);
  state.events.on('changed', updateSoon);
  state.events.on('opened', update);
  panel.addEventListener('toggle', () => {
    measure();
    const bounds = boundsOfScene(state.scene);
    // What was all in view moves beside the panel, and stays legible.
    if (
      bounds &&
      contains(camera.visible, [bounds.x, bounds.y]) &&
      contains(camera.visible, [bounds.x + bounds.width, bounds.y + bounds.height])
    )
      camera.fit(bounds, Math.min(camera.view.k, WHOLE_ZOOM));
  });
  panel.addEventListener('keydown', (event) => {
    const { key, target, isComposing } = event;
    if (key !== 'Escape' || isComposing || !isTyping(target)) return;
    // The first Esc gives up the field, and the next leaves the subgraph.
    event.preventDefault();
    if (target instanceof HTMLInputElement) target.value = target.defaultValue;
    container.focus();
  });
  panel.addEventListener('pointerdown', ({ target }) => (pressed = target instanceof HTMLButtonElement));
  for (const type of ['pointerup', 'pointerleave']) {
    panel.addEventListener(type, () => {
      pressed = false;
      updateSoon();
    });
  }
  return panel;
}
