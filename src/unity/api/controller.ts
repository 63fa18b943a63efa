import { DEFAULT_CAPSULE } from '../../runtime/capsule.ts';
import type { Context } from '../model/context.ts';
import type { Term } from '../model/term.ts';
import { data, sceneObject, type Value } from '../model/values.ts';
import type { Field } from '../reading/declarations.ts';
import { entry, formula, type Entry, type Use } from './define.ts';
import { pivotHeight } from './transform-bindings.ts';

/** What the last Move touched. Straight after a Move, that is the node's own output. */
export function contactOf({ flow, terms }: Context, output: string): Term {
  const last = flow.lastChange('contact');
  if (last.op === 'CharacterMove') return terms.output(last, output);
  return output === 'grounded'
    ? flow.read('IsGrounded', 'contact')
    : terms.output(flow.read('LastMove', 'contact'), output);
}

function flagsOf(context: Context): Value {
  const bits = ['sides', 'above', 'grounded'].map((output) => contactOf(context, output));
  const [sides, above, below] = bits;
  return {
    ...data('int', context.formula('(sides ? 1 : 0) + (above ? 2 : 0) + (below ? 4 : 0)', { sides, above, below })),
    bits,
  };
}

function move({ context, terms }: Use): Value {
  context.facts.features.add('controller');
  if (context.phase === 'command')
    context.note('differs', 'A Move in a command takes no time, so the velocity after it reads zero.');
  context.flow.effect('CharacterMove', {
    motion: terms.motion,
    minMoveDistance:
      context.capsule.minMoveDistance === undefined
        ? undefined
        : context.terms.literal(context.capsule.minMoveDistance),
  });
  return flagsOf(context);
}

const FALL: Field = {
  name: 'fallSpeed',
  type: 'float',
  builtIn: { first: 0, description: 'Shared by the calls of SimpleMove.' },
};

/** The node keeps its own fall, so it serves only a script with one call, in the step. */
function simpleMove({ context, terms }: Use): Term {
  const { flow, phase, counts, fields, facts } = context;
  const dt = context.deltaTime();
  facts.features.add('controller');
  if (++counts.simpleMoves > 1 || phase !== 'step') facts.features.add('sharedFall');
  if (!facts.features.has('sharedFall')) {
    return context.terms.output(flow.effect('SimpleMove', { velocity: terms.speed, when: flow.condition }), 'grounded');
  }
  const fall = context.formula('(grounded ? 0 : fall) - 9.81 * step', {
    grounded: contactOf(context, 'grounded'),
    fall: fields.term(FALL),
    step: dt,
  });
  fields.write(FALL, data('float', fall));
  const motion = context.formula('vec(speed.x, fall, speed.z) * dt', { speed: terms.speed, fall });
  flow.effect('CharacterMove', { motion, minMoveDistance: context.terms.literal(0) });
  return contactOf(context, 'grounded');
}

const heightOf = ({ context }: Use): Term => context.terms.output(context.flow.read('Height', 'height'), 'height');
const sized = (use: Use, text: string): Term =>
  use.context.formula(text, {
    height: heightOf(use),
    radius: settingOf(use, 'radius'),
    position: use.context.flow.read('Position', 'position'),
    pivot: use.context.terms.literal(pivotHeight(use.context)),
  });

type Setting = keyof Context['capsule'];
const settingOf = ({ context }: Use, name: Setting): Term =>
  context.terms.literal(context.capsule[name] ?? { ...DEFAULT_CAPSULE, minMoveDistance: 0.001 }[name]);

function setting(member: string, name: Setting, most: number): Entry {
  const becomes = name === 'minMoveDistance' ? "CharacterMove's input" : `The capsule's ${name}`;
  return entry(
    `float ${member}`,
    `${becomes}; set only in Start, to a number`,
    (use) => settingOf(use, name),
    ({ context, terms }) => {
      const { value } = terms.value;
      if (
        context.phase !== 'start' ||
        !context.flow.isUnconditional ||
        typeof value !== 'number' ||
        value < 0 ||
        value > most ||
        (name === 'radius' && value === 0)
      ) {
        context.findings.add(
          'differs',
          `The capsule's ${name} cannot change during play, so this is left out. Set it under Setup.`,
          context.terms.location,
        );
      } else context.capsule[name] = value;
    },
  );
}

const keepCapsule = ({ context }: Use): void =>
  context.warn(
    'differs',
    'Every collider is the capsule, so this is left out. Set the capsule under Setup, or use a SetHeight node.',
  );

export const CONTROLLER: Entry[] = [
  entry('int characterController.Move(Vector3 motion)', 'CharacterMove', move),
  entry('bool characterController.SimpleMove(Vector3 speed)', 'SimpleMove', simpleMove),
  entry('bool characterController.isGrounded', 'IsGrounded', ({ context }) => contactOf(context, 'grounded')),
  entry('Vector3 characterController.velocity', 'LastMove', ({ context }) => contactOf(context, 'velocity')),
  entry('int characterController.collisionFlags', 'LastMove', ({ context }) => flagsOf(context)),
  ...Object.entries({
    None: 0,
    Sides: 1,
    Above: 2,
    Below: 4,
    CollidedSides: 1,
    CollidedAbove: 2,
    CollidedBelow: 4,
  }).map(([name, bit]) => formula(`int CollisionFlags.${name}`, String(bit))),
  entry('float collider.height', 'Height; SetHeight', heightOf, ({ context, terms }) =>
    context.flow.effect('SetHeight', { height: terms.value }),
  ),
  entry(
    'Vector3 collider.center',
    'Half the height above the feet',
    (use) => sized(use, 'vec(0, height / 2 - pivot, 0)'),
    ({ context }) =>
      context.note('differs', "The capsule always stands on the character's position, so its center is not set."),
  ),
  setting('collider.radius', 'radius', 500),
  setting('characterController.skinWidth', 'skin', 10),
  setting('characterController.slopeLimit', 'slopeLimit', 90),
  setting('characterController.stepOffset', 'stepOffset', 1000),
  setting('characterController.minMoveDistance', 'minMoveDistance', 1),
  entry(
    'Vector2 collider.size',
    "The capsule's width and height",
    (use) => sized(use, 'vec(2 * radius, height, 0)'),
    keepCapsule,
  ),
  entry(
    'Vector2 collider.offset',
    'Half the height above the feet',
    (use) => sized(use, 'vec(0, height / 2 - pivot, 0)'),
    keepCapsule,
  ),
  entry('Bounds collider.bounds', "The capsule's box", () => sceneObject('Bounds')),
  ...Object.entries({
    center: 'position + vec(0, height / 2, 0)',
    extents: 'vec(radius, height / 2, radius)',
    size: 'vec(2 * radius, height, 2 * radius)',
    min: 'position - vec(radius, 0, radius)',
    max: 'position + vec(radius, height, radius)',
  }).map(([name, text]) =>
    entry(`Vector3 bounds.${name}`, `\`${text}\``, (use) => {
      const value = sized(use, text);
      if (text.includes('position')) use.context.fromFeet.add(value);
      return value;
    }),
  ),
];
