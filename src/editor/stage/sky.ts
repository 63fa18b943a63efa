import {
  BackSide,
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Matrix4,
  Mesh,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
  type Scene,
} from 'three';

/** The sky, the haze and the light. */
export interface Sky {
  /** Keeps the shadows sharp around a point. */
  centre(point: Vector3): void;
  setShadowSize(texels: number): void;
}

const ZENITH = 0x3f86dc;
const HORIZON = 0xd3e5f5;
const TO_SUN = new Vector3(-0.5, 0.78, 0.38).normalize();
/** Metres from the centre that shadows reach. */
const SHADOW_REACH = 28;
const SUN_DISTANCE = 80;

function createDome(): Mesh {
  const material = new ShaderMaterial({
    side: BackSide,
    depthWrite: false,
    uniforms: { zenith: { value: new Color(ZENITH) }, horizon: { value: new Color(HORIZON) } },
    vertexShader: `
      varying vec3 direction;
      void main() {
        direction = position;
        gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
      }`,
    fragmentShader: `
      uniform vec3 zenith, horizon;
      varying vec3 direction;
      void main() {
        float haze = 1.0 - max(direction.y, 0.0);
        haze *= haze;
        gl_FragColor = vec4(mix(zenith, horizon, haze * haze * haze), 1.0);
        #include <colorspace_fragment>
      }`,
  });
  const dome = new Mesh(new SphereGeometry(1, 24, 16), material);
  dome.frustumCulled = false;
  // After the level, so that only the pixels that show sky are shaded.
  dome.renderOrder = 1;
  return dome;
}

export function createSky(scene: Scene): Sky {
  const sun = new DirectionalLight(0xfff3e0, 2.1);
  const reach = { left: -SHADOW_REACH, right: SHADOW_REACH, top: SHADOW_REACH, bottom: -SHADOW_REACH };
  Object.assign(sun.shadow.camera, reach, { near: 1, far: SUN_DISTANCE * 2 });
  sun.shadow.bias = -0.0002;
  scene.fog = new Fog(HORIZON, 28, 130);
  scene.add(createDome(), new HemisphereLight(0xd6e6ff, 0x9a9488, 1.45), sun, sun.target);
  const sunToScene = new Matrix4().lookAt(TO_SUN, new Vector3(), sun.up);
  const sceneToSun = sunToScene.clone().invert();

  return {
    centre(point) {
      // Moving by whole texels keeps the shadows' edges from crawling.
      const texel = (2 * SHADOW_REACH) / sun.shadow.mapSize.x;
      const target = sun.target.position.copy(point).applyMatrix4(sceneToSun);
      target.divideScalar(texel).round().multiplyScalar(texel).applyMatrix4(sunToScene);
      sun.position.copy(target).addScaledVector(TO_SUN, SUN_DISTANCE);
    },
    setShadowSize(texels) {
      sun.castShadow = texels > 0;
      if (texels === 0 || texels === sun.shadow.mapSize.x) return;
      sun.shadow.mapSize.setScalar(texels);
      sun.shadow.normalBias = (2 * SHADOW_REACH) / texels;
      sun.shadow.map?.dispose();
      sun.shadow.map = null;
    },
  };
}
