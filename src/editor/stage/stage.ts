import { createNanoEvents } from 'nanoevents';
import type { Controller } from '../../runtime/controller.ts';
import { createFixedStep } from '../../runtime/fixed-step.ts';
import { vectorToScene } from '../../viewport/space.ts';
import { disposeTree } from './dispose.ts';
import { createHud } from './hud.ts';
import { runLoop, type LoopCallbacks } from './loop.ts';
import { createStageCharacter, type StageCharacter } from './stage-character.ts';
import { createStageView } from './stage-view.ts';
import { createScreen } from './screen.ts';
import type { Stage, StageEvents, StageModel, StageOptions, StageSetup } from './types.ts';
import { createPlayground, type StageLevel } from './stage-level.ts';
import { createAssetLoader } from './asset-loader.ts';

export type { MeasuredMotions, Overlay, Stage, StageEvents, StageOptions, StageSetup, StageSource } from './types.ts';

const NO_WEBGL = 'This browser has no WebGL 2, so nothing can be drawn. The graph still runs.';

/** Fills a container, which must have a size of its own. */
export function createStage(container: HTMLElement, { manual = false, ...edits }: StageOptions = {}): Stage {
  const root = container.appendChild(Object.assign(document.createElement('div'), { className: 'stage' }));
  const events = createNanoEvents<StageEvents>();
  const clock = createFixedStep();
  const screen = createScreen(root, manual, () => view.invalidate());
  const view = createStageView(screen, (overlay, feet) => events.emit('frame', overlay, feet));
  const hud = createHud(root, (files) => void assets.load(files));
  const status = { paused: false, timeScale: 1, replaying: false, ready: true };
  let stageLevel = createPlayground();
  let model: StageModel | undefined;
  let character: StageCharacter | undefined;
  const program = (): Controller['program'] | undefined => character?.controller.program;
  const assets = createAssetLoader({
    characterView: view.characterView,
    hud,
    program,
    setLevel,
    edits,
    changed: refresh,
  });
  const inspecting = (): boolean => status.paused || status.replaying;

  function showHints(): void {
    hud.setHints(character && !inspecting() ? character.hints : []);
  }

  function setStatus<Name extends keyof typeof status>(name: Name, value: (typeof status)[Name]): void {
    if (status[name] === value) return;
    const wasInspecting = inspecting();
    status[name] = value;
    if (wasInspecting && !inspecting()) character?.resume();
    showHints();
    view.invalidate();
    events.emit('status');
  }

  function onBaked(error?: string): void {
    if (error) hud.setReport({ title: 'Cannot find paths in this level', lines: [error], failed: true });
    refresh();
  }

  function describeModel(): void {
    assets.refit();
    const running = program();
    const report = running?.animator && view.characterView.report(running);
    const next = assets.character && { ...assets.character, report };
    if (next?.name === model?.name && report === model?.report) return;
    model = next;
    events.emit('model');
  }

  /** Brings the text on the stage, and the navigation, in line with the program and the files. */
  function refresh(): void {
    const ready = !character || stageLevel.baker.readyFor(character.controller.program, onBaked);
    hud.setStatus('navigation', ready ? '' : 'Baking navigation…');
    describeModel();
    showHints();
    hud.setTools([
      ...assets.undoes,
      {
        label: 'Load model',
        title: 'Your own character, clips or level. You can also drop the files here.',
        run: hud.chooseFile,
      },
      { label: 'Respawn', title: 'Back to the start', run: () => stage.respawn() },
    ]);
    view.invalidate();
    setStatus('ready', ready);
  }

  function noticeSwap(): void {
    if (character?.noticeSwap()) refresh();
  }

  function play(controller: Controller, setup: StageSetup): void {
    character?.dispose();
    character = createStageCharacter(controller, setup, {
      screen,
      stageLevel,
      inspecting,
      invalidate: view.invalidate,
      labelsChanged: showHints,
    });
    refresh();
    placeCamera();
  }

  function setLevel(next: StageLevel): void {
    const old = stageLevel;
    stageLevel = next;
    screen.scene.remove(old.scenery.object).add(stageLevel.scenery.object);
    if (character) play(character.controller, character.setup);
    else refresh();
    old.baker.dispose();
    disposeTree(old.scenery.object);
    events.emit('world');
  }

  /** With no frames to do it, the camera is kept current here, so that clicks and `project` agree with the state. */
  function placeCamera(): void {
    if (!manual) return;
    character?.track.sample(1);
    character?.camera.place(Infinity);
  }

  /** A listener may pause the clock, and so end a run of steps that the clock asked for. */
  function takeSteps(count: number, byHand: boolean): number {
    let taken = 0;
    for (; taken < count && character && stage.ready && (byHand || !status.paused); taken++) {
      if (manual) character.poll(clock.dt);
      if (!status.replaying) character.feed(clock.dt);
      events.emit('beforeStep');
      character.track.step(clock.dt);
      events.emit('afterStep');
    }
    return taken;
  }

  const callbacks: LoopCallbacks = {
    tick(seconds) {
      noticeSwap();
      character?.poll(Math.min(seconds, 0.1));
      const running = character !== undefined && status.ready && !status.paused;
      if (running) takeSteps(clock.advance(seconds * status.timeScale), false);
      const change = view.change(character);
      return running && change === 'nothing' ? 'background' : change;
    },
    draw: (seconds) => view.draw(character, stageLevel, manual || status.paused ? 1 : clock.blend, seconds),
  };

  const stage: Stage = {
    dt: clock.dt,
    get controller() {
      return character?.controller;
    },
    get world() {
      return stageLevel.world;
    },
    get level() {
      return stageLevel.level;
    },
    get navigation() {
      return stageLevel.baker.navigation;
    },
    get model() {
      return model;
    },
    get start() {
      return stageLevel.start(character?.setup.stage);
    },
    get ready() {
      noticeSwap();
      return status.ready;
    },
    get paused() {
      return status.paused;
    },
    set paused(value) {
      setStatus('paused', value);
    },
    get timeScale() {
      return status.timeScale;
    },
    set timeScale(value) {
      if (value >= 0 && Number.isFinite(value)) setStatus('timeScale', value);
    },
    get replaying() {
      return status.replaying;
    },
    set replaying(value) {
      setStatus('replaying', value);
    },
    play,
    configure(setup) {
      character?.configure(setup);
      refresh();
    },
    respawn() {
      noticeSwap();
      character?.respawn();
      placeCamera();
    },
    async whenReady() {
      await assets.idle;
      while (!stage.ready) {
        await new Promise<void>((resolve) => {
          const stop = events.on('status', () => resolve(stop()));
        });
      }
    },
    advance(steps = 1) {
      const taken = takeSteps(steps, true);
      placeCamera();
      return taken;
    },
    invalidate: view.invalidate,
    render() {
      noticeSwap();
      callbacks.draw(manual ? Infinity : 0);
    },
    project(point) {
      placeCamera();
      return screen.project(vectorToScene(point));
    },
    showLevel: assets.showLevel,
    load: assets.load,
    on: (name, listener) => events.on(name, listener),
    dispose() {
      stopLoop?.();
      character?.dispose();
      character = undefined;
      assets.dispose();
      stageLevel.baker.dispose();
      screen.dispose();
      root.remove();
    },
  };

  Object.assign(screen.canvas, { tabIndex: 0, role: 'application', ariaLabel: 'Stage' });
  screen.scene.add(stageLevel.scenery.object);
  if (!screen.works) hud.setStatus('drawing', NO_WEBGL);
  refresh();
  const stopLoop = manual ? undefined : runLoop(screen, callbacks);
  return stage;
}
