import { Pencil } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import * as csharp from 'sugar-high/lang/csharp';
import { useObservable } from '../observable.ts';
import { Button } from '../widgets/buttons.tsx';
import { CodeView } from '../widgets/code-view.tsx';
import { own } from '../../graph/document.ts';
import { useApp } from '../app.ts';
import { editScript } from './edit-script.ts';
import { FindingList, summaryOf } from './finding-list.tsx';
import { draft, shown, type Shown } from './shown.ts';

const nodesOn = ({ lines }: Shown, wanted: number | undefined): string[] =>
  Object.keys(lines).filter((node) => lines[node].some(({ line }) => line === wanted));

function lineAt(target: EventTarget): number | undefined {
  const line = (target as Element).closest<HTMLElement>('[data-line]')?.dataset.line;
  return line === undefined ? undefined : Number(line);
}

/** The script of an imported graph. A line highlights its nodes, and a selected node its lines. */
export default function ScriptPanel(): ReactNode {
  const app = useApp();
  const { canvas, session } = app;
  const script = useObservable(shown);
  const selection = useSyncExternalStore(canvas.subscribe, () => canvas.selection);
  const [hovered, setHovered] = useState<number>();
  /** A line that was clicked, which stays highlighted for as long as the selection that it made. */
  const [chosen, setChosen] = useState<{ line: number; selection: readonly string[] }>();
  useEffect(() => {
    canvas.highlight(script && canvas.subgraph === undefined ? nodesOn(script, hovered) : []);
    return () => canvas.highlight([]);
  }, [canvas, script, hovered]);
  if (!script) return <p className="ui-empty">This graph was not imported from a script.</p>;

  function choose(line: number | undefined): void {
    if (!script || line === undefined) return;
    const nodes = nodesOn(script, line).filter((node) => own(session.history.graph.nodes, node));
    if (nodes.length > 0) canvas.reveal({ node: nodes[nodes.length - 1] });
    canvas.select(nodes);
    setChosen({ line, selection: canvas.selection });
  }

  const selected = canvas.subgraph === undefined ? selection.flatMap((node) => own(script.lines, node) ?? []) : [];
  const highlighted = new Set(chosen?.selection === selection ? [chosen.line] : selected.map(({ line }) => line));
  return (
    <div className="script-panel">
      <div
        className="script-code"
        onPointerOver={({ target }) => setHovered(lineAt(target))}
        onPointerLeave={() => setHovered(undefined)}
      >
        <CodeView
          label="Imported script"
          code={script.text}
          language={csharp}
          highlighted={highlighted}
          onLineClick={choose}
        />
      </div>
      <div className="script-bar">
        <span className="ui-muted ui-spacer">{summaryOf(script.findings) || 'Every line is imported.'}</span>
        <Button
          look="quiet"
          icon={Pencil}
          title="Change the script or the importer's guesses, and import it as a new graph"
          onClick={() => (draft.set(script), editScript(app))}
        >
          Edit script or guesses
        </Button>
      </div>
      <FindingList findings={script.findings} onChoose={({ line }) => choose(line)} />
    </div>
  );
}
