import { DEFAULT_CAPSULE } from '../../runtime/capsule.ts';
import { bodyKind } from '../api/body-settings.ts';
import { isTouchingOf, surfaceHasTag, surfacesOf, triggerOf } from '../api/contacts.ts';
import type { Context } from '../model/context.ts';
import { isSolidTag, standsFor } from '../model/tags.ts';
import { nameTerm, type Term } from '../model/term.ts';
import { sceneObject, type Contact, type Delegate } from '../model/values.ts';
import type { Method } from '../reading/declarations.ts';
import { hasNoEffect } from './branches.ts';
import { invokeHandler } from './invoke.ts';

export const CONTACT_MESSAGE = /^On((Trigger|Collision)(Enter|Stay|Exit)(2D)?|ControllerColliderHit)$/;

type Phase = 'Enter' | 'Stay' | 'Exit';
const TRIGGER_OUTPUTS = { Enter: 'entered', Stay: 'inside', Exit: 'exited' };

/** Whether a message is due in this step, and what it is given. */
interface Message {
  isDue(): Term;
  type: string;
  contact: Contact;
}

function triggerMessage(context: Context, phase: Phase, { body }: Method): Message {
  const { terms, facts } = context;
  const solid = (): Message => collisionMessage(context, phase);
  const happened = (tag: string): Term => {
    const inTrigger = (): Term => triggerOf(context, tag, TRIGGER_OUTPUTS[phase])(terms);
    if (tag === '' || !isSolidTag(context, tag)) return inTrigger();
    // A trigger of the character's own, such as one at its feet, meets solid surfaces. An obstacle may itself be a trigger.
    const touched = solid().contact.hasTag(tag);
    return standsFor(context, 'ground', tag) ? touched : terms.call('Or', touched, inTrigger());
  };
  const prefix = `trigger${phase} ` as const;
  const tags = [...facts.features].flatMap((feature) =>
    feature.startsWith(prefix) ? [feature.slice(prefix.length)] : [],
  );
  const isGroundCheck = tags.length === 0 && /ground\w*\s*=[^=]/i.test(body?.text ?? '');
  const hasTag = (tag: string): Term => {
    facts.features.add(`${prefix}${tag}`);
    return tag === '' ? solid().isDue() : happened(tag);
  };
  // Entering a tagged trigger from inside another is no entry into "any trigger".
  const isDue = (): Term =>
    ['', ...tags, ...(isGroundCheck ? ['Ground'] : [])].map(happened).reduce((a, b) => terms.call('Or', a, b));
  return { isDue, type: 'Collider', contact: { hasTag } };
}

/** For the ground or a wall: whether the phase holds, and the tags that it is about. A surface with other tags is another collider. */
function surfacePhase(context: Context, surface: Term, phase: Phase): { holds: Term; tags: Term } {
  const { terms } = context;
  const [now, tags] = [isTouchingOf(terms, surface), terms.output(surface, 'tags')];
  if (phase === 'Stay') return { holds: now, tags };
  const [before, oldTags] = [now, tags].map((value) => terms.node('Previous', { value }));
  nameTerm(before, surface.op === 'GroundContact' ? 'wasOnGround' : 'wasAtWall');
  nameTerm(oldTags, 'lastTags');
  const holds = context.formula(
    phase === 'Enter' ? 'now && (!before || tags != oldTags)' : 'before && (!now || tags != oldTags)',
    { now, before, tags, oldTags },
  );
  return { holds, tags: phase === 'Enter' ? tags : oldTags };
}

function collisionMessage(context: Context, phase: Phase): Message {
  const { terms, flow } = context;
  const surfaces = surfacesOf(context);
  const [ground, wall] = surfaces.map((surface) => surfacePhase(context, surface, phase));
  const hasTag = (tag: string): Term =>
    [ground, wall]
      .map((each) => terms.all([each.holds, surfaceHasTag(context, each === ground, each.tags, tag)]))
      .reduce((a, b) => terms.call('Or', a, b));
  const normal = terms.call(
    'Select',
    wall.holds,
    terms.output(surfaces[1], 'normal'),
    terms.output(surfaces[0], 'normal'),
  );
  const { radius, height } = { ...DEFAULT_CAPSULE, ...context.capsule };
  const point = context.formula(`isWall ? feet + vec(0, ${height / 2}, 0) - normal * ${radius} : feet`, {
    isWall: wall.holds,
    normal,
    feet: flow.read('Position', 'position'),
  });
  return {
    isDue: () => terms.call('Or', ground.holds, wall.holds),
    type: 'Collision',
    contact: { hasTag, normal, point },
  };
}

function send(context: Context, receiver: Delegate, phase: Phase): void {
  const { terms, flow, counts } = context;
  const { name } = receiver.method;
  const isTrigger = name.includes('Trigger');
  if (name.includes('Collision') && bodyKind(context) === 'none')
    return context.warn('differs', `Unity calls ${name} only for a character with a Rigidbody, so it is left out.`);
  const { isDue, type, contact } = isTrigger
    ? triggerMessage(context, phase, receiver.method)
    : collisionMessage(context, phase);
  const call = (given: Contact): void =>
    invokeHandler(context, receiver, [{ ...sceneObject(type, 'other', 'other'), contact: given }]);
  const [wire, writes] = [flow.wire, counts.writes];
  // A test of a tag is true only when the message is due, so a method that does nothing without one needs no other test.
  const needsTag = hasNoEffect(context, () => call({ ...contact, hasTag: () => terms.literal(false) }));
  flow.branch(needsTag ? terms.literal(true) : isDue(), () => call(contact));
  if ((isTrigger && phase !== 'Stay') || (wire === flow.wire && writes === counts.writes)) return;
  context.warn(
    'differs',
    `${name} runs once for ${isTrigger ? 'all the triggers that the capsule is in, in each step' : 'the ground and the wall that the capsule meets together'}.`,
  );
}

/** Calls the contact messages whose names match, with exits first. */
export function sendContacts(context: Context, receivers: readonly Delegate[], pattern: RegExp): void {
  for (const phase of ['Exit', 'Enter', 'Stay'] as const) {
    for (const receiver of receivers) {
      const { name, syntax } = receiver.method;
      if (!CONTACT_MESSAGE.test(name) || !pattern.test(name) || !name.replace('Hit', 'Stay').includes(phase)) continue;
      context.terms.section = { method: name };
      context.attempt(
        syntax,
        () => send(context, receiver, phase),
        (failure) => context.drop(failure),
      );
    }
  }
}
