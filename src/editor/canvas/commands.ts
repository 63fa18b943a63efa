import { leaveFrames } from '../../graph/edits/annotations.ts';
import { addReroute, openSearch } from './actions/adding.ts';
import { colorFrames, frameSelection, rename, writeNote } from './actions/annotating.ts';
import { autoLayout, createNudge, groupSelection, selectedUses, ungroupSelection } from './actions/arranging.ts';
import { copyByMenu, duplicate, pasteByMenu } from './actions/clipboard.ts';
import { countSelected, deleteSelection, selectedPart, selectLinked, selectedWire } from './actions/selection.ts';
import * as viewing from './actions/viewing.ts';
import type { Context } from './context.ts';
import { ARROW_KEYS, boxBetween, centreOf, type Point } from '../../layout/geometry.ts';
import type { SceneWire } from './model/scene.ts';
import { showShortcuts } from './overlay/shortcuts-dialog.tsx';
import type { CanvasCommand, Shortcut } from './types.ts';
import type { ClientPoint } from './view/camera.ts';
import { chooseMode } from './actions/modes.ts';

type Entry = [id: string, title: string, keys: string[], run: () => unknown, enabled?: () => boolean];

/** The commands that also work on a machine's diagram, which has keys of its own for the rest. */
const IN_MACHINE = ['add', 'undo', 'redo', 'find', 'layout', 'leave', 'shortcuts'];
const PAN = 120;
const ZOOM_STEP = 1.25;

function middleOf({ start, end, corners }: SceneWire): Point {
  return centreOf(corners ? boxBetween(corners[1], corners[2]) : boxBetween(start, end));
}

function arrows(
  id: string,
  title: string,
  modifiers: string,
  run: (direction: Point) => void,
  enabled?: () => boolean,
): Entry[] {
  return Object.entries(ARROW_KEYS).map(([name, direction]) => {
    const word = name.replace('Arrow', '').toLowerCase();
    return [`${id}-${word}`, `${title} ${word}`, [`${modifiers}${name}`], () => run(direction), enabled];
  });
}

/** Opens the search. What it adds goes on the selected wire, or else at the pointer, or else in a free spot. */
export function searchAt(context: Context, pointer: ClientPoint | undefined): void {
  if (context.state.machine) return chooseMode(context, viewing.popupPoint({ ...context, pointer: undefined }));
  if (!context.state.checkEditable()) return;
  const on = selectedWire(context.state);
  const at = on ? middleOf(on) : pointer && context.camera.toCanvas(pointer);
  const note = {
    title: 'Note',
    category: 'Structure',
    summary: 'Text for whoever reads the graph.',
    alias: 'A comment',
  };
  const others = on ? [] : [{ ...note, run: () => writeNote(context, at) }];
  openSearch(context, pointer ?? viewing.popupPoint(context), { at, on }, others);
}

function entriesOf(context: Context, shortcuts: readonly Shortcut[]): Record<string, Entry[]> {
  const { state, camera, root } = context;
  const { history } = state;
  const any = (): boolean => countSelected(state) > 0;
  const some = (kind: keyof typeof state.selection) => (): boolean => state.selection[kind].length > 0;
  const movable = (): boolean => Object.values(selectedPart(state)).some(({ length }) => length > 0);
  const framed = (): boolean =>
    [...state.scene.frames.values()].some(({ frame }) => frame.nodes.some((id) => state.selection.nodes.includes(id)));
  const reroute = (on = selectedWire(state)): unknown => on && addReroute(context, on, middleOf(on));
  const selectAll = (): void =>
    state.select({ nodes: [...state.scene.nodes.keys()], notes: [...state.scene.notes.keys()] });
  return {
    Add: [
      ['add', 'Add node', ['Space'], () => searchAt(context, context.pointer)],
      ['note', 'Add note', ['Alt+N'], () => writeNote(context, context.pointer && camera.toCanvas(context.pointer))],
      ['frame', 'Frame the selection', ['Mod+J'], () => frameSelection(context), some('nodes')],
      ['reroute', 'Add reroute', ['Alt+R'], () => reroute(), () => selectedWire(state) !== undefined],
    ],
    Edit: [
      ['undo', 'Undo', ['Mod+Z'], history.undo, () => history.undoLabel !== undefined],
      ['redo', 'Redo', ['Mod+Shift+Z', 'Mod+Y'], history.redo, () => history.redoLabel !== undefined],
      ['cut', 'Cut', ['Mod+X'], () => copyByMenu(context, true), movable],
      ['copy', 'Copy', ['Mod+C'], () => copyByMenu(context, false), movable],
      ['paste', 'Paste', ['Mod+V'], () => pasteByMenu(context)],
      ['duplicate', 'Duplicate', ['Mod+D'], () => duplicate(context), movable],
      ['rename', 'Edit label', ['F2'], () => rename(context), () => countSelected(state) === 1 && movable()],
      ['delete', 'Delete', ['Delete', 'Backspace'], () => deleteSelection(state), any],
    ],
    Select: [
      ['find', 'Find node', ['Mod+F'], () => viewing.find(context)],
      ['select-all', 'Select all', ['Mod+A'], selectAll],
      ['select-upstream', 'Select upstream nodes', ['['], () => selectLinked(state, 'upstream'), some('nodes')],
      ['select-downstream', 'Select downstream nodes', [']'], () => selectLinked(state, 'downstream'), some('nodes')],
      ['select-none', 'Select none', ['Escape'], () => state.select({}), any],
      ...arrows('go', 'Go to the next node', '', (direction) => viewing.step(context, direction, false)),
      ...arrows('extend', 'Select the next node too', 'Mod+Shift+', (direction) =>
        viewing.step(context, direction, true),
      ),
    ],
    Arrange: [
      ['layout', 'Auto-layout', ['Alt+L'], () => autoLayout(context)],
      [
        'unframe',
        'Take out of frame',
        ['Alt+P'],
        () => state.edit('Take out of frame', leaveFrames(state.selection.nodes)),
        framed,
      ],
      ['color', 'Colour the frame', [], () => colorFrames(context), some('frames')],
      ...arrows('move', 'Move the selection', 'Shift+', createNudge(context), movable),
    ],
    Subgraphs: [
      ['group', 'Group', ['Mod+G'], () => groupSelection(context), () => selectedPart(state).nodes.length > 0],
      ['ungroup', 'Ungroup', ['Mod+Shift+G'], () => ungroupSelection(context), () => selectedUses(state).length > 0],
      [
        'enter',
        'Open the subgraph or machine',
        ['Enter'],
        () => viewing.enter(context),
        () => viewing.targetOfEnter(state) !== undefined,
      ],
      ['leave', 'Go up a level', ['Escape'], () => viewing.leave(context), () => state.breadcrumbs.length > 0],
    ],
    View: [
      ['fit', 'Zoom to fit', ['Home'], () => viewing.zoomToFit(context)],
      ['fit-selection', 'Zoom to selection', ['End'], () => viewing.zoomToSelection(context), movable],
      ['zoom-in', 'Zoom in', ['Plus', '='], () => camera.zoomBy(ZOOM_STEP)],
      ['zoom-out', 'Zoom out', ['-'], () => camera.zoomBy(1 / ZOOM_STEP)],
      ...arrows('pan', 'Pan', 'Mod+', ([right, down]) => camera.panBy(right * PAN, down * PAN)),
      ['minimap', 'Show or hide the minimap', ['Alt+M'], () => root.toggleAttribute('data-no-minimap')],
      ['shortcuts', 'Shortcuts', ['?'], () => showShortcuts(context, shortcuts)],
    ],
  };
}

/** Where two share a key, the first that is enabled takes it. */
export function createCommands(context: Context, shortcuts: readonly Shortcut[]): CanvasCommand[] {
  return Object.entries(entriesOf(context, shortcuts)).flatMap(([group, entries]) =>
    entries.map(([id, title, keys, run, enabled = () => true]) => ({
      id,
      title,
      group,
      keys,
      enabled: () => (!context.state.machine || IN_MACHINE.includes(id)) && enabled(),
      run: () => void run(),
    })),
  );
}
