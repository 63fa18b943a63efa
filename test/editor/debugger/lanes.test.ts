import { expect, test } from 'vitest';
import { lanesOf } from '../../../src/editor/debugger/lanes.ts';
import { formatReading } from '../../../src/editor/debugger/format.ts';
import { rowsOf, ticksOf } from '../../../src/editor/debugger/track-view.ts';
import { bundled, prepare, startRecording } from '../../replay/harness.ts';

test('the lanes show held keys, a tap within one step, a look, time in the air, a respawn and a change of tuning', () => {
  const { play, recorder } = startRecording(prepare(bundled('third-person'), {}));
  play(10, { parameters: { jumpHeight: 1.25, gravity: -10 } });
  play(10, { press: ['KeyW', 'Space'] }, { camera: { yaw: 5 } });
  play(70, { press: ['ShiftLeft'] }, { release: ['ShiftLeft', 'KeyW'] }, { camera: { yaw: 9 } });
  play(10, { restart: {} }, { release: ['Space'] });
  const { controls, ground, marks } = lanesOf(recorder.recording, 0, 600);
  expect(Object.fromEntries(controls.map(({ label, from, to }) => [label, [from, to]]))).toEqual({
    W: [10, 20],
    Space: [10, 90],
    Look: [10, 21],
    Shift: [20, 21],
  });
  // The jump lasts 2 × √(2 × 1.25 / 10) = 1 s.
  expect([ground[0].to, ground[1].from]).toEqual([10, expect.toSatisfy((frame) => Math.abs(frame - 70) <= 1)]);
  expect(marks).toEqual([
    { frame: 1, kind: 'edit', label: 'gravity = -10, jumpHeight = 1.25' },
    { frame: 91, kind: 'respawn', label: 'Respawn' },
  ]);
});

test('spans that overlap take different rows, and a row is used again once it is free', () => {
  const spans = [0, 2, 4, 11].map((from) => ({ from, to: from + 10, label: '' }));
  expect(rowsOf(spans, 3)).toEqual([0, 1, 2, 0]);
});

test('the ruler has round times', () => {
  expect(ticksOf({ from: 100, to: 160, rate: 60 })).toEqual([1.8, 2, 2.2, 2.4, 2.6]);
});

test('readings are short, and zero has no sign', () => {
  expect([true, 0.05833, 359.96, [-1e-9, 12.345, -3.5]].map(formatReading)).toEqual([
    'true',
    '0.058',
    '360',
    '0, 12.3, −3.5',
  ]);
});
