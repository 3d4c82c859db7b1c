// Buttons between a pin and ground, whose contacts bounce on closing and on opening.
const [BOUNCE_MS, MOST_REBOUNDS, LONGEST_REBOUND_MS] = [5, 4, 0.5];

export class Buttons {
  moves = new Map(); // how often each pin's button has moved, so that a move ends the bounce of the one before
  seed = 1;

  constructor(pico, pins) {
    this.pico = pico;
    for (const pin of pins) pico.mcu.gpio[pin].setInputValue(true);
  }

  /** The first edge is now, and the last is 5 ms later. Between them it rebounds to its old level one to four times. */
  move(pin, isDown) {
    const move = (this.moves.get(pin) ?? 0) + 1;
    const set = (level) => this.moves.get(pin) === move && this.pico.mcu.gpio[pin].setInputValue(level);
    this.moves.set(pin, move);
    set(!isDown);
    for (let left = Math.ceil(this.random() * MOST_REBOUNDS), end = BOUNCE_MS; left; left--) {
      const start = end - this.random() * Math.min(LONGEST_REBOUND_MS, end);
      this.pico.after(start, () => set(isDown));
      this.pico.after(end, () => set(!isDown));
      end = start * this.random() ** (1 / left);
    }
  }

  /** Between 0 and 1, and never either. */
  random() {
    this.seed = (this.seed * 48271) % 0x7fffffff;
    return this.seed / 0x7fffffff;
  }
}
