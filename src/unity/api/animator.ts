import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { capitalized } from '../model/externals.ts';
import type { AnimatorUse } from '../model/pass.ts';
import type { Term } from '../model/term.ts';
import { text, VOID } from '../model/values.ts';
import type { Field } from '../reading/declarations.ts';
import { action, entry, type Entry, type Use } from './define.ts';
import { nameOf } from './input.ts';
import { characterBinding } from './transform-bindings.ts';

const ROOT_MOTION: Field = {
  name: 'applyRootMotion',
  type: 'bool',
  builtIn: { first: false, foldable: true, description: 'The animation moves the character.' },
};

/** Declares the animator's parameter, and gives the settings of a node that names it. */
function parameterOf({ context, values }: Use, type: AnimatorUse['type'], value?: Term): { name: string } {
  const given = values.name?.kind === 'external' ? values.name.path[values.name.path.length - 1] : nameOf(values.name);
  const elsewhere = context.animatorUses.get(given)?.type ?? type;
  const name = elsewhere === type ? given : given + capitalized(type);
  if (name !== given)
    context.warn('differs', `The animator's "${given}" is a ${elsewhere} elsewhere, so this ${type} is "${name}".`);
  const known = context.animatorUses.get(name) ?? { type, values: [] };
  if (value) known.values.push(value);
  context.animatorUses.set(name, known);
  return { name };
}

function setFloat(use: Use): void {
  const { context } = use;
  const { value, dampTime, deltaTime } = use.terms;
  const settings = parameterOf(use, 'float', value);
  if (!dampTime || deltaTime.op === 'DeltaTime')
    return void context.flow.effect('SetAnimatorFloat', { value, dampTime }, settings);
  const now = context.flow.read('GetAnimatorFloat', 'animator', {}, settings);
  const damped = context.formula(
    'dampTime > 0 ? lerpUnclamped(now, value, deltaTime / (dampTime + deltaTime)) : value',
    { ...use.terms, now },
  );
  context.flow.effect('SetAnimatorFloat', { value: damped }, settings);
}

const trigger = (use: Use, value: boolean): Term =>
  use.context.flow.effect(
    'SetAnimatorTrigger',
    { value: use.context.terms.literal(value) },
    parameterOf(use, 'trigger'),
  );

export function advanceAnimator(context: Context): void {
  context.terms.section = { method: 'Root motion' };
  const pose = characterBinding(context);
  context.root = {
    position: pose.position(false),
    rotation: pose.rotation(false),
    animate: context.flow.effect('Animate', {}),
  };
}

function rootMotion(context: Context, formula: string): Term {
  const { root, terms } = context;
  if (!root)
    throw new TranslationError('Root motion is known only once the animator has advanced. Read it in OnAnimatorMove.');
  const [velocity, turnRate] = ['velocity', 'turnRate'].map((output) => terms.output(root.animate, output));
  return context.formula(formula, { ...root, velocity, turnRate });
}

/** What Unity does with `applyRootMotion` and no OnAnimatorMove. */
export function applyRootMotion(context: Context): void {
  const { flow, fields } = context;
  const applies = fields.term(ROOT_MOTION);
  if (applies.value === false) return;
  advanceAnimator(context);
  flow.branch(applies, () => {
    flow.effect('CharacterMove', { motion: rootMotion(context, '(velocity - vec(0, 4, 0)) * dt') });
    flow.effect('Rotate', { yaw: rootMotion(context, 'turnRate * dt') });
  });
}

function setLayerWeight({ context, terms }: Use): void {
  const layer = terms.layerIndex.value === undefined ? 'such layer' : `layer ${String(terms.layerIndex.value)}`;
  if (terms.layerIndex.value === 0) return;
  context.findings.add(
    'missing-layer',
    `The animator has no ${layer}, so its weight is not set. Add the layer under Animator, and a SetLayerWeight node.`,
    context.terms.location,
  );
}

const playState = ({ context }: Use): void =>
  context.findings.add(
    'differs',
    "The states of Unity's animator are not in the script, so this is left out. Add the state under Animator, with a trigger.",
    context.terms.location,
  );

export const ANIMATOR: Entry[] = [
  entry('int Animator.StringToHash(string name)', 'The name', ({ values }) => text('int', nameOf(values.name))),
  action('void animator.SetFloat(string name, float value)', 'SetAnimatorFloat', setFloat),
  action(
    'void animator.SetFloat(string name, float value, float dampTime, float deltaTime)',
    'SetAnimatorFloat',
    setFloat,
  ),
  action('void animator.SetInteger(string name, int value)', 'SetAnimatorFloat', setFloat),
  action('void animator.SetBool(string name, bool value)', 'SetAnimatorBool', (use) =>
    use.context.flow.effect('SetAnimatorBool', { value: use.terms.value }, parameterOf(use, 'bool', use.terms.value)),
  ),
  action('void animator.SetTrigger(string name)', 'SetAnimatorTrigger', (use) => trigger(use, true)),
  action('void animator.ResetTrigger(string name)', 'SetAnimatorTrigger', (use) => trigger(use, false)),
  ...['float animator.GetFloat', 'int animator.GetInteger'].map((member) =>
    entry(`${member}(string name)`, 'GetAnimatorFloat', (use) =>
      use.context.flow.read('GetAnimatorFloat', 'animator', {}, parameterOf(use, 'float')),
    ),
  ),
  entry('bool animator.GetBool(string name)', 'GetAnimatorBool', (use) =>
    use.context.flow.read('GetAnimatorBool', 'animator', {}, parameterOf(use, 'bool')),
  ),
  action(
    'void animator.SetLayerWeight(int layerIndex, float weight)',
    'A warning: the chosen animator has one layer',
    setLayerWeight,
  ),
  ...['Play', 'CrossFade', 'CrossFadeInFixedTime'].map((name) =>
    action(`void animator.${name}(var state, var a?, var b?, var c?)`, 'A warning', playState),
  ),
  entry(
    'float animator.speed',
    'One; a warning',
    ({ context }) => context.terms.literal(1),
    ({ context }) =>
      context.note(
        'differs',
        'The animator is paced by the ground that the character covers, so its speed is not set.',
      ),
  ),
  entry(
    'bool animator.applyRootMotion',
    'Animate, CharacterMove, Rotate',
    ({ context }) => context.fields.read(ROOT_MOTION),
    ({ context, values }) => context.fields.write(ROOT_MOTION, values.value ?? VOID),
  ),
  ...Object.entries({
    'Vector3 animator.deltaPosition': 'velocity * dt',
    'Vector3 animator.velocity': 'velocity',
    'Vector3 animator.rootPosition': 'position + velocity * dt',
    'Quaternion animator.deltaRotation': 'euler(0, turnRate * dt, 0)',
    'Quaternion animator.rootRotation': 'rotation * euler(0, turnRate * dt, 0)',
  }).map(([signature, formula]) =>
    entry(signature, `Animate: \`${formula}\``, ({ context }) => rootMotion(context, formula)),
  ),
];
