import type { Vector3Like } from 'three';
import type { Controller } from '../runtime/controller.ts';
import type { Pose } from '../runtime/events.ts';
import { declared, liveProperties } from '../runtime/instance.ts';
import type { Program, Value, ValueType, Vec3 } from '../runtime/program.ts';
import { warnOnce } from '../runtime/warn.ts';
import { eulerToGraph, eulerToScene, vectorToGraph, vectorToScene, yawToGraph } from './space.ts';
import type { SceneCharacter, ScenePose, SceneTeleport } from './types.ts';

export function checkedVector(value: unknown, what: string): Vector3Like {
  const { x, y, z } = Object(value) as Partial<Vector3Like>;
  if ([x, y, z].every(Number.isFinite)) return value as Vector3Like;
  const given = value instanceof Object && !Array.isArray(value) ? `x ${x}, y ${y}, z ${z}` : JSON.stringify(value);
  throw new TypeError(`${what} takes a finite x, y and z, such as a Vector3's, but was given ${given}.`);
}

/** Numbers and booleans pass as they are, and the runtime checks them. */
export function valueToGraph(type: ValueType | undefined, value: unknown, what: string): Value {
  if (type === 'vector') return vectorToGraph(checkedVector(value, what));
  return type === 'rotation' ? eulerToGraph(checkedVector(value, what)) : (value as Value);
}

/** Frozen, so that `inputs.target.set(…)`, which could change nothing, throws. */
export function valueToScene(type: ValueType, value: Value): unknown {
  if (type === 'vector') return Object.freeze(vectorToScene(value as Vec3));
  return type === 'rotation' ? Object.freeze(eulerToScene(value as Vec3)) : value;
}

export function poseToGraph({ position, rotationY }: ScenePose): Pose {
  if (rotationY !== undefined && !Number.isFinite(rotationY)) {
    throw new TypeError(`rotationY takes a finite number of radians, but was given ${String(rotationY)}.`);
  }
  return {
    ...(position !== undefined && { position: vectorToGraph(checkedVector(position, 'The position')) }),
    ...(rotationY !== undefined && { yaw: yawToGraph(rotationY) }),
  };
}

/** Takes what a game gives as a pose, where a bare position stands for one. */
export function checkedPose(given: SceneTeleport | Vector3Like, method: string): SceneTeleport {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new TypeError(
      `${method} takes a Vector3 or { position, rotationY }, but was given ${JSON.stringify(given)}.`,
    );
  }
  if ('x' in given) return { position: given };
  // An Object3D or another character may stand for its position, with all its other fields.
  const isPlain = Object.getPrototypeOf(given) === Object.prototype && !('controller' in given);
  const unknown = isPlain && Object.keys(given).find((key) => !['position', 'rotationY', 'keepVelocity'].includes(key));
  if (unknown) warnOnce(`${method} takes position, rotationY and keepVelocity, so "${unknown}" is ignored.`);
  return given;
}

export function parametersToGraph(program: Program, parameters: object): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(parameters)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => {
        const { type } = declared(program.parameters, 'parameter', name);
        return [name, valueToGraph(type, value, `The parameter "${name}"`)];
      }),
  );
}

export type NamedValues = Pick<SceneCharacter, 'parameters' | 'inputs' | 'variables' | 'commands'>;

/** The controller's parameters, inputs, variables and commands, in three.js coordinates, for its current program. */
export function namedValues(controller: Controller): NamedValues {
  const { parameters, inputs, variables, commands } = controller.program;
  return {
    parameters: liveProperties(
      Object.keys(parameters),
      (name) => valueToScene(parameters[name].type, controller.parameters[name]),
      (name, value) =>
        (controller.parameters[name] = valueToGraph(parameters[name].type, value, `The parameter "${name}"`)),
    ),
    inputs: liveProperties(
      Object.keys(inputs),
      (name) => valueToScene(inputs[name], controller.inputs[name]),
      (name, value) => (controller.inputs[name] = valueToGraph(inputs[name], value, `The input "${name}"`)),
    ),
    variables: liveProperties(Object.keys(variables), (name) =>
      valueToScene(variables[name], controller.variables[name]),
    ),
    commands: liveProperties(Object.keys(commands), (name) => (...args: unknown[]) => {
      const convert = (value: unknown, index: number): Value =>
        valueToGraph(commands[name][index], value, `Argument ${index + 1} of "${name}"`);
      controller.commands[name](...args.map(convert));
    }),
  };
}
