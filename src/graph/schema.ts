import * as z from 'zod';
import type * as runtime from '../runtime/program.ts';
import type { ValueType } from '../runtime/program.ts';
import { animatorSchema } from './animator-schema.ts';
import { LIMITS } from './limits.ts';
import { name, named, triple, type Editable } from './schema-parts.ts';

export const FORMAT_VERSION = 1;
export const VALUE_TYPES = ['float', 'bool', 'vector', 'rotation'] as const satisfies ValueType[];
export const SOCKET_TYPES = [...VALUE_TYPES, 'character'] as const;
export const UNITS = ['m', 'm/s', 'm/s²', 's', '1/s', 'degrees', 'degrees/s', 'radians', 'radians/s'] as const;

/** What the editor's stage can feed to an input, or to a command's one argument, and the type that it gives. */
export const STAGE_SOURCES = {
  click: 'vector',
  clickDirection: 'vector',
  patrol: 'vector',
  dummyPosition: 'vector',
  dummyInSight: 'bool',
} as const;

const point = z.tuple([z.number(), z.number()]);
const literal = z.union([z.number(), z.boolean(), triple]).describe('A rotation is written as Euler degrees.');
const stageSource = z.enum(Object.keys(STAGE_SOURCES) as (keyof typeof STAGE_SOURCES)[]);

const declaration = z.strictObject({
  type: z.enum(VALUE_TYPES),
  default: literal.optional(),
  unit: z.enum(UNITS).optional(),
  description: z.string().optional(),
});

const parameter = declaration.extend({
  min: z.number().optional().describe('The low end of its slider.'),
  max: z.number().optional().describe('The high end of its slider.'),
  group: z.string().optional().describe('The heading that it is listed under.'),
});

const event = z.strictObject({
  arguments: z.array(z.strictObject({ name, type: z.enum(VALUE_TYPES) })).optional(),
  description: z.string().optional(),
});

const command = event.extend({
  rate: z
    .number()
    .min(1)
    .max(1000)
    .optional()
    .describe('The runtime calls it this many times a second, before the step. It has no arguments.'),
  stage: stageSource.optional().describe("What calls it on the editor's stage, and gives its one argument."),
  key: z.string().optional().describe("The key that calls it on the editor's stage, if it has no arguments."),
});

const binding: z.ZodType<Binding> = z.strictObject({
  positive: z.array(z.string()).optional(),
  negative: z.array(z.string()).optional(),
  stick: z.enum(['LeftX', 'LeftY', 'RightX', 'RightY']).optional(),
  mouse: z.enum(['x', 'y']).optional(),
});

const wire = z.strictObject({ from: z.string().describe('An output, as "node.socket".') });
const inputValue = z.union([literal, wire, z.strictObject({ parameter: z.string() })]);

const mode = z.strictObject({
  name,
  subgraph: z.string().optional().describe("By default, the subgraph that has the mode's name."),
  at: point.optional().describe('Where its box is in the diagram.'),
});

const modeTransition = z.strictObject({
  from: z.string().optional().describe('Left out: any mode but "to".'),
  to: z.string(),
  when: z.string().optional().describe('A formula that gives a bool. Its names become inputs of the node.'),
  after: z.number().min(0).optional().describe('Seconds that must have passed in the mode being left.'),
});

const machine = z.strictObject({
  modes: z
    .array(mode)
    .max(LIMITS.modes)
    .describe('The first is the default. A later one can interrupt an earlier one.'),
  transitions: z.array(modeTransition).max(LIMITS.declarations).optional().describe('The first that holds is taken.'),
});

const node = z.strictObject({
  type: z.string(),
  label: z.string().optional(),
  settings: z.record(z.string(), z.json()).optional().describe('Choices that are fixed when the graph compiles.'),
  machine: machine.optional().describe('The modes and transitions of a StateMachine node.'),
  inputs: z.record(z.string(), inputValue).optional().describe('An input that is left out takes its default.'),
});

const frame = z.strictObject({ label: z.string(), nodes: z.array(z.string()), color: z.string().optional() });
const note = z.strictObject({ text: z.string(), at: point, width: z.number().positive().optional() });

const layout = z.strictObject({
  nodes: z.record(z.string(), point).optional().describe('A node that is left out is placed for you.'),
  frames: z.record(name, frame).optional(),
  notes: z.record(name, note).optional(),
});

const subgraphSocket = z.strictObject({ name, type: z.enum(SOCKET_TYPES), default: literal.optional() });

const subgraph = z.strictObject({
  description: z.string().optional(),
  inputs: z.array(subgraphSocket),
  outputs: z.array(subgraphSocket),
  nodes: z.record(name, node),
  layout: layout.optional(),
});

/** The shape of a graph file. Its keys are in the order in which files are written. */
export const graphSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(FORMAT_VERSION),
  name: z.string().optional(),
  description: z.string().optional(),
  imports: z
    .record(z.string(), z.array(name).max(LIMITS.declarations))
    .optional()
    .describe('Subgraphs by source: "locograph/library", or the relative path of a .graph.json file.'),
  parameters: named(parameter).optional().describe('Tuning, which changes with no recompile.'),
  inputs: named(declaration.extend({ stage: stageSource.optional() }))
    .optional()
    .describe('Values that the game writes.'),
  variables: named(declaration).optional().describe('Values that the graph writes and keeps between steps.'),
  commands: named(command).optional().describe('Functions that the game calls. Each has an Output node.'),
  events: named(event).optional().describe('What the graph tells the game, by an Emit node or a marker on a motion.'),
  tags: z.array(name).max(LIMITS.tags).optional().describe('The tags of colliders that the graph uses.'),
  capsule: z
    .strictObject({
      height: z.number().positive().max(1000).optional(),
      radius: z.number().positive().max(500).optional(),
      skin: z.number().min(0).max(10).optional(),
      slopeLimit: z.number().min(0).max(90).optional(),
      stepOffset: z.number().min(0).max(1000).optional(),
    })
    .optional(),
  controls: named(binding).optional().describe('Axes and buttons. Each replaces the default one of its name.'),
  view: z
    .strictObject({
      camera: z.enum(['orbit', 'first-person', 'overhead', 'side'] satisfies runtime.View['camera'][]).optional(),
      distance: z.number().positive().optional(),
      pitch: z.number().min(-90).max(90).optional(),
      yaw: z.number().optional(),
      swing: z.number().min(0).optional(),
      zoomToFirstPerson: z.boolean().optional(),
    })
    .optional(),
  stage: z
    .strictObject({ position: triple.optional(), yaw: z.number().optional() })
    .optional()
    .describe("Where the character starts on the editor's stage."),
  animator: animatorSchema.optional(),
  nodes: z.record(name, node),
  subgraphs: named(subgraph).optional(),
  layout: layout.optional(),
});

export type Graph = z.infer<typeof graphSchema>;
export type GraphNode = z.infer<typeof node>;
export type Subgraph = z.infer<typeof subgraph>;
export type Layout = z.infer<typeof layout>;
export type Frame = z.infer<typeof frame>;
export type Note = z.infer<typeof note>;
export type Literal = z.infer<typeof literal>;
export type Wire = z.infer<typeof wire>;
export type InputValue = z.infer<typeof inputValue>;
export type Declaration = z.infer<typeof declaration>;
export type Parameter = z.infer<typeof parameter>;
export type Command = z.infer<typeof command>;
export type GraphEvent = z.infer<typeof event>;
export type StateMachineData = z.infer<typeof machine>;
export type Mode = z.infer<typeof mode>;
export type ModeTransition = z.infer<typeof modeTransition>;
export type Binding = Editable<runtime.Binding>;
export type { ValueType };
export type SocketType = (typeof SOCKET_TYPES)[number];
export type Unit = (typeof UNITS)[number];
export type StageSource = keyof typeof STAGE_SOURCES;
