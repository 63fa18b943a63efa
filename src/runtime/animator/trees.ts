import type { Blend } from './data.ts';
import type { Clip, Mixer } from './mixer.ts';

/** Less weight than this is rounding. */
export const LEAST = 1e-12;

type Share = (node: TreeNode, values: Float64Array, mixer: Mixer) => void;

/** A motion or a blend. All are of one class, and weights travel in its fields, so that no call boxes a double. */
export class TreeNode {
  /** Its share of the layer. Set it before `mix`. */
  weight = NaN;
  /** Its place in its parent. */
  x = NaN;
  y = NaN;
  bearing = NaN;
  /** Where a blend's parameters are among the values. */
  parameterX = 0;
  parameterY = 0;
  clip: Clip | undefined = undefined;
  share: Share | undefined = undefined;
  /** Those of a 1D tree by threshold, and the others by bearing after the `centers` that lie at the origin. */
  children: TreeNode[] = [];
  centers = 0;

  /** Passes its weight down to its motions, and adds them to the mixer. */
  mix(values: Float64Array, mixer: Mixer): void {
    if (this.clip !== undefined) mixer.add(this.clip, this);
    else this.share?.(this, values, mixer);
  }
}

function shareLinear({ children, parameterX, weight }: TreeNode, values: Float64Array, mixer: Mixer): void {
  const x = values[parameterX];
  let below = children[0];
  let rest = weight;
  for (let index = 1; index < children.length; index++) {
    const above = children[index];
    if (above.x <= x) {
      below = above;
      continue;
    }
    const along = (x - below.x) / (above.x - below.x);
    if (along > LEAST && along <= 1) {
      rest -= above.weight = weight * along;
      above.mix(values, mixer);
    }
    break;
  }
  below.weight = rest;
  below.mix(values, mixer);
}

/** What a tree's data refers to. */
export interface TreeContext {
  clipOf(motion: string): Clip | undefined;
  /** Where a parameter will be in the values that `mix` is given. */
  parameterAt(name: string): number;
  blend2d?(node: TreeNode, type: 'directional' | 'cartesian'): void;
}

export function buildTree(blend: Blend, context: TreeContext): TreeNode {
  const node = new TreeNode();
  if (typeof blend === 'string') {
    node.clip = context.clipOf(blend);
    return node;
  }
  [node.parameterX, node.parameterY = 0] = (blend.type === '1d' ? [blend.parameter] : blend.parameters).map(
    context.parameterAt,
  );
  for (const { at, motion } of blend.children) {
    const child = buildTree(motion, context);
    [child.x, child.y] = typeof at === 'number' ? [at, 0] : at;
    node.children.push(child);
  }
  if (node.children.length === 0) return node;
  if (blend.type !== '1d') context.blend2d?.(node, blend.type);
  else {
    node.children.sort((a, b) => a.x - b.x);
    node.share = shareLinear;
  }
  return node;
}
