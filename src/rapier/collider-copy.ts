import type * as Rapier from '@dimforge/rapier3d-compat';
import { Quaternion, Vector3 } from 'three';
import { warnOnce } from '../runtime/warn.ts';
import { vectorToGraph } from '../viewport/space.ts';
import type { BodyType, Placement } from '../world/level.ts';
import type { ColliderHandle, LevelWorld } from '../world/world.ts';
import { partsOf, type RapierModule } from './shapes.ts';

/** Metres. A collider that goes further in one step was teleported, and neither carries nor sweeps. */
const TELEPORT_DISTANCE = 5;

const NO_EXTENTS = new Vector3();
const translation = new Vector3();
const rotation = { x: 0, y: 0, z: 0, w: 1 };
const turn = new Quaternion();

function bodyTypeOf(collider: Rapier.Collider): BodyType {
  const body = collider.parent();
  return !body || body.isFixed() ? 'static' : body.isDynamic() ? 'dynamic' : 'kinematic';
}

/** The sizes that can be set without a new shape. One that a shape does not have is 0. */
class Size {
  readonly halfExtents = new Vector3();
  radius = 0;
  halfHeight = 0;
  borderRadius = 0;

  /** Asks the collider, since resizing leaves its `shape` as it was. */
  read(collider: Rapier.Collider): this {
    const { shape } = collider;
    this.halfExtents.copy(('halfExtents' in shape && collider.halfExtents(this.halfExtents)) || NO_EXTENTS);
    // An older Rapier tells no size for a round cone.
    this.radius = 'radius' in shape ? collider.radius() || Number(shape.radius) : 0;
    this.halfHeight = 'halfHeight' in shape ? collider.halfHeight() || Number(shape.halfHeight) : 0;
    this.borderRadius = 'borderRadius' in shape ? collider.roundRadius() : 0;
    return this;
  }

  equals({ halfExtents, radius, halfHeight, borderRadius }: Size): boolean {
    const isSameRound = radius === this.radius && halfHeight === this.halfHeight && borderRadius === this.borderRadius;
    return isSameRound && halfExtents.equals(this.halfExtents);
  }
}

const currentSize = new Size();

/** The copy of one of Rapier's colliders in a world. */
export class ColliderCopy {
  readonly handles: ColliderHandle[];
  private readonly source: Rapier.Collider;
  private readonly shape: Rapier.Shape;
  private readonly size: Size;
  private readonly type: BodyType;
  private readonly isSensor: boolean;
  private readonly position = new Vector3();
  private readonly quaternion = new Quaternion();

  constructor(world: LevelWorld, rapier: RapierModule, source: Rapier.Collider, tags: readonly string[]) {
    // This has Rapier report the shape as it holds it, and not as it was first described.
    source.clearShapeCache?.();
    this.source = source;
    this.shape = source.shape;
    this.size = new Size().read(source);
    this.type = bodyTypeOf(source);
    this.isSensor = source.isSensor();
    this.position.copy(source.translation());
    this.quaternion.copy(source.rotation());
    const name = `Rapier ${rapier.ShapeType[this.shape.type]} at ${this.position.toArray().map(Math.round).join(', ')}`;
    this.handles = partsOf(rapier, Object.assign(Object.create(this.shape) as Rapier.Shape, this.size)).map(
      ({ collider, isNavigable }) =>
        world.add(
          { ...collider, name, tags, trigger: this.isSensor },
          this.placement(),
          isNavigable ? this.type : 'kinematic',
        ),
    );
    if (this.handles.length === 0) warnOnce(`The ${name} has no surface, so characters pass through it.`);
  }

  /** Whether it is still a copy of the source, apart from its pose. */
  isCurrent(): boolean {
    const { source } = this;
    const isSameShape = source.shape === this.shape && currentSize.read(source).equals(this.size);
    return isSameShape && source.isSensor() === this.isSensor && bodyTypeOf(source) === this.type;
  }

  follow(): void {
    // An older Rapier ignores the object that it is given to fill.
    translation.copy(this.source.translation(translation));
    turn.copy(this.source.rotation(rotation));
    if (translation.equals(this.position) && turn.equals(this.quaternion)) return;
    const teleport = translation.distanceTo(this.position) > TELEPORT_DISTANCE;
    this.position.copy(translation);
    this.quaternion.copy(turn);
    for (const handle of this.handles) handle.move(this.placement(), { teleport });
  }

  private placement(): Placement {
    const { x, y, z, w } = this.quaternion;
    return { center: vectorToGraph(this.position), quaternion: [-x, -y, z, w] };
  }
}
