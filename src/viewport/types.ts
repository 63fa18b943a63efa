import type { AnimationClip, Camera, Group, Object3D, Vector3, Vector3Like } from 'three';
import type { ModeOf } from '../runtime/character.ts';
import type { Controller } from '../runtime/controller.ts';
import type { Snapshot } from '../runtime/events.ts';
import type { ClipPlayback, PlayClipOptions } from './rig/clip-player.ts';
import type { ClipReport } from './rig/types.ts';
import type { Program, Signature, Vec3, View } from '../runtime/program.ts';
import type { SceneWorld } from './world-types.ts';

/**
 * A graph's value in three.js terms. A vector is anything with x, y and z, and reads as a frozen Vector3. A rotation
 * is an Euler, or x, y and z in radians in the order YXZ, and reads as a frozen Euler.
 */
export type SceneValue<T> = T extends Vec3 ? Vector3Like : T;
export type SceneValues<T> = { -readonly [Name in keyof T]: SceneValue<T[Name]> };
type Arguments<T> = Extract<SceneValues<T>, unknown[]>;

/** Typed as methods, so that a character of one graph can be passed where any character will do. */
export type SceneCommands<S extends Signature> = {
  readonly [Name in keyof S['commands']]: { run(...args: Arguments<S['commands'][Name]>): void }['run'];
};

/** The argument list of each event that a graph declares. */
export type SceneEvents<S extends Signature> = {
  [Name in keyof NonNullable<S['events']>]: Arguments<NonNullable<S['events']>[Name]>;
};

/** A surface that a character's last move touched. */
export interface SceneContact {
  /** The mesh, or the object of a platform. There is none for another character, or a collider of your own physics. */
  object: Object3D | undefined;
  tags: readonly string[];
  normal: Vector3;
}

export interface ScenePose {
  /** Where the feet are. */
  position?: Vector3Like;
  /** Radians, as in `Object3D.rotation.y`. At 0 the character faces −Z, as a camera does. */
  rotationY?: number;
}

export interface SceneTeleport extends ScenePose {
  /** Whether it moves on as before, as through a portal. By default it stops. */
  keepVelocity?: boolean;
}

export interface SceneCharacterOptions<S extends Signature = Signature> extends ScenePose {
  world: SceneWorld;
  /** In metres, with its feet at its origin. A humanoid is turned to the front, and any other must face +Z. */
  model?: Object3D;
  /** Matched to the animator's motions by name. */
  clips?: AnimationClip[];
  /** False leaves the model at the capsule's foot, with no fitting of its feet to the ground or smoothing of steps. */
  footIk?: boolean;
  /** A camera that is to follow the character, as the graph's `view` says. */
  camera?: Camera;
  /** Overrides the graph's `view`. */
  view?: Partial<View>;
  /** The game's canvas. With it, the keyboard, mouse, gamepad and touch drive this character. */
  devices?: HTMLElement;
  /** The `Gamepad.index` of the one pad that drives it. By default, it is the pad that was last used. */
  gamepad?: number;
  parameters?: Partial<SceneValues<S['parameters']>>;
}

/** One character in a three.js scene. Everything here is in three.js coordinates and radians. */
export interface SceneCharacter<S extends Signature = Signature> {
  /** Add it to the scene. It stands at the feet, faces −Z, and moves smoothly between steps. */
  readonly object: Group;
  /** The tuning. A change applies from the next step. */
  readonly parameters: SceneValues<S['parameters']>;
  /** Written by the game, and held until changed. */
  readonly inputs: SceneValues<S['inputs']>;
  /** Written by the graph. */
  readonly variables: Readonly<SceneValues<S['variables']>>;
  /** Each runs at once. */
  readonly commands: SceneCommands<S>;
  /** Where the feet are after the last step. This and the next three are copies. */
  readonly position: Vector3;
  /** The direction that the character faces. */
  readonly forward: Vector3;
  /** +Y, unless the graph sets its up direction. */
  readonly up: Vector3;
  /** How the last move really went, in m/s. */
  readonly velocity: Vector3;
  /** About the character's own up. */
  readonly rotationY: number;
  readonly grounded: boolean;
  /** What it stands on. */
  readonly ground: SceneContact | undefined;
  /** The wall that its last move ran into. */
  readonly wall: SceneContact | undefined;
  /** The active mode of the outermost state machine. Undefined in a graph that has none. */
  readonly mode: ModeOf<S> | undefined;
  /** Every active mode, each before those that are nested in it. */
  readonly modes: ModeOf<S>[];
  /** The animator's motions that matched no clip. Each is derived from the skeleton, or shown by another clip. */
  readonly missingClips: readonly string[];
  /** Which clip shows each motion, and which clips fit no bone. Undefined with no model. */
  readonly clipReport: ClipReport | undefined;
  /** Plays one of the model's clips once, over the animator, with no state declared for it. It is for display only. */
  playClip(clip: string | AnimationClip, options?: PlayClipOptions): ClipPlayback;
  /** The controller underneath, which is in graph space. */
  readonly controller: Controller<S>;
  /**
   * Calls a listener once for each time that an event is emitted, after the step or the command that emitted it.
   * It returns a function that stops the calls.
   */
  on<Name extends keyof SceneEvents<S> & string>(
    event: Name,
    listener: (...args: SceneEvents<S>[Name] & unknown[]) => void,
  ): () => void;
  /** A motion that plays once, or a clip from `playClip`, has reached its end. */
  on(event: 'clipEnded', listener: (layer: string, motion: string) => void): () => void;
  /** Presses a key or button by its code, such as `Space`. The next step sees it, even if the release comes first. */
  press(code: string): void;
  release(code: string): void;
  /** Holds a stick on an axis such as `Horizontal`, from −1 to 1, until changed. */
  setAxis(axis: string, value: number): void;
  /** Adds mouse movement in pixels, y down. The next step consumes it. */
  moveMouse(dx: number, dy: number): void;
  /** Turns the following camera, or tells the graph where your own looks. A graph that turns the camera ignores it. */
  setCameraDirection(direction: Vector3Like): void;
  /** Adds to the velocity that the graph moves by, in m/s: a knock-back, or a jump pad. */
  addImpulse(impulse: Vector3Like): void;
  setVelocity(velocity: Vector3Like): void;
  /** Places the character with no sweep, at a pose or at a bare position. */
  teleport(to: SceneTeleport | Vector3Like): void;
  /** Begins anew at a pose, by default its first, and runs the graph's `start`: a respawn. */
  restart(at?: ScenePose | Vector3Like): void;
  snapshot(): Snapshot;
  /** Returns to a snapshot. The world's clock returns with it. */
  restore(snapshot: Snapshot): void;
  /** Carries on under another version of the graph, with all the state that still fits. */
  swap(program: Program<S>): void;
  /** Leaves the world and the scene, and lets go of the devices. Your model and clips stay yours. */
  dispose(): void;
}
