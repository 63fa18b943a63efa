import { TranslationError } from '../findings.ts';
import type { Term } from './term.ts';
import type { Terms } from './terms.ts';
import { chooseValue, data, gap, type Data, type Struct, type Value } from './values.ts';

export const struct = (type: string, members: Record<string, Value>): Struct => ({
  kind: 'struct',
  type,
  members: new Map(Object.entries(members)),
});

export function partOf(value: Value | undefined, name: string): Term {
  const part = value?.kind === 'struct' ? value.members.get(name) : undefined;
  if (part?.kind === 'data') return part.term;
  throw value?.kind === 'gap'
    ? value.error
    : new TranslationError(`The ${name} of this cannot be imported. Make the value in the script, with new.`);
}

/** A cast's RaycastHit. After a miss, or with no cast, it is all zeros. */
export function hitOf(terms: Terms, cast?: Term): Struct {
  const output = (name: string): Term | undefined => cast && terms.output(cast, name);
  const hit = output('hit') ?? terms.literal(false);
  const ifHit = (name: string, zero: Term): Term => terms.call('Select', hit, output(name) ?? zero, zero);
  return struct('RaycastHit', {
    hit: data('bool', hit),
    point: data('Vector3', ifHit('point', terms.zero('vector'))),
    normal: data('Vector3', output('normal') ?? terms.zero('vector')),
    distance: data('float', ifHit('distance', terms.zero('float'))),
    tags: data('float', output('tags') ?? terms.zero('float')),
  });
}

export const rayOf = (origin: Term, direction: Term): Struct =>
  struct('Ray', { origin: data('Vector3', origin), direction: data('Vector3', direction) });

/** Each wire that a value needs, with what it adds to the value's name. Undefined if a wire cannot carry it. */
export function leavesOf(value: Value): [suffix: string, leaf: Data][] | undefined {
  if (value.kind === 'data')
    return value.present
      ? [
          ['', value],
          ['HasValue', data('bool', value.present)],
        ]
      : [['', value]];
  if (value.kind !== 'struct') return undefined;
  return [...value.members].flatMap(([name, member]) =>
    (leavesOf(member) ?? []).map(([suffix, leaf]): [string, Data] => [`_${name}${suffix}`, leaf]),
  );
}

/** A value of the same shape, with another term at each of its leaves. */
export function mapLeaves(value: Value, replace: (suffix: string, leaf: Data) => Term, prefix = ''): Value {
  if (value.kind === 'data') {
    const present = value.present && replace(`${prefix}HasValue`, data('bool', value.present));
    return { ...data(value.type, replace(prefix, value)), present };
  }
  if (value.kind !== 'struct') return value;
  const members = [...value.members].map(
    ([name, member]) => [name, mapLeaves(member, replace, `${prefix}_${name}`)] as const,
  );
  return { ...value, members: new Map(members) };
}

export const delayOf = (seconds: Term): Struct => struct('WaitForSeconds', { seconds: data('float', seconds) });

export const planeOf = (normal: Term, point: Term): Struct =>
  struct('Plane', { normal: data('Vector3', normal), point: data('Vector3', point) });

/** An array is a struct whose members are numbered. A query's results also have a `Length`, which may be less. */
export function arrayOf(type: string, elements: readonly Value[], length?: Term): Struct {
  return struct(`${type}[]`, {
    ...Object.fromEntries(elements.entries()),
    ...(length && { Length: data('int', length) }),
  });
}

export const elementsOf = ({ members }: Struct): Value[] =>
  [...members].flatMap(([name, value]) => (name === 'Length' ? [] : [value]));

export const lengthOf = (terms: Terms, array: Struct): Term =>
  array.members.has('Length') ? partOf(array, 'Length') : terms.literal(array.members.size);

/** An index that is out of range reads the last element. */
export function elementAt(terms: Terms, array: Struct, index: Term): Value {
  const elements = elementsOf(array);
  if (elements.length === 0) return gap('This array is empty. Give it elements where it is declared.', 'needed');
  return elements.reduceRight((rest, element, at) =>
    chooseValue(terms, terms.call('Equal', index, terms.literal(at)), element, rest),
  );
}

export function withElement(terms: Terms, array: Struct, index: Term, value: Value): Struct {
  const members = new Map(array.members);
  elementsOf(array).forEach((element, at) =>
    members.set(String(at), chooseValue(terms, terms.call('Equal', index, terms.literal(at)), value, element)),
  );
  return { ...array, members };
}
