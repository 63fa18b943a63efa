import type { Declarations, Field, Script } from './declarations.ts';

// Unity keeps in its scene what each script sits on and what each reference points at. These rules guess it from use, and then from names.

const CAMERA_NAME = /cam(?!p)|cinemachine|^_?(m_)?(head|eyes?|view|neck)(transform|pivot|holder|root)?$/i;
const RIG_NAME = /rig|holder|pivot|root|parent|arm|target|boom|gimbal|anchor/i;
const MODEL_NAME = /model|figure|mesh|visual|graphic|gfx|sprite|skin|avatar|body|^_?(player|character)_?(obj|object)$/i;
const ATTACHMENT_NAME = /gun|weapon|arm\b|hand|sword|muzzle|barrel|turret|wheel|fire|shoot|attack|spine|light/i;
const MARKER_NAME =
  /(ground|floor|wall|ledge|edge|ceiling|roof|head|front).*(check|sensor|probe|detect|point|pos)|feet|foot|(check|checker|sensor|probe)$|^_?check(ground|floor|wall)/i;
const FOLLOWED_NAME = /body|player|character|target|follow|lookat|orientation|parent|root/i;
const MAIN_CAMERA = /Camera\s*\.\s*main|"Main ?Camera"|<Camera>/;

const isReference = ({ type }: Field): boolean => type === 'Transform' || type === 'GameObject';

export const isBehaviour = ({ ancestors, methods, text }: Script): boolean =>
  (ancestors.length > 0 && /(?<![.\w])(transform\.|GetComponent<)/.test(text)) ||
  ancestors.some((name) => /^(?!StateMachine).*Behaviour/.test(name)) ||
  methods.some(({ name }) => /^(Fixed|Late)?Update$/.test(name));

export const behavioursOf = ({ scripts }: Declarations): Script[] =>
  [...new Set(scripts.values())].filter(
    (script) => isBehaviour(script) && !script.isStruct && script.methods.length > 0,
  );

const namesCamera = (name: string): boolean =>
  (CAMERA_NAME.test(name) || /pivot/i.test(name)) &&
  (!FOLLOWED_NAME.test(name) || /cam(era)?_?(t|transform|holder|pivot|root|rig|obj|object)?$/i.test(name));

/** What a script may be attached to. */
export const PLACEMENTS = {
  character: 'on the character',
  camera: 'on the camera',
  other: 'on another object, and so left to the game',
};

const OTHER_OBJECT_NAME = /enemy|bullet|projectile|coin|pickup|collect|rotator|movingplatform|obstacle|spawner/i;

/** Whether a script is for another object than the one that the player controls, as on a page with several scripts. */
export const isElsewhere = ({ name, text }: Script, all: readonly Script[]): boolean =>
  OTHER_OBJECT_NAME.test(name) && !/\bInput/.test(text) && all.some((other) => /\bInput/.test(other.text));

/** Whether a script sits on the camera, and not on the character. */
export function sitsOnCamera({ name, text, fields }: Script, isAlone: boolean): boolean {
  const references = [...fields.values()].filter(isReference).map((field) => field.name);
  if (/\.\s*(Simple)?Move\s*\(|NavMeshAgent|Rigidbody|Animator\b/.test(text) || references.some(namesCamera))
    return false;
  const follows = /transform\s*\.\s*(parent|root)/.test(text) || references.some((each) => FOLLOWED_NAME.test(each));
  const walks = /"(Horizontal|Vertical)"|KeyCode\.[WS]\b/.test(text);
  if (/cam/i.test(name) && follows && !walks) return true;
  const holdsCamera =
    [...fields.values()].some(({ type }) => type === 'Camera') && !/GetComponent\s*<Camera>/.test(text);
  if (holdsCamera || /Camera\s*\.\s*main\s*\.\s*transform|InChildren\s*<Camera>/.test(text)) return false;
  const isNamedSo = /cam|orbit|look(?!at)/i.test(name);
  if (!follows || walks) return isNamedSo && !isAlone;
  return isNamedSo || text.includes('"Mouse Y"') || (!isAlone && /follow/i.test(name));
}

const TURNS = String.raw`((local)?(Rotation|rotation|EulerAngles|eulerAngles)|forward|right|up)\s*[-+*]?=[^=]|(Rotate|LookAt)\s*\(`;
const MOVES = String.raw`(localP|p)osition\s*[-+]?=[^=]|Translate\s*\(`;

/** A pattern for a name that stands alone, and not after another object's dot. */
const wordFor = (name: string): string =>
  String.raw`(?<![\p{L}\p{N}_]|(?<!this|gameObject)\.)${name.replace(/[^\p{L}\p{N}_]/gu, '')}(?![\p{L}\p{N}_])`;

const isUsed = (name: string, member: string, text: string): boolean =>
  new RegExp(String.raw`${wordFor(name)}\s*(\.\s*transform\s*)?\.\s*(${member})`, 'u').test(text);

/** What the script assigns to a field, other than null. */
export function sourcesOf({ name }: Field, { text }: Script): string[] {
  const assignments = text.matchAll(new RegExp(String.raw`${wordFor(name)}\s*(?:\?\?)?=(?!=)([^;]{0,200})`, 'gu'));
  return [...assignments].map(([, source]) => source.trim()).filter((source) => source !== 'null');
}

function isCamera(field: Field, script: Script): boolean {
  const { name, type } = field;
  if (type === 'Camera' || sourcesOf(field, script).some((source) => MAIN_CAMERA.test(source))) return true;
  const isLookPivot =
    /pivot|look/i.test(name) && isUsed(name, TURNS, script.text) && /Mouse Y|pitch|look/i.test(script.text);
  return CAMERA_NAME.test(name) || (isLookPivot && !ATTACHMENT_NAME.test(name) && !MODEL_NAME.test(name));
}

/** Of two camera objects that both turn, one carries the other. */
function isRig(field: Field, script: Script): boolean {
  const turned = [...script.fields.values()].filter(
    (each) =>
      (isReference(each) || each.type === 'Camera') && isCamera(each, script) && isUsed(each.name, TURNS, script.text),
  );
  const parents = turned.filter(isReference);
  const turnsMainCamera = isUsed('Camera', String.raw`main\.transform\.(${TURNS})`, script.text);
  return (
    turned.length + Number(turnsMainCamera) > 1 &&
    field === (parents.find(({ name }) => RIG_NAME.test(name)) ?? parents[0])
  );
}

/** What a Transform, GameObject or Camera field most likely points at. */
export function likelyRole(field: Field, script: Script, onCamera: boolean, { scripts }: Declarations): Role {
  const [{ name }, { text }, sources] = [field, script, sourcesOf(field, script)];
  const isOwn = sources.some((source) =>
    /^(this\.)?(transform|gameObject|gameObject\.transform|GetComponent<Transform>\(\))$/.test(source),
  );
  if (isOwn || /^_?(my|self|this)(transform)?$/i.test(name)) return onCamera ? 'camera' : 'character';
  const isQueryOrigin = new RegExp(
    String.raw`(Physics(2D)?\.\w+\(|Linecast\([^,;]*,)\s*${wordFor(name)}(\.transform)?\.position`,
    'u',
  ).test(text);
  if (onCamera && FOLLOWED_NAME.test(name) && field.type !== 'Camera') return 'character';
  if (isCamera(field, script) && !MARKER_NAME.test(name)) return isRig(field, script) ? 'rig' : 'camera';
  if (isQueryOrigin) return 'marker';
  const [turns, moves] = [TURNS, MOVES].map((member) => isUsed(name, member, text));
  if (/orientation/i.test(name))
    return [...scripts.values()].some((each) => isUsed(name, TURNS, each.text)) ? 'character' : 'rig';
  const movesItself =
    isUsed('transform', MOVES, text) ||
    /\.\s*((Simple)?Move|AddForce|MovePosition|SetDestination)\s*\(|elocity\s*=/.test(text);
  const isPlayed = /\bInput/.test(text);
  const isSteered = /player|character|body/i.test(name)
    ? moves || turns
    : isUsed(name, String.raw`position\s*[-+]=|Translate`, text);
  if (!movesItself && isPlayed && isSteered) return 'character';
  // A child that is set free and then moved marks where the character goes next.
  if (moves && isUsed(name, String.raw`parent\s*=\s*null|SetParent\(null`, text)) return 'point';
  if (ATTACHMENT_NAME.test(name) && !/prefab/i.test(name)) return 'marker';
  const holdsModel = isUsed(name, String.raw`GetComponent\s*(<|\(typeof\()(Animator|SpriteRenderer)|localScale`, text);
  if (!moves && (holdsModel || (turns && MODEL_NAME.test(name))) && (isPlayed || !/player|target/i.test(name)))
    return 'model';
  if (isPlayed && /^_?(m_)?(player|character)_?(body|transform)?$/i.test(name) && sources.length === 0)
    return 'character';
  return MARKER_NAME.test(name) || isUsed(name, 'local', text) || (turns && !moves) ? 'marker' : 'other';
}

/** The role of an object that a script finds by its name or tag. `holder` is the field that it is put in. */
export function roleOfFound(
  { name, holder = '', isChild }: { name: string; holder?: string; isChild: boolean },
  { name: scriptName, text }: Script,
  onCamera: boolean,
): Role {
  if (MARKER_NAME.test(name)) return 'marker';
  if (CAMERA_NAME.test(name)) return 'camera';
  if (isChild) return MODEL_NAME.test(name) ? 'model' : 'marker';
  if (onCamera) return /player|character/i.test(name) ? 'character' : 'other';
  const isPlayers = /\bInput/.test(text) && /^_?(player|character|mov)/i.test(scriptName);
  return isPlayers && [name, holder].some((each) => /^_?(player|character)$/i.test(each)) ? 'character' : 'other';
}

/** What an object of the scene may be to the character. */
export const ROLES = {
  character: 'the character',
  camera: 'the camera',
  rig: "the camera's parent",
  model: "the character's model",
  marker: 'a child of the character',
  point: 'a point (a parameter)',
  other: 'another object (an input)',
};

export type Role = keyof typeof ROLES;
