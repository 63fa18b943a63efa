import { openEditor, play, showPanel } from '../editor-driver.ts';
import { addConditions, addGlide, addMovement, openMachine } from '../first-mode.ts';
import type { Studio } from '../pictures.ts';

export default async function take({ page, shoot }: Studio): Promise<void> {
  const shootCanvas = async (name: string): Promise<void> => {
    await page.mouse.move(0, 0);
    await shoot(name, (await page.locator('.lg-canvas').boundingBox()) ?? undefined);
  };
  await page.setViewportSize({ width: 1440, height: 760 });
  await openEditor(page, 'graph=adventure');
  await openMachine(page);
  await showPanel(page, 'Library');
  await play(page, 10);
  await page.mouse.move(0, 0);
  await shoot('modes-machine');

  await openEditor(page, 'graph=third-person');
  await openMachine(page);
  await addGlide(page);
  await addMovement(page);
  await addConditions(page);
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    const { canvas, controller } = window.locograph;
    canvas.select([]);
    controller?.teleport([0, 6, 0]);
    controller?.press('Space');
  });
  await play(page, 60);
  await shootCanvas('modes-glide');

  await page.getByRole('navigation', { name: 'Subgraphs' }).getByText('Movement').click();
  await page.locator('.lg-machine > aside').click({ position: { x: 100, y: 400 } });
  await page.mouse.move(0, 0);
  await shoot('modes-gliding');
}
