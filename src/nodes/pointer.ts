import { read } from '../ir/builder/values.ts';
import { Vector } from '../ir/builder/vector.ts';
import { defineNode } from './define.ts';
import { float, vector } from './sockets.ts';

const category = 'Input';

const pixels = (key: string): Vector =>
  new Vector(read('load', `${key}.x`, 'float'), read('load', `${key}.y`, 'float'), 0);

export const Pointer = defineNode({
  category,
  name: 'Pointer',
  summary:
    'The ray from the camera through the mouse or a finger. Wire it to Raycast to find what the player points at.',
  unity: 'Camera.ScreenPointToRay(Input.mousePosition)',
  inputs: {},
  outputs: {
    origin: vector({ unit: 'm' }),
    direction: vector({ summary: 'Zero until the player has pointed.' }),
    position: vector({ summary: 'Pixels from the lower left corner of the view.' }),
    screenSize: vector({ summary: "The view's width and height in pixels." }),
  },
  units: { unitless: ['direction'] },
  build: () => ({
    origin: read('load', 'pointer.origin', 'vector'),
    direction: read('load', 'pointer.direction', 'vector').normalize(),
    position: pixels('pointer.position'),
    screenSize: pixels('pointer.screenSize'),
  }),
});

export const MouseWheel = defineNode({
  category,
  name: 'MouseWheel',
  summary:
    'How many notches the mouse wheel has turned since the last step. The wheel then no longer zooms the camera.',
  unity: 'Input.mouseScrollDelta.y',
  inputs: {},
  outputs: { notches: float({ summary: 'Away from the player is positive.' }) },
  build: () => ({ notches: read('load', 'mouse.wheel', 'float') }),
});
