import { readFileSync } from 'node:fs';
import { MathUtils, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import { createController, type HostEvent } from '../../src/runtime/index.ts';
import { loadMannequin } from '../../src/editor/stage/mannequin.ts';
import { createRig } from '../../src/viewport/rig/rig.ts';
import { measureSlip } from './actor.ts';

/** The mannequin under a bundled graph, two seconds after an event. Graph space is mirrored in x, so +Z stays ahead. */
async function playing(name: string, event: HostEvent) {
  const graph = JSON.parse(readFileSync(new URL(`../../graphs/${name}.graph.json`, import.meta.url), 'utf8'));
  const character = createController(compile(graph).program!);
  const { model, clips } = await loadMannequin();
  const rig = createRig(model, clips, character.program.animator);
  const step = (dt: number) => {
    character.step(dt);
    const [x, , z] = character.position;
    model.position.set(-x, 0, z);
    model.rotation.y = -MathUtils.degToRad(character.yaw);
    rig.pose(character);
  };
  // Some graphs take no orders until they have found the ground.
  for (let count = 0; count < 10; count++) step(1 / 60);
  character.apply(event);
  for (let count = 0; count < 120; count++) step(1 / 60);
  return { model, character, step, at: (bone: string) => model.getObjectByName(bone)!.getWorldPosition(new Vector3()) };
}

it.each<[string, HostEvent]>([
  ['camera-relative', { press: ['KeyW', 'KeyD'] }],
  ['camera-relative', { press: ['KeyS', 'KeyA'], parameters: { faceMovement: false } }],
  ['camera-relative', { axes: { Horizontal: 0.5 }, parameters: { faceMovement: false } }],
  ['first-person', { press: ['KeyW'] }],
  ['smooth-turn', { press: ['KeyW'] }],
  ['smooth-turn', { press: ['KeyA', 'ShiftLeft'] }],
  ['manual-gravity', { press: ['KeyD'] }],
  ['manual-gravity', { press: ['KeyS', 'KeyA'] }],
  ['click-to-move', { call: 'SetDestination', args: [[60, 0, 60]] }],
  ['stealth-guard', { inputs: { destination: [0, 0, 60] } }],
  ['third-person', { press: ['KeyW'] }],
  ['third-person', { press: ['KeyD', 'ShiftLeft'] }],
  ['third-person', { press: ['KeyW', 'KeyC'] }],
  ['platformer', { press: ['KeyS'] }],
])('keeps the feet planted in %s after %j', async (name, event) => {
  const walker = await playing(name, event);
  const { slip, cadence } = measureSlip(walker);
  expect(walker.model.position.length()).toBeGreaterThan(4);
  expect(slip).toBeLessThan(0.05);
  expect(cadence).toBeGreaterThan(1);
});
