import { showPanel } from '../../scripts/editor-driver.ts';
import { expect, test } from './fixtures.ts';
import { advance, drag, hold, onScreen, openStage, stageCanvas, stageCentre } from './stage-page.ts';

const heldKeys = (page) =>
  page.evaluate(() => {
    const { stage } = window.locograph;
    stage.advance(1);
    const { keys, values } = stage.controller.snapshot();
    return keys.filter((key, slot) => key.startsWith('key.') && values[slot]).map((key) => key.slice(4));
  });

const addToPage = (page, html: string) =>
  page.evaluate((markup) => {
    document.body.insertAdjacentHTML('beforeend', `<div style="position:fixed;top:0;z-index:999">${markup}</div>`);
  }, html);

test('keys go to the game unless something else has a use for them', async ({ page }) => {
  await openStage(page, 'third-person');
  await addToPage(
    page,
    '<input id="field"><div id="owner" data-owns-keys tabindex="0">x</div>' +
      '<button id="counter" onclick="this.textContent++">0</button>',
  );
  const heldWith = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.down(key);
    const held = await heldKeys(page);
    for (const key of keys) await page.keyboard.up(key);
    return held.sort();
  };

  await test.step('a tap between two steps jumps', async () => {
    await page.keyboard.press('Space');
    expect((await advance(page, 5)).position[1]).toBeGreaterThan(0.1);
  });
  await test.step('losing the focus releases them', async () => {
    await page.keyboard.down('w');
    expect(await heldKeys(page)).toEqual(['KeyW']);
    await page.evaluate(() => window.dispatchEvent(new Event('blur')));
    expect(await heldKeys(page)).toEqual([]);
    await page.keyboard.up('w');
  });
  await test.step('a shortcut is not a move', async () => {
    expect(await heldWith('Alt', 'a')).toEqual([]);
  });
  await test.step('a text field takes all', async () => {
    await page.locator('#field').click();
    expect(await heldWith('w', 'Space')).toEqual([]);
    await expect(page.locator('#field')).toHaveValue('w ');
  });
  await test.step('a click on the stage takes them back', async () => {
    const centre = await stageCentre(page);
    await drag(page, centre, { ...centre, x: centre.x + 20 });
    expect(await heldWith('w', 'Space')).toEqual(['KeyW', 'Space']);
  });
  await test.step('an owner of keys shares only WASD', async () => {
    await page.locator('#owner').click();
    expect(await heldWith('w', 'Space', 'ArrowLeft')).toEqual(['KeyW']);
  });
  await test.step('a button keeps Space when it was reached by Tab, but not after a click', async () => {
    await page.keyboard.press('Tab');
    expect(await heldWith('Space')).toEqual([]);
    await page.locator('#counter').click();
    expect(await heldWith('Space')).toEqual(['Space']);
    await expect(page.locator('#counter')).toHaveText('2');
  });
});

test('the mouse looks by dragging and under pointer lock, and the wheel zooms', async ({ page }) => {
  await openStage(page, 'camera-relative');
  const centre = await stageCentre(page);
  const start = await advance(page, 0);
  await drag(page, centre, { x: centre.x + 150, y: centre.y + 40 });
  const { camera, position } = await hold(page, 'w', 60);
  expect(camera.yaw).toBeGreaterThan(10);
  expect(camera.pitch).toBeGreaterThan(start.camera.pitch);
  expect((Math.atan2(position[0], position[2]) * 180) / Math.PI).toBeCloseTo(camera.yaw, 0);

  const feetBelowCentre = async () => (await onScreen(page, position)).y - centre.y;
  const near = await feetBelowCentre();
  await page.mouse.wheel(0, 600);
  await expect.poll(feetBelowCentre).toBeLessThan(near * 0.7);

  await page.mouse.click(centre.x, centre.y);
  await page.waitForFunction(() => document.pointerLockElement !== null);
  const before = (await advance(page, 1)).camera.yaw;
  // Chromium gives no movement to the events that a test sends under a lock.
  await stageCanvas(page).evaluate((canvas) =>
    canvas.dispatchEvent(new PointerEvent('pointermove', { movementX: 50 })),
  );
  expect((await advance(page, 1)).camera.yaw).toBeCloseTo(before + 11);
  await stageCanvas(page).evaluate((canvas) => {
    for (const movementX of [-720, 50]) canvas.dispatchEvent(new PointerEvent('pointermove', { movementX }));
  });
  expect((await advance(page, 1)).camera.yaw).toBeCloseTo(before + 22);
});

test('the hints show the letters of an AZERTY keyboard', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: 'z' }));
  });
  await openStage(page, 'camera-relative');
  const move = page.getByRole('list', { name: 'Controls' }).getByRole('listitem').first();
  await expect(move).toHaveText(/^Z\s*A\s*S\s*D/);
  // A browser that does not tell its layout shows it by what a key types.
  await page.evaluate(() => window.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA', key: 'q' })));
  await expect(move).toHaveText(/^Z\s*Q\s*S\s*D/);
  await expect(await showPanel(page, 'Controls')).toContainText('Z, ↑');
});

test('a graph that turns the camera gets each pixel of the mouse once', async ({ page }) => {
  await openStage(page, 'smooth-turn');
  const centre = await stageCentre(page);
  await drag(page, centre, { ...centre, x: centre.x + 60 });
  // The script turns by a degree for each pixel.
  expect((await advance(page, 10)).camera.yaw).toBeCloseTo(60);
});

test('a gamepad moves, jumps and looks, and rests inside its dead zone', async ({ page }) => {
  await openStage(page, 'third-person');
  const pad = (axes: number[], pressed = false) =>
    page.evaluate((state) => void (navigator.getGamepads = () => [null, state]), { axes, buttons: [{ pressed }] });
  await pad([0.1, -0.15, 0.18, 0]);
  expect(await advance(page, 30)).toMatchObject({ position: [0, expect.closeTo(0), 0], camera: { yaw: 0 } });
  await pad([0, -1, 0, 0]);
  expect((await advance(page, 40)).position[2]).toBeGreaterThan(0.5);
  await pad([0, 0, 1, 0], true);
  const { position, camera } = await advance(page, 15);
  expect(position[1]).toBeGreaterThan(0.5);
  expect(camera.yaw).toBeGreaterThan(15);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a stick, a button and a drag work at once', async ({ page, context }) => {
    await openStage(page, 'third-person');
    const session = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    const centreOf = async (name: string) => {
      const { x, y, width, height } = (await page.locator(`[data-touch="${name}"]`).boundingBox())!;
      return { x: x + width / 2, y: y + height / 2 };
    };
    const [stick, jump, centre] = [await centreOf('Left stick'), await centreOf('Jump'), await stageCentre(page)];
    const [pushed, sky] = [
      { ...stick, y: stick.y - 60 },
      { ...centre, y: centre.y - 60 },
    ];

    await touch('touchStart', pushed);
    expect((await advance(page, 40)).position[2]).toBeGreaterThan(0.5);
    await touch('touchStart', pushed, jump);
    expect((await advance(page, 15)).position[1]).toBeGreaterThan(0.5);
    await touch('touchStart', pushed, jump, sky);
    await touch('touchMove', pushed, jump, { ...sky, x: sky.x + 80 });
    await expect.poll(async () => (await advance(page, 1)).camera.yaw).toBeGreaterThan(10);
    await touch('touchEnd');
    const { position } = await advance(page, 120);
    expect((await advance(page, 10)).position).toEqual(position.map((value) => expect.closeTo(value)));
  });
});
