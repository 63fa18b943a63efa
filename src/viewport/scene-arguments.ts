import type { AnimationClip, Object3D, Vector3Like } from 'three';

const isObject3D = (value: unknown): value is Object3D => (value as Partial<Object3D> | undefined)?.isObject3D === true;

/** What a value that was given in place of an object probably is, and what to do about it. */
function adviceFor(value: unknown): string {
  if (typeof value !== 'object' || value === null)
    return `${typeof value === 'string' ? `"${value}"` : String(value)}.`;
  if ('then' in value) return 'a promise. Await it first.';
  if (Array.isArray(value)) return 'an array. Add its objects one by one, or put them in a Group.';
  if ('isBufferGeometry' in value) return 'a geometry. Make a Mesh of it.';
  if (['boxes', 'meshes', 'platforms', 'center', 'positions'].some((key) => key in value)) {
    return "plain collider data, which is for createWorld from 'locograph/world'.";
  }
  if ('rate' in value || 'physics' in value || 'collide' in value) return 'options, which are the second argument.';
  if ('current' in value) return 'a ref. Pass its `current`.';
  return `an object with the keys ${Object.keys(value).slice(0, 5).join(', ') || '(none)'}.`;
}

/** Takes an Object3D or a loaded glTF. `method` names the caller in the error for anything else. */
export function readSource(source: unknown, method: string): { object: Object3D; clips: readonly AnimationClip[] } {
  if (isObject3D(source)) return { object: source, clips: source.animations };
  const { scene, animations = [] } = Object(source) as { scene?: unknown; animations?: AnimationClip[] };
  if (isObject3D(scene)) return { object: scene, clips: animations };
  throw new TypeError(`${method} takes an Object3D or a loaded glTF, but was given ${adviceFor(source)}`);
}

export function checkVector(value: unknown, what: string): asserts value is Vector3Like {
  const { x, y, z } = Object(value) as Partial<Vector3Like>;
  if ([x, y, z].every((part) => typeof part === 'number')) return;
  const given = Array.isArray(value) ? 'an array' : value instanceof Object ? 'an object without them' : String(value);
  throw new TypeError(`${what} takes an x, y and z, such as a Vector3's, but was given ${given}.`);
}
