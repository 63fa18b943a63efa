import { ask } from '../ir/builder/ask.ts';
import type { Character } from '../ir/builder/character.ts';
import { Bool, Float } from '../ir/builder/scalar.ts';
import { Vector } from '../ir/builder/vector.ts';
import { ANIMATE, markerEventsOf } from '../runtime/animator/data.ts';
import { defineNode } from './define.ts';
import { ownToWorld } from './frame.ts';
import { bool, choice, float, onCharacter, reference, vector, when } from './sockets.ts';

const category = 'Animator';
const effect = { category, outputs: onCharacter };
const dampTime = float({ min: 0, unit: 's', summary: 'About how long it takes to follow. 0 sets it at once.' });

/** Unity's damping: each call closes dt / (time + dt) of the gap. */
function follow(character: Character, key: string, target: Float, time: Float, dt: Float): Character {
  const damped = character
    .get(key, 'float')
    .lerp(target, dt.divByNonZero(time.add(dt)).named('share'))
    .named('damped');
  return character.with({ [key]: time.gt(0).select(damped, target) });
}

export const SetAnimatorFloat = defineNode({
  ...effect,
  name: 'SetAnimatorFloat',
  summary: "Sets one of the animator's floats, at once or with damping.",
  unity: 'Animator.SetFloat',
  settings: { name: reference('animatorFloat') },
  inputs: {
    ...onCharacter,
    value: float(),
    dampTime,
    when: when(),
  },
  build: ({ character, value, dampTime }, { dt, settings }) => ({
    character: follow(character, `animator.${settings.name}`, value, dampTime, dt),
  }),
});

export const SetAnimatorBool = defineNode({
  ...effect,
  name: 'SetAnimatorBool',
  summary: "Sets one of the animator's bools.",
  unity: 'Animator.SetBool',
  settings: {
    name: reference('animatorBool'),
    onExit: choice(['keep', 'reset'], 'With reset, the bool turns false when the mode that holds this node is left.'),
  },
  inputs: { ...onCharacter, value: bool(), when: when() },
  onExit: (character, { name, onExit }) =>
    onExit === 'reset' ? character.with({ [`animator.${name}`]: Bool.of(false) }) : character,
  build: ({ character, value }, { settings }) => ({
    character: character.with({ [`animator.${settings.name}`]: value }),
  }),
});

export const SetAnimatorTrigger = defineNode({
  ...effect,
  name: 'SetAnimatorTrigger',
  summary: 'Sets a trigger, which stays set until a transition consumes it.',
  unity: 'Animator.SetTrigger, Animator.ResetTrigger',
  settings: { name: reference('animatorTrigger') },
  inputs: { ...onCharacter, when: when(), value: bool({ default: true, summary: 'False resets it.' }) },
  build: ({ character, value }, { settings }) => ({
    character: character.with({ [`animator.${settings.name}`]: value }),
  }),
});

export const GetAnimatorFloat = defineNode({
  category,
  name: 'GetAnimatorFloat',
  summary: "One of the animator's floats.",
  unity: 'Animator.GetFloat',
  settings: { name: reference('animatorFloat') },
  inputs: onCharacter,
  outputs: { value: float() },
  build: ({ character }, { settings }) => ({ value: character.get(`animator.${settings.name}`, 'float') }),
});

export const GetAnimatorBool = defineNode({
  category,
  name: 'GetAnimatorBool',
  summary: "One of the animator's bools.",
  unity: 'Animator.GetBool',
  settings: { name: reference('animatorBool') },
  inputs: onCharacter,
  outputs: { value: bool() },
  build: ({ character }, { settings }) => ({ value: character.get(`animator.${settings.name}`, 'bool') }),
});

export const SetLayerWeight = defineNode({
  ...effect,
  name: 'SetLayerWeight',
  summary: 'Sets how much a layer shows, from 0 to 1, at once or with damping.',
  unity: 'Animator.SetLayerWeight',
  settings: { layer: reference('layer') },
  inputs: {
    ...onCharacter,
    weight: float({ default: 1, min: 0, max: 1 }),
    dampTime,
    when: when(),
  },
  build: ({ character, weight, dampTime }, { dt, settings }) => ({
    character: follow(character, `layerWeight.${settings.layer}`, weight.clamp(0, 1), dampTime, dt),
  }),
});

export const Animate = defineNode({
  category,
  name: 'Animate',
  summary:
    'Advances the animator, and gives its root motion for a mover to apply. Without this node, it advances last.',
  unity: 'OnAnimatorMove, Animator.deltaPosition, Animator.deltaRotation',
  inputs: onCharacter,
  outputs: {
    ...onCharacter,
    velocity: vector({ unit: 'm/s', summary: "Root motion, in the world's space." }),
    turnRate: float({ unit: 'degrees/s' }),
  },
  build({ character }, context) {
    const {
      dt,
      graph: { animator },
    } = context;
    if (!animator?.layers.length) return { character, velocity: Vector.ZERO, turnRate: Float.of(0) };
    const names = Object.keys(animator.parameters).sort();
    const typeOf = (name: string): 'float' | 'bool' => (animator.parameters[name].type === 'float' ? 'float' : 'bool');
    const result = ask('animate', {
      dt,
      distance: new Vector(character.get('travel.x', 'float'), 0, character.get('travel.z', 'float')).length(),
      parameters: names.map((name) => character.get(`animator.${name}`, typeOf(name))),
    });
    const triggers = names.flatMap((name, index): [string, Bool][] =>
      animator.parameters[name].type === 'trigger'
        ? [[`animator.${name}`, result.bool(ANIMATE.parameters + index, `${name} still set`)]]
        : [],
    );
    const marked = markerEventsOf(animator).reduce((each, { layer, event }, index) => {
      const passed = result.float(ANIMATE.parameters + names.length + index, `${event} markers`);
      const shows = layer === 0 ? Bool.of(true) : each.get(`layerWeight.${animator.layers[layer].name}`, 'float').gt(0);
      return each.with({ [`event.${event}`]: each.get(`event.${event}`, 'float').add(shows.select(passed, 0)) });
    }, character);
    return {
      character: marked.with({ ...Object.fromEntries(triggers), 'travel.x': Float.of(0), 'travel.z': Float.of(0) }),
      velocity: ownToWorld(character, context, result.vector('velocityX').named('root')),
      turnRate: result.float('turnRate'),
    };
  },
});
