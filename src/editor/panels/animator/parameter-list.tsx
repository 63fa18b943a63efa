import type { ReactNode } from 'react';
import type { AnimatorData } from '../../../graph/animator-schema.ts';
import {
  ANIMATOR_REFERENTS,
  editAnimator,
  readsParameter,
  renameAnimatorParameter,
} from '../../../graph/edits/animator.ts';
import type { AnimatorParameter } from '../../../graph/edits/animator.ts';
import type { Edit } from '../../../graph/edits/history.ts';
import { withEntry, withoutEntries } from '../../../graph/edits/tables.ts';
import { usePanelServices, useLive } from '../../panel-context.ts';
import { Select, ValueField } from '../../widgets/fields.tsx';
import { Row } from '../../widgets/form.tsx';
import type { EntryFields } from '../declared.tsx';
import { NamedList } from '../named-list.tsx';
import { variantsOf } from '../../../graph/edits/variants.ts';

const TYPES = ['float', 'bool', 'trigger'] as const;

const setParameter = (name: string, parameter: AnimatorParameter): Edit =>
  editAnimator((animator) => ({ ...animator, parameters: withEntry(animator.parameters, name, parameter) }));

function Reading({ name, type }: { name: string; type: AnimatorParameter['type'] }): ReactNode {
  const text = useLive((live) => {
    const value = live.animatorParameter(name) ?? 0;
    return type === 'float' ? value.toFixed(2) : type === 'bool' ? String(value !== 0) : 'trigger';
  });
  return <span className="ui-live">{text}</span>;
}

function Details({ name, value, onChange }: EntryFields<AnimatorParameter>): ReactNode {
  const variants = variantsOf(usePanelServices().history);
  const retype = (type: AnimatorParameter['type']): void =>
    onChange(variants.swap(['animator parameter', name], value, value.type, type) ?? { type });
  return (
    <div className="ui-columns">
      <Row label="Type">
        <Select label={`Type of ${name}`} value={value.type} options={TYPES} onChange={retype} />
      </Row>
      {value.type !== 'trigger' && (
        <Row label="Initial value" help="A change shows after Respawn">
          <ValueField
            label={`Initial value of ${name}`}
            type={value.type}
            value={value.default}
            onChange={(first) => onChange({ ...value, default: first as number | boolean })}
          />
        </Row>
      )}
    </div>
  );
}

export function ParameterList({ parameters }: Pick<AnimatorData, 'parameters'>): ReactNode {
  const { editing, analysis } = usePanelServices();
  return (
    <NamedList
      title="Animator parameters"
      noun="animator parameter"
      hint="What the graph tells the animator. Trees blend by floats, and transitions test any of them."
      table={parameters}
      additions={TYPES.map((type) => ({
        title: type,
        preferred: 'Value',
        add: (name) => setParameter(name, { type }),
      }))}
      rename={(from, to) => renameAnimatorParameter(analysis().registry, from, to)}
      remove={(name) => editAnimator((old) => ({ ...old, parameters: withoutEntries(old.parameters, [name]) }))}
      consequenceOf={(name) =>
        analysis().graph.animator?.layers.some((layer) => readsParameter(layer, name))
          ? 'Blends or transitions read it. See Problems for what to fix.'
          : undefined
      }
      referentsOf={({ type }) => [ANIMATOR_REFERENTS[type]]}
      summary={({ type }, name) => <Reading name={name} type={type} />}
      details={(value, name) => (
        <Details
          name={name}
          value={value}
          onChange={(next) => editing.edit(`Change ${name}`, setParameter(name, next))}
        />
      )}
    />
  );
}
