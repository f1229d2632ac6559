// Text only ever becomes text nodes. The page's security policy refuses any way of making markup from a string.

export const byId = (id) => document.getElementById(id);

/** `make("p.muted", {title: "…"}, "text", child)`. Children that are null or false are left out. */
export function make(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = Object.assign(document.createElement(tag), properties);
  node.classList.add(...classes.filter(Boolean));
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

/** Makes `nodes` the children, leaving those already there untouched, so that focus and choices are kept. */
export function arrange(parent, nodes) {
  for (const child of [...parent.children]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, place) => {
    if (parent.children[place] !== node) parent.insertBefore(node, parent.children[place] ?? null);
  });
}

export function avatar({ login, name }) {
  const colour = [...login].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % 5;
  const letters = [...name];
  const initial = /\p{Script=Han}/u.test(name) ? letters.at(-1) : letters[0].toUpperCase();
  return make(`span.avatar.colour-${colour}`, { ariaHidden: "true" }, initial);
}

let wording = {};

export function setWording(words) {
  wording = words;
  for (const node of document.querySelectorAll("[data-words]")) node.textContent = t(node.dataset.words);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = t(node.dataset.label);
}

export const t = (key, values = {}) => wording[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
