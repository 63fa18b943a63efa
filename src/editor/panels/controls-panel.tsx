import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { controlsOf, DEFAULT_CONTROLS, own } from '../../graph/document.ts';
import { declare, undeclare, usesOf } from '../../graph/edits/declarations.ts';
import { withList, withField } from '../../graph/edits/tables.ts';
import type { Binding } from '../../graph/schema.ts';
import { keyLabel } from '../../viewport/devices/controls.ts';
import { useAnalysis, usePanelServices } from '../panel-context.ts';
import { Button } from '../widgets/buttons.tsx';
import { Select } from '../widgets/fields.tsx';
import { Row } from '../widgets/form.tsx';
import { KeyPicker } from '../widgets/key-picker.tsx';
import { useDeclared, type EntryFields } from './declared.tsx';
import { NamedList } from './named-list.tsx';

const STICKS = {
  LeftX: 'Left stick, across',
  LeftY: 'Left stick, up',
  RightX: 'Right stick, across',
  RightY: 'Right stick, up',
};
const MOUSE = { x: 'Mouse, across', y: 'Mouse, up' };
const keysOf = <T extends object>(table: T): (keyof T)[] => Object.keys(table) as (keyof T)[];
const isDefault = (name: string): boolean => own(DEFAULT_CONTROLS, name) !== undefined;

function summaryOf({ positive = [], negative = [], mouse, stick }: Binding): string {
  const keys = [positive, negative].map((codes) => codes.map(keyLabel).join(', ')).filter(Boolean);
  return keys.join('  /  ') || (mouse && MOUSE[mouse]) || (stick && STICKS[stick]) || 'Nothing bound';
}

function Details({ name, value, onChange }: EntryFields<Binding>): ReactNode {
  const keys = (side: 'positive' | 'negative'): ReactNode => (
    <KeyPicker
      label={`${name} ${side}`}
      codes={value[side] ?? []}
      onChange={(codes) => onChange(withList(value, side, codes))}
    />
  );
  return (
    <>
      <Row label="Positive" help="These hold a button down, and push an axis to 1">
        {keys('positive')}
      </Row>
      <Row label="Negative" help="These push an axis to −1">
        {keys('negative')}
      </Row>
      <Row label="Analog">
        <Select
          label={`Stick of ${name}`}
          value={value.stick}
          options={keysOf(STICKS)}
          titles={STICKS}
          none={{ title: 'No stick', choose: () => onChange(withField(value, 'stick', undefined)) }}
          onChange={(stick) => onChange({ ...value, stick })}
        />
        <Select
          label={`Mouse of ${name}`}
          value={value.mouse}
          options={keysOf(MOUSE)}
          titles={MOUSE}
          none={{ title: 'No mouse', choose: () => onChange(withField(value, 'mouse', undefined)) }}
          onChange={(mouse) => onChange({ ...value, mouse })}
        />
      </Row>
    </>
  );
}

/** The input map: the default axes and buttons, which a graph may rebind, and its own. */
export function ControlsPanel(): ReactNode {
  const { edit } = usePanelServices().editing;
  const { list, change } = useDeclared('controls', 'control');
  const { graph, registry } = useAnalysis();
  return (
    <NamedList
      {...list}
      title="Axes and buttons"
      table={controlsOf(graph)}
      isFixed={isDefault}
      groupOf={(_, name) =>
        usesOf(graph, registry, ['control'], name).length > 0 ? undefined : 'Not read by any node'
      }
      additions={[{ title: 'Control', preferred: 'Action', add: (name) => declare('controls', name, {}) }]}
      summary={(binding) => <span className="ui-aside">{summaryOf(binding)}</span>}
      details={(value, name) => (
        <>
          <Details name={name} value={value} onChange={(next) => change(name, next)} />
          {isDefault(name) && own(list.table, name) && (
            <Row label="">
              <Button icon={Undo2} onClick={() => edit(`Reset ${name}`, undeclare('controls', name))}>
                Reset to default
              </Button>
            </Row>
          )}
        </>
      )}
    />
  );
}
