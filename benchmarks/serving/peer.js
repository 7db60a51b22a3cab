// boardgame.io, in memory, with a state of a given size. Run by __main__.py: node peer.js PORT BYTES

const { Server } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");

const [port, bytes] = process.argv.slice(2).map(Number);

function character(id) {
  const numbered = (count, make) => Array.from({ length: count }, (_, n) => make(n));
  return {
    id,
    name: `Character ${id}`,
    fatePoints: 3,
    aspects: numbered(5, (n) => ({ id: `${id}-${n}`, text: `Aspect ${n} of character ${id}`, freeInvokes: 0 })),
    skills: numbered(10, (n) => ({ name: `Skill ${n}`, rating: n % 5 })),
    stress: numbered(4, (n) => ({ worth: n + 1, marked: false })),
  };
}

function setup() {
  const G = { cast: [], log: [], secret: "The GM's notes" };
  while (JSON.stringify(G).length < bytes) G.cast.push(character(G.cast.length));
  return G;
}

// Every command is one small change and a line in the log: it plays no rules.
function act({ G }, command) {
  G.cast[G.log.length % G.cast.length].fatePoints += 1;
  G.log = [...G.log.slice(-29), command.do];
}

const fate = {
  name: "fate",
  setup,
  moves: { act },
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) => (playerID === "0" ? G : { ...G, secret: undefined }),
};

const server = Server({ games: [fate], origins: [] });
// Its run() takes no address, and would listen on every one.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(port, () => console.log("ready"));
