import { Vector3 } from 'three';
import { playbackSlots } from '../../src/runtime/animator/animator.ts';
import { ANIMATE, createController, type AnimatorData, type Program } from '../../src/runtime/index.ts';
import { DT } from '../../src/runtime/slots.ts';
import { createRig } from '../../src/viewport/rig/rig.ts';
import type { CharacterModel, RigOptions } from '../../src/viewport/rig/types.ts';

/** A rigged model under a program that only animates. The test says how fast it travels, in the model's space. */
export function actor({ model, clips }: CharacterModel, animator: AnimatorData, options?: RigOptions) {
  const names = Object.keys(animator.parameters).sort();
  const velocity = new Vector3();
  const program: Program = {
    format: 1,
    name: 'actor',
    parameters: {},
    inputs: {},
    variables: {},
    commands: {},
    fixed: [],
    controls: {},
    capsule: { height: 2, radius: 0.5, skin: 0.08, slopeLimit: 45, stepOffset: 0.3 },
    view: { camera: 'orbit' },
    drivesCamera: false,
    navigates: false,
    animator,
    state: {
      ...Object.fromEntries(names.map((name) => [`animator.${name}`, Number(animator.parameters[name].default ?? 0)])),
      ...Object.fromEntries(animator.layers.map(({ name, weight = 1 }) => [`layerWeight.${name}`, weight])),
      ...playbackSlots(animator),
    },
    bind: ({ state, query, animate }) => ({
      start() {},
      commands: {},
      step(at) {
        const slots = names.map((name) => character.slot(`animator.${name}`));
        query.set([state[DT], velocity.length() * state[DT]]);
        slots.forEach((slot, index) => (query[ANIMATE.parameters + index] = state[slot]));
        animate(at);
        slots.forEach((slot, index) => (state[slot] = query[ANIMATE.parameters + index]));
      },
    }),
  };
  const character = createController(program);
  const rig = createRig(model, clips, animator, options);
  rig.pose(character);
  return {
    model,
    character,
    rig,
    velocity,
    set(values: Record<string, number | boolean>, prefix = 'animator') {
      for (const [name, value] of Object.entries(values)) character.state[character.slot(`${prefix}.${name}`)] = +value;
    },
    step(dt: number) {
      character.step(dt);
      model.position.addScaledVector(velocity, dt);
      rig.pose(character);
    },
    at: (bone: string) => model.getObjectByName(bone)!.getWorldPosition(new Vector3()),
  };
}

/**
 * How far a foot skates in a footfall, in metres: the widest distance between the places where the ball of the foot
 * is while it stays within 1.5 cm of its lowest. Also gives that lowest height, and footfalls a second.
 */
export function measureSlip(
  walker: Pick<ReturnType<typeof actor>, 'model' | 'step' | 'at'>,
  feet = ['leftToes', 'rightToes'],
  turnRate = 0,
  seconds = 2.7,
) {
  const rate = 120;
  const frames = Array.from({ length: rate * seconds }, () => {
    walker.model.rotation.y += turnRate / rate;
    walker.step(1 / rate);
    return feet.map(walker.at);
  });
  const floor = Math.min(...frames.flat().map(({ y }) => y));
  let [slip, footfalls] = [0, 0];
  feet.forEach((_, foot) => {
    const lowest = Math.min(...frames.map((places) => places[foot].y));
    let contact: Vector3[] = [];
    for (const { [foot]: place } of frames) {
      if (place.y > lowest + 0.015) contact = [];
      else if (contact.push(place.setY(0)) === 2) footfalls++;
      for (const earlier of contact) slip = Math.max(slip, earlier.distanceTo(place));
    }
  });
  return { slip, floor, cadence: footfalls / seconds };
}
