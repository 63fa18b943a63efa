import { advanceAnimator, applyRootMotion } from '../api/animator.ts';
import { stepBody } from '../api/body-settings.ts';
import { deliverInput } from '../api/input-system.ts';
import { moveAgent } from '../api/navigation.ts';
import { activeOf, enabledOf } from '../api/objects.ts';
import { FIXED_STEP, type Context } from '../model/context.ts';
import { external } from '../model/externals.ts';
import { plainType } from '../model/types.ts';
import { sceneObject, wireTypeOf, type Delegate } from '../model/values.ts';
import type { Field } from '../reading/declarations.ts';
import { behavioursOf } from '../reading/roles.ts';
import { finish, FIXED_MESSAGES, START_MESSAGES, translateCommands, type Translated } from './commands.ts';
import { sendContacts } from './contact-messages.ts';
import { invokeHandler } from './invoke.ts';
import { watchWaits } from './waits.ts';

const INPUT_ARGUMENT = /^(InputValue|CallbackContext)$/;

/** `OnMove(InputValue)` and `OnMove(CallbackContext)` handle the action Move, as a PlayerInput component arranges. */
function listen(context: Context, callee: Delegate): void {
  const { name, parameters, syntax, body } = callee.method;
  if (context.listeners.some(({ handler }) => handler === callee.method)) return;
  const handlesRelease = /isPressed|\.Get\b/.test(body?.text ?? '');
  const phases =
    parameters[0]?.type === 'CallbackContext'
      ? ['started', 'performed', 'canceled']
      : handlesRelease
        ? ['performed', 'canceled']
        : ['performed'];
  const action = sceneObject('InputAction', 'character', name.replace(/^[Oo]n(?=[A-Z])/, ''));
  context.listeners.push({
    action,
    phases,
    location: syntax,
    call: (argument) => invokeHandler(context, callee, [argument]),
  });
}

function isListener({ script, method: { name, parameters, isPublic } }: Delegate): boolean {
  if (parameters.length > 0) return parameters.length === 1 && INPUT_ARGUMENT.test(parameters[0].type);
  const isNamedForAction =
    /^On(Jump|Fire|Attack|Sprint|Crouch|Dash|Interact)$/.test(name) && script.text.split(name).length === 2;
  return isNamedForAction && (!isPublic || /InputValue|ReadValue/.test(script.text));
}

/** The methods of the scripts that Unity runs, with the camera's last. */
function methodsOf(context: Context): Delegate[] {
  const behaviours = behavioursOf(context.declarations).sort(
    (a, b) => Number(context.isOnCamera(a)) - Number(context.isOnCamera(b)),
  );
  return behaviours.flatMap((script) => {
    const signatures = script.methods.map(({ name, parameters }) =>
      [name, ...parameters.map(({ type }) => type)].join(),
    );
    return script.methods
      .filter((_, index) => signatures.indexOf(signatures[index]) === index)
      .map((method): Delegate => ({ kind: 'delegate', script, method }));
  });
}

const receiversOf = (methods: readonly Delegate[], message: string): Delegate[] =>
  methods.filter(({ method }) => method.name === message && method.parameters.length === 0);

/** Calls a message on each script that has it and is enabled. */
function send(context: Context, methods: readonly Delegate[], message: string): void {
  for (const receiver of receiversOf(methods, message)) {
    context.flow.branch(context.fields.term(enabledOf(context, receiver.script)), () =>
      invokeHandler(context, receiver),
    );
  }
}

const whileActive = (context: Context, body: () => void): void =>
  context.flow.branch(context.fields.term(activeOf(context)), body);

function translateStart(context: Context, methods: readonly Delegate[], allFields: readonly Field[]): Translated {
  const { fields } = context;
  context.begin('start');
  context.terms.section = { method: 'Start' };
  for (const field of allFields.filter(({ type, exposed }) => exposed && wireTypeOf(plainType(context, type))))
    fields.declared.nameOf(field);
  for (const field of allFields) fields.initialize(field);
  for (const message of START_MESSAGES)
    for (const receiver of receiversOf(methods, message)) invokeHandler(context, receiver);
  return finish(context, 'start');
}

/** FixedUpdate and the physics step are a command that the runtime calls at a fixed rate. */
function translateFixedStep(context: Context, methods: readonly Delegate[]): Translated {
  context.begin('fixedStep');
  const resumeWaits = watchWaits(context);
  whileActive(context, () => {
    for (const message of FIXED_MESSAGES) send(context, methods, message);
    stepBody(context);
    sendContacts(context, methods, /CollisionStay/);
    resumeWaits();
  });
  for (const [field, { isPress }] of context.facts.sampled) if (isPress) context.fields.set(field, false);
  return finish(context, 'FixedUpdate', { rate: 1 / FIXED_STEP });
}

function translateStep(context: Context, methods: readonly Delegate[]): Translated {
  const { terms, facts, fields } = context;
  context.begin('step');
  const resumeWaits = watchWaits(context);
  whileActive(context, () => {
    sendContacts(context, methods, /Trigger|Collision(Enter|Exit)/);
    deliverInput(context);
    send(context, methods, 'Update');
    sendContacts(context, methods, /Hit/);
    resumeWaits();
  });
  // The animator advances outside any branch.
  if (receiversOf(methods, 'OnAnimatorMove').length > 0) advanceAnimator(context);
  else applyRootMotion(context);
  whileActive(context, () => {
    send(context, methods, 'OnAnimatorMove');
    moveAgent(context);
    send(context, methods, 'LateUpdate');
  });
  if (facts.sampled.size > 0) terms.section = { method: 'Input', comment: 'kept for FixedUpdate and commands' };
  for (const [field, { build, isPress }] of facts.sampled)
    fields.set(field, isPress ? terms.call('Or', build(terms), fields.term(field)) : build(terms));
  terms.location = undefined;
  return finish(context, 'step');
}

/** Translates `start`, FixedUpdate, `step` and each command, in that order. `finishStep` may add to the step's wire. */
export function translateFunctions(context: Context, finishStep: () => void): Translated[] {
  const { declarations, fields, facts } = context;
  // What an earlier pass learnt must read its inputs through this one.
  for (const [field, options] of facts.options) {
    facts.options.set(
      field,
      options.map((option) =>
        option.kind === 'external' ? { ...option, read: external(context, option.path).read } : option,
      ),
    );
  }
  const allFields = [...new Set(declarations.scripts.values())].flatMap((script) =>
    script.isStruct ? [] : [...script.fields.values()],
  );
  const methods = methodsOf(context);
  const start = translateStart(context, methods, allFields);
  for (const callee of methods.filter(isListener)) listen(context, callee);
  const fixedStep = translateFixedStep(context, methods);
  const step = translateStep(context, methods);
  for (const field of allFields) if (field.exposed || context.inputNames.includes(field.name)) fields.declare(field);
  finishStep();
  const functions = [start, fixedStep, { ...step, wire: context.flow.wire }];
  const others = methods.filter((callee) => !isListener(callee));
  return [
    ...functions,
    ...translateCommands(
      context,
      others,
      functions.map(({ name }) => name),
    ),
  ];
}
