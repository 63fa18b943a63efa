import { PropertyBinding, type Object3D } from 'three';
import { plain, synonyms, wordsOf } from './words.ts';

/** VRM's name for each part, and what Mixamo, Blender, Unreal, 3ds Max and Daz call it. */
const PARTS = synonyms({
  hips: 'hip pelvis',
  spine: 'abdomen',
  chest: 'torso',
  upperChest: 'upperchest',
  neck: 'neck',
  head: 'head',
  shoulder: 'clavicle',
  upperArm: 'arm uparm armupper shldr',
  lowerArm: 'forearm elbow loarm lowarm armlower',
  hand: 'wrist',
  upperLeg: 'upleg thigh legupper',
  lowerLeg: 'leg shin calf knee lowleg loleg leglower',
  foot: 'ankle',
  toes: 'toe toebase ball',
});
const SIDES = synonyms({ left: 'l', right: 'r' });
/** What exporters put around a bone's name. */
const DECORATION = /^(\d+|mixamorig|mixamo|def|bip|j|c|cc|b|bone|joint|jnt|normalized|armature|skeleton|bind|sk|bend)$/;

/** The VRM name, such as `leftUpperLeg`, that a bone's name stands for. */
function roleOf(name: string): string | undefined {
  const words = wordsOf(name.replace(/^.*:|^CC_Base/, '')).filter((word) => !DECORATION.test(word));
  const side = words.map((word) => SIDES.get(word)).find(Boolean);
  const part = PARTS.get(words.filter((word) => !SIDES.has(word)).join(''));
  return side && part ? side + part[0].toUpperCase() + part.slice(1) : part;
}

/** A node, its parent, and so on up. */
export const ancestorsOf = (node: Object3D | null | undefined): Object3D[] =>
  node ? [node, ...ancestorsOf(node.parent)] : [];

/** A node counts as below itself. */
export const isBelow = (node: Object3D, above: Object3D): boolean => ancestorsOf(node).includes(above);

const commonAncestor = (a?: Object3D, b?: Object3D): Object3D | undefined =>
  ancestorsOf(a).find((node) => ancestorsOf(b).includes(node));

/** The loader drops the dot of `upperleg.l`, and keeps the file's own name in `userData`. A VRM states each role. */
function roleOfNode({ name, userData }: Object3D): string | undefined {
  if (typeof userData.humanBone === 'string') return userData.humanBone;
  const inFile = typeof userData.name === 'string' && PropertyBinding.sanitizeNodeName(userData.name) === name;
  return roleOf(inFile ? userData.name : name);
}

/** Limbs that are only numbered, as in `leg_L_1` to `leg_L_4`: what their name suggests, and the roles that they have. */
const NUMBERED_CHAINS = [
  ...['left', 'right'].flatMap((side) =>
    [
      ['LowerLeg', 'UpperLeg', 'LowerLeg', 'Foot', 'Toes'],
      ['UpperArm', 'UpperArm', 'LowerArm', 'Hand'],
    ].map((parts) => parts.map((part) => side + part)),
  ),
  ['neck', 'neck', 'head'],
];

/** A model's bones by their VRM names. */
export function findBones(model: Object3D): Map<string, Object3D> {
  const candidates = new Map<string, Object3D[]>();
  model.traverse((node) => {
    const role = roleOfNode(node);
    if (role) candidates.set(role, [...(candidates.get(role) ?? []), node]);
  });
  // A mesh may be named after the bone that moves it.
  const rank = (node: Object3D): number => (node.userData.humanBone ? 3 : 'isBone' in node ? 2 : +!('isMesh' in node));
  const bones = new Map([...candidates].map(([role, nodes]) => [role, nodes.sort((a, b) => rank(b) - rank(a))[0]]));
  for (const [named, ...roles] of NUMBERED_CHAINS) {
    const [first] = candidates.get(named) ?? [];
    const chain = candidates.get(named)?.filter((node) => rank(node) === rank(first) && isBelow(node, first)) ?? [];
    if (chain.length < 2 || bones.has(roles[0] === named ? roles[1] : roles[0])) continue;
    roles.forEach((role, index) => chain[index] && bones.set(role, chain[index]));
  }
  // A limb whose joints are named, as in shoulder, elbow and wrist, begins at the parent of its middle one.
  for (const limb of ['leftUpperArm', 'rightUpperArm', 'leftUpperLeg', 'rightUpperLeg']) {
    const upper = bones.get(limb.replace('Upper', 'Lower'))?.parent;
    const named = upper && roleOfNode(upper);
    if (!named || bones.has(limb) || !/(Shoulder|Hips)$/.test(named)) continue;
    if (bones.get(named) === upper) bones.delete(named);
    bones.set(limb, upper);
  }
  // Conventions number the trunk in ways that clash (Rigify's "spine" is the hips), so its shape decides.
  const hips = commonAncestor(bones.get('leftUpperLeg'), bones.get('rightUpperLeg'));
  const top = commonAncestor(bones.get('leftUpperArm'), bones.get('rightUpperArm'));
  if (!hips || hips === model) return bones;
  bones.set('hips', hips);
  const trunk = ancestorsOf(top)
    .filter((node) => !ancestorsOf(hips).includes(node))
    .reverse();
  if (trunk.length) {
    bones.set('spine', trunk[0]);
    bones.set('chest', trunk[1] ?? trunk[0]);
    bones.set('upperChest', trunk[trunk.length - 1]);
  }
  return bones;
}

/** The bone that a mask means, by its VRM name, by its own, or by its name in another convention. */
export function findBone(model: Object3D, bones: ReadonlyMap<string, Object3D>, name: string): Object3D | undefined {
  let named = bones.get(name);
  model.traverse((node) => {
    if (!named && plain(node.name) === plain(name)) named = node;
  });
  const number = Number(/spine\D*(\d+)$/i.exec(name)?.[1] ?? 0);
  return named ?? bones.get(number ? (number > 1 ? 'upperChest' : 'chest') : (roleOf(name) ?? ''));
}
