import { addReroute, openSearch } from '../actions/adding.ts';
import { selectedBounds, selectedWire } from '../actions/selection.ts';
import { extensionsFor, openSocketMenu } from '../actions/sockets.ts';
import { searchAt } from '../commands.ts';
import type { Context } from '../context.ts';
import { centreOf } from '../../../layout/geometry.ts';
import type { SceneWire } from '../model/scene.ts';
import { openMenu, type Section } from '../overlay/menu.tsx';
import { below } from '../overlay/popup.tsx';
import type { ClientPoint } from '../view/camera.ts';
import { endAt, itemAt } from './targets.ts';

const SELECTION_MENU = [
  ['enter', 'rename', 'color'],
  ['cut', 'copy', 'duplicate'],
  ['frame', 'unframe', 'group', 'ungroup'],
  ['delete'],
];

function sectionOf({ commands }: Context, ids: readonly string[]): Section {
  return ids.map((id) => commands.find((command) => command.id === id && command.enabled()));
}

function openWireMenu(context: Context, on: SceneWire, at: ClientPoint): void {
  const point = context.camera.toCanvas(at);
  const own = [
    { title: 'Insert node…', keys: ['Space'], run: () => openSearch(context, at, { on, at: point }) },
    { title: 'Add reroute', keys: ['Alt+R'], run: () => addReroute(context, on, point) },
  ];
  openMenu(context, 'Wire', at, [own, extensionsFor(context, on.from), sectionOf(context, ['delete'])]);
}

/** The menu of what was pointed at; on empty canvas, the search. With no point, it is for what has the focus. */
export function openMenuFor(context: Context, target: EventTarget | null, point?: ClientPoint): void {
  const { state, camera } = context;
  const [end, thing] = [endAt(target, true), itemAt(target)];
  if (end && target instanceof Element) return openSocketMenu(context, end, point ?? below(target));
  if (thing ? !state.selection[thing.kind].includes(thing.id) : point) {
    state.select(thing ? { [thing.kind]: [thing.id] } : {});
  }
  const [wire, bounds] = [selectedWire(state), selectedBounds(state)];
  if (wire) return openWireMenu(context, wire, point ?? camera.toClient(wire.end));
  if (!bounds) return searchAt(context, point);
  const sections = SELECTION_MENU.map((ids) => sectionOf(context, ids));
  openMenu(context, 'Selection', point ?? camera.toClient(centreOf(bounds)), sections);
}
