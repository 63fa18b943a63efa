import { nearest } from '../../graph/suggest.ts';
import { membersOf, OWNERS } from '../api/index.ts';
import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { external } from '../model/externals.ts';
import { adviceFor, isCosmetic, isCosmeticMember, misspelled, unknownNameError } from '../model/known-types.ts';
import { AXES } from '../model/term.ts';
import { typeOf, type External, type Value } from '../model/values.ts';
import type { Script } from '../reading/declarations.ts';
import { walk } from '../reading/syntax.ts';
import { TIMING } from './coroutines.ts';
import { scopesOf } from './scopes.ts';

/** Enums whose members are names, not numbers. */
export const NAMED_ENUMS = ['KeyCode', 'Key', 'Space', 'ForceMode', 'ForceMode2D', 'RigidbodyType2D'];

export function unknownMember(owner: string, name: string, known: readonly string[]): TranslationError {
  const otherwise = 'Remove it, or see the list of what is supported in docs/unity-import.md.';
  return adviceFor(`${owner}.${name}`) ?? unknownNameError(`${owner}.${name}`, nearest(name, known), otherwise);
}

/** Classes that only compute, so that the game could not supply a member that is missing. */
const PURE_TYPES = /^(Mathf?|MathF|Vector[23]|Quaternion|Matrix4x4|Physics(2D)?|Time|Random)$/;

const PHYSICS_SETTING = /^(Ignore|queries|auto|simulation|InitState)/;

const isUnitysMember = (name: string): boolean =>
  [...AXES, ...OWNERS.flatMap((owner) => membersOf(owner))].includes(name);

const inheritsUnknown = ({ declarations }: Context, { ancestors }: Script): boolean =>
  ancestors.some((name) => name !== 'MonoBehaviour' && !declarations.scripts.has(name));

/** A member that the tables lack is left to the game, unless it is a misspelling or there is nothing to ask the game for. */
export function externalMember(context: Context, owner: Value, name: string): External {
  const type = typeOf(owner);
  if (owner.kind === 'external') return external(context, [...owner.path, name], owner.cosmetic || name === 'ToString');
  const known = owner.kind === 'script' ? namesIn(owner.script) : membersOf(owner);
  const isTypo = misspelled(name, known) !== undefined;
  if (!isTypo && (isCosmetic(type) || isCosmeticMember(type, name))) return external(context, [type, name], true);
  const isOpen =
    owner.kind === 'script'
      ? inheritsUnknown(context, owner.script) || name.endsWith('Message')
      : owner.kind === 'object' ||
        type.endsWith('Hit') ||
        (owner.kind === 'type' && (!PURE_TYPES.test(type) || PHYSICS_SETTING.test(name)));
  if (isTypo || !isOpen) throw unknownMember(type, name, type.startsWith('Vector') ? [...AXES, ...known] : known);
  if (/^(DO|Lean)[A-Z]/.test(name))
    context.warn('differs', 'A tween moves nothing here. Move by MoveTowards in a coroutine.');
  return external(context, owner.kind === 'script' ? [name] : [(owner.kind === 'object' && owner.name) || type, name]);
}

export function namesIn({ fields, properties, methods }: Script): string[] {
  return [
    ...fields.keys(),
    ...properties.keys(),
    ...methods.map(({ name }) => name),
    ...membersOf('behaviour'),
    ...Object.keys(TIMING),
  ];
}

/** Where a name is misspelled in its declaration, and not in its uses. */
function misspelledDeclaration(
  { frame: { script } }: Context,
  name: string,
  meant: string,
): TranslationError | undefined {
  const [uses, declarations] = [name, meant].map((word) =>
    [...walk(script.syntax)].filter(([{ type, text }]) => type === 'identifier' && text === word),
  );
  const [[declared, parent] = []] = declarations;
  if (uses.length < 2 || declarations.length !== 1 || !/declar|parameter/.test(parent?.type ?? '')) return undefined;
  return Object.assign(
    new TranslationError(
      `"${meant}" is never used, and "${name}" is not known. Did you mean "${name}" here?`,
      'now',
      'unknown-name',
    ),
    { location: declared },
  );
}

/** A name that nothing declares: a class that was not pasted, a member of one that is inherited, or a mistake. */
export function undeclared(context: Context, name: string, member?: string): External {
  const { scripts, enums } = context.declarations;
  const { script } = context.frame;
  if (isCosmetic(name)) return external(context, [name], true);
  const types = [
    ...scripts.keys(),
    ...enums.keys(),
    ...NAMED_ENUMS,
    'Debug',
    ...OWNERS.filter((owner) => /^[A-Z]/.test(owner)),
  ];
  const known = [...[...scopesOf(context)].flatMap(({ places }) => [...places.keys()]), ...namesIn(script), ...types];
  const isClass = member !== undefined && /^[A-Z]/.test(name) && name !== 'Transform';
  const slip = misspelled(name, isClass ? known.filter((each) => /^[A-Z]/.test(each)) : known);
  // `Timer.left` is no misspelling of Time, which has no such member.
  const isSlip = slip !== undefined && !(member && OWNERS.includes(slip) && !membersOf(slip).includes(member));
  if (!isSlip && (isClass || inheritsUnknown(context, script))) return external(context, [name]);
  // Some classes have a small first letter. A member of Unity's after the dot shows a field that is missing instead.
  const isNear =
    nearest(
      name,
      known.filter((each) => !types.includes(each)),
    ) !== undefined;
  if (!isSlip && !isNear && member && !isUnitysMember(member)) return external(context, [name]);
  const meant = slip ?? nearest(name, known);
  throw (
    (slip && misspelledDeclaration(context, name, slip)) ||
    unknownNameError(`"${name}"`, meant, 'Declare it, or paste the script that does.')
  );
}
