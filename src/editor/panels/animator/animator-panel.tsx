import { Ellipsis, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { jumpAnimator, rootMotionAnimator, speedAnimator, strafeAnimator } from '../../../graph/animator-presets.ts';
import type { AnimatorData } from '../../../graph/animator-schema.ts';
import { addLayer } from '../../../graph/edits/animator.ts';
import { freshName } from '../../../graph/edits/tables.ts';
import { usePanelServices } from '../../panel-context.ts';
import { Button, IconButton } from '../../widgets/buttons.tsx';
import { Section } from '../../widgets/form.tsx';
import { Menu, MenuItem, MenuSeparator } from '../../widgets/menu.tsx';
import { useGraphField } from '../setup-panel.tsx';
import { LayerEditor } from './layer-editor.tsx';
import { MotionList } from './motion-list.tsx';
import { ParameterList } from './parameter-list.tsx';

const PRESETS: { title: string; detail: string; make(): AnimatorData }[] = [
  { title: 'Walk and run', detail: 'From idle to a sprint, by Speed in m/s', make: () => speedAnimator() },
  { title: 'Run and jump', detail: 'The same, and states for Jump and Grounded', make: () => jumpAnimator() },
  { title: 'Strafe', detail: 'Eight directions, by MoveX and MoveY', make: () => strafeAnimator() },
  { title: 'Root motion', detail: 'Moves the character, by Speed and AngularSpeed', make: () => rootMotionAnimator() },
];

function Presets({ onChoose }: { onChoose(animator: AnimatorData): void }): ReactNode {
  return (
    <Section
      title="Animator"
      hint="This graph has no animator yet. Start from one of these, and change any part of it."
    >
      <div className="ui-cards">
        {PRESETS.map(({ title, detail, make }) => (
          <button key={title} type="button" className="ui-card" onClick={() => onChoose(make())}>
            {title}
            <small>{detail}</small>
          </button>
        ))}
      </div>
    </Section>
  );
}

export default function AnimatorPanel(): ReactNode {
  const { edit } = usePanelServices().editing;
  const [animator, setAnimator] = useGraphField('animator', 'Replace animator');
  const [chosen, choose] = useState(0);
  if (!animator) return <Presets onChoose={setAnimator} />;
  const { layers, parameters } = animator;
  const index = Math.min(chosen, layers.length - 1);

  function add(): void {
    edit('Add layer', addLayer(freshName('Layer', new Set(layers.map(({ name }) => name)))));
    choose(layers.length);
  }

  return (
    <>
      <div className="layer-bar" role="group" aria-label="Layers">
        <span className="ui-muted">Layers</span>
        {layers.map(({ name }, layer) => (
          <Button key={layer} look="quiet" aria-pressed={layer === index} onClick={() => choose(layer)}>
            {name}
          </Button>
        ))}
        <IconButton icon={Plus} label="Add layer" onClick={add} />
        <span className="ui-spacer" />
        <Menu button={<IconButton icon={Ellipsis} label="Replace or remove the animator" />}>
          {PRESETS.map(({ title, detail, make }) => (
            <MenuItem
              key={title}
              title={`Replace with “${title}”`}
              detail={detail}
              onSelect={() => setAnimator(make())}
            />
          ))}
          <MenuSeparator />
          <MenuItem title="Remove the animator" icon={Trash2} onSelect={() => setAnimator()} />
        </Menu>
      </div>
      {index >= 0 ? (
        <LayerEditor key={index} animator={animator} index={index} />
      ) : (
        <p className="ui-hint">With no layer, nothing is animated. Add one with the + above.</p>
      )}
      <ParameterList parameters={parameters} />
      <MotionList animator={animator} />
    </>
  );
}
