// The socket: it reconnects by itself. The TV loads this, so it keeps to what Chromium 79 has.

const NO_SEAT = 4404;
const TOO_BIG = 1009;
const HEARTBEAT = 5000;
const LONGEST_WAIT = 3000;

// Returns a function that sends a message, and says whether the socket was open to take it.
export function connect(path, listener) {
  const url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
  let socket = null;
  let failures = 0;
  let silentBeats = 0;
  let retry = 0;

  function tell(message) {
    const ready = socket !== null && socket.readyState === WebSocket.OPEN;
    if (ready) socket.send(JSON.stringify(message));
    return ready;
  }

  function open() {
    clearTimeout(retry);
    socket = new WebSocket(url);
    silentBeats = 0;
    socket.onopen = () => listener.opened();
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = ({ code }) => lost(code);
  }

  function receive(message) {
    silentBeats = 0;
    // Not on opening, since a server that turns a socket away opens it to say why.
    if (message.type === "view") failures = 0;
    listener.received(message);
  }

  // A phone that slept can hold a socket that looks open and is dead.
  function beat() {
    if (!socket) return;
    if (++silentBeats > 2) lost();
    else tell({ type: "ping" });
  }

  function lost(code) {
    Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
    // Loading the page again shows the server's reason, and nothing of the game.
    if (code === NO_SEAT) return location.reload();
    listener.lost({ tooBig: code === TOO_BIG });
    retry = setTimeout(open, Math.min(LONGEST_WAIT, 200 * 2 ** failures++));
  }

  const wake = () => !document.hidden && (socket ? beat() : open());
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  setInterval(beat, HEARTBEAT);
  open();
  return tell;
}
