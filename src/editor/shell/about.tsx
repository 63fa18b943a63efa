import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { useGraph } from '../panel-context.ts';
import { IconButton } from '../widgets/buttons.tsx';
import { useApp } from '../app.ts';

const FIRST_STEPS =
  'A graph runs once a step, from left to right, and only what reaches an Output runs. Help › Quick guide has a first graph to try.';

/** What the graph or subgraph in view says of itself. A graph that has just been begun gets the first steps instead. */
export function About(): ReactNode {
  const { canvas } = useApp();
  const ofSubgraph = useSyncExternalStore(canvas.subscribe, () => canvas.description);
  const ofGraph = useGraph(
    ({ description, nodes }) => description ?? (Object.keys(nodes).length < 4 ? FIRST_STEPS : ''),
  );
  const text = ofSubgraph || ofGraph;
  const [open, setOpen] = useState(false);
  // The bar keeps its height when it empties, so that the canvas does not move under the pointer.
  return (
    <section className="about" aria-label="About this graph" data-open={open}>
      <p>{text || <span className="ui-muted">No description. You can write one under Setup.</span>}</p>
      <IconButton
        icon={open ? ChevronUp : ChevronDown}
        label={open ? 'Show less of the description' : 'Show the whole description'}
        onClick={() => setOpen(!open)}
      />
    </section>
  );
}
