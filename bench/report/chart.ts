import { entriesOf, LEVEL_STEP_LABELS, type Comparison } from './comparison.ts';
import { duration, times } from './report.ts';

const WIDTH = 840;
const [LEFT, RIGHT, TOP] = [240, 720, 96];
const [ROW, BAR] = [46, 14];

// The chart has its own background, so it reads the same on a light page and a dark one.
const [GROUND, TEXT, QUIET] = ['#161a23', '#eef1f7', '#9aa5ba'];
/** One shade for each level. */
const OURS = ['#4fd6a5', '#2a9d78'];
const THEIRS = ['#8896b3', '#56627d'];

const text = (x: number, y: number, content: string, fill: string, more = ''): string =>
  `<text x="${x}" y="${y}" fill="${fill}"${more && ` ${more}`}>${content}</text>`;

function legend(comparison: Comparison): string[] {
  return comparison.map(([level], index) => {
    const [x, y] = [WIDTH - 156, 26 + 20 * index];
    const swatches = [OURS, THEIRS].map(
      (shades, column) =>
        `<rect x="${x + 14 * column}" y="${y}" width="11" height="11" rx="2" fill="${shades[index]}"/>`,
    );
    return swatches.join('') + text(x + 33, y + 10, level, QUIET);
  });
}

function bars(measures: Comparison[number][1], index: number, longest: number): string[] {
  return entriesOf(measures).map(([name, { ns }], row) => {
    const [x, y] = [Math.round(LEFT + ((RIGHT - LEFT) * ns) / longest), TOP + row * ROW + index * (BAR + 3)];
    const ours = name === 'locograph';
    const ratio = ours ? '' : `<tspan dx="8" fill="${QUIET}">${times(ns / (measures.locograph?.ns ?? ns))}</tspan>`;
    const bar = `<rect x="${LEFT}" y="${y}" width="${x - LEFT}" height="${BAR}" rx="3" fill="${(ours ? OURS : THEIRS)[index]}"/>`;
    return bar + text(x + 8, y + 11, duration(ns) + ratio, TEXT);
  });
}

/** Each implementation's time, as bars. */
export function drawChart(comparison: Comparison): string {
  const names = entriesOf(comparison[0][1]).map(([name]) => name);
  const height = TOP + names.length * ROW + 10;
  const longest = Math.max(...comparison.flatMap(([, measures]) => entriesOf(measures).map(([, { ns }]) => ns)));
  const labels = names.map((name, row) => {
    const [fill, weight] = name === 'locograph' ? [OURS[0], 700] : [TEXT, 400];
    return text(
      LEFT - 14,
      TOP + row * ROW + 20,
      LEVEL_STEP_LABELS[name],
      fill,
      `text-anchor="end" font-size="14" font-weight="${weight}"`,
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" role="img" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" font-size="12">`,
    '<title>The time of a whole third-person step in Locograph and in other character controllers</title>',
    `<rect width="${WIDTH}" height="${height}" rx="12" fill="${GROUND}"/>`,
    text(28, 40, 'A whole third-person step', TEXT, 'font-size="20" font-weight="700"'),
    text(28, 61, 'Time, and its ratio to Locograph’s. Shorter is faster.', QUIET, 'font-size="13"'),
    ...legend(comparison),
    ...labels,
    ...comparison.flatMap(([, measures], index) => bars(measures, index, longest)),
    '</svg>\n',
  ].join('\n');
}
