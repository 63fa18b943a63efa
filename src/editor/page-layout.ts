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
  /** Where the canvas is, as seen from the stage. `column` puts the panels under both; `auto` does so in a narrow window. */
  readonly arrangement: Observable<Arrangement | 'auto'>;
  /** Whether the window is narrow. It changes when a phone is turned. */
  readonly isNarrow: Observable<boolean>;
  /** Whether the stage fills the window. The editor stays laid out behind it. */
  readonly playOnly: Observable<boolean>;
  /** The id of the panel in front in each dock. A dock with none is closed. */
  readonly front: Readonly<Record<Dock, Observable<string | undefined>>>;
  /** The canvas and the stage live in these, which outlast any change of arrangement. */
  readonly canvasElement: HTMLElement;
  readonly stageElement: HTMLElement;
  showPanel(id: string): void;
}

const NARROW = '(width < 760px) and (orientation: portrait)';
/** A phone, held either way. */
const SMALL = '(width < 760px) or (height < 500px)';

const filling = (): HTMLElement => Object.assign(document.createElement('div'), { className: 'shell-fill' });

export function createPageLayout(panels: readonly Panel[]): PageLayout {
  const theme = createPreference('theme', ['system', 'dark', 'light']);
  const applyTheme = (): void => void (document.documentElement.dataset.theme = theme.value);
  theme.subscribe(applyTheme);
  applyTheme();
  const narrow = matchMedia(NARROW);
  const isNarrow = createObservable(narrow.matches);
  narrow.addEventListener('change', ({ matches }) => isNarrow.set(matches));
  const playOnly = createObservable(matchMedia(SMALL).matches || new URLSearchParams(location.search).has('play'));
  const front: PageLayout['front'] = {
    side: createObservable(panels.find(({ dock }) => dock === 'side')?.id),
    drawer: createObservable<string | undefined>(undefined),
    beside: createObservable<string | undefined>(undefined),
  };
  return {
    theme,
    arrangement: createPreference('arrangement', ['auto', 'left', 'above', 'column']),
    isNarrow,
    playOnly,
    front,
    canvasElement: filling(),
    stageElement: filling(),
    showPanel(id) {
      const panel = panels.find((other) => other.id === id);
      if (!panel) return;
      front[panel.dock].set(id);
      playOnly.set(false);
    },
  };
}
