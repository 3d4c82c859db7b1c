// A clock that moves only when passTime() is called. Playwright's own waits for real between timers, which is slow.
{
  const timers = new Map();
  let [now, count] = [0, 0];
  performance.now = () => now;
  window.setTimeout = (run, ms = 0) => {
    timers.set(++count, { run, at: now + ms });
    return count;
  };
  window.clearTimeout = (number) => timers.delete(number);
  window.requestAnimationFrame = (run) => setTimeout(run, 16);
  window.passTime = (ms) => {
    for (const end = now + ms; ; ) {
      const [number, timer] = [...timers].sort((a, b) => a[1].at - b[1].at)[0] ?? [];
      now = Math.min(end, timer?.at ?? end);
      if (!timer || timer.at > end) return;
      timers.delete(number);
      timer.run();
    }
  };
}
