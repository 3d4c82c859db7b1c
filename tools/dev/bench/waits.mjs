// Notices loops that only wait, by how often they read the timer or a DMA channel's state.
const NANOS_PER_CYCLE = 8;
const [SPIN_NANOS, SPIN_READINGS] = [3000, 4];
const LONGEST_SKIP = 5000; // cycles
const DMA_BUSY = 1 << 24;
// The peripheral, and which of its readings mean waiting.
const TIMER = [0x40054000, (offset) => offset === 0x28];
const DMA = [0x50000000, (offset, value) => offset % 0x40 === 0x0c && value & DMA_BUSY];

export class Waits {
  skip = 0; // cycles by which the last instruction may be lengthened

  constructor(mcu, clock, isHurried) {
    this.clock = clock;
    [this.timer] = [TIMER, DMA].map(([base, isWaitedOn]) => {
      const peripheral = mcu.findPeripheral(base), read = peripheral.readUint32.bind(peripheral);
      const spin = { last: 0, readings: 0 };
      peripheral.readUint32 = (offset) => {
        const value = read(offset);
        if (isWaitedOn(offset, value)) {
          spin.readings = clock.nanos - spin.last < SPIN_NANOS ? spin.readings + 1 : 0;
          const due = clock.nextAlarm ? Math.ceil(clock.nanosToNextAlarm / NANOS_PER_CYCLE) : LONGEST_SKIP;
          this.skip = isHurried && spin.readings >= SPIN_READINGS ? Math.min(due, LONGEST_SKIP) : 0;
          spin.last = clock.nanos + this.skip * NANOS_PER_CYCLE;
        }
        return value;
      };
      return spin;
    });
  }

  get isWaitingForTime() {
    return this.timer.readings > SPIN_READINGS && this.clock.nanos - this.timer.last < SPIN_NANOS;
  }
}
