import type { ReactNode } from 'react';
import type { AnimatorData, Motion } from '../../../graph/animator-schema.ts';
import { editAnimator, removeMotion, renameMotion, statesPlaying } from '../../../graph/edits/animator.ts';
import type { Edit } from '../../../graph/edits/history.ts';
import { withEntry, withField } from '../../../graph/edits/tables.ts';
import { usePanelServices } from '../../panel-context.ts';
import { Checkbox, VectorField } from '../../widgets/fields.tsx';
import { Row } from '../../widgets/form.tsx';
import { NumberField } from '../../widgets/number-field.tsx';
import { tidy } from '../../widgets/numbers.ts';
import { OptionalNumber } from '../../widgets/optional-number.tsx';
import { TextField } from '../../widgets/text-field.tsx';
import type { EntryFields } from '../declared.tsx';
import { NamedList } from '../named-list.tsx';
import { Markers } from './markers.tsx';

const setMotion = (name: string, motion: Motion): Edit =>
  editAnimator((animator) => ({ ...animator, motions: withEntry(animator.motions, name, motion) }));

function describe({ duration, velocity = [0, 0, 0], turnRate, loop = true, markers = [] }: Motion): string {
  const speed = Math.hypot(...velocity);
  const parts = [
    `${duration} s`,
    speed && `${tidy(speed, 3)} m/s`,
    turnRate && `${tidy(turnRate, 3)}°/s`,
    !loop && 'once',
    ...new Set(markers.map(({ event }) => event)),
  ];
  return parts.filter(Boolean).join(', ');
}

function Details({ name, value, onChange }: EntryFields<Motion>): ReactNode {
  const optional = { of: value, placeholder: 0, onChange };
  return (
    <>
      <Row label="Clip" help="The model's clip that shows it">
        <TextField
          label={`Clip of ${name}`}
          value={value.clip ?? ''}
          placeholder={name}
          onChange={(text) => onChange(withField(value, 'clip', text.trim() || undefined))}
        />
      </Row>
      <div className="ui-columns">
        <Row label="Duration">
          <NumberField
            label={`Duration of ${name}`}
            value={value.duration}
            unit="s"
            positive
            onChange={(duration) => onChange({ ...value, duration })}
          />
        </Row>
        <Row label="Loops">
          <Checkbox
            label={`${name} loops`}
            value={value.loop ?? true}
            onChange={(loop) => onChange(withField(value, 'loop', loop ? undefined : false))}
          />
        </Row>
        <Row label="Stride" help="The ground that the feet cover in a cycle. With it, they stay planted at any speed.">
          <OptionalNumber {...optional} field="stride" label={`Stride of ${name}`} unit="m" min={0} />
        </Row>
        <Row label="Turn rate" help="Root motion. Positive turns right.">
          <OptionalNumber {...optional} field="turnRate" label={`Turn rate of ${name}`} unit="degrees/s" step={5} />
        </Row>
      </div>
      <Row label="Velocity" help="Root motion in m/s, in the character's own space">
        <VectorField
          label={`Velocity of ${name}`}
          value={value.velocity ?? [0, 0, 0]}
          onChange={(velocity) => onChange(withField(value, 'velocity', velocity.some(Boolean) ? velocity : undefined))}
        />
      </Row>
      <Markers name={name} value={value} onChange={onChange} />
    </>
  );
}

export function MotionList({ animator }: { animator: AnimatorData }): ReactNode {
  const { edit } = usePanelServices().editing;
  return (
    <NamedList
      title="Motions"
      noun="motion"
      hint="The clips that states play, with how long they last and how far they travel."
      table={animator.motions}
      additions={[{ title: 'Motion', preferred: 'motion', add: (name) => setMotion(name, { duration: 1 }) }]}
      rename={(from, to) => renameMotion(from, to)}
      remove={removeMotion}
      consequenceOf={(name) => {
        const states = statesPlaying(animator, name);
        return states.length > 0 ? `It was played in ${states.join(', ')}.` : undefined;
      }}
      summary={(motion) => <span className="ui-aside">{describe(motion)}</span>}
      details={(value, name) => (
        <Details name={name} value={value} onChange={(next) => edit(`Change ${name}`, setMotion(name, next))} />
      )}
    />
  );
}
