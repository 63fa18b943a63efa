import { AnimationClip, Group, PropertyBinding, Quaternion, Vector3, type Object3D } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { loadMannequin } from '../../src/editor/stage/mannequin.ts';
import { createCharacter, createSceneWorld, fitCharacter } from '../../src/viewport/index.ts';
import { findBones } from '../../src/viewport/rig/bones.ts';
import { findHumanoid } from '../../src/viewport/rig/humanoid.ts';
import {
  about,
  createPoseSampler,
  FORWARD,
  LEFT,
  positionOf,
  rotationOf,
  setRotation,
  turn,
} from '../../src/viewport/rig/pose-sampler.ts';
import { crateFile, ikFeetFile, mixamoFile, shortLeggedFile } from '../rig/models.ts';
import { bundled, floor, play, programOf } from '../viewport/graphs.ts';

const program = programOf(bundled('third-person'));
const humanoidOf = (model: Object3D) => findHumanoid(createPoseSampler(model));

/** Where some bones are from the character's feet, after it has held keys for a time. */
function poseAfter(look, keys: string[], seconds: number, roles = ['leftToes', 'leftLowerLeg', 'rightHand', 'head']) {
  const world = createSceneWorld(floor());
  const player = createCharacter(program, { world, model: look.model, clips: look.clips });
  play(world, 0.1);
  keys.forEach((key) => player.press(key));
  play(world, seconds);
  const bones = findBones(look.model);
  return roles.map((role) => positionOf(bones.get(role)!).sub(player.object.position));
}

const farthest = (a: Vector3[], b: Vector3[]) => Math.max(...a.map((point, index) => point.distanceTo(b[index])));

function renameBones(model: Object3D, names: Record<string, string>) {
  for (const [side, letter] of [
    ['left', 'l'],
    ['right', 'r'],
  ]) {
    for (const [part, pattern] of Object.entries(names)) {
      const name = pattern.replace('#', letter);
      Object.assign(model.getObjectByName(side + part)!, {
        name: PropertyBinding.sanitizeNodeName(name),
        userData: { name },
      });
    }
  }
}

describe('a humanoid is recognized', () => {
  it.each([
    ['with dotted names', { UpperLeg: 'upperleg.#', LowerLeg: 'lowerleg.#', Foot: 'foot.#', Toes: 'toes.#' }],
    [
      'with numbered joints',
      { UpperLeg: 'leg_joint_#_1', LowerLeg: 'leg_joint_#_2', Foot: 'leg_joint_#_3', Toes: 'leg_joint_#_5' },
    ],
    ['with its joints named', { UpperLeg: '#_hip', LowerLeg: '#_knee', Foot: '#_ankle', Toes: '#_toe' }],
    ['with the limb first', { UpperLeg: 'leg_upper.#', LowerLeg: 'leg_lower.#', Foot: 'foot.#', Toes: 'toe.#' }],
  ])('%s', async (_, names) => {
    const { model } = await loadMannequin();
    renameBones(model, names);
    const { upper, lower, end, toes } = humanoidOf(model)!.legs[1];
    expect([upper, lower, end, toes].map(({ node }) => node.userData.name)).toEqual(
      Object.values(names).map((name) => name.replace('#', 'r')),
    );
  });

  it('with an upper arm that is called a shoulder', async () => {
    const { model } = await loadMannequin();
    renameBones(model, { Shoulder: 'Clavicle_#', UpperArm: 'Shoulder_#', LowerArm: 'Elbow_#' });
    expect(humanoidOf(model)!.arms.map(({ upper }) => upper.node.name)).toEqual(['Shoulder_l', 'Shoulder_r']);
  });

  it('with IK feet under the root, which crouch with its legs', async () => {
    const [loose, whole] = [{ ...(await ikFeetFile()) }, await loadMannequin()];
    const look = { model: loose.scene, clips: loose.animations };
    expect(farthest(poseAfter(look, ['KeyC', 'KeyW'], 1), poseAfter(whole, ['KeyC', 'KeyW'], 1))).toBeLessThan(0.02);
  });

  it('but not on all fours', async () => {
    const { model } = await loadMannequin();
    turn(model.getObjectByName('spine')!, about(LEFT, Math.PI / 2));
    expect(humanoidOf(model)).toBeUndefined();
  });
});

describe('createCharacter alone', () => {
  it.each([0, Math.PI])(
    'turns a humanoid that faces −Z to the front, with rotation.y at %d, and keeps its scale',
    async (yaw) => {
      const { model: inner, clips } = await loadMannequin();
      const model = new Group().add(inner.rotateY(Math.PI));
      model.rotation.y = yaw;
      const expected = poseAfter(await loadMannequin(), ['KeyW'], 1);
      expect(farthest(poseAfter({ model, clips }, ['KeyW'], 1), expected)).toBeLessThan(0.01);
      expect([model.rotation.y, model.scale.y]).toEqual([yaw, 1]);
    },
  );

  it('reports clips that bind to no bone, once, and derives their motions', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { animations: clips } = await mixamoFile({ walk: 'Walk', idle: 'Idle' });
    const world = createSceneWorld(floor());
    for (const { model } of [await loadMannequin(), await loadMannequin()]) {
      const { clipReport, missingClips } = createCharacter(program, { world, model, clips });
      expect([clipReport!.unbound, missingClips]).toEqual([['Walk', 'Idle'], expect.arrayContaining(['walk', 'idle'])]);
    }
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/"Walk", "Idle" move none/)]]);
    warn.mockRestore();
  });
});

describe('a clip from another skeleton', () => {
  /** The mannequin facing −Z, resting in an A-pose, with every bone's own axes turned to the scene's. */
  async function otherRig() {
    const { model } = await loadMannequin();
    turn(model.getObjectByName('leftUpperArm')!, about(FORWARD, -0.8));
    turn(model.getObjectByName('rightUpperArm')!, about(FORWARD, 0.8));
    for (const bone of findBones(model).values()) {
      const children = [...bone.children];
      children.forEach((child) => model.attach(child));
      setRotation(bone, new Quaternion());
      children.forEach((child) => bone.attach(child));
    }
    return { scene: new Group().add(model.rotateY(Math.PI)), animations: [] };
  }

  function sample({ model, clips }, name: string, phase: number) {
    const { sampler, bones, legs, arms } = humanoidOf(model)!;
    sampler.play(
      clips.find((clip) => clip.name === name),
      phase,
    );
    const limbs = [...legs, ...arms].map(({ upper, end }) =>
      positionOf(end.node).sub(positionOf(upper.node)).normalize(),
    );
    const head = FORWARD.clone().applyQuaternion(rotationOf(bones.get('head')!));
    return { limbs, head, sole: Math.min(...legs.map(({ end }) => positionOf(end.node).y - end.position.y)) };
  }

  it.each([
    ['other names, axes, facing and rest pose', otherRig],
    ['short legs', () => shortLeggedFile(0.5)],
    ['IK feet', async () => ({ ...(await ikFeetFile()), animations: [] })],
  ])('plays on one with %s, under the name of its file', async (_, target) => {
    const source = { ...(await mixamoFile({ walk: 'mixamo.com' })), name: 'Walking.fbx' };
    const character = fitCharacter([await target(), source], { program });
    expect(character.report!.matches).toContainEqual(expect.objectContaining({ motion: 'walk', clip: 'Walking' }));
    const original = await loadMannequin();
    for (const phase of [0, 0.25, 0.6]) {
      const [got, wanted] = [sample(character, 'Walking', phase), sample(original, 'walk', phase)];
      expect(farthest(got.limbs, wanted.limbs)).toBeLessThan(0.04);
      expect(Math.abs(got.sole - wanted.sole)).toBeLessThan(0.02);
    }
  });

  it('is left out with a warning where the model is no humanoid', async () => {
    const { clips, warnings } = fitCharacter([
      crateFile({}),
      { ...(await mixamoFile({ walk: 'Walk' })), name: 'a.glb' },
    ]);
    expect([clips, warnings]).toEqual([[], [expect.stringMatching(/^a.glb has clips that move no bone.*: Walk/)]]);
  });
});

it("plays a model's own run at every running speed, and the clip that the graph names before it", async () => {
  const file = await mixamoFile({ walk: 'Walk', sprint: 'Run', jump: 'Lope' });
  const clipsOf = (animator) =>
    Object.fromEntries(
      fitCharacter(file, { program: { animator } }).report!.matches.map(({ motion, clip }) => [motion, clip]),
    );
  expect(clipsOf(program.animator)).toMatchObject({ walk: 'Walk', jog: 'Run', run: 'Run', sprint: 'Run' });
  const { motions } = program.animator!;
  const chosen = { ...motions, jog: { ...motions.jog, clip: 'Lope' }, run: { ...motions.run, clip: 'OfAnotherModel' } };
  expect(clipsOf({ ...program.animator, motions: chosen })).toMatchObject({ jog: 'Lope', run: 'Run' });
});

it("takes a jump clip's rise out of IK feet, and out of a model that is no humanoid", async () => {
  const file = await ikFeetFile();
  const jump = file.animations.find(({ name }) => name === 'jump')!;
  for (const track of jump.tracks.filter(({ name }) => /^(hips|leftFoot|rightFoot)\.position/.test(name))) {
    const up = file.scene.getObjectByName('root')!.worldToLocal(new Vector3(0, 1, 0));
    track.times.forEach((time, key) =>
      new Vector3()
        .fromArray(track.values, 3 * key)
        .addScaledVector(up, 4 * time)
        .toArray(track.values, 3 * key),
    );
  }
  const [hips, foot] = poseAfter(fitCharacter(file), ['Space'], 0.3, ['hips', 'leftFoot']);
  expect([hips.y < 0.95, foot.y < 0.7]).toEqual([true, true]);

  const crate = crateFile({ Jump: 0 });
  crate.scene.getObjectByName('Body')!.userData.humanBone = 'head';
  const [body] = poseAfter(
    fitCharacter({ ...crate, animations: [...crate.animations, new AnimationClip('Idle', 1, [])] }),
    ['Space'],
    0.2,
    ['head'],
  );
  expect(body.y).toBeCloseTo(0.915, 2);
});
