import { Fragment, type ReactNode } from 'react';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Context } from '../context.ts';
import { describeKeys } from '../../widgets/shortcuts.ts';
import type { Shortcut } from '../types.ts';
import { openPopup } from './popup.tsx';

/** What is done by the pointer, or by keys on whatever has the focus. */
const GESTURES: readonly Shortcut[] = [
  { group: 'Pointer', title: 'Select in a box', keys: ['Drag'] },
  { group: 'Pointer', title: 'Add to the selection', keys: ['Shift+Click'] },
  { group: 'Pointer', title: 'Pan', keys: ['Right-drag', 'Middle', 'Alt+Drag'] },
  { group: 'Pointer', title: 'Zoom', keys: ['Wheel', 'Pinch'] },
  { group: 'Pointer', title: 'Scrub a number, finely with Shift', keys: ['Drag it'] },
  { group: 'Pointer', title: 'Insert a node', keys: ['Drop it on a wire'] },
  { group: 'Pointer', title: 'Bend a wire', keys: ['Double-click it'] },
  { group: 'Pointer', title: 'Cut wires', keys: ['Ctrl+Right-drag'] },
  { group: 'Pointer', title: 'Cancel a drag', keys: ['Escape'] },
  { group: 'In a node', title: 'Next socket or field', keys: ['Tab'] },
  { group: 'In a node', title: 'Wire the socket', keys: ['Enter'] },
  { group: 'In a node', title: 'Unwire the socket', keys: ['Delete'] },
  { group: 'In a node', title: 'Step a number', keys: ['ArrowUp', 'ArrowDown'] },
  { group: 'In a node', title: 'New line in a formula', keys: ['Shift+Enter'] },
  { group: 'Modes and states', title: 'Add one', keys: ['Space'] },
  { group: 'Modes and states', title: 'Open it', keys: ['Enter'] },
  { group: 'Modes and states', title: 'Rename it', keys: ['F2'] },
  { group: 'Modes and states', title: 'Transition from it', keys: ['T'] },
  { group: 'Modes and states', title: 'Transition from any to it', keys: ['Shift+T'] },
  { group: 'Modes and states', title: 'Earlier or later in the order', keys: ['Alt+ArrowUp', 'Alt+ArrowDown'] },
];

/** The four arrows of one action share one line. */
function condense(shortcuts: readonly Shortcut[]): Shortcut[] {
  return shortcuts.flatMap((shortcut) => {
    const [first = '', ...others] = shortcut.keys;
    if (first === '' || (others.length === 0 && /Arrow(Right|Up|Down)$/.test(first))) return [];
    if (!first.endsWith('ArrowLeft')) return shortcut;
    return { ...shortcut, title: shortcut.title.replace(/ left$/, ''), keys: [first.replace('ArrowLeft', 'Arrows')] };
  });
}

function Group({ title, shortcuts }: { title: string; shortcuts: readonly Shortcut[] }): ReactNode {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {shortcuts.map(({ title: action, keys }) => (
          <Fragment key={action}>
            <dt>{action}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{describeKeys(key)}</kbd>
              ))}
            </dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}

export function showShortcuts(context: Context, others: readonly Shortcut[]): void {
  const all = condense([...context.commands, ...GESTURES, ...others]);
  openPopup(context, (close) => (
    <Dialog title="Shortcuts" width={1040} onClose={close}>
      <div className="lg-shortcuts">
        {[...new Set(all.map(({ group }) => group))].map((name) => (
          <Group key={name} title={name} shortcuts={all.filter(({ group }) => group === name)} />
        ))}
      </div>
    </Dialog>
  ));
}
