import { CircleCheck, CircleX, Lightbulb, TriangleAlert, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Analysis } from '../../compiler/analysis.ts';
import type { Diagnostic, Severity } from '../../graph/diagnostic.ts';
import { nodeTitle } from '../../graph/document.ts';
import { useDiagnostics, usePanelServices, type PanelServices } from '../panel-context.ts';
import { Button } from '../widgets/buttons.tsx';

const ICONS = { error: CircleX, warning: TriangleAlert, hint: Lightbulb };
const SEVERITIES: readonly Severity[] = ['error', 'warning', 'hint'];
const MAX_SHOWN = 200;

/** The panel that edits each part of the file. */
const PANELS = new Map([
  ...['parameters', 'controls', 'animator'].map((part) => [part, part] as const),
  ...['inputs', 'variables', 'commands', 'events', 'tags'].map((part) => [part, 'data'] as const),
  ...['capsule', 'view', 'stage'].map((part) => [part, 'setup'] as const),
]);

function placeOf({ subgraph, node, socket, path = [] }: Diagnostic, { nodesOf }: Analysis): string {
  const checked = node === undefined ? undefined : nodesOf(subgraph).get(node);
  const [root, list, index] = path;
  const inMachine =
    root === 'machine' && typeof index === 'number' ? `${String(list).slice(0, -1)} ${index + 1}` : undefined;
  return (node === undefined ? path : [subgraph, checked ? nodeTitle(checked.node) : node, inMachine ?? socket])
    .filter((part) => part !== undefined)
    .join(' › ');
}

function goTo({ canvas, showPanel }: PanelServices, { subgraph, node, socket, path = [] }: Diagnostic): void {
  const panel = PANELS.get(String(path[0]));
  if (node !== undefined) canvas.reveal({ subgraph, node, socket, path });
  else if (panel) showPanel(panel);
  else canvas.show(subgraph ?? (path[0] === 'subgraphs' ? path[1]?.toString() : undefined));
}

function Problem({ diagnostic }: { diagnostic: Diagnostic }): ReactNode {
  const services = usePanelServices();
  const { severity, message, fix } = diagnostic;
  const Icon = ICONS[severity];
  return (
    <li className="problem" data-severity={severity}>
      <button type="button" onClick={() => goTo(services, diagnostic)}>
        <Icon size={14} role="img" aria-label={severity} aria-hidden={false} />
        <span>
          {message} <span className="ui-muted">{placeOf(diagnostic, services.analysis())}</span>
        </span>
      </button>
      {fix && (
        <Button icon={Wrench} onClick={() => services.canvas.applyFix(diagnostic)}>
          {fix.title}
        </Button>
      )}
    </li>
  );
}

export function ProblemsPanel(): ReactNode {
  const diagnostics = useDiagnostics();
  const sorted = SEVERITIES.flatMap((level) => diagnostics.filter(({ severity }) => severity === level));
  if (sorted.length === 0) {
    return (
      <p className="ui-empty">
        <CircleCheck size={15} aria-hidden /> No problems
      </p>
    );
  }
  return (
    <ul className="problems">
      {sorted.slice(0, MAX_SHOWN).map((diagnostic, index) => (
        <Problem key={index} diagnostic={diagnostic} />
      ))}
      {sorted.length > MAX_SHOWN && <li className="ui-hint">And {sorted.length - MAX_SHOWN} more.</li>}
    </ul>
  );
}

/** Beside the panel's title: how many errors there are, or else warnings, or else hints. */
export function ProblemCount(): ReactNode {
  const diagnostics = useDiagnostics();
  const worst = SEVERITIES.find((level) => diagnostics.some(({ severity }) => severity === level));
  if (!worst) return null;
  return (
    <span className="ui-badge" data-severity={worst}>
      {diagnostics.filter(({ severity }) => severity === worst).length}
    </span>
  );
}
