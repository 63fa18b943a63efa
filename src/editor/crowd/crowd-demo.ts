import type { Character } from '../../runtime/character.ts';
import { createController } from '../../runtime/controller.ts';
import { createCrowd, type Crowd } from '../../runtime/crowd.ts';
import type { Pose } from '../../runtime/events.ts';
import { flatWorld } from '../../runtime/flat-world.ts';
import type { Program, Vec3 } from '../../runtime/program.ts';
import { CAMERA_YAW, POSITION } from '../../runtime/slots.ts';
import type { World } from '../../runtime/world.ts';
import { signedAngle } from '../../viewport/space.ts';
import { boundOf } from '../stage/bindings.ts';
import type { StageSetup } from '../stage/types.ts';
import { createRidgedWorld, lanesOf, ridgeHeightAt, type Lane } from './plaza.ts';

/** A program, and the stage bindings by which it takes destinations. */
export interface CrowdGraph {
  program: Program;
  setup: StageSetup;
}

export interface CrowdSettings {
  graph: CrowdGraph;
  count: number;
  /** Whether the ground has ridges, and so is real collision. */
  ridged: boolean;
  /** Whether the members collide with one another. They then circle both ways in each lane, so that they meet. */
  collide: boolean;
}

/** A crowd that circles the plaza. Each member is steered as a player would steer it, and by nothing else. */
export interface CrowdDemo {
  readonly crowd: Crowd;
  readonly lanes: readonly Lane[];
  /** Gives each member its input for the coming step. */
  steer(dt: number): void;
}

const DEGREES = 180 / Math.PI;
/** Metres along its lane at which a member aims. A destination is further, so that it is never reached. */
const [STEERING_LEAD, DESTINATION_LEAD] = [2.5, 5];
/** A member is steered in one step of so many, as a game's characters do. */
const STEER_INTERVAL = 4;
/** Pixels of mouse for each degree that a first-person member is off its heading. */
const MOUSE_GAIN = 0.3;
/** A wave of jumps spreads from the centre. Seconds from one to the next, metres a second, and seconds of press. */
const WAVE = { period: 5, speed: 14, press: 0.4 };

function destinationsOf({ program, setup }: CrowdGraph): { inputs: string[]; commands: string[] } {
  const bound = boundOf(program, setup);
  return {
    inputs: [...bound.inputs('click'), ...bound.inputs('patrol')],
    commands: [...bound.commands('click'), ...bound.commands('patrol')],
  };
}

/** Whether the demo can steer it: by the usual axes, or by a destination. */
export function canSteer(graph: CrowdGraph): boolean {
  const { inputs, commands } = destinationsOf(graph);
  const axes = ['Horizontal', 'Vertical'].filter((axis) => Object.hasOwn(graph.program.controls, axis));
  return axes.length + inputs.length + commands.length > 0;
}

/** Such a graph has no use for a flat plaza. */
export const setsUp = (program: Program): boolean => Object.keys(program.state).some((key) => key.startsWith('frame.'));

/** Whether its step moves a capsule. One that does not would walk through the ridges. */
export function collides(program: Program): boolean {
  let moved = false;
  const world: World = {
    ...flatWorld,
    moveCapsule(query) {
      moved = true;
      flatWorld.moveCapsule(query);
    },
  };
  const probe = createController(program, { world });
  if (probe.slot('stick.Vertical') >= 0) probe.setAxis('Vertical', 1);
  probe.step(1 / 60);
  return moved;
}

function startOf({ radius, angle, direction }: Lane, ridged: boolean): Pose {
  const [x, z] = [radius * Math.sin(angle), radius * Math.cos(angle)];
  return { position: [x, ridged ? ridgeHeightAt(x, z) : 0, z], yaw: angle * DEGREES + 90 * direction };
}

/** With `previous`, a demo that differs only in its count, its members carry on as they were. */
export function createCrowdDemo({ graph, count, ridged, collide }: CrowdSettings, previous?: CrowdDemo): CrowdDemo {
  const { program } = graph;
  const lanes = lanesOf(count, collide);
  const world = ridged ? createRidgedWorld() : flatWorld;
  const time = previous?.crowd.members[0]?.time;
  const crowd = createCrowd(program, { count, world, time, collide, place: (index) => startOf(lanes[index], ridged) });
  const { state, members } = crowd;
  if (previous) state.set(previous.crowd.state.subarray(0, state.length));
  const { inputs, commands } = destinationsOf(graph);
  const jumpKey = Object.hasOwn(program.controls, 'Jump') ? program.controls.Jump.positive?.[0] : undefined;
  const [readsHorizontal, readsVertical] = ['Horizontal', 'Vertical'].map((axis) => `stick.${axis}` in program.state);
  let turn = 0;

  function pointAhead(member: Character, { radius, direction }: Lane, lead: number): Vec3 {
    const at = member.offset + POSITION;
    const angle = Math.atan2(state[at], state[at + 2]) + (direction * lead) / radius;
    return [radius * Math.sin(angle), state[at + 1], radius * Math.cos(angle)];
  }

  function pushStick(member: Character, lane: Lane): void {
    const [x, , z] = pointAhead(member, lane, STEERING_LEAD);
    const heading = Math.atan2(x - state[member.offset + POSITION], z - state[member.offset + POSITION + 2]);
    const fromCamera = heading - state[member.offset + CAMERA_YAW] / DEGREES;
    if (readsHorizontal) member.setAxis('Horizontal', Math.sin(fromCamera));
    if (readsVertical) member.setAxis('Vertical', Math.cos(fromCamera));
    if (program.view.camera === 'first-person') member.moveMouse(MOUSE_GAIN * signedAngle(fromCamera * DEGREES), 0);
  }

  function steerMember(member: Character, lane: Lane): void {
    if (inputs.length + commands.length === 0) pushStick(member, lane);
    for (const name of inputs) member.inputs[name] = pointAhead(member, lane, DESTINATION_LEAD);
    for (const name of commands) member.commands[name](pointAhead(member, lane, DESTINATION_LEAD));
    if (jumpKey === undefined || collide) return;
    const sinceWave = member.time - lane.radius / WAVE.speed;
    if (sinceWave > 0 && sinceWave % WAVE.period < WAVE.press) member.press(jumpKey);
    else member.release(jumpKey);
  }

  return {
    crowd,
    lanes,
    steer(dt) {
      // On slow frames they are steered at every step, or they would overrun what they aim at.
      const every = dt > 1 / 40 ? 1 : STEER_INTERVAL;
      for (let index = turn++ % every; index < count; index += every) steerMember(members[index], lanes[index]);
    },
  };
}
