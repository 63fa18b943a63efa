import { TranslationError } from '../findings.ts';
import type { Script } from '../reading/declarations.ts';
import { adviceForType, COMPONENTS, cosmetic, isCosmetic } from './known-types.ts';
import type { Pass } from './pass.ts';
import { hitOf, rayOf } from './structs.ts';
import { convert, data, gap, NULL, sceneObject, text, wireTypeOf, type Value } from './values.ts';

const STRUCT_DEPTH = 4;
const STRUCT_MEMBERS = 200;

/** A type as values carry it: every whole number and enum is an int, and every other number a float. */
export function plainType({ declarations }: Pass, type: string): string {
  const name = type.replace(/\?$/, '');
  const suffix = type.slice(name.length);
  if (/^(double|decimal|Single|Double)$/.test(name)) return `float${suffix}`;
  if (/^(u?(long|short)|uint|s?byte|Int32|CollisionFlags)$/.test(name) || declarations.enums.has(name))
    return `int${suffix}`;
  return wireTypeOf(name) ? type : name;
}

const isKnown = (pass: Pass, type: string): boolean => defaultOf(pass, type).kind !== 'gap';

/** Converts a value as assigning it to a variable of that type does. */
export function coerce(pass: Pass, value: Value, type: string): Value {
  if (isCosmetic(type) && !pass.declarations.scripts.has(type)) return defaultOf(pass, type);
  if (type === 'var' && value.kind === 'void') throw new TranslationError('This gives no value to keep.');
  const plain = plainType(pass, type);
  if (value.kind === 'data' && !wireTypeOf(plain) && !['var', 'object'].includes(plain)) {
    throw new TranslationError(
      isKnown(pass, plain) ? `A ${value.type} is not a ${plain}. Use another value.` : adviceForType(plain),
    );
  }
  return convert(pass.terms, value, plain);
}

function emptyStruct(pass: Pass, script: Script, depth: number, budget: { left: number }): Value {
  if (depth > STRUCT_DEPTH || (budget.left -= script.fields.size) < 0) {
    return gap(`The struct ${script.name} is too large or holds itself. Use separate fields.`, 'used');
  }
  const members = [...script.fields.values()]
    .filter(({ constant }) => !constant)
    .map(({ name, type }) => {
      const inner = pass.declarations.scripts.get(type);
      return [name, inner?.isStruct ? emptyStruct(pass, inner, depth + 1, budget) : defaultOf(pass, type)] as const;
    });
  return { kind: 'struct', type: script.name, members: new Map(members) };
}

/** What a variable of a type holds before it is assigned. A component is taken to be the character's own. */
export function defaultOf(pass: Pass, written: string): Value {
  const { terms, declarations } = pass;
  const type = plainType(pass, written);
  const wire = wireTypeOf(type);
  if (wire) return type.endsWith('?') ? convert(terms, NULL, type) : data(type, terms.zero(wire));
  const script = declarations.scripts.get(type);
  if (script)
    return script.isStruct ? emptyStruct(pass, script, 0, { left: STRUCT_MEMBERS }) : { kind: 'script', script };
  if (type === 'RaycastHit') return hitOf(terms);
  if (type === 'Ray') return rayOf(terms.zero('vector'), terms.zero('vector'));
  if (type === 'KeyCode') return text(type, 'None');
  if (COMPONENTS.includes(type))
    return sceneObject(type === 'CapsuleCollider' || type === 'Collider' ? 'Collider' : type);
  if (isCosmetic(type)) return cosmetic(type);
  if (/Input|Controls$|Actions$/.test(type) && !/Manager|Handler|Reader|\[/.test(type))
    return sceneObject('InputActions', 'character', type);
  return ['Transform', 'GameObject', 'Camera', 'string', 'var'].includes(type)
    ? NULL
    : gap(adviceForType(type), 'used');
}
