// A Map that outlives the page. Each page and seat has its own, so two seats that share a browser see nothing of each other's.

const OWNER = `${location.pathname} ${document.documentElement.dataset.seat}`;
const onlyInMemory = new Set();

export class Stored extends Map {
  #prefix;

  constructor(kind) {
    super();
    this.#prefix = `${kind} ${OWNER} `;
    for (const name of Object.keys(localStorage).filter((name) => name.startsWith(this.#prefix)).sort()) {
      super.set(name.slice(this.#prefix.length), JSON.parse(localStorage.getItem(name)));
    }
  }

  // One item for each key, so that two tabs do not overwrite each other.
  set(key, value) {
    const name = this.#prefix + key;
    try {
      localStorage.setItem(name, JSON.stringify(value));
      onlyInMemory.delete(name);
    } catch {
      // The browser's storage is full.
      onlyInMemory.add(name);
    }
    return super.set(key, value);
  }

  delete(key) {
    localStorage.removeItem(this.#prefix + key);
    onlyInMemory.delete(this.#prefix + key);
    return super.delete(key);
  }

  whenDeletedElsewhere(listener) {
    addEventListener("storage", ({ key: name, newValue }) => {
      const value = name?.startsWith(this.#prefix) && this.get(name.slice(this.#prefix.length));
      if (value && newValue === null) listener(value);
    });
  }
}

let latest = 0;

// Keys sort in the order that they were made. crypto.randomUUID is missing over plain HTTP.
export function newKey() {
  latest = Math.max(latest + 1, Date.now());
  return [latest, ...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
}

addEventListener("beforeunload", (event) => onlyInMemory.size && event.preventDefault());
