import type { Context } from '../context.ts';
import { describeKeys } from '../../widgets/shortcuts.ts';
import { button, element, setAttributes, setText, svg } from '../view/dom.ts';
import { bodyOf, own, nodeTitle } from '../../../graph/document.ts';
import type { BreadcrumbEntry } from '../model/breadcrumbs.ts';

/** Milliseconds for which a message stays, besides the time to read it. */
const MESSAGE_TIME = 3000;
const TIME_PER_CHARACTER = 45;

/** Each command's icon, as a path in a 16 by 16 square. */
const TOOLS: Record<string, string> = {
  add: 'M8 3v10M3 8h10',
  find: 'M7 2.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9M10.5 10.5l3 3',
  layout: 'M2 2.5h4v4h-4zM2 9.5h4v4h-4zM10 6h4v4h-4zM6 4.5h2v7h-2M8 8h2',
  fit: 'M2.5 6v-3.5h3.5M10 2.5h3.5v3.5M13.5 10v3.5h-3.5M6 13.5h-3.5v-3.5',
  shortcuts: 'M1.5 4h13v8.5h-13zM4.5 7h.01M7 7h.01M9.3 7h.01M11.7 7h.01M5 9.8h6',
};

export function createToolbar({ commands, container, state }: Context): HTMLElement {
  const tools = Object.entries(TOOLS).flatMap(([name, d]) =>
    commands
      .filter(({ id }) => id === name)
      .map(({ title, keys, run }) => {
        const icon = svg('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, svg('path', { d }));
        const press = ({ detail }: MouseEvent): void => {
          // After a click, Space is for the search and not for this button.
          if (detail > 0) container.focus();
          run();
        };
        return button(
          { 'aria-label': title, 'data-tip': `${title} (${describeKeys(keys[0])})` },
          press,
          icon,
          name === 'add' && title,
        );
      }),
  );
  state.events.on('opened', () => {
    const [add, title] = [tools[0], state.machine ? 'Add a mode' : 'Add node'];
    setAttributes(add, { 'aria-label': title, 'data-tip': `${title} (Space)` });
    add.lastChild?.replaceWith(title);
  });
  return element('div', { class: 'lg-toolbar', role: 'toolbar', 'aria-label': 'Canvas' }, ...tools);
}

/** The path from the graph to what is shown, with a button for each level. */
export function createBreadcrumb({ state, container }: Context): HTMLElement {
  const crumbs = element('nav', { class: 'lg-breadcrumb', 'aria-label': 'Subgraphs', hidden: true });
  let shown = state.breadcrumbs;
  state.events.on('selected', () => {
    if (shown === state.breadcrumbs) return;
    shown = state.breadcrumbs;
    const titleAt = ({ subgraph = '', instance = '', isMachine }: BreadcrumbEntry, depth: number): string => {
      const node = isMachine && own(bodyOf(state.graph, subgraph || undefined)?.nodes, instance);
      return node ? nodeTitle(node) : shown[depth - 1]?.isMachine ? instance : subgraph;
    };
    const names = [state.history.graph.name ?? 'Graph', ...shown.map(titleAt)];
    const goTo = (depth: number): void => {
      container.focus();
      state.go(shown.slice(0, depth));
    };
    crumbs.hidden = shown.length === 0;
    crumbs.replaceChildren(
      ...names.map((name, depth) =>
        button({ 'aria-current': depth === shown.length && 'page' }, () => goTo(depth), name),
      ),
    );
  });
  return crumbs;
}

/** Says why something was refused, to the eye and to a screen reader. */
export function createStatus({ state, signal }: Context): HTMLElement {
  const status = element('div', { class: 'lg-status', role: 'status' });
  let timer: number | undefined;
  state.events.on('message', (message) => {
    setText(status, message);
    clearTimeout(timer);
    timer = window.setTimeout(() => setText(status, ''), MESSAGE_TIME + message.length * TIME_PER_CHARACTER);
  });
  state.events.on('opened', (newDocument) => newDocument && setText(status, ''));
  signal.addEventListener('abort', () => clearTimeout(timer));
  return status;
}

/** One line of help, which says more while the graph is still empty. */
export function createHint({ state }: Context): HTMLElement {
  const hint = element('p', { class: 'lg-hint' });
  const update = (): void => {
    const isNew = !state.machine && Object.keys(state.body.nodes).length <= 1;
    hint.toggleAttribute('data-new', isNew);
    const first = "Drag from the Output's socket onto empty space to add what happens each step, or press Space.";
    const usual = state.machine
      ? 'Space adds a mode · double-click opens one · drag from its dot for a transition'
      : `${state.readOnly ? 'Esc goes back' : 'Space adds a node'} · right-drag pans · ? lists the shortcuts`;
    setText(hint, isNew ? first : usual);
  };
  state.events.on('changed', update);
  update();
  return hint;
}
