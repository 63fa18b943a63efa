import { Box3, Light, MeshStandardMaterial, Vector3, type Mesh, type Object3D } from 'three';
import type { Capsule, Program } from '../../runtime/program.ts';
import { describeReport, prepareCharacter } from '../../viewport/rig/prepare-character.ts';
import type { CharacterModel, ClipReport } from '../../viewport/rig/types.ts';
import { loadGltf } from './load-gltf.ts';
import type { MeasuredMotions } from './types.ts';
import { createStageLevel, type StageLevel } from './stage-level.ts';

export type Role = 'character' | 'level';

/** A file that is ready to go on the stage, and what the user should know of it. */
export type Asset = { lines: string[] } & (
  { character: CharacterModel; measured: MeasuredMotions } | { stageLevel: StageLevel }
);

/** Metres. A model with no skin that is wider than this is taken for a level. */
const WIDEST_CHARACTER = 4;
/** The stage has no reflections, without which pure metal is black. */
const MOST_METAL = 0.4;
const USUAL_CAPSULE: Capsule = { height: 2, radius: 0.5, skin: 0.08, slopeLimit: 45, stepOffset: 0.3 };

/** A character is mostly skinned, or else small, or animated and tall. A model of no meshes holds clips for one. */
export function guessRole(model: Object3D, animated: boolean): Role {
  const [skinned, rigid] = [new Box3(), new Box3()];
  model.updateMatrixWorld(true);
  model.traverse((object) => {
    if ('isMesh' in object) ('isSkinnedMesh' in object ? skinned : rigid).expandByObject(object);
  });
  const [body, rest] = [skinned, rigid].map((bounds) => bounds.getSize(new Vector3()));
  const width = Math.max(rest.x, rest.z);
  if (width <= Math.max(WIDEST_CHARACTER, body.length() * 2)) return 'character';
  return animated && rest.y > width ? 'character' : 'level';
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

function describeLevel({ level, scenery }: StageLevel): string {
  const size = new Box3().setFromObject(scenery.object).getSize(new Vector3());
  const triangles = (level.meshes?.[0].positions.length ?? 0) / 9;
  return `${triangles.toLocaleString('en')} triangles over ${Math.round(size.x)} by ${Math.round(size.z)} m.`;
}

/** The motions whose own clips cover ground or turn. */
function travellingMotions(report: ClipReport | undefined): MeasuredMotions {
  return Object.fromEntries(
    (report?.matches ?? []).flatMap(({ motion, measured }) =>
      measured && (measured.velocity || measured.turnRate) ? [[motion, measured]] : [],
    ),
  );
}

function describeSpeeds(measured: MeasuredMotions): string[] {
  const speeds = Object.entries(measured).map(
    ([motion, { velocity = [0, 0, 0] }]) => `${motion} ${Math.hypot(...velocity).toFixed(2)} m/s`,
  );
  return speeds.length > 0 ? [`Root motion, which sets only the playback rate: ${speeds.join(', ')}.`] : [];
}

/** Reads a file, and gives its likely role with a function that prepares it for one. Both throw for a bad file. */
export async function readAsset(file: Blob): Promise<{ role: Role; prepare(role: Role, program?: Program): Asset }> {
  const { gltf, notes } = await loadGltf(file);
  light(gltf.scene);
  return {
    role: guessRole(gltf.scene, gltf.animations.length > 0),
    prepare(role, program) {
      const capsule = program?.capsule ?? USUAL_CAPSULE;
      if (role === 'level') {
        const stageLevel = createStageLevel(gltf.scene, capsule);
        return { stageLevel, lines: [describeLevel(stageLevel), ...notes] };
      }
      const { report, ...character } = prepareCharacter(gltf, { height: capsule.height, animator: program?.animator });
      const clips = report ? describeReport(report) : ['This graph has no animator, so no clip plays.'];
      const measured = travellingMotions(report);
      return { character, measured, lines: [...clips, ...describeSpeeds(measured), ...notes] };
    },
  };
}
