import { PerspectiveCamera, Raycaster, Scene, Vector2, WebGLRenderer, type Ray, type Vector3 } from 'three';
import { disposeTree } from './dispose.ts';
import { createAdaptiveQuality, QUALITIES, type Quality } from './quality.ts';
import { createSky } from './sky.ts';

/** The canvas, with the scene and the camera that it shows. */
export interface Screen {
  readonly canvas: HTMLCanvasElement;
  readonly scene: Scene;
  readonly camera: PerspectiveCamera;
  /** False if the browser has no WebGL. Everything but drawing still works. */
  readonly works: boolean;
  /** Whether the processor does the drawing, so that each frame is taken from the rest of the page. */
  readonly software: boolean;
  /** `focus` is where shadows should be sharp. */
  draw(focus: Vector3): void;
  /** Takes the seconds between two frames that were drawn in a row, and suits the quality to them. */
  pace(seconds: number): void;
  /** Until the next `pace`, frames are few, and can afford to be sharp. */
  rest(): void;
  rayThrough(clientX: number, clientY: number): Ray;
  project(point: Vector3): { x: number; y: number };
  dispose(): void;
}

/** The quality at which software drawing begins. */
const SOFTWARE_QUALITY = 2;
/** The least quality of a scene at rest, which is drawn seldom. */
const RESTING = QUALITIES[SOFTWARE_QUALITY];

/** Below this aspect ratio the view widens, so that a narrow pane still shows what is beside the character. */
const NARROW = 1.25;

/** Asked of a spare context, since antialiasing must be chosen before the real one is made. */
function probeWebGL(): 'hardware' | 'software' | 'none' {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return 'none';
  const name = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(String(name)) ? 'software' : 'hardware';
}

/** `finest` holds the best quality whatever a frame costs. `invalidate` is called when the frame must be drawn again. */
export function createScreen(parent: HTMLElement, finest: boolean, invalidate: () => void): Screen {
  const canvas = parent.appendChild(document.createElement('canvas'));
  const support = probeWebGL();
  const economical = support === 'software' && !finest;
  const renderer = support === 'none' ? undefined : new WebGLRenderer({ canvas, antialias: !economical });
  if (renderer) renderer.shadowMap.enabled = true;
  const scene = new Scene();
  const camera = new PerspectiveCamera(55, 1, 0.1, 1000);
  const sky = createSky(scene);
  const adapt = createAdaptiveQuality(economical ? SOFTWARE_QUALITY : 0);
  let quality: Quality = QUALITIES[economical ? SOFTWARE_QUALITY : 0];
  let atRest = false;
  const size = new Vector2();

  const sizes = new ResizeObserver(([{ contentRect }]) => {
    size.set(contentRect.width, contentRect.height);
    invalidate();
  });
  size.set(canvas.clientWidth, canvas.clientHeight);
  sizes.observe(canvas);
  canvas.addEventListener('webglcontextrestored', invalidate);

  function fitCamera(width: number, height: number): void {
    camera.aspect = width / height || 1;
    camera.zoom = Math.min(1, Math.max(0.6, camera.aspect / NARROW));
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  return {
    canvas,
    scene,
    camera,
    works: renderer !== undefined,
    software: support === 'software',
    draw(focus) {
      if (!renderer || size.x < 1 || size.y < 1) return;
      const { pixels, shadowSize } = atRest && quality.pixels < RESTING.pixels ? RESTING : quality;
      const ratio = Math.min(devicePixelRatio, Math.sqrt(pixels / (size.x * size.y)));
      if (ratio !== renderer.getPixelRatio() || !renderer.getSize(new Vector2()).equals(size)) {
        renderer.setDrawingBufferSize(size.x, size.y, ratio);
      }
      fitCamera(size.x, size.y);
      sky.setShadowSize(shadowSize);
      sky.centre(focus);
      renderer.render(scene, camera);
    },
    pace(seconds) {
      quality = adapt(seconds);
      atRest = false;
    },
    rest: () => void (atRest = true),
    rayThrough(clientX, clientY) {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const raycaster = new Raycaster();
      fitCamera(width, height);
      raycaster.setFromCamera(
        new Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2),
        camera,
      );
      return raycaster.ray;
    },
    project(point) {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      fitCamera(width, height);
      const { x, y } = point.clone().project(camera);
      return { x: left + ((x + 1) / 2) * width, y: top + ((1 - y) / 2) * height };
    },
    dispose() {
      sizes.disconnect();
      disposeTree(scene);
      renderer?.dispose();
      renderer?.forceContextLoss();
    },
  };
}
