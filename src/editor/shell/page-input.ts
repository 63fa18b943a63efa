import { keysOf } from '../widgets/shortcuts.ts';
import type { Shortcut } from '../canvas/types.ts';
import { openFiles } from './actions.ts';
import { attempt, type App } from '../app.ts';
import { ACTIONS, FILE_OPENERS } from './features.ts';

/** For the canvas's sheet. */
export const PAGE_SHORTCUTS: readonly Shortcut[] = [
  ...ACTIONS.flatMap(({ title, keys }) => (keys ? { title, group: 'File', keys: [keys] } : [])),
  { title: 'Pause or resume', group: 'Play', keys: ['P'] },
  { title: 'One step back', group: 'Play', keys: [','] },
  { title: 'One step on', group: 'Play', keys: ['.'] },
];

const TEXT_FIELDS = 'textarea, input:not([type=range], [type=checkbox])';

/** The shortcuts that work anywhere. The canvas has run its own by now, and has then prevented the default. */
export function listenToShortcuts(app: App): void {
  const { undo, redo } = app.session.history;
  const undoKeys = new Map([
    ['Mod+Z', undo],
    ['Mod+Shift+Z', redo],
    ['Mod+Y', redo],
  ]);
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || !event.key || document.querySelector('dialog[open]')) return;
    const keys = keysOf(event);
    const field = event.target instanceof HTMLElement && event.target.matches(TEXT_FIELDS) ? event.target : undefined;
    const action = ACTIONS.find((other) => other.keys === keys && (!field || keys.startsWith('Mod+')));
    const undoOrRedo = field ? undefined : undoKeys.get(keys);
    if (!action && !undoOrRedo) return;
    event.preventDefault();
    // Leaving a field commits what was being typed, which a save must include.
    field?.blur();
    undoOrRedo?.();
    if (action && !event.repeat) void attempt(app, action.title, action.run);
  });
}

/** Opens files dropped anywhere on the page, but for those that the stage takes itself. */
export function listenToDrops(app: App): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    void openFiles(app, FILE_OPENERS, [...(event.dataTransfer?.files ?? [])]);
  });
}

const WIDGETS =
  ':is(.toolbar, .play-bar, .dock-bar, .dock-content, .about) :is(button, select, [type=range], [type=checkbox])';

/** A widget that was worked by pointer gives up the focus, so that the next key plays the game and not the widget. */
export function blurWidgetsAfterClick(): void {
  let byPointer = false;
  const release = ({ type }: Event): void => {
    const focus = document.activeElement;
    if (!byPointer || !(focus instanceof HTMLElement) || !focus.matches(WIDGETS)) return;
    // A click on a list only opens it.
    if (focus.matches('select') === (type === 'change')) focus.blur();
  };
  addEventListener('pointerdown', () => (byPointer = true), true);
  addEventListener('keydown', () => (byPointer = false), true);
  addEventListener('click', release);
  addEventListener('change', release);
}
