// Calls to Fenfu. `persona` is set in the demo alone.

const INDEX_RETRY_MS = 1500;
const IDS_A_CALL = 100;

export class Refused extends Error {
  constructor(status, traceId) {
    super(`HTTP ${status}`);
    this.status = status;
    this.traceId = traceId;
  }
}

export function address(path, persona, query = {}) {
  const given = Object.entries({ ...query, as: persona }).filter(([, value]) => value != null);
  return `chat/${path}?${new URLSearchParams(given)}`;
}

async function call(url, options) {
  const response = await fetch(url, options);
  if (response.ok) return response.json();
  throw new Refused(response.status, (await response.json().catch(() => ({}))).trace_id);
}

export const get = (path, persona, query, signal) => call(address(path, persona, query), { signal });

export const post = (path, persona, body = {}) =>
  call(address(path, persona), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

export const upload = (file, persona) =>
  call(address("uploads", persona, { name: file.name }), {
    method: "POST",
    headers: { "Content-Type": "application/octet-stream" },
    body: file,
  });

// crypto.randomUUID exists only on https and loopback.
export const nonce = () => [...crypto.getRandomValues(new Uint32Array(4))].join("-");

export const pause = () => new Promise((resolve) => setTimeout(resolve, INDEX_RETRY_MS));

/** Keeps one person's view of both rooms up to date, until `signal` aborts. */
export async function follow({ persona, most, signal, onChange, onTrouble }) {
  const known = new Map();
  let digest = "";
  while (!signal.aborted) {
    try {
      const index = await get("index", persona, { digest, most }, signal);
      const listed = Object.values(index.rooms).flat();
      const lacking = listed.filter(([id, revision]) => known.get(id)?.revision !== revision).map(([id]) => id);
      while (lacking.length) {
        const ids = lacking.splice(0, IDS_A_CALL).join();
        for (const message of await get("messages", persona, { ids }, signal)) known.set(message.id, message);
      }
      digest = index.digest;
      const inRoom = (room) => index.rooms[room].map(([id]) => known.get(id)).filter(Boolean);
      if (!signal.aborted) onChange({ group: inRoom("group"), private: inRoom("private") });
    } catch (error) {
      if (signal.aborted) return;
      digest = ""; // So that the first call to get through is answered at once.
      onTrouble(error);
      await pause();
    }
  }
}
