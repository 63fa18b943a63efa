import type { ComponentType } from 'react';
import { createObservable, type Observable } from './observable.ts';
import { createPreference } from './preferences.ts';

/** `side` is with the stage, `drawer` is under the canvas, and `beside` is to its left. The last two can be closed. */
export type Dock = 'side' | 'drawer' | 'beside';

export interface Panel {
  id: string;
  title: string;
  dock: Dock;
  /** Drawn only while the panel is in front. It may be `lazy`. */
  content: ComponentType;
  /** Drawn after the title. */
  badge?: ComponentType;
}

export type Arrangement = 'left' | 'above' | 'column';

/** How the page is arranged and coloured. */
export interface PageLayout {
  readonly theme: Observable<'system' | 'dark' | 'light'>;
  /** Where the canvas stands, as seen from the stage. `column` puts the panels under both, for a narrow screen. */
  readonly arrangement: Observable<Arrangement>;
  /** The id of the panel in front in each dock. A dock with none is closed. */
  readonly front: Readonly<Record<Dock, Observable<string | undefined>>>;
  /** The canvas and the stage live in these, which outlast any change of arrangement. */
  readonly canvasElement: HTMLElement;
  readonly stageElement: HTMLElement;
  showPanel(id: string): void;
}

/** In pixels. */
const NARROW = 760;

const filling = (): HTMLElement => Object.assign(document.createElement('div'), { className: 'shell-fill' });

export function createPageLayout(panels: readonly Panel[]): PageLayout {
  const theme = createPreference('theme', ['system', 'dark', 'light']);
  const applyTheme = (): void => void (document.documentElement.dataset.theme = theme.value);
  theme.subscribe(applyTheme);
  applyTheme();
  const front: PageLayout['front'] = {
    side: createObservable(panels.find(({ dock }) => dock === 'side')?.id),
    drawer: createObservable<string | undefined>(undefined),
    beside: createObservable<string | undefined>(undefined),
  };
  return {
    theme,
    arrangement: createPreference(
      'arrangement',
      innerWidth < NARROW ? ['column', 'above', 'left'] : ['left', 'above', 'column'],
    ),
    front,
    canvasElement: filling(),
    stageElement: filling(),
    showPanel(id) {
      const panel = panels.find((other) => other.id === id);
      if (panel) front[panel.dock].set(id);
    },
  };
}
