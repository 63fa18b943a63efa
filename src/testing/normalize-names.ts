import type { Program } from '../runtime/program.ts';
import type { Scenario, ScenarioEvent } from './scenario-schema.ts';
import { columnsOf } from './trace.ts';

/** An accented letter can be saved as one character or as two, which look alike. This gives names the graph's form. */
export function normalizeNames(scenario: Scenario, program: Program): Scenario {
  const tables = [program.parameters, program.inputs, program.commands, program.controls];
  const known = new Set([...tables.flatMap(Object.keys), ...columnsOf(program).map(({ name }) => name)]);
  const accented = [...known].filter((name) => name.normalize('NFD') !== name.normalize('NFC'));
  if (accented.length === 0) return scenario;
  const spellings = new Map(accented.map((name) => [name.normalize(), name]));
  const spell = (name: string): string => (known.has(name) ? name : (spellings.get(name.normalize()) ?? name));
  const spellKeys = <T>(table: Record<string, T> | undefined): Record<string, T> | undefined =>
    table && Object.fromEntries(Object.entries(table).map(([name, value]) => [spell(name), value]));
  const spellEvent = (event: ScenarioEvent): ScenarioEvent => ({
    ...event,
    parameters: spellKeys(event.parameters),
    axes: spellKeys(event.axes),
    inputs: spellKeys(event.inputs),
    call: event.call && spell(event.call),
  });
  return {
    ...scenario,
    parameters: spellKeys(scenario.parameters),
    events: scenario.events?.map(spellEvent),
    others: scenario.others?.map((other) => ({ ...other, events: other.events?.map(spellEvent) })),
    expect: scenario.expect?.map((expectation) => ({ ...expectation, column: spell(expectation.column) })),
  };
}
