import {
  BookOpen,
  Download,
  FileCode,
  FilePlus,
  FolderOpen,
  Keyboard,
  Library,
  Link,
  Copy,
  Gamepad2,
} from 'lucide-react';
import { lazy, type ComponentType } from 'react';
import { ControlsPanel } from '../panels/controls-panel.tsx';
import { DataPanel } from '../panels/data-panel.tsx';
import { LibraryPanel } from '../panels/library-panel.tsx';
import { ParametersPanel } from '../panels/parameters-panel.tsx';
import { ProblemCount, ProblemsPanel } from '../panels/problems-panel.tsx';
import { SetupPanel } from '../panels/setup-panel.tsx';
import { chooseFiles, copyModule, exportModule } from './actions.ts';
import type { Action, App, FileOpener } from '../app.ts';
import type { Panel } from '../page-layout.ts';
import { openJson, startDebugging, Timeline, WatchPanel } from '../debugger/entry.tsx';
import { CROWD_EXAMPLE, openCrowdIfAsked } from '../crowd/open-crowd.ts';
import { GuideDialog } from './guide-dialog.tsx';
import { SavedGraphsDialog } from '../storage/saved-graphs-dialog.tsx';
import { ShareDialog } from '../storage/share-dialog.tsx';
import { CharacterStatus, RunStatus } from './status.tsx';
import { followScripts, IMPORT_SCRIPT, SCRIPT_OPENER, SCRIPT_PANEL, ScriptStatus } from '../unity-import/entry.tsx';

// Everything that the shell shows comes from these lists, in their order. A feature adds a line to those that it needs.

export const PANELS: readonly Panel[] = [
  { id: 'parameters', title: 'Parameters', dock: 'side', content: ParametersPanel },
  { id: 'data', title: 'Data', dock: 'side', content: DataPanel },
  { id: 'controls', title: 'Controls', dock: 'side', content: ControlsPanel },
  {
    id: 'animator',
    title: 'Animator',
    dock: 'side',
    content: lazy(() => import('../panels/animator/animator-panel.tsx')),
  },
  { id: 'library', title: 'Library', dock: 'side', content: LibraryPanel },
  { id: 'clips', title: 'Clips', dock: 'side', content: lazy(() => import('../stage/clips-panel.tsx')) },
  { id: 'setup', title: 'Setup', dock: 'side', content: SetupPanel },
  { id: 'problems', title: 'Problems', dock: 'drawer', content: ProblemsPanel, badge: ProblemCount },
  { id: 'code', title: 'TypeScript', dock: 'drawer', content: lazy(() => import('../panels/code-panel.tsx')) },
  { id: 'watch', title: 'Watch', dock: 'drawer', content: WatchPanel },
  SCRIPT_PANEL,
];

export const FILE_OPENERS: readonly FileOpener[] = [
  { extension: '.json', open: openJson },
  ...['.glb', '.gltf', '.vrm', '.vrma', '.fbx', '.bin', '.png', '.jpg'].map((extension): FileOpener => ({
    extension,
    open: ({ session }, file) => session.stage?.load(file),
  })),
  SCRIPT_OPENER,
];

export const ACTIONS: readonly Action[] = [
  { place: 'file', title: 'New graph', icon: FilePlus, run: ({ documents }) => documents.openNew() },
  { place: 'file', title: 'Open…', icon: FolderOpen, keys: 'Mod+O', run: (app) => chooseFiles(app, FILE_OPENERS) },
  { place: 'file', title: 'My graphs…', icon: Library, run: ({ dialog }) => dialog.set(SavedGraphsDialog) },
  { place: 'file', title: 'Save as a file', icon: Download, keys: 'Mod+S', run: ({ documents }) => documents.save() },
  IMPORT_SCRIPT,
  {
    place: 'toolbar',
    title: 'Play',
    detail: 'Fill the window with the stage',
    icon: Gamepad2,
    run: ({ layout }) => layout.playOnly.set(true),
  },
  { place: 'toolbar', title: 'Share', icon: Link, run: ({ dialog }) => dialog.set(ShareDialog) },
  {
    place: 'export',
    title: 'TypeScript module',
    detail: 'Imports only locograph/runtime',
    icon: FileCode,
    run: exportModule,
  },
  { place: 'export', title: 'Copy the TypeScript', icon: Copy, run: copyModule },
  {
    place: 'export',
    title: 'Graph file',
    detail: 'For the Vite plugin and the command line',
    icon: Download,
    run: ({ documents }) => documents.download(),
  },
  CROWD_EXAMPLE,
  { place: 'help', title: 'Quick guide', icon: BookOpen, run: ({ dialog }) => dialog.set(GuideDialog) },
  { place: 'help', title: 'Keyboard shortcuts', icon: Keyboard, run: ({ canvas }) => canvas.showShortcuts() },
];

/** On the bar under the canvas. */
export const STATUS_ITEMS: readonly ComponentType[] = [ScriptStatus, CharacterStatus, RunStatus];

/** Under the stage, each as tall as its content. They may be `lazy`. */
export const UNDER_STAGE: readonly ComponentType[] = [Timeline];

/** Called once, when the first graph is open and the stage has loaded. The page is ready when all have finished. */
export const STARTERS: readonly ((app: App) => unknown)[] = [openCrowdIfAsked, startDebugging, followScripts];
