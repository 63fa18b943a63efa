import type { Frame } from '../../graph/schema.ts';
import type { Section } from '../model/term.ts';
import { freeName, wordOf } from './names.ts';

/** A method is split at a blank line only where both sides have this many nodes. */
const SMALLEST_PART = 6;

interface Part {
  section: Section;
  nodes: string[];
}

/** Joins each paragraph that is too small to stand alone to the one before it. */
function partsOf(sections: ReadonlyMap<Section, string[]>): Part[] {
  const parts: Part[] = [];
  const latest = new Map<Section, Part>();
  const ordered = [...sections].sort(([a], [b]) => (a.line ?? 0) - (b.line ?? 0));
  for (const [index, [section, nodes]] of ordered.entries()) {
    const heading = section.continues ?? section;
    const before = latest.get(heading);
    const rest = ordered.slice(index).flatMap(([{ continues }, later]) => (continues === heading ? later : []));
    if (before && Math.min(before.nodes.length, rest.length) < SMALLEST_PART) before.nodes.push(...nodes);
    else latest.set(heading, parts[parts.push({ section: before ? section : heading, nodes: [...nodes] }) - 1]);
  }
  return parts;
}

/** A frame for each method, comment and long paragraph. One that holds a gap is red. */
export function framesOf(sections: ReadonlyMap<Section, string[]>, gaps: ReadonlySet<string>): Record<string, Frame> {
  const frames: Record<string, Frame> = {};
  for (const { section, nodes } of partsOf(sections)) {
    const { method, comment, line, continues } = section;
    const label = continues ? `${method}, from line ${line}` : comment ? `${method}: ${comment}` : method;
    const color = nodes.some((node) => gaps.has(node)) && { color: 'red' };
    frames[freeName(wordOf(method), (name) => name in frames)] = { label, nodes, ...color };
  }
  return frames;
}
