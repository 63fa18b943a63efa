import type { Command, Declaration, Graph, Parameter, StageSource } from '../../graph/schema.ts';
import type { Context } from '../model/context.ts';
import type { Declared } from '../model/declared.ts';
import { isArray, type Value } from '../model/values.ts';
import { stringOf, type Field } from '../reading/declarations.ts';

type Tables = Pick<Graph, 'parameters' | 'inputs' | 'variables'>;

function describeOption(option: Value): string {
  return option.kind === 'text'
    ? `"${option.text}"`
    : option.kind === 'object'
      ? (option.name ?? option.role)
      : option.kind === 'external'
        ? option.path.join('.')
        : option.kind;
}

function describe({ declarations, facts }: Context, { field, table }: Declared): string | undefined {
  const { builtIn, attributes, type } = field;
  const tooltip = attributes?.get('Tooltip')?.[0];
  let next = 0;
  const members =
    facts.options.get(field)?.map((option, index) => `${index} is ${describeOption(option)}`) ??
    declarations.enums.get(type)?.map(({ name, value }) => {
      next = Number(value?.text ?? next);
      return `${Number.isNaN(next) ? '?' : next++} is ${name}`;
    });
  const isFirstValue = table === 'parameters' && facts.written.has(field);
  const sentences = [
    builtIn?.description,
    tooltip && stringOf(tooltip),
    members && `${members.join(', ')}.`,
    isFirstValue && 'The first value of the variable. It applies at a restart.',
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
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

function reportIfBlank({ findings, facts }: Context, { table, field }: Declared): void {
  const { name, type, location, builtIn } = field;
  if (builtIn?.finding) findings.once(...builtIn.finding, location);
  if (table === 'inputs' && field.isOpen && !field.exposed)
    findings.once('external', `Only other scripts write ${name}, so it is an input for the game to write.`, location);
  if (table !== 'parameters' || !field.script) return;
  if (field.initializer) {
    const message = `${name} is zero in the script, so its value is most likely in Unity's inspector. Set the parameter.`;
    if (/^0\.?0*f?$/i.test(field.initializer.text) && /speed|force|power|sensitiv/i.test(name))
      findings.once('fill-in', message, location);
    return;
  }
  // A flag that the script sets is public only to be watched, unless it permits something and may need to begin true.
  if (type === 'bool' && facts.written.has(field) && !/can|ready|rdy|allow|able|alive|active/i.test(name)) return;
  if (type === 'AnimationCurve') {
    const message = `${name} is drawn in Unity's inspector. It goes from (0, 0) to (1, 1) until you set its keys' parameters.`;
    return findings.once('fill-in', message, location);
  }
  const advice = isArray(type)
    ? `Its elements are the parameters ${name}_0, ${name}_1 and so on.`
    : `It is ${type === 'bool' ? 'false' : 'zero'} until you set the parameter.`;
  findings.once(
    'fill-in',
    `${name} has no value in the script, since Unity keeps it in the inspector. ${advice}`,
    location,
  );
}

/** The parameters, inputs and variables, in the order of the scripts. */
export function tablesOf(context: Context, used: ReadonlySet<string>): Tables {
  const tables: Record<Declared['table'], [string, Declaration][]> = { parameters: [], inputs: [], variables: [] };
  const rank = ({ field: { location, script } }: Declared): number =>
    script && location ? location.file * 1e6 + location.line : Infinity;
  for (const declared of context.fields.declared.all.sort((a, b) => rank(a) - rank(b) || 0)) {
    const { name, table, type, first, field, optional } = declared;
    const isUsed = used.has(`${table}.${name}`);
    if (!isUsed && (optional || (!field.exposed && table !== 'inputs'))) continue;
    if (isUsed) reportIfBlank(context, declared);
    const extra =
      table === 'parameters' ? sliderOf(field, type) : table === 'inputs' ? { stage: inputSource(declared) } : {};
    const isZero = [first].flat().every((part) => !part) && table !== 'parameters';
    tables[table].push([
      name,
      { type, default: isZero ? undefined : first, description: describe(context, declared), ...extra },
    ]);
  }
  return Object.fromEntries(
    Object.entries(tables).flatMap(([table, entries]) =>
      entries.length > 0 ? [[table, Object.fromEntries(entries)]] : [],
    ),
  );
}
