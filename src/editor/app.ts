import type { LucideIcon } from 'lucide-react';
import { createContext, useContext, useSyncExternalStore, type ComponentType } from 'react';
import { messageOf } from '../graph/diagnostic.ts';
import type { Canvas } from './canvas/types.ts';
import type { Observable } from './observable.ts';
import type { Messages } from './messages.ts';
import type { Session } from './session.ts';
import type { PageLayout } from './page-layout.ts';
import type { Documents } from './storage/documents.ts';
import type { EditedFile } from './storage/file-store.ts';

/** The page's parts, as a feature sees them. shell/features.ts lists the features. */
export interface App {
  readonly session: Session;
  readonly documents: Documents;
  readonly canvas: Canvas;
  readonly messages: Messages;
  readonly layout: PageLayout;
  /** The dialog that is open. Set it to open one, and it calls `onClose` to close. It may be `lazy`. */
  readonly dialog: Observable<ComponentType<{ onClose(): void }> | undefined>;
  /** Set under `locograph edit FILE`. */
  readonly editedFile: EditedFile | undefined;
}

export interface Action {
  title: string;
  /** A second line, in a menu. */
  detail?: string;
  icon?: LucideIcon;
  /** The menu that lists it. In `toolbar`, it is a button. */
  place: 'file' | 'examples' | 'export' | 'help' | 'toolbar';
  /** As `Mod+S`, in which Mod is Ctrl or ⌘. */
  keys?: string;
  run(app: App): unknown;
}

export interface FileOpener {
  /** In lower case, with the dot. The first opener whose extension ends a file's name gets it. */
  extension: string;
  open(app: App, file: File): unknown;
}

/** Runs what the user asked for, and tells them if it fails. */
export async function attempt(app: App, what: string, run: Action['run']): Promise<void> {
  try {
    await run(app);
  } catch (error) {
    app.messages.notify({ text: `${what} failed: ${messageOf(error)}`, tone: 'error' });
  }
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('The shell must be inside AppContext.');
  return app;
}

/** A part of the session. The component is drawn again only when that part changes, so `select` must not copy. */
export function useSession<T>(select: (session: Session) => T): T {
  const { session } = useApp();
  return useSyncExternalStore(session.subscribe, () => select(session));
}
