import type { CheckedBody } from '../../../compiler/analysis.ts';
import { own, type Body } from '../../../graph/document.ts';
import { viewModelOf } from '../../../layout/node-view-model.ts';
import { dropClear, type Box, type Point } from '../../../layout/geometry.ts';

export type AutoLayout = typeof import('../../../layout/index.ts');

const GAP = 14;

export function loadAutoLayout(): Promise<AutoLayout> {
  return import('../../../layout/index.ts');
}

/**
 * Places for the nodes that the file does not place. They are where auto-layout would put them, so that a file with a
 * few placed nodes opens as it was left, but clear of the nodes that have a place.
 */
export function placeMissing(
  { arrangeNodes }: AutoLayout,
  body: Body,
  checked: CheckedBody,
  known: ReadonlyMap<string, Point>,
): Map<string, Point> {
  const placeOf = (id: string): Point | undefined => own(body.layout?.nodes, id) ?? known.get(id);
  const boxOf = (id: string, [x, y]: Point): Box[] => {
    const node = checked.get(id);
    const viewModel = node && viewModelOf(node);
    return viewModel ? [{ x, y, width: viewModel.width, height: viewModel.height }] : [];
  };
  const ideal = [...arrangeNodes(body, checked)];
  const taken = ideal.flatMap(([id, at]) => (placeOf(id) ? boxOf(id, placeOf(id) ?? at) : []));
  const places = new Map(known);
  const missing = ideal.filter(([id]) => !placeOf(id));
  if (taken.length === 0) return new Map([...places, ...missing]);
  for (const [id, at] of missing.sort(([, a], [, b]) => a[1] - b[1])) {
    for (const box of boxOf(id, at).map((preferred) => dropClear(preferred, taken, GAP))) {
      places.set(id, [box.x, box.y]);
      taken.push(box);
    }
  }
  return places;
}
