import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_CAPSULE } from '../../runtime/capsule.ts';
import { withField } from '../../graph/edits/tables.ts';
import type { Graph } from '../../graph/schema.ts';
import { useGraph, usePanelServices } from '../panel-context.ts';
import { Button } from '../widgets/buttons.tsx';
import { Checkbox, Select, VectorField } from '../widgets/fields.tsx';
import { Row, Section } from '../widgets/form.tsx';
import { OptionalNumber } from '../widgets/optional-number.tsx';
import { ProseField, TextField } from '../widgets/text-field.tsx';

/** One of the graph's optional fields, as `useState` would give it. */
export function useGraphField<K extends keyof Graph>(key: K, label: string): [Graph[K], (value?: Graph[K]) => void] {
  const { edit } = usePanelServices().editing;
  return [useGraph((graph) => graph[key]), (value) => edit(label, (graph) => withField(graph, key, value))];
}

/** A field whose own fields are all optional, so that one left out is the same as an empty one. */
function useTable<K extends 'capsule' | 'view' | 'stage'>(
  key: K,
  label: string,
): [NonNullable<Graph[K]>, (value: NonNullable<Graph[K]>) => void] {
  const [table, setTable] = useGraphField(key, label);
  return [table ?? ({} as NonNullable<Graph[K]>), setTable];
}

export function NameField({ label, className }: { label: string; className?: string }): ReactNode {
  const [name = '', setName] = useGraphField('name', 'Rename graph');
  const onChange = (text: string): void => setName(text.trim() || undefined);
  return <TextField label={label} className={className} value={name} placeholder="Untitled" onChange={onChange} />;
}

function About(): ReactNode {
  const [description, setDescription] = useGraphField('description', 'Change description');
  return (
    <Section title="Graph">
      <Row label="Name">
        <NameField label="Name" />
      </Row>
      <Row label="Description">
        <ProseField label="Description" placeholder="What it does" value={description} onChange={setDescription} />
      </Row>
    </Section>
  );
}

const CAPSULE_FIELDS = [
  { field: 'height', label: 'Height', unit: 'm', positive: true, max: 1000 },
  { field: 'radius', label: 'Radius', unit: 'm', positive: true, max: 500 },
  { field: 'skin', label: 'Skin', unit: 'm', min: 0, max: 10, step: 0.01 },
  { field: 'slopeLimit', label: 'Slope limit', unit: 'degrees', min: 0, max: 90, step: 1 },
  { field: 'stepOffset', label: 'Step offset', unit: 'm', min: 0, max: 1000 },
] as const;

const CAPSULE_HELP = {
  height: 'From the feet to the top of the head',
  radius: 'How near to a wall its middle can come',
  skin: 'The gap that it keeps from everything',
  slopeLimit: 'The steepest ground that it can stand on',
  stepOffset: 'The highest step that it walks up',
};

function Capsule(): ReactNode {
  const [capsule, setCapsule] = useTable('capsule', 'Change capsule');
  return (
    <Section title="Capsule">
      <div className="ui-columns">
        {CAPSULE_FIELDS.map((props) => (
          <Row key={props.field} label={props.label} help={CAPSULE_HELP[props.field]}>
            <OptionalNumber {...props} of={capsule} placeholder={DEFAULT_CAPSULE[props.field]} onChange={setCapsule} />
          </Row>
        ))}
      </div>
    </Section>
  );
}

const CAMERAS = { orbit: 'Orbit', 'first-person': 'First person', overhead: 'Overhead', side: 'Side' };

function View(): ReactNode {
  const [view, setView] = useTable('view', 'Change view');
  const number = { of: view, placeholder: 'auto', onChange: setView };
  return (
    <Section title="View">
      <Row label="Camera">
        <Select
          label="Camera"
          value={view.camera ?? 'orbit'}
          options={['orbit', 'first-person', 'overhead', 'side']}
          titles={CAMERAS}
          onChange={(camera) => setView({ ...view, camera })}
        />
      </Row>
      <div className="ui-columns">
        <Row label="Distance">
          <OptionalNumber {...number} field="distance" label="Camera distance" unit="m" positive />
        </Row>
        <Row label="Pitch" help="Positive looks down">
          <OptionalNumber {...number} field="pitch" label="Camera pitch" unit="degrees" min={-90} max={90} step={1} />
        </Row>
      </div>
      <div className="ui-columns">
        <Row label="Yaw" help="Where it looks at first. 0 is along +Z">
          <OptionalNumber {...number} field="yaw" label="Camera yaw" unit="degrees" step={1} />
        </Row>
        <Row label="Swing" help="How fast it swings behind a moving character">
          <OptionalNumber {...number} field="swing" label="Camera swing" placeholder="off" unit="1/s" min={0} />
        </Row>
      </div>
      {(view.camera ?? 'orbit') === 'orbit' && (
        <Row label="First person" help="Zooming all the way in goes on into first person">
          <Checkbox
            label="Zoom into first person"
            value={view.zoomToFirstPerson ?? false}
            onChange={(isOn) => setView(withField(view, 'zoomToFirstPerson', isOn || undefined))}
          />
        </Row>
      )}
    </Section>
  );
}

function Start(): ReactNode {
  const { live } = usePanelServices();
  const [start, setStart] = useTable('stage', 'Change start');
  const actions = (
    <Button
      icon={MapPin}
      look="quiet"
      title="Start where the character is now"
      onClick={() => setStart(live.pose() ?? start)}
    >
      Start here
    </Button>
  );
  return (
    <Section title="Start on the stage" actions={actions}>
      <Row label="Position">
        <VectorField
          label="Start position"
          value={start.position ?? [0, 0, 0]}
          onChange={(position) => setStart({ ...start, position })}
        />
      </Row>
      <Row label="Facing">
        <OptionalNumber
          of={start}
          field="yaw"
          label="Start yaw"
          unit="degrees"
          placeholder={0}
          step={5}
          onChange={setStart}
        />
      </Row>
    </Section>
  );
}

export function SetupPanel(): ReactNode {
  return (
    <>
      <About />
      <Capsule />
      <View />
      <Start />
    </>
  );
}
