import type { Mixer } from './mixer.ts';
import { LEAST, type TreeNode } from './trees.ts';

/** Rises from 0 to 4 around the circle as the angle does, at a tenth of the cost of atan2. */
const bearingOf = (x: number, y: number): number => {
  const cosine = x / (Math.abs(x) + Math.abs(y));
  return y < 0 ? 3 + cosine : 1 - cosine;
};

/** Solves p = a·A + b·B for the two neighbours by angle. The centre gets the rest, or all do if there is none. */
function shareDirectional(node: TreeNode, values: Float64Array, mixer: Mixer): void {
  const { children, centers, weight } = node;
  const x = values[node.parameterX];
  const y = values[node.parameterY];
  const end = children.length;
  const bearing = bearingOf(x, y);
  let next = centers;
  while (next < end && children[next].bearing <= bearing) next++;
  const first = (next > centers ? next : end) - 1;
  const second = next < end ? next : centers < end ? centers : first;
  const A = children[first];
  const B = children[second];
  const area = A.x * B.y - A.y * B.x;
  const beforeB = x * B.y - y * B.x;
  const pastA = A.x * y - A.y * x;
  // Across a gap of half a turn or more there is no solution, so the point is projected on the nearer edge.
  let b = area > LEAST ? pastA / area : beforeB < 0 ? 0 : (x * B.x + y * B.y) / (B.x * B.x + B.y * B.y);
  if (!(b > LEAST && b < 1e300)) b = 0;
  let a = area > LEAST ? beforeB / area : b || pastA < -LEAST ? 0 : (x * A.x + y * A.y) / (A.x * A.x + A.y * A.y);
  if (!(a > LEAST && a < 1e300)) a = 0;

  const scale = a + b > 1 ? weight / (a + b) : weight;
  const sharers = a + b > 1 - LEAST ? 0 : centers > 0 ? centers : end;
  const rest = sharers > 1 ? (1 - a - b) / sharers : 1 - a - b;
  // One loop and one call, so that the engine inlines the mixer: the sharers, and then the neighbours not among them.
  for (let turn = 0; turn < sharers + 2; turn++) {
    const index = turn < sharers ? turn : turn === sharers ? first : second;
    const own =
      turn < sharers ? rest + (index === first ? a : 0) + (index === second ? b : 0) : turn === sharers ? a : b;
    if (turn >= sharers && (index < sharers || own === 0)) continue;
    const child = children[index];
    child.weight = scale * own;
    child.mix(values, mixer);
  }
}

/** Gradient bands: hᵢ = minⱼ(1 − (p − Pᵢ)·(Pⱼ − Pᵢ)/|Pⱼ − Pᵢ|²), normalized. */
function shareCartesian(
  { children, parameterX, parameterY, weight }: TreeNode,
  values: Float64Array,
  mixer: Mixer,
): void {
  let total = 0;
  for (let i = 0; i < children.length; i++) {
    const child = children[i];
    const x = values[parameterX] - child.x;
    const y = values[parameterY] - child.y;
    let share = 1;
    for (let j = 0; j < children.length && share > LEAST; j++) {
      const dx = children[j].x - child.x;
      const dy = children[j].y - child.y;
      // NaN, from a child at the same place, is never less.
      const band = 1 - (x * dx + y * dy) / (dx * dx + dy * dy);
      if (band < share) share = band;
    }
    // Numbers too large or too small to square can leave no child any weight. Then the last takes it.
    total += child.weight = share > LEAST ? share : i === children.length - 1 && !total ? LEAST : 0;
  }
  for (let i = 0; i < children.length; i++) {
    if (children[i].weight === 0) continue;
    children[i].weight *= weight / total;
    children[i].mix(values, mixer);
  }
}

/** Sorts the children at the origin ahead of those that have a direction. */
const CENTER = -1;

/** Makes a node, whose children have their places, into a blend of two parameters. */
export function blend2d(node: TreeNode, type: 'directional' | 'cartesian'): void {
  for (const child of node.children) child.bearing = child.x || child.y ? bearingOf(child.x, child.y) : CENTER;
  node.children.sort((a, b) => a.bearing - b.bearing);
  node.centers = node.children.filter(({ bearing }) => bearing === CENTER).length;
  node.share = type === 'directional' ? shareDirectional : shareCartesian;
}
