import type { HostEvent } from '../events.ts';
import type { Instance } from '../instance.ts';
import { POSITION, VELOCITY } from '../slots.ts';
import { PATH } from '../world.ts';
import { groupWorld } from './group-world.ts';
import { NEIGHBOR, Neighbors, recordedCapsules, type Capsules } from './neighbors.ts';

/** What a membership needs of a character. */
interface Member {
  readonly instance: Instance;
  readonly offset: number;
  readonly listener: ((event: HostEvent) => void) | undefined;
  membership: Membership | undefined;
  slot(key: string): number;
  apply(event: HostEvent): void;
}

/** A group, as its members use it. */
export interface Surroundings {
  /** The capsules that a member meets in the step that it is about to take. */
  capsulesFor(membership: Membership): Capsules;
  leave(membership: Membership): void;
}

const neighbors = /* @__PURE__ */ new Neighbors();
const frame = new Float64Array(4);
/** Of each instance that has any, by their characters' places in it. */
const memberships = new WeakMap<Instance, (Membership | undefined)[]>();

/** Gives an instance a second copy of its step, which sees other characters. No other instance pays for it. */
function bindGroupStep(instance: Instance): (Membership | undefined)[] {
  const stride = instance.layout.keys.length;
  const list = new Array<Membership | undefined>(instance.state.length / stride).fill(undefined);
  const alone = instance.functions.step;
  const amongOthers = instance.bind(groupWorld(instance.world, neighbors)).step;
  instance.functions = {
    ...instance.functions,
    step(at) {
      const membership = list[(at / stride) | 0];
      if (!membership?.beginStep()) return alone(at);
      amongOthers(at);
      // A function that runs with no others around does not write these.
      instance.query[PATH.avoidX] = instance.query[PATH.avoidZ] = 0;
      membership.endStep();
    },
  };
  memberships.set(instance, list);
  return list;
}

/** A character's tie to the others: those of its group, or those that a recording says it met. */
export class Membership {
  group: Surroundings | undefined = undefined;
  /** Its place in the group, and the number of the group's copy that it last stepped in. */
  index = 0;
  steppedIn = 0;
  /** What it meets in its next step, in place of its group. */
  private recorded: Capsules | undefined = undefined;
  private readonly member: Member;
  private heightSlot = -1;
  private frameSlots: number[] = [];

  constructor(member: Member) {
    this.member = member;
    this.attach();
  }

  /** Call it again after a hot swap. */
  attach(): void {
    const { member } = this;
    const { instance } = member;
    const list = memberships.get(instance) ?? bindGroupStep(instance);
    list[member.offset / instance.layout.keys.length] = this;
    this.heightSlot = member.slot('capsule.height');
    this.frameSlots = ['x', 'y', 'z', 'w'].map((part) => member.slot(`frame.${part}`));
  }

  /** Writes its capsule as a row. Adding 0 takes the sign off a zero, which JSON would lose. */
  describe(rows: Float64Array, at: number): void {
    const { instance, offset } = this.member;
    const { state } = instance;
    const { radius, skin, height } = instance.program.capsule;
    for (let i = 0; i < 4; i++) frame[i] = this.frameSlots[i] < 0 ? (i < 3 ? 0 : 1) : state[this.frameSlots[i]];
    for (let i = 0; i < 3; i++) {
      rows[at + NEIGHBOR.x + i] = state[offset + POSITION + i] + 0;
      rows[at + NEIGHBOR.velocityX + i] = state[offset + VELOCITY + i] + 0;
    }
    rows[at + NEIGHBOR.upX] = 2 * (frame[0] * frame[1] - frame[2] * frame[3]) + 0;
    rows[at + NEIGHBOR.upY] = 1 - 2 * (frame[0] * frame[0] + frame[2] * frame[2]);
    rows[at + NEIGHBOR.upZ] = 2 * (frame[1] * frame[2] + frame[0] * frame[3]) + 0;
    rows[at + NEIGHBOR.radius] = radius + skin;
    rows[at + NEIGHBOR.height] = Math.max(this.heightSlot < 0 ? height : state[this.heightSlot], 2 * radius) + 2 * skin;
  }

  meet(recorded: NonNullable<HostEvent['neighbors']>): void {
    this.recorded = recordedCapsules(recorded);
  }

  /** Tells whether there are others to meet. */
  beginStep(): boolean {
    const capsules = this.recorded ?? this.group?.capsulesFor(this);
    if (!capsules) return false;
    this.recorded = undefined;
    this.describe(neighbors.self, 0);
    neighbors.begin(capsules);
    neighbors.met = this.member.listener && new Map();
    return true;
  }

  endStep(): void {
    const { met } = neighbors;
    if (met?.size) this.member.listener?.({ neighbors: [...met.values()] });
  }
}

/** It is no method of a character, so that a game with no groups bundles none of their code. */
export function membershipOf(member: Member): Membership {
  return (member.membership ??= new Membership(member));
}

/** Applies an event of a recording, in which the character may have met others that are not there now. */
export function applyRecorded(member: Member, event: HostEvent): void {
  if (event.neighbors) membershipOf(member);
  member.apply(event);
}
