export interface Line {
  code: string;
  depth: number;
  /** The path of the node whose work it is. */
  node: string | undefined;
  /** It only fetches or passes on a value, and needs no comment of its own. */
  quiet?: boolean;
}

export const plain = (code: string, depth = 0): Line => ({ code, depth, node: undefined });
export const deeper = ({ code, depth, node, quiet }: Line): Line => ({ code, depth: depth + 1, node, quiet });

/** One statement, or a run of them, with the variables that it declares and reads. */
export interface Paragraph {
  lines: Line[];
  defines: number[];
  reads: number[];
  /** About how many instructions it holds. */
  size: number;
}
