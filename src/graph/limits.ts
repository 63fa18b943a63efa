/** Past these, a graph is rejected at once. */
export const LIMITS = {
  fileBytes: 8 * 1024 * 1024,
  /** Of JSON objects and arrays. */
  nesting: 64,
  /** In a file, and again after its subgraphs are expanded. */
  nodes: 20_000,
  subgraphDepth: 16,
  /** Of files that import files. */
  importDepth: 16,
  importedFiles: 100,
  nameLength: 100,
  formulaLength: 2000,
  formulaDepth: 50,
  /** Of parameters, of inputs, of variables and of commands; and of each kind of thing in the animator. */
  declarations: 500,
  /** Each is one bit of a small integer. */
  tags: 30,
  /** In one state machine. */
  modes: 64,
  /** Characters of formulas plus sockets of subgraphs, commands and events: in a file, and again once expanded. */
  expandedSize: 400_000,
  /** Scalar operations, before optimization. */
  operations: 200_000,
} as const;
