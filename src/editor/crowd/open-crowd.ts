import { Users } from 'lucide-react';
import { lazy } from 'react';
import type { Action, App } from '../app.ts';

const CrowdDialog = lazy(() => import('./crowd-dialog.tsx'));

export const CROWD_EXAMPLE: Action = {
  place: 'examples',
  title: 'Crowd',
  detail: 'The open graph, on up to 10,000 characters',
  icon: Users,
  run: ({ dialog }) => dialog.set(CrowdDialog),
};

/** `?crowd` in the address opens it at once. */
export function openCrowdIfAsked(app: App): void {
  if (new URLSearchParams(location.search).has('crowd')) CROWD_EXAMPLE.run(app);
}
