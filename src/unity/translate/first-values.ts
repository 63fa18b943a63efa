import { straightCurve } from '../api/curves.ts';
import { guessedArray, guessedObject } from '../api/objects.ts';
import { subjectOf } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { blankOf, externalObject, likelyFirstValue } from '../model/externals.ts';
import { SCENE_TYPES } from '../model/known-types.ts';
import { arrayOf } from '../model/structs.ts';
import { looksSolid, tagNamedBy } from '../model/tags.ts';
import { coerce, plainType } from '../model/types.ts';
import { data, gap, isArray, NULL, sceneObject, text, typeOf, wireTypeOf, type Value } from '../model/values.ts';
import type { Field, Script } from '../reading/declarations.ts';
import { likelyRole, sourcesOf } from '../reading/roles.ts';
import { inFrame } from './invoke.ts';

/** A private reference is null until a method assigns it. One that is assigned from a parameter is the game's to give. */
function isNullAtFirst(field: Field, script: Script): boolean {
  const parameters = script.methods.flatMap((method) => method.parameters.map(({ name }) => name));
  if (field.exposed || field.initializer?.text.startsWith('new')) return false;
  return !sourcesOf(field, script).some((source) => parameters.includes(source));
}

/** What the inspector would have put in a reference to an object of the scene. */
function sceneReference(context: Context, field: Field, script: Script): Value {
  const likely = likelyRole(field, script, context.isOnCamera(script), context.declarations);
  const isAssigned = sourcesOf(field, script).length > 0;
  if (likely === 'other' && isNullAtFirst(field, script)) return NULL;
  return guessedObject(
    context,
    field.type,
    field.name,
    likely,
    field.location,
    isAssigned || likely === 'other' || likely === 'marker',
  );
}

/** Of several fields for a component that moves an object, or one named for a prefab, not all are the character's. */
function isOwnComponent(context: Context, field: Field, script: Script): boolean {
  const isOthers = ({ name }: Field): boolean =>
    /prefab|bullet|projectile|target|other|grenade|rocket|shell/i.test(name);
  const candidates = [...script.fields.values()].filter((each) => each.type === field.type && !isOthers(each));
  const isPlainlyOwn = (each: Field): boolean =>
    /^_?(m_)?(my)?(rb|r.*body)(2d)?$/i.test(each.name) ||
    sourcesOf(each, script).some((source) => /^(this\.|gameObject\.)?GetComponent/.test(source));
  const likely = field === (candidates.find(isPlainlyOwn) ?? candidates[0]) ? 'character' : 'other';
  const options = { character: `the character's ${field.type}`, other: `another object's ${field.type}` };
  return context.guess(subjectOf(field.name), options, likely, field.location, likely === 'character') === 'character';
}

/** A query that points down, or whose result says that there is ground or a wall. */
const GROUND_CHECK = /(ground|wall|floor|jump)\w*\s*(=|\(\))|\.down\b|-\s*\w+\.up\b/i;

function layerMask(context: Context, { name, location }: Field, script: Script): Value {
  const isGroundCheck = script.text
    .split(';')
    .some((statement) => statement.includes(name) && statement.includes('Physics') && GROUND_CHECK.test(statement));
  const tag = tagNamedBy(name) || name;
  const options = { solid: 'any solid surface', tag: `whatever has the tag "${tag}"` };
  const likely =
    isGroundCheck || !tagNamedBy(name) || looksSolid(tag) || /ignore|click|ray|hit|jump|ground/i.test(name)
      ? 'solid'
      : 'tag';
  return text('LayerMask', context.guess(name, options, likely, location, true) === 'tag' ? tag : '');
}

function blankArray(context: Context, field: Field, script: Script): Value {
  const { name, location, exposed } = field;
  const type = field.type.slice(0, -2);
  const length = context.facts.lengths.get(field);
  const isKept = wireTypeOf(plainType(context, type)) || context.declarations.scripts.get(type)?.isStruct;
  // An array that comes from elsewhere has a length that only the game knows.
  if (
    isKept &&
    !exposed &&
    length === undefined &&
    sourcesOf(field, script).some((source) => !source.startsWith('new'))
  )
    return blankOf(context, field.type, name);
  if (isKept && !exposed)
    return arrayOf(
      type,
      Array.from({ length: length ?? 0 }, () => blankOf(context, type)),
    );
  if (isKept) return guessedArray(context, name, type, () => blankOf(context, type), true, location);
  if (!exposed || !SCENE_TYPES.includes(type)) return blankOf(context, field.type, name);
  const role = context.guess<'point' | 'other'>(
    name,
    { point: 'fixed points, which are parameters', other: 'other objects, whose positions are inputs' },
    'point',
    location,
    true,
  );
  return guessedArray(context, name, type, (each) => sceneObject(type, role, each), true, location);
}

function unassigned(context: Context, field: Field, script: Script): Value {
  const { type, name, exposed } = field;
  if (SCENE_TYPES.includes(type)) return sceneReference(context, field, script);
  if (type === 'AnimationCurve') return straightCurve(context.terms);
  if (isArray(type)) return blankArray(context, field, script);
  if (/^InputAction(Reference|Property)?$/.test(type)) return sceneObject('InputAction', 'character', name);
  if (exposed && /^(string|KeyCode|Key)$/.test(type))
    return { ...text(type === 'Key' ? 'KeyCode' : type, name), blank: true };
  if (exposed && type === 'LayerMask') return layerMask(context, field, script);
  if (/^(Rigidbody(2D)?|CharacterController|NavMeshAgent)$/.test(type) && !isOwnComponent(context, field, script))
    return externalObject(context, [name], type);
  if (/^Rigidbody(2D)?$/.test(type)) context.facts.features.add('heldBody');
  const plain = context.declarations.scripts.get(type);
  const holders = (): Field[] =>
    [...new Set(context.declarations.scripts.values())]
      .flatMap((each) => [...each.fields.values()])
      .filter((each) => each.type === type);
  if (plain && !plain.isStruct && plain.ancestors.length === 0 && holders().length > 1) {
    return gap(`A graph keeps one ${type}, but several fields hold one. Make ${type} a struct.`, 'used');
  }
  // A singleton's field is null until Awake assigns it.
  if (plain && isNullAtFirst(field, script) && sourcesOf(field, script).includes('this')) return NULL;
  const first = field.isOpen && !exposed && sourcesOf(field, script).length === 0 && likelyFirstValue([name], type);
  if (first) return data(type, context.terms.literal(first));
  const blank = blankOf(context, type, name);
  // Input actions are often made, and subscribed to, only if they are still null.
  const isMadeLater =
    blank.kind === 'external'
      ? !blank.cosmetic
      : typeOf(blank) === 'InputActions' && script.text.replace(/\s/g, '').includes(`${name}==null`);
  return isMadeLater && isNullAtFirst(field, script) ? NULL : blank;
}

/** A field's value before any method has run. */
export function firstValueOf(context: Context, field: Field): Value {
  const { builtIn, script, initializer, type } = field;
  if (builtIn || !script) {
    const first =
      builtIn?.first === undefined
        ? blankOf(context, type, field.name)
        : data(type, context.terms.literal(builtIn.first));
    return first.kind === 'data' ? { ...first, fixed: builtIn?.foldable } : first;
  }
  const isReference = !wireTypeOf(plainType(context, type)) && !context.declarations.scripts.get(type)?.isStruct;
  const isBlank =
    !initializer ||
    /^(null|default)$/.test(initializer.text) ||
    (isReference && /^new[\s\w<>]*\(\s*\)$|^delegate/.test(initializer.text));
  // The inspector holds the elements of an array that is only given a length.
  const isInspectorArray = field.exposed && SCENE_TYPES.some((each) => type === `${each}[]`);
  // A layer's number says less than the name of its field.
  const isNumberedMask = field.exposed && type === 'LayerMask' && /^1\s*<<\s*\d+$/.test(initializer?.text ?? '');
  if (isBlank || isInspectorArray || isNumberedMask) return unassigned(context, field, script);
  const value = inFrame(context, { script }, () =>
    context.attempt(
      initializer,
      () => coerce(context, context.evaluate(initializer, plainType(context, type)), type),
      (failure) => coerce(context, failure, type),
    ),
  );
  return value.kind === 'data' ? { ...value, fixed: false } : value;
}
