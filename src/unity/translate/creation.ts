import { callApi } from '../api/index.ts';
import { guessedArray } from '../api/objects.ts';
import { IMPORT_LIMITS, TranslationError } from '../findings.ts';
import { constantOf } from '../model/constants.ts';
import type { Context } from '../model/context.ts';
import { blankOf, joinedName } from '../model/externals.ts';
import { checkType } from '../model/known-types.ts';
import { arrayOf } from '../model/structs.ts';
import { coerce, emptyStruct, plainType } from '../model/types.ts';
import { gap, isArray, readOnly, sceneObject, termOf, typeOf, wireTypeOf, type Value } from '../model/values.ts';
import { typeNameOf, type Script } from '../reading/declarations.ts';
import { child, childrenOf, type Syntax } from '../reading/syntax.ts';
import { argumentsOf, callOwn } from './calls.ts';
import { memberOf } from './names.ts';
import { declareLocal } from './scopes.ts';

/** A graph keeps one object of each class, which the scripts may make once, at the start. */
function onlyObject(context: Context, node: Syntax, script: Script): Value {
  const { name, methods } = script;
  const makers = [...new Set(context.declarations.scripts.values())].flatMap(({ text }) =>
    text.split(/\bnew\s+/).filter((rest) => /^\w+/.exec(rest)?.[0] === name),
  );
  if (context.phase !== 'start' || makers.length !== 1 || !context.statement?.text.match(/^[\w.]+\s*=\s*new\b/))
    throw new TranslationError(`A graph keeps one ${name}, and cannot make another. Make ${name} a struct.`);
  const constructors = methods.filter((method) => method.name === name);
  if (constructors.length > 0) callOwn(context, { script }, constructors, node);
  return { kind: 'script', script };
}

function create(context: Context, node: Syntax, type: string): Value {
  const script = context.declarations.scripts.get(type);
  const unknown = checkType(context.declarations, type);
  if (unknown) throw unknown;
  const isKept = context.statement?.text.includes(node.text) ?? context.frame.method === undefined;
  if (script && !script.isStruct && isKept) return onlyObject(context, node, script);
  if (script && !script.isStruct)
    context.warn('differs', `This ${type} is copied where it is assigned, as a struct is.`);
  // A class that Unity generates from an actions asset often has the component's name.
  if (type === 'PlayerInput') return sceneObject('InputActions');
  if (type === 'InputAction')
    return sceneObject(
      type,
      'character',
      /^\w+/.exec(context.statement?.text ?? '')?.[0] ?? /"(\w+)"/.exec(node.text)?.[1],
    );
  if (type === 'GameObject') return sceneObject(type, 'other', 'newObject');
  const constructors = script?.methods.filter(({ name }) => name === type) ?? [];
  const blank = script ? emptyStruct(context, script) : blankOf(context, type);
  const hasArguments = childrenOf(node, 'argument_list')[0]?.children.length > 0;
  if (script && constructors.length > 0 && hasArguments) {
    const self = declareLocal(context, '', type, blank);
    callOwn(context, { script, self }, constructors, node);
    return self.get();
  }
  if (!hasArguments) return blank;
  return (
    callApi(context, readOnly({ kind: 'type', type: 'new' }), type, undefined, () => argumentsOf(context, node)) ??
    blank
  );
}

/** `new T[3]`, `new[] { a, b }`, `new List<T> { a, b }` and `{ a, b }`. */
export function createArray(context: Context, node: Syntax, wanted: string): Value {
  const written =
    node.fields.type?.type === 'array_type'
      ? `${typeNameOf(node.fields.type.fields.type)}[]`
      : node.fields.type
        ? typeNameOf(node.fields.type)
        : wanted;
  const type = isArray(written) ? plainType(context, written.slice(0, -2)) : 'var';
  const sizes = node.fields.type?.fields.rank?.children ?? [];
  const listed = /^(initializer|collection)_expression$/.test(node.type)
    ? node
    : childrenOf(node, 'initializer_expression')[0];
  // Nothing is lost of a list of the game's objects, which only the game can use.
  if (!listed && sizes.length === 0 && !wireTypeOf(type)) return blankOf(context, written, type);
  if (sizes.length > 1) return gap('An array may have one index. Use several arrays.', 'used');
  const length =
    listed?.children.length ?? (sizes[0] ? constantOf(termOf(context.terms, context.evaluate(sizes[0]), 'int')) : 0);
  if (length === undefined)
    return guessedArray(context, joinedName(sizes[0].text.split('.')), type, () => blankOf(context, type), false);
  if (typeof length !== 'number' || length < 0 || length > IMPORT_LIMITS.arrayLength) {
    return gap(`An array's length may be ${IMPORT_LIMITS.arrayLength} at most. Shorten it.`, 'used');
  }
  const elements =
    listed?.children.map((each) => coerce(context, context.evaluate(each, type), type)) ??
    Array.from({ length }, () => blankOf(context, type));
  return arrayOf(type === 'var' && elements[0] ? typeOf(elements[0]) : type, elements);
}

/** `new T(…) { … }` */
export function construct(context: Context, node: Syntax, type: string): Value {
  if (isArray(type)) return createArray(context, node, type);
  const made = create(context, node, type);
  const [initializer] = childrenOf(node, 'initializer_expression');
  if (!initializer || made.kind === 'gap' || made.kind === 'external') return made;
  const place = declareLocal(context, '', type, made);
  for (const entry of initializer.children)
    memberOf(context, place, child(entry, 'left').text).set(context.evaluate(child(entry, 'right')));
  return place.get();
}
