import { DEGREES_PER_RADIAN } from '../model/constants.ts';
import type { Context } from '../model/context.ts';
import type { Term } from '../model/term.ts';
import { data } from '../model/values.ts';
import { action, entry, FLOAT_MAX, formula, type Entry, type Use } from './define.ts';

const lower = (name: string): string => name[0].toLowerCase() + name.slice(1);

/** A member that is one node, which takes its arguments in the same order. */
function same(signature: string, node?: string): Entry {
  const [, name, list] = /\.(\w+)\((.*)\)/.exec(signature) as string[];
  const args = list.split(', ').map((parameter) => parameter.split(' ')[1]);
  return formula(signature, `${lower(node ?? name)}(${args.join(', ')})`);
}

const constant = (signature: string, value: number): Entry =>
  entry(signature, String(Number(value.toPrecision(6))), ({ context }) => context.terms.literal(value));

/** A method that changes the value before the dot. On a property's copy, it changes nothing. */
const changing = (signature: string, type: string, text: string): Entry =>
  action(
    signature,
    `\`${text}\``,
    ({ context, owner, terms }) => owner.isVariable && owner.set(data(type, context.formula(text, terms))),
  );

function numbers(owner: string): Entry[] {
  const ofEither = ['float', 'int'].flatMap((type) => [
    same(`${type} ${owner}.Abs(${type} value)`),
    same(`${type} ${owner}.Clamp(${type} value, ${type} min, ${type} max)`),
    ...['Min', 'Max'].map((name) => same(`${type} ${owner}.${name}(${type} a, ${type} b)`)),
  ]);
  return [
    ...ofEither,
    ...['Sin', 'Cos', 'Tan', 'Asin', 'Acos', 'Atan', 'Sqrt', 'Exp', 'Log', 'Floor', 'Round'].map((name) =>
      same(`float ${owner}.${name}(float f)`),
    ),
    formula(`float ${owner}.Log(float f, float p)`, 'log(f) / log(p)'),
    formula(`float ${owner}.Log10(float f)`, 'log(f) / log(10)'),
    same(`float ${owner}.Atan2(float y, float x)`),
    same(`float ${owner}.Pow(float f, float p)`),
    constant(`float ${owner}.PI`, Math.PI),
  ];
}

export const MATH: Entry[] = [
  ...numbers('Mathf'),
  ...['float', 'int'].flatMap((type) =>
    ['Min', 'Max'].map((name) =>
      formula(`${type} Mathf.${name}(${type} a, ${type} b, ${type} c)`, `${lower(name)}(${lower(name)}(a, b), c)`),
    ),
  ),
  same('float Mathf.Ceil(float f)'),
  ...['Min', 'Max'].map((name) =>
    formula(
      `float Mathf.${name}(float a, float b, float c, float d)`,
      `${lower(name)}(${lower(name)}(a, b), ${lower(name)}(c, d))`,
    ),
  ),
  same('float Mathf.Sign(float f)'),
  ...['Floor', 'Ceil', 'Round'].map((name) => same(`int Mathf.${name}ToInt(float f)`, name)),
  formula('float Mathf.Clamp01(float value)', 'clamp(value, 0, 1)'),

  formula('bool Mathf.Approximately(float a, float b)', 'abs(b - a) <= 0.000001 * max(abs(a), abs(b))'),
  ...['Lerp', 'LerpUnclamped', 'LerpAngle'].map((name) => same(`float Mathf.${name}(float a, float b, float t)`)),
  same('float Mathf.SmoothStep(float from, float to, float t)'),
  same('float Mathf.InverseLerp(float a, float b, float value)'),
  ...['MoveTowards', 'MoveTowardsAngle'].map((name) =>
    same(`float Mathf.${name}(float current, float target, float maxDelta)`),
  ),
  same('float Mathf.DeltaAngle(float current, float target)'),
  ...['Repeat', 'PingPong'].map((name) => same(`float Mathf.${name}(float t, float length)`)),
  constant('float Mathf.Rad2Deg', DEGREES_PER_RADIAN),
  constant('float Mathf.Deg2Rad', 1 / DEGREES_PER_RADIAN),
  ...['Mathf.Epsilon', 'Single.Epsilon'].map((name) => constant(`float ${name}`, 1.4e-45)),
  ...['Mathf.Infinity', 'Single.PositiveInfinity', 'Single.MaxValue'].map((name) =>
    constant(`float ${name}`, FLOAT_MAX),
  ),
  ...['Mathf.NegativeInfinity', 'Single.NegativeInfinity', 'Single.MinValue'].map((name) =>
    constant(`float ${name}`, -FLOAT_MAX),
  ),
  constant('int Int32.MaxValue', 2 ** 31 - 1),
  constant('int Int32.MinValue', -(2 ** 31)),
  formula('int float.CompareTo(float other)', 'self < other ? -1 : self > other ? 1 : 0'),
  formula('int bool.CompareTo(bool other)', '(self ? 1 : 0) - (other ? 1 : 0)'),
  formula('bool Single.IsNaN(float f)', 'false'),
  ...['Math', 'MathF'].flatMap((owner) => [
    ...numbers(owner),
    same(`float ${owner}.Ceiling(float f)`, 'Ceil'),
    same(`float ${owner}.Truncate(float f)`),
    formula(`float ${owner}.Round(float f, int digits)`, 'round(f * pow(10, digits)) / pow(10, digits)'),
    formula(`int ${owner}.Sign(float f)`, 'f == 0 ? 0 : sign(f)'),
  ]),
];

function vectors(type: 'Vector2' | 'Vector3'): Entry[] {
  const [instance, pair] = [lower(type), `${type} a, ${type} b`];
  const directions = {
    zero: '0, 0, 0',
    one: type === 'Vector2' ? '1, 1, 0' : '1, 1, 1',
    up: '0, 1, 0',
    down: '0, -1, 0',
    right: '1, 0, 0',
    left: '-1, 0, 0',
  };
  return [
    ...Object.entries(directions).map(([name, parts]) => formula(`${type} ${type}.${name}`, `vec(${parts})`)),
    formula(`${type} new.${type}(float x, float y)`, 'vec(x, y, 0)'),
    formula(`float ${instance}.magnitude`, 'length(self)'),
    formula(`float ${instance}.sqrMagnitude`, 'lengthSquared(self)'),
    formula(`${type} ${instance}.normalized`, 'normalize(self)'),
    formula(`bool ${instance}.Equals(${type} other)`, 'lengthSquared(self - other) == 0'),
    changing(`void ${instance}.Normalize()`, type, 'normalize(self)'),
    changing(`void ${instance}.Scale(${type} scale)`, type, 'self * scale'),
    formula(`${type} ${type}.Scale(${pair})`, 'a * b'),
    same(`float ${type}.SqrMagnitude(${type} vector)`, 'LengthSquared'),
    same(`float ${type}.Distance(${pair})`),
    same(`float ${type}.Dot(${type} lhs, ${type} rhs)`),
    same(`float ${type}.Angle(${type} from, ${type} to)`),
    same(`${type} ${type}.ClampMagnitude(${type} vector, float maxLength)`),
    same(`${type} ${type}.Reflect(${type} inDirection, ${type} inNormal)`),
    same(`${type} ${type}.MoveTowards(${type} current, ${type} target, float maxDistanceDelta)`),
    ...['Min', 'Max'].map((name) => same(`${type} ${type}.${name}(${type} lhs, ${type} rhs)`)),
    ...['Lerp', 'LerpUnclamped'].map((name) => same(`${type} ${type}.${name}(${pair}, float t)`)),
  ];
}

export const VECTORS: Entry[] = [
  formula('Vector3 new.Vector3(float x, float y, float z)', 'vec(x, y, z)'),
  ...vectors('Vector3'),
  formula('Vector3 Vector3.forward', 'vec(0, 0, 1)'),
  formula('Vector3 Vector3.back', 'vec(0, 0, -1)'),
  changing('void vector3.Set(float newX, float newY, float newZ)', 'Vector3', 'vec(newX, newY, newZ)'),
  same('Vector3 Vector3.Normalize(Vector3 value)'),
  same('float Vector3.Magnitude(Vector3 vector)', 'Length'),
  same('Vector3 Vector3.Cross(Vector3 lhs, Vector3 rhs)'),
  same('Vector3 Vector3.Project(Vector3 vector, Vector3 onNormal)'),
  same('Vector3 Vector3.ProjectOnPlane(Vector3 vector, Vector3 planeNormal)'),
  same('float Vector3.SignedAngle(Vector3 from, Vector3 to, Vector3 axis)'),
  same('Vector3 Vector3.Slerp(Vector3 a, Vector3 b, float t)', 'SlerpVector'),
  formula(
    'Vector3 Vector3.RotateTowards(Vector3 current, Vector3 target, float maxRadiansDelta, float maxMagnitudeDelta)',
    'turnTowards(current, target, toDegrees(maxRadiansDelta), maxMagnitudeDelta)',
  ),
  ...vectors('Vector2'),
  changing('void vector2.Set(float newX, float newY)', 'Vector2', 'vec(newX, newY, 0)'),
  formula('float Vector2.SignedAngle(Vector2 from, Vector2 to)', 'signedAngle(from, to, vec(0, 0, 1))'),
  ...['Round', 'Floor', 'Ceil'].flatMap((name) =>
    ['Vector2', 'Vector3'].map((type) =>
      formula(
        `${type} ${type}.${name}ToInt(${type} v)`,
        `vec(${['x', 'y', 'z'].map((axis) => `${lower(name)}(v.${axis})`).join(', ')})`,
      ),
    ),
  ),
  formula('Vector2 Vector2.Perpendicular(Vector2 inDirection)', 'vec(-inDirection.y, inDirection.x, 0)'),
];

/** Each from 0° to 360°. The character's yaw is known without working it out. */
export function eulerAnglesOf(context: Context, rotation: Term): Term {
  const { terms } = context;
  const angles = terms.call('EulerAngles', rotation);
  const [pitch, yaw, roll] = ['pitch', 'yaw', 'roll'].map((name) => terms.output(angles, name));
  const { of } = rotation.inputs;
  if (rotation.op !== '#output' || of.op !== 'Rotation') return terms.call('CombineVector', pitch, yaw, roll);
  return terms.call('CombineVector', pitch, terms.output(of, 'yaw'), roll);
}

const FROM_PARTS = 'angleAxis(toDegrees(2 * atan2(length(vec(x, y, z)), w)), vec(x, y, z))';
/** Of the halves of the pitch, the yaw and the roll. */
const QUATERNION_PARTS = {
  x: 'sin(p) * cos(y) * cos(r) + cos(p) * sin(y) * sin(r)',
  y: 'cos(p) * sin(y) * cos(r) - sin(p) * cos(y) * sin(r)',
  z: 'cos(p) * cos(y) * sin(r) - sin(p) * sin(y) * cos(r)',
  w: 'cos(p) * cos(y) * cos(r) + sin(p) * sin(y) * sin(r)',
};

function quaternionPart(name: string): Entry {
  const partsOf = ({ context, terms }: Use): Record<string, Term> => {
    const [p, y, r] = ['pitch', 'yaw', 'roll'].map((angle) =>
      context.formula(`toRadians(deltaAngle(0, eulerAngles(self).${angle}) / 2)`, terms),
    );
    return Object.fromEntries(
      Object.entries(QUATERNION_PARTS).map(([part, text]) => [part, context.formula(text, { p, y, r })]),
    );
  };
  return entry(
    `float quaternion.${name}`,
    'A formula of its angles',
    (use) => partsOf(use)[name],
    (use) =>
      use.owner.set(data('Quaternion', use.context.formula(FROM_PARTS, { ...partsOf(use), [name]: use.terms.value }))),
  );
}

export const ROTATIONS: Entry[] = [
  formula('Quaternion Quaternion.identity', 'euler(0, 0, 0)'),
  same('Quaternion Quaternion.Euler(float x, float y, float z)'),
  formula('Quaternion Quaternion.Euler(Vector3 euler)', 'euler(euler.x, euler.y, euler.z)'),
  same('Quaternion Quaternion.AngleAxis(float angle, Vector3 axis)'),
  same('Quaternion Quaternion.LookRotation(Vector3 forward)'),
  same('Quaternion Quaternion.LookRotation(Vector3 forward, Vector3 upwards)'),
  same('Quaternion Quaternion.FromToRotation(Vector3 fromDirection, Vector3 toDirection)'),
  same('Quaternion Quaternion.Inverse(Quaternion rotation)'),
  same('float Quaternion.Angle(Quaternion a, Quaternion b)', 'RotationAngle'),
  ...['Slerp', 'Lerp', 'LerpUnclamped'].map((name) =>
    same(`Quaternion Quaternion.${name}(Quaternion a, Quaternion b, float t)`),
  ),
  same('Quaternion Quaternion.RotateTowards(Quaternion from, Quaternion to, float maxDegreesDelta)'),
  entry('Quaternion new.Quaternion(float x, float y, float z, float w)', 'AngleAxis', ({ context, terms }) =>
    context.formula(FROM_PARTS, terms),
  ),
  ...Object.keys(QUATERNION_PARTS).map(quaternionPart),
  formula('Quaternion Matrix4x4.Rotate(Quaternion q)', 'q'),
  ...['MultiplyPoint3x4', 'MultiplyPoint', 'MultiplyVector'].map((name) =>
    formula(`Vector3 quaternion.${name}(Vector3 vector)`, 'self * vector'),
  ),
  formula('Quaternion quaternion.normalized', 'self'),
  entry(
    'Vector3 quaternion.eulerAngles',
    'EulerAngles, Euler',
    ({ context, terms }) => eulerAnglesOf(context, terms.self),
    ({ context, owner, terms }) =>
      owner.set(data('Quaternion', context.formula('euler(value.x, value.y, value.z)', terms))),
  ),
  changing('void quaternion.SetLookRotation(Vector3 view)', 'Quaternion', 'lookRotation(view)'),
];
