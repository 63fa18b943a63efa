import { Fragment, type ReactElement } from 'react';
import type { CheckedSocket } from '../../../compiler/analysis.ts';
import { own } from '../../../graph/document.ts';
import { subgraphOf } from '../../../graph/edits/subgraphs.ts';
import type { Graph } from '../../../graph/schema.ts';
import { Popover } from '../../widgets/popover.tsx';
import type { Context } from '../context.ts';
import type { SceneNode } from '../model/scene.ts';
import { closest, dataOf, isTyping } from '../view/dom.ts';
import { below, mountNow } from './popup.tsx';

/** Milliseconds that the pointer must rest. */
const DELAY = 450;
const SUBJECTS = '[data-tip], .lg-promote, .lg-fold, .lg-socket, .lg-row, .lg-badge, .lg-node';

const TOOLTIP_ID = 'lg-tooltip';

type Line = ReactElement | '' | false | undefined;

const heading = (title: string, aside?: string): Line => (
  <strong>
    {title}
    {aside && <small>{aside}</small>}
  </strong>
);
const sentence = (text: string | undefined, kind?: string): Line => text && <p data-kind={kind}>{text}</p>;

function aboutSocket(
  { name, type, accepts, unit, summary, min, max, optional, default: usual }: CheckedSocket,
  isInput: boolean,
): Line[] {
  const facts = [
    unit && `Unit: ${unit}`,
    isInput && usual !== undefined && `Default: ${Array.isArray(usual) ? usual.join(', ') : usual}`,
    min !== undefined && `At least ${min}`,
    max !== undefined && `At most ${max}`,
    optional && 'May be left out',
    isInput && accepts.length > 1 && `Takes ${accepts.join(', ')}`,
  ];
  const unwired = isInput && type === 'character' && 'With no wire, this is the Character at step start.';
  return [
    heading(name, type),
    sentence(summary ?? (unwired || undefined)),
    sentence(facts.filter(Boolean).join(' · '), 'muted'),
  ];
}

function aboutNode({ id, checked: { node, definition, live } }: SceneNode, graph: Graph): Line[] {
  const subgraph = subgraphOf(node);
  return [
    heading(subgraph ?? node.type, id),
    sentence((subgraph && own(graph.subgraphs, subgraph)?.description) ?? definition?.summary),
    subgraph || node.type === 'StateMachine'
      ? sentence('Double-click to open it.', 'muted')
      : definition?.unity && sentence(`In Unity: ${definition.unity}`, 'muted'),
    !live && sentence('It reaches no Output, so it does not run.', 'muted'),
  ];
}

function linesFor({ state }: Context, subject: HTMLElement): Line[] {
  if (subject.matches('[data-tip], .lg-promote, .lg-fold'))
    return [sentence(subject.dataset.tip ?? subject.ariaLabel ?? '')];
  const node = state.scene.nodes.get(dataOf(subject, 'node-id') ?? '');
  if (!node) return [];
  const { inputs, outputs, definition } = node.checked;
  const name = subject.dataset.input ?? subject.dataset.output ?? subject.dataset.about;
  const isOutput = subject.dataset.output !== undefined || subject.dataset.row === 'output';
  const socket = (isOutput ? outputs : inputs).find((candidate) => candidate.name === name);
  const setting = name === undefined ? undefined : own(definition?.settings, name);
  const about = socket
    ? aboutSocket(socket, !isOutput)
    : setting?.summary && [heading(name ?? ''), sentence(setting.summary)];
  const errors = node.diagnostics.filter((error) => !about || error.socket === name);
  return [
    ...(about || aboutNode(node, state.graph)),
    ...errors.map(({ message, severity }) => sentence(message, severity)),
  ];
}

/** One tooltip, for whatever the pointer rests on or the keyboard has reached. */
export function attachTooltip(context: Context): void {
  const { root, camera, state, signal } = context;
  let unmount: (() => void) | undefined;
  let subject: HTMLElement | undefined;
  let timer: number | undefined;

  function show(target: HTMLElement): void {
    const lines = linesFor(context, target).filter(Boolean);
    if (!target.isConnected || lines.length === 0 || context.closePopup || root.matches('[data-busy]')) return;
    unmount = mountNow(
      <Popover
        id={TOOLTIP_ID}
        className="lg-tooltip"
        role="tooltip"
        at={below(closest(target, '.lg-node') ?? target)}
        sideOffset={8}
        onOpenAutoFocus={(event) => event.preventDefault()}
        onClose={() => follow()}
      >
        {lines.map((line, index) => (
          <Fragment key={index}>{line}</Fragment>
        ))}
      </Popover>,
    );
    target.setAttribute('aria-describedby', TOOLTIP_ID);
  }

  function follow(next?: HTMLElement): void {
    if (next === subject) return;
    clearTimeout(timer);
    subject?.removeAttribute('aria-describedby');
    unmount?.();
    unmount = undefined;
    subject = next;
    if (next) timer = window.setTimeout(() => show(next), DELAY);
  }

  root.addEventListener('pointerover', ({ target, buttons }) =>
    follow(buttons ? undefined : closest(target, SUBJECTS)),
  );
  root.addEventListener('focusin', ({ target }) => {
    const control = closest(target, 'button:focus-visible');
    follow(control && !isTyping(target) ? closest(target, SUBJECTS) : undefined);
  });
  root.addEventListener('pointerleave', () => follow());
  // On the window, so that the tooltip is gone before it can take an Escape that is meant for the canvas.
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => follow(), { capture: true, signal });
  camera.events.on('moved', () => follow());
  state.events.on('opened', () => follow());
  signal.addEventListener('abort', () => follow());
}
