import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { MANNEQUIN_MOTIONS } from '../../../graph/animator-presets.ts';
import type { Blend } from '../../../graph/animator-schema.ts';
import { REFERENTS } from '../../../nodes/referents.ts';
import { useGraph, usePanelServices } from '../../panel-context.ts';
import { Button, IconButton } from '../../widgets/buttons.tsx';
import { Select, VectorField } from '../../widgets/fields.tsx';
import { Entry } from '../../widgets/form.tsx';
import { NumberField } from '../../widgets/number-field.tsx';
import { BlendSpace } from './blend-space.tsx';
import { axesOf, childrenOf, converted, kindOf, KINDS, treeOf, withChildren, withNewChild } from './trees.ts';
import type { BlendKind, Child, Tree } from './trees.ts';
import { variantsOf } from '../../../graph/edits/variants.ts';

interface BlendProps<T extends Blend = Blend> {
  /** For accessible names: the state's name, and the numbers of the children on the way here. */
  name: string;
  layer: string;
  blend: T;
  onChange(blend: Blend): void;
}

/** A blend in one line: a motion, which can be chosen, or what a tree blends by. */
export function BlendSummary({ name, blend, onChange }: Omit<BlendProps, 'layer'>): ReactNode {
  const motions = useGraph((graph) => graph.animator?.motions);
  if (typeof blend !== 'string')
    return <span className="ui-aside">{`${KINDS[blend.type]} by ${axesOf(blend).join(', ')}`}</span>;
  const options = [...new Set([...Object.keys(motions ?? {}), ...Object.keys(MANNEQUIN_MOTIONS)])];
  return <Select label={`Motion of ${name}`} value={blend} options={options} onChange={onChange} />;
}

function Children({ name, layer, blend: tree, onChange }: BlendProps<Tree>): ReactNode {
  const children = childrenOf(tree);
  return children.map(({ at, motion }, index) => {
    const change = (part: Partial<Child>): void =>
      onChange(withChildren(tree, children.with(index, { at, motion, ...part })));
    const child = {
      name: `${name} child ${index + 1}`,
      blend: motion,
      onChange: (next: Blend) => change({ motion: next }),
    };
    const label = `Place of ${child.name}`;
    const summary = (
      <>
        {tree.type === '1d' ? (
          <NumberField label={label} value={at[0]} onChange={(x) => change({ at: [x, 0] })} />
        ) : (
          <VectorField label={label} value={at} onChange={(next) => change({ at: next })} />
        )}
        <BlendSummary {...child} />
        <IconButton
          icon={X}
          label={`Remove ${child.name}`}
          onClick={() => onChange(withChildren(tree, children.toSpliced(index, 1)))}
        />
      </>
    );
    return (
      <Entry key={index} name={child.name} summary={summary} startsOpen={typeof motion !== 'string'}>
        <BlendEditor {...child} layer={layer} />
      </Entry>
    );
  });
}

/** What a state or a tree's child plays: its kind, and for a tree its parameters, its space and its children. */
export function BlendEditor(props: BlendProps): ReactNode {
  const { name, layer, blend, onChange } = props;
  const { history } = usePanelServices();
  const floats = REFERENTS.animatorFloat.namesIn(history.graph);
  const kind = (
    <Select
      label={`Kind of ${name}`}
      value={kindOf(blend)}
      options={Object.keys(KINDS) as BlendKind[]}
      titles={KINDS}
      onChange={(next) =>
        onChange(
          variantsOf(history).swap(['blend', layer, name], blend, kindOf(blend), next) ??
            converted(blend, next, floats),
        )
      }
    />
  );
  if (typeof blend === 'string') return <div className="ui-line">{kind}</div>;
  const axes = axesOf(blend);
  return (
    <>
      <BlendSpace tree={blend} layer={layer} onChange={onChange} />
      <div className="ui-line">
        {kind}
        {axes.map((parameter, axis) => (
          <Select
            key={axis}
            label={`Parameter ${'xy'[axis]} of ${name}`}
            value={parameter}
            options={floats}
            onChange={(next) => onChange(treeOf(blend.type, axes.with(axis, next), childrenOf(blend)))}
          />
        ))}
      </div>

      <Children {...props} blend={blend} />
      <div className="ui-buttons">
        <Button
          icon={Plus}
          look="quiet"
          aria-label={`Add a child to ${name}`}
          onClick={() => onChange(withNewChild(blend))}
        >
          Add child
        </Button>
      </div>
    </>
  );
}
