import { describe, expect, it } from 'vitest';
import { behaviour, columnsOf, endOf, graphOf, imported, near } from './harness.ts';

const guessOf = (code, subject) => imported(code).guesses.find((guess) => guess.subject === subject)?.value;
const holding = (key, seconds = 1) => ({ rate: 50, seconds, events: [{ at: 0, press: [key] }] });

describe('a value of a script that was not pasted', () => {
  it.each([
    ['Pad joystick;', 'new Vector3(joystick.Horizontal, 0, 0)', 'KeyD', { 'position.x': 1 }],
    ['Reader input;', 'new Vector3(input.Move.x, 0, input.Move.y)', 'KeyW', { 'position.z': 1, 'position.y': 0 }],
    ['', 'InputHub.Instance.GetMoveDirection()', 'KeyW', { 'position.z': 1, 'position.y': 0 }],
    ['Reader input;', 'Vector3.right * (input.IsSprinting ? 2 : 1)', 'ShiftLeft', { 'position.x': 2 }],
  ])('is read from the controls in %s %s', (field, velocity, key, expected) => {
    const code = `${field && `public ${field}`} void Update() { Vector3 v = ${velocity}; transform.position += v * Time.deltaTime; }`;
    expect(endOf(code, holding(key))).toMatchObject(near(expected));
    expect(imported(code).findings).toContainEqual(expect.objectContaining({ code: 'external', line: 3 }));
  });

  const HOP = `public Rigidbody2D body;
    void Update() { if (Input.GetButtonDown("Jump") && Feet.isGrounded) body.velocity = Vector2.up * 5; }`;
  const TWO_PRESSES = {
    rate: 50,
    seconds: 1.5,
    events: [0.2, 0.6].flatMap((at) => [
      { at, press: ['Space'] },
      { at: at + 0.1, release: ['Space'] },
    ]),
  };

  it('is the ground contact for a ground check, so that a second jump in the air does nothing', () => {
    expect(Math.max(...columnsOf(HOP, TWO_PRESSES)['position.y'])).toBeCloseTo(25 / 19.62 - 0.05, 1);
  });

  it('is an input if the user says so', () => {
    expect(Object.keys(graphOf(HOP, { assume: { feetIsGrounded: 'input' } }).inputs)).toEqual(['feetIsGrounded']);
  });

  it('begins in the state in which the game is played', () => {
    const code = `void Update() {
      if (Game.Instance.State != Phase.Gameplay || Game.Instance.State == Phase.GameOver) return;
      transform.Translate(1, 0, 0); }`;
    expect(endOf(code)['position.x']).toBe(1);
  });

  it('is an array of waypoints to fill in, also from a class with a small first letter', () => {
    const code = `Transform goal; int next;
      void Start() { goal = route.points[0]; }
      void Update() {
        transform.position = Vector3.MoveTowards(transform.position, goal.position, 1);
        if (transform.position == goal.position && next < route.points.Length - 1) goal = route.points[++next];
      }`;
    const parameters = { routePoints_0: [2, 0, 0], routePoints_1: [2, 0, 3] };
    const end = endOf(code, { seconds: 1, parameters }, { assume: { 'routePoints.Length': '2' } });
    expect(end).toMatchObject(near({ 'position.x': 2, 'position.z': 3 }));
  });

  it('is an array of waypoints in a foreach', () => {
    const code = `public List<Tile> path;
      IEnumerator Start() { foreach (Tile tile in path) { transform.position = tile.transform.position; yield return new WaitForSeconds(1); } }`;
    const parameters = { path_0: [1, 0, 0], path_1: [4, 0, 0] };
    expect(endOf(code, { seconds: 1.5, parameters })['position.x']).toBe(4);
  });

  it('is a parameter where Start reads it', () => {
    const code =
      'float speed; void Start() { speed = Stats.speed; } void Update() { transform.Translate(speed, 0, 0); }';
    expect(endOf(code, { parameters: { statsSpeedAtStart: 2 } })['position.x']).toBe(2);
  });

  it('may be read as a bool and as an object', () => {
    const code = 'void Update() { var goal = Map.Nearest(); if (goal) transform.LookAt(goal.transform); }';
    expect(Object.values(graphOf(code).inputs).map(({ type }) => type)).toEqual(['bool', 'vector']);
  });

  it('keeps long names apart', () => {
    const test = (state) => `GetComponent<Animator>().GetCurrentAnimatorStateInfo(0).IsName("Base Layer.${state}")`;
    const { inputs } = graphOf(
      `void Update() { if (${test('Idle')} || ${test('Walk')}) transform.Translate(1, 0, 0); }`,
    );
    expect(Object.keys(inputs)).toHaveLength(2);
  });

  it('may be an int or a float', () => {
    const code = `int lives; void Update() {
      var speed = Time.time > 0 ? Stats.speed : 0; speed *= 0.5f; lives = Stats.lives + 1;
      transform.Translate(speed, 0, (Stats.speed + 1) / 8); }`;
    const events = [{ at: 0, inputs: { statsSpeed: 3 } }];
    expect(endOf(code, { events })).toMatchObject({ 'position.x': 1.5, 'position.z': 0.5, lives: 101 });
  });

  it('calls an override as a command, where the base class is missing', () => {
    const code =
      'class Bat : Mover { protected override void Flap() { transform.Translate(0, 1, 0); } } // MonoBehaviour';
    expect(Object.keys(graphOf(code).commands)).toEqual(['Flap']);
  });

  it("is the character's Rigidbody where a missing base class must have declared one", () => {
    const code =
      'public class Hero : Actor { void FixedUpdate() { _rigidbody.velocity = new Vector3(0, 2, 0); } } // MonoBehaviour';
    expect(endOf(code, { rate: 50, seconds: 1 })['position.y']).toBeCloseTo(2 - 9.81 * 0.02, 1);
  });
});

describe('the scene', () => {
  it.each([
    ['floating', 'public Rigidbody2D body; void FixedUpdate() { body.velocity = Brain.direction * 3; }'],
    [
      'falling',
      'public Rigidbody2D body; void Update() { if (Input.GetKeyDown("w")) body.velocity = Vector2.up * 3; }',
    ],
    ['falling', behaviour('public Rigidbody body; void FixedUpdate() { body.AddForce(0, 0, 9); }', 'PlayerController')],
    [
      'floating',
      'public Rigidbody2D body; void Update() { body.velocity = new Vector2(1, body.velocity.y + Input.GetAxis("Vertical")); }',
    ],
    ['ball', behaviour('public Rigidbody body; void FixedUpdate() { body.AddForce(0, 0, 9); }', 'BallMover')],
  ])('%#: has a %s body', (kind, code) => expect(guessOf(code, 'Rigidbody')).toBe(kind));

  it('speeds a ball up at 5/7 of force over mass, by a force that friction would hold', () => {
    const code = 'public Rigidbody body; void FixedUpdate() { body.AddForce(0, 0, 2.8f); }';
    const end = endOf(code, { rate: 50, seconds: 2 }, { assume: { Rigidbody: 'ball' } });
    expect(end['position.z']).toBeCloseTo(4, 0.8);
  });

  it('keeps a field named pivot apart from the pivot', () => {
    const code = 'public Transform pivot; void Update() { transform.position = pivot.position; }';
    expect(endOf(code, {}, { assume: { pivot: 'middle', 'pivot.field': 'point' } })['position.y']).toBe(-1);
  });

  it('says that a script which only holds a body moves nothing', () => {
    expect(imported('Rigidbody body; void Update() { }').findings[0].message).toContain('No line here moves');
  });

  it('is 2D if the Vertical axis moves the character up', () => {
    expect(guessOf('void Update() { transform.Translate(Vector3.up * Input.GetAxis("Vertical")); }', 'game')).toBe(
      '2D',
    );
  });

  it.each([
    [
      'middle',
      'public float playerHeight;',
      'Physics.Raycast(transform.position, Vector3.down, playerHeight / 2 + 0.2f)',
    ],
    ['feet', 'RaycastHit hit;', 'Physics.Raycast(transform.position, Vector3.down, out hit, 2) && hit.distance < 0.2f'],
  ])('has the pivot at the %s for %s %s', (pivot, field, check) => {
    expect(guessOf(`${field} void Update() { if (${check}) transform.Translate(1, 0, 0); }`, 'pivot')).toBe(pivot);
  });

  it('has the camera on a character that the mouse alone turns', () => {
    const turn = (angle) =>
      `float yaw; void Update() { yaw += Input.GetAxis("Mouse X"); transform.eulerAngles = new Vector3(10, ${angle}, 0); }`;
    const end = endOf(turn('yaw'), { events: [{ at: 0, mouse: [300, 0] }] });
    expect(end).toMatchObject(near({ yaw: 30, 'camera.yaw': 30, 'camera.pitch': 10 }, 3));
    expect(guessOf(turn('yaw + 90 * Input.GetAxis("Horizontal")'), 'view')).toBeUndefined();
  });

  it("takes the player that a player's script finds to be the character", () => {
    const code = `GameObject hero; void Start() { hero = GameObject.FindWithTag("Player"); }
      void Update() { if (Input.GetKey("d")) hero.transform.Translate(1, 0, 0); }`;
    expect(endOf(code, holding('KeyD', 0.02))['position.x']).toBe(1);
  });

  it.each([
    ['moveUpKey', ['KeyW']],
    ['left', ['KeyA']],
    ['pickUpKey', undefined],
    ['leftClick', ['Mouse0']],
  ])('binds the key %s to %s', (name, keys) => {
    const code = `public KeyCode ${name}; void Update() { if (Input.GetKey(${name})) transform.Translate(1, 0, 0); }`;
    expect(graphOf(code).controls[name].positive).toEqual(keys);
  });

  it.each(['public bool readyToJump;', 'public float speed = 0;'])('asks for the value of %s', (field) => {
    const code = `${field} void Update() { ${/bool/.test(field) ? 'if (readyToJump) { readyToJump = false; transform.Translate(0, 1, 0); }' : 'transform.Translate(0, speed, 0);'} }`;
    expect(imported(code).findings).toMatchObject([{ code: 'fill-in', line: 3 }]);
  });
});

describe('a tag', () => {
  const counting = (message, tag) =>
    `public Rigidbody body; public int count = 0; void ${message} other) { if (other.gameObject.CompareTag("${tag}")) count++; }`;
  const landing = (tag) => counting('OnCollisionEnter(Collision', tag);

  it.each([
    ['Ground', 1],
    ['solid_floor2', 1],
    ['LavaFloor', 0],
    ['WinPlatform', 0],
    ['Background', 0],
    ['Level2', 0],
  ])('%s is met %i times on a plain floor', (tag, count) => {
    expect(endOf(landing(tag), { seconds: 1 }).count).toBe(count);
  });

  it('can be made to mean only what has it', () => {
    expect(endOf(landing('Platform'), { seconds: 1 }, { assume: { 'Platform.tag': 'tag' } }).count).toBe(0);
  });

  it('such as Obstacle is also met on a trigger', () => {
    const level = { boxes: [{ center: [0, 1, 0], size: [2, 2, 2], trigger: true, tags: ['Obstacle'] }] };
    expect(endOf(counting('OnTriggerEnter(Collider', 'Obstacle'), { seconds: 1, level }).count).toBe(1);
  });

  it('is tested by adding a layer to a mask', () => {
    const code = (mask) => `public Rigidbody body; public LayerMask ${mask}; public int count = 0;
      void OnCollisionEnter(Collision other) { int layer = other.gameObject.layer; if (${mask} == (${mask} | (1 << layer))) count++; }`;
    expect(['whatIsGround', 'lavaMask'].map((mask) => endOf(code(mask), { seconds: 1 }).count)).toEqual([1, 0]);
  });

  it('past the limit shares the last, with a warning', () => {
    const tests = Array.from({ length: 35 }, (_, index) => `if (other.CompareTag("Item${index}")) count++;`);
    const { graph, findings } = imported(`int count; void OnTriggerEnter(Collider other) { ${tests.join('')} }`);
    expect(graph.tags).toHaveLength(30);
    expect(findings.filter(({ message }) => message.includes('30 tags'))).toHaveLength(6);
  });
});
