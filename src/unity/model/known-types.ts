import { distance } from 'fastest-levenshtein';
import { nearest } from '../../graph/suggest.ts';
import { TranslationError, type ErrorTiming, type Findings } from '../findings.ts';
import type { Declarations, Script } from '../reading/declarations.ts';

/** The components that the character is taken to have. */
const COMPONENTS = [
  'CharacterController',
  'Animator',
  'NavMeshAgent',
  'PlayerInput',
  'StarterAssetsInputs',
  'Rigidbody',
  'Rigidbody2D',
];
const COLLIDERS = ['', 'Box', 'Capsule', 'Sphere', 'Circle', 'Mesh', 'Polygon'].flatMap((shape) => [
  `${shape}Collider`,
  `${shape}Collider2D`,
]);
export const SCENE_TYPES = ['Transform', 'GameObject', 'Camera'];
const BASIC_TYPES = [
  'float',
  'int',
  'bool',
  'string',
  'double',
  'void',
  'var',
  'Vector2',
  'Vector3',
  'Quaternion',
  'KeyCode',
  'LayerMask',
  'RaycastHit',
  'RaycastHit2D',
  'Ray',
];
export const KNOWN_TYPES = [
  ...COMPONENTS,
  ...COLLIDERS,
  ...SCENE_TYPES,
  ...BASIC_TYPES,
  'Collision',
  'Collision2D',
  'AudioSource',
  'AudioClip',
  'SpriteRenderer',
  'IEnumerator',
  'ForceMode',
  'ForceMode2D',
  'Space',
];

/** The type under which the API tables list a component of the character. Every collider is its capsule. */
export const componentTypeOf = (type: string): string | undefined =>
  COLLIDERS.includes(type) ? 'Collider' : COMPONENTS.find((each) => each === type);

/** Sound, graphics, interface and logging. */
const COSMETIC = new RegExp(
  [
    String.raw`(Audio|Sound|Sfx|SFX|Music|TMP|TextMesh|GUI|Gizmo|Cursor|Color|Canvas|Particle|VisualEffect|Cinemachine|UI[A-Z]|HUD)\w*`,
    String.raw`\w*(Renderer|Audio|AudioManager|SoundManager|UI|HUD|Bar)`,
    'audio|renderer|animation|particleSystem|guiText',
    'Debug|Console|print|Handles|Screen|QualitySettings|Text|Image|RawImage|Slider|Sprite|RectTransform',
    'Light|Light2D|Material|Shader|Texture|Texture2D|Rect|Gradient|String|QueryTriggerInteraction|DontDestroyOnLoad|Animation|AnimationEvent',
  ]
    .map((names) => `^(${names})(\\[\\])?$`)
    .join('|'),
);

const COSMETIC_MEMBERS =
  /^(Camera\.(?!Screen|Viewport)\w+|Cursor\.\w+|Application\.targetFrameRate|\w+\.ToString|string\.\w+|Animator\.(SetIK|SetLookAt)\w+)$/;

export const isCosmetic = (type: string): boolean => COSMETIC.test(type);
export const isCosmeticMember = (type: string, name: string): boolean => COSMETIC_MEMBERS.test(`${type}.${name}`);

/** What is known not to import, and what to do about it. */
export const ADVICE: readonly { what: string; pattern: RegExp; instead: string; timing?: ErrorTiming }[] = [
  {
    what: 'A list that grows or shrinks',
    pattern: /\[\]\.(Add|AddRange|Insert|Remove\w*|Clear)$|\[,+\]$/,
    instead: 'Use an array of a fixed length, with one index.',
  },
  { what: 'Noise', pattern: /^Mathf\.PerlinNoise$/, instead: 'Add a few sines, or use Random.', timing: 'needed' },
  {
    what: 'Another kind of query',
    pattern: /^Physics(2D)?\.(ComputePenetration|ClosestPoint|GetRayIntersection|Distance)$/,
    instead: 'Use a cast or an overlap.',
  },
];

export function adviceFor(name: string): TranslationError | undefined {
  const advice = ADVICE.find(({ pattern }) => pattern.test(name));
  return advice && new TranslationError(`${advice.what} (${name}) is not supported. ${advice.instead}`, advice.timing);
}

/**
 * The known name from which this one is a single slip: a letter more, less, changed or swapped. It is stricter than
 * `nearest`, for names that may also be right, such as those of scripts that were not pasted.
 */
export function misspelled(name: string, known: readonly string[]): string | undefined {
  if (known.includes(name)) return undefined;
  const letters = (word: string): string => [...word.toLowerCase()].sort().join('');
  const isSlip = (each: string): boolean => {
    // Vector4 is no slip for Vector3, nor SetInt for GetInt, and most short names are one letter from another.
    if (Math.abs(each.length - name.length) > 1 || each.replace(/\d/, '0') === name.replace(/\d/, '0')) return false;
    if (/^[GS]et/.test(name) && each.slice(1) === name.slice(1) && /^[GS]/.test(each)) return false;
    if (each.length <= (/^[A-Z]/.test(each) ? 3 : 2)) return false;
    return distance(name.toLowerCase(), each.toLowerCase()) <= 1 || letters(name) === letters(each);
  };
  return nearest(name, known.filter(isSlip));
}

export function unknownNameError(name: string, meant: string | undefined, otherwise: string): TranslationError {
  return new TranslationError(
    `${name} is not known. ${meant ? `Did you mean "${meant}"?` : otherwise}`,
    'now',
    'unknown-name',
  );
}

/** The type of Unity's or the scripts' that was meant. A game's own Pool or PlayerInputs is no slip for bool or PlayerInput. */
export function misspelledType(type: string, declared: readonly string[] = []): string | undefined {
  const known = [
    ...KNOWN_TYPES,
    ...declared.filter((each) => each[0] === type[0]),
    'MonoBehaviour',
    'NetworkBehaviour',
  ];
  const isGamesOwn = (each: string): boolean =>
    /^[A-Z]/.test(type) &&
    type.toLowerCase() !== each.toLowerCase() &&
    (type === `${each}s` || (each.length <= 5 && each[0].toUpperCase() !== type[0]));
  return misspelled(
    type,
    known.filter((each) => !isGamesOwn(each)),
  );
}

const KEYWORD_TYPES = /^(u?(int|long|short)|s?byte|char|decimal|object|dynamic|String|Boolean|Double|Single)$/;

/** An error for a type that is a misspelling of a known one. Any other unknown type is taken to be the game's. */
export function checkType({ scripts, enums }: Declarations, written: string): TranslationError | undefined {
  const type = written.replace(/(\?|\[\])+$/, '');
  if (KEYWORD_TYPES.test(type) || KNOWN_TYPES.includes(type) || scripts.has(type) || enums.has(type)) return undefined;
  const meant =
    misspelledType(type, [...enums.keys()]) ??
    (/^[a-z]+$/.test(type) && type.length < 8
      ? nearest(
          type,
          BASIC_TYPES.filter((each) => /^[a-z]/.test(each)),
        )
      : undefined);
  return meant === undefined ? undefined : unknownNameError(`The type ${type}`, meant, '');
}

/** The class of the game's from which a script inherits, if that was not pasted. */
export const missingBaseOf = ({ scripts }: Declarations, { ancestors }: Script): string | undefined =>
  ancestors.find(
    (name) => !scripts.has(name) && !/^((Mono|Network)Behaviour|I[A-Z]|ScriptableObject|UnityEvent)/.test(name),
  );

/** A misspelled type is reported where it is declared, and not at each use. */
export function checkDeclaredTypes(declarations: Declarations, findings: Findings): void {
  for (const script of new Set(declarations.scripts.values())) {
    const { name, fields, methods, ancestors, syntax } = script;
    const declared = [
      ...ancestors.map((type) => ({ type, location: syntax })),
      ...fields.values(),
      ...methods.flatMap((method) =>
        [method.returns, ...method.parameters.map(({ type }) => type)].map((type) => ({
          type,
          location: method.syntax,
        })),
      ),
    ];
    for (const { type, location } of declared) {
      const error = /^(Mono|Network)Behaviour$/.test(type) ? undefined : checkType(declarations, type);
      if (error) throw Object.assign(error, { location });
    }
    for (const { attributes, location } of fields.values()) {
      for (const attribute of attributes?.keys() ?? []) {
        const meant = misspelled(attribute, ['SerializeField', 'HideInInspector', 'Range', 'Header', 'Tooltip']);
        if (meant)
          findings.add('misspelled', `The attribute ${attribute} is not known. Did you mean "${meant}"?`, location);
      }
    }
    const missing = missingBaseOf(declarations, script);
    if (missing)
      findings.add(
        'differs',
        `${name} inherits from ${missing}, which was not pasted. What that does is missing.`,
        syntax,
      );
  }
}
