import type { Note } from '../graph/schema.ts';
import { boundsOf, type Box } from './geometry.ts';

// Sizes follow from these and from the length of texts, so that nothing is measured and layout needs no page.
export const HEADER = 24;
export const ROW = 20;
export const CAPTION = 14;
export const FORMULA_LINE = 15;
export const FOOT = 3;
export const REROUTE = 24;
export const NODE_WIDTH = { min: 84, max: 224 };
export const FRAME_PADDING = { side: 12, top: 32, bottom: 12 };
export const NOTE = { width: 240, minWidth: 100, line: 17, padding: 10 };
/** The largest body that opens whole, with legible text, in a window of 1440 by 810. */
export const READABLE_SIZE = { width: 1380, height: 930 };
/** Of the 11px monospace type of formulas. */
export const MONO_CHARACTER = 6.65;

/** About how wide a text is set, in the widest of the usual interface typefaces. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const letter of text.slice(0, 200)) {
    if (/[iljtfr .,:'I()]/.test(letter)) ems += 0.34;
    else if (/[mwMW]/.test(letter) || letter > '\u2e80') ems += 0.95;
    else ems += /[A-Z]/.test(letter) ? 0.7 : 0.6;
  }
  return ems * size;
}

/** How many lines a text takes when it wraps at spaces. */
export function countLines(text: string, width: number, measure: (word: string) => number): number {
  let lines = 0;
  for (const paragraph of text.split('\n')) {
    let used = 0;
    lines++;
    for (const word of paragraph.split(' ')) {
      if (used > 0 && used + measure(word) > width) [lines, used] = [lines + 1, 0];
      const broken = Math.max(0, Math.ceil(measure(word) / width) - 1);
      lines += broken;
      used += measure(`${word} `) - broken * width;
    }
  }
  return lines;
}

/** The words of a name such as `SmoothDampAngle`, each with the space after it if it has one. */
export function wordsOf(name: string): string[] {
  return name.split(/(?<=[a-z])(?=[A-Z])|(?<= )/);
}

/** The largest type in which lines of text fit a node, when they wrap between words. */
export function largestType(texts: readonly string[], width: number, height: number): number {
  const words = texts.map((text) => wordsOf(text.slice(0, 200)).map((word) => word.trim()));
  const fits = (size: number): boolean => {
    const measure = (word: string): number => textWidth(word, size * 1.05);
    const lines = words.reduce((sum, line) => sum + countLines(line.join(' '), width, measure), 0);
    return lines * size <= height && words.flat().every((word) => measure(word) <= width);
  };
  return [26, 23, 20, 18, 16, 14].find(fits) ?? 12;
}

export function noteBox({ text, at: [x, y], width: preferred = NOTE.width }: Note): Box {
  const width = Math.max(preferred, NOTE.minWidth);
  const lines = countLines(text, width - 2 * NOTE.padding, (word) => textWidth(word, 12));
  return { x, y, width, height: lines * NOTE.line + 2 * NOTE.padding };
}

/** A frame has no size of its own: it wraps its nodes. */
export function frameBox(members: Iterable<Box>): Box | undefined {
  const { side, top, bottom } = FRAME_PADDING;
  const box = boundsOf(members);
  return box && { x: box.x - side, y: box.y - top, width: box.width + 2 * side, height: box.height + top + bottom };
}
