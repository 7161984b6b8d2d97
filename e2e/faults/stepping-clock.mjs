// Loaded into a server under test: each SIGUSR2 steps its wall clock an hour on, as a time service might.
const wallClock = Date.now;
let step = 0;

globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [wallClock() + step], newTarget),
  get: (target, name) => (name === 'now' ? () => wallClock() + step : target[name]),
});

process.on('SIGUSR2', () => {
  step += 3_600_000;
  console.log('the wall clock stepped');
});
