import { createNanoEvents } from 'nanoevents';
import { Transport } from '../../../src/editor/debugger/transport.ts';
import { createSession } from '../../../src/editor/session.ts';
import { createWorld } from '../../../src/world/index.ts';
import { LEVEL, RATE } from '../../replay/harness.ts';

/** As much of the stage as the transport uses: its clock and its step hooks. */
function headlessStage(level) {
  const events = createNanoEvents();
  const status = { paused: false, replaying: false };
  const stage = {
    level,
    world: createWorld(level),
    dt: 1 / RATE,
    ready: true,
    controller: undefined,
    play: (controller) => (stage.controller = controller),
    configure() {},
    invalidate() {},
    on: (name, listener) => events.on(name, listener),
    advance(steps) {
      for (let step = 0; step < steps; step++) {
        events.emit('beforeStep');
        stage.controller.step(stage.dt);
        events.emit('afterStep');
      }
    },
  };
  for (const name of Object.keys(status)) {
    Object.defineProperty(stage, name, {
      get: () => status[name],
      set(value) {
        if (status[name] === value) return;
        status[name] = value;
        events.emit('status');
      },
    });
  }
  return stage;
}

/** The editor's session and transport, with no page. `play` applies some events, and takes steps. */
export function openEditor(graph, level = LEVEL) {
  const [session, stage] = [createSession(), headlessStage(level)];
  session.open(graph);
  session.attach(stage);
  const transport = new Transport(session, stage, session.controller);
  function play(steps, ...events) {
    events.forEach((event) => session.controller.apply(event));
    stage.advance(steps);
  }
  return { session, stage, transport, history: session.history, play };
}
