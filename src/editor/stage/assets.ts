import { Box3, Group, Light, MeshStandardMaterial, Vector3, type Mesh, type Object3D } from 'three';
import type { Capsule, Program } from '../../runtime/program.ts';
import { fitCharacter, loadModels, type FittedCharacter, type ModelFile } from '../../viewport/index.ts';
import { hasMesh } from '../../viewport/models/fit-character.ts';
import { describeMissingTextures } from '../../viewport/models/load-models.ts';
import type { ClipReport } from '../../viewport/rig/types.ts';
import { loadMannequin } from './mannequin.ts';
import { createModelLevel, type StageLevel } from './stage-level.ts';
import type { MeasuredMotions } from './types.ts';

export type Role = 'character' | 'level';

/** Files that are ready to go on the stage, and what the user should know of them. */
interface Prepared {
  name: string;
  lines: string[];
  missingTextures: string[];
}

export interface PreparedCharacter extends Prepared, FittedCharacter {
  /** The height of the capsule that it was fitted to. */
  height: number;
  /** Whether the files held only clips. */
  isMannequin: boolean;
  measured: MeasuredMotions;
}

export interface PreparedLevel extends Prepared {
  stageLevel: StageLevel;
  /** Whether the capsule fits little of it. */
  cramped: boolean;
  /** The capsule's. */
  radius: number;
}

/** Metres. A model with no skin that is wider than this is taken for a level. */
const WIDEST_CHARACTER = 4;
/** The stage has no reflections, without which pure metal is black. */
const MOST_METAL = 0.4;
const CRAMPED = 0.6;
const SOURCES = { clip: 'matched', substitute: 'sharing a clip', derived: 'derived', none: 'not animated' };

/** A character is mostly skinned, or else small, or animated and tall. A model of no meshes holds clips for one. */
export function guessRole({ scene, animations }: ModelFile): Role {
  const [skinned, rigid] = [new Box3(), new Box3()];
  scene.updateMatrixWorld(true);
  scene.traverse((object) => {
    if ('isMesh' in object) ('isSkinnedMesh' in object ? skinned : rigid).expandByObject(object);
  });
  const [body, rest] = [skinned, rigid].map((bounds) => bounds.getSize(new Vector3()));
  const width = Math.max(rest.x, rest.z);
  if (width <= Math.max(WIDEST_CHARACTER, body.length() * 2)) return 'character';
  return animations.length > 0 && rest.y > width ? 'character' : 'level';
}

/** Suits a model to the stage's own light. */
function light(model: Object3D): void {
  model.traverse((object) => {
    if (object instanceof Light) object.intensity = 0;
    object.castShadow = object.receiveShadow = 'isMesh' in object;
    for (const material of [(object as Mesh).material].flat()) {
      if (material instanceof MeshStandardMaterial) material.metalness = Math.min(material.metalness, MOST_METAL);
    }
  });
}

export { hasMesh };

/** It throws an error that names a bad file. */
export async function readModels(files: readonly File[]): Promise<ModelFile[]> {
  const models = await loadModels(files);
  for (const { scene } of models) light(scene);
  return models;
}

/** The motions whose own clips cover ground or turn. */
function travellingMotions(report: ClipReport | undefined): MeasuredMotions {
  return Object.fromEntries(
    (report?.matches ?? []).flatMap(({ motion, measured }) =>
      measured && (measured.velocity || measured.turnRate) ? [[motion, measured]] : [],
    ),
  );
}

function summarize(report: ClipReport | undefined): string[] {
  if (!report) return ['This graph has no animator, so the model only idles.'];
  const parts = Object.entries(SOURCES).flatMap(([source, text]) => {
    const { length } = report.matches.filter((match) => match.source === source);
    return length > 0 ? `${length} ${text}` : [];
  });
  const unbound = report.unbound.length > 0 ? [`These move none of its bones: ${report.unbound.join(', ')}.`] : [];
  return [`Motions: ${parts.join(', ')}.`, ...unbound];
}

/** The first file with a mesh is the model, and with none the mannequin is. It throws if they cannot be a character. */
export async function prepareCharacter(models: readonly ModelFile[], program?: Program): Promise<PreparedCharacter> {
  const own = models.find(hasMesh);
  const mannequin = own ? undefined : await loadMannequin();
  const base = mannequin ? [{ scene: mannequin.model, animations: mannequin.clips }] : [];
  if (!own && models.every(({ animations }) => animations.length === 0)) throw new Error('It has no mesh and no clip.');
  const height = program?.capsule.height ?? 2;
  const fitted = fitCharacter([...base, ...models], { program, height });
  return {
    ...fitted,
    height,
    name: own?.name ?? 'the mannequin',
    isMannequin: !own,
    measured: travellingMotions(fitted.report),
    missingTextures: own?.missingTextures ?? [],
    lines: [...fitted.warnings, ...summarize(fitted.report)],
  };
}

/** It throws if no character could play there. */
export function prepareLevel(models: readonly ModelFile[], scale: number, capsule?: Capsule): PreparedLevel {
  const model = new Group().add(...models.map(({ scene }) => scene));
  model.scale.setScalar(scale);
  const { stageLevel, spawn } = createModelLevel(model, capsule);
  const size = new Box3().setFromObject(model).getSize(new Vector3());
  const triangles = (stageLevel.level.meshes ?? []).reduce((sum, { positions }) => sum + positions.length / 9, 0);
  const radius = capsule?.radius ?? 0.5;
  const cramped = spawn.coverage < CRAMPED;
  const share = spawn.coverage > 0 ? `only ${Math.max(1, Math.round(100 * spawn.coverage))}%` : 'none';
  const lines = [
    ...models.flatMap(describeMissingTextures),
    cramped
      ? `The capsule, ${2 * radius} m wide, can reach ${share} of the floor that a slim one could.`
      : `${triangles.toLocaleString('en')} triangles over ${Math.round(size.x)} by ${Math.round(size.z)} m.`,
  ];
  const missingTextures = models.flatMap((each) => each.missingTextures);
  return { name: models.map(({ name }) => name).join(', '), stageLevel, cramped, radius, lines, missingTextures };
}
