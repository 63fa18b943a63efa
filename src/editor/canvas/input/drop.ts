import { graphSchema } from '../../../graph/schema.ts';
import { add, addFromLibrary } from '../actions/adding.ts';
import { isMachine } from '../actions/modes.ts';
import type { Context } from '../context.ts';
import { LIBRARY_DRAG_TYPE, NODE_DRAG_TYPE } from '../types.ts';
import { closest, dataOf } from '../view/dom.ts';
import { itemAt } from './targets.ts';

/** Takes nodes and the library's subgraphs that are dragged from the panels. */
export function attachDrop(context: Context): void {
  const { root, camera, state } = context;
  let marked: HTMLElement | undefined;

  function mark(next?: HTMLElement): void {
    marked?.removeAttribute('data-drop-target');
    (marked = next)?.setAttribute('data-drop-target', '');
  }

  root.addEventListener('dragover', (event) => {
    const types = event.dataTransfer?.types ?? [];
    const isSubgraph = types.includes(LIBRARY_DRAG_TYPE);
    if (isSubgraph || (types.includes(NODE_DRAG_TYPE) && !state.machine)) event.preventDefault();
    const isOverMachine = isMachine(state.scene.nodes.get(dataOf(event.target, 'node-id') ?? ''));
    mark(isSubgraph && isOverMachine ? closest(event.target, '.lg-node') : undefined);
  });
  root.addEventListener('dragleave', () => mark());
  root.addEventListener('drop', (event) => {
    const [json, subgraph] = [NODE_DRAG_TYPE, LIBRARY_DRAG_TYPE].map((type) => event.dataTransfer?.getData(type));
    mark();
    if (!json && !subgraph) return;
    event.preventDefault();
    const item = itemAt(event.target);
    const placement = {
      at: camera.toCanvas(event),
      on: item?.kind === 'wires' ? state.scene.wires.get(item.id) : undefined,
    };
    const node = json && graphSchema.shape.nodes.valueType.safeParse(JSON.parse(json)).data;
    if (subgraph) addFromLibrary(context, subgraph, placement);
    else if (node) add(context, node, placement);
  });
}
