import { openEditor, play } from '../editor-driver.ts';
import type { Studio } from '../pictures.ts';

export default async function take({ page, shoot }: Studio): Promise<void> {
  await page.setViewportSize({ width: 1440, height: 810 });
  await openEditor(page, 'graph=adventure');
  await play(page, 60, 'KeyW');
  await play(page, 30, 'KeyW', 'Space');
  await play(page, 135, 'KeyW');
  await shoot('editor');
}
