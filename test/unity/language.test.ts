import { describe, expect, it } from 'vitest';
import { behaviour, columnsOf, endOf, graphOf, imported, near, typesIn } from './harness.ts';

describe('expressions', () => {
  it.each([
    ['7 / 2 + 7 / 2f', 6.5],
    ['-seven / 2', -3],
    [
      'Vector3.Angle(Vector3.forward, Vector3.left * x) * Mathf.Sign(Vector3.Dot(Vector3.up, Vector3.Cross(Vector3.forward, Vector3.left * x)))',
      -90,
    ],
    ['(true ? 1 : 0.5f) / 2', 0.5],
    ['seven * seven / 49', 1],
    ['-seven % 4', -3],
    ['(int)(-x * 1.5f) + (float)seven / 2', 0.5],
    ['Mathf.Max(seven, 2) / 2 + Mathf.RoundToInt(x) / 4', 3],
    ['Mathf.Abs(x * seven)', 17.5],
    ['(x) - seven * 2', -11.5],
    ['Both(x < seven, seven > x) ? 1 : 0', 1],
    ['(int)Gait.Run * 10 + (Gait.Dash - Gait.Walk)', 56],
    ['seven switch { < 0 => 1, 1 or 2 => 2, > 5 and < 9 when x > 0 => 3, _ => 4 }', 3],
    ['none < 1 || none >= 1 || none + 1 > 0 || none == 0 ? 1 : 0', 0],
    ['none != 0 && some - 1 <= 3 && some.HasValue ? (none ?? some.Value) : 9', 4],
    ['none is null || x < 0 ? none.GetValueOrDefault(6) : 0', 6],
    ['((Vector2)new Vector3(3, 4, x)).magnitude + Vector2.one.sqrMagnitude', 7],
    ['new Vector3 { z = x }[2] + Vector2.SignedAngle(Vector2.right, Vector2.up)', 92.5],
    ['(Quaternion.Euler(0, -30, 0) * Quaternion.identity).eulerAngles.y', 330],
    ['Quaternion.Slerp(Quaternion.identity, Quaternion.AngleAxis(x * 32, Vector3.up), 0.25f).eulerAngles.y', 20],
    ['(seven & 2) + (1 << 3) + System.Math.Sign(x - x)', 10],
    ['Scaled(by: 3, value: x) + Scaled(1)', 9.5],
  ])('%s is %d', (expression, out) => {
    const script = `enum Gait { Walk, Run = 5, Dash }
      public int seven = 7; public float x = 2.5f; float? none, some = 4; float result;
      bool Both(bool a, bool b) => a && b;
      static float Scaled(float value, float by = 2) { return value * by; }
      void Update() { result = ${expression}; }`;
    expect(endOf(script).result).toBeCloseTo(out, 6);
  });
});

describe('statements', () => {
  it('copies structs, and passes ref and out by reference', () => {
    const end =
      endOf(`Vector3 a = new(1, 2, 3), b; float total; struct Pair { public float x, y; public void Swap() { var t = x; x = y; y = t; } }
      Pair kept;
      void Change(Vector3 copy, ref Vector3 same, out float sum) { copy.x = 9; same.y = 0; sum = copy.x + copy.y + a.y; }
      void Update() {
        b = a; Change(a, ref a, out total); b.z = -1;
        var pair = new Pair { x = 1, y = 2 }; kept = pair; pair.x = 5; kept.Swap();
        transform.position.Set(5, 5, 5);
      }`);
    expect(end).toMatchObject({
      'a.x': 1,
      'a.y': 0,
      'a.z': 3,
      'b.y': 2,
      'b.z': -1,
      total: 11,
      kept_x: 2,
      kept_y: 1,
      'position.x': 0,
    });
  });

  it('lets a method fill an array that it is given', () => {
    expect(
      endOf(
        'float[] pair = { 1, 2 }; void Double(float[] all) { for (int i = 0; i < all.Length; i++) all[i] *= 2; } void Update() => Double(pair);',
      ),
    ).toMatchObject({ pair_0: 2, pair_1: 4 });
  });

  it('runs a property for each read and write of a compound assignment', () => {
    const end = endOf(`float stamina = 3, reads; public int Jumps { get; private set; } = 2;
      float Stamina { get { reads++; return stamina; } set => stamina = Mathf.Clamp(value, 0, 5); }
      void Update() { Stamina += 4; Stamina -= 1; Jumps--; }`);
    expect(end).toMatchObject({ stamina: 4, reads: 2, Jumps: 1 });
  });

  it('changes only a copy through an automatic property or a readonly field', () => {
    const end = endOf(`Vector3 Way { get; set; } readonly Vector3 kept = new(3, 0, 0); float sum;
      void Update() { Way += Vector3.one; Way.Normalize(); kept.Normalize(); sum = Way.x + kept.x; }`);
    expect(end.sum).toBe(4);
  });

  it('runs Awake, Start and the four updates in order, whatever their order in the text', () => {
    const methods = ['LateUpdate', 'Start', 'OnAnimatorMove', 'Update', 'Awake', 'FixedUpdate'];
    const script = methods.map((name, index) => `void ${name}() { order = order * 10 + ${index + 1}; }`).join('\n');
    expect(endOf(`int order; ${script}`, { rate: 50, seconds: 0.02 }).order).toBe(526431);
  });

  it('follows #if, namespaces, base classes and static helpers', () => {
    const end = endOf(`#define FAST
      using static UnityEngine.Mathf;
      namespace Game.Actors {
        static class Tuning { public const float Step = 2; public static float Twice(float x) => x * Step; }
        public class Mover : MonoBehaviour { protected float pace = Sqrt(9); protected virtual void Update() { pace = Next(); } protected virtual float Next() => 0; }
        public class Runner : Mover {
          protected override float Next() => Tuning.Twice(pace);
          protected override void Update() {
            base.Update();
      #if UNITY_EDITOR || !FAST
            pace = -1; {
      #elif FAST && !UNITY_ANDROID
            pace += 1;
      #else
            pace = -2;
      #endif
          }
        }
      }`);
    expect(end.pace).toBe(7);
  });
});

describe('fields', () => {
  it('makes parameters of unwritten inspector fields, with their sliders, and variables of the rest', () => {
    const graph = graphOf(
      `[Header("Feel")] [Range(0f, 9.5f), Tooltip("How fast.")] public float speed = 2 * 3;
      [SerializeField] private Vector3 axis = Vector3.up * 2;
      public float written = 1, wind; float hidden = 4; const float Fixed = 5;
      void Update() { written += speed + hidden + Fixed + axis.y + wind; }`,
      { inputs: ['wind'] },
    );
    expect(graph.parameters).toEqual({
      speed: { type: 'float', default: 6, min: 0, max: 9.5, description: 'How fast.', group: 'Feel' },
      axis: { type: 'vector', default: [0, 2, 0], group: 'Feel' },
    });
    expect(graph.variables).toEqual({ written: { type: 'float', default: 1 }, hidden: { type: 'float', default: 4 } });
    expect(graph.inputs).toEqual({ wind: { type: 'float' } });
  });

  it('keeps apart the fields of two scripts, and lets one read the other', () => {
    const scripts =
      behaviour(
        'public float speed = 2; public Boost boost; void Update() { transform.Translate(0, 0, speed * boost.speed); }',
      ) + behaviour('public float speed = 3; void Update() { }', 'Boost');
    expect(Object.keys(graphOf(scripts).parameters)).toEqual(['speed', 'Boost_speed']);
    expect(endOf(scripts)['position.z']).toBe(6);
  });

  it('takes names that JavaScript or a formula has as ordinary names', () => {
    const end = endOf(
      'public float constructor = 2, dt = 3, pi = 4; float __proto__, toString; void Update() { toString = __proto__ += constructor * dt + pi; }',
    );
    expect(end.toString).toBe(10);
  });

  it('gives a command the length of the last step', () => {
    const script = 'public void Push(float speed) { transform.position += Vector3.right * speed * Time.deltaTime; }';
    expect(endOf(script, { seconds: 1, events: [{ at: 0.5, call: 'Push', args: [4] }] })).toMatchObject(
      near({ 'position.x': 0.4 }),
    );
  });
});

describe('SmoothDamp', () => {
  /** Unity's documented formula, with a smoothing time of 0.5 s at ten steps a second. */
  function damp(current, goal, rate) {
    const decay = 1 / (1 + 0.4 + 0.48 * 0.16 + 0.235 * 0.064);
    const impulse = (rate + 4 * (current - goal)) * 0.1;
    return [goal + (current - goal + impulse) * decay, (rate - 4 * impulse) * decay];
  }
  const CALL = 'x = Mathf.SmoothDamp(x, 10, ref rate, 0.5f);';

  it.each([
    [
      'keeps a velocity that nothing else uses in its node',
      `if (++step % 2 == 0) ${CALL}`,
      'SmoothDamp',
      (step, state) => (step % 2 ? state : damp(state[0], 10, state[1])),
    ],
    [
      'shares a velocity between two calls',
      CALL + CALL,
      'Spring',
      (_, [x, rate]) => ((next) => damp(next[0], 10, next[1]))(damp(x, 10, rate)),
    ],
    [
      'lets the script reset the velocity',
      `if (++step == 3) rate = 0; ${CALL}`,
      'Spring',
      (step, [x, rate]) => damp(x, 10, step === 3 ? 0 : rate),
    ],
    [
      'holds still after an early return',
      `if (++step < 3) return; ${CALL}`,
      'SmoothDamp',
      (step, state) => (step < 3 ? state : damp(state[0], 10, state[1])),
    ],
  ])('%s', (_, body, node, reference) => {
    const script = `float x, rate; int step; void Update() { ${body} }`;
    expect(typesIn(graphOf(script))).toContain(node);
    let state = [0, 0];
    const expected = [1, 2, 3, 4, 5].map((step) => expect.closeTo((state = reference(step, state))[0], 9));
    expect(columnsOf(script, { seconds: 0.5 })['variable.x']).toEqual(expected);
  });
});

describe('forms that games use', () => {
  it("takes a type near one of Unity's to be the game's own", () => {
    const code = 'public Pool shots; public PlayerInputs keys; void Update() { shots.Take(); keys.Poll(); }';
    expect(Object.keys(graphOf(code).events)).toEqual(['take', 'poll']);
  });

  it('ends a loop whose whole body is a yield', () => {
    const code = `float end; IEnumerator Start() { while (Time.time < 0.45f) yield return null; end = Time.time; }`;
    expect(endOf(code, { seconds: 1 }).end).toBeCloseTo(0.5);
  });

  it('runs a coroutine that starts itself again', () => {
    const code = `int laps; void Start() { StartCoroutine(Lap()); }
      IEnumerator Lap() { for (float t = 0; t < Length(); t++) yield return null; laps++; StartCoroutine(Lap()); }
      public float length = 5; float Length() => length;`;
    expect(endOf(code, { seconds: 2.2 }).laps).toBe(4);
  });

  it('keeps the one object of a plain class that is made at the start', () => {
    const code = `class Counter { public int value; public Counter(int first) { value = first; } }
      class Player : MonoBehaviour { Counter counter; void Start() { counter = new Counter(3); } void Update() { counter.value++; } }`;
    expect(endOf(code).value).toBe(4);
  });

  it.each([
    ['new AnimationCurve(new Keyframe(0, 1), new Keyframe(2, 5), new Keyframe(4, 3))', 3, 4],
    ['AnimationCurve.Linear(0, 2, 1, 6)', 9, 6],
    ['null', 0.25, 0.25],
  ])('reads the curve %s at %f', (curve, time, value) => {
    const code = `public AnimationCurve curve = ${curve}; float y; void Update() { y = curve.Evaluate(${time}f); }`;
    expect(endOf(code).y).toBe(value);
  });

  it('keeps an object in a local as a struct', () => {
    const code = `class Pair { public int a, b; }
      class Player : MonoBehaviour { int sum; void Update() { var pair = new Pair { a = 2 }; pair.b = 3; sum = pair.a + pair.b; } }`;
    expect(endOf(code).sum).toBe(5);
  });

  it('takes a layer mask to be set', () => {
    expect(endOf('public LayerMask floor; int set; void Update() { if (floor.value != 0) set++; }').set).toBe(1);
  });

  it('makes a vector of new(…) as an argument', () => {
    expect(endOf('void Update() { transform.Translate(new(1, 0, 2)); }')['position.z']).toBe(2);
  });

  it('passes a tuple to the game', () => {
    expect(Object.keys(graphOf('void Update() { Recorder.Add((1, 2)); }').events)).toEqual(['add']);
  });

  it('leaves out a class that Unity generated from an actions asset', () => {
    const code = `public partial class @KeyControls : global::IInputActionCollection2, IDisposable { public void Enable() { } }
      class Player : MonoBehaviour { KeyControls keys; void Awake() { keys = new KeyControls(); keys.Enable(); }
        void Update() { transform.Translate(keys.Hero.Move.ReadValue<Vector2>()); } }`;
    expect(endOf(code, { events: [{ at: 0, press: ['KeyD'] }] })['position.x']).toBe(1);
  });

  it("writes out one iteration of a loop over a query's results", () => {
    const code = `int found; void Update() { var all = Physics.OverlapSphere(transform.position, 0.2f, -1);
      for (int i = 0; i < all.Length; i++) found++; }`;
    expect(imported(code).findings.filter(({ message }) => message.includes('iterations'))).toEqual([]);
    expect(endOf(code).found).toBe(1);
  });
});
