/** Objects in WebAssembly's memory that need no `free`. */

/** How many stay there at once. The largest, a game of Bridg-It at size 100, takes about 1 MB. */
const MAX_RESIDENTS = 64;

interface Freeable {
  free(): void;
}

/** Those that are in WebAssembly now, the least recently used first. */
const residents = new Set<{ evict(): void }>();

/**
 * An object that is in WebAssembly while it is in use, and plain data otherwise.
 *
 * The garbage collector cannot do this job. It does not see WebAssembly's memory fill up, and its
 * finalisers never run during a loop.
 */
export class Resident<Native extends Freeable, Data> {
  readonly #build: (data: Data) => Native;
  readonly #record: (native: Native) => Data;
  #state: { native: Native } | { data: Data };

  /** `build` makes the object of some data, and `record` gives the data of the object. */
  constructor(data: Data, build: (data: Data) => Native, record: (native: Native) => Data) {
    this.#state = { data };
    this.#build = build;
    this.#record = record;
  }

  /** The object, for use at once: it is freed after enough others have been used. */
  get native(): Native {
    if ("data" in this.#state) this.#state = { native: this.#build(this.#state.data) };
    const { native } = this.#state;
    residents.delete(this);
    residents.add(this);
    if (residents.size > MAX_RESIDENTS) residents.values().next().value?.evict();
    return native;
  }

  /** Its data, for which nothing is built. */
  get data(): Data {
    return "data" in this.#state ? this.#state.data : this.#record(this.#state.native);
  }

  /** Builds the object now, so that bad data is refused now. */
  check(): this {
    void this.native;
    return this;
  }

  evict(): void {
    if ("data" in this.#state) return;
    const { native } = this.#state;
    this.#state = { data: this.data };
    residents.delete(this);
    native.free();
  }
}
