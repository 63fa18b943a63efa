// Prints the bytes that each query allocates once warm. bundle.test.ts builds it and runs it in a process of its own.
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { CAST, HEADROOM, MOVE, OVERLAP, PATH, QUERY_SIZE, TRIGGER } from '../../src/runtime/world.ts';
import { addNavigation, createWorld } from '../../src/world/index.ts';

const CALLS = 10_000;
const world = createWorld({
  boxes: [0, 1, 2, 3].map((i) => ({
    center: [3 * i - 5, 0, 0],
    size: [1, 0.5 + 1.5 * i, 4],
    rotation: [0, 20 * i, 0],
  })),
  platforms: [{ center: [0, 0, 4], size: [6, 0.2, 3], travel: [1, 0, 0], spin: 20 }],
  meshes: [{ positions: [-6, 0, -3, 6, 0, -3, 0, 2, -7] }],
});
world.add({ center: [3, 0, 3], size: [5, 2, 5], trigger: true });
addNavigation(world);
const query = new Float64Array(QUERY_SIZE);

function bytesPerCall(method, table, fixed) {
  const template = new Float64Array(QUERY_SIZE);
  for (const [name, value] of Object.entries(fixed)) template[table[name]] = value;
  const places = Float64Array.from({ length: CALLS + 1 }, (_, i) => 6 * Math.sin(i * i));
  const run = () => {
    for (let i = 0; i < CALLS; i++) {
      query.set(template);
      query[table.x] = places[i];
      query[table.z] = places[i + 1];
      world[method](query);
    }
  };
  for (let round = 0; round < 8; round++) run();
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  run();
  const grown = getHeapStatistics().used_heap_size - before;
  const freed = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return freed.reduce((sum, bytes) => sum + bytes, grown) / CALLS;
}

const capsule = { height: 2, radius: 0.5, skin: 0.08 };
const motion = { motionX: 0.2, motionY: -0.05, motionZ: 0.1, wasGrounded: 1, snap: 0.3, since: 0.5, time: 0.52 };
const ray = { y: 1.5, directionX: 0.8, directionY: -0.6, maxDistance: 20.5 };
const bytes = {
  move: bytesPerCall('moveCapsule', MOVE, { ...capsule, ...motion, y: 0.1, slopeLimit: 45, stepOffset: 0.3 }),
  tilted: bytesPerCall('moveCapsule', MOVE, {
    ...capsule,
    ...motion,
    y: 0.3,
    slopeLimit: 45,
    frameX: 0.1,
    frameW: 1,
    planeX: 1,
  }),
  trigger: bytesPerCall('overlapTriggers', TRIGGER, { height: 2, radius: 0.5, motionX: 0.1 }),
  headroom: bytesPerCall('measureHeadroom', HEADROOM, { ...capsule, wanted: 2.5 }),
  ray: bytesPerCall('cast', CAST, ray),
  sphere: bytesPerCall('cast', CAST, { ...ray, radius: 0.3 }),
  overlap: bytesPerCall('overlapSphere', OVERLAP, { y: 0.7, radius: 0.4 }),
  path: bytesPerCall('nextCorner', PATH, { destinationX: 7.5, destinationZ: 0.5 }),
};
console.log(JSON.stringify(bytes));
