import fc from 'fast-check';

const HOSTILE_KEYS = ['__proto__', 'constructor', 'toString', 'type', 'from', 'nodes', 'version', 'at', '', 'a.b'];

function places(value, found = []) {
  if (typeof value !== 'object' || value === null) return found;
  for (const key of Object.keys(value)) {
    found.push([value, key]);
    places(value[key], found);
  }
  return found;
}

/** A sample's JSON text, with a few of its values replaced, removed, renamed or swapped. */
export function mutatedJson(sample) {
  const mutation = fc.tuple(
    fc.nat(),
    fc.nat(),
    fc.constantFrom('replace', 'remove', 'rename', 'copy'),
    fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(...HOSTILE_KEYS, 1e308, -1e308, 0, -1)),
    fc.constantFrom(...HOSTILE_KEYS),
  );
  return fc.array(mutation, { minLength: 1, maxLength: 3 }).map((mutations) => {
    const copy = structuredClone(sample);
    for (const [first, second, kind, value, name] of mutations) {
      const all = places(copy);
      if (all.length === 0) break;
      const [[parent, key], [otherParent, otherKey]] = [all[first % all.length], all[second % all.length]];
      const define = (at, entry) =>
        Object.defineProperty(parent, at, { value: entry, enumerable: true, configurable: true, writable: true });
      if (kind === 'replace') define(key, value);
      else if (kind === 'copy') define(key, structuredClone(otherParent[otherKey]));
      else {
        if (kind === 'rename') define(name, parent[key]);
        Reflect.deleteProperty(parent, key);
      }
    }
    return JSON.stringify(copy, undefined, 1);
  });
}

/** A text with a range cut out, and perhaps something typed in its place. */
export function damagedText(text) {
  const typed = fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.constantFrom(...'{}[]",:\\/*\n\0'));
  return fc
    .tuple(fc.nat(text.length), fc.nat(20), typed)
    .map(([at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut));
}

/** The same JSON value, with every object's keys in reverse. */
export function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, entry]) => [key, reversed(entry)]),
  );
}

const utf16 = (text) => Buffer.from(text, 'utf16le');

/** Ways in which people's editors save a text. */
export const SAVED_AS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  'text with a BOM': (text) => `\uFEFF${text}`,
  'an ArrayBuffer': (text) => new TextEncoder().encode(text).buffer,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'UTF-16 LE with a BOM': (text) => utf16(`\uFEFF${text}`),
  'UTF-16 LE': utf16,
  'UTF-16 BE with a BOM': (text) => utf16(`\uFEFF${text}`).swap16(),
  'UTF-16 BE': (text) => utf16(text).swap16(),
  'Latin-1': (text) => Buffer.from(text, 'latin1'),
  'reordered keys': (text) => JSON.stringify(reversed(JSON.parse(text)), undefined, '\t'),
  'comments and trailing commas': (text) => `// A note.\n${text.replace(/\n\}\s*$/, ', /* end */\n}')}`,
};
