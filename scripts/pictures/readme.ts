import { openEditor, play } from '../editor-driver.ts';
import type { Studio } from '../pictures.ts';

export default async function take({ page, shoot }: Studio): Promise<void> {
  await page.setViewportSize({ width: 1440, height: 810 });
  await openEditor(page, 'graph=adventure');
  await play(page, 90, 'KeyS');
  await play(page, 60, 'Space');
  await play(page, 110, 'KeyW');
  await play(page, 16, 'KeyW', 'Space');
  await shoot('editor');
}
