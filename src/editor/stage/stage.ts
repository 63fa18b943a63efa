import type { Controller } from '../../runtime/controller.ts';
import { createFixedStep } from '../../runtime/fixed-step.ts';
import { vectorToScene } from '../../viewport/space.ts';
import { disposeTree } from './dispose.ts';
import { createEmitter } from './emitter.ts';
import { createHud } from './hud.ts';
import { runLoop, type Show } from './loop.ts';
import { createStageCharacter, type StageCharacter } from './stage-character.ts';
import { createPicture } from './picture.ts';
import { createScreen } from './screen.ts';
import type { Stage, StageEvents, StageOptions, StageSetup } from './types.ts';
import { createPlayground, type StageLevel } from './stage-level.ts';
import { createAssetLoader } from './asset-loader.ts';

export type { MeasuredMotions, Overlay, Stage, StageEvents, StageOptions, StageSetup, StageSource } from './types.ts';

const NO_WEBGL = 'This browser has no WebGL 2, so nothing can be drawn. The graph still runs.';

/** Fills a container, which must have a size of its own. */
export function createStage(container: HTMLElement, { manual = false, writeMotions }: StageOptions = {}): Stage {
  const root = container.appendChild(Object.assign(document.createElement('div'), { className: 'stage' }));
  const events = createEmitter<StageEvents>();
  const clock = createFixedStep();
  const screen = createScreen(root, manual, () => picture.invalidate());
  const picture = createPicture(screen, (overlay, feet) => events.emit('frame', overlay, feet));
  const hud = createHud(root, (file) => void wardrobe.load(file));
  const status = { paused: false, timeScale: 1, replaying: false, ready: true };
  let venue = createPlayground();
  let performer: StageCharacter | undefined;
  const program = (): Controller['program'] | undefined => performer?.controller.program;
  const wardrobe = createAssetLoader({
    figure: picture.figure,
    hud,
    program,
    setVenue,
    writeMotions,
    changed: refresh,
  });
  const inspecting = (): boolean => status.paused || status.replaying;

  function showHints(): void {
    hud.setHints(performer && !inspecting() ? performer.hints : []);
  }

  function setStatus<Name extends keyof typeof status>(name: Name, value: (typeof status)[Name]): void {
    if (status[name] === value) return;
    const wasInspecting = inspecting();
    status[name] = value;
    if (wasInspecting && !inspecting()) performer?.resume();
    showHints();
    picture.invalidate();
    events.emit('status');
  }

  function onBaked(fault?: string): void {
    if (fault) hud.setReport({ title: 'Cannot find paths in this level', lines: [fault], failed: true });
    refresh();
  }

  /** Brings the words on the stage, and the navigation, in line with the program and the files. */
  function refresh(): void {
    const ready = !performer || venue.surveyor.readyFor(performer.controller.program, onBaked);
    hud.setStatus('navigation', ready ? '' : 'Baking navigation…');
    showHints();
    hud.setTools([
      ...wardrobe.undoes,
      { label: 'Load .glb', title: 'Your own character or level. You can also drop it here.', run: hud.chooseFile },
      { label: 'Respawn', title: 'Back to the start', run: () => stage.respawn() },
    ]);
    picture.invalidate();
    setStatus('ready', ready);
  }

  function noticeSwap(): void {
    if (performer?.noticeSwap()) refresh();
  }

  function play(controller: Controller, setup: StageSetup): void {
    performer?.dispose();
    performer = createStageCharacter(controller, setup, { screen, venue, inspecting, invalidate: picture.invalidate });
    refresh();
    placeCamera();
  }

  function setVenue(next: StageLevel): void {
    const old = venue;
    venue = next;
    screen.scene.remove(old.scenery.object).add(venue.scenery.object);
    if (performer) play(performer.controller, performer.setup);
    else refresh();
    old.surveyor.dispose();
    disposeTree(old.scenery.object);
    events.emit('world');
  }

  /** With no frames to do it, the camera is kept current here, so that clicks and `project` agree with the state. */
  function placeCamera(): void {
    if (!manual) return;
    performer?.track.sample(1);
    performer?.camera.place(Infinity);
  }

  /** A listener may pause the clock, and so end a run of steps that the clock asked for. */
  function takeSteps(count: number, byHand: boolean): number {
    let taken = 0;
    for (; taken < count && performer && stage.ready && (byHand || !status.paused); taken++) {
      if (manual) performer.poll(clock.dt);
      if (!status.replaying) performer.feed(clock.dt);
      events.emit('beforeStep');
      performer.track.step(clock.dt);
      events.emit('afterStep');
    }
    return taken;
  }

  const show: Show = {
    tick(seconds) {
      noticeSwap();
      performer?.poll(Math.min(seconds, 0.1));
      const running = performer !== undefined && status.ready && !status.paused;
      if (running) takeSteps(clock.advance(seconds * status.timeScale), false);
      const news = picture.news(performer);
      return running && news === 'nothing' ? 'background' : news;
    },
    draw: (seconds) => picture.draw(performer, venue, manual || status.paused ? 1 : clock.blend, seconds),
  };

  const stage: Stage = {
    dt: clock.dt,
    get controller() {
      return performer?.controller;
    },
    get world() {
      return venue.world;
    },
    get level() {
      return venue.level;
    },
    get navigation() {
      return venue.surveyor.navigation;
    },
    get start() {
      return venue.start(performer?.setup.stage);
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
      performer?.configure(setup);
      refresh();
    },
    respawn() {
      noticeSwap();
      performer?.respawn();
      placeCamera();
    },
    async whenReady() {
      await wardrobe.idle;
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
    invalidate: picture.invalidate,
    render() {
      noticeSwap();
      show.draw(manual ? Infinity : 0);
    },
    project(point) {
      placeCamera();
      return screen.project(vectorToScene(point));
    },
    showLevel: wardrobe.showLevel,
    load: wardrobe.load,
    on: events.on,
    dispose() {
      stopLoop?.();
      performer?.dispose();
      performer = undefined;
      wardrobe.dispose();
      venue.surveyor.dispose();
      screen.dispose();
      root.remove();
    },
  };

  Object.assign(screen.canvas, { tabIndex: 0, role: 'application', ariaLabel: 'Stage' });
  screen.scene.add(venue.scenery.object);
  if (!screen.works) hud.setStatus('drawing', NO_WEBGL);
  refresh();
  const stopLoop = manual ? undefined : runLoop(screen, show);
  return stage;
}
