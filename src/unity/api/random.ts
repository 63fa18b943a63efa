import { TranslationError } from '../findings.ts';
import type { Term } from '../model/term.ts';
import { entry, type Entry, type Use } from './define.ts';

/** A number from `min` to `max`. One that only goes to a skipped call draws nothing. */
function draw({ context }: Use, min?: Term, max?: Term): Term {
  const { terms, flow, fields } = context;
  if (context.quiet > 0)
    return terms.gap(
      new TranslationError('A random number cannot be drawn here. Draw it on a line of its own.', 'needed'),
      'float',
    );
  context.note(
    'differs',
    "Random numbers follow the parameter randomSeed and replay exactly. They are not Unity's sequence.",
  );
  const seed = fields.term(
    fields.builtIn('randomSeed', 'float', {
      table: 'parameters',
      description: 'Chooses the sequence of random numbers.',
    }),
  );
  return terms.output(flow.effect('Random', { min, max, seed }), 'value');
}

/** A formula of `a`, `b` and `c`, each drawn from 0 to 1. */
function drawn(signature: string, text: string): Entry {
  return entry(signature, 'Random, and a formula', (use) => {
    const names = ['a', 'b', 'c'].filter((name) => new RegExp(`\\b${name}\\b`).test(text));
    return use.context.formula(text, Object.fromEntries(names.map((name) => [name, draw(use)])));
  });
}

const ON_CIRCLE = 'vec(cos(a * 2 * pi), sin(a * 2 * pi), 0)';
const ON_SPHERE = `(${ON_CIRCLE} * 2 * sqrt(b - b * b) + vec(0, 0, 2 * b - 1))`;

export const RANDOM: Entry[] = [
  entry('float Random.Range(float min, float max)', 'Random', (use) => draw(use, use.terms.min, use.terms.max)),
  entry('int Random.Range(int min, int max)', 'Random, Floor', (use) =>
    use.context.terms.call('Floor', draw(use, use.terms.min, use.terms.max)),
  ),
  entry('float Random.value', 'Random', (use) => draw(use)),
  drawn('Vector2 Random.insideUnitCircle', `${ON_CIRCLE} * sqrt(b)`),
  drawn('Vector3 Random.onUnitSphere', ON_SPHERE),
  drawn('Vector3 Random.insideUnitSphere', `${ON_SPHERE} * pow(c, 1 / 3)`),
];
