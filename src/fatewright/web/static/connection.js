// The socket: it reconnects by itself, and repeats any command that has had no answer.

const NO_SEAT = 4404;
const HEARTBEAT = 5000;
const LONGEST_WAIT = 3000;

// crypto.randomUUID is missing over plain HTTP.
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");

export class Connection {
  #socket = null;
  #unanswered = new Map();
  #failures = 0;
  #silentBeats = 0;
  #retry = 0;

  constructor(path, listener) {
    this.url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
    this.listener = listener;
    this.#connect();
    setInterval(() => this.#beat(), HEARTBEAT);
    const wake = () => !document.hidden && (this.#socket ? this.#beat() : this.#connect());
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  tell(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  // Resolves with the server's answer. The id lets the server act once, however often it is sent.
  command(command, shown) {
    const message = { type: "command", id: newId(), command, shown };
    return new Promise((resolve) => {
      this.#unanswered.set(message.id, { message, resolve });
      this.tell(message);
    });
  }

  #connect() {
    clearTimeout(this.#retry);
    const socket = (this.#socket = new WebSocket(this.url));
    this.#silentBeats = 0;
    socket.onopen = () => {
      this.listener.opened();
      this.#unanswered.forEach(({ message }) => this.tell(message));
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lost(code);
  }

  #receive(message) {
    this.#silentBeats = 0;
    // Not on opening, since a server that turns a socket away opens it to say why.
    if (message.type === "view") this.#failures = 0;
    const waiting = this.#unanswered.get(message.id);
    this.#unanswered.delete(message.id);
    if (waiting) waiting.resolve(message);
    else this.listener.received(message);
  }

  // A phone that slept can hold a socket that looks open and is dead.
  #beat() {
    if (!this.#socket) return;
    if (++this.#silentBeats > 2) this.#lost();
    else this.tell({ type: "ping" });
  }

  #lost(code) {
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.listener.lost(code === NO_SEAT);
    if (code === NO_SEAT) return;
    this.#retry = setTimeout(() => this.#connect(), Math.min(LONGEST_WAIT, 200 * 2 ** this.#failures++));
  }
}
