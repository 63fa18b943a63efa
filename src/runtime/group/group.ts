import { Character } from '../character.ts';
import { membershipOf, type Membership, type Surroundings } from './membership.ts';
import { NEIGHBOR_SIZE, type Capsules } from './neighbors.ts';
import { SpatialHash } from './spatial-hash.ts';

/** Characters that block one another, and steer round one another when they navigate. Step each of them as usual. */
export interface CharacterGroup {
  /** A character is in one group at most, so this takes it out of any other. */
  add(character: Character): void;
  remove(character: Character): void;
}

class Group implements CharacterGroup, Surroundings {
  private readonly members: Membership[] = [];
  private readonly hash = new SpatialHash();
  private copies = 0;
  private isStale = true;

  add(character: Character): void {
    if (!(character instanceof Character)) {
      throw new TypeError(
        "A group takes a controller or a crowd's member. Of a scene's character, pass its `controller`.",
      );
    }
    const membership = membershipOf(character);
    if (membership.group === this) return;
    membership.group?.leave(membership);
    membership.group = this;
    membership.index = this.members.push(membership) - 1;
    this.isStale = true;
  }

  remove(character: Character): void {
    if (character.membership?.group === this) this.leave(character.membership);
  }

  leave(membership: Membership): void {
    const last = this.members.pop() ?? membership;
    if (last !== membership) this.members[(last.index = membership.index)] = last;
    membership.group = undefined;
    this.isStale = true;
  }

  /** Every member takes at most one step among each copy of the capsules, so a second one calls for a new copy. */
  capsulesFor(membership: Membership): Capsules {
    if (this.isStale || membership.steppedIn === this.copies) this.copy();
    membership.steppedIn = this.copies;
    this.hash.asker = membership.index;
    return this.hash;
  }

  private copy(): void {
    const { members, hash } = this;
    hash.resize(members.length);
    for (let index = 0; index < members.length; index++) members[index].describe(hash.rows, index * NEIGHBOR_SIZE);
    hash.build();
    this.copies++;
    this.isStale = false;
  }
}

export function createCharacterGroup(): CharacterGroup {
  return new Group();
}
