import type { Context } from '../model/context.ts';
import { capitalized, external, externalPlace } from '../model/externals.ts';
import { arrayOf, partOf, struct } from '../model/structs.ts';
import { declareTag, hasTag, isSolidTag, matchesTags, noteSolidTag, standsFor, tagsIn } from '../model/tags.ts';
import type { Term } from '../model/term.ts';
import type { Terms } from '../model/terms.ts';
import { data, NULL, text, VOID, type External, type Value } from '../model/values.ts';
import { entry, formula, type Entry, type Use } from './define.ts';

const TOUCHING = 'GroundContact, WallContact, Trigger, HasTag';

/** What the last move touched: the ground, and a wall. */
export const surfacesOf = ({ flow }: Context): [ground: Term, wall: Term] => [
  flow.read('GroundContact', 'contact'),
  flow.read('WallContact', 'contact'),
];

export const isTouchingOf = (terms: Terms, surface: Term): Term =>
  terms.output(surface, surface.op === 'GroundContact' ? 'grounded' : 'touching');

/** Whether a surface has a tag. A tag such as Ground is true of any ground, and one such as Wall of any wall. */
export function surfaceHasTag(context: Context, isGround: boolean, tags: Term, tag: string): Term {
  if (!standsFor(context, isGround ? 'ground' : 'wall', tag)) {
    return isSolidTag(context, tag) ? context.terms.literal(false) : hasTag(context, tags, tag);
  }
  noteSolidTag(context, tag, isGround ? 'any surface that the character stands on' : 'any wall');
  return context.terms.literal(true);
}

/** An output of the Trigger node of a tag. The empty tag is any trigger. */
export function triggerOf(context: Context, tag: string, output: string): (terms: Terms) => Term {
  const settings = tag ? { tag: declareTag(context, tag) } : undefined;
  return (terms) => terms.output(terms.node('Trigger', {}, settings), output);
}

function isTouching({ context, values }: Use): Term {
  context.warn(
    'differs',
    'Every collider is the capsule, so this tests all of it. For a part, cast a ray from a child.',
  );
  const { terms } = context;
  return matchesTags(
    terms,
    {
      hasTag(tag) {
        const [ground, wall] = surfacesOf(context).map((surface, index) =>
          terms.all([
            isTouchingOf(terms, surface),
            surfaceHasTag(context, index === 0, terms.output(surface, 'tags'), tag),
          ]),
        );
        const inside = isSolidTag(context, tag)
          ? terms.literal(false)
          : context.sample(`in ${tag}`, false, triggerOf(context, tag, 'inside'));
        return context.formula('ground || wall || inside', { ground, wall, inside });
      },
    },
    values.layerMask ?? NULL,
  );
}

function tagOf({ context, self }: Use, member: string): Value {
  if (!self.contact) return external(context, [self.name ?? 'own', member], member === 'name');
  return { kind: 'tag', contact: self.contact };
}

function compareTag(use: Use): Term | Value {
  const { context, self, values } = use;
  if (self.contact) return matchesTags(context.terms, self.contact, values.tag ?? NULL);
  return external(context, [self.name ?? 'own', `is${capitalized(tagsIn(values.tag)[0])}`]).read('bool');
}

function contactPoint({ context, self }: Use): Value {
  const zero = context.terms.zero('vector');
  return struct('ContactPoint', {
    normal: data('Vector3', self.contact?.normal ?? zero),
    point: data('Vector3', self.contact?.point ?? zero),
  });
}

function maskOf({ values }: Use): Value {
  return text(
    'LayerMask',
    Object.values(values)
      .flatMap((value) => (value ? tagsIn(value) : []))
      .join(','),
  );
}

export const CONTACTS: Entry[] = [
  ...['tag', 'layer', 'name'].map((member) =>
    entry(
      `var behaviour.${member}`,
      'HasTag or Trigger, when compared',
      (use) => tagOf(use, member),
      (use) =>
        externalPlace(
          use.context,
          tagOf({ ...use, self: { ...use.self, contact: undefined } }, member) as External,
        ).set(use.values.value ?? VOID),
    ),
  ),
  entry('bool behaviour.CompareTag(string tag)', 'HasTag or Trigger', compareTag),
  ...['collider', 'rigidbody', 'rigidbody2D'].map((owner) =>
    entry(`bool ${owner}.IsTouchingLayers(LayerMask layerMask?)`, TOUCHING, isTouching),
  ),
  ...['collider', 'rigidbody2D'].map((owner) =>
    entry(`bool ${owner}.IsTouching(var filter)`, 'IsGrounded', ({ context }) => {
      context.warn('differs', 'This is taken to test whether the character stands on the ground.');
      return context.flow.read('IsGrounded', 'contact');
    }),
  ),
  entry('LayerMask LayerMask.GetMask(string a, string b?, string c?, string d?)', 'Its tags', maskOf),
  entry('LayerMask LayerMask.NameToLayer(string name)', 'Its tags', maskOf),
  entry('LayerMask layerMask.value', 'Its tags', ({ self }) => self),
  entry('Collider collision.collider', 'The surface that was touched', ({ self }) => ({ ...self, type: 'Collider' })),
  entry('ContactPoint collision.GetContact(int index)', 'GroundContact or WallContact', contactPoint),
  entry('ContactPoint[] collision.contacts', 'GroundContact or WallContact', (use) =>
    arrayOf('ContactPoint', [contactPoint(use)]),
  ),
  formula('int collision.contactCount', '1'),
  ...['normal', 'point'].flatMap((name) => [
    entry(`Vector3 contactPoint.${name}`, 'GroundContact or WallContact', ({ self }) => partOf(self, name)),
    entry(`Vector3 collision.${name}`, 'GroundContact or WallContact', (use) => partOf(contactPoint(use), name)),
  ]),
  entry('Vector3 collision.moveDirection', 'GroundContact or WallContact', (use) =>
    use.context.terms.call('Negate', partOf(contactPoint(use), 'normal')),
  ),
];
