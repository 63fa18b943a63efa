import { Color, Group, Vector3, type InterleavedBufferAttribute, type Object3D } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import type { Vec3 } from '../../runtime/program.ts';
import { vectorToScene } from '../../viewport/space.ts';
import type { Overlay } from './types.ts';

export interface OverlayLayer extends Overlay {
  readonly object: Object3D;
  /** Shows what has been drawn since the last call. */
  flush(): void;
}

/** Lines past this many in a frame are left out. */
const MAX_SEGMENTS = 16_384;
const ROUND_SEGMENTS = 32;
/** Metres. */
const ARROW_HEAD = 0.18;

const X: Vec3 = [1, 0, 0];
const Y: Vec3 = [0, 1, 0];
const Z: Vec3 = [0, 0, 1];

/** Points of the arc that begins along `u` and turns toward `v`, over a share of a full turn. */
function arc([x, y, z]: Vec3, radius: number, u: Vec3, v: Vec3, turns = 1): Vec3[] {
  return Array.from({ length: ROUND_SEGMENTS * Math.abs(turns) + 1 }, (_, index) => {
    const angle = (Math.sign(turns) * 2 * Math.PI * index) / ROUND_SEGMENTS;
    const [a, b] = [radius * Math.cos(angle), radius * Math.sin(angle)];
    return [x + a * u[0] + b * v[0], y + a * u[1] + b * v[1], z + a * u[2] + b * v[2]];
  });
}

function arrowHead(from: Vec3, to: Vec3): Vec3[] {
  const back = new Vector3(...from).sub(new Vector3(...to)).clampLength(0, ARROW_HEAD);
  const side = back.x || back.z ? new Vector3(back.z, 0, -back.x) : new Vector3(1, 0, 0);
  side.setLength(back.length() / 2);
  const base = back.add(new Vector3(...to));
  return [base.clone().add(side).toArray(), to, base.sub(side).toArray()];
}

interface Batch {
  object: Object3D;
  add(points: readonly Vec3[], color: number): void;
  flush(): void;
}

/** Lines of one width, in pixels, drawn in one call. */
function createBatch(linewidth: number, opacity: number): Batch {
  const positions = new Float32Array(MAX_SEGMENTS * 6);
  const colors = new Float32Array(MAX_SEGMENTS * 6);
  const geometry = new LineSegmentsGeometry().setPositions(positions).setColors(colors);
  const material = new LineMaterial({ vertexColors: true, linewidth, opacity, depthTest: false, transparent: true });
  const object = Object.assign(new LineSegments2(geometry, material), { frustumCulled: false, renderOrder: 3 });
  const buffers = ['instanceStart', 'instanceColorStart'].map(
    (name) => (geometry.getAttribute(name) as InterleavedBufferAttribute).data,
  );
  const [point, tint] = [new Vector3(), new Color()];
  let ends = 0;
  return {
    object,
    add(points, color) {
      tint.set(color);
      for (let index = 1; index < points.length && ends < MAX_SEGMENTS * 2; index++) {
        for (const end of [points[index - 1], points[index]]) {
          vectorToScene(end, point).toArray(positions, ends * 3);
          tint.toArray(colors, ends++ * 3);
        }
      }
    },
    flush() {
      object.visible = ends > 0;
      geometry.instanceCount = ends / 2;
      for (const buffer of buffers) {
        buffer.clearUpdateRanges();
        buffer.addUpdateRange(0, ends * 3);
        buffer.needsUpdate = true;
      }
      ends = 0;
    },
  };
}

export function createOverlay(): OverlayLayer {
  const [faint, bold] = [createBatch(1.25, 0.55), createBatch(2.5, 1)];
  const line: Overlay['line'] = (points, color, style) => (style === 'faint' ? faint : bold).add(points, color);
  return {
    object: new Group().add(faint.object, bold.object),
    line,
    arrow(from, to, color) {
      line([from, to], color);
      line(arrowHead(from, to), color);
    },
    circle: (center, radius, color) => line(arc(center, radius, X, Z), color),
    sphere(center, radius, color) {
      for (const ring of [arc(center, radius, X, Z), arc(center, radius, X, Y), arc(center, radius, Z, Y)]) {
        line(ring, color);
      }
    },
    capsule([x, y, z], radius, height, color) {
      const low: Vec3 = [x, y + radius, z];
      const high: Vec3 = [x, y + Math.max(radius, height - radius), z];
      for (const center of [low, high]) line(arc(center, radius, X, Z), color);
      for (const across of [X, Z]) {
        const outline = [...arc(high, radius, across, Y, 0.5), ...arc(low, radius, across, Y, -0.5).reverse()];
        line([...outline, outline[0]], color);
      }
    },
    flush() {
      faint.flush();
      bold.flush();
    },
  };
}
