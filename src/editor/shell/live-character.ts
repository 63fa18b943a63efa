import { createNanoEvents } from 'nanoevents';
import type { Live } from '../panel-context.ts';
import { own } from '../../graph/document.ts';
import type { Literal } from '../../graph/schema.ts';
import { createPlaybackReader, type LayerPlayback } from '../../runtime/animator/playback-reader.ts';
import type { Session } from '../session.ts';

const centimetres = (value: number): number => Math.round(value * 100) / 100 + 0;

/** Shows the session's character to the panels, which know nothing of the runtime. */
export function createLive(session: Session): Live {
  const events = createNanoEvents<{ change(): void }>();
  const layers: LayerPlayback[] = [];
  let fresh = false;
  let watched: Session['stage'];

  function publish(): void {
    fresh = false;
    events.emit('change');
  }

  session.subscribe(() => {
    if (session.stage !== watched) {
      watched = session.stage;
      watched?.on('frame', publish);
      watched?.on('afterStep', publish);
      watched?.on('status', publish);
    }
    publish();
  });

  function playbackOf(name: string): LayerPlayback | undefined {
    const { controller } = session;
    const index = controller?.program.animator?.layers.findIndex((layer) => layer.name === name) ?? -1;
    if (!controller || index < 0) return undefined;
    const { animator } = controller.instance;
    if (!fresh && animator) createPlaybackReader(animator)(controller.state, controller.offset, layers);
    fresh = true;
    return layers[index];
  }

  // While the graph is broken, the program that plays may declare other types than the panels show.
  const fits = (type: string | undefined, value: Literal): boolean =>
    type !== undefined && typeof value === (type === 'float' ? 'number' : type === 'bool' ? 'boolean' : 'object');

  return {
    subscribe: (listener) => events.on('change', listener),
    read: (kind, name) => own(session.controller?.[kind], name) as Literal | undefined,
    setInput(name, value) {
      const { controller } = session;
      if (controller && fits(own(controller.program.inputs, name), value)) controller.inputs[name] = value;
      publish();
    },
    call(command, args) {
      const types = own(session.controller?.program.commands, command);
      if (types?.length === args.length && args.every((value, index) => fits(types[index], value))) {
        session.controller?.apply({ call: command, args });
      }
      publish();
    },
    animatorParameter: (name) => session.controller?.state[session.controller.slot(`animator.${name}`)],
    stateOf: (layer) => playbackOf(layer)?.state,
    weightOf: (layer, motion) =>
      playbackOf(layer)?.weights[Object.keys(session.controller?.program.animator?.motions ?? {}).indexOf(motion)] ?? 0,
    pose() {
      if (!session.controller) return undefined;
      const { position, yaw } = session.controller;
      const [x, y, z] = position.map(centimetres);
      return { position: [x, y, z], yaw: Math.round(yaw) % 360 };
    },
  };
}
