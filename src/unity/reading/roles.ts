import type { Field, Script } from './declarations.ts';

// Unity keeps in its scene what each script sits on and what each reference points at. These rules tell it from names.

const CAMERA_NAME = /cam|cinemachine|^_?(m_)?(head|eyes?|view|neck)(transform|pivot|holder|root)?$|pivot/i;
const MARKER_NAME = /ground|feet|foot|ceiling|roof|check|sensor|probe|origin/i;
const FOLLOWED_NAME = /body|player|character|target|follow|lookat|orientation|parent|root/i;
const MAIN_CAMERA = /Camera\s*\.\s*main|"Main ?Camera"|<Camera>/;

const isReference = ({ type }: Field): boolean => type === 'Transform' || type === 'GameObject';

export const isBehaviour = ({ ancestors, methods }: Script): boolean =>
  ancestors.some((name) => /^(?!StateMachine).*Behaviour/.test(name)) ||
  methods.some(({ name }) => /^(Fixed|Late)?Update$/.test(name));

const namesCamera = (name: string): boolean =>
  CAMERA_NAME.test(name) &&
  (!FOLLOWED_NAME.test(name) || /cam(era)?_?(t|transform|holder|pivot|root|rig|obj|object)?$/i.test(name));

/** Whether a script sits on the camera, and not on the character. */
export function sitsOnCamera({ name, text, fields }: Script, isAlone: boolean): boolean {
  const references = [...fields.values()].filter(isReference).map((field) => field.name);
  if (/\.\s*(Simple)?Move\s*\(|NavMeshAgent|Animator\b/.test(text) || references.some(namesCamera)) return false;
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

/** What a Transform, GameObject or Camera field points at. Undefined if nothing could have set it. */
export function referenceOf(
  field: Field,
  script: Script,
  onCamera: boolean,
): { role: Role; assigned: boolean } | undefined {
  const name = field.name.replace(/[^\p{L}\p{N}_]/gu, '');
  const assignment = new RegExp(String.raw`(?<![\p{L}\p{N}_])${name} *(?:\?\?)?=(?!=)([^;]{0,200})`, 'gu');
  const sources = [...script.text.matchAll(assignment)]
    .map(([, source]) => source.trim())
    .filter((source) => source !== 'null');
  const assigned = sources.length > 0;
  if (field.type === 'Camera' || sources.some((source) => MAIN_CAMERA.test(source)))
    return { role: 'camera', assigned };
  const isOwn = sources.some((source) => /^(this\.)?(transform|gameObject|GetComponent<Transform>\(\))$/.test(source));
  if (isOwn || /^_?(my|self|this)(transform)?$/i.test(field.name))
    return { role: onCamera ? 'camera' : 'character', assigned };
  if (!field.exposed && !assigned) return undefined;
  if (onCamera && FOLLOWED_NAME.test(field.name)) return { role: 'character', assigned };
  if (CAMERA_NAME.test(field.name)) return { role: 'camera', assigned };
  if (/^_?((player|character)_?body|orientation)$/i.test(field.name)) return { role: 'character', assigned };
  return { role: MARKER_NAME.test(field.name) ? 'marker' : 'other', assigned };
}

/** What an object is to the character: itself, the camera, a point that it carries, or something else in the scene. */
export type Role = 'character' | 'camera' | 'marker' | 'other';
