import { wireFrom, type Body } from '../document.ts';
import { addFrame, addNote } from './annotations.ts';
import { mapWires, sequence, type BodyEdit, type Point } from './body.ts';
import { placeNodes, roundPoint } from './nodes.ts';
import { freshName, mapEntries, onlyEntries, withField, type Table } from './tables.ts';

/** Some of a body's nodes and notes. */
export interface Part {
  nodes: readonly string[];
  notes?: readonly string[];
}

/** A part as a body of its own, with the frames that lie wholly in it. Wires that come from outside are kept. */
export function fragmentOf(body: Body, { nodes, notes = [] }: Part): Body {
  const inside = new Set(nodes);
  const frames = mapEntries(body.layout?.frames ?? {}, (frame) =>
    frame.nodes.length > 0 && frame.nodes.every((id) => inside.has(id)) ? frame : undefined,
  );
  let layout = withField<NonNullable<Body['layout']>, 'nodes'>({}, 'nodes', onlyEntries(body.layout?.nodes, inside));
  layout = withField(withField(layout, 'frames', frames), 'notes', onlyEntries(body.layout?.notes, notes));
  return withField<Body, 'layout'>({ nodes: onlyEntries(body.nodes, inside) }, 'layout', layout);
}

/** The top left of all that is placed in a body. */
export function cornerOf({ layout }: Body): Point {
  const places = [...Object.values(layout?.nodes ?? {}), ...Object.values(layout?.notes ?? {}).map(({ at }) => at)];
  return places.reduce(([left, top], [x, y]) => [Math.min(left, x), Math.min(top, y)], places[0] ?? [0, 0]);
}

/** A free name for each preferred one. One that is free is kept, even if an earlier one would have been given it. */
function freshNames(preferredNames: readonly string[], table: Table<unknown> | undefined): Map<string, string> {
  const taken = new Set([...Object.keys(table ?? {}), ...preferredNames]);
  const grant = (preferred: string): string => {
    const name = Object.hasOwn(table ?? {}, preferred) ? freshName(preferred, taken) : preferred;
    taken.add(name);
    return name;
  };
  return new Map(preferredNames.map((preferred) => [preferred, grant(preferred)]));
}

export interface Merge extends Required<Part> {
  edit: BodyEdit;
  /** The new id of each of the fragment's nodes. */
  ids: ReadonlyMap<string, string>;
}

/** Plans to add a fragment to a body under free ids, with its top left at a point. */
export function mergeFragment(body: Body, fragment: Body, at: Point): Merge {
  const { nodes: places = {}, frames = {}, notes = {} } = fragment.layout ?? {};
  const ids = freshNames(Object.keys(fragment.nodes), body.nodes);
  const frameIds = freshNames(Object.keys(frames), body.layout?.frames);
  const noteIds = freshNames(Object.keys(notes), body.layout?.notes);
  const [left, top] = cornerOf(fragment);
  const moved = ([x, y]: Point): Point => roundPoint([x - left + at[0], y - top + at[1]]);
  const renamed = (id: string): string[] => (ids.has(id) ? [ids.get(id) ?? id] : []);
  const nodes = [...ids].map(([old, id]) => {
    const node = mapWires(fragment.nodes[old], (from) => wireFrom({ ...from, node: ids.get(from.node) ?? from.node }));
    return [id, node] as const;
  });
  const edit = sequence(
    (target) => ({ ...target, nodes: { ...target.nodes, ...Object.fromEntries(nodes) } }),
    placeNodes(
      Object.fromEntries(Object.entries(places).flatMap(([old, to]) => renamed(old).map((id) => [id, moved(to)]))),
    ),
    ...[...frameIds].map(([old, id]) => addFrame(id, { ...frames[old], nodes: frames[old].nodes.flatMap(renamed) })),
    ...[...noteIds].map(([old, id]) => addNote(id, { ...notes[old], at: moved(notes[old].at) })),
  );
  return { edit, ids, nodes: [...ids.values()], notes: [...noteIds.values()] };
}
