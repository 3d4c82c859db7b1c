// The handheld's nvm and the page's own settings, in the browser's storage.

const KEY = "nine.nvm";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** False if storage is blocked or full. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export class Saves {
  /** The newest, whether or not it could be stored. */
  nvm = "";
  /** What storage held when this tab last read or wrote it. */
  private stored = "";
  private isFailing = false;

  constructor(private readonly on: { overtaken(): void; failing(isFailing: boolean): void }) {
    this.catchUp();
    addEventListener("storage", () => this.isOvertaken() && on.overtaken());
  }

  /** Says at the start, not after a game, that nothing will be kept. */
  check(): void {
    this.note(remember("nine.check", String(Date.now())));
  }

  /** Whether another tab has saved since. Storage that was emptied has nothing to protect. */
  isOvertaken(): boolean {
    return (recall(KEY) || this.stored) !== this.stored;
  }

  catchUp(): void {
    this.nvm = this.stored = recall(KEY) ?? "";
  }

  write(nvm: string): void {
    if (this.isOvertaken()) {
      this.on.overtaken();
      return;
    }
    this.nvm = nvm;
    if (this.note(remember(KEY, nvm))) this.stored = nvm;
  }

  private note(isStored: boolean): boolean {
    if (this.isFailing === isStored) this.on.failing(!isStored);
    this.isFailing = !isStored;
    return isStored;
  }
}
