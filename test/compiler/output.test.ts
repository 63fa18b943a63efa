import { readFileSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import * as runtime from '../../src/runtime/index.ts';
import { parseScenario, runScenario } from '../../src/testing/index.ts';
import { advance, bundled, BUNDLED, compiled, graphOf, node, output } from '../graph-kit.ts';
import { dice, randomGraph, randomMachine } from './random-graphs.ts';

const sourceOf = (graph) => compiled(graph).typescript().code;
const bodyOf = (graph) => String(compiled(graph).program.bind);

function load(code) {
  const exports = {};
  new Function(
    'exports',
    'require',
    ts.transpile(code, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 }),
  )(exports, () => runtime);
  return exports.default;
}

function typeErrors(sources) {
  const options = {
    strict: true,
    noUnusedLocals: true,
    noUnusedParameters: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    types: [],
    lib: ['lib.es2023.d.ts'],
    paths: { 'locograph/runtime': [`${process.cwd()}/src/runtime/index.ts`] },
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (file) => sources[Number(/^exported(\d+)\.ts$/.exec(file)?.[1])] ?? readFile(file);
  const program = ts.createProgram(
    sources.map((_, index) => `exported${index}.ts`),
    options,
    host,
  );
  return ts.getPreEmitDiagnostics(program).map((error) => ts.formatDiagnostic(error, host));
}

function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed);
  return typeof value === 'object'
    ? Object.fromEntries(
        Object.entries(value)
          .reverse()
          .map(([key, entry]) => [key, reversed(entry)]),
      )
    : value;
}

describe.each(BUNDLED)('the module of %s', (name) => {
  it('is as it was committed', () => expect(sourceOf(bundled(name))).toMatchFileSnapshot(`../snapshots/${name}.ts`));

  it('has the same bytes whatever the order of the keys in the file, and with no layout', () => {
    const { layout, ...logic } = bundled(name);
    expect(sourceOf(reversed(logic))).toBe(sourceOf(bundled(name)));
  });
});

describe('exported modules', () => {
  it('run exactly as the linked programs do', () => {
    const files = readdirSync('test/fixtures/reference').filter((file) => file.endsWith('.json'));
    expect(files).toHaveLength(15);
    for (const file of files) {
      const { program, typescript } = compiled(bundled(file.split('.')[0]));
      const { scenario } = parseScenario(readFileSync(`test/fixtures/reference/${file}`));
      expect(runScenario(load(typescript().code), scenario!).trace).toEqual(runScenario(program, scenario!).trace);
    }
  });

  it('are clean under strict TypeScript, for random and chunked graphs too', () => {
    const random = [10, 20, 30, 40, 50, 60, 70, 80, 400].map((size) => randomGraph(dice(size), size));
    random.push(...[4, 30].map((size) => randomMachine(dice(size), size)));
    // Its names are also members of Object.
    const shadowing = JSON.parse(
      JSON.stringify(bundled('click-to-move'))
        .replaceAll('"walkSpeed"', '"valueOf"')
        .replaceAll('"forceRotate"', '"toString"')
        .replaceAll('"SetDestination"', '"constructor"')
        .replaceAll('"Speed"', '"hasOwnProperty"'),
    );
    expect(
      typeErrors(
        [...BUNDLED.map(bundled), shadowing, { version: 1, nodes: { end: output(undefined) } }, ...random].map(
          (graph) => sourceOf(JSON.parse(JSON.stringify(graph))),
        ),
      ),
    ).toEqual([]);
  });

  it("know each node's lines", () => {
    const { code, lines } = compiled(bundled('manual-gravity')).typescript();
    const ofMove = lines.get('move')!.map((line) => code.split('\n')[line - 1].trim());
    expect(ofMove).toEqual(expect.arrayContaining(['// CharacterMove: move', 'world.moveCapsule(query);']));
  });

  it.each(BUNDLED)("put each line of %s that does work under its own node's comment", (name) => {
    const { code, lines } = compiled(bundled(name)).typescript();
    const source = code.split('\n');
    const owners = new Map([...lines].flatMap(([path, numbers]) => numbers.map((number) => [number - 1, path])));
    const misplaced = [];
    let heading;
    source.forEach((line, index) => {
      if (/^\s*\/\/ \w+: /.test(line)) heading = owners.get(index);
      const onlyPasses = /^\s*(let \w+: \w+|((const|let) )?\w+ = -?[\w.]+(\[[^\]]+\]( !== 0)?)?);$/.test(line);
      if (owners.has(index) && !onlyPasses && owners.get(index) !== heading) misplaced.push(line);
    });
    expect(misplaced).toEqual([]);
  });

  it('name a shared value after neither node, and each argument of the animator', () => {
    const code = sourceOf(bundled('camera-relative'));
    expect(code).toContain('const verticalMore = verticalKeys + reach;');
    expect(code).toContain('animation[MOVE_Y_PARAMETER] = localZ;');
  });

  it('give an effect the lines that store what it writes', () => {
    const { code, lines } = compiled(bundled('camera-relative')).typescript();
    expect(
      lines
        .get('showX')!
        .map((line) => code.split('\n')[line - 1])
        .join(),
    ).toContain('ANIMATOR_MOVE_X] = localX');
  });

  it("keep users' text as text", () => {
    const piece = fc.constantFrom(
      '\n',
      '\r',
      '\u2028',
      '\u202e',
      '\ud800',
      '*/',
      '//',
      "'",
      '"',
      '`',
      '${',
      '\\',
      '</script>',
      '@ts-nocheck',
      'hacked()',
      ';',
      'state',
      'class',
      'constructor',
      '歩く',
      '7',
      ' ',
    );
    const text = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''));
    const name = text.map((each) => each.replace(/[./\n\r]/g, '-'));
    fc.assert(
      fc.property(text, name, name, (label, word, id) => {
        const graph = {
          version: 1,
          name: label,
          parameters: { [word]: { type: 'float', default: 2 } },
          variables: { [word]: { type: 'float' } },
          commands: { [word]: { arguments: [{ name: word, type: 'float' }] } },
          controls: { [word]: { positive: ['KeyW'] } },
          nodes: {
            [id]: { ...node('GetAxis', { rate: { parameter: word } }, { axis: word }), label },
            keep: node('SetVariable', { value: { from: `${id}.value` } }, { name: word }),
            args: node('Arguments', {}, { command: word }),
            turn: node('SetYaw', { yaw: `args.${word}` }),
            end: output('keep.character'),
            command: output('turn.character', word),
          },
        };
        const { program, typescript } = compiled(graph);
        const { code } = typescript();
        expect(code).not.toMatch(/<\/script|^[^'\n]*\/\/.*@|[\u2028\u202e\r]/m);
        for (const controller of [program, load(code)].map((each) => runtime.createController(each))) {
          controller.press('KeyW');
          controller.step(0.25);
          controller.commands[word](90);
          expect([controller.program.name, controller.variables[word], Math.round(controller.yaw)]).toEqual([
            label,
            0.5,
            90,
          ]);
        }
      }),
      { numRuns: 60 },
    );
  });
});

describe('the optimizer', () => {
  const count = (graph, pattern) => bodyOf(graph).match(pattern)?.length ?? 0;
  const angle = { parameters: { angle: { type: 'float' } }, variables: { v: { type: 'float' } } };
  const keep = (value, more = {}) => node('SetVariable', { value, ...more }, { name: 'v' });

  it('folds constants', () => {
    expect(
      bodyOf(
        graphOf(
          {
            root: node('Sqrt', { value: 49 }),
            twice: node('Multiply', { a: 'root.result', b: 2 }),
            keep: keep('twice.result'),
          },
          angle,
        ),
      ),
    ).toMatch(/\] = 14;/);
  });

  it('shares what two nodes both work out', () => {
    const sine = node('Sin', { angle: '$angle' });
    expect(
      count(
        graphOf(
          { a: sine, b: sine, sum: node('Add', { a: 'a.result', b: 'b.result' }), keep: keep('sum.result') },
          angle,
        ),
        /computeSin\(/g,
      ),
    ).toBe(1);
  });

  it('drops what is overwritten, and state that nothing reads', () => {
    const graph = graphOf(
      {
        damp: node('SmoothDamp', { target: '$angle' }),
        first: keep('damp.result'),
        second: keep(1, { character: 'first.character' }),
      },
      angle,
    );
    expect([count(graph, /parameters\[/g), compiled(graph).program.state]).toEqual([0, { 'variable.v': 0 }]);
  });

  it('sinks a query into the branch that needs it', () => {
    const graph = graphOf(
      { key: node('GetKey'), ray: node('Raycast'), keep: keep('ray.distance', { when: 'key.held' }) },
      angle,
    );
    let casts = 0;
    const controller = runtime.createController(compiled(graph).program, {
      world: { ...runtime.flatWorld, cast: () => void casts++ },
    });
    advance(controller, 1);
    controller.press('Space');
    advance(controller, 0.5);
    expect(casts).toBe(30);
  });

  it('proves a character upright only where it is', () => {
    expect(compiled(bundled('camera-relative')).program.fixed).toEqual(['rotation.x', 'rotation.z']);
    expect(compiled(graphOf({ tilt: node('Rotate', { pitch: 1, yaw: 1 }) })).program.fixed).toEqual([]);
  });

  it('needs one atan2 for smooth-turn, and none for camera-relative', () => {
    expect(['smooth-turn', 'camera-relative'].map((name) => count(bundled(name), /computeAtan2\(/g))).toEqual([1, 0]);
  });
});

describe('a chain of 5,000 nodes compiles and runs', () => {
  const chain = (link, last) =>
    graphOf(
      {
        key: node('GetKey'),
        n0: link('$one'),
        ...Object.fromEntries(Array.from({ length: 4999 }, (_, index) => [`n${index + 1}`, link(`n${index}`)])),
        last,
      },
      { parameters: { one: { type: 'float', default: 1 } } },
    );
  const from = (source, socket) =>
    source === '$one'
      ? socket === 'character'
        ? {}
        : { a: source }
      : { [socket]: `${source}.${socket === 'a' ? 'result' : socket}` };

  it.each([
    [
      'of sums',
      chain((source) => node('Add', { ...from(source, 'a'), b: '$one' }), node('SetCamera', { yaw: 'n4999.result' })),
      ({ camera }) => camera.yaw,
      5001,
    ],
    [
      'of effects under one condition',
      chain(
        (source) => node('Translate', { ...from(source, 'character'), motion: [1, 0, 0], when: 'key.held' }),
        node('Translate', { character: 'n4999.character' }),
      ),
      ({ position }) => position[0],
      5000,
    ],
  ])('%s', (_, graph, read, expected) => {
    const controller = runtime.createController(compiled(graph).program);
    controller.press('Space');
    controller.step(0.1);
    expect(read(controller)).toBe(expected);
  });
});
