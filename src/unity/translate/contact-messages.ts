import { DEFAULT_CAPSULE } from '../../graph/document.ts';
import { bodyKind } from '../api/body-settings.ts';
import { isTouchingOf, surfaceHasTag, surfacesOf, triggerOf } from '../api/contacts.ts';
import type { Context } from '../model/context.ts';
import type { Term } from '../model/term.ts';
import { sceneObject, type Delegate, type SceneObject } from '../model/values.ts';
import { invokeHandler } from './invoke.ts';

export const CONTACT_MESSAGE = /^On((Trigger|Collision)(Enter|Stay|Exit)(2D)?|ControllerColliderHit)$/;

type Phase = 'Enter' | 'Stay' | 'Exit';
const TRIGGER_OUTPUTS = { Enter: 'entered', Stay: 'inside', Exit: 'exited' };

/** Whether a message is due in this step, and the object that it is given. */
interface Message {
  isDue: Term;
  other: SceneObject;
}

function triggerMessage(context: Context, phase: Phase): Message {
  const { terms } = context;
  const happened = (tag: string): Term => triggerOf(context, tag, TRIGGER_OUTPUTS[phase])(terms);
  const tags = [...context.facts.features].flatMap((feature) =>
    feature.startsWith(`trigger${phase} `) ? [feature.slice(`trigger${phase} `.length)] : [],
  );
  const hasTag = (tag: string): Term => (context.facts.features.add(`trigger${phase} ${tag}`), happened(tag));
  // Entering a tagged trigger from inside another is no entry into "any trigger".
  const isDue = ['', ...tags].map(happened).reduce((a, b) => terms.call('Or', a, b));
  return { isDue, other: { ...sceneObject('Collider', 'other', 'other'), contact: { hasTag } } };
}

/** For the ground or a wall: whether the phase holds, and the tags that it is about. A surface with other tags is another collider. */
function surfacePhase(context: Context, surface: Term, phase: Phase): { holds: Term; tags: Term } {
  const { terms } = context;
  const [now, tags] = [isTouchingOf(terms, surface), terms.output(surface, 'tags')];
  if (phase === 'Stay') return { holds: now, tags };
  const [before, oldTags] = [now, tags].map((value) => terms.node('Previous', { value }));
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
    isDue: terms.call('Or', ground.holds, wall.holds),
    other: { ...sceneObject('Collision', 'other', 'other'), contact: { hasTag, normal, point } },
  };
}

/** Calls the contact messages whose names match, with exits first. A message runs once a step, however many colliders it is about. */
export function sendContacts(context: Context, receivers: readonly Delegate[], pattern: RegExp): void {
  for (const phase of ['Exit', 'Enter', 'Stay'] as const) {
    for (const receiver of receivers) {
      const { name, syntax } = receiver.method;
      if (!CONTACT_MESSAGE.test(name) || !pattern.test(name) || !name.replace('Hit', 'Stay').includes(phase)) continue;
      context.terms.section = { method: name };
      const send = (): void => {
        const isTrigger = name.includes('Trigger');
        if (name.includes('Collision') && bodyKind(context) === 'none')
          return context.warn(
            'differs',
            `Unity calls ${name} only for a character with a Rigidbody, so it is left out.`,
          );
        const { isDue, other } = (isTrigger ? triggerMessage : collisionMessage)(context, phase);
        const before = [context.flow.wire, context.counts.writes];
        context.flow.branch(isDue, () => invokeHandler(context, receiver, [other]));
        if ((isTrigger && phase !== 'Stay') || (before[0] === context.flow.wire && before[1] === context.counts.writes))
          return;
        context.warn(
          'differs',
          `${name} runs at most once a step, for ${isTrigger ? 'all the triggers that the capsule is in' : 'the ground and the walls that the capsule meets'}.`,
        );
      };
      context.attempt(syntax, send, (failure) => context.drop(failure));
    }
  }
}
