import type { Command, Declaration, Graph, Parameter, StageSource } from '../../graph/schema.ts';
import type { Context } from '../model/context.ts';
import type { Declared } from '../model/fields.ts';
import { initializerOf, stringOf, type Field } from '../reading/declarations.ts';

type Tables = Pick<Graph, 'parameters' | 'inputs' | 'variables'>;

function describe({ declarations }: Context, { builtIn, attributes, type }: Field): string | undefined {
  const tooltip = attributes?.get('Tooltip')?.[0];
  let next = 0;
  const members = declarations.enums.get(type)?.fields.body?.children.map((member) => {
    next = Number(initializerOf(member)?.text ?? next);
    return `${Number.isNaN(next) ? '?' : next++} is ${member.fields.name?.text}`;
  });
  return (
    [builtIn?.description, tooltip && stringOf(tooltip), members && `${members.join(', ')}.`]
      .filter(Boolean)
      .join(' ') || undefined
  );
}

function sliderOf({ attributes, group }: Field, type: string): Partial<Parameter> {
  const bounds = (attributes?.get('Range') ?? attributes?.get('Min') ?? []).map(({ text }) =>
    parseFloat(text.replace(/\s/g, '')),
  );
  const [min, max] = type === 'float' && bounds.every(Number.isFinite) && !(bounds[0] > bounds[1]) ? bounds : [];
  return { min, max, group };
}

/** What the editor's stage can feed to an input or a command, judged by its name. */
function inputSource({ name, type }: Declared): StageSource | undefined {
  if (type === 'bool') return /sight|visible|sees|seen/i.test(name) ? 'dummyInSight' : undefined;
  if (type !== 'vector') return undefined;
  return /destination|waypoint|goal/i.test(name)
    ? 'patrol'
    : /player|target|enemy/i.test(name)
      ? 'dummyPosition'
      : undefined;
}

export function withStageSource(name: string, command: Command): Command {
  const [first, second] = command.arguments ?? [];
  if (first?.type !== 'vector' || second) return command;
  const words = `${name} ${first.name}`;
  const stage = /direction|face|look/i.test(words)
    ? 'clickDirection'
    : /destination|point|target|goto|moveto/i.test(words)
      ? 'click'
      : undefined;
  return stage ? { ...command, stage } : command;
}

function reportIfBlank({ findings }: Context, { name, table, field }: Declared): void {
  if (table === 'parameters' && field.script && !field.initializer) {
    findings.once(
      'fill-in',
      `${field.name} has no value in the script, since Unity keeps it in the inspector. It is ${field.type === 'bool' ? 'false' : 'zero'} until you set the parameter.`,
      field.location,
    );
  }
  if (!field.builtIn || field.exposed || table === 'variables') return;
  const advice =
    table === 'parameters'
      ? "Set the parameter to its offset from the character's feet, which is zero for now."
      : 'Let the game write it to the input of that name.';
  findings.once('fill-in', `${name} stands for an object of the scene. ${advice}`, field.location);
}

/** The parameters, inputs and variables, in the order of the scripts. */
export function tablesOf(context: Context, used: ReadonlySet<string>): Tables {
  const tables: Record<Declared['table'], [string, Declaration][]> = { parameters: [], inputs: [], variables: [] };
  const rank = ({ field: { location, script } }: Declared): number =>
    script && location ? location.file * 1e6 + location.line : Infinity;
  for (const declared of [...context.fields.declared.values()].sort((a, b) => rank(a) - rank(b) || 0)) {
    const { name, table, type, first, field, optional } = declared;
    if (!used.has(name) && (optional || (!field.exposed && table !== 'inputs'))) continue;
    if (used.has(name)) reportIfBlank(context, declared);
    const extra =
      table === 'parameters' ? sliderOf(field, type) : table === 'inputs' ? { stage: inputSource(declared) } : {};
    const isZero = [first].flat().every((part) => !part) && table !== 'parameters';
    tables[table].push([
      name,
      { type, default: isZero ? undefined : first, description: describe(context, field), ...extra },
    ]);
  }
  return Object.fromEntries(
    Object.entries(tables).flatMap(([table, entries]) =>
      entries.length > 0 ? [[table, Object.fromEntries(entries)]] : [],
    ),
  );
}
