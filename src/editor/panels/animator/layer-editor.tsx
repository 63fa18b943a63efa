import { Trash2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { AnimatorData, Blend, Layer } from '../../../graph/animator-schema.ts';
import {
  editAnimator,
  editLayer,
  editState,
  removeState,
  renameLayer,
  renameState,
  setState,
} from '../../../graph/edits/animator.ts';
import { withList, nameError, withField } from '../../../graph/edits/tables.ts';
import { usePanelServices, useLive } from '../../panel-context.ts';
import { Button } from '../../widgets/buttons.tsx';
import { Chips } from '../../widgets/chips.tsx';
import { Select } from '../../widgets/fields.tsx';
import { Row, Section } from '../../widgets/form.tsx';
import { OptionalNumber } from '../../widgets/optional-number.tsx';
import { TextField } from '../../widgets/text-field.tsx';
import type { EntryFields } from '../declared.tsx';
import { NamedList } from '../named-list.tsx';
import { Uses } from '../uses.tsx';
import { BlendEditor, BlendSummary } from './blend-editor.tsx';
import { Transitions } from './transitions.tsx';
import { useDeletion } from '../use-deletion.ts';
import { useSelection, type Selecting } from '../../widgets/state-diagram/use-selection.ts';
import { LayerDiagram } from './layer-diagram.tsx';
import { importedUseError } from '../../canvas/model/imports.ts';

interface LayerProps {
  animator: AnimatorData;
  index: number;
}

/** The usual roots of a mask. A model's own bone names work too. */
const BONES = ['hips', 'spine', 'chest', 'neck', 'head'].concat(
  ['Shoulder', 'UpperArm', 'LowerArm', 'Hand', 'UpperLeg', 'LowerLeg', 'Foot'].flatMap((bone) => [
    `left${bone}`,
    `right${bone}`,
  ]),
);

function Playing({ layer, state }: { layer: string; state: string }): ReactNode {
  const playing = useLive((live) => live.stateOf(layer) === state);
  return <span className="state-light" role="img" aria-label={playing ? 'Playing' : 'Not playing'} data-on={playing} />;
}

function States({ animator, index, selection }: LayerProps & { selection: Selecting }): ReactNode {
  const { edit } = usePanelServices().editing;
  const layer = animator.layers[index];
  const setSpeed = (name: string, speed: string | undefined): void =>
    edit(
      `Change ${name}`,
      editState(index, name, (state) => withField(state, 'speed', speed)),
    );
  const changer = (state: string) => (blend: Blend) => edit(`Change ${state}`, setState(index, state, blend));
  return (
    <NamedList
      title="States"
      noun="state"
      table={layer.states}
      additions={[{ title: 'State', preferred: 'State', add: (name) => setState(index, name, 'idle') }]}
      rename={(from, to) => renameState(index, from, to)}
      remove={(name) => removeState(index, name)}
      entryOf={(state) => selection.entryOf({ state })}
      startsOpen={(name) => name === layer.initial}
      summary={({ motion }, name) => (
        <>
          <BlendSummary name={name} blend={motion} onChange={changer(name)} />
          <Playing layer={layer.name} state={name} />
        </>
      )}
      details={({ motion, speed }, name) => (
        <>
          <BlendEditor name={name} layer={layer.name} blend={motion} onChange={changer(name)} />
          <Row label="Speed" help="A float parameter that multiplies the speed of its looping motions">
            <Select
              label={`Speed of ${name}`}
              value={speed}
              options={Object.keys(animator.parameters).filter((key) => animator.parameters[key].type === 'float')}
              none={{ title: 'Normal speed', choose: () => setSpeed(name, undefined) }}
              onChange={(parameter) => setSpeed(name, parameter)}
            />
          </Row>
        </>
      )}
    />
  );
}

/** The first layer always moves the whole body with its full weight. */
function Overlay({ value: layer, onChange }: Omit<EntryFields<Layer>, 'name'>): ReactNode {
  const bones = useId();
  const mask = layer.mask ?? [];
  const setMask = (words: string[]): void => onChange(withList(layer, 'mask', [...new Set(words.filter(Boolean))]));
  return (
    <>
      <Row label="Weight" help="Its weight at the start. SetLayerWeight changes it.">
        <OptionalNumber
          of={layer}
          field="weight"
          label="Layer weight"
          placeholder={1}
          min={0}
          max={1}
          onChange={onChange}
        />
      </Row>
      {layer.weight === 0 && (
        <p className="ui-hint">
          At weight 0 the layer does not show. Give it a mask, then raise the weight here or with SetLayerWeight.
        </p>
      )}
      <Row label="Mask" help="The bones that it moves, each with all below it. With none, it moves the whole body.">
        <Chips words={mask} onChange={setMask}>
          <TextField
            label="Add a bone"
            value=""
            placeholder="Add a bone"
            list={bones}
            onChange={(bone) => setMask([...mask, bone.trim()])}
          />
        </Chips>
        <datalist id={bones}>
          {BONES.map((bone) => (
            <option key={bone} value={bone} />
          ))}
        </datalist>
      </Row>
    </>
  );
}

export function LayerEditor({ animator, index }: LayerProps): ReactNode {
  const { editing, analysis } = usePanelServices();
  const layer = animator.layers[index];
  const names = animator.layers.map(({ name }) => name);
  const onChange = (next: Layer): void =>
    editing.edit(
      `Change ${layer.name}`,
      editLayer(index, () => next),
    );
  const remove = editAnimator(({ layers, ...rest }) => ({ ...rest, layers: layers.toSpliced(index, 1) }));
  const selection = useSelection();
  const deleteWith = useDeletion();
  const consequence =
    names.length === 1
      ? 'It was the last one, so nothing is animated until you add another.'
      : index === 0
        ? `"${names[1]}" is now the base layer, and moves the whole body.`
        : '';
  return (
    <>
      <LayerDiagram layer={layer} index={index} selection={selection} />
      <States animator={animator} index={index} selection={selection} />
      <Transitions value={layer} parameters={animator.parameters} selection={selection} onChange={onChange} />
      <Section title="Layer">
        <Row label="Name">
          <TextField
            label="Layer name"
            value={layer.name}
            errorOf={(text) => importedUseError(analysis(), ['layer'], layer.name) ?? nameError(text.trim(), names)}
            onChange={(text) => editing.edit('Rename layer', renameLayer(analysis().registry, index, text.trim()))}
          />
        </Row>
        <Row label="Initial state">
          <Select
            label="Initial state"
            value={layer.initial}
            options={Object.keys(layer.states)}
            onChange={(initial) => onChange({ ...layer, initial })}
          />
        </Row>
        {index > 0 && <Overlay value={layer} onChange={onChange} />}
        <div className="ui-buttons">
          {index > 0 && <Uses referents={['layer']} name={layer.name} />}
          <Button
            className="ui-delete"
            icon={Trash2}
            look="quiet"
            onClick={() =>
              deleteWith('Delete layer', remove, `Deleted the layer "${layer.name}". ${consequence}`.trim())
            }
          >
            Delete layer
          </Button>
        </div>
      </Section>
    </>
  );
}
