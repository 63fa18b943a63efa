import fc from 'fast-check';

// Random methods, each written both in C# and in JavaScript. The JavaScript is the oracle, and shares no code with the importer.

const both = (text) => ({ cs: text, js: text });
const join = (template, ...parts) => ({
  cs: template(...parts.map(({ cs }) => cs)),
  js: template(...parts.map(({ js }) => js)),
});
const of = (template, ...arbitraries) => fc.tuple(...arbitraries).map((parts) => join(template, ...parts));
const differing = (cs, js, ...arbitraries) =>
  fc.tuple(...arbitraries).map((parts) => ({ cs: join(cs, ...parts).cs, js: join(js, ...parts).js }));
const words = (...texts) => fc.constantFrom(...texts).map(both);
const small = { depthSize: 'medium', maxDepth: 2 };

/** `calls` names the methods that it may call, so that none recurses. */
function statements(calls, returned) {
  const { body } = fc.letrec((tie) => ({
    int: fc.oneof(
      small,
      words('n', 'm', '2', '3', '7'),
      words('n++', '--m'),
      of((a, op, b) => `(${a} ${op} ${b})`, tie('int'), words('+', '-'), tie('int')),
      differing(
        (a) => `(${a} / 3)`,
        (a) => `Math.trunc(${a} / 3)`,
        tie('int'),
      ),
      of((a) => `(${a} % 5)`, tie('int')),
      differing(
        (a) => `(int)(${a})`,
        (a) => `Math.trunc(${a})`,
        tie('float'),
      ),
    ),
    float: fc.oneof(
      small,
      fc.oneof(words('a', 'b', 'local', 'v.x', 'v.y', '0.5', '(a)', '(local)'), tie('int')),
      of((a, op, b) => `${a} ${op} ${b}`, tie('float'), words('+', '-'), tie('float')),
      of((a, b) => `${a} * ${b}`, words('a', 'v.y', '(b)', '-local'), words('half', '0.25')),
      of((c, a, b) => `(${c} ? ${a} : ${b})`, tie('bool'), tie('float'), tie('float')),
      differing(
        (a, b) => `Mathf.Max(${a}, ${b})`,
        (a, b) => `Math.max(${a}, ${b})`,
        tie('float'),
        tie('float'),
      ),
      of((name, a) => `(${name} += ${a})`, words('a', 'local'), tie('float')),
      ...calls.map((name) => of((a) => `${name}(${a})`, tie('float'))),
    ),
    bool: fc.oneof(
      small,
      words('flag', '!flag', '(flag)'),
      of((a, op, b) => `${a} ${op} ${b}`, tie('float'), words('<', '>', '<=', '!='), tie('float')),
      of((a, op, b) => `${a} ${op} ${b}`, tie('bool'), words('&&', '||'), tie('bool')),
      of((a) => `!(${a})`, tie('bool')),
    ),
    exit: returned ? of((a) => `return ${a};`, tie('float')) : words('return;'),
    statement: fc.oneof(
      small,
      of(
        (name, op, a) => `${name} ${op} ${a};`,
        words('a', 'b', 'local', 'v.x', 'v.y'),
        words('=', '+=', '-='),
        tie('float'),
      ),
      differing(
        (a) => `transform.Translate(${a}, 0, 0);`,
        (a) => `walk(${a});`,
        tie('float'),
      ),
      fc.constant({ cs: 'b = transform.position.x;', js: 'b = x;' }),
      of((a) => `flag = ${a};`, tie('bool')),
      of((a) => `n = ${a};`, tie('int')),
      of((c, a) => `if (${c}) { ${a} }`, tie('bool'), tie('body')),
      differing(
        (c, exit, a) => `for (int i = 0; i < 2; i++) { if (${c}) ${exit} pair[i] += ${a}; a = pair[n * n % 2]; }`,
        (c, exit, a) => `for (let i = 0; i < 2; i++) { if (${c}) ${exit} pair[i] += ${a}; a = pair[n * n % 2]; }`,
        tie('bool'),
        fc.oneof(tie('exit'), words('break;', 'continue;')),
        tie('float'),
      ),
      of((c, a, b) => `if (${c}) { ${a} } else { ${b} }`, tie('bool'), tie('body'), tie('body')),
      of((c, a, exit) => `if (${c}) { ${a} ${exit} }`, tie('bool'), tie('body'), tie('exit')),
      of(
        (a, c, b, exit, d) =>
          `switch (n % 3) { case 0: ${a} if (${c}) break; ${b} ${exit} default: break; case 1: case -1: ${d} break; }`,
        tie('body'),
        tie('bool'),
        tie('body'),
        fc.oneof(tie('exit'), words('break;')),
        tie('body'),
      ),
    ),
    body: fc
      .array(tie('statement'), { minLength: 1, maxLength: 3 })
      .map((all) => join((...lines) => lines.join('\n'), ...all)),
  }));
  return body;
}

const WRAP = 'pair[0] %= 16; pair[1] %= 16; a %= 16; b %= 16; n %= 50; v.x %= 16; v.y %= 16;';

export const programs = fc.tuple(statements(['Helper'], false), statements([], true)).map(([main, helper]) => ({
  cs: `float a = 1.5f, b = -2; int n = 4, m = 9; bool flag; Vector3 v; float[] pair = { 1, 2 }; public float half = 0.5f;
    float Helper(float local) { ${helper.cs} return local; }
    void Update() { float local = 0.75f; ${main.cs} }
    void LateUpdate() { ${WRAP} }`.replace(/(\d\.\d+)(?![\df])/g, '$1f'),
  js: `let a = 1.5, b = -2, n = 4, m = 9, flag = false, x = 0;
    const v = { x: 0, y: 0 }, half = 0.5, pair = [1, 2], walk = (by) => (x += by);
    function Helper(local) { ${helper.js} return local; }
    function Update() { let local = 0.75; ${main.js} }
    return () => { Update(); ${WRAP} return { a, b, n, m, flag: +flag, 'v.x': v.x, 'v.y': v.y, 'position.x': x }; };`,
}));
