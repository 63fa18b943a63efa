// third-person's running and jumping by hand, for a peer that only moves a capsule. It has no crouch, tags, events or
// animator, and allocates nothing, so what is timed is the peer.
import { DEFAULT_CAPSULE } from '../../../src/runtime/capsule.ts';
import { createWorld, type Level } from '../../../src/world/index.ts';
import { FRAMES, JUMP, SHIFT, STEP } from '../../controllers/recorded-input.ts';
import { AngleDamper, Axis, Input } from '../../controllers/unity.ts';
import type { Subject } from '../../harness/subject.ts';
import { findPlaces, levelOf, motionObserved, STAY, type LevelName } from '../../subjects/levels.ts';

export const GROUND_SNAP = 0.35;
const [WALK_SPEED, SPRINT_SPEED, ACCELERATION, AIR_CONTROL, TURN_SMOOTH_TIME] = [3.5, 7, 30, 0.4, 0.09];
const [GRAVITY, JUMP_HEIGHT, JUMP_CUT] = [-20, 1.2, 3];

export class Player {
  // The feet, and whether they stand. A mover writes these.
  x = NaN;
  y = NaN;
  z = NaN;
  grounded = true;
  // What a mover reads.
  velocityX = 0;
  velocityY = 0;
  velocityZ = 0;
  gravity = GRAVITY;
  jumped = false;

  private yaw = 0;
  private wasJumpHeld = false;
  private readonly input = new Input();
  private readonly horizontal = new Axis(this.input, 'Horizontal');
  private readonly vertical = new Axis(this.input, 'Vertical');
  private readonly damper = new AngleDamper();

  steer(frame: number): void {
    const { input } = this;
    input.poll(frame);
    const [h, v] = [this.horizontal.raw(), this.vertical.raw()];
    const camera = input.cameraYaw * (Math.PI / 180);
    const speed = (input.keys & SHIFT ? SPRINT_SPEED : WALK_SPEED) / Math.max(1, Math.sqrt(h * h + v * v));
    const wishX = speed * (h * Math.cos(camera) + v * Math.sin(camera));
    const wishZ = speed * (v * Math.cos(camera) - h * Math.sin(camera));
    const gapX = wishX - this.velocityX;
    const gapZ = wishZ - this.velocityZ;
    const gain = ACCELERATION * (this.grounded ? 1 : AIR_CONTROL) * STEP;
    const share = gain / Math.max(gain, Math.sqrt(gapX * gapX + gapZ * gapZ));
    this.velocityX += gapX * share;
    this.velocityZ += gapZ * share;
    if (h || v) this.yaw = this.damper.damp(this.yaw, Math.atan2(wishX, wishZ), TURN_SMOOTH_TIME, STEP);

    const isJumpHeld = (input.keys & JUMP) !== 0;
    this.jumped = isJumpHeld && !this.wasJumpHeld && this.grounded;
    this.wasJumpHeld = isJumpHeld;
    if (this.jumped) this.velocityY = Math.sqrt(-2 * GRAVITY * JUMP_HEIGHT);
    else if (this.grounded && this.velocityY < 0) this.velocityY = 0;
    this.gravity = this.velocityY > 0 && !isJumpHeld ? JUMP_CUT * GRAVITY : GRAVITY;
    this.velocityY += this.gravity * STEP;
  }
}

export interface Mover {
  /** Puts the capsule at the player's position, with no sweep. */
  place(player: Player): void;
  /** Moves it by the player's velocity for one step. */
  move(player: Player): void;
}

/** Plays the recording from the places that Locograph's character starts from. */
export function play(name: LevelName, createMover: (level: Level) => Mover): Subject {
  const level = levelOf(name);
  const places = findPlaces(createWorld(level), DEFAULT_CAPSULE);
  const mover = createMover(level);
  const player = new Player();
  const before = { x: NaN, z: NaN };
  return {
    period: FRAMES,
    step(frame) {
      if (frame % STAY === 0) {
        [player.x, player.y, player.z] = places.subarray((3 * frame) / STAY);
        mover.place(player);
      }
      before.x = player.x;
      before.z = player.z;
      player.steer(frame);
      mover.move(player);
    },
    observe: () => motionObserved((player.x - before.x) / STEP, (player.z - before.z) / STEP, player.grounded),
  };
}
