import type { Command, ValueType } from '../../graph/schema.ts';
import { nearest } from '../../graph/suggest.ts';
import { storeCamera } from '../api/camera.ts';
import type { SourceLocation } from '../findings.ts';
import type { Context } from '../model/context.ts';
import { external } from '../model/externals.ts';
import { isCosmetic, misspelled } from '../model/known-types.ts';
import { nameTerm, type Section, type Term } from '../model/term.ts';
import { plainType } from '../model/types.ts';
import { data, wireTypeOf, type Delegate, type Value } from '../model/values.ts';
import type { Method } from '../reading/declarations.ts';
import { CONTACT_MESSAGE } from './contact-messages.ts';
import { invokeHandler } from './invoke.ts';
import { isCoroutine } from './scopes.ts';
import { titleOf } from './statements.ts';

export const START_MESSAGES = [
  'Awake',
  'OnEnable',
  'OnStartClient',
  'OnStartAuthority',
  'OnStartLocalPlayer',
  'OnNetworkSpawn',
  'Start',
];
export const FIXED_MESSAGES = ['FixedUpdate', 'FixedUpdateNetwork'];
const LOOP_MESSAGES = [...START_MESSAGES, ...FIXED_MESSAGES, 'Update', 'OnAnimatorMove', 'LateUpdate'];
const MESSAGES = [
  ...LOOP_MESSAGES,
  ...['Trigger', 'Collision'].flatMap((kind) =>
    ['Enter', 'Stay', 'Exit'].flatMap((phase) => [`On${kind}${phase}`, `On${kind}${phase}2D`]),
  ),
];
/** Messages about the editor, drawing, and the end of an object's life, none of which a graph has. */
const UNSENT_MESSAGE = /^(On(GUI|Draw\w+|Validate|Disable|Destroy|AnimatorIK|ApplicationQuit|NetworkDespawn)|Reset)$/;

/** One function of the graph, and the Character wire at its end. */
export interface Translated {
  name: string;
  wire: Term;
  section: Section;
  command?: Command;
}

export function finish(context: Context, name: string, command?: Command): Translated {
  context.fields.flush();
  storeCamera(context);
  return { name, wire: context.flow.wire, section: context.terms.section, command };
}

/** `isCalledByEngine`: an argument that a wire cannot carry is then external. */
function translateCommand(
  context: Context,
  callee: Delegate,
  name: string,
  isCalledByEngine: boolean,
): Translated | undefined {
  const { terms, findings } = context;
  const { parameters, returns, syntax } = callee.method;
  const types = parameters.map(({ type }) => plainType(context, type));
  const isCarried = parameters.map(
    ({ byReference }, index) => !byReference && wireTypeOf(types[index]) && !types[index].endsWith('?'),
  );
  const unfit = parameters.find((_, index) => !isCarried[index]);
  if (unfit && !isCalledByEngine) {
    const message = `${name} is not a command, since the game cannot pass its ${unfit.type}. Take numbers, bools and vectors.`;
    return void (context.called.has(callee.method) || findings.add('differs', message, syntax));
  }
  context.begin('command');
  terms.section = { method: titleOf(context, callee.method) };
  const given = terms.unique({ op: 'Arguments', type: 'float', settings: { command: name } });
  const declared: { name: string; type: ValueType }[] = [];
  const args = parameters.map((parameter, index): Value => {
    if (!isCarried[index]) return external(context, [parameter.name], isCosmetic(types[index]));
    const [key, type] = [
      parameter.name.slice(0, 60).replace('__proto__', 'proto'),
      wireTypeOf(types[index]) as ValueType,
    ];
    declared.push({ name: key, type });
    const term = terms.make({ op: '#output', type, key, inputs: { of: given } });
    nameTerm(term, key);
    return data(types[index], types[index] === 'Vector2' ? terms.formula('vec(v.x, v.y, 0)', { v: term }) : term);
  });
  const [{ stepReads, errors }, known] = [{ ...context.counts }, findings.list.length];
  invokeHandler(context, callee, args);
  const translated = finish(context, name, declared.length > 0 ? { arguments: declared } : {});
  const failures = findings.list.slice(known).filter(({ severity }) => severity === 'error');
  // The character plays without it, so this is no reason to refuse the script. A misspelling still is.
  if (failures.length > 0 && failures.every(({ code }) => code === 'unsupported')) {
    findings.truncate(known);
    context.counts.errors = errors;
    return void findings.add(
      'differs',
      `${name} is not a command, because of this line. ${failures[0].message}`,
      failures[0] as SourceLocation,
    );
  }
  if (translated.wire.op === '#begin' && (returns !== 'void' || isCalledByEngine)) {
    const why = isCalledByEngine ? 'changes nothing that the graph keeps' : 'only returns a value';
    return void findings.add('skipped', `${name} ${why}, so it is not a command.`, syntax);
  }
  if (isCalledByEngine)
    findings.add(
      'external',
      `Something outside the script calls this, so it is the command "${name}" for the game to call.`,
      syntax,
    );
  if (context.counts.stepReads > stepReads)
    findings.add('differs', `${name} runs between steps, so it reads the time and the axes of the last one.`, syntax);
  return translated;
}

function reportIfUnused({ called, findings }: Context, method: Method): void {
  const { name, isPublic, parameters, syntax } = method;
  const meant =
    misspelled(name, MESSAGES) ??
    (parameters.length === 0 && !/^On/.test(name) ? nearest(name, LOOP_MESSAGES) : undefined);
  if (meant && (isPublic || !called.has(method)) && Math.abs(meant.length - name.length) < 2) {
    findings.add('misspelled', `Unity never calls ${name}. Did you mean "${meant}"?`, syntax);
  } else if (!called.has(method) && !isPublic)
    findings.add(
      'skipped',
      UNSENT_MESSAGE.test(name)
        ? `A graph has no moment at which to call ${name}.`
        : `Nothing in the scripts calls ${name}. If an animation event or SendMessage does, make it public.`,
      syntax,
    );
}

/** Makes a command of each method that the game, or Unity in its place, may call. */
export function translateCommands(
  context: Context,
  methods: readonly Delegate[],
  taken: readonly string[],
): Translated[] {
  const { called, callbacks, findings } = context;
  const perStep = new Set([...called].flatMap(([method, readsStep]) => (readsStep ? [method] : [])));
  const others = methods.filter(
    ({ script, method: { name } }) => ![script.name, ...LOOP_MESSAGES].includes(name) && !CONTACT_MESSAGE.test(name),
  );
  const lambdas = callbacks.filter(
    ({ method: { syntax } }, index) =>
      ![...others, ...callbacks.slice(0, index)].some(({ method }) => method.syntax === syntax),
  );
  const commands: Translated[] = [];
  for (const callee of [...others, ...lambdas]) {
    const { method } = callee;
    const { name, isPublic, returns } = method;
    const isMessage =
      (/^On[A-Z]/.test(name) || method.isOverride === true) &&
      !isPublic &&
      !called.has(method) &&
      !misspelled(name, MESSAGES);
    const isCalledByEngine = isMessage || callbacks.some((each) => each.method === method);
    if (isPublic && !isCalledByEngine && perStep.has(method)) {
      if (returns === 'void')
        findings.add('assumed', `${name} is taken to be a part of the step, so it is not a command.`, method.syntax);
    } else if (
      (isPublic || isCalledByEngine) &&
      (!UNSENT_MESSAGE.test(name) || (isPublic && name === 'Reset')) &&
      !(isCoroutine(method) && called.has(method))
    ) {
      let free = name.slice(0, 60).replace('__proto__', 'proto');
      while ([...taken, ...commands.map((each) => each.name)].includes(free)) free += '2';
      commands.push(...[translateCommand(context, callee, free, isCalledByEngine) ?? []].flat());
    }
  }
  for (const { method } of others) reportIfUnused(context, method);
  return commands;
}
