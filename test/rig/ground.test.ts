import { Group, Mesh, BoxGeometry, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { loadMannequin } from '../../src/editor/stage/mannequin.ts';
import { PLAYGROUND } from '../../src/editor/stage/playground.ts';
import { createCharacter, createSceneWorld, fitCharacter } from '../../src/viewport/index.ts';
import { findBones } from '../../src/viewport/rig/bones.ts';
import { positionOf } from '../../src/viewport/rig/pose-sampler.ts';
import { frameOf } from '../../src/viewport/scene-platform.ts';
import { box, bundled, floor, play, programOf } from '../viewport/graphs.ts';
import { measureSlip } from './actor.ts';
import { ikFeetFile, mixamoFile, shortLeggedFile } from './models.ts';

const program = programOf(bundled('third-person'));
const solids = PLAYGROUND.boxes!.filter(({ trigger }) => !trigger).map(
  ({ size, center, rotation = [0, 0, 0] }) =>
    new Mesh(new BoxGeometry(...size).applyMatrix4(frameOf({ center, rotation }))),
);
const world = createSceneWorld(new Group().add(floor(), ...solids));
const groundUnder = (point: Vector3) =>
  world.raycast(point.clone().setY(point.y + 0.6), new Vector3(0, -1, 0))!.point.y;

/** The x of the ramps of 15°, 30° and 40°, and of the stairs of 12.5 and 25 cm. */
const LANES = [-6, -9.5, -13, -2.5, 1];

/** Runs up a lane and down it, and gives what each frame on the slope shows. */
function framesOn(x: number, look, keys: string[], options = {}) {
  const bones = findBones(look.model);
  const toes = ['leftToes', 'rightToes'].map((role) => bones.get(role)!);
  const restHeight = positionOf(toes[0]).y;
  return [-1, 1].map((sign) => {
    const camera = new PerspectiveCamera();
    const start = { position: new Vector3(x, 1 + sign, -15.5 - 6.5 * sign), rotationY: sign > 0 ? Math.PI : 0 };
    const player = createCharacter(program, { world, ...look, ...start, camera, ...options });
    keys.forEach((key) => player.press(key));
    const frames = [];
    for (let frame = 0; frame < 240 && sign * (player.position.z + 15.5) < 4.5; frame++) {
      world.update(1 / 60);
      const feet = toes.map(positionOf).map((at) => ({ at, gap: at.y - restHeight - groundUnder(at) }));
      const hips = positionOf(bones.get('hips')!).y;
      if (player.position.y > 0.1 && player.position.y < 1.9) frames.push({ feet, hips, camera: camera.position.y });
    }
    player.dispose();
    return frames;
  });
}

const MODELS = {
  'the mannequin': loadMannequin,
  'a model with derived clips': async () => fitCharacter(await mixamoFile({})),
  'a model with IK feet, on its own run': async () => {
    const file = await ikFeetFile();
    file.animations.find(({ name }) => name === 'sprint')!.name = 'Run';
    return fitCharacter(file);
  },
  'a short-legged model': async () => fitCharacter(await shortLeggedFile(0.6)),
};

describe.each(Object.entries(MODELS))('on ramps and stairs, %s', (_, load) => {
  it.each([[['KeyW']], [['KeyW', 'ShiftLeft']]])(
    'plants its feet on the surface and keeps them still, with %j',
    async (keys) => {
      const look = await load();
      for (const x of LANES) {
        const runs = framesOn(x, look, keys);
        const speeds = runs.flatMap((frames) =>
          frames.slice(1).flatMap(({ feet }, before) =>
            feet.flatMap(({ at, gap }, foot) => {
              const was = frames[before].feet[foot];
              return Math.max(gap, was.gap) < 0.015 ? [60 * at.clone().sub(was.at).setY(0).length()] : [];
            }),
          ),
        );
        expect(Math.min(...runs.flat().flatMap(({ feet }) => feet.map(({ gap }) => gap))), `x = ${x}`).toBeGreaterThan(
          -0.03,
        );
        expect(speeds.length / runs.flat().length, `x = ${x}`).toBeGreaterThan(0.05);
        // A swinging foot may skim the edge of a stair.
        expect(speeds.filter((speed) => speed < 0.3).length / speeds.length, `x = ${x}`).toBeGreaterThan(0.9);
      }
    },
  );
});

it.each([[['KeyW']], [['KeyW', 'ShiftLeft']]])('holds no foot still above a ramp or a stair, with %j', async (keys) => {
  const look = await loadMannequin();
  const gaps = LANES.flatMap((x) => framesOn(x, look, keys)).flatMap((frames) =>
    frames.slice(2).flatMap(({ feet }, before) =>
      feet.flatMap(({ at, gap }, foot) => {
        const moved = at.clone().sub(frames[before].feet[foot].at).setY(0).length();
        return 30 * moved < 0.3 ? gap : [];
      }),
    ),
  );
  expect(gaps.length).toBeGreaterThan(100);
  expect(gaps.filter((gap) => gap < 0.035).length / gaps.length).toBeGreaterThan(0.9);
});

it('keeps the tip of a long shoe out of the stairs', async () => {
  const look = await loadMannequin();
  const toes = look.model.getObjectByName('leftToes')!;
  const shoe = box([0.1, 0.02, 0.4], positionOf(toes).setY(0.01).toArray());
  toes.attach(shoe);
  const depths: number[] = [];
  const stop = world.onStep(() => {
    const tip = shoe.localToWorld(new Vector3(0, 0, 0.2));
    if (tip.z < -15 && tip.z > -19) depths.push(groundUnder(tip) - tip.y);
  });
  for (const x of [-2.5, 1]) framesOn(x, { ...look, clips: [...look.clips] }, ['KeyW']);
  stop();
  expect(depths.length).toBeGreaterThan(100);
  expect(depths.filter((depth) => depth > 0.03).length / depths.length).toBeLessThan(0.02);
});

it('smooths the body and the camera over stairs, and leaves the simulation as it was', async () => {
  const jolt = (runs, part: string) =>
    Math.max(
      ...runs.flatMap((all) =>
        all.slice(2).map((now, at) => Math.abs(now[part] - 2 * all[at + 1][part] + all[at][part])),
      ),
    );
  const [fitted, plain] = [
    framesOn(1, await loadMannequin(), ['KeyW']),
    framesOn(1, await loadMannequin(), ['KeyW'], { footIk: false }),
  ];
  expect(jolt(fitted, 'hips')).toBeLessThan(0.6 * jolt(plain, 'hips'));
  expect(jolt(fitted, 'camera')).toBeLessThan(0.02);
  expect(fitted.map(({ length }) => length)).toEqual(plain.map(({ length }) => length));
  expect(Math.min(...plain.flat().flatMap(({ feet }) => feet.map(({ gap }) => gap)))).toBeLessThan(-0.05);
});

it('stands across a ramp with one foot higher, and both on it', async () => {
  const { model, clips } = await loadMannequin();
  const player = createCharacter(program, {
    world,
    model,
    clips,
    position: new Vector3(-9.5, 1.3, -17.3),
    rotationY: Math.PI / 2,
  });
  play(world, 1.5);
  const feet = ['leftToes', 'rightToes'].map((name) => positionOf(model.getObjectByName(name)!));
  player.dispose();
  expect(Math.abs(feet[0].y - feet[1].y)).toBeGreaterThan(0.1);
  for (const at of feet) expect(Math.abs(at.y - 0.015 - groundUnder(at))).toBeLessThan(0.02);
});

function walker(own, options, { model, clips }, graph = program) {
  const player = createCharacter(graph, { world: own, model, clips, ...options });
  const at = (bone: string) => positionOf(model.getObjectByName(bone)!);
  return { player, model: new Group(), step: own.update, at };
}

it('plants its feet on a platform that moves', async () => {
  const [own, deck] = [createSceneWorld(), box([80, 1, 80], [0, -0.5, 0])];
  own.addPlatform(deck, { travel: new Vector3(12, 0, 0), period: 8 });
  const { player, at, ...rest } = walker(own, {}, await loadMannequin());
  player.press('KeyW');
  play(own, 0.7);
  const { slip, cadence } = measureSlip({ ...rest, at: (bone) => at(bone).sub(deck.position) });
  expect([slip < 0.02, cadence > 1]).toEqual([true, true]);
});

it.each([
  ['camera-relative', 0.5],
  ['camera-relative', 1],
  ['manual-gravity', 1],
])(
  'strafes in sixteen directions with planted feet and uncrossed legs, in %s at %d of its speed',
  async (name, share) => {
    const own = createSceneWorld(box([300, 1, 300], [0, -0.5, 0]));
    const parameters = name === 'camera-relative' ? { faceMovement: false } : {};
    const { player, step, at, model } = walker(own, { parameters }, await loadMannequin(), programOf(bundled(name)));
    for (let angle = 0; angle < 6.2; angle += Math.PI / 8) {
      player.setAxis('Horizontal', share * Math.sin(angle));
      player.setAxis('Vertical', share * Math.cos(angle));
      play(own, 0.7);
      let gap = Infinity;
      const watch = (dt: number) => {
        step(dt);
        // It faces −Z, so its right is +X.
        gap = Math.min(gap, at('rightFoot').x - at('leftFoot').x, at('rightLowerLeg').x - at('leftLowerLeg').x);
      };
      const { slip, cadence } = measureSlip({ model, at, step: watch }, undefined, 0, 1.4);
      expect(slip, `at ${angle}`).toBeLessThan(0.05);
      expect(cadence).toBeGreaterThan(1);
      expect(gap, `at ${angle}`).toBeGreaterThan(0.02);
    }
  },
);
