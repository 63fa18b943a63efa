import type { Diagnostic, Severity } from '../graph/diagnostic.ts';
import { DEFAULT_CONTROLS, own, typesOfLiteral } from '../graph/document.ts';
import type { Path } from '../graph/json/positions.ts';
import { MAX_ERRORS } from '../graph/json/read-json.ts';
import { describeValue } from '../graph/json/shape-messages.ts';
import { excerpt } from '../graph/json/syntax-messages.ts';
import { keyCodeError } from '../graph/key-codes.ts';
import type { Literal } from '../graph/schema.ts';
import { nearest, suggest } from '../graph/suggest.ts';
import type { HostEvent } from '../runtime/events.ts';
import { layoutOf } from '../runtime/layout.ts';
import type { Program, Value, ValueType } from '../runtime/program.ts';
import { MAX_DT } from '../runtime/slots.ts';
import { checkCollider } from '../world/check-collider.ts';
import { rateOf, SCENARIO_LIMITS, stepsOf, type Scenario, type ScenarioEvent } from './scenario-schema.ts';
import { columnsOf } from './trace.ts';

type Diagnostics = Generator<Diagnostic, void>;

export function diagnosticAt(path: Path, code: string, message: string, severity: Severity = 'error'): Diagnostic {
  return { code, severity, message: message.trim(), path };
}

export function unknownName(kind: string, name: string, known: readonly string[]): string {
  const otherwise = known.length === 0 ? 'It has none.' : `It has: ${known.slice(0, 40).join(', ')}.`;
  return `The graph has no ${kind} "${excerpt(name)}". ${suggest(name, known, otherwise)}`;
}

export const readsVelocity = (program: Program): boolean =>
  layoutOf(program).keys.some((key) => key.startsWith('linearVelocity.'));

const TYPE_DESCRIPTIONS: Record<ValueType, string> = {
  float: 'a number',
  bool: 'true or false',
  vector: 'a vector, [x, y, z]',
  rotation: 'Euler degrees, [x, y, z]',
};

function* checkType(what: string, type: ValueType, value: Value, path: Path): Diagnostics {
  if (typesOfLiteral(value as Literal).includes(type)) return;
  yield diagnosticAt(
    path,
    'wrong-type',
    `${what} takes ${TYPE_DESCRIPTIONS[type]}, but is given ${describeValue(value)}.`,
  );
}

function* checkValue(
  program: Program,
  kind: 'parameter' | 'input',
  values: HostEvent['inputs'],
  path: Path,
): Diagnostics {
  for (const [name, value] of Object.entries(values ?? {})) {
    const types = { parameter: own(program.parameters, name)?.type, input: own(program.inputs, name) };
    const [type, at] = [types[kind], [...path, `${kind}s`, name]];
    if (type) yield* checkType(`The ${kind} "${name}"`, type, value, at);
    else if (types.parameter ?? types.input) {
      const fix = types.input ? 'an input. Set it in an event\'s "inputs"' : 'a parameter. Set it in "parameters"';
      yield diagnosticAt(at, `unknown-${kind}`, `"${name}" is ${fix}.`);
    } else yield diagnosticAt(at, `unknown-${kind}`, unknownName(kind, name, Object.keys(program[`${kind}s`])));
  }
}

function* checkCall(program: Program, { call, args = [] }: HostEvent, path: Path): Diagnostics {
  if (call === undefined) return;
  const types = own(program.commands, call);
  if (!types) {
    yield diagnosticAt(
      [...path, 'call'],
      'unknown-command',
      unknownName('command', call, Object.keys(program.commands)),
    );
  } else if (types.length !== args.length) {
    const brackets = types.length === 1 && args.length === 3 ? 'A vector is one argument: [[x, y, z]].' : '';
    const takes = types.length > 0 ? `(${types.join(', ')})` : 'no arguments';
    const message = `The command "${call}" takes ${takes}, but "args" holds ${args.length}. ${brackets}`;
    yield diagnosticAt([...path, 'args'], 'wrong-arguments', message);
  } else {
    for (const [index, type] of types.entries()) {
      yield* checkType(`Argument ${index + 1} of "${call}"`, type, args[index], [...path, 'args', index]);
    }
  }
}

function* checkAxis(program: Program, axis: string, path: Path): Diagnostics {
  if (layoutOf(program).sticks.has(axis)) return;
  const known = Object.keys({ ...program.controls, ...DEFAULT_CONTROLS });
  if (!known.includes(axis)) return yield diagnosticAt(path, 'unknown-axis', unknownName('axis', axis, known));
  yield diagnosticAt(path, 'unread-axis', `The graph reads no stick on "${axis}", so this changes nothing.`, 'warning');
}

/** What is wrong with an event whose shape is valid. Without a program, only what would be wrong for any graph. */
function* checkEvent(event: HostEvent, program: Program | undefined, path: Path): Diagnostics {
  for (const field of ['press', 'release'] as const) {
    for (const [index, code] of event[field]?.entries() ?? []) {
      const message = keyCodeError(excerpt(code));
      if (message) yield diagnosticAt([...path, field, index], 'unknown-key', message);
    }
  }
  if (event.args && event.call === undefined) {
    yield diagnosticAt([...path, 'args'], 'missing-field', '"args" needs a "call" beside it that names the command.');
  }
  if (!program) return;
  yield* checkValue(program, 'parameter', event.parameters, path);
  yield* checkValue(program, 'input', event.inputs, path);
  yield* checkCall(program, event, path);
  for (const field of ['velocity', 'impulse'] as const) {
    if (!event[field] || readsVelocity(program)) continue;
    const message = `The graph never reads its velocity, so "${field}" could change nothing. Move it with MoveAndSlide.`;
    yield diagnosticAt([...path, field], 'unread-velocity', message);
  }
  for (const axis of Object.keys(event.axes ?? {})) yield* checkAxis(program, axis, [...path, 'axes', axis]);
  if (event.camera && program.drivesCamera) {
    const message = 'This graph turns the camera itself, so "camera" changes nothing. Use "mouse" or "start.camera".';
    yield diagnosticAt([...path, 'camera'], 'unread-camera', message, 'warning');
  }
}

function* checkLength(scenario: Scenario, columns: number): Diagnostics {
  const [steps, rate] = [stepsOf(scenario), rateOf(scenario)];
  const most = Math.min(
    SCENARIO_LIMITS.steps,
    Math.floor(SCENARIO_LIMITS.traceValues / columns),
    Math.floor(SCENARIO_LIMITS.characterSteps / (1 + (scenario.others?.length ?? 0))),
  );
  if (steps > most) {
    const message = `${scenario.seconds} s at ${rate} Hz is ${steps} steps, and the limit is ${most}.`;
    yield diagnosticAt(['seconds'], 'limit', message);
  }
  if (1 / rate > MAX_DT) {
    const message = `A step lasts 1/3 s at most, so at ${rate} Hz the character's time runs slow.`;
    yield diagnosticAt(['rate'], 'slow-rate', message, 'warning');
  }
}

const COLLIDER_KINDS = ['boxes', 'platforms', 'meshes'] as const;

function* checkLevel({ level = {} }: Scenario): Diagnostics {
  for (const kind of COLLIDER_KINDS) {
    for (const [index, collider] of level[kind]?.entries() ?? []) {
      try {
        checkCollider(collider, `${kind}[${index}]`);
      } catch (error) {
        yield diagnosticAt(['level', kind, index], 'bad-value', (error as Error).message);
      }
    }
  }
}

/** A level may have tags that the graph does not use, and the reverse. One of each that look alike are a misspelling. */
function* checkTags({ level = {} }: Scenario, { tags: used = [] }: Program): Diagnostics {
  const given = COLLIDER_KINDS.flatMap((kind) =>
    (level[kind] ?? []).flatMap(({ tags = [] }, index) =>
      tags.map((tag, at) => ({ tag, path: ['level', kind, index, 'tags', at] })),
    ),
  );
  const present = new Set([...given.map(({ tag }) => tag.toLowerCase()), ...(level.floor === false ? [] : ['ground'])]);
  const missing = used.filter((tag) => !present.has(tag));
  for (const { tag, path } of given) {
    const likely = used.includes(tag.toLowerCase()) ? undefined : nearest(tag, missing);
    if (likely === undefined) continue;
    const message = `The level has the tag "${excerpt(tag)}", but the graph looks for "${likely}". If they are one tag, spell them alike.`;
    yield diagnosticAt(path, 'misspelt-tag', message, 'warning');
  }
}

function* checkEvents(
  events: readonly ScenarioEvent[] = [],
  seconds: number,
  program: Program | undefined,
  path: Path,
): Diagnostics {
  for (const [index, event] of events.entries()) {
    yield* checkEvent(event, program, [...path, index]);
    if ((event.at ?? 0) <= seconds) continue;
    const message = `This event comes after the end, at ${seconds} s, so it never applies.`;
    yield diagnosticAt([...path, index, 'at'], 'late-event', message, 'warning');
  }
}

function* checkAll(scenario: Scenario, program: Program | undefined): Diagnostics {
  const columns = program ? columnsOf(program, scenario).map(({ name }) => name) : [];
  yield* checkLength(scenario, columns.length);
  yield* checkLevel(scenario);
  yield* checkEvent({ parameters: scenario.parameters }, program, []);
  yield* checkEvents(scenario.events, scenario.seconds, program, ['events']);
  for (const [index, { events }] of scenario.others?.entries() ?? []) {
    yield* checkEvents(events, scenario.seconds, program, ['others', index, 'events']);
  }
  if (!program) return;
  yield* checkTags(scenario, program);
  for (const [index, { column }] of scenario.expect?.entries() ?? []) {
    if (columns.includes(column)) continue;
    const message =
      column === 'gap'
        ? 'The column "gap" needs "others": more characters to measure it to.'
        : unknownName('column', column, columns);
    yield diagnosticAt(['expect', index, 'column'], 'unknown-column', message);
  }
  const { keys, slots } = layoutOf(program);
  for (const key of Object.keys(scenario.start?.state ?? {})) {
    if (slots.has(key)) continue;
    const message = `The graph keeps no "${excerpt(key)}", so it is left out. ${suggest(key, keys)}`;
    yield diagnosticAt(['start', 'state', key], 'unknown-slot', message, 'warning');
  }
}

/** Checks a scenario's length, and its names and values against a graph. A warning is given once, however often it holds. */
export function checkScenario(scenario: Scenario, program?: Program): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const warned = new Set<string>();
  let errors = 0;
  for (const diagnostic of checkAll(scenario, program)) {
    if (diagnostic.severity === 'error') errors++;
    else if (warned.has(diagnostic.message) || warned.size >= MAX_ERRORS) continue;
    else warned.add(diagnostic.message);
    diagnostics.push(diagnostic);
    if (errors >= MAX_ERRORS) break;
  }
  return diagnostics;
}
