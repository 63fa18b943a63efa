import { Document, NodeIO, type Node } from '@gltf-transform/core';
import {
  ALL_EXTENSIONS,
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
} from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import { BoxGeometry } from 'three';

export type Compression = 'none' | 'meshopt' | 'draco';

function startFile() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  /** A metre cube whose base is centred on its origin. */
  const cube = () => {
    const { attributes, index } = new BoxGeometry().translate(0, 0.5, 0);
    return document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', attributes.position.array))
      .setAttribute('NORMAL', accessor('VEC3', attributes.normal.array))
      .setIndices(accessor('SCALAR', index!.array));
  };
  return { document, accessor, cube, scene: document.createScene() };
}

async function write(document: Document, compression: Compression) {
  const io = new NodeIO().registerExtensions(ALL_EXTENSIONS);
  if (compression === 'draco') {
    io.registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
    document.createExtension(KHRDracoMeshCompression).setRequired(true);
  } else if (compression === 'meshopt') {
    await MeshoptEncoder.ready;
    io.registerDependencies({ 'meshopt.encoder': MeshoptEncoder });
    document.createExtension(EXTMeshoptCompression).setRequired(true);
  }
  return Buffer.from(await io.writeBinary(document));
}

/**
 * A level of one cube, used many times. In glTF's coordinates: a floor 40 m square with its top at y = 3; a wall whose
 * near face is at z = −5, under a scaled parent; a block from x = −7 to −5, under a mirrored parent; and instanced
 * posts, the nearest from x = 3.5 to 4.5. Its spawn is at the origin.
 */
export function levelFile(compression: Compression = 'none') {
  const { document, accessor, cube, scene } = startFile();
  const mesh = document.createMesh().addPrimitive(cube());
  const box = (at, scale): Node => document.createNode().setMesh(mesh).setTranslation(at).setScale(scale);
  const parent = (scale, child: Node) => document.createNode().setScale(scale).addChild(child);
  const instances = document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
  instances.setAttribute('TRANSLATION', accessor('VEC3', new Float32Array([4, 0, 0, 8, 0, 0])));
  scene
    .addChild(document.createNode('Spawn'))
    .addChild(box([0, 2, 0], [40, 1, 40]))
    .addChild(parent([2, 2, 2], box([0, 1.5, -2.75], [4, 1.5, 0.5])))
    .addChild(parent([-1, 1, 1], box([6, 3, 0], [2, 2, 4])))
    .addChild(box([0, 3, 0], [1, 2, 1]).setExtension('EXT_mesh_gpu_instancing', instances));
  return write(document, compression);
}

/** A skinned cube on one bone. Each clip lasts a second, and carries the bone forward by the metres given. */
export function characterFile(clips: Record<string, number>, compression: Compression = 'none') {
  const { document, accessor, cube, scene } = startFile();
  const bone = document.createNode('Hips');
  const weights = Float32Array.from({ length: 24 * 4 }, (_, index) => (index % 4 === 0 ? 1 : 0));
  const primitive = cube()
    .setAttribute('JOINTS_0', accessor('VEC4', new Uint8Array(24 * 4)))
    .setAttribute('WEIGHTS_0', accessor('VEC4', weights))
    .setMaterial(document.createMaterial().setBaseColorFactor([1, 0, 1, 1]));
  const mesh = document.createMesh().addPrimitive(primitive);
  scene
    .addChild(bone)
    .addChild(document.createNode('Body').setMesh(mesh).setSkin(document.createSkin().addJoint(bone)));
  for (const [name, metres] of Object.entries(clips)) {
    const sampler = document
      .createAnimationSampler()
      .setInput(accessor('SCALAR', new Float32Array([0, 1])))
      .setOutput(accessor('VEC3', new Float32Array([0, 0, 0, 0, 0, metres])));
    const channel = document.createAnimationChannel().setTargetNode(bone).setTargetPath('translation');
    document.createAnimation(name).addSampler(sampler).addChannel(channel.setSampler(sampler));
  }
  return write(document, compression);
}
