import { Eye, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIBRARY, LIBRARY_SOURCE } from '../../compiler/imports/library.ts';
import type { Subgraph } from '../../graph/schema.ts';
import { LIBRARY_DRAG_TYPE } from '../canvas/types.ts';
import { useAnalysis, usePanelServices } from '../panel-context.ts';
import { IconButton } from '../widgets/buttons.tsx';
import { Section } from '../widgets/form.tsx';
import { isMode } from '../../graph/edits/machine.ts';

function Card({ name, subgraph }: { name: string; subgraph: Subgraph }): ReactNode {
  const { canvas } = usePanelServices();
  const inUse = useAnalysis().imported.get(name)?.source === LIBRARY_SOURCE;
  return (
    <div
      className="ui-card library-card"
      role="group"
      aria-label={name}
      title={subgraph.description}
      draggable
      onDragStart={({ dataTransfer }) => dataTransfer.setData(LIBRARY_DRAG_TYPE, name)}
      onDoubleClick={({ target }) => !(target as Element).closest('button') && canvas.showFromLibrary(name)}
    >
      <header>
        <span>{name}</span>
        {inUse && <small>in use</small>}
        <span className="ui-spacer" />
        <IconButton icon={Eye} label={`Open ${name}`} onClick={() => canvas.showFromLibrary(name)} />
        <IconButton icon={Plus} label={`Add ${name}`} onClick={() => canvas.addFromLibrary(name)} />
      </header>
      <small>{subgraph.description}</small>
    </div>
  );
}

/** The package's subgraphs, to read or to drag into the graph. */
export function LibraryPanel(): ReactNode {
  const cards = (modes: boolean): ReactNode => (
    <div className="ui-cards">
      {Object.entries(LIBRARY.subgraphs ?? {}).map(
        ([name, subgraph]) => isMode(subgraph) === modes && <Card key={name} name={name} subgraph={subgraph} />,
      )}
    </div>
  );
  return (
    <>
      <Section title="Modes" hint="Drag one onto a StateMachine. It brings its parameters, controls and animations.">
        {cards(true)}
      </Section>
      <Section title="Other subgraphs" hint="Drag one onto the canvas or onto a wire.">
        {cards(false)}
      </Section>
    </>
  );
}
