import { expect, test } from './fixtures.ts';
import { advance, colourAt, drag, hold, onScreen, openStage, stageCanvas } from './stage-page.ts';

const KEYBOARD_EXAMPLES = [
  'third-person',
  'platformer',
  'camera-relative',
  'first-person',
  'smooth-turn',
  'manual-gravity',
];

const distance = ([x, , z], [toX, , toZ]) => Math.hypot(x - toX, z - toZ);

for (const example of KEYBOARD_EXAMPLES) {
  test(`in ${example}, with no click first, W moves away from the camera and D moves right`, async ({ page }) => {
    await openStage(page, example);
    await expect(page.getByRole('list', { name: 'Controls' })).toContainText('WASDMove');
    const { position: start } = await advance(page, 0);
    const moves = {};
    for (const key of ['w', 'd']) {
      const { position } = await hold(page, key, 30);
      moves[key] = position.map((value, axis) => value - start[axis]);
      await page.keyboard.press('r');
      await advance(page, 10);
    }
    // Each move is laid on the ground ahead of the start, which even a first-person camera sees.
    const ahead = [start[0], start[1], start[2] + 5];
    const origin = await onScreen(page, ahead);
    const [away, right] = await Promise.all(
      ['w', 'd'].map((key) => onScreen(page, [ahead[0] + moves[key][0], ahead[1], ahead[2] + moves[key][2]])),
    );
    const box = (await stageCanvas(page).boundingBox())!;
    expect(Math.abs(origin.y - box.y - box.height / 2)).toBeLessThan(box.height / 2);
    expect(moves.w[2]).toBeGreaterThan(0.3);
    expect(origin.y - away.y).toBeGreaterThan(2);
    expect(Math.abs(origin.x - away.x)).toBeLessThan(1);
    expect(right.x - origin.x).toBeGreaterThan(10);
  });
}

test('in click-to-move the character walks to a click, and faces a right-click', async ({ page }) => {
  await openStage(page, 'click-to-move');
  const target = [4, 0, 9];
  const { x, y } = await onScreen(page, target);
  await page.mouse.click(x, y);
  const { position } = await advance(page, 150);
  expect(distance(position, target)).toBeLessThan(0.8);
  const left = await onScreen(page, [position[0] - 4, 0, position[2]]);
  await page.mouse.click(left.x, left.y, { button: 'right' });
  const turned = await advance(page, 90);
  expect(Math.abs(turned.yaw - 270)).toBeLessThan(10);
  expect(distance(turned.position, position)).toBeLessThan(0.1);
});

test('the guard patrols, follows a click, and stops for the dummy when it is dragged into view', async ({ page }) => {
  await openStage(page, 'stealth-guard');
  const start = await advance(page, 0);
  expect(distance((await advance(page, 90)).position, start.position)).toBeGreaterThan(2);

  const target = [-13, 0, -2];
  const { x, y } = await onScreen(page, target);
  await page.mouse.click(x, y);
  const arrived = await advance(page, 240);
  expect(distance(arrived.position, target)).toBeLessThan(1.3);
  expect(arrived.inputs.playerInSight).toBe(false);

  await page.keyboard.press('r');
  const { inputs } = await advance(page, 1);
  const [dummyX, , dummyZ] = inputs.playerPosition;
  await drag(page, await onScreen(page, [dummyX, 1.5, dummyZ]), await onScreen(page, [-13.5, 1.5, -3.5]));
  const alerted = await advance(page, 240);
  expect(distance(alerted.inputs.playerPosition, [-13.5, 0, -3.5])).toBeLessThan(0.3);
  expect(alerted.inputs.playerInSight).toBe(true);
  expect(distance(alerted.position, [-17, 0, -7])).toBeLessThan(0.2);
  expect(Math.abs(alerted.yaw - 45)).toBeLessThan(8);
  const [red, green] = await colourAt(page, [-15, 0, -6]);
  expect(red - green, 'the view cone is red').toBeGreaterThan(20);
});

test('falling off the world respawns, and a replay of what the listener heard ends in the same state', async ({
  page,
}) => {
  await openStage(page, 'third-person');
  await page.evaluate(() => {
    const { stage } = window.locograph;
    stage.controller.teleport({ position: [0, 0, 49] });
    const recording = (window.recording = { start: stage.controller.snapshot(), steps: [[]] });
    stage.controller.listener = (event) => recording.steps.at(-1).push(event);
    recording.stop = stage.on('afterStep', () => recording.steps.push([]));
  });
  await hold(page, 'w', 60);
  const { x, y } = await onScreen(page, [0, 0, 50]);
  await drag(page, { x, y }, { x: x + 40, y });
  expect((await advance(page, 240)).position).toEqual([0, expect.closeTo(0), 0]);
  await hold(page, 'd', 20);

  const { played, replayed, restarts } = await page.evaluate(() => {
    const [{ stage }, { start, steps, stop }] = [window.locograph, window.recording];
    const { controller } = stage;
    const played = [...controller.state];
    stop();
    controller.listener = undefined;
    controller.restore(start);
    for (const events of steps.slice(0, -1)) {
      events.forEach((event) => controller.apply(event));
      controller.step(stage.dt);
    }
    return { played, replayed: [...controller.state], restarts: steps.flat().filter((event) => event.restart).length };
  });
  expect(restarts).toBe(1);
  expect(replayed).toEqual(played);
});

test('a key that is held during a replay reaches the character only when play resumes', async ({ page }) => {
  await openStage(page, 'manual-gravity');
  const start = await advance(page, 30);
  await page.getByRole('button', { name: /^Replay/ }).click();
  await page.keyboard.down('s');
  const heard = await page.evaluate(() => {
    const { stage } = window.locograph;
    const held = [];
    const stop = stage.on('beforeStep', () => held.push(stage.controller.state[stage.controller.slot('key.KeyS')]));
    stage.advance(3);
    stage.replaying = false;
    stage.advance(1);
    stop();
    return held;
  });
  expect(heard).toEqual([0, 0, 0, 1]);
  expect((await advance(page, 10)).position[2]).toBeLessThan(start.position[2] - 0.5);
});

test('the stage plays by itself, and while paused neither steps nor draws', async ({ page }) => {
  await page.goto('./?graph=manual-gravity');
  await page.waitForFunction(() => window.locograph?.stage?.controller?.time > 0.1);
  const counts = await page.evaluate(async () => {
    const { stage } = window.locograph;
    const frames = async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    };
    await stage.whenReady();
    stage.paused = true;
    let [drawn, steps] = [0, 0];
    stage.on('frame', () => drawn++);
    stage.on('afterStep', () => steps++);
    // The page may still be settling its layout.
    do drawn = 0;
    while ((await frames(10), drawn > 0));
    stage.advance(1);
    stage.invalidate();
    await frames(5);
    return { drawn, steps };
  });
  expect(counts).toEqual({ drawn: 1, steps: 1 });
  const hints = page.locator('.stage-hints li');
  await expect(hints).toHaveCount(0);
  await page.evaluate(() => (window.locograph.stage.paused = false));
  await expect(hints.first()).toContainText('Move');
});

test('a level of plain data is drawn and solid, and the playground can be brought back', async ({ page }) => {
  await openStage(page, 'manual-gravity');
  await page.evaluate(() => {
    const { stage } = window.locograph;
    window.playground = JSON.parse(JSON.stringify(stage.level));
    const wall = { positions: [-3, 0, 4, 3, 0, 4, 0, 5, 4] };
    stage.showLevel({ boxes: [{ center: [0, 0.5, 0], size: [2, 1, 8] }], meshes: [wall] }, { position: [0, 1, 0] });
  });
  expect((await hold(page, 'w', 90)).position).toEqual([0, 1, 3.42].map((value) => expect.closeTo(value, 1)));
  const [red, , blue] = await colourAt(page, [1.2, 2, 4]);
  expect(blue).toBeGreaterThan(red + 40);
  await expect(page.getByRole('button', { name: 'Playground' })).toBeVisible();
  await page.evaluate(() => window.locograph.stage.showLevel(window.playground));
  await expect(page.getByRole('button', { name: 'Playground' })).toBeHidden();
  expect((await advance(page, 10)).position[1]).toBeCloseTo(12);
});
