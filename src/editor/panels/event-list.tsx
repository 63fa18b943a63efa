import type { ReactNode } from 'react';
import { declare, motionsEmitting, renameEventArgument } from '../../graph/edits/declarations.ts';
import { withList } from '../../graph/edits/tables.ts';
import { usePanelServices } from '../panel-context.ts';
import { ArgumentList } from './argument-list.tsx';
import { DescriptionRow, useDeclared } from './declared.tsx';
import { NamedList } from './named-list.tsx';
import { importedUseError } from '../canvas/model/imports.ts';

/** The Emit node's own inputs. */
const RESERVED_ARGUMENTS = ['character', 'when'];

export function EventList(): ReactNode {
  const { editing, analysis, history } = usePanelServices();
  const { list, change } = useDeclared('events', 'event');
  const markedIn = (name: string): string => motionsEmitting(history.graph, name).join(', ');
  return (
    <NamedList
      {...list}
      title="Events"
      hint="What the graph tells your game, such as that the character landed. An Emit node or a motion's marker sends one."
      reserved={['clipEnded']}
      additions={[{ title: 'Event', preferred: 'event', add: (name) => declare('events', name, {}) }]}
      consequenceOf={(name) => (markedIn(name) ? `Its markers on ${markedIn(name)} went with it.` : undefined)}
      helpOf={({ description }) => description}
      summary={(event) => (
        <span className="ui-aside">({event.arguments?.map(({ name, type }) => `${name}: ${type}`).join(', ')})</span>
      )}
      details={(value, name) => (
        <>
          <ArgumentList
            owner={name}
            list={value.arguments ?? []}
            defaultType="float"
            reserved={RESERVED_ARGUMENTS}
            renameError={importedUseError(analysis(), ['event'], name)}
            onChange={(next) => change(name, withList(value, 'arguments', next))}
            onRename={(from, to) =>
              editing.edit('Rename argument', renameEventArgument(analysis().registry, name, from, to))
            }
          />
          <DescriptionRow name={name} value={value} onChange={(next) => change(name, next)} />
          {markedIn(name) && <p className="ui-hint">Markers on {markedIn(name)} emit it.</p>}
        </>
      )}
    />
  );
}
