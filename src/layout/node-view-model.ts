import type { CheckedNode, CheckedSocket } from '../compiler/analysis.ts';
import { isLiteral, isParameter, isWire, own, zeroOf, nodeTitle } from '../graph/document.ts';
import { subgraphOf } from '../graph/edits/subgraphs.ts';
import type { InputValue, Literal, SocketType, Unit } from '../graph/schema.ts';
import { clamp } from './geometry.ts';
import * as metrics from './metrics.ts';

export type Side = 'input' | 'output';

export interface Port {
  side: Side;
  name: string;
  type: SocketType | undefined;
}

/** What is drawn beside an input's name. */
export type Field =
  | { kind: 'none'; wired: boolean }
  | { kind: 'parameter'; name: string }
  | { kind: 'bool' | 'triple' | 'number'; unit?: Unit; min?: number; max?: number };

export type Row = { key: string; height: number } & (
  | { kind: 'header'; title: string; subject?: string; ports: Port[] }
  | { kind: 'caption'; text: string }
  | { kind: 'setting'; name: string; text: string; named: boolean; optional: boolean }
  | { kind: 'formula'; name: string; text: string }
  | { kind: 'output'; ports: [Port] }
  | { kind: 'input'; ports: [Port]; field: Field; value: Literal | undefined }
);

/** A node as it is drawn, worked out with no DOM. */
export interface NodeViewModel {
  title: string;
  width: number;
  height: number;
  rows: Row[];
  /** How many rarely used inputs fold away. */
  folding: number;
  /** From the node's top to each socket that is shown. */
  offsets: Record<Side, ReadonlyMap<string, number>>;
}

export const UNWIRED_CHARACTER = 'at step start';

const { HEADER, ROW, CAPTION, FORMULA_LINE, MONO_CHARACTER, textWidth } = metrics;
const PADDING = 22;
const FORMULA_PADDING = 24;
/** A formula of one line wraps at the first. One of several lines widens to its longest, up to the second. */
const FORMULA_WIDTH = { min: 192, max: 440 };
/** A longer formula scrolls in its field. */
const MAX_FORMULA_LINES = 24;
const FIELD_WIDTHS = { none: 0, bool: 22, number: 54, triple: 0 };
/** Room for a live value beside an output's name. */
const VALUE_WIDTHS = { float: 32, bool: 32, vector: 96, rotation: 72, character: 0 };
const TRIPLE_WIDTH = 132;
/** Nodes whose outputs users name. A lone output of any other needs no name, and is drawn on the header. */
const NAMED_BY_USERS = ['Subgraph', 'SubgraphInput', 'Arguments', 'StateMachine'];

const portOf = (side: Side, { name, type }: CheckedSocket): Port => ({ side, name, type });

/** What an unlabelled node is about, such as its variable. It joins the title when the canvas is zoomed out. */
function subjectOf({ node, definition, settings }: CheckedNode): string | undefined {
  const [name] = Object.entries(definition?.settings ?? {}).find(([, { kind }]) => kind === 'reference') ?? [];
  return node.label || subgraphOf(node) || name === undefined ? undefined : settings[name];
}

/** What an input holds while it has no wire: undefined for an optional one that is left out. */
export function literalOf(socket: CheckedSocket, value: InputValue | undefined): Literal | undefined {
  if (isLiteral(value)) return value;
  if (socket.optional || socket.type === 'character') return undefined;
  const zero = zeroOf(socket.type ?? 'float');
  return typeof socket.default === typeof zero ? socket.default : zero;
}

function inputRow(socket: CheckedSocket, held: InputValue | undefined): Row {
  const { name, type, unit, min, max } = socket;
  const value = isWire(held) || isParameter(held) ? undefined : literalOf(socket, held);
  const shown = value ?? (type === 'character' ? undefined : zeroOf(type ?? 'float'));
  let field: Field = { kind: 'none', wired: isWire(held) };
  if (isParameter(held)) field = { kind: 'parameter', name: held.parameter };
  else if (!isWire(held) && shown !== undefined) {
    field = {
      kind: typeof shown === 'object' ? 'triple' : typeof shown === 'number' ? 'number' : 'bool',
      unit,
      min,
      max,
    };
  }
  const height = field.kind === 'triple' ? 2 * ROW : ROW;
  return { kind: 'input', key: `input ${name}`, height, ports: [portOf('input', socket)], field, value };
}

function widthOf(row: Row): number {
  switch (row.kind) {
    case 'header':
      return textWidth(row.title, 12.6) + PADDING;
    case 'caption':
      return textWidth(row.text, 10) + PADDING;
    case 'setting':
      return textWidth(row.text || 'Choose…', 11.5) + PADDING + 18;
    case 'formula': {
      const lines = row.text.split('\n');
      const longest = lines.length > 1 ? Math.max(...lines.map(({ length }) => length)) : 0;
      return clamp(longest * MONO_CHARACTER + FORMULA_PADDING + 1, FORMULA_WIDTH.min, FORMULA_WIDTH.max);
    }
    case 'output':
      return textWidth(row.ports[0].name, 11.5) + PADDING + VALUE_WIDTHS[row.ports[0].type ?? 'float'];
    case 'input': {
      const { field, ports } = row;
      const name = textWidth(ports[0].name, 11.5) + PADDING;
      if (field.kind === 'parameter') return name + textWidth(field.name, 11) + 14;
      if (field.kind === 'none' && !field.wired) return name + textWidth(UNWIRED_CHARACTER, 10);
      return Math.max(name + FIELD_WIDTHS[field.kind], field.kind === 'triple' ? TRIPLE_WIDTH : 0);
    }
  }
}

function settingRows({ definition, settings, node }: CheckedNode): Row[] {
  // A Subgraph node's title is its one setting.
  if (subgraphOf(node)) return [];
  return Object.entries(definition?.settings ?? {}).map(([name, setting], index): Row => {
    const row = { key: `setting ${name}`, height: ROW, name, text: own(settings, name) ?? '' };
    if (setting.kind === 'formula') return { ...row, kind: 'formula' };
    const optional = setting.kind === 'reference' && setting.optional === true;
    // The first setting is what the node is about. Another could not be told from its value alone.
    return { ...row, kind: 'setting', optional, named: index > 0 || (optional && name !== 'tag') };
  });
}

/** The header carries the Character through, so that a chain of nodes with level tops is a straight line. */
function headerSockets({ node, inputs, outputs }: CheckedNode): Partial<Record<Side, CheckedSocket>> {
  const soleCharacter = (sockets: CheckedSocket[]): CheckedSocket | undefined => {
    const characters = sockets.filter(({ type }) => type === 'character');
    return characters.length === 1 ? characters[0] : undefined;
  };
  const isNameless = outputs.length === 1 && !NAMED_BY_USERS.includes(node.type);
  return { input: soleCharacter(inputs), output: isNameless ? outputs[0] : soleCharacter(outputs) };
}

function captionRows(checked: CheckedNode, character: CheckedSocket | undefined): Row[] {
  const { node, definition } = checked;
  const texts = [
    !definition
      ? `Unknown: ${node.type}`
      : nodeTitle(checked.node) !== node.type &&
        node.type !== 'Formula' &&
        ((node.label && subgraphOf(node)) || node.type),
    character && own(node.inputs, character.name) === undefined && UNWIRED_CHARACTER,
  ];
  return texts.flatMap((text, index) =>
    text ? { kind: 'caption', key: `caption ${index}`, height: CAPTION, text } : [],
  );
}

function rerouteViewModel(checked: CheckedNode): NodeViewModel {
  const size = metrics.REROUTE;
  const ports = [...checked.inputs.map((s) => portOf('input', s)), ...checked.outputs.map((s) => portOf('output', s))];
  const rows: Row[] = [{ kind: 'header', key: 'header', height: size, title: checked.node.label ?? '', ports }];
  return { title: nodeTitle(checked.node), width: size, height: size, rows, folding: 0, offsets: offsetsOf(rows) };
}

function offsetsOf(rows: readonly Row[]): NodeViewModel['offsets'] {
  const offsets = { input: new Map<string, number>(), output: new Map<string, number>() };
  let top = 0;
  for (const row of rows) {
    const middle = top + (row.kind === 'header' ? row.height : ROW) / 2;
    for (const { side, name } of 'ports' in row ? row.ports : []) offsets[side].set(name, middle);
    top += row.height;
  }
  return offsets;
}

/** With `unfolded`, the rarely used inputs come last, so that unfolding moves no socket. */
export function viewModelOf(checked: CheckedNode, unfolded = false): NodeViewModel {
  const { node, inputs, outputs } = checked;
  if (node.type === 'Reroute' && checked.definition) return rerouteViewModel(checked);
  const title = nodeTitle(checked.node);
  const header = headerSockets(checked);
  const ports = (['input', 'output'] as const).flatMap((side) => (header[side] ? portOf(side, header[side]) : []));
  const others = inputs.filter((socket) => socket !== header.input);
  const rare = others.filter(
    ({ name, optional }) => (name === 'when' || optional) && own(node.inputs, name) === undefined,
  );
  const toRow = (socket: CheckedSocket): Row => inputRow(socket, own(node.inputs, socket.name));
  const usual: Row[] = [
    { kind: 'header', key: 'header', height: HEADER, title, subject: subjectOf(checked), ports },
    ...captionRows(checked, header.input),
    ...outputs
      .filter((socket) => socket !== header.output)
      .map((socket): Row => ({
        kind: 'output',
        key: `output ${socket.name}`,
        height: ROW,
        ports: [portOf('output', socket)],
      })),
    ...settingRows(checked),
    ...others.filter((socket) => !rare.includes(socket)).map(toRow),
  ];
  const rows = unfolded ? [...usual, ...rare.map(toRow)] : usual;
  const widest = rows.reduce(
    (most, row) => Math.max(most, Math.min(widthOf(row), row.kind === 'formula' ? Infinity : metrics.NODE_WIDTH.max)),
    0,
  );
  const width = Math.max(Math.ceil(widest / 4) * 4, metrics.NODE_WIDTH.min);
  for (const row of rows) {
    if (row.kind !== 'formula') continue;
    const lines = metrics.countLines(row.text, width - FORMULA_PADDING, (word) => word.length * MONO_CHARACTER);
    row.height = Math.min(lines, MAX_FORMULA_LINES) * FORMULA_LINE + 8;
  }
  const height = rows.reduce((sum, row) => sum + row.height, rows.length > 1 ? metrics.FOOT : 0);
  return { title, width, height, rows, folding: rare.length, offsets: offsetsOf(rows) };
}

/** Where a wire meets a node, from its top. A wire to a socket that is not there meets the header. */
export function offsetOf(viewModel: NodeViewModel, side: Side, socket: string): number {
  return viewModel.offsets[side].get(socket) ?? HEADER / 2;
}
