import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { check } from '../../src/compiler/index.ts';
import { behaviour, endOf, errorsOf, graphOf, imported, importScripts } from './harness.ts';

const MEMBERS = `    public float speed = 3f;

    void Update()
    {
        float push = Input.GetAxis("Vertical") - 0.5f;
        if (push < 1 && speed > 0)
        {
            transform.Translate(0, 0, push * speed);
        }
    }`;
const CLEAN = `using UnityEngine;\npublic class Player : MonoBehaviour\n{\n${MEMBERS}\n}\n`;
const logicOf = (source) => {
  const { graph, findings } = importScripts([source]);
  return { findings, nodes: graph?.nodes, parameters: graph?.parameters };
};

describe('text as people copy it', () => {
  it.each([
    [
      'prose',
      `Let's make a class {really}. Here’s how (it's "easy");\n\n\`\`\`csharp\n${CLEAN}\`\`\`\nThe Update method runs each frame :-}\nUnity calls Update()\n1. Press play.`,
    ],
    [
      'typography',
      CLEAN.replace('"Vertical"', '“Vertical”')
        .replace(' - ', ' – ')
        .replaceAll('  ', '\u00a0\u00a0')
        .replace('3f;', '3f；\u200b'),
    ],
    ['entities', CLEAN.replaceAll('&', '&amp;').replace('<', '&lt;').replace('>', '&gt;')],
    [
      'line numbers',
      CLEAN.split('\n')
        .map((line, index) => `${index + 1} ${line}`)
        .join('\n'),
    ],
    ['a BOM and CRLF', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['comments', CLEAN.replace('3f;', '3f; // 速度 “빠르기” {\n/* l’élan }\n*/')],
    ['no class', `Add this to your script:\n\n${MEMBERS}\n\nThat is all.\nCall Update()`],
  ])('with %s, imports as the clean script does', (_, source) => {
    expect(logicOf(source)).toEqual({ ...logicOf(CLEAN), findings: [] });
  });

  const FRAGMENT = 'public class Player : MonoBehaviour\n{\n    void Start() { }\n';
  it.each([
    [
      'a whole method before the class',
      `First write this:\nvoid Update()\n{\n  if (x) {\n    Go();\n  }\n}\nHere is all of it:\n${CLEAN}`,
    ],
    [
      'statements after it',
      `${CLEAN}\nThis line moves it:\nif (push < 1)\n{\n  transform.Translate(0, 0, 1);\n}\n}\nThat is all.`,
    ],
    ['an earlier version', `${FRAGMENT}}\nNow add the rest.\n${CLEAN}`],
    ['an earlier version that is cut off', `${FRAGMENT}\nNow add the rest.\n${CLEAN}`],
    ['a later excerpt', `${CLEAN}\nLook again at the start.\npublic class Player : MonoBehaviour\n{\n  ...\n}`],
    [
      'no class, and a method that grows',
      `Start with this:\nvoid Update() { }\nThen read the axis:\npush = 2;\nAnd at last:\n${MEMBERS}`,
    ],
  ])('a page with %s imports the script, and says what it left out', (_, page) => {
    const { findings, ...logic } = logicOf(page);
    expect({ ...logic, findings: [] }).toEqual(logicOf(CLEAN));
    expect(findings).not.toEqual([]);
    expect(findings.filter(({ message }) => !message.includes('left out'))).toEqual([]);
  });

  it('warns that the encoding of a GBK script was guessed', () => {
    // "// 角色的移动速度，单位是米每秒"
    const comment = Buffer.from('2f2f20bdc7c9abb5c4d2c6b6afcbd9b6c8a3acb5a5cebbcac7c3d7c3bfc3eb0a', 'hex');
    const { findings, nodes } = logicOf(Buffer.concat([comment, Buffer.from(CLEAN)]));
    expect(findings).toMatchObject([{ code: 'encoding', severity: 'warning' }]);
    expect(nodes).toEqual(logicOf(CLEAN).nodes);
  });

  it('reads the wide space of Shift JIS before a comment', () => {
    const [before, after] = CLEAN.split('3f;');
    // A wide space, then "// 移動の速さを設定する"
    const comment = Buffer.from('81402f2f2088da93ae82cc91ac82b382f090dd92e882b782e9', 'hex');
    const { nodes } = logicOf(Buffer.concat([Buffer.from(`${before}3f;`), comment, Buffer.from(after)]));
    expect(nodes).toEqual(logicOf(CLEAN).nodes);
  });

  it('lists the fields that a lone method uses', () => {
    const { graph, findings } = importScripts(['void Update() {\n  controller.Move(Vector3.right * pace);\n}']);
    expect(graph.parameters).toEqual({ pace: { type: 'float', default: 0 } });
    expect(findings).toMatchObject([{ code: 'fill-in', line: 2 }]);
  });
});

describe('mistakes', () => {
  it.each([
    [CLEAN.replace('transform', 'transfrom'), 11, 'Did you mean "transform"?'],
    [CLEAN.replace('GetAxis', 'GetAxsi'), 8, 'Did you mean "GetAxis"?'],
    [CLEAN.replace('* speed', '* sped'), 11, 'Did you mean "speed"?'],
    [CLEAN.replace('float push', 'flaot push'), 8, 'Did you mean "float"?'],
    [CLEAN.replace('        }\n', ''), 10, 'Add the missing "}"'],
    [CLEAN.replace('        {\n', ''), 11, 'Add the missing "{"'],
    [CLEAN.replace('0.5f;', '0.5f'), 8, '";"'],
    [CLEAN.replace('public float', 'public flaot'), 4, 'Did you mean "float"?'],
    [CLEAN.replace('float speed', 'float speeed').replace('0.5f', 'speed'), 4, 'Did you mean "speed" here?'],
    [CLEAN.replace('MonoBehaviour', 'MonoBehavior'), 2, 'Did you mean "MonoBehaviour"?'],
    [CLEAN.replace('3f;', '3f; CharacterControler body;'), 4, 'Did you mean "CharacterController"?'],
    [CLEAN.replace('speed > 0', 'speed != '), 9, 'A value is missing after "!="'],
    [CLEAN.replace('speed > 0)', 'speed > 0'), 9, '")" is missing'],
    [CLEAN.replace('speed);', 'speed;'), 11, '")" is missing'],
    [CLEAN.replace('transform.Translate(0, 0, push * speed);', 'push == speed;'), 11, 'To assign, write "="'],
    [CLEAN.replace('public class', 'public clas'), 2, 'public class Name'],
    [CLEAN.replace('        }\n    }', '        }\n    void LateUpdate() { }\n}'), 13, 'LateUpdate is inside Update'],
    [CLEAN.replace('3f;', '3f\n// Each frame.').replace('speed);', 'speed;'), 4, '";" is missing'],
    ['', undefined, 'Paste the whole C# script'],
  ])('%#: are reported with their line and a fix', (source, line, fix) => {
    const [error] = errorsOf(importScripts([source]));
    expect([error.line, error.message]).toEqual([line, expect.stringContaining(fix)]);
  });

  it('reports one typo in a working script on its own line, 9 times in 10', () => {
    const TYPOS: [RegExp, string | ((...parts: string[]) => string)][] = [
      [/;(?=\s*$)/, ''],
      [/\)(?=[^)]*$)/, ''],
      [/\(/, ''],
      [/(?<=\w), /, ' '],
      [/"(?=\))/, ''],
      [/(?<=[<>=*] )[\w.]+(?=[);])/, ''],
      [/(?<=^\s*[\w.]+ )=(?= )/, '=='],
      [/\b(float|Vector3|bool|void)\b/, (word) => word[0] + word[2] + word[1] + word.slice(3)],
      [/(?<=\.)[A-Za-z]{6,}/, (word) => word.slice(0, 3) + word.slice(4)],
      [/(?<=[(*+] ?)[a-z]\w{4,}/, (word) => word.slice(0, 2) + word.slice(3)],
    ];
    const scripts = ['test/unity/scripts', 'test/fixtures/import'].flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => /^(?!Prose).*\.cs$/.test(name))
        .map((name) => readFileSync(`${folder}/${name}`, 'utf8').split('\n')),
    );
    const cases = scripts.flatMap((lines) =>
      lines.flatMap((line, index) =>
        /^using|\/\//.test(line)
          ? []
          : TYPOS.filter(([pattern]) => pattern.test(line)).map(([pattern, slip]) => ({
              text: lines.with(index, line.replace(pattern, slip)).join('\n'),
              line: index + 1,
            })),
      ),
    );
    const sample = fc.sample(fc.noBias(fc.constantFrom(...cases)), 150);
    const misses = sample.filter(({ text, line }) => importScripts([text]).findings[0]?.line !== line);
    expect(misses.length / sample.length).toBeLessThanOrEqual(0.1);
  });

  it('refuses an input that is no field', () => {
    expect(importScripts([CLEAN], { inputs: ['sped'] }).findings[0].message).toContain('Did you mean "speed"?');
  });
});

describe('what is not imported', () => {
  const FIELDS =
    'AudioSource sound; public AudioClip[] clips; public Text label; List<Vector3> trail = new(); float x;';
  const script = (line) =>
    `${FIELDS}\nvoid Update() { transform.Translate(0, 0, 1);\n${line}\n}\n float Deep(float n) => Deep(n);`;

  it.each([
    ['while (true) { x++; }', '64 iterations'],
    ['trail.Add(Vector3.up);', 'fixed length'],
    ['transform.Rotate(0, Mathf.PerlinNoise(x, 0), 0);', 'sines'],
    ['goto end;', 'not supported'],
    ['transform.position.y = 2;', 'copy'],
  ])('%s is an error, and the rest still plays with the gap marked', (line, advice) => {
    const { graph, ...result } = imported(script(line));
    expect(errorsOf(result)).toMatchObject([{ line: 5, message: expect.stringContaining(advice) }]);
    expect(Object.values(graph.nodes).map(({ label }) => label)).toContain('Gap: line 5');
    expect(errorsOf({ findings: check(graph).diagnostics })).toEqual([]);
  });

  it('refuses recursion', () => {
    expect(errorsOf(imported(script('x = Deep(1);')))).toMatchObject([
      { line: 7, message: expect.stringContaining('calls itself') },
    ]);
  });

  it.each([
    'Debug.Log($"at {transform.position}" + x);',
    'if (!sound.isPlaying) sound.PlayOneShot(clips[Random.Range(0, clips.Length)]);',
    'label.text = "Speed " + x.ToString("F1");',
    'Cursor.lockState = CursorLockMode.Locked;',
    'Camera.main.fieldOfView = Mathf.Lerp(Camera.main.fieldOfView, 70, 0.1f);',
    'for (int i = 0; i < 3; i++) Debug.DrawRay(Vector3.up * i, Vector3.up, Color.red);',
    'GetComponent<Renderer>().material.color = new Color(1, 0, 0);',
  ])('%s is skipped and listed', (line) => {
    const { graph, findings } = imported(script(line));
    expect(findings.filter((finding) => finding.line === 5)).toMatchObject([{ code: 'skipped' }]);
    expect(graph.nodes).toEqual(graphOf(script('')).nodes);
  });

  it("still runs a skipped call's arguments", () => {
    expect(endOf('int count; void Update() { Debug.Log(count++); }').count).toBe(1);
  });
});

describe('bad input', () => {
  const doubling = Array.from(
    { length: 40 },
    (_, index) => `float F${index}(float a) => F${index + 1}(a) + F${index + 1}(a + 1);`,
  );

  it.each([
    ['a huge file', 'a'.repeat(5e6)],
    ['deep brackets', behaviour(`float x; void Update() { x = ${'('.repeat(3000)}1${')'.repeat(3000)}; }`)],
    ['a long sum', behaviour(`float x; void Update() { x = x${' + x'.repeat(3000)}; }`)],
    [
      'calls that double',
      behaviour(`float x; ${doubling.join('\n')} float F40(float a) => a; void Update() { x = F0(x); }`),
    ],
    ['too many nodes', behaviour(`void Update() { ${'transform.Rotate(0, 1, 0);\n'.repeat(2000)} }`)],
  ])('refuses %s', (_, source) => {
    expect(importScripts([source])).toMatchObject({ findings: [{ code: 'too-large' }] });
  });

  it('gives a valid graph or findings for scripts whose words are swapped at random', () => {
    const files = [
      ...['ClickMover', 'SmoothTurnMover', 'GuardMover'].map((name) => `test/unity/scripts/${name}.cs`),
      ...['CoLunge', 'HitLanding', 'ArrayRoute', 'CameraRig', 'TriggerMud', 'Listener'].map(
        (name) => `test/fixtures/import/${name}.cs`,
      ),
    ];
    const texts = files.map((file) => readFileSync(file, 'utf8'));
    const scripts = texts.map((text) => text.match(/"[^"]*"|[\w]+(?:\.\d+f)?|\s+|[-+*=!&|<>]+|./g));
    const kindOf = (token) => (/^[\w"]/.test(token) ? 'word' : /^[-+*=!&|<>]/.test(token) ? 'operator' : 'sign');
    const pool = [
      ...new Set([...scripts.flat(), 'null', 'this', 'default', 'int', 'constructor', '??', '/', '%', '++']),
    ];
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(fc.constantFrom(...scripts), fc.noBias(edits), (tokens, swaps) => {
        const changed = [...tokens];
        for (const [where, what] of swaps) {
          const alike = pool.filter((token) => kindOf(token) === kindOf(tokens[where % tokens.length]));
          if (kindOf(alike[0]) !== 'sign' || what % 8 === 0)
            changed[where % tokens.length] = alike[what % alike.length];
        }
        const { graph, ...result } = importScripts([changed.join('')]);
        if (graph) expect(errorsOf({ findings: check(graph).diagnostics })).toEqual([]);
        else expect(errorsOf(result)).not.toEqual([]);
      }),
      { numRuns: 100, endOnFailure: true },
    );
  });

  it('gives findings for any bytes', () => {
    fc.assert(
      fc.property(
        fc.uint8Array({ maxLength: 300 }),
        (bytes) => void expect(errorsOf(importScripts([bytes]))).not.toEqual([]),
      ),
      { numRuns: 50 },
    );
  });
});

describe('flags in an int', () => {
  it('are set, cleared and toggled by a fixed mask', () => {
    const int = fc.integer({ min: -300, max: 300 });
    fc.assert(
      fc.property(int, int, (flags, mask) => {
        const code = `public int flags = ${flags}; int both, either, one;
          void Update() { both = flags & ${mask}; either = ${mask} | flags; one = flags; one ^= ${mask}; }`;
        expect(endOf(code)).toMatchObject({ both: flags & mask, either: flags | mask, one: flags ^ mask });
      }),
      { numRuns: 20 },
    );
  });

  it.each(['&=', '<<='])('are refused at the line of a %s by a number that is not fixed', (operator) => {
    const code = `public int mask = 1; int flags = 3;
      void Update() {
        flags ${operator} mask;
        transform.Translate(flags, 0, 0);
      }`;
    expect(errorsOf(imported(code))).toMatchObject([{ line: 5 }]);
  });
});
