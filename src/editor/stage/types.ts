import type { Controller } from '../../runtime/controller.ts';
import type { Pose } from '../../runtime/events.ts';
import type { Capsule, Vec3 } from '../../runtime/program.ts';
import type { World } from '../../runtime/world.ts';
import type { Level } from '../../world/level.ts';
import type { Navigation } from '../../world/navigation/navigation.ts';
import type { ClipReport, MotionMatch } from '../../viewport/rig/types.ts';

/** What the stage can feed to an input, or to a command's one argument. */
export type StageSource = 'click' | 'clickDirection' | 'patrol' | 'dummyPosition' | 'dummyInSight';

/** What the stage needs from a graph besides its program. A graph document fits as it is. */
export interface StageSetup {
  /** Where the character starts in the playground. */
  stage?: Pose;
  inputs?: Record<string, { stage?: StageSource }>;
  commands?: Record<string, { stage?: StageSource; key?: string }>;
}

/** By the motion's name, the fields of it that a clip gives. */
export type MeasuredMotions = Record<string, NonNullable<MotionMatch['measured']>>;

/** What the report on a dropped file can offer to do in the editor. */
export interface StageEdits {
  /** Writes what a character's clips measure into the graph's motions. */
  writeMotions?(measured: MeasuredMotions): void;
  setCapsule?(capsule: Partial<Capsule>): void;
  showClips?(): void;
}

export interface StageOptions extends StageEdits {
  /** Nothing steps or draws until `advance` or `render` is called. */
  manual?: boolean;
}

/** The character's model. */
export interface StageModel {
  name: string;
  /** The names of its clips. */
  clips: string[];
  /** Only for a graph that has an animator. */
  report: ClipReport | undefined;
}

/** Lines over the scene, in graph space, for one frame. Colours are 0xRRGGBB. */
export interface Overlay {
  /** Joins the points in order. A `faint` line is thin and half clear. */
  line(points: readonly Vec3[], color: number, style?: 'faint'): void;
  arrow(from: Vec3, to: Vec3, color: number): void;
  /** A level ring. */
  circle(center: Vec3, radius: number, color: number): void;
  sphere(center: Vec3, radius: number, color: number): void;
  capsule(feet: Vec3, radius: number, height: number, color: number): void;
}

export interface StageEvents {
  /** The devices and bindings have been fed, and the step is about to be taken. */
  beforeStep: () => void;
  afterStep: () => void;
  /** A frame is being drawn. `feet` is where the character is shown, between its last two steps. */
  frame: (overlay: Overlay, feet: Vec3) => void;
  /** `world` and `level` have changed, and the controller has been moved into the new world. */
  world: () => void;
  /** `model` has changed. */
  model: () => void;
  /** `paused`, `timeScale`, `replaying` or `ready` has changed. */
  status: () => void;
}

/**
 * The editor's viewport: a level, one character, a camera and the devices. All that it does to the character goes
 * through the character's own methods, so the character's `listener` hears it. Coordinates are graph space.
 */
export interface Stage {
  readonly controller: Controller | undefined;
  /** Create controllers in this world. */
  readonly world: World;
  /** What `world` was made from. A dropped level is meshes. */
  readonly level: Level;
  /** The paths of `world`, once a program has needed them and they are baked. */
  readonly navigation: Navigation | undefined;
  /** Undefined until the first has loaded. */
  readonly model: StageModel | undefined;
  /** Where the character starts and respawns in this level. */
  readonly start: Required<Pose>;
  /** Seconds a step. */
  readonly dt: number;
  /** False while steps wait for navigation to be baked. */
  readonly ready: boolean;
  /** Stops the clock. The camera can still be turned, and `advance` still steps. */
  paused: boolean;
  /** Played seconds for each real one. Steps keep their length. */
  timeScale: number;
  /** While true, no device, binding or respawn touches the character, so that recorded events alone drive it. */
  replaying: boolean;

  /** Takes over a controller, and restarts it at the start. Later calls of its `swap` and `restore` are noticed. */
  play(controller: Controller, setup: StageSetup): void;
  /** Takes an edited graph's start and bindings, and leaves the character where it is. */
  configure(setup: StageSetup): void;
  /** Restarts the character at the start, with the starting view unless the graph turns the camera. */
  respawn(): void;
  /** Resolves when the model is loaded, and navigation is baked if the program needs it. */
  whenReady(): Promise<void>;
  /** Takes steps now, paused or not, with their hooks. It returns how many it took, which is 0 until `ready`. */
  advance(steps?: number): number;
  /** Asks for a frame, as after a change to what a `frame` listener draws. A change of state needs no call. */
  invalidate(): void;
  /** Draws a frame now. */
  render(): void;
  /** Where a point appears, in the page's client pixels. */
  project(point: Vec3): { x: number; y: number };
  /**
   * Restarts the character in a level of plain data, such as a scenario's, at `start` or else at the origin. The
   * playground's own data brings the playground back, or changes nothing if it is there. An invalid level throws.
   */
  showLevel(level: Level, start?: Pose): void;
  /** Loads files as a drop does, and shows the report. It resolves to false, with nothing changed, for a bad file. */
  load(files: File | readonly File[], as?: 'character' | 'level'): Promise<boolean>;
  /** Returns a function that stops the calls. */
  on<Name extends keyof StageEvents>(name: Name, listener: StageEvents[Name]): () => void;
  dispose(): void;
}
