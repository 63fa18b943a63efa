/** A clip as the animator knows it, with no skeleton. */
export interface Motion {
  /** The clip that shows it. By default, the motion's own name. */
  clip?: string;
  /** Seconds a cycle. */
  duration: number;
  /** Metres that the feet cover in a cycle. With a stride, the phase follows the ground and not the clock. */
  stride?: number;
  /** Root motion in m/s, in the character's own space. */
  velocity?: readonly [number, number, number];
  /** Root motion in degrees a second. Positive turns right. */
  turnRate?: number;
  /** False plays it once and holds the last frame. */
  loop?: boolean;
  /** Events that are emitted as playback passes a point of the cycle, from 0 to 1. */
  markers?: readonly { at: number; event: string }[];
}

export interface Blend1D {
  type: '1d';
  parameter: string;
  children: readonly { at: number; motion: Blend }[];
}

export interface Blend2D {
  type: 'directional' | 'cartesian';
  parameters: readonly [x: string, y: string];
  children: readonly { at: readonly [number, number]; motion: Blend }[];
}

/** A motion's name, or a tree of them. */
export type Blend = string | Blend1D | Blend2D;

export interface Condition {
  parameter: string;
  /** `true` also tests a trigger, which the transition then consumes. */
  is: 'true' | 'false' | 'greater' | 'less';
  value?: number;
}

export interface Transition {
  /** Omitted: any state but `to`. */
  from?: string;
  to: string;
  /** All must hold. */
  conditions?: readonly Condition[];
  /** Seconds that must have passed in the state being left. */
  after?: number;
  /** Seconds of cross-fade. */
  duration?: number;
}

export interface Layer {
  name: string;
  /** The first weight, 1 by default. The first layer always has full weight, and alone gives root motion. */
  weight?: number;
  /** Bones that the layer moves, each with all below it. Omitted: the whole body. */
  mask?: readonly string[];
  initial: string;
  /** `speed` names a float parameter that multiplies the speed of the looping motions that have no stride. */
  states: Record<string, { motion: Blend; speed?: string }>;
  /** The first that holds is taken. */
  transitions?: readonly Transition[];
}

export interface AnimatorData {
  parameters: Record<string, { type: 'float' | 'bool' | 'trigger'; default?: number | boolean }>;
  motions: Record<string, Motion>;
  layers: readonly Layer[];
}

/** Where `animate` finds its arguments in its array, and leaves its results. */
export const ANIMATE = {
  dt: 0,
  /** Metres that the character has moved over the ground since the last call. */
  distance: 1,
  // Results: root motion.
  velocityX: 2,
  velocityY: 3,
  velocityZ: 4,
  turnRate: 5,
  /**
   * The first of the parameters, which are in the order of their sorted names. A consumed trigger is set to 0.
   * After them come more results: how often each of `markerEventsOf` was passed.
   */
  parameters: 6,
} as const;

/** The motions of a tree. */
export function motionsIn(blend: Blend): string[] {
  return typeof blend === 'string' ? [blend] : blend.children.flatMap(({ motion }) => motionsIn(motion));
}

/** Each event that a marker can emit, for each layer on which it can. */
export function markerEventsOf({ layers, motions }: AnimatorData): { layer: number; event: string }[] {
  return layers.flatMap(({ states }, layer) => {
    const markers = Object.values(states).flatMap(({ motion }) =>
      motionsIn(motion).flatMap((name) => motions[name]?.markers ?? []),
    );
    return [...new Set(markers.map(({ event }) => event))].sort().map((event) => ({ layer, event }));
  });
}

/** How many numbers `animate` reads and writes. */
export function animationSize(data: AnimatorData | undefined): number {
  return ANIMATE.parameters + (data ? Object.keys(data.parameters).length + markerEventsOf(data).length : 0);
}
