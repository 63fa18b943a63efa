import { PerspectiveCamera } from 'three';
import { loadMannequin } from '../../src/editor/stage/mannequin.ts';
import { createCharacter, createSceneWorld } from '../../src/viewport/index.ts';
import { driveByMethods } from '../controllers/input-drivers.ts';
import { FRAMES, recordInput, STEP } from '../controllers/recorded-input.ts';
import type { Subject, WithProgram } from '../harness/subject.ts';
import { sceneOf } from './level-shapes.ts';
import { levelOf, STAY } from './levels.ts';

export interface Options {
  /** Whether the character has the mannequin as its model. */
  rig: boolean;
}

/** A frame of a three.js game, short of rendering it: one character and its camera on the playground. */
export async function create({ program, rig }: WithProgram<Options>): Promise<Subject> {
  const world = createSceneWorld(sceneOf(levelOf('playground')));
  const character = createCharacter(program, {
    world,
    camera: new PerspectiveCamera(),
    ...(rig && (await loadMannequin())),
  });
  const applyInput = driveByMethods(character.controller, recordInput());
  const { state } = character.controller;
  const position = character.controller.slot('position.x');
  return {
    period: FRAMES,
    step(frame) {
      if (frame % STAY === 0) state.fill(0, position, position + 3);
      applyInput(frame);
      world.update(STEP);
    },
  };
}
