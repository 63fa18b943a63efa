import type { Page } from '@playwright/test';
import { graphIn, nodeOf, openEditor, play, whenLoaded } from '../../scripts/editor-driver.ts';
import { expect, test } from './fixtures.ts';

const WALKER = `using UnityEngine;
public class Walker : MonoBehaviour
{
    public float pace = 4f;
    void Update()
    {
        Vector3 stride = transform.forward * Input.GetAxisRaw(“Vertical”) * pace * Time.deltaTime;
        transform.position += stride;
        Debug.Log(stride);
    }
}`;

const lineOf = (page: Page, line: number) =>
  page.getByRole('region', { name: 'Imported script' }).locator(`[data-line="${line}"]`);

test('a pasted script moves the character, and its lines and nodes highlight each other', async ({ page }) => {
  const parserFiles: string[] = [];
  page.on('request', (request) => void (/tree-sitter/.test(request.url()) && parserFiles.push(request.url())));
  await openEditor(page, 'graph=new');
  expect(parserFiles).toEqual([]);

  await page.getByRole('button', { name: 'Import C#' }).click();
  await page.getByRole('textbox', { name: 'C# script' }).fill(`From a blog:\n${WALKER}`);
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('Debug.Log(stride)');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(lineOf(page, 8)).toContainText('Vector3 stride');
  await whenLoaded(page);

  const [x, , z] = (await play(page, 1)).position;
  const { position } = await play(page, 30, 'KeyW');
  expect(Math.hypot(position[0] - x, position[2] - z)).toBeCloseTo(2, 3);

  await lineOf(page, 9).click();
  expect(await page.evaluate(() => window.locograph.canvas.selection)).toEqual(['translate']);
  await page.evaluate(() => window.locograph.canvas.select(['stride']));
  await expect(lineOf(page, 8)).toHaveAttribute('data-highlighted');
  await expect(lineOf(page, 9)).not.toHaveAttribute('data-highlighted');

  await page.reload();
  await whenLoaded(page);
  await page.getByRole('button', { name: 'Script', exact: true }).click();
  await expect(lineOf(page, 8)).toContainText('Vector3 stride');
});

test('scripts dropped together make one graph, with a gap where a line cannot be imported', async ({ page }) => {
  await openEditor(page, 'graph=new');
  const files = {
    'Walker.cs': WALKER.replace('Debug.Log(stride)', 'transform.Rotate(0, Mathf.PerlinNoise(pace, 0), 0)'),
    'Spinner.cs':
      'class Spinner : MonoBehaviour { public float turn = 9; void Update() { transform.Rotate(0, turn, 0); } }',
  };
  await page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('Line 9 Noise');
  await expect(nodeOf(page, 'gap')).toBeAttached();
  expect(Object.keys((await graphIn(page)).parameters ?? {})).toEqual(['pace', 'turn']);
});

test('a guess is changed in the dialog, and the graph gets the pointer and the wheel', async ({ page }) => {
  await openEditor(page, 'graph=new');
  await page.getByRole('button', { name: 'Import C#' }).click();
  await page.getByRole('textbox', { name: 'C# script' }).fill(`public class Pointing : MonoBehaviour {
    public Transform home; float wheel, distance;
    void Update() {
      wheel += Input.mouseScrollDelta.y;
      if (Physics.Raycast(Camera.main.ScreenPointToRay(Input.mousePosition), out var hit)) distance = hit.point.x - transform.position.x;
      transform.LookAt(home);
    }
  }`);
  await page.getByRole('combobox', { name: 'home' }).selectOption('point');
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('Set the parameter of that name');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(lineOf(page, 2)).toContainText('home');
  await whenLoaded(page);
  expect((await graphIn(page)).parameters).toMatchObject({ home: { type: 'vector' } });

  const view = (await page.locator('.stage canvas').first().boundingBox())!;
  const seenAt = async (share: number) => {
    await page.mouse.move(view.x + view.width * share, view.y + view.height * 0.6);
    await play(page, 1);
    return page.evaluate(() => ({ ...window.locograph.controller!.variables }));
  };
  expect((await seenAt(0.3)).distance).toBeLessThan(-0.5);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await seenAt(0.7)).wheel).toBe(2);
  expect((await seenAt(0.7)).distance).toBeGreaterThan(0.5);

  await page.getByRole('button', { name: 'Edit script or guesses' }).click();
  await expect(page.getByRole('combobox', { name: 'home' })).toHaveValue('point');
});
