export type { CompileOptions } from './compiler/analysis.ts';
export { check, compile, type Compilation } from './compiler/public.ts';
export { formatDiagnostic, type Diagnostic } from './graph/diagnostic.ts';
export type { ParsedGraph } from './graph/parse.ts';
export { locateDiagnostics, parseGraph } from './graph/read.ts';
export type { Graph, GraphNode } from './graph/schema.ts';
export { stringifyGraph } from './graph/write.ts';

// What a custom node is written with.
export type { Character } from './ir/builder/character.ts';
export { Rotation } from './ir/builder/rotation.ts';
export { Bool, Float } from './ir/builder/scalar.ts';
export { Vector } from './ir/builder/vector.ts';
export { defineNode, type NodeDefinition } from './nodes/define.ts';
export { bool, character, choice, float, generic, rotation, vector, when } from './nodes/sockets.ts';
