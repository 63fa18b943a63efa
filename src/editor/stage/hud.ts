import type { Hint } from './hints.ts';
import './stage.css';

export interface Action {
  label: string;
  title?: string;
  /** Whether running it closes the report that offers it. */
  closes?: boolean;
  run(): void;
}

/** What came of loading a file. */
export interface Report {
  title: string;
  lines: readonly string[];
  failed?: boolean;
  actions?: readonly Action[];
}

/** The text and buttons over the stage. All of its text is set as text, since graphs and files supply some. */
export interface Hud {
  setHints(hints: readonly Hint[]): void;
  setTools(tools: readonly Action[]): void;
  /** Says how a topic stands, such as what the stage is waiting for. No text clears it. */
  setStatus(topic: string, text: string): void;
  setReport(report: Report | undefined): void;
  chooseFile(): void;
}

/** Graphs and scripts, which the page around the stage opens. */
const OTHERS_FILES = /\.(json|cs)$/i;

const MODEL_FILES = '.glb,.gltf,.vrm,.vrma,.fbx,.bin,.ktx2,.tga,image/*';

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const button = ({ label, title = '', run }: Action): HTMLElement =>
  element('button', { type: 'button', title, onclick: () => run() }, label);

function hintItem({ keys, action, detail, minor }: Hint): HTMLElement {
  const words = action ? [element('span', {}, action)] : [];
  const properties = { ...(detail && { title: detail }), ...(minor && { className: 'stage-minor' }) };
  const item = element('li', properties, ...keys.map((key) => element('kbd', {}, key)), ...words);
  item.dataset.keys = keys.join(' ');
  return item;
}

/** Gives a function that shows a list, and leaves the elements alone while it reads the same. */
function listInto<Item>(parent: HTMLElement, show: (item: Item) => HTMLElement): (items: readonly Item[]) => void {
  let shown = '';
  return (items) => {
    if (shown !== JSON.stringify(items)) parent.replaceChildren(...items.map(show));
    shown = JSON.stringify(items);
  };
}

function acceptDrops(root: HTMLElement, dropZone: HTMLElement, open: (files: File[]) => void): void {
  root.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dropZone.hidden = event.dataTransfer.items[0]?.type === 'application/json';
  };
  root.ondragleave = () => (dropZone.hidden = true);
  root.ondrop = (event) => {
    dropZone.hidden = true;
    const files = [...(event.dataTransfer?.files ?? [])].filter(({ name }) => !OTHERS_FILES.test(name));
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    open(files);
  };
}

/** `open` is given the files that are dropped or chosen together. */
export function createHud(root: HTMLElement, open: (files: File[]) => void): Hud {
  const hints = element('ul', { className: 'stage-hints', ariaLabel: 'Controls' });
  const tools = element('div', { className: 'stage-tools' });
  const status = element('div', { className: 'stage-status', ariaLive: 'polite' });
  const card = element('div', { className: 'stage-report', hidden: true });
  const dropZone = element(
    'div',
    { className: 'stage-drop', hidden: true },
    'Drop a character, its clips or a level: .glb, .gltf, .vrm or .fbx',
  );
  const chooser = element('input', { type: 'file', accept: MODEL_FILES, multiple: true, hidden: true });
  chooser.onchange = () => {
    if (chooser.files?.length) open([...chooser.files]);
    chooser.value = '';
  };
  const statuses = new Map<string, string>();
  root.append(hints, tools, status, card, dropZone, chooser);
  acceptDrops(root, dropZone, open);

  function setReport(report: Report | undefined): void {
    card.hidden = !report;
    if (!report) return card.replaceChildren();
    card.role = report.failed ? 'alert' : 'status';
    const close = (): void => setReport(undefined);
    const actions = (report.actions ?? []).map((action) => {
      const made = button(action);
      if (action.closes) made.addEventListener('click', close);
      return made;
    });
    card.replaceChildren(
      element('p', {}, element('strong', {}, `${report.title}.`), ' ', report.lines.join(' ')),
      element('div', {}, ...actions),
      element('button', { type: 'button', className: 'stage-close', ariaLabel: 'Close', onclick: close }, '×'),
    );
  }

  return {
    setReport,
    setHints: listInto(hints, hintItem),
    setTools: listInto(tools, button),
    setStatus(topic, text) {
      const all = [...statuses.set(topic, text).values()].join(' ').trim();
      if (status.textContent !== all) status.textContent = all;
    },
    chooseFile: () => chooser.click(),
  };
}
