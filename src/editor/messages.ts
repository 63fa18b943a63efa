import { createObservable, type Observable } from './observable.ts';

export interface Notice {
  text: string;
  /** A warning or an error stays until it is dismissed. */
  tone?: 'info' | 'warning' | 'error';
  action?: { title: string; run(): void };
}

export interface Question {
  title: string;
  text: string;
  /** Lines shown as a list under the text. */
  details?: readonly string[];
  /** The last is the one that stands out. With none, the dialog only tells. */
  choices?: readonly string[];
}

interface Asked extends Question {
  id: number;
  answer(choice: string | undefined): void;
}

/** What the page tells and asks the user. */
export interface Messages {
  readonly notices: Observable<readonly Notice[]>;
  /** The first is being shown. */
  readonly questions: Observable<readonly Asked[]>;
  /** Shows a line in the corner. Returns a function that removes it. */
  notify(notice: Notice): () => void;
  dismiss(notice: Notice): void;
  /** Resolves to the choice, or to undefined if the dialog is closed. */
  ask(question: Question): Promise<string | undefined>;
}

const NOTICE_MILLISECONDS = 7000;
const MAX_NOTICES = 4;

export function createMessages(): Messages {
  const notices = createObservable<readonly Notice[]>([]);
  const questions = createObservable<readonly Asked[]>([]);
  let count = 0;
  const dismiss = (notice: Notice): void => notices.set(notices.value.filter((other) => other !== notice));
  return {
    notices,
    questions,
    dismiss,
    notify(notice) {
      notices.set([...notices.value.filter(({ text }) => text !== notice.text), notice].slice(-MAX_NOTICES));
      if ((notice.tone ?? 'info') === 'info') setTimeout(dismiss, NOTICE_MILLISECONDS, notice);
      return () => dismiss(notice);
    },
    ask: (question) =>
      new Promise((resolve) => {
        const asked = {
          ...question,
          id: count++,
          answer(choice: string | undefined): void {
            questions.set(questions.value.filter((other) => other !== asked));
            resolve(choice);
          },
        };
        questions.set([...questions.value, asked]);
      }),
  };
}
