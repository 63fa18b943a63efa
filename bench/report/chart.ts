import { entriesOf, LABELS, type Comparison } from '../sections/compare.ts';
import { duration, times } from './report.ts';

const WIDTH = 840;
const [LEFT, RIGHT, TOP] = [200, 705, 96];
const [ROW, BAR] = [46, 14];
/** The axis runs from 10 ns to 1 ms. */
const [FIRST_POWER, LAST_POWER] = [1, 6];

// The chart has its own background, so it reads the same on a light page and a dark one.
const [GROUND, RULE, TEXT, QUIET] = ['#161a23', '#2b3242', '#eef1f7', '#9aa5ba'];
/** One shade for each controller. */
const OURS = ['#4fd6a5', '#2a9d78'];
const THEIRS = ['#8896b3', '#56627d'];

const xOf = (ns: number): number =>
  Math.round(LEFT + (RIGHT - LEFT) * Math.max(0.01, (Math.log10(ns) - FIRST_POWER) / (LAST_POWER - FIRST_POWER)));

const text = (x: number, y: number, content: string, fill: string, more = ''): string =>
  `<text x="${x}" y="${y}" fill="${fill}"${more && ` ${more}`}>${content}</text>`;

function axis(bottom: number): string[] {
  return Array.from({ length: LAST_POWER - FIRST_POWER + 1 }, (_, index) => {
    const x = LEFT + ((RIGHT - LEFT) * index) / (LAST_POWER - FIRST_POWER);
    const label = text(x, bottom + 20, duration(10 ** (FIRST_POWER + index)), QUIET, 'text-anchor="middle"');
    return `<path d="M${x} ${TOP - 10}V${bottom}" stroke="${RULE}"/>${label}`;
  });
}

function legend(comparison: Comparison): string[] {
  return comparison.map(([controller], index) => {
    const [x, y] = [WIDTH - 156, 26 + 20 * index];
    const swatches = [OURS, THEIRS].map(
      (shades, column) =>
        `<rect x="${x + 14 * column}" y="${y}" width="11" height="11" rx="2" fill="${shades[index]}"/>`,
    );
    return swatches.join('') + text(x + 33, y + 10, controller, QUIET);
  });
}

function bars(measures: Comparison[number][1], index: number): string[] {
  return entriesOf(measures).map(([name, { ns }], row) => {
    const [x, y] = [xOf(ns), TOP + row * ROW + index * (BAR + 3)];
    const ours = name === 'locograph';
    const ratio = ours ? '' : `<tspan dx="8" fill="${QUIET}">${times(ns / (measures.locograph?.ns ?? ns))}</tspan>`;
    const bar = `<rect x="${LEFT}" y="${y}" width="${x - LEFT}" height="${BAR}" rx="3" fill="${(ours ? OURS : THEIRS)[index]}"/>`;
    // The outline keeps the axis's rules from crossing the figures.
    return (
      bar + text(x + 8, y + 11, duration(ns) + ratio, TEXT, `stroke="${GROUND}" stroke-width="5" paint-order="stroke"`)
    );
  });
}

/** Each implementation's time, as bars on a logarithmic axis. */
export function drawChart(comparison: Comparison): string {
  const names = entriesOf(comparison[0][1]).map(([name]) => name);
  const bottom = TOP + names.length * ROW - 6;
  const height = bottom + 40;
  const labels = names.map((name, row) => {
    const [fill, weight] = name === 'locograph' ? [OURS[0], 700] : [TEXT, 400];
    return text(
      LEFT - 14,
      TOP + row * ROW + 20,
      LABELS[name],
      fill,
      `text-anchor="end" font-size="14" font-weight="${weight}"`,
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" role="img" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" font-size="12">`,
    '<title>The time of one controller step in Locograph, in hand-written code and in other node graphs</title>',
    `<rect width="${WIDTH}" height="${height}" rx="12" fill="${GROUND}"/>`,
    text(28, 40, 'One controller step', TEXT, 'font-size="20" font-weight="700"'),
    text(
      28,
      61,
      'Time, and its ratio to Locograph’s. Shorter is faster. The scale is logarithmic.',
      QUIET,
      'font-size="13"',
    ),
    ...legend(comparison),
    ...axis(bottom),
    ...labels,
    ...comparison.flatMap(([, measures], index) => bars(measures, index)),
    '</svg>\n',
  ].join('\n');
}
