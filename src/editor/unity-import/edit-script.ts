import { lazy } from 'react';
import type { App } from '../app.ts';

const ImportDialog = lazy(() => import('./import-dialog.tsx'));

export function editScript({ dialog }: App): void {
  dialog.set(ImportDialog);
}
