import { readFileSync } from 'node:fs';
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
    ['a mark and CRLF', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['comments', CLEAN.replace('3f;', '3f; // 速度 “빠르기” {\n/* l’élan }\n*/')],
    ['no class', `Add this to your script:\n\n${MEMBERS}\n\nThat is all.\nCall Update()`],
  ])('with %s, imports as the clean script does', (_, source) => {
    expect(logicOf(source)).toEqual({ ...logicOf(CLEAN), findings: [] });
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
    ['', undefined, 'Paste the whole C# script'],
  ])('%#: are told with their line and a mend', (source, line, mend) => {
    const [error] = errorsOf(importScripts([source]));
    expect([error.line, error.message]).toEqual([line, expect.stringContaining(mend)]);
  });

  it('refuses an input that is no field', () => {
    expect(importScripts([CLEAN], { inputs: ['sped'] }).findings[0].message).toContain('Did you mean "speed"?');
  });
});

describe('what is not imported', () => {
  const FIELDS =
    'Rigidbody body; AudioSource sound; public AudioClip[] clips; public Text label; public Vector3[] route; float x; string mood = "calm";';
  const script = (line) =>
    `${FIELDS}\nvoid Update() { transform.Translate(0, 0, 1);\n${line}\n}\nIEnumerator Dash() { yield return null; } float Deep(float n) => Deep(n);`;

  it.each([
    ['body.AddForce(Vector3.up);', 'CharacterController.Move'],
    ['body.velocity = Vector3.up;', 'CharacterController.Move'],
    ['StartCoroutine(Dash());', 'count it down'],
    ['Invoke("Dash", 1);', 'count it down'],
    ['for (int i = 0; i < 3; i++) x += i;', 'Loops'],
    ['while (true) { }', 'Loops'],
    ['x = route[0].x;', 'list'],
    ['transform.Rotate(0, Random.Range(0, 9), 0);', 'replays exactly'],
    ['if (sound.isPlaying) transform.Translate(1, 0, 0);', 'depends on AudioSource'],
    ['if (mood == "cross") transform.Translate(1, 0, 0); mood = "cross";', 'enum'],
    ['transform.localScale = Vector3.one * 2;', 'not supported'],
    ['GameManager.Instance.Pause();', 'paste the script'],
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

  it('refuses a contact message only if it changes something', () => {
    const codeFor = (body) =>
      imported(`float x;\nvoid OnTriggerEnter(Collider other) { if (other.CompareTag("A")) ${body} }`).findings.map(
        ({ code }) => code,
      );
    expect(codeFor('x = 1;')).toContain('unsupported');
    expect(codeFor('print(1);')).not.toContain('unsupported');
  });
});

describe('hostile input', () => {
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

  it('gives a sound graph or findings for scripts whose words are swapped at random', () => {
    const texts = ['ClickMover', 'SmoothTurnMover', 'GuardMover'].map((name) =>
      readFileSync(`test/unity/scripts/${name}.cs`, 'utf8'),
    );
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
