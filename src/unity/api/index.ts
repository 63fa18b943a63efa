import { TranslationError } from '../findings.ts';
import { forEachOption } from '../model/choices.ts';
import type { Context } from '../model/context.ts';
import { componentTypeOf } from '../model/known-types.ts';
import { argumentError, arrange, type Argument } from '../model/overloads.ts';
import type { Term } from '../model/term.ts';
import {
  convert,
  data,
  readOnly,
  typeOf,
  VOID,
  wireTypeOf,
  type Place,
  type SceneObject,
  type Value,
} from '../model/values.ts';
import { ANIMATOR } from './animator.ts';
import { BODY } from './body.ts';
import { CONTACTS } from './contacts.ts';
import { CONTROLLER } from './controller.ts';
import { CURVES } from './curves.ts';
import type { Entry, Use } from './define.ts';
import { INPUT_SYSTEM, inputMember } from './input-system.ts';
import { INPUT, TIME } from './input.ts';
import { MATH, ROTATIONS, VECTORS } from './math.ts';
import { NAVIGATION } from './navigation.ts';
import { OBJECTS } from './objects.ts';
import { PHYSICS, PHYSICS_2D } from './physics.ts';
import { POINTER } from './pointer.ts';
import { RANDOM } from './random.ts';
import { SMOOTHING } from './smoothing.ts';
import { TRANSFORM } from './transform.ts';

/** All of Unity that can be imported, by heading. The documentation's list is generated from this. */
export const API: Readonly<Record<string, readonly Entry[]>> = {
  Mathf: MATH,
  'Vector2 and Vector3': VECTORS,
  Quaternion: ROTATIONS,
  SmoothDamp: SMOOTHING,
  AnimationCurve: CURVES,
  Transform: TRANSFORM,
  Time: TIME,
  Input: INPUT,
  'The Input System': INPUT_SYSTEM,
  CharacterController: CONTROLLER,
  Rigidbody: BODY,
  Animator: ANIMATOR,
  NavMeshAgent: NAVIGATION,
  Physics: PHYSICS,
  Physics2D: PHYSICS_2D,
  'Tags, layers and contacts': CONTACTS,
  'The pointer and the wheel': POINTER,
  Random: RANDOM,
  'Objects and components': OBJECTS,
};

interface Member extends Entry {
  returns: string;
  owner: string;
  name: string;
  /** Undefined for a property. */
  parameters?: { name: string; type: string; byReference: boolean; optional: boolean }[];
}

interface Form {
  member: Member;
  parameters: NonNullable<Member['parameters']>;
}

function parse(entry: Entry): Member {
  const [, returns, owner, name, list] = /^(\S+) (\w+)\.(\w+)(?:<T>)?(?:\((.*)\))?$/.exec(entry.signature) as string[];
  const parameters = list
    ?.split(', ')
    .filter(Boolean)
    .map((parameter) => {
      const [word, type, mode] = parameter.split(' ').reverse();
      return { name: word.replace('?', ''), type, byReference: mode !== undefined, optional: word.endsWith('?') };
    });
  return { ...entry, returns, owner, name, parameters };
}

const MEMBERS = Object.values(API).flat().map(parse);
export const OWNERS: readonly string[] = [...new Set(MEMBERS.map(({ owner }) => owner))];

/** The owners in the table whose members a value has. */
function ownersOf(value: Value): string[] {
  const type = typeOf(value);
  if (value.kind === 'type') return [type];
  const instance = type[0].toLowerCase() + type.slice(1);
  if (value.kind !== 'object' || /^(Input[A-Z]\w+|Keyboard|Mouse|Bounds|Event)$/.test(type)) return [instance];
  // The character's own components say nothing of another object's.
  if (value.role === 'other' && componentTypeOf(type)) return ['behaviour'];
  return [instance, ...(type === 'CharacterController' ? ['collider'] : []), 'behaviour', type];
}

const lookUp = (value: Value, name: string): Member[] =>
  ownersOf(value)
    .map((owner) => MEMBERS.filter((member) => member.name === name && member.owner === owner))
    .find(({ length }) => length > 0) ?? [];

export function membersOf(of: Value | string): string[] {
  const owners = typeof of === 'string' ? [of] : ownersOf(of);
  return MEMBERS.filter(({ owner }) => owners.includes(owner)).map(({ name }) => name);
}

function useOf(
  context: Context,
  owner: Place,
  given: [name: string, type: string, place: Place | undefined, byReference?: boolean][],
  generic?: string,
): Use {
  const self = owner.get();
  const use: Use = {
    context,
    owner,
    self: self as SceneObject,
    terms: self.kind === 'data' ? { self: self.term } : {},
    values: {},
    places: {},
    generic,
  };
  for (const [name, type, place, byReference] of given) {
    use.places[name] = place;
    if (!place || byReference) continue;
    const value = (use.values[name] = convert(context.terms, place.get(), type));
    if (value.kind === 'data') use.terms[name] = value.term;
    else if (wireTypeOf(type))
      throw new TranslationError('An animator hash is only a name here. Pass it to the Animator.');
  }
  return use;
}

function resultOf({ returns, get, owner, name }: Member, use: Use): Value {
  if (!get) throw new TranslationError(`${owner}.${name} can be assigned, but not read. Keep the value in a field.`);
  const result = get(use) ?? VOID;
  return 'kind' in result ? result : data(returns, result as Term);
}

export function propertyOf(context: Context, value: Value, name: string, owner = readOnly(value)): Place | undefined {
  const member = lookUp(value, name).find(({ parameters }) => !parameters);
  if (!member) return inputMember(value, name);
  return {
    type: member.returns,
    get: () => resultOf(member, useOf(context, owner, [])),
    set(assigned) {
      if (!member.set)
        throw new TranslationError(
          `Assigning ${member.owner}.${name} is not supported. Remove the line, or keep the value in a field.`,
        );
      member.set(useOf(context, owner, [['value', member.returns, readOnly(assigned)]]));
    },
  };
}

/** Undefined if the owner has no such method. The arguments are then not evaluated. */
export function callApi(
  context: Context,
  owner: Place,
  name: string,
  generic: string | undefined,
  evaluate: () => Argument[],
): Value | undefined {
  const forms = lookUp(owner.get(), name).flatMap((member) =>
    member.parameters ? [{ member, parameters: member.parameters }] : [],
  );
  if (forms.length === 0) return undefined;
  return callForms(context, owner, forms, generic, evaluate());
}

function callForms(
  context: Context,
  owner: Place,
  forms: readonly Form[],
  generic: string | undefined,
  args: readonly Argument[],
): Value {
  const chosen = args.findIndex(({ place, byReference }) => !byReference && place.get().kind === 'choice');
  if (chosen >= 0) {
    return forEachOption(context, args[chosen].place.get(), (option) =>
      callForms(context, owner, forms, generic, args.with(chosen, { ...args[chosen], place: readOnly(option) })),
    );
  }
  const fits = forms.flatMap((form) =>
    [arrange(form.parameters, args) ?? []].flat().map((fit) => ({ ...form, ...fit })),
  );
  const [best] = fits.sort((a, b) => a.distance - b.distance);
  if (!best) {
    const failed = args.map(({ place }) => place.get()).find((value) => value.kind === 'gap');
    if (failed) return failed;
    throw argumentError(
      `${forms[0].member.owner}.${forms[0].member.name}`,
      args,
      forms.map(({ member }) => member.signature.replace(/^[^(]*/, '')),
    );
  }
  const given = best.parameters.map(({ name, type, byReference }, index): Parameters<typeof useOf>[2][number] => [
    name,
    type,
    best.places[index],
    byReference,
  ]);
  return resultOf(best.member, useOf(context, owner, given, generic));
}
