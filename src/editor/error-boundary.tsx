import { Component, Suspense, type ReactNode } from 'react';
import { messageOf } from '../graph/diagnostic.ts';

/** Waits for a lazy part, and keeps a part that fails, as when its code cannot be fetched, from taking the page down. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return <Suspense>{this.props.children}</Suspense>;
    return (
      <p className="ui-empty" role="alert">
        This part could not be shown. Reload the page to try again. ({this.state.fault})
      </p>
    );
  }
}
