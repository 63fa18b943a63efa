import initJolt from 'jolt-physics';
import { MathUtils } from 'three';
import { DEFAULT_CAPSULE } from '../../../src/runtime/capsule.ts';
import type { Level } from '../../../src/world/index.ts';
import { STEP } from '../../controllers/recorded-input.ts';
import type { Subject } from '../../harness/subject.ts';
import type { LevelName } from '../../subjects/levels.ts';
import { GROUND_SNAP, play, type Mover } from './player.ts';
import { shapesOf, type Shapes } from '../../subjects/level-shapes.ts';

const Jolt = await initJolt();
/** Everything is on one object layer and one broad phase layer. */
const LAYER = 0;
const MIDDLE = DEFAULT_CAPSULE.height / 2;

function createPhysics(): initJolt.JoltInterface {
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  pairs.EnableCollision(LAYER, LAYER);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  layers.MapObjectToBroadPhaseLayer(LAYER, new Jolt.BroadPhaseLayer(LAYER));
  const settings = new Jolt.JoltSettings();
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 1, pairs, 1);
  return new Jolt.JoltInterface(settings);
}

function meshShape({ positions, indices }: Shapes['meshes'][number]): initJolt.Shape {
  const [vertices, triangles] = [new Jolt.VertexList(), new Jolt.IndexedTriangleList()];
  for (let at = 0; at < positions.length; at += 3) {
    vertices.push_back(new Jolt.Float3(positions[at], positions[at + 1], positions[at + 2]));
  }
  for (let at = 0; at < indices.length; at += 3) {
    triangles.push_back(new Jolt.IndexedTriangle(indices[at], indices[at + 1], indices[at + 2], 0));
  }
  return new Jolt.MeshShapeSettings(vertices, triangles, new Jolt.PhysicsMaterialList()).Create().Get();
}

function addLevel(system: initJolt.PhysicsSystem, level: Level): void {
  const { boxes, meshes } = shapesOf(level);
  function add(shape: initJolt.Shape, at = [0, 0, 0], turn = [0, 0, 0, 1]): void {
    const pose = [new Jolt.RVec3(at[0], at[1], at[2]), new Jolt.Quat(turn[0], turn[1], turn[2], turn[3])] as const;
    const body = new Jolt.BodyCreationSettings(shape, ...pose, Jolt.EMotionType_Static, LAYER);
    system.GetBodyInterface().CreateAndAddBody(body, Jolt.EActivation_DontActivate);
  }
  for (const { center, halfSize, rotation } of boxes) {
    const rounding = Math.min(0.05, ...halfSize);
    add(new Jolt.BoxShape(new Jolt.Vec3(...halfSize.toArray()), rounding), center.toArray(), rotation.toArray());
  }
  for (const mesh of meshes) add(meshShape(mesh));
  system.OptimizeBroadPhase();
}

function createMover(level: Level): Mover {
  const physics = createPhysics();
  const system = physics.GetPhysicsSystem();
  addLevel(system, level);

  const settings = new Jolt.CharacterVirtualSettings();
  settings.mShape = new Jolt.CapsuleShape(MIDDLE - DEFAULT_CAPSULE.radius, DEFAULT_CAPSULE.radius);
  settings.mShapeOffset = new Jolt.Vec3(0, MIDDLE, 0);
  settings.mMaxSlopeAngle = MathUtils.degToRad(DEFAULT_CAPSULE.slopeLimit);
  settings.mSupportingVolume = new Jolt.Plane(new Jolt.Vec3(0, 1, 0), -DEFAULT_CAPSULE.radius);
  const position = new Jolt.RVec3(0, 0, 0);
  const character = new Jolt.CharacterVirtual(settings, position, new Jolt.Quat(0, 0, 0, 1), system);
  const update = new Jolt.ExtendedUpdateSettings();
  update.mStickToFloorStepDown = new Jolt.Vec3(0, -GROUND_SNAP, 0);
  update.mWalkStairsStepUp = new Jolt.Vec3(0, DEFAULT_CAPSULE.stepOffset, 0);
  const broadPhase = new Jolt.DefaultBroadPhaseLayerFilter(physics.GetObjectVsBroadPhaseLayerFilter(), LAYER);
  const objects = new Jolt.DefaultObjectLayerFilter(physics.GetObjectLayerPairFilter(), LAYER);
  const [bodies, shapes, allocator] = [new Jolt.BodyFilter(), new Jolt.ShapeFilter(), physics.GetTempAllocator()];
  const [velocity, gravity] = [new Jolt.Vec3(0, 0, 0), system.GetGravity()];
  return {
    place({ x, y, z }) {
      position.Set(x, y, z);
      character.SetPosition(position);
    },
    move(player) {
      velocity.Set(player.velocityX, player.velocityY, player.velocityZ);
      character.SetLinearVelocity(velocity);
      character.ExtendedUpdate(STEP, gravity, update, broadPhase, objects, bodies, shapes, allocator);
      const feet = character.GetPosition();
      player.x = feet.GetX();
      player.y = feet.GetY();
      player.z = feet.GetZ();
      player.grounded = character.GetGroundState() === Jolt.EGroundState_OnGround;
    },
  };
}

export const create = ({ level }: { level: LevelName }): Subject => play(level, createMover);
