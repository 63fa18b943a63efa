import { describe, expect, it } from 'vitest';
import { check } from '../../src/compiler/index.ts';
import { createController } from '../../src/runtime/index.ts';
import { advance, bundled, compiled, formula, graphOf, node } from '../graph-kit.ts';

const declared = {
  parameters: {
    speed: { type: 'float', default: 2, unit: 'm/s' },
    gravity: { type: 'float', default: -10, unit: 'm/s²' },
    turn: { type: 'float', default: 90, unit: 'degrees' },
    plain: { type: 'float', default: 0.1 },
  },
};
const FEEDS = {
  speed: '$speed',
  gravity: '$gravity',
  turn: '$turn',
  plain: '$plain',
  forward: 'forward.direction',
  position: 'position.position',
  yaw: 'facing.yaw',
};

/** A formula of some known values, wired to one input of an effect. */
function wired(text, effect, socket) {
  const inputs = Object.fromEntries(Object.entries(FEEDS).filter(([name]) => new RegExp(`\\b${name}\\b`).test(text)));
  return graphOf(
    {
      forward: node('Forward'),
      position: node('Position'),
      facing: node('Rotation'),
      f: formula(text, inputs),
      effect: node(effect, { [socket]: 'f.result' }),
    },
    declared,
  );
}

function applyFix(graph, code) {
  const { diagnostics } = check(graph);
  expect(diagnostics).toMatchObject([{ code, severity: 'warning' }]);
  const fixed = diagnostics[0].fix!.apply(graph);
  expect(check(fixed).diagnostics).toEqual([]);
  return fixed;
}

describe('units', () => {
  it.each([
    ['atan2(forward.x, forward.z)', 'SetYaw', 'yaw', 'angle-unit', 'toDegrees(atan2(forward.x, forward.z))'],
    [
      'atan2(forward.x, forward.z) + turn',
      'SetYaw',
      'yaw',
      'angle-unit',
      'toDegrees(atan2(forward.x, forward.z)) + turn',
    ],
    ['vec(sin(turn), 0, 1)', 'SetForward', 'direction', 'angle-unit', 'vec(sin(toRadians(turn)), 0, 1)'],
    ['forward * speed', 'Translate', 'motion', 'missing-dt', 'forward * speed * dt'],
    ['forward * speed * 2', 'CharacterMove', 'motion', 'missing-dt', 'forward * speed * 2 * dt'],
    [
      'forward * speed + vec(0, speed, 0)',
      'Translate',
      'motion',
      'missing-dt',
      '(forward * speed + vec(0, speed, 0)) * dt',
    ],
    ['forward', 'Translate', 'motion', 'missing-dt', 'forward * dt'],
    ['position + forward * speed', 'SetPosition', 'position', 'missing-dt', 'position + forward * speed * dt'],
    ['vec(0, speed + gravity, 0) * dt', 'Translate', 'motion', 'missing-dt', 'vec(0, speed + gravity * dt, 0) * dt'],
    ['forward * (speed * dt) * dt', 'Translate', 'motion', 'extra-dt', 'forward * (speed * dt)'],
    [
      'lerp(position, vec(9, 0, 0), plain)',
      'SetPosition',
      'position',
      'rate-dependent-lerp',
      'lerp(position, vec(9, 0, 0), 1 - pow(1 - plain, dt * 60))',
    ],
  ])('%s into %s.%s warns of %s, and is fixed', (text, effect, socket, code, fixed) => {
    expect(applyFix(wired(text, effect, socket), code).nodes.f.settings.formula).toBe(fixed);
  });

  it.each([
    ['forward * speed * dt', 'Translate', 'motion'],
    ['forward * plain', 'Translate', 'motion'],
    ['forward * 5 * dt', 'Translate', 'motion'],
    ['vec(0, 0.5 * gravity * dt * dt, 0)', 'Translate', 'motion'],
    ['(vec(9, 0, 0) - position) * 5 * dt', 'Translate', 'motion'],
    ['position + forward * speed * 0.5', 'LookAt', 'point'],
    ['position + forward * speed', 'LookAt', 'point'],
    ['atan2(forward.x, forward.z) * 57.2958 + turn', 'SetYaw', 'yaw'],
    ['vec(sin(turn * pi / 180), 0, 1)', 'SetForward', 'direction'],
    ['lerp(position, vec(9, 0, 0), 5 * dt)', 'SetPosition', 'position'],
    ['lerp(position, vec(9, 0, 0), 0.5)', 'LookAt', 'point'],
  ])('%s into %s.%s does not warn', (text, effect, socket) =>
    expect(check(wired(text, effect, socket)).diagnostics).toEqual([]),
  );

  it("notices the guard's radians rewired as degrees", () => {
    const graph = bundled('stealth-guard');
    graph.nodes.turn.inputs.yaw = { from: 'angle.radians' };
    expect(applyFix(graph, 'angle-unit').nodes.turn.inputs.yaw).toEqual({ from: 'toDegrees.result' });
  });

  it('fixes a Lerp by a constant so that every rate keeps the pace that it had at 60 Hz', () => {
    const graph = graphOf({
      at: node('Position'),
      chase: node('Lerp', { a: 'at.position', b: [1, 0, 0], t: 0.02 }),
      move: node('SetPosition', { position: 'chase.result' }),
    });
    const { program } = compiled(applyFix(graph, 'rate-dependent-lerp'));
    for (const rate of [30, 240]) {
      const controller = createController(program);
      advance(controller, 1, rate);
      expect(controller.position[0]).toBeCloseTo(1 - 0.98 ** 60, 9);
    }
  });
});
