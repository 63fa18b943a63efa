import { formula, graphOf, modeOf, node } from '../graph-kit.ts';

const mode = (event, speed, conditions = {}, sensors = {}) =>
  modeOf(
    {
      ...sensors,
      time: node('ModeTime'),
      tell: node('Emit', { character: 'in.character', when: 'time.entered', speed }, { event }),
      ahead: node('GetAxisRaw', {}, { axis: 'Vertical' }),
      now: node('Velocity'),
      wish: formula('vec(now.x, -1, ahead * speed)', { now: 'now.velocity', ahead: 'ahead.value', speed }),
      set: node('SetVelocity', { character: 'tell.character', velocity: 'wish.result' }),
      move: node('MoveAndSlide', { character: 'set.character' }),
    },
    conditions,
  );

/** W walks at 4 m/s, or wades at `wadeSpeed` in a trigger tagged `water`. It keeps any sideways velocity. */
export const WADER = graphOf(
  { machine: { type: 'StateMachine', machine: { modes: [{ name: 'Walk' }, { name: 'Wade' }] } } },
  {
    parameters: { wadeSpeed: { type: 'float', default: 1 } },
    tags: ['water'],
    events: Object.fromEntries(
      ['dried', 'splashed'].map((name) => [name, { arguments: [{ name: 'speed', type: 'float' }] }]),
    ),
    subgraphs: {
      Walk: mode('dried', 4),
      Wade: mode(
        'splashed',
        '$wadeSpeed',
        { start: 'pool.inside', end: 'dry.result' },
        {
          pool: node('Trigger', {}, { tag: 'water' }),
          dry: formula('!wet', { wet: 'pool.inside' }),
        },
      ),
    },
  },
);

/** A capsule is in the water from about z = 2 to z = 4: from 0.5 s to 2.5 s of the walk. */
export const POOL = { boxes: [{ center: [0, 1, 3], size: [20, 2, 1], tags: ['Water'], trigger: true }] };
