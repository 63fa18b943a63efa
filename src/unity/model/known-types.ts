import { nearest } from '../../graph/suggest.ts';
import { TranslationError, type ErrorTiming } from '../findings.ts';
import { gap, type Gap } from './values.ts';

/** The components that the character is taken to have. */
export const COMPONENTS = [
  'CharacterController',
  'Animator',
  'NavMeshAgent',
  'PlayerInput',
  'StarterAssetsInputs',
  'CapsuleCollider',
  'Collider',
];

/** Sound, pictures, interface and logging. A layer mask is here since every surface of a level counts. */
const COSMETIC = new RegExp(
  [
    String.raw`^(Audio|Sound|Sfx|SFX|Music|TMP|TextMesh|GUI|Gizmo|Cursor|Color|Canvas|Particle|VisualEffect|Cinemachine|UI[A-Z]|HUD)\w*`,
    String.raw`\w*(Renderer|Audio|AudioManager|SoundManager|UI|HUD|Bar)`,
    'Debug|Console|print|Handles|Screen|Application|QualitySettings|Text|Image|RawImage|Slider|Button|Toggle|Sprite|RectTransform',
    'Light|Material|Shader|Texture|Texture2D|Rect|Gradient|String|LayerMask|QueryTriggerInteraction|DontDestroyOnLoad',
    'UnityEvent(<.*>)?|Action(<.*>)?|AnimationEvent',
  ]
    .map((names) => `^(${names})(\\[\\])?$`)
    .join('|'),
);

const COSMETIC_MEMBERS =
  /^(Camera\.(?!Screen|Viewport)\w+|Cursor\.\w+|\w+\.(ToString|name)|Animator\.(SetIK|SetLookAt)\w+)$/;

export const isCosmetic = (type: string): boolean => COSMETIC.test(type);
export const isCosmeticMember = (type: string, name: string): boolean => COSMETIC_MEMBERS.test(`${type}.${name}`);

export const cosmetic = (name: string): Gap =>
  gap(`The motion depends on ${name}, which is not imported. Use a public field that the game sets.`, 'cosmetic');

const COUNT_DOWN = 'Keep the time left in a float field, and count it down by Time.deltaTime in Update.';
const FROM_THE_GAME = 'Let the game work it out, and pass it to a public field or method.';

/** What is known not to import, and what to do about it. */
export const ADVICE: readonly { what: string; pattern: RegExp; instead: string; timing?: ErrorTiming }[] = [
  {
    what: 'Rigidbody physics',
    pattern: /^(Rigidbody|ForceMode)(2D)?$|\.attachedRigidbody$/,
    instead: 'Keep a velocity in a field, and move with CharacterController.Move.',
  },
  {
    what: 'A coroutine or a delayed call',
    pattern: /^(IEnumerator|Coroutine|WaitFor\w+|(\w+\.)?((Start|Stop)(All)?Coroutines?|(Cancel)?Invoke(Repeating)?))$/,
    instead: COUNT_DOWN,
  },
  {
    what: 'An array or a list',
    pattern: /\[,*\]$|^Dictionary/,
    instead: 'Use separate fields, or an input that the game sets.',
  },
  {
    what: 'Randomness',
    pattern: /^Random$/,
    instead: 'A graph replays exactly. Let the game pass a random number to a public field.',
    timing: 'needed',
  },
  {
    what: 'The pointer on the screen',
    pattern: /^Input\.(mousePosition|touch\w+|GetTouch)$|^Camera\.(Screen|Viewport)|^Mouse\.position$/,
    instead: FROM_THE_GAME,
  },
  {
    what: 'The scroll wheel',
    pattern: /^Input\.mouseScrollDelta$|^Mouse\.scroll$/,
    instead: FROM_THE_GAME,
    timing: 'needed',
  },
  {
    what: 'Creating or destroying objects',
    pattern: /^(\w+\.)?(Instantiate|Destroy)$/,
    instead: 'Set a bool field, and let the game read it.',
  },
  { what: 'A curve', pattern: /^AnimationCurve$/, instead: 'Use Mathf.Lerp, Mathf.SmoothStep or a formula.' },
  {
    what: "The animator's current state",
    pattern: /^Animator\.(Get(Current|Next)Animator\w+|IsInTransition)$/,
    instead: 'Keep the state in an enum field.',
  },
  {
    what: "Telling a hit's object, tag or layer",
    pattern: /^\w+\.(CompareTag|tag|layer)$/,
    instead: 'A level has one kind of surface. Test the normal or the distance.',
    timing: 'needed',
  },
  {
    what: 'Another shape of query',
    pattern: /^Physics\.(Capsule|Box|CheckBox|CheckCapsule|Overlap|\w+All|\w+NonAlloc)|^Physics2D$/,
    instead: 'Use Physics.Raycast, SphereCast or CheckSphere.',
  },
  {
    what: "One of a quaternion's four parts",
    pattern: /^Quaternion\.[xyzw]$/,
    instead: 'Use eulerAngles, or turn a flattened direction into Quaternion.LookRotation.',
  },
  { what: 'Scenes and saved settings', pattern: /^(SceneManager|PlayerPrefs)$/, instead: FROM_THE_GAME },
];

export function adviceFor(name: string): TranslationError | undefined {
  const advice = ADVICE.find(({ pattern }) => pattern.test(name));
  return advice && new TranslationError(`${advice.what} (${name}) is not supported. ${advice.instead}`, advice.timing);
}

export function adviceForType(type: string): string {
  const meant = nearest(type, [...COMPONENTS, 'Vector3', 'Quaternion', 'Transform', 'float']);
  const advice = meant
    ? `Did you mean "${meant}"?`
    : 'Paste its script too, or replace what is read from it with public fields.';
  return adviceFor(type)?.message ?? `The type ${type} is not known. ${advice}`;
}

/** For a name that nothing declares. */
export function errorForName(name: string, known: readonly string[]): TranslationError {
  if (isCosmetic(name)) return cosmetic(name).error;
  const meant = nearest(name, known);
  const advice = meant ? `Did you mean "${meant}"?` : 'Declare it, or paste the script that does.';
  return adviceFor(name) ?? new TranslationError(`"${name}" is not known. ${advice}`, 'now', 'unknown-name');
}
