const TIMELINE = ['devtools.timeline', 'disabled-by-default-devtools.timeline', '__metadata'];
const SCRIPT_STYLE_LAYOUT = [
  'FireAnimationFrame',
  'FunctionCall',
  'TimerFire',
  'EventDispatch',
  'RunMicrotasks',
  'UpdateLayoutTree',
  'Layout',
];

/** A task that is longer is reported with what it was made of. */
const LONG_TASK_MS = 12;

/** What a page's main thread did during `action`, from Chromium's own trace. Times are milliseconds. */
export async function traceOf(browser, page, action) {
  await browser.startTracing(page, { categories: TIMELINE });
  await action();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const main = traceEvents.find(({ name }) => name === 'FunctionCall');
  const events = traceEvents
    .filter(({ pid, tid, ph }) => pid === main.pid && tid === main.tid && ph === 'X')
    .sort((one, other) => one.ts - other.ts || other.dur - one.dur);
  const cost = ({ dur = 0, tdur = 0 }) => ({ elapsed: dur / 1000, cpu: tdur / 1000 });

  // A frame is charged with all that ran since the one before, such as the handling of a new picture.
  const frames = [];
  let frame = { elapsed: 0, cpu: 0 };
  let [countedUntil, animated] = [0, false];
  for (const event of events) {
    if (event.name === 'RunTask' && animated) {
      frames.push(frame);
      [frame, animated] = [{ elapsed: 0, cpu: 0 }, false];
    }
    if (!SCRIPT_STYLE_LAYOUT.includes(event.name) || event.ts < countedUntil) continue;
    countedUntil = event.ts + event.dur;
    animated ||= event.name === 'FireAnimationFrame';
    frame = { elapsed: frame.elapsed + cost(event).elapsed, cpu: frame.cpu + cost(event).cpu };
  }
  const named = (...names) => events.filter(({ name }) => names.includes(name));
  const partsOf = (task) =>
    events
      .filter(
        (event) => event !== task && event.ts >= task.ts && event.ts < task.ts + task.dur && event.dur > task.dur / 5,
      )
      .map(({ name, dur }) => `${name} ${(dur / 1000).toFixed(1)}`)
      .join(', ');
  return {
    frames,
    tasks: named('RunTask').map((task) => ({
      ...cost(task),
      parts: task.dur > LONG_TASK_MS * 1000 ? partsOf(task) : '',
    })),
    renderings: named('UpdateLayoutTree', 'Layout', 'Paint').length,
    rest: frame,
  };
}
