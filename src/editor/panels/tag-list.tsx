import type { ReactNode } from 'react';
import { addTag, removeTag, renameTag, sameTag } from '../../graph/edits/declarations.ts';
import { useAnalysis } from '../panel-context.ts';
import { NamedList } from './named-list.tsx';

export function TagList(): ReactNode {
  const { graph, registry } = useAnalysis();
  return (
    <NamedList
      title="Tags"
      noun="tag"
      hint="Names of the level's colliders that the graph asks about, such as ladder or water."
      table={Object.fromEntries(graph.tags?.map((tag) => [tag, tag]) ?? [])}
      additions={[{ title: 'Tag', preferred: 'tag', add: addTag }]}
      isSame={sameTag}
      rename={(from, to) => renameTag(registry, from, to)}
      remove={removeTag}
      referentsOf={() => ['tag']}
      summary={() => null}
      details={() => <p className="ui-hint">The level's colliders need the same name, in any letter case.</p>}
    />
  );
}
