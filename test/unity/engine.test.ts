import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { importGuide } from '../../scripts/unity-reference.ts';
import { check } from '../../src/compiler/index.ts';
import { API } from '../../src/unity/api/index.ts';
import { behaviour, columnsOf, endOf, errorsOf, graphOf, imported, near } from './harness.ts';

const at = (seconds, event) => ({ at: seconds, ...event });
const WALL = { boxes: [{ center: [0, 2, 3.5], size: [10, 4, 1] }] };

describe('Transform', () => {
  it.each([
    ['transform.Translate(0, 0, 2);', { 'position.x': 2 }],
    ['transform.Translate(Vector3.forward * 2, Space.World);', { 'position.z': 2 }],
    ['transform.position -= transform.right;', { 'position.z': 1 }],
    ['transform.position = transform.TransformPoint(1, 0, 0);', { 'position.z': -1 }],
    ['transform.Rotate(Vector3.down, 30); transform.Rotate(0, 5, 0);', { yaw: 65 }],
    ['var angles = transform.eulerAngles; angles.y += 20; transform.eulerAngles = angles;', { yaw: 110 }],
    ['transform.localRotation *= Quaternion.Euler(0, 45, 0);', { yaw: 135 }],
    [
      'var old = transform.forward; transform.LookAt(Vector3.back); transform.position += old + transform.forward;',
      { 'position.x': 1, 'position.z': -1 },
    ],
    ['transform.RotateAround(Vector3.forward, Vector3.up, 90);', { 'position.x': -1, 'position.z': 1, yaw: 180 }],
    [
      'transform.forward = Vector3.RotateTowards(transform.forward, Vector3.back, 0.5f, 0);',
      { yaw: 90 + 90 / Math.PI },
    ],
  ])('facing +X, %s', (body, expected) => {
    expect(endOf(`void Update() { ${body} }`, { start: { yaw: 90 } })).toMatchObject(near(expected));
  });
});

describe('the camera', () => {
  const WALKER = behaviour('void Update() { transform.Translate(0, 0, 1); }');
  const scenario = { seconds: 0.2, start: { yaw: 10 }, events: [at(0, { mouse: [300, 100] })] };

  it('rides on the character when a script on it turns the body', () => {
    const look = behaviour(
      `public Transform playerBody; float tilt;
      void Update() { tilt -= Input.GetAxis("Mouse Y"); transform.localRotation = Quaternion.Euler(tilt, 0, 0); playerBody.Rotate(Vector3.up * Input.GetAxis("Mouse X")); }`,
      'HeadLook',
    );
    expect(endOf(WALKER + look, scenario)).toMatchObject(near({ yaw: 40, 'camera.yaw': 40, 'camera.pitch': 10 }));
    expect(graphOf(WALKER + look).view).toEqual({ camera: 'first-person' });
  });

  it('does not turn with the character when its script places it', () => {
    const orbit = behaviour(
      `public Transform target; Vector2 angles;
      void LateUpdate() { angles += new Vector2(Input.GetAxis("Mouse Y"), Input.GetAxis("Mouse X")); transform.localEulerAngles = angles; transform.position = target.position - transform.forward * 4; }`,
      'Orbit',
    );
    expect(endOf(WALKER + orbit, scenario)).toMatchObject(near({ yaw: 10, 'camera.yaw': 30, 'camera.pitch': -10 }));
  });

  it('is a field of a script that sits on the character and turns both', () => {
    const look = behaviour(
      `public Transform playerCamera;
      void Update() { playerCamera.Rotate(-Input.GetAxis("Mouse Y"), 0, 0); transform.Rotate(0, Input.GetAxis("Mouse X"), 0); }`,
      'PlayerLook',
    );
    expect(endOf(look, scenario)).toMatchObject(near({ yaw: 40, 'camera.yaw': 40, 'camera.pitch': 10 }));
  });

  it("is the host's, through a Transform field", () => {
    const script =
      'public Transform cam; void Update() { transform.position += Quaternion.Euler(0, cam.eulerAngles.y, 0) * Vector3.forward + cam.right; }';
    expect(endOf(script, { events: [at(0, { camera: { yaw: -90, pitch: 20 } })] })).toMatchObject(
      near({ 'position.x': -1, 'position.z': 1 }),
    );
  });
});

describe('CharacterController and Physics', () => {
  it('gives the contact of each of two Moves', () => {
    const script = `CharacterController body; bool wall, floor, stillWall; float pace;
      void Start() { if (!TryGetComponent(out body) || body == null) Debug.LogError("None"); }
      void Update() {
        wall = (body.Move(new Vector3(0, 0, 5)) & CollisionFlags.Sides) != 0;
        pace = body.velocity.z;
        body.Move(Vector3.down);
        floor = body.isGrounded; stillWall = body.collisionFlags == CollisionFlags.Sides;
      }`;
    // The wall is 3 m ahead, less the capsule's radius and skin.
    expect(endOf(script, { level: WALL })).toMatchObject(
      near({ wall: 1, floor: 1, stillWall: 0, pace: 24.2, 'velocity.z': 0 }, 1),
    );
  });

  it('lets two calls of SimpleMove share one fall', () => {
    const script = (body) => `public CharacterController body; int step; void Update() { ${body} }`;
    const fall = (body) => columnsOf(script(body), { seconds: 0.5, start: { position: [0, 9, 0] } })['position.y'];
    const expected = [1, 3, 6, 10, 15].map((sum) => expect.closeTo(9 - 0.0981 * sum, 6));
    expect(fall('body.SimpleMove(Vector3.up);')).toEqual(expected);
    expect(fall('if (++step % 2 == 0) body.SimpleMove(Vector3.left); else body.SimpleMove(Vector3.right);')).toEqual(
      expected,
    );
  });

  it('fills a RaycastHit, and zeroes it after a miss', () => {
    const script = `public Transform groundCheck; public LayerMask mask; float ahead, behind = 1, facing; bool touches, missed; RaycastHit kept;
      void Update() {
        if (Physics.Raycast(Vector3.up, Vector3.forward, out RaycastHit hit, Mathf.Infinity, mask)) { ahead = hit.distance; facing = hit.normal.z; }
        Physics.SphereCast(Vector3.up, 0.2f, Vector3.back, out kept, 2);
        behind = kept.distance; missed = kept.collider == null;
        touches = Physics.CheckSphere(groundCheck.position, 0.1f, mask);
      }`;
    expect(endOf(script, { level: WALL })).toMatchObject(
      near({ ahead: 3, facing: -1, behind: 0, missed: 1, touches: 1 }),
    );
    expect(endOf(script, { parameters: { groundCheck: [0, 1, 0] } }).touches).toBe(0);
  });
});

describe('input', () => {
  const events = [
    at(0.1, { press: ['KeyW', 'KeyD', 'Space', 'ControlLeft'] }),
    at(0.3, { release: ['KeyW', 'KeyD', 'Space'] }),
  ];

  it('reads keys by code, by name and through a field', () => {
    const script = `public KeyCode duck = KeyCode.LeftControl; int held, downs, ups;
      void Update() { if (Input.GetKey(duck)) held++; if (Input.GetKeyDown("space")) downs++; if (Input.GetButtonUp("Jump")) ups++; }`;
    expect(endOf(script, { seconds: 0.5, events })).toMatchObject({ held: 4, downs: 1, ups: 1 });
  });

  it.each([
    'public InputActionReference moveAction, jumpAction; void FixedUpdate() { move = moveAction.action.ReadValue<Vector2>(); if (jumpAction.action.triggered) jumps++; }',
    'void OnMove(InputValue value) { move = value.Get<Vector2>(); } void OnJump() { jumps++; }',
    'public void Move(InputAction.CallbackContext c) => move = c.ReadValue<Vector2>(); public void OnJump(InputAction.CallbackContext c) { if (c.started) jumps++; }',
    'GameControls all; void Awake() { all = new GameControls(); all.Play.Jump.performed += _ => jumps++; } void FixedUpdate() { move = all.Play.Move.ReadValue<Vector2>(); }',
    'GameControls all = new(); void OnEnable() { all.Enable(); all.Play.Jump.started += _ => jumps++; all.Play.Move.performed += value => Read(value); all.Play.Move.canceled += Read; } void Read(InputAction.CallbackContext c) => move = c.ReadValue<Vector2>();',
    'StarterAssetsInputs input; void FixedUpdate() { move = input.move; if (input.jump) jumps++; input.jump = false; }',
  ])('maps the Input System: %s', (members) => {
    const script = `Vector2 move; int jumps; ${members} void Update() { transform.Translate(move.x, 0, move.y); }`;
    expect(endOf(script, { seconds: 0.5, events })).toMatchObject(
      near({ jumps: 1, 'position.x': Math.SQRT2, 'position.z': Math.SQRT2 }),
    );
  });
});

describe('the animator', () => {
  const treeOf = (body) =>
    graphOf(
      `public float speed = 4; Animator anim; void Update() { transform.Translate(0, 0, speed * Time.deltaTime); ${body} }`,
    ).animator.layers[0].states.Move.motion;

  it('blends on the floats that the script sets, or else on how it really moves', () => {
    expect(treeOf('anim.SetFloat("Blend", speed);')).toMatchObject({ type: '1d', parameter: 'Blend' });
    expect(treeOf('anim.SetFloat("VelX", 0); anim.SetFloat("VelZ", speed);').parameters).toEqual(['VelX', 'VelZ']);
    expect(endOf('void Update() { transform.Translate(0.2f, 0, 0); }', { seconds: 3 })).toMatchObject(
      near({ 'animator.MoveX': 2, 'animator.MoveY': 0 }),
    );
  });

  it('follows hashes, wherever they are made', () => {
    const script = `static readonly int Pace = Animator.StringToHash("Pace"); int air; Animator anim;
      void Awake() { anim = GetComponentInChildren<Animator>(); air = Animator.StringToHash("Air"); }
      void Update() { anim?.SetFloat(Pace, 6, 0.2f, Time.deltaTime); if (anim) anim.SetBool(air, anim.GetFloat(Pace) > 1); }`;
    expect(endOf(script)).toMatchObject(near({ 'animator.Pace': 2, 'animator.Air': 1 }));
  });
});

it('an agent that steers itself stops near its target', () => {
  const script =
    'public Transform target; NavMeshAgent agent; void Update() { agent.SetDestination(target.position); }';
  const end = endOf(script, { rate: 30, seconds: 5, events: [at(0, { inputs: { target: [6, 0, 0] } })] });
  expect(Math.abs(end['position.x'] - 6)).toBeLessThan(0.8);
  expect(end).toMatchObject(near({ yaw: 90, 'velocity.x': 0 }, 1));
});

describe('the table', () => {
  const SAMPLES = {
    Keyframe: 'new Keyframe(0, 1)',
    float: 'f',
    int: 'n',
    bool: 'b',
    Vector2: 'w',
    Vector3: 'v',
    Quaternion: 'q',
    string: '"Jump"',
    KeyCode: 'KeyCode.A',
    Space: 'Space.World',
    Transform: 'transform',
    Ray: 'new Ray(v, v)',
    RaycastHit: 'hit',
    ForceMode: 'ForceMode.Impulse',
    ForceMode2D: 'ForceMode2D.Impulse',
    NavMeshHit: 'var found',
    var: 'null',
  };
  const RECEIVERS = {
    new: 'new ',
    Single: 'float.',
    Int32: 'int.',
    vector2: 'w.',
    float: 'f.',
    bool: 'b.',
    vector3: 'v.',
    quaternion: 'q.',
    collider: 'characterController.',
    bounds: 'characterController.bounds.',
    raycastHit: 'hit.',
    ray: 'new Ray(v, v).',
    animationCurve: 'AnimationCurve.Linear(0, 0, 1, 1).',
    plane: 'new Plane(v, v).',
    camera: 'Camera.main.',
    rigidbody: 'GetComponent<Rigidbody>().',
    rigidbody2D: 'GetComponent<Rigidbody2D>().',
  };
  const FIELDS =
    'float f = 2; int n = 1; bool b; Vector2 w; Vector3 v; Quaternion q; RaycastHit hit; Animator animator; CharacterController characterController; NavMeshAgent navMeshAgent;';

  function useOf({ signature, get, set }, index) {
    const [, type, owner, name, list] = /^(\S+) (\w+)\.(\w+)(?:\((.*)\))?$/.exec(signature) ?? [];
    const args = list
      ?.split(', ')
      .filter((each) => each && !/^(var|LayerMask) \w+\?/.test(each))
      .map((each) => each.replace(/(\w+) \S+$/, (_, of) => SAMPLES[of] ?? '0'));
    const use = `${RECEIVERS[owner] ?? `${owner}.`}${name}${args ? `(${args.join(', ').replace('"Jump"', owner === 'animator' ? `"${name.replace(/^(Get|Set|Reset)/, '')}"` : /Key/.test(name) ? '"a"' : '"Jump"')})` : ''}`;
    if (/[pP]arent|Hash|Find|MouseButton|bodyType/.test(name) || owner === 'navMeshHit' || !name) return '';
    return `${!get ? '' : SAMPLES[type]?.length === 1 ? `${SAMPLES[type]} = ${use};` : type === 'void' ? `${use};` : `var x${index} = ${use};`} ${set ? `${use} = ${SAMPLES[type]};` : ''}`;
  }

  it.each(Object.keys(API).filter((heading) => !/Input System|Objects|Tags/.test(heading)))(
    'every member of %s gives a valid graph',
    (heading) => {
      const uses = API[heading].map((entry, index) => `if (Time.time > ${index}) { ${useOf(entry, index)} }`);
      const result = imported(`${FIELDS} void OnAnimatorMove() {\n${uses.join('\n')}\n}`);
      expect(errorsOf(result)).toEqual([]);
      expect(errorsOf({ findings: check(result.graph).diagnostics })).toEqual([]);
    },
  );

  it('is what the documentation lists (npm run reference writes it)', () => {
    const guide = readFileSync('docs/unity-import.md', 'utf8');
    expect(guide).toBe(importGuide(guide));
  });
});
