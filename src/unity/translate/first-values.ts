import type { Context } from '../model/context.ts';
import { coerce, defaultOf, plainType } from '../model/types.ts';
import { data, fixedBool, gap, NULL, sceneObject, text, type Value } from '../model/values.ts';
import type { Field, Script } from '../reading/declarations.ts';
import { referenceOf } from '../reading/roles.ts';
import { inFrame } from './invoke.ts';

const SCENE_TYPES = ['Transform', 'GameObject', 'Camera'];
const ROLE_WORDS = { character: 'the character', camera: 'the camera' };

/** What the inspector would have put in a reference to an object of the scene, judged by the field's name. */
function sceneReference(context: Context, field: Field, script: Script): Value {
  const reference = referenceOf(field, script, context.onCamera.has(script));
  if (!reference) return NULL;
  const { role, assigned } = reference;
  if (!assigned && (role === 'camera' || role === 'character')) {
    context.findings.once('assumed', `${field.name} is taken to be ${ROLE_WORDS[role]}.`, field.location);
  }
  return sceneObject(field.type, role, role === 'marker' || role === 'other' ? field.name : undefined);
}

function unassigned(context: Context, field: Field, script: Script): Value {
  const { type, name, exposed } = field;
  if (SCENE_TYPES.includes(type)) return sceneReference(context, field, script);
  if (/^InputAction(Reference|Property)?$/.test(type)) return sceneObject('InputAction', 'character', name);
  if (exposed && (type === 'string' || type === 'KeyCode')) {
    const example = type === 'string' ? '"Horizontal"' : 'KeyCode.Space';
    return gap(
      `${name} is set in Unity's inspector. Give it its value in the script, as ${name} = ${example}.`,
      'needed',
    );
  }
  const plain = context.declarations.scripts.get(type);
  const holders = (): Field[] =>
    [...new Set(context.declarations.scripts.values())]
      .flatMap((each) => [...each.fields.values()])
      .filter((each) => each.type === type);
  if (plain && !plain.isStruct && plain.ancestors.length === 0 && holders().length > 1) {
    return gap(`A graph keeps one ${type}, but several fields hold one. Make ${type} a struct.`, 'used');
  }
  return type === 'string' ? text('string', '') : defaultOf(context, type);
}

/** A field's value before any method has run. */
export function firstValueOf(context: Context, field: Field): Value {
  const { terms } = context;
  const { builtIn, script, initializer, type } = field;
  if (builtIn || !script) {
    const first = builtIn?.first ?? 0;
    if (typeof first === 'boolean') return { ...fixedBool(terms, first), fixed: builtIn?.foldable };
    return { ...data(type, type === 'float' ? terms.literal(first) : terms.zero('vector')), fixed: builtIn?.foldable };
  }
  const isReference =
    SCENE_TYPES.includes(type) || type === 'InputAction' || context.declarations.scripts.get(type)?.isStruct === false;
  const isBlank =
    !initializer ||
    /^(null|default)$/.test(initializer.text) ||
    (isReference && /^new[\s\w]*\(\s*\)$/.test(initializer.text));
  if (isBlank) return unassigned(context, field, script);
  const value = inFrame(context, { script }, () =>
    context.attempt(
      initializer,
      () => coerce(context, context.evaluate(initializer, plainType(context, type)), type),
      (failure) => coerce(context, failure, type),
    ),
  );
  return value.kind === 'data' ? { ...value, fixed: false } : value;
}
