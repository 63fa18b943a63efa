import { BoxGeometry, Group, Mesh, PlaneGeometry, Quaternion, QuaternionKeyframeTrack, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { jumpAnimator, rootMotionAnimator, speedAnimator, strafeAnimator } from '../../src/graph/animator-presets.ts';
import { loadMannequin } from '../../src/editor/stage/mannequin.ts';
import { describeReport, fitCharacter } from '../../src/viewport/models/fit-character.ts';
import { createRig } from '../../src/viewport/rig/rig.ts';
import { actor } from './actor.ts';
import { boundsOf, crateFile, mixamoFile } from './models.ts';

type Actor = ReturnType<typeof actor>;
const BONES = ['head', 'leftHand', 'rightHand', 'leftToes', 'rightToes'];
const poseOf = (walker: Actor) => BONES.flatMap((bone) => walker.at(bone).toArray());
const near = (values: number[], digits = 5) => values.map((value) => expect.closeTo(value, digits));
const sourcesOf = ({ rig }: Actor) =>
  Object.fromEntries(rig.matches.map((match) => [match.motion, match.clip ?? match.source]));

describe('a pose', () => {
  it('depends on the state alone', async () => {
    const walker = actor(await loadMannequin(), jumpAnimator());
    walker.set({ Speed: 2 });
    walker.step(0.2);
    const [snapshot, pose] = [walker.character.snapshot(), poseOf(walker)];
    walker.set({ Speed: 7, Jump: true, Grounded: false });
    walker.step(0.3);
    expect(poseOf(walker)).not.toEqual(near(pose, 1));
    walker.character.restore(snapshot);
    for (let repeat = 0; repeat < 3; repeat++) walker.rig.pose(walker.character);
    expect(poseOf(walker)).toEqual(near(pose));
  });

  it('between two steps is that of a half step, also where the phase wraps', async () => {
    const [whole, halves] = [
      actor(await loadMannequin(), speedAnimator()),
      actor(await loadMannequin(), speedAnimator()),
    ];
    for (const walker of [whole, halves]) walker.set({ Speed: 4 });
    for (let step = 0; step < 20; step++) {
      const previous = whole.character.state.slice();
      whole.character.step(0.05);
      whole.rig.pose(whole.character, previous, 0.5);
      halves.step(0.025);
      expect(poseOf(whole)).toEqual(near(poseOf(halves)));
      halves.step(0.025);
    }
  });

  it('returns to rest when the rig is disposed', async () => {
    const walker = actor(await loadMannequin(), speedAnimator());
    walker.set({ Speed: 2 });
    walker.step(0.2);
    walker.rig.dispose();
    const { model } = await loadMannequin();
    const rest = BONES.flatMap((bone) => model.getObjectByName(bone)!.getWorldPosition(new Vector3()).toArray());
    expect(poseOf(walker)).toEqual(near(rest));
  });

  it('is the idle for a graph that has no animator', async () => {
    const [idler, bare] = [
      actor(await loadMannequin(), speedAnimator()),
      actor(await loadMannequin(), speedAnimator()),
    ];
    bare.rig.dispose();
    createRig(bare.model, (await loadMannequin()).clips).pose(bare.character);
    expect(poseOf(bare)).toEqual(near(poseOf(idler)));
  });

  it('crouches within the 1.25 m of third-person', async () => {
    const walker = actor(await loadMannequin(), jumpAnimator({ crouching: 'Crouching' }));
    for (const Speed of [0, 1.5]) {
      walker.set({ Crouching: true, Speed });
      walker.step(0.3);
      expect(boundsOf(walker.model).size.y).toBeLessThan(1.25);
    }
  });
});

describe('a masked layer', () => {
  it('overrides the bones in its mask by its weight, and no others', async () => {
    const guard = actor(await loadMannequin(), rootMotionAnimator());
    const elbow = guard.model.getObjectByName('leftUpperArm')!.quaternion;
    const at = (Speed: number, Aim: number) => {
      guard.set({ Speed });
      guard.set({ Aim }, 'layerWeight');
      guard.rig.pose(guard.character);
      return { arm: elbow.clone(), foot: guard.at('leftToes').toArray(), hand: guard.at('leftHand') };
    };
    const [down, half, up, standing] = [at(3, 0), at(3, 0.5), at(3, 1), at(0, 1)];
    expect(up.foot).toEqual(near(down.foot));
    expect(up.arm.angleTo(standing.arm)).toBeCloseTo(0, 2);
    expect(half.arm.angleTo(down.arm.clone().slerp(up.arm, 0.5))).toBeCloseTo(0, 2);
    expect(standing.hand.y).toBeGreaterThan(1.3);
    expect(standing.hand.z).toBeGreaterThan(0.35);
  });

  it('lists the bones that the model lacks', async () => {
    const animator = rootMotionAnimator();
    animator.layers[1].mask = ['Spine1', 'tail'];
    expect(actor(await loadMannequin(), animator).rig.unknownBones).toEqual(['tail']);
  });
});

describe("a user's model", () => {
  it('is scaled to the capsule, stood on the ground and turned to the front', async () => {
    const file = await mixamoFile({});
    file.scene.position.set(30, 500, -20);
    file.scene.rotation.y = Math.PI / 2;
    const { model } = fitCharacter(file, { height: 1 });
    expect([boundsOf(model).floor, boundsOf(model).size.y]).toEqual(near([0, 0.915], 3));
    const toes = model.getObjectByName('mixamorigLeftToeBase')!.getWorldPosition(new Vector3());
    expect([toes.x, toes.z]).toEqual(near([0.045, 0.08], 2));
  });

  it('gets a report of what is matched, derived, substituted and unused', async () => {
    const file = await mixamoFile({ idle: 'Armature|IDLE', walk: 'Walking', fall: 'Falling Idle', land: 'Samba' });
    const { report } = fitCharacter(file, { program: { animator: jumpAnimator() } });
    expect(report!.missing).toEqual(['jog', 'run', 'sprint', 'jump', 'land']);
    expect(describeReport(report!)).toEqual([
      'Matched: idle (Armature|IDLE), walk (Walking), fall (Falling Idle).',
      'Missing, so made from the skeleton: jog, run, sprint.',
      'Missing, so another clip plays: jump (Falling Idle), land (Armature|IDLE).',
      'Clips that no motion plays: Samba.',
    ]);
  });

  it('has a nameless clip known by its speed', async () => {
    const walker = actor(fitCharacter(await mixamoFile({ walk: 'mixamo.com' })), speedAnimator());
    expect(sourcesOf(walker)).toMatchObject({ idle: 'derived', walk: 'mixamo.com' });
  });

  it('does not idle in the still clip that exporters add', async () => {
    const file = await mixamoFile({ idle: 'Armature|Take 001|BaseLayer' });
    file.animations[0].tracks.forEach((track) => track.trim(0, 0));
    expect(sourcesOf(actor(fitCharacter(file), speedAnimator())).idle).toBe('derived');
  });

  it('has its stride measured from its feet when its legs cannot be posed', async () => {
    const file = await mixamoFile({ walk: 'Walk' });
    for (const named of [...file.animations[0].tracks, file.scene.getObjectByName('mixamorigLeftLeg')!]) {
      named.name = named.name.replace('LeftLeg', 'Piston');
    }
    const [, walk, jog] = actor(fitCharacter(file), speedAnimator()).rig.matches;
    // The ball of the planted foot goes back 6 cm in a 24th of the cycle.
    expect(walk.measured!.stride).toBeCloseTo(24 * 0.06, 1);
    expect(jog).toMatchObject({ source: 'substitute', clip: 'Walk' });
  });

  it('plays the clip that the options choose', () => {
    const walker = actor(fitCharacter(crateFile({ Walk: 1, Waddle: 1 })), speedAnimator(), {
      clips: { walk: 'Waddle' },
    });
    expect(sourcesOf(walker).walk).toBe('Waddle');
  });

  it('has root motion taken out of the pose, used for the pace, and offered', () => {
    const walker = actor(fitCharacter(crateFile({ Walk: 2 })), speedAnimator());
    expect(walker.rig.matches[1].measured).toEqual({ duration: 1, stride: 2, velocity: [0, 0, 2] });
    walker.set({ Speed: 1.08 });
    walker.velocity.z = 2;
    // A quarter of the clip's stride: the top of its bounce, 30 cm above a centre that is 91.5 cm up.
    walker.step(0.25);
    expect(walker.at('Body').toArray()).toEqual(near([0, 1.215, 0.5], 3));
  });

  it("has a clip's turn taken out and offered in degrees to the right", () => {
    const file = crateFile({ 'Left Turn': 0 });
    const quarter = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), Math.PI / 2).toArray();
    file.animations[0].tracks.push(new QuaternionKeyframeTrack('Body.quaternion', [0, 1], [0, 0, 0, 1, ...quarter]));
    const guard = actor(fitCharacter(file), rootMotionAnimator());
    expect(guard.rig.matches[0]).toMatchObject({ motion: 'turnLeft', measured: { turnRate: -90 } });
    guard.set({ AngularSpeed: -5.3 });
    guard.step(0.3);
    expect(guard.model.getObjectByName('Body')!.quaternion.w).toBeCloseTo(1);
  });

  it('is not lifted by its jump clip', async () => {
    const file = await mixamoFile({ jump: 'Jump' });
    const hips = file.animations[0].tracks.find(({ name }) => name === 'mixamorigHips.position')!;
    hips.times.forEach((time, key) => (hips.values[3 * key + 1] += 2 * time));
    const jumper = actor(fitCharacter(file), jumpAnimator());
    jumper.set({ Jump: true, Grounded: false });
    jumper.step(0.3);
    expect(jumper.at('mixamorigHips').y).toBeCloseTo(0.92, 1);
  });

  it('that is no humanoid borrows its nearest gait, or stands still', () => {
    const crate = actor(fitCharacter(crateFile({ Idle: 0, Walk: 1, Run: 4 })), strafeAnimator());
    expect(sourcesOf(crate)).toMatchObject({ idle: 'Idle', jog: 'Run', jogBack: 'Run' });
    const statue = actor(fitCharacter(crateFile({})), speedAnimator());
    expect(new Set(Object.values(sourcesOf(statue)))).toEqual(new Set(['none']));
  });

  it('that cannot be used is refused with the reason', () => {
    const { animations } = crateFile({ Walk: NaN });
    const holding = (geometry: BoxGeometry | PlaneGeometry) => new Group().add(new Mesh(geometry));
    expect(() => fitCharacter({ scene: new Group(), animations })).toThrow(/no mesh.*only animation/);
    expect(() => fitCharacter({ animations: [] })).toThrow(/no mesh/);
    expect(() => fitCharacter({ scene: holding(new PlaneGeometry().rotateX(Math.PI / 2)), animations: [] })).toThrow(
      /flat/,
    );
    expect(() => fitCharacter({ scene: holding(new BoxGeometry(NaN)), animations: [] })).toThrow(/not finite/);
    expect(() => fitCharacter({ scene: holding(new BoxGeometry()), animations })).toThrow(/"Walk".*not finite/);
  });
});
