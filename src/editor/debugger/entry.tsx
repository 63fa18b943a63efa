import { lazy, type ComponentType, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createObservable, useObservable } from '../observable.ts';
import { readJson } from '../../graph/json/read-json.ts';
import { isObject } from '../../graph/json/schema-walk.ts';
import { LIMITS } from '../../graph/limits.ts';
import type { App } from '../app.ts';
import { readText } from '../storage/files.ts';
import type { Debugger, DebugProps } from './debugger.ts';

// All of the debugger that the page loads at once. The rest comes after the stage.

const running = createObservable<Debugger | undefined>(undefined);

/** A component that is drawn once the debugger runs, and again on each of its changes. */
function following(Content: ComponentType<DebugProps>): ComponentType {
  function Follower({ debug }: DebugProps): ReactNode {
    useObservable(debug.changes);
    return <Content debug={debug} />;
  }
  return function Waiter(): ReactNode {
    const debug = useObservable(running);
    return debug && <Follower debug={debug} />;
  };
}

/** Not `lazy`: React holds such a part back a moment, and the stage would then shrink under a finger already on it. */
let LoadedTimeline: ComponentType<DebugProps> = () => null;

export const Timeline = following((props) => <LoadedTimeline {...props} />);
export const WatchPanel = following(lazy(() => import('./watch-panel.tsx')));

export async function startDebugging(app: App): Promise<void> {
  const [{ startDebugger }, timeline] = await Promise.all([import('./start.ts'), import('./timeline.tsx')]);
  LoadedTimeline = timeline.default;
  flushSync(() => running.set(startDebugger(app)));
}

/** By its name or else its content, since a browser may have saved it as `jump.scenario (1).json`. */
async function isScenario(file: File): Promise<boolean> {
  if (/\.scenario\b[^.]*\.json$/i.test(file.name)) return true;
  if (file.size > LIMITS.fileBytes) return false;
  const { value } = readJson(await readText(file));
  return isObject(value) && 'seconds' in value && !('nodes' in value);
}

/** Plays a scenario on the timeline, and opens any other JSON as a graph. */
export async function openJson(app: App, file: File): Promise<unknown> {
  if (!(await isScenario(file))) return app.documents.openFile(file);
  if (!running.value) throw new Error('A scenario needs the stage, which has not started.');
  return running.value.openScenario(file);
}
