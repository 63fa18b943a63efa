import { memo, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { parse, type ParseOptions, type ParsedLine } from 'sugar-high/core';
import './code-view.css';

interface CodeViewProps {
  label: string;
  code: string;
  /** One of `sugar-high/lang/*`. */
  language: ParseOptions;
  /** Lines, from 1. The first is scrolled into view. */
  highlighted: ReadonlySet<number>;
  onLineClick?(line: number): void;
}

const PLAIN = new Set(['identifier', 'space', 'break']);

const Line = memo(
  function Line({ line, highlighted }: { line: ParsedLine; highlighted: boolean }): ReactNode {
    return (
      <div className="code-line" data-line={line.index + 1} data-highlighted={highlighted || undefined}>
        {line.tokens.map(({ type, value }, index) =>
          PLAIN.has(type) ? (
            value
          ) : (
            <span key={index} className={`code-${type}`}>
              {value}
            </span>
          ),
        )}
        {'\n'}
      </div>
    );
  },
  (a, b) =>
    a.highlighted === b.highlighted &&
    a.line.value === b.line.value &&
    a.line.tokens[0]?.type === b.line.tokens[0]?.type,
);

/** Read-only source with line numbers. All of it is drawn as text, never as markup. */
export function CodeView({ label, code, language, highlighted, onLineClick }: CodeViewProps): ReactNode {
  const { lines } = useMemo(() => parse(code, language), [code, language]);
  const view = useRef<HTMLDivElement>(null);
  const first = [...highlighted].reduce((least, line) => Math.min(least, line), Infinity);

  useEffect(() => {
    const box = view.current;
    const highlightedLines = [...(box?.querySelectorAll<HTMLElement>('[data-highlighted]') ?? [])];
    if (!box || highlightedLines.length === 0) return;
    const shown = ({ offsetTop, offsetHeight }: HTMLElement): boolean =>
      offsetTop >= box.scrollTop && offsetTop + offsetHeight <= box.scrollTop + box.clientHeight;
    if (!highlightedLines.some(shown)) box.scrollTop = highlightedLines[0].offsetTop - box.clientHeight / 3;
  }, [first]);

  return (
    <div
      ref={view}
      className="code-view"
      role="region"
      aria-label={label}
      tabIndex={0}
      onClick={({ target }) => {
        const line = (target as Element).closest<HTMLElement>('[data-line]')?.dataset.line;
        if (line && getSelection()?.isCollapsed) onLineClick?.(Number(line));
      }}
    >
      {lines.map((line) => (
        <Line key={line.index} line={line} highlighted={highlighted.has(line.index + 1)} />
      ))}
    </div>
  );
}
