import { ANIMATE } from '../runtime/animator/data.ts';
import { CAST, FIRST_OPTIONAL, HEADROOM, MOVE, OVERLAP, PATH, TRIGGER } from '../runtime/world.ts';

/** Something that compiled code can call. */
export interface Query<Fields extends Record<string, number> = Record<string, number>> {
  /** The name under which the runtime exports `fields`. */
  table: string;
  /** The index of each argument and result. */
  fields: Fields;
  /** The indices of its arguments. Any further ones follow the last. */
  arguments: readonly number[];
  /** The array of the Machine that carries them. */
  array: 'query' | 'animation';
  /** What makes the call. The world's method takes the array, and the Machine's own takes the character's offset. */
  owner: 'world' | 'machine';
  /** A pure call can be shared, dropped, or left to the branch that needs it. Any other runs once, whatever happens. */
  pure: boolean;
  /** A world need not have the method. Its results then stay 0. */
  isOptional?: true;
}

const FIRST_OPTIONAL_RESULT = 64;

/** An argument that is 0 unless it is used, so that a program which never uses it need not write it. */
export function isOptionalArgument({ array }: Query, index: number): boolean {
  return array === 'query' && index >= FIRST_OPTIONAL && index < FIRST_OPTIONAL_RESULT;
}

function worldQuery<Fields extends Record<string, number>>(
  table: string,
  fields: Fields,
  firstResult: number,
): Query<Fields> {
  const query: Query<Fields> = { table, fields, arguments: [], array: 'query', owner: 'world', pure: true };
  return {
    ...query,
    arguments: Object.values(fields).filter((index) => index < firstResult || isOptionalArgument(query, index)),
  };
}

export const QUERIES = {
  moveCapsule: worldQuery('MOVE', MOVE, MOVE.endX),
  measureHeadroom: worldQuery('HEADROOM', HEADROOM, HEADROOM.fits),
  cast: worldQuery('CAST', CAST, CAST.hit),
  overlapSphere: worldQuery('OVERLAP', OVERLAP, OVERLAP.hit),
  overlapTriggers: { ...worldQuery('TRIGGER', TRIGGER, FIRST_OPTIONAL), isOptional: true as const },
  nextCorner: worldQuery('PATH', PATH, PATH.cornerX),
  animate: {
    table: 'ANIMATE',
    fields: ANIMATE,
    arguments: [ANIMATE.dt, ANIMATE.distance, ANIMATE.parameters],
    array: 'animation',
    owner: 'machine',
    pure: false,
  } satisfies Query as Query<typeof ANIMATE>,
};

export type QueryName = keyof typeof QUERIES;

/** The query that a `call` instruction's `detail` names. */
export function queryOf(detail: number | string): Query {
  return QUERIES[detail as QueryName];
}

/** The index in its array of a call's nth operand. */
export function argumentIndex({ arguments: indices }: Query, position: number): number {
  const last = indices.length - 1;
  return position <= last ? indices[position] : indices[last] + position - last;
}
