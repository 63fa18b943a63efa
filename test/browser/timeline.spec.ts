import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chooseFromMenu, drag, nodeOf, openEditor, play, pointIn } from '../../scripts/editor-driver.ts';
import { runScenario } from '../../src/testing/run.ts';
import { openGraph, output, WALKER } from './canvas-page.ts';
import { expect, test } from './fixtures.ts';
import { onScreen, stageCentre } from './stage-page.ts';
import {
  downloaded,
  drawnOn,
  dropJson,
  pathHeights,
  positionOf,
  press,
  runAndJump,
  seek,
  stateOf,
  trackOf,
  statusOf,
} from './timeline-page.ts';

const HERO = 'graphs/third-person.graph.json';

/** third-person as first released, which holds its own subgraphs and has no modes. */
const PLAIN_HERO = JSON.parse(readFileSync('test/fixtures/release/graphs/third-person.graph.json', 'utf8'));

function locograph(...args: string[]) {
  return spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args], { encoding: 'utf8' });
}

async function pin(page, socket: string, entry: string, subgraph?: string) {
  await page.evaluate((place) => window.locograph.canvas.reveal(place), { subgraph, node: socket.split('.')[0] });
  await output(page, socket).click({ button: 'right' });
  await page.getByRole('menuitem', { name: entry }).click();
}

test('play is rewound, bent by a parameter and saved as a test that fails once a parameter changes', async ({
  page,
}, info) => {
  await runAndJump(page);
  await seek(page, 51);
  expect(await pathHeights(page)).toEqual([1.2]);

  // The path moves while the slider is still held.
  const slider = page.getByRole('slider', { name: /jumpHeight/ });
  await slider.scrollIntoViewIfNeeded();
  const { x, y } = await pointIn(slider, 0.5);
  await page.mouse.move(x, y);
  await page.mouse.down();
  const height = Number(await slider.inputValue());
  expect(height).toBeGreaterThan(2);
  expect(await pathHeights(page)).toEqual([1.2, expect.closeTo(height, 0.9)]);
  await page.mouse.up();
  await expect(statusOf(page)).toContainText('m apart');
  expect((await positionOf(page))[1]).toBeGreaterThan(1.8);

  const { name, text } = await downloaded(page, () => press(page, 'Save test'));
  expect([name, JSON.parse(text).parameters]).toEqual(['third-person.scenario.json', { jumpHeight: height }]);
  const [file, changed] = [info.outputPath(name), info.outputPath('changed.graph.json')];
  writeFileSync(file, text);
  expect(locograph('test', HERO, '--scenario', file)).toMatchObject({ status: 0, stderr: '' });
  const graph = JSON.parse(readFileSync(HERO, 'utf8'));
  graph.parameters.gravity.default *= 1.05;
  writeFileSync(changed, JSON.stringify(graph));
  expect(locograph('test', changed, '--scenario', file).status).toBe(1);
  expect(runScenario(HERO, { ...JSON.parse(text), parameters: { jumpHeight: height + 0.02 } }).failures).not.toEqual(
    [],
  );

  const vitest = await downloaded(page, () => chooseFromMenu(page, 'Other ways to save the test', 'vitest'));
  expect(vitest).toEqual({ name: 'third-person.test.ts', text: expect.stringContaining('./third-person.graph.json') });
});

test('scrubbing shows each frame as it was, and resuming drops the future and uses the keys held now', async ({
  page,
}) => {
  await openGraph(page, PLAIN_HERO);
  await play(page, 58, 'KeyW');
  const earlier = await stateOf(page);
  await play(page, 60, 'KeyD', 'Space');
  const later = await stateOf(page);
  await expect(trackOf(page).getByTitle('Space')).toBeVisible();

  await seek(page, 58);
  expect(await stateOf(page)).toEqual(earlier);
  await expect(output(page, 'steer.wish')).toHaveText('0, 0, 1');
  await page.keyboard.press('Period');
  await expect(output(page, 'steer.wish')).toHaveText('1, 0, 0');
  await press(page, 'Replay the recording');
  await play(page, 59);
  expect(await stateOf(page)).toEqual(later);
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
  await expect(page.getByRole('status', { name: 'Program' })).toHaveText('Paused');

  await drag(page, await pointIn(trackOf(page), 0.1), await pointIn(trackOf(page), 0.04));
  await expect(trackOf(page)).toHaveAttribute('aria-valuenow', /^(28|29|30)$/);
  const [, , z] = await positionOf(page);
  await page.keyboard.press('KeyP');
  const { position } = await play(page, 20, 'KeyA');
  expect(position[0]).toBeLessThan(-0.5);
  expect(position[2] - z).toBeLessThan(0.5);
  await expect(trackOf(page)).toHaveAttribute('aria-valuemax', /^(48|49|50)$/);
});

test('modes and events have lanes, and opening Crowd during a replay loses none of the recording', async ({ page }) => {
  await runAndJump(page, 'adventure');
  await expect(trackOf(page).getByTitle('Mode:')).toHaveText(['Ground', 'Air', 'Ground']);
  await expect(trackOf(page).getByTitle('Event: jumped')).toHaveText('jumped');
  await expect(trackOf(page).getByTitle('Event: landed')).toHaveCount(1);

  await press(page, 'Replay the recording');
  await play(page, 20);
  await chooseFromMenu(page, 'Examples', 'Crowd');
  await expect(page.getByRole('dialog', { name: 'Crowd' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('status', { name: 'Program' })).toHaveText('Replaying');
  await play(page, 5);
  await expect(trackOf(page)).toHaveAttribute('aria-valuenow', '25');
  await expect(trackOf(page)).toHaveAttribute('aria-valuemax', '120');
});

test('keys that come faster than the page is drawn all count, and the wheel zooms in any unit', async ({ page }) => {
  await runAndJump(page);
  await trackOf(page).evaluate((track) => {
    for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'ArrowRight']) {
      track.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }
  });
  await expect(trackOf(page)).toHaveAttribute('aria-valuenow', '3');

  // Firefox reports a notch of the wheel as three lines.
  await expect(trackOf(page).locator('.debug-tick').last()).toHaveText('12 s');
  for (let notch = 0; notch < 3; notch++) await trackOf(page).dispatchEvent('wheel', { deltaY: -3, deltaMode: 1 });
  await expect(trackOf(page).locator('.debug-tick').last()).toHaveText('6 s');
});

test('a rewired node replays the chosen range, with the key that was held when it began', async ({ page }) => {
  await openGraph(page);
  await play(page, 120, 'KeyW');
  await seek(page, 60);
  await page.keyboard.press('i');
  await page.keyboard.press('End');
  await page.evaluate(
    (direction) =>
      window.locograph.history.edit('Rewire', (graph) => ({ ...graph, nodes: { ...graph.nodes, direction } })),
    { ...WALKER.nodes.direction, inputs: { x: { from: 'ahead.value' } } },
  );
  expect(await positionOf(page)).toEqual([expect.closeTo(2), 0, expect.closeTo(2)]);
  await press(page, 'Resume');
  expect((await play(page, 30, 'KeyW')).position).toEqual([expect.closeTo(3), 0, expect.closeTo(2)]);
});

test('wires are plotted, drawn as arrows and pause play, and inactive nodes are dimmed', async ({ page }) => {
  await openGraph(page, PLAIN_HERO);
  await play(page, 5);
  await pin(page, 'fall.speed', 'Plot over time', 'Jump and fall');
  await pin(page, 'run.velocity', 'Show as an arrow');
  await pin(page, 'takeOff.launch', 'Pause when true', 'Jump and fall');
  // On or over the canvas, Space would add a node.
  await page.getByRole('application', { name: 'Stage' }).hover();
  await page.evaluate(() => document.activeElement.blur());
  await play(page, 20, 'KeyD');
  await expect(page.getByRole('button', { name: 'Pause', exact: true })).toBeVisible();
  await expect(nodeOf(page, 'showJump')).toHaveAttribute('data-dimmed');

  await play(page, 1, 'KeyD', 'Space');
  await expect(statusOf(page)).toHaveText('Paused: jump/takeOff.launch became true.');
  await expect(nodeOf(page, 'showJump')).not.toHaveAttribute('data-dimmed');
  // √(2 × 20 × 1.2), less half a step's gravity.
  await expect(page.getByRole('status', { name: 'jump/fall.speed' })).toHaveText('6.76');
  await expect(page.getByRole('slider', { name: 'Plot of jump/fall.speed' }).locator('.debug-line')).toHaveAttribute(
    'd',
    /L/,
  );
  const [{ args }] = (await drawnOn(page)).filter(({ shape }) => shape === 'arrow');
  expect(args[1].map((part, axis) => part - args[0][axis])).toEqual([expect.closeTo(2), 0, expect.closeTo(0)]);
});

test('a subgraph shows its values, however it is opened', async ({ page }) => {
  await openGraph(page);
  await page.evaluate(() => {
    const { canvas } = window.locograph;
    canvas.select(['direction', 'motion']);
    canvas.commands.find(({ id }) => id === 'group').run();
  });
  await page.keyboard.press('Escape');
  await page.evaluate(() => {
    const { canvas, history } = window.locograph;
    canvas.reveal({ subgraph: Object.keys(history.graph.subgraphs)[0], node: 'direction' });
    document.activeElement.blur();
  });
  await play(page, 2, 'KeyW');
  await expect(output(page, 'direction.result')).toHaveText('0, 0, 1');
});

test('a dropped scenario plays in its own level, marks what fails, and is checked again after an edit', async ({
  page,
}) => {
  await openEditor(page, 'graph=third-person');
  await dropJson(page, 'other.json', { seconds: 1, events: [{ call: 'SetDestination', args: [[0, 0, 1]] }] });
  await expect(page.getByRole('dialog')).toContainText('no command "SetDestination"');
  await page.keyboard.press('Escape');

  await dropJson(page, 'wall.scenario (1).json', {
    rate: 120,
    seconds: 2,
    level: { boxes: [{ center: [0, 2, 3.5], size: [8, 4, 1] }] },
    events: [{ press: ['KeyW'] }, { at: 1, press: ['Space'] }],
    expect: [
      { column: 'position.z', max: 2.5 },
      { column: 'position.y', at: 1.4, min: 1.8 },
    ],
  });
  await expect(statusOf(page)).toContainText('1 of 2 expectations fails');
  await expect(trackOf(page).getByTitle(/frame 168 .* position.y/)).toBeVisible();
  expect((await play(page, 60)).position[2]).toBeCloseTo(2.42, 1);

  await chooseFromMenu(page, 'Show', 'Contact normals');
  const normals = (await drawnOn(page)).filter(({ shape }) => shape === 'arrow');
  expect(normals.map(({ args: [from, to] }) => Math.sign(Math.round(to[2] - from[2])) + 0)).toEqual([0, -1, -1]);

  await page.getByRole('button', { name: /frame 168/ }).click();
  await expect(trackOf(page)).toHaveAttribute('aria-valuenow', '168');
  await page.getByRole('slider', { name: /jumpHeight/ }).fill('2');
  await expect(statusOf(page)).toContainText('2 expectations hold');
  await press(page, 'Resume');
  await play(page, 6);
  await expect(trackOf(page)).toHaveAttribute('aria-valuetext', '0.10 s, frame 6');

  await chooseFromMenu(page, 'Examples', 'Platformer');
  await expect.poll(() => page.evaluate(() => window.locograph.stage.level.boxes.length)).toBeGreaterThan(10);
});

test('a ray is drawn to the mesh that it hits, and the mesh is saved with the test', async ({ page }) => {
  const ray = { type: 'Raycast', inputs: { origin: [0, 1, 0], direction: [0, 0, 1] } };
  const direction = { type: 'CombineVector', inputs: { x: { from: 'ray.distance' } } };
  const graph = { ...WALKER, nodes: { ...WALKER.nodes, ray, direction } };
  await openGraph(page, graph);
  await dropJson(page, 'wall.json', { seconds: 1, level: { meshes: [{ positions: [-5, 0, 3, 5, 0, 3, 0, 5, 3] }] } });
  await expect(statusOf(page)).toContainText('It expects nothing');
  await play(page, 60);
  await chooseFromMenu(page, 'Show', 'Rays');
  const [{ args }] = (await drawnOn(page)).filter(({ shape }) => shape === 'arrow');
  expect(args[1]).toEqual([0, 1, expect.closeTo(3)]);
  const { trace, failures } = runScenario(
    graph,
    JSON.parse((await downloaded(page, () => press(page, 'Save test'))).text),
  );
  expect([trace.columns['position.x'].at(-1), failures]).toEqual([expect.closeTo(6), []]);
});

test('rates draws four paths, and names the node that takes a speed for a distance', async ({ page }) => {
  const motion = { ...WALKER.nodes.motion, settings: { formula: 'direction * pace / 60' } };
  await openGraph(page, { ...WALKER, nodes: { ...WALKER.nodes, motion } });
  await play(page, 60, 'KeyW');
  await press(page, 'Compare step rates');
  await expect(statusOf(page)).toHaveText('Drift 7 m');
  const ends = (await drawnOn(page)).map(({ args: [points] }) => points.at(-1)[2]);
  expect(ends).toEqual([1, 2, 4.8, 8].map((metres) => expect.closeTo(metres)));
  await page.getByRole('button', { name: 'move (Translate)' }).click();
  expect(await page.evaluate(() => window.locograph.canvas.selection)).toEqual(['move']);
});

test('play of every example, saved in the browser, passes in Node', async ({ page }) => {
  await openEditor(page);
  for (const name of readdirSync('graphs').map((file) => file.replace('.graph.json', ''))) {
    await page.evaluate((example) => window.locograph.documents.openExample(example), name);
    const { position } = await play(page, 40, 'KeyW');
    if (name === 'click-to-move' || name === 'stealth-guard') {
      const { x, y } = await onScreen(page, [position[0] + 3, 0, position[2] + 1]);
      await page.mouse.click(x, y);
    } else {
      const centre = await stageCentre(page);
      await drag(page, centre, { x: centre.x + 70, y: centre.y + 10 });
    }
    await play(page, 90, 'KeyW', 'KeyD');
    await play(page, 80, 'Space', 'KeyA');
    await trackOf(page).press('Home');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('i');
    const scenario = JSON.parse((await downloaded(page, () => press(page, 'Save test'))).text);
    const fields = { 'click-to-move': 'call', 'stealth-guard': 'inputs', 'first-person': 'mouse' };
    expect(scenario.events.flatMap(Object.keys), name).toContain(fields[name] ?? 'press');
    expect(runScenario(`graphs/${name}.graph.json`, scenario).failures, name).toEqual([]);
  }
});
