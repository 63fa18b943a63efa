import {
  BufferAttribute,
  BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Plane,
  SphereGeometry,
  Vector3,
  type Object3D,
  type Ray,
} from 'three';
import type { Controller } from '../../runtime/controller.ts';
import type { Vec3 } from '../../runtime/program.ts';
import { castInto, createHit } from '../../viewport/cast.ts';
import { vectorToGraph, vectorToScene } from '../../viewport/space.ts';
import type { Track } from '../../viewport/track.ts';
import type { Bindings, Bound } from './bindings.ts';
import { createSign } from './scenery.ts';
import { fanOf, sees, type Observer } from './sight.ts';
import type { Overlay } from './types.ts';

/** What the stage's bindings have on show. */
export interface PropsState {
  controller: Controller;
  track: Track;
  bindings: Bindings;
  bound: Bound;
  /** The corners of the path to a point, from the character. */
  pathTo(target: Vec3): Vec3[];
}

/** The dummy, the view cone, the patrol's path and the mark of a click. */
export interface Props {
  readonly object: Object3D;
  show(state: PropsState, overlay: Overlay): void;
}

const CALM = 0xffc933;
const ALARMED = 0xff4d4d;
const ROUTE = 0x2563eb;
const WAYPOINT = 0x64748b;
const DUMMY_HEIGHT = 1.8;
/** Metres from the dummy's axis within which a press takes hold of it. */
const GRIP = 0.7;
/** Metres above the ground, so that a mark does not flicker in it. */
const LIFT = 0.04;
/** Seconds. */
const CLICK_MARK_LIFE = 1.2;

const lifted = ([x, y, z]: Vec3): Vec3 => [x, y + LIFT, z];

function createDummy(): Object3D {
  const [cloth, wood] = [0xe2574c, 0x7a5c43].map((color) => new MeshLambertMaterial({ color }));
  const parts = [
    new Mesh(new CylinderGeometry(0.4, 0.45, 0.1, 24).translate(0, 0.05, 0), wood),
    new Mesh(new CylinderGeometry(0.06, 0.06, 0.8).translate(0, 0.4, 0), wood),
    new Mesh(new CapsuleGeometry(0.06, 1).rotateZ(Math.PI / 2).translate(0, 1.25, 0), wood),
    new Mesh(new CapsuleGeometry(0.26, 0.42, 6, 16).translate(0, 1, 0), cloth),
    new Mesh(new SphereGeometry(0.18, 16, 12).translate(0, DUMMY_HEIGHT - 0.18, 0), cloth),
  ];
  for (const part of parts) part.castShadow = true;
  return new Group().add(...parts, createSign('Drag me', 0.6).translateY(DUMMY_HEIGHT + 0.6));
}

function shapeFan(geometry: BufferGeometry, edge: readonly Vector3[]): void {
  const corners = edge.slice(1).flatMap((point, index) => [new Vector3(), edge[index], point]);
  if (!geometry.hasAttribute('position')) {
    geometry.setAttribute('position', new BufferAttribute(new Float32Array(corners.length * 3), 3));
  }
  geometry.setFromPoints(corners);
}

function drawMarks({ controller, track, bindings, bound, pathTo }: PropsState, overlay: Overlay): void {
  const { patrol, clicked } = bindings;
  if (bound.names('patrol').length > 0) {
    for (const waypoint of patrol.waypoints) overlay.circle(lifted(waypoint), 0.25, WAYPOINT);
    const target = bindings.target(bound);
    overlay.circle(lifted(target), 0.45, ROUTE);
    overlay.line([vectorToGraph(track.position), ...pathTo(target)].map(lifted), ROUTE);
  }
  const age = clicked ? (controller.time - clicked.time) / CLICK_MARK_LIFE : -1;
  if (clicked && age >= 0 && age < 1) overlay.circle(lifted(clicked.point), 0.6 - 0.45 * age, ROUTE);
}

export function createProps(): Props {
  const dummy = createDummy();
  const material = new MeshBasicMaterial({ transparent: true, opacity: 0.3, depthWrite: false, side: DoubleSide });
  const cone = Object.assign(new Mesh(new BufferGeometry(), material), { frustumCulled: false });
  dummy.visible = cone.visible = false;
  return {
    object: new Group().add(dummy, cone),
    show(state, overlay) {
      const { controller, track, bindings, bound } = state;
      drawMarks(state, overlay);
      bindings.adoptDummy(bound);
      vectorToScene(bindings.dummy, dummy.position);
      dummy.visible = hasDummy(bound);
      cone.visible = bound.names('dummyInSight').length > 0;
      if (!cone.visible) return;
      const forward = new Vector3(0, 0, -1).applyQuaternion(track.quaternion).setY(0).normalize();
      const observer: Observer = { world: controller.world, time: track.time, feet: track.position, forward };
      cone.position.copy(track.position).y += LIFT;
      shapeFan(cone.geometry, fanOf(observer));
      material.color.set(sees(observer, dummy.position) ? ALARMED : CALM);
    },
  };
}

export const hasDummy = (bound: Bound): boolean => bound.names('dummyPosition', 'dummyInSight').length > 0;

/** If a ray from the pointer meets the dummy, gives a function that drags it along the ground to another ray. */
export function grabDummy(ray: Ray, bindings: Bindings, controller: Controller): ((ray: Ray) => void) | undefined {
  const feet = vectorToScene(bindings.dummy);
  const grip = new Vector3();
  const top = feet.clone().setY(feet.y + DUMMY_HEIGHT + 0.6);
  if (ray.distanceSqToSegment(feet, top, grip) > GRIP * GRIP) return undefined;
  const plane = new Plane(new Vector3(0, 1, 0), -grip.y);
  const offset = feet.sub(grip).setY(0);
  const hit = createHit();
  return (next) => {
    const from = next.intersectPlane(plane, new Vector3())?.add(offset);
    if (!from) return;
    // From over its head, so that it climbs onto what is low and stays under a ceiling.
    from.y = bindings.dummy[1] + DUMMY_HEIGHT + 1;
    const grounded = castInto(hit, controller.world, controller.time, from, new Vector3(0, -1, 0), 100);
    if (grounded) bindings.dummy = vectorToGraph(hit.point);
  };
}
