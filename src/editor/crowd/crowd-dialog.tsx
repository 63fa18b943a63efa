import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Dialog } from '../widgets/dialog.tsx';
import { Checkbox, Select } from '../widgets/fields.tsx';
import { createCrowdView, type CrowdView, type StepTime } from './crowd-view.ts';
import { collides } from './crowd-demo.ts';
import { MAX_MEMBERS } from './plaza.ts';
import { useApp } from '../app.ts';
import { chooseGraph, type Interaction } from './choose-graph.ts';
import './crowd.css';

const FIRST_COUNT = 1000;
const COUNT_STEP = 100;
const INTERACTIONS = {
  none: 'Pass through each other',
  collide: 'Collide with each other',
  avoid: 'Collide and avoid',
};
const FRAME_MILLISECONDS = 1000 / 60;

const formatted = (value: number, digits = 3): string =>
  value.toLocaleString('en', { maximumSignificantDigits: digits });

function Statistic({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label}>
      <strong>{children}</strong>
      <span>{label}</span>
    </div>
  );
}

function Timing({ time }: { time: StepTime | undefined }): ReactNode {
  const each = time ? (1e6 * time.milliseconds) / time.count : 0;
  return (
    <div className="crowd-timing">
      <Statistic label="a step">{time ? `${time.milliseconds.toFixed(2)} ms` : '…'}</Statistic>
      <Statistic label="a character">
        {time ? (each < 999.5 ? `${formatted(each)} ns` : `${formatted(each / 1000)} µs`) : '…'}
      </Statistic>
      <Statistic label="of a 60 Hz frame">
        {time ? `${formatted((100 * time.milliseconds) / FRAME_MILLISECONDS, 2)}%` : '…'}
      </Statistic>
    </div>
  );
}

export default function CrowdDialog({ onClose }: { onClose(): void }): ReactNode {
  const { session } = useApp();
  const [interaction, setInteraction] = useState<Interaction>('none');
  const { graph, caption } = useMemo(() => chooseGraph(session, interaction), [session, interaction]);
  const collide = interaction !== 'none';
  const hasCapsule = useMemo(() => collides(graph.program), [graph]);
  const [count, setCount] = useState(FIRST_COUNT);
  const [ridged, setRidged] = useState(false);
  const [time, setTime] = useState<StepTime>();
  const [view, setView] = useState<CrowdView>();
  const scene = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!scene.current) return undefined;
    const created = createCrowdView(scene.current, setTime);
    setView(created);
    return created.dispose;
  }, []);

  useEffect(
    () => view?.show({ graph, count, ridged: ridged && hasCapsule, collide }),
    [view, graph, count, ridged, hasCapsule, collide],
  );

  // The stage behind would take time from the crowd.
  useEffect(() => {
    const { stage } = session;
    if (!stage || stage.paused) return undefined;
    stage.paused = true;
    return () => void (stage.paused = false);
  }, [session]);

  return (
    <Dialog title="Crowd" width={1200} onClose={onClose}>
      <div className="crowd-scene" ref={scene}>
        <Timing time={time?.count === count ? time : undefined} />
        <p className="crowd-hint">
          {view?.draws === false
            ? 'This browser has no WebGL, so the crowd is timed but not drawn.'
            : 'Drag to turn · Scroll to zoom'}
        </p>
      </div>
      <div className="crowd-controls">
        <label className="crowd-count">
          <input
            type="range"
            className="ui-slider"
            aria-label="Characters"
            style={{ backgroundSize: `${(100 * count) / MAX_MEMBERS}% 4px, 100% 4px` }}
            data-autofocus
            min={COUNT_STEP}
            max={MAX_MEMBERS}
            step={COUNT_STEP}
            value={count}
            onChange={({ target }) => setCount(target.valueAsNumber)}
          />
          <span>
            <strong>{formatted(count, 5)}</strong> characters
          </span>
        </label>
        <Select<Interaction>
          label="Other characters"
          value={interaction}
          options={['none', 'collide', 'avoid']}
          titles={INTERACTIONS}
          onChange={setInteraction}
        />
        {hasCapsule && (
          <label title="Off, the members stand on an endless flat floor, which needs no sweep.">
            <Checkbox label="Collide with ridges" value={ridged} onChange={setRidged} />
            Collide with ridges
          </label>
        )}
      </div>
      <p className="ui-muted">
        {caption} The time is that of <code>crowd.step</code>, without the steering or the drawing.
      </p>
    </Dialog>
  );
}
