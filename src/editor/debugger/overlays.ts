import type { Vec3 } from '../../runtime/program.ts';
import { CAST, MOVE, OVERLAP, PATH, QUERY_SIZE, type World } from '../../runtime/world.ts';
import { pathsOf, positionIn } from '../../replay/frames.ts';
import type { Query } from '../../replay/inspector.ts';
import type { Overlay } from '../stage/types.ts';
import type { NavigationMesh } from '../../world/navigation/mesh.ts';
import type { Debugger } from './debugger.ts';
import type { Pin } from './watches.ts';

export const COLORS = {
  path: 0xf2600c,
  ghost: 0x5b6b86,
  capsule: 0x0891b2,
  normal: 0x16a34a,
  hit: 0xe11d48,
  miss: 0xca8a04,
  navigation: 0x2563eb,
  /** For the rates, and for the arrows, in turn. */
  series: [0xe11d48, 0xd99a00, 0x16a34a, 0x3b82f6, 0xa855f7],
} as const;

export const seriesColor = (index: number): number => COLORS.series[index % COLORS.series.length];

/** The first is the one that is least like a path's colour. */
export const arrowColor = (index: number): number => seriesColor(index + COLORS.series.length - 1);

/** Metres. An arrow has this length at the longest that its vector has been. */
const ARROW_LENGTH = 2;
const NORMAL_LENGTH = 0.7;
/** Metres of a ray that hits nothing that are drawn. */
const MAX_RAY_LENGTH = 100;
/** Metres between two points of a path at which it is taken to have been teleported. */
const TELEPORT_DISTANCE = 3;

const vectorAt = (slots: ArrayLike<number>, at: number): Vec3 => [slots[at], slots[at + 1], slots[at + 2]];
const along = ([x, y, z]: Vec3, direction: Vec3, scale = 1): Vec3 => [
  x + direction[0] * scale,
  y + direction[1] * scale,
  z + direction[2] * scale,
];
const UP: Vec3 = [0, 1, 0];

function drawNormal(overlay: Overlay, point: Vec3, normal: Vec3): void {
  overlay.arrow(point, along(point, normal, NORMAL_LENGTH), COLORS.normal);
}

/** A move tells only that it met a wall or a ceiling, so a short cast in the same direction finds where. */
function drawContact(overlay: Overlay, world: World, move: Float64Array, height: number, direction: Vec3): void {
  const length = Math.hypot(...direction);
  if (length < 1e-9) return;
  const query = new Float64Array(QUERY_SIZE);
  const from = along(vectorAt(move, MOVE.endX), UP, height);
  const radius = move[MOVE.radius];
  query.set([
    move[MOVE.time],
    ...from,
    ...along([0, 0, 0], direction, 1 / length),
    radius + move[MOVE.skin],
    radius / 2,
  ]);
  world.cast(query);
  if (query[CAST.hit]) drawNormal(overlay, vectorAt(query, CAST.pointX), vectorAt(query, CAST.normalX));
}

function drawContacts(overlay: Overlay, world: World, move: Float64Array): void {
  const end = vectorAt(move, MOVE.endX);
  const [radius, height] = [move[MOVE.radius], move[MOVE.height]];
  if (move[MOVE.grounded]) drawNormal(overlay, end, vectorAt(move, MOVE.normalX));
  if (move[MOVE.above]) drawContact(overlay, world, move, height - radius, UP);
  if (!move[MOVE.sides]) return;
  const wanted = along(along(vectorAt(move, MOVE.x), vectorAt(move, MOVE.motionX)), vectorAt(move, MOVE.carriedX));
  const [x, , z] = along(wanted, end, -1);
  for (const level of [radius, height - radius]) drawContact(overlay, world, move, level, [x, 0, z]);
}

function drawSensor(overlay: Overlay, { kind, slots }: Query): void {
  if (kind === 'overlapSphere') {
    overlay.sphere(vectorAt(slots, OVERLAP.x), slots[OVERLAP.radius], slots[OVERLAP.hit] ? COLORS.hit : COLORS.miss);
  }
  if (kind !== 'cast') return;
  const [from, color] = [vectorAt(slots, CAST.x), slots[CAST.hit] ? COLORS.hit : COLORS.miss];
  const to = along(from, vectorAt(slots, CAST.directionX), Math.min(slots[CAST.distance], MAX_RAY_LENGTH));
  overlay.arrow(from, to, color);
  if (slots[CAST.radius] > 0) overlay.sphere(to, slots[CAST.radius], color);
  if (slots[CAST.hit]) drawNormal(overlay, vectorAt(slots, CAST.pointX), vectorAt(slots, CAST.normalX));
}

function drawQueries(overlay: Overlay, { shown, watches, transport: { stage } }: Debugger): void {
  if (!shown.has('contacts') && !shown.has('rays') && !shown.has('route')) return;
  for (const query of watches.inspect()?.queries() ?? []) {
    const { kind, slots } = query;
    if (shown.has('rays')) drawSensor(overlay, query);
    if (shown.has('contacts') && kind === 'moveCapsule') drawContacts(overlay, stage.world, slots);
    if (shown.has('route') && kind === 'nextCorner') {
      const route = stage.navigation?.findPath(vectorAt(slots, PATH.x), vectorAt(slots, PATH.destinationX));
      overlay.line(route?.corners ?? [], COLORS.navigation);
      overlay.sphere(vectorAt(slots, PATH.cornerX), 0.12, COLORS.navigation);
    }
  }
}

function drawMesh(overlay: Overlay, { vertices, starts }: NavigationMesh): void {
  for (let polygon = 0; polygon + 1 < starts.length; polygon++) {
    const count = starts[polygon + 1] - starts[polygon];
    const corner = (_: unknown, index: number): Vec3 => vectorAt(vertices, (starts[polygon] + (index % count)) * 3);
    overlay.line(Array.from({ length: count + 1 }, corner), COLORS.navigation, 'faint');
  }
}

const longest = new WeakMap<Pin, number>();

function drawArrows(overlay: Overlay, { watches }: Debugger, chest: Vec3): void {
  const pins = watches.pins.filter(({ use }) => use === 'arrow');
  pins.forEach((pin, index) => {
    const vector = watches.read(pin);
    if (typeof vector !== 'object' || Math.hypot(...vector) < 1e-6) return;
    const length = Math.max(Math.hypot(...vector), longest.get(pin) ?? 0);
    longest.set(pin, length);
    overlay.arrow(chest, along(chest, vector, ARROW_LENGTH / length), arrowColor(index));
  });
}

/** At most this many points of a path are drawn, which leaves room in the overlay for five paths and more. */
const MAX_POINTS = 2000;

function drawPaths(overlay: Overlay, paths: readonly Vec3[][], color: number): void {
  const stride = Math.ceil(paths.reduce((sum, path) => sum + path.length, 0) / MAX_POINTS);
  for (const path of paths) {
    overlay.line(stride > 1 ? path.filter((_, index) => index % stride === 0 || !path[index + 1]) : path, color);
  }
}

function splitAtTeleports(path: readonly Vec3[]): Vec3[][] {
  const paths: Vec3[][] = [];
  path.forEach((point, index) => {
    if (index === 0 || Math.hypot(...along(point, path[index - 1], -1)) > TELEPORT_DISTANCE) paths.push([]);
    paths[paths.length - 1].push(point);
  });
  return paths;
}

function drawPast(overlay: Overlay, { transport, rates }: Debugger): void {
  const { recording, range, cursor, controller } = transport.recorder;
  if (rates)
    return rates.runs.forEach(({ path }, index) => drawPaths(overlay, splitAtTeleports(path), seriesColor(index)));
  if (recording.revised) {
    const { radius, height } = controller.program.capsule;
    const [old] = recording.recorded([cursor, cursor]);
    drawPaths(overlay, pathsOf(recording.recorded(range)), COLORS.ghost);
    const isApart = Math.hypot(...along(positionIn(old), controller.position, -1)) > 0.01;
    if (isApart) overlay.capsule(positionIn(old), radius * 0.6, height * 0.9, COLORS.ghost);
  }
  drawPaths(overlay, pathsOf(recording.shown(range)), COLORS.path);
}

/** Draws all that the debugger has on show. `feet` is where the character is drawn. */
export function drawOverlays(overlay: Overlay, feet: Vec3, debug: Debugger): void {
  const { shown, transport } = debug;
  const { controller, recording, cursor } = transport.recorder;
  const { radius, skin, height: standing } = controller.program.capsule;
  const height = controller.state[controller.slot('capsule.height')] ?? standing;
  const mesh = shown.has('navmesh') ? transport.stage.navigation?.mesh : undefined;
  if (mesh) drawMesh(overlay, mesh);
  if (transport.inspecting) drawPast(overlay, debug);
  for (const position of recording.frame(cursor).otherPositions ?? []) {
    overlay.capsule(along(position, UP, skin), radius, standing, COLORS.ghost);
  }
  if (shown.has('capsule')) overlay.capsule(along(feet, UP, skin), radius, height, COLORS.capsule);
  drawQueries(overlay, debug);
  drawArrows(overlay, debug, along(feet, UP, height / 2));
}
