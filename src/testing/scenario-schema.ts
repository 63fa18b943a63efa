import * as z from 'zod';
import { triple } from '../graph/schema-parts.ts';
import type { HostEvent, Pose } from '../runtime/events.ts';
import { NEIGHBOR_SIZE } from '../runtime/group/neighbors.ts';
import type { Value, Vec3 } from '../runtime/program.ts';
import type { Level } from '../world/level.ts';
import { levelSchema } from './level-schema.ts';

export const DEFAULT_RATE = 60;

/** Past these, a scenario is refused at once. Its file has the same limits of size and nesting as a graph's. */
export const SCENARIO_LIMITS = {
  rate: 10_000,
  steps: 1_000_000,
  others: 1000,
  /** Steps times characters. */
  characterSteps: 5_000_000,
  /** Steps times columns. */
  traceValues: 40_000_000,
  /** Frames that the expectations look at, all told. */
  checkedFrames: 200_000_000,
} as const;

export interface ScenarioEvent extends HostEvent {
  /** Seconds. The event applies before step number round(at × rate), counted from 0. By default, 0. */
  at?: number;
}

/** `column` stays from `min` to `max` at one time, or from `from` to `to`, which by default is the whole run. */
export interface Expectation {
  column: string;
  at?: number;
  from?: number;
  to?: number;
  min?: number;
  max?: number;
  /** Shown when it fails. */
  description?: string;
}

export interface ScenarioStart extends Pose {
  camera?: { yaw?: number; pitch?: number };
  /** The clock's first value, for moving platforms. Events and expectations still count from 0. */
  time?: number;
  /** A snapshot, as slot key and value. It is restored after the graph's `start` has run. */
  state?: Record<string, number>;
}

/** One more character of the same graph and parameters. */
export interface OtherCharacter {
  position: Vec3;
  yaw?: number;
  events?: readonly ScenarioEvent[];
}

/** A play-through as data. Coordinates are graph space. */
export interface Scenario {
  $schema?: string;
  name?: string;
  description?: string;
  /** Steps a second, 60 by default. */
  rate?: number;
  seconds: number;
  start?: ScenarioStart;
  parameters?: Record<string, Value>;
  level?: Level;
  events?: readonly ScenarioEvent[];
  /** All characters collide, and those that navigate avoid each other. */
  others?: readonly OtherCharacter[];
  expect?: readonly Expectation[];
}

const seconds = z.number().min(0);
const value = z.union([z.number(), z.boolean(), triple]);
const values = z.record(z.string(), value);
const pose = z.strictObject({ position: triple.optional(), yaw: z.number().optional().describe('Degrees.') });
const camera = z.strictObject({
  yaw: z.number().optional(),
  pitch: z.number().optional().describe('Positive looks down.'),
});
const keys = z.array(z.string()).optional().describe('KeyboardEvent.code values, such as KeyW.');

const pixels = z.tuple([z.number(), z.number()]);

const event = z.strictObject({
  at: seconds.optional().describe('Seconds. It applies before step number round(at × rate), counted from 0.'),
  restart: pose.optional().describe("Starts again at this pose and runs the graph's start."),
  teleport: pose.extend({ keepVelocity: z.boolean().optional().describe('By default, it stops.') }).optional(),
  velocity: triple.optional().describe("Replaces the character's velocity, in m/s."),
  impulse: triple.optional().describe('Is added to its velocity, in m/s.'),
  parameters: values.optional(),
  press: keys,
  release: keys,
  axes: z.record(z.string(), z.number().min(-1).max(1)).optional().describe('Stick values, held until changed.'),
  mouse: z.tuple([z.number(), z.number()]).optional().describe('Pixels, y down, for this step only.'),
  wheel: z.number().optional().describe('Notches of the mouse wheel, away from the player, for this step only.'),
  pointer: z
    .strictObject({ origin: triple, direction: triple, position: pixels.optional(), screenSize: pixels.optional() })
    .optional()
    .describe('The ray through the mouse or a finger, held until changed.'),
  camera: camera.optional().describe("The host's camera, for a graph that sets none."),
  inputs: values.optional().describe("Values for the graph's inputs, held until changed."),
  call: z.string().optional().describe('A command.'),
  args: z.array(value).optional(),
  neighbors: z
    .array(z.array(z.number()).length(NEIGHBOR_SIZE))
    .max(SCENARIO_LIMITS.others)
    .optional()
    .describe('Recorded: the characters met in this step.'),
});

export const expectationSchema = z.strictObject({
  column: z.string().describe('A column of the trace, such as position.y.'),
  at: seconds.optional(),
  from: seconds.optional(),
  to: seconds.optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  description: z.string().optional().describe('Shown when it fails.'),
});

/** The shape of a scenario file. Its keys are in the order in which files are written. */
export const scenarioSchema: z.ZodType<Scenario> = z.strictObject({
  $schema: z.string().optional(),
  name: z.string().optional(),
  description: z.string().optional(),
  rate: z.number().positive().max(SCENARIO_LIMITS.rate).optional().describe('Steps a second, 60 by default.'),
  seconds,
  start: pose
    .extend({
      camera: camera.optional(),
      time: z.number().optional().describe("The clock's first value, for moving platforms."),
      state: z.record(z.string(), z.number()).optional().describe('A snapshot, restored after start has run.'),
    })
    .optional(),
  parameters: values.optional(),
  level: levelSchema.optional(),
  events: z.array(event).optional(),
  others: z
    .array(pose.extend({ position: triple, events: z.array(event).optional() }))
    .max(SCENARIO_LIMITS.others)
    .optional()
    .describe('More characters of the same graph. All collide.'),
  expect: z.array(expectationSchema).optional(),
});

export function rateOf(scenario: Pick<Scenario, 'rate'>): number {
  return scenario.rate ?? DEFAULT_RATE;
}

export function stepsOf(scenario: Scenario): number {
  return Math.round(scenario.seconds * rateOf(scenario));
}
