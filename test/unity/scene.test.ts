import { describe, expect, it } from 'vitest';
import { behaviour, columnsOf, endOf, errorsOf, graphOf, imported, near, typesIn } from './harness.ts';

const at = (seconds, event) => ({ at: seconds, ...event });
const guessesOf = (code, options = undefined) =>
  Object.fromEntries(imported(code, options).guesses.map(({ subject, value }) => [subject, value]));
const linesWith = (code, wanted) =>
  imported(code).findings.flatMap((finding) => (finding.code === wanted ? [finding.line] : []));
const box = (z, tags, trigger = false) => ({ center: [0, 1, z], size: [6, 2, 1], tags, trigger });
const WALK = 'void Update() { transform.Translate(0, 0, 2 * Time.deltaTime); }';

describe('FixedUpdate', () => {
  it.each([12, 60, 144])(
    'is called 50 times a second, sees each press once, and moves evenly at %d steps a second',
    (rate) => {
      const script = `int calls, presses; void FixedUpdate() { calls++; if (Input.GetKeyDown(KeyCode.Space)) presses++; transform.Translate(0, 0, 3 * Time.deltaTime); }`;
      const events = [0, 1, 2, 3, 4, 5].map((index) =>
        at(0.25 + (index * 13) / 144, { press: ['Space'], release: ['Space'] }),
      );
      const columns = columnsOf(script, { rate, seconds: 1, events });
      expect([columns['variable.calls'].at(-1), columns['variable.presses'].at(-1)]).toEqual([50, 6]);
      expect(columns['position.z']).toEqual(columns.time.map((time) => expect.closeTo(3 * time, 5)));
    },
  );
});

describe('Rigidbody', () => {
  const air = { rate: 50, seconds: 1, start: { position: [0, 50, 0] } };

  it('keeps an impulse for the physics step in 3D, and applies it at once in 2D', () => {
    const script = (suffix) =>
      `Rigidbody${suffix} body; float seen; void Start() { body.mass = 2; body.AddForce(Vector3.right * 6, ForceMode${suffix}.Impulse); seen = body.velocity.x; }`;
    expect(endOf(script(''), air)).toMatchObject(near({ seen: 0, 'position.x': 3 }));
    expect(endOf(script('2D'), air)).toMatchObject(near({ seen: 3, 'position.x': 3 }));
  });

  it.each([
    ['body.useGravity = false;', 50],
    ['body.constraints = RigidbodyConstraints.FreezePositionY | RigidbodyConstraints.FreezeRotation;', 50],
    ['body.constraints |= RigidbodyConstraints.FreezePositionY;', 50],
    [
      'body.constraints = RigidbodyConstraints.FreezeAll; body.constraints &= ~RigidbodyConstraints.FreezePositionY;',
      50 - 9.81 * 0.51,
    ],
    ['body.isKinematic = true;', 50],
    ['Physics.gravity *= 2;', 50 - 2 * 9.81 * 0.51],
  ])('after %s, is at a height of %d', (line, height) => {
    expect(endOf(`Rigidbody body; void Start() { ${line} }`, air)['position.y']).toBeCloseTo(height, 5);
  });

  it('adds up the MovePosition calls of several steps in 3D, and walks by root motion', () => {
    const script = (move) =>
      `Rigidbody body; Animator anim; void Update() => anim.SetBool("IsWalking", true); void OnAnimatorMove() => body.MovePosition(body.position + Vector3.right * ${move});`;
    expect(endOf(script('Time.deltaTime'), { rate: 144, seconds: 1 })['position.x']).toBeCloseTo(1, 5);
    expect(endOf(script('anim.deltaPosition.magnitude'), { rate: 60, seconds: 2 })['position.x']).toBeGreaterThan(2);
  });

  it('says that it does not roll', () => {
    const script = 'Rigidbody body;\nvoid FixedUpdate() { body.AddForce(Vector3.right);\nbody.AddTorque(Vector3.up); }';
    expect(linesWith(script, 'differs')).toEqual([3, 5]);
  });

  it('has no gravity in a top-down 2D game, unless the user says so', () => {
    const script =
      'Rigidbody2D myRigidbody; void FixedUpdate() { myRigidbody.velocity = new Vector2(1, Input.GetAxisRaw("Vertical")); }';
    expect(graphOf(script).view).toEqual({ camera: 'side' });
    expect(endOf(script, air)).toMatchObject(near({ 'position.x': 1, 'position.y': 50, yaw: 90 }));
    expect(endOf(script, air, { assume: { Rigidbody: 'falling' } })['position.y']).toBeCloseTo(50 - 9.81 * 0.02, 5);
  });
});

describe('guesses', () => {
  it.each([
    [
      'public Transform spot; void Update() { if (Physics.CheckSphere(spot.position, 1)) transform.Translate(1, 0, 0); }',
      { spot: 'marker' },
    ],
    [
      'public Transform checkpoint; void Update() { transform.position = checkpoint.position; }',
      { checkpoint: 'other' },
    ],
    [
      'public Transform pivot2; void Update() { transform.RotateAround(pivot2.position, Vector3.up, 1); }',
      { pivot2: 'other' },
    ],
    [
      'public Transform gunPivot; void Update() { gunPivot.Rotate(Input.GetAxis("Mouse Y"), 0, 0); transform.Translate(1, 0, 0); }',
      { gunPivot: 'marker' },
    ],
    [
      'public Transform lookPivot; void Update() { lookPivot.Rotate(Input.GetAxis("Mouse Y"), 0, 0); }',
      { lookPivot: 'camera' },
    ],
    ['bool on; void Update() { on = Physics.Raycast(transform.position, Vector3.down, 1.1f); }', { pivot: 'middle' }],
    [
      'bool on; void Update() { on = Physics2D.Raycast(transform.position, Vector2.down, 0.6f); }',
      { pivot: 'low', game: '2D' },
    ],
    [
      'public LayerMask checkLayer, enemies; bool onGround, hit; void Update() { onGround = Physics.CheckSphere(Vector3.up, 1, checkLayer); hit = Physics.CheckSphere(Vector3.up, 1, enemies); }',
      { checkLayer: 'solid', enemies: 'tag' },
    ],
    ['bool on; void Update() { on = Physics.Raycast(transform.position, Vector3.down, 0.2f); }', { pivot: 'feet' }],
  ])('%s', (script, expected) => {
    expect(guessesOf(script)).toMatchObject(expected);
    if (expected.pivot) expect(endOf(script).on).toBe(1);
  });

  it('takes the value that the user gives, and refuses one that is no option', () => {
    const script = 'public Transform cam; float y; void Update() { y = transform.position.y + cam.position.x; }';
    const assume = { pivot: 'middle', cam: 'point' };
    expect(endOf(script, { parameters: { cam: [5, 0, 0] } }, { assume }).y).toBe(6);
    expect(errorsOf(imported(script, { assume: { pivot: 'top' } }))).toMatchObject([
      { code: 'bad-input', message: expect.stringContaining('feet, low, middle') },
    ]);
    expect(imported(script, { assume: { pivto: 'low' } }).findings).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining('Did you mean "pivot"?') }),
    );
  });

  it("leaves another object's script to the game, unless the user says that it is the character's", () => {
    const scripts =
      behaviour('void Update() { transform.Translate(Input.GetAxis("Horizontal"), 0, 0); }') +
      behaviour('void Update() { transform.Rotate(0, 5, 0); }', 'CoinRotator');
    expect([guessesOf(scripts).CoinRotator, endOf(scripts).yaw]).toEqual(['other', 0]);
    expect(endOf(scripts, {}, { assume: { CoinRotator: 'character' } }).yaw).toBeCloseTo(5, 6);
  });

  it('shows the rotation of a model that turns while its parent does not', () => {
    const script =
      'public Transform model; void Update() { model.forward = Vector3.right; transform.Translate(0, 0, 1); transform.position += model.forward; }';
    expect(endOf(script)).toMatchObject(near({ yaw: 90, 'position.x': 1, 'position.z': 1 }));
  });
});

describe('what is outside the script', () => {
  const script = `public Health health; public Mood mood;
    void Update() {
      if (health.IsDead || !GameManager.Instance.isPlaying) return;
      transform.position += Wind.Direction * health.speed * (mood == Mood.Calm ? 1 : 2);
      health.TakeDamage(2.5f, transform.position);
      if (transform.position.x > 3) { SceneManager.LoadScene("Menu"); Destroy(gameObject); }
    }`;

  it('is read through inputs and called through events, each with a finding at its line', () => {
    const { inputs, events } = graphOf(script);
    expect(inputs).toMatchObject({
      healthIsDead: { type: 'bool' },
      gameManagerIsPlaying: { default: true },
      windDirection: { type: 'vector' },
      healthSpeed: { type: 'float' },
    });
    expect(events.takeDamage.arguments.map(({ type }) => type)).toEqual(['float', 'vector']);
    expect(linesWith(script, 'external')).toEqual([5, 5, 6, 6, 7, 8, 8]);
    const end = endOf(script, {
      seconds: 1,
      events: [at(0, { inputs: { windDirection: [1, 0, 0], healthSpeed: 2 } })],
    });
    expect(end).toMatchObject({
      'position.x': 4,
      'event.takeDamage': 2,
      'event.loadSceneMenu': 1,
      'event.destroyed': 1,
    });
  });

  it('calls a handler or an engine message as a command', () => {
    const handlers =
      'float speed; void OnEnable() { Game.Started += Go; } void Go(float to) { speed = to; } void OnBecameInvisible() { speed = 0; } void OnDisable() { Game.Started -= Go; }';
    const events = [at(0.1, { call: 'Go', args: [1] }), at(0.3, { call: 'OnBecameInvisible' })];
    expect(
      endOf(`${handlers} void Update() { transform.Translate(speed, 0, 0); }`, { seconds: 1, events })['position.x'],
    ).toBe(2);
  });

  it('keeps a singleton, a flipped sprite and the bounds of the screen', () => {
    const script = `public static Player instance; SpriteRenderer sprite; Vector2 corner;
      void Awake() { if (instance == null) instance = this; else Destroy(gameObject); corner = Camera.main.ScreenToWorldPoint(new Vector2(Screen.width, Screen.height)); }
      void Update() { if (CrossPlatformInputManager.GetButton("Jump")) sprite.flipX = true; transform.position = new Vector2(sprite.flipX ? -corner.x : 0, corner.y); }`;
    expect(endOf(script, { events: [at(0, { press: ['Space'] })] })).toMatchObject(
      near({ 'position.x': -8.89, 'position.y': 5 }),
    );
  });

  it('leaves out a command that cannot be imported, with a warning at the line', () => {
    const script = `List<float> marks = new(); ${WALK}\npublic void Mark() { marks.Add(1); }`;
    expect([graphOf(script).commands, linesWith(script, 'differs')]).toEqual([undefined, [4]]);
  });

  it('makes a control of a key or an axis that is left to the inspector', () => {
    const keys =
      'public KeyCode jumpKey; public string horizontalAxis; void Update() { transform.Translate(Input.GetAxisRaw(horizontalAxis), Input.GetKey(jumpKey) ? 1 : 0, 0); }';
    expect(endOf(keys, { events: [at(0, { press: ['KeyD', 'Space'] })] })).toMatchObject({
      'position.x': 1,
      'position.y': 1,
    });
  });

  it('keeps a string or a reference that changes during play', () => {
    const patrol = `public Transform a, b; Transform target; string state = "out"; int turns;
      void Start() { target = b; }
      void Update() {
        transform.position = Vector3.MoveTowards(transform.position, target.position, 1);
        if (transform.position != target.position) return;
        target = target == a ? b : a;
        switch (state) { case "out": state = "back"; break; default: state = "out"; turns++; break; }
      }`;
    const columns = columnsOf(patrol, { seconds: 0.6, events: [at(0, { inputs: { a: [-1, 0, 0], b: [2, 0, 0] } })] });
    expect(columns['position.x']).toEqual([1, 2, 1, 0, -1, 0]);
    expect(columns['variable.turns']).toEqual([0, 0, 0, 0, 1, 1]);
  });
});

describe('tags and contacts', () => {
  it('tells triggers apart by tag, layer and component', () => {
    const script = `public LayerMask waterLayer; int any, coins, wet, hurt; ${WALK}
      void OnTriggerEnter(Collider other) {
        any++;
        if (other.gameObject.tag == "Coin") coins++;
        else if ((waterLayer.value & (1 << other.gameObject.layer)) != 0) wet++;
        if (other.TryGetComponent(out Spikes spikes)) hurt++;
      }`;
    const boxes = [
      box(2, ['coin'], true),
      box(5, [], true),
      box(8, ['Water'], true),
      box(11, ['Spikes'], true),
      box(14, ['Coin'], true),
    ];
    expect(endOf(script, { seconds: 8, level: { boxes } })).toMatchObject({ any: 5, coins: 2, wet: 1, hurt: 1 });
  });

  it('reports the ground and a wall once each, with their normals', () => {
    const script = `Rigidbody body; int grounds, doors; float facing;
      void FixedUpdate() { body.velocity = new Vector3(0, body.velocity.y, 2); }
      void OnCollisionEnter(Collision hit) {
        if (hit.collider.CompareTag("Floor")) grounds++;
        if (hit.gameObject.CompareTag("Door")) { doors++; foreach (var contact in hit.contacts) facing = contact.normal.z; }
      }`;
    expect(endOf(script, { rate: 60, seconds: 2, level: { boxes: [box(2, ['Door'])] } })).toMatchObject(
      near({ grounds: 1, doors: 1, facing: -1 }),
    );
  });

  it.each([
    'void OnTriggerEnter2D(Collider2D other) { if (other.CompareTag("Ground")) grounded = true; }',
    'void OnTriggerStay2D(Collider2D other) { grounded = true; }',
    'void FixedUpdate() { grounded = false; } void OnCollisionStay2D(Collision2D hit) { grounded = hit.GetContact(0).normal.y > 0.5f; }',
    'public LayerMask groundLayer; BoxCollider2D box; void Update() { grounded = Physics2D.BoxCast(box.bounds.center, box.bounds.size, 0, Vector2.down, 0.1f, groundLayer); }',
    'Collider2D own; ContactFilter2D filter; RaycastHit2D[] hits = new RaycastHit2D[2]; void Update() { grounded = own.Cast(Vector2.down, filter, hits, 0.05f) > 0 && hits[0].normal.y > 0; }',
    'Collider2D feet; void Update() { grounded = feet.IsTouchingLayers(LayerMask.GetMask("Ground")); }',
  ])('finds the ground only on landing: %s', (members) => {
    const grounded = columnsOf(`Rigidbody2D body; bool grounded; ${members}`, {
      seconds: 0.8,
      start: { position: [0, 1.6, 0] },
    })['variable.grounded'];
    expect(grounded).toEqual([0, 0, 0, 0, 0, 1, 1, 1]);
  });

  it('filters a query by a layer that is not the ground', () => {
    const script =
      'float far; void Update() { Physics.Raycast(Vector3.up, Vector3.forward, out var hit, 20, LayerMask.GetMask("Ladder")); far = hit.distance; }';
    expect(endOf(script, { level: { boxes: [box(2, []), box(5, ['Ladder'], true)] } }).far).toBeCloseTo(4.5, 6);
  });
});

describe('the pointer', () => {
  const pointer = { origin: [1, 5, -10], direction: [0.2, -0.1, 1] };

  it('is a point in the plane of a 2D game', () => {
    const script =
      'Vector2 aim; float angle; SpriteRenderer sprite; void Update() { aim = Camera.main.ScreenToWorldPoint(Input.mousePosition); var to = Input.mousePosition - Camera.main.WorldToScreenPoint(transform.position); angle = to.y / to.x; }';
    expect(endOf(script, { events: [at(0, { pointer })] })).toMatchObject(
      near({ 'aim.x': 3, 'aim.y': 4, angle: 4 / 3 }),
    );
  });

  it('is a ray that meets a Plane, and a notch of the wheel is 0.1', () => {
    const script = `float wheel; void Update() { var ray = Camera.main.ScreenPointToRay(Input.mousePosition); wheel += Input.GetAxis("Mouse ScrollWheel");
      if (new Plane(Vector3.up, Vector3.zero).Raycast(ray, out float enter)) transform.position = ray.GetPoint(enter); }`;
    expect(endOf(script, { seconds: 0.3, events: [at(0, { pointer, wheel: 2 })] })).toMatchObject(
      near({ 'position.x': 11, 'position.z': 40, wheel: 0.2 }),
    );
  });
});

describe('coroutines and Invoke', () => {
  const valuesOf = (script, seconds = 1) => columnsOf(`int n, step; ${script}`, { seconds })['variable.n'].join('');
  const inStep = (line) => `void Update() { if (++step == 2) ${line} }`;

  it.each([
    [
      'waits for steps and seconds',
      `${inStep('StartCoroutine(Run(2));')} IEnumerator Run(int by) { n = 1; yield return null; n += by; yield return new WaitForSeconds(0.3f); n += by; }`,
      '0133355555',
    ],
    [
      'loops for ever from Start',
      'IEnumerator Start() { var pause = new WaitForSeconds(0.3f); while (true) { yield return pause; n++; } }',
      '0011122233',
    ],
    [
      'keeps its locals through a foreach',
      `${inStep('StartCoroutine("Run");')} IEnumerator Run() { foreach (int each in new[] { 7, 4, 9 }) { n = each; yield return null; } n = 1; }`,
      '0749111111',
    ],
    [
      'resumes in the arm in which it waited',
      `${inStep('StartCoroutine(Run());')} IEnumerator Run() { if (n == 0) { n = 1; yield return null; n = 2; } else n = 9; n++; }`,
      '0133333333',
    ],
    [
      'waits for another, and for a condition',
      `${inStep('StartCoroutine(Run());')} IEnumerator Run() { yield return StartCoroutine(Inner()); n = 2; yield return new WaitUntil(() => step > 7); n = 3; }\nIEnumerator Inner() { n = 1; yield return new WaitForSeconds(0.2f); }`,
      '0111222333',
    ],
    [
      'is stopped',
      'Coroutine running; void Update() { if (++step == 1) running = StartCoroutine(Run()); if (step == 5 && running != null) StopCoroutine(running); } IEnumerator Run() { for (;;) { n++; yield return null; } }',
      '1234444444',
    ],
    [
      'repeats until it is cancelled',
      'void Start() => InvokeRepeating("Tick", 0.1f, 0.2f); void Tick() { if (++n == 3) CancelInvoke(); }',
      '1122333333',
    ],
    [
      'knows that a call is pending',
      'void Update() { if (!IsInvoking(nameof(Tick))) Invoke(nameof(Tick), 0.2f); } void Tick() => n++;',
      '0011122233',
    ],
  ])('%s', (_, script, expected) => expect(valuesOf(script)).toBe(expected));

  it('makes a cooldown a Delay node, with no variable of its own', () => {
    const graph = graphOf(
      'bool ready = true; void Update() { if (ready && Input.GetButton("Jump")) StartCoroutine(Dash()); } IEnumerator Dash() { ready = false; transform.Translate(1, 0, 0); yield return new WaitForSeconds(1); ready = true; }',
    );
    expect(typesIn(graph)).toContain('Delay');
    expect(Object.keys(graph.variables)).toEqual(['ready']);
  });
});

describe('arrays and loops', () => {
  it('makes parameters of an array of waypoints, as many as the user says', () => {
    const script =
      'public Transform[] points; int next; void Update() { transform.position = points[next].position; next = (next + 1) % points.Length; }';
    const parameters = { points_0: [1, 0, 0], points_1: [5, 0, 0] };
    expect(columnsOf(script, { seconds: 0.3, parameters }, { assume: { 'points.Length': '2' } })['position.x']).toEqual(
      [1, 5, 1],
    );
  });

  it('stops a loop whose end is known only during play at 8 iterations, and says so', () => {
    const script = 'public int count = 3; int sum; void Update() {\nfor (int i = 0; i < count; i++) sum++; }';
    expect([3, 20].map((count) => endOf(script, { parameters: { count } }).sum)).toEqual([3, 8]);
    expect(linesWith(script, 'differs')).toContain(4);
  });
});
