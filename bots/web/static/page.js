// The page: who is here, which room is open, what to try, and sending.

import { Attachments } from "./attach.js";
import { avatar, byId, make, setWording, t } from "./dom.js";
import { follow, get, nonce, pause, post } from "./server.js";
import { Timeline } from "./timeline.js";

const HISTORY_STEP = 50;
const ROOMS = { group: "#", private: "@" };

let session, timeline, following, unsent;
let rooms = null;
let most = HISTORY_STEP;
let persona = sessionStorage.getItem("persona");
let room = sessionStorage.getItem("room");
let language = localStorage.getItem("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en");
const attachments = new Attachments(() => session, showProblem);

async function start() {
  following?.abort();
  const { signal } = (following = new AbortController());
  const linkWorked = await useLink();
  const opened = await persist(() => get("session", persona, { language }));
  if (signal.aborted) return;
  session = opened;
  persona = session.personas ? session.me?.login : null;
  document.documentElement.lang = session.language;
  setWording(session.wording);
  byId("door").hidden = Boolean(session.me);
  byId("app").hidden = !session.me;
  byId("door-reason").textContent = t(linkWorked ? "signed_out_about" : "bad_link");
  if (!session.me) return;

  // Outside the demo the group is the whole company, so people start in private.
  room ??= session.personas ? "group" : "private";
  rooms = null;
  timeline = new Timeline(session.me, persona);
  showProblem(linkWorked ? null : t("bad_link"));
  drawFrame();
  drawRoom();
  follow({ persona, most, signal, onChange, onTrouble });
  showExamples(signal);
}

/** False if the address holds a sign-in link that does not work. */
async function useLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("sign-in");
  if (!token) return true;
  const refused = (error) => (error.status < 500 ? false : Promise.reject(error));
  const worked = await persist(() => post("sign-in", null, { token }).then(Boolean, refused));
  history.replaceState(null, "", location.pathname);
  return worked;
}

async function persist(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch {
      await pause();
    }
  }
}

function onChange(latest) {
  rooms = latest;
  byId("offline").hidden = true;
  drawRoom();
}

function onTrouble(error) {
  if (error.status === 401) start();
  else byId("offline").hidden = false;
}

function drawFrame() {
  const { me, personas = [], tour = [] } = session;
  byId("organisation").textContent = session.organisation;
  byId("text").placeholder = t("placeholder");
  byId("greeting").textContent = t("welcome", { name: me.name });
  byId("me").replaceChildren(...(personas.length ? [] : [avatar(me), me.name]));
  byId("to-console").hidden = !session.has_console;
  byId("sign-out").hidden = personas.length > 0;
  byId("cast").hidden = byId("tour").hidden = !personas.length;
  byId("personas").replaceChildren(...personas.map(personaButton));
  byId("stops").replaceChildren(...tour.flatMap((stop, place) => [stopButton(stop, place), ...stopLink(stop)]));
  byId("first-ideas").replaceChildren(...tour.map((stop) => ideaButton(stop.says, stop.login)));
}

function personaButton(person) {
  const properties = { ariaPressed: String(person.login === persona), onclick: () => become(person.login) };
  return make("button.entry", properties, avatar(person), make("span", {}, person.name), make("small", {}, person.role));
}

function stopLink({ link }) {
  return link ? [make("a.stop-link", { href: link[1], target: "_blank" }, link[0])] : [];
}

function stopButton(stop, place) {
  const heading = make("b", {}, make("i", {}, place + 1), stop.title);
  const onclick = () => tryOut(stop.says, stop.login);
  return make("button.stop", { onclick }, heading, make("span", {}, stop.says), make("small", {}, stop.then));
}

const ideaButton = (text, login) => make("button.idea", { onclick: () => tryOut(text, login) }, text);

async function showExamples(signal) {
  const working = await get("examples", persona, { language }, signal).catch(() => []);
  if (signal.aborted) return;
  const examples = working.filter((text) => !session.tour?.some((stop) => stop.says === text));
  byId("suggested").hidden = !examples.length;
  byId("examples").replaceChildren(...examples.map((text) => ideaButton(text)));
  if (!session.tour) byId("first-ideas").replaceChildren(...examples.slice(0, 3).map((text) => ideaButton(text)));
}

function drawRoom() {
  const messages = rooms?.[room] ?? [];
  if (messages.length && !document.hidden) localStorage.setItem(readMark(room), messages.at(-1).id);
  const unread = Object.fromEntries(Object.keys(ROOMS).map((name) => [name, unreadIn(name)]));
  const total = unread.group + unread.private;
  document.title = `${total ? `(${total}) ` : ""}${t(room)} · ${t("product")}`;
  byId("rooms").replaceChildren(...Object.keys(ROOMS).map((name) => roomButton(name, unread[name])));
  byId("room-name").textContent = t(room);
  byId("room-about").textContent = t(`${room}_about`);
  byId("welcome").hidden = !rooms || messages.length > 0;
  byId("earlier").hidden = messages.length < most || most >= session.most_history;
  timeline.show(rooms && room, messages);
}

const readMark = (name) => `read:${session.me.login}:${name}`;

function unreadIn(name) {
  const read = Number(localStorage.getItem(readMark(name)));
  return (rooms?.[name] ?? []).filter((message) => message.id > read && message.content.card).length;
}

function roomButton(name, count) {
  const onclick = () => {
    sessionStorage.setItem("room", (room = name));
    drawRoom();
  };
  const badge = count > 0 && make("span.badge", { title: t("unread", { count }) }, count);
  const properties = { id: `room-${name}`, ariaPressed: String(name === room), onclick };
  return make("button.entry", properties, make("i", { ariaHidden: "true" }, ROOMS[name]), make("span", {}, t(name)), badge);
}

function become(login) {
  sessionStorage.setItem("persona", (persona = login));
  return start();
}

async function tryOut(text, login) {
  showIdeas(false);
  if (login && login !== persona) await become(login);
  await send(text);
}

/** Sending the same words again after a failure keeps their nonce, so they cannot be handled twice. */
async function send(text, attached = []) {
  const count = [...text].length;
  if (count > session.longest_text) return showProblem(t("too_long", { most: session.longest_text, count }));
  try {
    const files = await attachments.uploaded(attached, persona);
    const isSame = unsent?.text === text && unsent.room === room && unsent.files.join() === files.join();
    if (!isSame) unsent = { nonce: nonce(), room, text, files };
    await post("messages", persona, unsent);
  } catch (error) {
    if (error.status === 429) return showProblem(t("too_many_uploads"));
    return showProblem(`${t("not_sent")} ${error.traceId ? t("trace", { id: error.traceId }) : ""}`);
  }
  unsent = null;
  attachments.remove(attached);
  showProblem(null);
  return true;
}

function showProblem(text) {
  byId("problem").hidden = !text;
  byId("problem").textContent = text;
}

function showIdeas(open) {
  byId("ideas").classList.toggle("open", open);
  byId("show-ideas").ariaExpanded = String(open);
}

function fitText() {
  byId("text").style.height = "auto";
  byId("text").style.height = `${byId("text").scrollHeight}px`;
}

byId("composer").onsubmit = async (event) => {
  event.preventDefault();
  const typed = byId("text").value;
  if (!(typed.trim() || attachments.waiting.length) || byId("send").disabled) return;
  byId("send").disabled = true;
  // Whatever they have typed since stays in the box.
  if (await send(typed.trim(), attachments.waiting)) byId("text").value = byId("text").value.replace(typed, "");
  byId("send").disabled = false;
  fitText();
};
byId("text").oninput = fitText;
byId("text").onkeydown = (event) => {
  // Enter also picks a candidate in a Chinese input method; Safari tells that only by the key code.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  byId("send").click();
};
byId("language").onclick = () => {
  localStorage.setItem("language", (language = language === "zh" ? "en" : "zh"));
  start();
};
byId("earlier").onclick = () => {
  const oldest = byId("messages").firstElementChild;
  most = Math.min(most + HISTORY_STEP, session.most_history);
  following.abort();
  following = new AbortController();
  let placed = false;
  const keepPlace = (latest) => {
    onChange(latest);
    if (!placed) oldest.scrollIntoView({ block: "center" });
    placed = true;
  };
  follow({ persona, most, signal: following.signal, onChange: keepPlace, onTrouble });
};
byId("sign-out").onclick = () => post("sign-out").then(() => location.reload(), () => showProblem(t("not_pressed")));
byId("show-ideas").onclick = () => showIdeas(true);
byId("hide-ideas").onclick = () => showIdeas(false);
document.onvisibilitychange = () => session?.me && drawRoom();
window.onhashchange = start;
start();
