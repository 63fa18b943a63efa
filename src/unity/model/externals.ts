import type { Literal, ValueType } from '../../graph/schema.ts';
import type { Context } from './context.ts';
import { isCosmetic } from './known-types.ts';
import { defaultOf } from './types.ts';
import { convert, data, type Data, type External, type Place, type Value } from './values.ts';

/** Flags that let a character move when they are true, and so begin true. */
const TRUE_AT_FIRST =
  /^(is|has)?(mine|alive|local\w*|owner|owned|\w*authority|server|client|spawned|playing|active\w*|enabled|ready|\w*started|game(active|running|on|playing))$|^can|^allow|^isPlayer1?$/i;
/** A state of the game in which it is played. */
const IN_PLAY = /game.*is(run(ning)?|play|(in)?game(play)?|start|normal|free\w*)$/i;
/** What is shown only while the game is not played. */
const OVERLAY = /pause|menu|panel|dialog|screen|gameover|canvas|inventory|popup|shop/i;
const FIRST_NUMBERS: [RegExp, number][] = [
  [/health|^hp$|lives|stamina|energy/i, 100],
  [/^orthographicSize$/, 5],
  [/^aspect$/, 1.778],
  [/^fieldOfView$/, 60],
  [/multipl|modifier|factor|scale|sensitiv/i, 1],
];
const VECTOR_NAME =
  /^(?!.*(speed|force|time|rate|multipl|factor|[a-z][XYZ]$)).*(position|pos$|point$|direction|dir$|velocity|vector|offset|V[23]|(move|movement|look)(input|value)?$)/i;

export const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** `GameManager.Instance.isPaused` is `gameManagerIsPaused`. */
export function joinedName(path: readonly string[]): string {
  const words = path.filter(
    (word, index) => index === 0 || !/^_?(instance|singleton|current|main|gameObject|transform)$/i.test(word),
  );
  const name = words
    .map((word) =>
      word
        .replace(/^(m_|_+)/, '')
        .split(/[^\p{L}\p{N}_]+/u)
        .map(capitalized)
        .join(''),
    )
    .join('');
  const whole = (name.charAt(0).toLowerCase() + name.slice(1)).replace(/^(?!\p{L})/u, 'value');
  // Long names differ at their ends.
  return whole.length > 50 ? `${whole.slice(0, 20)}_${whole.slice(-29)}` : whole;
}

/** The type that an external value most likely has, where its use does not tell. */
export const likelyTypeOf = ({ path }: External): string =>
  VECTOR_NAME.test(path[path.length - 1]) ? 'Vector3' : 'float';

/** What lets the character move before the game has written an input. */
export function likelyFirstValue(path: readonly string[], type: string): number | boolean | undefined {
  const [whole, last] = [joinedName(path), path[path.length - 1]];
  if (type === 'float') return FIRST_NUMBERS.find(([pattern]) => pattern.test(last))?.[1] ?? 0;
  if (type !== 'bool') return undefined;
  const showsOverlay = /active|enabled/i.test(last) && OVERLAY.test(whole);
  return (TRUE_AT_FIRST.test(last) || IN_PLAY.test(whole)) && !showsOverlay;
}

export function inputFor(context: Context, path: readonly string[], type: string, given?: Literal): Data {
  const { fields } = context;
  const wire = type === 'int' ? 'float' : type === 'Vector2' ? 'Vector3' : type;
  // Start runs before the game can write an input.
  const isAtStart = context.phase === 'start';
  const name = joinedName(isAtStart ? [...path, 'atStart'] : path);
  const first = given ?? likelyFirstValue(path, wire);
  const source = path.join('.');
  const [table, until] = isAtStart
    ? (['parameter', 'you set it'] as const)
    : (['input', 'the game writes it'] as const);
  const message = `${source} is outside the script, so it is the ${table} "${fields.nameFor(name, wire)}". It is ${String(first ?? 'zero')} until ${until}.`;
  const term = fields.term(
    fields.builtIn(name, wire, {
      first,
      table: `${table}s`,
      description: `${source} in Unity.`,
      finding: ['external', message],
    }),
  );
  return type === 'Vector2' ? (convert(context.terms, data(wire, term), type) as Data) : data(type, term);
}

export function external(context: Context, path: readonly string[], cosmetic = false): External {
  return {
    kind: 'external',
    path: path.slice(-6),
    cosmetic,
    read: (type) => context.standInFor(path, type) ?? inputFor(context, path, type),
  };
}

export const externalObject = (context: Context, path: readonly string[], type: string): External => ({
  ...external(context, path, isCosmetic(type)),
  isReference: true,
});

/**
 * Emits an event for something that the game must do. Fixed names among the arguments join the event's name, and
 * values that a wire can carry are its arguments.
 */
export function emitEvent(context: Context, words: readonly string[], source: string, args: readonly Value[]): void {
  const { events, flow } = context;
  const names = args.flatMap((arg) => (arg.kind === 'text' && !arg.blank ? [arg.text] : []));
  const carried = args.flatMap((arg) => (arg.kind === 'data' && !arg.term.deferredError ? [arg.term] : []));
  const types = carried.map(({ type }) => type as ValueType);
  const fits = (name: string): boolean => {
    const known = events.get(name);
    return name !== 'clipEnded' && (!known || (known.source === source && String(known.types) === String(types)));
  };
  const wanted = joinedName([...words, ...names]);
  let name = fits(wanted) ? wanted : joinedName([source.replace(/^Assigning /, '').split('.')[0], wanted]);
  for (let count = 2; !fits(name); count++) name = wanted + count;
  events.set(name, { source, types });
  flow.effect('Emit', Object.fromEntries(carried.map((term, index) => [eventArgumentName(index), term])), {
    event: name,
  });
  context.warn('external', `${source} is left to the game, which gets the event "${name}".`);
}

export const eventArgumentName = (index: number): string => (index === 0 ? 'value' : `value${index + 1}`);

/** A member of something external. Assigning it is an event. */
export function externalPlace(context: Context, value: External): Place {
  const { path, cosmetic } = value;
  if (/^flip[XY]$/.test(path[path.length - 1])) {
    // Scripts read back which way their sprite faces.
    const place = context.fields.place(
      context.fields.builtIn(path[path.length - 1], 'bool', { foldable: true, description: 'The sprite is mirrored.' }),
    );
    return { ...place, set: (given) => (context.skip('The model is not mirrored'), place.set(given)) };
  }
  return {
    type: 'var',
    isSkipped: cosmetic,
    get: () => value,
    set: (given) =>
      cosmetic
        ? context.skip()
        : emitEvent(context, ['set', path[path.length - 1]], `Assigning ${path.join('.')}`, [given]),
  };
}

/** What a variable of any type holds before it is assigned. */
export function blankOf(context: Context, type: string, name = type): Value {
  return defaultOf(context, type, name) ?? externalObject(context, [name], type);
}
