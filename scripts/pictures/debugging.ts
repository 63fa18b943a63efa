import type { Page } from '@playwright/test';
import type { Graph } from '../../src/graph/schema.ts';
import { chooseFromMenu, drag, nodeOf, openEditor, play, pointIn } from '../editor-driver.ts';
import type { Studio } from '../pictures.ts';

/** Pins an output of the Velocity node in the Walk mode. */
async function pin(page: Page, socket: string, entry: string): Promise<void> {
  await page.evaluate(() => window.locograph.canvas.reveal({ subgraph: 'Walk', node: 'velocity' }));
  await nodeOf(page, 'velocity').locator(`[data-output="${socket}"]`).click({ button: 'right' });
  await page.getByRole('menuitem', { name: entry }).click();
}

async function setParameter(page: Page, name: string, value: number): Promise<void> {
  const slider = page.getByRole('slider', { name });
  await slider.scrollIntoViewIfNeeded();
  await slider.fill(String(value));
}

/** The timeline and the values are drawn on the browser's next frame. */
async function tidy(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const { messages, documents } = window.locograph;
    await documents.flush();
    messages.notices.value.forEach(messages.dismiss);
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Runs at the ledge of 2 m from in front, jumps too low for it, and looks on from the side. */
async function missTheLedge(page: Page): Promise<void> {
  await page.evaluate(() => {
    const { history, stage } = window.locograph;
    history.replace({ ...history.graph, stage: { position: [20, 0, 7.5] } });
    stage?.advance(68);
  });
  await page.keyboard.down('KeyW');
  await play(page, 30);
  await play(page, 72, 'Space');
  await page.keyboard.up('KeyW');
  await play(page, 60);
  const track = page.getByRole('slider', { name: 'Timeline' });
  await track.press('Home');
  for (const key of ['Shift+ArrowRight', 'Shift+ArrowRight', '+']) await page.keyboard.press(key);
  const centre = await pointIn(page.getByRole('application', { name: 'Stage' }));
  await drag(page, centre, { x: centre.x + 290, y: centre.y });
  await page.mouse.move(centre.x, centre.y);
  await page.mouse.wheel(0, 300);
}

export default async function take({ page, shoot }: Studio): Promise<void> {
  const tidyAndShoot = async (name: string): Promise<void> => {
    await tidy(page);
    await shoot(name);
  };
  await page.setViewportSize({ width: 1440, height: 860 });
  await openEditor(page, 'graph=third-person');
  await drag(page, await pointIn(page.getByRole('separator', { name: 'Resize the graph' })), { x: 780, y: 400 });
  await missTheLedge(page);
  await pin(page, 'velocity', 'Show as an arrow');
  await pin(page, 'vertical', 'Plot over time');
  await pin(page, 'velocity', 'Plot over time');
  await page.evaluate(() => window.locograph.canvas.zoomToFit());
  await chooseFromMenu(page, 'Show', 'Capsule');
  await tidyAndShoot('debugging-rewind');

  await chooseFromMenu(page, 'Show', 'Capsule');
  await page.getByRole('button', { name: 'Unpin movement/Walk/velocity.velocity' }).last().click();
  await setParameter(page, 'jumpHeight', 2.5);
  await tidyAndShoot('debugging-edit');

  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save test' }).click();
  const buffer = Buffer.concat(await (await (await saved).createReadStream()).toArray());
  await page.getByRole('button', { name: 'Unpin movement/Walk/velocity.velocity' }).click();
  const chooser = page.waitForEvent('filechooser');
  await chooseFromMenu(page, 'File', 'Open…');
  await (await chooser).setFiles({ name: 'ledge.scenario.json', mimeType: 'application/json', buffer });
  await page.getByRole('region', { name: 'Expectations' }).waitFor();
  await play(page, 125);
  await page.keyboard.press('KeyP');
  await setParameter(page, 'gravity', -32);
  await tidyAndShoot('debugging-test');

  await page.getByRole('button', { name: 'Unpin movement/Walk/velocity.vertical' }).click();
  await page.evaluate(() => {
    const { history, canvas, session } = window.locograph;
    const { graph } = session.compilation.analysis;
    const { subgraphs = {} } = graph;
    const { accelerate, rate, ...kept } = subgraphs.Run.nodes;
    const character = { from: 'in.character' };
    const nodes: Graph['nodes'] = {
      ...kept,
      now: { type: 'Velocity', inputs: { character } },
      ease: { type: 'Lerp', inputs: { a: { from: 'now.velocity' }, b: { from: 'target.result' }, t: 0.03 } },
      set: { type: 'SetVelocity', inputs: { character, velocity: { from: 'ease.result' } } },
      out: { type: 'SubgraphOutput', inputs: { character: { from: 'set.character' } } },
    };
    // With no layout, it is laid out again.
    history.replace({ ...graph, stage: {}, subgraphs: { ...subgraphs, Run: { ...subgraphs.Run, nodes, layout: {} } } });
    canvas.reveal({ subgraph: 'Run', node: 'ease' });
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  await play(page, 50, 'KeyW');
  await play(page, 45, 'KeyD');
  await play(page, 40, 'KeyA', 'KeyW');
  await page.getByRole('slider', { name: 'Timeline' }).press('Home');
  await page.keyboard.press('Shift+ArrowRight');
  const centre = await pointIn(page.getByRole('application', { name: 'Stage' }));
  await drag(page, centre, { x: centre.x - 150, y: centre.y + 120 });
  await page.getByRole('button', { name: 'Compare step rates' }).click();
  await tidyAndShoot('debugging-rates');
}
