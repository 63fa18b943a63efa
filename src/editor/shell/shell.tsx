import { useCallback, type ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout, type GroupProps } from 'react-resizable-panels';
import { useObservable } from '../observable.ts';
import '../panels/panels.css';
// Bundled, since the sizes of nodes are worked out from its widths.
import '@fontsource-variable/inter/wght.css';
import '../theme.css';
import '../widgets/widgets.css';
import { useApp } from '../app.ts';
import { STATUS_ITEMS, UNDER_STAGE } from './features.ts';
import { lenientStorage } from '../preferences.ts';
import { About } from './about.tsx';
import { DockBar, DockContent } from './dock.tsx';
import { ErrorBoundary } from '../error-boundary.tsx';
import { Dialogs } from './dialogs.tsx';
import { PlayBar } from './play-bar.tsx';
import './shell.css';
import { Toolbar } from './toolbar.tsx';

/** Panes whose sizes the browser remembers, for each set of `panes` that is shown. */
function Split({ name, panes, ...group }: GroupProps & { name: string; panes?: string[] }): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: `locograph.${name}.${group.orientation}`,
    panelIds: panes,
    storage: lenientStorage,
    onlySaveAfterUserInteractions: true,
  });
  return <Group {...group} defaultLayout={defaultLayout} onLayoutChanged={onLayoutChanged} />;
}

function Divider({ label }: { label: string }): ReactNode {
  return <Separator className="shell-divider" aria-label={label} />;
}

/** Holds an element that something other than React draws in. */
function Mount({ element, label }: { element: HTMLElement; label: string }): ReactNode {
  const hold = useCallback((holder: HTMLElement | null) => holder?.append(element), [element]);
  return <section ref={hold} className="shell-mount" aria-label={label} />;
}

function StatusBar(): ReactNode {
  return (
    <DockBar dock="drawer">
      {STATUS_ITEMS.map((Item, index) => (
        <ErrorBoundary key={index}>
          <Item />
        </ErrorBoundary>
      ))}
    </DockBar>
  );
}

function CanvasRow(): ReactNode {
  const { front, canvasElement } = useApp().layout;
  const hasBeside = useObservable(front.beside) !== undefined;
  return (
    <Split name="beside" orientation="horizontal" panes={hasBeside ? ['beside', 'canvas'] : ['canvas']}>
      {hasBeside && (
        <>
          <Panel id="beside" className="shell-column" defaultSize="38%" minSize={160}>
            <DockBar dock="beside" />
            <DockContent dock="beside" />
          </Panel>
          <Divider label="Resize the panel beside the graph" />
        </>
      )}
      <Panel id="canvas" className="shell-column" minSize={160}>
        <About />
        <Mount element={canvasElement} label="Graph" />
      </Panel>
    </Split>
  );
}

function GraphPane(): ReactNode {
  const hasDrawer = useObservable(useApp().layout.front.drawer) !== undefined;
  return (
    <>
      <Split name="drawer" orientation="vertical" panes={hasDrawer ? ['row', 'drawer'] : ['row']}>
        <Panel id="row" minSize={120}>
          <CanvasRow />
        </Panel>
        {hasDrawer && (
          <>
            <Divider label="Resize the panel under the graph" />
            <Panel id="drawer" className="shell-column" defaultSize="34%" minSize={70}>
              <DockContent dock="drawer" />
            </Panel>
          </>
        )}
      </Split>
      <StatusBar />
    </>
  );
}

function StagePane({ orientation }: Pick<GroupProps, 'orientation'>): ReactNode {
  const { stageElement } = useApp().layout;
  return (
    <Split name="play" orientation={orientation}>
      <Panel id="stage" className="shell-column" defaultSize="62%" minSize={160}>
        <Mount element={stageElement} label="Stage" />
        {UNDER_STAGE.map((Item, index) => (
          <ErrorBoundary key={index}>
            <Item />
          </ErrorBoundary>
        ))}
      </Panel>
      <Divider label="Resize the stage" />
      <Panel id="side" className="shell-column" minSize={orientation === 'vertical' ? 31 : 200}>
        <DockBar dock="side" />
        <DockContent dock="side" />
      </Panel>
    </Split>
  );
}

/** How the graph is split from the rest, the share that it gets, and how the stage is split from the panels. */
const ARRANGEMENTS = {
  left: { outer: 'horizontal', graph: '65%', inner: 'vertical' },
  above: { outer: 'vertical', graph: '54%', inner: 'horizontal' },
  column: { outer: 'vertical', graph: '36%', inner: 'vertical' },
} as const;

export function Shell(): ReactNode {
  const { layout } = useApp();
  const [chosen, isNarrow] = [useObservable(layout.arrangement), useObservable(layout.isNarrow)];
  const playOnly = useObservable(layout.playOnly);
  const arrangement = chosen === 'auto' ? (isNarrow ? 'column' : 'left') : chosen;
  const { outer, graph, inner } = ARRANGEMENTS[arrangement];
  return (
    <>
      <div className="shell" data-play={playOnly}>
        <Toolbar />
        <main className="shell-main">
          <Split key={arrangement} name={arrangement} orientation={outer}>
            <Panel id="graph" className="shell-column" defaultSize={graph} minSize={200}>
              <GraphPane />
            </Panel>
            <Divider label="Resize the graph" />
            <Panel id="play" minSize={outer === 'horizontal' ? 330 : 200}>
              <StagePane orientation={inner} />
            </Panel>
          </Split>
        </main>
      </div>
      {playOnly && <PlayBar />}
      <Dialogs />
    </>
  );
}
