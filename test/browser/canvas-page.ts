import type { Page } from '@playwright/test';
import { drag, graphIn, nodeOf, openEditor, pointIn } from '../../scripts/editor-driver.ts';

const from = (output: string) => ({ from: output });

/** W walks along Z at 2 m/s. `side`, `flip` and `turn` are not wired in. */
export const WALKER = {
  version: 1,
  name: 'Walker',
  parameters: { pace: { type: 'float', default: 2 } },
  nodes: {
    ahead: { type: 'GetAxisRaw', settings: { axis: 'Vertical' } },
    side: { type: 'GetAxisRaw', settings: { axis: 'Horizontal' } },
    direction: { type: 'CombineVector', inputs: { z: from('ahead.value') } },
    motion: {
      type: 'Formula',
      settings: { formula: 'direction * pace * dt' },
      inputs: { direction: from('direction.result'), pace: { parameter: 'pace' } },
    },
    move: { type: 'Translate', settings: { space: 'world' }, inputs: { motion: from('motion.result') } },
    step: { type: 'Output', settings: { function: 'step' }, inputs: { character: from('move.character') } },
    flip: { type: 'Negate' },
    turn: { type: 'SetYaw' },
  },
  layout: {
    nodes: {
      ahead: [0, 0],
      side: [0, 90],
      direction: [170, 0],
      motion: [330, 110],
      move: [560, 0],
      step: [720, 0],
      flip: [100, 210],
      turn: [420, 230],
    },
  },
};

export async function openGraph(page: Page, graph: object = WALKER) {
  await openEditor(page, 'graph=new');
  await page.evaluate(async (opened) => {
    window.locograph.history.replace(opened);
    await window.locograph.canvas.settled();
  }, graph);
}

export const canvasOf = (page: Page) => page.getByRole('application', { name: 'Node canvas' });
export const statusOf = (page: Page) => page.locator('.lg-status');
export const titleOf = (page: Page, id: string) => nodeOf(page, id).locator('.lg-title');
export const selectionIn = (page: Page) => page.evaluate(() => window.locograph.canvas.selection);
export const inputsOf = async (page: Page, id: string) => (await graphIn(page)).nodes[id]?.inputs;
export const placeOf = async (page: Page, id: string) => (await graphIn(page)).layout!.nodes![id];

/** A point of the canvas, in shares of its size. Below 0.78 down, the walker leaves it empty. */
export const blank = (page: Page, across = 0.4, down = 0.82) => pointIn(canvasOf(page), across, down);

function socketOf(page: Page, side: string, name: string) {
  const [id, socket] = name.split('.');
  return nodeOf(page, id).locator(`[data-${side}="${socket}"]`);
}

export const input = (page: Page, name: string) => socketOf(page, 'input', name);
export const output = (page: Page, name: string) => socketOf(page, 'output', name);

export async function dragWire(page: Page, source: string, target: string) {
  await drag(page, await pointIn(output(page, source)), await pointIn(input(page, target)));
}

/** The middle of the wire into an input. */
export async function wireMiddle(page: Page, target: string) {
  return page.locator(`[data-wire-id="${target}"] .lg-wire-line`).evaluate((path: SVGPathElement) => {
    const { x, y } = path.getPointAtLength(path.getTotalLength() / 2).matrixTransform(path.getScreenCTM()!);
    return { x, y };
  });
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
}

/** Types into the list or the prompt that is open, and takes the first choice. */
export async function answer(page: Page, text: string) {
  await page.locator('.ui-popover input:focus').fill(text);
  await page.keyboard.press('Enter');
}
