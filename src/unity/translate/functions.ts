import type { Command, ValueType } from '../../graph/schema.ts';
import { nearest } from '../../graph/suggest.ts';
import { advanceAnimator, applyRootMotion } from '../api/animator.ts';
import { storeCamera } from '../api/camera.ts';
import { deliverInput } from '../api/input-system.ts';
import { moveAgent } from '../api/navigation.ts';
import { TranslationError } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { nameTerm, type Section, type Term } from '../model/term.ts';
import { plainType } from '../model/types.ts';
import { data, gap, readOnly, sceneObject, wireTypeOf, type Place } from '../model/values.ts';
import type { Method, Script } from '../reading/declarations.ts';
import { isBehaviour } from '../reading/roles.ts';
import { invoke } from './invoke.ts';
import { hasNoEffect, titleOf } from './statements.ts';

const START = ['Awake', 'OnEnable', 'Start'];
const STEP = ['FixedUpdate', 'Update', 'OnAnimatorMove', 'LateUpdate'];
const CONTACTS = /^On(Trigger|Collision|ControllerCollider|Mouse|Particle)/;
const INPUT_ARGUMENT = /^(InputValue|CallbackContext)$/;

/** One function of the graph, and the Character wire at its end. */
export interface Translated {
  name: string;
  wire: Term;
  section: Section;
  command?: Command;
}

type Owned = { script: Script; method: Method };

function run(context: Context, callee: Owned, args: Place[] = []): void {
  const { syntax } = callee.method;
  context.attempt(
    syntax,
    () => void invoke(context, callee, args),
    (failure) => context.drop(failure, syntax),
  );
}

function finish(context: Context, name: string, command?: Command): Translated {
  context.fields.flush();
  storeCamera(context);
  return { name, wire: context.flow.wire, section: context.terms.section, command };
}

/** `OnMove(InputValue)` and `OnMove(CallbackContext)` answer the action Move, as a PlayerInput component arranges. */
function listen(context: Context, callee: Owned): void {
  const { name, parameters, syntax, body } = callee.method;
  if (context.listeners.some(({ handler }) => handler === callee.method)) return;
  const handlesRelease = /isPressed|\.Get\b/.test(body?.text ?? '');
  const phases =
    parameters[0]?.type === 'CallbackContext'
      ? ['started', 'performed', 'canceled']
      : handlesRelease
        ? ['performed', 'canceled']
        : ['performed'];
  const action = sceneObject('InputAction', 'character', name.replace(/^On/, ''));
  context.listeners.push({
    action,
    phases,
    location: syntax,
    call: (argument) => run(context, callee, [readOnly(argument)]),
  });
}

function isListener({ script, method: { name, parameters } }: Owned): boolean {
  if (parameters.length === 0)
    return (
      /^On(Jump|Fire|Attack|Sprint|Crouch|Dash)$/.test(name) &&
      script.text.split(name).length === 2 &&
      /InputValue/.test(script.text)
    );
  return parameters.length === 1 && INPUT_ARGUMENT.test(parameters[0].type);
}

function translateCommand(context: Context, callee: Owned, name: string): Translated | undefined {
  const { terms, findings } = context;
  const { parameters, returns, syntax } = callee.method;
  const types = parameters.map(({ type }) => plainType(context, type));
  const unfit = parameters.find(
    ({ byReference }, index) => byReference || !wireTypeOf(types[index]) || types[index].endsWith('?'),
  );
  if (unfit) {
    const message = `${name} is not a command, since the game cannot pass its ${unfit.type}. Take numbers, bools and vectors.`;
    return void (context.called.has(callee.method) || findings.add('differs', message, syntax));
  }
  context.begin('command');
  terms.section = { method: titleOf(context, callee.method) };
  const given = terms.unique({ op: 'Arguments', type: 'float', settings: { command: name } });
  const declared = parameters.map((each, index) => ({
    name: each.name.slice(0, 60).replace('__proto__', 'proto'),
    type: wireTypeOf(types[index]) as ValueType,
  }));
  const args = declared.map(({ name: key, type }, index) => {
    const term = terms.make({ op: '#output', type, key, inputs: { of: given } });
    nameTerm(term, key);
    return readOnly(
      data(types[index], types[index] === 'Vector2' ? terms.formula('vec(v.x, v.y, 0)', { v: term }) : term),
    );
  });
  const { stepReads } = context.counts;
  run(context, callee, args);
  const translated = finish(context, name, declared.length > 0 ? { arguments: declared } : {});
  if (returns !== 'void' && translated.wire.op === '#begin') {
    return void findings.add(
      'skipped',
      `${name} only returns a value, so it is not a command. The game can read the variables.`,
      syntax,
    );
  }
  if (context.counts.stepReads > stepReads)
    findings.add('differs', `${name} runs between steps, so it reads the time and the axes of the last one.`, syntax);
  return translated;
}

/** Unity would call these at a contact, and a graph cannot. That matters only if they change something. */
function checkContactMessage(context: Context, callee: Owned): void {
  const { name, parameters, syntax } = callee.method;
  const message = `${name} is not supported. Let the game call a public method, or read controller.collisionFlags after the Move.`;
  context.begin('command');
  const args = parameters.map(() => readOnly(gap(message, 'needed')));
  if (hasNoEffect(context, () => run(context, callee, args)))
    return context.findings.add('skipped', `${name} has no bearing on motion.`, syntax);
  context.report(Object.assign(new TranslationError(message), { location: syntax }));
}

function reportIfUnused({ called, findings }: Context, method: Method): void {
  const { name, isPublic, parameters, syntax } = method;
  const meant = parameters.length === 0 && !/^On/.test(name) ? nearest(name, [...START, ...STEP]) : undefined;
  if (meant && (isPublic || !called.has(method)) && Math.abs(meant.length - name.length) < 2) {
    findings.add('differs', `Unity never calls ${name}. Did you mean "${meant}"?`, syntax);
  } else if (!called.has(method) && !isPublic)
    findings.add('skipped', `Nothing that moves the character calls ${name}.`, syntax);
}

function translateStep(context: Context, send: (message: string) => boolean): Translated {
  const { terms, facts, fields } = context;
  context.begin('step');
  deliverInput(context);
  send('FixedUpdate');
  send('Update');
  if (!send('OnAnimatorMove')) applyRootMotion(context);
  moveAgent(context);
  send('LateUpdate');
  for (const [field, build] of facts.sampled) fields.write(field, data('float', build(terms)));
  terms.location = undefined;
  return finish(context, 'step');
}

/** Translates `start`, `step` and each command, in that order. `finishStep` may add to the step's wire. */
export function translateFunctions(context: Context, finishStep: () => void): Translated[] {
  const { declarations, fields, called, onCamera } = context;
  const scripts = [...new Set(declarations.scripts.values())].filter(({ isStruct }) => !isStruct);
  const behaviours = scripts.filter(isBehaviour).sort((a, b) => Number(onCamera.has(a)) - Number(onCamera.has(b)));
  const methods = behaviours.flatMap((script) => {
    const signatures = script.methods.map(({ name, parameters }) =>
      [name, ...parameters.map(({ type }) => type)].join(),
    );
    return script.methods
      .filter((_, index) => signatures.indexOf(signatures[index]) === index)
      .map((method) => ({ script, method }));
  });
  const send = (message: string): boolean => {
    const receivers = methods.filter(({ method }) => method.name === message && method.parameters.length === 0);
    if (message === 'OnAnimatorMove' && receivers.length > 0) advanceAnimator(context);
    for (const receiver of receivers) run(context, receiver);
    return receivers.length > 0;
  };

  const allFields = scripts.flatMap((script) => [...script.fields.values()]);
  context.begin('start');
  context.terms.section = { method: 'Start' };
  for (const field of allFields.filter(({ type, exposed }) => exposed && wireTypeOf(plainType(context, type))))
    fields.nameOf(field);
  for (const field of allFields) if (fields.isComputed(field)) fields.write(field, fields.firstOf(field));
  START.forEach(send);
  const functions = [finish(context, 'start')];
  for (const callee of methods.filter(isListener)) listen(context, callee);
  const step = translateStep(context, send);
  for (const field of allFields) if (field.exposed || context.inputNames.includes(field.name)) fields.declare(field);
  finishStep();
  functions.push({ ...step, wire: context.flow.wire });

  const perStep = new Set([...called].flatMap(([method, readsStep]) => (readsStep ? [method] : [])));
  const others = methods.filter((callee) => ![...START, ...STEP].includes(callee.method.name) && !isListener(callee));
  for (const callee of others) {
    const { name, isPublic, returns } = callee.method;
    if (isPublic && perStep.has(callee.method) && returns === 'void') {
      context.findings.add(
        'assumed',
        `${name} is taken to be a part of the step, so it is not a command.`,
        callee.method.syntax,
      );
    } else if (CONTACTS.test(name)) checkContactMessage(context, callee);
    else if (
      isPublic &&
      !perStep.has(callee.method) &&
      returns !== 'IEnumerator' &&
      !/^On(GUI|Draw|Validate|Disable|Destroy)/.test(name)
    ) {
      let free = name.slice(0, 60).replace('__proto__', 'proto');
      while (functions.some((each) => each.name === free)) free += '2';
      functions.push(...[translateCommand(context, callee, free) ?? []].flat());
    }
  }
  for (const { method } of others) reportIfUnused(context, method);
  return functions;
}
