import { Matrix4, Vector3, type Mesh, type Object3D } from 'three';
import type { Leg } from './humanoid.ts';

/** The ends of a foot's mesh, which may be far from its bones. */
export interface Sole {
  /** In the coordinates of the foot's bone, and of the toes'. */
  heel: Vector3;
  tip: Vector3;
  /** Metres from the ball of the foot to each, at rest. */
  behind: number;
  ahead: number;
}

/** In the hips' heights: how far over the floor, to the side of the ball and along the foot a sole's vertices can be. */
const NEAR = { up: 0.06, aside: 0.25, along: 0.6 };

/** Finds the sole of each leg of a model that is in its rest pose. */
export function measureSoles(model: Object3D, legs: readonly Leg[]): Sole[] {
  const spans = legs.map(({ end, toes }) => ({ back: end.position.z, front: toes.position.z }));
  const size = legs[0].upper.position.y;
  model.updateWorldMatrix(true, false);
  model.updateMatrixWorld(true);
  const fromWorld = model.matrixWorld
    .clone()
    .scale(new Vector3(1, 1, 1).divide(model.scale))
    .invert();
  const [vertex, fromMesh] = [new Vector3(), new Matrix4()];
  model.traverseVisible((node) => {
    const mesh = node as Mesh;
    if (!mesh.isMesh) return;
    fromMesh.multiplyMatrices(fromWorld, mesh.matrixWorld);
    for (let index = 0; index < (mesh.geometry.attributes.position?.count ?? 0); index++) {
      const { x, y, z } = mesh.getVertexPosition(index, vertex).applyMatrix4(fromMesh);
      if (!(Math.abs(y) < NEAR.up * size)) continue;
      legs.forEach(({ toes: { position: ball } }, leg) => {
        if (Math.abs(x - ball.x) > NEAR.aside * size || Math.abs(z - ball.z) > NEAR.along * size) return;
        spans[leg] = { back: Math.min(spans[leg].back, z), front: Math.max(spans[leg].front, z) };
      });
    }
  });
  return legs.map(({ end, toes }, leg) => {
    const { back, front } = spans[leg];
    return {
      heel: end.node.worldToLocal(new Vector3(end.position.x, 0, back)),
      tip: toes.node.worldToLocal(new Vector3(toes.position.x, 0, front)),
      behind: toes.position.z - back,
      ahead: front - toes.position.z,
    };
  });
}
