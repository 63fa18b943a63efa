import { Vector } from './vector.ts';
import { WALL_NORMAL_Y, type CapsuleSweeper } from './capsule-sweeper.ts';

const MAX_SLIDES = 8;
/** A ceiling within 45° of level stops a rise. A steeper one turns it aside. */
const CEILING_NORMAL_Y = -Math.SQRT1_2;
const TINY = 1e-12;

/** What a sideways move met: nothing, only what is too tall to step on, or something that may be a step. */
export const FREE = 0;
export const WALL = 1;
export const LEDGE = 2;

const previous = new Vector();

/** Moves by the x and z of `wanted`, up walkable slopes at full horizontal speed and along everything steeper. */
export function slideSideways(sweeper: CapsuleSweeper, wanted: Vector): number {
  const { motion } = sweeper;
  const { normal } = sweeper.contact;
  const stepsReachSide = sweeper.stepOffset > 0.9 * sweeper.capsule.radius;
  let met = FREE;
  // The rise of the ground for each metre along x and z, and the last wall's normal.
  let slopeX = 0;
  let slopeZ = 0;
  let lastX = 0;
  let lastZ = 0;
  let mostOpposed = Infinity;
  motion.copy(wanted);
  motion.y = 0;
  for (let slide = 0; slide < MAX_SLIDES && sweeper.advance(); slide++) {
    if (sweeper.isOnSlope()) {
      slopeX = -normal.x / normal.y;
      slopeZ = -normal.z / normal.y;
    } else {
      met = Math.max(met, normal.y >= WALL_NORMAL_Y || stepsReachSide ? LEDGE : WALL);
      sweeper.flattenContact();
      const opposed = normal.x * wanted.x + normal.z * wanted.z;
      if (opposed < mostOpposed) {
        mostOpposed = opposed;
        sweeper.wallNormal.copy(normal);
        sweeper.wallBody = sweeper.sweep.body;
      }
      // Where a steep face meets the ground depends on the ground's slope, which no contact has told yet.
      if (slide === 0 && normal.y >= WALL_NORMAL_Y && sweeper.findsSlopeBelow()) {
        const ground = sweeper.probe.contact.normal;
        slopeX = -ground.x / ground.y;
        slopeZ = -ground.z / ground.y;
      }
      // The obstacle as a wall across the ground's plane. Thus a roof over a ramp is a wall too.
      const acrossX = normal.x + normal.y * slopeX;
      const acrossZ = normal.z + normal.y * slopeZ;
      const length = Math.sqrt(acrossX * acrossX + acrossZ * acrossZ);
      if (length < 1e-9) break;
      const wallX = acrossX / length;
      const wallZ = acrossZ / length;
      const into = Math.min(0, motion.x * wallX + motion.z * wallZ);
      motion.x -= wallX * into;
      motion.z -= wallZ * into;
      const isCorner = wallX * lastX + wallZ * lastZ < 0.9999 && motion.x * lastX + motion.z * lastZ < -TINY;
      // Sliding on against the wanted direction would make the capsule shake between two walls.
      const wantedAlong = (wanted.x * wallZ - wanted.z * wallX) * (motion.x * wallZ - motion.z * wallX);
      if (isCorner || wantedAlong <= 0) break;
      lastX = wallX;
      lastZ = wallZ;
    }
    motion.y = slopeX * motion.x + slopeZ * motion.z;
  }
  return met;
}

/** Turns `motion` along the crease of two steep faces. False if the crease is level enough to stand in. */
function followCrease({ motion, contact: { normal }, walkableNormalY }: CapsuleSweeper): boolean {
  const x = previous.y * normal.z - previous.z * normal.y;
  const y = previous.z * normal.x - previous.x * normal.z;
  const z = previous.x * normal.y - previous.y * normal.x;
  const squared = x * x + y * y + z * z;
  if (squared < 1e-8) return normal.x * previous.x + normal.y * previous.y + normal.z * previous.z > 0;
  if (y * y <= squared * (1 - walkableNormalY * walkableNormalY)) return false;
  const along = (motion.x * x + motion.y * y + motion.z * z) / squared;
  motion.x = x * along;
  motion.y = y * along;
  motion.z = z * along;
  return true;
}

/** Moves by `motion.y`, sliding off what is steep. Tells whether the ground, or a ceiling, stopped it. */
export function slideVertically(sweeper: CapsuleSweeper): boolean {
  const { motion } = sweeper;
  const { normal } = sweeper.contact;
  const sign = motion.y < 0 ? -1 : 1;
  motion.x = motion.z = 0;
  for (let slide = 0; slide < MAX_SLIDES; slide++) {
    if (!sweeper.advance()) return false;
    if (sign < 0 ? sweeper.isOnGround() : normal.y <= CEILING_NORMAL_Y) return true;
    sweeper.flattenContact();
    const into = Math.min(0, motion.x * normal.x + motion.y * normal.y + motion.z * normal.z);
    motion.x -= normal.x * into;
    motion.y -= normal.y * into;
    motion.z -= normal.z * into;
    const isCrease = slide > 0 && motion.x * previous.x + motion.y * previous.y + motion.z * previous.z < -TINY;
    if ((isCrease && !followCrease(sweeper)) || motion.y * sign < 0) break;
    previous.copy(normal);
  }
  // Wedged between steep faces, which hold it as level ground would.
  sweeper.groundNormal.set(0, 1, 0);
  return true;
}
