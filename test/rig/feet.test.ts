import { describe, expect, it } from 'vitest';
import { jumpAnimator, rootMotionAnimator, speedAnimator, strafeAnimator } from '../../src/graph/animator-presets.ts';
import { loadMannequin } from '../../src/editor/stage/mannequin.ts';
import { fitCharacter } from '../../src/viewport/models/fit-character.ts';
import { actor, measureSlip } from './actor.ts';
import { mixamoFile, mixamoName } from './models.ts';

/** A fifth of the foot's length, in a footfall that covers 60 cm or more. */
const SLIP = 0.05;

function expectPlanted({ slip, floor, cadence }: ReturnType<typeof measureSlip>) {
  expect(slip).toBeLessThan(SLIP);
  // The ball of the foot rests 1.5 cm up. A foot that hovered, or never lifted, would have no slip to measure.
  expect(Math.abs(floor - 0.015)).toBeLessThan(0.04);
  expect(cadence).toBeGreaterThan(1);
}

function strafe(walker: ReturnType<typeof actor>, degrees: number, speed: number, unit: number) {
  const [right, forward] = [Math.sin, Math.cos].map((part) => speed * part((degrees * Math.PI) / 180));
  walker.set({ MoveX: right / unit, MoveY: forward / unit });
  walker.velocity.set(-right, 0, forward);
}

describe("the mannequin's feet stay planted", () => {
  it.each([0.5, 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 10, 18])('at %d m/s', async (speed) => {
    const walker = actor(await loadMannequin(), speedAnimator());
    walker.set({ Speed: speed });
    walker.velocity.z = speed;
    expectPlanted(measureSlip(walker));
  });

  it.each([0.7, 1.5, 2.2])('crouching at %d m/s', async (speed) => {
    const walker = actor(await loadMannequin(), jumpAnimator({ crouching: 'Crouching' }));
    walker.set({ Speed: speed, Crouching: true });
    walker.velocity.z = speed;
    walker.step(0.3);
    expectPlanted(measureSlip(walker));
  });

  it.each([-3, 0.5, 5])('turning on the spot at %d rad/s', async (rate) => {
    const walker = actor(await loadMannequin(), rootMotionAnimator());
    walker.set({ AngularSpeed: rate });
    expectPlanted(measureSlip(walker, undefined, -rate));
  });
});

it('measures the skating of a character that travels at a speed that no cadence can match', async () => {
  const walker = actor(await loadMannequin(), speedAnimator());
  walker.set({ Speed: 1 });
  walker.velocity.z = 6;
  expect(measureSlip(walker).slip).toBeGreaterThan(0.4);
});

describe("a user's humanoid keeps its feet planted", () => {
  const feet = ['leftToes', 'rightToes'].map(mixamoName);

  it.each([
    ['in place', {}],
    ['with root motion', { walk: 1.455 }],
  ])('on its own walk %s, whatever stride the graph declares', async (_, travel) => {
    const animator = speedAnimator();
    animator.motions.walk.stride = 0.9;
    const walker = actor(fitCharacter(await mixamoFile({ idle: 'Idle', walk: 'Walking' }, travel)), animator);
    walker.set({ Speed: 1.08 });
    walker.velocity.z = 1.08;
    expectPlanted(measureSlip(walker, feet));
  });

  it.each([2, 1.4])('on derived clips alone, in a capsule of %d m', async (height) => {
    const walker = actor(fitCharacter(await mixamoFile({}), { height }), strafeAnimator());
    for (const degrees of [0, 90, 135, 180]) {
      strafe(walker, degrees, 3, 3);
      expectPlanted(measureSlip(walker, feet));
    }
  });
});
