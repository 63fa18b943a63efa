import { CUBE_BIN, cubeGltf, FBX, MAGENTA_PNG, magentaKtx2 } from '../models/files.ts';
import { characterFile, levelFile } from '../viewport/files.ts';
import { expect, test } from './fixtures.ts';
import { advance, colourAt, hold, onScreen, openStage, stageCanvas } from './stage-page.ts';

/** Drops files together, by their names. */
async function drop(page, files: Record<string, Buffer | string>) {
  await stageCanvas(page).evaluate(
    async (canvas, entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of entries) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      canvas.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      await window.locograph.stage.whenReady();
    },
    Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
  );
}

const report = (page) => page.locator('.stage-report');

async function isMagenta(page, point: number[]) {
  const [red, green, blue] = await colourAt(page, point);
  return Math.min(red, blue) > 2 * green + 40;
}

test('a dropped character moves as before, and it and the clip chosen for a motion last through a reload', async ({
  page,
}) => {
  await openStage(page, 'third-person');
  const before = await hold(page, 'w', 30);
  await page.keyboard.press('r');
  await advance(page, 10);
  await drop(page, { 'cube.glb': await characterFile({ 'Armature|IDLE': 0, Walking: 4, Hop: 0 }, 'meshopt') });
  await expect(report(page)).toContainText(/cube\.glb is the character\. Motions: 2 matched/);
  const card = (await report(page).boundingBox())!;
  expect(card.y + card.height).toBeLessThan((await onScreen(page, [0, 1.83, 0])).y);
  const { position } = await hold(page, 'w', 30);
  expect(position[2]).toBeCloseTo(before.position[2], 6);
  const side = [position[0] + 0.7, 1, position[2]];
  expect(await isMagenta(page, side)).toBe(true);

  await page.getByRole('button', { name: 'Clips…' }).click();
  await page.getByLabel('Clip that plays jump').selectOption('Hop');
  await page.getByText('Saved in this browser').waitFor();
  await page.reload();
  await page.waitForFunction(() => window.locograph?.stage?.model?.report);
  const { name, report: clips } = await page.evaluate(() => window.locograph.stage.model);
  expect([name, clips.matches.find(({ motion }) => motion === 'jump').clip]).toEqual(['cube.glb', 'Hop']);
  expect(await isMagenta(page, [0.7, 1, 0])).toBe(true);

  await page.getByRole('button', { name: 'Mannequin' }).click();
  await page.evaluate(() => window.locograph.stage.whenReady());
  expect(await isMagenta(page, [0.7, 1, 0])).toBe(false);
});

test('the files of a model can come one by one or together, with KTX2 textures and FBX clips', async ({ page }) => {
  await openStage(page, 'third-person');
  await drop(page, { 'cube.gltf': JSON.stringify(cubeGltf({ buffer: 'cube.bin', image: 'Textures/skin.png' })) });
  await expect(report(page)).toContainText('Drop cube.bin too');
  await drop(page, { 'cube.bin': CUBE_BIN });
  await expect(report(page)).toContainText(/is the character.*missing: skin\.png/);
  expect(await isMagenta(page, [0.7, 1, 0])).toBe(false);
  await drop(page, { 'skin.png': MAGENTA_PNG });
  expect(await isMagenta(page, [0.7, 1, 0])).toBe(true);

  await drop(page, { 'Walking.fbx': FBX, 'sail.glb': await characterFile({}) });
  await expect(report(page)).toContainText(/sail\.glb is the character\. Motions: 1 matched/);

  await drop(page, { 'skin.ktx2': magentaKtx2(), 'small.gltf': JSON.stringify(cubeGltf({ image: 'skin.ktx2' })) });
  await expect(report(page)).toContainText(/small\.gltf is the character\. Motions/);
  expect(await isMagenta(page, [0.7, 1, 0])).toBe(true);
});

test("a level's tags and triggers work, and one that is too small can be scaled or given a smaller capsule", async ({
  page,
}) => {
  const levelOf = (...boxes: object[]) =>
    JSON.stringify({
      ...cubeGltf(),
      nodes: boxes.map((box) => ({ mesh: 0, ...box })),
      scenes: [{ nodes: [...boxes.keys()] }],
    });
  await openStage(page, 'adventure');
  await drop(page, {
    'lake.gltf': levelOf({ scale: [12, 1, 12] }, { scale: [12, 5, 12], extras: { tags: 'Water', trigger: 1 } }),
  });
  await advance(page, 60);
  expect(await page.evaluate(() => window.locograph.stage.controller.mode)).toBe('Swim');

  const walls = [-3, 0, 3].flatMap((x) => [-1.2, 1.2].map((z) => ({ scale: [0.1, 3.5, 1.6], translation: [x, 0, z] })));
  for (const fix of ['Scale the level × 2', 'Use a human-sized capsule']) {
    await drop(page, { 'flat.gltf': levelOf({ scale: [12, 1, 4] }, ...walls) });
    await expect(report(page)).toContainText(/1 m wide, can reach only \d+%/);
    await page.getByRole('button', { name: fix }).click();
    await expect(report(page)).toContainText(fix.startsWith('Scale') ? 'over 24 by 8 m' : 'over 12 by 4 m');
  }
  expect(await page.evaluate(() => window.locograph.stage.controller.program.capsule.radius)).toBe(0.22);
});

test('a dropped Draco level is solid where it is drawn, with nothing fetched from elsewhere', async ({
  page,
  baseURL,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await openStage(page, 'manual-gravity');
  await drop(page, { 'yard.glb': await levelFile('draco') });
  await expect(report(page)).toContainText('yard.glb is the level');
  // The capsule stops its radius and its skin, 0.58 m, short of a face.
  for (const [key, stop] of [
    ['w', [0, 3, 4.42]],
    ['a', [-4.42, 3, 0]],
    ['d', [2.92, 3, 0]],
  ] as const) {
    await page.keyboard.press('r');
    await advance(page, 5);
    expect((await hold(page, key, 120)).position).toEqual(stop.map((value) => expect.closeTo(value, 1)));
  }
  expect(requests.filter((url) => !url.startsWith(baseURL!) && !/^(blob|data):/.test(url))).toEqual([]);

  await page.getByRole('button', { name: 'Playground' }).click();
  await expect.poll(async () => (await advance(page, 1)).position[1]).toBeCloseTo(12, 1);
});

test('the guard finds its way round the wall of a dropped level', async ({ page }) => {
  await openStage(page, 'stealth-guard');
  await drop(page, { 'yard.glb': await levelFile() });
  await report(page).getByRole('button', { name: 'Close' }).click();
  const { x, y } = await onScreen(page, [1, 3, 14]);
  await page.mouse.click(x, y);
  const { position } = await advance(page, 540);
  expect(Math.hypot(position[0] - 1, position[2] - 14)).toBeLessThan(1.3);
});

test('a bad file says why, and the stage stays as it was', async ({ page, pageErrors }) => {
  await openStage(page, 'third-person');
  const state = await hold(page, 'w', 20);
  const whole = await levelFile();
  const scrambled = await levelFile('draco');
  for (const [name, bytes, reason] of [
    ['<b>notes.glb', Buffer.from('hello'), /<b>notes\.glb.*not a glTF, VRM or FBX model/],
    ['half.glb', whole.subarray(0, 600), /half\.glb.*cut short/],
    ['scrambled.glb', scrambled.fill(7, scrambled.indexOf('DRACO')), /scrambled\.glb.*damaged/],
  ] as const) {
    await drop(page, { [name]: bytes });
    await expect(report(page)).toContainText(reason);
  }
  // The Draco decoder also logs what it refuses.
  await expect.poll(() => pageErrors).toEqual([expect.stringContaining('DRACOLoader')]);
  pageErrors.length = 0;
  expect(await advance(page, 0)).toEqual(state);
  expect(await page.evaluate(() => window.locograph.stage.level.boxes.length)).toBeGreaterThan(0);
});
