import type { TriangleMesh } from '../level.ts';
import type { Body, Compound } from './body.ts';
import { BoundsTree } from './bounds-tree.ts';
import { Region } from './region.ts';
import { Transform } from './transform.ts';

interface Member {
  body: Body;
  /** Its pose when it joined. */
  local: Transform;
  wasDisplaced: boolean;
  /** The number of the compound's move that it last followed. */
  moves: number;
}

const local = new Region();
const earlier = new Region();

/** A triangle whose bounds hold those of the bodies. */
export function spanOf(bodies: readonly Body[]): TriangleMesh {
  const least = (i: number): number => bodies.reduce((value, { bounds }) => Math.min(value, bounds[i]), Infinity);
  const most = (i: number): number => bodies.reduce((value, { bounds }) => Math.max(value, bounds[i]), -Infinity);
  const [min, max] = [[0, 1, 2].map((i) => least(i) - 0.01), [3, 4, 5].map((i) => most(i) + 0.01)];
  return { positions: bodies.length > 0 ? [...min, ...max, min[0], max[1], max[2]] : [] };
}

/** A member follows the carrier only when a search finds it, so a move costs the same however many they are. */
export class LazyCompound implements Compound {
  readonly carrier: Body;
  moves = 0;
  readonly found: Body[] = [];
  /** One that has left leaves a hole. */
  private readonly members: (Member | undefined)[];
  private readonly tree: BoundsTree;

  /** The bodies must be at rest, and the carrier where it was added. */
  constructor(carrier: Body, bodies: readonly Body[]) {
    const bounds = new Float64Array(6 * bodies.length);
    this.carrier = carrier;
    this.members = bodies.map((body, place) => {
      const local = new Transform();
      local.copy(body.transform);
      bounds.set(body.bounds, 6 * place);
      body.parent = this;
      body.slot = place;
      return { body, local, wasDisplaced: body.isDisplaced, moves: 0 };
    });
    this.tree = new BoundsTree(bounds, 6);
  }

  bodies(): Body[] {
    return this.members.flatMap((member) => (member ? this.follow(member) : []));
  }

  release(body: Body): void {
    const member = this.members[body.slot];
    if (member) this.follow(member);
    this.members[body.slot] = body.parent = undefined;
    this.found.length = 0;
    body.slot = -1;
  }

  search(region: Region): number {
    const { carrier, tree } = this;
    if (carrier.needsTransform || carrier.hasMotion) local.localize(region, carrier.transform);
    if (carrier.hasMotion && !region.isRay) {
      earlier.localize(region, carrier.previous);
      local.sweepTo(earlier);
    }
    const inTree = tree.search(carrier.needsTransform || carrier.hasMotion ? local : region);
    let count = 0;
    for (let i = 0; i < inTree; i++) {
      const member = this.members[tree.found[i]];
      if (member) this.found[count++] = this.follow(member);
    }
    return count;
  }

  private follow(member: Member): Body {
    const { carrier } = this;
    const { body } = member;
    if (member.moves !== this.moves) {
      member.moves = this.moves;
      body.previous.setComposed(member.local, carrier.previous);
      body.transform.setComposed(member.local, carrier.transform);
      body.settle();
      body.isDisplaced = member.wasDisplaced || carrier.isDisplaced;
      if (carrier.hasMotion) body.boundMotion();
    }
    body.motionTime = carrier.motionTime;
    body.motionSeconds = carrier.motionSeconds;
    return body;
  }
}
