import type { Context } from '../model/context.ts';
import { capitalized, joinedName } from '../model/externals.ts';
import type { Term } from '../model/term.ts';
import { data, type Data } from '../model/values.ts';
import { behavioursOf } from '../reading/roles.ts';
import { axisOf, buttonOf } from './input.ts';

// Many games read their controls, or check the ground, in a script of its own. Where that script was not pasted, the
// graph can give the same value by itself, so that the character plays before the game writes anything.

const INPUT_SCRIPT = /input|joy|stick/i;
const GROUNDED = /^(get)?_?(is)?_?(on|touching)?ground(ed|ing)?$/i;
const AXIS = /^(get)?(move|input)?(horizontal|vertical)(input|axis|move\w*|raw)?$/i;
const MOVE = /^(?!.*(look|aim|mouse|camera|rotat|speed)).*(mov|direction|wasd|input|stick)/i;
const BUTTON = /jump|sprint|run|crouch|dash/i;

interface StandIn {
  meaning: string;
  build(): Term;
}

function stick(context: Context, isLevel: boolean): StandIn {
  return {
    meaning: `the Horizontal and Vertical axes, as x and ${isLevel ? 'z' : 'y'}`,
    build() {
      const [x, y] = ['Horizontal', 'Vertical'].map((axis) => axisOf(context, axis, true));
      return context.formula(`clampMagnitude(${isLevel ? 'vec(x, 0, y)' : 'vec(x, y, 0)'}, 1)`, { x, y });
    },
  };
}

function button(context: Context, name: string, word: string): StandIn {
  const control = /run/i.test(word) ? 'Sprint' : capitalized(word.toLowerCase());
  const isPress = /down|trigger|was|frame/i.test(name) || (/Jump|Dash/.test(control) && !/held|hold/i.test(name));
  const edge = /release|Up/.test(name) ? 'released' : isPress ? 'pressed' : 'held';
  return { meaning: `whether ${control} is ${edge}`, build: () => buttonOf(context, control, edge) };
}

function likelyStandIn(context: Context, path: readonly string[], type: string): StandIn | undefined {
  const [owner, name] = [path.slice(0, -1).join(), path[path.length - 1]];
  if (type === 'bool' && GROUNDED.test(name)) {
    const isPlayed = behavioursOf(context.declarations).some(({ text }) => /\bInput|class Player/.test(text));
    if (/player|target/i.test(owner) && !isPlayed) return undefined;
    return {
      meaning: 'whether the character stands on the ground',
      build: () => context.flow.read('IsGrounded', 'contact'),
    };
  }
  const types = behavioursOf(context.declarations).map(({ fields }) => fields.get(path[0])?.type);
  if (!(INPUT_SCRIPT.test(owner + types.join()) || /joystick/i.test(name)) || path[0] === 'Input') return undefined;
  const [axis, word] = [AXIS.exec(name)?.[3].toLowerCase(), BUTTON.exec(name)?.[0]];
  if (type === 'float' && axis)
    return { meaning: `the ${capitalized(axis)} axis`, build: () => axisOf(context, capitalized(axis), true) };
  if (type === 'bool' && word) return button(context, name, word);
  return type.startsWith('Vector') && MOVE.test(name) ? stick(context, type === 'Vector3' && !context.is2D) : undefined;
}

/** What the graph itself can give for an external value, unless the user wants an input. */
export function standInFor(context: Context, path: readonly string[], type: string): Data | undefined {
  const standIn = likelyStandIn(context, path, type);
  if (!standIn) return undefined;
  const options = { own: standIn.meaning, input: 'an input that the game writes' };
  const chosen = context.guess<keyof typeof options>(joinedName(path), options, 'own', context.terms.location, true);
  if (chosen === 'input') return undefined;
  context.note('external', `${path.join('.')} is outside the script. It is taken to be ${standIn.meaning}.`);
  return data(type, standIn.build());
}
