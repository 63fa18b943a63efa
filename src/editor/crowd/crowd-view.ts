import { Fog, MathUtils } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { runLoop } from '../stage/loop.ts';
import { createScenery } from '../stage/scenery.ts';
import { createScreen } from '../stage/screen.ts';
import { createAgentMeshes } from './agent-meshes.ts';
import { createCrowdDemo, type CrowdDemo, type CrowdSettings } from './crowd-demo.ts';
import { GROUND, RIDGES } from './plaza.ts';
import { typicalTime } from './typical-time.ts';

/** The typical time of `crowd.step` alone, without the steering or the drawing. */
export interface StepTime {
  count: number;
  milliseconds: number;
}

export interface CrowdView {
  /** False if the browser has no WebGL. The crowd is still stepped and timed. */
  readonly draws: boolean;
  /** The next frame applies them, so a slider may call this as often as it likes. */
  show(settings: CrowdSettings): void;
  dispose(): void;
}

/** Seconds between reports, and how many of the latest steps each covers. */
const [REPORT_INTERVAL, TIMED_STEPS] = [0.5, 60];
/** Each frame takes one step. A longer frame slows the crowd. */
const LONGEST_STEP = 1 / 15;
/** Radians by which the camera looks below the centre, since the near half of the crowd is the larger in the picture. */
const TILT = 0.16;

/** Draws a crowd into `parent`, under a camera that the user can turn. */
export function createCrowdView(parent: HTMLElement, report: (time: StepTime) => void): CrowdView {
  const screen = createScreen(parent, false, () => {});
  const { scene, camera } = screen;
  const agents = createAgentMeshes();
  const ridges = createScenery([{ color: 0xb9c4d6, meshes: RIDGES }], false).object;
  scene.add(agents.object, ridges, createScenery([{ color: 0xd2d5d8, boxes: [GROUND] }], false).object);
  // The agents bring their own shadows.
  scene.traverse((object) => Object.assign(object, { castShadow: false, receiveShadow: false }));
  camera.near = 1;
  camera.position.set(14, 13, 24);
  const orbit = Object.assign(new OrbitControls(camera, screen.canvas), {
    maxPolarAngle: 1.45,
    minDistance: 6,
    maxDistance: 260,
  });

  let wanted: CrowdSettings | undefined;
  let shown: (CrowdSettings & { demo: CrowdDemo }) | undefined;
  let times: number[] = [];
  let sinceReport = 0;
  /** How far the camera is still to ease, to frame a new count. The user's own zoom ends it. */
  let framing: number | undefined;
  let dt = 0;
  orbit.addEventListener('start', () => (framing = undefined));

  function applySettings(settings: CrowdSettings): void {
    const { graph, count, ridged, collide } = settings;
    const previous =
      shown?.graph === graph && shown.ridged === ridged && shown.collide === collide ? shown.demo : undefined;
    const demo = createCrowdDemo(settings, previous);
    if (count !== shown?.count || collide !== shown.collide) framing = 8 + 1.15 * demo.lanes[count - 1].radius;
    if (!shown && framing) camera.position.setLength(framing);
    shown = { ...settings, demo };
    ridges.visible = ridged;
    [times, sinceReport] = [[], 0];
  }

  function step({ crowd, steer }: CrowdDemo, seconds: number): void {
    dt = Math.min(seconds, LONGEST_STEP);
    steer(dt);
    const began = performance.now();
    crowd.step(dt);
    if (times.push(performance.now() - began) > TIMED_STEPS) times.shift();
    sinceReport += seconds;
    if (sinceReport < REPORT_INTERVAL) return;
    report({ count: crowd.members.length, milliseconds: typicalTime(times) });
    sinceReport = 0;
  }

  function moveCamera(seconds: number): void {
    const distance = orbit.getDistance();
    if (framing)
      camera.position
        .sub(orbit.target)
        .setLength(MathUtils.damp(distance, framing, 3, seconds))
        .add(orbit.target);
    orbit.update();
    camera.rotateX(-TILT);
    if (scene.fog instanceof Fog) Object.assign(scene.fog, { near: 1.5 * distance, far: 80 + 3.5 * distance });
  }

  const stop = runLoop(screen, {
    tick(seconds) {
      if (wanted) applySettings(wanted);
      wanted = undefined;
      if (!shown || seconds === 0) return 'nothing';
      step(shown.demo, seconds);
      moveCamera(seconds);
      return 'action';
    },
    draw() {
      if (shown) agents.show(shown.demo, shown.ridged, dt);
      screen.draw(orbit.target);
    },
  });

  return {
    draws: screen.works,
    show: (settings) => void (wanted = settings),
    dispose() {
      stop();
      orbit.dispose();
      screen.dispose();
      screen.canvas.remove();
    },
  };
}
