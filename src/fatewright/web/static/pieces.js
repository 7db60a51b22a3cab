// The server sends only the pieces of the page that have changed. A piece has a gap, <!name>, for each piece inside it.

const GAP = /<!([^>]+)>/g;

export class Pieces {
  #held = new Map();

  // Takes the new pieces, and gives back the whole of each of these fragments that they are a part of.
  assemble(news, fragments) {
    const held = this.#held;
    const used = (this.#held = new Map());
    let touched;
    const whole = (name) => {
      touched ||= name in news;
      used.set(name, news[name] ?? held.get(name) ?? "");
      return used.get(name).replace(GAP, (_, inner) => whole(inner));
    };
    const changed = {};
    for (const name of fragments) {
      touched = false;
      const html = whole(name);
      if (touched) changed[name] = html;
    }
    return changed;
  }
}
