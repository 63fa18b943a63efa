import { addFrame, addNote, editFrame, editNote, removeNotes } from '../../../graph/edits/annotations.ts';
import { roundPoint, setLabel } from '../../../graph/edits/nodes.ts';
import { freshName, withField } from '../../../graph/edits/tables.ts';
import type { Context } from '../context.ts';
import type { Point } from '../../../layout/geometry.ts';
import { NOTE } from '../../../layout/metrics.ts';
import { pick } from '../overlay/picker.tsx';
import { prompt } from '../overlay/prompt.tsx';
import { FRAME_COLORS, placeBox } from '../view/annotations.ts';
import { element } from '../view/dom.ts';
import { freeSpot } from './adding.ts';
import { selectedBounds } from './selection.ts';
import { focusOn } from './viewing.ts';

/** Asks for the label first, so that making a frame is one step. */
export function frameSelection(context: Context): void {
  const { state, camera } = context;
  const [bounds, nodes] = [selectedBounds(state), [...state.selection.nodes]];
  if (!bounds) return;
  const done = (label: string): void => {
    const frames = state.body.layout?.frames;
    const id = freshName(label.toLowerCase() || 'frame', frames);
    const color = FRAME_COLORS[1 + (Object.keys(frames ?? {}).length % (FRAME_COLORS.length - 1))];
    state.edit('Add frame', addFrame(id, { label, nodes, color }));
  };
  prompt(context, { label: 'Label of the frame', at: camera.toClient([bounds.x, bounds.y]), value: 'Frame', done });
}

export function colorFrames(context: Context): void {
  const { state, camera } = context;
  const { x = 0, y = 0 } = selectedBounds(state) ?? {};
  const paint = (color: string): void =>
    state.edit(
      'Colour frame',
      ...state.selection.frames.map((id) => editFrame(id, (frame) => withField(frame, 'color', color))),
    );
  const choices = FRAME_COLORS.map((title) => ({ title, run: () => paint(title) }));
  pick(context, { label: 'Colour', at: camera.toClient([x, y]), choices });
}

/** Edits a note where it is, or writes a new one at a point. A note left empty is no note. */
export function writeNote(context: Context, target: string | Point | undefined): void {
  const { state, renderer, camera, container } = context;
  const old = typeof target === 'string' ? state.scene.notes.get(target) : undefined;
  const [x, y] = old ? [old.x, old.y] : roundPoint(Array.isArray(target) ? target : freeSpot(context, NOTE.width, 60));
  const box = { x, y, width: old?.width ?? NOTE.width, height: old?.height ?? 54 };
  const area = element(
    'textarea',
    { class: 'lg-note', placeholder: 'Write a note', 'aria-label': 'Text of the note' },
    old?.note.text,
  );
  const id = old?.id ?? freshName('note', state.body.layout?.notes);
  const listening = new AbortController();
  const stopWatching = state.events.on('opened', () => finish(false));

  function finish(keep: boolean): void {
    const [text, hadFocus] = [area.value.trim(), area === document.activeElement];
    listening.abort();
    stopWatching();
    if (hadFocus) container.focus();
    area.remove();
    if (keep && old) state.edit('Edit note', text ? editNote(id, { text }) : removeNotes([id]));
    else if (keep && text) state.edit('Add note', addNote(id, { text, at: [x, y] }));
    if (!hadFocus) return;
    state.select({ notes: [id] });
    void focusOn(context, 'notes', id);
  }

  placeBox(area, box);
  renderer.area.area.content.add(area);
  camera.bringIntoView(box);
  area.focus({ preventScroll: true });
  area.select();
  area.addEventListener('blur', () => finish(true), listening);
  area.addEventListener('keydown', (event) => {
    if (event.isComposing || !(event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey))) return;
    event.preventDefault();
    event.stopPropagation();
    finish(event.key === 'Enter');
  });
}

/** Edits the label or the text of the one thing that is selected. */
export function rename(context: Context): void {
  const { state, camera } = context;
  const { selection, scene } = state;
  if (selection.notes.length > 0) return writeNote(context, selection.notes[0]);
  const [node, frame] = [scene.nodes.get(selection.nodes[0]), scene.frames.get(selection.frames[0])];
  if (node) {
    const done = (label: string): void => state.edit('Label node', setLabel(node.id, label));
    prompt(context, {
      label: 'Label of the node',
      at: camera.toClient([node.x, node.y]),
      value: node.checked.node.label ?? '',
      done,
    });
  } else if (frame) {
    const done = (label: string): void =>
      state.edit(
        'Label frame',
        editFrame(frame.id, (old) => ({ ...old, label })),
      );
    prompt(context, {
      label: 'Label of the frame',
      at: camera.toClient([frame.x, frame.y]),
      value: frame.frame.label,
      done,
    });
  }
}
