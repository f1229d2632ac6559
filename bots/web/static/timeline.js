// The messages of the open room, as one person sees them.

import { drawCard } from "./cards.js";
import { arrange, avatar, byId, make, t } from "./dom.js";
import { address, nonce, post } from "./server.js";

const WORKING_MS = 30_000;

export class Timeline {
  #drawn = new Map(); // By message id: {revision, node}.
  #notices = new Map(); // By message id. They outlast a redraw, which a refused click may itself cause.
  #room = null;
  #last = 0;
  #workingTimer;

  constructor(me, persona) {
    this.me = me;
    this.persona = persona;
  }

  show(room, messages) {
    const scroller = byId("scroller");
    const newest = messages.at(-1);
    const isNew = newest && newest.id !== this.#last;
    const lastShown = byId("messages").lastElementChild;
    const following = !lastShown || lastShown.offsetTop < scroller.scrollTop + scroller.clientHeight;
    const opened = room !== this.#room;
    const nodes = messages.map((message, place) => this.#node(message, messages[place - 1]));
    arrange(byId("messages"), nodes);
    this.#showWorking(newest);
    if (opened || (isNew && (following || newest.content.login === this.me.login))) {
      // A tall card is read from its top, with the words that it answers.
      const asked = newest?.content.card && !messages.at(-2)?.content.card ? nodes.at(-2) : null;
      const first = asked ?? nodes.at(-1);
      scroller.scrollTop = first ? first.offsetTop - 16 : 0;
    }
    this.#room = room;
    this.#last = newest?.id;
  }

  #showWorking(newest) {
    const waiting = newest && !newest.content.card && Date.now() - new Date(newest.created_at) < WORKING_MS;
    byId("working").hidden = !waiting;
    clearTimeout(this.#workingTimer);
    this.#workingTimer = setTimeout(() => (byId("working").hidden = true), WORKING_MS);
  }

  #node(message, previous) {
    if (this.#drawn.get(message.id)?.revision !== message.revision) {
      const node = message.content.card ? this.#fromFenfu(message, previous) : this.#fromPerson(message);
      node.dataset.id = message.id;
      this.#drawn.set(message.id, { revision: message.revision, node });
    }
    return this.#drawn.get(message.id).node;
  }

  #fromPerson(message) {
    const { login, name, text } = message.content;
    const body = make("div.body", {}, byline(name, message), make("p.bubble", {}, text));
    return make(login === this.me.login ? "div.message.mine" : "div.message", {}, avatar({ login, name }), body);
  }

  #fromFenfu(message, previous) {
    const { name, text, card, pinged } = message.content;
    const whispered = message.room === "group" && message.reader;
    const tags = [whispered && t("only_you"), pinged.includes(this.me.login) && t("for_you")].filter(Boolean);
    const follows = previous?.content.text === text && previous?.content.name === name;
    const body = make(
      "div.body",
      {},
      byline(t("product"), message, tags),
      text && !follows && make("p.quote", {}, `${name}: ${text}`),
      this.#card(message, card),
    );
    const icon = make("img.avatar", { src: "chat/static/icon.svg", alt: "" });
    return make(whispered ? "div.message.fenfu.whispered" : "div.message.fenfu", {}, icon, body);
  }

  #card(message, card) {
    const attachment = (place) => address(`messages/${message.id}/${place}`, this.persona, { r: message.revision });
    const press = (button, given) => this.#press(message, button, given);
    return drawCard(card, { attachment, press, notice: this.#notices.get(message.id) });
  }

  async #press(message, { verb, target }, given) {
    this.#notices.delete(message.id);
    let reaction;
    try {
      reaction = await post("clicks", this.persona, { nonce: nonce(), message: message.id, verb, target, ...given });
    } catch (error) {
      reaction = { notice: `${t("not_pressed")} ${error.traceId ? t("trace", { id: error.traceId }) : ""}` };
    }
    const { node, revision } = this.#drawn.get(message.id);
    if (reaction.card && reaction.revision === revision) {
      node.querySelector(".card").replaceWith(this.#card(message, reaction.card));
    }
    if (reaction.notice) this.#notices.set(message.id, reaction.notice);
    const notice = node.querySelector(".notice");
    notice.textContent = reaction.notice ?? "";
    if (reaction.notice) notice.scrollIntoView({ block: "nearest" });
  }
}

function byline(name, message, tags = []) {
  const when = new Date(message.created_at);
  const today = when.toDateString() === new Date().toDateString();
  const format = { hour: "2-digit", minute: "2-digit", hour12: false, ...(today || { month: "short", day: "numeric" }) };
  const time = make("time", { dateTime: message.created_at }, when.toLocaleString(document.documentElement.lang, format));
  return make("div.byline", {}, make("b", {}, name), time, tags.map((tag) => make("span.tag", {}, tag)));
}
