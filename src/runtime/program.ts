import type { AnimatorData } from './animator/data.ts';
import type { TreeContext } from './animator/trees.ts';
import type { MathRegisters } from './math.ts';
import type { World } from './world.ts';

export type Vec3 = readonly [x: number, y: number, z: number];
export type ValueType = 'float' | 'bool' | 'vector' | 'rotation';
/** A rotation is written as Euler degrees. */
export type Value = number | boolean | Vec3;

/** The names and types of one graph. An exported module spells them out, so that a misspelt name fails to compile. */
export interface Signature {
  parameters: Record<string, Value>;
  inputs: Record<string, Value>;
  variables: Record<string, Value>;
  /** Each command's argument list. */
  commands: Record<string, Value[]>;
  /** Each event's argument list. */
  events?: Record<string, Value[]>;
  /** The union of the names of its modes. */
  modes?: string;
}

export interface Capsule {
  height: number;
  radius: number;
  skin: number;
  /** Degrees. */
  slopeLimit: number;
  stepOffset: number;
}

export type Stick = 'LeftX' | 'LeftY' | 'RightX' | 'RightY';

/** One axis or button. Codes are `KeyboardEvent.code` values, `Mouse0` to `Mouse4` and `Gamepad0` to `Gamepad16`. */
export interface Binding {
  positive?: readonly string[];
  negative?: readonly string[];
  /** Right and up are positive. Beside `mouse`, a host turns the stick into mouse movement. */
  stick?: Stick;
  mouse?: 'x' | 'y';
}

/** How a host should frame the character. */
export interface View {
  camera: 'orbit' | 'first-person' | 'overhead' | 'side';
  distance?: number;
  /** The starting pitch in degrees. Positive looks down. */
  pitch?: number;
  /** The starting yaw in degrees. By default the camera is behind the character, and a side camera looks along +Z. */
  yaw?: number;
  /** How fast the camera swings behind a moving character, in 1/s. */
  swing?: number;
  /** Whether zooming an orbit camera all the way in goes on into first person. */
  zoomToFirstPerson?: boolean;
}

/** What a program's code works on. */
export interface Machine {
  /** The slots of one character, or of many one after another. */
  state: Float64Array;
  /** Whether the state holds more than one character. */
  isCrowd: boolean;
  /** @deprecated The same as `isCrowd`. */
  crowded: boolean;
  parameters: Float64Array;
  /** Carries operands and results to and from the math functions. */
  math: MathRegisters;
  world: World;
  /** Carries arguments and results to and from the world, and a command's arguments. */
  query: Float64Array;
  /** Carries arguments and results to and from the animator. In format 1, it is `query`. */
  animation: Float64Array;
  /** Advances the animator of the character whose slots begin at `at`. */
  animate: (at: number) => void;
  /** Returns each slot of that character which has overflowed to its first value. */
  resetOverflow: (at: number) => void;
  /** @deprecated The same as `resetOverflow`. */
  mend: (at: number) => void;
}

/** `at` is where the character's slots begin in the state. */
export interface ProgramFunctions {
  start(at: number): void;
  step(at: number): void;
  commands: Record<string, (at: number) => void>;
}

/** One StateMachine node. */
export interface MachineInfo {
  /** The node's id, after those of the subgraphs and modes around it. */
  path: string;
  modes: readonly string[];
  /** The mode in which it is nested. `machine` is an index into `Program.machines`. */
  parent?: { machine: number; mode: string };
}

/** Where the mouse or a finger points. */
export interface Pointer {
  /** The ray from the camera through it. */
  origin: Vec3;
  direction: Vec3;
  /** Pixels from the lower left corner of the view. */
  position?: readonly [x: number, y: number];
  /** The view's width and height in pixels. */
  screenSize?: readonly [width: number, height: number];
}

/** The parts of the runtime that few graphs need. A program imports those that it does, so a game bundles no others. */
export interface Extensions {
  blend2d?: TreeContext['blend2d'];
  withTimedCommands?(
    functions: ProgramFunctions,
    program: Program,
    slots: ReadonlyMap<string, number>,
    state: Float64Array,
  ): ProgramFunctions;
  writePointer?(state: Float64Array, at: number, slots: ReadonlyMap<string, number>, pointer: Pointer): void;
}

/** A compiled graph. It holds no state: hand it to `createController` or `createCrowd`. */
export interface Program<S extends Signature = Signature> {
  /** The version of this contract between emitted code and the runtime. */
  format: 1 | 2;
  name: string;
  /** Laid out in the parameter array in the order of their sorted names. */
  parameters: Record<string, { type: ValueType; default: Value }>;
  inputs: Record<string, ValueType>;
  variables: Record<string, ValueType>;
  commands: Record<string, readonly ValueType[]>;
  /** The commands that the runtime calls, and how many times a second. */
  rates?: Record<string, number>;
  events?: Record<string, readonly ValueType[]>;
  /** The Emit nodes, in the order in which they run. */
  emitters?: readonly { path: string; event: string }[];
  /** In lower case. Tag `i` is bit `i` of the masks in its world queries. */
  tags?: readonly string[];
  /** A machine comes before those that are nested in it. */
  machines?: readonly MachineInfo[];
  /** The slots that follow the core ones, in order, with their first values. */
  state: Record<string, number>;
  /** Slots that the code takes for granted to hold their first value. */
  fixed: readonly string[];
  /** The axes and buttons that the graph reads. */
  controls: Record<string, Binding>;
  capsule: Capsule;
  view: View;
  /** Whether the graph turns the camera. If not, it reads the host's. */
  drivesCamera: boolean;
  /** Whether the graph asks for paths, and so needs a world with navigation. */
  navigates: boolean;
  /** The code never reads the slot `rotation.yaw`, and so does not keep it current. */
  ignoresYaw?: boolean;
  animator?: AnimatorData;
  /** False if the graph never reads its animator's root motion, which is then not worked out. */
  usesRootMotion?: boolean;
  extensions?: Extensions;
  bind(machine: Machine): ProgramFunctions;
  /** Carries the types only; never set. */
  signature?: S;
}
