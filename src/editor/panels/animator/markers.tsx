import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Motion } from '../../../graph/animator-schema.ts';
import { editAnimator } from '../../../graph/edits/animator.ts';
import { chain } from '../../../graph/edits/body.ts';
import { declare } from '../../../graph/edits/declarations.ts';
import { freshName, withEntry, withList } from '../../../graph/edits/tables.ts';
import { useAnalysis, usePanelServices } from '../../panel-context.ts';
import { Button, IconButton } from '../../widgets/buttons.tsx';
import { Select } from '../../widgets/fields.tsx';
import { Row } from '../../widgets/form.tsx';
import { NumberField, Slider } from '../../widgets/number-field.tsx';
import type { EntryFields } from '../declared.tsx';

/** The points of a motion's cycle at which it emits events. */
export function Markers({ name, value, onChange }: EntryFields<Motion>): ReactNode {
  const { edit } = usePanelServices().editing;
  const { events = {} } = useAnalysis().graph;
  const markers = value.markers ?? [];
  // A marker has no values to give.
  const options = Object.keys(events).filter((event) => !events[event].arguments?.length);

  /** In a graph with no event that a marker can emit, it declares one too. */
  function add(): void {
    const event = markers.at(-1)?.event ?? options.at(0) ?? freshName('footstep', events);
    const motion = {
      ...value,
      markers: [...markers, { at: markers.length > 0 ? (markers[markers.length - 1].at + 0.5) % 1 : 0, event }],
    };
    const set = editAnimator((animator) => ({ ...animator, motions: withEntry(animator.motions, name, motion) }));
    edit('Add marker', Object.hasOwn(events, event) ? set : chain(declare('events', event, {}), set));
  }

  return (
    <Row label="Markers" help="Each emits an event as playback passes a point of the cycle, from 0 to 1">
      <div className="ui-stack">
        {markers.map((marker, index) => {
          const label = `marker ${index + 1} of ${name}`;
          const change = (part: Partial<typeof marker>): void =>
            onChange({ ...value, markers: markers.with(index, { ...marker, ...part }) });
          const time = {
            label: `Time of ${label}`,
            value: marker.at,
            min: 0,
            max: 1,
            onChange: (at: number) => change({ at }),
          };
          return (
            <div key={index} className="ui-line">
              <Slider {...time} />
              <NumberField {...time} step={0.05} />
              <Select
                label={`Event of ${label}`}
                value={marker.event}
                options={options}
                onChange={(event) => change({ event })}
              />
              <IconButton
                icon={X}
                label={`Remove ${label}`}
                onClick={() => onChange(withList(value, 'markers', markers.toSpliced(index, 1)))}
              />
            </div>
          );
        })}
        <Button icon={Plus} look="quiet" aria-label={`Add a marker to ${name}`} onClick={add}>
          Add marker
        </Button>
      </div>
    </Row>
  );
}
