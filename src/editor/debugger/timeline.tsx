import { Activity, ChevronDown, Eye, Pause, Play, Repeat, StepBack, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { EventLane, LanesView, ModeLane } from './lanes-view.tsx';
import { Scrubber } from './scrubber.tsx';
import { Button, IconButton } from '../widgets/buttons.tsx';
import { Menu, MenuItem } from '../widgets/menu.tsx';
import { attempt } from '../app.ts';
import { DISPLAY_OPTIONS, type Debugger, type DebugProps, type DisplayOption } from './debugger.ts';
import { eventsOf, modesOf } from '../../testing/trace.ts';
import { lanesOf } from './lanes.ts';
import { Status } from './status.tsx';

const SPEEDS = [2, 1, 0.5, 0.25, 0.1];

function Clock({ debug: { transport } }: DebugProps): ReactNode {
  const { stage, recorder } = transport;
  return (
    <>
      <Button
        className="debug-toggle"
        icon={stage.paused ? Play : Pause}
        look={stage.paused ? 'primary' : 'plain'}
        aria-label={stage.paused ? 'Resume' : 'Pause'}
        title={stage.paused ? 'Play on from this frame, and drop what follows it (P)' : 'Pause (P)'}
        onClick={() => (stage.paused ? transport.resume() : transport.pause())}
      >
        <span className="debug-label">{stage.paused ? 'Resume' : 'Pause'}</span>
      </Button>
      <IconButton icon={StepBack} label="One frame back (,)" onClick={() => transport.step(-1)} />
      <IconButton icon={StepForward} label="One frame on (.)" onClick={() => transport.step(1)} />
      <IconButton
        icon={Repeat}
        label="Replay the recording"
        aria-pressed={stage.replaying}
        onClick={() => (stage.replaying ? transport.pause() : transport.replay())}
      />
      <Menu
        button={
          <Button look="quiet" aria-label="Speed" title="Speed">
            {stage.timeScale}×
          </Button>
        }
      >
        {SPEEDS.map((speed) => (
          <MenuItem
            key={speed}
            title={`${speed}×`}
            checked={speed === stage.timeScale}
            onSelect={() => (stage.timeScale = speed)}
          />
        ))}
      </Menu>
      <span className="debug-time" title={`Frame ${recorder.cursor}`}>
        {(recorder.cursor / recorder.recording.rate).toFixed(transport.inspecting ? 2 : 1)} s
      </span>
    </>
  );
}

function Tools({ debug }: DebugProps): ReactNode {
  const run = (what: string, action: () => void) => (): void => void attempt(debug.app, what, action);
  const save = (form: 'scenario' | 'vitest'): (() => void) => run('Saving the test', () => debug.scenarios.save(form));
  const { navigates } = debug.transport.recorder.controller.program;
  return (
    <>
      <Menu button={<IconButton icon={Eye} label="Show" />}>
        {(Object.keys(DISPLAY_OPTIONS) as DisplayOption[]).map((option) => (
          <MenuItem
            key={option}
            title={DISPLAY_OPTIONS[option]}
            detail={
              !navigates && (option === 'navmesh' || option === 'route') ? 'This graph finds no paths' : undefined
            }
            checked={debug.shown.has(option)}
            toggles
            onSelect={() => debug.toggle(option)}
          />
        ))}
      </Menu>
      <IconButton
        icon={Activity}
        label="Compare step rates"
        onClick={run('Comparing rates', () => debug.compareRates())}
      />
      <Button title="Save the range as a scenario with expectations" onClick={save('scenario')}>
        Save test
      </Button>
      <Menu button={<IconButton icon={ChevronDown} label="Other ways to save the test" />}>
        <MenuItem title="As a scenario" detail="For locograph test, and to open here" onSelect={save('scenario')} />
        <MenuItem title="As a vitest file" detail="To lie beside the graph's file" onSelect={save('vitest')} />
      </Menu>
    </>
  );
}

function trackOf(debug: Debugger): ReactNode {
  const { view } = debug;
  const lanes = lanesOf(debug.transport.recorder.recording, view.from, view.to);
  const results = debug.scenarios.result?.marks.filter(({ frame }) => frame >= view.from && frame <= view.to) ?? [];
  const { program } = debug.transport.recorder.controller;
  const [modes, events] = [modesOf(program), eventsOf(program)];
  return (
    <Scrubber read={() => debug.scrubbing} label="Timeline" className="debug-timeline" handles>
      <LanesView view={view} lanes={{ ...lanes, marks: [...lanes.marks, ...results] }} />
      {modes.length > 0 && <ModeLane view={view} spans={lanes.modes} names={modes} />}
      {events.length > 0 && <EventLane view={view} events={lanes.events} names={events} />}
    </Scrubber>
  );
}

export default function Timeline({ debug }: DebugProps): ReactNode {
  const isOpen = debug.shown.has('timeline') || debug.transport.inspecting;
  return (
    <section className="debug-strip" aria-label="Recording" data-inspecting={debug.transport.inspecting}>
      <div className="debug-bar">
        <Clock debug={debug} />
        <Tools debug={debug} />
      </div>
      {isOpen && trackOf(debug)}
      {isOpen && <Status debug={debug} />}
    </section>
  );
}
