import {
  BoxGeometry,
  BufferAttribute,
  CircleGeometry,
  Color,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Quaternion,
  Vector3,
  type BufferGeometry,
  type Material,
  type Object3D,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Vec3 } from '../../runtime/program.ts';
import { POSITION, ROTATION } from '../../runtime/slots.ts';
import { quaternionToScene, vectorToScene } from '../../viewport/space.ts';
import type { CrowdDemo } from './crowd-demo.ts';
import { MAX_MEMBERS, ridgeHeightAt, type Lane } from './plaza.ts';

/** Every member, in two draw calls: the bodies and their shadows. */
export interface AgentMeshes {
  readonly object: Object3D;
  /** Copies the poses from the crowd's state, `dt` seconds after the last call. */
  show(demo: CrowdDemo, ridged: boolean, dt: number): void;
}

interface Part {
  size: Vec3;
  center: Vec3;
  /** How much of the member's colour it takes. Below 1 it is darker, and above 1 paler. */
  shade: number;
  /** A limb swings about its top, forward (1) or back (−1) as the cycle begins. */
  swing?: number;
}

/** It faces −Z, the graph's forward. */
const PARTS: Part[] = [
  { size: [0.48, 0.62, 0.27], center: [0, 1.17, 0], shade: 1 },
  { size: [0.28, 0.3, 0.29], center: [0, 1.67, -0.02], shade: 1.9 },
  ...[-1, 1].flatMap((side): Part[] => [
    { size: [0.19, 0.9, 0.2], center: [0.125 * side, 0.45, 0], shade: 0.25, swing: side },
    { size: [0.13, 0.64, 0.15], center: [0.32 * side, 1.13, 0], shade: 0.8, swing: -side },
  ]),
];

const COLORS = [0xff5d5d, 0xff9a3c, 0xffcf33, 0x4cc96a, 0x1fbfc4, 0x3f8cff, 0x8d6bff, 0xf064c2];
/** Metres that two steps cover. */
const STRIDE = 3;
/** Radians that a limb swings for each metre a second, and at most. */
const [SWING_RATE, WIDEST_SWING] = [0.25, 0.75];

function geometryOf({ size, center, shade, swing = 0 }: Part): BufferGeometry {
  const geometry = new BoxGeometry(...size).translate(...center).deleteAttribute('uv');
  const part = Array.from({ length: geometry.attributes.position.count }, () => [
    swing,
    center[1] + size[1] / 2,
    shade,
  ]);
  return geometry.setAttribute('part', new BufferAttribute(Float32Array.from(part.flat()), 3));
}

/** The limbs swing in the vertex shader, so a member costs one matrix and one angle a frame. */
function bodyMaterial(): Material {
  const material = new MeshLambertMaterial();
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `attribute vec3 part;\nattribute float swing;\n${shader.vertexShader}`
      .replace(
        '#include <color_vertex>',
        '$&\nvColor.rgb = mix(vColor.rgb * min(part.z, 1.0), vec3(1.0, 0.68, 0.45), max(part.z - 1.0, 0.0));',
      )
      .replace(
        '#include <beginnormal_vertex>',
        `$&
        float limbAngle = part.x * swing;
        mat2 limbTurn = mat2(cos(limbAngle), sin(limbAngle), -sin(limbAngle), cos(limbAngle));
        objectNormal.yz = limbTurn * objectNormal.yz;`,
      )
      .replace(
        '#include <begin_vertex>',
        '$&\ntransformed.yz = limbTurn * (transformed.yz - vec2(part.y, 0.0)) + vec2(part.y, 0.0);',
      );
  };
  return material;
}

function instanced(geometry: BufferGeometry, material: Material): InstancedMesh {
  const mesh = new InstancedMesh(geometry, material, MAX_MEMBERS);
  mesh.instanceMatrix.setUsage(DynamicDrawUsage);
  mesh.frustumCulled = false;
  return mesh;
}

export function createAgentMeshes(): AgentMeshes {
  const swings = new InstancedBufferAttribute(new Float32Array(MAX_MEMBERS), 1).setUsage(DynamicDrawUsage);
  const bodies = instanced(mergeGeometries(PARTS.map(geometryOf)).setAttribute('swing', swings), bodyMaterial());
  const shadows = instanced(
    new CircleGeometry(0.45, 10).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: 0x1b2440, transparent: true, opacity: 0.22, depthWrite: false }),
  );
  const color = new Color();
  let painted: readonly Lane[] | undefined;
  function paint(lanes: readonly Lane[]): void {
    lanes.forEach((lane, index) => {
      bodies.setColorAt(
        index,
        color.setHex(COLORS[lane.color % COLORS.length]).offsetHSL(0, 0, 0.05 * Math.sin(index * index)),
      );
    });
    if (bodies.instanceColor) bodies.instanceColor.needsUpdate = true;
    painted = lanes;
  }
  // The first colour makes the buffer, as large as the mesh is then.
  bodies.setColorAt(0, color);
  const phases = Float32Array.from({ length: MAX_MEMBERS }, (_, index) => (index * index) % 7);
  const [position, before, rotation, matrix] = [new Vector3(), new Vector3(), new Quaternion(), new Matrix4()];
  const scale = new Vector3(1, 1, 1);

  return {
    object: new Group().add(bodies, shadows),
    show({ crowd: { state, stride, members }, lanes }, ridged, dt) {
      if (lanes !== painted) paint(lanes);
      bodies.count = shadows.count = members.length;
      for (let index = 0; index < members.length; index++) {
        vectorToScene(state, position, index * stride + POSITION);
        quaternionToScene(state, rotation, index * stride + ROTATION);
        const moved = before
          .fromArray(bodies.instanceMatrix.array, 16 * index + 12)
          .setY(position.y)
          .distanceTo(position);
        phases[index] = (phases[index] + (2 * Math.PI * moved) / STRIDE) % (2 * Math.PI);
        if (dt > 0) swings.array[index] = Math.sin(phases[index]) * Math.min(WIDEST_SWING, (SWING_RATE * moved) / dt);
        bodies.setMatrixAt(index, matrix.compose(position, rotation, scale));
        // A level disc on a slope must stand clear of it.
        const ground = ridged ? ridgeHeightAt(position.x, position.z) : 0;
        shadows.setMatrixAt(index, matrix.makeTranslation(position.setY(ground + (ground > 0 ? 0.13 : 0.03))));
      }
      swings.needsUpdate = bodies.instanceMatrix.needsUpdate = shadows.instanceMatrix.needsUpdate = true;
    },
  };
}
