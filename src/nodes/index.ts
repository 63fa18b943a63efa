import * as angles from './angles.ts';
import * as animator from './animator.ts';
import * as arithmetic from './arithmetic.ts';
import * as blending from './blending.ts';
import * as camera from './camera.ts';
import * as capsule from './capsule.ts';
import * as contacts from './contacts.ts';
import type { NodeDefinition, Registry } from './define.ts';
import * as delay from './delay.ts';
import * as events from './events.ts';
import * as formula from './formula/formula.ts';
import * as input from './input.ts';
import * as jumping from './jumping.ts';
import * as logic from './logic.ts';
import * as modes from './modes.ts';
import * as navigation from './navigation.ts';
import * as physics from './physics.ts';
import * as pointer from './pointer.ts';
import * as random from './random.ts';
import * as rigidBody from './rigid-body.ts';
import * as rotations from './rotations.ts';
import * as smoothing from './smoothing.ts';
import * as structure from './structure.ts';
import * as time from './time.ts';
import * as transform from './transform.ts';
import * as values from './values.ts';
import * as vectors from './vectors.ts';
import * as velocity from './velocity.ts';

export { Character } from '../ir/builder/character.ts';
export { Rotation } from '../ir/builder/rotation.ts';
export { Bool, Float } from '../ir/builder/scalar.ts';
export { Vector } from '../ir/builder/vector.ts';
export { defineNode, type BuildContext, type NodeDefinition, type Registry } from './define.ts';
export { bool, character, choice, float, generic, rotation, vector, when } from './sockets.ts';

/** A family's file exports its nodes and nothing else. */
const FAMILIES: readonly Record<string, NodeDefinition>[] = [
  input,
  pointer,
  capsule,
  jumping,
  velocity,
  rigidBody,
  modes,
  events,
  transform,
  camera,
  animator,
  physics,
  contacts,
  navigation,
  values,
  random,
  formula,
  arithmetic,
  vectors,
  angles,
  rotations,
  blending,
  smoothing,
  logic,
  time,
  delay,
  structure,
];

/** By family, and then by name: bundlers do not agree on the order of a module's exports. */
export const BUILT_IN_NODES: readonly NodeDefinition[] = FAMILIES.flatMap((family) =>
  Object.keys(family)
    .sort()
    .map((name) => family[name]),
);

const BUILT_IN: Registry = new Map(BUILT_IN_NODES.map((definition) => [definition.name, definition]));

/** A custom node replaces a built-in one of its name, so that a node added in a later release breaks no game. */
export function createRegistry(custom: readonly NodeDefinition[] = []): Registry {
  if (custom.length === 0) return BUILT_IN;
  const names = new Set<string>();
  for (const { name } of custom) {
    if (names.has(name)) throw new TypeError(`Two custom nodes are named "${name}". Rename one.`);
    if (Object.hasOwn(structure, name)) throw new TypeError(`A custom node cannot be named "${name}". Rename it.`);
    names.add(name);
  }
  return new Map([...BUILT_IN, ...custom.map((definition) => [definition.name, definition] as const)]);
}
