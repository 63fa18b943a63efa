import type { Plugin } from 'vite';
import { QUERIES } from '../src/ir/queries.ts';

const TABLES = new Map<string, Record<string, number>>(
  Object.values(QUERIES).map(({ table, fields }) => [table, fields]),
);
const FIELD = new RegExp(`(?<![\\w.])(${[...TABLES.keys()].join('|')})\\.(\\w+)`, 'g');

/**
 * Replaces `MOVE.x` and its like by the index, as a `const enum` would be. An engine then need not look it up, and a
 * game's bundle need not hold the tables. Each index is padded to the length of its name, which keeps source maps true.
 */
export function inlineQueryFields(): Plugin {
  return {
    name: 'inline-query-fields',
    transform: {
      filter: { id: /\/src\/(runtime|world)\/.*\.ts$/ },
      handler: (code) => ({
        code: code.replace(FIELD, (whole, table, field) =>
          String(TABLES.get(table)?.[field] ?? whole).padEnd(whole.length),
        ),
        map: null,
      }),
    },
  };
}
