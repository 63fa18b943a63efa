import { Crosshair, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usesOf } from '../../graph/edits/declarations.ts';
import type { GraphNode } from '../../graph/schema.ts';
import type { Registry } from '../../nodes/define.ts';
import { NODE_DRAG_TYPE } from '../canvas/types.ts';
import { useAnalysis, usePanelServices } from '../panel-context.ts';
import { Button } from '../widgets/buttons.tsx';

interface UsesProps {
  referents: readonly string[];
  name: string;
}

/** One node of each type that can name this thing, set to name it. */
function nodesFor(registry: Registry, referent: string, name: string): GraphNode[] {
  return [...registry.values()].flatMap(({ name: type, settings = {} }) => {
    const key = Object.keys(settings).find((candidate) => {
      const setting = settings[candidate];
      return setting.kind === 'reference' && setting.to === referent && !setting.optional;
    });
    return key === undefined ? [] : { type, settings: { [key]: name } };
  });
}

/** Buttons that put a node for a named thing on the canvas, and one that goes from use to use. */
export function Uses({ referents, name }: UsesProps): ReactNode {
  const { canvas } = usePanelServices();
  const { graph, registry } = useAnalysis();
  const [visits, setVisits] = useState(0);
  const nodes = nodesFor(registry, referents[0], name);
  const uses = usesOf(graph, registry, referents, name);
  return (
    <>
      {nodes.map((node) => (
        <Button
          key={node.type}
          icon={Plus}
          aria-label={`Add ${node.type} node for ${name}`}
          title="Click to add this node, or drag it onto the canvas"
          draggable
          onDragStart={({ dataTransfer }) => dataTransfer.setData(NODE_DRAG_TYPE, JSON.stringify(node))}
          onClick={() => canvas.addNode(node)}
        >
          {nodes.length === 1 ? `${node.type} node` : node.type}
        </Button>
      ))}
      <Button
        look="quiet"
        icon={Crosshair}
        title="Show the next node that uses it"
        disabled={uses.length === 0}
        onClick={() => {
          canvas.reveal(uses[visits % uses.length]);
          setVisits(visits + 1);
        }}
      >
        {uses.length === 0 ? 'Unused' : uses.length === 1 ? '1 use' : `${uses.length} uses`}
      </Button>
    </>
  );
}
