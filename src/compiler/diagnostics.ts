import type { Diagnostic, Severity } from '../graph/diagnostic.ts';

/** Every error that the compiler reports, with its severity and its meaning. */
export const CODES = {
  'unknown-node': ['error', 'No built-in or custom node has this type.'],
  'unknown-socket': ['error', 'The node has no input or output of this name.'],
  'unknown-setting': ['error', 'The node has no setting of this name.'],
  'bad-setting': ['error', 'A setting holds something that it does not offer.'],
  'unknown-name': ['error', 'A parameter, variable, key, motion or the like is named but does not exist.'],
  'unset-name': ['warning', 'A node that does not run yet has not been told what to read or write.'],
  'bad-formula': ['error', 'A formula cannot be read, or its types do not agree.'],
  'wrong-type': ['error', 'An input or a default holds a value of another type.'],
  'dangling-wire': ['error', 'A wire comes from a node that does not exist.'],
  cycle: ['error', 'Wires form a loop, or a subgraph holds itself.'],
  'missing-output': ['error', 'The graph has no Output for step, or a subgraph has no SubgraphOutput.'],
  'empty-command': ['warning', 'A command has no Output, so it does nothing.'],
  'unwired-output': ['warning', "Nothing feeds one of a subgraph's outputs."],
  'duplicate-output': ['error', 'One function has two Outputs.'],
  'misplaced-node': ['error', 'A node is in a function or a graph in which it cannot work.'],
  'bad-declaration': ['error', 'A command, the capsule, a stage binding or the animator contradicts itself.'],
  'bad-import': [
    'error',
    'An imported file or subgraph is missing, unreadable, circular, or has a name that is taken.',
  ],
  'unbound-name': ['warning', 'A name in a formula has no wire, parameter or value, so it is 0.'],
  'bad-machine': ['error', 'A StateMachine has no modes, or a subgraph cannot be one of its modes.'],
  'unused-mode-output': ['warning', 'A mode has an output that its machine does not read.'],
  'unknown-tag': ['warning', 'Nothing in the level has a tag that the graph uses, but something has a similar one.'],
  'unknown-field': ['warning', 'A custom node reads a field that the Character does not have.'],
  'shared-key': ['warning', 'One key or button works two controls that the graph reads, or a control and a command.'],
  'too-large': ['error', 'The graph is past a limit of size or nesting.'],
  'node-failed': ['error', "A custom node's build threw, or returned the wrong thing."],
  'angle-unit': ['warning', 'Radians are wired into degrees, or degrees into radians.'],
  'missing-dt': ['warning', 'A rate, such as a speed, is used as an amount, such as a distance.'],
  'extra-dt': ['warning', 'A value has been multiplied by dt once too often.'],
  'rate-dependent-lerp': [
    'warning',
    'A value moves toward a target by the same share each step, so the frame rate sets its pace.',
  ],
  'stale-read': ['hint', 'An unwired read sees the character as it was before an earlier effect.'],
} as const satisfies Record<string, readonly [Severity, string]>;

export type Place = Omit<Diagnostic, 'code' | 'severity' | 'message'>;
export type Report = (code: keyof typeof CODES, message: string, place?: Place) => void;

/** A node that runs in several functions, or in a subgraph used twice, is still reported once. */
export function reportInto(diagnostics: Diagnostic[]): Report {
  const seen = new Set<string>();
  return (code, message, place) => {
    const diagnostic = { code, severity: CODES[code][0], message: message.trim(), ...place };
    const key = JSON.stringify(diagnostic);
    if (!seen.has(key)) diagnostics.push(diagnostic);
    seen.add(key);
  };
}

/** Adds to the place of every report. */
export function reportAt(report: Report, outer: Place): Report {
  return (code, message, place) => report(code, message, { ...outer, ...place });
}
