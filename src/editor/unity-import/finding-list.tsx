import { CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '../../unity/index.ts';
import './unity.css';

const ICONS = { error: CircleX, warning: TriangleAlert, hint: Info };
const SEVERITIES = ['error', 'warning', 'hint'] as const;
const MOST_SHOWN = 200;

/** As "1 error, 2 to fill in, 3 skipped". */
export function summaryOf(findings: readonly Finding[]): string {
  const count = (isOne: (finding: Finding) => boolean): number => findings.filter(isOne).length;
  const counts: [number, string, string?][] = [
    [count(({ severity }) => severity === 'error'), 'error', 'errors'],
    [count(({ code }) => code === 'fill-in'), 'to fill in'],
    [count(({ severity, code }) => severity === 'warning' && code !== 'fill-in'), 'warning', 'warnings'],
    [count(({ code }) => code === 'skipped'), 'skipped'],
  ];
  return counts
    .flatMap(([number, one, many = one]) => (number > 0 ? `${number} ${number === 1 ? one : many}` : []))
    .join(', ');
}

export function FindingList({
  findings,
  onChoose,
}: {
  findings: readonly Finding[];
  onChoose(finding: Finding): void;
}): ReactNode {
  const sorted = SEVERITIES.flatMap((level) => findings.filter(({ severity }) => severity === level));
  if (sorted.length === 0) return null;
  return (
    <ul className="problems script-findings" aria-label="Findings">
      {sorted.slice(0, MOST_SHOWN).map((finding, index) => {
        const Icon = ICONS[finding.severity];
        return (
          <li key={index} className="problem" data-severity={finding.severity}>
            <button type="button" onClick={() => onChoose(finding)}>
              <Icon size={14} role="img" aria-label={finding.severity} aria-hidden={false} />
              <span>
                {finding.line !== undefined && <span className="ui-muted">Line {finding.line} </span>}
                {finding.message}
              </span>
            </button>
          </li>
        );
      })}
      {sorted.length > MOST_SHOWN && <li className="ui-hint">And {sorted.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}
