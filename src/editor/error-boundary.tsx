import { Component, Suspense, type ReactNode } from 'react';
import { messageOf } from '../graph/diagnostic.ts';

/** Waits for a lazy part, and keeps a part that fails, as when its code cannot be fetched, from taking the page down. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: string }> {
  override state: { error?: string } = {};

  static getDerivedStateFromError(error: unknown): { error: string } {
    return { error: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return <Suspense>{this.props.children}</Suspense>;
    return (
      <p className="ui-empty" role="alert">
        This part could not be shown. Reload the page to try again. ({this.state.error})
      </p>
    );
  }
}
