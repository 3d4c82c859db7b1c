// Notices loops that only wait, by how often they read the timer or a DMA channel's state.
const NANOS_PER_CYCLE = 8;
const [TIMER, TIME_HIGH, TIME_LOW] = [0x40054000, 0x24, 0x28];
const [DMA, CHANNEL_SIZE, CONTROL, BUSY] = [0x50000000, 0x40, 0x0c, 1 << 24];
// A spin is so many readings, this close together, for longer than a driver's wait of a microsecond.
const [SPIN_READINGS, GAP_NANOS, SPIN_NANOS] = [4, 3000, 2000];
const LONGEST_SKIP = 5000; // cycles
// A nap that watches for a key waits longer than any driver does. For a while after, the loop has yet to change anything.
const [NAP_NANOS, AFTER_NAP_NANOS] = [100000, 200000];

function onReading(mcu, base, notice) {
  const peripheral = mcu.findPeripheral(base), read = peripheral.readUint32.bind(peripheral);
  peripheral.readUint32 = (offset) => {
    const value = read(offset);
    if (!mcu.core.IPSR) notice(offset, value); // the key scan's interrupt reads the timer often, and waits for nothing
    return value;
  };
}

export class Waits {
  skip = 0; // cycles by which the last instruction may be lengthened
  nappedAt = -Infinity;

  constructor(mcu, clock, isHurried) {
    Object.assign(this, { clock, isHurried });
    const [timer, dma] = [0, 1].map(() => ({ first: 0, last: 0, readings: 0 }));
    let highAt = 0;
    onReading(mcu, TIMER, (offset) => {
      if (offset === TIME_HIGH) highAt = clock.nanos; // a time-out reads both words, and delay_us only the low one
      if (offset !== TIME_LOW) return;
      this.count(timer);
      if (clock.nanos - Math.max(timer.first, highAt) > NAP_NANOS) this.nappedAt = clock.nanos;
    });
    onReading(mcu, DMA, (offset, value) => offset % CHANNEL_SIZE === CONTROL && value & BUSY && this.count(dma));
  }

  count(spin) {
    const { clock } = this;
    if (clock.nanos - spin.last >= GAP_NANOS) [spin.first, spin.readings] = [clock.nanos, 0];
    const isSpinning = ++spin.readings > SPIN_READINGS && clock.nanos - spin.first > SPIN_NANOS;
    const due = clock.nextAlarm ? Math.ceil(clock.nanosToNextAlarm / NANOS_PER_CYCLE) : LONGEST_SKIP;
    this.skip = this.isHurried && isSpinning ? Math.min(due, LONGEST_SKIP) : 0;
    spin.last = clock.nanos + this.skip * NANOS_PER_CYCLE;
  }

  get isNapping() {
    return this.clock.nanos - this.nappedAt < AFTER_NAP_NANOS;
  }
}
