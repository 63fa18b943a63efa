import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatDiagnostic } from '../../src/graph/diagnostic.ts';
import { LIMITS } from '../../src/graph/limits.ts';
import { migrate } from '../../src/graph/migrations.ts';
import { locateDiagnostics, parseGraph } from '../../src/graph/read.ts';
import { graphSchema } from '../../src/graph/schema.ts';
import { stringifyGraph } from '../../src/graph/write.ts';
import { damagedText, mutatedJson, SAVED_AS } from './arbitraries.ts';

const TEXT = `{
  "version": 1,
  "name": "Héroïne",
  "parameters": {
    "vélocité": { "type": "float", "default": 2.5, "unit": "m/s²" },
    "constructor": { "type": "vector" }
  },
  "capsule": { "height": 1.8 },
  "animator": {
    "parameters": {
      "Speed": { "type": "float" }
    },
    "motions": {
      "idle": { "duration": 1 }
    },
    "layers": [
      {
        "name": "Base",
        "initial": "move",
        "states": {
          "move": { "motion": { "type": "1d", "parameter": "Speed", "children": [{ "at": 0, "motion": "idle" }] } }
        }
      }
    ]
  },
  "nodes": {
    "zig": { "type": "NoSuchNode", "settings": { "mode": "fast" }, "inputs": { "a": { "parameter": "vélocité" } } },
    "step": { "type": "Output", "inputs": { "character": { "from": "gone.value" }, "b": [0, 1, 0] } }
  },
  "layout": {
    "nodes": {
      "zig": [0, 0],
      "step": [300, 0]
    }
  }
}
`;
const GRAPH = JSON.parse(TEXT);

const messagesOf = (source) => parseGraph(source).diagnostics.map((diagnostic) => formatDiagnostic(diagnostic));
const withNode = (node) => `{"version":1,"nodes":{"a":${node}}}`;

describe('reading a graph', () => {
  test.each(Object.entries(SAVED_AS))('gives the same graph from %s', (_, save) => {
    expect(parseGraph(save(TEXT)).graph).toEqual(GRAPH);
  });

  test("reads Windows-1252's own punctuation", () => {
    const bytes = Buffer.from('{"version":1,"name":"\x93\x80\x94","nodes":{}}', 'latin1');
    expect(parseGraph(bytes).graph.name).toBe('“€”');
  });

  test('warns when it has to guess the encoding, however late the first unusual byte comes', () => {
    const named = (name, padding = 0) => `{"version":1,${' '.repeat(padding)}"name":"${name}","nodes":{}}`;
    const guess = (label) => [expect.stringMatching(new RegExp(`warning encoding: .*guessed: ${label}`))];
    const gbk = '\xbd\xc7\xc9\xab\x81\x8d';
    expect(messagesOf(Buffer.from(named(gbk), 'latin1'))).toEqual(guess('Windows-1252'));
    expect(messagesOf(Buffer.from(named('café', 300_000), 'latin1'))).toEqual(guess('Windows-1252'));
    expect(messagesOf(Buffer.from(named('角色'), 'utf16le'))).toEqual(guess('UTF-16LE'));
    expect(messagesOf(Buffer.from(`\uFEFF${named('角色')}`, 'utf16le'))).toEqual([]);
    expect(parseGraph(Buffer.from(named('角色', 300_000)))).toMatchObject({ graph: { name: '角色' }, diagnostics: [] });
  });

  test('warns that comments are not saved', () => {
    expect(messagesOf(`// Mine.\n${TEXT}`)).toEqual([expect.stringMatching(/^hint comments/)]);
  });

  test('reports every error at once, in file order, with the same places after CRLF', () => {
    const text = TEXT.replace('"version": 1,', '"version": 1')
      .replace('"default": 2.5', '"defualt": 2.5')
      .replace('1.8', '"1.8"')
      .replace('"step": [300', '"zig": [300');
    const errors = [
      '3:3: error syntax: A comma is missing before "name".',
      '5:36: error unknown-field at parameters.vélocité.defualt: There is no field "defualt" here. Did you mean "default"?',
      '8:16: error wrong-type at capsule.height: This must be a number, but is the text "1.8". Remove the quotes.',
      '33:7: error duplicate-key: Duplicate key "zig". Remove or rename one of them.',
    ];
    expect(messagesOf(text)).toEqual(errors);
    expect(messagesOf(SAVED_AS.CRLF(text))).toEqual(errors);
  });

  test.each([
    ['', 'The file is empty'],
    ['[]', 'The file must be an object'],
    ['{"version":1', '1:13: error syntax: The file ends too soon'],
    ["{'version':1}", 'straight double quotes'],
    ['{“version”:1}', 'straight double quotes'],
    ['{\n<<<<<<< HEAD\n}', '2:1: error syntax: <<<<<<< is not JSON. It marks a merge conflict'],
    ['{\n"version": NaN\n}', '2:12: error syntax: NaN is not JSON'],
    ['{"version":1,5}', 'Write decimals with a point'],
    ['{"version":2,"hoverboards":true}', 'A newer Locograph saved this file, as version 2'],
    ['{"seconds":1}', 'This is a scenario, not a graph'],
    ['{"nodes":{}}', 'The field "version" is missing. It must be 1.'],
    ['{"version":1,"nodes":{"__proto__":{"type":"Add"}}}', '"__proto__" cannot be a name'],
    ['{"version":1,"nodes":{"a.b":{"type":"Add"}}}', 'hold a dot'],
    ['{"version":1,"nodes":{},"view":{"camera":"orbt"}}', 'Did you mean "orbit"?'],
    ['{"version":1,"nodes":{},"view":{"pitch":91}}', 'must be at most 90, but is 91'],
    [withNode('{"tpye":"Add"}'), 'Did you mean "type"?'],
    [withNode('{"type":"Add","inputs":{"a":{"form":"b.c"}}}'), 'Did you mean "from"?'],
    [withNode('{"type":"Add","inputs":{"a":{"paramter":"b"}}}'), 'Did you mean "parameter"?'],
    [withNode('{"type":"Add","inputs":{"a":[1,2]}}'), 'a list of 3 numbers, { "from": … }, or { "parameter": … }'],
    [withNode('{"type":"Add","inputs":{"a":1e999}}'), 'This number is too large'],
    [withNode('{"type":"Add","inputs":{"a":NaN}}'), 'Numbers must be finite'],
  ])('rejects %j with one message', (text, words) => {
    expect(parseGraph(text).graph).toBeUndefined();
    expect(messagesOf(text)).toEqual([expect.stringContaining(words)]);
  });

  test('rejects a file past each limit with that one reason', () => {
    const nodes = Object.fromEntries(Array.from({ length: LIMITS.nodes + 1 }, (_, index) => [`n${index}`, 0]));
    const parameters = Object.fromEntries(
      Array.from({ length: LIMITS.declarations + 1 }, (_, index) => [`p${index}`, { type: 'float' }]),
    );
    expect(messagesOf(new Uint8Array(LIMITS.fileBytes + 1))).toEqual([expect.stringContaining('limit of 8 MB')]);
    expect(messagesOf('['.repeat(1_000_000))).toEqual([expect.stringContaining('nested 64 deep')]);
    expect(messagesOf(JSON.stringify({ version: 1, nodes }))).toEqual([expect.stringContaining('20001 nodes')]);
    expect(messagesOf(JSON.stringify({ version: 1, parameters, nodes: {} }))).toEqual([expect.stringContaining('500')]);
    expect(messagesOf('?\n'.repeat(100_000))).toHaveLength(100);
  });

  test('migrations run in turn from the version of the file', () => {
    const migrations = {
      1: ({ old, ...rest }) => ({ ...rest, renamed: old }),
      2: (file) => ({ ...file, added: true }),
    };
    expect(migrate({ version: 1, old: 5 }, migrations, 3)).toEqual({ version: 3, renamed: 5, added: true });
    expect(migrate({ version: 2 }, migrations, 3)).toEqual({ version: 3, added: true });
  });

  test("places the compiler's diagnostics at their socket, setting, node or path", () => {
    const error = { code: 'x', severity: 'error', message: '' } as const;
    const places = locateDiagnostics(TEXT, GRAPH, [
      { ...error, node: 'step', socket: 'character' },
      { ...error, node: 'zig', socket: 'mode', column: 3 },
      { ...error, node: 'zig', socket: 'unset' },
      { ...error, path: ['animator', 'layers', 0, 'initial'] },
      error,
    ]);
    const lines = TEXT.split('\n');
    const at = ({ line, column }) => line && lines[line - 1].slice(column - 1).split(':')[0];
    expect(places.map(at)).toEqual(['"character"', '"mode"', '"zig"', '"initial"', undefined]);
    expect(places[1].message).toContain('Column 3 of the formula');
  });

  test('accepts exactly what the schema does, whatever is done to a file', () => {
    fc.assert(
      fc.property(mutatedJson(GRAPH), (text) => {
        const valid = !text.includes('"__proto__":') && graphSchema.safeParse(JSON.parse(text)).success;
        expect(parseGraph(text).graph).toEqual(valid ? JSON.parse(text) : undefined);
      }),
      { numRuns: 600 },
    );
  });

  test('gives a graph or a placed error for any damage and any bytes', () => {
    fc.assert(
      fc.property(fc.oneof(damagedText(TEXT), mutatedJson(GRAPH), fc.uint8Array()), (source) => {
        const { graph, diagnostics } = parseGraph(source);
        const errors = diagnostics.filter(({ severity }) => severity === 'error');
        expect(errors.length === 0).toBe(graph !== undefined);
        for (const { line, column } of errors) expect(Math.min(line, column)).toBeGreaterThan(0);
      }),
      { numRuns: 1000 },
    );
  });
});

describe('writing a graph', () => {
  test('changes no byte of a canonical file, though its nodes and wires are wrong', () => {
    expect(stringifyGraph(parseGraph(TEXT).graph)).toBe(TEXT);
  });

  test("orders fields by the schema, and leaves users' tables in their own order", () => {
    const nodes = { b: { inputs: { y: 1, x: 2 }, label: undefined, type: 'T' }, a: { type: 'T' } };
    expect(stringifyGraph({ nodes, version: 1 }).replace(/\s/g, '')).toBe(
      '{"version":1,"nodes":{"b":{"type":"T","inputs":{"y":1,"x":2}},"a":{"type":"T"}}}',
    );
  });

  test('moving a node changes one line, in a subgraph too', () => {
    const body = (x) => ({ nodes: {}, layout: { nodes: { a: [x, 0], b: [1, 1] } } });
    const lines = (x) =>
      stringifyGraph({ version: 1, ...body(x), subgraphs: { s: { inputs: [], outputs: [], ...body(x) } } }).split('\n');
    const changed = lines(-1234.5).filter((line, index) => line !== lines(0)[index]);
    expect(changed.map((line) => line.trim())).toEqual(['"a": [-1234.5, 0],', '"a": [-1234.5, 0],']);
  });

  test('any graph that is read is written without loss, and the same way twice', () => {
    fc.assert(
      fc.property(mutatedJson(GRAPH), (text) => {
        const { graph } = parseGraph(text);
        fc.pre(graph !== undefined);
        const written = stringifyGraph(graph);
        expect(JSON.parse(written)).toEqual(JSON.parse(text));
        expect(stringifyGraph(parseGraph(written).graph)).toBe(written);
      }),
      { numRuns: 60 },
    );
  });
});
