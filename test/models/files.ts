import { BoxGeometry, type Object3D } from 'three';
import { createDefaultContainer, write } from 'three/addons/libs/ktx-parse.module.js';
import UPNG from 'upng-js';

export const MAGENTA_PNG = Buffer.from(UPNG.encode([new Uint32Array(32 * 32).fill(0xffff00ff).buffer], 32, 32, 0));

/** One magenta block of UASTC, which only the Basis transcoder can read. */
export function magentaKtx2() {
  const container = Object.assign(createDefaultContainer(), { pixelWidth: 4, pixelHeight: 4, levelCount: 1 });
  const levelData = new Uint8Array(16);
  // Five bits for the mode of one colour, and then red, green, blue and alpha.
  new DataView(levelData.buffer).setBigUint64(0, (0xffff00ffn << 5n) | 0x17n, true);
  container.levels = [{ levelData, uncompressedByteLength: 16 }];
  const sample = {
    bitOffset: 0,
    bitLength: 127,
    channelType: 0,
    samplePosition: [0, 0, 0, 0],
    sampleLower: 0,
    sampleUpper: 2 ** 32 - 1,
  };
  const block = { texelBlockDimension: [3, 3, 0, 0], bytesPlane: [16, 0, 0, 0, 0, 0, 0, 0] };
  Object.assign(container.dataFormatDescriptor[0], { colorModel: 166, samples: [sample], ...block });
  return Buffer.from(write(container));
}

const { position, uv } = new BoxGeometry().translate(0, 0.5, 0).toNonIndexed().attributes;
export const CUBE_BIN = Buffer.concat([position, uv].map(({ array }) => Buffer.from(array.buffer)));

/** A .gltf of a metre cube. Its geometry is in `buffer`, and its texture, if any, in `image`. */
export function cubeGltf({ buffer = `data:;base64,${CUBE_BIN.toString('base64')}`, image = '' } = {}) {
  const texture = image.endsWith('.ktx2') ? { extensions: { KHR_texture_basisu: { source: 0 } } } : { source: 0 };
  const floats = { bufferView: 0, componentType: 5126, count: position.count };
  return {
    asset: { version: '2.0' },
    extensionsUsed: Object.keys(texture.extensions ?? {}),
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }] as object[],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { metallicFactor: 0, ...(image && { baseColorTexture: { index: 0 } }) } }],
    ...(image && { images: [{ uri: image }], textures: [texture] }),
    accessors: [
      { ...floats, type: 'VEC3', min: [-0.5, 0, -0.5], max: [0.5, 1, 0.5] },
      { ...floats, type: 'VEC2', byteOffset: position.array.byteLength },
    ],
    bufferViews: [{ buffer: 0, byteLength: CUBE_BIN.length }],
    buffers: [{ uri: buffer, byteLength: CUBE_BIN.length }],
  };
}

/** A VRM of a skeleton with VRM's names, whose bones are renamed so that only its table tells them. VRM 0 faces −Z. */
export function vrmOf(skeleton: Object3D, version: 0 | 1) {
  const file = cubeGltf();
  const roles: [string, number][] = [];
  function add({ name, position, quaternion, children }: Object3D): number {
    const node = { name: `n${file.nodes.length}`, translation: position.toArray(), rotation: quaternion.toArray() };
    const index = file.nodes.push(node) - 1;
    if (/^(hips|spine|chest|neck|head|(left|right)(Upper|Lower|Foot|Toes|Hand))/.test(name)) roles.push([name, index]);
    return Object.assign(node, { children: children.map(add) }) && index;
  }
  const top = { children: [add(skeleton)], rotation: version ? [0, 0, 0, 1] : [0, 1, 0, 0] };
  file.scenes[0].nodes.push(file.nodes.push(top) - 1);
  const extensions = version
    ? {
        VRMC_vrm: {
          specVersion: '1.0',
          meta: { name: 'Cube', authors: [], licenseUrl: 'https://vrm.dev/licenses/1.0/' },
          humanoid: { humanBones: Object.fromEntries(roles.map(([role, node]) => [role, { node }])) },
        },
      }
    : { VRM: { meta: {}, humanoid: { humanBones: roles.map(([bone, node]) => ({ bone, node })) } } };
  return JSON.stringify({ ...file, extensions, extensionsUsed: Object.keys(extensions) });
}

/** A text FBX in centimetres: a triangle 2 m tall on a bone, with a clip that carries it 1 m forward in a second. */
export const FBX = `; FBX 7.4.0 project file
FBXHeaderExtension:  {
  FBXVersion: 7400
}
Objects:  {
  Geometry: 1, "Geometry::Sail", "Mesh" {
    Vertices: *9 {
      a: -50,0,0,50,0,0,0,200,0
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
  }
  Model: 2, "Model::Sail", "Mesh" {
  }
  Model: 3, "Model::Hips", "LimbNode" {
  }
  AnimationStack: 4, "AnimStack::mixamo.com", "" {
  }
  AnimationLayer: 5, "AnimLayer::Layer0", "" {
  }
  AnimationCurveNode: 6, "AnimCurveNode::T", "" {
  }
  AnimationCurve: 7, "AnimCurve::", "" {
    KeyTime: *2 {
      a: 0,46186158000
    }
    KeyValueFloat: *2 {
      a: 0,100
    }
  }
}
Connections:  {
  C: "OO",3,0
  C: "OO",2,3
  C: "OO",1,2
  C: "OO",5,4
  C: "OO",6,5
  C: "OP",6,3, "Lcl Translation"
  C: "OP",7,6, "d|Z"
}
`.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2));
