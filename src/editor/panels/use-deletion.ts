import type { Edit } from '../../graph/edits/history.ts';
import { useApp } from '../app.ts';
import { usePanelServices } from '../panel-context.ts';

/** Returns a function that deletes something and, if that has a `consequence` elsewhere, says so and offers Undo. */
export function useDeletion(): (label: string, edit: Edit, consequence: string | undefined) => void {
  const { editing, history } = usePanelServices();
  const { messages } = useApp();
  return (label, edit, consequence) => {
    editing.edit(label, edit);
    if (consequence === undefined) return;
    const dismiss = messages.notify({ text: consequence, action: { title: 'Undo', run: history.undo } });
    // After any other change, Undo would undo that one.
    const unsubscribe = history.subscribe(() => {
      unsubscribe();
      dismiss();
    });
  };
}
