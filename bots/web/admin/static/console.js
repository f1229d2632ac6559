// The pages work without this, except for signing in and out: a link's token is in its fragment, which only a script can read.

const root = document.documentElement.dataset.root;
const post = (path, body) =>
  fetch(`${root}/chat/${path}`, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
const again = () => location.replace(location.pathname + location.search);

async function signIn() {
  const token = new URLSearchParams(location.hash.slice(1)).get("sign-in");
  if (token) {
    const { ok } = await post("sign-in", { token });
    history.replaceState(null, "", location.pathname + location.search);
    if (ok) return again();
    document.getElementById("bad-link").hidden = false;
  } else if (document.querySelector("[data-signed-out]")) {
    // The session's cookie is not sent with a link followed from another site, but it is sent with this call.
    if ((await (await fetch(`${root}/chat/session`)).json()).me) again();
  }
}

function showFields(entity) {
  for (const list of document.querySelectorAll("[data-entity]")) list.hidden = list.dataset.entity !== entity.value;
}

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (event.target.ariaBusy === "true" || (question && !confirm(question))) return event.preventDefault();
  if (event.target.method === "post") event.target.ariaBusy = "true";
});
window.addEventListener("pageshow", () => document.querySelectorAll("form").forEach((form) => (form.ariaBusy = null)));
window.addEventListener("hashchange", signIn);
document.getElementById("leave")?.addEventListener("click", () => post("sign-out", {}).then(again));
document.querySelector("#menu [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });

const entity = document.querySelector("select[name=entity]");
if (entity) {
  entity.addEventListener("change", () => showFields(entity));
  showFields(entity);
}
signIn();
