import type { ReactNode } from 'react';
import { withField } from '../../graph/edits/tables.ts';
import { STAGE_SOURCES, type StageSource, type ValueType } from '../../graph/schema.ts';
import { Select } from '../widgets/fields.tsx';
import { Row } from '../widgets/form.tsx';
import type { EntryFields } from './declared.tsx';

const TITLES: Record<StageSource, string> = {
  click: 'The point clicked on the ground',
  clickDirection: 'The direction to the point clicked',
  patrol: "The patrol's next waypoint",
  dummyPosition: "The dummy's position",
  dummyInSight: 'Whether the dummy is in sight',
};

/** Binds an input, or a command's one argument, to something on the stage that gives its type. */
export function StageSourceRow<T extends { stage?: StageSource }>(
  props: EntryFields<T> & { type?: ValueType },
): ReactNode {
  const { name, value, type, onChange } = props;
  const options = (Object.keys(STAGE_SOURCES) as StageSource[]).filter((source) => STAGE_SOURCES[source] === type);
  if (options.length === 0 && !value.stage) return null;
  return (
    <Row label="On the stage" help="What simulates your game while you play here">
      <Select
        label={`Stage binding of ${name}`}
        value={value.stage}
        options={options}
        titles={TITLES}
        none={{ title: 'Not bound', choose: () => onChange(withField(value, 'stage', undefined)) }}
        onChange={(stage) => onChange({ ...value, stage })}
      />
    </Row>
  );
}
