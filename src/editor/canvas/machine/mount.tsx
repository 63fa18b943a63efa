import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Context } from '../context.ts';
import { element } from '../view/dom.ts';
import { MachineView } from './machine-view.tsx';

/** Shows a machine's diagram in front of the nodes, for as long as the breadcrumbs end in that machine. */
export function attachMachineView(context: Context): void {
  const { root, container, state, signal } = context;
  const holder = element('div', { class: 'lg-machine', hidden: true });
  const react = createRoot(holder);
  const focusDiagram = (): void => holder.querySelector<HTMLElement>('.diagram')?.focus();
  container.after(holder);
  state.events.on('opened', () => {
    const { machine } = state;
    const hadFocus = root.contains(document.activeElement);
    if (!machine && holder.hidden) return;
    holder.hidden = !machine;
    root.toggleAttribute('data-machine', machine !== undefined);
    flushSync(() =>
      react.render(machine && <MachineView key={JSON.stringify(machine)} context={context} machine={machine} />),
    );
    if (hadFocus && machine) focusDiagram();
    else if (hadFocus) container.focus();
  });
  // Whatever gives the focus back to the canvas means the part of it that can be seen.
  container.addEventListener('focusin', () => state.machine && focusDiagram());
  signal.addEventListener('abort', () => react.unmount());
}
