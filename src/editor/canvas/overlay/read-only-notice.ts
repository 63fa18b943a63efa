import { makeLocalCopy } from '../../../compiler/imports/edits.ts';
import { LIBRARY_SOURCE } from '../../../compiler/imports/library.ts';
import { chain } from '../../../graph/edits/body.ts';
import { showBody } from '../actions/viewing.ts';
import type { Context } from '../context.ts';
import { importFromLibrary } from '../model/imports.ts';
import { button, element, setText } from '../view/dom.ts';

function copySubgraph(context: Context): void {
  const { state, container } = context;
  const { subgraph: name, inLibrary } = state;
  if (name === undefined) return;
  if (inLibrary) state.go([]);
  const { analysis } = state;
  const edit = chain(inLibrary ? importFromLibrary(analysis, name) : chain(), makeLocalCopy(name, analysis.options));
  container.focus();
  if (!state.editDocument(`Copy ${name}`, edit)) return;
  showBody(context, name);
  state.events.emit('message', `${name} is now part of this graph. Later changes to the original will not reach it.`);
}

/** In an imported subgraph: where it comes from, and a button that copies it into the graph. */
export function createReadOnlyNotice(context: Context): HTMLElement {
  const { state, root } = context;
  const origin = element('span');
  const notice = element(
    'div',
    { class: 'lg-read-only', hidden: true },
    origin,
    button({}, () => copySubgraph(context), 'Make an editable copy'),
  );
  state.events.on('changed', () => {
    const { source = LIBRARY_SOURCE } = state.analysis.imported.get(state.subgraph ?? '') ?? {};
    notice.hidden = !state.readOnly;
    root.toggleAttribute('data-read-only', state.readOnly);
    setText(origin, `Read-only, from ${source === LIBRARY_SOURCE ? 'the library' : source}`);
  });
  return notice;
}
