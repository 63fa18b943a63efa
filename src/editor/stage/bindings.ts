import { Vector3 } from 'three';
import type { Controller } from '../../runtime/controller.ts';
import type { Program, Value, Vec3 } from '../../runtime/program.ts';
import type { Control } from '../../viewport/devices/controls.ts';
import { vectorToGraph, vectorToScene, yawToScene } from '../../viewport/space.ts';
import { createPatrol, type Patrol } from './patrol.ts';
import type { BindingTargets } from './playground.ts';
import { sees, type Observer } from './sight.ts';
import type { StageSetup, StageSource } from './types.ts';

/** The names that a graph binds to the stage, and that its running program has with a fitting type. */
export interface Bound {
  inputs(source: StageSource): string[];
  commands(source: StageSource): string[];
  /** The inputs and the commands of all these sources. */
  names(...sources: StageSource[]): string[];
  /** Each command that a key calls. */
  keys: Control[];
}

/** A graph that does not compile leaves an older program running, so the two may disagree. */
export function boundOf(program: Program, setup: StageSetup): Bound {
  const typeOf = (source: StageSource): string => (source === 'dummyInSight' ? 'bool' : 'vector');
  const inputs = (source: StageSource): string[] =>
    Object.keys(program.inputs).filter(
      (name) => setup.inputs?.[name]?.stage === source && program.inputs[name] === typeOf(source),
    );
  const commands = (source: StageSource): string[] =>
    Object.keys(program.commands).filter(
      (name) => setup.commands?.[name]?.stage === source && program.commands[name].join() === typeOf(source),
    );
  return {
    inputs,
    commands,
    names: (...sources) => sources.flatMap((source) => [...inputs(source), ...commands(source)]),
    keys: Object.entries(program.commands).flatMap(([name, types]) => {
      const key = setup.commands?.[name]?.key;
      return key !== undefined && types.length === 0 ? [{ name, positive: [key] }] : [];
    }),
  };
}

/** Feeds a graph's inputs and commands from clicks, a patrol and a dummy. Coordinates are graph space. */
export interface Bindings {
  readonly patrol: Patrol;
  dummy: Vec3;
  /** Where the character was last sent, by its own inputs if it has one on the patrol. */
  target(bound: Bound): Vec3;
  /** Puts the dummy where the character's inputs say, if a restore or a replay has changed them. */
  adoptDummy(bound: Bound): void;
  /** The last point that was clicked, and the character's time then. */
  readonly clicked: { point: Vec3; time: number } | undefined;
  /** `secondary` is a right-click. The next step gets it. */
  click(point: Vec3, secondary: boolean): void;
  /** Call before a step, with the codes pressed since the last one. */
  feed(bound: Bound, pressed: readonly string[], dt: number): void;
  /** Carries on from the character's state, which has been restored. */
  resync(bound: Bound): void;
  /** Begins the patrol anew, for a character that has restarted. */
  restart(): void;
}

export function observerOf({ world, time, position, yaw }: Controller): Observer {
  const forward = new Vector3(0, 0, -1).applyAxisAngle(new Vector3(0, 1, 0), yawToScene(yaw));
  return { world, time, feet: vectorToScene(position), forward };
}

const same = (a: Value | undefined, b: Value): boolean => String(a) === String(b);

export function createBindings(controller: Controller, targets: BindingTargets): Bindings {
  let patrol = createPatrol(targets.waypoints);
  let clicked: Bindings['clicked'];
  let clicks: { point: Vec3; secondary: boolean }[] = [];
  /** The dummy's place as the character's inputs last had it. */
  let known: Value | undefined;
  /** What each command was last called with. */
  const called = new Map<string, Value>();

  /** Passes a value on, if it has changed. A click always calls a command. */
  function deliver(bound: Bound, source: StageSource, value: Value): void {
    for (const name of bound.inputs(source)) if (!same(controller.inputs[name], value)) controller.inputs[name] = value;
    for (const name of bound.commands(source)) {
      if (source.startsWith('click') || !same(called.get(name), value)) controller.commands[name](value);
      called.set(name, value);
    }
  }

  /** Before the first step, an input still holds its default, which is no place that the stage has named. */
  function inputOn(bound: Bound, source: StageSource): Vec3 | undefined {
    const name = bound.inputs(source).at(0);
    if (name === undefined) return undefined;
    const isDefault = ['x', 'y', 'z'].every((axis) => {
      const key = `input.${name}.${axis}`;
      return controller.state[controller.slot(key)] === controller.program.state[key];
    });
    return isDefault ? undefined : (controller.inputs[name] as Vec3);
  }

  function deliverClick(bound: Bound, point: Vec3, secondary: boolean): void {
    const movesOnClick = bound.names('click', 'patrol').length > 0;
    if (secondary || !movesOnClick) {
      const direction = vectorToScene(point).sub(vectorToScene(controller.position)).setY(0).normalize();
      deliver(bound, 'clickDirection', vectorToGraph(direction));
    } else {
      deliver(bound, 'click', point);
      patrol.divert(point);
    }
  }

  const bindings: Bindings = {
    dummy: targets.dummy,
    get patrol() {
      return patrol;
    },
    get clicked() {
      return clicked;
    },
    target: (bound) => inputOn(bound, 'patrol') ?? patrol.target,
    adoptDummy(bound) {
      const told = inputOn(bound, 'dummyPosition');
      // What they held at first may be a place in another level.
      if (told && known !== undefined && !same(known, told)) bindings.dummy = told;
      known = told ?? targets.dummy;
    },
    click(point, secondary) {
      clicks.push({ point, secondary });
      clicked = { point, time: controller.time };
    },
    feed(bound, pressed, dt) {
      const inSight =
        bound.names('dummyInSight').length > 0 && sees(observerOf(controller), vectorToScene(bindings.dummy));
      if (!inSight) patrol.advance(controller.position, dt);
      for (const { point, secondary } of clicks) deliverClick(bound, point, secondary);
      clicks = [];
      deliver(bound, 'patrol', patrol.target);
      deliver(bound, 'dummyPosition', (known = bindings.dummy));
      deliver(bound, 'dummyInSight', inSight);
      for (const { name, positive = [] } of bound.keys) if (pressed.includes(positive[0])) controller.commands[name]();
    },
    resync(bound) {
      called.clear();
      bindings.adoptDummy(bound);
      for (const name of bound.inputs('patrol')) patrol.resume(controller.inputs[name] as Vec3);
    },
    restart() {
      [patrol, clicked, clicks] = [createPatrol(targets.waypoints), undefined, []];
      called.clear();
    },
  };
  return bindings;
}
