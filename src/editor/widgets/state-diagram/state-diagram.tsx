import {
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { chain } from '../../../graph/edits/body.ts';
import type { Edit } from '../../../graph/edits/history.ts';
import { roundPoint } from '../../../graph/edits/nodes.ts';
import { nameError, type Table } from '../../../graph/edits/tables.ts';
import {
  ARROW_KEYS,
  boundsOf,
  centreOf,
  distance,
  distanceAhead,
  grow,
  type Box,
  type Point,
} from '../../../layout/geometry.ts';
import { anyStateBox, placeArrowLabels, placeStates, routeArrows } from '../../../layout/state-diagram.ts';
import { ContextMenu, MenuItem } from '../menu.tsx';
import type { ClientPoint } from '../popover.tsx';
import { describeKeys, keysOf } from '../shortcuts.ts';
import { TextField } from '../text-field.tsx';
import { commandsFor, connect, type DiagramCommand, type DiagramView } from './commands.ts';
import { Arrow, Handle, shortLabelOf, StateBox, styleOf } from './parts.tsx';
import './state-diagram.css';
import type { DiagramProps, DiagramSelection } from './types.ts';
import { useFit } from './use-fit.ts';

const MARGIN = 20;
const NUDGE = 20;
/** How far the pointer may slip in a click. */
const DRAG_THRESHOLD = 4;

/** A box that is being dragged, or a transition that is being drawn. */
type Gesture =
  { kind: 'move'; name: string; start: Point; by?: Point } | { kind: 'connect'; from: string | undefined; end?: Point };

function selectionAt(target: EventTarget | null): DiagramSelection | undefined {
  const item = target instanceof Element ? target.closest<HTMLElement>('.diagram-state, .diagram-arrow') : null;
  const { state, owner, transition } = item?.dataset ?? {};
  const name = state ?? owner;
  return name !== undefined
    ? { state: name }
    : transition === undefined
      ? undefined
      : { transition: Number(transition) };
}

/** States as boxes and transitions as arrows, edited by mouse and keyboard. */
export function StateDiagram(props: DiagramProps): ReactNode {
  const { label, noun, states, initial, arrows, active, selected, readOnly, edits, onEdit, onSelect } = props;
  const root = useRef<HTMLDivElement>(null);
  const [gesture, setGesture] = useState<Gesture>();
  const [renaming, setRenaming] = useState<string>();
  const [menu, setMenu] = useState<{ at: ClientPoint; commands: DiagramCommand[] }>();

  const resting = useMemo(() => {
    const boxes = placeStates(states, initial, arrows);
    const any = anyStateBox(boxes.values());
    const routes = routeArrows(arrows, boxes, any);
    const points = routes.flatMap((route) => route?.points.map(([x, y]): Box => ({ x, y, width: 0, height: 0 })) ?? []);
    return { boxes, any, routes, bounds: grow(boundsOf([any, ...boxes.values(), ...points]) ?? any, MARGIN) };
  }, [states, initial, arrows]);
  // From the boxes at rest, or the diagram would move under a drag.
  const fit = useFit(root, resting.bounds);
  const moveOf = (name: string, [right, down]: Point): Table<Point> => {
    const { x = 0, y = 0 } = resting.boxes.get(name) ?? {};
    return { [name]: roundPoint([x + right, y + down]) };
  };
  const dragged = gesture?.kind === 'move' && gesture.by ? Object.entries(moveOf(gesture.name, gesture.by)) : [];
  const boxes = new Map(resting.boxes);
  for (const [name, [x, y]] of dragged) boxes.set(name, { ...(boxes.get(name) ?? resting.any), x, y });
  const routes = dragged.length > 0 ? routeArrows(arrows, boxes, resting.any) : resting.routes;
  const labelPlaces = placeArrowLabels(
    routes.map((route, index) => (route && props.labelsArrows ? shortLabelOf(arrows[index], route) : '')),
    routes,
    [resting.any, ...boxes.values()],
  );

  const place = (changed: Table<Point>): Edit =>
    edits.place({ ...Object.fromEntries([...resting.boxes].map(([name, { x, y }]) => [name, [x, y]])), ...changed });

  function pointOf({ clientX, clientY }: ClientPoint): Point {
    const { left = 0, top = 0 } = root.current?.firstElementChild?.getBoundingClientRect() ?? {};
    return [(clientX - left - fit.x) / fit.scale, (clientY - top - fit.y) / fit.scale];
  }

  const view: DiagramView = {
    keepPlaces: place({}),
    beginRename: setRenaming,
    beginTransition: (from) => setGesture({ kind: 'connect', from }),
    focus(selection) {
      const { state, transition } = selection ?? {};
      const selector =
        state === undefined ? `[data-transition="${transition}"]` : `[data-state="${CSS.escape(state)}"]`;
      (root.current?.querySelector<HTMLElement>(selector) ?? root.current)?.focus();
      onSelect(selection);
    },
  };

  function addAt(at: ClientPoint): void {
    const [x, y] = pointOf(at);
    props.onAdd(at, (name) => place({ [name]: roundPoint([x - 52, y - 22]) }));
  }

  function finishTransition(from: string | undefined, target: EventTarget | null): void {
    const to = selectionAt(target)?.state;
    setGesture(undefined);
    if (to !== undefined && to !== from) connect(props, view, { ...(from !== undefined && { from }), to });
  }

  function onPointerDown(event: PointerEvent): void {
    const { target, button } = event;
    if (button !== 0 || readOnly || gesture || !(target instanceof Element) || target.closest('input')) return;
    const name = target.closest('.diagram-state') ? selectionAt(target)?.state : undefined;
    if (target.closest('.diagram-handle, .diagram-any')) setGesture({ kind: 'connect', from: name });
    else if (name !== undefined) setGesture({ kind: 'move', name, start: pointOf(event) });
  }

  function onPointerMove(event: PointerEvent): void {
    const [x, y] = pointOf(event);
    if (gesture?.kind === 'connect') setGesture({ ...gesture, end: [x, y] });
    if (gesture?.kind !== 'move' || (!gesture.by && distance(gesture.start, [x, y]) < DRAG_THRESHOLD)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setGesture({ ...gesture, by: [x - gesture.start[0], y - gesture.start[1]] });
  }

  function onPointerUp({ clientX, clientY }: PointerEvent): void {
    // A touch is captured by what it began on, so the event's own target will not do.
    if (gesture?.kind === 'connect') return finishTransition(gesture.from, document.elementFromPoint(clientX, clientY));
    if (gesture?.by) onEdit(`Move ${noun}`, place(moveOf(gesture.name, gesture.by)));
    setGesture(undefined);
  }

  function openMenu(target: DiagramSelection | undefined, at: ClientPoint): void {
    const onBackground = [
      { title: `Add a ${noun}`, keys: ['Space'], run: () => addAt(at) },
      { title: 'Auto-layout', run: () => onEdit('Auto-layout', edits.place({})) },
    ];
    if (target || !readOnly) setMenu({ at, commands: target ? commandsFor(props, view, target) : onBackground });
  }

  function goToNext(direction: Point): void {
    const from = selected?.state === undefined ? undefined : boxes.get(selected.state);
    const costOf = (box: Box): number => (from ? distanceAhead(centreOf(from), centreOf(box), direction) : 0);
    const [next] = [...boxes].filter(([, box]) => costOf(box) < Infinity).sort(([, a], [, b]) => costOf(a) - costOf(b));
    if (next) view.focus({ state: next[0] });
  }

  /** Returns whether the key was the diagram's. */
  function press({ nativeEvent, key, target, currentTarget }: KeyboardEvent): boolean {
    const [keys, direction, item] = [keysOf(nativeEvent), ARROW_KEYS[key], selectionAt(target)];
    const command = item && commandsFor(props, view, item).find((each) => each.keys?.includes(keys));
    const { left, top } = currentTarget.getBoundingClientRect();
    if (gesture && keys === 'Escape') setGesture(undefined);
    else if (gesture?.kind === 'connect' && keys === 'Enter') finishTransition(gesture.from, target);
    else if (command) command.run();
    else if (direction && keys === key) goToNext(direction);
    else if (readOnly) return false;
    else if (keys === 'Space') props.onAdd({ clientX: left + 16, clientY: top + 48 });
    else if (direction && keys === `Shift+${key}` && item?.state !== undefined)
      onEdit(`Move ${noun}`, place(moveOf(item.state, [direction[0] * NUDGE, direction[1] * NUDGE])));
    else return false;
    return true;
  }

  /** React also sends here the events of the menu, which is in a portal, and of the name's field. */
  const isOurs = ({ target }: MouseEvent | KeyboardEvent): boolean =>
    target instanceof Element && root.current?.contains(target) === true && !target.matches('input');

  const source = gesture?.kind === 'connect' && (gesture.from === undefined ? resting.any : boxes.get(gesture.from));
  const renamed = renaming === undefined ? undefined : boxes.get(renaming);
  return (
    <div
      ref={root}
      className="diagram"
      role="application"
      aria-label={label}
      tabIndex={0}
      data-owns-keys
      data-connecting={Boolean(source) || undefined}
      onFocus={({ target }) => root.current?.contains(target) && selectionAt(target) && onSelect(selectionAt(target))}
      onClick={(event) =>
        isOurs(event) && event.target === event.currentTarget.firstElementChild && onSelect(undefined)
      }
      onPointerDown={onPointerDown}
      onPointerMove={(event) => gesture && onPointerMove(event)}
      onPointerUp={onPointerUp}
      onPointerLeave={() => setGesture(undefined)}
      onDoubleClick={(event) => {
        const item = selectionAt(event.target);
        if (item) props.onOpen(item);
        else if (isOurs(event) && !readOnly) addAt(event);
      }}
      onContextMenu={(event) => {
        if (!isOurs(event)) return;
        event.preventDefault();
        openMenu(selectionAt(event.target), { clientX: event.clientX, clientY: event.clientY });
      }}
      onKeyDown={(event) => isOurs(event) && press(event) && event.preventDefault()}
    >
      <div className="diagram-area" style={{ width: fit.width, height: fit.height }}>
        <div className="diagram-content" style={{ transform: `translate(${fit.x}px, ${fit.y}px) scale(${fit.scale})` }}>
          <div className="diagram-any" style={styleOf(resting.any)}>
            Any {noun}
            {!readOnly && <Handle />}
          </div>
          {states.map((state) => (
            <StateBox
              key={state.name}
              state={state}
              box={boxes.get(state.name) ?? resting.any}
              initial={state.name === initial}
              active={state.name === active}
              selected={state.name === selected?.state}
            >
              {!readOnly && <Handle />}
            </StateBox>
          ))}
          <svg>
            {arrows.map((arrow, index) => {
              const route = routes[index];
              const isSelected = arrow.transition !== undefined && arrow.transition === selected?.transition;
              return (
                route && (
                  <Arrow
                    key={index}
                    arrow={arrow}
                    route={route}
                    any={`Any ${noun}`}
                    selected={isSelected}
                    labelAt={props.labelsArrows || isSelected ? labelPlaces[index] : undefined}
                  />
                )
              );
            })}
            {source && gesture.end && <path className="diagram-new-arrow" d={`M${centreOf(source)}L${gesture.end}`} />}
          </svg>
          {renaming !== undefined && renamed && (
            <div className="diagram-rename" style={styleOf(renamed)}>
              <TextField
                label={`New name of ${renaming}`}
                value={renaming}
                autoFocus
                onFocus={({ target }) => target.select()}
                errorOf={(text) => nameError(text.trim(), [...boxes.keys(), ...(props.reserved ?? [])])}
                onChange={(text) => {
                  onEdit(`Rename ${noun}`, chain(view.keepPlaces, edits.rename(renaming, text.trim())));
                  setTimeout(() => view.focus({ state: text.trim() }));
                }}
                onDone={() => {
                  setRenaming(undefined);
                  if (document.activeElement === document.body) view.focus({ state: renaming });
                }}
              />
            </div>
          )}
        </div>
      </div>
      {source && (
        <p className="diagram-hint" role="status">
          Choose the {noun} that it leads to, by pointer or with the arrows and Enter.
        </p>
      )}
      {menu && (
        <ContextMenu
          label={label}
          at={menu.at}
          onClose={() => {
            setMenu(undefined);
            view.focus(selected);
          }}
        >
          {menu.commands.map(({ title, keys, run }) => (
            // Once the menu has closed and given the focus back.
            <MenuItem key={title} title={title} keys={keys && describeKeys(keys[0])} onSelect={() => setTimeout(run)} />
          ))}
        </ContextMenu>
      )}
    </div>
  );
}
