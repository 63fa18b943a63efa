import { describe, expect, it } from 'vitest';
import { createController, createCrowd } from '../../src/runtime/index.ts';
import { advance, bundled, compiled, graphOf, node, output } from '../graph-kit.ts';

const hero = compiled(bundled('third-person')).program;

function listen(character, ...events) {
  const heard = [];
  for (const event of events) character.on(event, (...args) => heard.push([event, ...args]));
  return heard;
}

describe('listeners', () => {
  it.each([20, 30, 144, 240])('hear each of 20 jumps and landings once at %i Hz', (rate) => {
    const controller = createController(hero);
    const heard = listen(controller, 'jumped', 'landed');
    for (let jump = 0; jump < 20; jump++) {
      controller.press('Space');
      advance(controller, 1, rate);
      controller.release('Space');
    }
    expect(heard.map(([event]) => event).join()).toBe(Array(20).fill('jumped,landed').join());
    // It left at √(2·20·1.2) m/s, and the speed is that at the end of the last step.
    expect(heard[1][1] - Math.sqrt(48)).toSatisfy((over) => over > -1e-9 && over < 20 / rate + 1e-9);
    expect(controller.eventCount('landed')).toBe(20);
  });

  const TWICE = {
    ...graphOf(
      {
        key: node('GetKey'),
        first: node('Emit', { amount: 1, at: [1, 2, 3], when: 'key.held' }, { event: 'hit' }),
        other: node('Emit', { character: 'first.character', when: 'key.held' }, { event: 'ping' }),
        second: node('Emit', { character: 'other.character', amount: 2, when: 'key.held' }, { event: 'hit' }),
      },
      {
        events: {
          ping: {},
          hit: {
            arguments: [
              { name: 'amount', type: 'float' },
              { name: 'at', type: 'vector' },
            ],
          },
        },
        commands: { Ring: {} },
      },
    ),
  };
  Object.assign(TWICE.nodes, { ring: node('Emit', {}, { event: 'ping' }), rung: output('ring.character', 'Ring') });
  const twice = compiled(TWICE).program;

  it('get the emissions of a step in the order of the wire, each with its arguments', () => {
    const controller = createController(twice);
    const heard = listen(controller, 'hit', 'ping');
    controller.step(0.1);
    controller.press('Space');
    controller.step(0.1);
    expect(heard).toEqual([['hit', 1, [1, 2, 3]], ['ping'], ['hit', 2, [0, 0, 0]]]);
  });

  it('hear a command at once, last through a swap, and can leave', () => {
    const controller = createController(twice);
    let count = 0;
    const stop = controller.on('ping', () => count++);
    controller.commands.Ring();
    controller.swap(compiled(TWICE).program);
    controller.commands.Ring();
    stop();
    controller.commands.Ring();
    expect([count, controller.eventCount('ping')]).toEqual([2, 3]);
  });

  it('hear nothing of a restore, or while the character is muted', () => {
    const controller = createController(twice);
    controller.press('Space');
    const before = controller.snapshot();
    controller.step(0.1);
    const after = controller.snapshot();
    const heard = listen(controller, 'hit');
    controller.restore(before);
    controller.muted = true;
    controller.step(0.1);
    controller.muted = false;
    controller.restore(before);
    controller.restore(after);
    controller.release('Space');
    controller.step(0.1);
    expect(heard).toEqual([]);
  });

  it('in a crowd, are called once all members have stepped, for their own member', () => {
    const crowd = createCrowd(twice, { count: 3 });
    const heard = [];
    crowd.members.forEach((member, index) => member.on('ping', () => heard.push([index, crowd.members[2].time])));
    crowd.members[0].press('Space');
    crowd.step(0.25);
    expect(heard).toEqual([[0, 0.25]]);
  });

  it('are refused for an event that the graph lacks', () => {
    expect(() => createController(hero).on('land', () => {})).toThrow(/no event "land".*landed/);
  });
});

describe('markers', () => {
  const animated = (motion, state = {}) =>
    compiled(
      graphOf(
        {
          heard: node('OnEvent', {}, { event: 'mark' }),
          step: node('Translate', { motion: [1, 0, 0], when: 'heard.emitted' }),
        },
        {
          events: { mark: {} },
          animator: {
            parameters: { Rate: { type: 'float', default: -2 } },
            motions: { clip: motion },
            layers: [{ name: 'Base', initial: 'Play', states: { Play: { motion: 'clip', ...state } } }],
          },
        },
      ),
    ).program;
  const at = (...points) => points.map((point) => ({ at: point, event: 'mark' }));

  it.each([7, 30, 144])('of a loop are passed once a cycle at %i Hz, forward or backward', (rate) => {
    const counts = [{}, { speed: 'Rate' }].map((state) => {
      const controller = createController(animated({ duration: 0.5, markers: at(0.25, 0.6) }, state));
      const heard = listen(controller, 'mark');
      advance(controller, 3, rate);
      return heard.length;
    });
    expect(counts).toEqual([12, 24]);
  });

  it.each([10, 60, 144])(
    'of a one-shot are passed once at %i Hz, the graph hears them, and the clip says when it ends',
    (rate) => {
      const controller = createController(animated({ duration: 1, loop: false, markers: at(0, 0.5, 1) }));
      const heard = [];
      for (const event of ['mark', 'clipEnded'])
        controller.on(event, (...args) => heard.push([controller.time, ...args]));
      advance(controller, 3, rate);
      const near = (time) => expect.closeTo(time, 6);
      expect(heard).toEqual([[near(1 / rate)], [near(0.5)], [near(1)], [near(1), 'Base', 'clip']]);
      expect(controller.position[0]).toBe(3);
    },
  );

  it('give a footstep for every half stride of a run, and none at rest or in the air', () => {
    const controller = createController(hero, { parameters: { walkSpeed: 3, acceleration: 1000 } });
    advance(controller, 2);
    controller.press('KeyW');
    advance(controller, 7.5);
    // The jog covers 2.25 m a cycle.
    const steps = controller.eventCount('footstep');
    expect(Math.abs(steps - 20)).toBeLessThanOrEqual(1);
    controller.press('Space');
    advance(controller, 0.6);
    expect(controller.eventCount('footstep')).toBe(steps);
  });
});
