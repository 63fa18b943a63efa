import { describe, expect, it } from 'vitest';
import { columnsOf, endOf, graphOf, imported, near } from './harness.ts';

/** D is held for a second, and Space is pressed halfway through it. */
const PLAY = {
  rate: 50,
  seconds: 1.6,
  events: [
    { at: 0, press: ['KeyD'] },
    { at: 0.5, press: ['Space'] },
    { at: 1, release: ['KeyD', 'Space'] },
  ],
};

describe('a ground check lets the character jump once', () => {
  const LANDING =
    'bool isGrounded; void OnCollisionExit2D() { isGrounded = false; } void OnCollisionEnter2D(Collision2D c)';
  it.each([
    ['public Transform feet;', 'Physics2D.Linecast(transform.position, feet.position)'],
    ['public Transform feet;', 'Physics2D.CircleCast(feet.position, 0.2f, Vector2.down, 0.1f)'],
    ['public LayerMask mapa;', 'Physics2D.Raycast(transform.position, -Vector2.up, 1.1f, mapa)'],
    ['', 'Physics2D.OverlapCircleAll(transform.position, 0.1f).Length > 1'],
    ['public ContactFilter2D filter;', 'body.IsTouching(filter)'],
    [`${LANDING} { if (c.gameObject.tag == "Grass") isGrounded = true; }`, 'isGrounded'],
    [`${LANDING} { if (c.gameObject.layer == 8) { isGrounded = true; } }`, 'isGrounded'],
  ])('%#: by %s %s', (members, check) => {
    const code = `Rigidbody2D body; ${members}
      void Update() { if (${check} && Input.GetKey("space")) body.velocity = Vector2.up * 5; }`;
    // v² / 2g is 1.27 m, and a check holds for up to 0.3 m in the air.
    const top = Math.max(...columnsOf(code, PLAY)['position.y']);
    expect(top).toBeGreaterThan(1.2);
    expect(top).toBeLessThan(1.6);
  });
});

describe('the character walks 5 m', () => {
  const RIGHT = 'Input.GetAxisRaw("Horizontal")';
  const walking = (members, share) =>
    `${members} void Update() { transform.Translate(${share} * 5 * Time.deltaTime, 0, 0); }`;

  it.each([
    ['InputAction go; void Start() { go = InputSystem.actions.FindAction("Hero/Move"); }', 'go.ReadValue<Vector2>().x'],
    ['public InputActionAsset all;', 'all.FindActionMap("Hero").FindAction("Move").ReadValue<Vector2>().x'],
    [
      'InputAction move; void Awake() { move = new InputAction(); move.AddCompositeBinding("2DVector").With("Up", "w"); }',
      'move.ReadValue<Vector2>().x',
    ],
    ['GameActions all; void Awake() { all = new(); all.Hero.Enable(); }', 'all.Hero.Move.ReadValue<Vector2>().x'],
    [
      `HeroControls all; Vector2 way; void OnEnable() { if (all == null) { all = new HeroControls();
        all.Hero.Move.performed += c => way = c.ReadValue<Vector2>(); all.Hero.Move.canceled += c => way = Vector2.zero; } }`,
      'way.x',
    ],
    ['public FixedJoystick pad;', 'pad.Direction.x'],
    ['', '(Input.anyKey ? 1 : 0)'],
    ['int seat = 2;', 'Input.GetAxisRaw($"Horizontal{seat}")'],
    ['', `${RIGHT} * PlayerPrefs.GetFloat("pace", 2) / 2`],
    ['void Start() { PlayerPrefs.SetInt("runs", 1); }', RIGHT],
    ['public GameObject pauseMenu;', `(pauseMenu.activeSelf ? 0 : ${RIGHT})`],
    ['public static bool canMove;', `(canMove ? ${RIGHT} : 0)`],
    ['Rigidbody body;', `(transform.position.y < 0 ? 0 : ${RIGHT})`],
    ['public LayerMask walls;', `(Physics2D.OverlapCircle(transform.position, 0.2f, walls) ? 0 : ${RIGHT})`],
    ['public Transform rightCheck;', `(Physics2D.OverlapCircle(rightCheck.position, 0.2f) ? 0 : ${RIGHT})`],
    [
      'int Whole(Vector2Int cell) { int x = cell.x; return x; }',
      `Whole(Vector2Int.RoundToInt(Vector2.right * ${RIGHT}))`,
    ],
  ])('%#: with %s by %s', (members, share) => {
    expect(endOf(walking(members, share), PLAY)['position.x']).toBeCloseTo(5);
  });

  it.each([
    ['', 'transform.parent'],
    ['public GameObject cube;', 'cube.transform'],
  ])('%#: where the script moves %s %s', (members, moved) => {
    const code = `${members} void Update() { ${moved}.Translate(${RIGHT} * 5 * Time.deltaTime, 0, 0); }`;
    expect(endOf(code, PLAY)['position.x']).toBeCloseTo(5);
  });

  it('after a point that it moves ahead of itself', () => {
    const code = `public Transform next; void Start() { next.parent = null; }
      void Update() {
        if (transform.position == next.position) next.position += Vector3.right * ${RIGHT};
        transform.position = Vector3.MoveTowards(transform.position, next.position, 5 * Time.deltaTime);
      }`;
    expect(endOf(code, PLAY)['position.x']).toBeCloseTo(5);
  });
});

it('calls an extension method, and turns by a matrix', () => {
  const code = `static class Turns { public static Vector3 Turned(this Vector3 v, float yaw) => Matrix4x4.Rotate(Quaternion.Euler(0, yaw, 0)).MultiplyPoint3x4(v); }
    class Player : MonoBehaviour { void Start() { transform.position = Vector3.forward.Turned(90); } }`;
  expect(endOf(code)).toMatchObject(near({ 'position.x': 1, 'position.z': 0 }));
});

it('takes external operands to be vectors where their result is one', () => {
  const code = 'void Update() { Vector3 gap = Map.a - Map.b; transform.position += gap + Map.drift * Map.speed * 2; }';
  const types = Object.entries(graphOf(code).inputs).map(([name, { type }]) => [name, type]);
  expect(Object.fromEntries(types)).toEqual({ mapA: 'vector', mapB: 'vector', mapDrift: 'vector', mapSpeed: 'float' });
});

it.each([
  ['transform.DOMoveX(3, 1).OnComplete(() => { });', 'tween'],
  ['GetComponent<Animator>().SetTrigger("Jump"); GetComponent<Animator>().SetBool("Jump", true);', '"JumpBool"'],
])('warns of %s', (line, words) => {
  const expected = { code: 'differs', line: 3, message: expect.stringContaining(words) };
  expect(imported(`void Update() { ${line} }`).findings).toContainEqual(expect.objectContaining(expected));
});
